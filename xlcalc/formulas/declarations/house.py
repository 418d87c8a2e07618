"""The house's side of a night: the till, its own percentages, and prizes that it sets by hand."""

from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, UnreadableInput, Where
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.deals import FirstPrize, Paid, Pool, TableUnit
from xlcalc.formulas.declarations.shared import HEADCOUNT
from xlcalc.formulas.registry import formula
from xlcalc.reading.cells import Grid
from xlcalc.reading.grid_headings import read_fields, read_last_places
from xlcalc.reading.kinds import AMOUNT, POSITION, POSITIVE, read_flag
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_numbers, read_optional_numbers
from xlcalc.reading.portions import Part, parts_of_prices, read_parts
from xlcalc.reading.prizes import as_shares, paid_places, read_prize_list
from xlcalc.tournament import fixed_places, house_grid, posted_prizes
from xlcalc.tournament.house_grid import Headings
from xlcalc.tournament.prize_pool import Till, takings
from xlcalc.tournament.rounding import CENT, check_whole_cents
from xlcalc.tournament.usual_table import usual_table

HOUSE = "The till and the house's prizes"

Prizes = Annotated[NumberList, read_prize_list, "The prizes from first place down."]
Parts = Annotated[tuple[Part, ...], read_parts, "Amounts or shares."]
Unit = Annotated[float, AMOUNT, "The unit in which to pay percentages. Default: the cent."]


def _read_block(grid: Grid, name: str) -> Floats:
    return np.array([number or 0 for number in AMOUNT.read_each(grid, name)], float).reshape(grid.rows, grid.columns)


@formula(HOUSE, '=PAYOUT_POOL("83 34", "110 100", "10 0", , 12000, "3%")')
def payout_pool(
    counts: Annotated[NumberList, read_numbers, "How many were sold: the entries, and then any rebuys and add-ons."],
    prices: Annotated[NumberList, read_numbers, "The price of each, with its fee and its bounty."],
    fees: Annotated[Parts, "The fee in each price: an amount, or a share."] = (),
    bounties: Annotated[Parts, "The bounty in each price: an amount, or a share."] = (),
    guaranteed: Annotated[float, AMOUNT, "The smallest pool that the house has promised."] = 0,
    deductions: Annotated[Parts, "Amounts, or shares of what is left after fees and bounties."] = (),
    bounties_count: Annotated[bool, read_flag, "TRUE counts the bounties towards the guarantee."] = False,
    round_to: Annotated[float, AMOUNT, "The unit of the prizes. From 1 up, a pool's cents are odd money."] = 0,
    added: Annotated[float, AMOUNT, "Money that the house or a sponsor adds, on top of any guarantee."] = 0,
) -> Floats:
    """A column of nine: the money taken, the fees, the bounties, the deductions, what that leaves for prizes, the
    overlay, the prize pool, the odd money in it, and the bounty that an entry starts with.

    A fee or bounty in text says what it is: `"50%"` is a share, and `"0.50"` an amount. A bare number below 1 is an
    amount if it is a fee and the price's own cents, as 0.10 is of 1.10. Or else it is a share of a price of 20 or more,
    unless it is a fee above 30%. Any other is an error, since it could be either.
    """
    check_whole_cents(round_to)
    rows = max(counts.size, prices.size)
    sold, cost = counts.resized(rows).values, prices.resized(rows).values
    till = Till(
        sold, cost, parts_of_prices(fees, cost, "fees", are_fees=True), parts_of_prices(bounties, cost, "bounties")
    )
    portions = [part.portion() for part in deductions]
    return np.array(takings(till, guaranteed, portions, bounties_count, round_to or CENT, added))[:, None]


@formula(HOUSE, "=PAYOUT_USUAL(2400, 40, 150)")
def payout_usual(
    prize_pool: Pool,
    entries: Annotated[int, HEADCOUNT, "The number of entries."],
    buy_in: Annotated[float, AMOUNT, "The price of an entry, with its fee and its bounty."] = 0,
    bounty: Annotated[float, AMOUNT, "The bounty in that price."] = 0,
    paid: Paid = None,
    first_prize: FirstPrize = None,
    min_cash: Annotated[float | None, POSITIVE, "The smallest prize. Default: at least the buy-in."] = None,
    round_to: TableUnit = 0,
) -> Floats:
    """PAYOUT_TABLE as the workbook payouts posts it, as a column.

    With four or more places paid, the smallest prize repays the buy-in less its bounty, if the pool allows. Prizes have
    no cents, unless the buy-in is below 5.
    """
    return recall(usual_table, prize_pool, entries, buy_in, bounty, paid, first_prize, min_cash, round_to)[:, None]


