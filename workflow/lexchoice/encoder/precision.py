"""The type in which the large products are computed. Sums and norms stay in float32."""

import os

import torch

from lexchoice.devices import CPU

_INSTRUCTIONS = ("avx512_bf16", "bf16")  # On x86, and on Arm.
_NARROWEST = 256  # Below this width, converting costs more than the products gain.


def onednn_takes_bfloat16() -> bool:
    """It does not if `ONEDNN_MAX_CPU_ISA` holds it back, whatever the processor has."""
    available = torch.backends.mkldnn.is_available()
    return bool(available and torch.ops.mkldnn._is_mkldnn_bf16_supported())


def precision_for(device: str, width: int, kernels: int = 64) -> torch.dtype:
    """bfloat16 where the hardware has it. Emulated, it is slower than float32."""
    if device == CPU:
        # Each size of batch gets kernels of its own, and 1,024 of a large model take a gigabyte.
        for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
            os.environ.setdefault(cache, str(kernels))
        processor = torch.cpu.get_capabilities()
        has_it = onednn_takes_bfloat16() and any(map(processor.get, _INSTRUCTIONS))
    else:
        has_it = torch.cuda.get_device_capability(device) >= (8, 0)
    return torch.bfloat16 if has_it and width >= _NARROWEST else torch.float32
