"""Which cells each formula fills. A dynamic array's area follows the size of its result."""

from xlcalc.engine.model import Area, LoadedBook
from xlcalc.files import HostError
from xlcalc.reading.cells import SHEET_COLUMNS, SHEET_ROWS

MOST_ARRAY_CELLS = 500_000  # each costs the engine nearly 3 kB, and it aborts the process if memory runs out


class Spills:
    def __init__(self, book: LoadedBook) -> None:
        self._book = book
        self.areas = [cell.area for cell in book.formulas]
        self._check_size(self.areas)
        self.dynamic = [number for number, cell in enumerate(book.formulas) if cell.kind == "dynamic"]
        self.anchors = {
            cell.area.first_cell: number for number, cell in enumerate(book.formulas) if cell.kind != "plain"
        }
        self.blocked: set[int] = set()
        self.constants = [dict(sheet.values) for sheet in book.sheets]
        for area in self.areas:
            for position in area.positions():
                self.constants[area.sheet].pop(position, None)

    def resize(self, shapes: dict[int, tuple[int, int]]) -> bool:
        """Give dynamic arrays these rows and columns, where there is room. True if anything changed."""
        if not shapes:
            return False
        before = list(self.areas), set(self.blocked)
        wanted = {}
        for number, (rows, columns) in shapes.items():
            first = self.areas[number] = self.areas[number].first_cell
            wanted[number] = first._replace(bottom=first.top + rows - 1, right=first.left + columns - 1)
        self._check_size(list(wanted.values()))
        taken = [set(constants) for constants in self.constants]
        for area in self.areas:
            taken[area.sheet].update(area.positions())
        for number, area in wanted.items():
            cells = list(area.positions())[1:]
            off_the_sheet = area.bottom > SHEET_ROWS or area.right > SHEET_COLUMNS
            merged = any(area.overlaps(other) for other in self._book.sheets[area.sheet].merged)
            if cells and (off_the_sheet or merged or not taken[area.sheet].isdisjoint(cells)):
                self.blocked.add(number)
            else:
                self.blocked.discard(number)
                self.areas[number] = area
                taken[area.sheet].update(cells)
        return before != (self.areas, self.blocked)

    def _check_size(self, areas: list[Area]) -> None:
        if sum(area.size - 1 for area in areas) > MOST_ARRAY_CELLS:
            largest = self._book.label(max(areas, key=lambda area: area.size))
            raise HostError(
                f"Array formulas such as {largest} fill over {MOST_ARRAY_CELLS:,} cells; make them smaller."
            )
