"""Word alignment by Thot's seeded eflomal in both directions, joined by grow-diag-final-and."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Self

from thot import alignment as thot
from threadpoolctl import threadpool_limits

from lexchoice.corpus.sentences import Links, Sentence, read_sentences, write_sentences
from lexchoice.errors import InputError, LexchoiceError
from lexchoice.progress import tracked

type Stems = tuple[list[str], list[str]]  # Of the source and of the target.
_STEM = 5  # Letters of a word that the aligner sees, so that its forms share their counts.
_PIECE = 200  # Longer sentences are aligned in pieces.
_MODEL = "model"
# Far fewer sweeps and samples than Thot's defaults give nearly the same links.
_SWEEPS = 1250  # Over the root of the number of lines.
_SAMPLES = 20  # Of each sentence that is aligned.
_HINT_REPEATS = 5


def _stemmed(words: Iterable[str]) -> list[str]:
    return [word.lower()[:_STEM] for word in words]


def _stems(sentence: Sentence) -> Stems:
    """Lemmas stand for the target where there are any, since tagged task files have only them."""
    target = [word.rpartition("|")[0] for word in sentence.lemmas or []] or sentence.target
    return _stemmed(sentence.source), _stemmed(target)


def _pieces(source: list[str], target: list[str]) -> Iterator[tuple[int, int, Stems]]:
    """Each with the places at which its sides begin."""
    count = max(len(source), len(target)) // _PIECE + 1
    cuts = [(len(source) * n // count, len(target) * n // count) for n in range(count + 1)]
    for (i, j), (source_end, target_end) in itertools.pairwise(cuts):
        if i < source_end and j < target_end:
            yield i, j, (source[i:source_end], target[j:target_end])


def _trained(pairs: Iterable[Stems], lines: int, direction: str) -> thot.AlignmentModel:
    model = thot.EflomalAlignmentModel()
    model.seed, model.deterministic, model.num_samplers = 1, True, 1
    sweeps = max(4, round(_SWEEPS / lines**0.5))
    warm_up = max(2, sweeps // 4)
    model.auto_iterations = False
    model.set_iterations(ibm1=warm_up, hmm=warm_up, fertility=sweeps)
    model.set_decode_params(samplers=1, iters=_SAMPLES, burn_in=0)
    for source, target in pairs:
        model.add_sentence_pair(*((source, target) if direction == "forward" else (target, source)))
    with threadpool_limits(1):
        model.start_training()
        for _ in tracked(range(model.scheduled_iterations), "sweeps"):
            model.train()
        model.end_training()
    return model


def train_aligner(
    *,
    shards: list[Path],
    aligner: Path,
    direction: str,
    max_tokens: int,
    max_ratio: float,
    aligner_lines: int,
) -> None:
    """Stage: one direction's model, from at most `aligner_lines` evenly spaced pairs."""

    def fit() -> Iterator[Sentence]:
        return (s for s in read_sentences(*shards) if not s.fault(max_tokens, max_ratio))

    if not (count := sum(1 for _ in fit())):
        raise LexchoiceError("no training pair is left: all are empty, overlong or mismatched")
    spaced = (s for n, s in enumerate(fit()) if n * aligner_lines % count < aligner_lines)
    model = _trained(map(_stems, spaced), min(count, aligner_lines), direction)
    aligner.mkdir()
    written = model.print(str(aligner / _MODEL))
    # Thot also saves its training text, which must not travel with a model.
    for suffix in ("src", "trg", "srctrgc"):
        (aligner / f"{_MODEL}.{suffix}").write_bytes(b"")
    if not written or not _same_tables(model, _load(aligner)):
        raise LexchoiceError("the alignment model was not written whole; is the disk full?")


def _same_tables(model: thot.AlignmentModel, copy: thot.AlignmentModel) -> bool:
    """Thot does not notice a failed write."""
    sizes = ((each.src_vocab_size, each.trg_vocab_size) for each in (model, copy))
    return len(set(sizes)) == 1 and all(
        len(model.get_translations(word)) == len(copy.get_translations(word))
        for word in range(model.src_vocab_size)
    )


def _load(folder: Path) -> thot.AlignmentModel:
    model = thot.EflomalAlignmentModel()
    if not model.load(str(folder / _MODEL)):
        raise InputError(folder, None, "not a readable alignment model")
    return model


class Aligner:
    """A sentence's links depend on the two models and on no other sentence."""

    def __init__(self, forward: thot.AlignmentModel, backward: thot.AlignmentModel) -> None:
        self._models = forward, backward  # Thot keeps no reference to them.
        self._both = thot.SymmetrizedAligner(forward, backward)
        self._both.heuristic = thot.SymmetrizationHeuristic.GROW_DIAG_FINAL_AND

    @classmethod
    def load(cls, forward: Path, backward: Path) -> Self:
        return cls(_load(forward), _load(backward))

    @classmethod
    def of_text(cls, sentences: Sequence[Sentence], hints: Iterable[tuple[str, str]]) -> Self:
        """From these alone. `hints` are likely translations, as are words on both sides."""
        pairs = [piece for x in sentences for _, _, piece in _pieces(*_stems(x))]
        shared = (word for source, target in pairs for word in sorted(set(source) & set(target)))
        copied = [([word], [word]) for word in shared if len(word) > 2 or not word.isalpha()]
        hinted = [(_stemmed([source]), _stemmed([target])) for source, target in hints]
        # Thot cannot train on nothing.
        pairs = [*pairs, *copied, *hinted * _HINT_REPEATS] or [(["."], ["."])]
        return cls(*(_trained(pairs, len(pairs), way) for way in ("forward", "backward")))

    def aligned(self, sentence: Sentence) -> Sentence:
        """The sentence with links. Any that it came with stay."""
        if sentence.links is None:
            sentence.links = self._links(*_stems(sentence))
        return sentence

    def _links(self, source: list[str], target: list[str]) -> Links:
        links: Links = []
        for i, j, piece in _pieces(source, target):
            _, matrix = self._both.get_best_alignment(*piece)
            rows, columns = matrix.to_numpy().nonzero()
            links += zip((rows + i).tolist(), (columns + j).tolist(), strict=True)
        return links


def align_shard(*, shard: Path, forward: Path, backward: Path, sentences: Path) -> None:
    """Stage: link the words of a shard."""
    aligner = Aligner.load(forward, backward)
    write_sentences(sentences, map(aligner.aligned, tracked(read_sentences(shard), "lines")))
