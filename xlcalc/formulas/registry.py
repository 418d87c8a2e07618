"""The one list of formulas. Hosts, help texts and the reference page are all made from it."""

import gc
import inspect
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, InputError, Phrase, UnreadableInput, Where, show
from xlcalc.reading.cells import Grid, to_grid
from xlcalc.reading.kinds import READ_WHEN_BLANK, Kind, Number

MOST_BROADCAST = 1_000_000
REQUIRED = inspect.Parameter.empty

Result = float | str | list[list[float]] | list[list[float | str]]
_Declaration = TypeVar("_Declaration", bound=Callable[..., Any])


class Argument(NamedTuple):
    name: str
    kind: Kind
    help: str
    default: Any

    @property
    def optional(self) -> bool:
        return self.default is not REQUIRED

    def has_doubtful_zero(self, grid: Grid) -> bool:
        """Whether these cells hold a 0 that means something else than a blank. In lists and cards it never does."""
        return self.optional and isinstance(self.kind, Number) and self.default != 0 and 0 in grid.cells


class Failure(NamedTuple):
    """What a host shows in place of a result."""

    code: str
    reason: str


class Formula(NamedTuple):
    name: str
    category: str
    help: str
    details: str
    example: str
    arguments: tuple[Argument, ...]
    broadcasts: bool
    compute: Callable[..., Any]

    @property
    def may_give_array(self) -> bool:
        return self.broadcasts or self.compute.__annotations__["return"] not in (float, str)

    @property
    def signature(self) -> str:
        names = (f"[{argument.name}]" if argument.optional else argument.name for argument in self.arguments)
        return f"{self.name}({', '.join(names)})"

    def run(self, values: Sequence[object]) -> Result:
        count = len(self.arguments)
        if not all(to_grid(value, self.name).is_omitted for value in values[count:]):
            raise UnreadableInput(
                "{name:s} was given {count} arguments; write {signature:s}.",
                name=self.name,
                count=len(values),
                signature=self.signature,
            )
        padded = [*values[:count], *[None] * (count - len(values))]
        grids = [to_grid(value, argument.name) for argument, value in zip(self.arguments, padded, strict=True)]
        result = self._result(grids)
        self._check_zeros(grids, result)
        return result

    def _check_zeros(self, grids: list[Grid], result: Result) -> None:
        """Refuse a 0 that may be an empty cell, if the argument's default would give another answer."""
        doubtful = [
            at for at, grid in enumerate(grids) if grid.zero_may_be_blank and self.arguments[at].has_doubtful_zero(grid)
        ]
        for blanks in (chosen for count in range(len(doubtful)) for chosen in combinations(doubtful, count + 1)):
            with suppress(InputError):
                other = self._result(
                    [_zeros_as_blanks(grid) if at in blanks else grid for at, grid in enumerate(grids)]
                )
                if other == result:
                    continue
            raise UnreadableInput(
                "{where} is 0 or an empty cell, which this program cannot tell apart; "
                'write "0" in quotation marks if you mean 0, or leave it out.',
                where=Where(self.arguments[blanks[0]].name),
            )

    def _result(self, grids: list[Grid]) -> Result:
        pairs = list(zip(self.arguments, grids, strict=True))
        if self.broadcasts and not all(grid.is_single for _, grid in pairs):
            return self._finished(self._broadcast(pairs))
        return self._finished(self.compute(*(self._read(*pair) for pair in pairs)))

    def read(self, **values: object) -> dict[str, Any]:
        """Some of the arguments, as the formula gets them."""
        arguments = {argument.name: argument for argument in self.arguments}
        return {name: self._read(arguments[name], to_grid(value, name)) for name, value in values.items()}

    def _read(self, argument: Argument, grid: Grid) -> Any:
        if grid.is_omitted and argument.kind not in READ_WHEN_BLANK:
            return self._default(argument, Where(argument.name))
        return grid.read_as(argument.kind, argument.name)

    def _default(self, argument: Argument, where: Where) -> Any:
        if not argument.optional:
            raise UnreadableInput("{where} is blank; fill it in, since it has no default.", where=where)
        return argument.default

    def _broadcast(self, pairs: list[tuple[Argument, Grid]]) -> Any:
        shapes = [(grid.rows, grid.columns) for _, grid in pairs]
        try:
            rows, columns = np.broadcast_shapes(*shapes)
        except ValueError:
            each = (
                Phrase(
                    "{where} is {rows} by {columns}", where=Where(argument.name), rows=grid.rows, columns=grid.columns
                )
                for argument, grid in pairs
                if not grid.is_single
            )
            sizes = reduce(lambda some, more: Phrase("{some} and {more}", some=some, more=more), each)
            raise UnreadableInput("{sizes}; use ranges of one size, or a column against a row.", sizes=sizes) from None
        if rows * columns > MOST_BROADCAST:
            raise ImpossibleInput(
                "These ranges make a table of {rows:,} by {columns:,} results; ask for at most {most:,}.",
                rows=rows,
                columns=columns,
                most=MOST_BROADCAST,
            )
        tables = np.broadcast_arrays(*(self._read_each(argument, grid) for argument, grid in pairs))
        results = map(self.compute, *(table.ravel().tolist() for table in tables))
        return np.fromiter(results, float).reshape(rows, columns)

    def _read_each(self, argument: Argument, grid: Grid) -> Any:
        assert isinstance(argument.kind, Number)
        numbers = [
            self._default(argument, grid.where(argument.name, index)) if number is None else number
            for index, number in enumerate(argument.kind.read_each(grid, argument.name))
        ]
        return np.array(numbers, dtype=object).reshape(grid.rows, grid.columns)

    def _finished(self, result: Any) -> Result:
        if isinstance(result, str):
            return result
        if isinstance(result, np.ndarray):
            if np.isfinite(result).all():
                return _as_rows(result + 0.0)
        elif isinstance(result, list):
            if all(isinstance(cell, str) or math.isfinite(cell) for row in result for cell in row):
                return [[cell if isinstance(cell, str) else float(cell) + 0.0 for cell in row] for row in result]
        elif math.isfinite(result):
            return float(result) + 0.0
        raise ImpossibleInput(
            "The result of {name:s} is too large for a cell; check the sizes of its inputs.", name=self.name
        )


