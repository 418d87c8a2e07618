"""How recalc treats workbooks that Excel saved: python -m tests.benchmarks.outside_files FOLDER [-v]

Each is computed as it is, and again with its stored results taken out. -v lists the cells that count against recalc.
"""

import math
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

from xlcalc.engine.computation import Computation
from xlcalc.engine.model import ErrorValue, address_of, storable
from xlcalc.engine.package import Package
from xlcalc.engine.reader import read_book
from xlcalc.engine.report import Report
from xlcalc.files import HostError


def same(stored, value):
    if type(stored) is float and type(value) is float:
        return math.isclose(stored, value, rel_tol=1e-9, abs_tol=1e-12)
    if type(stored) is ErrorValue and type(value) is ErrorValue:
        return storable(stored) == storable(value)
    return type(stored) is type(value) and stored == value


def steady(computation):
    """The formulas that do not rest on the clock or on dice."""
    areas, formulas = computation.spills.areas, dict(enumerate(computation.rewritten))
    moving = [number for number, formula in formulas.items() if formula.volatile]
    while moving:
        sources = [areas[number] for number in moving]
        formulas = {number: formula for number, formula in formulas.items() if number not in set(moving)}
        moving = [n for n, formula in formulas.items() if any(a.overlaps(b) for a in formula.reads for b in sources)]
    return formulas


def measure(path):
    try:
        book, stripped = (read_book(Package.open(path)) for _ in range(2))
        for cell in stripped.formulas:
            for position in cell.area.positions():
                stripped.sheets[cell.area.sheet].values.pop(position, None)
        whole, bare = Computation(book), Computation(stripped)
    except HostError as error:
        return Counter(refused=1), [f"{path.name}: {error}"]
    counts, faults, reported = Counter(workbooks=1), [], Report(bare).marks()
    for number in steady(whole):
        cell = book.formulas[number]
        sheet = cell.area.sheet
        for at in cell.area.positions():
            if (stored := book.sheets[sheet].values.get(at)) is None:
                continue
            counts["results"] += 1
            counts["reported when stripped"] += (sheet, at) in reported
            for fault, run in [("changed", whole), ("wrong and unreported", bare)]:
                value = run.values[sheet].get(at)
                if not same(stored, value) and (run is whole or (sheet, at) not in reported):
                    counts[fault] += 1
                    where = f"{path.name} {book.sheets[sheet].name}!{address_of(at)}"
                    faults.append(f"{fault}: {where} ={cell.text[:120]} stored {stored!r:.50} got {value!r:.50}")
    return counts, faults


if __name__ == "__main__":
    total = Counter()
    with Pool() as pool:
        for counts, faults in pool.imap_unordered(measure, sorted(Path(sys.argv[1]).rglob("*.xls[xm]"))):
            total += counts
            if "-v" in sys.argv and faults:
                print(*faults, sep="\n", flush=True)
    print(dict(total))
