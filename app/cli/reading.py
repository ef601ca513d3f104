"""A user's file on the command line: the flags that say how to read it, and what is said about the reading."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from entityscope.app.cli.flags import SPLITS, Parser
from entityscope.app.cli.terminal import warn

if TYPE_CHECKING:
    from entityscope.engine.dialogue.corpora.own import OwnCorpus
    from entityscope.engine.dialogue.formats.reading import Reading
    from entityscope.engine.dialogue.formats.structured.tables import Columns
    from entityscope.engine.dialogue.scene import Scene
    from entityscope.engine.models.model import Model


def add_reading(parser: Parser) -> None:
    add = parser.add_argument
    add("--cast", choices=["auto", "friends", "own"], default="auto", help="default: friends if its leads speak most")
    add("--input-format", metavar="NAME", help="such as transcript, play or prose (default: whichever fits best)")
    for part in ("speaker", "text", "scene"):
        add(f"--{part}-column", metavar="NAME", help="for a table: its header, or its number from 1")


def add_scored_scenes(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--split", choices=SPLITS, help="default: test")
    source.add_argument("--file", type=Path, metavar="PATH", help="a file with answers, or a folder of such files")
    add_reading(parser)


def scored_scenes(args: Namespace) -> list[Scene]:
    """Those that the flags of `add_scored_scenes` name."""
    from entityscope.engine.analysis.scores.scoring import scoring_rule
    from entityscope.engine.dialogue.corpora.splits import load_split

    if args.file is None:
        return load_split(args.split or "test", args.data)
    scenes = with_answers(args.file, args)
    mentions = [mention for scene in scenes for mention in scene.mentions]
    scored = sum(mention.answer is not None for mention in mentions)
    count = f"{scored:,}" if scored == len(mentions) else f"{scored:,} of {len(mentions):,}"
    warn(f"Scoring {count} mentions in {len(scenes):,} scenes. {scoring_rule(scenes)}")
    return scenes


def read(path: Path, args: Namespace) -> Reading:
    from tqdm import tqdm

    from entityscope.engine.dialogue.formats.reading import read_dialogue
    from entityscope.engine.files import read_text

    text, columns = read_text(path), _columns(args)
    with tqdm(desc="reading", unit="scene", leave=False, disable=None) as bar:
        reading = read_dialogue(
            text, str(path), args.cast, columns, progress=lambda *_: bar.update(), input_format=args.input_format
        )
    for skip in reading.skipped:
        warn(f"skipped line {skip.line} ({skip.reason}): {skip.text[:80]!r}")
    for note in reading.notes:
        warn(f"{path}: {note}")
    return reading


def with_answers(path: Path, args: Namespace) -> list[Scene]:
    """The scenes of a file or folder that has answers, read as the flags of `add_reading` say."""
    return corpus_at(path, cast=args.cast, columns=_columns(args), input_format=args.input_format).scenes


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
    from entityscope.engine.dialogue.formats.structured.tables import Columns

    return Columns(args.speaker_column, args.text_column, args.scene_column)


def for_model(model: Model, scenes: list[Scene], cast: str) -> list[Scene]:
    """Unless the user chose a cast, a model that knows only one gets the scenes with that."""
    from entityscope.engine.dialogue.cast import named_cast
    from entityscope.engine.dialogue.formats.casting import recast

    if cast != "auto" or all(map(model.accepts, scenes)):
        return scenes
    warn(f"{model.label} knows only {model.knows}, and will answer with those.")
    return recast(scenes, named_cast("own" if model.own_cast else "friends"))
