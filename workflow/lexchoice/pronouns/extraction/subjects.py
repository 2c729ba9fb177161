"""Telling subjects from other pronouns, and finding the verbs that lack one, in a spaCy parse."""

import itertools
import re
from typing import Any

Token = Any

# In the labels of spaCy's English, German (TIGER) and Universal Dependencies models.
_SUBJECTS = {"nsubj", "nsubjpass", "nsubj:pass", "csubj", "expl", "expl:subj", "sb", "ep"}
_AUXILIARIES = {"aux", "auxpass", "aux:pass", "aux:tense", "cop"}
_NOMINALS = {"NOUN", "PROPN", "PRON", "NUM"}

# The rest is Spanish. Another language gets only the rules that need no words.
_CLITICS = {"se", "me", "te", "le", "les", "lo", "la", "los", "las", "nos", "os"}
_RELATIVES = {"que", "quien", "quienes", "cual", "cuales"}
_INTERROGATIVES = {"qué", "quién", "quiénes", "cuál", "cuáles", "cómo", "dónde"}
# The subject of these tends to follow them, and the parser then takes it for an object.
_PRESENTATIVE = re.compile(
    "aparec|aument|bast|consist|crec|disminu|est[aá]|exist|falt|lleg|ocurr|pas[aeó]|qued|sig[ua]"
    "|sobrev|suced|surg|vien|ven[ií]|vin[oi]"
)
_EXISTENTIAL = {"hay", "había", "hubo", "habrá", "habría", "haya", "hubiera", "habido"}
_NOT_THIRD_PERSON = re.compile(r".*(?:[^dt]é|í|mos|nos|nme)")


def _is_finite(token: Token) -> bool:
    return "Fin" in token.morph.get("VerbForm")


def is_subject(token: Token) -> bool:
    """The parser also calls the object of `make it work` a subject, of a clause with no tense."""
    head = token.head
    tensed = _is_finite(head) or any(_is_finite(c) for c in head.children if c.dep_ in _AUXILIARIES)
    return token.dep_ in _SUBJECTS and (tensed or head.dep_ not in ("ccomp", "xcomp"))


def lacks_subject(verb: Token) -> bool:
    """Whether this is a finite verb in the third person whose subject is dropped.

    The parser misses many subjects, so the words around the verb must not look like one either.
    """
    is_name = verb.i > 0 and (
        verb.nbor(-1).pos_ == "PROPN" or (verb.is_title and verb.nbor(-1).is_alpha)
    )
    if verb.pos_ not in ("VERB", "AUX") or not _is_finite(verb) or is_name:
        return False
    predicate = verb.head if verb.dep_ in _AUXILIARIES else verb
    roles = {child.dep_ for child in predicate.children}
    third = "3" in verb.morph.get("Person") and not _NOT_THIRD_PERSON.fullmatch(verb.lower_)
    if not third or roles & _SUBJECTS:
        return False
    if predicate.lower_ in _EXISTENTIAL:
        return True
    opener = next((child.lower_ for child in predicate.children if child.dep_ == "mark"), None)
    shared = predicate.dep_ == "conj" and not opener
    relative = predicate.dep_ in ("acl", "amod") and opener in (None, "que")
    ago = verb.lower_ == "hace" and predicate.dep_ != "ROOT"
    if shared or relative or ago or _is_inverted(verb, opener):
        return False
    return not (_subject_before(verb, predicate) or _subject_after(verb, predicate))


def _is_definite(word: Token) -> bool:
    return "Dem" in word.morph.get("PronType") or "Def" in word.morph.get("Definite")


def _is_inverted(verb: Token, opener: str | None) -> bool:
    """Questions, clefts and clauses such as `como dijo el juez` put the subject after the verb."""
    words = verb.doc
    before, after = [word.text for word in words[: verb.i]], words[verb.i + 1 : verb.i + 2]
    pointed = any(word.pos_ == "PROPN" or _is_definite(word) for word in after)
    question = before.count("¿") > before.count("?")
    return question or opener == "como" or (verb.dep_ == "cop" and pointed)


def _subject_before(verb: Token, predicate: Token) -> bool:
    """Look back through the clause for a relative pronoun or a phrase with no preposition."""
    words, subordinate = verb.doc, predicate.dep_ != "ROOT"
    for word in reversed(words[: verb.i]):
        if word.lower_ in _INTERROGATIVES:
            return True
        if subordinate and word.lower_ in _RELATIVES:
            before = words[max(word.i - 1, 0)]
            return not (_is_finite(before) or before.pos_ in ("ADP", "SCONJ"))
        if word.text in (";", ":") or (subordinate and word.pos_ == "SCONJ"):
            return False
        if _is_bare(word):
            return True
    return False


def _is_bare(word: Token) -> bool:
    like_noun = "Inf" in word.morph.get("VerbForm") or word.lower_ in ("mucho", "poco")
    if not (word.pos_ in _NOMINALS or like_noun) or word.lower_ in _CLITICS:
        return False
    inside = _NOMINALS | {"DET", "ADJ", "CCONJ"}
    before = itertools.dropwhile(lambda other: other.pos_ in inside, reversed(word.doc[: word.i]))
    return getattr(next(before, None), "pos_", None) != "ADP"


def _subject_after(verb: Token, predicate: Token) -> bool:
    """Whether what the parser calls an object may well be the subject."""
    verbs = [predicate, *(child for child in predicate.children if child.dep_ == "xcomp")]
    later = {child.dep_ for own in verbs for child in own.children if child.i > verb.i}
    has_clitic = any(child.lower_ in _CLITICS and child.i < verb.i for child in predicate.children)
    if has_clitic or any(_PRESENTATIVE.match(own.lower_) for own in verbs):
        return bool(later & {"obj", "ccomp"})
    return "obj" in later and (predicate.pos_ != "VERB" or "cop" in later or verb.dep_ == "cop")
