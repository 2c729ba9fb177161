import pytest

from lexchoice.errors import LexchoiceError
from lexchoice.pronouns.task.pair import load_pair


@pytest.mark.parametrize(
    ("name", "classes"),
    [
        ("en-fr", "ce elle elles il ils cela on"),
        ("en-fr-2015", "ce cela elle elles il ils on ça"),
        ("en-de", "er sie es man"),
        ("de-en", "he she it they you this these there"),
        ("fr-en", "he she it they this these there"),
        ("es-en", "he she it they you there"),
    ],
)
def test_bundled_pairs_have_the_official_classes(name, classes):
    assert load_pair(name).classes == (*classes.split(), "OTHER")


def test_classes_that_yaml_takes_for_other_things_stay_words(tmp_path):
    (tmp_path / "xx-yy.yaml").write_text("classes: [on, no, null, true]\nmerges: {off: on}")
    pair = load_pair(tmp_path / "xx-yy.yaml")
    assert (pair.name, pair.classes) == ("xx-yy", ("on", "no", "null", "true", "OTHER"))
    assert pair.class_number("off") == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("classes: [a]\nmerges: {b: c}", "'merges.b' must lead"),
        ("clases: [a]", "unknown key 'clases'; did you mean 'classes'"),
        ("classes: [a\nmetric: x", "line 2: not valid YAML"),
    ],
)
def test_a_wrong_definition_is_refused(tmp_path, text, message):
    (tmp_path / "pair.yaml").write_text(text)
    with pytest.raises(LexchoiceError, match=message):
        load_pair(tmp_path / "pair.yaml")
