"""The cells of one visible sheet: finding room, styles and validation."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from openpyxl.formatting.rule import FormulaRule, Rule
from openpyxl.styles import Font
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.datavalidation import DataValidation

from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.look import Align, Style
from xlcalc.templates.kit.translation import language, spoken, tr
from xlcalc.templates.old_kit import guards
from xlcalc.templates.old_kit.book import DAMAGE, Book
from xlcalc.templates.old_kit.inputs import Entry
from xlcalc.templates.old_kit.workings import reference

_FIRST_FREE_FORMAT = 300  # well past the numbers that openpyxl gives to the cells' own formats


class Canvas:
    def __init__(self, book: Book, tab: str, columns: int) -> None:
        self.book, self.work, self.sheet = book, book.work, book.workbook.create_sheet(tab)
        self.result_checks: list[str] = []
        """Whether the results on this sheet are still its workings."""
        self.money: list[Box] = []
        """The results that are amounts of money."""
        self._free_rows = [1] * columns
        self._results = self._validation(
            type="custom", formula1="FALSE", error=tr("This cell is computed. Typing here replaces its formula.")
        )

    @property
    def last_row(self) -> int:
        return max(self._free_rows) - 1

    def take(self, left: int, columns: int, rows: int = 1, height: float = 0) -> Box:
        """The highest free rows in these columns."""
        wanted = slice(left - 1, left - 1 + columns)
        top = max(self._free_rows[wanted])
        self._free_rows[wanted] = [top + rows] * columns
        for row in range(top, top + rows) if height else ():
            self.sheet.row_dimensions[row].height = max(self.sheet.row_dimensions[row].height or 0, height)
        return Box(top, left, rows, columns)

    def ref(self, box: Box) -> str:
        return reference(self.sheet, box.address)

    def first_cell(self, box: Box) -> str:
        return reference(self.sheet, box.first)

    def box_of(self, name: str) -> Box:
        ((_, cells),) = self.book.workbook.defined_names[name].destinations
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(cells))
        return Box(top, left, bottom - top + 1, right - left + 1)

    def put(self, box: Box, value: Any, style: Style, form: str = "General", side: Align | None = None) -> None:
        """One value or formula, in cells that are merged. Numbers go to the right, unless `side` says otherwise."""
        if box.address != box.first:
            self.sheet.merge_cells(box.address)
        self.sheet[box.first] = value
        self.dress(box, style, form, side)

    def show(self, box: Box, working: str, style: Style, form: str = "General", side: Align | None = None) -> str:
        """Show one working. Returns the condition that it is still shown there."""
        self.put(box, f'=IF({DAMAGE}="",IFERROR({working},""),"")', style, form, side)
        self._results.add(box.first)
        return f"{guards.mismatches(self.first_cell(box), working)}=0"

    def fetch(self, box: Box, working: str, corner: Box, style: Style, form: str, side: Align | None = None) -> None:
        """Show a column or block of workings, by each cell's distance from `corner`.

        All the cells have the same formula, so no sort can tell them apart.
        """
        anchor = self.ref(corner).partition("!")[2]
        position = f"ROW()-ROW({anchor})" + (f",COLUMN()-COLUMN({anchor})" if box.columns > 1 else "")
        for cell in self._cells(box):
            cell.value = f'=IF({DAMAGE}="",IFERROR(INDEX({working},{position}),""),"")'
        self.dress(box, style, form, side)
        self._results.add(box.address)

    def dress(self, box: Box, style: Style, form: str = "General", side: Align | None = None) -> None:
        first, *others = self._cells(box)
        form = language().translate(form) if form == look.DATE else form
        first.font, first.fill, first.border, first.number_format = style.font, style.fill, style.border, form
        first.alignment = style.alignment(side or look.side_for(form))
        if form == look.MONEY and style is not look.INPUT:
            self.money.append(box)
        for cell in others:
            cell._style = copy(first._style)  # far quicker than setting each part again

    def reformat(self, boxes: list[Box], condition: str, form: str) -> None:
        """Use another number format while a condition holds. The first such rule for a cell wins."""
        number = _FIRST_FREE_FORMAT + sum(len(entry.rules) for entry in self.sheet.conditional_formatting)
        style = DifferentialStyle(numFmt=NumberFormat(number, form))
        rule = Rule("expression", formula=[condition], dxf=style, stopIfTrue=True)
        self.sheet.conditional_formatting.add(" ".join(box.address for box in boxes), rule)

    def strike_out(self, names: Iterable[str], condition: str) -> None:
        """Show that the inputs of these names are not in use while a condition holds."""
        for name in names:
            rule = FormulaRule([condition], font=Font(color=look.MUTED, strike=True), fill=look.fill(look.UNUSED))
            self.sheet.conditional_formatting.add(self.box_of(name).address, rule)

    def accept(self, box: Box, entry: Entry) -> None:
        """Offer an input's choices. No dialog asks about what was typed: its default button would keep the old."""
        offers = f'"{",".join(map(spoken, entry.choices))}"' if entry.choices else entry.offers
        if offers:
            rule = DataValidation(type="list", formula1=offers, allow_blank=True)
            rule.add(box.address)
            self.sheet.add_data_validation(rule)
        if entry.amount_if:
            self.reformat([box], entry.amount_if, look.MONEY)
        if "#%" in entry.form:  # which Excel would show as 10.%
            self.reformat([box], f"AND({box.first}>0,{box.first}<1,ROUND({box.first},2)={box.first})", "0%")

    def _cells(self, box: Box) -> list[Any]:
        rows = self.sheet.iter_rows(box.top, box.top + box.rows - 1, box.left, box.left + box.columns - 1)
        return [cell for row in rows for cell in row]

    def _validation(self, **settings: Any) -> DataValidation:
        rule = DataValidation(
            errorStyle="warning", errorTitle="xlcalc", allow_blank=True, showErrorMessage=True, **settings
        )
        self.sheet.add_data_validation(rule)
        return rule
