"""A strip of a sheet's columns, filled from the top down."""

import math
from typing import Any

from openpyxl.utils import get_column_letter

from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.look import Align, Style
from xlcalc.templates.kit.translation import spoken, tr
from xlcalc.templates.old_kit import guards
from xlcalc.templates.old_kit.canvas import Canvas
from xlcalc.templates.old_kit.inputs import Entry, Input, read_cell

_LETTERS_A_DIGIT = 1.1  # how much ordinary prose fits in a column that holds one digit

Shares = int | tuple[int, int] | tuple[int, int, int]
"""A lane's columns: so many for a label, for its value and for a hint. One number leaves the last for the value."""


class Lane:
    """Text that starts with = is a formula, which is computed in the workings and shown here."""

    def __init__(self, canvas: Canvas, left: int, shares: Shares) -> None:
        self.canvas, self.work, self.left = canvas, canvas.work, left
        self._label, self._value, *hint = (shares - 1, 1) if isinstance(shares, int) else shares
        self.width = self._label + self._value + sum(hint)

    def split(self, *shares: Shares) -> list["Lane"]:
        """Lanes side by side, from this one's left edge."""
        lanes: list[Lane] = []
        for share in shares:
            lanes.append(Lane(self.canvas, self.left + sum(lane.width for lane in lanes), share))
        return lanes

    def take(self, rows: int = 1, height: float = 0) -> Box:
        return self.canvas.take(self.left, self.width, rows, height)

    def gap(self, height: float = 8) -> None:
        self.take(height=height)

    def section(self, title: str) -> None:
        self.line(title, look.SECTION, height=24)

    def note(self, words: str, lines: int = 1) -> None:
        """A formula gets so many `lines`, and plain words those that they need."""
        lines = lines if words.startswith("=") else self.lines_for(len(words))
        self.line(words, look.NOTE, height=3 + 15 * lines)

    def lines_for(self, letters: float) -> int:
        columns = self.canvas.sheet.column_dimensions
        digits = sum(columns[get_column_letter(self.left + offset)].width for offset in range(self.width))
        return math.ceil(letters / (digits * _LETTERS_A_DIGIT))

    def line(
        self, words: str, style: Style, height: float = 0, name: str = "", side: Align = "left", rows: int = 1
    ) -> None:
        box = self.take(rows, height)
        if words.startswith("="):
            working = self.work.value(f"_{name}", words[1:]) if name else self.work.unnamed(words[1:])
            shown = self.canvas.show(box, working, style, side=side)
            self.canvas.result_checks.append(guards.overtyped(tr("A line of text"), [shown]))
        else:
            self.canvas.put(box, words, style, side=side)
        if name:
            self.work.name(name, self.canvas.sheet, box.first)

    def setting(self, label: str, name: str, sample: Any, entry: Entry, hint: str = "", wide: bool = False) -> Input:
        """A labelled input. A `wide` one takes the hint's place too."""
        canvas, (caption, value, rest) = self.canvas, self._row()
        if wide:
            value = value._replace(columns=value.columns + rest.columns)
        elif hint:
            canvas.put(rest, hint, look.HINT)
        canvas.put(caption, label, look.LABEL)
        canvas.put(value, spoken(sample), look.INPUT, entry.form)
        canvas.accept(value._replace(columns=1), entry)
        self.work.name(name, canvas.sheet, value.first)
        anchor = canvas.first_cell(caption)
        in_place = [guards.reads(anchor, label), *guards.stands(name, anchor, 0, self._label)]
        canvas.book.layout_checks.append(guards.moved(label, canvas.sheet.title, in_place))
        canvas.book.remember(name, label)
        return read_cell(self.work, name, label, entry)

    def figure(self, label: str, name: str, formula: object, form: str, style: Style = look.RESULT) -> None:
        """A labelled result, which is `name` here and `_name` in the workings."""
        canvas, (caption, value, _) = self.canvas, self._row()
        anchor = canvas.first_cell(caption)
        if label.startswith("="):
            what, labelled = tr("A result"), canvas.show(caption, self.work.unnamed(label[1:]), style)
        else:
            what, labelled = f'"{label}"', guards.reads(anchor, label)
            canvas.put(caption, label, style)
        shown = canvas.show(value, self.work.value(f"_{name}", formula), style, form)
        self.work.name(name, canvas.sheet, value.first)
        in_place = guards.stands(name, anchor, 0, self._label)
        canvas.result_checks.append(guards.overtyped(what, [labelled, shown, *in_place]))

    def _row(self) -> tuple[Box, Box, Box]:
        row = self.take()
        caption = row._replace(columns=self._label)
        value = Box(row.top, row.left + self._label, 1, self._value)
        return caption, value, Box(row.top, value.left + self._value, 1, self.width - self._label - self._value)
