"""The two things that a page is made of. Each takes the next columns, and hands out its inputs and results."""

import re
from collections.abc import Sequence
from itertools import chain, count, repeat

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.utils import absolute_coordinate
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula

from xlcalc.templates.kit import guards, look
from xlcalc.templates.kit.calls import Labelled, calls_xlcalc
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import IF, IFERROR, ROW
from xlcalc.templates.kit.inputs import Entry, Input, is_blank
from xlcalc.templates.kit.look import Align, Style
from xlcalc.templates.kit.page import FIRST_ROW, Page
from xlcalc.templates.kit.sentences import Flag, unless
from xlcalc.templates.kit.translation import spoken, tr

Beside = Sequence[tuple[Input, Value]]
_ADDRESS = re.compile(r"(?<![\w!$:.])\$?[A-Z]{1,2}\$?[0-9]+\b")


class Result(Labelled):
    """Cells that are laid out first, and get their formula once all that it reads is there."""

    def __init__(self, page: Page, name: str, box: Box, label: str, array: Box | None = None) -> None:
        super().__init__(name, page.sheet, box)
        self.label, self._page, self._array = label, page, array or box

    def show(self, formula: Value) -> "Result":
        page, formula = self._page, expr(formula)
        assert not _ADDRESS.search(re.sub(r'"[^"]*"', "", formula.text)), f"{formula} has the address of a working"
        page.sheet[self._array.first] = ArrayFormula(self._array.address, f"={formula}")
        page.moved_results.append(guards.still_computed(self, formula, page.book.is_frozen))
        if calls_xlcalc(formula):
            page.book.freezing_results.append(self)
        return self


def together(name: str, first: Result, last: Result) -> Result:
    """Neighbouring results that one formula fills."""
    rows, columns = last.box.top + last.rows - first.box.top, last.box.left - first.box.left + 1
    return Result(first._page, name, first.box._replace(rows=rows, columns=columns), first.label)


def strike_out(typed: Input, condition: Expr) -> None:
    """Show that an input is not in use while a condition holds."""
    rule = FormulaRule([condition.text], font=Font(color=look.MUTED, strike=True), fill=look.fill(look.UNUSED))
    rule.stopIfTrue = True
    typed.sheet.conditional_formatting.add(typed.box.address, rule)


def show_as(typed: Input, condition: Expr, form: str) -> None:
    """Give an input another number format while a condition on its first cell holds."""
    rule = FormulaRule([condition.text])
    rule.dxf.numFmt = typed.book.formats.numbered(form)
    typed.sheet.conditional_formatting.add(typed.box.address, rule)


def embolden(column: Result, after: Expr) -> None:
    """For lines such as totals, which follow however many rows are in use."""
    position = ROW() - ROW(Expr(absolute_coordinate(Box(FIRST_ROW, column.box.left).first)))
    column.sheet.conditional_formatting.add(
        column.box.address, FormulaRule([(position > after).text], font=Font(bold=True))
    )


class _Panel:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.inputs: list[Input] = []

    @property
    def typos(self) -> list[Expr]:
        return [typo for typed in self.inputs for typo in typed.typos]

    def _input(self, name: str, box: Box, label: str, entry: Entry, prompt: str) -> Input:
        """No dialog asks about what was typed: its default button would throw that away, and keep the old value."""
        page, offers = self.page, entry.offers
        typed = Input(page.book, name, page.sheet, box, label, entry)
        self.inputs.append(typed)
        page.numbers.append((box, entry.form, False))
        if entry.choices:
            offers = expr(",".join(map(spoken, entry.choices)))
            page.sheet[box.first] = spoken(entry.choices[0])
        if prompt or offers is not None:
            rule = DataValidation(allow_blank=True, showInputMessage=bool(prompt), prompt=prompt or None)
            if offers is not None:
                rule.type, rule.formula1 = "list", offers.text
            rule.add(box.address)
            page.sheet.add_data_validation(rule)
        return typed


