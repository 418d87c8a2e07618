"""A table of inputs and results. It hands out its columns, so that no builder holds an address."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.look import Style
from xlcalc.templates.kit.translation import spoken, tr
from xlcalc.templates.old_kit import guards
from xlcalc.templates.old_kit.inputs import Entry, Input, read_column
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import Call, say, text

Formulas = str | Call | list[str]
"""One formula for all the rows, or one for each."""


class Table:
    """Columns are added from the left. Each may `span` several of the sheet's, but then it cannot be sorted.

    A row of headings is above the rows, and below them are `margin` rows that must stay empty: what is pasted past the
    end must not be lost in silence. If another table is `beside` this one, no row may be inserted or deleted, because
    that would change the other table unnoticed.
    """

    def __init__(
        self,
        lane: Lane,
        rows: int,
        *,
        beside: bool = False,
        margin: int = 1,
        height: float | Sequence[float] = 0,
        heading: float = 20,
        heading_style: Style | None = look.HEADER,
        span: int | Sequence[int] = 1,
    ) -> None:
        self.rows, self._beside, self._canvas, self._work = rows, beside, lane.canvas, lane.work
        self._corner = lane.take(height=heading)._replace(columns=1)
        for row_height in height if isinstance(height, Sequence) else [height] * rows:
            lane.take(height=row_height)
        self._heading_style, self._spans = heading_style, repeat(span) if isinstance(span, int) else iter(span)
        self._margin = Box(lane.take(height=8).top, lane.left, margin)
        self._columns = 0

    def working(self, name: str, formulas: Formulas) -> str:
        """A column that only the workings have. Returns its name there."""
        return self._work.column(f"_{name}", formulas if isinstance(formulas, list) else [formulas] * self.rows)

    def numbering(self, title: str, name: str) -> None:
        """Each row's position. It is computed, so that a sort cannot carry it away."""
        self.result(title, name, "[#]", look.WHOLE, may_shrink=True)

    def input(self, title: str, name: str, samples: Iterable[Any], entry: Entry, feeds: bool = True) -> Input:
        """A column to type in, with samples from the top. One that `feeds` nothing needs no working."""
        canvas, box = self._canvas, self._next(title, name, entry.form)
        canvas.dress(box, look.INPUT, entry.form)
        canvas.accept(box, entry)
        for row, sample in enumerate(samples, box.top):
            cell = canvas.sheet.cell(row, box.left, spoken(sample))
            if isinstance(cell.value, str):
                cell.data_type = "s"  # even =1+1

        tab, anchor, checks = canvas.sheet.title, canvas.ref(self._corner), canvas.book.layout_checks
        if self._beside:
            sentence = say(
                "A row on the sheet {tab} was inserted or deleted, which changes both of its tables; "
                "undo that, and clear cells instead.",
                tab=text(tab),
            )
            checks.append(guards.unless([f"ROWS({name})={self.rows}"], sentence))
        checks.append(guards.moved(title, tab, self._in_place(title, name, box)))
        fits = [
            f"COUNTA({canvas.ref(self._margin._replace(left=box.left))})=0",
            f'IF(ROWS({name})>{self.rows},SUMPRODUCT(MAX(({name}<>"")*ROW({name})))-ROW({anchor}),0)<={self.rows}',
        ]
        sentence = say(
            '"{label}" on the sheet {tab} has room for {rows:,} rows; clear what is below them.',
            label=text(title),
            tab=text(tab),
            rows=self.rows,
        )
        checks.append(guards.unless(fits, sentence))
        canvas.book.remember(name, title, self.rows)
        return read_column(self._work, name, title, entry, self.rows, feeds)

    def result(
        self,
        title: str,
        name: str,
        formulas: Formulas | None,
        form: str = "General",
        style: Style = look.RESULT,
        *,
        may_shrink: bool = False,
        may_have_gaps: bool = False,
    ) -> None:
        """A column that is `name` here and `_name` in the workings. With no `formulas`, that working exists already.

        Deleting a row must lose no result, unless the column `may_shrink`. An inserted row has no formula, which is
        harmless only if the column `may_have_gaps`.
        """
        working = f"_{name}" if formulas is None else self.working(name, formulas)
        box = self._next(title, name, form)
        self._canvas.fetch(box, working, self._corner, style, form)
        common = f"MIN(ROWS({name}),{self.rows})"
        shown = guards.top(name, common)
        differs = guards.mismatches(shown, guards.top(working, common))
        same = [f'SUMPRODUCT({differs}*({shown}<>""))=0' if may_have_gaps else f"SUMPRODUCT(--{differs})=0"]
        same.append(f"COUNTA({self._canvas.first_cell(self._margin._replace(left=box.left))})=0")
        if not (may_shrink or may_have_gaps):
            same.append(f'SUMPRODUCT(--({name}<>""))=SUMPRODUCT(--({working}<>""))')
        check = guards.overtyped(tr('A cell under "{label}"', label=title), [*self._in_place(title, name, box), *same])
        self._canvas.result_checks.append(check)

    @property
    def position(self) -> str:
        """For a rule on the visible sheet, a formula for the position of the row that it is applied to."""
        return f"(ROW()-ROW({self._canvas.ref(self._corner).partition('!')[2]}))"

    def body(self, columns: int) -> Box:
        """The rows of the first columns."""
        return Box(self._corner.top + 1, self._corner.left, self.rows, columns)

    def name_last_columns(self, name: str, columns: int, rows: int = 0) -> None:
        """Name the columns that were added last, or only their bottom `rows`."""
        rows = rows or self.rows
        box = Box(self._corner.top + self.rows - rows + 1, self._corner.left + self._columns - columns, rows, columns)
        self._work.name(name, self._canvas.sheet, box.address)

    def _next(self, title: str, name: str, form: str) -> Box:
        heading = self._corner._replace(left=self._corner.left + self._columns)
        span = next(self._spans)
        self._columns += span
        if self._heading_style:
            self._canvas.put(heading._replace(columns=span), title, self._heading_style, side=look.side_for(form))
        box = Box(heading.top + 1, heading.left, self.rows)
        for row in range(box.top, box.top + self.rows) if span > 1 else ():
            self._canvas.put(Box(row, box.left, 1, span), None, look.PLAIN)
        self._work.name(name, self._canvas.sheet, box.address)
        return box

    def _in_place(self, title: str, name: str, box: Box) -> list[str]:
        """The column runs from its own heading down to the margin."""
        corner, heading = (self._canvas.ref(self._corner._replace(left=left)) for left in (self._corner.left, box.left))
        margin = self._canvas.first_cell(self._margin._replace(left=box.left))
        return [
            guards.reads(heading, title if self._heading_style else ""),
            f"ROW({heading})=ROW({corner})",
            *guards.stands(name, heading, 1, 0),
            f"ROWS({name})=ROW({margin})-ROW({heading})-1",
        ]
