"""An empty sheet in the workbooks' look, and dressing its cells."""

from copy import copy
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.look import Align, Style
from xlcalc.templates.kit.translation import language, tr

ROW_HEIGHT = 18
_A4 = 9  # fitting to the page makes Letter work too


def plain_sheet(workbook: Workbook, tab: Phrase, landscape: bool) -> Worksheet:
    """Its first three rows, which end in the status line, stay in view."""
    sheet: Worksheet = workbook.create_sheet(tr(tab))
    sheet.sheet_view.showGridLines = False
    sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = ROW_HEIGHT, True
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.orientation, sheet.page_setup.paperSize = "landscape" if landscape else "portrait", _A4
    sheet.page_margins = PageMargins(0.3, 0.3, 0.4, 0.4)
    sheet.print_options.horizontalCentered = True
    sheet.freeze_panes = "A4"
    return sheet


def dress(sheet: Worksheet, box: Box, style: Style, form: str = "General", side: Align | None = None) -> None:
    rows: Any = sheet.iter_rows(box.top, box.top + box.rows - 1, box.left, box.left + box.columns - 1)
    first, *others = (cell for row in rows for cell in row)
    wear(first, style, form, side)
    for cell in others:
        cell._style = copy(first._style)  # far quicker than setting each part again


def dress_column(sheet: Worksheet, column: int, style: Style, form: str) -> None:
    """For the cells that have no look of their own."""
    whole: Any = sheet.column_dimensions[Box(1, column).letter]
    wear(whole, style, form, None)


def wear(part: Any, style: Style, form: str, side: Align | None) -> None:
    part.font, part.fill, part.border = style.font, style.fill, style.border
    part.number_format = language().translate(form) if form == look.DATE else form
    part.alignment = style.alignment(side or look.side_for(form))


def put(sheet: Worksheet, box: Box, value: Any, style: Style, form: str = "General", side: Align | None = None) -> None:
    """One value, in cells that are merged."""
    if box.address != box.first:
        sheet.merge_cells(box.address)
    sheet[box.first] = value
    dress(sheet, box, style, form, side)


def type_into(sheet: Worksheet, row: int, column: int, value: object) -> None:
    """Text stays text, even if it starts with =."""
    cell: Any = sheet.cell(row, column)
    cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value) if isinstance(value, str) else value
    if isinstance(value, str):
        cell.data_type = "s"