class Form(_Panel):
    """Rows with a label and one value each. The hints are for the screen only."""

    def __init__(
        self,
        page: Page,
        label: float,
        value: float,
        hint: float = 0,
        *,
        under: "Table | None" = None,
        inherits: float = 0,
    ) -> None:
        """With `under`, the three numbers are how many of that table's columns each part takes.

        `inherits` is the width of a column for `show_inherited`.
        """
        super().__init__(page)
        if under:
            self._row, left = under.next_row + 1, under.left
            self._label, self._value = Box(0, left, 1, int(label)), Box(0, left + int(label), 1, int(value))
            self._hint = Box(0, left + int(label + value), 1, int(hint)) if hint else None
        else:
            page.add_gap()
            self._row = FIRST_ROW
            self._label, self._value = Box(0, page.add_column(label)), Box(0, page.add_column(value))
            page.add_gap()
            self._hint = Box(0, page.add_column(hint, printed=False)) if hint else None
        self._inherited = page.add_column(inherits) if inherits else 0

    def show_inherited(self, values: Beside, always: Beside = ()) -> None:
        """Beside each of these inputs, while it is blank, what stands in for it. Those of other forms are left out."""
        page, shown = self.page, [*always, *((typed, IF(is_blank(typed), value, "")) for typed, value in values)]
        here = {typed.box.top: value for typed, value in shown if any(typed is own for own in self.inputs)}
        box = Box(min(here), self._inherited, max(max(here) - min(here) + 1, 2))

        def words(position: int) -> Expr:
            return IFERROR(here.get(box.top + position - 1, ""), "")

        page.dress(box, look.HINT, look.TEXT_RESULT)
        column = page.book.work.column("Inherited", box.rows, words)
        Result(page, f"{column}_shown", box, tr("A line of text")).show(column)

    def section(self, title: str) -> Box:
        self._row += self._row > FIRST_ROW and self.page.sheet.cell(self._row - 1, self._label.left).value is not None
        columns = self._label.columns + self._value.columns
        heading = self._label._replace(top=self._row, columns=columns)
        self.page.put(heading, title, look.HEADER)
        self._row += 1
        return heading

    def input(self, label: str, name: str, entry: Entry, hint: str = "") -> Input:
        """One with choices starts on the first."""
        caption, value = self._next(label, look.LABEL)
        self.page.put(value, None, look.INPUT, entry.form)
        if self._hint:
            self.page.put(self._hint._replace(top=value.top), hint or None, look.HINT)
        typed = self._input(name, value._replace(columns=1), label, entry, "" if self._hint else hint)
        self.page.book.moved_inputs.append(guards.in_place(typed, caption._replace(columns=1)))
        return typed

    def result(self, label: str, name: str, form: str, style: Style = look.RESULT) -> Result:
        """Its array takes in the empty cell to its right, since an array of one cell could be typed over."""
        page, (caption, value) = self.page, self._next(label, style)
        page.dress(value, style, form, "right")
        page.dress(value._replace(left=value.left + 1), look.PLAIN, look.HIDDEN)
        page.numbers.append((value, form, True))
        result = Result(page, name, value, label, array=value._replace(columns=2))
        page.moved_results.append(guards.in_place(result, caption._replace(columns=1)))
        return result

    def _next(self, label: str, style: Style) -> tuple[Box, Box]:
        caption, value = (box._replace(top=self._row) for box in (self._label, self._value))
        self.page.put(caption, label, style)
        self._row += 1
        return caption, value


