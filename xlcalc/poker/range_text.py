"""Writing a range as short text that `ranges.parse_range` reads back."""

from itertools import groupby

from xlcalc.arrays import Floats
from xlcalc.poker.combos import hand_index, hand_name


def format_range(shares: Floats) -> str:
    """The text for the share of each of the 169 starting hands, to three decimals, such as `22+,A5s-A2s,76s:0.4`."""
    if (shares.round(3) == 1).all():
        return "any two"
    lines = [[hand_index(rank, rank, False) for rank in range(12, -1, -1)]]
    for suited in (True, False):
        lines += [[hand_index(high, low, suited) for low in range(high - 1, -1, -1)] for high in range(12, 0, -1)]
    tokens = []
    for line in lines:
        for share, group in groupby(line, lambda hand: round(float(shares[hand]), 3)):
            run = list(group)
            best, worst = hand_name(run[0]), hand_name(run[-1])
            hands = best if len(run) == 1 else f"{worst}+" if run[0] == line[0] else f"{best}-{worst}"
            if share:
                tokens.append(hands if share == 1 else f"{hands}:{share:g}")
    return ",".join(tokens) or "none"
