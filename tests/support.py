"""Small scenes, files and networks for the tests."""

import torch
from hypothesis import strategies as st

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.models.aina.encoder import PaperConfig
from entityscope.engine.models.model import Model
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.vectors import shared_vectors

SAVED_AS = {
    "UTF-8": str.encode,
    "with a byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "with CR and blank lines around": lambda text: f"\n\n{text}\n\n".replace("\n", "\r").encode(),
}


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


@st.composite
def scenes(draw):
    """Any short scene whose speakers and answers are in the cast."""
    names = st.sampled_from(["Ross Geller", "Ben", "Mr. Heckles"])
    words = st.lists(st.sampled_from(["I", "you", "#", '"', "NA", "café", "n't", "-"]), min_size=1, max_size=6)
    turns = draw(st.lists(st.builds(Turn, st.tuples(names), words.map(tuple)), min_size=1, max_size=4))
    cuts = sorted(draw(st.sets(st.integers(0, sum(len(turn.tokens) for turn in turns)))))
    spans = zip(cuts[::2], cuts[1::2], strict=False)
    return Scene(
        "file",
        "x",
        0,
        tuple(turns),
        tuple(Mention(*span, draw(st.none() | st.tuples(names))) for span in spans),
    )


def tiny(architecture, device="cpu", **variant):
    """An untrained paper model, small enough to run in milliseconds."""
    torch.manual_seed(0)
    config = PaperConfig(**{"entity_dim": 12, "hidden_dim": 16} | variant)
    network = ARCHITECTURES[architecture](config, ["i", "you", "the"], shared_vectors())
    return Model(architecture, network.to(device).eval().requires_grad_(False), {}, torch.device(device))
