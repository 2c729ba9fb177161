"""Small parallel texts for tests, and the tables that come of them."""

import gzip
import random

from lexchoice.corpus.sentences import Sentence
from lexchoice.translation.decoder.language_model import train_target_lm
from lexchoice.translation.decoder.table import compile_table
from lexchoice.translation.phrases.extraction import extract_phrases
from lexchoice.translation.phrases.scoring import score_phrases
from lexchoice.translation.stored.description import Decoding
from lexchoice.translation.text.bitext import Bitext
from tests.formats import text_of


def decoding(classifier=None, **search):
    return Decoding(search=search, classifier=classifier)


def btec_training_text(folder):
    names = {"source": "en", "target": "zh", "alignments": "align"}
    files = {key: folder / f"train.{name}.xz" for key, name in names.items()}
    return text_of(files, ["en", "zh"]).sentences()


def random_pairs(count, seed, words="abcdef"):
    """Ambiguous words that are dropped, doubled and swapped now and then."""
    rng, pairs = random.Random(seed), []
    for line in range(count):
        source = rng.choices(words, k=rng.randint(1, 6))
        made = [
            (i + 1.5 * rng.random() + 2 * (word == "a"), i, f"{word.upper()}{rng.randint(1, 2)}")
            for i, word in enumerate(source)
            for _ in range(rng.choice([0, 1, 1, 1, 1, 2]) or not i)
        ]
        made += [(rng.uniform(0, 6), None, "X")] * (rng.random() < 0.2)
        made.sort(key=lambda row: row[0])
        links = [(i, j) for j, (_, i, _) in enumerate(made) if i is not None]
        tags = {x: [rng.choice("pqr") for _ in source] for x in ("ccg", "ltag")}
        target = [word for *_, word in made]
        pairs.append(Sentence(line + 1, False, source, target, links, factors=tags))
    return pairs


def write_tables(folder, pairs, longest=3):
    files = {name: folder / name for name in ("bitext", "occurrences", "phrases", "reordering")}
    Bitext.of(pairs).save(files["bitext"])
    extract_phrases(bitext=files["bitext"], occurrences=files["occurrences"], phrase_length=longest)
    score_phrases(**files)
    return folder


def write_system(folder, pairs, longest=3, order=3):
    write_tables(folder, pairs, longest)
    lm, tables = folder / "lm", {name: folder / name for name in ("phrases", "reordering", "table")}
    arpa = folder / "lm.arpa"
    train_target_lm(bitext=folder / "bitext", arpa=arpa, lm=lm, lm_order=order, memory_mb=1000)
    compile_table(**tables, lm=lm)
    return folder


def table_rows(path, opener=gzip.open):
    """By source and target: the scores, and the other fields."""
    with opener(path, "rt", encoding="utf-8") as stream:
        rows = [[field.strip() for field in line.split("|||")] for line in stream]
    return {(s, t): (list(map(float, scores.split())), rest) for s, t, scores, *rest in rows}
