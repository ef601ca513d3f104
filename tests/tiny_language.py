"""Tiny language models with random weights, saved as a real one is, and the real GPT-2 for the slow tests."""

import tempfile
from functools import cache
from pathlib import Path

import torch

from entityscope.app.cli.language import fetch_model
from entityscope.engine.dialogue.corpora.samples import sample_scenes
from entityscope.engine.models.language.sentences import MEN, WOMEN
from entityscope.engine.models.language.transformer import Transformer
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.studies.language import study

KINDS = ("gpt2", "llama")
WINDOW = 128
SMALL = study.Size(training_tokens=400, held_out_tokens=None, templates_for_choosing=1, repeats=1)
_kept = tempfile.TemporaryDirectory()


@cache
def folder(kind):
    """Three layers of four heads. Llama's share their keys, and know their place by rotation."""
    import transformers
    from tokenizers import ByteLevelBPETokenizer

    pieces = ByteLevelBPETokenizer()
    texts = [turn.text for scene in sample_scenes() for turn in scene.turns] + [" ".join(("", *WOMEN, *MEN))] * 50
    pieces.train_from_iterator([*texts, *[". He. She"] * 50], 1500, special_tokens=["<end>"], show_progress=False)
    sizes = {"num_hidden_layers": 3, "num_attention_heads": 4, "hidden_size": 32, "max_position_embeddings": WINDOW}
    sizes |= {"vocab_size": 1500, "initializer_range": 0.3, "bos_token_id": 0, "eos_token_id": 0}
    own = {"llama": {"num_key_value_heads": 2, "intermediate_size": 48}, "bert": {"intermediate_size": 48}}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **sizes, **own.get(kind, {}))
    path = Path(_kept.name) / kind
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(path)
    transformers.PreTrainedTokenizerFast(tokenizer_object=pieces._tokenizer, eos_token="<end>").save_pretrained(path)
    return path


@cache
def transformer(kind="gpt2"):
    return Transformer.load(folder(kind), kind)


@cache
def studied():
    """The folder of a study on our own scenes: the first twelve for choosing heads, and the rest held out."""
    path, scenes = Path(_kept.name) / "studied", sample_scenes()
    facts = {"model": str(folder("gpt2")), "label": "Tiny", "weights_bytes": 0}
    study.run_study(transformer(), {"ours": scenes[:12]}, {"ours": scenes[12:]}, SMALL, path, facts)
    return path


@cache
def probe():
    return load_model(studied(), device="cpu")


@cache
def gpt2():
    fetch_model("gpt2")
    return load_model("gpt2", device="cpu")
