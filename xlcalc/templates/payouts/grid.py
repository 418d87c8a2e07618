"""The sheet House grid: a column of percentages for each size of field."""

from itertools import pairwise
from typing import Any

from xlcalc.errors import Phrase
from xlcalc.formulas import call
from xlcalc.templates.kit import guards, inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.inputs import Entry, Input
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.translation import tr

ROWS, COLUMNS = 30, 26
# Each place at the final table, and then bands that widen as tables break. The usual grid has a column for each.
_LAST_PLACES = [*range(1, 10), 12, 15, 18, 21, 27, 36, 45, 54, 63, 72, 90, 108, 126, 150]
_SMALL_FIELDS = {1: 4, 2: 7}  # PAYOUT_TABLE pays two places from 5 entries, and three from 8
_PAID, _POOL_AN_ENTRY = 0.15, 100
_SHARE = Entry("0.00%", takes_shares=True)


class HouseGrid:
    def __init__(self, book: Book) -> None:
        aside = tr(
            "The entries pick the first column that goes up to their number. A row pays its percentage to each place "
            "down to its own: 12 below 9 is for places 10 to 12. Type or paste your house's grid over this one."
        )
        self.page = page = Page(book, Phrase("House grid"), tr("The house's percentages"), aside, landscape=True)
        book.rare_sheets.append(page.sheet)
        left = page.add_column(12)
        for _ in range(COLUMNS):
            page.add_column(8)
        page.sheet.freeze_panes = Box(FIRST_ROW + 2, left + 1).first
        page.put(Box(FIRST_ROW, left + 1, 1, 4), tr("Up to this many entries"), look.HEADER)
        page.put(Box(FIRST_ROW + 1, left), tr("Down to place"), look.HEADER)
        page.raise_row(FIRST_ROW + 1, 32)
        self.fields = self._input(
            Box(FIRST_ROW + 1, left + 1, 1, COLUMNS), "Grid_entries", inputs.COUNT_OF, Box(FIRST_ROW, left + 1)
        )
        self.places = self._input(
            Box(FIRST_ROW + 2, left, ROWS), "Grid_places", inputs.COUNT_OF, Box(FIRST_ROW + 1, left)
        )
        self.shares = self._input(
            Box(FIRST_ROW + 2, left + 1, ROWS, COLUMNS), "Grid_shares", _SHARE, Box(FIRST_ROW, left + 1)
        )
        book.moved_inputs += map(guards.nothing_below, (self.places, self.shares))
        self._fill_in()

    def _input(self, box: Box, name: str, entry: Entry, caption: Box) -> Input:
        page = self.page
        page.dress(box, look.INPUT, entry.form)
        typed = Input(page.book, name, page.sheet, box, page.sheet[caption.first].value, entry)
        page.book.moved_inputs.append(guards.in_place(typed, caption))
        return typed

    def _fill_in(self) -> None:
        sheet = self.page.sheet
        self.page.book.type_in({self.places.text: _LAST_PLACES})
        for column, paid in enumerate(_LAST_PLACES, self.fields.box.left):
            entries = _SMALL_FIELDS.get(paid, int(paid / _PAID + 1e-9))
            sheet.cell(self.fields.box.top, column, entries)
            for row, share in enumerate(_usual_shares(entries, paid), self.shares.box.top):
                sheet.cell(row, column, share)


def _usual_shares(entries: int, paid: int) -> list[float]:
    """PAYOUT_TABLE, evened out within each band. First place takes what rounding to 0.01% leaves."""
    pool = _POOL_AN_ENTRY * entries
    rows: Any = call("PAYOUT_TABLE", pool, entries, paid)
    prizes = [prize for (prize,) in rows]
    bands = [prizes[start:end] for start, end in pairwise(_LAST_PLACES) if end <= paid]
    lower = [round(sum(band) / len(band) / pool, 4) for band in bands]
    return [round(1 - sum(share * len(band) for share, band in zip(lower, bands, strict=True)), 4), *lower]