def _zeros_as_blanks(grid: Grid) -> Grid:
    return Grid([None if cell == 0 else cell for cell in grid.cells], grid.rows, grid.columns)


def _as_rows(table: Floats) -> list[list[float]]:
    """With the garbage collector running, making 100,000 rows takes longer than solving their ICM."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return table.tolist()
    finally:
        if collecting:
            gc.enable()


FORMULAS: dict[str, Formula] = {}


def formula(category: str, example: str, *, broadcasts: bool = False) -> Callable[[_Declaration], _Declaration]:
    """Declare a formula, named after the function.

    The docstring's first paragraph is its help, and the rest goes to the reference page. Each parameter is
    `Annotated[type, kind, help]`; a later help replaces an earlier one. The function returns a number, text, or
    a two-dimensional array, which is a list of rows if it holds text. With `broadcasts`, it is called for each element
    of the ranges that it is given.
    """

    def declare(compute: _Declaration) -> _Declaration:
        arguments = tuple(
            Argument(
                name, parameter.annotation.__metadata__[0], parameter.annotation.__metadata__[-1], parameter.default
            )
            for name, parameter in inspect.signature(compute).parameters.items()
        )
        summary, _, details = inspect.cleandoc(compute.__doc__ or "").partition("\n\n")
        name = compute.__name__.upper()
        FORMULAS[name] = Formula(
            name, category, " ".join(summary.split()), details, example, arguments, broadcasts, compute
        )
        return compute

    return declare


def find(name: object) -> Formula:
    key = name.strip().lstrip("=").upper() if isinstance(name, str) else ""
    if key not in FORMULAS:
        close = closest(key)
        advice = Phrase("perhaps you meant {name:s}", name=close) if close else Phrase("see the list of formulas")
        raise UnreadableInput("xlcalc has no formula {typed}; {advice}.", typed=name, advice=advice)
    return FORMULAS[key]


def closest(name: str) -> str:
    """The formula that a typo may have made this name of, or ""."""
    from difflib import get_close_matches

    close = get_close_matches(name[:60].upper(), FORMULAS, n=1, cutoff=0.8)
    return close[0] if close else ""


def call(name: str, /, *arguments: object) -> Result:
    """Run a formula on cell values: a range is a list of rows, and None is a blank.

    Returns a number, a string or a list of rows. Raises InputError for bad input.
    """
    try:
        return find(name).run(arguments)
    except InputError as error:
        error.args = (str(error),)  # for programs that read the sentence there
        raise


def answer(name: str, arguments: Sequence[object]) -> Result | Failure:
    """`call` for hosts, where no exception may reach a cell."""
    try:
        return call(name, *arguments)
    except InputError as error:
        return Failure(error.code, str(error))
    except MemoryError:
        return Failure("#NUM!", f"{name} ran out of memory; close other programs or use smaller ranges.")
    except Exception as error:
        return Failure("#VALUE!", f"{name} met a fault in xlcalc itself ({show(repr(error))}); please report it.")
