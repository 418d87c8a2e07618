"""The log and the inputs in a bankroll workbook of any release. Its cells are read as they stand, right or wrong."""

from functools import cached_property
from pathlib import Path
from typing import Any

from xlcalc.engine import FROZEN
from xlcalc.engine.model import LoadedBook, Position
from xlcalc.engine.package import Package
from xlcalc.engine.references import named_cells
from xlcalc.files import HostError
from xlcalc.importing.results import LOG_NAMES, MOST_ROWS, Cells
from xlcalc.importing.tables import cells_of

_OURS = ("dates", "costs", "cashes", "played", "planned_roi")  # names that every release has had


def is_ours(package: Package) -> bool:
    books = package.related("", "officeDocument")
    names = {each.get("name", "").lower() for part in books for each in package.xml(part).iterfind(".//{*}definedName")}
    return names >= set(_OURS)


class OwnWorkbook:
    def __init__(self, path: Path, package: Package, book: LoadedBook) -> None:
        self.path, self.package, self.book = path, package, book
        places = named_cells(book)
        if "game_buy_ins" not in places and "buy_ins" in places:  # up to 0.3.0, that name was the schedule's
            places["game_buy_ins"] = places.pop("buy_ins")
        self.areas = {name: found[0] for name, found in places.items() if len(found) == 1}
        """The named cells, in lower case."""
        self.is_current = "game_buy_ins" in places and "screen_names" in places
        names = [name.lower() for name in LOG_NAMES[: None if self.is_current else LOG_NAMES.index("Buy_ins")]]
        self.columns = {at: self.areas[name] for at, name in enumerate(names) if name in self.areas}
        """Those of the log, by their place in a new one."""
        lost = [name for name in names if name in places and name not in self.areas]
        if lost or len({(area.sheet, area.top) for area in self.columns.values()}) > 1:
            raise HostError(
                f"The log's columns in {path} have been moved apart; undo that, or save the log as a CSV and give that."
            )
        self.log = self.columns[0]
        self.cells = [cells_of(book, index) for index in range(len(book.sheets))]

    @property
    def is_frozen(self) -> bool:
        return self.values(FROZEN.lower()) == [True]

    @cached_property
    def rows(self) -> dict[int, Cells]:
        """The filled rows of the log by their numbers, in order."""
        targets, rows = {area.left: at for at, area in self.columns.items()}, dict[int, Cells]()
        for (row, column), cell in self.cells[self.log.sheet].items():
            if row >= self.log.top and column in targets:
                if row not in rows:
                    rows[row] = [None] * len(LOG_NAMES)
                rows[row][targets[column]] = cell
        if len(rows) > MOST_ROWS:
            raise HostError(f"{self.path} has more than {MOST_ROWS:,} results; split it, by year for example.")
        return dict(sorted(rows.items()))

    def place(self, number: int) -> str:
        return f"row {number} of the log in {self.path.name}"

    def positions(self, name: str) -> list[Position]:
        area = self.areas.get(name)
        return [(row, area.left) for row in range(area.top, area.bottom + 1)] if area else []

    def values(self, name: str) -> list[Any]:
        """A named column, down to its last filled cell."""
        found = [self.cells[self.areas[name].sheet].get(position) for position in self.positions(name)]
        return found[: max((at for at, value in enumerate(found, 1) if value is not None), default=0)]
