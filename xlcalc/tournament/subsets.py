"""Malmuth-Harville for a table or two, by recursion over the sets of players already placed.

The work doubles with each player. Only positive numbers are added, so every result is right to rounding.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats, Ints


class _Layer(NamedTuple):
    """All the sets of one size."""

    members: Ints  # [member, set]
    parents: Ints  # [member, set]: the set without that member, as an index into the layer before
    outsiders: Floats  # [set, player]: 1 for a player who is not in the set


@cache
def _layers(players: int) -> list[_Layer]:
    sets = np.arange(1 << players)
    inside = (sets[:, None] >> np.arange(players)) & 1
    sizes = inside.sum(axis=1)
    position = np.zeros_like(sets)
    layers = []
    for size in range(players):
        chosen = np.flatnonzero(sizes == size)
        position[chosen] = np.arange(len(chosen))
        members = np.nonzero(inside[chosen])[1].reshape(len(chosen), size).T.copy()
        layers.append(_Layer(members, position[chosen ^ (1 << members)], 1.0 - inside[chosen]))
    return layers


def place_chances(stacks: Floats, places: int) -> Floats:
    """[place, player, ...]: the chances of the first `places` places, for positive stacks [player, ...].

    A second axis of `stacks` holds separate tables, solved together.

    >>> place_chances(np.array([3.0, 1.0]), 2).tolist()
    [[0.75, 0.25], [0.25, 0.75]]
    """
    per_chip = np.empty((places, *stacks.shape))
    # For each set: the chance that it fills the top places, divided by the chips outside it.
    weight = 1 / stacks.sum(axis=0, keepdims=True)
    per_chip[0] = weight
    for place, layer in enumerate(_layers(len(stacks))[1:places], 1):
        weight = (weight[layer.parents] * stacks[layer.members]).sum(axis=0) / (layer.outsiders @ stacks)
        per_chip[place] = layer.outsiders.T @ weight
    return per_chip * stacks
