"""Plain seeded simulations of tournament results, sharing nothing with xlcalc."""

import numpy as np


def power_table(entries, first_share):
    """15% paid, falling as a power of the place to a minimum of 1.5 buy-ins. In buy-ins."""
    places = np.arange(1, entries * 15 // 100 + 1)
    low, high = 0.1, 3.0
    for _ in range(50):
        power = (low + high) / 2
        prizes = 1.5 + (first_share * entries - 1.5) / places**power
        low, high = (power, high) if prizes.sum() > entries else (low, power)
    return prizes


def winnings(random, shape, roi, payouts, entries, rake=0):
    """What each of many entries pays back, in buy-ins."""
    pool = entries * (1 - rake)
    prizes = np.append(np.array(payouts) * pool / np.sum(payouts), 0)
    return prizes[np.minimum(random.random(shape) * pool / (1 + roi), len(payouts)).astype(int)]


def totals(random, runs, tournaments, roi, payouts, entries):
    """The profit of each run, drawing only how often each different prize is won."""
    prizes, places = np.unique(np.array(payouts) * entries / np.sum(payouts), return_counts=True)
    chances = places * (1 + roi) / entries
    return random.multinomial(tournaments, [*chances, max(1 - chances.sum(), 0)], runs)[:, :-1] @ prizes - tournaments


def coverage(interval, logs, roi, costs):
    """How often this interval and the normal one hold the true ROI, and the mean and median ratio of their widths."""
    ends = np.array([interval(costs, log * costs)[1:] for log in logs])
    estimates = logs @ costs / costs.sum()
    halves = 1.96 * (costs * (logs - estimates[:, None])).std(axis=1, ddof=1) * np.sqrt(len(costs)) / costs.sum()
    widths = ends[:, 1] - ends[:, 0]
    held, normal = (ends[:, 0] <= roi) & (roi <= ends[:, 1]), np.abs(estimates - 1 - roi) <= halves
    return held.mean(), normal.mean(), widths.mean() / halves.mean() / 2, np.median(widths / halves) / 2


def _table_for(entries):
    """A sit-and-go's table, or one whose first prize falls from 30% of 100 entries to 11% of 10,000."""
    for most, table in {3: [1], 6: [65, 35], 10: [50, 30, 20], 40: [40, 30, 20, 10]}.items():
        if entries <= most:
            return table
    return power_table(entries, 0.3 * (entries / 100) ** -0.22)


def mixed_logs(random, logs, roi, games, re_entry=0.0):
    """Costs, fields, [log, tournament] cashes and the true ROI. Each game is a buy-in, entries and a count.

    A share `re_entry` of the tournaments is entered twice. A freeroll's pool is 0.10 for each entry.
    """
    costs, fields, cashes, expected = [], [], [], 0
    for buy_in, entries, count in games:
        twice = random.random(count) < re_entry
        first, second = winnings(random, (2, logs, count), roi, _table_for(entries), entries)
        costs.append(buy_in * (1.0 + twice))
        fields.append(np.full(count, float(entries)))
        cashes.append((buy_in or 0.1) * (first + second * twice))
        expected += (buy_in or 0.1) * (1 + roi) * (count + twice.sum())
    costs = np.concatenate(costs)
    return costs, np.concatenate(fields), np.hstack(cashes), expected / costs.sum() - 1


def held_and_width(interval, costs, cashes, roi, tried):
    """How often the first `tried` logs hold the true ROI, and their median width over the central 95% of all ROIs."""
    lows, highs = np.array([interval(costs, log)[1:] for log in cashes[:tried]]).T
    varies = np.ptp(np.quantile(cashes.sum(axis=1) / costs.sum(), [0.025, 0.975]))
    return np.mean((lows <= roi) & (roi <= highs)), np.median(highs - lows) / varies


MIXTURES = {
    "4,500 at 1 in 10,000, 500 at 50 in 9": [(1, 10_000, 4500), (50, 9, 500)],
    "9,000 at 0.50 in 20,000, 1,000 at 200 in 6": [(0.5, 20_000, 9000), (200, 6, 1000)],
    "900 at 2 in 5,000, 100 at 100 in 180": [(2, 5000, 900), (100, 180, 100)],
    "150 at 5 in 2,000, 150 at 20 in 45": [(5, 2000, 150), (20, 45, 150)],
    "2,000 at 5 in 9, 3 at 1,000 in 6": [(5, 9, 2000), (1000, 6, 3)],
    "2,000 at 5 in 2,000, 10 at 500 in 9": [(5, 2000, 2000), (500, 9, 10)],
    "2,000 at 5 in 2,000, 5 at 1,000 in 1,000": [(5, 2000, 2000), (1000, 1000, 5)],
    "2,000 at 5 in 180, 20 at 500 in 5,000": [(5, 180, 2000), (500, 5000, 20)],
}
LADDER = [
    (0, 3000, 100),
    (0.5, 12_000, 300),
    (1, 6000, 500),
    (3, 2500, 700),
    (5, 1000, 600),
    (11, 500, 400),
    (22, 180, 250),
    (55, 90, 100),
    (109, 45, 40),
    (215, 18, 10),
]


def profits_on_the_way(random, runs, games):
    """[run, tournament]: each game is a buy-in, an ROI, a pay table, entries, a count and a rake. They are shuffled."""
    results = [
        buy_in * (winnings(random, (runs, count), roi, payouts, entries, rake) - 1)
        for buy_in, roi, payouts, entries, count, rake in games
    ]
    return np.cumsum(random.permuted(np.hstack(results), axis=1) if len(games) > 1 else results[0], axis=1)


def deepest_falls(profits):
    return (np.maximum.accumulate(np.maximum(profits, 0), axis=1) - profits).max(axis=1)
