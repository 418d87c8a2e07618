"""Each cell's value as one pass finishes it, and the rule for what to believe.

A verified formula is recomputed. Any other keeps the value that the file stores, unless that is missing or something
that it reads has changed; then it is computed, and unchecked. The engine finishes a formula after all that it reads, so
what is changed, unchecked, disputed or stale is simply handed on from cell to cell.
"""

import math
from dataclasses import dataclass

import numpy as np

from xlcalc.engine.cells import Cells
from xlcalc.engine.compiled import Rewritten
from xlcalc.engine.functions.lifting import element
from xlcalc.engine.model import Area, ErrorValue, LoadedBook, Position, Value, storable
from xlcalc.engine.spills import Spills

Rows = list[list[Value]]

_SAME = 1e-12  # two programs that add in another order, or use another sine, differ by less than this share
_NOBODY = -1


@dataclass
class FormulaStatus:
    """What became of a formula. Each of its last three fields is the formula that it has that from, or itself."""

    rows: Rows
    doubt: str = ""
    kept: bool = False
    disputed: int | None = None
    """A stored value was kept, though the engine has another."""
    unchecked: int | None = None
    stale: int | None = None


class CellStatus:
    """Formulas are known by `number`, their index in the book."""

    def __init__(self, book: LoadedBook, spills: Spills, rewritten: list[Rewritten], believe_file: bool) -> None:
        self._book, self._spills, self._rewritten, self._believe_file = book, spills, rewritten, believe_file
        values = [dict(constants) for constants in spills.constants]
        for area in [*(cell.area for cell in book.formulas if cell.kind == "dynamic"), *spills.areas]:
            values[area.sheet].update(dict.fromkeys(area.positions()))
        self.sheets = [Cells(each) for each in values]
        self.verdicts: dict[int, FormulaStatus] = {}
        self._changed, self._disputed, self._unchecked, self._stale = (_Marks(self.sheets) for _ in range(4))

    def stored(self, number: int) -> Rows:
        area = self._book.formulas[number].area
        values = self._book.sheets[area.sheet].values
        columns = range(area.left, area.right + 1)
        return [[values.get((row, column)) for column in columns] for row in range(area.top, area.bottom + 1)]

    def leave(self, number: int) -> None:
        """For a formula that cannot be computed. With nothing stored, a blank would pass for "no player"."""
        rows: Rows = [[ErrorValue("#N/A") if value is None else value for value in row] for row in self.stored(number)]
        self._enter(number, FormulaStatus(rows, kept=True, stale=number), changed=False)

    def record(self, number: int, rows: Rows, doubt: str, also_read: list[Area]) -> FormulaStatus:
        formula, stored = self._rewritten[number], self.stored(number)
        reads, doubt = formula.reads + also_read, formula.doubt or doubt
        same = self._agree(number, stored, rows)
        verdict = FormulaStatus(rows, doubt, unchecked=self._unchecked.within(reads), stale=self._stale.within(reads))
        verdict.disputed = self._disputed.within(reads)
        if doubt:
            first = stored[0][0]
            # An error stored for our formulas most often means that the add-in was missing.
            has_value = first is not None and not (formula.calls_ours and isinstance(first, ErrorValue))
            believed = has_value and not formula.volatile and self._changed.within(reads) is None
            if believed and (same or self._believe_file):
                verdict.rows, verdict.kept, verdict.disputed = stored, True, verdict.disputed if same else number
            else:
                verdict.unchecked = number
        self._enter(number, verdict, changed=not (same or verdict.kept))
        return verdict

    def _agree(self, number: int, stored: Rows, rows: Rows) -> bool:
        if self._book.formulas[number].kind == "dynamic" and (len(stored), len(stored[0])) != (len(rows), len(rows[0])):
            return False
        return all(
            same_value(value, element(rows, down, across))
            for down, row in enumerate(stored)
            for across, value in enumerate(row)
        )

    def _enter(self, number: int, verdict: FormulaStatus, changed: bool) -> None:
        self.verdicts[number] = verdict
        area = self._spills.areas[number]
        for position, value in spread(verdict.rows, area):
            self.sheets[area.sheet].put(position, ErrorValue("#SPILL!") if number in self._spills.blocked else value)
        for each in {area, self._book.formulas[number].area}:  # a spill that shrinks changes the cells that it leaves
            self._changed.put(each, number if changed else None)
        self._disputed.put(area, verdict.disputed)
        self._unchecked.put(area, verdict.unchecked)
        self._stale.put(area, verdict.stale)


def spread(rows: Rows, area: Area) -> list[tuple[Position, Value]]:
    """What each cell of an area shows of a result."""
    _, top, left, bottom, right = area
    if top == bottom and left == right:
        return [((top, left), rows[0][0])]
    return [((row, column), element(rows, row - top, column - left)) for row, column in area.positions()]


def same_value(one: Value, other: Value) -> bool:
    if type(one) is float and type(other) is float:
        return math.isclose(one, other, rel_tol=_SAME)
    if type(one) is ErrorValue and type(other) is ErrorValue:
        return storable(one) == storable(other)
    return type(one) is type(other) and one == other


class _Marks:
    """For each cell, the number of a formula or nobody."""

    def __init__(self, sheets: list[Cells]) -> None:
        self._sheets = sheets
        self._marks = [np.full(len(cells.index), _NOBODY, np.int32) for cells in sheets]
        self._in_use = False

    def put(self, area: Area, number: int | None) -> None:
        self._in_use |= number is not None
        if self._in_use:
            for run in self._sheets[area.sheet].runs(area):
                self._marks[area.sheet][run] = _NOBODY if number is None else number

    def within(self, areas: list[Area]) -> int | None:
        for area in areas if self._in_use else ():
            for run in self._sheets[area.sheet].runs(area):
                if (found := self._marks[area.sheet][run].max(initial=_NOBODY)) != _NOBODY:
                    return int(found)
        return None