@formula(HOUSE, '=PAYOUT_GRID(4700, 47, "2-20 21-60", "1 2 3 4-5", {0.65,0.4;0.35,0.25;0,0.15;0,0.1}, 10)')
def payout_grid(
    prize_pool: Pool,
    entries: Annotated[int, HEADCOUNT, "The number of entries, which picks the column."],
    fields: Annotated[Headings, read_fields, "For each column, a band of entries such as 2-20 or 61+, or the most."],
    places: Annotated[Headings, read_last_places, "For each row, a place or a band such as 10-12, or its last place."],
    shares: Annotated[Floats, _read_block, "The grid: the percentage for one player in each band."],
    round_to: Unit = 0,
) -> Floats:
    """A pay table by the house's grid of percentages, as a column. They are met as in PAYOUT_AMOUNTS.

    A bare number as a heading is where its band ends, so 12 after 9 is 10 to 12. Bands must leave no gap, and must not
    overlap. Format the headings as text, or the spreadsheet will turn `2-6` into a date, which is an error.
    """
    check_whole_cents(round_to)
    each = house_grid.shares_for(entries, fields, places.ends, shares)
    return posted_prizes.by_shares(each, prize_pool, round_to or CENT)[:, None]


@formula(HOUSE, '=PAYOUT_ADJUST("4000 2500 2000 1500", 4, 1000, TRUE)')
def payout_adjust(
    prizes: Prizes,
    places: Annotated[NumberList, read_optional_numbers, "The places whose prizes you fix."] = NO_NUMBERS,
    amounts: Annotated[Parts, "The prize for each of those, or its share of the pool."] = (),
    equal_top: Annotated[bool, read_flag, "TRUE has first and second share their two prizes."] = False,
    round_to: Annotated[float, AMOUNT, "The unit to pay in. Default: amounts that look round."] = 0,
) -> Floats:
    """A pay table with some places fixed by hand, or with equal top prizes. The total stays exact.

    The smallest prize stays, and what is above it gives way in proportion. The top place that is free takes any odd
    amount. What first and second cannot halve in the unit goes to third.
    """
    check_whole_cents(round_to)
    table, fixed = paid_places(prizes), {}
    for row in range(max(places.size, len(amounts))):
        place = places.values[row] if row < places.size else 0
        part = amounts[row] if row < len(amounts) else Part()
        if bool(place) != bool(part.number) or place % 1 or place - 1 in fixed:
            raise UnreadableInput(
                "Row {where:row} of the fixed places needs both a prize and a whole place that is fixed only once.",
                where=Where("places", row),
            )
        if place:
            fixed[int(place) - 1] = part.portion().of(table.sum())
    return _in_shape(fixed_places.adjust(table, fixed, equal_top, round_to), prizes)


@formula(HOUSE, '=PAYOUT_AMOUNTS("50% 30% 20%", 4730, 10)')
def payout_amounts(
    prizes: Annotated[Prizes, "The prizes from first place down, as amounts or as percentages."],
    prize_pool: Annotated[float, AMOUNT, "The money to pay out. Amounts need none, but are checked against it."] = 0,
    round_to: Unit = 0,
) -> Floats:
    """Prizes as amounts that add up to the pool, in the shape of `prizes`.

    Percentages may miss 100% by 0.1 points. From a pool of 1,000 up, numbers that add up to 100 are percentages. A list
    of 30 or more may leave out the lower places.

    Places with equal percentages are rounded first, to the nearest unit, or down if they would pass a better place.
    The others share the rest in proportion. Each is rounded down, and the units left go to the largest remainders, or
    between equal ones to the better place. What is less than a unit goes to first. Places that are equal with first
    split their money to the cent, whatever the unit. A unit that leaves a place with nothing is an error.
    """
    check_whole_cents(round_to)
    shares = as_shares(prizes, prize_pool)
    if shares is None:
        return _in_shape(posted_prizes.checked_amounts(paid_places(prizes), prize_pool), prizes)
    if not prize_pool:
        raise ImpossibleInput(
            "{where} is {typed}, which is a share; fill in {@prize_pool}, or type the prizes as amounts.",
            where=Where("prizes", 0),
            typed=f"{100 * shares[0]:.6g}%",
        )
    return _in_shape(posted_prizes.by_shares(shares, prize_pool, round_to or CENT), prizes)


@formula(HOUSE, '=PAYOUT_BUBBLE("3000 1800 1200", 100, 3, 10)')
def payout_bubble(
    payouts: Annotated[Prizes, "The prizes as they were posted, for every paid place."],
    amount: Annotated[float, AMOUNT, "What the first place without a prize gets."] = 0,
    from_top: Annotated[int, POSITION, "How many prizes give an equal part of it, from first down. Default: 1."] = 1,
    round_to: Annotated[float, AMOUNT, "The unit in which they give. Default: the cent."] = 0,
) -> Floats:
    """The prizes once the bubble is paid, with that as one more place. The total stays the same.

    Odd units come from the better places first. Equal prizes give alike, even past `from_top`. So equal top prizes
    split their part to the cent, and first prize gives the odd units that would part a lower band.
    """
    check_whole_cents(round_to)
    return _in_shape(posted_prizes.pay_bubble(paid_places(payouts), amount, from_top, round_to or CENT), payouts)


def _in_shape(prizes: Floats, typed: NumberList) -> Floats:
    """With a 0 for each further cell that was given, so that the result fills an array formula beside them."""
    padded = np.pad(prizes, (0, max(typed.size - len(prizes), 0)))
    return padded[None] if typed.across else padded[:, None]
