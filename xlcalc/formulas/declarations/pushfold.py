"""Push/fold and future hands."""

from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.shared import Field, Payouts, Player, Stacks, everyone
from xlcalc.formulas.registry import formula
from xlcalc.poker.range_text import format_range
from xlcalc.reading.kinds import AMOUNT, COUNT, POSITION, POSITIVE
from xlcalc.reading.lists import NO_NUMBERS, NumberList
from xlcalc.tournament.all_in import future, questions
from xlcalc.tournament.all_in.equilibrium import equilibrium
from xlcalc.tournament.all_in.questions import Decision, Question
from xlcalc.tournament.all_in.spot import Blinds, seat_players
from xlcalc.tournament.all_in.steps import Seating

PUSH_FOLD = "Push/fold and future hands"

OneTable = Annotated[
    Stacks, "Up to ten stacks before posting, in order of action, ending with the small and big blinds."
]
Pusher = Annotated[int, POSITION, "The player who is folded to: 1 is the first cell of stacks."]
Caller = Annotated[int, POSITION, "The player who faces the all-in: 1 is the first cell of stacks."]
Villain = Annotated[int, POSITION, "The player who pushed, in an earlier seat."]
SmallBlind = Annotated[float, AMOUNT, "The small blind."]
BigBlind = Annotated[float, POSITIVE, "The big blind."]
Ante = Annotated[float, AMOUNT, "An ante that everyone pays. Default: 0."]
BigBlindAnte = Annotated[float, AMOUNT, "An ante that the big blind pays alone. Default: 0."]


@formula(PUSH_FOLD, '=ICM_PUSH_RANGE("12 30 9 10", "50 30 20", 1, 0.5, 1)')
def icm_push_range(
    stacks: OneTable,
    payouts: Payouts,
    hero: Pusher,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    field: Field = NO_NUMBERS,
) -> str:
    """The hands to go all in with when everyone has folded to you, at equilibrium, as a range that card formulas read.

    A single prize gives chip EV. [Reviewing a hand](review.md#what-the-solver-assumes) has the assumptions.
    """
    table = table_of(stacks, payouts, field, small_blind, big_blind, ante, big_blind_ante)
    return format_range(decide(questions.push(table, stacks.index_of(hero, "hero"))).shares)


@formula(PUSH_FOLD, '=ICM_CALL_RANGE("12 30 9 10", "50 30 20", 4, 2, 0.5, 1)')
def icm_call_range(
    stacks: OneTable,
    payouts: Payouts,
    hero: Caller,
    villain: Villain,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    field: Field = NO_NUMBERS,
) -> str:
    """The hands to call villain's all-in with, at equilibrium, when nobody else has called yet."""
    seats = stacks.index_of(hero, "hero"), stacks.index_of(villain, "villain")
    table = table_of(stacks, payouts, field, small_blind, big_blind, ante, big_blind_ante)
    return format_range(decide(questions.call(table, *seats)).shares)


@formula(PUSH_FOLD, '=ICM_PUSH_GRID("12 30 9 10", "50 30 20", 1, 0.5, 1)')
def icm_push_grid(
    stacks: OneTable,
    payouts: Payouts,
    hero: Pusher,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    field: Field = NO_NUMBERS,
) -> Floats:
    """The 13 by 13 chart of the money that each hand gains by going all in instead of folding."""
    table = table_of(stacks, payouts, field, small_blind, big_blind, ante, big_blind_ante)
    return decide(questions.push(table, stacks.index_of(hero, "hero"))).gains.reshape(13, 13)


@formula(PUSH_FOLD, '=ICM_CALL_GRID("12 30 9 10", "50 30 20", 4, 2, 0.5, 1)')
def icm_call_grid(
    stacks: OneTable,
    payouts: Payouts,
    hero: Caller,
    villain: Villain,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    field: Field = NO_NUMBERS,
) -> Floats:
    """The 13 by 13 chart of the money that each hand gains by calling villain's all-in instead of folding."""
    seats = stacks.index_of(hero, "hero"), stacks.index_of(villain, "villain")
    table = table_of(stacks, payouts, field, small_blind, big_blind, ante, big_blind_ante)
    return decide(questions.call(table, *seats)).gains.reshape(13, 13)


@formula(PUSH_FOLD, '=ICM_FUTURE("12 30 9 10", "50 30 20", 0.5, 1)')
def icm_future(
    stacks: OneTable,
    payouts: Payouts,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    hands: Annotated[
        int, COUNT, "Hands to look ahead: 1 for up to ten players, 2 for six, 3 for four. Default: 1."
    ] = 1,
    player: Player = None,
) -> float | Floats:
    """Future game simulation: ICM after some hands of equilibrium play, so that position and the blinds to come count.

    Each hand is solved with the values of the remaining hands as its payoffs, and plain ICM after the last. Between
    hands the first survivor moves to the end and posts the big blind. At most one player calls.
    With `hands` = 0 it is ICM_EQUITY.
    """
    blinds = Blinds(small_blind, big_blind, ante, big_blind_ante)
    return stacks.per_player(recall(future.values, stacks.values, payouts, blinds, hands), player)


def table_of(stacks: NumberList, payouts: Floats, field: NumberList, *blinds: float) -> Seating:
    others = everyone(stacks, field)[stacks.size :]
    return Seating(stacks.values, seat_players(stacks.values, payouts, Blinds(*blinds), others))


def decide(question: Question | None) -> Decision:
    """One solve serves every range and grid of a spot. With no question, every hand plays and gains nothing by it."""
    return question.answer(recall(equilibrium, question.spot)) if question else Decision(np.ones(169), np.zeros(169))
