"""Percentiles of profit after many tournaments, by raising one tournament's Fourier transform to a power."""

from math import ceil, log2, sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll.tournaments import Bet

_COMMON = 0.95  # every percentile up to this comes from one grid, so that cells agree with each other
_SLACK = 1e-9
_DAMPING = 14.0
_MOST_POINTS = 1 << 18


def profit_percentiles(bet: Bet, tournaments: int, shares: Floats) -> Floats:
    """For each share, the least profit that at least that share of runs do not exceed."""
    if tournaments == 1 or len(bet.returns) == 1:
        winnings = tournaments * bet.returns[np.cumsum(bet.chances).searchsorted(shares - _SLACK)]
    else:
        common = _winnings(bet, tournaments, np.append(np.minimum(shares, _COMMON), _COMMON))
        winnings = common[:-1]
        for share in np.unique(shares[shares > _COMMON]):
            winnings[shares == share] = max(_winnings(bet, tournaments, np.array([share]))[0], common[-1])
    return (winnings - tournaments) * bet.buy_in


def _winnings(bet: Bet, count: int, shares: Floats) -> Floats:
    """A rough pass finds how wide the answer is, and a second has a grid to suit."""
    top, cashing = shares.max(), bet.chances[bet.returns > 0].sum()
    worst = shares - _SLACK <= bet.chances[0] ** count
    if worst.all():
        return np.full(len(shares), count * bet.returns[0])
    mean, square = (count * float(bet.chances @ bet.returns**power) for power in (1, 2))
    low = max(mean - 9 * sqrt(square), 0)  # less has a chance below e to the -40
    high = min(mean + sqrt(square * top / (1 - top)), mean / (1 - top))  # by Cantelli's and Markov's inequalities
    for _ in range(4):  # a rare giant prize makes that bound far too high
        step = 1.5 * (high - low) / 2048
        bottom, upper = _on_grid(bet, count, low, step, 2048, np.array([0.05, top]))
        high = upper + 0.1 * (upper - bottom) + 4 * step
        if upper - bottom > 100 * step:
            break

    width, lattice = 1.4 * (high - low), _common_step(bet.returns)
    # Sharing a prize between two grid points blurs the total. That shows most when there are few cashes.
    blur = (upper - bottom + step) * np.clip(count * cashing / 1e5, 0.001, 0.01)
    step = max(2 * blur / sqrt(count * cashing + 4), width / _MOST_POINTS)
    exact = lattice >= max(step / 4, width / _MOST_POINTS)
    step = lattice if exact else step
    points = 1 << max(ceil(log2(width / step + 2)), 6)
    return np.where(worst, count * bet.returns[0], _on_grid(bet, count, low, step, points, shares, exact))


def _on_grid(bet: Bet, count: int, low: float, step: float, points: int, shares: Floats, exact: bool = False) -> Floats:
    """Percentiles from the distribution on `points` grid points from `low`.

    Prizes beyond the grid can be left out, since such runs end above it. Damping keeps the totals that do end above it
    from wrapping around.
    """
    position = np.round(bet.returns / step) if exact else bet.returns / step
    inside = position < points - 1
    below, chances = position[inside].astype(int), bet.chances[inside]
    above = (position[inside] - below) * chances
    damping = np.exp(-_DAMPING * np.arange(points) / points)
    one = np.fft.rfft((np.bincount(below, chances - above, points) + np.bincount(below + 1, above, points)) * damping)

    start = int(low / step)
    lift = _DAMPING * start / points
    matters = np.abs(one) > np.exp((-45 - lift) / count)
    many = np.zeros_like(one)
    many[matters] = np.exp(count * np.log(one[matters]) + lift)
    running = np.maximum.accumulate(np.cumsum(np.roll(np.fft.irfft(many, points), -start) / damping))
    index = np.minimum(running.searchsorted(shares - _SLACK), points - 1)
    if exact:
        return (start + index) * step
    before = np.where(index > 0, running[index - 1], 0)
    within = np.clip((shares - before) / np.maximum(running[index] - before, 1e-300), 0, 1)
    return np.maximum(start + index - 0.5 + within, 0) * step


def _common_step(returns: Floats) -> float:
    """The largest amount of which every prize is a multiple, if the smallest holds it at most 1,000 times; else 0."""
    prizes = returns[returns > 0]
    if len(prizes) > 60:
        return 0.0
    multiples = np.outer(np.arange(1, 1001), prizes / prizes[0])
    fits = np.flatnonzero((np.abs(multiples - np.round(multiples)) < 1e-8).all(axis=1))
    return float(prizes[0] / (fits[0] + 1)) if len(fits) else 0.0
