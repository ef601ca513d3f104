"""A training run's snapshots, each reading one story, as their component takes them."""

from collections.abc import Sequence
from typing import Any

from entityscope.app.payloads.look import SLOT_COLOURS
from entityscope.engine.stories.learning import Snapshot
from entityscope.engine.stories.story import Question, Story

MOST_SENTENCES = 12
"""A longer story is read whole, and only so many sentences before the question are shown."""


def learning_data(snapshots: Sequence[Snapshot], story: Story, question: Question) -> dict[str, Any]:
    first = max(question.after - MOST_SENTENCES, 0)
    shown, slots = slice(first, question.after), snapshots[0].model.slots

    def frame(snapshot: Snapshot) -> dict[str, Any]:
        trace = snapshot.model.trace(story, question)
        values = trace.memory.replay(range(len(slots))).values[shown]
        _, cosines = snapshot.model.nearest_answers(values)
        return {
            "step": snapshot.step,
            "error": snapshot.error,
            "words": trace.readings[shown],
            "cosines": cosines.astype(float).round(2).tolist(),
            "gates": trace.memory.gates[shown].astype(float).round(2).tolist(),
            "reply": trace.replies[question.after - 1],
        }

    return {
        "slots": [[name, SLOT_COLOURS[place % len(SLOT_COLOURS)]] for place, name in enumerate(slots)],
        "sentences": [sentence.text for sentence in story.sentences[shown]],
        "question": question.text,
        "answer": question.answer,
        "frames": list(map(frame, snapshots)),
    }
