"""The range of each player who has put in chips. It is fixed as they act, from what they knew then."""

from collections.abc import Sequence

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.tournament.all_in import questions
from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.questions import Known, Question
from xlcalc.tournament.all_in.steps import Betting, Move, Seating, Step
from xlcalc.tournament.review import usual
from xlcalc.tournament.review.ranges import Assumed, Origin, spread_by

_FEW_HANDS = 10  # in 100; an equilibrium with half of this is always a guide


def typed_range(hands: Floats) -> Assumed:
    return spread_by(hands, Origin.TYPED, usual.playability())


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
        known, earlier = typed[cell], assumed.get(cell)
        if action is Move.FOLD:
            pass
        elif known:
            then = known.then if action is Move.ALL_IN and known.then is not None else 1
            assumed[cell] = typed_range(known.hands * then)
        elif isinstance(action, float):
            assumed[cell] = usual.small_bet(so_far, cell, action)
            if earlier and action <= so_far.highest:
                assumed[cell] = _within(assumed[cell], earlier)
        else:
            assumed[cell] = _all_in(so_far, cell, assumed)
        so_far.take(Step(cell, action))
    return assumed


def _within(call: Assumed, earlier: Assumed) -> Assumed:
    """A second call is made with some of the hands that made the first bet."""
    hands, tight, loose = (
        np.minimum(getattr(call, each), getattr(earlier, each)) for each in ("hands", "tight", "loose")
    )
    return call._replace(hands=hands, tight=tight, loose=loose) if hands.any() and tight.any() else call


def _all_in(betting: Betting, cell: int, assumed: dict[int, Assumed]) -> Assumed:
    """Where the equilibrium plays under half as many hands as people do, it says little about those who did."""
    ordinary = usual.all_in(betting, cell)
    if usual.is_beyond_equilibrium(betting, cell):
        return ordinary
    question = ask(betting, cell, assumed, [None] * len(betting.table.stacks))
    shares, gains = question.answer(equilibrium(question.spot))
    solved = spread_by(shares, Origin.EQUILIBRIUM, gains)
    return ordinary if solved.percent < min(ordinary.percent, _FEW_HANDS) / 2 else solved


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
