"""One tournament as a bet, from its real pay table, and the bankroll that it takes."""

from collections.abc import Callable
from math import exp, log, log1p, sqrt
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput

_CERTAIN = 1e-12  # chances this close to 1 are 1


class Payback(NamedTuple):
    """What one entry pays back, in buy-ins, from least to most."""

    returns: Floats
    chances: Floats
    roi: float
    buy_in: float


Schedule = tuple[tuple[Payback, int], ...]
"""Games, each with how many times it is played."""


def make_bet(buy_in: float, roi: float, payouts: Floats, entries: int, rake: float = 0) -> Payback:
    """Every paid place is equally likely, with the chance that gives this ROI."""
    if len(payouts) > entries:
        raise ImpossibleInput(
            "{@payouts} has {places} places for {entries} entries; pay at most {entries}.",
            places=len(payouts),
            entries=entries,
        )
    pool = entries * (1 - rake)
    missing = 1 - len(payouts) * (1 + roi) / pool
    if missing < -_CERTAIN:
        raise ImpossibleInput(
            "An ROI of {roi} means cashing more than every time; "
            "use at most {most:.4g}, as a fraction such as 0.2 for 20%.",
            roi=roi,
            most=pool / len(payouts) - 1,
        )
    prizes, places = np.unique(payouts, return_counts=True)
    returns, chances = np.append(0, prizes * (pool / payouts.sum())), np.append(missing, places * (1 + roi) / pool)
    possible = chances > np.append(_CERTAIN, 0 * prizes)
    return Payback(returns[possible], chances[possible], roi, buy_in)


def risk_of_ruin(bet: Payback, bankroll: float) -> float:
    return exp(-_decay(((bet, 1),)) * (bankroll / bet.buy_in)) if bet.roi > 0 and bankroll / bet.buy_in > 0 else 1.0


def bankroll_needed(schedule: Schedule, risk: float) -> float:
    """For playing the schedule over and over."""
    costs = np.array([count * bet.buy_in for bet, count in schedule])
    _check_wins(float(costs / costs.sum() @ [bet.roi for bet, _ in schedule]))
    return -log(risk) / _decay(schedule) * max(bet.buy_in for bet, _ in schedule)


def kelly_bankroll(bet: Payback) -> float:
    """Solves E[profit / (B + profit)] = 0, in the form E[profit² / (B + profit)] = roi, where nothing cancels."""
    _check_wins(bet.roi)
    if bet.returns[0] >= 1:
        raise ImpossibleInput(
            "With an ROI of {roi} this pay table never loses, so Kelly sets no bankroll; lower it.", roi=bet.roi
        )
    squares, above_worst = bet.chances * (bet.returns - 1) ** 2, bet.returns - bet.returns[0]
    spare = _root(lambda spare: (squares / (spare + above_worst)).sum() < bet.roi, 1e-30, 2 * squares.sum() / bet.roi)
    return (spare + 1 - bet.returns[0]) * bet.buy_in


def _decay(schedule: Schedule) -> float:
    """The rate at which risk falls with each of the largest buy-ins: the root of E[exp(−rate × profit)] = 1.

    The first two terms of the exponential are taken out by hand, or a tiny edge would drown in their rounding.
    """
    unit = max(bet.buy_in for bet, _ in schedule)
    worst = min((bet.returns[0] - 1) * (bet.buy_in / unit) for bet, _ in schedule)
    if worst >= 0:
        return np.inf

    def log_mean(bet: Payback, rate: float) -> float:
        power = -rate * (bet.returns - 1)
        curved = np.where(np.abs(power) < 1e-4, power**2 * (0.5 + power / 6 + power**2 / 24), np.expm1(power) - power)
        return log1p(max(float(bet.chances @ curved) - rate * bet.roi, _CERTAIN - 1))

    def too_high(rate: float) -> bool:
        return sum(count * log_mean(bet, rate * (bet.buy_in / unit)) for bet, count in schedule) > 0

    return _root(too_high, 1e-130, 600 / -worst)  # exp overflows at 709


def _root(is_above: Callable[[float], bool], low: float, high: float) -> float:
    """Bisection on a logarithmic scale, to the last digit."""
    for _ in range(64):
        middle = sqrt(low) * sqrt(high)
        low, high = (low, middle) if is_above(middle) else (middle, high)
    return high


def _check_wins(roi: float) -> None:
    if roi < 1e-100:
        raise ImpossibleInput("With an ROI of {roi} no bankroll lasts for ever; give an ROI above 0.", roi=roi)
