"""The arguments that a review has beyond those of the push/fold formulas."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, UnreadableInput, Where
from xlcalc.poker.equity import range_grid
from xlcalc.poker.ranges import parse_range
from xlcalc.reading.actions import entries, read_actions
from xlcalc.reading.cells import Grid, is_blank, single_cell
from xlcalc.reading.hands import is_lone_zero, read_hand
from xlcalc.reading.kinds import reads_blank
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_numbers, read_optional_numbers
from xlcalc.reading.prizes import read_payouts
from xlcalc.reading.words import UNKNOWN
from xlcalc.tournament.all_in.spot import Blinds
from xlcalc.tournament.all_in.steps import Action


class Held(NamedTuple):
    typed: str
    hand: int
    """Its cell in a chart, row by row."""


class Bounties(NamedTuple):
    cash: NumberList = NO_NUMBERS
    unknown: Bools = np.zeros(0, bool)


@reads_blank
def read_prizes_or_chips(grid: Grid, name: str) -> Floats | None:
    """None for chip EV."""
    return None if is_lone_zero(grid) or all(map(is_blank, grid.cells)) else read_payouts(grid, name)


def read_blinds(grid: Grid, name: str) -> Blinds:
    amounts = read_numbers(grid, name, chips=True).values
    if not 2 <= len(amounts) <= len(Blinds._fields) or not amounts[1]:
        raise UnreadableInput(
            "{where} needs a big blind as the second of up to four amounts; give them as in 500 / 1000 / 100.",
            where=Where(name),
        )
    return Blinds(*amounts.tolist())


def read_held(grid: Grid, name: str) -> Held | None:
    if is_lone_zero(grid):
        return None
    typed = read_hand(grid, name)
    hands = np.flatnonzero(range_grid(parse_range(typed)))
    if len(hands) != 1:
        raise ImpossibleInput(
            "{where} is {typed}, which is not one hand; type it like AhKd, AKs, AKo or 99.",
            where=Where(name),
            typed=typed,
        )
    return Held(typed, int(hands[0]))


def read_played(grid: Grid, name: str) -> Action | None:
    cell, actions = single_cell(grid, name), read_actions(grid, name)
    if len(actions) > 1 or (actions and len(actions[0]) > 1):
        raise UnreadableInput("{where} is {typed}; give one action, such as fold.", where=Where(name), typed=cell)
    return actions[0][0] if actions else None


def read_bounties(grid: Grid, name: str) -> Bounties:
    if not any(isinstance(cell, str) and UNKNOWN in cell for cell in grid.cells):
        return Bounties(read_optional_numbers(grid, name))
    cells = entries(grid, name)
    unknown = [isinstance(cell, str) and cell.strip() == UNKNOWN for cell in cells]
    known = Grid([None if is_unknown else cell for cell, is_unknown in zip(cells, unknown, strict=True)], len(cells))
    return Bounties(read_numbers(known, name)._replace(open_ended=grid.open_ended), np.array(unknown))
