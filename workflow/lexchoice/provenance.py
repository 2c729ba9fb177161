"""The software that made a result."""

import platform
from importlib import metadata

import lexchoice

_PACKAGES = ("numba", "numpy", "scipy", "snakemake", "torch", "ufal-kenlm")


def versions() -> dict[str, str]:
    installed = (found for name in _PACKAGES for found in metadata.distributions(name=name))
    own = {"lexchoice": lexchoice.__version__, "python": platform.python_version()}
    return own | {found.name: found.version for found in installed}
