"""Pieces of formula text."""

import re
from dataclasses import dataclass

from xlcalc.errors import Phrase
from xlcalc.formulas import FORMULAS
from xlcalc.languages import ENGLISH
from xlcalc.templates.kit.translation import Words, language, spoken, tr

_LONGEST_TEXT = 240  # Excel takes 255 letters between quotation marks, and one of those inside counts twice
_QUOTED = re.compile(r'\{"((?:[^"]|"")*)"\}')
_NOT_INSTALLED = Phrase(
    "This program does not have xlcalc's formulas; run xlcalc install excel or xlcalc install libreoffice, "
    "then open this file again."
)
_ERROR_CELL = Phrase("An input cell holds an error; mend that cell first.")  # LibreOffice does not even call us then


@dataclass(frozen=True)
class Term:
    """An argument of one of our formulas, with what an error should call it."""

    formula: str
    label: Words
    first_row: str = ""
    """For a column, a formula for the sheet's row in which it starts."""

    def __str__(self) -> str:
        return self.formula


class Call:
    """A call of one of our formulas.

    >>> print(Call("POT_ODDS", Term("Pot", "The pot"), 50))
    POT_ODDS(Pot,50)
    """

    def __init__(self, name: str, *arguments: object) -> None:
        self.name, self.arguments = name, arguments

    def __str__(self) -> str:
        return f"{self.name}({','.join(map(str, self.arguments))})"

    @property
    def why(self) -> str:
        """A formula for the reason that the call fails, in the sheet's own words and rows, or for ""."""
        request = self.name
        for declared, term in zip(FORMULAS[self.name].arguments, self.arguments, strict=False):
            if isinstance(term, Term):
                label = spoken(term.label)
                request += f"|{declared.name}={label}" + (f"@{{{term.first_row}}}" if term.first_row else "")
        asking = ["XLCALC_WHY"] if language() == ENGLISH else ["XLCALC_WHY_IN", text(language().code)]
        reason = Call(*asking, weave(request), *self.arguments)
        return f"IFERROR({reason},IF(ISERROR(XLCALC_VERSION()),{say(_NOT_INSTALLED)},{say(_ERROR_CELL)}))"


def say(sentence: Words, /, **blanks: object) -> str:
    """A formula for a whole sentence, in the workbook's language.

    A blank's value is a formula, a number or a Phrase. A blank without one is the defined name that it spells.

    >>> print(say("{_Left} of {most} say {word}.", most=30, word="UPPER(A1)"))
    (_Left)&" of 30 say "&(UPPER(A1))&"."
    """
    values = {
        name: value if isinstance(value, int | float | Phrase) else f"{{{value}}}" for name, value in blanks.items()
    }
    return weave(tr(sentence, **values))


def weave(words: str) -> str:
    """A formula for text in which what stands in braces is a formula."""
    pieces = _QUOTED.sub(lambda found: found[1].replace('""', '"'), words).replace("}", "{").split("{")
    spelt = (f"({piece})" if at % 2 else text(piece) for at, piece in enumerate(pieces) if piece)
    return "&".join(spelt) or '""'


def text(words: Words) -> str:
    """A formula for these very words. Only a Phrase is translated."""
    words = spoken(words)
    pieces = (words[start : start + _LONGEST_TEXT] for start in range(0, len(words) or 1, _LONGEST_TEXT))
    return "&".join('"' + piece.replace('"', '""') + '"' for piece in pieces)


def flag(condition: str, sentence: Words, /, **blanks: object) -> str:
    """A formula for the sentence while the condition holds, and else for ""."""
    return f'IF({condition},{say(sentence, **blanks)},"")'


def spaced(*sentences: str) -> str:
    """A formula for these sentences one after another. Any may be ""."""
    return "TRIM(" + '&" "&'.join(sentences or ['""']) + ")"


def when(problem: str, result: object, *conditions: str) -> str:
    """A formula for `result` while there is no `problem` and the conditions hold, and else for ""."""
    for condition in reversed(conditions):
        result = f'IF({condition},{result},"")'
    return f'IF({problem}="",{result},"")'


def optional(cell: str) -> str:
    """An optional input, passed so that LibreOffice does not turn a blank into 0."""
    return f'IF({cell}="","",{cell})'


def all_numbers(cells: str, expected: str | int) -> str:
    """A problem if results are missing. xlwings' Import Functions route returns text in place of errors."""
    return flag(f"COUNT({cells})<>{expected}", "Some results are not numbers; do not use this sheet until they are.")


def first_row(column: str) -> str:
    return f"ROW(INDEX({column},1,1))"
