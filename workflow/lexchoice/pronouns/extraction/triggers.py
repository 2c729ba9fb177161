"""Finding the source words whose translation is to be predicted."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lexchoice.config.pairs import Extraction
from lexchoice.corpus.sentences import Sentence, read_sentences, write_sentences
from lexchoice.corpus.tagging import Tagger
from lexchoice.progress import tracked
from lexchoice.pronouns.extraction.subjects import is_subject, lacks_subject


def with_triggers(
    sentences: Iterable[Sentence], rules: Extraction, model: str | None
) -> Iterator[Sentence]:
    """`model` is the source's spaCy model, for null subjects or for the subject filter."""
    words = set(rules.triggers)

    def marked(sentence: Sentence) -> Sentence:
        sentence.triggers = [i for i, word in enumerate(sentence.source) if word.lower() in words]
        return sentence

    sentences = map(marked, sentences)
    if not model:
        yield from sentences
        return
    tagger, nulls = Tagger(model, rules.languages[0], parse=True), rules.null_subjects
    parsed = tagger.analyse((s, s.source if s.triggers or nulls else []) for s in sentences)
    for sentence, tokens in parsed:
        kept = [i for i in sentence.triggers if not rules.subject_filter or is_subject(tokens[i])]
        dropped = [i for i, token in enumerate(tokens) if nulls and lacks_subject(token)]
        sentence.triggers = sorted({*kept, *dropped})
        yield sentence


def find_triggers(*, shard: Path, sentences: Path, rules: Extraction, model: str | None) -> None:
    """Stage: mark the triggers of a shard."""
    lines = tracked(read_sentences(shard), "lines")
    write_sentences(sentences, with_triggers(lines, rules, model))
