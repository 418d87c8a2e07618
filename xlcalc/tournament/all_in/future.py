"""Future game simulation. In the hands to come, at most one player calls."""

from functools import partial

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.tournament import icm
from xlcalc.tournament.all_in.equilibrium import AIM, LIMIT, values_of_tables
from xlcalc.tournament.all_in.spot import NONE, Blinds, Spot, seat_players

MOST_HANDS = {4: 3, 6: 2, 10: 1}  # by the most players

_AIM_AHEAD, _LIMIT_AHEAD = 4e-6, 3e-5  # errors in later hands mostly cancel between their many endings
_TABLES_AT_ONCE = 24  # more would fall out of the processor's cache


def values(stacks: Floats, payouts: Floats, blinds: Blinds, hands: int = 1) -> Floats:
    """Each player's value after `hands` hands of equilibrium play, and then ICM. A stack of 0 is no player."""
    spot = seat_players(stacks, payouts, blinds)
    players = spot.stacks.size
    most = next(hands for limit, hands in MOST_HANDS.items() if players <= limit)
    if hands > most:
        raise ImpossibleInput(
            "{@hands} is {hands}, too many to solve for {players} players; use at most {most}.",
            hands=hands,
            players=players,
            most=most,
        )
    if hands == 0:
        return icm.equities(stacks, payouts)
    result = np.zeros(len(stacks))
    result[stacks > 0] = _played(spot._replace(most_all_in=2), hands, AIM, LIMIT)[0]
    return result


def _played(spot: Spot, hands: int, aim: float, limit: float) -> Floats:
    return values_of_tables(spot, partial(_ahead, spot=spot, hands=hands - 1), aim, limit)


def _ahead(tables: Floats, spot: Spot, hands: int) -> Floats:
    """The values of the survivors of a hand, with `hands` more to play. The first of them posts the next big blind."""
    if hands == 0:
        return icm.table_values(tables, NONE, spot.prizes)
    spot = spot._replace(prizes=spot.prizes[: tables.shape[1]])
    batches = np.array_split(np.roll(tables, -1, axis=1), -(-len(tables) // _TABLES_AT_ONCE))
    return np.roll(
        np.vstack([_played(spot._replace(stacks=batch), hands, _AIM_AHEAD, _LIMIT_AHEAD) for batch in batches]),
        1,
        axis=1,
    )
