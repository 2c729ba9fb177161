"""Showing a URL without its secrets: the user, the password and the query."""

import re

_IN_TEXT = re.compile(r"\b[a-z][a-z0-9+]+:/+[^\s'\"]+", re.IGNORECASE)
# A password may hold any character, so all before the last @ goes, unless that is in a plain path.
_PARTS = re.compile(
    r"(?P<scheme>[^:]*:/+)"
    r"(?:(?![^/?#@:]*(?::\d+)?[/?#])(?:[^/?#]*@|.*@))?"
    r"(?P<place>[^?#]*)(?P<query>[^#]*)"
)


def public_url(url: str) -> str:
    parts = _PARTS.match(url)
    return parts["scheme"] + parts["place"] if parts else url


def without_login(url: str) -> str:
    parts = _PARTS.match(url)
    return public_url(url) + parts["query"] if parts else url


def without_secrets(message: str) -> str:
    def shown(url: re.Match[str]) -> str:
        address = url[0].rstrip(":;,.")
        return public_url(address) + url[0][len(address) :]

    return _IN_TEXT.sub(shown, message)
