"""Speech that arrives in short pieces, as in subtitles and speech recognition. A speaker's run of them is one turn."""

from collections.abc import Sequence
from typing import NamedTuple

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.formats.layouts.labels import is_finished
from entityscope.engine.dialogue.formats.layouts.prose import NARRATED, narrate
from entityscope.engine.dialogue.formats.parsed import ParsedText, Speech, number_of


class Segment(NamedTuple):
    line: int
    speaker: str | None
    """None where the last speaker goes on."""
    text: str
    aside: str = ""
    """What stands in brackets after the speaker's name."""
    change: str = ""
    """The dash or `>` which says that another speaker begins."""
    opens_cue: bool = False


def join_segments(segments: Sequence[Segment], parsed: ParsedText) -> ParsedText:
    named = sum(segment.speaker not in (None, UNKNOWN) for segment in segments)
    if not named and not any(segment.change for segment in segments):
        whole = Speech(segments[0].line if segments else 1, "", [segment.text for segment in segments])
        narrate(parsed, whole.line, parsed.spoken(whole))
        parsed.notes.append(NARRATED)
        return parsed
    # A film has dashes where two share a cue, and names only those who are out of sight.
    is_film = sum(segment.speaker == UNKNOWN and segment.change not in ("", ">") for segment in segments) > named
    speech: Speech | None = None
    speaker, unnamed = None, 0
    assumed: list[int] = []
    for segment in segments:
        if parsed.directions and segment.speaker in (None, UNKNOWN) and parsed.directions.fullmatch(segment.text):
            parsed.skip(segment.line, segment.text, "stage direction")
        elif speech is not None and _goes_on(speech, speaker, segment, is_film):
            if segment.speaker is None and speaker != UNKNOWN and speech.parts[-1].endswith((".", "!", "?")):
                assumed.append(segment.line)
            speech.parts.append(segment.text)
        else:
            speaker = segment.speaker or UNKNOWN
            speech = parsed.say(segment.line, speaker, segment.text, segment.aside)
            unnamed += speaker == UNKNOWN
    if unnamed:
        parsed.notes.append(f"The speaker is {UNKNOWN} in {number_of(unnamed, 'turn')}, where the file names nobody.")
    if len(assumed) > parsed.turns:
        parsed.notes.append(
            f"Whoever was named last is taken to go on in {number_of(len(assumed), 'sentence')} with no name, first at "
            f"line {assumed[0]}. If the file does not name every change of speaker, some of those are wrong."
        )
    return parsed


def _goes_on(speech: Speech, speaker: str | None, segment: Segment, is_film: bool) -> bool:
    """Where nobody is named, each cue that begins a sentence may be another's."""
    if segment.speaker is not None and (segment.speaker, segment.aside) != (speaker, speech.aside):
        return False
    if speaker == UNKNOWN or (is_film and segment.speaker is None):
        return not segment.change and not (segment.opens_cue and is_finished(speech.parts[-1]))
    return True
