"""Formulas that spell a number for a sentence.

An English workbook leaves the marks to the spreadsheet program. Any other always uses its own language's, as its errors
do, so that a preview or a frozen copy shows them too.
"""

from xlcalc.languages import ENGLISH
from xlcalc.templates.kit.translation import language, tr
from xlcalc.templates.old_kit.snippets import text

# The marks of the program that computes. A working would not do: with no input, it keeps the value it was saved with.
_THOUSANDS, _DECIMALS = "LEFT(RIGHT(FIXED(1000000,0),4),1)", "MID(FIXED(1,1),2,1)"


def fixed(number: object, decimals: object) -> str:
    spelt = f"FIXED({number},{decimals})"
    if language() == ENGLISH:
        return spelt
    thousands, point = map(text, language().marks)
    return f'SUBSTITUTE(SUBSTITUTE(SUBSTITUTE({spelt},{_THOUSANDS},"_"),{_DECIMALS},{point}),"_",{thousands})'


def percent(share: object) -> str:
    return f'{fixed(f"100*{share}", 1)}&"%"'


def as_it_is(value: object) -> str:
    """A number with the decimals that it has, or text."""
    if language() == ENGLISH:
        return str(value)
    return f'IF(ISNUMBER({value}),SUBSTITUTE({value}&"",{_DECIMALS},{text(language().marks[1])}),{value}&"")'


def hands(range_text: object) -> str:
    """A range, with spaces at which a long line can break."""
    return f'IF({range_text}="none",{text(tr("none"))},SUBSTITUTE({range_text},",",", "))'
