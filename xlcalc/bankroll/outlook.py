"""Profit after many tournaments. The distribution of a sum is the product of its parts' Fourier transforms."""

from math import ceil, log2, prod, sqrt

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll.tournaments import Schedule

_GRID_TOPS = np.array([0.95, 0.975, 0.99, 0.995, 0.9975, 0.999, 0.9995, 0.9999])
"""A percentile comes from the grid for the first of these that is as high, so that cells agree with each other."""
_SLACK = 1e-9  # so that a chance of exactly 5% is not missed by rounding
_DAMPING = 14.0  # totals above the grid come back at e to the minus this, which is below 1e-6
_NEGLIGIBLE = 45.0  # terms below e to the minus this are left out
_LOWEST_DEVIATIONS = 9  # a total further below the mean has a chance under e to the -40
_ROUGH_POINTS, _FINE_POINTS, _MOST_POINTS = 1 << 11, 1 << 16, 1 << 18  # the last takes milliseconds for each game
_FEWEST_POINTS = 1 << 6
# Undoing the damping magnifies rounding towards the end of a grid, so it is this much longer than is needed.
_MARGIN, _ROUGH_MARGIN = 1.4, 1.5
_ROUGH_PASSES, _RESOLVED = 4, 100  # rough passes end early once the spread covers this many steps
_HEADROOM, _HEADROOM_STEPS = 0.1, 4  # of the spread, and in steps: how far a rough percentile may be too low
# Sharing prizes between points blurs the total. That may be 0.1% of its spread, rising to 1% from 100 to 1,000 cashes.
_LEAST_BLUR, _MOST_BLUR, _BLUR_A_CASH = 0.001, 0.01, 1e-5
_LUCKY_CASHES = 4  # that a run may have beyond the expected ones
_WORTH_EXACT = 4  # an exact grid is worth this many times the points
_WHOLE = 1e-8  # a ratio this close to a whole number is one
_MOST_PRIZES, _MOST_MULTIPLES = 60, 1000  # with more, a common step of the prizes is too small to be of use


