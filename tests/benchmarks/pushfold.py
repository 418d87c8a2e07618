"""Push/fold solves beside an exact preflop matchup in poker-equity, and ICM_FUTURE at its limits."""

import poker_equity

from tests.benchmarks.timing import best_of, uncached

STACKS, PRIZES = [20, 8, 15, 30, 12, 9, 25, 14, 11, 6], [30, 20, 14, 10, 8, 6, 5, 4, 3]

matchup = best_of(lambda: poker_equity.exact_from_text("holdem", ["AhKh", "QsQd"]), runs=3)
print(f"One matchup in poker-equity: {matchup:.0f} ms")
for label, stacks in {"A final table of nine": STACKS[:9], "Ten equal stacks on the bubble": [10] * 10}.items():
    ours = uncached("ICM_PUSH_RANGE", stacks, PRIZES, 1, 0.5, 1, 0, 1, runs=5)
    print(f"{label}: {ours:.0f} ms, {ours / matchup:.2f} matchups")
for players, hands in ((10, 1), (6, 2), (4, 3)):
    ours = uncached("ICM_FUTURE", STACKS[:players], PRIZES[: players - 1], 0.5, 1, 0, 1, hands, runs=2)
    print(f"ICM_FUTURE, {players} players and {hands} hands: {ours / 1000:.2f} s")
