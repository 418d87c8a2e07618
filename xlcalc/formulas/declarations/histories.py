"""Hand histories."""

from typing import Annotated

from xlcalc.formulas.cache import recall
from xlcalc.formulas.registry import formula
from xlcalc.histories.items import Column, Item, read_item
from xlcalc.histories.lines import read_lines
from xlcalc.histories.table import read_table
from xlcalc.reading.kinds import CHANCE

HISTORIES = "Hand histories"

History = Annotated[
    tuple[str, ...],
    read_lines,
    "One whole hand as a poker site saved it, in one cell or a column of lines.",
]
Wanted = Annotated[
    Item, read_item, "Such as names, stacks, bounties, actions, hero, hand, small_blind, big_blind or ante."
]
Share = Annotated[float, CHANCE, "For bounties_paid: how much of a printed bounty a knockout pays at once."]

# A column of lines, since Excel allows no text of more than 255 characters inside a formula.
_EXAMPLE = (
    '=HISTORY_READ({"PokerStars Hand #1: Tournament #2, Hold\'em No Limit - Level I (10/20) - 2026/01/31";'
    '"Seat 1: Ana (900 in chips)";"Seat 2: Bo (600 in chips)";"Bo: posts small blind 10";"Ana: posts big blind 20";'
    '"Bo: folds";"Ana collected 20 from pot";"*** SUMMARY ***"}, "names")'
)


@formula(HISTORIES, _EXAMPLE)
def history_read(history: History, item: Wanted, share: Share = 0) -> float | str | Column:
    """One item of a pasted hold'em tournament hand, such as its stacks, its blinds or the actions before you.

    An item that each player has gives a column in order of action, ending with the big blind. The others give one
    value. Usually the hand is in cells, as in `=HISTORY_READ(A1:A200, "stacks")`.
    [Hand histories](histories.md) explains each item.
    """
    return item(recall(read_table, history), share)
