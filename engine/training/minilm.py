"""Make the shared word vectors: `python -m entityscope.engine.training.minilm OUT`.

Each word goes alone through MiniLM and is mean-pooled; the results are centred, cut to 300 dimensions by
PCA and scaled to length 3. It needs the corpus. An axis's sign is arbitrary, so vectors that are made anew suit
only the models that are then trained on them.
"""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from sklearn.decomposition import PCA
from torch import Tensor
from torch.nn.functional import normalize
from transformers import AutoModel, AutoTokenizer

from entityscope.engine.dialogue.corpora.splits import data_folder, load_split
from entityscope.engine.files import read_text, write_atomically
from entityscope.engine.models.storage.vectors import SHARED_SOURCE, WordVectors

COMMON_WORDS = 10_000
DIMENSIONS = 300
LENGTH = 3.0


def vocabulary() -> list[str]:
    """Training words, the cast's names, the probes' words and MiniLM's most common ones. No test word as such."""
    scenes = load_split("train")
    training = {token.lower() for scene in scenes for token in scene.tokens}
    probes = read_text(data_folder() / "probes/friends_sentences_allpatterns.tsv").splitlines()[1:]
    descriptions = [line.split("\t")[5] for line in probes]
    text = " ".join([*scenes[0].cast.names, *descriptions]).lower()
    pieces = AutoTokenizer.from_pretrained(SHARED_SOURCE).get_vocab()
    common = [piece for piece in sorted(pieces, key=pieces.get) if re.fullmatch("[a-z]{2,}", piece)]
    return sorted(training | {*re.findall(r"\w+(?:-\w+)*", text), *re.findall(r"\w+", text), *common[:COMMON_WORDS]})


@torch.inference_mode()
def embed(words: Sequence[str]) -> Tensor:
    tokenizer = AutoTokenizer.from_pretrained(SHARED_SOURCE)
    encoder = AutoModel.from_pretrained(SHARED_SOURCE)
    pooled = []
    for first in range(0, len(words), 256):
        batch = tokenizer(list(words[first : first + 256]), padding=True, return_tensors="pt")
        mask = batch["attention_mask"][..., None]
        pooled.append((encoder(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))
    reduced = PCA(DIMENSIONS, svd_solver="full").fit_transform(torch.cat(pooled).numpy())
    return LENGTH * normalize(torch.from_numpy(reduced), dim=1)


def main(out: str) -> None:
    words = vocabulary()
    write_atomically(Path(out), WordVectors.quantise(SHARED_SOURCE, words, embed(words)).to_bytes())


if __name__ == "__main__":
    main(*sys.argv[1:])
