"""Language codes in all their spellings, and the languages' names."""

import functools
import re

from babel import Locale, UnknownLocaleError
from babel.core import get_global

CHINESE = "zh"


@functools.cache
def base_language(code: str) -> str:
    """`fr` for `FR`, `fr-CA`, `fr_FR`, `fra` and `fre`."""
    language = re.split("[-_@]", code.strip().lower())[0]
    if len(language) == 2:
        return language
    return str(get_global("language_aliases").get(language, language)).partition("_")[0]


@functools.cache
def closeness(declared: str, wanted: str) -> int:
    """0 for another language, 1 for the same, and 2 if the region or script is the same too."""
    if base_language(declared) != base_language(wanted):
        return 0
    varieties = [re.split("[-_]", code.lower())[1:] for code in (declared, wanted)]
    return 2 if varieties[0] == varieties[1] else 1


@functools.cache
def language_names(written_in: str = "en") -> dict[str, str]:
    """By code. There are none in a language that is not known."""
    try:
        return dict(Locale(base_language(written_in)).languages)
    except UnknownLocaleError, ValueError:
        return {}


def language_name(code: str) -> str:
    return language_names().get(base_language(code), f"'{code}'")
