"""Telling a constituent's head, arguments and adjuncts apart, by the Penn Treebank's labels."""

import enum

from lexchoice.translation.supertags.trees import Tree

PUNCTUATION = {
    ".",
    ",",
    ":",
    "``",
    "''",
    '"',
    "-LRB-",
    "-RRB-",
    "-LSB-",
    "-RSB-",
    "HYPH",
    "NFP",
    "SU",
}
# Labels that behave alike, under the name of the first.
_KINDS = [
    "V VB VBD VBG VBN VBP VBZ MD",
    "N NN NNS NNP NNPS PRP EX WP FW",
    "A JJ JJR JJS",
    "Ad RB RBR RBS WRB",
    "D DT PDT WDT PRP$ WP$",
    "P IN TO",
    "CC CONJP",
    "NP NX NML NAC",
    "S SINV",
]
_CATEGORIES = {label: names[0] for names in map(str.split, _KINDS) for label in names}
_CLAUSES = {"S", "SQ", "SBAR", "SBARQ"}
_QUESTION_PHRASES = {"WHNP", "WHADVP", "WHADJP", "WHPP"}
# The kinds of child that can head a constituent, best first. `<` takes the last of a kind.
_HEADS = {
    "S": "VP S SQ SBARQ V SBAR",
    "SQ": "VP V SQ",
    "SBAR": "P S SQ SBAR SBARQ FRAG",
    "SBARQ": "SQ S SBARQ VP",
    "VP": "VP V P A N",
    "NP": "<POS <N NP $ <CD QP <A ADJP <D",
    "WHNP": "<N WHNP NP <D WHADJP",
    "PP": "P V PP RP",
    "WHPP": "P",
    "ADJP": "<A ADJP <V <N QP <Ad",
    "WHADJP": "<A ADJP",
    "ADVP": "<Ad ADVP <A P",
    "WHADVP": "<Ad",
    "QP": "$ <CD <N",
    "INTJ": "UH INTJ",
    "PRN": "S SQ NP",
}
_COMPLEMENTS = {
    "VP": {"NP", "PRT", *_CLAUSES},
    "SQ": {"NP"},
    "ADJP": {"NP", "S", "SBAR"},
    "PP": {"NP", "PP", "ADJP", "ADVP", "QP", *_CLAUSES},
    "WHPP": {"WHNP", "NP"},
    "SBAR": {"S", "SQ", "FRAG"},
}
_ARGUMENT_FUNCTIONS = {"SBJ", "PRD", "DTV", "PUT"}
_ADJUNCT_FUNCTIONS = {"ADV", "VOC", "BNF", "DIR", "EXT", "LOC", "MNR", "TMP", "PRP"}


class Role(enum.Enum):
    HEAD = enum.auto()
    ARGUMENT = enum.auto()
    ADJUNCT = enum.auto()
    CONJUNCTION = enum.auto()
    CONJUNCT = enum.auto()  # After a conjunction, in whose tree it has a place.
    PUNCTUATION = enum.auto()


def category(tree: Tree) -> str:
    return _CATEGORIES.get(tree.label, tree.label)


def _head(tree: Tree) -> int:
    """An auxiliary verb is no head: it adjoins to its verb phrase, as in the XTAG grammar."""
    kinds = {n: category(c) for n, c in enumerate(tree.children) if c.label not in PUNCTUATION}
    joints = [n for n, kind in kinds.items() if kind == "CC" and n > min(kinds)]
    first_part = {n: kind for n, kind in kinds.items() if not joints or n < joints[0]}
    for wanted in _HEADS.get(category(tree), "").split():
        if found := [n for n, kind in first_part.items() if kind == wanted.removeprefix("<")]:
            return found[-1] if wanted.startswith("<") else found[0]
    return min(first_part, default=0)


def roles(tree: Tree) -> list[Role]:
    head, parent = _head(tree), category(tree)
    found: list[Role] = []
    for number, child in enumerate(tree.children):
        kind, last = category(child), next((r for r in found[::-1] if r != Role.PUNCTUATION), None)
        complement = number > head and kind in _COMPLEMENTS.get(parent, ())
        complement = complement and not child.functions & _ADJUNCT_FUNCTIONS
        fronted = number < head and kind in _QUESTION_PHRASES and parent in ("SBAR", "SBARQ")
        if number == head:
            found.append(Role.HEAD)
        elif child.label in PUNCTUATION:
            found.append(Role.PUNCTUATION)
        elif kind == "CC" and number > head:
            found.append(Role.CONJUNCTION)
        elif last == Role.CONJUNCTION and (child.children or kind == category(tree.children[head])):
            found.append(Role.CONJUNCT)
        elif child.functions & _ARGUMENT_FUNCTIONS or fronted or complement:
            found.append(Role.ARGUMENT)
        else:
            found.append(Role.ADJUNCT)
    return found
