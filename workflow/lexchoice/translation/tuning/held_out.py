"""The system as it would be without some training pairs, so that they can serve for tuning."""

import tempfile
from pathlib import Path

import numpy as np

from lexchoice.config.translation import HeldOut
from lexchoice.storage import read_arrays, write_arrays
from lexchoice.translation.context.memory import locate_instances
from lexchoice.translation.decoder.language_model import train_target_lm
from lexchoice.translation.decoder.table import compile_table
from lexchoice.translation.phrases.extraction import extract_phrases
from lexchoice.translation.phrases.scoring import score_phrases
from lexchoice.translation.text.bitext import Bitext


def hold_out_pairs(
    *,
    bitext: Path,
    table: Path,
    lm: Path,
    instances: Path,
    pairs: HeldOut,
    phrase_length: int,
    lm_order: int,
    memory_mb: int,
    scratch: Path | None = None,
) -> None:
    """Stage: the instances point into the whole text, and so fit any experiment's memory."""
    text = Bitext.load(bitext)
    kept = ~text.held_out(pairs)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        rest, found, phrases, reordering, arpa = (
            Path(folder, name) for name in ("text", "found", "phrases", "reordering", "lm.arpa")
        )
        text.selection(kept).save(rest)
        extract_phrases(bitext=rest, occurrences=found, phrase_length=phrase_length)
        score_phrases(bitext=rest, occurrences=found, phrases=phrases, reordering=reordering)
        train_target_lm(
            bitext=rest, arpa=arpa, lm=lm, lm_order=lm_order, memory_mb=memory_mb, scratch=scratch
        )
        compile_table(phrases=phrases, reordering=reordering, lm=lm, table=table)
        locate_instances(bitext=rest, occurrences=found, table=table, instances=instances)
    arrays = read_arrays(instances)
    places = np.flatnonzero(np.repeat(kept, np.diff(text.source.line_starts))).astype(np.int32)
    moved = {"starts": places[arrays["starts"]], "ends": places[arrays["ends"] - 1] + 1}
    write_arrays(instances, arrays | moved)
