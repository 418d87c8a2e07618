"""The language of the workbook that is being built.

Builders write English. `tr` translates words that stand in a cell, and `sentences.say` those that a formula puts
together. Words that are written down before a build starts, as constants are, go in a `Phrase`, which both take.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from xlcalc.errors import Phrase
from xlcalc.errors.wording import BLANK
from xlcalc.languages import ENGLISH, Language

Words = str | Phrase

_Value = TypeVar("_Value")
_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> Language:
    return _language.get()


def tr(words: Words, /, **blanks: Words | float) -> str:
    """The words in the workbook's language. A blank with no value stays as it is.

    >>> tr("{label} has room for {rows:,} rows.", label="Log", rows=2000)
    'Log has room for 2,000 rows.'
    """
    values = (words.blanks if isinstance(words, Phrase) else {}) | blanks

    def fill(blank: re.Match[str]) -> str:
        _, name, form = blank.groups("")
        value = values.get(name, blank[0])
        if isinstance(value, int | float):
            return language().number(value, form)
        return str(spoken(value))

    return BLANK.sub(fill, language().translate(words.text if isinstance(words, Phrase) else words))


def spoken(value: _Value | Phrase) -> _Value | str:
    """A Phrase in the workbook's language, and anything else as it is."""
    return tr(value) if isinstance(value, Phrase) else value
