"""Finding the languages of a user's files."""

import pytest

from lexchoice import InputError, LexchoiceError
from lexchoice.corpus.formats.base import Request
from lexchoice.review.pairs import detected_language, named_language
from tests.formats import write
from tests.text import write_lines

SOURCE = "My sister bought a lamp yesterday, and it is already broken."
TEXTS = {
    "fr": "Ma sœur a acheté une lampe hier, et elle est déjà cassée.",
    "de": "Meine Schwester hat gestern eine Lampe gekauft, und sie ist schon kaputt.",
    "es": "Mi hermana compró una lámpara ayer, y ya está rota.",
    "it": "Mia sorella ha comprato una lampada ieri, ed è già rotta.",
}


def detected(*paths):
    files = dict(zip(["source", "target"], paths, strict=False))
    return detected_language(files, Request([], drafts=True)).target


@pytest.mark.parametrize("suffix", ["txt", "srt", "tmx", "xliff", "po", "csv", "xlsx", "xml"])
@pytest.mark.parametrize("code", TEXTS)
def test_the_language_comes_from_the_file_or_its_text(tmp_path, suffix, code):
    files = write(tmp_path, suffix, [(SOURCE, TEXTS[code])], ("en", code))
    assert detected(*files.values()) == code


def test_a_name_decides_where_the_text_cannot_and_never_against_it(tmp_path):
    source = write_lines(tmp_path / "a.en", [SOURCE])
    for code in ("es", "it"):
        assert detected(source, write_lines(tmp_path / f"a.{code}.txt", ["La compro."])) == code
    assert detected(source, write_lines(tmp_path / "a.fr", [TEXTS["de"]])) == "de"


def test_several_languages_or_another_one_are_refused(tmp_path):
    table = write_lines(
        tmp_path / "a.tsv", ["en\tfr\tde", f"{SOURCE}\t{TEXTS['fr']}\t{TEXTS['de']}"]
    )
    with pytest.raises(InputError, match="give one of en-de, en-fr as --pair"):
        detected(table)
    polish = "Moja siostra kupiła wczoraj lampę i już jest zepsuta."
    with pytest.raises(InputError, match=r"seems to be Polish\. The pairs are en-de"):
        detected(write_lines(tmp_path / "a", [SOURCE]), write_lines(tmp_path / "b", [polish]))


def test_a_pair_may_have_regions_and_longer_codes():
    assert named_language("en-GB-fr-CA").languages == ["en-GB", "fr-CA"]
    assert named_language("eng-DEU").target == "de"
    with pytest.raises(LexchoiceError, match="'fr-en' is no pair or file"):
        named_language("fr-en")
