"""A transformer's layers as their component takes them."""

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
    stages = {title: stored["stages"][name] for name, title in STAGES.items()}
    return _data("Reader's encoder", stored["points"], stages, cast)


def beside_data(gpt2: dict[str, Any], reader: dict[str, Any], cast: Cast) -> dict[str, Any]:
    """Each of GPT-2's layers, with the one of Reader's that is at the same share of its depth."""
    (steps,), readers = gpt2["stages"].values(), reader["stages"]["after"]
    last, readers_last = len(steps) - 1, len(readers) - 1

    def titled(model: str, among: list[dict[str, Any]], done: int) -> dict[str, Any]:
        return among[done] | {"title": f"{model}, after {done} of {len(among) - 1} layers"}

    stages = {
        "GPT-2": [titled("GPT-2", steps, done) for done in range(last + 1)],
        "Reader": [titled("Reader", readers, done * readers_last // last) for done in range(last + 1)],
    }
    return _data("GPT-2", gpt2["points"], stages, cast)


def _data(model: str, points: dict[str, Any], stages: dict[str, list[dict[str, Any]]], cast: Cast) -> dict[str, Any]:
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
        "model": model,
        "points": points | {"person": [short_name(name, cast) for name in points["person"]]},
        "colours": {
            "person": [[short_name(name, cast), shade] for name, shade in (leads | others).items()],
            "word": [[word, shade] for word, shade in zip(words, SLOT_COLOURS, strict=False)],
        },
        "grey": GREY,
        "neighbours": NEIGHBOURS,
        "stages": [{"title": title, "steps": list(map(labelled, steps))} for title, steps in stages.items()],
    }
