"""Hold'em ranges: their size, how they hit a board, and making one from others."""

from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.formulas.declarations.cards import Board, Dead, HandRange
from xlcalc.formulas.registry import formula
from xlcalc.poker import equity, hits
from xlcalc.poker.combos import HAND
from xlcalc.poker.range_text import format_combos
from xlcalc.poker.ranges import parse_range
from xlcalc.reading.charts import read_chart
from xlcalc.reading.hits import KindCells, read_choices

RANGES = "Ranges"
_WEIGHT_DECIMALS = 15  # 33.3% and 0.333 differ past these, and must leave nothing

Dealt = Annotated[Board, "A flop, turn or river, in one cell or one card to a cell."]
Kinds = Annotated[
    KindCells, read_choices, "A kind of hand, such as set, top pair+ or gutshot and overcards. A comma means or."
]
Second = Annotated[HandRange, "Another hold'em range."]


@formula(RANGES, '=RANGE_GRID("QQ+, ATs+, KQo:0.5")')
def range_grid(hand_range: HandRange) -> Floats:
    """The 13 by 13 chart of the share of each starting hand that is in a range."""
    return equity.range_grid(parse_range(hand_range))


@formula(RANGES, '=RANGE_COMBOS("QQ+, AK", "As")')
def range_combos(hand_range: HandRange, dead: Dead = ()) -> float:
    """The number of two-card combinations in a range, counted by their weights. There are 1,326 in all."""
    return equity.count_combos(parse_range(hand_range), dead)


@formula(RANGES, '=RANGE_HITS("66+, AJs+, AQo+", "Ad 9h 7c", "top pair", "Jh Js")')
def range_hits(hand_range: HandRange, board: Dealt, kind: Kinds, dead: Dead = ()) -> float | Floats:
    """The share of a range's live combinations that are of a kind. A range of kinds gives one share each.

    [Cards and ranges](cards.md#kinds-of-hand) lists the kinds.
    """
    shares = hits.shares(parse_range(hand_range), board, kind.cells, dead)
    return float(shares[0]) if kind.is_single else shares.reshape(kind.shape)


@formula(RANGES, '=RANGE_KEEP("99, JJ, AQs", "Kd 9d 7c", "set, flush draw")')
def range_keep(hand_range: HandRange, board: Dealt, kind: Kinds, dead: Dead = ()) -> str:
    """The live combinations of a range that are of a kind, or of any in a range of kinds, as range text."""
    return format_combos(hits.keep(parse_range(hand_range), board, frozenset().union(*kind.cells), dead))


@formula(RANGES, '=RANGE_BOTH("22+, A2s+", "TT+, AJs+, AKo")')
def range_both(first: HandRange, second: Second) -> str:
    """The hands that are in both ranges, as range text. Each has the smaller of its two weights."""
    return format_combos(np.minimum(parse_range(first), parse_range(second)))


@formula(RANGES, '=RANGE_MINUS("22+, A2s+", "TT+, AJs+, AKo")')
def range_minus(first: HandRange, second: Second) -> str:
    """The first range without the second, as range text. Weights are subtracted, but never go below 0."""
    return format_combos(np.maximum(parse_range(first) - parse_range(second), 0).round(_WEIGHT_DECIMALS))


@formula(RANGES, '=RANGE_TEXT(RANGE_GRID("AA, KK, AKs:0.5"))')
def range_text(
    chart: Annotated[Floats, read_chart, "13 by 13 cells of weights, or of TRUE and FALSE, with AA at the top left."],
) -> str:
    """A chart of starting hands as range text. Suited hands are above the diagonal, and a blank is 0."""
    return format_combos(chart.ravel()[HAND])
