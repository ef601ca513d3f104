"""Small scenes, files and networks for the tests."""

import torch

from entityscope.engine.dialogue.cast import friends
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.models.encoder import PaperConfig
from entityscope.engine.models.model import Model
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.vectors import shared_vectors


def scene_of(*lines, cast=None):
    """Lines such as "Ross: I* saw you*=Joey", where a star marks a mention."""
    cast = friends() if cast is None else cast
    turns, mentions, position = [], [], 0
    for line in lines:
        label, text = line.split(": ", 1)
        for word in text.split():
            if "*" in word:
                gold = word.partition("*=")[2].replace("_", " ")
                mentions.append(Mention(position, position + 1, cast.identify(gold) if gold else None))
            position += 1
        turns.append(Turn(cast.identify(label), tuple(word.split("*")[0] for word in text.split())))
    return Scene("file", "x", 0, tuple(turns), tuple(mentions), cast)


def as_conll(scenes):
    lines = []
    for scene in scenes:
        document = f"/friends-{scene.episode}"
        lines.append(f"#begin document ({document}); part {scene.number:03d}")
        for index, word in enumerate(scene.tokens):
            marks = [
                "(" * (m.start == index) + str(friends().ids.get(m.answer, -1)) + ")" * (m.head == index)
                for m in scene.mentions
                if index in (m.start, m.head)
            ]
            speaker = ", ".join(scene.speakers_at(index)).replace(" ", "_")
            lines.append(f"{document} {scene.number} {index} {word} X * - - - {speaker} * {'|'.join(marks) or '-'}")
        lines += ["", "#end document"]
    return "\n".join(lines) + "\n"


def tiny(architecture, device="cpu", **variant):
    """An untrained paper model, small enough to run in milliseconds."""
    torch.manual_seed(0)
    config = PaperConfig(**{"entity_dim": 12, "hidden_dim": 16} | variant)
    network = ARCHITECTURES[architecture](config, ["i", "you", "the"], shared_vectors())
    return Model(architecture, network.to(device).eval().requires_grad_(False), {}, torch.device(device))
