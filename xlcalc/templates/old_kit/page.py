"""One visible sheet: a title, a line on how to use it, the status line, and room below. It prints on one page."""

from collections.abc import Sequence

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties

from xlcalc.engine import FROZEN
from xlcalc.errors import Phrase
from xlcalc.languages import ENGLISH
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.translation import language, tr
from xlcalc.templates.old_kit.book import DAMAGE, Book
from xlcalc.templates.old_kit.canvas import Canvas
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import flag, say, spaced, text

_A4 = 9  # fitting to the page makes Letter work too
_TRANSLATED = 1.15  # how much longer than the English a status line may be
_BROKEN = Phrase("This sheet cannot be computed; undo your last change, or mend the cell that shows an error.")


class Page(Lane):
    def __init__(
        self,
        book: Book,
        tab: Phrase,
        title: str,
        intro: str,
        widths: Sequence[float],
        *,
        landscape: bool = False,
        status_letters: int = 220,
    ) -> None:
        super().__init__(Canvas(book, tr(tab), len(widths)), 1, len(widths))
        key = tab.text.replace(" ", "_").replace("-", "_")
        self.trouble, self.warning = f"_{key}_trouble", f"_{key}_warning"
        """The workings for why the status line is red, and why it is amber. Each is "" if it is not."""
        self._line, self._printed_rows = f"_{key}_line", 0
        sheet = self.canvas.sheet
        sheet.sheet_view.showGridLines = False
        sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = 18, True
        for index, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(index)].width = width
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        sheet.page_setup.orientation = "landscape" if landscape else "portrait"
        sheet.page_setup.paperSize = _A4
        sheet.page_margins = PageMargins(0.3, 0.3, 0.4, 0.4)
        sheet.print_options.horizontalCentered = True
        sheet.freeze_panes = "A4"

        self.line(title, look.TITLE, height=32)
        self.note(intro)
        letters = status_letters * (1 if language() == ENGLISH else _TRANSLATED)
        self._status = self.take(height=6 + 15 * self.lines_for(letters))
        self.gap()

    def status(self, problems: Sequence[str], fine: str, warnings: Sequence[str] = ()) -> None:
        """The first of `problems` in red, or else the sentence `fine`: in amber with every warning, or in green."""
        self.canvas.book.finishers.append(lambda: self._finish(problems, fine, warnings))

    def stop_printing(self, rows_ago: int = 0) -> None:
        """What follows is for the screen only."""
        self._printed_rows = self.canvas.last_row - rows_ago

    def _finish(self, problems: Sequence[str], fine: str, warnings: Sequence[str]) -> None:
        canvas, trouble = self.canvas, self.trouble
        self.work.first_problem(trouble, DAMAGE, *problems, *canvas.result_checks)
        self.work.value(self.warning, f'IF({trouble}="",{spaced(*warnings)},"")')
        frozen = flag(FROZEN, "This copy is frozen, and does not follow changes.")
        good = spaced(text("OK:"), fine, self.warning, frozen)
        self.work.value(self._line, f'IF({trouble}="",{good},UPPER(LEFT({trouble},1))&MID({trouble},2,999))')
        canvas.put(self._status, f"=IFERROR({self._line},{say(_BROKEN)})", look.STATUS)
        self._colour_status()
        canvas.sheet.print_area = Box(1, 1, self._printed_rows or canvas.last_row, self.width).address

    def _colour_status(self) -> None:
        """The colour goes by the workings, so a status line that was pasted over as text cannot stay green."""
        sheet = self.canvas.sheet
        state = f'IF(AND({self.trouble}="",$A$3={self._line}),IF({self.warning}="",1,2),0)'
        for number, (ink, paper) in enumerate([(look.GOOD, look.GOOD_FILL), (look.WARY, look.WARY_FILL)], 1):
            rule = FormulaRule([f"{state}={number}"], font=Font(color=ink), fill=look.fill(paper))
            sheet.conditional_formatting.add(self._status.address, rule)
