"""MTT_OUTLOOK beside a numpy simulation, and how often ROI_INTERVAL holds the true ROI."""

from functools import partial

import numpy as np

from tests.bankroll.simulation import (
    LADDER,
    MIXTURES,
    coverage,
    held_and_width,
    mixed_logs,
    power_table,
    totals,
    winnings,
)
from tests.benchmarks.timing import best_of, uncached
from tests.support import column, flat
from xlcalc.bankroll.roi import roi_interval

random = np.random.default_rng(1)
SHARES, RUNS = [0.05, 0.25, 0.5, 0.75, 0.95], 20_000
prizes = flat("PAYOUT_TABLE", 100_000, 1000)
game = (1, 0.2, column(prizes.tolist()), 1000, 10_000)
ours, answer = uncached("MTT_OUTLOOK", *game), flat("MTT_OUTLOOK", *game)
trials = np.array([np.quantile(totals(random, RUNS, 10_000, 0.2, prizes, 1000), SHARES) for _ in range(100)])
error, noise = np.abs(trials.mean(axis=0) - answer).max() / np.ptp(answer), trials.std(axis=0).max() / np.ptp(answer)
print(f"MTT_OUTLOOK: {ours:.2f} ms, within {error:.2%} of the spread of a simulation of {100 * RUNS:,} runs")
counting = best_of(lambda: totals(random, RUNS, 10_000, 0.2, prizes, 1000)) / RUNS
playing = best_of(lambda: winnings(random, (200, 10_000), 0.2, prizes, 1000).sum(axis=1)) / 200
for accuracy in (0.01, 0.001):
    runs = RUNS * (2 * noise / accuracy) ** 2  # two standard errors
    for label, each in (("plays each tournament", playing), ("draws only the number of each prize", counting)):
        print(f"  to {accuracy:.1%}, a simulation that {label}: {runs * each:,.0f} ms, {runs * each / ours:,.0f} times")

print("Coverage of a 95% interval, on 10,000 logs of 200 tournaments with a true ROI of 20%:")
for entries, table in {
    9: [50, 30, 20],
    100: flat("PAYOUT_TABLE", 1e4, 100),
    1000: power_table(1000, 0.14),
    10_000: power_table(10_000, 0.12),
}.items():
    logs = winnings(random, (10_000, 200), 0.2, table, entries)
    for label, fields in (("with", np.full(200, float(entries))), ("without", None)):
        held, normal, width, _ = coverage(partial(roi_interval, fields=fields), logs, 0.2, np.ones(200))
        print(f"  {entries:6,} {label} entries: xlcalc {held:.1%}, normal {normal:.0%}, {width:.2f} times as wide")

print("At mixed stakes, coverage in 1,000 logs, and the median width over the central 95% of the ROIs of 2,000:")
for name, games in (MIXTURES | {"3,000 at ten stakes, with re-entries": LADDER}).items():
    costs, sizes, cashes, roi = mixed_logs(random, 2000, 0.2, games, re_entry=0.2 if games is LADDER else 0)
    for label, fields in (("with", sizes), ("without", None)):
        held, width = held_and_width(partial(roi_interval, fields=fields), costs, cashes, roi, 1000)
        print(f"  {name}, {label} entries: {held:.1%}, {width:.2f} times as wide")

costs, sizes, (cashes,), _ = mixed_logs(random, 1, 0.2, LADDER * 34, re_entry=0.2)
for label, fields in (("with", sizes), ("without", None)):
    took = best_of(partial(roi_interval, costs, cashes, fields=fields))
    print(f"A log of {len(costs):,} rows, {label} entries: {took:.0f} ms")
