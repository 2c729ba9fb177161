"""Opening a binary KenLM model for queries."""

from pathlib import Path

import kenlm

from lexchoice.errors import InputError


def open_model(path: Path) -> kenlm.Model:
    """Map the file lazily, so that scoring a small text reads only the pages that it needs."""
    options = kenlm.Config()
    options.load_method = kenlm.LoadMethod.LAZY
    options.show_progress = False
    try:
        return kenlm.Model(str(path), options)
    except OSError as error:
        raise InputError(path, None, f"KenLM cannot read it: {error}") from None
