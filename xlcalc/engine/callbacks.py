"""The functions that the engine calls back during one pass over a book."""

import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from xlcalc.engine.cell_status import CellStatus
from xlcalc.engine.cells import Block
from xlcalc.engine.compiled import CallSite, Rewritten, engine_reference
from xlcalc.engine.functions.lifting import apply, converted
from xlcalc.engine.functions.verified import OPERATORS
from xlcalc.engine.library import from_engine, to_engine
from xlcalc.engine.model import Area, Value
from xlcalc.engine.our_formulas import OurFormulas
from xlcalc.engine.references import References
from xlcalc.engine.syntax import Unsupported
from xlcalc.reading.cells import SHEET_COLUMNS, SHEET_ROWS

_NOWHERE = "No_such_sheet!A1"  # which makes the engine's INDIRECT give #REF!


class Callbacks:
    """Formulas are known by `number`, their index in the book."""

    def __init__(
        self,
        references: References,
        rewritten: list[Rewritten],
        status: CellStatus,
        ours: OurFormulas,
        advance: Callable[[], None],
    ) -> None:
        self.references, self.book, self.rewritten = references, references.book, rewritten
        self.status, self._ours, self.advance = status, ours, advance
        self.problems: dict[int, str] = {}
        # What a formula has met on its way to being finished.
        self._doubts: dict[int, str] = {}
        self._reads: dict[int, list[Area]] = defaultdict(list)
        self._interruption: BaseException | None = None

    def register(self, engine: Any) -> None:
        functions: dict[str, Callable[..., Any]] = {
            "FINISH": self._finish,
            "PART": self._part,
            "WHOLE": self._whole,
            "CALL": self._call,
            "AS": self._as,
            "DO": self._do,
            "INDIRECT": self._indirect,
            "OFFSET": self._offset,
        }
        for name, function in functions.items():
            engine.register_function(f"XLCALC_{name}", partial(self._guarded, function))
        engine.register_function("XLCALC_BLANK", lambda: None)

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """Raise afterwards what the callbacks met. Ctrl+C often lands just before `_guarded` can catch it."""

        def interrupt(number: int, frame: object) -> None:
            self._interruption = KeyboardInterrupt()
            raise self._interruption

        on_main_thread = threading.current_thread() is threading.main_thread()
        handled = [
            n
            for n in (signal.SIGINT, signal.SIGTERM)
            if on_main_thread and signal.getsignal(n) is signal.default_int_handler
        ]
        for number in handled:
            signal.signal(number, interrupt)
        try:
            yield
        finally:
            for number in handled:
                signal.signal(number, signal.default_int_handler)
        if self._interruption:
            raise self._interruption

    def _guarded(self, function: Callable[..., Any], number: float, *arguments: Any) -> Any:
        """The engine would turn any exception into a plausible #VALUE! and go on."""
        if self._interruption is None:
            try:
                return to_engine(function(int(number), *map(from_engine, arguments)))
            except BaseException as interruption:
                self._interruption = interruption
        return None

    def _site(self, number: int, index: float) -> CallSite:
        return self.rewritten[number].sites[int(index)]

    def _doubt(self, number: int, name: str, given: str) -> None:
        self._doubts.setdefault(number, f"{name if name[0].isalpha() else f'the sign {name}'} with {given}")

    def _finish(self, number: int, result: Any) -> Value:
        """Every formula ends here. Holding arrays back keeps the engine from spilling where a spreadsheet would not."""
        self.advance()
        rows = result if type(result) is list else [[result]]
        rows = [[0.0 if value is None else value for value in row] for row in rows]
        self.status.record(number, rows, self._doubts.pop(number, ""), self._reads.pop(number, []))
        return self._part(number, None, 0, 0)

    def _part(self, number: int, first: Value, row: float, column: float) -> Value:
        """One cell of a formula's result. It is given the first, so that the engine finishes that before it."""
        area = self.book.formulas[number].area
        return self.status.sheets[area.sheet].value((area.top + int(row), area.left + int(column)))

    def _whole(self, number: int, first: Value) -> Any:
        """What a dynamic array spills."""
        return first if first == "#SPILL!" or number not in self.status.verdicts else self.status.verdicts[number].rows

    def _as(self, number: int, index: float, value: Any) -> Any:
        """An argument of one of the engine's functions, converted to its kind."""
        site = self._site(number, index)
        doubt = partial(self._doubt, number, site.name)
        if type(value) is not list:
            return converted(value, site.kinds[0], doubt)
        if len(value) * len(value[0]) == 1:
            return converted(value[0][0], site.kinds[0], doubt)
        if site.name != "IF" and site.name not in OPERATORS:
            doubt("an array in place of one value")
        return [[converted(item, site.kinds[0], doubt) for item in row] for row in value]

    def _do(self, number: int, index: float, *values: Any) -> Any:
        name, areas, kinds, function = self._site(number, index)
        assert function
        arguments = [
            Block(self.status.sheets[area.sheet], area) if area else value
            for value, area in zip(values, areas, strict=True)
        ]
        return apply(name, function, kinds, arguments, partial(self._doubt, number, name), self.book.dates_from_1904)

    def _indirect(self, number: int, index: float, text: Value, a1_style: Value = True) -> Value:
        if type(text) is not str:
            return self._nowhere(number, "INDIRECT")
        try:
            if not a1_style:
                raise Unsupported("its INDIRECT uses R1C1 addresses")
            cell = self.book.formulas[number]
            target = self.references.resolve(text.strip(), cell, (0, 0))
            if isinstance(target, str):
                target = self.references.resolve(target, cell, (0, 0))
        except Unsupported as problem:
            self.problems[number] = str(problem)
            target = None
        return self._address(number, target[0]) if isinstance(target, list) and len(target) == 1 else _NOWHERE

    def _offset(self, number: int, index: float, *steps: Any) -> Value:
        start = self._site(number, index).areas[0]
        assert start
        if any(type(step) is not float for step in steps):
            return self._nowhere(number, "OFFSET")
        down, across, rows, columns = map(int, steps)
        top, left = start.top + down, start.left + across
        area = Area(start.sheet, top, left, top + rows - 1, left + columns - 1)
        fits = min(top, left, rows, columns) > 0 and area.bottom <= SHEET_ROWS and area.right <= SHEET_COLUMNS
        return self._address(number, area) if fits else _NOWHERE

    def _nowhere(self, number: int, name: str) -> str:
        self._doubt(number, name, "an error")
        return _NOWHERE

    def _address(self, number: int, area: Area) -> str:
        """Text for the engine's INDIRECT."""
        self._reads[number].append(area)
        part = self.references.filled_part(area)
        if part != area:
            self._doubts.setdefault(number, "INDIRECT or OFFSET with whole rows or columns")
        return engine_reference(part)

    def _call(self, number: int, index: float, *arguments: Any) -> Any:
        site = self._site(number, index)
        return self._ours.call(number, site.name, arguments, site.areas, bool(self.rewritten[number].reads))
