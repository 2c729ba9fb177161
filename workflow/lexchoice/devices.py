"""The one place that decides whether a GPU is used: only if it was asked for, and works."""

import os
import re

from lexchoice.errors import LexchoiceError

CPU, CUDA = "cpu", "cuda"


def open_device(device: str) -> str:
    """Make sure that `cpu`, `cuda` or `cuda:N` can compute, and give its name for records."""
    if device == CPU:
        return CPU
    if not re.fullmatch(r"cuda(:[0-9]+)?", device):
        raise LexchoiceError(f"unknown device '{device}'; choose from cpu, cuda, cuda:N")
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")  # For repeatable products.
    import torch

    try:
        # `is_available` only counts devices. This also fails if the card or its driver is too old.
        probe = torch.ones(2, 2, device=device)
        (probe @ probe).sum().item()
        return f"{CUDA} ({torch.cuda.get_device_name(device)})"
    except (RuntimeError, AssertionError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise LexchoiceError(
            f"a GPU was asked for, but PyTorch {torch.__version__} cannot use {device}: {cause}\n"
            "To use the CPU, set `gpu: false` in the config, or give --device cpu"
        ) from None
