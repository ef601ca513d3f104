"""What breaks, later in a text, when somebody's slot is wiped?"""

from typing import NamedTuple

from entityscope.engine.analysis.people.answers import SceneAnswers


class Change(NamedTuple):
    start: int
    end: int
    before: str
    after: str
    is_line: bool
    """Whether it is a quotation's speaker that changed, and not a mention's answer."""


def changes(before: SceneAnswers, after: SceneAnswers) -> list[Change]:
    """Those from one person without a name to another are left out, since two runs may number such people apart."""
    mentions = zip(before.mentions, after.mentions, strict=True)
    lines = zip(before.lines, after.lines, strict=True)
    pairs = [
        *(Change(old.start, old.end, old.person, new.person, False) for old, new in mentions),
        *(Change(old.start, old.end, "".join(old.speakers), "".join(new.speakers), True) for old, new in lines),
    ]
    named = {*before.named, *after.named}
    return sorted(each for each in pairs if each.before != each.after and named & {each.before, each.after})
