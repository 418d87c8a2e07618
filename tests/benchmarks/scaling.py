"""Ten times the work should cost about ten times as much: many small formulas, a long log, and lookups in it."""

import openpyxl

from tests.benchmarks.timing import best_of
from tests.support import recalculated, saved
from xlcalc.formulas import cache


def small_formulas(rows):
    for row in range(1, rows + 1):
        yield [row / rows * 20, f"=POKER_EQUITY(A{row})"]


def log(rows):
    yield [22, None, "=B1-A1", "=INDEX(ROI_INTERVAL(A:A,B:B),1,2)"]
    for row in range(2, rows + 1):
        yield ["$22.00", (row % 7 == 0 and 30 + row % 250) or None, f"=C{row - 1}+B{row}-22"]


def lookups(rows):
    for row in range(1, rows + 1):
        yield [row, f"player {row}", f"=VLOOKUP({rows - row + 1},A:B,2,FALSE)", f'=COUNTIF(A:A,">{row}")']


for sheet, usual in ((small_formulas, 1000), (log, 2000), (lookups, 1000)):
    times = []
    for rows in (usual, 10 * usual):
        book = openpyxl.Workbook()
        for row in sheet(rows):
            book.active.append(row)
        content = saved(book)
        times.append(best_of(lambda: (cache.forget(), recalculated(content).to_bytes()), runs=3, seconds=10))  # noqa: B023
    print(f"{sheet.__name__}: {usual:,} rows take {times[0]:.0f} ms, ten times as many {times[1] / times[0]:.1f}x that")
