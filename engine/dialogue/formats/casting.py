"""From a parsed text to scenes: splitting the words, matching the speakers and finding the mentions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.formats.input_text import InputText
from entityscope.engine.dialogue.formats.layouts.prose import sentences
from entityscope.engine.dialogue.formats.namesakes import tell_apart
from entityscope.engine.dialogue.formats.offsets import Locator, token_offsets
from entityscope.engine.dialogue.formats.parsed import ParsedText, Section, Speech, first_few
from entityscope.engine.dialogue.formats.speakers import Matches, fitting_cast, match_speakers, written_speakers
from entityscope.engine.dialogue.scene import MAX_SPEAKERS, MAX_TOKENS, NARRATOR, Scene, Turn
from entityscope.engine.dialogue.tokens import LONGEST_WORD, tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import as_plain_text
from entityscope.engine.mentions.names import spoken_name

OnScene = Callable[[int, int], object]
"""Told how many scenes are done, and of how many."""
_Said = list[tuple[Speech, str]]
"""Each speech, with the words of it that are spoken."""


def scenes_of(
    parsed: ParsedText, source: InputText, locator: Locator | None, progress: OnScene | None = None
) -> list[Scene]:
    """With no cast given, the one that fits. Scenes where nobody speaks are left out."""
    tell_apart(parsed)
    said = list(_said(parsed))
    if not said:
        raise InputError("nothing is said in it; write each turn as `Name: line`")
    labels = [speech.label for _, turns in said for speech, _ in turns]
    cast = source.cast or fitting_cast(((label,) for label in labels), source.known_cast)
    accounts = set(labels) if parsed.has_accounts else ()
    speakers = match_speakers(written_speakers(labels, cast, single=accounts), cast, source.matches)
    if source.cast is None and cast.names:
        leads = first_few(name for names in speakers.values() for name in names if name in cast.leads)
        parsed.notes.append(
            f"The speakers' names suggest the {cast.name.title()} cast, so they were taken for {leads}. "
            "If they are other people, choose the dialogue's own cast."
        )
    edited = source.edited.turns if source.edited else ()
    unchanged = {(turn.shown_label, turn.text): turn for turn in edited}
    if source.edited and source.edited.cast == cast:
        speakers |= {turn.shown_label: turn.speakers for turn in edited}

    def turns_of(speech: Speech, text: str) -> list[Turn]:
        label = speech.label
        if (label, text) in unchanged:  # A corpus splits some words otherwise than we would.
            turn = unchanged[label, text]
            return [turn if turn.speakers == speakers[label] else replace(turn, speakers=speakers[label], label=label)]
        turns = [
            Turn(speakers[label], tokens, label, written, opens_paragraph=speech.opens_paragraph and place == 0)
            for place, (tokens, written) in enumerate(_tokenised(text))
        ]
        if locator is None:
            return turns
        return list(_located(turns, locator.characters(speech, parsed.pieces(speech), labelled=label != NARRATOR)))

    scenes: list[Scene] = []
    for done, (section, turns) in enumerate(said, start=1):
        made = [turn for speech, text in turns for turn in turns_of(speech, text)]
        if len(made) == len(edited):  # An edit shows a turn a line, and so has lost the paragraphs.
            made = [replace(now, opens_paragraph=was.opens_paragraph) for was, now in zip(edited, made, strict=True)]
        parts = _divided(made)
        if len(parts) > 1:
            limit = f"the limit of {MAX_TOKENS:,} tokens"
            parsed.notes.append(
                f"Scene {done} is over {limit}, so it was divided between turns into {len(parts)} scenes."
            )
        for place, part in enumerate(parts, start=1):
            title = section.title if len(parts) == 1 else f"{section.title} (part {place} of {len(parts)})".strip()
            continues = place > 1 or not section.new_text
            scene = Scene("file", "text", len(scenes) + 1, tuple(part), (), cast, title, continues=continues)
            scenes.append(as_plain_text(scene, source.spot))
        if progress:
            progress(done, len(said))
    return scenes


def _said(parsed: ParsedText) -> Iterator[tuple[Section, _Said]]:
    """The sections in which something is said. Whatever is past a limit is refused here, before the slow part."""
    new_text = True
    for section in parsed.scenes:
        turns = []
        new_text |= section.new_text
        for speech in section.speeches:
            text = parsed.spoken(speech)
            if max(map(len, text.split()), default=0) > LONGEST_WORD:
                raise InputError(f"line {speech.line}: a word is over the limit of {LONGEST_WORD:,} characters")
            if len(text) > MAX_TOKENS and any(len(each.split()) > MAX_TOKENS for each in sentences(text)):
                raise InputError(f"line {speech.line}: a sentence is over the limit of {MAX_TOKENS:,} tokens")
            if text:
                turns.append((speech, text))
        if len({speech.label.casefold() for speech, _ in turns}) > 10 * MAX_SPEAKERS:
            raise InputError(f"a scene is over the limit of {MAX_SPEAKERS} speakers")
        if turns:
            yield replace(section, new_text=new_text), turns
            new_text = False
        elif section.line and section.title:
            parsed.skip(section.line, section.title, "heading")


def _located(turns: Sequence[Turn], characters: Sequence[int]) -> Iterator[Turn]:
    done = 0
    for turn in turns:
        offsets, done = token_offsets(turn.written, characters, done)
        yield replace(turn, offsets=offsets)


def _tokenised(text: str) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
    """One turn, unless it is too long for any scene. Then each of its sentences is one."""
    tokens, written = tokenise(text)
    return [(tokens, written)] if len(tokens) <= MAX_TOKENS else list(map(tokenise, sentences(text)))


def _divided(turns: Sequence[Turn]) -> list[list[Turn]]:
    parts: list[list[Turn]] = [[]]
    length = 0
    for turn in turns:
        if length and length + len(turn.tokens) > MAX_TOKENS:
            parts.append([])
            length = 0
        parts[-1].append(turn)
        length += len(turn.tokens)
    return parts


def written_in(scenes: Sequence[Scene], cast: Cast) -> dict[str, list[str]]:
    """The people behind each label of these scenes, as they are written."""
    turns = [turn for scene in scenes for turn in scene.turns if turn.speakers]
    joint = {turn.shown_label for turn in turns if len(turn.speakers) > 1}
    several = {label for label in {turn.shown_label for turn in turns} if len(cast.split(label)) > 1}
    return written_speakers((turn.shown_label for turn in turns), cast, joint, single=several - joint)


def corrections_in(scenes: Sequence[Scene]) -> dict[str, str]:
    """The matches that would give these scenes' speakers, where they differ from the cast's own."""
    cast = scenes[0].cast
    written = written_in(scenes, cast)
    found: dict[str, str] = {}
    for turn in (turn for scene in scenes for turn in scene.turns if turn.speakers):
        if len(written[turn.shown_label]) == len(turn.speakers):
            pairs = zip(written[turn.shown_label], turn.speakers, strict=True)
            found |= {part.casefold(): name for part, name in pairs if cast.match(part) != name}
    return found


def recast(scenes: Sequence[Scene], cast: Cast, matches: Matches | None = None) -> list[Scene]:
    """The same scenes with their speakers matched anew. Right answers follow the people whom they name."""
    speakers = match_speakers(written_in(scenes, cast), cast, matches or {})
    moved: dict[str, str] = {}
    for turn in (turn for scene in scenes for turn in scene.turns):
        now = speakers.get(turn.shown_label, ())
        if len(now) == len(turn.speakers):
            moved.update(zip(turn.speakers, now, strict=True))
    return [_recast(scene, cast, speakers, moved) for scene in scenes]


def _recast(scene: Scene, cast: Cast, speakers: Mapping[str, tuple[str, ...]], moved: Mapping[str, str]) -> Scene:
    turns = [replace(t, speakers=speakers.get(t.shown_label, ()), label=t.shown_label) for t in scene.turns]
    others = {} if scene.chained or cast == scene.cast else _in_other_cast(scene, cast)
    return replace(scene, turns=tuple(turns), cast=cast).with_answers_renamed({**others, **moved})


def _in_other_cast(scene: Scene, cast: Cast) -> dict[str, str]:
    """In a cast that knows him, Ross is Ross Geller. In one that does not, he is whatever the text calls him."""
    spoken = filter(None, (spoken_name(scene.words(mention)) for mention in scene.mentions))
    called = {scene.cast.match(name): name for name in spoken if scene.cast.match(name) in scene.cast.ids}
    return {name: cast.match(called.get(name, name)) for name in scene.people}
