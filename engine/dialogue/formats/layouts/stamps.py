"""Times and dates, as chats and meeting transcripts write them. Their values are never needed."""

import re

_HALF_DAY = r"(?:\s?(?i:[ap]\.?\s?m\b\.?)| in the (?:morning|afternoon|evening)| at night)?"
_TIME = rf"\d{{1,3}}:\d\d?(?::\d\d?)?(?:[.,]\d{{1,3}})?{_HALF_DAY}"
_NUMERIC_DATE = r"\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{1,4})?\.?"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_SPELLED_DATE = rf"(?:{_WEEKDAY},? )?(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? \d{{4}})?"
_DATE = rf"(?:{_NUMERIC_DATE}|\d\d-{_MONTH}-\d{{2,4}}|{_SPELLED_DATE}|{_WEEKDAY}|Today|Yesterday)"
_AGO = r"\d\d? (?:minute|hour|day|month|year)s? ago"
_ISO = r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?"
_WORD_AND_TIME = rf"(?:[^\W\d]{{1,5}}\.? ?)?(?:{_TIME}|\d\d?\.\d\d(?:\.\d\d)?)"

DATED = rf"(?:{_ISO}|{_NUMERIC_DATE},?\s{_WORD_AND_TIME}|{_TIME}, {_NUMERIC_DATE})"
"""A date in figures with a time, perhaps with a word such as "um" or "klo" between them."""
STAMP = rf"(?:{DATED}|(?:{_DATE},?\s(?:at )?)?{_TIME}(?:\s?(?:-|\u2013|-->)\s?{_TIME})?|{_AGO})"
BRACKETED = rf"[\[(]{STAMP}[\])]"
ANY_STAMP = rf"(?:{BRACKETED}|{STAMP})"

STAMP_ALONE = re.compile(rf"{ANY_STAMP}:?")
DATE_ALONE = re.compile(rf"{_SPELLED_DATE}|Today|Yesterday")
CALENDAR = re.compile(rf"{_SPELLED_DATE}|{_WEEKDAY}(?: morning| evening| night)?|{_MONTH}|(?:Day|Week) \d+", re.I)
