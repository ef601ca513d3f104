"""A story as the memory player takes it."""

from collections.abc import Mapping
from typing import Any

from entityscope.app.look import SLOT_COLOURS
from entityscope.app.payloads.player import anatomy_data, run_data
from entityscope.app.payloads.script import script_data
from entityscope.engine.analysis.playback import play_back
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import Scene, Turn
from entityscope.engine.stories.model import DIAGRAM, EQUATIONS, StoryTrace
from entityscope.engine.stories.story import Question, Story


def story_data(story: Story, question: Question, traces: Mapping[str, StoryTrace]) -> dict[str, Any]:
    """`traces` go by their titles, the untouched run first."""
    turns = [tuple(sentence.text.split()) for sentence in story.sentences]
    scene = Scene(
        "file",
        "story",
        0,
        tuple(Turn((), words, "", tuple(f" {w}" for w in words)) for words in turns),
        (),
        OWN_CAST,
    )
    memory = next(iter(traces.values())).memory
    untouched, runs = play_back(memory, memory.slots), []
    for title, trace in traces.items():
        playback = play_back(trace.memory, memory.slots, untouched.plane)
        said = {"readings": trace.readings, "attention": trace.attention.tolist(), "replies": trace.replies}
        run = run_data(title, trace.memory, playback, untouched, slice(None)) | anatomy_data(EQUATIONS, DIAGRAM)
        runs.append(run | {"story": said | {"question": question.text}})
    people = {
        name: {"colour": SLOT_COLOURS[n % len(SLOT_COLOURS)], "label": name} for n, name in enumerate(memory.slots)
    }
    return {
        "script": script_data(scene, ()) | {"people": people, "numbered": True},
        "steps": memory.steps.tolist(),
        "runs": runs,
        "answers": [],
        "unit": "sentence",
        "firstStep": 1,
        "speed": 1,
        "opening": int(memory.steps[question.after - 1, 0]),
        "takesKeys": True,
    }