class _Winnings:
    """All that a schedule pays back, in its largest buy-in."""

    def __init__(self, schedule: Schedule) -> None:
        self.unit = max(bet.buy_in for bet, _ in schedule)
        self.games = [(bet.returns * (bet.buy_in / self.unit), bet.chances, count) for bet, count in schedule]
        self.cost = sum(count * (bet.buy_in / self.unit) for bet, count in schedule)
        self.mean = sum(count * float(chances @ prizes) for prizes, chances, count in self.games)
        self.square = sum(count * float(chances @ prizes**2) for prizes, chances, count in self.games)
        """At least the variance."""
        self.low = max(self.mean - _LOWEST_DEVIATIONS * sqrt(self.square), 0)
        """Where every grid starts."""
        self.worst = sum(count * float(prizes[0]) for prizes, _, count in self.games)
        self.worst_chance = prod(float(chances[0]) ** count for _, chances, count in self.games)
        self.cashes = sum(count * float(chances[prizes > 0].sum()) for prizes, chances, count in self.games)

    def common_step(self) -> float:
        """The largest amount of which every prize is a multiple, or 0 if there is none of use."""
        prizes = np.unique(np.concatenate([prizes[prizes > 0] for prizes, _, _ in self.games]))
        if not 0 < len(prizes) <= _MOST_PRIZES:
            return 0.0
        multiples = np.outer(np.arange(1, _MOST_MULTIPLES + 1), prizes / prizes[0])
        fits = np.flatnonzero((np.abs(multiples - np.round(multiples)) < _WHOLE).all(axis=1))
        return float(prizes[0] / (fits[0] + 1)) if len(fits) else 0.0

    def at_most(self, step: float, points: int, exact: bool) -> tuple[int, Floats]:
        """The first grid point, in steps from 0, and the chance of a total up to each point from there.

        Unless the grid is `exact`, a prize is shared between the points on each side. Prizes beyond the grid are left
        out, since such runs end above it. Damping keeps the totals that do end above it from wrapping around.
        """
        start, damping = int(self.low / step), np.exp(-_DAMPING * np.arange(points) / points)
        lift = _DAMPING * start / points  # the logarithm of the factor that undoes the damping up to the start
        logs, matters = np.full(points // 2 + 1, lift, complex), np.ones(points // 2 + 1, bool)
        for prizes, chances, count in self.games:
            positions = np.round(prizes / step) if exact else prizes / step
            one = np.fft.rfft(_on_points(positions, chances, points) * damping)
            matters &= np.abs(one) > np.exp((-_NEGLIGIBLE - lift) / count)
            logs[matters] += count * np.log(one[matters])
        total = np.zeros_like(logs)
        total[matters] = np.exp(logs[matters])
        # The transform knows a total only up to whole turns of the grid, so rolling puts the start first.
        each_point = np.roll(np.fft.irfft(total, points), -start) / damping
        return start, np.maximum.accumulate(np.cumsum(each_point))

    def on_grid(self, step: float, points: int, shares: Floats, exact: bool = False) -> Floats:
        """Percentiles. Unless the grid is `exact`, a point's chance is spread over half a step on each side."""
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
        for _ in range(_ROUGH_PASSES):
            step = _ROUGH_MARGIN * (high - self.low) / _ROUGH_POINTS
            bottom, upper = self.on_grid(step, _ROUGH_POINTS, np.array([1 - _GRID_TOPS[0], top]))
            high = upper + _HEADROOM * (upper - bottom) + _HEADROOM_STEPS * step
            if upper - bottom > _RESOLVED * step:
                break

        blur = (upper - bottom + step) * np.clip(self.cashes * _BLUR_A_CASH, _LEAST_BLUR, _MOST_BLUR)
        width, lattice = _MARGIN * (high - self.low), self.common_step()
        # Each cash is blurred by at most half a step, and blurs add up as a square root.
        step = max(2 * blur / sqrt(self.cashes + _LUCKY_CASHES), width / _MOST_POINTS)
        exact = lattice >= max(step / _WORTH_EXACT, width / _MOST_POINTS)
        step = lattice if exact else step
        return np.where(is_worst, self.worst, self.on_grid(step, _points_for(width / step), shares, exact))


def profit_percentiles(schedule: Schedule, shares: Floats) -> Floats:
    """For each share, the least profit that at least that share of runs do not exceed."""
    (bet, count), *others = schedule
    if not others and (count == 1 or len(bet.returns) == 1):
        return (bet.returns[np.cumsum(bet.chances).searchsorted(shares - _SLACK)] - 1) * count * bet.buy_in
    winnings = _Winnings(schedule)
    grids, totals, reached = _GRID_TOPS[:-1].searchsorted(shares - _SLACK), np.zeros(len(shares)), 0.0
    for grid in np.union1d(grids, [0]):
        *found, top = winnings.percentiles(np.append(shares[grids == grid], _GRID_TOPS[grid]))
        totals[grids == grid] = np.maximum(found, reached)  # so that no grid's blur makes them fall
        reached = max(top, reached)
    return (totals - winnings.cost) * winnings.unit


def loss_chance(schedule: Schedule) -> float:
    """The chance of a profit below 0. Breaking even is no loss."""
    winnings = _Winnings(schedule)
    if max(winnings.low, winnings.worst) >= winnings.cost * (1 - _SLACK):
        return 0.0
    width, lattice = _MARGIN * (winnings.cost - winnings.low), winnings.common_step()
    exact = lattice >= width / _MOST_POINTS
    step = lattice if exact else width / _FINE_POINTS
    start, running = winnings.at_most(step, _points_for(width / step), exact)
    even = winnings.cost / step - start
    last_loss = ceil(round(even, 6)) - 1  # rounding may have moved breaking even off its point
    chance = running[last_loss] if exact else np.interp(even, np.arange(len(running)) + 0.5, running)
    return float(np.clip(chance, 0, 1))


def _on_points(positions: Floats, chances: Floats, points: int) -> Floats:
    """Each chance shared between the points on each side of its position, which keeps the mean."""
    inside = positions < points - 1
    below = positions[inside].astype(int)
    above = (positions[inside] - below) * chances[inside]
    return (np.bincount(below, chances[inside] - above, points) + np.bincount(below + 1, above, points)).astype(float)


def _points_for(steps: float) -> int:
    """A power of two, for a quick transform, with a point to spare at each end."""
    return max(1 << ceil(log2(steps + 2)), _FEWEST_POINTS)
