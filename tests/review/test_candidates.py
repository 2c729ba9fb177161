"""What the languages' data files find."""

import pytest

from lexchoice import InputError
from lexchoice.review.candidates import candidates_in
from lexchoice.review.language import read_language
from lexchoice.review.pairs import named_language
from lexchoice.review.sentences import sentences_of


def candidates(pair, source, target):
    language = named_language(pair)
    return [x for own in sentences_of(source, target) for x in candidates_in(own, language)]


@pytest.mark.parametrize(
    ("pair", "source", "target", "expected"),
    [
        ("en-fr", "Is it far?", "Est-il loin ?", {"il": "elle"}),
        ("en-fr", "Read it.", "LIS-LE.", {"LE": "LA"}),
        ("en-fr", "Say 'read it'.", "Dis ‘lis-le’.", {"le": "la"}),
        ("en-it", "It is there.", "Vai la' e poi li'.", {}),
        ("en-fr", "Go with them.", "Va avec eux.", {"eux": "elles"}),
        ("en-fr", "For her.", "Pour elle.", {"elle": "lui"}),
        ("en-fr", "To tell him.", "Pour lui dire.", {}),
        ("en-fr", "Mine is.", "Le mien est là.", {"Le mien": "La mienne"}),
        ("en-fr", "This one.", "Celui-ci.", {"Celui": "Celle"}),
        ("en-fr", "I kept them.", "Je les ai bien gardés.", {"gardés": "gardées"}),
        ("en-fr", "I let it go.", "Je l'ai laissé partir.", {}),
        ("en-fr", "I was it.", "Je l'ai été.", {}),
        ("en-fr", "It is needed.", "Il y a un fil, il faut, s'il vous plaît.", {}),
        ("en-fr", "The table is here.", "La table est là, dit-il.", {}),
        ("en-de", "You have it.", "Jetzt haben Sie ihn.", {"ihn": "sie"}),
        ("en-de", "It is her dog.", "Es gibt ihr Hund.", {}),
        ("en-es", "I want to do it.", "Quiero hacerlo.", {"hacerlo": "hacerla"}),
        ("en-es", "Give it to me.", "Dámela.", {"Dámela": "Dámelo"}),
        ("en-es", "It is what it is.", "Es lo que es, Carla: un escándalo de película.", {}),
        ("en-it", "Take it.", "Prendilo.", {"Prendilo": "Prendila"}),
        ("en-it", "I saw it.", "L'ho visto.", {"visto": "vista"}),
        ("en-it", "I can do it.", "Ce la faccio, parla.", {}),
    ],
)
def test_words_are_found_with_their_other_gender(pair, source, target, expected):
    found = {}
    for candidate in candidates(pair, source, target):
        forms = candidate.paradigm.forms
        other = forms["masculine" if candidate.gender == "feminine" else "feminine"][0]
        found[candidate.spelt_with(candidate.found)] = candidate.spelt_with(other)
    assert found == expected


def test_a_pronoun_stands_for_the_nearest_source_word_that_fits():
    found = candidates(
        "en-de", "She said that they had long lost it.", "Sie sagte, dass sie ihn verloren."
    )
    assert [x.source_word for x in found][:2] == ["she", "they"]


def test_a_source_word_serves_one_pronoun():
    found = candidates("en-fr", "She said it fell.", "Elle a bien dit qu'elle tombait.")
    assert [x.source_word for x in found] == ["she", "it"]


def test_a_participle_is_judged_at_its_pronoun():
    (found,) = candidates("en-fr", "I kept it.", "Je l'ai gardée.")
    assert (found.pronoun, found.word, found.gender) == ((3, 5), (8, 14), "feminine")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("before: '('", "'paradigms.0.before': not a regular expression"),
        ("befor: x", "did you mean 'before'"),
        ("scored_as: {masculine: [a, b], feminine: [c]}", "one word for each"),
    ],
)
def test_a_fault_in_a_data_file_names_its_key(tmp_path, keys, message):
    (tmp_path / "pt.yaml").write_text(
        "languages: [en, pt]\nthresholds: {flag: 0.1, doubt: 0.3}\n"
        f"paradigms: [{{forms: {{masculine: [ele], feminine: [ela]}}, sources: [it], {keys}}}]"
    )
    with pytest.raises(InputError, match=message):
        read_language(tmp_path / "pt.yaml")
