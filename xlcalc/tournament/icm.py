"""The Independent Chip Model of Malmuth and Harville. A stack of 0 is no player."""

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import clocks, few_paid, race, subsets

MOST_FOR_SUBSETS = 12  # above this the integral is quicker


def prizes_in_play(payouts: Floats, players: int) -> Floats:
    """One prize for each player left: places already paid drop out, and missing places pay 0."""
    prizes = np.zeros(players)
    prizes[: len(payouts)] = payouts[:players]
    return prizes


def count_players(stacks: Floats) -> int:
    """How many have chips, which must be at least two."""
    players = int(np.count_nonzero(stacks))
    if players == 0:
        raise ImpossibleInput("There is no stack above 0; give the chips of at least two players.")
    if players == 1:
        raise ImpossibleInput(
            "There is only one stack, {stack}; give the chips of at least two players.", stack=stacks.max()
        )
    return players


def equities(stacks: Floats, payouts: Floats) -> Floats:
    """Each player's expected prize.

    >>> equities(np.array([7000.0, 0.0, 3000.0]), np.array([50.0, 30.0, 20.0])).round(9).tolist()
    [44.0, 0.0, 36.0]
    """
    prizes = prizes_in_play(payouts, count_players(stacks))
    seated = stacks > 0
    values = np.zeros(len(stacks))
    values[seated] = _values(stacks[seated], prizes)
    return values


def _values(stacks: Floats, prizes: Floats) -> Floats:
    if len(stacks) <= MOST_FOR_SUBSETS:
        return prizes @ subsets.place_chances(stacks, len(prizes))
    if np.ptp(prizes):  # or else the stacks do not matter
        race.check_spread(stacks)
    found = few_paid.values(stacks, prizes)
    return clocks.values(stacks, prizes) if found is None else found


def table_values(tables: Floats, field: Floats, payouts: Floats) -> Floats:
    """[table, seat]: the values of many versions of one table, each beside the same field. All stacks are above 0."""
    prizes = prizes_in_play(payouts, tables.shape[1] + len(field))
    if len(field):
        return clocks.table_values(tables, field, prizes)
    return np.tensordot(prizes, subsets.place_chances(tables.T.copy(), len(prizes)), 1).T


def chances_of_place(stacks: Floats, place: int) -> Floats:
    """Each player's chance of one place, counted from 0."""
    return equities(stacks, (np.arange(count_players(stacks)) == place).astype(float))


def chances_of_player(stacks: Floats, player: int) -> Floats:
    """One player's chance of each place."""
    players = count_players(stacks)
    if stacks[player] == 0:
        return np.zeros(players)
    seat = int(np.count_nonzero(stacks[:player]))
    if players > MOST_FOR_SUBSETS:
        return clocks.place_chances(stacks[stacks > 0], seat)[0]
    return subsets.place_chances(stacks[stacks > 0], players)[:, seat]


def places(stacks: Floats) -> Floats:
    """[player, place]: the chance of each finishing place."""
    players = count_players(stacks)
    chances = np.zeros((len(stacks), players))
    seated = stacks[stacks > 0]
    by_integral = players > MOST_FOR_SUBSETS
    chances[stacks > 0] = clocks.place_chances(seated) if by_integral else subsets.place_chances(seated, players).T
    return chances


def value_after_hand(before: Floats, after: Floats, payouts: Floats, player: int) -> float:
    """A player's value once a hand has moved chips, and perhaps knocked players out."""
    prizes = prizes_in_play(payouts, count_players(before))
    if after[player] == 0:
        return float(prize_when_out(before[None], after[None], prizes, player)[0])
    return float(equities(after, prizes)[player] if np.count_nonzero(after) > 1 else prizes[0])


def prize_when_out(before: Floats, after: Floats, prizes: Floats, player: int) -> Floats:
    """For each row of stacks, a player's prize if the hand knocked them out, and else 0.

    Those knocked out take the lowest places, in the order of the stacks that they began with. Equal stacks share.
    """
    fallen, own = (after == 0) & (before > 0), before[:, [player]]
    below = np.count_nonzero(fallen & (before < own), axis=1)
    tied = np.count_nonzero(fallen & (before == own), axis=1)
    from_last = np.concatenate([[0], np.cumsum(prizes[::-1][: before.shape[1]])])
    return (from_last[below + tied] - from_last[below]) / np.maximum(tied, 1) * fallen[:, player]
