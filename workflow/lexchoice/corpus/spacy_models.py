"""Finding a spaCy model by its name or folder, without loading spaCy."""

import importlib.util
import re
from pathlib import Path

from lexchoice.bundle import ENVS
from lexchoice.errors import LexchoiceError
from lexchoice.storage import read_json


def default_model(language: str) -> str:
    return f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_md"


def model_folder(model: str, language: str) -> Path:
    """The folder that holds the model's config.cfg, or an error with the way to get it."""
    if not importlib.util.find_spec("spacy"):
        raise LexchoiceError("lemmas and subjects need spaCy: pip install 'spacy>=3.8,<3.9'")
    package = importlib.util.find_spec(model) if model.isidentifier() else None
    home = Path(package.origin).parent if package and package.origin else Path(model)
    found = (
        [*home.glob("config.cfg"), *home.glob("*/config.cfg")] if package or "/" in model else []
    )
    if len(found) != 1 and not model.isidentifier():
        raise LexchoiceError(f"'spacy.{language}': the folder {model} holds no spaCy model")
    if len(found) != 1:
        raise LexchoiceError(
            f"the spaCy model {model} is not installed. Install it with one of\n"
            f"  python -m spacy download {model}\n"
            f"  conda install -c conda-forge spacy-model-{model}\n"
            f"or give another name or folder as 'spacy.{language}' in the config"
        )
    if (own := read_json(found[0].with_name("meta.json"))["lang"]) not in (language, "xx"):
        raise LexchoiceError(f"'spacy.{language}': {model} is a model of the language '{own}'")
    return found[0].parent


def model_version(package: str, language: str) -> str:
    """Of an installed model, or else of the one that the conda environment brings."""
    try:
        return str(read_json(model_folder(package, language) / "meta.json")["version"])
    except LexchoiceError:
        pins = (ENVS / "spacy.post-deploy.sh").read_text(encoding="utf-8")
        pinned = re.search(rf"spacy-model-{package}=([\d.]+)", pins)
        return pinned[1] if pinned else ""
