import random

import numpy as np
import pytest

import xlcalc
from tests.support import flat, refusal
from xlcalc.poker.ranges import parse_range


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("JTs-87s", "JTs T9s 98s 87s"),
        ("66-99", "99,88,77,66"),
        ("A2s - A5s", "A5s,A4s,A3s,A2s"),
        ("K10s+", "KTs,KJs,KQs"),
        ("1010", "TT"),
        ("ka", "AKs,AKo"),
        ("4x", "43,42"),
        ("ah kh; Q♠Q♦", "AhKh,QsQd"),
        ("AQs:75%", "AQs:.75"),
        ("AQs:0,5 KK:0,125", "AQs:0.5,KK:0.125"),
        ("0.5(AQs, KK), QQ", "[50]AQs KK[/50] QQ"),
        ("[50]AA[/50][25]KK[/25]", "AA@50,KK@25"),
        ("random, 72o:0", "100% 72o@0"),
        ("12,5%", "12.5 %"),
        ("AKs,KQs,QJs+", "AKs-QJs"),
    ],
)
def test_two_spellings_of_a_range(text, same):
    assert np.array_equal(parse_range(text), parse_range(same))
    assert parse_range(text).any()


@pytest.mark.parametrize(
    "token",
    ["AZs", "AAs", "A", "Ah", "AKs-QTs", "AKs-A2o", "AKs-", "AK++", "AhKh+", "AQs:75", "AQs@150", "AQs:", "AQs:x",
     "150%", "[75]AQs", "0.5(AQs", "AQs)", "[50]AA:0.5[/50]", "AhKhQh", "AhAh", "T9s+", "AQs:0,75", "22,5%", "AA-AKs"],
)  # fmt: skip
def test_a_range_is_never_cut_short_at_a_bad_token(token):
    assert refusal("RANGE_COMBOS", f"QQ+, {token}, JTs").code in ("#VALUE!", "#NUM!")


def test_a_connector_with_a_plus_offers_both_spellings():
    assert "just T9s or all of AKs-T9s" in str(refusal("RANGE_COMBOS", "T9s+"))


@pytest.mark.parametrize(
    ("cell", "text"), [(99.0, "99"), (72, "72"), (0.15, "15%"), ("0,15", "15%"), (1, "random"), (0, "none")]
)
def test_numbers_that_a_spreadsheet_makes_of_ranges(cell, text):
    assert xlcalc.call("RANGE_GRID", cell) == xlcalc.call("RANGE_GRID", text)


def test_the_chart_has_suited_hands_above_the_diagonal():
    grid = np.array(xlcalc.call("RANGE_GRID", "AA, AKs:0.5, AhQd"))
    assert (grid[0, 0], grid[0, 1], grid[2, 0], np.count_nonzero(grid)) == (1, 0.5, 1 / 12, 3)


def test_top_shares_are_nested_and_near_their_size():
    grids = [flat("RANGE_GRID", f"{share}%") for share in range(1, 101)]
    assert np.diff(grids, axis=0).min() == 0
    assert all(abs(xlcalc.call("RANGE_COMBOS", f"{share}%") - 13.26 * share) <= 6 for share in range(1, 101))


def test_random_text_gives_a_result_or_a_refusal():
    dice = random.Random(5)
    pieces = [
        *"AKQJT98752xso+-:@%,;. ()[]/hdc♥\n0",
        "10",
        "vs",
        "0.5",
        "random",
        "none",
        "AK",
        "Ah",
        "\x00",
        "²",
        "ſ",
        "İ",
    ]
    outcomes = set()
    for _ in range(20_000):
        text = "".join(dice.choices(pieces, k=dice.randint(1, 7)))
        for arguments in (("RANGE_COMBOS", text), ("RANGE_COMBOS", "AA", text)):
            outcomes.add(xlcalc.call("XLCALC_WHY", *arguments) == "")
    assert outcomes == {True, False}
