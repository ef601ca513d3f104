"""From a draft to scenes: splitting the words, matching the speakers and finding the mentions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.cast import OWN_CAST, Cast
from entityscope.engine.dialogue.corpora.friends import LEADS, friends
from entityscope.engine.dialogue.formats.draft import Draft
from entityscope.engine.dialogue.scene import MAX_SPEAKERS, MAX_TOKENS, Scene, Turn
from entityscope.engine.dialogue.spotting import spotter
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError

Progress = Callable[[int, int], object]
Matches = Mapping[str, str]
"""A speaker as written, lower-cased, and whom the user says that is."""


def fitting_cast(turns: Iterable[tuple[str, ...]]) -> Cast:
    """The show's cast only when most turns belong to its six leads. A turn is given by its speakers' labels."""
    by_leads = [any(name in LEADS for label in labels for name in friends().identify(label)) for labels in turns]
    return friends() if 2 * sum(by_leads) > len(by_leads) else OWN_CAST


def written_speakers(labels: Iterable[str], cast: Cast) -> dict[str, list[str]]:
    """Each label's people as they are written: ROSS, ross and Ross are one spelling."""
    parts = {label: cast.split(label.strip("#") if label.isupper() else label) for label in dict.fromkeys(labels)}
    spelling: dict[str, str] = {}
    for part in sorted((part for some in parts.values() for part in some), key=lambda p: p.isupper() or p.islower()):
        plain = part.isupper() or (part.islower() and part.replace(" ", "").isalpha())
        spelling.setdefault(
            part.casefold(), " ".join(map(_capitalised, part.split())) if plain and len(part) > 2 else part
        )
    return {label: [spelling[part.casefold()] for part in some] for label, some in parts.items()}


def _capitalised(word: str) -> str:
    return word.title().replace("'S", "'s")


def _speakers(labels: Iterable[str], cast: Cast, matches: Matches) -> dict[str, tuple[str, ...]]:
    return {
        label: tuple(dict.fromkeys(matches.get(part.casefold()) or cast.match(part) for part in parts))
        for label, parts in written_speakers(labels, cast).items()
    }


def scenes_of(
    draft: Draft, cast: Cast | None, matches: Matches | None = None, progress: Progress | None = None
) -> list[Scene]:
    """With no cast given, the one that fits. Scenes where nobody speaks are left out."""
    said = [
        (title, [(s.label, text) for s in speeches if (text := draft.spoken(s))]) for title, speeches in draft.scenes
    ]
    said = [(title, turns) for title, turns in said if turns]
    if not said:
        raise InputError("no speakers were found; write each turn as `Name: line`")
    for number, (_, turns) in enumerate(said, start=1):  # Before the slow part.
        if sum(len(text.split(maxsplit=MAX_TOKENS)) for _, text in turns) > MAX_TOKENS:
            raise InputError(
                f"scene {number} is over the limit of {MAX_TOKENS:,} tokens; divide it with [Scene: ...] lines"
            )
        if len({label.casefold() for label, _ in turns}) > 10 * MAX_SPEAKERS:
            raise InputError(f"scene {number} is over the limit of {MAX_SPEAKERS} speakers")
    labels = [label for _, turns in said for label, _ in turns]
    cast = fitting_cast((label,) for label in labels) if cast is None else cast
    speakers, scenes = _speakers(labels, cast, matches or {}), []
    for number, (title, turns) in enumerate(said, start=1):
        split = [(label, *tokenise(text)) for label, text in turns]
        built = tuple(Turn(speakers[label], tokens, label, written) for label, tokens, written in split)
        scene = Scene("file", "text", number, built, (), cast, title)
        scenes.append(replace(scene, mentions=spotter().find(scene), spotted=True))
        if progress:
            progress(number, len(said))
    return scenes


def recast(scenes: Sequence[Scene], cast: Cast, matches: Matches | None = None) -> list[Scene]:
    """The same scenes with their speakers matched anew. An answer that was a speaker follows that speaker."""
    speakers = _speakers((turn.shown_label for scene in scenes for turn in scene.turns), cast, matches or {})
    result = []
    for scene in scenes:
        turns = tuple(replace(t, speakers=speakers[t.shown_label], label=t.shown_label) for t in scene.turns)
        pairs = [(old.speakers, new.speakers) for old, new in zip(scene.turns, turns, strict=True)]
        moved = {was: now for old, new in pairs if len(old) == len(new) for was, now in zip(old, new, strict=True)}
        mentions = tuple(
            replace(m, gold=m.gold and tuple(moved.get(name, name) for name in m.gold)) for m in scene.mentions
        )
        result.append(replace(scene, turns=turns, mentions=mentions, cast=cast))
    return result
