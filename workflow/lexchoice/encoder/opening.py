"""Opening a run's or a model folder's copy of a pretrained model."""

from pathlib import Path

from pydantic import ValidationError

from lexchoice.encoder.roberta import WEIGHTS, Architecture, Roberta, TokeniserSettings
from lexchoice.encoder.stack import Stack


def open_stack(folder: Path, device: str) -> Stack:
    try:
        architecture = Architecture.model_validate_json((folder / "config.json").read_bytes())
        written = (folder / "tokenizer_config.json").read_bytes()
        settings = TokeniserSettings.model_validate_json(written)
    except ValidationError:
        pass
    else:
        if (folder / WEIGHTS).is_file():
            return Roberta(folder, architecture, settings, device)
    from lexchoice.encoder.transformers_stack import (
        TransformersStack,
    )  # transformers takes seconds to load.

    return TransformersStack(folder, device)
