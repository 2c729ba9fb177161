import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexchoice.translation.text.escapes import escape, unescape
from lexchoice.translation.text.preparation import Preparation
from lexchoice.translation.writing.source import Reader
from lexchoice.translation.writing.spacing import spaced

WORDS = "i do n't at six six. o 'clock p.m. ? , . hotel 's ' t clock 10 30 : / @ o name"
KNOWN = set(WORDS.split())


def there_and_back(line, language):
    words, gaps = spaced(Preparation(["en", language]).target(line.split(" ")), language)
    return "".join(map(str.__add__, gaps, words, strict=False))


def test_raw_english_and_chinese_are_cut_into_words():
    rules = Preparation(["en", "zh"])
    assert rules.source(["Isn’t", "it,", "Tom?"])["word"] == ["isn", "'t", "it", ",", "tom", "?"]
    assert rules.target(["我们明天去New", "York。"]) == ["我们", "明天", "去", "New", "York", "。"]
    assert rules.target(["去café，10:30"]) == ["去", "café", "，", "10:30"]


def test_a_model_learns_no_tags_and_one_token_for_all_placeholders():
    line = ["<a", 'href="x', 'y">See</a>', "%s,", "{name}", "or", "www.example.org/a."]
    rules = Preparation(["en", "fr"])
    assert rules.source(line)["word"] == ["see", "{}", ",", "{}", "or", "{}", "."]
    assert rules.target(line) == ["See", "{}", ",", "{}", "or", "{}", "."]


def test_only_unusual_spacing_is_marked_and_on_the_punctuation():
    rules = Preparation(["en", "fr"])
    assert rules.target(["C’est", "l'été,", "Paul", "!"]) == [
        "C’",
        "est",
        "l'",
        "été",
        ",",
        "Paul",
        "!",
    ]
    assert rules.target(["«\xa0Oui\xa0»", "Paul!"]) == ["«⍽", "Oui", "⍽»", "Paul", "￭!"]


@pytest.mark.parametrize(
    ("line", "language"),
    [
        ("It's six o'clock, O’Brien's friends' dog said.", "en"),
        ("Rock 'n' roll and/or the '90s—at 10:30 (a.m.), 5 % or $ 5...", "en"),
        ("他说：“去café吧……”", "zh"),
        ("我们去 New York，好吗? 3.5%", "zh"),
        ("Aujourd'hui, qu’a-t-il dit\u202f? « C’est rien »… n'est-ce pas?", "fr"),
        ("„Geht's?“ – 20 % z. B. DOTMULTI", "de"),
    ],
)
def test_tokenising_and_joining_gives_the_text_back(line, language):
    assert there_and_back(line, language) == line


PARTS = ["café", "o'clock", "Zoë", "10:30", "3.5", *'“”"«»()[]…—/*+!?:;#€', "……", "🙂"]


@given(
    st.lists(st.tuples(st.sampled_from(PARTS), st.sampled_from(["", " ", "\xa0"])), min_size=1),
    st.sampled_from(["en", "fr", "de", "zh"]),
)
def test_any_spacing_comes_back(parts, language):
    line = "x" + "".join(part + gap for part, gap in parts).replace("/", "x/") + "x"
    assert there_and_back(line, language) == line


@pytest.mark.parametrize(
    ("line", "language", "expected"),
    [
        ("C' est l&apos; été , Paul .", "fr", "C'est l'été, Paul."),
        ("it 's well @-@ known", "en", "it's well-known"),
        ("我们 明天 去 。", "zh", "我们明天去。"),
    ],
)
def test_a_tokenisers_spaces_are_not_learnt(line, language, expected):
    assert there_and_back(line, language) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [(None, "我們学习"), ("simplified", "我们学习"), ("traditional", "我們學習")],
)
def test_the_script_changes_only_if_asked(script, expected):
    rules = Preparation(["en", "zh"], chinese_script=script)
    assert "".join(rules.target(["我們学习"])) == rules.reference(["我們学习"]) == expected


def test_tokenised_text_has_one_form_of_accents_and_escapes():
    rules = Preparation(["en", "fr"], True)
    tokens = ["e\u0301", "&#91;", "&apos;s", "&quot;", "R&amp;D", "&amp;lt;"]
    assert rules.source(tokens)["word"] == rules.target(tokens) == ["é", "[", "'s", '"', "R&D", "<"]


@given(st.lists(st.sampled_from(["&", "amp;", "lt;", "#124;", "|", "<", "a"])).map("".join))
def test_escaping_loses_nothing(token):
    assert unescape(escape(unescape(token))) == unescape(token)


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
        ("I <b>do</b> O'Brien at 10:30.", "i do O'Brien at 10:30 ."),
        ("I {name}, i@hotel.at https://hotel/six?", "i {name} , i@hotel.at https://hotel/six ?"),
    ],
)
def test_raw_text_is_fitted_to_a_model_of_tokenised_text(raw, expected):
    source = Reader(Preparation(["en", "zh"], True), KNOWN).read(raw)
    words = source.layers["word"]
    shown = [word if word in KNOWN else source.written(n) for n, word in enumerate(words)]
    assert shown == expected.split()
