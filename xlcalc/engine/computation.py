"""Computing every formula of a book."""

from collections.abc import Callable
from typing import Any

from xlcalc.engine import library
from xlcalc.engine.callbacks import Callbacks
from xlcalc.engine.cell_status import CellStatus, FormulaStatus, spread
from xlcalc.engine.compiled import Rewritten, engine_reference, engine_sheet
from xlcalc.engine.direct import DirectComputation
from xlcalc.engine.model import ErrorValue, LoadedBook, Position, Value, storable
from xlcalc.engine.our_formulas import OurFormulas
from xlcalc.engine.references import References
from xlcalc.engine.rewrite import rewrite
from xlcalc.engine.spills import Spills
from xlcalc.files import HostError

MOST_PASSES = 30

Progress = Callable[[str, int, int], None]
"""Told the stage, the steps done and the steps in all."""


def quietly(stage: str, done: int, total: int) -> None:
    """Progress that nobody sees."""


def _has_placeholders(book: LoadedBook) -> bool:
    """XlsxWriter, and so pandas, stores 0 for every formula. One 0 alone may well be a result."""
    stored = [book.sheets[cell.area.sheet].values.get(cell.position) for cell in book.formulas]
    return len(stored) > 1 and all(type(value) is float and value == 0 for value in stored)


