"""The languages of the workbooks and the errors. Each but English is one gettext catalogue in this folder."""

import datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gettext import GNUTranslations

FOLDER = Path(__file__).parent
NUMBER, DATE, NO_SIGN = "1,234.5", "yyyy-mm-dd", "no currency sign"
CONVENTIONS = {
    NUMBER: "This number, with the language's marks for thousands and for decimals.",
    DATE: "How a date is written, in these English letters.",
    NO_SIGN: "Not to be translated: give the sign that a new deal or pay table starts with.",
}
"""Entries of a catalogue that are settings, and what a translator must know about each."""


class Language(NamedTuple):
    code: str

    def translate(self, words: str) -> str:
        return words if self == ENGLISH or not words else _catalogue(self.code).gettext(words)

    @property
    def marks(self) -> tuple[str, str]:
        """For thousands, and for decimals."""
        spelt = self.translate(NUMBER)
        return spelt[1], spelt[-2]

    def number(self, value: float, form: str) -> str:
        """
        >>> Language("pt").number(13654.5, ",.2f")
        '13.654,50'
        """
        return self.respell(format(value, form))

    def respell(self, english: str) -> str:
        return english.translate(str.maketrans(",.", "".join(self.marks)))

    def date(self, day: datetime.date) -> str:
        parts = {"yyyy": f"{day.year:04}", "mm": f"{day.month:02}", "dd": f"{day.day:02}"}
        spelt = self.translate(DATE)
        for letters, digits in parts.items():
            spelt = spelt.replace(letters, digits)
        return spelt


ENGLISH = Language("en")


@cache
def codes() -> tuple[str, ...]:
    return (ENGLISH.code, *sorted(path.stem for path in FOLDER.glob("*.mo")))


def named(name: str) -> Language | None:
    """The language for a code such as pt, PT-br or pt_BR, if there is one."""
    code = name.strip().lower().replace("_", "-").partition("-")[0]
    return Language(code) if code in codes() else None


@cache
def _catalogue(code: str) -> "GNUTranslations":
    from gettext import GNUTranslations

    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
