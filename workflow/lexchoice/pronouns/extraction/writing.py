"""Writing prepared text as a task file with its document ids."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from xopen import xopen

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.sentences import Sentence, read_sentences
from lexchoice.progress import progress_log, tracked
from lexchoice.pronouns.extraction.links import self_aligned
from lexchoice.pronouns.extraction.placeholders import Extractor, task_line
from lexchoice.pronouns.task.pair import Pair
from lexchoice.storage import write_json


def write_task_file(
    sentences: Iterable[Sentence],
    text: Path,
    doc_ids: Path,
    pair: Pair,
    rules: Extraction,
    *,
    training: bool,
) -> dict[str, int]:
    """Gives the counts of faulty pairs. Training leaves them out; other text keeps every line."""
    extractor, faults = Extractor(pair, rules), Counter[str]()
    document, after_gap = 0, False
    with (
        xopen(text, "wt", encoding="utf-8", threads=0) as lines,
        doc_ids.open("w", encoding="utf-8") as ids,
    ):
        for sentence in sentences:
            if fault := sentence.fault(rules.max_tokens, rules.max_ratio):
                faults[fault] += 1
            if not (fault and training):
                # The line before a gap is not this line's context.
                document += sentence.starts_document or after_gap
                print(task_line(sentence, extractor.examples(sentence)), file=lines)
                print(document, file=ids)
            # A line of markup is blank too, but nothing is lost there.
            is_gap = fault != "blank" or sentence.starts_document or after_gap
            after_gap = training and bool(fault) and is_gap
    return {fault: faults[fault] for fault in ("empty", "overlong", "mismatched")}


def extract_examples(
    *,
    shards: list[Path],
    file: Path,
    doc_ids: Path,
    faults: Path,
    pair: Pair,
    rules: Extraction,
    training: bool,
) -> None:
    """Stage: a corpus in the official format, from its prepared shards."""
    sentences = tracked(read_sentences(*shards), "lines")
    if not training:
        sentences = self_aligned(sentences, pair, rules)
    counts = write_task_file(sentences, file, doc_ids, pair, rules, training=training)
    if listing := ", ".join(f"{count:,} {fault}" for fault, count in counts.items() if count):
        progress_log.info("pairs %s: %s", "left out" if training else "kept, though odd", listing)
    write_json(faults, counts)
