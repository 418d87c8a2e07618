"""Computing every formula of a book."""

from collections.abc import Callable
from typing import Any

from xlcalc.hosts.files import HostError
from xlcalc.hosts.headless import library
from xlcalc.hosts.headless.callbacks import Callbacks
from xlcalc.hosts.headless.model import Area, Book, ErrorValue, Position, Value
from xlcalc.hosts.headless.references import References
from xlcalc.hosts.headless.rewrite import Rewritten, engine_reference, engine_sheet, rewrite
from xlcalc.hosts.headless.spills import Spills

MOST_PASSES = 30

Progress = Callable[[str, int, int], None]
"""Told the stage, the steps done and the steps in all."""


def quietly(stage: str, done: int, total: int) -> None:
    """Progress that nobody sees."""


class Computation:
    """The results for a book. Formulas are known by their index in it.

    A formula with a `problem` keeps the value that the file stored. Finding one, or finding that a dynamic array
    has changed its size, starts the pass again.
    """

    def __init__(self, book: Book, progress: Progress = quietly) -> None:
        self.book, self._progress, self._done = book, progress, 0
        self._references = References(book)
        self.spills = Spills(book)
        self.rewritten: list[Rewritten] = []
        for number, cell in enumerate(book.formulas):
            self.rewritten.append(rewrite(cell, number, self._references, self.spills.anchors))
            progress("Reading formulas", number + 1, len(book.formulas))
        for _ in range(MOST_PASSES):
            if self._pass():
                break
        else:
            raise HostError("The arrays in this workbook keep changing size; compute it in a spreadsheet program.")
        self.values = [self._sheet_values(index) for index in range(len(book.sheets))]
        del self._engine

    @property
    def reasons(self) -> dict[int, list[str]]:
        """Why our formulas ended in an error, and what XLCALC_WHY found wrong with the sheet's cells."""
        found = {number: [reason] for number, reason in self._callbacks.explanations.items()}
        for number, reasons in self._callbacks.reasons.items():
            area = self.spills.areas[number]
            if isinstance(self.values[area.sheet].get((area.top, area.left)), ErrorValue):
                found[number] = reasons
        return found

    def shape_of(self, number: int) -> tuple[int, int]:
        array = self._callbacks.arrays.get(number)
        return (len(array), len(array[0])) if array else (1, 1)

    def _pass(self) -> bool:
        """Compute everything once, and say whether the result stands."""
        self._done = 0
        self._callbacks = Callbacks(self._references, self.rewritten, self.spills.blocked, self._advance)
        sheets = [engine_sheet(index) for index in range(len(self.book.sheets))]
        self._engine = library.new_engine(sheets, self.book.dates_from_1904)
        self._callbacks.register(self._engine)
        for sheet, constants in zip(sheets, self.spills.constants, strict=True):
            # From the bottom up, since the engine copies a sheet each time that it has to grow.
            for (row, column), value in reversed(constants.items()):
                self._engine.set_value(sheet, row, column, library.to_engine(value))
        for number in range(len(self.rewritten)):
            self._load(number)
            self._progress("Loading formulas", number + 1, len(self.rewritten))
        try:
            with self._callbacks.interruptible():
                self._engine.evaluate_all()
        except library.ENGINE_ERRORS as error:
            raise HostError(f"The engine stopped ({error}); compute this workbook in a spreadsheet program.") from error
        if self._find_problems():
            return False
        computed = [number for number in self.spills.dynamic if not self.rewritten[number].problem]
        return not self.spills.resize({number: self.shape_of(number) for number in computed})

    def _load(self, number: int) -> None:
        formula, area = self.rewritten[number], self.spills.areas[number]
        sheet = engine_sheet(area.sheet)
        if not formula.problem:
            try:
                self._engine.set_formula(sheet, area.top, area.left, f"=XLCALC_KEEP({number},{formula.text})")
            except library.ENGINE_ERRORS as error:
                formula.problem = "it refers to itself" if "CIRC" in str(error) else "it is not a complete formula"
        if formula.problem:
            area = self.spills.areas[number] = self.book.formulas[number].area
            stored = self.book.sheets[area.sheet].values
            for position in area.positions():
                # With nothing stored, a blank would pass for "no player".
                self._engine.set_value(sheet, *position, library.to_engine(stored.get(position, ErrorValue("#N/A"))))
        elif area.size > 1:
            first = engine_reference(area.first_cell)
            for row, column in list(area.positions())[1:]:
                part = f"=XLCALC_PART({number},{first},{row - area.top},{column - area.left})"
                self._engine.set_formula(sheet, row, column, part)

    def _find_problems(self) -> bool:
        found = dict(self._callbacks.problems)
        for number, area in enumerate(self.spills.areas):
            if not self.rewritten[number].problem:
                problem = library.gave_up(self._result(area, (area.top, area.left)))
                if problem:
                    found[number] = problem
        for number, problem in found.items():
            self.rewritten[number].problem = problem
        return bool(found)

    def _result(self, area: Area, position: Position) -> Any:
        return self._engine.get_value(engine_sheet(area.sheet), *position)

    def _sheet_values(self, index: int) -> dict[Position, Value]:
        values = dict(self.spills.constants[index])
        stored = self.book.sheets[index].values
        for formula, area in zip(self.rewritten, self.spills.areas, strict=True):
            if area.sheet == index:
                for position in area.positions():
                    if formula.problem:
                        values[position] = stored.get(position)
                    else:
                        result = library.from_engine(self._result(area, position))
                        values[position] = "" if result is None else result
        return values

    def _advance(self) -> None:
        self._done += 1
        self._progress("Computing", self._done, len(self.rewritten))
