"""A 13 by 13 chart of starting hands."""

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import Phrase, Refusal, UnreadableInput, Where
from xlcalc.poker.combos import hand_name
from xlcalc.reading.cells import Grid, is_blank
from xlcalc.reading.kinds import CHANCE
from xlcalc.reading.words import TRUTHS, normalized

_WEIGHT = CHANCE._replace(for_text=Phrase("use a weight from 0 to 1, or TRUE or FALSE"))


def read_chart(grid: Grid, name: str) -> Floats:
    """Weights, or yes and no. A blank is 0."""
    if (grid.rows, grid.columns) != (13, 13):
        raise UnreadableInput(
            "{where} is {rows:,} by {columns:,} cells; select the 13 by 13 hands, without their headings.",
            where=Where(name),
            rows=grid.rows,
            columns=grid.columns,
        )
    weights = np.zeros(169)
    for hand, cell in enumerate(grid.cells):
        if isinstance(cell, bool | str) and (word := normalized(str(cell).strip())) in TRUTHS:
            weights[hand] = TRUTHS[word]
        elif not is_blank(cell):
            try:
                weights[hand] = _WEIGHT(Grid([cell]), name)
            except Refusal as refusal:
                place = Phrase("{hand:s} in {where}", hand=hand_name(hand), where=Where(name))
                refusal.sentence.blanks["where"] = place
                raise
    return weights.reshape(13, 13)
