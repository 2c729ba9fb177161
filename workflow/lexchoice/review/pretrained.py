"""The weights that the reviewer ships with, and the pretrained encoder that they change."""

from pathlib import Path

from lexchoice.bundle import REVIEW_WEIGHTS
from lexchoice.errors import InputError, LexchoiceError, choices
from lexchoice.progress import progress_log
from lexchoice.provenance import Stored
from lexchoice.storage import read_metadata

DEFAULT_ENCODER = "base"
_FILES = ["config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"]


class Shape(Stored):
    """What a file of weights says about itself."""

    model: str
    revision: str | None
    layers: int
    rank: int


def find_weights(name: str) -> Path:
    """Bundled ones by their name, or a file that `lexchoice run` has made."""
    bundled = {path.stem: path for path in sorted(REVIEW_WEIGHTS.glob("*.safetensors"))}
    if name not in bundled and not Path(name).is_file():
        raise LexchoiceError(f"'{name}' is no file or bundled encoder; {choices(name, bundled)}")
    return bundled.get(name, Path(name))


def read_shape(weights: Path) -> Shape:
    try:
        return Shape.model_validate(read_metadata(weights))
    except Exception:  # safetensors has an error of its own.
        raise InputError(weights, None, "this is no file of the reviewer's weights") from None


def pretrained_folder(shape: Shape) -> Path:
    """In the hub's cache. Once a pinned revision is there, the network is not needed."""
    if Path(shape.model).is_absolute():
        return Path(shape.model)
    import huggingface_hub

    def cached(name: str) -> object:
        return huggingface_hub.try_to_load_from_cache(shape.model, name, revision=shape.revision)

    if not all(isinstance(cached(name), str) for name in _FILES):
        progress_log.info("Downloading %s, which is needed only once.", shape.model)
        try:
            for name in _FILES:
                huggingface_hub.hf_hub_download(shape.model, name, revision=shape.revision)
        except Exception as error:  # The hub's client and its transport have their own.
            cause = str(error).strip().partition("\n")[0]
            raise LexchoiceError(
                f"cannot download the encoder {shape.model}: {cause}\n"
                "Without a network, set HF_HOME to a copy of the cache of a machine that has it"
            ) from None
    return Path(str(cached(_FILES[0]))).parent
