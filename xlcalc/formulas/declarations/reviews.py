"""A verdict on a hand that was played, and the equilibrium of its table."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where, Wording
from xlcalc.formulas.declarations.pushfold import PUSH_FOLD, OneTable, decide, table_of
from xlcalc.formulas.declarations.shared import Field
from xlcalc.formulas.declarations.spots import BountyPool, bounties_beside, by_cell, moves_beside, ranges_beside
from xlcalc.formulas.registry import formula
from xlcalc.formulas.review_items import ITEMS, Cell, Review, Rows, chart, listed
from xlcalc.languages import ENGLISH, Language
from xlcalc.reading.actions import Actions, Ranges, read_actions, read_ranges
from xlcalc.reading.kinds import AMOUNT, COUNT, read_flag, read_language, read_text
from xlcalc.reading.lists import NO_NUMBERS, NumberList
from xlcalc.reading.reviews import (
    Bounties,
    Held,
    read_blinds,
    read_bounties,
    read_held,
    read_played,
    read_prizes_or_chips,
)
from xlcalc.tournament.all_in import questions
from xlcalc.tournament.all_in.questions import Decision
from xlcalc.tournament.all_in.showdowns import DEALT
from xlcalc.tournament.all_in.spot import Blinds
from xlcalc.tournament.all_in.steps import Action, Betting, Move, Seating, Step, steps_before
from xlcalc.tournament.positions import position
from xlcalc.tournament.review.analysis import Situation
from xlcalc.tournament.review.usual import DEEP
from xlcalc.tournament.review.verdict import blind_worth, pool

Prizes = Annotated[Floats | None, read_prizes_or_chips, "The prizes from first place down. Blank for chip EV."]
AllBlinds = Annotated[Blinds, read_blinds, "The small blind and the big blind, then any ante and big-blind ante."]
Knockouts = Annotated[
    Bounties, read_bounties, "The cash that knocking each player out pays at once, or ? where that is not known."
]
ChipValue = Annotated[float, AMOUNT, "For bounties in chip EV: the buy-in without its fee, over the starting stack."]
InLanguage = Annotated[Language, read_language, "For the words in the result: en or pt. Default: en."]

_NO_BOUNTIES = Bounties()
_TABLE_ITEMS = ("ranges", "push gains", "push shares", "call gains", "call shares", "units")
_ROUNDING = 1 + 1e-9


@formula(PUSH_FOLD, '=HAND_REVIEW("verdict", "22 18", , "0.5 1", 2, "J9o", "2")')
def hand_review(
    item: Annotated[str, read_text, "What to give: verdict, figures, words, margins, ranges, hands, gains or shares."],
    stacks: OneTable,
    payouts: Prizes,
    blinds: AllBlinds,
    hero: Annotated[int, COUNT, "Your seat: 1 is the first cell of stacks. Default: the first to act."] = 0,
    hand: Annotated[Held | None, read_held, "Your cards, such as AhKd or AKo."] = None,
    actions: Annotated[Actions, read_actions, "What each seat did before, as for ICM_SPOT_RANGE."] = (),
    ranges: Annotated[Ranges, read_ranges, "A range for any seat, in place of the one that is assumed."] = (),
    bounties: Knockouts = _NO_BOUNTIES,
    bounty_pool: BountyPool = 0,
    field: Field = NO_NUMBERS,
    played: Annotated[Action | None, read_played, "What you did, for the cost of a mistake."] = None,
    chip_value: ChipValue = 0,
    language: InLanguage = ENGLISH,
) -> list[list[float | str]]:
    """Whether to go all in with a hand, against which range, and how wide that range must be for the verdict to turn.

    [Reviewing a hand](review.md) explains each item, and the ranges that are assumed.
    """
    report = ITEMS[_known(item, ITEMS)]
    told = hero, hand, actions, ranges, bounties, bounty_pool, field, played, chip_value
    return _worded(report(review_of(stacks, payouts, blinds, *told)), language)


def review_of(
    stacks: NumberList,
    payouts: Floats | None,
    blinds: Blinds,
    hero: int,
    hand: Held | None,
    actions: Actions,
    ranges: Ranges,
    bounties: Bounties,
    bounty_pool: float,
    field: NumberList,
    played: Action | None,
    chip_value: float,
) -> Review:
    table, unknown, asking = _table(stacks, payouts, blinds, bounties, bounty_pool, field, chip_value)
    if not hero and (any(actions) or any(ranges)):
        raise UnreadableInput("{@Hero} is blank; type the number of your row in the table.")
    cell = stacks.index_of(hero, "hero") if hero else table.cells[0]
    steps = steps_before(table, cell, moves_beside(actions, stacks))
    situation = Situation(table, cell, steps, ranges_beside(ranges, stacks))
    places = 0 if payouts is None else int(np.count_nonzero(payouts))
    return Review(situation, hand, played, unknown, asking, places)


@formula(PUSH_FOLD, '=PUSH_FOLD_TABLE("ranges", "8 12", , "0.5 1")')
def push_fold_table(
    item: Annotated[str, read_text, "What to give: ranges, push gains, push shares, call gains, call shares or units."],
    stacks: OneTable,
    payouts: Prizes,
    blinds: AllBlinds,
    pusher_seat: Annotated[int, COUNT, "The seat whose all-in the calls answer. Default: the first to act."] = 0,
    caller_seat: Annotated[int, COUNT, "For call gains and call shares. Default: the big blind."] = 0,
    bounties: Knockouts = _NO_BOUNTIES,
    bounty_pool: BountyPool = 0,
    field: Field = NO_NUMBERS,
    chip_value: ChipValue = 0,
    language: InLanguage = ENGLISH,
) -> list[list[float | str]]:
    """The equilibrium of a whole table: what each seat pushes, and with what each calls one of them.

    `ranges` has a row for each stack: the share of hands that it pushes, those hands, the share that calls the pusher,
    and those hands. `units` gives the worth of a big blind, and the whole pool. The other items are 13 by 13
    charts. In chip EV, gains are in big blinds.
    """
    item = _known(item, _TABLE_ITEMS)
    table, unknown, asking = _table(stacks, payouts, blinds, bounties, bounty_pool, field, chip_value)
    if item == "units":
        return [[blind_worth(table.spot)], [pool(table.spot)]]
    if unknown.any():
        raise ImpossibleInput("Bounties change every range; {asking}.", asking=asking)
    first = stacks.index_of(pusher_seat, "pusher_seat") if pusher_seat else table.cells[0]
    last = stacks.index_of(caller_seat, "caller_seat") if caller_seat else table.cells[-1]
    _check_seats(table, first, last)
    if item == "ranges":
        return _worded([_row(table, cell, first) for cell in range(stacks.size)], language)
    decision = decide(questions.push(table, first) if item.startswith("push") else questions.call(table, last, first))
    return _worded(chart(decision.gains if item.endswith("gains") else decision.shares), language)


@formula(PUSH_FOLD, '=TABLE_POSITIONS("12 30 9 10")')
def table_positions(
    stacks: OneTable,
    language: InLanguage = ENGLISH,
    no_small_blind: Annotated[bool, read_flag, "TRUE if the small blind's seat is empty. Default: FALSE."] = False,
) -> list[list[float | str]]:
    """A column that names each seat, such as Cutoff, Button, Small blind and Big blind."""
    table = table_of(stacks, np.ones(1), NO_NUMBERS, 0, 0)
    names = {cell: position(seat, len(table.cells), not no_small_blind) for seat, cell in enumerate(table.cells)}
    return _worded([[names.get(cell, "")] for cell in range(stacks.size)], language)


class _Table(NamedTuple):
    table: Seating
    unknown: Bools
    asking: Phrase


def _table(
    stacks: NumberList,
    payouts: Floats | None,
    blinds: Blinds,
    bounties: Bounties,
    bounty_pool: float,
    field: NumberList,
    chip_value: float,
) -> _Table:
    """For chip EV there is one prize, which is all the chips counted in big blinds."""
    is_for_chips, asking = payouts is None, Phrase("give what each knockout pays at once in {@bounties}")
    prizes = np.array([stacks.values.sum() / blinds.big]) if payouts is None else payouts
    table = table_of(stacks, prizes, NO_NUMBERS if is_for_chips else field, *blinds)
    cash, marks = bounties_beside(bounties.cash, stacks), [each or None for each in bounties.unknown]
    unknown = np.array([bool(mark) for mark in by_cell(marks, stacks, "bounties")])[table.cells]
    if not is_for_chips:
        _check_bounties(cash, bounty_pool, table.spot.prizes)
    elif chip_value:
        cash, bounty_pool = cash / chip_value / blinds.big, 0
    else:
        if not unknown.any():
            asking = Phrase("for chip EV, give {@chip_value}")
        cash, bounty_pool, unknown = 0 * cash, 0, unknown | (cash > 0)
    spot = table.spot._replace(bounties=cash if cash.any() else None, bounty_pool=bounty_pool)
    return _Table(table._replace(spot=spot), unknown, asking)


def _check_bounties(cash: Floats, bounty_pool: float, prizes: Floats) -> None:
    if 0 < bounty_pool * _ROUNDING < cash.sum():
        raise ImpossibleInput(
            'The bounties at this table add up to {total:,.2f}, more than "{@bounty_pool}"; '
            "include them in it, or leave it blank.",
            total=cash.sum(),
        )
    if cash.sum() + bounty_pool and prizes.sum() < _ROUNDING:
        raise ImpossibleInput("The prizes are shares, and bounties are money; give the prizes in money too.")


def _depth(table: Seating, cell: int) -> float:
    """In big blinds at risk, when everyone has folded to that player."""
    folds = [Step(other, Move.FOLD) for other in Betting(table).deciding if other < cell]
    return Betting(table, folds).at_risk(cell) / table.spot.blinds.big


def _check_seats(table: Seating, pusher: int, caller: int) -> None:
    if pusher not in table.cells[:-1]:
        raise ImpossibleInput("{@pusher_seat} is {seat}; name a seat with chips before the big blind.", seat=pusher + 1)
    if caller not in table.cells or caller <= pusher:
        raise ImpossibleInput(
            "{@caller_seat} is {seat}; name a seat with chips after the pusher, {pusher}.",
            seat=caller + 1,
            pusher=pusher + 1,
        )
    if _depth(table, pusher) > DEEP:
        raise ImpossibleInput(
            "The pusher has {depth:,.0f} big blinds at risk, and nobody only pushes or folds with more than {most}.",
            depth=_depth(table, pusher),
            most=DEEP,
        )


def _row(table: Seating, cell: int, pusher: int) -> list[Cell]:
    def shown(decision: Decision) -> list[Cell]:
        return [float(decision.shares @ DEALT), listed(decision.shares)]

    pushes: list[Cell] = ["", ""]
    if cell in table.cells[:-1]:
        is_deep = _depth(table, cell) > DEEP
        pushes = ["", Phrase("Too deep to push or fold.")] if is_deep else shown(decide(questions.push(table, cell)))
    is_behind = cell > pusher and cell in table.cells
    return pushes + (shown(decide(questions.call(table, cell, pusher))) if is_behind else ["", ""])


def _known(item: str, items: Iterable[str]) -> str:
    if (plain := item.lower().replace("_", " ")) not in items:
        raise UnreadableInput(
            "{where} is {typed}; use one of {items:s}.", where=Where("item"), typed=item, items=", ".join(items)
        )
    return plain


def _worded(rows: Rows, language: Language) -> list[list[float | str]]:
    wording = Wording(language=language)
    return [[wording.say(cell) if isinstance(cell, Phrase) else cell for cell in row] for row in rows]
