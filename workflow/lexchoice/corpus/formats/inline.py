"""Tags and character references inside a segment."""

import html
import html.entities
import re

GAP = "\ufffc"  # Stands for a tag that may be all that separates two words.
_AROUND = "a|abbr|b|big|code|del|em|font|g|i|ins|kbd|mark|s|small|span|strong|sub|sup|tt|u|[0-9]+"
_BETWEEN = "bx|br|div|ex|h[1-6]|hr|img|li|ol|p|ph|table|td|th|tr|ul|x|xliff:g"
INLINE_TAG = re.compile(
    rf"</?(?:({_BETWEEN})|{_AROUND})(?:\s[^<>=]*=[^<>]*)?\s*(/?)>", re.IGNORECASE
)
_JOINING_GAP = re.compile(rf"(?<=[\w.,;:!?]){GAP}++(?=\w)")
_REFERENCE = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|\w{1,32};)")


def begins_with_inline_tag(text: str) -> bool:
    tag = INLINE_TAG.match(text)
    return bool(tag and not tag[1])


def without_tags(text: str) -> str:
    """Only tags that format text go. `<Enter>` and `a < b` stay."""
    if "<" in text:
        text = INLINE_TAG.sub(lambda tag: GAP if tag[1] or tag[2] else "", text)
    return _JOINING_GAP.sub(" ", text).replace(GAP, "") if GAP in text else text


def unescaped(text: str) -> str:
    """Only whole references count, so `&section=2` stays as it is."""

    def character(reference: re.Match[str]) -> str:
        if reference[1].startswith("#"):
            return html.unescape(reference[0])
        return html.entities.html5.get(reference[1], reference[0])

    return _REFERENCE.sub(character, text) if "&" in text else text
