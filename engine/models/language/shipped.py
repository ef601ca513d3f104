"""The language models whose heads we have chosen. Their weights are not shipped: `entityscope fetch` brings them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from entityscope.engine.files import CHECKPOINTS

ARCHITECTURE = "language"
FOLDER = CHECKPOINTS / "language"
GPT2, SMOLLM2 = "gpt2", "smollm2"
HUB_NAMES = {GPT2: "openai-community/gpt2", SMOLLM2: "HuggingFaceTB/SmolLM2-135M"}
LABELS = {GPT2: "GPT-2", SMOLLM2: "SmolLM2"}


def short_name(name: str) -> str | None:
    """Of one of these, which may also go by its name on Hugging Face."""
    return next((short for short, full in HUB_NAMES.items() if name.lower() in (short, full.lower())), None)


def hub_name(name: str) -> str:
    return HUB_NAMES.get(name.lower(), name)


def folder_of(name: str) -> Path | None:
    short = short_name(name)
    return None if short is None else FOLDER / short


def download_size(card: Mapping[str, Any]) -> str:
    """To two figures, since a few small files come with the weights."""
    megabytes = float(f"{card['weights_bytes'] / 1e6:.2g}")
    return f"about {megabytes:,.0f} MB"
