"""The range of each player who has put in chips. It is settled as they act, from what they knew then."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament.all_in import questions
from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.questions import Known, Question
from xlcalc.tournament.all_in.showdowns import DEALT
from xlcalc.tournament.all_in.steps import Betting, Move, Seating, Step
from xlcalc.tournament.review import usual


class Origin(Enum):
    TYPED = auto()
    USUAL = auto()
    EQUILIBRIUM = auto()


class Assumed(NamedTuple):
    hands: Floats
    """The share of each starting hand."""
    source: Origin
    percent: float
    """Of all hands."""


def of_hands(hands: Floats, source: Origin) -> Assumed:
    return Assumed(hands, source, 100 * float(hands @ DEALT))


def _of_usual(percent: int) -> Assumed:
    return Assumed(usual.best(percent), Origin.USUAL, percent)


def with_commitments(table: Seating, steps: Sequence[Step], hero: int) -> Betting:
    """An opponent's bet that commits them counts as all in, unless they did fold later."""
    betting = Betting(table)
    for cell, action in steps:
        if cell in betting.deciding:
            may_commit = cell != hero and Step(cell, Move.FOLD) not in steps
            is_all_in = isinstance(action, float) and may_commit and betting.commits(cell, action)
            betting.take(Step(cell, Move.ALL_IN if is_all_in else action))
    return betting


def assume(betting: Betting, typed: Sequence[Known | None]) -> dict[int, Assumed]:
    """By cell. A typed range comes first; then an all-in has the equilibrium's, and any other bet a usual one."""
    so_far, assumed = Betting(betting.table), dict[int, Assumed]()
    for cell, action in betting.steps:
        known = typed[cell]
        if action is Move.FOLD:
            pass
        elif known:
            then = known.then if action is Move.ALL_IN and known.then is not None else 1
            assumed[cell] = of_hands(known.hands * then, Origin.TYPED)
        elif isinstance(action, float):
            earlier = assumed[cell].percent if cell in assumed else 100
            assumed[cell] = _of_usual(round(min(usual.small_bet(so_far, cell, action), earlier)))
        else:
            question = ask(so_far, cell, assumed, [None] * len(typed))
            solved = of_hands(question.answer(equilibrium(question.spot)).shares, Origin.EQUILIBRIUM)
            ordinary = usual.all_in(so_far, cell, solved.percent)
            assumed[cell] = _of_usual(ordinary) if ordinary else solved
        so_far.take(Step(cell, action))
    return assumed


def ask(betting: Betting, cell: int, assumed: dict[int, Assumed], typed: Sequence[Known | None]) -> Question:
    """That player's decision, in as small a game as gives the same answer."""
    ranges, all_in = list(typed), betting.who(Move.ALL_IN)
    for other, (hands, *_) in assumed.items():
        known = typed[other]
        then = np.ones(169) if other in all_in else known and known.then
        ranges[other] = Known(hands, then if other in betting.small_bets else None)
    question = questions.after(betting, cell, ranges)
    spot = question.spot
    # For chips alone, a fold is worth the chips that are left, whatever the others then do.
    is_for_chips = not spot.prizes[1:].any() and spot.bounties is None
    return question._replace(spot=spot._replace(one_branch=bool(all_in) or is_for_chips))
