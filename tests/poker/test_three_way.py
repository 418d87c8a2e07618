import random
from itertools import product

import numpy as np
import pytest

import xlcalc
from xlcalc.poker import known_hands, sampling, three_way
from xlcalc.poker.cards import HOLDEM
from xlcalc.poker.combos import FIRST, HAND, SECOND, hand_name
from xlcalc.poker.equity import _spot, range_grid
from xlcalc.poker.evaluator import Evaluator
from xlcalc.poker.hands import parse_hand
from xlcalc.poker.ranges import parse_range
from xlcalc.poker.tables import generate_three_way


def deals_of(*ranges):
    """The first range is one starting hand, so one of its combinations stands for all."""
    combos = [[(int(FIRST[c]), int(SECOND[c])) for c in np.flatnonzero(parse_range(text))] for text in ranges]
    return [hands for hands in product(combos[0][:1], *combos[1:]) if len({*sum(hands, ())}) == 6]


def enumerated(*ranges):
    results = [known_hands.showdown(hands, (), HOLDEM.deck(sum(hands, ())), HOLDEM) for hands in deals_of(*ranges)]
    return np.mean([result[:3] for result in results], axis=0)


def from_table(*ranges):
    return three_way.showdown(np.array([range_grid(parse_range(text)).ravel() for text in ranges]), most_error=1)


_DICE = random.Random(3)


@pytest.mark.parametrize(
    "ranges",
    [("AA", "KK+", "KK+"), ("KK", "KK", "AQs"), ("AKs", "AKo", "AKo"), ("72o", "AA", "QQ+")]
    + [tuple(hand_name(_DICE.randrange(169)) for _ in range(3)) for _ in range(12)],
    ids=" ".join,
)
def test_narrow_ranges_against_every_board(ranges):
    assert np.array(from_table(*ranges)[:3]) == pytest.approx(enumerated(*ranges), abs=0.004)


def test_the_ways_to_deal():
    ways = three_way.ways_to_deal()
    assert ways.sum(dtype=float) == 1326 * 1225 * 1128
    assert (ways[0, 0, 0], ways[0, 0, 14], ways[0, 1, 13]) == (0, 36, 4 * len(deals_of("AKs", "AA", "AKo")))


def test_the_generator_counts_what_a_plain_loop_counts():
    boards, copies = np.array([[0, 1, 2, 16, 30], [12, 25, 11, 7, 40]]).T, np.array([1, 3])
    counted, evaluator = generate_three_way.count_deals(boards, copies), Evaluator(list(range(52)), HOLDEM)
    for hands in [(1, 13, 14), (13, 13, 28), (14, 167, 155)]:
        want = np.zeros(3)
        for combos in product(*(np.flatnonzero(hand == HAND) for hand in hands)):
            for board, copy in zip(boards.T.tolist(), copies, strict=True):
                if len({*board, *FIRST[list(combos)], *SECOND[list(combos)]}) == 11:
                    a, b, c = evaluator.of_seven(np.array([[*board, FIRST[x], SECOND[x]] for x in combos], np.uint8).T)
                    want += copy * np.array([a > b > c, a == b > c, a > b == c])
        assert want.any()
        assert counted[:, *hands].tolist() == want.tolist()


@pytest.mark.parametrize("hands", [["20%", "TT+, AQs+", "random"], ["AhKh", "30%", "22+, A2s+:0.5"]])
def test_hand_equity_uses_the_table_within_its_promise(hands, monkeypatch):
    spot = _spot(list(map(parse_hand, hands)), (), (), HOLDEM)
    sampled = sampling.showdown(spot.seats, (), spot.deck, HOLDEM, 1)
    monkeypatch.setattr(sampling, "showdown", None)
    table = np.array(xlcalc.call("HAND_EQUITY_TABLE", hands))
    assert table[:, :3] == pytest.approx(np.column_stack(sampled[:3]), abs=0.002)
    assert 0 < table[:, 3].max() <= 0.0005


@pytest.mark.parametrize("hands", [["AA", "KK", "QQ+"], ["AhKh", "QhJh", "random"]])
def test_narrow_ranges_and_suits_are_left_to_sampling(hands, monkeypatch):
    monkeypatch.setattr(three_way, "_cubes", None)
    assert sum(row[0] for row in xlcalc.call("HAND_EQUITY_TABLE", hands)) == pytest.approx(1)
