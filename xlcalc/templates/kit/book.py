"""A workbook while it is being built."""

import datetime
from collections.abc import Callable, Mapping
from typing import Any

from openpyxl import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from xlcalc.engine import FROZEN
from xlcalc.templates.kit import guards
from xlcalc.templates.kit.calls import Labelled
from xlcalc.templates.kit.cells import Box, Named
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.formats import Formats
from xlcalc.templates.kit.functions import MAX, SUMPRODUCT
from xlcalc.templates.kit.sentences import Flag
from xlcalc.templates.kit.sheets import type_into
from xlcalc.templates.kit.translation import language, spoken
from xlcalc.templates.kit.workings import Working, Workings

Samples = Mapping[str, Any]
"""For the name of an input, a value or a list of them."""


def blank_workbook() -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    properties = workbook.properties
    properties.creator, properties.language = "xlcalc", language().code
    # A fixed date, so that building twice gives the same file.
    properties.created = properties.modified = datetime.datetime(2026, 1, 1)
    return workbook


class Book:
    def __init__(self, portable: bool = False) -> None:
        self.portable, self.workbook = portable, blank_workbook()
        self.work = Workings(self.workbook)
        self.formats = Formats()
        self.inputs: list[Labelled] = []
        self.moved_inputs: list[Flag] = []
        self.freezing_results: list[Labelled] = []
        """Those that call xlcalc, and so become plain values in a frozen copy."""
        self.rare_sheets: list[Worksheet] = []
        """Those that come after all the others."""
        self.finishers: list[Callable[[], None]] = []
        self.sign: Expr | None = None
        """The currency sign, in a workbook that has one."""
        self.damage = self.work.reserve("Damage")
        """Why the inputs cannot be trusted to be what the results were computed from, or ""."""
        self.is_frozen, self.edited_input = expr(False), expr("")
        """The label of what has changed since freezing, or ""."""
        if not portable:  # which has nothing to freeze
            self.is_frozen, self.edited_input = (
                Named(FROZEN, self.work.sheet, Box(4, 2)),
                self.work.reserve("Edited_input"),
            )
            self.work.sheet["A4"], self.work.sheet["B4"] = FROZEN, False
        self.is_left_behind = self.work.reserve("Left_behind") if portable else expr(False)
        """The program that shows this does not compute its array formulas. Those with the add-in all do."""
        self._shared: dict[str, Working] = {}

    def once(self, name: str, make: Callable[[], Working]) -> Working:
        """A working that all sheets share, made when the first of them needs it."""
        if name not in self._shared:
            self._shared[name] = make()
        return self._shared[name]

    def positions(self, rows: int) -> Working:
        """A column of 1, 2, 3 and so on."""
        return self.once(f"Up_to_{rows}", lambda: self.work.constants(f"Up_to_{rows}", range(1, rows + 1)))

    def first_row(self, holds: Expr, rows: int) -> Expr:
        """The first of a column's rows for which something holds, or one past the last."""
        return rows + 1 - SUMPRODUCT(MAX(holds * (rows + 1 - self.positions(rows))))

    def last_row(self, holds: Expr, rows: int) -> Expr:
        """The last of a column's rows for which something holds, or 0."""
        return SUMPRODUCT(MAX(holds * self.positions(rows)))

    def type_in(self, samples: Samples) -> None:
        inputs = {typed.text: typed for typed in self.inputs}
        for name, values in samples.items():
            typed = inputs[name]
            for row, value in enumerate(values if isinstance(values, list) else [values], typed.box.top):
                type_into(typed.sheet, row, typed.box.left, spoken(value))

    def finish(self) -> Workbook:
        for finish in self.finishers:
            finish()
        if isinstance(self.is_left_behind, Working):
            guards.arrays_left_behind(self.work, self.is_left_behind, self.inputs)
        changed = []
        if isinstance(self.edited_input, Working):
            remembered = [*(typed for typed in self.inputs if typed.is_remembered), *self.freezing_results]
            changed = [guards.changed_since_frozen(self.work, self.edited_input, self.is_frozen, remembered)]
        self.work.first_problem(self.damage, *self.work.apart("Moved", self.moved_inputs), *changed)
        for sheet in [*self.rare_sheets, self.work.sheet]:
            self.workbook.move_sheet(sheet, len(self.workbook.worksheets) - 1 - self.workbook.index(sheet))
        self.workbook.active = 0
        self.work.sheet["A3"] = f"='{self.workbook.worksheets[0].title}'!A3"
        return self.workbook
