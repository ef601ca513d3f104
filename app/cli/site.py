"""`site`: the app's views and a lesson, as static files to publish."""

import os
from argparse import Namespace
from pathlib import Path

from entityscope.app.cli.flags import Commands, add_command, add_key
from entityscope.app.cli.reading import add_reading, read
from entityscope.app.cli.terminal import emit, warn
from entityscope.app.state.shared.settings import SETTINGS

SHOW_WARNING = (
    "Warning: with --with-show the site holds dialogue from Friends, which is under copyright. "
    "Publish it only where you have the right to."
)


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "site", "write a static site, for a class with nothing to install", site)
    add = command.add_argument
    add("out", type=Path, metavar="OUT", help="a new or empty folder, or one that holds an earlier site")
    add("--lesson", type=Path, action="append", dest="lessons", default=[], metavar="FILE", help="in place of ours")
    add("--scenes", type=Path, action="extend", nargs="+", default=[], metavar="FILE", help="files or folders of yours")
    add_key(command, "put the homework's key in, for practice: a site cannot keep it secret")
    add("--with-show", action="store_true", help="add the show's test scenes, and allow its text in yours")
    add("--no-reader", action="store_true", help="leave out the Reader that runs in the browser, and fetch nothing")
    add_reading(command)


def site(args: Namespace) -> None:
    from entityscope.app.hosts.site.folder import PAGE, check_folder
    from entityscope.app.lesson.file import OUR_HOMEWORK, read_lesson

    check_folder(args.out)
    named = list(filter(None, [args.lesson, *args.lessons]))  # The first is the flag before the command's name.
    lessons = [read_lesson(path) for path in named or (None, OUR_HOMEWORK)]
    SETTINGS.device = args.device
    if args.data is not None:
        os.environ["ENTITYSCOPE_DATA"] = str(args.data)
    if args.with_show:
        _ask_for_the_show(args)
    if args.scenes:
        _add_scenes(args)

    from entityscope.app.hosts.site.build import Choices, build

    size = build(args.out, Choices(lessons, args.with_key, args.with_show, not args.no_reader), warn)
    emit(f"Wrote {size / 1e6:.1f} MB. Copy the folder to a file host, or open {args.out / PAGE} in a browser.")


def _ask_for_the_show(args: Namespace) -> None:
    """Without the corpus, the flag can only be meant for the teacher's own files."""
    from entityscope.engine.dialogue.corpora.splits import load_split

    if not args.scenes:
        load_split("test")
    warn(SHOW_WARNING)


def _add_scenes(args: Namespace) -> None:
    from entityscope.app.hosts.site.added import as_corpus, refuse_the_show
    from entityscope.engine.dialogue.corpora.own import OwnCorpus, files_in

    paths = [file for path in args.scenes for file in (files_in(path) if path.is_dir() else [path])]
    files = {str(path): read(path, args).scenes for path in dict.fromkeys(paths)}
    if not args.with_show:
        refuse_the_show(files)
    scenes = as_corpus(files)

    from entityscope.app.state.shared import library

    SETTINGS.corpus = OwnCorpus("--scenes", [library.with_mentions("reader", scene) for scene in scenes])
    warn(f"A lesson can name your scenes as: {', '.join(scene.id for scene in scenes)}")
