"""A model with a memory. Try it with `entityscope serve --compare docs/own_model.py:lately`."""

import numpy as np

from entityscope.engine.api import Memory, Scene, SlotHistory, Trace


def lately(scene: Scene) -> Trace:
    """Each speaker's slot holds two numbers: how lately they spoke, and how lately they were named."""
    people, words = scene.speakers or ("Someone else",), [token.lower() for token in scene.tokens]
    speaks = np.float32([[name in scene.speakers_at(token) for name in people] for token in range(len(words))])
    named = np.float32([[word in name.lower().split() for name in people] for word in words])
    news = np.stack([speaks, named], axis=-1)  # (token, slot, 2)
    values = news.copy()
    for token in range(1, len(words)):
        values[token] = np.maximum(0.98 * values[token - 1], news[token])
    scores = values[scene.heads, :, 1] - speaks[scene.heads] / 2  # By default, whoever else was named last.
    for row, head in enumerate(scene.heads):
        if words[head] in ("i", "me", "my"):
            scores[row] = speaks[head]
        elif words[head] in ("you", "your"):
            scores[row] = values[head, :, 0] - speaks[head]

    def replay(slots: list[int]) -> SlotHistory:
        moved = np.linalg.norm(np.diff(values[:, slots], axis=0, prepend=0), axis=-1)
        terms = {"value": values[:, slots, 1]}
        return SlotHistory(np.zeros((len(slots), 2)), values[:, slots], news[:, slots], moved, terms)

    steps = np.array([(token, token + 1) for token in range(len(words))])
    memory = Memory(people, steps, gates=news.max(axis=-1), gate_limit=1, replay=replay, radius=2**0.5)
    return Trace(scene, people, scores, "recency", hidden=values[scene.heads, scores.argmax(axis=1)], memory=memory)
