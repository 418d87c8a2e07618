"""From the prizes that a house posts, as amounts or as percentages, to those that it pays."""

from decimal import ROUND_FLOOR

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Where
from xlcalc.tournament.rounding import CENT, to_cents, to_unit

SHARES_OFF_BY = 0.001
"""Published percentages are rounded, and may miss 100% by this much. They are scaled to the pool."""
LONG_LIST = 30
"""A list of this many prizes is enough for any deal, so it may leave out the lower places."""
LARGE_POOL = 1000
"""In a pool of this size, prizes that add up to 100 are percentages. In a smaller one they may be the top prizes."""


def checked_amounts(prizes: Floats, pool: float) -> Floats:
    """The prizes to the cent, if they add up to the pool. A pool of 0 is not known."""
    prizes = to_cents(prizes)
    over = to_unit(prizes.sum() - pool, CENT) if pool else 0
    sums = {"total": prizes.sum(), "gap": abs(over)}
    if over > 0:
        raise ImpossibleInput(
            "The prizes add up to {total:,.2f}, which is {gap:,.2f} more than the prize pool; check both.", **sums
        )
    if over < 0 and len(prizes) < LONG_LIST:
        raise ImpossibleInput(
            "The prizes add up to {total:,.2f}, which is {gap:,.2f} less than the prize pool; list every paid place, "
            "and put % after any percentages.",
            **sums,
        )
    return prizes


def _is_whole(total: float) -> bool:
    return round(abs(total - 1) - SHARES_OFF_BY, 12) <= 0


def check_all_shared(shares: Floats) -> None:
    if not _is_whole(shares.sum()):
        raise ImpossibleInput("The percentages add up to {total:.6g}%; make them 100%.", total=100 * shares.sum())


def by_shares(shares: Floats, pool: float, unit: float = CENT) -> Floats:
    """Each place gets its share to the nearest unit, and first place the rest. If that is too little, all go down.

    >>> by_shares(np.array([0.45, 0.27, 0.17, 0.11]), 4700, 50).tolist()
    [2150.0, 1250.0, 800.0, 500.0]
    """
    total = shares.sum()
    is_whole = _is_whole(total)
    if total > 1 or len(shares) < LONG_LIST:
        check_all_shared(shares)
    exact = pool * shares / (total if is_whole else 1)
    prizes = np.array([to_unit(amount, unit) for amount in exact])
    if is_whole:
        if len(prizes) > 1 and to_unit(pool - prizes[1:].sum(), CENT) < prizes[1]:
            prizes = np.array([to_unit(amount, unit, ROUND_FLOOR) for amount in exact])
        prizes[0] = to_unit(pool - prizes[1:].sum(), CENT)
    if not prizes.all():
        raise ImpossibleInput(
            "Place {place} would get nothing; round to a smaller unit, or pay fewer places.",
            place=int(prizes.argmin()) + 1,
        )
    return prizes


def pay_bubble(prizes: Floats, amount: float, from_top: int) -> Floats:
    """One more place gets `amount`, in equal parts from the top prizes. First prize gives any odd cents.

    >>> pay_bubble(np.array([3000.0, 1800.0, 1200.0]), 100, 3).tolist()
    [2966.66, 1766.67, 1166.67, 100.0]
    """
    amount = to_unit(amount, CENT)
    if not amount:
        return prizes
    if from_top > len(prizes):
        raise ImpossibleInput(
            "{where} is {count}, and {paid} places are paid; take the bubble's money from fewer.",
            where=Where("from_top"),
            count=from_top,
            paid=len(prizes),
        )
    part = to_unit(amount / from_top, CENT, ROUND_FLOOR)
    paid = np.append(prizes, amount)
    paid[:from_top] -= part
    paid[0] -= amount - part * from_top
    paid = to_cents(paid)
    if (overtaken := np.flatnonzero(paid[:-1] < paid[1:])).size:
        raise ImpossibleInput(
            "With {amount:,.2f} for the bubble, place {place} would get less than the place below it; "
            "pay less, or take it from other prizes.",
            amount=amount,
            place=int(overtaken[-1]) + 1,
        )
    return paid
