"""Deals and pay tables."""

from typing import Annotated

from xlcalc.arrays import Floats
from xlcalc.errors import Phrase, UnreadableInput, Where
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.shared import HEADCOUNT, Payouts, Player, RoundTo, Stacks
from xlcalc.formulas.registry import formula
from xlcalc.reading.cells import LONGEST_LIST
from xlcalc.reading.kinds import AMOUNT, POSITION, POSITIVE, AmountOrShare, read_flag
from xlcalc.reading.lists import NumberList, read_numbers, read_optional_numbers
from xlcalc.reading.places import PlaceRange, paired, read_places
from xlcalc.tournament import deals, pay_bands, pay_tables, rounding
from xlcalc.tournament.portion import NOTHING, Portion

DEALS = "Deals and pay tables"
MOST_BANDS = pay_bands.MOST_BANDS
"""The most different prizes in PAYOUT_TABLE, for a sheet that has to make room for them."""

_MONEY = POSITIVE._replace(low=1e-9, high=1e15, wanted=Phrase("an amount above 0, below 1e15"))
Pool = Annotated[float, _MONEY, "The money to pay out."]
Place = Annotated[int | None, POSITION, "One place's prize, or 0 past the last paid. Leave it out for all."]
SetAside = Annotated[
    Portion, AmountOrShare(AMOUNT), "Money left to play for, or below 1 a share of the prizes in play. Default: 0."
]
Paid = Annotated[
    Portion | None, AmountOrShare(POSITIVE), "Places to pay, or below 1 a share of the entries. Default: 0.15."
]
FirstPrize = Annotated[Portion | None, AmountOrShare(POSITIVE), "First prize, or below 1 a share of the pool."]
TableUnit = Annotated[RoundTo, "The unit to pay in. Default: amounts that look round."]
Cap = Annotated[bool, read_flag, "TRUE keeps a chip chop at or below first prize. Default: FALSE."]


@formula(DEALS, '=CHIP_CHOP("5000 3000 2000", "10000 6000 4000")')
def chip_chop(
    stacks: Stacks,
    payouts: Payouts,
    player: Player = None,
    set_aside: SetAside = NOTHING,
    round_to: RoundTo = 0,
    cap: Cap = False,
) -> float | Floats:
    """A deal by chips: everyone gets what the next player out would get, and the rest is split by chips.

    This can pay a leader more than first prize. With `cap` the excess goes to the others by chips, again and again
    until nobody is above it.
    """
    return stacks.per_player(recall(deals.chip_chop, stacks.values, payouts, set_aside, round_to, cap), player)


@formula(DEALS, '=ICM_CHOP("5000 3000 2000", "10000 6000 4000", , 2000, 100)')
def icm_chop(
    stacks: Stacks, payouts: Payouts, player: Player = None, set_aside: SetAside = NOTHING, round_to: RoundTo = 0
) -> float | Floats:
    """A deal by ICM: everyone gets their expected prize."""
    return stacks.per_player(recall(deals.icm_chop, stacks.values, payouts, set_aside, round_to), player)


@formula(DEALS, '=EVEN_CHOP("5000 3000 2000", "10000 6000 4000", , , 100)')
def even_chop(
    stacks: Stacks, payouts: Payouts, player: Player = None, set_aside: SetAside = NOTHING, round_to: RoundTo = 0
) -> float | Floats:
    """An even deal: everyone still in gets the same."""
    return stacks.per_player(recall(deals.even_chop, stacks.values, payouts, set_aside, round_to), player)


@formula(DEALS, '=DEAL_ADJUST("7600 6000 5400 2600", "8200 - - -", , 2500, 5)')
def deal_adjust(
    amounts: Annotated[NumberList, read_numbers, "The deal to start from. A blank or 0 is no player."],
    agreed: Annotated[
        NumberList, read_optional_numbers, "Negotiated figures, one cell for each amount; blank for the others."
    ],
    player: Player = None,
    guarantee: Annotated[float, AMOUNT, "What the next player out would get. Default: 0."] = 0,
    round_to: RoundTo = 0,
) -> float | Floats:
    """A deal after haggling: some get an agreed figure, and the others share the rest by their amounts above the
    guarantee.
    """
    figures = agreed.beside(amounts)
    if figures is None:
        raise UnreadableInput(
            "{@agreed} has {agreed} cells and {@amounts} has {amounts}; give one for each player, "
            'blank for those with no figure, as in "8200 - - -".',
            agreed=agreed.size,
            amounts=amounts.size,
        )
    amounts.currency.agreeing_with(agreed.currency, Where("agreed"))
    adjusted = recall(deals.adjust, amounts.values, figures.values, figures.filled, guarantee, round_to)
    return amounts.per_player(adjusted, player)


