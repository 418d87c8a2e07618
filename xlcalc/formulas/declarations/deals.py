"""Deals."""

from typing import Annotated

from xlcalc.arrays import Floats
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.shared import Payouts, Player, RoundTo, Stacks
from xlcalc.formulas.kinds import AMOUNT, read_flag
from xlcalc.formulas.registry import formula
from xlcalc.tournament import deals

DEALS = "Deals and pay tables"

SetAside = Annotated[float, AMOUNT, "Money left to play for, or below 1 a share of the prizes in play. Default: 0."]


@formula(DEALS, '=CHIP_CHOP("5000 3000 2000", "10000 6000 4000")')
def chip_chop(
    stacks: Stacks,
    payouts: Payouts,
    player: Player = None,
    set_aside: SetAside = 0,
    round_to: RoundTo = 0,
    cap: Annotated[bool, read_flag, "TRUE keeps everyone at or below first prize. Default: FALSE."] = False,
) -> float | Floats:
    """A deal by chips: everyone gets what the next player out would get, and the rest is split by chips.

    This can pay a leader more than first prize. With `cap` the excess goes to the others by chips, again and again
    until nobody is above it.
    """
    return stacks.per_player(recall(deals.chip_chop, stacks.values, payouts, set_aside, round_to, cap), player)


@formula(DEALS, '=ICM_CHOP("5000 3000 2000", "10000 6000 4000", , 2000, 100)')
def icm_chop(
    stacks: Stacks, payouts: Payouts, player: Player = None, set_aside: SetAside = 0, round_to: RoundTo = 0
) -> float | Floats:
    """A deal by ICM: everyone gets their expected prize."""
    return stacks.per_player(recall(deals.icm_chop, stacks.values, payouts, set_aside, round_to), player)


@formula(DEALS, '=EVEN_CHOP("5000 3000 2000", "10000 6000 4000", , , 100)')
def even_chop(
    stacks: Stacks, payouts: Payouts, player: Player = None, set_aside: SetAside = 0, round_to: RoundTo = 0
) -> float | Floats:
    """An even deal: everyone still in gets the same."""
    return stacks.per_player(recall(deals.even_chop, stacks.values, payouts, set_aside, round_to), player)
