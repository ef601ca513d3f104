"""Reader's layers as their view takes them."""

from collections import Counter
from typing import Any

from entityscope.app.payloads.look import GREY, SLOT_COLOURS, colour, short_name
from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS
from entityscope.engine.dialogue.cast import Cast

STAGES = {"before": "Before fine-tuning", "after": "After fine-tuning"}
COLOURED = 11
"""How many of the commonest people, or words, have a colour of their own."""


def layers_data(stored: dict[str, Any], cast: Cast) -> dict[str, Any]:
    """`stored` is what `compute_layers` gives."""
    points = stored["points"]
    people = [name for name, _ in Counter(points["person"]).most_common(COLOURED)]
    words = [word for word, _ in Counter(points["word"]).most_common(COLOURED)]
    leads = {name: colour(name, cast) for name in people if name in cast.leads}
    spare = [shade for shade in SLOT_COLOURS if shade not in leads.values()]
    others = dict(zip([name for name in people if name not in leads], spare, strict=False))

    def labelled(step: dict[str, Any]) -> dict[str, Any]:
        clusters = [
            {"x": each["x"], "y": each["y"], "text": " · ".join(short_name(name, cast) for name in each["names"])}
            for each in step["clusters"]
        ]
        return step | {"clusters": clusters}

    return {
        "points": points | {"person": [short_name(name, cast) for name in points["person"]]},
        "colours": {
            "person": [[short_name(name, cast), shade] for name, shade in (leads | others).items()],
            "word": [[word, shade] for word, shade in zip(words, SLOT_COLOURS, strict=False)],
        },
        "grey": GREY,
        "neighbours": NEIGHBOURS,
        "stages": [{"title": STAGES[name], "steps": list(map(labelled, stored["stages"][name]))} for name in STAGES],
    }
