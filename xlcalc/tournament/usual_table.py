"""The pay table that a club posts when it has none of its own."""

from contextlib import suppress
from math import ceil

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament.pay_tables import pay_table
from xlcalc.tournament.portion import Portion
from xlcalc.tournament.rounding import CENT, to_unit

WHOLE_FROM = 5
"""With a smaller buy-in, as online, cents are too large a part of a prize to leave out."""
_KEEP_THEIR_SHARES = 3  # tables of up to so many places pay 100%, 65/35 or 50/30/20 whatever the fee


def usual_table(
    pool: float,
    entries: int,
    buy_in: float,
    bounty: float,
    paid: Portion | None,
    first: Portion | None,
    least: float | None,
    unit: float,
) -> Floats:
    """`pay_table` repays the pool per entry. With a large fee that is less than the buy-in, so it is lifted."""
    if least is None:
        stake = ceil(to_unit(buy_in - bounty, CENT))
        with suppress(ImpossibleInput):  # a pool that is too small for that keeps its table
            plain = pay_table(pool, entries, paid, first, None, unit)
            if len(plain) > _KEEP_THEIR_SHARES and plain[-1] < stake:
                pay_table(pool, entries, paid, first, stake, unit)
                least = stake
    prizes = pay_table(pool, entries, paid, first, least, unit)
    if not unit and not 0 < buy_in < WHOLE_FROM and (prizes % 1).any():
        return pay_table(pool, entries, paid, first, least, 1)
    return prizes
