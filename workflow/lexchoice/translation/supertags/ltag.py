"""Cutting a phrase-structure tree into one elementary tree for each word.

In a supertag such as `S(NP!,VP(V@,NP!))`, `@` marks the word, `!` an argument's place,
and `*` the foot by which an adjunct attaches.
"""

from lexchoice.translation.supertags.roles import PUNCTUATION, Role, category, roles
from lexchoice.translation.supertags.trees import Tree

PUNCTUATION_TREE = "Punct@"


def elementary_trees(tree: Tree) -> list[str]:
    return _spine(tree)[0]


def _spine(tree: Tree) -> tuple[list[str], int]:
    """The trees of a constituent's words, and the word whose tree is still growing."""
    parent = category(tree)
    if tree.word:
        return [PUNCTUATION_TREE if tree.label in PUNCTUATION else f"{parent}@"], 0
    tags: list[str] = []
    frame, anchor = [], 0
    for child, role in zip(tree.children, roles(tree), strict=True):
        own, word = _spine(child)
        if role == Role.HEAD:
            anchor, head = len(tags) + word, child
            frame.append(own[word])
        elif role == Role.ARGUMENT:
            frame.append(f"{'S' if category(child) == 'SBAR' else category(child)}!")
        elif role == Role.CONJUNCTION:
            own[word] = f"{parent}({parent}*,{own[word]},{parent}!)"
        elif role == Role.ADJUNCT and own[word] != PUNCTUATION_TREE:
            after = any(not part.endswith("!") for part in frame)
            parts = [f"{parent}*", own[word]] if after else [own[word], f"{parent}*"]
            own[word] = f"{parent}({','.join(parts)})"
        tags += own
    # A level that only gives adjuncts a place adds nothing.
    if (len(frame) > 1 or category(head) != parent) and tags[anchor] != PUNCTUATION_TREE:
        tags[anchor] = f"{parent}({','.join(frame)})"
    return tags, anchor
