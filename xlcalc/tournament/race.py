"""A field's clocks, followed through spans of time.

Each player has a clock that rings at an exponential time, at a rate equal to their share of the chips, and players
finish in the order of ringing, first place first. N(t), the number that have rung, lies in a narrow window, where a
few dozen terms of a Fourier series describe it to rounding error.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import proxies

WIDEST_RATIO = 1e24
_NEGLIGIBLE = 35.0  # e to the minus this is below rounding error
# A rate times a time. Past the first a clock has surely rung, and below the second a polynomial fits all that it does.
_SURELY_RUNG, _HARDLY_RUNG = 40.0, 0.25
_FIRST_SPAN = 24.0  # about this many clocks ring in the first span, which is linear in time
_DEVIATIONS_A_SPAN, _LOG_TIME_A_SPAN = 13.0, 2.5  # the most that 32 nodes integrate to rounding error
# N is surely within so many deviations of its mean, and so many clocks more, which count while it is far from normal.
_REACH, _SURE_REACH, _SPARE_CLOCKS = 7.5, 8, 10
_BINS_A_LOG, _LOG_STEP = 16, 0.125  # how finely stacks and times are sketched, only to place the spans
_LARGEST_EXPONENT = 700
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


class Span(NamedTuple):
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


class Race:
    """A field's clocks, followed until `places` of them have surely rung.

    The first `apart` stacks count towards how long that takes, but are left out of N.
    """

    def __init__(self, stacks: Floats, places: int, apart: int = 0) -> None:
        check_spread(stacks)
        shares = stacks / stacks.sum()
        self.shares, self._edges = shares[apart:], _span_edges(np.log(shares), places)
        self.proxies = proxies.in_bands(self.shares, linear_below=0.5 / np.exp(self._edges[-1]))
        self._counts = self.proxies.gather(np.ones(len(self.shares)))

    def spans(self, slowest: float = 0) -> Iterator[Span]:
        """All of them, or those until a clock of the `slowest` rate has surely rung."""
        yield self._span(_FIRST_SPAN * _UNIT_NODES, _FIRST_SPAN * _UNIT_WEIGHTS)
        for start, width in zip(self._edges, np.diff(self._edges), strict=False):
            if slowest * np.exp(start) > _SURELY_RUNG:
                return
            times = np.exp(start + width * _UNIT_NODES)
            yield self._span(times, times * width * _UNIT_WEIGHTS)

    def _span(self, times: Floats, weights: Floats) -> Span:
        rates, fastest = self.proxies.points, _SURELY_RUNG / times[0]
        active = proxies.between(rates, _HARDLY_RUNG / times[-1], fastest)
        counts, finished = active.gather(self._counts), self._counts @ (rates > fastest)
        rung = -np.expm1(-np.outer(times, active.points))
        spread = rung * (1 - rung)
        mean, variance = finished + rung @ counts, np.maximum(spread @ counts, 0)
        reach = _REACH * np.sqrt(variance) + _SPARE_CLOCKS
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
        return Span(times, weights, lowest, size, 1j * sine - versine, transform, active, rung, squared)


def _span_edges(logs: Floats, places: int) -> Floats:
    """Log times that cut the integral into spans, from a rough histogram of the stacks."""
    smallest = logs.min()
    counts = np.bincount(((logs - smallest) * _BINS_A_LOG).astype(int))
    bins = np.flatnonzero(counts)
    grid = np.arange(np.log(_FIRST_SPAN), np.log(_NEGLIGIBLE + 2) - smallest + _LOG_STEP, _LOG_STEP)
    # Rounding the stacks down is safe: it only makes the race seem longer.
    exposure = np.minimum(np.exp(np.add.outer(grid, smallest + bins / _BINS_A_LOG)), _LARGEST_EXPONENT)
    rung = -np.expm1(-exposure)
    waiting = 1 - rung
    surplus = rung @ counts[bins] - _SURE_REACH * np.sqrt((rung * waiting) @ counts[bins]) - _SPARE_CLOCKS
    end = int(np.argmax(surplus > places)) + 1 if surplus[-1] > places else len(grid)
    # How many of its deviations N moves, at most, in one unit of log time.
    pace = np.sqrt((exposure**2 * waiting / rung)[:end] @ counts[bins])
    density = np.hypot(pace / _DEVIATIONS_A_SPAN, 1 / _LOG_TIME_A_SPAN)
    progress = np.concatenate([[0], np.cumsum(density[1:]) * _LOG_STEP])
    return np.interp(np.linspace(0, progress[-1], int(np.ceil(progress[-1])) + 1), progress, grid[:end])
