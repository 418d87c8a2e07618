"""Makes three_way.npz by counting every board for every three hands. It takes about an hour.

Take one board and a middle hand. Every other hand is above it, level with it or below it. The deals in which a hand of
one kind is above and a hand of another kind is below are the product of two counts, less the pairs that share a card.
Summed over boards, those products are matrix multiplications.
"""

from itertools import combinations, permutations
from math import comb
from typing import Any

import numpy as np

from xlcalc.arrays import Floats, Ints
from xlcalc.poker import three_way
from xlcalc.poker.cards import HOLDEM
from xlcalc.poker.combos import COMBOS, FIRST, HAND, SECOND, hand_index
from xlcalc.poker.evaluator import Evaluator

_BOARDS_AT_ONCE = 128  # so that the arrays stay in the processor's cache
_ABOVE, _LEVEL, _BELOW = range(3)
_PRODUCTS = [(_ABOVE, _BELOW), (_LEVEL, _BELOW), (_ABOVE, _LEVEL)]

# A card makes a starting hand with a partner of each rank in another suit (0 to 12), or in its own (13 to 25).
_HAND_WITH = np.array(
    [
        [hand_index(max(rank, other), min(rank, other), suited) for suited in (False, True) for other in range(13)]
        for rank in range(13)
    ]
)
_FOUND_AT = np.unique(_HAND_WITH, return_index=True)[1]
_PAIRS = slice(None, None, 14)  # the chart's diagonal


def distinct_boards() -> tuple[Ints, Ints]:
    """[card, board] for the boards that differ by more than a change of suits, and how many each stands for."""
    boards = np.array(list(combinations(range(52), 5)), np.int64)
    masks = (1 << boards).sum(axis=1)
    suits = np.sort([masks >> 13 * suit & 8191 for suit in range(4)], axis=0)
    _, first, copies = np.unique(
        (suits << 13 * np.arange(4)[:, None]).sum(axis=0), return_index=True, return_counts=True
    )
    return boards[first].T, copies


def count_deals(boards: Ints, copies: Ints) -> Floats:
    """[product, first, middle, last]: the deals with first > middle > last, first = middle > last, and so on."""
    evaluator = Evaluator(list(range(52)), HOLDEM)
    pairs = np.zeros((169, 3, 169, 169))
    sharing = np.zeros((169, 3, 13, 26, 26))
    for start in range(0, len(copies), _BOARDS_AT_ONCE):
        batch = slice(start, start + _BOARDS_AT_ONCE)
        strengths = _strengths(evaluator, boards[:, batch])
        for middle in range(COMBOS):
            by_card = _by_card(strengths, FIRST[middle], SECOND[middle])
            by_hand = _by_hand(by_card)
            weights = (copies[batch] * (strengths[FIRST[middle], SECOND[middle]] > 0)).astype(np.float32)
            for product, (left, right) in enumerate(_PRODUCTS):
                pairs[HAND[middle], product] += (by_hand[left] * weights) @ by_hand[right].T
                weighted = (by_card[left] * weights).reshape(13, 26, -1)
                sharing[HAND[middle], product] += weighted @ by_card[right].reshape(13, 26, -1).transpose(0, 2, 1)
    for rank, hands in enumerate(_HAND_WITH):
        for partner, hand in enumerate(hands):
            pairs[:, :, hand] -= sharing[:, :, rank, partner] @ np.eye(169)[hands]
    return pairs.transpose(1, 2, 0, 3)


def _strengths(evaluator: Evaluator, boards: Ints) -> Ints:
    """[card, card, board], with 0 for two cards that cannot be held."""
    count = boards.shape[1]
    cards = np.vstack([np.tile(boards, COMBOS), FIRST.repeat(count), SECOND.repeat(count)])
    free = np.flatnonzero(((cards[:5] != cards[5]) & (cards[:5] != cards[6])).all(axis=0))
    values = np.zeros(COMBOS * count, np.int16)
    values[free] = evaluator.of_seven(cards[:, free].astype(np.uint8))
    strengths = np.zeros((52, 52, count), np.int16)
    strengths[FIRST, SECOND] = strengths[SECOND, FIRST] = values.reshape(COMBOS, count)
    return strengths


def _by_card(strengths: Ints, first: int, second: int) -> Floats:
    """[above / level / below, rank, partner, suit, board]: the hands with that card, beside the middle hand."""
    middle, others = strengths[first, second], strengths.copy()
    others[[first, second]] = others[:, [first, second]] = 0
    counts = np.empty((3, 13, 26, 4, len(middle)), np.float32)
    for count, standing in zip(
        counts, [others > middle, others == middle, (others < middle) & (others > 0)], strict=True
    ):
        held = standing.view(np.uint8).reshape(4, 13, 4, 13, -1)  # suit, rank, partner's suit, partner's rank
        suited = held[range(4), :, range(4)]
        count[:, :13] = (held.sum(axis=2, dtype=np.uint8) - suited).transpose(1, 2, 0, 3)
        count[:, 13:] = suited.transpose(1, 2, 0, 3)
    return counts


def _by_hand(by_card: Floats) -> Floats:
    """[above / level / below, hand, board]. Either card of a hand counts all of it, but a pair is counted twice."""
    counts = by_card.reshape(3, 13 * 26, 4, -1)[:, _FOUND_AT].sum(axis=2)
    counts[:, _PAIRS] /= 2
    return counts


def save(deals: Floats) -> None:
    ways = three_way.ways_to_deal()
    strict, top_tied, bottom_tied = deals / np.maximum(ways, 1) / comb(46, 5)
    untied = sum(strict.transpose(axes) for axes in permutations(range(3)))
    partly_tied = sum((top_tied + bottom_tied).transpose(np.roll(range(3), turn)) for turn in range(3))
    all_tied = np.maximum(1 - untied - partly_tied, 0) * (ways > 0)
    cubes: dict[str, Any] = {}
    for cube, chances in enumerate([strict, top_tied, bottom_tied, all_tied]):
        steps = np.rint(three_way.STEPS * np.sqrt(chances)).astype(np.uint8)
        cubes[f"cube_{cube}"] = np.diff(steps, axis=three_way.DIFFERENCES_ALONG[cube], prepend=np.uint8(0))
    np.savez_compressed(three_way.TABLE_FILE, **cubes)


def main() -> None:
    save(count_deals(*distinct_boards()))
