"""What a model folder holds to prepare new text as its training text was, and doing so."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.alignment import Aligner
from lexchoice.corpus.sentences import Sentence
from lexchoice.corpus.spacy_models import model_folder
from lexchoice.corpus.tagging import Tagger
from lexchoice.corpus.tokens import tokenised
from lexchoice.pronouns.extraction.triggers import with_triggers
from lexchoice.storage import copy_folder


def bundle_preparation(
    *, forward: Path, backward: Path, folder: Path, languages: list[str], models: dict[str, str]
) -> None:
    """Stage: gather the aligner, and the spaCy model of each side that needs one."""
    copy_folder(forward, folder / "forward")
    copy_folder(backward, folder / "backward")
    for side, language in zip(("source", "target"), languages, strict=True):
        if side in models:
            copy_folder(model_folder(models[side], language), folder / side)


def with_words(
    sentences: Iterable[Sentence], folder: Path, rules: Extraction
) -> Iterator[Sentence]:
    """The steps of the workflow's rules before alignment, in one stream. `folder` is a bundle."""
    folder, languages = folder.absolute(), rules.languages
    stream: Iterator[Sentence] = (tokenised(sentence, languages) for sentence in sentences)
    if (folder / "target").is_dir():
        stream = Tagger(str(folder / "target"), languages[1], parse=False).lemmatised(stream)
    parser = folder / "source"
    return with_triggers(stream, rules, str(parser) if parser.is_dir() else None)


def aligned_by_bundle(
    sentences: Iterable[Sentence], folder: Path, *, all_links: bool
) -> Iterator[Sentence]:
    aligned = Aligner.load(folder / "forward", folder / "backward").aligned
    return (aligned(line) if all_links or line.triggers else line for line in sentences)
