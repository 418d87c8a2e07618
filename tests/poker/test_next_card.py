"""EQUITY_BY_CARD against HAND_EQUITY on each longer board, which other code computes."""

from itertools import chain

import numpy as np
import pytest

import xlcalc
from tests.support import refusal
from xlcalc.poker.sampling import LOOSE_ERROR, STANDARD_ERROR

A, B = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo:0.3,7h6h", "TT+,AQs+,AKo:0.5,Kd9d,AsKs:0.1"


def card_by_card(hand, opponents, board, dead, game):
    def equity(card):
        try:
            return xlcalc.call("HAND_EQUITY", hand, opponents, board + card, dead, game)
        except xlcalc.InputError:
            return 0

    return np.array([[equity(rank + suit) for rank in "AKQJT98765432"] for suit in "shdc"])


@pytest.mark.parametrize(
    "spot",
    [
        *((A, B, board, "", "holdem") for board in ["Ks9h4h", "Ks9h4d", "Th9h8h", "AsAhAd", "Ks9h4h4s", "2h5h9hKh"]),
        ("random", "random", "QsQh2h", "3h Ac", "holdem"),
        ("AhKh", "random", "Qh7h2c", "", "holdem"),
        ("AA", "AA", "Qh7h2c", "", "holdem"),
        ("AhKh, 22:1e-11", "AhQh, AsKh:1e-9", "Jh7h3c", "", "holdem"),
        ("AhKh, AhQh", "55", "5h7h2c", "", "holdem"),
        ("30%", "AA, 98s", "Ah7h6c", "Ks", "shortdeck"),
        ("30%", "AA, 98s", "Ah7h6cTd", "", "shortdeck-trips"),
        ("AhKd", "AsKc vs 8s8d", "Qh7h2c", "Th", "holdem"),
        ("AsAhKsKh", "JdTd9c8c", "Qh7h2c", "", "omaha"),
        ("AsAhKsKh2d", "JdTd9c8c3h", "Qh7h2cTs", "", "omaha"),
    ],
    ids=str,
)
def test_exact_spots(spot):
    assert xlcalc.call("EQUITY_BY_CARD", *spot) == pytest.approx(card_by_card(*spot), abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    "spot",
    [
        ("AhKh", f"{A} vs {B}", "Qh7h2c", "3c 3d 3s 4c 4d 4s 5c 5d 5s 6c 6d 6s 8c 8d 8s", "holdem"),
        ("AA", "AA vs KK, 98s:0.2", "Qh7h2c3d", "", "holdem"),
        ("AsAhKsKh", "random", "Qh7h2c9d", "", "omaha"),
    ],
    ids=str,
)
def test_sampled_spots(spot):
    errors = xlcalc.call("EQUITY_BY_CARD", *spot) - card_by_card(*spot)
    assert np.abs(errors).max() < 4.5 * np.hypot(STANDARD_ERROR, STANDARD_ERROR)


def test_ten_equal_ranges_have_a_tenth_each_after_any_card():
    found = np.array(xlcalc.call("EQUITY_BY_CARD", "30%", ["30%"] * 9, "Ks9h4h"))
    assert found[found > 0] == pytest.approx([0.1] * 49, abs=4 * LOOSE_ERROR)


@pytest.mark.parametrize(
    ("spot", "words"),
    [
        (("AhKh", "QsQd", "Qh7h2c3d4s"), "has 5 cards"),
        (("AhKh", "QsQd", 0), "has 0 cards"),
        (("AhKh2c", "QsQd3c", 0, "", "stud"), "Stud has no board"),
        (("AhKh, AhQh", "AhJh, AhTh", "2c3d9s"), "always need the same card"),
        (("AA", "AA vs AA", "2c3d9s"), "never"),
    ],
)
def test_refusals(spot, words):
    assert words in str(refusal("EQUITY_BY_CARD", *spot))


@pytest.mark.parametrize("opponents", ["QsQd", "QQ", "QQ vs 9c9d", "QsQd vs 9c9d"])
def test_a_card_that_cannot_come_can_be_told_from_drawing_dead(opponents):
    spot = ("AhKh", opponents, "Qh 7h 2c", "Qc" if "QQ" in opponents else None)
    zeros, blanks = (list(chain(*xlcalc.call("EQUITY_BY_CARD", *spot, None, blank))) for blank in (False, True))
    names = [rank + suit for suit in "shdc" for rank in "AKQJT98765432"]
    gone = " ".join(filter(None, spot)).replace("QQ", "QsQd")
    assert [cell == "" for cell in blanks] == [name in gone for name in names]
    assert [cell or 0 for cell in blanks] == zeros
    assert blanks[names.index("7s")] == 0


def test_a_hand_that_cannot_be_dealt_is_blank_on_request():
    grid = xlcalc.call("EQUITY_GRID", "AA", "Ah Kd 2c", None, True)
    assert (grid[0][0], xlcalc.call("EQUITY_GRID", "AA", "Ah Kd 2c")[0][0]) == ("", 0)
    assert list(chain(*grid)).count("") == 1


@pytest.mark.parametrize(
    ("spot", "ahead"),
    [
        (("AsAd", "KhKd", "Qh 7h 2c"), 0),
        (("AsKd", "AcKs", "Qh 7h 2c"), 0),
        (("AhKh", "QsQd vs JcTc vs 3s3d", "Qh 7h 2c 9s"), 2),
        (("AhKsKd3c", "QsQd5c4c", "Qh 7h 2h 9h", None, "omaha"), 1),
    ],
)
def test_how_many_are_ahead_now(spot, ahead):
    assert xlcalc.call("HAND_BEATEN_BY", *spot) == ahead
