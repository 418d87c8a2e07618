"""The one function that the add-in's VBA calls, through xlwings' server. Installed add-ins store this module's name."""

from typing import Any

from xlcalc.errors import InputError
from xlcalc.formulas import Failure, answer
from xlcalc.hosts.excel.values import ERROR_MARK, READ_OPTIONS, plain_cells
from xlcalc.hosts.excel.xlwings_import import xw
from xlcalc.hosts.threads import use_one_thread
from xlcalc.reading.cells import ERROR_NUMBERS, SHEET_ROWS, to_grid


def evaluate(name: str, whole_columns: str | None, *arguments: Any) -> object:
    """A formula's result. pywin32 cannot say which error a value is, so its number goes back as marked text."""
    cells = [plain_cells(argument) for argument in arguments]
    try:
        for position in (whole_columns or "").split():
            cells[int(position) - 2] = to_grid(cells[int(position) - 2], name).as_selected(rows=SHEET_ROWS)
    except InputError as error:
        return f"{ERROR_MARK}{ERROR_NUMBERS[error.code]}"
    result = answer(name, cells)
    return f"{ERROR_MARK}{ERROR_NUMBERS[result.code]}" if isinstance(result, Failure) else result


use_one_thread()
evaluate.__annotations__ = {}  # xlwings would turn type hints into converters
xw.func(xw.arg("*arguments", **READ_OPTIONS)(evaluate))