class Table(_Panel):
    """Columns under a row of headings. An empty column comes between inputs and results.

    `heights` are those of the first rows, and the last of them serves for the rest. A table `under` another
    takes that one's columns.
    """

    def __init__(
        self,
        page: Page,
        rows: int,
        heights: Sequence[float] = (),
        heading: float = 20,
        heading_style: Style = look.HEADER,
        under: "Table | None" = None,
    ) -> None:
        super().__init__(page)
        self._top: int = under.next_row + 1 if under else FIRST_ROW
        self.left: int = under.left if under else page.add_gap() + 1
        self.rows = rows
        self.next_row: int = self._top + 1 + rows
        self._shared_columns = count(self.left) if under else None
        self._after_input: bool | None = None
        self._heading_style = heading_style
        page.raise_row(self._top, heading)
        for row, height in zip(range(rows), chain(heights, repeat(heights[-1])) if heights else (), strict=False):
            page.raise_row(self._top + 1 + row, height)

    def labels(self, title: str, words: Sequence[str | int], width: float, style: Style = look.LABEL) -> Box:
        """A column that never changes, such as the places."""
        box = self._next(title, width, "General", style, None)
        for row, word in enumerate(words, box.top):
            self.page.sheet.cell(row, box.left, word)
        return box

    def numbering(self, title: str, name: str, width: float) -> Result:
        """1, 2, 3 and so on. It is an array, so that a sort cannot carry it away."""
        numbers = self.result(title, name, look.WHOLE, width).show(self.page.book.positions(self.rows))
        self._after_input = None
        return numbers

    def captions(self, title: str, name: str, words: Sequence[str], width: float) -> None:
        """What each row is for. Like the numbering, a sort cannot carry them away."""
        self.result(title, name, look.TEXT_RESULT, width).show(self.page.book.work.constants(name, words))
        self._after_input = None

    def input(self, title: str, name: str, entry: Entry, width: float, hint: str = "") -> Input:
        box = self._next(title, width, entry.form, look.INPUT, True)
        typed = self._input(name, box, title, entry, hint)
        self.page.book.moved_inputs += [self._in_place(typed), guards.nothing_below(typed)]
        return typed

    def result(self, title: str, name: str, form: str, width: float, style: Style = look.RESULT) -> Result:
        box = self._next(title, width, form, style, False)
        self.page.numbers.append((box, form, True))
        result = Result(self.page, name, box, title)
        self.page.moved_results.append(self._in_place(result))
        return result

    def block(
        self,
        titles: Sequence[str],
        name: str,
        form: str,
        width: float,
        style: Style = look.RESULT,
        side: Align | None = None,
    ) -> Result:
        """Several columns that are one result."""
        first, *_ = [self._next(title, width, form, style, False, side) for title in titles]
        result = Result(self.page, name, first._replace(columns=len(titles)), titles[0])
        self.page.moved_results.append(self._in_place(result))
        return result

    def _next(
        self, title: str, width: float, form: str, style: Style, is_input: bool | None, side: Align | None = None
    ) -> Box:
        if None not in (is_input, self._after_input) and is_input != self._after_input:
            self.page.add_gap()
        self._after_input = is_input
        column = next(self._shared_columns) if self._shared_columns else self.page.add_column(width)
        self.page.put(Box(self._top, column), title, self._heading_style, side=side or look.side_for(form))
        box = Box(self._top + 1, column, self.rows)
        self.page.dress(box, style, form, side)
        return box

    def _in_place(self, column: Labelled) -> Flag:
        return guards.in_place(column, Box(self._top, column.box.left), Box(self._top, self.left))


def show_verdict(form: Form, gain: Expr, problem: Expr) -> Result:
    """Call or fold, by what calling gains."""
    call, fold = tr("Call"), tr("Fold")
    verdict = form.result(tr("Verdict"), "Verdict", look.TEXT_RESULT, look.ANSWER)
    for word, ink, paper in ((call, look.GOOD, look.GOOD_FILL), (fold, look.BAD, look.BAD_FILL)):
        rule = FormulaRule([(Expr(verdict.box.first) == word).text], font=Font(color=ink), fill=look.fill(paper))
        form.page.sheet.conditional_formatting.add(verdict.box.address, rule)
    return verdict.show(unless(problem, IF(gain > 0, call, IF(gain < 0, fold, tr("Either")))))
