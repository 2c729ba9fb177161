"""Estimating a modified Kneser-Ney model with `lmplz`, inside a memory and scratch budget."""

import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from lexchoice.errors import LexchoiceError
from lexchoice.ngram.toolkit import program

_SORT_SHARE = 0.3  # Of the job's memory, for each of the two programs, which run side by side.
_SMALLEST_SORT_MB = 64
_SORT_BYTES_PER_TEXT_BYTE = 60  # Beyond this, more memory only takes time to clear.


def estimate(
    text: Iterable[str], model: Path, *, order: int, memory_mb: int, scratch: Path | None = None
) -> None:
    """Write a binary trie, or ARPA text if `model` ends in `.arpa`.

    `text` is whole lines of escaped words, in pieces of any size.
    """
    lmplz, build_binary = program("lmplz"), program("build_binary")
    scratch = scratch or Path(tempfile.gettempdir())
    # Like KenLM's own scratch files, this one has no name, so even a killed job leaves nothing.
    with tempfile.TemporaryFile(dir=scratch) as corpus:
        corpus.writelines(piece.encode() for piece in text)
        if not (size := corpus.tell()):
            raise LexchoiceError("there is no text to train the language model on")
        corpus.seek(0)
        useful_mb = size * _SORT_BYTES_PER_TEXT_BYTE >> 20
        sort_mb = max(min(int(memory_mb * _SORT_SHARE), useful_mb), _SMALLEST_SORT_MB)
        limits = ["-S", f"{sort_mb}M", "-T", f"{scratch}/"]
        # The fallback discounts apply only where the text is too small to estimate any.
        count = [str(lmplz), *limits, "-o", str(order), "--discount_fallback"]
        count += ["--vocab_estimate", "100000", "--sort_block", f"{min(sort_mb // 16, 64)}M"]
        if model.suffix == ".arpa":
            counted = subprocess.run([*count, "--arpa", str(model)], stdin=corpus, check=False)
            statuses = {"lmplz": counted.returncode}
        else:
            # The ARPA text is many times the size of the trie, so it never reaches the disk.
            with subprocess.Popen(count, stdin=corpus, stdout=subprocess.PIPE) as counting:
                pack = [str(build_binary), *limits, "-w", "after", "trie", "/dev/stdin", str(model)]
                packing = subprocess.run(pack, stdin=counting.stdout, check=False)
            statuses = {"lmplz": counting.returncode, "build_binary": packing.returncode}
    if any(statuses.values()):
        listed = ", ".join(f"{name}: status {status}" for name, status in statuses.items())
        raise LexchoiceError(
            f"KenLM failed ({listed}); its own message is in the log. It had {memory_mb} MB of "
            f"memory and its scratch files in {scratch}"
        )
