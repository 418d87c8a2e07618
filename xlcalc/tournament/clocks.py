"""Malmuth-Harville for any field, as an integral over time. docs/icm.md explains it.

Each player has a clock that rings at an exponential time, at a rate equal to their share of the chips, and players
finish in the order of ringing, first place first. N(t), the number that have rung, lies in a narrow window, where a
few dozen terms of a Fourier series describe it to rounding error.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import proxies

WIDEST_RATIO = 1e24
_NEGLIGIBLE = 35.0  # e to the minus this is below rounding error
# A rate times a time. Past the first a clock has surely rung, and below the second a polynomial fits all that it does.
_SURELY_RUNG, _HARDLY_RUNG = 40.0, 0.25
_AT_ONCE = 4000  # tables times moments, which stay in the processor's cache
_SPANS_AT_ONCE = 6  # for a grid of 100 players, each takes 5 MB
_FIRST_SPAN = 24.0  # about this many clocks ring in the first span, which is linear in time
_DEVIATIONS_A_SPAN, _LOG_TIME_A_SPAN = 13.0, 2.5
# Odd, so that no frequency is pi, where a player's factor can be 0; and with small factors, for a quick FFT.
_WINDOWS = np.array(sorted(3**a * 5**b * 7**c for a in range(9) for b in range(6) for c in range(5)))


def _gauss_legendre(count: int) -> tuple[Floats, Floats]:
    """Nodes and weights on 0 to 1, by Newton's method. numpy's own would cost an import as long as a solve."""
    nodes = np.cos(np.pi * (np.arange(count) + 0.75) / (count + 0.5))
    for _ in range(4):
        before, value = np.ones(count), nodes
        for degree in range(2, count + 1):
            before, value = value, ((2 * degree - 1) * nodes * value - (degree - 1) * before) / degree
        slope = count * (nodes * value - before) / (nodes**2 - 1)
        nodes = nodes - value / slope
    return (1 - nodes) / 2, 1 / ((1 - nodes**2) * slope**2)


_UNIT_NODES, _UNIT_WEIGHTS = _gauss_legendre(32)


class _Span(NamedTuple):
    """The whole field's N(t) at the nodes of one span of time."""

    times: Floats
    weights: Floats
    lowest: Ints  # [time]: where the window starts
    size: int
    steps: Any  # [frequency]: exp(i w) - 1, so that a player who has rung with chance p has the factor 1 + p * step
    transform: Any  # [time, frequency]: E exp(i w (N - lowest))
    active: proxies.Proxies  # for the race's proxies that may ring in this span
    rung: Floats  # [time, active proxy]
    inverse_squares: Floats  # [time, active proxy, frequency]: 1 / |factor| ** 2

    def prize_terms(self, prizes: Floats) -> Any:
        """[time, frequency]: terms whose real parts add up to E prizes[N]. `prizes` ends in a 0."""
        window = prizes.take(self.lowest[:, None] + np.arange(self.size), mode="clip")
        terms = np.fft.rfft(window)[:, : len(self.steps)] * self.transform * (2 / self.size)
        terms[:, 0] /= 2
        return terms

    def factors(self, rates: Floats) -> Any:
        """[time, rate, frequency]. Dividing by a player's factor takes them out of N."""
        return 1 - np.expm1(-np.multiply.outer(self.times, rates))[:, :, None] * self.steps

    def ringing(self, rates: Floats) -> Floats:
        """[time, ...]: the chance of ringing at each node, divided by the rate."""
        return (np.exp(-np.multiply.outer(rates.T, self.times)) * self.weights).T

    def places(self, rates: Floats, players: int) -> Floats:
        """[rate, place]: the chance of ringing in this span and in that place, divided by the rate."""
        others = np.fft.irfft((self.transform[:, None, :] / self.factors(rates)).conj(), self.size)
        chances = np.zeros((len(rates), players))
        for lowest, window in zip(self.lowest, others * self.ringing(rates)[:, :, None], strict=True):
            chances[:, lowest : lowest + self.size] += window[:, : players - lowest]
        return chances


def check_spread(stacks: Floats) -> None:
    if stacks.max() > WIDEST_RATIO * stacks.min():
        raise ImpossibleInput(
            "Stacks of {largest} and {smallest} are more than {ratio} times apart; "
            "check them, or leave the smallest out.",
            largest=stacks.max(),
            smallest=stacks.min(),
            ratio=WIDEST_RATIO,
        )


