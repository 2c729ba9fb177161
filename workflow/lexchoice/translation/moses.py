"""What Moses users expect: its configuration, its n-best lists and its aligned corpus."""

from collections.abc import Mapping
from pathlib import Path

from lexchoice.config.translation import Search
from lexchoice.corpus.links import format_links
from lexchoice.translation.decoder import features as f
from lexchoice.translation.stored.description import Weights
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.escapes import escape

_NAMES = list(f.DEFAULT_WEIGHTS)
_FEATURES = {
    "LexicalReordering0": _NAMES[f.REORDERING],
    "Distortion0": ["distortion"],
    "LM0": ["language_model"],
    "WordPenalty0": ["words"],
    "PhrasePenalty0": ["phrases"],
    "TranslationModel0": _NAMES[f.TRANSLATION],
}
_CONFIGURATION = """\
# The baseline. Moses looks for the files in the folder that it is started in:
#   cd results/translation/tables && moses -f moses.ini < tokens

[input-factors]
0

[mapping]
0 T 0

[distortion-limit]
{search.distortion_limit}

[feature]
UnknownWordPenalty
WordPenalty
PhrasePenalty
PhraseDictionaryMemory name=TranslationModel0 num-features=4 path=phrase-table.gz \
input-factor=0 output-factor=0 table-limit={search.options}
LexicalReordering name=LexicalReordering0 num-features=6 type=wbe-msd-bidirectional-fe-allff \
input-factor=0 output-factor=0 path=reordering-table.gz
Distortion
KENLM name=LM0 factor=0 path=lm.arpa order={lm_order}

[weight]
UnknownWordPenalty0= 1
{weights}
"""


def _named(values: Mapping[str, float], groups: Mapping[str, list[str]]) -> list[str]:
    # Adding 0 turns -0 into 0.
    return [
        " ".join([f"{group}=", *(f"{values[name] + 0:g}" for name in names)])
        for group, names in groups.items()
    ]


def feature_field(values: Mapping[str, float], with_context: bool) -> str:
    """Of an n-best list. Like Moses', it leaves out the cost of unknown words."""
    groups = _FEATURES | ({"Context0": ["context"]} if with_context else {})
    if f.RESCORING_WEIGHTS.keys() <= values.keys():
        groups["Neural0"] = list(f.RESCORING_WEIGHTS)
    return " ".join(_named(values, groups))


def write_configuration(*, weights: Path, ini: Path, search: Search, lm_order: int) -> None:
    """Stage: `moses.ini`, for the tables beside it."""
    lines = "\n".join(_named(Weights.load(weights).weights, _FEATURES))
    ini.write_bytes(_CONFIGURATION.format(search=search, lm_order=lm_order, weights=lines).encode())


def export_alignments(*, bitext: Path, source: Path, target: Path, alignments: Path) -> None:
    """Stage: the training pairs that were kept, as tokens with their links."""
    text = Bitext.load(bitext)
    for path, side in ((source, text.source), (target, text.target)):
        with path.open("wb") as stream:
            stream.writelines(f"{' '.join(map(escape, line))}\n".encode() for line in side)
    firsts = text.links[:, 0].searchsorted(text.source.line_starts)
    with alignments.open("wb") as stream:
        for line in range(len(text.source)):
            starts = text.source.line_starts[line], text.target.line_starts[line]
            links = text.links[firsts[line] : firsts[line + 1]] - starts
            stream.write(f"{format_links(links.tolist())}\n".encode())
