import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.corpus.sentences import Sentence
from lexchoice.corpus.tokens import tokenise, tokenised


@pytest.mark.parametrize(
    ("language", "tokens", "forms"),
    [
        (
            "fr",
            "C' est l' été , qu' il dit .",
            [
                "C'est l'été, qu'il dit.",
                "C’est l’été, qu’il dit.",
                "C ' est l ' été , qu ' il dit .",
                "C&apos; est l&apos; e\u0301te\u0301 , qu' il dit.",
            ],
        ),
        (
            "fr",
            '" Aujourd\' hui " , est-ce 10 000 ?',
            ["«\u202fAujourd'hui\u202f», est @-@ ce 10\xa0000\u202f?"],
        ),
        (
            "en",
            "It 's the committee 's .",
            ["It's the committee's.", "It' s the committee' s.", "It ' s the committee 's ."],
        ),
        (
            "en",
            "Mr. Li doesn 't , THEY 'RE sure ...",
            ["Mr. Li doesn’t, THEY'RE sure…", "Mr. Li does n't , THEY 'RE sure ..."],
        ),
        ("en", "' It is the students ' turn '", ["'It is the students' turn'"]),
        ("de", '" Geht \' s ? " , fragt er .', ["„Geht’s?“, fragt\ter."]),
        ("en", "REPLACE _ 0 a | b", ["REPLACE_0 a|b"]),
    ],
)
def test_every_form_of_a_line_gives_the_same_tokens(language, tokens, forms):
    for form in [tokens, *forms]:
        assert tokenise(form, language) == tokens.split(" ")


PIECES = [
    "it",
    "s",
    "n",
    "t",
    "l",
    "qu",
    "Été",
    "7",
    "'",
    "’",
    '"',
    ",",
    "?",
    "-",
    " ",
    " ",
    "\xa0",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["en", "fr", "de"]))
def test_tokenising_twice_changes_nothing(text, language):
    tokens = tokenise(text, language)
    assert tokenise(" ".join(tokens), language) == tokens


def test_links_between_words_carry_over_to_their_tokens():
    words = Sentence(1, True, ["So,", "it'", "s", "new"], ["c&apos;est", "neuf."], [(1, 0), (3, 1)])
    found = tokenised(words, ["en", "fr"])
    linked = [(found.source[i], found.target[j]) for i, j in found.links]
    assert linked == [("it", "c'"), ("it", "est"), ("new", "neuf"), ("new", ".")]
