"""Lemmas, parts of speech and dependencies from spaCy, for tokens that stay as they are."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lexchoice.corpus.sentences import Sentence, read_sentences, write_sentences
from lexchoice.corpus.spacy_models import model_folder
from lexchoice.errors import LexchoiceError
from lexchoice.progress import tracked

_BATCH = 200  # Lines.
_PIECE = 400  # Tokens. Longer lines go through spaCy in pieces, which bounds its memory.


class Tagger:
    def __init__(self, model: str, language: str, *, parse: bool) -> None:
        folder = model_folder(model, language)
        import spacy
        from thinc.api import NumpyOps, set_current_ops

        set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is faster than Thinc's own.
        self._language = language
        unused = ["ner", "senter", "lemmatizer" if parse else "parser"]
        self._nlp = spacy.load(folder, exclude=unused)
        needed = "parser" if parse else "lemmatizer"
        if not any(needed in name for name in self._nlp.pipe_names):
            raise LexchoiceError(f"the spaCy model {model} has no {needed}")
        for _, component in self._nlp.pipeline:
            if isinstance(component, spacy.pipeline.Lemmatizer):
                _index_by_sets(component.lookups.get_table("lemma_index", {}))

    def analyse[Item](
        self, lines: Iterable[tuple[Item, list[str]]]
    ) -> Iterator[tuple[Item, list[Any]]]:
        """Each item with one spaCy token for each of its words."""
        from spacy.tokens import Doc

        remaining = iter(lines)
        while batch := list(itertools.islice(remaining, _BATCH)):
            texts = [self._as_spacy_splits(words) for _, words in batch]
            pieces = (text[i : i + _PIECE] for text in texts for i in range(0, len(text), _PIECE))
            docs = self._nlp.pipe(
                (Doc(self._nlp.vocab, words=p) for p in pieces), batch_size=_BATCH
            )
            tokens = itertools.chain.from_iterable(docs)
            yield from ((item, list(itertools.islice(tokens, len(words)))) for item, words in batch)

    def _as_spacy_splits(self, words: list[str]) -> list[str]:
        """Moses has `don 't` where spaCy has learnt `do n't`."""
        words = list(words)
        for index in range(1, len(words) if self._language == "en" else 0):
            before = words[index - 1]
            if words[index].lower() == "'t" and len(before) > 1 and before[-1] in "nN":
                words[index - 1 : index + 1] = before[:-1], "n't"
        return words

    def lemmatised(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence, tokens in self.analyse((s, s.target) for s in sentences):
            sentence.lemmas = [f"{_lemma(token)}|{token.pos_ or 'X'}" for token in tokens]
            yield sentence


def _index_by_sets(index: Any) -> None:
    """spaCy looks for each candidate lemma in a list of all words of its part of speech."""
    for part_of_speech, words in list(index.items()):
        index[part_of_speech] = frozenset(words)


def _lemma(token: Any) -> str:
    """German punctuation all has the lemma `--`, and Spanish `darlo` has `dar él`."""
    lemma = token.text if token.is_punct or token.lemma_ == "--" else token.lemma_
    return "_".join(lemma.split()) or token.text


def lemmatise_shard(*, shard: Path, sentences: Path, language: str, model: str) -> None:
    """Stage: the target's lemmas and parts of speech."""
    tagger = Tagger(model, language, parse=False)
    write_sentences(sentences, tagger.lemmatised(tracked(read_sentences(shard), "lines")))
