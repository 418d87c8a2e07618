"""A house's percentages: a column for each size of field, and a row for each band of places."""

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Where
from xlcalc.tournament.posted_prizes import check_all_shared


def shares_for(entries: int, fields: Floats, last_places: Floats, grid: Floats) -> Floats:
    """A share for each paid place. A column serves up to its entry in `fields`, and a row down to its last place.

    >>> shares_for(12, np.array([9, 20]), np.array([1, 3]), np.array([[100, 50], [0, 25]])).tolist()
    [0.5, 0.25, 0.25]
    """
    fields, last_places = _rising(fields, "fields"), _rising(last_places, "places")
    if entries > fields[-1]:
        raise ImpossibleInput(
            "There are {entries} entries, and {@fields} goes up to {most}; add a column to the grid.",
            entries=entries,
            most=fields[-1],
        )
    column = int(np.searchsorted(fields, entries))
    shares = np.trim_zeros(grid[:, column], "b") if column < grid.shape[1] else np.zeros(0)
    if not 0 < len(shares) <= len(last_places) or (np.diff(shares) > 0).any():
        raise ImpossibleInput(
            "The grid's column for up to {most} entries must fall from first place down, with no gap, and with places "
            "beside each share.",
            most=fields[column],
        )
    paid = last_places[len(shares) - 1]
    if paid > entries:
        raise ImpossibleInput(
            "This pays {paid} places, and there are {entries} entries; check both.", paid=paid, entries=entries
        )
    each = np.repeat(shares, np.diff(last_places[: len(shares)], prepend=0).astype(int))
    each = each / (100 if each.sum() > 10 else 1)  # pasted percentages may arrive as 50, 30 and 20
    check_all_shared(each)
    return each


def _rising(numbers: Floats, name: str) -> Floats:
    filled = numbers[: len(np.trim_zeros(numbers, "b")) or 1]
    if (wrong := (np.diff(filled, prepend=0) <= 0) | (filled % 1 != 0)).any():
        raise ImpossibleInput(
            "{where} is {number}; use whole numbers, each larger than the one before.",
            where=Where(name, int(wrong.argmax())),
            number=filled[wrong.argmax()],
        )
    return filled
