"""What a person must be told after a recalculation."""

from collections import defaultdict
from collections.abc import Iterable

from xlcalc.engine.computation import Computation
from xlcalc.engine.model import Area, Position

_LONG_RUN = 10  # this many cells down a column are named as one range
_FEW = 5


class Report:
    """Formulas are known by their index in the book."""

    def __init__(self, computation: Computation) -> None:
        self._computation = computation
        self.uncomputed = [number for number, formula in enumerate(computation.rewritten) if formula.problem]
        verdicts = list(enumerate(computation.verdicts))
        self.stale = {number: verdict.stale for number, verdict in verdicts if verdict.stale is not None}
        """Each formula whose result may be out of date, with an uncomputed one that it depends on."""
        self.unchecked = {number: verdict.unchecked for number, verdict in verdicts if verdict.unchecked is not None}
        """Each formula that rests on a function that is not verified, with the formula that uses it."""
        self.disputed = {number: verdict.disputed for number, verdict in verdicts if verdict.disputed is not None}
        """Each formula that rests on a stored value which recalc would not give, with the formula that has it."""

    def ours_among(self, numbers: Iterable[int]) -> list[int]:
        return [number for number in numbers if self._computation.rewritten[number].calls_ours]

    def lines(self) -> list[str]:
        """A line for each different finding, starting with the cells that it is about."""
        findings: dict[str, list[int]] = defaultdict(list)
        for number, finding in self._findings():
            findings[finding].append(number)
        lines = [f"{self.labels(numbers)}: {finding}" for finding, numbers in findings.items()]
        if kept := [number for number, source in self.disputed.items() if source == number]:
            more = f" and {len(kept) - _FEW:,} more" if len(kept) > _FEW else ""
            lines.append(
                f"{self.labels(kept[:_FEW])}{more}: Kept the stored value. "
                "Recalc would give another, but is not verified for this formula; --all takes recalc's."
            )
        return lines

    def marks(self) -> dict[tuple[int, Position], str]:
        """A word for each cell that is not to be relied on, by sheet and position."""
        words = dict.fromkeys(self.unchecked, "unchecked") | dict.fromkeys(self.disputed, "disputed")
        words |= dict.fromkeys(self.stale, "stale")
        areas = ((self._area(number), word) for number, word in words.items())
        return {(area.sheet, position): word for area, word in areas for position in area.positions()}

    def labels(self, numbers: Iterable[int]) -> str:
        runs: list[list[Area]] = []
        for area in sorted(map(self._area, numbers), key=_down_columns):
            last = runs[-1][-1] if runs else None
            if last and area == last._replace(top=last.bottom + 1, bottom=area.bottom):
                runs[-1].append(area)
            else:
                runs.append([area])
        joined = ([run[0]._replace(bottom=run[-1].bottom)] if len(run) >= _LONG_RUN else run for run in runs)
        return ", ".join(self._computation.book.label(area) for run in joined for area in run)

    def _area(self, number: int) -> Area:
        """A formula's cells, with those that its array filled when the file was saved."""
        now, saved = self._computation.spills.areas[number], self._computation.book.formulas[number].area
        return now._replace(bottom=max(now.bottom, saved.bottom), right=max(now.right, saved.right))

    def _findings(self) -> Iterable[tuple[int, str]]:
        computation = self._computation
        for number, reasons in sorted(computation.reasons.items()):
            yield from ((number, reason) for reason in dict.fromkeys(reasons))
        for number in sorted(computation.spills.blocked):
            rows, columns = computation.shape_of(number)
            yield number, f"The result needs {rows} by {columns} cells; clear the cells below it and to its right."
        for number, cell in enumerate(computation.book.formulas):
            rows, columns = computation.shape_of(number)
            clipped = cell.kind != "dynamic" and (rows > cell.area.rows or columns > cell.area.columns)
            if clipped and computation.rewritten[number].calls_ours:
                advice = "enter it as an array formula of that size, or ask for one player"
                yield number, f"Only part of a result of {rows} by {columns} cells is shown; {advice}."
        for number in self.uncomputed:
            cell = computation.book.formulas[number]
            stored = cell.position in computation.book.sheets[cell.area.sheet].values
            kept = "it keeps its stored value" if stored else "it has no stored value"
            yield number, f"Cannot be computed, because {computation.rewritten[number].problem}; {kept}."
        for number, source in self.stale.items():
            if source == number:
                continue
            if computation.rewritten[number].calls_ours:
                where = self.labels([source])
                yield number, f"May be stale: this xlcalc result depends on {where}, which was not computed."
            else:
                yield number, "May be stale: this depends on a cell that was not computed."
        for number, source in self.disputed.items():
            if source == number:
                continue
            if computation.rewritten[number].calls_ours:
                yield number, f"Disputed: this xlcalc result rests on the stored value of {self.labels([source])}."
            else:
                yield number, "Disputed: this rests on a stored value that recalc would not give."
        for number, source in self.unchecked.items():
            if source == number:
                yield number, unchecked_note(computation.verdicts[number].doubt)
            elif computation.rewritten[number].calls_ours:
                yield number, f"Unchecked: this xlcalc result rests on {self.labels([source])}, which is unchecked."
            else:
                yield number, "Unchecked: this rests on a cell that is unchecked."


def unchecked_note(doubt: str) -> str:
    return f"Unchecked: xlcalc is not verified for {doubt}; check the result in a spreadsheet program."


def _down_columns(area: Area) -> tuple[int, int, int]:
    return area.sheet, area.left, area.top
