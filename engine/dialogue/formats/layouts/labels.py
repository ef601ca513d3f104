"""Is this the name of a speaker? What a line's first words look like, and what the rest of the text says of them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from entityscope.engine.dialogue.formats.layouts.stamps import ANY_STAMP, BRACKETED, CALENDAR, STAMP
from entityscope.engine.dialogue.formats.parsed import readable

PARTICLES = frozenset("al bin bint da das de del della den der di dos du el ibn la le ten ter van von y zu".split())
ABBREVIATIONS = frozenset(
    "mr mrs ms mx dr prof rev fr st sr jr capt cpt col gen lt lieut maj sgt det insp sen rep gov pres "
    "hon mme mlle".split()
)
_SMALL_WORDS = PARTICLES | {"and", "the", "of", "on", "in", "at", "with", "from"}
_SENTENCE_WORDS = frozenset(
    "i you he she it we they this that there here what so but if as then is are was were be has have had do did will "
    "said says say asked asks told wrote thought replied answered added cried follows i'm it's that's here's".split()
)
_LINKING_WORDS = _SMALL_WORDS | {"a", "an", "one", "my", "this", "is", "was", "to", "for"}
_ASIDES = re.compile(
    r"remember|reminder|note|nb|n\.b\.?|p?ps|p\.s\.?|listen|look|see|wait|edit|update|correction|warning|caution|tip|"
    r"hint|important|summary|abstract|conclusion|result|problem|moral|translation|spoiler|example|for (?:example|"
    r"instance)|e\.g\.|i\.e\.|in short|in other words|imagine|consider|again|also|anyway|plus|seriously|honestly|"
    r"yes|no|oh|ah|well|ok|okay|so|now|first|second|third|finally|fyi|btw|chap|ii|iii|iv|tl;dr|re|"
    r"(?:my )?dear(?:est)? .*|"
    r"(?:chapter|story|tale|part|step|rule|option|figure|table|number) (?:\d+|[ivx]+|one|two|three)\.?",
    re.IGNORECASE,
)
"""What people put before a colon or a full stop in the midst of speaking or writing."""
_SOUNDS = re.compile(
    r"\b(?:music|applause|laughter|silence|noise|static|inaudible|crosstalk|pause|beat|(?:laugh|sigh|gasp|groan|chuckl|scoff|"
    r"grunt|cough|sobb?|scream|whisper|shout|yell|cr[iy]|sniffl|exhal|inhal|breath|pant|clear|ring|beep|knock|open|"
    r"clos|cheer|sing|humm?|speak|play|mutter|stammer|chatter|continu)(?:e?s|ing)|"
    r"(?:soft|quiet|loud|weak|angri|sarcastical|nervous)ly)\b|^(?:in|on|over|to) ",
    re.IGNORECASE,
)

_ROLES = re.compile(
    r"(?:(?:fe)?male |old |young |unknown |unidentified )?(?:speaker|student|pupil|participant|interview(?:er|ee)|"
    r"respondent|informant|subject|researcher|moderator|facilitator|teacher|parent|child|caller|guest|host|voice|person|"
    r"audience(?: member)?|member|user|customer|agent|client|patient|therapist|doctor|nurse|reporter|narrator|"
    r"(?:fe)?male|(?:gentle|wo|police|watch)?man|boy|girl|unknown|all|both|chorus|ghost|apparition|spirit|fairy|witch|"
    r"messenger|servant|attendant|soldier|sailor|guard|officer|cop|captain|citizen|senator|priest|clown|porter|page|"
    r"announcer|herald|player|murderer|maid|waiter|stranger|twin|friend|neighbou?r|visitor|passenger|kid|"
    r"king|queen|prince(?:ss)?|duke|duchess)s?",
    re.IGNORECASE,
)
"""What a speaker is called for want of a name."""
_CODE = re.compile(r"[^\W\d]{1,15}[ _#-]{0,2}\d{1,4}[a-z]?")
_LOWER_IN_CAPITALS = re.compile(
    rf"\b(?:Ma?c|D[aeiu]|L[ae]|Fitz|Van|d')(?=[A-Z]{{2}})|(?<=\d)(?:st|nd|rd|th)\b|'s\b|"
    rf"\b(?i:{'|'.join(sorted(ABBREVIATIONS | PARTICLES))}|miss|sir|and|the|of|or|on|in|with|no(?=\. ?\d))\b"
)
_NAMES_TOO = frozenset({"jan", "april", "may", "june", "august"})

_LEAD = re.compile(
    rf"(?:(?P<stamp>{ANY_STAMP})\s*+(?:[-\u2013|:]\s)?|>>|"
    rf"\d{{1,4}}(?:[.)]\s|\t|  )|\[\d{{1,4}}\]|[-\u2013\u2014\u2022])\s*+"
)
_LIST_ITEM = re.compile(r"\d{1,4}[.)] |\u2022")
_MARKED = re.compile(r"^(?:\*{1,3}|_{1,2}|<(?:b|i|u|em|strong)>)([^*_<>]{1,200})(?:\*{1,3}|_{1,2}|</\w{1,6}>)", re.I)
_NAME_AND_COLON = re.compile(
    rf"(?P<label>[^:!?()\[\]\"\u201c]{{1,400}}?)(?:\s?[-\u2013|]?\s{STAMP})?\s{{0,8}}+"
    r"(?P<aside>(?:[(\[][^()\[\]]{0,200}+[)\]]\s?){1,3}|[(\[][^:]{0,200}[)\]]\s?)?[:\uff1a](?!//|(?<=\d:)\d\d)"
)
_NAME_AND_TIME = re.compile(rf"(?P<label>[^:!?()\[\]\"\u201c]{{1,80}}?) {BRACKETED}(?=\s\S)")
_NAME_IN_TWO_PARTS = re.compile(
    r"(?P<first>\w[\w.' -]{0,40}?)(?:(?P<mark>!)| [(\[][^\d()\[\]][^()\[\]]{0,40}[)\]]) (?P<last>\w[\w.' -]{0,40}):\s"
)
"""As people name themselves in a meeting: `Dee (Acme) Fox`, `Yahoo! Sam`."""
_BRACKETED_NAME = re.compile(
    rf"(?P<opener>[\[({{])(?P<label>[^\W\d][^\[\](){{}}:,!?]{{0,60}}?)(?<!\.)(?:,? {STAMP})?"
    r"(?:, (?P<aside>[\w ,]{1,30})(?=\]:? \S))?(?P<inner>:)?[\])}](?P<colon> ?:)?"
)
_NICK = re.compile(r"<[@+]?([\w.|-]{1,40}(?: [A-Z\d][\w.-]{0,30}){0,2})> ")
_NUMBER_ALONE = re.compile(r"\[(\d\d?)\] ")
_NAME_AND_TAB = re.compile(rf"([^\W\d][\w.'# -]{{0,40}}?) *\t\s*+(?:{ANY_STAMP}\s++)?(?!:)(.+)")
_NAME_AND_DASH = re.compile(r"([^\W\d][\w.' ]{0,40}?) [-\u2013\u2014] (.+)")
_TIME_FIRST = re.compile(rf"^{BRACKETED}\s*")
_QUOTED_ENDS = tuple(stop + mark for stop in ".!?" for mark in "'\u2019")
WRAPS_FROM = 50
"""A line shorter than this was ended on purpose."""


@dataclass(frozen=True)
class Cue:
    """The start of a speech."""

    label: str
    said: str = ""
    weak: str = ""
    """Its mark, if that serves for much else, as in `[Name] line` or `Name - line`. The text has to bear it out."""
    aside: str = ""
    """What stands in brackets after the name."""
    weakest: bool = False
    """Such as `(Name) line` or `[name] line`, which count only where they are the text's whole way of writing turns."""


