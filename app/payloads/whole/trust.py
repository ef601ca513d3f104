"""What is said, beside a picture, of how far its counts can be trusted."""

from typing import Any

from entityscope.engine.analysis.people.trust import shipped_trust
from entityscope.engine.analysis.people.whole import READER, Whole

HOW_OFTEN_RIGHT = (
    "Reader is right {right:.0f}% of the time when one person mentions another, "
    "and {he_or_she_right:.0f}% of the time for “he” and “she”."
)
_MEASURES = {
    "found": "Share of the true count that is found",
    "borne_out": "Share of what is counted that is true",
    "shape": "Agreement in proportions",
}


def _nearest(whole: Whole) -> tuple[str, dict[str, Any]]:
    """Prose is judged by a novel, and anything else by the show."""
    if whole.ledger.lines["is_quoted"].any():
        return f"the labelled speech of {shipped_trust()['novel']['title']}", shipped_trust()["novel"]
    return f"{shipped_trust()['show']['scenes']} labelled scenes of Friends", shipped_trust()["show"]


def trust_sentence(whole: Whole) -> str:
    """Nothing was measured for another model."""
    if whole.reader != READER:
        return ""
    where, figures = _nearest(whole)
    return f"On {where}, which it did not train on, {HOW_OFTEN_RIGHT.format(**figures)}"


def trust_data(whole: Whole) -> dict[str, Any] | None:
    if whole.reader != READER:
        return None
    trust, (where, nearest) = shipped_trust(), _nearest(whole)
    full, names = nearest["all"], nearest["names"]
    brief = (
        f"On {where}, Reader finds {full['found']:.0f}% of the true count (names alone, {names['found']:.0f}%), "
        f"and {full['borne_out']:.0f}% of what it counts is true."
    )
    texts = {
        f"Friends, {trust['show']['scenes']} labelled scenes": trust["show"],
        trust["novel"]["title"]: trust["novel"],
    }
    return {
        "brief": brief,
        "texts": list(texts),
        "rows": [
            [words, *(round(text[way][measure]) for text in texts.values() for way in ("all", "names"))]
            for measure, words in _MEASURES.items()
        ],
    }
