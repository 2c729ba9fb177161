"""What reaches the output, from small models whose tables are written out here."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.corpus.sentences import Sentence
from lexchoice.translation.decoder.features import DEFAULT_WEIGHTS
from lexchoice.translation.decoder.language_model import train_target_lm
from lexchoice.translation.decoder.table import compile_table
from lexchoice.translation.stored.description import Weights
from lexchoice.translation.text.bitext import Bitext
from lexchoice.translation.text.preparation import Preparation
from lexchoice.translation.translator import Translator
from lexchoice.translation.writing.markup import Tag, placed
from tests.bitexts import decoding
from tests.text import write_lines

PHRASES = """
i ||| je ||| 0-0
see ||| vois ||| 0-0
the ||| la ||| 0-0
red ||| rouge ||| 0-0
lamp ||| lampe ||| 0-0
red lamp ||| lampe rouge ||| 0-1 1-0
name ||| nom ||| 0-0
at ||| à ||| 0-0
example ||| exemple ||| 0-0
o ||| ô ||| 0-0
10 ||| dix ||| 0-0
: ||| : ||| 0-0
/ ||| / ||| 0-0
' ||| ' ||| 0-0
, ||| , ||| 0-0
. ||| . ||| 0-0
{} lamp ||| lampe ||| 1-0
name {} ||| {} nom {} ||| 0-1 1-0
{} &apos;s {} ||| {} de {} ||| 0-2 1-1 2-0
it &apos;s ||| c&apos; est ||| 0-0 1-1
&quot; ||| &quot; ||| 0-0
r &amp; d ||| R &amp; D ||| 0-0 1-1 2-2
"""


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("writing")
    files = {name: folder / name for name in ("phrases", "reordering", "table", "lm")}
    rows = [line.rpartition(" ||| ") for line in PHRASES.strip().splitlines()]
    write_lines(files["phrases"], (f"{pair} ||| 1 1 1 1 ||| {links}" for pair, _, links in rows))
    write_lines(files["reordering"], (f"{pair} ||| .9 .01 .01 .9 .01 .01" for pair, *_ in rows))
    targets = ["je vois la lampe rouge .", "la lampe rouge", "c' est la lampe rouge ."]
    Bitext.of(Sentence(1, False, ["a"], x.split()) for x in targets).save(folder / "text")
    arpa = folder / "lm.arpa"
    train_target_lm(bitext=folder / "text", arpa=arpa, lm=files["lm"], lm_order=3, memory_mb=1000)
    compile_table(**files)
    return {name: files[name] for name in ("table", "lm")}


def translator(parts, tokenised=False, distortion_limit=0, **changes):
    rules, weights = (
        Preparation(["en", "fr"], tokenised),
        Weights(weights=DEFAULT_WEIGHTS | changes),
    )
    own = Translator(rules, decoding(distortion_limit=distortion_limit), weights, 1, **parts)
    return lambda line, best=1: next(own.lists(next(own.batches([line], "")), best))


@pytest.fixture(scope="module")
def french(parts):
    return translator(parts)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("I see the lamp at 10:30.", "Je vois la lampe à 10:30."),
        ("I see https://example.org/a?b=1.", "Je vois https://example.org/a?b=1."),
        ("I see name@example.org, O'Brien", "Je vois name@example.org, O'Brien"),
        ("I see {name}, %(name)s, $name, red_lamp", "Je vois {name}, %(name)s, $name, red_lamp"),
        ("see %s lamp, name %d", "vois %s lampe, nom %d"),
        ("see %d/%d, %s-%s &amp; {{ name }}", "vois %d/%d, %s-%s &amp; {{ name }}"),
        ("I see the <b>red</b> <i>lamp</i>.", "Je vois la <i>lampe</i> <b>rouge</b>."),
        (
            '<a href="the lamp">I see</a><br/> the lamp',
            '<a href="the lamp">Je vois</a><br/> la lampe',
        ),
        ("<b></b>", "<b></b>"),
        ("The lamp. “The name”. the lamp", 'La lampe. "La nom". la lampe'),
        ("iPhone lamp", "iPhone lampe"),
        ("I SEE THE iPhone", "JE VOIS LA iPhone"),
        ("It’s the lamp", "C'est la lampe"),
    ],
)
def test_what_is_copied_stays_as_written(french, line, expected):
    assert french(line)[0].text == expected


def test_the_escapes_of_moses_match_and_never_reach_the_output(parts):
    tokens = translator(parts, tokenised=True)
    for line in ("it &apos;s &quot; r &amp; d &quot; x&amp;y", 'it \'s " r & d " x&y'):
        assert tokens(line)[0].text == 'c\' est " R & D " x&y'


FOREIGN = [
    "Zork",
    "İzmir",
    "zoë",
    "O’Neil",
    "ßÆ",
    "B2B",
    "C++",
    "9:45",
    "3.50",
    "你好",
    "👩‍👩‍👧",
    "é",
]
LITERALS = [
    *("https://example.org/The_(lamp)?see=1&i=2#at", "www.example.org", "i.see@example.org"),
    *("%s", "%1$s", "%.2f", "%(name)s", "{0}", "{name}", "${name}", "{{ lamp }}", "`the lamp`"),
    *("/the/lamp.txt", "C:\\the\\lamp", "red_lamp", "&nbsp;", "10:30", "O'Brien", "#Zork"),
]
TAGS = ["<b>", "</b>", "<br/>", '<x id="1"/>', '<a href="the lamp">', "</a>", "<0>"]
KNOWN = ["I", "see", "the", "red", "lamp", "name", "at"]


@given(st.lists(st.sampled_from([*FOREIGN, *TAGS, *" \xa0 ()[]!?;—…*+=%$@#\\|<>", "\u200b"])))
def test_a_line_that_is_all_copied_comes_back_as_it_was(parts, pieces):
    """Also under weights that like to reorder."""
    line = re.sub(" +", " ", "".join(["Zork", *pieces, "Zork"]))
    assert translator(parts, distortion_limit=6, distortion=-1)(line)[0].text == line


@pytest.mark.parametrize("tokenised", [False, True])
@given(st.lists(st.sampled_from(LITERALS + KNOWN * 3 + TAGS), max_size=12), st.sampled_from(".,"))
def test_addresses_placeholders_and_tags_each_come_back_once(parts, tokenised, words, end):
    line = f"I {' '.join(words)}{end}"
    for found in translator(parts, tokenised, 6, distortion=-1)(line, 5):
        for text in LITERALS + TAGS:
            assert found.text.count(text) == line.count(text)
        assert re.findall(r"%[.2]*[sf]", found.text) == re.findall(r"%[.2]*[sf]", line)


@given(st.data())
def test_well_formed_tags_stay_so_under_any_links(data):
    trees = st.recursive(st.sampled_from(["w", "<e/>"]), lambda inner: st.lists(inner, max_size=4))
    tags, count = [], 0

    def walk(tree):
        nonlocal count
        if tree == "w":
            count += 1
        elif tree == "<e/>":
            tags.append(Tag(tree, "e", count, False))
        else:
            tags.append(Tag(f"<{(name := f't{len(tags)}')}>", name, count, False))
            for child in tree:
                walk(child)
            tags.append(Tag(f"</{name}>", name, count, False))

    walk([data.draw(trees), "w", data.draw(trees)])
    links = data.draw(st.lists(st.tuples(st.integers(0, count - 1), st.integers(0, 5))))
    found = [tag for place in placed(tags, links, count, 6) for tag in place]
    assert sorted(found) == sorted(tags)
    assert ElementTree.fromstring("".join(tag.text for tag in found)).tag == "t0"


def test_links_are_between_the_words_as_they_were_written(french):
    found = french("I\xa0see <b>the red lamp</b>, O'Brien.")[0]
    assert found.text == "Je vois <b>la lampe rouge</b>, O'Brien."
    assert found.alignments == [(0, 0), (1, 1), (2, 2), (3, 4), (4, 3), (4, 4), (5, 5)]


def test_the_list_of_a_long_line_is_the_best_of_its_pieces_lists(french):
    first, second = "red lamp " * 2 + "see " * 195 + ".", "the red lamp"
    starts, ends = french(first, 9), french(second, 9)
    sums = sorted((a.score + b.score for a in starts for b in ends), reverse=True)
    found = french(f"{first} {second}", 5)
    assert [x.score for x in found] == pytest.approx(sums[:5])
    assert found[0].text == f"{starts[0].text} {ends[0].text}"
    assert found[0].alignments[-3:] == [(200, 199), (201, 201), (202, 200)]
