"""A few dozen numbers that stand in for many.

Everything that ICM needs is a smooth function of a clock's rate, or of the time. So it is computed at Chebyshev nodes.
Both a sum over all the points and each point's own result then come from interpolation, to rounding error.
"""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints

_NODES = 16
_FEW = 48  # so few points stand for themselves: interpolation relies on a crowd to smooth it
_ANGLES = np.pi * (np.arange(_NODES) + 0.5) / _NODES
_TO_COEFFICIENTS = np.cos(np.outer(np.arange(_NODES), _ANGLES)) * 2 / _NODES
_TO_COEFFICIENTS[0] /= 2


class StackBand(NamedTuple):
    """Some of the points, and their proxies."""

    members: Ints
    proxies: Floats
    which: Ints | None = None
    """Each member's own proxy, if the band has one for every distinct point."""
    polynomials: Floats | None = None
    """Otherwise [degree, member]: the Chebyshev polynomials at each point."""

    def gather(self, weights: Floats) -> Floats:
        """From a weight for each member to one for each proxy, which may be fractional or negative."""
        if self.polynomials is not None:
            return _TO_COEFFICIENTS.T @ (self.polynomials @ weights)
        gathered = np.zeros((len(self.proxies), *weights.shape[1:]))
        np.add.at(gathered, np.asarray(self.which), weights)
        return gathered

    def spread(self, results: Floats) -> Floats:
        """From a result for each proxy to one for each member."""
        if self.polynomials is None:
            return results[self.which]
        # einsum treats every member alike, so equal stacks get equal results to the last bit.
        return np.einsum("dp,d...->p...", self.polynomials, _TO_COEFFICIENTS @ results)


class Proxies:
    """The bands of positive points. In `gather` and `spread`, further axes are carried along."""

    def __init__(self, bands: list[StackBand], size: int) -> None:
        self._bands, self._size = [band for band in bands if len(band.members)], size
        self.points = np.concatenate([np.zeros(0), *(band.proxies for band in self._bands)])

    def gather(self, weights: Floats) -> Floats:
        return np.concatenate([weights[:0], *(band.gather(weights[band.members]) for band in self._bands)])

    def spread(self, results: Floats) -> Floats:
        """A point that is in no band gets 0."""
        spread = np.zeros((self._size, *results.shape[1:]))
        for band in self._bands:
            spread[band.members], results = band.spread(results[: len(band.proxies)]), results[len(band.proxies) :]
        return spread


def in_bands(points: Floats, linear_below: float) -> Proxies:
    """One band takes all the points below `linear_below`, and one each factor of e above it."""
    small, large = np.flatnonzero(points < linear_below), np.flatnonzero(points >= linear_below)
    logs = np.log(points[large])
    levels = (logs - logs.min(initial=np.inf)).astype(np.int16)
    by_level = np.split(np.argsort(levels, kind="stable"), np.cumsum(np.bincount(levels))[:-1])
    bands = [_band(large[level], points, in_logs=True) for level in by_level]
    return Proxies([_band(small, points), *bands], len(points))


def between(points: Floats, linear_below: float, none_above: float) -> Proxies:
    """One band takes all the points below `linear_below`. The others stand for themselves, up to `none_above`."""
    own = np.flatnonzero((points >= linear_below) & (points <= none_above))
    small = _band(np.flatnonzero(points < linear_below), points, few=_NODES)
    return Proxies([small, StackBand(own, points[own], which=np.arange(len(own)))], len(points))


def _band(members: Ints, points: Floats, in_logs: bool = False, few: int = _FEW) -> StackBand:
    own = points[members]
    if len(own) <= few or own.max() - own.min() <= 1e-12 * own.max():
        distinct, which = np.unique(own, return_inverse=True)
        return StackBand(members, distinct, which=which)
    positions = np.log(own) if in_logs else own
    low, high = positions.min(), positions.max()
    polynomials = np.empty((_NODES, len(members)))
    polynomials[0], polynomials[1] = 1, (positions - low) * (2 / (high - low)) - 1
    twice = 2 * polynomials[1]
    for degree in range(2, _NODES):
        np.multiply(twice, polynomials[degree - 1], out=polynomials[degree])
        polynomials[degree] -= polynomials[degree - 2]
    nodes = low + (high - low) * (1 + np.cos(_ANGLES)) / 2
    return StackBand(members, np.exp(nodes) if in_logs else nodes, polynomials=polynomials)
