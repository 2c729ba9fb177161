import itertools
import random

import pytest

from lexchoice.corpus.identification import foreign_language
from lexchoice.corpus.lines import read_lines
from lexchoice.errors import InputError
from lexchoice.languages import base_language
from tests.formats import text_of, write

EN = ["My neighbour bought a bicycle yesterday.", "It is already standing in the rain."]
FR = ["Mon voisin a acheté une bicyclette hier.", "Elle est déjà dehors sous la pluie."]
DE = ["Mein Nachbar hat gestern ein Fahrrad gekauft.", "Es steht schon im Regen."]


def check(folder, source, target, languages=("en", "fr"), **options):
    files = write(folder, "txt", list(zip(source, target, strict=True)))
    return len(list(text_of(files, languages).checked(**options)))


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        (FR, EN, "source.txt: the sides seem swapped: the source is French, but English to French"),
        (EN, EN, "target.txt: the text seems untranslated"),
        (EN[:1], EN[:1], "target.txt: the text seems untranslated"),
        (EN, EN[::-1], "target.txt: the translation seems to be English"),
        (EN, DE, "target.txt: the translation seems to be German, but English to French"),
        (DE, FR, "source.txt: the source seems to be German"),
        (FR, FR, "source.txt: the source seems to be French"),
    ],
)
def test_wrong_languages_are_named(tmp_path, source, target, message):
    with pytest.raises(InputError, match=message):
        check(tmp_path, source, target)
    assert check(tmp_path, source, target, identify=False) == len(source)


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (["OK", "Menu", "Pizza"], ["OK", "Menu", "Pizza"]),
        (["New York Stock Exchange", "The Rolling Stones"],) * 2,
        (["https://example.org/the/page/of/the/day", "%s of {count} items_left"],) * 2,
        (["Taxi!"], ["Un taxi !"]),
        (EN * 50, (EN * 3 + FR) * 12 + FR * 2),
        (EN * 50, EN * 30 + FR * 20),
        (EN + DE, FR + DE),
    ],
)
def test_short_and_mixed_text_is_taken(tmp_path, source, target):
    assert check(tmp_path, source, target) == len(source)


def test_a_language_that_the_identifier_lacks_is_taken_unless_swapped(tmp_path):
    assert check(tmp_path, EN, DE, ["en", "gsw"]) == 2
    with pytest.raises(InputError, match="swapped"):
        check(tmp_path, DE, EN, ["en", "de"])
    with pytest.raises(InputError, match="untranslated"):
        check(tmp_path, EN, EN, ["en", "gsw"])


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("ja", "隣 の 人 が 昨日 自転車 を 買い まし た 。"),
        ("th", "เพื่อนบ้าน ของ ฉัน ซื้อ จักรยาน เมื่อวาน"),
        ("zh", "我 的 邻居 昨天 买 了 自行车 。"),
    ],
)
def test_text_without_spaces_is_refused_unless_we_segment_it(tmp_path, language, words):
    assert check(tmp_path, EN[:1], [words], ["en", language]) == 1
    raw = [words.replace(" ", "")]
    with pytest.raises(InputError, match=r"no spaces between its words.*Segment it first"):
        check(tmp_path, EN[:1], raw, ["en", language])
    assert check(tmp_path, EN[:1], raw, ["en", language], segmented=[language]) == 1


@pytest.mark.parametrize(
    ("code", "base"),
    [
        ("fra", "fr"),
        ("fre", "fr"),
        ("FR", "fr"),
        ("fr-FR", "fr"),
        ("cmn_Hans", "zh"),
        ("gsw", "gsw"),
    ],
)
def test_a_code_has_one_base(code, base):
    assert base_language(code) == base


@pytest.mark.parametrize(
    ("name", "language", "other"),
    [
        ("mt-output/diabla.mt.fr", "fr", "en"),
        ("btec/dev.en", "en", "fr"),
        ("btec/dev.zh", "zh", "en"),
        ("review/ctxpro-es/dev/right.es", "es", "it"),
        ("review/contrapro/dev/right.de", "de", "fr"),
    ],
)
def test_real_text_is_never_foreign_and_ten_lines_show_another_language(
    shared_data, name, language, other
):
    lines = [line for _, line in itertools.islice(read_lines(shared_data / name), 500)]
    for start in random.Random(0).sample(range(490), 50):
        assert not any(foreign_language(lines[start : start + n], language) for n in (1, 2, 5, 10))
        assert foreign_language(lines[start : start + 10], other)
