"""What going all in gains with each starting hand, against the ranges that are assumed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput
from xlcalc.poker import preflop
from xlcalc.tournament import icm
from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.questions import Known, Question
from xlcalc.tournament.all_in.steps import Betting, Move, Seating, Step
from xlcalc.tournament.all_in.tree import tree_of
from xlcalc.tournament.review import usual
from xlcalc.tournament.review.assumed import ask, assume, typed_range, with_commitments
from xlcalc.tournament.review.ranges import Assumed, Origin, spread_by

PUSH_OR_FOLD = 15
"""Big blinds at risk. Up to here the first player in loses next to nothing by never limping or raising small."""


class Situation(NamedTuple):
    table: Seating
    hero: int
    steps: Sequence[Step]
    typed: Sequence[Known | None]
    """The ranges that the user gave, by cell."""

    @property
    def betting(self) -> Betting:
        return with_commitments(self.table, self.steps, self.hero)

    @property
    def depth(self) -> float:
        """Hero's big blinds at risk."""
        return self.betting.at_risk(self.hero) / self.table.spot.blinds.big

    @property
    def is_a_call(self) -> bool:
        """Someone is all in already. Any other decision is whether to push."""
        return bool(self.betting.who(Move.ALL_IN))

    @property
    def can_check(self) -> bool:
        betting = self.betting
        return betting.is_matched(self.hero) and any(cell in betting.small_bets for cell in betting.rivals(self.hero))

    @property
    def may_play_small(self) -> bool:
        """Whether checking, calling or a small raise is a real choice. The solver weighs none of them."""
        betting = self.betting
        if all(action is Move.FOLD for _, action in betting.steps):
            may_complete = self.hero == self.table.cells[-2] and not betting.commits(self.hero, betting.highest)
            return self.depth > PUSH_OR_FOLD or may_complete
        return self.can_check or not betting.commits(self.hero, betting.highest)


class Analysis(NamedTuple):
    gains: Floats
    """For each starting hand: over folding, or over checking where that is free."""
    shares: Floats
    """How often each goes all in."""
    acted: dict[int, Assumed]
    """By cell, for those who have put in chips."""
    callers: dict[int, Assumed]
    """By cell, the hands with which each player who is still to decide calls hero, if those between fold."""


def analyse(situation: Situation) -> Analysis:
    table, hero, _, typed = situation
    betting = situation.betting
    if situation.depth > usual.DEEP and not betting.who(Move.ALL_IN):
        raise ImpossibleInput(
            "You have {depth:,.0f} big blinds at risk, and nobody only pushes or folds with more than {most}.",
            depth=situation.depth,
            most=usual.DEEP,
        )
    acted = assume(betting, typed)
    question = ask(betting, hero, acted, typed)
    solution, index = equilibrium(question.spot), tree_of(question.spot).index
    gains, shares = question.answer(solution).gains, solution.strategy[0, index[question.path]]
    if situation.can_check:
        gains = gains - worth_of_checking(situation, question, acted)
        shares = (gains > 0).astype(float)
    callers = {}
    for cell in betting.deciding:
        seat, known = table.seat(cell), typed[cell]
        if row := index.get((*question.path, seat)):
            is_typed = known and (known.then is not None or cell not in acted)
            hands = solution.strategy[0, row] * question.spot.holding(seat)
            callers[cell] = (
                typed_range(hands) if is_typed else spread_by(hands, Origin.EQUILIBRIUM, solution.gains[0, row])
            )
    return Analysis(gains, shares, acted, callers)


def worth_of_checking(situation: Situation, question: Question, acted: dict[int, Assumed]) -> Floats:
    """Each hand's share of the pot if nobody bet again. The odds against it are those against each rival, added up."""
    spot, hero = question.spot, question.path[-1]
    wins, losses, deals = preflop.by_hands()
    rivals = [acted[cell].hands for cell in situation.betting.rivals(situation.hero) if cell in acted]
    odds_against = sum(((deals - wins + losses) @ hands) / ((deals + wins - losses) @ hands) for hands in rivals)
    (staked,), (dead,), _ = spot.posted()
    won, lost = (spot.stacks[0] - staked - dead for _ in range(2))
    won[hero] += staked.sum() + dead.sum()
    lost[spot.order[-1]] += staked.sum() + dead.sum()
    if_won, if_lost = (icm.equities(np.concatenate([stacks, spot.field]), spot.prizes)[hero] for stacks in (won, lost))
    later_bounties = spot.bounty_pool * (won[hero] - lost[hero]) / (won.sum() + spot.field.sum())
    return np.asarray((if_won - if_lost + later_bounties) / (1 + odds_against))