@formula(DEALS, '=DEAL_ROUND("2130 1400 470", 100, , 450)')
def deal_round(
    amounts: Annotated[NumberList, read_numbers, "The amounts to make payable. A blank or 0 is no player."],
    round_to: Annotated[float, AMOUNT, "The unit to pay in, such as 100 or 0.01."],
    player: Player = None,
    guarantee: Annotated[float, AMOUNT, "Nobody is rounded down below this. Default: 0."] = 0,
    most: Annotated[float | None, AMOUNT, "Nobody is rounded up past this, such as first prize."] = None,
) -> float | Floats:
    """Any amounts made payable in multiples of a unit, with the same total.

    Each is rounded down to a multiple, but not below `guarantee`. Then, by largest remainder, each rises to its next
    multiple, or by less if less is left or it would pass `most`. Ties go to the larger amount, then the earlier row.

    Every `round_to` of a deal rounds in this way. In the chops, `guarantee` is what everyone is sure of, `most` is
    first prize unless someone is past it already, and ties go to the bigger stack.
    """
    return amounts.per_player(recall(rounding.round_to_multiples, amounts.values, round_to, guarantee, most), player)


@formula(DEALS, '=PAYOUT_LADDER("1st / 2nd / 3-5", "900 / 500 / 300")')
def payout_ladder(
    places: Annotated[list[PlaceRange | None], read_places, "The bands, such as 1, 2nd, 10-12 or 16 to 18."],
    amounts: Annotated[NumberList, read_numbers, "The prize for one player in each band."],
) -> Floats:
    """A banded pay table as a column with one prize for each place.

    Format the cells as text before you type or paste the bands, or the spreadsheet will turn `10-12` into a date.
    """
    return pay_tables.ladder(paired(places, amounts))[:, None]


@formula(DEALS, "=PAYOUT_TABLE(4000, 40)")
def payout_table(
    prize_pool: Pool,
    entries: Annotated[int, HEADCOUNT, "The number of entries."],
    paid: Paid = None,
    first_prize: FirstPrize = None,
    min_cash: Annotated[float | None, POSITIVE, "The smallest prize. Default: up to twice the pool per entry."] = None,
    round_to: TableUnit = 0,
    place: Place = None,
) -> float | Floats:
    """A pay table to post, as a column: round amounts that add up to the pool exactly.

    In order of importance, the table adds up, never rises, pays about 15% (at least two places from 5 entries, and
    three from 8), repays at least the pool per entry, has pay jumps that never shrink as you climb the top nine, and
    uses round amounts in widening bands, at most 40 of them. Any odd remainder goes to the top place that you did not
    fix. From about 150 entries, first prize is some 13 times ninth. Without `first_prize` or `min_cash`, two places
    pay 65/35 and three 50/30/20, exactly unless `round_to` forbids it.

    A share of the entries is rounded up to whole places, and `min_cash` up to `round_to`. Defaults give way to the
    arguments that you give; if those cannot all be met, the result is an error.
    """
    return _prize_for(place, recall(pay_tables.pay_table, prize_pool, entries, paid, first_prize, min_cash, round_to))


@formula(DEALS, "=PAYOUT_SEATS(3350, 1100)")
def payout_seats(
    prize_pool: Pool, seat_value: Annotated[float, _MONEY, "What one seat is worth."], place: Place = None
) -> float | Floats:
    """A satellite's pay table, as a column: as many seats as the pool buys, then what is left as one more place."""
    return _prize_for(place, recall(pay_tables.seats, prize_pool, seat_value, LONGEST_LIST))


def _prize_for(place: int | None, prizes: Floats) -> float | Floats:
    if place is None:
        return prizes[:, None]
    return float(prizes[place - 1]) if place <= len(prizes) else 0.0
