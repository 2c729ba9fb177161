"""Getting a masked language model from a hub or a folder, and opening the run's copy of it."""

import shutil
from pathlib import Path
from typing import Any

import torch
import transformers

from lexchoice.errors import LexchoiceError


def open_pretrained(name: str | Path, **options: Any) -> tuple[Any, Any]:
    """The tokeniser and the model. No code that comes with a model is run."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    options |= {"trust_remote_code": False}
    model, loading = transformers.AutoModelForMaskedLM.from_pretrained(
        name, dtype=torch.float32, output_loading_info=True, **options
    )
    if missing := sorted(loading["missing_keys"]):
        raise ValueError(f"it lacks weights of a masked language model, such as {missing[0]}")
    tokeniser = transformers.AutoTokenizer.from_pretrained(name, **options)
    if tokeniser.mask_token_id is None or len(tokeniser) <= len(tokeniser.all_special_ids):
        raise ValueError("it lacks a tokeniser with a mask token")
    return tokeniser, model.eval().requires_grad_(False)


def layers_of(model: Any) -> torch.nn.ModuleList:
    for module in model.modules():
        if (
            isinstance(module, torch.nn.ModuleList)
            and len(module) == model.config.num_hidden_layers
        ):
            return module
    raise ValueError("it is no plain stack of layers")


def fetch_encoder(*, folder: Path, model: str, revision: str | None) -> dict[str, str]:
    """Stage: keep a copy in half precision, so that no later job or model folder needs the hub."""
    try:
        tokeniser, network = open_pretrained(model, revision=revision)
        layers_of(network)
    except Exception as error:  # The hub's client and each file format have their own.
        cause = str(error).strip().partition("\n")[0]
        raise LexchoiceError(
            f"cannot use the encoder {model}: {cause}\n"
            "Give a masked language model's name or folder as 'pronouns.encoder.model', "
            "or leave `best` out with --system paper --system lm"
        ) from None
    network.half().save_pretrained(folder)
    tokeniser.save_pretrained(folder)
    # safetensors lets only the owner read its files, whatever the umask.
    for weights in folder.glob("*.safetensors"):
        shutil.copymode(folder / "config.json", weights)
    if Path(model).is_dir():
        return {}
    # The hub's cache keeps each file in a folder that is named after its commit.
    cached = transformers.utils.hub.cached_file(
        model, "config.json", revision=revision, local_files_only=True
    )
    return {model: Path(str(cached)).parent.name}
