"""A few dozen stacks that stand in for a whole field.

Everything that ICM needs is a smooth function of a player's stack. So it is computed at Chebyshev nodes, and both
sums over the players and each player's own result come from interpolation, to rounding error.
"""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints

_NODES = 16
_FEW = 48  # so few players stand for themselves: interpolation relies on a crowd to smooth it
_ANGLES = np.pi * (np.arange(_NODES) + 0.5) / _NODES
_TO_COEFFICIENTS = np.cos(np.outer(np.arange(_NODES), _ANGLES)) * 2 / _NODES
_TO_COEFFICIENTS[0] /= 2


class _Band(NamedTuple):
    players: Ints
    rates: Floats
    counts: Floats
    which: Ints | None = None
    """Each player's own proxy, if the band has one for every stack."""
    polynomials: Floats | None = None
    """Otherwise [degree, player]: the Chebyshev polynomials at each player's stack."""


class Proxies:
    """`counts` is how many players each of `rates` stands for. It may be fractional or negative."""

    def __init__(self, shares: Floats, logs: Floats, linear_below: float) -> None:
        """One band takes all the shares below `linear_below`, and one each factor of e above it."""
        self._size = len(shares)
        small = shares < linear_below
        self._bands = [_band(np.flatnonzero(small), shares, shares)] if small.any() else []
        large = np.flatnonzero(~small)
        if len(large):
            levels = (logs[large] - logs[large].min()).astype(int)
            self._bands += [
                _band(large[levels == level], shares, logs) for level in np.flatnonzero(np.bincount(levels))
            ]
        self.rates = np.concatenate([band.rates for band in self._bands])
        self.counts = np.concatenate([band.counts for band in self._bands])

    def spread(self, results: Floats) -> Floats:
        """From a result for each proxy to one for each player. Further axes are carried along."""
        spread = np.empty((self._size, *results.shape[1:]))
        for band in self._bands:
            own, results = results[: len(band.rates)], results[len(band.rates) :]
            if band.polynomials is None:
                spread[band.players] = own[band.which]
            else:
                # einsum treats every player alike, so equal stacks get equal results to the last bit.
                spread[band.players] = np.einsum("dp,d...->p...", band.polynomials, _TO_COEFFICIENTS @ own)
        return spread


def _band(players: Ints, shares: Floats, scale: Floats) -> _Band:
    positions = scale[players]
    low, high = positions.min(), positions.max()
    if len(players) <= _FEW or high - low <= 1e-13 * abs(high):
        rates, which, counts = np.unique(shares[players], return_inverse=True, return_counts=True)
        return _Band(players, rates, counts.astype(float), which=which)
    polynomials = np.empty((_NODES, len(players)))
    polynomials[0], polynomials[1] = 1, (positions - low) * (2 / (high - low)) - 1
    twice = 2 * polynomials[1]
    for degree in range(2, _NODES):
        np.multiply(twice, polynomials[degree - 1], out=polynomials[degree])
        polynomials[degree] -= polynomials[degree - 2]
    nodes = low + (high - low) * (1 + np.cos(_ANGLES)) / 2
    counts = polynomials.sum(axis=1) @ _TO_COEFFICIENTS
    return _Band(players, nodes if scale is shares else np.exp(nodes), counts, polynomials=polynomials)
