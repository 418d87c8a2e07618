"""Three or more ranges: counting against dealing it all out, and sampling against counting."""

import random
from itertools import combinations, product

import numpy as np
import pytest

from tests.poker import plain
from tests.poker.test_equity import spelled, table
from xlcalc.poker import bits, equity, multiway, sampling
from xlcalc.poker.board_groups import Runouts
from xlcalc.poker.cards import HOLDEM, mask_of, parse_cards
from xlcalc.poker.dealing import Dice
from xlcalc.poker.hands import parse_hand
from xlcalc.poker.pools import Holdings
from xlcalc.poker.swaps import Swaps

A, B, C = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "TT+,AQs+,AKo", "66+,A9s+,KJs+,T9s:0.5,AQo+:0.25"


def showdown(hands, board="", seed=0):
    spot = equity._spot(list(map(parse_hand, hands)), parse_cards(board), (), HOLDEM)
    return multiway.showdown(spot.seats, parse_cards(board), spot.deck, HOLDEM, seed)


def assert_honest(runs, truth):
    """The errors are as large as they say, and not to one side."""
    scores = np.array([(run.equity - truth) / run.error for run in runs])
    assert (abs(scores.mean(axis=0)) < 4 / len(runs) ** 0.5).all()
    assert 0.8 < np.sqrt((scores**2).mean()) < 1.25
    assert all(0 < run.error.max() <= sampling.STANDARD_ERROR for run in runs)


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
@pytest.mark.parametrize("board", ["Kh9h7d", "Kh9h7h", "Kh9s7d7s", "Kh9h7h6h", "Kh9h7h6dTh"])
def test_counting_against_dealing_it_all_out(game, board):
    dice, board = random.Random(board), [board[at : at + 2] for at in range(0, len(board), 2)]
    cards = ["Ah", "Qh", "Jh", "8h", "Kd", "As", "Ad", "Qs", "Ks", "Qd", "Ac"]
    ranges = [{tuple(sorted(dice.sample(cards, 2))): dice.choice([1, 0.5, 0.2]) for _ in range(3)} for _ in range(3)]
    live = {*cards, *board, "6s", "8s", "Ts", "Jd", "Td", "9d", "6c"}
    dead = [card for card in plain.deck(game) if card not in live]
    got = table([spelled(weights) for weights in ranges], board, dead, game)
    assert got[:, :3] == pytest.approx(plain.showdown(ranges, board, dead, game), abs=1e-12)
    assert not got[:, 3].any()


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        (["AhQh", B, C], "Ks9h4h"),
        pytest.param([A, B, C], "Ks9h4h2c", marks=pytest.mark.slow),
        pytest.param([A, B, C], "Ks9h4h2c2h", marks=pytest.mark.slow),
        pytest.param(["JsTs", B, B, "99,AhXh"], "Qs9h4h", marks=pytest.mark.slow),
        pytest.param([B, "JJ+,AK,AQs:0.5", "99+,AKs,AQs:0.5"], "Qs9h4h", marks=pytest.mark.slow),
    ],
)
def test_the_standard_error_on_a_board_is_honest(monkeypatch, hands, board):
    monkeypatch.setattr(multiway, "_MOST_COUNTED", 1e12)
    monkeypatch.setattr(multiway, "_MOST_DEALS_COUNTED", 1e7)
    exact = showdown(hands, board)
    monkeypatch.setattr(multiway, "_MOST_COUNTED", 0)
    runs = [showdown(hands, board, seed) for seed in range(60)]
    assert not exact.error.any()
    assert_honest(runs, exact.equity)
    assert np.mean(runs, axis=0)[1:3] == pytest.approx(np.array(exact[1:3]), abs=3e-4)


@pytest.mark.parametrize(
    "hands",
    [
        ["AsKd", "QhQc", "7h6h", "Js9s"],
        pytest.param(["AsKd", "random"], marks=pytest.mark.slow),
        pytest.param([A, C], marks=pytest.mark.slow),
    ],
)
def test_the_standard_error_before_the_flop_is_honest(hands):
    """Other code counts these exactly."""
    assert_honest([showdown(hands, seed=seed) for seed in range(40)], table(hands)[:, 0])


