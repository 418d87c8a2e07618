"""ICM for big fields with 15% paid. Give the path of Sarose550/ICM's shared library to time that beside it."""

import ctypes
import os
import sys
import tempfile

import numpy as np

from tests.benchmarks.timing import best_of, peak_megabytes, uncached
from tests.support import column, flat


def peer(library, stacks, prizes, points):
    values = np.empty(len(stacks))
    pointer = np.ctypeslib.as_ctypes
    library.icm_equity(len(stacks), pointer(stacks), points, pointer(prizes), len(prizes), pointer(values))
    return values


library = ctypes.CDLL(sys.argv[1]) if sys.argv[1:] else None
if library:
    scratch = tempfile.TemporaryDirectory()
    os.chdir(scratch.name)  # each of its solves saves FFTW's plans in the working folder
    library.icm_init(None)
for players in (100, 1000, 10_000, 100_000):
    stacks = np.random.default_rng(1).lognormal(10, 0.6, players)
    prizes = flat("PAYOUT_TABLE", 1000 * players, players)
    ours = uncached("ICM_EQUITY", column(stacks.tolist()), column(prizes.tolist()))
    print(f"{players:,} players: xlcalc {ours:.1f} ms")
    values = flat("ICM_EQUITY", stacks, prizes)
    for points in (256 << doubling for doubling in range(8) if library and players <= 10_000):
        gap = np.abs(peer(library, stacks, prizes, points) - values).max() / prizes[0]
        time = best_of(lambda: peer(library, stacks, prizes, points), runs=3)  # noqa: B023
        print(
            f"  peer with {points} points: {time:.1f} ms, {time / ours:.1f} times ours, off by {gap:.0e} of first prize"
        )
        if gap < 1e-10:
            break

solve = "xlcalc.call('ICM_EQUITY', xlcalc.call('FIELD_STACKS', 1e5, 1e9), xlcalc.call('PAYOUT_TABLE', 1e8, 1e5))"
print(f"Peak memory at 100,000 players: {peak_megabytes(solve):.0f} MB")
