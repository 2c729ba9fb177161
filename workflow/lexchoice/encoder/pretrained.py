"""Getting a masked language model from a hub or a folder."""

import shutil
from pathlib import Path

import torch
import transformers

from lexchoice.devices import CPU
from lexchoice.encoder.lora import LoraAdapter
from lexchoice.encoder.opening import open_stack
from lexchoice.encoder.stack import Texts
from lexchoice.encoder.transformers_stack import open_pretrained
from lexchoice.errors import LexchoiceError


def _try_out(folder: Path) -> None:
    """What training does, on one word, so that a model that cannot serve fails now."""
    stack = open_stack(folder, CPU)
    stack.load([LoraAdapter(*shape, rank=1) for shape in stack.shapes(1)], merged=False)
    encoding = stack.tokeniser.pieces.encode("x", "x")
    texts = Texts(torch.tensor(encoding.ids), torch.tensor(encoding.type_ids), [len(encoding)])
    rows, _ = stack.vocabulary([stack.tokeniser.mask])
    (stack.states(texts, torch.tensor([1]), lambda states: states) @ rows.T).sum().backward()


def fetch_encoder(*, folder: Path, model: str, revision: str | None) -> dict[str, str]:
    """Stage: keep a copy in half precision, so that no later job or model folder needs the hub."""
    try:
        tokeniser, network = open_pretrained(model, revision=revision)
        network.half().save_pretrained(folder)
        tokeniser.save_pretrained(folder)
        del network
        _try_out(folder)
    except Exception as error:  # The hub's client and each file format have their own.
        cause = str(error).strip().partition("\n")[0]
        raise LexchoiceError(
            f"cannot use the encoder {model}: {cause}\n"
            "Give a masked language model's name or folder as 'pronouns.encoder.model', "
            "or leave `best` out with --system paper --system lm"
        ) from None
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
