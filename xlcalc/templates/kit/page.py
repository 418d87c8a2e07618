"""One visible sheet: a title, the status line, and forms and tables side by side below them."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from xlcalc.errors import Phrase
from xlcalc.templates.kit import guards, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Labelled
from xlcalc.templates.kit.cells import Box, Named, reference
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import IF, IFERROR, LEFT, MID, SUBSTITUTE
from xlcalc.templates.kit.look import Align, Style
from xlcalc.templates.kit.sentences import Flag, capitalised, flag, say, spaced, unless
from xlcalc.templates.kit.sheets import ROW_HEIGHT, dress, plain_sheet, put
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import once_opened

FIRST_ROW = 5
PHONE = 52
"""How many digits of 7 pixels a phone of 390 shows beside the row numbers. Most status lines keep to them."""
_WIDE = 100  # digits, for a status line of fewer lines
_GAP, _LINE = 1, 13  # a gap's width in digits, and a line's height in points
_ROWS_A_PAGE = 70  # with more on one page, they would be too small to read
_RED, _GREEN, _AMBER, _GREY = range(4)
_BROKEN = Phrase("This sheet cannot be computed; undo your last change, or mend the cell that shows an error.")
_LEFT_BEHIND = Phrase(
    "This program does not compute array formulas, so the results are old; open the file in Excel or LibreOffice."
)


class Page:
    """The `aside` stands to the right of the title. A page `for_paper` shows no status line while that is green,
    and has its `aside` in full width below that.

    On a page that is `long`, the tables' headings stay in view too. The status line gives them room by being wider.
    """

    def __init__(
        self,
        book: Book,
        tab: Phrase,
        title: Value,
        aside: Value = "",
        *,
        subtitle: Value = "",
        for_paper: bool = False,
        landscape: bool = False,
        long: bool = False,
    ) -> None:
        self.book, self.sheet = book, plain_sheet(book.workbook, tab, landscape)
        self.title, self.subtitle, self.aside, self._for_paper = title, subtitle, aside, for_paper
        self._is_long = long
        self.printed: Box | None = None
        """If only a part goes on paper."""
        self.terms_lines = 1
        """For the `aside` of a page for paper."""
        self._key = tab.text.replace(" ", "_").replace("-", "_")
        self.trouble, self.warning = (book.work.reserve(f"{self._key}_{part}") for part in ("trouble", "warning"))
        """Why the status line is red, and why it is amber. Each is "" if it is not."""
        self.moved_results: list[Flag] = []
        self.numbers: list[tuple[Box, str, bool]] = []
        """Cells whose format follows what they hold: with that format, and whether they are results."""
        self.ends_with_its_rows = False
        """On paper, for a table that has room for far more than it holds."""
        self.cursor = ""
        """The cell that is selected on opening, if not the first input."""
        self.widths: list[float] = []
        self._printed_columns, self._last_row = 0, FIRST_ROW

    def add_column(self, width: float, printed: bool = True) -> int:
        self.widths.append(width)
        self.sheet.column_dimensions[get_column_letter(len(self.widths))].width = width
        if printed and width > _GAP:
            self._printed_columns = len(self.widths)
        return len(self.widths)

    def add_gap(self) -> int:
        """An empty column, which keeps a sort from reaching across. Two in a row are one."""
        return self.add_column(_GAP) if self.widths and self.widths[-1] != _GAP else len(self.widths)

    def raise_row(self, row: int, height: float) -> None:
        self.sheet.row_dimensions[row].height = max(self.sheet.row_dimensions[row].height or 0, height)

    def occupy(self, box: Box) -> None:
        self._last_row = max(self._last_row, box.top + box.rows - 1)

    def dress(self, box: Box, style: Style, form: str = "General", side: Align | None = None) -> None:
        dress(self.sheet, box, style, form, side)
        self.occupy(box)

    def put(self, box: Box, value: Any, style: Style, form: str = "General", side: Align | None = None) -> None:
        put(self.sheet, box, value, style, form, side)
        self.occupy(box)

    def write(self, box: Box, words: Value, style: Style, side: Align = "left", name: str = "") -> None:
        """Plain words, or a formula for them, which gets the `name`."""
        if not isinstance(words, Expr):
            self.put(box, tr(words) if isinstance(words, Phrase) else words or None, style, side=side)
            return
        working = self.book.work.value(name or "Words", words)
        self.put(box, once_opened(working), style, side=side)
        line = Labelled(name or f"{working}_shown", self.sheet, box._replace(rows=1, columns=1))
        line.label = tr("A line of text")
        self.moved_results.append(guards.still_computed(line, working, self.book.is_frozen))

    def status(
        self,
        problems: Sequence[Expr],
        fine: Value,
        warnings: Sequence[Expr] = (),
        *,
        waiting: Flag | None = None,
        name: str = "",
    ) -> None:
        """Red for the first of `problems`. Or else OK and `fine`: in green, or in amber after every warning.

        A warning starts with "Note:" or "Warning:", which the line turns into "but" or "Also,".

        While a sheet that starts empty is still `waiting` for its inputs, it says so in grey.
        """
        if name:
            Named(name, self.sheet, Box(3, 1))
        self.book.finishers.append(lambda: self._finish(problems, fine, warnings, waiting))

    def lay_out_top(self) -> Box:
        """The title and what is around it. Returns the place for the status line."""
        widths = accumulate(self.widths[: self._printed_columns])
        narrow = sum(width <= (_WIDE if self._is_long or self._for_paper else PHONE) for width in widths)
        has_subtitle = isinstance(self.subtitle, Expr) or bool(self.subtitle)
        # Together these take no more than a fifth of a laptop's screen.
        lines = 2 if self._is_long else 3 if self._for_paper else 4
        for row, height in enumerate([24, 17 if has_subtitle else 2, lines * _LINE + 1, 2], 1):
            self.raise_row(row, height)
        self.write(Box(1, 1, 1, narrow), self.title, look.TITLE)
        self.write(Box(2, 1, 1, narrow), self.subtitle, look.SUBTITLE)
        start = max(narrow, self.printed.columns if self.printed else 0)  # the help is not printed in part
        start += 1 + (self.widths[start : start + 1] == [_GAP])
        if self._for_paper:
            self.raise_row(4, 14.5 * self.terms_lines + 4)
            self.write(Box(4, 1, 1, self._printed_columns), self.aside, look.TERMS, name=f"{self._key}_terms")
        elif start <= self._printed_columns:
            self.write(Box(1, start, 3, self._printed_columns - start + 1), self.aside, look.ASIDE)
        if self._is_long:
            self.sheet.freeze_panes = Box(FIRST_ROW + 1, 1).first
        return Box(3, 1, 1, narrow)

    def _finish(self, problems: Sequence[Expr], fine: Value, warnings: Sequence[Expr], waiting: Flag | None) -> None:
        book, work, trouble = self.book, self.book.work, self.trouble
        place = self.lay_out_top()
        work.first_problem(
            trouble,
            book.damage,
            *([] if waiting is None else [waiting]),
            *problems,
            *work.apart("Typed_over", self.moved_results),
        )
        self.warning.define(unless(trouble, spaced(*warnings)))
        frozen = flag(book.is_frozen, "This copy is frozen, and does not follow changes.")
        summary = work.value(f"{self._key}_summary", IFERROR(fine, ""))
        good = spaced(IF(self.warning == "", "OK: " & summary, _but(self.warning) & " " & capitalised(summary)), frozen)
        line = IF(book.is_left_behind, _LEFT_BEHIND, IF(trouble == "", good, capitalised(trouble)))
        line = work.value(f"{self._key}_line", line)
        self.put(place, f"={IFERROR(line, _BROKEN)}", look.STATUS_LINE)

        # The colour goes by the workings, so a status line that was pasted over as text cannot stay green.
        not_ok = _RED if waiting is None else IF((book.damage == "") * waiting.condition > 0, _GREY, _RED)
        state = IF(book.is_left_behind, _RED, IF(trouble == "", IF(self.warning == "", _GREEN, _AMBER), not_ok))
        state = work.value(f"{self._key}_colour", IF(reference(self.sheet, Box(3, 1)) == line, state, _RED))
        self._colour(place, IFERROR(state, _RED))
        for box, form, is_result in self.numbers:
            book.formats.follow(
                self.sheet, box, form, book.sign if is_result else None, book.edited_input if is_result else None
            )
        if first := self.cursor or next((typed.box.first for typed in book.inputs if typed.sheet is self.sheet), None):
            cursor = self.sheet.sheet_view.selection[-1]
            cursor.activeCell = cursor.sqref = first
        for row in range(FIRST_ROW, min(self._last_row, _ROWS_A_PAGE) + 1):  # or Calc shrinks each row that is typed in
            self.sheet.row_dimensions[row].height = self.sheet.row_dimensions[row].height or ROW_HEIGHT
        printed = self.printed or Box(1, 1, self._last_row, self._printed_columns)
        if not self.ends_with_its_rows:
            self.sheet.print_area = printed.address
        if printed.rows > _ROWS_A_PAGE:
            self.sheet.page_setup.fitToHeight, self.sheet.print_title_rows = 0, f"{FIRST_ROW}:{FIRST_ROW}"

    def _colour(self, place: Box, state: Expr) -> None:
        helper = get_column_letter(len(self.widths) + 2)  # in Google Sheets, a colour rule may read only its own sheet
        self.sheet.column_dimensions[helper].hidden = True
        self.sheet[f"{helper}3"] = f"={state}"
        green = (look.PAPER, look.PAPER) if self._for_paper else (look.GOOD, look.GOOD_FILL)
        colours = {_GREEN: green, _AMBER: (look.WARY, look.WARY_FILL), _GREY: (look.INK, look.UNUSED)}
        for number, (ink, paper) in colours.items():
            rule = FormulaRule([f"${helper}$3={number}"], font=Font(color=ink), fill=look.fill(paper))
            if ink == paper:
                rule.dxf.numFmt = self.book.formats.numbered(look.HIDDEN)
            self.sheet.conditional_formatting.add(place.address, rule)


def _but(warnings: Expr) -> Expr:
    also = tr("Also,")
    joined = SUBSTITUTE(SUBSTITUTE(warnings, tr("Warning:"), also), tr("Note:"), also)
    return say(
        "OK, but {warnings}", warnings=IF(LEFT(joined, len(also)) == also, MID(joined, len(also) + 2, 999), joined)
    )
