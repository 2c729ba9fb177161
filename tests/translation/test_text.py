import pytest

from lexchoice.translation.text import Preparation

WORDS = "i do n't at six six. o 'clock p.m. ? , . hotel 's ' t clock"
KNOWN = set(WORDS.split())


def test_raw_english_and_chinese_are_cut_into_words_and_joined_again():
    rules = Preparation(["en", "zh"])
    assert rules.source(["Isn’t", "it,", "Tom?"])["word"] == ["isn", "'t", "it", ",", "tom", "?"]
    tokens = rules.target(["我们明天去New", "York。"])
    assert tokens == ["我们", "明天", "去", "New", "York", "。"]
    assert rules.joined(tokens) == "我们明天去New York。"
    assert rules.joined(["去", "café", "Łódź", ",", "好", "吗"]) == "去café Łódź,好吗"
    french = Preparation(["en", "fr"])
    assert french.joined(french.target(["C'est", "l'été,", "Paul."])) == "C'est l'été, Paul."


@pytest.mark.parametrize(
    ("script", "expected"),
    [(None, "我們学习"), ("simplified", "我们学习"), ("traditional", "我們學習")],
)
def test_the_script_changes_only_if_asked(script, expected):
    assert (
        "".join(Preparation(["en", "zh"], chinese_script=script).target(["我們学习"])) == expected
    )


def test_tokenised_text_has_one_form_of_accents_and_escapes():
    rules, tokens = Preparation(["en", "fr"], True), ["e\u0301", "&#91;", "&apos;s"]
    assert rules.source(tokens)["word"] == rules.target(tokens) == ["é", "[", "&apos;s"]


def test_factors_come_off_the_end():
    rules = Preparation(["en", "zh"], True, ["pos", "ccg"])
    assert rules.source(["a|b|NN|N"]) == {"word": ["a|b"], "pos": ["NN"], "ccg": ["N"]}
    with pytest.raises(ValueError, match=r"'a\|NN' does not have the form word\|pos\|ccg"):
        rules.source(["a|NN"])


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("I don’t.", "i do n't ."),
        ("At six o'clock, p.m.?", "at six o 'clock , p.m. ?"),
        ("Zork's Hotel", "Zork 's hotel"),
        ("i don 't at o'clock", "i don 't at o'clock"),
        ("Hotel's at six.", "hotel 's at six ."),
        ("i do n't Zork-2 u.s.a.", "i do n't Zork-2 u.s.a."),
    ],
)
def test_raw_text_is_fitted_to_a_model_of_tokenised_text(raw, expected):
    assert Preparation(["en", "zh"], True).refitted(raw.split(), KNOWN) == expected.split()
