"""One sheet of a template, laid out in the shared look and printed on one page."""

from collections.abc import Iterable, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.utils import absolute_coordinate, get_column_letter, quote_sheetname, range_boundaries
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties

from xlcalc.templates import look, snippets
from xlcalc.templates.look import Align, Style

WORKINGS = "BZ"
"""The hidden column for single working values. The hidden columns from BA up to it are free for tables."""


class Page:
    """Row 1 is the title, row 2 says how to use the sheet, and row 3 is the status line.

    Cells are given as addresses. A range given for one value is merged.
    """

    def __init__(self, book: Workbook, tab: str, title: str, intro: str, widths: Sequence[float], rows: int) -> None:
        self.book, self.sheet = book, book.create_sheet(tab)
        self.last = get_column_letter(len(widths))
        self._workings = 0
        sheet = self.sheet
        sheet.sheet_view.showGridLines = False
        sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = 18, True
        for index, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(index)].width = width
        sheet.column_dimensions.group("BA", WORKINGS, hidden=True, outline_level=0)
        sheet.print_area = f"A1:{self.last}{rows}"
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        sheet.page_setup.orientation = "landscape" if sum(widths) > 4 * rows else "portrait"
        sheet.page_setup.paperSize = 9  # A4; fitting to the page makes Letter work too
        sheet.page_margins = PageMargins(0.5, 0.5, 0.6, 0.6)
        sheet.print_options.horizontalCentered = True
        self._guard = self._validation(
            type="custom", formula1="FALSE", error="This cell is computed. Typing here replaces its formula."
        )
        self.put(self.across(1), title, look.TITLE, height=32)
        self.put(self.across(2), intro, look.NOTE, height=30)

    def across(self, row: int) -> str:
        return f"A{row}:{self.last}{row}"

    def put(
        self, cells: str, value: Any, style: Style, form: str = "General", side: Align | None = None, height: float = 0
    ) -> None:
        """Write one value or formula. Numbers go to the right and text to the left, unless `side` says otherwise."""
        first = cells.partition(":")[0]
        if first != cells:
            self.sheet.merge_cells(cells)
        self.sheet[first] = value
        self._dress(cells, style, form, side or ("left" if form in ("General", look.TEXT) else "right"))
        if height:
            self.sheet.row_dimensions[self.sheet[first].row].height = height
        if isinstance(value, str) and value.startswith("=") and style is not look.INPUT:
            self._guard.add(first)

    def status(self, problems: Sequence[str], fine: str) -> None:
        """Show the first of `problems` that is not "", in red, or else `fine`, in green."""
        text = snippets.first_of(*problems, f'"OK: "&{fine}')
        message = self.working(f"Message_{len(self.book.worksheets)}", text)
        self.put(self.across(3), f"=UPPER(LEFT({message},1))&MID({message},2,999)", look.STATUS, height=36)
        green = FormulaRule(['LEFT($A$3,3)="OK:"'], font=Font(color=look.GOOD), fill=look.fill(look.GOOD_FILL))
        self.sheet.conditional_formatting.add(self.across(3), green)
        self.sheet.freeze_panes = "A4"

    def section(self, cells: int | str, text: str) -> None:
        self.put(self.across(cells) if isinstance(cells, int) else cells, text, look.SECTION, height=24)

    def header(self, row: int, titles: dict[str, str], left: str = "") -> None:
        """Column titles by letter, or by letters such as "B:D". Those named in `left` head text."""
        for columns, title in titles.items():
            cells = ":".join(f"{column}{row}" for column in columns.split(":"))
            self.put(cells, title, look.HEADER, side="left" if columns[0] in left else "right", height=32)

    def setting(
        self, label: str, text: str, cells: str, name: str, value: Any, form: str, choices: Sequence[str] = ()
    ) -> None:
        """A labelled input."""
        self.put(label, text, look.LABEL)
        self.put(cells, value, look.INPUT, form)
        self.name(name, cells.partition(":")[0])
        self._check_input(cells, form, choices)

    def inputs(self, cells: str, name: str, values: Iterable[Any], form: str) -> None:
        """A column of inputs, with sample values from the top."""
        self._dress(cells, look.INPUT, form, "left" if form == look.TEXT else "right")
        for (cell,), value in zip(self.sheet[cells], values, strict=False):
            cell.value = value
        self.name(name, cells)
        self._check_input(cells, form, ())

    def figure(
        self, label: str, text: str, cells: str, formula: str, form: str, name: str = "", key: bool = False
    ) -> None:
        """A labelled result. A `key` one stands out."""
        self.put(label, text, look.TOTAL if key else look.LABEL)
        self.put(cells, formula, look.TOTAL if key else look.RESULT, form)
        if name:
            self.name(name, cells.partition(":")[0])

    def results(self, cells: str, form: str) -> None:
        """Dress and guard a long column whose formulas are already there."""
        self._dress(cells, look.RESULT, form, "right")
        self._guard.add(cells)

    def array(self, cells: str, formula: str, form: str, style: Style = look.RESULT) -> None:
        """An array formula of a fixed size, which works in every spreadsheet program."""
        self.sheet[cells.partition(":")[0]] = ArrayFormula(cells, formula)
        self._dress(cells, style, form, "center")
        self._guard.add(cells)

    def working(self, name: str, formula: str) -> str:
        """A named value in the hidden column. Returns the name."""
        self._workings += 1
        self.sheet[f"{WORKINGS}{self._workings}"] = f"={formula}"
        self.name(name, f"{WORKINGS}{self._workings}")
        return name

    def name(self, name: str, cells: str) -> None:
        target = f"{quote_sheetname(self.sheet.title)}!{absolute_coordinate(cells)}"
        self.book.defined_names[name] = DefinedName(name, attr_text=target)

    def _dress(self, cells: str, style: Style, form: str, side: Align) -> None:
        left, top, right, bottom = range_boundaries(cells)
        alignment = style.alignment(side)
        for row in self.sheet.iter_rows(top, bottom, left, right):
            for cell in row:
                cell.font, cell.fill, cell.border = style.font, style.fill, style.border
                cell.number_format, cell.alignment = form, alignment

    def _check_input(self, cells: str, form: str, choices: Sequence[str]) -> None:
        if choices:
            options = ",".join(choices)
            rule = self._validation(type="list", formula1=f'"{options}"', error="Choose from the list.")
            rule.errorStyle = "stop"
        elif form == look.TEXT:
            rule = self._validation(
                type="textLength", operator="lessThan", formula1="2000", error="This is too long to show in full."
            )
        else:
            signed = form in (look.GAIN, look.PERCENT_GAIN)
            rule = self._validation(
                type="decimal",
                operator="greaterThanOrEqual",
                formula1="-1000000000" if signed else "0",
                error=f"This is not a plain number{'' if signed else ' of 0 or more'}. Text such as 1.2M is fine: "
                "keep it, and read the status line.",
            )
        rule.add(cells)

    def _validation(self, **settings: Any) -> DataValidation:
        rule = DataValidation(
            errorStyle="warning", errorTitle="xlcalc", allow_blank=True, showErrorMessage=True, **settings
        )
        self.sheet.add_data_validation(rule)
        return rule
