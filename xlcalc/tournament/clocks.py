"""Malmuth-Harville for any field, as integrals over the time of a `race`.

1. Each player has a clock that rings at an exponential time, at a rate s equal to their share of the chips. They finish
   in the order of ringing, first place first, which follows exactly the model's law. So a player's value is
   ∫ s exp(−s t) E[prize for place 1 + N(t)] dt, where N(t) is the number of other clocks that have rung by t.
2. Each has rung with the chance p = 1 − exp(−s t), so N(t) stays within about eight deviations of its mean. On that
   window the expected prize is a Fourier sum over the product of 1 − p + p exp(iω) for all the players. A few dozen
   frequencies give every digit, and leaving out one player divides the product by one factor.
3. All of this is smooth in the size of a stack. It is computed for a few `proxies` in each band of sizes and
   interpolated for the real players, so the time grows only in proportion to the field.
4. The integral takes Gauss-Legendre points in each span of time, and stops once every paid place is surely taken.

Each step drops only terms near the rounding error of the arithmetic.
"""

from itertools import islice

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament import proxies
from xlcalc.tournament.race import Race, Span

_AT_ONCE = 4000  # tables times moments, which stay in the processor's cache
_SPANS_AT_ONCE = 6  # for a grid of 100 players, each takes 5 MB


def values(stacks: Floats, prizes: Floats) -> Floats:
    """The expected prize of each positive stack. There is one prize for each player, in any order of size."""
    above_last = prizes - prizes[-1]
    if not above_last.any():
        return prizes.copy()
    race = Race(stacks, int(np.flatnonzero(above_last)[-1]) + 1)
    per_share = np.zeros(len(race.proxies.points))
    for span in race.spans():
        # The real part of term / (1 + p * step), with the division done once in real numbers.
        terms = span.prize_terms(above_last)
        sums = span.inverse_squares @ np.stack([terms.real, (terms * span.steps.conj()).real], axis=2)
        expected = sums[..., 0] + span.rung * sums[..., 1]
        per_share += span.active.spread((span.ringing(span.active.points) * expected).sum(axis=0))
    return np.clip(prizes[-1] + race.shares * race.proxies.spread(per_share), prizes.min(), prizes.max())


def table_values(tables: Floats, field: Floats, prizes: Floats) -> Floats:
    """[table, seat]: the values of many versions of one table, each beside the same field.

    The field's clocks are followed once. At each time they give the prize for ringing after 0, 1, 2... of the table.
    """
    above_last, seats = prizes - prizes[-1], tables.shape[1]
    if not above_last.any():
        return np.full(tables.shape, prizes[-1])
    paced = np.concatenate([[tables.min(), tables.sum(axis=1).max()], field])
    race = Race(paced, int(np.flatnonzero(above_last)[-1]) + 3, apart=2)
    rates = tables.T / paced.sum()
    times, prize_after = [], []
    for span in race.spans(rates.min()):
        times.append(span.times)
        expected = [span.prize_terms(above_last[count:]).real.sum(axis=1) for count in range(seats)]
        prize_after.append((span.weights * expected).T)
    # The field needs many times, but the table's own clocks change slowly, so a few can stand for them.
    moments = proxies.in_bands(np.concatenate(times), linear_below=1 / rates.sum(axis=0).max())
    weighted = moments.gather(np.concatenate(prize_after))
    batches = np.array_split(rates, -(-len(tables) * len(weighted) // _AT_ONCE), axis=1)
    return prizes[-1] + np.hstack([_at_table(batch, moments.points, weighted) for batch in batches]).T


def _at_table(rates: Floats, times: Floats, prize_after: Floats) -> Floats:
    """[seat, table]: the integral, given [time, count]: its weight times the prize for ringing after so many seats."""
    waiting = np.exp(-times[:, None] * rates[:, None, :])  # [seat, time, table]
    rung, values = 1 - waiting, np.empty(rates.shape)
    # later[seat][count] is the prize if `count` of the seats before it have rung, allowing for those after it.
    later = [prize_after.T[..., None]]
    for chance in rung[:0:-1]:
        later.insert(0, later[0][:-1] + chance * np.diff(later[0], axis=0))
    earlier = np.ones((1, *rung[0].shape))  # the chance of each such count
    for seat, chance in enumerate(rung):
        values[seat] = ((earlier * later[seat]).sum(axis=0) * waiting[seat]).sum(axis=0)
        moved = earlier * chance
        earlier = np.concatenate([earlier - moved, moved[-1:]])
        earlier[1:-1] += moved[:-1]
    return rates * values


def place_chances(stacks: Floats, player: int | None = None) -> Floats:
    """[player, place] for positive stacks, or the one row of `player`."""
    race = Race(stacks, len(stacks))
    if player is not None:
        rate = race.shares[[player]]
        return np.clip(rate * sum(span.places(rate, len(stacks)) for span in race.spans(rate[0])), 0, 1)
    chances = sum(span.active.spread(span.places(span.active.points, len(stacks))) for span in race.spans())
    return np.clip(race.shares[:, None] * race.proxies.spread(np.asarray(chances)), 0, 1)


def all_in_values(stacks: Floats, prizes: Floats, table: int) -> Floats:
    """[2, hero, villain]: hero's value after winning and after losing an all-in, among the first `table` stacks."""
    above_last = prizes - prizes[-1]
    race = Race(stacks, int(np.count_nonzero(above_last)))
    own = race.shares[:table]
    # Subtracting chips, not shares, keeps the difference of two nearly equal stacks exact.
    stake = np.minimum.outer(stacks[:table], stacks[:table]) * np.array([1, -1])[:, None, None]
    hero, villain = (stacks[:table, None] + stake) / stacks.sum(), (stacks[None, :table] - stake) / stacks.sum()
    total = np.zeros_like(hero)
    spans = race.spans(hero[hero > 0].min())
    while some := list(islice(spans, _SPANS_AT_ONCE)):
        # As in `table_values`, a few moments stand for the times of these spans.
        moments = proxies.in_bands(np.concatenate([span.times for span in some]), linear_below=1 / hero.max())
        weighted = moments.gather(np.concatenate([_without_two(span, own, above_last) for span in some]))
        for moment, (if_waiting, change_if_rung) in zip(
            moments.points, weighted.reshape(-1, 2, table, table), strict=True
        ):
            total += np.exp(-moment * hero) * (if_waiting - np.expm1(-moment * villain) * change_if_rung)
    return prizes[-1] + hero * total


def _without_two(span: Span, rates: Floats, prizes: Floats) -> Floats:
    """[time, 2 * hero * villain]: hero's weighted prize if villain has not rung, and its change if villain has."""
    without = 1 / span.factors(rates)
    terms = (span.prize_terms(prizes) * span.weights[:, None])[:, None, :] * without
    # Only real parts are wanted, which a product of the (real, imaginary) pairs gives with half the work.
    both = np.concatenate([terms, terms * span.steps], axis=1).conj().view(float)
    return (both @ without.view(float).transpose(0, 2, 1)).reshape(len(span.times), -1)
