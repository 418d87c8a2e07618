"""What players ordinarily hold, as the best so many hands in a hundred.

These are round figures for a tournament with antes. They are assumptions, so every verdict states the one that it used.
"""

from functools import cache

from xlcalc.arrays import Floats
from xlcalc.poker.equity import range_grid
from xlcalc.poker.ranges import parse_range
from xlcalc.tournament.all_in.steps import Betting, Move

_RAISES = (45, 45, 42, 30, 24, 20, 17, 15, 13, 12)  # by the number of players behind
_RAISES_HEADS_UP = 70
_SHALLOW = ((12, 0.7), (20, 0.85))  # up to so many big blinds, this share of them: the rest go all in or fold
_RERAISES = 8
_LIMPS, _LIMPS_IN_A_BLIND = 35, 60  # with the best hands left in, which errs on the side of not going all in
_CALLS, _CALLS_IN_THE_BIG_BLIND = 15, 40

_SHOVES, _SHOVES_OVER_A_RAISE, _SHOVES_OVER_MORE = 10, 6, 4
DEEP = 30
"""Big blinds at risk. With more, nobody only goes all in or folds."""


@cache
def best(percent: float) -> Floats:
    """The share of each starting hand in that range."""
    return range_grid(parse_range(f"{percent}%")).ravel()


def small_bet(betting: Betting, cell: int, chips: float) -> int:
    """For a player who now bets this much, and has chips left."""
    table = betting.table
    behind = len(table.cells) - 1 - table.seat(cell)
    if chips <= betting.highest and betting.bettor is None:
        return _LIMPS_IN_A_BLIND if behind < 2 else _LIMPS
    if chips <= betting.highest:
        return _CALLS if behind else _CALLS_IN_THE_BIG_BLIND
    if betting.bettor is not None:
        return _RERAISES
    depth = betting.at_risk(cell) / table.spot.blinds.big
    share = next((share for most, share in _SHALLOW if depth <= most), 1)
    return round(share * (_RAISES_HEADS_UP if len(table.cells) == 2 else _RAISES[behind]))


def all_in(betting: Betting, cell: int, at_equilibrium: float) -> int | None:
    """For a player who now goes all in, if the equilibrium hardly does that: with `at_equilibrium` hands in 100."""
    if betting.who(Move.ALL_IN) or (cell in betting.small_bets and betting.bettor is not None):
        ordinary = _SHOVES_OVER_MORE
    else:
        ordinary = _SHOVES if betting.bettor is None else _SHOVES_OVER_A_RAISE
    is_deep = betting.at_risk(cell) > DEEP * betting.table.spot.blinds.big
    return ordinary if at_equilibrium < (ordinary if is_deep else ordinary / 2) else None
