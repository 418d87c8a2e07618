"""Where the engine differs from a spreadsheet in ways that would give a wrong answer in silence."""

from collections.abc import Sequence
from typing import Any

from xlcalc.hosts.headless.library import new_engine

_NOT_AVAILABLE = {"type": "Error", "kind": "Na"}

ELEMENTWISE = frozenset(
    """
    ABS CEILING CEILING.MATH CHAR CLEAN CODE COMBIN CONCATENATE DATE DATEVALUE DAY DAYS DOLLAR ERROR.TYPE EVEN EXACT EXP
    FACT FIND FIXED FLOOR FLOOR.MATH HOUR INT ISBLANK ISERR ISERROR ISEVEN ISLOGICAL ISNA ISNONTEXT ISNUMBER ISODD
    ISTEXT LEFT LEN LN LOG LOG10 LOWER MID MINUTE MOD MONTH MROUND NOT NUMBERVALUE ODD POWER PROPER QUOTIENT REPLACE
    REPT RIGHT ROUND ROUNDDOWN ROUNDUP SEARCH SIGN SQRT SUBSTITUTE TEXT TRIM TRUNC UPPER VALUE WEEKDAY YEAR
    ACOS ASIN ATAN COS SIN TAN EDATE EOMONTH WEEKNUM GAMMALN PERMUT BINOMDIST BINOM.DIST HYPGEOMDIST HYPGEOM.DIST
    NORMDIST NORM.DIST NORMINV NORM.INV NORMSDIST NORM.S.DIST NORMSINV NORM.S.INV POISSON POISSON.DIST
    """.split()  # noqa: SIM905
)
"""A spreadsheet applies these to each element of an array. The engine would look at the first only."""

ONE_VALUE_ONLY = {
    **dict.fromkeys(["MATCH", "RANK", "RANK.EQ", "RANK.AVG", "CHOOSE", "LOOKUP"], range(1)),
    **dict.fromkeys(["COUNTIF", "SUMIF", "AVERAGEIF", "LARGE", "SMALL", "PERCENTILE", "PERCENTILE.INC"], range(1, 2)),
    **dict.fromkeys(["SUMIFS", "AVERAGEIFS", "MAXIFS", "MINIFS"], range(2, 255, 2)),
    **dict.fromkeys(["VLOOKUP", "HLOOKUP"], range(0, 3, 2)),
    "COUNTIFS": range(1, 255, 2),
    "INDEX": range(1, 3),
}
"""Arguments, by position, where a spreadsheet takes an array and the engine cannot. Such a cell is reported."""


def element(value: Any, row: int, column: int) -> Any:
    """One element, with a single value, row or column repeated to any size."""
    if not isinstance(value, list):
        return value
    row, column = row if len(value) > 1 else 0, column if len(value[0]) > 1 else 0
    return value[row][column] if row < len(value) and column < len(value[0]) else _NOT_AVAILABLE


def apply_to_each(function: str, arguments: Sequence[Any], dates_from_1904: bool) -> Any:
    """Have a scratch engine compute `function` for each element."""
    arrays = [argument for argument in arguments if isinstance(argument, list)]
    rows = max((len(array) for array in arrays), default=1)
    columns = max((len(array[0]) for array in arrays), default=1)
    elements = [
        [element(value, row, column) for value in arguments] for row in range(rows) for column in range(columns)
    ]
    scratch = new_engine(["S"], dates_from_1904)
    scratch.set_values_batch("S", 1, 2, elements)
    letters = [chr(ord("B") + index) for index in range(len(arguments))]
    calls = [
        [f"={function}({','.join(f'{letter}{row}' for letter in letters)})"] for row in range(1, len(elements) + 1)
    ]
    scratch.set_formulas_batch("S", 1, 1, calls)
    scratch.evaluate_all()
    results = [scratch.get_value("S", row, 1) for row in range(1, len(elements) + 1)]
    return [results[row * columns : (row + 1) * columns] for row in range(rows)] if arrays else results[0]


def fifteen_digits(value: Any) -> Any:
    """A spreadsheet compares, cuts and spells numbers at 15 digits, so that 0.1 + 0.2 = 0.3 is true."""
    if isinstance(value, list):
        return [fifteen_digits(item) for item in value]
    return float(f"{value:.15g}") if isinstance(value, float) and not value.is_integer() else value
