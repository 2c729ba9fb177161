"""A place for caches where the home folder cannot be written, as in containers."""

import os
import tempfile
from pathlib import Path

from platformdirs import user_cache_path


def can_write(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def provide_cache(fallback: Path) -> None:
    """Snakemake, Numba, Matplotlib, the hub's client and KenLM's build all follow this variable."""
    usual = user_cache_path()
    if can_write(usual / "snakemake") and can_write(usual / "lexchoice"):
        return
    fallback.mkdir(parents=True, exist_ok=True)
    # What an image or an administrator has put in the usual place still serves.
    for kept in [*usual.glob("lexchoice/kenlm-*/"), *usual.glob("huggingface/hub/models--*")]:
        link = fallback / kept.relative_to(usual)
        if not os.path.lexists(link):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(kept)
    os.environ["XDG_CACHE_HOME"] = str(fallback)
    os.environ.setdefault("MPLCONFIGDIR", str(fallback / "matplotlib"))
