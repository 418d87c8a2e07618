"""Pay tables: building one that a director would post, and spelling out a banded one."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import pay_bands
from xlcalc.tournament.pay_terms import choose_terms
from xlcalc.tournament.portion import Portion
from xlcalc.tournament.rounding import exact

_FEW_PLACES = {2: ("0.65", "0.35"), 3: ("0.5", "0.3", "0.2")}
"""The shares that every card room pays."""
_CENT = 0.01


class Band(NamedTuple):
    first: int
    last: int
    prize: float


def ladder(bands: Sequence[Band]) -> Floats:
    """One prize for each place.

    >>> ladder([Band(1, 1, 900.0), Band(2, 3, 300.0)]).tolist()
    [900.0, 300.0, 300.0]
    """
    ordered = sorted(bands)
    for before, band in zip([Band(0, 0, np.inf), *ordered], ordered, strict=False):
        if band.first <= before.last:
            raise ImpossibleInput("Place {place} is in two bands; list each place once.", place=band.first)
        if band.first > before.last + 1:
            raise ImpossibleInput(
                "Place {place} has no prize, since the next band starts at {next}; fill the gap.",
                place=before.last + 1,
                next=band.first,
            )
        if band.prize > before.prize:
            raise ImpossibleInput(
                "Place {place} gets {prize}, more than the {higher_prize} for place {higher}; "
                "give the prize for one player in each band.",
                place=band.first,
                prize=band.prize,
                higher_prize=before.prize,
                higher=before.last,
            )
    return np.repeat([band.prize for band in ordered], [band.last - band.first + 1 for band in ordered])


def seats(pool: float, seat: float, most_places: int) -> Floats:
    """A satellite's prizes: as many seats as the pool buys, and then what is left.

    >>> seats(2250, 1100, most_places=10).tolist()
    [1100.0, 1100.0, 50.0]
    """
    if exact(pool) < exact(seat):
        raise ImpossibleInput(
            "A pool of {pool} does not buy one seat of {seat}; check both, or pay it out as cash.", pool=pool, seat=seat
        )
    if exact(pool) > most_places * exact(seat):
        raise ImpossibleInput(
            "A pool of {pool} buys more than {most:,} seats of {seat}; check both.",
            pool=pool,
            most=most_places,
            seat=seat,
        )
    count, rest = divmod(exact(pool), exact(seat))
    return np.array([seat] * int(count) + [float(rest)] * (rest > 0))


def pay_table(
    pool: float,
    entries: int,
    paid: Portion | None = None,
    first_prize: Portion | None = None,
    min_cash: float | None = None,
    round_to: float = 0,
) -> Floats:
    """The prize for each paid place.

    >>> pay_table(900, 9).tolist()
    [450.0, 270.0, 180.0]
    """
    terms = choose_terms(pool, entries, paid, first_prize, min_cash, round_to)
    if terms.places in _FEW_PLACES and first_prize is None and min_cash is None:
        unit = round_to or min(terms.money(terms.unit), _CENT)
        if shares := _by_shares(exact(pool), _FEW_PLACES[terms.places], exact(unit)):
            return np.array(shares, dtype=float)
    widths, prizes = pay_bands.banded(terms) if terms.places > 1 else ([1], [terms.pool])
    return np.repeat([terms.money(prize) for prize in prizes], widths)


def _by_shares(pool: Decimal, shares: Sequence[str], unit: Decimal) -> list[Decimal] | None:
    """The shares to the nearest unit, with the rest to first. None if that rounding spoils their shape."""
    lower = [round(pool * Decimal(share) / unit) * unit for share in shares[1:]]
    prizes = [pool - sum(lower), *lower]
    return prizes if prizes[-1] > 0 and pay_bands.climbs(prizes) else None
