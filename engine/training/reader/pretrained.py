"""Where Reader's training starts from: a pretrained encoder, on the Hugging Face hub or in a folder, or a Reader."""

from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.encoder import TextEncoder
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.storage.checkpoint import load_weights, read_card

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
CREDITS = {ENCODER: {"by": "Sentence Transformers, from MiniLM (Wang et al. 2020)", "licence": "Apache-2.0"}}


def pretrained_encoder(name: str) -> TextEncoder:
    from transformers import AutoModel, AutoTokenizer

    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        transformer = AutoModel.from_pretrained(name, use_safetensors=True, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: the encoder cannot be loaded ({str(error).splitlines()[0]})") from error
    frame = [tokenizer.cls_token_id, tokenizer.sep_token_id]
    if None in frame or transformer.config.is_encoder_decoder:
        raise InputError(f"{name}: Reader needs an encoder of BERT's kind, with a first and a last special token")
    config = transformer.config.to_diff_dict() | {"attention_probs_dropout_prob": 0.0}
    encoder = TextEncoder({"config": config, "tokenizer": tokenizer.backend_tokenizer.to_str(), "frame": frame})
    encoder.transformer.load_state_dict(transformer.state_dict())
    return encoder


def from_an_encoder(name: str) -> tuple[Reader, Json]:
    """With it comes what the card says of its origin."""
    return Reader(ReaderConfig(), pretrained_encoder(name), {}), {"encoder": {"name": name, **CREDITS.get(name, {})}}


def from_a_reader(folder: Path) -> tuple[Reader, Json]:
    """The card keeps the credits of all that the first Reader was made from."""
    if not folder.is_dir():
        raise InputError(f"{folder}: --from takes reader, or the folder of a Reader checkpoint")
    card = read_card(folder, ["reader"])
    kept = ("weights_sha256", "command", "data", "other_data", "encoder", "tuned_from")
    tuned_from = {name: card[name] for name in kept if name in card}
    return load_weights(folder, card, Reader), {"encoder": {"name": card.get("vectors")}, "tuned_from": tuned_from}


def untuned_reader(name: str = ENCODER) -> Model:
    """Only its traces' `layers` mean anything: the rest has not been trained."""
    network = from_an_encoder(name)[0].eval().requires_grad_(False)
    return Model("reader-untuned", network, {}, network.encoder.transformer.device)
