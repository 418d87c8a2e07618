"""The functions that recalc trusts, and the arguments that it trusts them with.

tests/hosts/libreoffice/test_verified.py gives each one hostile arguments, beside the real LibreOffice. To add a
function, list it here and give that test its samples. Narrow its kinds, or override it, until the test passes.
"""

import math
import operator
from collections.abc import Callable
from decimal import ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, ROUND_UP
from functools import partial
from typing import Any, NamedTuple

from xlcalc.engine.functions import arithmetic, comparing, criteria, searching, text
from xlcalc.engine.functions.kinds import (
    ANY,
    ANY_OR_ERROR,
    ARRAY,
    CELLS,
    LETTERS,
    LOGICAL,
    LOGICALS,
    NUMBER,
    NUMBERS,
    PASSED,
    TEXT,
    TEXTS,
    ArgumentKind,
    between,
)
from xlcalc.engine.model import ErrorValue, Value


class Signature(NamedTuple):
    needs: tuple[ArgumentKind, ...]
    optional: tuple[ArgumentKind, ...] = ()
    repeated: tuple[ArgumentKind, ...] = ()
    gives: type | None = None
    """The type of its result, errors aside, if that is always the same."""
    override: Callable[..., Any] | None = None
    """What computes it, if the engine cannot. It gets a Block for CELLS and ARRAY."""
    raw: bool = False
    """The override gets each argument as it comes instead: a value, or rows of them."""

    def kinds(self, count: int) -> tuple[ArgumentKind, ...] | None:
        """The kinds of this many arguments, or None if it does not take that many."""
        named = self.needs + self.optional
        if len(self.needs) <= count <= len(named):
            return named[:count]
        if count < len(named) or not self.repeated or (count - len(named)) % len(self.repeated):
            return None
        return named + self.repeated * ((count - len(named)) // len(self.repeated))


def _number(*needs: ArgumentKind, **rest: Any) -> Signature:
    return Signature(needs, gives=float, **rest)


def _text(*needs: ArgumentKind, **rest: Any) -> Signature:
    return Signature(needs, gives=str, **rest)


def _logical(*needs: ArgumentKind, **rest: Any) -> Signature:
    return Signature(needs, gives=bool, **rest)


def _all(names: str, function: Signature) -> dict[str, Signature]:
    return dict.fromkeys(names.split(), function)


def _of_numbers(summary: Callable[..., Value]) -> Callable[..., Value]:
    def override(block: Any, *rest: Any) -> Value:
        numbers = arithmetic.numbers_in(block)
        return numbers if isinstance(numbers, ErrorValue) else summary(numbers, *rest)

    return override


def _ifs(summary: Callable[[list[float]], Value]) -> Signature:
    override = partial(criteria.over_matches, summary)
    return _number(CELLS, CELLS, ANY_OR_ERROR, repeated=(CELLS, ANY_OR_ERROR), override=override)


def _if(summary: Callable[[list[float]], Value]) -> Signature:
    return _number(CELLS, ANY_OR_ERROR, optional=(CELLS,), override=partial(criteria.over_one_criterion, summary))


# Spans are generous for real sheets, and stop short of where spreadsheets give up or disagree.
_AMOUNT = between(-1e15, 1e15)
_PLACES = between(-15, 15, whole=True)
_LENGTH = between(0, 32767, whole=True)  # the longest text in a cell
_START = between(1, 32767, whole=True)
_INDEX = between(0, 1_048_576, whole=True)
_DAY = between(61, 2_900_000)  # Excel believes in 29 February 1900, which is day 60
_SHIFT = between(-1_048_576, 1_048_576, whole=True)
_TRIALS = between(0, 1000, whole=True)  # beyond, a binomial coefficient may overflow
_CHANCE = between(1e-9, 1 - 1e-9)
_RATE = between(0, 1)
_PERIODS = between(1, 600)

OPERATORS = {
    "+": _number(NUMBER, optional=(NUMBER,), override=operator.add),
    "-": _number(NUMBER, optional=(NUMBER,), override=operator.sub),
    "*": _number(NUMBER, NUMBER, override=operator.mul),
    "/": _number(NUMBER, NUMBER, override=arithmetic.divide),
    "%": _number(NUMBER),
}
"""The engine does these right, and faster, unless both sides are arrays."""

FINAL_SUMS = {
    "+": _number(NUMBER, NUMBER, override=arithmetic.final_sum),
    "-": _number(NUMBER, NUMBER, override=lambda left, right: arithmetic.final_sum(left, -right)),
}

VERIFIED = {
    **OPERATORS,
    **{sign: _logical(ANY, ANY, override=partial(comparing.compare, sign)) for sign in comparing.SIGNS},
    **_all("^ POWER", _number(NUMBER, NUMBER, override=arithmetic.power)),
    **_all("& CONCATENATE", _text(TEXT, repeated=(TEXT,), override=lambda *texts: "".join(texts))),
    # Choices
    "IF": Signature((LOGICAL, PASSED), (PASSED,)),
    **_all("IFERROR IFNA", Signature((ANY, ANY))),
    "CHOOSE": Signature((_INDEX, PASSED), repeated=(PASSED,)),
    **_all("AND OR", _logical(LOGICALS, repeated=(LOGICALS,))),
    "NOT": _logical(LOGICAL),
    **_all("TRUE FALSE", _logical()),
    **_all("ISBLANK ISERR ISERROR ISLOGICAL ISNA ISNUMBER ISTEXT", _logical(ANY)),
    **_all("N ERROR.TYPE", _number(ANY)),
    **_all("NA PI RAND NOW TODAY", _number()),
    # Numbers
    **_all("ABS SIGN SQRT EXP LN LOG10 ATAN", _number(NUMBER)),
    **_all("SIN COS RADIANS DEGREES", _number(between(-1e8, 1e8))),
    "LOG": _number(between(1e-300, 1e300), optional=(between(1.001, 1e15),)),
    "MOD": _number(between(-1e12, 1e12), _AMOUNT, override=arithmetic.remainder),
    "INT": _number(NUMBER, override=lambda number: arithmetic.rounded(ROUND_FLOOR, number)),
    "ROUND": _number(NUMBER, _PLACES, override=partial(arithmetic.rounded, ROUND_HALF_UP)),
    "ROUNDUP": _number(NUMBER, _PLACES, override=partial(arithmetic.rounded, ROUND_UP)),
    **_all("ROUNDDOWN TRUNC", _number(NUMBER, optional=(_PLACES,), override=partial(arithmetic.rounded, ROUND_DOWN))),
    "FLOOR": _number(_AMOUNT, _AMOUNT, override=partial(arithmetic.to_multiple, math.floor)),
    "CEILING": _number(_AMOUNT, _AMOUNT, override=partial(arithmetic.to_multiple, math.ceil)),
    "FLOOR.MATH": _number(
        _AMOUNT, optional=(_AMOUNT, NUMBER), override=partial(arithmetic.to_any_multiple, math.floor)
    ),
    "CEILING.MATH": _number(
        _AMOUNT, optional=(_AMOUNT, NUMBER), override=partial(arithmetic.to_any_multiple, math.ceil)
    ),
    "MROUND": _number(*[between(-1e15, 1e15, strictly=True)] * 2, override=arithmetic.nearest_multiple),
    "FACT": _number(between(0, 170, whole=True)),
    "COMBIN": _number(_TRIALS, _TRIALS),
    **_all("BINOM.DIST BINOMDIST", _number(_TRIALS, _TRIALS, _CHANCE, LOGICAL)),
    **_all("NORM.DIST NORMDIST", _number(_AMOUNT, _AMOUNT, between(1e-9, 1e15), LOGICAL)),
    "NORM.S.DIST": _number(_AMOUNT, LOGICAL),
    "NORMSDIST": _number(_AMOUNT),
    **_all("PMT PV FV", _number(_RATE, _PERIODS, _AMOUNT, optional=(_AMOUNT, LOGICAL))),
    # Lists
    **_all("SUM MIN MAX AVERAGE MEDIAN COUNT", _number(NUMBERS, repeated=(NUMBERS,))),
    **_all("STDEV STDEV.S STDEVP STDEV.P VAR VAR.S VARP VAR.P", _number(NUMBERS, repeated=(NUMBERS,))),
    "PRODUCT": _number(NUMBERS, repeated=(NUMBERS,), override=arithmetic.product),
    "COUNTA": _number(CELLS, repeated=(CELLS,)),
    "SUMPRODUCT": _number(ARRAY, repeated=(ARRAY,), override=arithmetic.sum_of_products, raw=True),
    "LARGE": _number(CELLS, NUMBER, override=_of_numbers(partial(arithmetic.in_place, True))),
    "SMALL": _number(CELLS, NUMBER, override=_of_numbers(partial(arithmetic.in_place, False))),
    **_all("MODE MODE.SNGL", _number(ARRAY, override=_of_numbers(arithmetic.commonest))),
    **_all("RANK RANK.EQ", _number(NUMBER, CELLS, optional=(LOGICAL,), override=arithmetic.rank)),
    "COUNTBLANK": _number(CELLS, override=lambda block: criteria.count(block, "")),
    **_all("COUNTIF COUNTIFS", _number(CELLS, ANY_OR_ERROR, repeated=(CELLS, ANY_OR_ERROR), override=criteria.count)),
    "SUMIF": _if(math.fsum),
    "SUMIFS": _ifs(math.fsum),
    "AVERAGEIF": _if(criteria.average),
    "AVERAGEIFS": _ifs(criteria.average),
    "MAXIFS": _ifs(partial(max, default=0.0)),
    "MINIFS": _ifs(partial(min, default=0.0)),
    # Places. The rewriter knows where cells are, and has its own ways with all but the lookups.
    "MATCH": _number(ANY, CELLS, optional=(NUMBER,), override=searching.match),
    "VLOOKUP": Signature((ANY, CELLS, NUMBER), (LOGICAL,), override=searching.vlookup),
    "HLOOKUP": Signature((ANY, CELLS, NUMBER), (LOGICAL,), override=searching.hlookup),
    "LOOKUP": Signature((ANY, ARRAY), (ARRAY,), override=searching.lookup),
    "XLOOKUP": Signature((ANY, ARRAY, ARRAY), (ANY_OR_ERROR, NUMBER, NUMBER), override=searching.xlookup),
    "INDEX": Signature((ARRAY, _INDEX), (_INDEX,)),
    "OFFSET": Signature((CELLS, _SHIFT, _SHIFT), (between(1, 1_048_576, whole=True),) * 2),
    "INDIRECT": Signature((TEXT,), (LOGICAL,)),
    **_all("ROW COLUMN", _number(optional=(CELLS,))),
    **_all("ROWS COLUMNS", _number(ARRAY)),
    "SUBTOTAL": _number(NUMBER, CELLS, repeated=(CELLS,)),
    "ADDRESS": _text(between(1, 1_048_576, whole=True), between(1, 16384, whole=True), optional=(between(1, 4, True),)),
    # Text
    "LEN": _number(LETTERS),
    **_all("LEFT RIGHT", _text(LETTERS, optional=(_LENGTH,))),
    "MID": _text(LETTERS, _START, _LENGTH),
    "FIND": _number(LETTERS, LETTERS, optional=(_START,), override=text.find),
    "SEARCH": _number(LETTERS, LETTERS, optional=(_START,), override=text.search),
    "SUBSTITUTE": _text(TEXT, TEXT, TEXT, optional=(_START,), override=text.substitute),
    "REPT": _text(TEXT, _LENGTH),
    "TRIM": _text(TEXT, override=lambda words: " ".join(filter(None, words.split(" ")))),
    "HYPERLINK": _text(TEXT, override=str),
    "EXACT": _logical(TEXT, TEXT),
    "UPPER": _text(TEXT, override=partial(text.recased, True)),
    "LOWER": _text(TEXT, override=partial(text.recased, False)),
    "CHAR": _text(between(1, 127, whole=True)),
    "VALUE": _number(ANY, override=text.value_of),
    "TEXT": _text(ANY, TEXT, override=text.formatted),
    "FIXED": _text(_AMOUNT, optional=(_PLACES, LOGICAL), override=text.fixed),
    "DOLLAR": _text(between(0, 1e15), optional=(_PLACES,), override=lambda *arguments: "$" + text.fixed(*arguments)),
    "CONCAT": _text(TEXTS, repeated=(TEXTS,), override=partial(text.joined, "", True)),
    "TEXTJOIN": _text(TEXT, LOGICAL, TEXTS, repeated=(TEXTS,), override=text.joined),
    # Dates
    "DATE": _number(between(1910, 9000, whole=True), between(-48, 1200, whole=True), between(-366, 36600, whole=True)),
    **_all("YEAR MONTH DAY", _number(_DAY)),
    "WEEKDAY": _number(_DAY, optional=(between(1, 3, whole=True),)),
    **_all("EDATE EOMONTH", _number(between(4000, 2_800_000, True, True), between(-120, 1200, True, True))),
}

MAY_SKIP = frozenset(["IF", "INDEX", "MATCH", "VLOOKUP", "HLOOKUP", "XLOOKUP", "OFFSET", "PMT", "PV", "FV"])
"""Those that may have an argument left out between commas. It is blank, unless it is in SKIPPED."""

SKIPPED = {("XLOOKUP", 3): "#N/A", ("XLOOKUP", 5): "1"}

IGNORE_EMPTY_ROWS = frozenset(["SUM", "SUMPRODUCT", "MIN", "MAX", "MATCH", "LOOKUP", "XLOOKUP"])
"""More zeros at the end of an array make no difference to these, so a whole column can stop at its last filled row."""

SUBTOTALS = {
    str(code + hidden): name
    for code, name in enumerate(["AVERAGE", "COUNT", "COUNTA", "MAX", "MIN", "PRODUCT", "STDEV", "STDEVP", "SUM"], 1)
    for hidden in (0, 100)
}

VOLATILE = frozenset(["NOW", "TODAY", "RAND", "RANDBETWEEN", "RANDARRAY"])

UNVERIFIED_ONE_BY_ONE = frozenset(
    """
    ACOS ASIN BINOM.INV CLEAN CODE CRITBINOM DATEVALUE DAYS EVEN GAMMALN HOUR HYPGEOM.DIST HYPGEOMDIST ISEVEN ISNONTEXT
    ISODD MINUTE NORM.INV NORM.S.INV NORMINV NORMSINV NUMBERVALUE ODD PERMUT POISSON POISSON.DIST PROPER QUOTIENT
    REPLACE TAN WEEKNUM
    """.split()  # noqa: SIM905
)
"""A spreadsheet applies these to each element of an array. The engine would look at the first only."""
