import random

import numpy as np
import pytest

import xlcalc
from tests.poker import plain
from tests.support import flat, refusal
from xlcalc.poker import equity, range_dealing, sampling
from xlcalc.poker.cards import HOLDEM, card_name, parse_cards, parse_game
from xlcalc.poker.combos import FIRST, SECOND, hand_name, still_possible
from xlcalc.poker.hands import parse_hand
from xlcalc.poker.ranges import parse_range


def table(*arguments):
    return np.array(xlcalc.call("HAND_EQUITY_TABLE", *arguments))


def spelled(weights):
    return ",".join(f"{''.join(hand)}:{weight}" for hand, weight in weights.items())


def sampled(hands, board="", dead="", game="holdem", seed=0):
    board, game = parse_cards(board), parse_game(game)
    spot = equity._spot([parse_hand(hand, game) for hand in hands], board, parse_cards(dead), game)
    return np.column_stack(sampling.showdown(spot.seats, board, spot.deck, game, seed))


@pytest.mark.parametrize("game", ["holdem", "shortdeck-trips"])
@pytest.mark.parametrize("board", ["Ks9h7d", "Kh9h7d", "Kh9h7h", "Kh9h7d7s", "Kh9h7h6h", "Kh9h7h6dTh"])
def test_weighted_ranges_on_a_board_against_dealing_it_all_out(game, board):
    dice, board = random.Random(board), [board[at : at + 2] for at in range(0, len(board), 2)]
    cards = ["Ah", "Qh", "Jh", "8h", "Kd", "As", "Ad", "Qs", "9s", "Kh"]
    ranges = [{tuple(sorted(dice.sample(cards, 2))): dice.choice([1, 0.5, 0.2]) for _ in range(4)} for _ in range(2)]
    dead = ["6c", "7c", "8c", "9c", "Tc", "Jc", "8d", "8s", "Js", "Td"]
    got = table([spelled(weights) for weights in ranges], board, dead, game)
    assert got[:, :3] == pytest.approx(plain.showdown(ranges, board, dead, game), abs=1e-12)
    assert not got[:, 3].any()


@pytest.mark.parametrize(
    ("game", "hands"),
    [("holdem", ["AhKh", "QsQh", "7c6c"]), ("omaha", ["AhKhQsJs", "9h8h7c6s"]), ("shortdeck", ["AhKh", "QsJh"])],
)
def test_known_hands_before_the_flop_against_dealing_it_all_out(game, hands):
    live = ["Jh", "Th", "6h", "7h", "Ts", "9s", "8s", "Kc", "Ac", "Tc", "Qd", "Td", "Ad"]
    hands = [tuple(hand[at : at + 2] for at in range(0, len(hand), 2)) for hand in hands]
    dead = [card for card in plain.deck(game) if card not in live and not any(card in hand for hand in hands)]
    got = table(["".join(hand) for hand in hands], None, dead, game)
    assert got[:, :3] == pytest.approx(plain.showdown([{hand: 1} for hand in hands], [], dead, game), abs=1e-12)


@pytest.mark.parametrize(
    "spot",
    [
        (["AhKh", "QsQd", "7c6c"], "", "2h", "holdem"),
        (["22+,AKs:0.3", "TT+,AQs+@7,AKo"], "", "", "holdem"),
        (["JTs,77", "random"], "9h8h2c", "Ah", "holdem"),
        (["AsAhKsKh", "JdTd9c8c"], "", "", "omaha"),
        (["AsAdKs9h4c", "QhJhTc8d7d"], "9s8h2s", "", "omaha"),
        (["JhTh", "QQ+,AKs"], "Qh9c6h", "", "shortdeck"),
    ],
)
def test_sampling_agrees_with_the_exact_paths(spot):
    exact, rough = table(*spot), sampled(*spot)
    assert not exact[:, 3].any()
    assert 0 < rough[:, 3].max() <= 0.0005
    assert rough[:, :3] == pytest.approx(exact[:, :3], abs=0.002)


@pytest.mark.parametrize("in_turn", [False, True])
def test_the_standard_error_is_honest(monkeypatch, in_turn):
    monkeypatch.setattr(sampling, "STANDARD_ERROR", 0.004)
    monkeypatch.setattr(range_dealing, "_FEWEST_KEPT", 10**9 if in_turn else 40)
    hands = ["AA,KK:0.3,AKs,76s", "QQ+,AK:0.6,98s,55-22"]
    truth = table(hands, "Kd8c5h")[0, 0]
    runs = np.array([sampled(hands, "Kd8c5h", seed=seed)[0] for seed in range(100)])
    scores = (runs[:, 0] - truth) / runs[:, 3]
    assert abs(scores.mean()) < 0.35
    assert 0.8 < scores.std() < 1.2


