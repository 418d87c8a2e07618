"""Writing a range as short text that `ranges.parse_range` reads back."""

from itertools import groupby

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.poker.cards import card_name
from xlcalc.poker.combos import FIRST, HAND, SECOND, hand_index, hand_name

_DIGITS = 10  # enough for any weight that people type, and few enough that 1 - 0.7 is written 0.3

# Pairs, then suited and offsuit hands by their top card. A run along one line has a short name.
_LINES = [[hand_index(rank, rank, False) for rank in range(12, -1, -1)]] + [
    [hand_index(high, low, suited) for low in range(high - 1, -1, -1)]
    for suited in (True, False)
    for high in range(12, 0, -1)
]


def format_range(shares: Floats) -> str:
    """The text for the share of each of the 169 starting hands, to three decimals, such as `22+,A5s-A2s,76s:0.4`."""
    return format_combos(np.array([round(share, 3) for share in shares.tolist()])[HAND])


def format_combos(weights: Floats) -> str:
    """The text for a weight on each combination. A hand whose combinations differ has them named one by one.

    >>> from xlcalc.poker.ranges import parse_range
    >>> format_combos(parse_range("KK, AA, AKs:0.5, AhKh:0, AcKc:0"))
    'KK+,AsKs:0.5,AdKd:0.5'
    """
    combos: list[dict[int, str]] = [{} for _ in range(169)]
    for combo, (hand, weight) in enumerate(zip(HAND.tolist(), weights.tolist(), strict=True)):
        combos[hand][combo] = f"{weight:.{_DIGITS}g}" if weight else "0"
    whole = [next(iter(each.values())) if len(set(each.values())) == 1 else None for each in combos]
    if set(whole) == {"1"}:
        return "any two"
    parts: list[tuple[str, str]] = []
    for line in _LINES:
        for weight, group in groupby(line, whole.__getitem__):
            run = list(group)
            if weight is None:
                parts += [(_combo_name(combo), own) for hand in run for combo, own in reversed(combos[hand].items())]
            else:
                parts.append((_run_name(run, from_the_top=run[0] == line[0]), weight))
    return ",".join(name if weight == "1" else f"{name}:{weight}" for name, weight in parts if weight != "0") or "none"


def _run_name(run: list[int], from_the_top: bool) -> str:
    best, worst = hand_name(run[0]), hand_name(run[-1])
    return best if len(run) == 1 else f"{worst}+" if from_the_top else f"{best}-{worst}"


def _combo_name(combo: int) -> str:
    cards = sorted((int(FIRST[combo]), int(SECOND[combo])), key=lambda card: (card % 13, card), reverse=True)
    return "".join(map(card_name, cards))
