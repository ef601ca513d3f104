"""Depositions and trials: `Q.` and `A.` for the examination, and `THE COURT:` or `MR. LUND:` for everyone else."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from entityscope.engine.dialogue.formats.layouts.labels import Cue, cue_of, in_capitals, is_finished, is_speakers_name
from entityscope.engine.dialogue.formats.layouts.script import Line, is_direction, script_lines
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText
from entityscope.engine.dialogue.formats.parsed import ParsedText, Speech, first_few

_Q_OR_A = re.compile(
    r"(?:\d{1,5}[.)]?\s+)?([QA])(?:(?P<mark>[.:])\s*|(?P<gap>\t|  +)| (?![A-Z] +[A-Z]\b)(?=[A-Z(\"-]))"
)
"""A name that is spaced out, as `A N N` is, begins no answer."""
_TITLE = r"(?i:mr|mrs|ms|miss|mx|dr|judge|justice|chief justice|chairman|senator|attorney)\.?"
_OFFICER = re.compile(rf"(?i:the) \w+(?: \w+)?|{_TITLE} .+")
_EXAMINER = rf"(?i:by) (?P<name>{_TITLE} [^\s:()]+(?: [^\s:()]+)?)"
_BY_LINE = re.compile(
    rf"(?:[\w -]{{0,30}}(?i:examination|examined|questions|questioned) )?{_EXAMINER}(?: ?\([^()]*\))? ?:?"
)
_BY_ASIDE = re.compile(rf"\({_EXAMINER}:?\)|(?=BY){_EXAMINER.replace('name', 'bare')}:")
_HEADING = re.compile(
    r"[A-Z -]*(?:EXAMINATION|VOIR DIRE|PROCEEDINGS|SESSION)(?: ?\([^()]*\))?:?|(?:[A-Z] ){4,}[A-Z]|"
    r"(?i:[wt]hereupon),"
)
_RULE = re.compile(r"[ oO0]*+[-*_=/][-*_=/ oO0]*")
_SWORN = re.compile(r"\b(?:duly|first|previously|been) (?:sworn|affirmed)|(?:called as|testified as follows)\b")
_OATH_ASIDE = re.compile(r"([^()]{3,80}) \((?i:sworn|affirmed)\)")
_CLOSING = re.compile(
    r"(?:[A-Z'\u2019 ]*CERTIFICAT(?:E|ION)[A-Z ]*|ERRATA(?: SHEET)?|C E R T I F.*|I, [A-Z].* hereby certify\b.*|"
    r"(?:WORD )?INDEX|ACKNOWLEDGE?MENT OF [A-Z ]+|(?:STATE|COUNTY) OF [A-Z ]+\).*):?"
)
_ADJOURNED = re.compile(r"\b(?:concluded|adjourned)\b", re.IGNORECASE)
_MARGIN_TIME = re.compile(r"^\d\d:\d\d:\d\d\s+|\s{2,}\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?$")
_NAMES_A_LETTER = ("exhibit", "appendix", "schedule", "section", "plan", "mr.", "ms.", "mrs.", "dr.")


def parse_deposition(visible: VisibleText) -> ParsedText:
    """Whatever follows a speaker is theirs, up to the next speaker or heading, since a record has no loose action."""
    parsed = ParsedText()
    letters = Counter(letter[1] for line in visible.lines if (letter := _Q_OR_A.match(line.strip())))
    if len(letters) < 2:
        return parsed
    filled = [place for place, line in enumerate(visible.lines) if line.strip()]
    texts = [_MARGIN_TIME.sub("", visible.lines[place].strip()) for place in filled]
    lines = [Line(filled[line.number - 1] + 1, line.text) for line in script_lines(texts) if line.text]
    cues = _cues([line.text for line in lines])
    examiners = _examiners([line.text for line in lines], cues)
    witnesses = _witnesses([line.text for line in lines], cues)
    last_question = max((place for place, cue in cues.items() if _is_q(cue)), default=0)
    _gather(lines, _named(cues, examiners, witnesses, parsed), witnesses, last_question, parsed)
    is_magazine = all(line.text[1:2] == ":" for place, line in enumerate(lines) if place in cues and _is_q(cues[place]))
    is_record = visible.numbered or bool(examiners) or not is_magazine
    parsed.credible = is_record and {"Q", "A"} <= {cue.label for cue in cues.values()}
    return parsed


def _is_q(cue: Cue) -> bool:
    return cue.label == "Q"


def _cues(lines: Sequence[str]) -> dict[int, Cue]:
    """None before the first question or officer, since the front pages are full of capitals and colons."""
    letters = {place: letter for place, line in enumerate(lines) if (letter := _Q_OR_A.match(line))}
    questions = [letter for letter in letters.values() if letter[1] == "Q"]
    marked = 2 * sum(bool(letter["mark"]) for letter in questions) > len(questions)
    named = {place: cue for place, line in enumerate(lines) if (cue := cue_of(line)) and not cue.weak}
    turns = Counter(cue.label for cue in named.values())
    has_wide_gaps = 2 * sum(map(_has_wide_gap, letters.values())) > len(letters)
    cues: dict[int, Cue] = {}
    for place, line in enumerate(lines):
        above = lines[place - 1] if place else ""
        if letter := letters.get(place):
            is_odd = has_wide_gaps and not _has_wide_gap(letter)
            is_initial = above.lower().endswith(_NAMES_A_LETTER) or (is_odd and above[-1:].isalpha())
            is_plain = letter["gap"] or (letter["mark"] if marked else letter[1] == "Q" or is_finished(above))
            if is_plain and (cues or letter[1] == "Q") and not is_initial:
                cues[place] = Cue(letter[1], line[letter.end() :].strip())
        elif (cue := named.get(place)) and is_speakers_name(cue.label) and not _BY_LINE.fullmatch(line):
            is_officer = _OFFICER.fullmatch(cue.label) and cue.said
            if is_officer or (cues and (in_capitals(cue.label) or turns[cue.label] > 1 or is_finished(above))):
                cues[place] = cue
    return cues


def _has_wide_gap(letter: re.Match[str]) -> bool:
    return letter[0].endswith(("  ", "\t"))


def _examiners(lines: Sequence[str], cues: dict[int, Cue]) -> dict[int, str]:
    """Where each takes over the questions."""
    found = {}
    for place, line in enumerate(lines):
        by = _BY_ASIDE.match(cues[place].said) if place in cues else _BY_LINE.fullmatch(line)
        if by and (place in cues or place + 1 in cues):
            found[place] = (by["name"] or by["bare"]).upper()
    return found


def _witnesses(lines: Sequence[str], cues: dict[int, Cue]) -> dict[int, str]:
    """Where each is sworn in: `ANN LEE (sworn)`, or `ANN LEE,` and `having been duly sworn` on its line or the next."""
    found = {}
    for place, (line, below) in enumerate(pairwise([*lines, ""])):
        name, comma, rest = line.partition(",")
        aside = _OATH_ASIDE.fullmatch(line)
        name = aside[1] if aside else name
        if place not in cues and (aside or comma) and in_capitals(name) and len(name) > 2:
            is_spaced_out = all(len(word) == 1 for word in name.split())
            if aside or _SWORN.search(f"{rest} {below}"):
                found[place] = re.sub(r"(?<=\w) (?=\w)", "", name) if is_spaced_out else name
    return found


def _named(
    cues: dict[int, Cue], examiners: dict[int, str], witnesses: dict[int, str], parsed: ParsedText
) -> dict[int, Cue]:
    """`Q` and `A` stay as they are, unless either stands for several people. `THE WITNESS` is `A`."""
    as_a = {place: replace(cue, label="A") for place, cue in cues.items() if cue.label.upper() == "THE WITNESS"}
    named = cues | as_a
    for letter, people, note in (
        ("Q", examiners, "Each question was given to whoever was examining"),
        ("A", witnesses, "Each answer was given to the witness who was sworn last"),
    ):
        if len(set(people.values())) > 1:
            parsed.notes.append(f"{note}: {first_few(people.values())}.")
            person = letter
            for place in sorted({*cues, *people}):
                person = people.get(place, person)
                if place in cues and named[place].label == letter:
                    named[place] = replace(cues[place], label=person)
    return named


def _gather(
    lines: Sequence[Line], cues: dict[int, Cue], oaths: Collection[int], last_question: int, parsed: ParsedText
) -> None:
    speech: Speech | None = None
    for place, line in enumerate(lines):
        if cue := cues.get(place):
            by = _BY_ASIDE.match(cue.said)
            aside, said = (by[0], cue.said[by.end() :]) if by else (cue.aside, cue.said)
            speech = parsed.say(line.number, cue.label, said, aside)
        elif parsed.turns and _CLOSING.fullmatch(line.text) and place > last_question:
            for later in lines[place:]:
                parsed.skip(*later, "closing pages", doubt=0.1)
            break
        elif is_direction(line.text) or _RULE.fullmatch(line.text):
            parsed.skip(*line, "stage direction")
            speech = None if _ADJOURNED.search(line.text) else speech
        elif _BY_LINE.fullmatch(line.text) or _HEADING.fullmatch(line.text) or place in oaths:
            parsed.skip(*line, "heading")
            speech = None
        elif speech:
            parsed.go_on(speech, line.text)
        else:
            parsed.skip(*line, "no speaker", doubt=0.3)
