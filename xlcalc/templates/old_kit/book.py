"""A workbook while it is being built."""

from collections.abc import Callable

from openpyxl import Workbook

from xlcalc.engine import FROZEN
from xlcalc.templates.kit.book import blank_workbook
from xlcalc.templates.old_kit import guards
from xlcalc.templates.old_kit.workings import Workings

DAMAGE = "_Damage"
"""Why the inputs cannot be trusted to be where the workings look for them, or "". It blanks every result."""


class Book:
    def __init__(self) -> None:
        self.workbook = blank_workbook()
        self.work = Workings(self.workbook)
        self.work.constant(FROZEN, False)
        self.layout_checks: list[str] = []
        self._frozen_checks: list[str] = []
        self.finishers: list[Callable[[], None]] = []

    def remember(self, name: str, label: str, rows: int = 1) -> None:
        """Have a frozen copy notice a change to this input."""
        self._frozen_checks.append(guards.unchanged_since_frozen(self.work, name, label, rows))

    def finish(self) -> Workbook:
        for finish in self.finishers:
            finish()
        self.work.first_problem(DAMAGE, *self.layout_checks, *self._frozen_checks)
        self.workbook.move_sheet(self.work.sheet, len(self.workbook.worksheets) - 1)
        self.workbook.active = 0
        self.work.finish(f"'{self.workbook.worksheets[0].title}'!A3")
        return self.workbook
