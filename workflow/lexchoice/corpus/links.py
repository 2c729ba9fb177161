"""Word links in the usual notation: zero-based `source-target`, separated by spaces."""

import re
from collections.abc import Iterable

_LINKS = re.compile(r" *+(?:[0-9]{1,9}+-[0-9]{1,9}+(?: ++|\Z))*+")


def checked_ends(text: str, source_length: int, target_length: int) -> list[int]:
    """The links' source and target ends in turn. Raises ValueError for a wrong link."""
    if not _LINKS.fullmatch(text):
        wrong = next(link for link in text.split(" ") if not _LINKS.fullmatch(link))
        raise ValueError(f"{wrong[:40]!r} is not a link such as 0-1")
    ends = list(map(int, text.replace("-", " ").split()))
    for offset, side, length in ((0, "source", source_length), (1, "target", target_length)):
        if (highest := max(ends[offset::2], default=-1)) >= length:
            link = 2 * ends[offset::2].index(highest)
            cause = f"points past the {side}, which has {length} tokens counted from 0"
            raise ValueError(f"link {ends[link]}-{ends[link + 1]} {cause}")
    return ends


def parse_links(text: str, source_length: int, target_length: int) -> list[tuple[int, int]]:
    ends = checked_ends(text, source_length, target_length)
    return list(zip(ends[::2], ends[1::2], strict=True))


def format_links(links: Iterable[tuple[int, int]]) -> str:
    return " ".join(f"{source}-{target}" for source, target in links)