@pytest.mark.slow
@pytest.mark.parametrize("first", ["7s6s", C])
def test_the_standard_error_is_honest_with_the_control_variate(monkeypatch, first):
    """There is no exact count for so many. The truth here is sampled without it, and ten times as finely."""
    hands = [first, *["random"] * 3]
    spot = equity._spot(list(map(parse_hand, hands)), (), (), HOLDEM)
    heads_up = equity._beats_a_random_hand(spot.seats)
    assert heads_up == pytest.approx(table([first, "random"])[0, 1])
    runs = [multiway.showdown(spot.seats, (), spot.deck, HOLDEM, seed, heads_up) for seed in range(1, 41)]
    with monkeypatch.context() as finer:
        finer.setattr(sampling, "STANDARD_ERROR", 0.00005)
        truth = showdown(hands).equity
    assert_honest(runs, truth)


@pytest.mark.parametrize(
    "hands", [["AsKd", *["random"] * 5], [A, B, C, "55+,A8s+"], [B, B, C, "random"], [A, B, C, A, B, C]]
)
def test_a_crowded_pot_agrees_with_dealing_one_board_at_a_time(hands):
    spot = equity._spot(list(map(parse_hand, hands)), (), (), HOLDEM)
    other = sampling.showdown(spot.seats, (), spot.deck, HOLDEM, 0)
    assert np.array(showdown(hands)[:3]) == pytest.approx(np.array(other[:3]), abs=0.0025)


@pytest.mark.slow
@pytest.mark.parametrize("hands", [[B, "JJ+,AK", C, "random"], [A, B, C, A, "55+,A8s+,KJs+,AJo+", "88+,AJs+,AQo+"]])
def test_the_standard_error_is_honest_where_ranges_overlap(monkeypatch, hands):
    """The truth here is dealt one board at a time, and five times as finely."""
    spot = equity._spot(list(map(parse_hand, hands)), (), (), HOLDEM)
    with monkeypatch.context() as finer:
        finer.setattr(sampling, "STANDARD_ERROR", 0.0001)
        finer.setattr(sampling, "_MOST_WORK", np.inf)
        truth = sampling.showdown(spot.seats, (), spot.deck, HOLDEM, 0)
    runs = [showdown(hands, seed=seed) for seed in range(40)]
    equities, _, _, errors = np.transpose(runs, (1, 0, 2))
    error_of_mean = np.hypot(truth.error, errors.mean(axis=0) / len(runs) ** 0.5)
    assert (abs(equities.mean(axis=0) - truth.equity) < 4 * error_of_mean).all()
    assert_honest(runs, equities.mean(axis=0))


@pytest.mark.parametrize("width", [8, 16, 32])
def test_swaps_cancel_out_over_all_deals(width):
    """So they add no bias. The highest number wins here, on every board."""
    ranges = [{0: 1, 1: 1, 2: 0.5, 3: 1}, {0: 1, 1: 1, 2: 0.5, 3: 0.5, 4: 1}, {1: 1, 2: 1, 3: 1, 4: 1, 5: 1}]
    swaps = Swaps([Holdings(np.array([*each]), np.array([*each.values()])) for each in ranges], width)
    moved = []
    for deal in product(*ranges):
        if len(set(deal)) == len(deal):
            hands = np.array(deal)[:, None]
            weight = np.prod([each[hand] for each, hand in zip(ranges, deal, strict=True)])
            moved.append(weight * swaps.corrections(hands, bits.packed((hands == max(deal)).repeat(width, axis=1))))
    assert np.any(moved, axis=0).all()
    assert np.sum(moved, axis=0) == pytest.approx(0, abs=1e-9)
    assert np.sum(moved, axis=1) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("board", ["", "Kh9h7d", "Kh9h7d7s", "Kh9h7d7s2c"])
def test_every_runout_comes_once_and_is_as_likely_as_any_other(board):
    board, deck = parse_cards(board), list(parse_cards("AsAhAdAcKsKdQsQhJs3s"))
    runouts, dice = Runouts(board, deck), Dice(0)
    masks = sorted(mask_of((*board, *more)) for more in combinations(deck, 5 - len(board)))
    assert sorted(runouts.every().masks) == masks
    seen, counts = np.unique([runouts.spread(100, dice).masks for _ in range(1000)], return_counts=True)
    assert seen.tolist() == masks
    assert abs(counts - counts.mean()).max() < 4.5 * counts.mean() ** 0.5