class _Race:
    """A field's clocks, followed until `places` of them have surely rung.

    The first `apart` stacks count towards how long that takes, but are left out of N.
    """

    def __init__(self, stacks: Floats, places: int, apart: int = 0) -> None:
        check_spread(stacks)
        shares = stacks / stacks.sum()
        self.shares, self._edges = shares[apart:], _span_edges(np.log(shares), places)
        self.proxies = proxies.in_bands(self.shares, linear_below=0.5 / np.exp(self._edges[-1]))
        self._counts = self.proxies.gather(np.ones(len(self.shares)))

    def spans(self, slowest: float = 0) -> Iterator[_Span]:
        """All of them, or those until a clock of the `slowest` rate has surely rung."""
        yield self._span(_FIRST_SPAN * _UNIT_NODES, _FIRST_SPAN * _UNIT_WEIGHTS)
        for start, width in zip(self._edges, np.diff(self._edges), strict=False):
            if slowest * np.exp(start) > _SURELY_RUNG:
                return
            times = np.exp(start + width * _UNIT_NODES)
            yield self._span(times, times * width * _UNIT_WEIGHTS)

    def _span(self, times: Floats, weights: Floats) -> _Span:
        rates, fastest = self.proxies.points, _SURELY_RUNG / times[0]
        active = proxies.between(rates, _HARDLY_RUNG / times[-1], fastest)
        counts, finished = active.gather(self._counts), self._counts @ (rates > fastest)
        rung = -np.expm1(-np.outer(times, active.points))
        spread = rung * (1 - rung)
        mean, variance = finished + rung @ counts, np.maximum(spread @ counts, 0)
        reach = 7.5 * np.sqrt(variance) + 10
        lowest = np.maximum(mean - reach - 1, 0).astype(int)
        size = int(_WINDOWS[_WINDOWS.searchsorted((np.minimum(mean + reach, len(self.shares)) - lowest).max() + 1)])

        frequencies = np.arange(size // 2 + 1) * (2 * np.pi / size)
        versine = 2 * np.sin(frequencies / 2) ** 2
        kept = np.count_nonzero((variance.min() - 0.5) * versine < _NEGLIGIBLE)
        frequencies, versine, sine = frequencies[:kept], versine[:kept], np.sin(frequencies[:kept])

        # Memory traffic is the cost here, so two arrays are used over and over.
        work = rung[:, :, None] * sine
        squared = rung[:, :, None] * -versine
        squared += 1
        angle = counts @ np.arctan2(work, squared, out=work)
        np.multiply(spread[:, :, None], -2 * versine, out=squared)
        modulus = counts @ np.log1p(squared, out=work) / 2
        squared += 1
        np.reciprocal(squared, out=squared)
        transform = np.exp(modulus + 1j * (angle - np.outer(lowest - finished, frequencies)))
        return _Span(times, weights, lowest, size, 1j * sine - versine, transform, active, rung, squared)


def _span_edges(logs: Floats, places: int) -> Floats:
    """Log times that cut the integral into spans, from a rough histogram of the stacks."""
    smallest = logs.min()
    counts = np.bincount(((logs - smallest) * 16).astype(int))
    bins = np.flatnonzero(counts)
    grid = np.arange(np.log(_FIRST_SPAN), np.log(_NEGLIGIBLE + 2) - smallest + 0.125, 0.125)
    exposure = np.minimum(np.exp(np.add.outer(grid, smallest + bins / 16)), 700)  # rounding stacks down is safe
    rung = -np.expm1(-exposure)
    waiting = 1 - rung
    surplus = rung @ counts[bins] - 8 * np.sqrt((rung * waiting) @ counts[bins]) - 10
    end = int(np.argmax(surplus > places)) + 1 if surplus[-1] > places else len(grid)
    # How many of its deviations N moves, at most, in one unit of log time.
    pace = np.sqrt((exposure**2 * waiting / rung)[:end] @ counts[bins])
    density = np.hypot(pace / _DEVIATIONS_A_SPAN, 1 / _LOG_TIME_A_SPAN)
    progress = np.concatenate([[0], np.cumsum(density[1:]) * 0.125])
    return np.interp(np.linspace(0, progress[-1], int(np.ceil(progress[-1])) + 1), progress, grid[:end])


def values(stacks: Floats, prizes: Floats) -> Floats:
    """The expected prize of each positive stack. There is one prize for each player, in any order of size."""
    above_last = prizes - prizes[-1]
    if not above_last.any():
        return prizes.copy()
    race = _Race(stacks, int(np.flatnonzero(above_last)[-1]) + 1)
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
    race = _Race(paced, int(np.flatnonzero(above_last)[-1]) + 3, apart=2)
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
    race = _Race(stacks, len(stacks))
    if player is not None:
        rate = race.shares[[player]]
        return np.clip(rate * sum(span.places(rate, len(stacks)) for span in race.spans(rate[0])), 0, 1)
    chances = sum(span.active.spread(span.places(span.active.points, len(stacks))) for span in race.spans())
    return np.clip(race.shares[:, None] * race.proxies.spread(np.asarray(chances)), 0, 1)


def all_in_values(stacks: Floats, prizes: Floats, table: int) -> Floats:
    """[2, hero, villain]: hero's value after winning and after losing an all-in, among the first `table` stacks."""
    above_last = prizes - prizes[-1]
    race = _Race(stacks, int(np.count_nonzero(above_last)))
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


def _without_two(span: _Span, rates: Floats, prizes: Floats) -> Floats:
    """[time, 2 * hero * villain]: hero's weighted prize if villain has not rung, and its change if villain has."""
    without = 1 / span.factors(rates)
    terms = (span.prize_terms(prizes) * span.weights[:, None])[:, None, :] * without
    # Only real parts are wanted, which a product of the (real, imaginary) pairs gives with half the work.
    both = np.concatenate([terms, terms * span.steps], axis=1).conj().view(float)
    return (both @ without.view(float).transpose(0, 2, 1)).reshape(len(span.times), -1)
