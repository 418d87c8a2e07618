"""Any all-in spot: with callers, a raise, known ranges and bounties."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Where
from xlcalc.formulas.declarations.pushfold import (
    PUSH_FOLD,
    Ante,
    BigBlind,
    BigBlindAnte,
    OneTable,
    SmallBlind,
    decide,
    table_of,
)
from xlcalc.formulas.declarations.shared import Field, Payouts
from xlcalc.formulas.registry import formula
from xlcalc.poker.equity import range_grid
from xlcalc.poker.range_text import format_range
from xlcalc.poker.ranges import parse_range
from xlcalc.reading.actions import Actions, Ranges, read_actions, read_ranges
from xlcalc.reading.kinds import AMOUNT, POSITION
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_optional_numbers
from xlcalc.tournament.all_in import questions
from xlcalc.tournament.all_in.questions import Decision, Known
from xlcalc.tournament.all_in.steps import Action, Betting, Seating, steps_before

_Entry = TypeVar("_Entry")

Hero = Annotated[int, POSITION, "The player who decides: 1 is the first cell of stacks."]
Before = Annotated[
    Actions,
    read_actions,
    "What each seat did: fold, call, all in, or the chips raised to. Cells, or text with / between seats.",
]
Fixed = Annotated[
    Ranges, read_ranges, "A range for each seat, or blank for equilibrium. A raiser needs one, as in 40% then 66+, AJ+."
]
Bounties = Annotated[NumberList, read_optional_numbers, "The cash that knocking each player out pays at once."]
BountyPool = Annotated[float, AMOUNT, "All bounty money still to be won, these bounties included. Default: 0."]


@formula(PUSH_FOLD, '=ICM_SPOT_RANGE("12 30 9 10", "50 30 20", 4, "all in / fold / all in", 0.5, 1)')
def icm_spot_range(
    stacks: OneTable,
    payouts: Payouts,
    hero: Hero,
    actions: Before,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    ranges: Fixed = (),
    bounties: Bounties = NO_NUMBERS,
    bounty_pool: BountyPool = 0,
    field: Field = NO_NUMBERS,
) -> str:
    """The hands to go all in with after these actions, as a range. Up to three players may be all in.

    A range in `ranges` fixes one decision: what that player acted with, or for a player behind, what follows hero
    all in. Every other decision is a best reply. [Reviewing a hand](review.md) has examples and the assumptions.
    """
    table = table_of(stacks, payouts, field, small_blind, big_blind, ante, big_blind_ante)
    return format_range(_decide(table, stacks, hero, actions, ranges, bounties, bounty_pool).shares)


# Not a three-way example: the self-check compares six digits, and the sixth of those depends on the processor.
@formula(PUSH_FOLD, '=ICM_SPOT_GRID("10 10", 20, 1, "", 0.5, 1, 0, 0, "/ 10%")')
def icm_spot_grid(
    stacks: OneTable,
    payouts: Payouts,
    hero: Hero,
    actions: Before,
    small_blind: SmallBlind,
    big_blind: BigBlind,
    ante: Ante = 0,
    big_blind_ante: BigBlindAnte = 0,
    ranges: Fixed = (),
    bounties: Bounties = NO_NUMBERS,
    bounty_pool: BountyPool = 0,
    field: Field = NO_NUMBERS,
) -> Floats:
    """The 13 by 13 chart of the money that each hand gains by going all in instead of folding, after these actions."""
    table = table_of(stacks, payouts, field, small_blind, big_blind, ante, big_blind_ante)
    return _decide(table, stacks, hero, actions, ranges, bounties, bounty_pool).gains.reshape(13, 13)


def _decide(
    table: Seating,
    stacks: NumberList,
    hero: int,
    actions: Actions,
    ranges: Ranges,
    bounties: NumberList,
    bounty_pool: float,
) -> Decision:
    cash = bounties_beside(bounties, stacks)
    table = table._replace(spot=table.spot._replace(bounties=cash if cash.any() else None, bounty_pool=bounty_pool))
    seat = stacks.index_of(hero, "hero")
    betting = Betting(table, steps_before(table, seat, moves_beside(actions, stacks)))
    question = questions.after(betting, seat, ranges_beside(ranges, stacks))
    if not betting.small_bets:  # the whole table's solve serves every other seat too
        question = question._replace(spot=question.spot._replace(order=()))
    return decide(question)


def bounties_beside(bounties: NumberList, stacks: NumberList) -> Floats:
    """One for each seat."""
    cash = bounties.beside(stacks)
    if cash is None:
        raise ImpossibleInput(
            "{@bounties} has {size} entries and {@stacks} has {cells}; give one bounty for each stack.",
            size=bounties.size,
            cells=stacks.size,
        )
    by_cell([bounty or None for bounty in cash.values], stacks, "bounties")
    return cash.values[stacks.values > 0]


def moves_beside(actions: Actions, stacks: NumberList) -> list[tuple[Action, ...]]:
    return [moves or () for moves in by_cell([moves or None for moves in actions], stacks, "actions")]


def ranges_beside(ranges: Ranges, stacks: NumberList) -> list[Known | None]:
    return by_cell([Known(*map(_shares, texts)) if texts else None for texts in ranges], stacks, "ranges")


def _shares(text: str) -> Floats:
    return range_grid(parse_range(text)).ravel()


def by_cell(entries: Sequence[_Entry | None], stacks: NumberList, name: str) -> list[_Entry | None]:
    """An entry for each cell of the stacks. A list may stop early."""
    for index, entry in enumerate(entries):
        if entry is not None and (index >= stacks.size or not stacks.values[index]):
            raise ImpossibleInput(
                "{where:item} is filled in, but has no stack beside it; line it up with {@stacks}.",
                where=Where(name, index),
            )
    return [*entries, *[None] * stacks.size][: stacks.size]
