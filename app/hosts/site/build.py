"""The whole site, made in memory and only then written."""

import base64
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from string import Template

from tqdm import tqdm

from entityscope.app.homework.questions import linked_scenes
from entityscope.app.hosts.site.folder import write_site
from entityscope.app.hosts.site.full_app import FULL_APP, full_app
from entityscope.app.hosts.site.reader import NO_READER, ReaderFiles, reader_files, service_worker
from entityscope.app.hosts.static.files import Files
from entityscope.app.hosts.static.writing import write_page
from entityscope.app.lesson.file import Lesson, without_key
from entityscope.app.pages import table
from entityscope.app.pages.parts.steps import problems_of, teachable
from entityscope.app.pages.visit import Publication
from entityscope.app.payloads.look import SPLIT_NAMES
from entityscope.app.state.shared import library
from entityscope.app.web.bundled import as_script, read, script, stylesheet
from entityscope.engine.dialogue.corpora.own import SPLIT as ADDED
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

MOST_BYTES = 60_000_000
ROOMY_TOKENS = 3_000
"""The scenes of a larger split go without side by side, and without EntNet's memory."""
KEY_IS_PUBLIC = (
    "This site holds the key to {name}. A static site cannot keep a key secret: any student can reveal it or read "
    "it in the files. Leave out --with-key for work that is marked."
)
FONT = Template("""/* Source Sans. Copyright Adobe. SIL Open Font License 1.1. */
@font-face { font-family: "Source Sans"; font-weight: 200 900; src: url("data:font/woff2;base64,$font"); }
""")


@dataclass(frozen=True)
class Choices:
    lessons: Sequence[Lesson]
    with_key: bool = False
    with_show: bool = False
    with_reader: bool = True


def build(out: Path, choices: Choices, tell: Callable[[str], None]) -> int:
    """Returns its size in bytes. A teacher's scenes are those of `SETTINGS.corpus`."""
    for lesson in choices.lessons:
        teachable(lesson)
    if problems := library.models().problems:
        raise InputError(problems[0])
    for lesson in choices.lessons:
        for problem in problems_of(lesson):
            tell(problem)
    reader = _reader(tell) if choices.with_reader else NO_READER
    publication = replace(_publication(choices), reader=reader.manifest)
    for split in publication.lean_splits:
        tell(f"{SPLIT_NAMES[split]}: over {ROOMY_TOKENS:,} tokens, so with no EntNet memory and no side by side.")
    files = Files()
    pages = _write_pages(publication, files)
    html, scripts = _index(pages), _as_scripts(files)
    first_pages = [file for name, file in pages.items() if name in (table.FIRST_PAGE, "try")]
    write_site(out, html, scripts, reader.files, service_worker(reader, files, first_pages))

    for lesson in publication.lessons:
        if any(task.has_key or (task.kind == "link" and choices.with_key) for _, _, task in lesson.tasks):
            tell(KEY_IS_PUBLIC.format(name=lesson.name))
    if withheld := ", ".join(sorted(publication.withheld)):
        tell(f"Left out of Scenes, Memory and Projections, since their answers are key: {withheld}")
    size = len(html.encode()) + sum(map(len, scripts.values()))
    if size > MOST_BYTES:
        tell(f"Even without Reader, the site is over {MOST_BYTES / 1e6:g} MB, which some hosts refuse.")
    return size + reader.size


def _reader(tell: Callable[[str], None]) -> ReaderFiles:
    try:
        return reader_files()
    except InputError as error:
        tell(f"Reader is left out, so the site shows examples but reads no typed text: {error}.")
        return NO_READER


def _publication(choices: Choices) -> Publication:
    lessons = choices.lessons if choices.with_key else list(map(without_key, choices.lessons))
    withheld = frozenset[str]() if choices.with_key else frozenset[str]().union(*map(linked_scenes, lessons))
    scenes = [scene for scene in _scenes(choices.with_show) if scene.id not in withheld]
    tokens = Counter(scene.split for scene in scenes for _ in scene.tokens)
    lean = frozenset(split for split, count in tokens.items() if count > ROOMY_TOKENS)
    return Publication(scenes, lessons, choices.with_show, withheld, lean)


def _scenes(with_show: bool) -> list[Scene]:
    splits = [ADDED, "ours", "anyone", *["test"] * with_show]
    return [scene for split in splits for scene in library.corpus().items.get(split, ()) if scene.tokens]


def _write_pages(publication: Publication, files: Files) -> dict[str, str]:
    """Each page's file. Lessons come first, so that a mistake in one is told without a wait."""
    modules = {name: table.page_named(name) for name in table.titles()}
    pages = {name: module.draw for name, module in modules.items() if not getattr(module, "NEEDS_ENGINE", False)}
    pages[FULL_APP] = full_app
    order = sorted(pages, key=lambda name: name not in ("lesson", "homework"))
    progress = tqdm(order, desc="building", leave=False, disable=None)
    return {name: write_page(pages[name], publication, files) for name in progress}


def _index(pages: dict[str, str]) -> str:
    contents = {
        "pages": pages,
        "menu": table.MENU,
        "firstPage": table.FIRST_PAGE,
        "fullApp": FULL_APP,
        "scenePages": table.SCENE_PAGES,
        "inAScene": table.IN_A_SCENE,
    }
    template = Template(read("hosts/site.html"))
    return template.substitute(style=_font() + stylesheet("site"), code=script("site"), contents=as_script(contents))


def _as_scripts(files: Files) -> dict[str, bytes]:
    """A script is all that a page opened from a folder may load."""
    scripts = dict(files.scripts)
    for name, text in files.payloads.items():
        quoted = text.replace("\\", "\\\\").replace("'", "\\'")
        scripts[name] = f"document.currentScript.payload = JSON.parse('{quoted}');\n"
    return {name: code.encode() for name, code in scripts.items()}


def _font() -> str:
    """The app's, so that a component takes the same room here."""
    streamlit = find_spec("streamlit")
    folders = streamlit and streamlit.submodule_search_locations
    found = [path for folder in folders or () for path in Path(folder).glob("static/**/SourceSansVF-Upright*.woff2")]
    return "".join(FONT.substitute(font=base64.b64encode(path.read_bytes()).decode()) for path in found)