def test_deals_that_need_a_rare_hand_are_weighted_right():
    """Only two of the three can hold aces, and each is as likely as the others to be the one without."""
    assert table(["AA,72o:0.0000001"] * 3)[:, 0] == pytest.approx([1 / 3] * 3, abs=0.002)


def test_ranges_that_hardly_or_never_fit_end_with_a_value_or_an_error():
    assert table(["QQ+"] * 6)[:, 0] == pytest.approx([1 / 6] * 6, abs=0.002)
    assert refusal("HAND_EQUITY_TABLE", ["JJ+,AK"] * 9).code == "#NUM!"
    assert refusal("HAND_EQUITY", "AhKh,AhQh", "AhAd,AhAs").code == "#NUM!"


def test_sampling_is_the_same_every_time():
    assert np.array_equal(*(equity.equities(list(map(parse_hand, ("AK", "QQ", "JTs")))) for _ in range(2)))


@pytest.mark.parametrize(("board", "dead"), [("", ""), ("Ks9h4h", "Ad"), ("", "AsAhAd7c")])
def test_the_grid_holds_each_hands_equity(board, dead):
    grid = flat("EQUITY_GRID", "TT+,AKs", board, dead)
    for hand in (0, 1, 13, 14, 57, 168):
        row = xlcalc.call("XLCALC_WHY", "HAND_EQUITY", hand_name(hand), "TT+,AKs", board, dead)
        want = 0 if row else xlcalc.call("HAND_EQUITY", hand_name(hand), "TT+,AKs", board, dead)
        assert grid[hand] == pytest.approx(want, abs=0.002 if dead and not board else 1e-12)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((["random"] * 11,), "10"),
        ((["AhKh", "QsQd"], "2c3c"), "2c 3c"),
        ((["AhKh", "QsQd"], None, "2c2c"), "2c"),
        ((["AhAh", "QsQd"],), "Ah"),
        ((["AhKhQh", "random"], "2c3c4c", None, "stud"), "stud"),
        ((["random"] * 8, None, None, "stud"), "52"),
        ((["random"] * 10, None, None, "plo5"), "52"),
        ((["AhKhQhJh", "AsKsQsJsTs"], None, None, "omaha"), "AhKhQhJh"),
        ((["AhKh", "QsQd"], None, None, "razz"), "razz"),
    ],
)
def test_impossible_spots(arguments, words):
    assert words in str(refusal("HAND_EQUITY_TABLE", *arguments))


def test_outs_need_known_cards_and_a_card_to_come():
    assert "range" in str(refusal("HAND_OUTS", "AhKh", "QQ", "2c3c4d"))
    assert "5 cards" in str(refusal("HAND_OUTS", "AhKh", "QsQd", "2c3c4d9s9d"))


@pytest.mark.parametrize("opponent", ["QsQd, 7h6h:0.5", "random"])
def test_the_grid_with_dead_cards_is_exact_before_the_flop(opponent):
    """Against known hands, which other code counts. The dead cards leave one combination of AA and of 32s."""
    dead = "As Ad 2c 3d 2s"
    weights = parse_range(opponent) * still_possible(HOLDEM, parse_cards(dead))
    grid = flat("EQUITY_GRID", opponent, "", dead)
    for index, hand in [(0, "AhAc"), (155, "3h2h")]:
        combos = np.flatnonzero(weights * still_possible(HOLDEM, parse_cards(hand)))
        rivals = (card_name(FIRST[combo]) + card_name(SECOND[combo]) for combo in combos)
        equities = [xlcalc.call("HAND_EQUITY", hand, rival, "", dead) for rival in rivals]
        assert grid[index] == pytest.approx(np.average(equities, weights=weights[combos]), abs=1e-12)


def test_a_tiny_weight_still_counts_where_nothing_else_fits():
    assert xlcalc.call("HAND_EQUITY", "AhKh, AhQh", "AhJh, 2s2c:1e-200", "3d4d9c") == pytest.approx(
        xlcalc.call("HAND_EQUITY", "AhKh, AhQh", "2s2c", "3d4d9c")
    )


def test_seats_with_the_same_range_get_the_same_result():
    rows = table(["AhKh", "30%", "QQ+", "30%"], "Kd8c5h")
    assert rows[1].tolist() == rows[3].tolist()
    assert rows[:, 0].sum() == pytest.approx(1)
