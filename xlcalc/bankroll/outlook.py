"""Profit after many tournaments. The distribution of a sum is the product of its parts' Fourier transforms."""

from math import ceil, log2, prod, sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll.tournaments import Schedule

_COMMON = 0.95  # every percentile up to this comes from one grid, so that cells agree with each other
_SLACK = 1e-9  # so that a chance of exactly 5% is not missed by rounding
_DAMPING = 14.0  # totals above the grid come back at e to the minus this, which is below 1e-6
_NEGLIGIBLE = 45.0  # terms below e to the minus this are left out
_LOWEST_DEVIATIONS = 9  # a total further below the mean has a chance under e to the -40
_ROUGH_POINTS, _FINE_POINTS, _MOST_POINTS = 1 << 11, 1 << 16, 1 << 18
_MOST_PRIZES, _MOST_MULTIPLES = 60, 1000  # with more, a common step of the prizes is too small to be of use


class _Winnings:
    """All that a schedule pays back, in its largest buy-in."""

    def __init__(self, schedule: Schedule) -> None:
        self.unit = max(bet.buy_in for bet, _ in schedule)
        self.games = [(bet.returns * (bet.buy_in / self.unit), bet.chances, count) for bet, count in schedule]
        self.cost = sum(count * (bet.buy_in / self.unit) for bet, count in schedule)
        self.mean, self.square = (
            sum(count * float(chances @ prizes**power) for prizes, chances, count in self.games) for power in (1, 2)
        )
        self.low = max(self.mean - _LOWEST_DEVIATIONS * sqrt(self.square), 0)
        self.worst = sum(count * float(prizes[0]) for prizes, _, count in self.games)
        self.worst_chance = prod(float(chances[0]) ** count for _, chances, count in self.games)
        self.cashes = sum(count * float(chances[prizes > 0].sum()) for prizes, chances, count in self.games)

    def common_step(self) -> float:
        """The largest amount of which every prize is a multiple, or 0 if there is none of use."""
        prizes = np.unique(np.concatenate([prizes[prizes > 0] for prizes, _, _ in self.games]))
        if not 0 < len(prizes) <= _MOST_PRIZES:
            return 0.0
        multiples = np.outer(np.arange(1, _MOST_MULTIPLES + 1), prizes / prizes[0])
        fits = np.flatnonzero((np.abs(multiples - np.round(multiples)) < 1e-8).all(axis=1))
        return float(prizes[0] / (fits[0] + 1)) if len(fits) else 0.0

    def at_most(self, step: float, points: int, exact: bool) -> tuple[int, Floats]:
        """The first grid point, in steps from 0, and the chance of a total up to each point from there.

        Unless the grid is `exact`, a prize is shared between the points on each side. Prizes beyond the grid are left
        out, since such runs end above it. Damping keeps the totals that do end above it from wrapping around.
        """
        start, damping = int(self.low / step), np.exp(-_DAMPING * np.arange(points) / points)
        lift = _DAMPING * start / points
        logs, matters = np.full(points // 2 + 1, lift, complex), np.ones(points // 2 + 1, bool)
        for prizes, chances, count in self.games:
            position = np.round(prizes / step) if exact else prizes / step
            inside = position < points - 1
            below = position[inside].astype(int)
            above = (position[inside] - below) * chances[inside]
            spread = np.bincount(below, chances[inside] - above, points) + np.bincount(below + 1, above, points)
            one = np.fft.rfft(spread * damping)
            matters &= np.abs(one) > np.exp((-_NEGLIGIBLE - lift) / count)
            logs[matters] += count * np.log(one[matters])
        total = np.zeros_like(logs)
        total[matters] = np.exp(logs[matters])
        return start, np.maximum.accumulate(np.cumsum(np.roll(np.fft.irfft(total, points), -start) / damping))

    def on_grid(self, step: float, points: int, shares: Floats, exact: bool = False) -> Floats:
        start, running = self.at_most(step, points, exact)
        index = np.minimum(running.searchsorted(shares - _SLACK), points - 1)
        if exact:
            return (start + index) * step
        before = np.where(index > 0, running[index - 1], 0)
        within = np.clip((shares - before) / np.maximum(running[index] - before, 1e-300), 0, 1)
        return np.maximum(start + index - 0.5 + within, 0) * step

    def percentiles(self, shares: Floats) -> Floats:
        """Rough passes find how wide the answer is, and a last has a grid to suit."""
        top, is_worst = shares.max(), shares - _SLACK <= self.worst_chance
        if is_worst.all():
            return np.full(len(shares), self.worst)
        # By Cantelli's and Markov's inequalities. A rare giant prize makes that far too high, so it is narrowed down.
        high = min(self.mean + sqrt(self.square * top / (1 - top)), self.mean / (1 - top))
        for _ in range(4):
            step = 1.5 * (high - self.low) / _ROUGH_POINTS
            bottom, upper = self.on_grid(step, _ROUGH_POINTS, np.array([1 - _COMMON, top]))
            high = upper + 0.1 * (upper - bottom) + 4 * step
            if upper - bottom > 100 * step:
                break

        # Sharing prizes between points blurs the total. Allow 0.1% of its spread, or with many cashes 1%.
        blur = (upper - bottom + step) * np.clip(self.cashes / 1e5, 0.001, 0.01)
        width, lattice = 1.4 * (high - self.low), self.common_step()
        step = max(2 * blur / sqrt(self.cashes + 4), width / _MOST_POINTS)
        exact = lattice >= max(step / 4, width / _MOST_POINTS)
        step = lattice if exact else step
        return np.where(is_worst, self.worst, self.on_grid(step, _points_for(width / step), shares, exact))


def profit_percentiles(schedule: Schedule, shares: Floats) -> Floats:
    """For each share, the least profit that at least that share of runs do not exceed."""
    (bet, count), *others = schedule
    if not others and (count == 1 or len(bet.returns) == 1):
        return (bet.returns[np.cumsum(bet.chances).searchsorted(shares - _SLACK)] - 1) * count * bet.buy_in
    winnings = _Winnings(schedule)
    common = winnings.percentiles(np.append(np.minimum(shares, _COMMON), _COMMON))
    totals = common[:-1]
    for share in np.unique(shares[shares > _COMMON]):
        totals[shares == share] = max(winnings.percentiles(np.array([share]))[0], common[-1])
    return (totals - winnings.cost) * winnings.unit


def loss_chance(schedule: Schedule) -> float:
    """The chance of a profit below 0. Breaking even is no loss."""
    winnings = _Winnings(schedule)
    if max(winnings.low, winnings.worst) >= winnings.cost * (1 - _SLACK):
        return 0.0
    # Undoing the damping magnifies rounding towards the end of the grid, so the cost lies well before that.
    width, lattice = 1.4 * (winnings.cost - winnings.low), winnings.common_step()
    exact = lattice >= width / _MOST_POINTS
    step = lattice if exact else width / _FINE_POINTS
    start, running = winnings.at_most(step, _points_for(width / step), exact)
    even = winnings.cost / step - start
    chance = running[ceil(even - 1e-6) - 1] if exact else np.interp(even - 0.5, np.arange(len(running)), running)
    return float(np.clip(chance, 0, 1))


def _points_for(steps: float) -> int:
    """A power of two, for a quick transform."""
    return 1 << max(ceil(log2(steps + 2)), 6)