def cue_of(line: str) -> Cue | None:
    """What would be the speaker and the speech, if this line began a turn."""
    lead = _LEAD.match(line)
    line = unmarked(line[lead.end() :] if lead else line)
    if match := _BRACKETED_NAME.match(line):
        return _bracketed_cue(match)
    if match := _NICK.match(line):
        return Cue(match[1], line[match.end() :].strip(), weak="<")
    if (match := _NAME_AND_TAB.fullmatch(line)) and (is_name(match[1]) or is_role(match[1])):
        return Cue(match[1], match[2], weak="\t")
    if (match := _NAME_IN_TWO_PARTS.match(line)) and all(map(is_speakers_name, match.group("first", "last"))):
        return Cue(f"{match['first']}{match['mark'] or ''} {match['last']}", line[match.end() :].strip())
    has_colon = ":" in line or "\uff1a" in line
    match = (_NAME_AND_COLON.match(line) or _NAME_AND_TIME.match(line)) if has_colon else None
    if match is None or not any(map(str.isalnum, match["label"])):
        dashed = _NAME_AND_DASH.fullmatch(line)
        if lead and (number := _NUMBER_ALONE.match(lead[0])):
            return Cue(number[1], line, weak="[", weakest=True)
        return Cue(dashed[1], dashed[2], weak="-") if dashed and is_name(dashed[1]) else None
    label = " ".join(readable(match["label"]).split())
    aside = re.sub(BRACKETED, "", match.groupdict().get("aside") or "").strip()
    return Cue(label, _TIME_FIRST.sub("", line[match.end() :].strip()), aside=aside)


