"""Formulas that explain what xlcalc does."""

import re
from typing import Annotated

from xlcalc.errors import Label, Refusal, UnreadableInput, Wording
from xlcalc.formulas.registry import find, formula
from xlcalc.languages import ENGLISH, Language
from xlcalc.reading.cells import Grid
from xlcalc.reading.kinds import ANY_NUMBER, keep_cells, read_language, read_text
from xlcalc.version import __version__

ABOUT = "Help"

FormulaName = Annotated[str, read_text, "The name of the formula that shows an error, in quotation marks."]
Passed = Annotated[Grid | None, keep_cells, "The next argument of that formula, exactly as it is given there."]
Spelt = Annotated[float, ANY_NUMBER._replace(one_currency=True), "A number, or text that spells one. A blank is 0."]


@formula(ABOUT, '=XLCALC_WHY("ICM_EQUITY", "5000 3000 2000", "20 30 50")')
def xlcalc_why(
    formula_name: FormulaName,
    argument_1: Passed = None,
    argument_2: Passed = None,
    argument_3: Passed = None,
    argument_4: Passed = None,
    argument_5: Passed = None,
    argument_6: Passed = None,
    argument_7: Passed = None,
    argument_8: Passed = None,
    argument_9: Passed = None,
    argument_10: Passed = None,
    argument_11: Passed = None,
    argument_12: Passed = None,
    argument_13: Passed = None,
    argument_14: Passed = None,
    argument_15: Passed = None,
    argument_16: Passed = None,
    argument_17: Passed = None,
) -> str:
    """Says in one sentence why a formula gives an error, or gives empty text if it is fine.

    To have the sentence use your sheet's own words, follow the name with a label for any argument, and for a column
    the row in which it starts: `"ICM_EQUITY|stacks=Chips@2|payouts=Prize@2"`.
    """
    passed = [argument_1, argument_2, argument_3, argument_4, argument_5, argument_6, argument_7, argument_8]
    passed += [argument_9, argument_10, argument_11, argument_12, argument_13]
    passed += [argument_14, argument_15, argument_16, argument_17]
    return _why(ENGLISH, formula_name, passed)


@formula(ABOUT, '=XLCALC_WHY_IN("pt", "ICM_EQUITY", "5000 3000 2000", "20 30 50")')
def xlcalc_why_in(
    language: Annotated[Language, read_language, "en for English, or pt for Brazilian Portuguese."],
    formula_name: FormulaName,
    argument_1: Passed = None,
    argument_2: Passed = None,
    argument_3: Passed = None,
    argument_4: Passed = None,
    argument_5: Passed = None,
    argument_6: Passed = None,
    argument_7: Passed = None,
    argument_8: Passed = None,
    argument_9: Passed = None,
    argument_10: Passed = None,
    argument_11: Passed = None,
    argument_12: Passed = None,
    argument_13: Passed = None,
    argument_14: Passed = None,
    argument_15: Passed = None,
    argument_16: Passed = None,
    argument_17: Passed = None,
) -> str:
    """XLCALC_WHY in a language of your choice, with numbers spelt as that language does."""
    passed = [argument_1, argument_2, argument_3, argument_4, argument_5, argument_6, argument_7, argument_8]
    passed += [argument_9, argument_10, argument_11, argument_12, argument_13]
    passed += [argument_14, argument_15, argument_16, argument_17]
    return _why(language, formula_name, passed)


def _why(language: Language, formula_name: str, passed: list[Grid | None]) -> str:
    name, *labelled = formula_name.split("|")
    wording = Wording(dict(map(_label, labelled)), language)
    while passed and passed[-1] is None:
        passed.pop()
    try:
        find(name).run(passed)
    except Refusal as refusal:
        return wording.say(refusal.sentence)
    return ""


def _label(text: str) -> tuple[str, Label]:
    match = re.fullmatch(r" *(\w+) *= *(.{1,60}?)(?:@([A-Z ]{0,400})([0-9]{1,7}))? *", text)
    if not match:
        raise UnreadableInput("{@formula_name} has {typed}; write a label as in stacks=Chips@2.", typed=text)
    return match[1].lower(), Label(match[2], int(match[4]) if match[4] else None, match[3] or "")


@formula(ABOUT, '=XLCALC_NUMBER("R$ 1.234,50")', broadcasts=True)
def xlcalc_number(value: Spelt = 0) -> float:
    """The number that xlcalc reads in a cell, so that you can check it, or add up amounts that were pasted as text.

    In a range, text cells settle each other's decimal marks, and two currencies are an error.
    """
    return value


@formula(ABOUT, "=XLCALC_VERSION()")
def xlcalc_version() -> str:
    """The version of xlcalc that is computing this workbook."""
    return __version__