class Computation:
    """The results for a book. Formulas are known by their index in it.

    Plain formulas are computed directly, and the rest in a pass of the engine. A formula with a `problem` keeps the
    value that the file stored. Finding one, or finding that a dynamic array has changed its size, starts the pass
    again.
    """

    def __init__(self, book: LoadedBook, progress: Progress = quietly, believe_file: bool = True) -> None:
        self.book, self._progress, self._believe_file, self._done = book, progress, believe_file, 0
        self._believe_file &= not _has_placeholders(book)
        self._references = References(book)
        self.spills = Spills(book)
        self._ours = OurFormulas(book)
        direct = DirectComputation(self._references, self._ours)
        self._known = direct.compute(range(len(book.formulas)), self._advance)
        self.rewritten: list[Rewritten] = []
        for number in range(len(book.formulas)):
            is_known = number in self._known
            self.rewritten.append(
                Rewritten(calls_ours=direct.compiled[number].calls_ours) if is_known else self._rewrite(number)
            )
            progress("Reading formulas", number + 1, len(book.formulas))
        self._verdicts = {number: FormulaStatus(rows) for number, rows in self._known.items()}
        if len(self._known) < len(book.formulas) and not any(self._pass() for _ in range(MOST_PASSES)):
            raise HostError("The arrays in this workbook keep changing size; compute it in a spreadsheet program.")
        self.verdicts = [self._verdicts[number] for number in range(len(book.formulas))]
        self.values = self._values()

    @property
    def reasons(self) -> dict[int, list[str]]:
        """Why our formulas ended in an error, and what XLCALC_WHY found wrong with the sheet's cells."""
        found = {number: [reason] for number, reason in self._ours.explanations.items()}
        for number, reasons in self._ours.reasons.items():
            if isinstance(self.verdicts[number].rows[0][0], ErrorValue):
                found[number] = reasons
        return found

    def shape_of(self, number: int) -> tuple[int, int]:
        rows = self._verdicts[number].rows
        return len(rows), len(rows[0])

    def _rewrite(self, number: int) -> Rewritten:
        return rewrite(self.book.formulas[number], number, self._references, self.spills.anchors)

    def _pass(self) -> bool:
        """Compute everything once, and say whether the result stands."""
        self._done = len(self._known)
        for number, formula in enumerate(self.rewritten):
            if formula.problem:
                self.spills.areas[number] = self.book.formulas[number].area
        self._status = CellStatus(self.book, self.spills, self.rewritten, self._believe_file)
        self._verdicts = self._status.verdicts
        self._callbacks = Callbacks(self._references, self.rewritten, self._status, self._ours, self._advance)
        sheets = [engine_sheet(index) for index in range(len(self.book.sheets))]
        engine = library.new_engine(sheets, self.book.dates_from_1904)
        self._callbacks.register(engine)
        for sheet, constants in zip(sheets, self.spills.constants, strict=True):
            # From the bottom up, since the engine copies a sheet each time that it has to grow.
            for (row, column), value in reversed(constants.items()):
                engine.set_value(sheet, row, column, library.to_engine(value))
        for number in range(len(self.rewritten)):
            self._load(engine, number)
            self._progress("Loading formulas", number + 1, len(self.rewritten))
        try:
            with self._callbacks.interruptible():
                engine.evaluate_all()
        except library.ENGINE_ERRORS as error:
            raise HostError(f"The engine stopped ({error}); compute this workbook in a spreadsheet program.") from error
        return not self._find_problems(engine) and not self._resize()

    def _load(self, engine: Any, number: int) -> None:
        formula, area = self.rewritten[number], self.spills.areas[number]
        sheet = engine_sheet(area.sheet)
        if number in self._known:
            self._status.record(number, self._known[number], "", [])
        else:
            self._ours.forget(number)
        if formula.problem:
            self._status.leave(number)
        if formula.problem or number in self._known:
            for position in area.positions():
                engine.set_value(sheet, *position, library.to_engine(self._status.sheets[area.sheet].value(position)))
            return
        try:
            engine.set_formula(sheet, area.top, area.left, f"=XLCALC_FINISH({number},{formula.text})")
        except library.ENGINE_ERRORS as error:
            reason = "it refers to itself" if "CIRC" in str(error) else "it is not a complete formula"
            self._callbacks.problems[number] = reason
        first = engine_reference(area.first_cell)
        for row, column in list(area.positions())[1:]:
            engine.set_formula(
                sheet, row, column, f"=XLCALC_PART({number},{first},{row - area.top},{column - area.left})"
            )

    def _find_problems(self, engine: Any) -> bool:
        found, dropped = dict(self._callbacks.problems), False
        for number, area in enumerate(self.spills.areas):
            if not self.rewritten[number].problem and number not in found and number not in self._known:
                result = library.from_engine(engine.get_value(engine_sheet(area.sheet), area.top, area.left))
                if problem := library.gave_up(result):
                    found[number] = problem
                elif number not in self._status.verdicts:
                    # On some errors the engine drops the whole formula, and never comes to finish it.
                    self.rewritten[number].text = storable(result) if isinstance(result, ErrorValue) else "#N/A"
                    self.rewritten[number].doubt = self.rewritten[number].doubt or "this error"
                    dropped = True
        for number, problem in found.items():
            self.rewritten[number].problem = problem
        return bool(found) or dropped

    def _resize(self) -> bool:
        """Give dynamic arrays their new sizes, and have whole columns that hold them reach that far."""
        before = set(self.spills.areas)
        computed = [number for number in self.spills.dynamic if not self.rewritten[number].problem]
        if not self.spills.resize({number: self.shape_of(number) for number in computed}):
            return False
        resized = set(self.spills.areas) - before
        self._references.reach(resized)
        for number, formula in enumerate(self.rewritten):
            long = [area for area in formula.reads if self._references.is_long(area)]
            if not formula.problem and any(area.overlaps(other) for area in long for other in resized):
                self.rewritten[number] = self._rewrite(number)
        return True

    def _values(self) -> list[dict[Position, Value]]:
        values = [dict(constants) for constants in self.spills.constants]
        for number, area in enumerate(self.spills.areas):
            if number in self._known:
                values[area.sheet].update(spread(self._known[number], area))
                continue
            is_kept = self.rewritten[number].problem
            value = self.book.sheets[area.sheet].values.get if is_kept else self._status.sheets[area.sheet].value
            values[area.sheet] |= {position: value(position) for position in area.positions()}
        return values

    def _advance(self) -> None:
        self._done += 1
        self._progress("Computing", self._done, len(self.book.formulas))
