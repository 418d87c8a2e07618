"""Arguments that several sections have in common."""

from functools import partial
from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase
from xlcalc.reading.cells import LONGEST_LIST
from xlcalc.reading.kinds import AMOUNT, POSITION, Number
from xlcalc.reading.labelled_stacks import read_stacks
from xlcalc.reading.lists import NumberList
from xlcalc.reading.prizes import read_payouts

HEADCOUNT = Number(Phrase("a whole number from 1 to {most:,}", most=LONGEST_LIST), 1, LONGEST_LIST, whole=True)

Stacks = Annotated[NumberList, read_stacks, "Each player's chips. A blank or 0 is no player."]
Payouts = Annotated[Floats, read_payouts, "The prizes from first place down. Places already paid may stay in the list."]
Player = Annotated[int | None, POSITION, "Whose result: 1 is the first cell. Leave it out for everyone's."]
Field = Annotated[
    NumberList,
    partial(read_stacks, optional=True),
    "The stacks at other tables. They count for ICM, but get no result.",
]
RoundTo = Annotated[
    float, AMOUNT, "The unit to pay in, such as 5 or 0.01, by the rule of DEAL_ROUND. Default: no rounding."
]


def everyone(stacks: NumberList, field: NumberList) -> Floats:
    """The stacks at this table, followed by those at the others."""
    if not field.size:
        return stacks.values
    chips = np.concatenate([stacks.values, field.values])
    players = np.count_nonzero(chips)
    if players > LONGEST_LIST:
        raise ImpossibleInput(
            "{@stacks} and {@field} hold {players:,} players; use at most {most:,}.", players=players, most=LONGEST_LIST
        )
    return chips
