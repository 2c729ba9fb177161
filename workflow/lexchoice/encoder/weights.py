"""Reading single tensors of a large safetensors file.

The library maps the whole file twice for as long as any of its tensors lives, and clusters limit
a process's address space.
"""

import json
from pathlib import Path

import numpy as np
import torch

from lexchoice.errors import InputError

_TYPES = {"F32": torch.float32, "F16": torch.float16, "BF16": torch.bfloat16}
_LENGTH_BYTES = 8  # Of the header's length, with which the file starts.


class WeightsFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as stream:
            length = int.from_bytes(stream.read(_LENGTH_BYTES), "little")
            self._start = _LENGTH_BYTES + length
            try:
                self._header = json.loads(stream.read(min(length, path.stat().st_size)))
            except ValueError:
                raise InputError(path, None, "this is no safetensors file") from None

    def mapped(self, name: str) -> torch.Tensor:
        """It is mapped anew each time, so that what has been read does not stay in memory."""
        entry = self._header[name]
        begin, end = entry["data_offsets"]
        if self._start + end > self._path.stat().st_size:
            raise InputError(self._path, None, "the file is cut short")
        data = np.memmap(self._path, np.uint8, "c", self._start + begin, end - begin)
        return torch.from_numpy(data).view(_TYPES[entry["dtype"]]).view(entry["shape"])
