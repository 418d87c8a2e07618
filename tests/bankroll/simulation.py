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


def profits_on_the_way(random, runs, games):
    """[run, tournament]: each game is a buy-in, an ROI, a pay table, entries, a count and a rake. They are shuffled."""
    results = [
        buy_in * (winnings(random, (runs, count), roi, payouts, entries, rake) - 1)
        for buy_in, roi, payouts, entries, count, rake in games
    ]
    return np.cumsum(random.permuted(np.hstack(results), axis=1) if len(games) > 1 else results[0], axis=1)


def deepest_falls(profits):
    return (np.maximum.accumulate(np.maximum(profits, 0), axis=1) - profits).max(axis=1)
