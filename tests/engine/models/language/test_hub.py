"""Fetching a language model, with the hub's client stood in for."""

from types import SimpleNamespace

import huggingface_hub
import pytest

from entityscope.app.cli.language import fetch_model
from entityscope.engine.errors import InputError
from entityscope.engine.models.language import hub


def offer(monkeypatch, sizes):
    files = [SimpleNamespace(filename=name, file_size=size) for name, size in sizes.items()]
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda *_, **__: files)


def test_the_size_is_said_first_and_the_weights_come_last(monkeypatch, capsys, tmp_path):
    offer(monkeypatch, {"model.safetensors": 3_000_000, "tokenizer.json": 1_000_000})
    events = []

    def download(name, file, tqdm_class):
        events.append((file, capsys.readouterr().err))
        tqdm_class(total=10).update(10)
        return tmp_path / file

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    assert fetch_model("some/model") == tmp_path
    assert events == [
        ("tokenizer.json", "Downloading some/model from Hugging Face: 4 MB.\n"),
        ("model.safetensors", ""),
    ]
    heard = []
    hub.download("some/model", hub.file_sizes("some/model"), heard.append)
    assert heard == [10, 1_000_000, 1_000_010, 4_000_000]


def test_a_model_with_no_safetensors_is_not_fetched(monkeypatch):
    offer(monkeypatch, {"config.json": 600})
    with pytest.raises(InputError, match="no safetensors"):
        fetch_model("some/model")


def test_with_no_network_it_says_so(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match="Hugging Face cannot be reached"):
        fetch_model("some/model")


def test_a_name_that_no_model_could_have_is_refused(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match="neither a folder nor a model's name"):
        fetch_model("no/such/folder")