def _bracketed_cue(match: re.Match[str]) -> Cue | None:
    label, said = match["label"], _TIME_FIRST.sub("", match.string[match.end() :].strip().removeprefix("- "))
    aside = f"({match['aside']})" if match["aside"] else ""
    if match["colon"] or (match["inner"] and is_name(label)):
        return Cue(label, said, aside=aside)
    is_plain = is_name(label) or is_role(label)
    if is_sound(label) or not (is_plain or label.replace(" ", "", 1).isalpha()):
        return None
    weakest = match["opener"] != "[" or not is_plain
    return None if weakest and not said else Cue(label, said, "[", aside, weakest)


def is_role(label: str) -> bool:
    """Whether it is a part or a code, such as Student or p1, and no name."""
    return bool(_ROLES.fullmatch(label) or _CODE.fullmatch(label))


def is_sound(label: str) -> bool:
    return _SOUNDS.search(label) is not None


def in_capitals(name: str) -> bool:
    """But for what scripts leave in lower case: Mrs. LUND, DR. McCOY, ANN and BO."""
    return name.isupper() or _LOWER_IN_CAPITALS.sub("", name).isupper()


def unmarked(line: str) -> str:
    """Without the bold or italics around its first words."""
    return _MARKED.sub(r"\1", line)


def is_name(label: str) -> bool:
    """Whether it has capitals where a name has them: Piet van der Meer, MAN IN THE HAT, Guest 2."""
    words = label.split()
    if not words or (words[-1][0].islower() and words[-1] in _SMALL_WORDS):
        return False
    return all(not word[0].islower() or word in _SMALL_WORDS or word[1:] != word[1:].lower() for word in words)


def could_speak(label: str) -> bool:
    """Whether it is a name or a short description, such as "priya" or "Joey's tailor", and no part of a sentence."""
    words = label.lower().replace("\u2019", "'").split()
    if not words or is_aside(label) or any(map(_ends_sentence, words[:-1])):
        return False
    if is_name(label) or len(words) == 1:
        return True
    return _SENTENCE_WORDS.isdisjoint(words) and sum(word not in _SMALL_WORDS for word in words) <= 3


def is_speakers_name(label: str) -> bool:
    return is_name(label) and could_speak(label)


def dates_among(labels: Iterable[str]) -> set[str]:
    """Those that head a diary's entries. A lone Friday is a person, and so are April and June."""
    dates = set(filter(CALENDAR.fullmatch, labels))
    distinct = {date.casefold() for date in dates}
    return dates if len(distinct) > 1 and not distinct <= _NAMES_TOO else set()


def is_aside(label: str) -> bool:
    return _ASIDES.fullmatch(label) is not None


def _ends_sentence(word: str) -> bool:
    stem = word.removesuffix(".")
    return stem != word and len(stem) > 2 and stem.isalpha() and stem not in ABBREVIATIONS


def is_finished(line: str) -> bool:
    return line.endswith(tuple('.!?:)]"\u201d\u2026')) or line.endswith(_QUOTED_ENDS)


