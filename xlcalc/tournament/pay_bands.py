"""From the curve of a usual pay table to bands of places with round prizes.

Money here is in whole numbers of the smallest amount that the terms count in. Bands are counted from first place.
"""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, pairwise
from math import log
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament.pay_curve import FINAL_TABLE, usual_curve
from xlcalc.tournament.pay_terms import Terms, round_steps

MOST_BANDS = 40  # so that any table fits on one page
_BAND_GROWTH = 1.22  # each band ends about this many times as far down as the one before, as in published tables
# How far rounding may move a prize from its ideal. The final table's steps show, so it keeps closer.
_SLACK, _FINAL_TABLE_SLACK = 0.05, 0.025
# The top prize takes all that rounding leaves. These are how far off the curve that may put it without anyone
# noticing, and how much closer it must come to be worth a table with fewer bands.
_UNNOTICED, _WORTH_FEWER_BANDS = 0.08, 0.02


class Bands(NamedTuple):
    widths: list[int]
    prizes: list[int]


def banded(terms: Terms) -> Bands:
    """As many bands as the money allows: each must pay at least a unit more than the next, which takes from the top."""
    curve, top = usual_curve(terms.pool, terms.places, terms.least, terms.first), _top_free_band(terms)
    best, least_off = None, np.inf
    for widths in _ways_to_band(terms.places):
        if prizes := _fill(terms, widths, curve, climbing=True) or _fill(terms, widths, curve, climbing=False):
            off = abs(log(prizes[top] / (terms.least + curve[top])))
            if off < _UNNOTICED:
                return Bands(widths, prizes)
            if off < least_off - _WORTH_FEWER_BANDS:
                best, least_off = Bands(widths, prizes), off
    return best or _level(terms)


def climbs(prizes: Sequence[int | Decimal]) -> bool:
    """Whether each final-table jump is above 0, and at least as large as the one below it."""
    jumps = [more - less for more, less in pairwise(prizes[:FINAL_TABLE])]
    return min(jumps) > 0 and all(upper >= lower for upper, lower in pairwise(jumps))


def _top_free_band(terms: Terms) -> int:
    """The highest band whose prize is not given. It takes what the others leave."""
    return 1 if terms.first else 0


def _ways_to_band(places: int) -> list[list[int]]:
    """The widths of the bands, with ever fewer of them. Each place at the final table stands alone."""
    if places <= FINAL_TABLE:
        return [[1] * places]
    usual = round(log(places / FINAL_TABLE) / log(_BAND_GROWTH))
    counts = range(min(max(usual, 1), MOST_BANDS - FINAL_TABLE), 0, -1)
    ends = (np.round(np.geomspace(FINAL_TABLE, places, count + 1)).astype(int) for count in counts)
    return [[1] * FINAL_TABLE + sorted(np.diff(each).tolist()) for each in ends]


def _fill(terms: Terms, widths: list[int], curve: Floats, climbing: bool) -> list[int] | None:
    """Round prizes for these bands, from the bottom up, so that each rounding is absorbed by the places above.

    With `climbing`, no jump at the final table is smaller than the one below it. None if the money does not allow it.
    """
    top, starts = _top_free_band(terms), [0, *accumulate(widths)]
    curve_before = np.concatenate([[0], np.cumsum(curve)])[starts]  # [band]: the sum of the curve above it
    below = [terms.least]  # the prizes so far, from the last band up
    left = terms.pool - (terms.first or 0) - terms.least * widths[-1]
    for band in range(len(widths) - 2, top, -1):
        # The places still open share what is left above the least prize, as the curve would have them do.
        own, of_open = curve_before[band + 1] - curve_before[[band, top]]
        spare = left - terms.least * sum(widths[top : band + 1])
        ideal = terms.least + (own / of_open if of_open > 0 else 0) * spare / widths[band]
        low, high = _bounds(terms, widths, band, below[-1], left)
        if climbing and band < FINAL_TABLE - 1:
            least, most = _climbing_bounds(band, band - top, below, left)
            low, high = max(low, least), min(high, most)
        prize = _round_between(ideal, low, high, terms.unit, _FINAL_TABLE_SLACK if band < FINAL_TABLE else _SLACK)
        if prize is None:
            return None
        below.append(prize)
        left -= prize * widths[band]
    if len(widths) > top + 1:
        below.append(left)
    table = [terms.first, *below[::-1]] if terms.first else below[::-1]
    falls = all(more > less for more, less in pairwise(table))
    return table if falls and (not climbing or climbs(table)) else None


def _bounds(terms: Terms, widths: list[int], band: int, next_prize: int, left: int) -> tuple[int, int]:
    """The least and the most that a band may pay, so that the free bands above it can use up what is `left`."""
    above = range(_top_free_band(terms), band)
    # Each of them must pay at least a unit more than the one below it...
    steps = terms.unit * sum(widths[other] * (band - other) for other in above)
    low, high = next_prize + 1, (left - steps) // sum(widths[above.start : band + 1])
    if terms.first:  # ...and at least a unit less than the one above it.
        room = sum(widths[other] * (terms.first - other * terms.unit) for other in above)
        low = max(low, _divided_up(left - room, widths[band]))
    return low, high


def _climbing_bounds(place: int, free_above: int, below: list[int], left: int) -> tuple[int, int]:
    """Likewise at the final table, where a jump is at least the one below it, and those above must repeat it."""
    follows_a_jump = place < FINAL_TABLE - 2 and len(below) > 1
    least = below[-1] + (below[-1] - below[-2]) if follows_a_jump else 0
    # This place and those above get its prize, and those above 1 + 2 + ... of its jumps on top.
    jumps = sum(range(free_above + 1))
    return least, (left + jumps * below[-1]) // (1 + free_above + jumps)


def _round_between(ideal: float, low: int, high: int, unit: int, slack: float) -> int | None:
    """The roundest amount that is within bounds and close to the ideal."""
    target = min(max(ideal, low), high)
    for step in round_steps(target, unit):
        fewest, most = _divided_up(low, step), high // step
        prize = min(max(round(target / step), fewest), most) * step
        is_close = abs(prize - target) <= slack * target
        is_fine = step == unit or step <= 2 * slack * target  # so only the bounds can have kept it further off
        if fewest <= most and (is_close or is_fine):
            return prize
    return None


def _level(terms: Terms) -> Bands:
    """With too little room to fall strictly, the places between the fixed ends are as level as the unit allows."""
    first = [terms.first] if terms.first else []
    free, money = terms.places - len(first) - 1, terms.pool - sum(first) - terms.least
    middle = []
    if free:
        level = max(money // free // terms.unit * terms.unit, terms.least)
        spare, step = money - level * free, min(terms.unit, (terms.first or terms.pool) - level)
        raised, odd = divmod(spare, step) if spare else (0, 0)
        middle = [level + step] * raised + [level] * (free - raised)
        if odd:  # it goes to the highest of them, unless that would pass first prize
            middle[raised if terms.first and middle[0] + odd > terms.first else 0] += odd
    return Bands([1] * terms.places, [*first, *middle, terms.least])


def _divided_up(amount: int, parts: int) -> int:
    return -(-amount // parts)
