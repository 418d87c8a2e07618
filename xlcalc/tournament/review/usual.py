"""Which range of `ranges.toml` a bet stands for."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.poker import preflop
from xlcalc.poker.equity import range_grid
from xlcalc.poker.ranges import parse_range
from xlcalc.tournament.all_in.steps import Betting, Move
from xlcalc.tournament.positions import seats_behind
from xlcalc.tournament.review.ranges import Assumed, Origin

DEEP = 30
"""Big blinds at risk. With more, nobody only goes all in or folds."""
_SHORT = 20  # big blinds at risk; up to here a player raises fewer hands, and goes all in with some
_SEATS = ("big_blind", "small_blind", "button", "cutoff", "hijack", "lojack")  # by the number of players behind
_LATE = _SEATS.index("cutoff")


@cache
def written() -> dict[str, dict[str, str]]:
    """For each situation, such as raise.button.deep, the text of its tight, usual and loose range."""

    def flat(name: str, table: dict[str, Any]) -> Iterator[tuple[str, dict[str, str]]]:
        for key, inner in table.items():
            yield from [(name + key, inner)] if "usual" in inner else flat(f"{name}{key}.", inner)

    return dict(flat("", tomllib.loads(Path(__file__).with_name("ranges.toml").read_text(encoding="utf-8"))))


@cache
def _shares(text: str) -> Floats:
    return range_grid(parse_range(text)).ravel()


@cache
def playability() -> Floats:
    """For each starting hand, how many of the written raises hold it. Equity against any two cards breaks a tie."""
    raises = [each for name, each in written().items() if not name.startswith(("limp", "call", "raise.big_blind"))]
    wins, _, deals = preflop.by_hands().sum(axis=2)
    return np.asarray(sum(_shares(text) for each in raises for text in each.values()) + wins / deals)


@cache
def named(situation: str) -> Assumed:
    tight, usual, loose = (_shares(written()[situation][width]) for width in ("tight", "usual", "loose"))
    order = np.lexsort((-playability(), loose < 0.5, tight * usual < 0.5, usual < 0.5))
    return Assumed(usual, Origin.USUAL, tight, loose, order)


def small_bet(betting: Betting, cell: int, chips: float) -> Assumed:
    """For a player who now bets this much, and has chips left."""
    behind, raises = _behind(betting, cell), _raisers(betting)
    if chips <= betting.highest:
        if not raises:
            return named("limp.small_blind" if behind < 2 else "limp.before_the_blinds")
        if raises[-1] in betting.who(Move.ALL_IN):
            return named("call.a_short_all_in")
        return named("call.a_re_raise" if len(raises) > 1 else "call.a_raise" + "_in_the_big_blind" * (not behind))
    if raises:
        return named("re_raise.a_re_raise" if len(raises) > 1 else f"re_raise.{_a_raise(betting, raises[0])}")
    seat = "heads_up" if len(betting.table.cells) == 2 and behind else (*_SEATS, "early")[min(behind, len(_SEATS))]
    return named(f"raise.{seat}.{'short' if depth(betting, cell) <= _SHORT else 'deep'}")


def all_in(betting: Betting, cell: int) -> Assumed:
    """For a player who now goes all in, where the equilibrium is no guide."""
    raises = _raisers(betting)
    if len(raises) > 1 or betting.who(Move.ALL_IN):
        return named("all_in.over_more")
    if not raises:
        return named("all_in.first.late" if _behind(betting, cell) <= _LATE else "all_in.first.early")
    return named(
        "all_in.after_limping" if cell in betting.small_bets else f"all_in.over_{_a_raise(betting, raises[0])}"
    )


def is_beyond_equilibrium(betting: Betting, cell: int) -> bool:
    """An all-in that is deep, or that comes from a limper, whose usual hands leave out a trap."""
    has_limped = betting.small_bets.get(cell, np.inf) <= betting.table.spot.blinds.big
    is_over_a_raise = betting.bettor is not None and not betting.who(Move.ALL_IN)
    return depth(betting, cell) > DEEP or (has_limped and is_over_a_raise and depth(betting, cell) > _SHORT)


def depth(betting: Betting, cell: int) -> float:
    return betting.at_risk(cell) / betting.table.spot.blinds.big


def _behind(betting: Betting, cell: int) -> int:
    table = betting.table
    return seats_behind(table.seat(cell), len(table.cells), table.spot.blinds.small)


def _a_raise(betting: Betting, raiser: int) -> str:
    return "a_late_raise" if _behind(betting, raiser) <= _LATE else "an_early_raise"


def _raisers(betting: Betting) -> list[int]:
    """Who made each raise so far."""
    so_far, raisers = Betting(betting.table), []
    for step in betting.steps:
        highest = so_far.highest
        so_far.take(step)
        raisers += [step.cell] * (so_far.highest > highest)
    return raisers
