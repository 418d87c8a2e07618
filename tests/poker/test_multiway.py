"""Three or more ranges: counting against dealing it all out, and sampling against counting."""

import random

import numpy as np
import pytest

from tests.poker import plain
from tests.poker.test_equity import spelled, table
from xlcalc.poker import equity, multiway, sampling
from xlcalc.poker.cards import HOLDEM, parse_cards
from xlcalc.poker.hands import parse_hand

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


@pytest.mark.parametrize("hands", [["AsKd", *["random"] * 5], [A, B, C, "55+,A8s+"]])
def test_a_crowded_pot_agrees_with_dealing_one_board_at_a_time(hands):
    spot = equity._spot(list(map(parse_hand, hands)), (), (), HOLDEM)
    other = sampling.showdown(spot.seats, (), spot.deck, HOLDEM, 0)
    assert np.array(showdown(hands)[:3]) == pytest.approx(np.array(other[:3]), abs=0.0025)
