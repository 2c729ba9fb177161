"""Writing tokens so that neither Moses' formats nor KenLM take them for markup."""

import re
import unicodedata

_ESCAPES = {c: f"&#{ord(c)};" for c in [*"|[]", *map(chr, range(32))]} | {"<": "&lt;", ">": "&gt;"}
_TABLE = str.maketrans(_ESCAPES)
# Moses' tokeniser also writes these three, though its decoder does not need that.
_MEANINGS = {"amp;": "&", "apos;": "'", "quot;": '"'}
_MEANINGS |= {code[1:]: c for c, code in _ESCAPES.items() if c != "\n"}
_CODES = re.compile(f"&(?:amp;)*({'|'.join(_MEANINGS)})")


def escape(token: str) -> str:
    return token.translate(_TABLE)


def unescape(token: str) -> str:
    """All text passes through this, so `escape` loses nothing, and accents have one form."""
    plain = _CODES.sub(lambda match: _MEANINGS[match[1]], token) if "&" in token else token
    return unicodedata.normalize("NFC", plain)
