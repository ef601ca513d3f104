"""A language model's files: whether they are here, how large they are, and their download from Hugging Face.

Nothing else in the package downloads one, so loading a model never reaches the network.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tqdm import tqdm

from entityscope.engine.errors import InputError

WEIGHTS, SHARDS = "model.safetensors", "model.safetensors.index.json"
WANTED = ["config.json", "tokenizer*", "vocab.json", "merges.txt", "special_tokens_map.json", "model*.safetensors*"]
"""No code and no pickles."""


def local_folder(name: str) -> Path | None:
    """The folder so named, or that of a finished download."""
    from huggingface_hub import try_to_load_from_cache

    if Path(name).is_dir():
        return Path(name)
    with _explaining(name):
        found = [try_to_load_from_cache(name, file) for file in (WEIGHTS, SHARDS)]
    return next((Path(path).parent for path in found if isinstance(path, str)), None)


def file_sizes(name: str) -> dict[str, int]:
    """The bytes of each file that `download` would fetch."""
    from huggingface_hub import snapshot_download

    with _explaining(name):
        files = snapshot_download(name, allow_patterns=WANTED, dry_run=True, tqdm_class=_reporting(lambda _: None))
    sizes = {file.filename: file.file_size or 0 for file in files}
    if not sizes.keys() & {WEIGHTS, SHARDS}:
        raise InputError(f"{name}: this model has no safetensors weights, and no other kind is loaded")
    return sizes


def download(name: str, sizes: dict[str, int], on_bytes: Callable[[int], object]) -> Path:
    """Gives the folder. `on_bytes` hears how many have come so far. What `local_folder` looks for comes last."""
    from huggingface_hub import hf_hub_download

    done = 0
    for file in sorted(sizes, key=lambda file: file in (WEIGHTS, SHARDS)):
        with _explaining(name):
            path = hf_hub_download(name, file, tqdm_class=_reporting(on_bytes, done))
        done += sizes[file]
        on_bytes(done)
    return Path(path).parent


def _reporting(on_bytes: Callable[[int], object], before: int = 0) -> Any:
    """The hub's client tells of its progress only through a class of progress bar."""

    class Unseen(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options["disable"] = True
            super().__init__(*args, **options)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            on_bytes(before + int(self.n))

    return Unseen


@contextmanager
def _explaining(name: str) -> Iterator[None]:
    from huggingface_hub import errors

    try:
        yield
    except errors.HFValidationError as error:
        raise InputError(f"{name}: this is neither a folder nor a model's name on Hugging Face") from error
    except InputError:
        raise
    except Exception as error:  # The client passes on whatever its HTTP library raises.
        cause = error.__cause__ or error
        if isinstance(cause, errors.HfHubHTTPError) and cause.response.status_code in (401, 403, 404):
            raise InputError(f"{name}: Hugging Face has no public model of this name") from error
        if isinstance(cause, OSError) and cause.filename:
            raise InputError(f"{name}: it cannot be saved in {cause.filename} ({cause.strerror})") from error
        reason = " ".join(str(cause).split())[:120]
        raise InputError(
            f"{name}: Hugging Face cannot be reached; check the network and try again ({reason})"
        ) from error
