"""Push/fold solves beside an exact preflop matchup in poker-equity, and the three-way table's error."""

import random

import numpy as np
import poker_equity

from tests.benchmarks.timing import best_of, in_new_process, peak_megabytes, uncached
from tests.poker.test_three_way import deals_of, enumerated, from_table
from xlcalc.poker.combos import hand_name

STACKS, PRIZES = [20, 8, 15, 30, 12, 9, 25, 14, 11, 6], [30, 20, 14, 10, 8, 6, 5, 4, 3]
FIELD = np.linspace(3, 60, 991).tolist()
SPOTS = {
    "Heads up": ([10, 10], 1, 1, 0.5, 1),
    "Six seats": (STACKS[:6], PRIZES, 1, 0.5, 1, 0, 1),
    "A final table of nine": (STACKS[:9], PRIZES, 1, 0.5, 1, 0, 1),
    "Nine seats in a field of 1,000": (STACKS[:9], (1000 / np.arange(1, 151)).tolist(), 1, 0.5, 1, 0, 1, FIELD),
    "Ten equal stacks on the bubble": ([10] * 10, PRIZES, 1, 0.5, 1, 0, 1),
}

matchup = best_of(lambda: poker_equity.exact_from_text("holdem", ["AhKh", "QsQd"]), runs=3)
print(f"One matchup in poker-equity: {matchup:.0f} ms")
for label, arguments in SPOTS.items():
    ours = uncached("ICM_PUSH_RANGE", *arguments, runs=5)
    print(f"{label}: {ours:.0f} ms, {ours / matchup:.2f} matchups")
nine = f"xlcalc.call('ICM_PUSH_RANGE', *{SPOTS['A final table of nine']})"
first = in_new_process(nine, "import xlcalc")
print(
    f"Nine seats, loading the table too: {first:.0f} ms, {first / matchup:.2f} matchups, {peak_megabytes(nine):.0f} MB"
)
for players, hands in ((10, 1), (6, 2), (4, 3)):
    ours = uncached("ICM_FUTURE", STACKS[:players], PRIZES[: players - 1], 0.5, 1, 0, 1, hands, runs=2)
    print(f"ICM_FUTURE, {players} players and {hands} hands: {ours / 1000:.2f} s")

dice = random.Random(0)
triples = [hands for _ in range(100) if deals_of(*(hands := [hand_name(dice.randrange(169)) for _ in range(3)]))]
errors = np.abs([from_table(*hands).equity - enumerated(*hands)[0] for hands in triples])
print(f"Equities of {len(triples)} triples: off by {errors.mean():.4f} on average, and at most {errors.max():.4f}")
