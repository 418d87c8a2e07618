"""Values as xlwings hands them over from Excel."""

from xlcalc.reading.cells import ERROR_NUMBERS

# xlwings names only the classic errors. Newer ones, such as #SPILL!, stay COM status codes.
_COM_ERROR_BASE = -2146828288
_ERROR_CODES = {_COM_ERROR_BASE + number: code for code, number in ERROR_NUMBERS.items()}

READ_OPTIONS = {"ndim": 2, "err_to_str": True}
"""Without these, a row and a column look alike, and an error cell looks blank."""

ERROR_MARK = "#xlcalc error "
"""Text that starts like this, and ends in Excel's number for an error, is turned into that error by the add-in."""


def plain_cells(value: object) -> object:
    """An argument with every error cell as its code."""
    if isinstance(value, list | tuple):
        return [plain_cells(item) for item in value]
    if isinstance(value, int) and 2000 <= value - _COM_ERROR_BASE < 2100:
        return _ERROR_CODES.get(value, "#VALUE!")
    return value
