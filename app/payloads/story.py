"""A story as the memory player takes it."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

from entityscope.app.payloads.look import SLOT_COLOURS
from entityscope.app.payloads.memory import anatomy_data, memory_data
from entityscope.app.payloads.script import script_data
from entityscope.engine.analysis.memory.narration import Narrator
from entityscope.engine.analysis.memory.playback import play_back
from entityscope.engine.analysis.memory.readout import as_words
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import Scene, Turn
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.stories.model import DIAGRAM, EQUATIONS, StoryTrace
from entityscope.engine.stories.story import Question, Story


def story_data(
    story: Story, question: Question, traces: Mapping[str, StoryTrace], intervention: Intervention = UNTOUCHED
) -> dict[str, Any]:
    """`traces` go by their titles: the untouched run, and then any run under the intervention."""
    untouched = next(iter(traces.values()))
    slots = untouched.memory.slots
    runs = []
    for title, trace in traces.items():
        change = UNTOUCHED if trace is untouched else intervention
        narrator = Narrator(trace.memory, play_back(trace.memory, slots), as_words(trace.readings), change)
        asked = {"question": question.text, "attention": trace.attention.tolist(), "replies": trace.replies}
        about: dict[str, Any] = {"title": title, "label": title, "against": None, "answers": [], "story": asked}
        runs.append(about | memory_data(narrator, untouched.memory) | anatomy_data(EQUATIONS, DIAGRAM))
    people = {name: {"colour": colour, "label": name} for name, colour in zip(slots, cycle(SLOT_COLOURS))}
    return {
        "script": script_data(_as_scene(story), ()) | {"people": people, "numbered": True},
        "steps": untouched.memory.steps.tolist(),
        "people": slots,
        "runs": runs,
        "unit": "sentence",
        "firstStep": 1,
        "speed": 1,
        "opening": int(untouched.memory.steps[question.after - 1, 0]),
        "takesKeys": True,
    }


def _as_scene(story: Story) -> Scene:
    turns = []
    for sentence in story.sentences:
        words = tuple(sentence.text.split())
        turns.append(Turn((), words, written=tuple(f" {word}" for word in words)))
    return Scene("file", "story", 0, tuple(turns), (), OWN_CAST, title="A story")
