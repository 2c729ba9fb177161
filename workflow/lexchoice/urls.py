"""Showing a URL without its secrets: the user, the password and the query."""

import hashlib
import re

_IN_TEXT = re.compile(r"\b[a-z][a-z0-9+]+:/+[^\s'\"]+", re.IGNORECASE)
# A password may hold any character, so all before the last @ goes, unless that is in a plain path.
_PARTS = re.compile(
    r"(?P<scheme>[^:]*:/+)"
    r"(?:(?![^/?#@:]*(?::\d+)?[/?#])(?:[^/?#]*@|.*@))?"
    r"(?P<place>[^?#]*)(?P<query>[^#]*)"
)
# Of an address whose scheme is missing or mistyped: `me:secret@`, or `secret@` before a host.
_BARE_LOGIN = re.compile(
    r"(?<![^\s'\"/])[^\s'\"/:@]{1,200}:(?!/)[^\s'\"]{1,2000}@(?=\w)"
    r"|(?<![^\s'\"])/{0,2}[^\s'\"/@]{1,2000}@(?=[\w.-]+\.[a-z]{2,}(:\d+)?/)",
    re.IGNORECASE,
)
_BARE_QUERY = re.compile(r"([/.][^\s'\"/?]{0,255})\?[^\s'\"]*[^\s'\":;,.]")


def public_url(url: str) -> str:
    parts = _PARTS.match(url)
    return parts["scheme"] + parts["place"] if parts else url


def url_key(url: str) -> str:
    """A query tells files apart, and may be a secret. A login does not tell them apart."""
    parts = _PARTS.match(url)
    named = public_url(url) + parts["query"] if parts else url
    return hashlib.sha256(named.encode()).hexdigest()[:16]


def looks_like_url(text: str) -> bool:
    return bool(_IN_TEXT.match(text.strip())) or without_secrets(text) != text


def without_secrets(message: str) -> str:
    def shown(url: re.Match[str]) -> str:
        address = url[0].rstrip(":;,.")
        return public_url(address) + url[0][len(address) :]

    message = _IN_TEXT.sub(shown, message)
    return _BARE_QUERY.sub(r"\1", _BARE_LOGIN.sub("", message))
