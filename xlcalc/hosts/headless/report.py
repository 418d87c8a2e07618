"""What a person must be told after a recalculation."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from xlcalc.hosts.headless.engine import Computation


class Report:
    """Formulas are known by their index in the book."""

    def __init__(self, computation: Computation) -> None:
        self._computation = computation
        self.uncomputed = [number for number, formula in enumerate(computation.rewritten) if formula.problem]
        self.stale = _trace(computation, self.uncomputed)
        """Each formula whose result may be out of date, with an uncomputed one that it depends on."""
        self.stale_ours = sorted(number for number in self.stale if computation.rewritten[number].calls_ours)

    def lines(self) -> list[str]:
        """A line for each different finding, starting with the cells that it is about."""
        findings: dict[str, list[int]] = defaultdict(list)
        for number, finding in self._findings():
            findings[finding].append(number)
        return [f"{self.labels(numbers)}: {finding}" for finding, numbers in findings.items()]

    def labels(self, numbers: Iterable[int]) -> str:
        return ", ".join(self._computation.book.label(self._computation.spills.areas[number]) for number in numbers)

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
        for number in self.stale_ours:
            if self.stale[number] != number:
                source = self.labels([self.stale[number]])
                yield number, f"May be stale: this xlcalc result depends on {source}, which was not computed."


def _trace(computation: Computation, sources: list[int]) -> dict[int, int]:
    stale = {number: number for number in sources}
    if not stale:
        return stale
    for number, formula in enumerate(computation.rewritten):
        if formula.reads_anywhere:
            stale.setdefault(number, sources[0])

    # Most references are to one cell, and are looked up. Ranges are searched, and dropped once they have been hit.
    readers = defaultdict(list)
    ranges = []
    for number, formula in enumerate(computation.rewritten):
        for area in formula.reads:
            if area.size == 1:
                readers[area.sheet, area.top, area.left].append(number)
            else:
                ranges.append((*area, number))
    waiting = np.array(ranges, dtype=np.int32).reshape(-1, 6).T.copy()
    queue = list(stale)
    for number in queue:
        area = computation.spills.areas[number]
        found = [reader for position in area.positions() for reader in readers.pop((area.sheet, *position), [])]
        sheet, top, left, bottom, right, reader_of = waiting
        hit = (sheet == area.sheet) & (top <= area.bottom) & (bottom >= area.top)
        hit &= (left <= area.right) & (right >= area.left)
        if hit.any():
            found += reader_of[hit].tolist()
            waiting = waiting[:, ~hit]
        for reader in found:
            if reader not in stale:
                stale[reader] = stale[number]
                queue.append(reader)
    return stale
