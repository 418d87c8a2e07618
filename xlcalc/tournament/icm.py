"""The Independent Chip Model of Malmuth and Harville. A stack of 0 is no player."""

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import subsets


def prizes_in_play(payouts: Floats, players: int) -> Floats:
    """One prize for each player left: places already paid drop out, and missing places pay 0."""
    prizes = np.zeros(players)
    prizes[: len(payouts)] = payouts[:players]
    return prizes


def count_players(stacks: Floats) -> int:
    """How many have chips, which must be at least two."""
    players = int(np.count_nonzero(stacks))
    if players < 2:
        found = f"only one stack, {stacks.max():.13g}" if players else "no stack above 0"
        raise ImpossibleInput(f"There is {found}; give the chips of at least two players.")
    return players


def equities(stacks: Floats, payouts: Floats) -> Floats:
    """Each player's expected prize.

    >>> equities(np.array([7000.0, 0.0, 3000.0]), np.array([50.0, 30.0, 20.0])).round(9).tolist()
    [44.0, 0.0, 36.0]
    """
    prizes = prizes_in_play(payouts, count_players(stacks))
    seated = stacks > 0
    values = np.zeros(len(stacks))
    values[seated] = prizes @ subsets.place_chances(stacks[seated], len(prizes))
    return values


def places(stacks: Floats) -> Floats:
    """[player, place]: the chance of each finishing place."""
    players = count_players(stacks)
    chances = np.zeros((len(stacks), players))
    chances[stacks > 0] = subsets.place_chances(stacks[stacks > 0], players).T
    return chances


def value_after_hand(before: Floats, after: Floats, payouts: Floats, player: int) -> float:
    """A player's value once a hand has moved chips, and perhaps knocked players out.

    Those knocked out take the lowest places, in the order of the stacks that they began with. Equal stacks share.
    """
    prizes = prizes_in_play(payouts, count_players(before))
    survivors = int(np.count_nonzero(after))
    if after[player] > 0:
        return float(equities(after, prizes)[player] if survivors > 1 else prizes[0])
    fallen = before[(before > 0) & (after == 0)]
    best = survivors + np.count_nonzero(fallen > before[player])
    return float(prizes[best : best + np.count_nonzero(fallen == before[player])].mean())
