"""ICM for nine players beside pokerkit, and start-up beside numpy."""

import pokerkit

from tests.benchmarks.timing import best_of, in_new_process, uncached
from tests.support import WSOP_PRIZES, WSOP_STACKS, column

ours = uncached("ICM_EQUITY", column(WSOP_STACKS), column(WSOP_PRIZES), runs=500)
peer = best_of(lambda: pokerkit.calculate_icm(WSOP_PRIZES, WSOP_STACKS))
print(f"Final table: xlcalc {ours:.3f} ms, pokerkit {peer:.0f} ms, {peer / ours:.0f} times faster")

numpy = in_new_process("import numpy")
first = in_new_process(f"import xlcalc; xlcalc.call('ICM_EQUITY', {WSOP_STACKS}, {WSOP_PRIZES})")
print(f"Import and first call: {first:.0f} ms, importing numpy {numpy:.0f} ms, ratio {first / numpy:.2f}")
