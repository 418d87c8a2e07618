"""Splitting the remaining prizes by agreement."""

from collections.abc import Callable

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, show
from xlcalc.tournament import icm
from xlcalc.tournament.rounding import round_shares

_Split = Callable[[Floats, Floats], Floats]


def chip_chop(stacks: Floats, payouts: Floats, set_aside: float = 0, unit: float = 0, cap: bool = False) -> Floats:
    """Everyone gets the guarantee, and the rest is split by chips.

    >>> chip_chop(np.array([5000.0, 3000.0, 2000.0]), np.array([10000.0, 6000.0, 4000.0])).tolist()
    [8000.0, 6400.0, 5600.0]
    """
    return _deal(_by_chips_capped if cap else _by_chips, stacks, payouts, set_aside, unit, capped=cap)


def icm_chop(stacks: Floats, payouts: Floats, set_aside: float = 0, unit: float = 0) -> Floats:
    """Everyone gets their ICM value."""
    return _deal(icm.equities, stacks, payouts, set_aside, unit)


def even_chop(stacks: Floats, payouts: Floats, set_aside: float = 0, unit: float = 0) -> Floats:
    """Everyone still in gets the same."""
    return _deal(lambda _, prizes: np.full(len(prizes), prizes.mean()), stacks, payouts, set_aside, unit)


def adjust(amounts: Floats, agreed: Floats, fixed: Bools, guarantee: float = 0, unit: float = 0) -> Floats:
    """The `fixed` players get what was `agreed`. The others share the rest by their amounts above the guarantee."""
    others = (amounts > 0) & ~fixed
    noise = 1e-13 * amounts.sum()
    if noise == 0:
        raise ImpossibleInput("amounts holds nothing above 0; give each player's amount in the deal to adjust.")
    if (amounts[others] < guarantee - noise).any():
        raise ImpossibleInput(
            f"An amount of {show(amounts[others].min())} is below the guarantee of {show(guarantee)}; "
            "give what the next player out would get as the guarantee."
        )
    above = np.maximum(amounts[others] - guarantee, 0)
    rest = amounts.sum() - agreed[fixed].sum() - guarantee * len(above)
    if rest < -noise or (rest > noise and above.sum() <= noise):
        problem = "more than is left once the others have their guarantee" if rest < 0 else "that nobody else can take"
        raise ImpossibleInput(
            f"The agreed figures come to {show(agreed[fixed].sum())}, which {'is' if rest < 0 else 'leaves'} "
            f"{show(abs(rest))} {problem}; change them so that the total stays {show(amounts.sum())}."
        )
    shares = guarantee + (rest * above / above.sum() if rest > noise else 0 * above)
    adjusted = np.where(fixed, agreed, 0.0)
    adjusted[others] = round_shares(shares, unit, guarantee, amounts[others], size=amounts.max())
    return adjusted


def lower_top_prizes(prizes: Floats, set_aside: float) -> Floats:
    """Take `set_aside` (below 1, a share of the prizes) off first prize, and then off the top prizes together.

    >>> lower_top_prizes(np.array([10000.0, 6000.0, 4000.0]), 5000).tolist()
    [5500.0, 5500.0, 4000.0]
    """
    if set_aside == 0:
        return prizes
    amount = set_aside * prizes.sum() if set_aside < 1 else set_aside
    available = (prizes - prizes[-1]).sum()
    if amount > available + 1e-13 * prizes[0]:
        asked = show(set_aside) if set_aside >= 1 else f"{show(set_aside)} of the prizes, or {show(amount)}"
        raise ImpossibleInput(
            f"set_aside is {asked}, but only {show(available)} is above the guarantee of {show(prizes[-1])}; "
            "leave less to play for."
        )
    level = ((np.cumsum(prizes) - amount) / np.arange(1, len(prizes) + 1)).max()
    return np.minimum(prizes, max(level, prizes[-1]))


def _deal(split: _Split, stacks: Floats, payouts: Floats, set_aside: float, unit: float, capped: bool = True) -> Floats:
    prizes = lower_top_prizes(icm.prizes_in_play(payouts, icm.count_players(stacks)), set_aside)
    seated = stacks > 0
    chips = stacks[seated]
    amounts = np.zeros(len(stacks))
    amounts[seated] = round_shares(split(chips, prizes), unit, prizes[-1], chips, prizes[0] if capped else None)
    return amounts


def _by_chips(stacks: Floats, prizes: Floats) -> Floats:
    return prizes[-1] + (prizes - prizes[-1]).sum() * stacks / stacks.sum()


def _by_chips_capped(stacks: Floats, prizes: Floats) -> Floats:
    """Passing the excess on again and again ends with some leaders at the cap, and one price a chip for the rest."""
    room = prizes[0] - prizes[-1]
    chips_of_rest = np.cumsum(np.sort(stacks))[::-1]
    money_for_rest = (prizes - prizes[-1]).sum() - room * np.arange(len(stacks))
    price = (money_for_rest / chips_of_rest).max()
    return np.minimum(prizes[-1] + price * stacks, prizes[0])