def find_cues(lines: Sequence[str], known: Collection[str] = (), wraps_from: int = WRAPS_FROM) -> dict[int, Cue]:
    """The lines that do begin a turn, by their places. A label in `known` always does."""
    candidates = {place: cue for place, line in enumerate(lines) if line and (cue := cue_of(line))}
    candidates = {place: cue for place, cue in candidates.items() if could_speak(cue.label)}
    dates = dates_among(cue.label for cue in candidates.values())
    candidates = {place: cue for place, cue in candidates.items() if cue.label not in dates}
    candidates = _borne_out(lines, candidates, takes_weakest=bool(wraps_from))
    habits = _Habits(lines, candidates, wraps_from)
    cues = {place: cue for place, cue in candidates.items() if not habits.runs_on(place, cue)}
    for place, line in enumerate(lines):
        label, _, said = line.partition(": ")
        if said and label in known:
            cues[place] = Cue(label, said)
    return cues


def _borne_out(lines: Sequence[str], cues: dict[int, Cue], takes_weakest: bool) -> dict[int, Cue]:
    """A weak cue counts if its mark is the text's usual one, or its speaker is known."""
    weakest = Counter(cue.label for cue in cues.values() if cue.weakest)
    is_habit = takes_weakest and weakest.total() > len(weakest) and 2 * len(cues) >= sum(map(bool, lines))
    lone_phrases = {label for label, count in weakest.items() if count == 1 and label.islower() and " " in label}
    doubted = {label for label in lone_phrases if not is_role(label)} if is_habit else set(weakest)
    cues = {place: cue for place, cue in cues.items() if not (cue.weakest and cue.label in doubted)}
    marks = Counter(cue.weak for cue in cues.values() if cue.weak)
    is_weak = marks.total() > max(len(cues) / 2, 1)
    usual = {"", marks.most_common(1)[0][0]} if is_weak else {""}
    speakers = {cue.label for cue in cues.values() if cue.weak in usual}
    return {
        place: cue
        for place, cue in cues.items()
        if cue.weak in usual or (cue.label in speakers and (is_weak or lines[place][0] == "["))
    }


class _Habits:
    """How a text writes its turns, which tells a speaker from a sentence that happens to hold a colon."""

    def __init__(self, lines: Sequence[str], cues: dict[int, Cue], wraps_from: int) -> None:
        self.lines, self.wraps_from = lines, wraps_from
        self.turns = Counter(cue.label.casefold() for cue in cues.values())
        self.anyone_twice = len(cues) > len(self.turns)
        opening = cues.get(next((place for place, line in enumerate(lines) if line), 0))
        in_lower_case = sum(cue.label.islower() for cue in cues.values())
        self.lower_case = opening.label.islower() if opening else 2 * in_lower_case > max(len(cues), 4)
        self.wraps = any(line and place not in cues and self._below_cut(place) for place, line in enumerate(lines))
        self.labels_all = len(cues) >= 0.9 * sum(map(bool, lines))
        spaced = sum(place == 0 or not lines[place - 1] for place in cues)
        self.spaced = len(cues) > 3 and spaced >= 0.75 * len(cues)
        unlisted = [cue.label.casefold() for place, cue in cues.items() if not _LIST_ITEM.match(lines[place])]
        self.talkers = set(unlisted) if len(unlisted) > len(set(unlisted)) else None
        """Those who speak outside any list, if the talk goes on there."""

    def _below_cut(self, place: int) -> bool:
        """Whether the line above is full, and stops in the middle of a sentence."""
        above = self.lines[place - 1] if place else ""
        return bool(above) and len(above) >= self.wraps_from and not is_finished(above)

    def runs_on(self, place: int, cue: Cue) -> bool:
        """Whether this is a sentence with a colon in it, such as "One thing mattered: the rent", or a list's item."""
        if self.talkers and _LIST_ITEM.match(self.lines[place]):
            return cue.label.casefold() not in self.talkers
        if _LIST_ITEM.match(self.lines[place]) and not (self.labels_all or self.anyone_twice):
            return True
        if self.lower_case and cue.label.islower():
            return False
        once, named = self.turns[cue.label.casefold()] == 1, is_name(cue.label)
        if self._below_cut(place):
            left_hanging = self.lines[place - 1].rsplit(maxsplit=1)[-1] in _LINKING_WORDS
            if self.spaced and self.wraps and (once or left_hanging):
                return True
            if once and not named and (self.wraps or left_hanging):
                return True
        is_phrase = not named and " " in cue.label and cue.label[0].isalpha()
        is_account = self.labels_all and cue.label.islower() and _SMALL_WORDS.isdisjoint(cue.label.split())
        return once and is_phrase and cue.said[:1].islower() and not is_account
