"""The planner's formulas beside numpy simulations that are as accurate, to two standard errors."""

import numpy as np

from tests.bankroll.simulation import deepest_falls, profits_on_the_way, totals
from tests.benchmarks.timing import best_of, uncached
from tests.support import flat

random, SHARES, RUNS, TRIALS = np.random.default_rng(1), [0.05, 0.25, 0.5, 0.75, 0.95], 500, 30
# A chance to 0.001, a downswing to 2%, a percentile to 1% of the spread, and a risk of 5% to 0.001.
CHANCE, DOWNSWING, OUTLOOK = 0.001, 0.02, 0.01


def report(label, ours, simulate, runs):
    theirs = best_of(simulate, runs=3) / RUNS * runs
    print(f"{label}: {ours:.1f} ms; {runs:,.0f} runs take {theirs:,.0f} ms, {theirs / ours:,.0f} times")


def runs_for(statistic, allowed):
    return RUNS * (2 * (np.std([statistic() for _ in range(TRIALS)], axis=0) / allowed).max()) ** 2


def compare(prefix, arguments, games):
    """Where only the end matters, the simulation draws just the number of each prize."""

    def ends():
        return sum(
            buy_in * totals(random, RUNS, count, roi, prizes, entries)
            for buy_in, roi, prizes, entries, count, _ in games
        )

    def falls():
        return np.quantile(deepest_falls(profits_on_the_way(random, RUNS, games)), SHARES)

    name = f"{prefix}_LOSS_CHANCE"
    chance = flat(name, *arguments)[0]
    report(name, uncached(name, *arguments), ends, chance * (1 - chance) * (2 / CHANCE) ** 2)
    name = f"{prefix}_DOWNSWING"
    report(name, uncached(name, *arguments), falls, runs_for(falls, DOWNSWING * flat(name, *arguments)))
    if prefix == "SCHEDULE":
        spread = np.ptp(flat("SCHEDULE_OUTLOOK", *arguments))
        needed = runs_for(lambda: np.quantile(ends(), SHARES), OUTLOOK * spread)
        report("SCHEDULE_OUTLOOK", uncached("SCHEDULE_OUTLOOK", *arguments), ends, needed)
        ours = uncached("SCHEDULE_BANKROLL", *arguments)
        needed = 0.05 * 0.95 * (2 / CHANCE) ** 2  # to check one bankroll over one year, which is far less than for ever
        report("SCHEDULE_BANKROLL", ours, lambda: profits_on_the_way(random, RUNS, games).min(axis=1), needed)


for entries, count in ((9, 200), (1000, 1000)):
    prizes = flat("PAYOUT_TABLE", 22 * entries, entries).tolist()
    print(f"{count:,} tournaments of {entries:,} entries")
    compare("MTT", (22, 0.1, prizes, entries, count), [(22, 0.1, prizes, entries, count, 0)])
print("A year of three games")
mix = [11, 22, 109], [0.25, 0.2, 0.1], [300, 800, 5000], [1040, 312, 52]
games = [
    (cost, roi, flat("PAYOUT_TABLE", cost * size, size), size, n, 0) for cost, roi, size, n in zip(*mix, strict=True)
]
compare("SCHEDULE", mix, games)
