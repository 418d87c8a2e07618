"""The plugin for xlwings Lite, which runs Python inside Excel on a Mac and on the web.

Lite finds `functions` through the wheel's entry point.
"""

from contextlib import suppress

from xlcalc.errors import InputError
from xlcalc.formulas import Failure, answer
from xlcalc.formulas.registry import Result
from xlcalc.reading.cells import to_grid

_CLASSIC_ERRORS = ("#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A")
"""Lite makes an error value of text that is one of these. A newer one would stay text, which SUM skips."""


def respond(name: str, *arguments: object) -> Result:
    result = answer(name, [_cells(argument) for argument in arguments])
    if isinstance(result, Failure):
        return result.code if result.code in _CLASSIC_ERRORS else "#VALUE!"
    return result


def _cells(argument: object) -> object:
    """Excel on the desktop may hand an add-in an empty cell as 0, in a range too (office-js, reports 4702 and 5262)."""
    with suppress(InputError):  # which the formula will raise itself, with the argument's name
        return to_grid(argument, "")._replace(zero_may_be_blank=True)
    return argument
