"""Choosing a pay table's terms: how many are paid, the least and the most. Defaults give way to what is given."""

from decimal import Decimal
from math import ceil, floor, lcm, log10
from typing import NamedTuple

from xlcalc.errors import ImpossibleInput, Phrase, Where
from xlcalc.tournament.portion import Portion
from xlcalc.tournament.rounding import exact

USUAL_SHARE_PAID = Portion(0.15, is_share=True)


class Terms(NamedTuple):
    """Money is in whole numbers of 10 ** -digits, so that sums are exact."""

    pool: int
    places: int
    least: int
    first: int | None
    unit: int
    digits: int

    def money(self, amount: int) -> float:
        return float(Decimal(amount).scaleb(-self.digits))


def choose_terms(
    pool: float, entries: int, paid: Portion | None, to_first: Portion | None, min_cash: float | None, round_to: float
) -> Terms:
    unit = round_to or 10.0 ** floor(log10(pool / entries / 20) + 1e-9)
    first_prize = to_first.of(pool) if to_first else 0
    if to_first and to_first.is_share and first_prize < pool:
        coin = round_to or min(unit, 0.01)
        first_prize = max(round(first_prize / coin), 1) * coin
    if 0 < first_prize < pool / entries * (1 - 1e-9):
        raise ImpossibleInput(
            "{@first_prize} is {first}, and the pool holds {each:,.2f} for every entry; type a larger amount, or for a "
            "share put % after it.",
            first=first_prize,
            each=pool / entries,
        )
    for name, amount in (("round_to", round_to), ("min_cash", min_cash)):
        if amount and amount < pool * 1e-15:
            raise ImpossibleInput(
                "{where} is {amount}, too small to count in a pool of {pool}; leave it out.",
                where=Where(name),
                amount=amount,
                pool=pool,
            )
    amounts = [exact(amount or 0) for amount in (pool, unit, first_prize, min_cash)]
    digits = max(0, *(-int(amount.normalize().as_tuple().exponent) for amount in amounts))
    total, step, first, least = (int(amount.scaleb(digits)) for amount in amounts)
    if round_to:
        least = -(-least // step) * step

    places = _usual_places(total, entries, first, least or step) if paid is None else _given_places(paid, entries)
    if paid is None and least and 0 < first < total and first * (places - 1) + least < total:
        places = min(-(-(total - least) // first) + 1, entries)
    terms = Terms(total, places, least, first or None, step, digits)
    _check(terms, smallest=least or (step if round_to else 0))
    if places == 1:
        return terms._replace(least=total)
    if not round_to:
        # A huge first prize leaves only small change.
        while terms.first and terms.first + step * (places - 1) > terms.pool:
            terms = terms._replace(
                digits=terms.digits + 1, pool=terms.pool * 10, first=terms.first * 10, least=terms.least * 10
            )
    return terms if least else terms._replace(least=_usual_least(terms, entries))


def round_steps(amount: float, unit: int) -> list[int]:
    """Ever finer steps in which an amount of this size looks round, from one significant digit down to `unit`."""
    top = floor(log10(max(amount, 1)))
    steps = [step for power in range(top, -1, -1) for step in (5 * 10**power, 10**power) if step <= 10**top]
    return [*(lcm(step, unit) for step in steps), unit]


def _given_places(paid: Portion, entries: int) -> int:
    places = paid.of(entries)
    if paid.is_share:
        return max(1, ceil(places - 1e-9))
    if places != round(places) or places > entries:
        raise ImpossibleInput(
            "{@paid} is {paid}; use a whole number up to the {entries} entries, or a share below 1.",
            paid=places,
            entries=entries,
        )
    return round(places)


def _usual_places(pool: int, entries: int, first: int, least: int) -> int:
    places = max(_given_places(USUAL_SHARE_PAID, entries), 1 + (entries >= 5) + (entries >= 8))
    affordable = 1 + (pool - (first or least)) // least
    fewest = -(-pool // first) if first else 1
    return min(max(min(places, affordable), fewest), entries)


def _check(terms: Terms, smallest: int) -> None:
    pool, places, first, money = terms.pool, terms.places, terms.first, terms.money
    if first and not terms.least <= first <= pool:
        raise ImpossibleInput(
            "{@first_prize} is {first}; use an amount from the smallest prize up to the pool of {pool}.",
            first=money(first),
            pool=money(pool),
        )
    needed = (first or smallest) + smallest * (places - 1)
    if (needed > pool and (places > 1 or terms.least)) or (first == pool and places > 1):
        prizes = Phrase("at least {least}", least=money(smallest)) if smallest else Phrase("anything")
        if first:
            prizes = Phrase("{prizes} with {first} to first", prizes=prizes, first=money(first))
        raise ImpossibleInput(
            "A pool of {pool} cannot pay {places} {prizes}; pay fewer places, or lower the prizes.",
            pool=money(pool),
            places=Phrase("{count} places", count=places) if places > 1 else Phrase("1 place"),
            prizes=prizes,
        )
    if first and first * (places - 1) + (terms.least if terms.least and places > 1 else first) < pool:
        raise ImpossibleInput(
            "With {first} to first, {places} paid cannot use up the pool of {pool}; "
            "raise {@first_prize} or {@min_cash}, or pay more places.",
            first=money(first),
            places=places,
            pool=money(pool),
        )


def _usual_least(terms: Terms, entries: int) -> int:
    """The roundest amount near twice the pool per entry that leaves room for the prizes to rise."""
    pool, places, first, unit = terms.pool, terms.places, terms.first, terms.unit
    if first and places == 2:
        return pool - first
    most = (pool - first) // (places - 1) if first else pool // places
    per_entry = -(-pool // entries)
    if most >= per_entry:
        high = min(2 * pool // entries, (per_entry + most) // 2)
        low = max(high * 3 // 4, per_entry)
    elif first:
        high = most * 3 // 5
        low = high * 3 // 4
    else:
        low = high = most
    needed = pool - first * (places - 1) if first else 0
    low, high = max(low, needed, 1), max(high, needed, 1)
    for step in round_steps(high, unit):
        if high // step * step >= low:
            return high // step * step
    rounded_up = -(-low // unit) * unit
    if rounded_up <= most:
        return rounded_up
    rounded_down = most // unit * unit
    return rounded_down if rounded_down and rounded_down >= needed else most
