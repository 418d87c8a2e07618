"""Calling xlcalc's own formulas for a book's cells, and keeping what they say is wrong."""

import datetime
from collections.abc import Sequence
from typing import Any

from xlcalc.engine.dates import DAYS_LIMIT, epoch
from xlcalc.engine.functions.kinds import NOT_AVAILABLE
from xlcalc.engine.library import gave_up
from xlcalc.engine.model import Area, ErrorValue, LoadedBook
from xlcalc.formulas import Failure, answer
from xlcalc.reading.cells import LARGEST_BLOCK, Grid, too_many_cells


class OurFormulas:
    """Formulas are known by `number`, their index in the book."""

    def __init__(self, book: LoadedBook) -> None:
        self.book = book
        self.reasons: dict[int, list[str]] = {}
        self.explanations: dict[int, str] = {}

    def forget(self, number: int) -> None:
        """For a formula that is computed again."""
        self.reasons.pop(number, None)
        self.explanations.pop(number, None)

    def call(self, number: int, name: str, values: Sequence[Any], areas: Sequence[Area | None], reads: bool) -> Any:
        """An argument is a value or rows of them, with its area if it is cells. The formula `reads` cells, or none."""
        huge = next((area for area in areas if area and area.size > LARGEST_BLOCK), None)
        if huge:
            error = too_many_cells(huge.address, huge.rows, huge.columns)
            result: Any = Failure(error.code, str(error))
        else:
            result = answer(name, [self._grid(*pair) for pair in zip(values, areas, strict=True)])
        if isinstance(result, Failure):
            self.reasons.setdefault(number, []).append(result.reason)
            return ErrorValue(result.code)
        if name in ("XLCALC_WHY", "XLCALC_WHY_IN") and result and reads:
            self.explanations[number] = result
        return result

    def _grid(self, value: Any, area: Area | None) -> Grid:
        if area in self.book.held_back:
            return self.book.held_back[area]
        rows = value if type(value) is list else [[value]]
        cells: list[Any] = [
            NOT_AVAILABLE if type(cell) is ErrorValue and gave_up(cell) else cell for row in rows for cell in row
        ]
        grid = Grid(cells, len(rows), len(rows[0]))
        if area:
            for row, column in self._dates_in(area, grid):
                index = (row - area.top) * grid.columns + column - area.left
                if type(cells[index]) is float and 0 <= cells[index] < DAYS_LIMIT:
                    cells[index] = epoch(self.book.dates_from_1904) + datetime.timedelta(days=cells[index])
        return grid.as_selected(area.rows, area.columns) if area else grid.as_selected()

    def _dates_in(self, area: Area, grid: Grid) -> list[tuple[int, int]]:
        """The engine sees a date as a plain number; the cell's format reveals it."""
        dates = self.book.sheets[area.sheet].dates
        used = area._replace(bottom=area.top + grid.rows - 1, right=area.left + grid.columns - 1)
        if used.size < len(dates):
            return [position for position in used.positions() if position in dates]
        return [position for position in dates if used.holds(position)]
