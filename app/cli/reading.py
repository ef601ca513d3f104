"""A user's file on the command line: the flags that say how to read it, and what is said about the reading."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from entityscope.app.cli.flags import SPLITS, Parser
from entityscope.app.cli.terminal import warn
from entityscope.engine.errors import InputError

if TYPE_CHECKING:
    from entityscope.engine.dialogue.corpora.own import OwnCorpus
    from entityscope.engine.dialogue.formats.parsed import Skip
    from entityscope.engine.dialogue.formats.reading import Reading
    from entityscope.engine.dialogue.formats.structured.columns import Columns
    from entityscope.engine.dialogue.scene import Scene
    from entityscope.engine.models.model import Model

MOST_SKIPS_LISTED = 10


def add_reading(parser: Parser) -> None:
    add = parser.add_argument
    add("--cast", choices=["auto", "friends", "own"], default="auto", help="whose names to expect (default: auto)")
    add("--input-format", metavar="NAME", help="such as transcript, play or prose (default: whichever fits best)")
    for part in ("speaker", "text", "scene"):
        add(f"--{part}-column", metavar="NAME", help="for a table: its header, or its number from 1")
    add("--list-skipped", action="store_true", help="list every line that is skipped, however many")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--one-text", action="store_true", default=None, help="the same people go on from scene to scene, as in a book")
    add("--separate-scenes", action="store_false", dest="one_text", default=None, help="read each scene afresh")


def add_scored_scenes(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--split", choices=SPLITS, help="default: test")
    source.add_argument("--file", type=Path, metavar="PATH", help="a file with answers, or a folder of such files")
    add_reading(parser)


def scored_scenes(args: Namespace) -> list[Scene]:
    """Those that the flags of `add_scored_scenes` name."""
    from entityscope.engine.analysis.scores.scoring import scoring_rule
    from entityscope.engine.dialogue.corpora.splits import load_split
    from entityscope.engine.dialogue.formats.parsed import number_of

    if args.file is None:
        return load_split(args.split or "test", args.data)
    scenes = with_answers(args.file, args)
    mentions = [mention for scene in scenes for mention in scene.mentions]
    scored = sum(mention.answer is not None for mention in mentions)
    count = f"{scored:,}" if scored == len(mentions) else f"{scored:,} of {len(mentions):,}"
    warn(f"Scoring {count} mentions in {number_of(len(scenes), 'scene')}. {scoring_rule(scenes)}")
    return scenes


def read(path: Path, args: Namespace) -> Reading:
    from tqdm import tqdm

    from entityscope.engine.dialogue.formats.reading import read_dialogue, read_file

    with tqdm(desc="reading", unit="scene", leave=False, disable=None) as bar:
        reading = read_dialogue(
            read_file(path),
            str(path),
            args.cast,
            _columns(args),
            progress=lambda *_: bar.update(),
            input_format=args.input_format,
            one_text=args.one_text,
        )
    if args.list_skipped or len(reading.skipped) <= MOST_SKIPS_LISTED:
        for skip in reading.skipped:
            warn(f"skipped line {skip.line} ({skip.reason}): {skip.text[:80]!r}")
    else:
        _summarise(reading.skipped)
    for note in reading.notes:
        warn(f"{path}: {note}")
    return reading


def _summarise(skipped: Sequence[Skip]) -> None:
    by_reason: dict[str, list[Skip]] = {}
    for skip in skipped:
        by_reason.setdefault(skip.reason, []).append(skip)
    for reason, (first, *more) in by_reason.items():
        others = f", and {len(more):,} more like it" if more else ""
        warn(f"skipped line {first.line} ({reason}): {first.text[:60]!r}{others}")
    warn(f"skipped {len(skipped):,} in all; --list-skipped lists them")


def with_answers(path: Path, args: Namespace) -> list[Scene]:
    """The scenes of a file or folder that has answers, read as the flags of `add_reading` say."""
    how = {"cast": args.cast, "input_format": args.input_format, "one_text": args.one_text}
    return corpus_at(path, columns=_columns(args), **how).scenes


def corpus_at(path: Path, **how: Any) -> OwnCorpus:
    """`read_corpus`, with its progress and its notes on standard error."""
    from tqdm import tqdm

    from entityscope.engine.dialogue.corpora.own import read_corpus

    with tqdm(desc="reading", unit="file", leave=False, disable=None) as bar:
        corpus = read_corpus(path, progress=lambda *_: bar.update(), **how)
    for note in corpus.notes:
        warn(note)
    return corpus


def _columns(args: Namespace) -> Columns:
    from entityscope.engine.dialogue.formats.structured.columns import Columns

    return Columns(args.speaker_column, args.text_column, args.scene_column)


def for_model(model: Model, scenes: list[Scene], cast: str) -> list[Scene]:
    """The scenes as the model can take them. The show's characters never stand in for a user's own people unasked."""
    from entityscope.engine.dialogue.cast import OWN_CAST, named_cast
    from entityscope.engine.dialogue.formats.casting import recast

    if model.has_heads:
        warn(f"{model.label}. {model.summary}")
    if all(map(model.accepts, scenes)):
        return scenes
    if model.own_cast and cast != "friends":
        return recast(scenes, OWN_CAST)
    if not model.own_cast and cast == "friends":
        return recast(scenes, named_cast(cast))
    advice = "or leave out --cast friends" if model.own_cast else "or give --cast friends to have it answer with those"
    problem = f"{model.label} knows only {model.knows}, and this text has another cast"
    raise InputError(f"{problem}; use reader, tracker or rules, {advice}")


def warn_if_trained_on(model: Model, scenes: Sequence[Scene], args: Namespace) -> int:
    """Returns on how many of the scenes it was."""
    from entityscope.engine.training.seen import scenes_trained_on

    seen = scenes_trained_on(model.card, scenes, args.data)
    if seen:
        warn(f"{model.label} was trained on {seen:,} of these {len(scenes):,} scenes, so its score flatters it.")
    return seen
