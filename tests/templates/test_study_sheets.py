import pytest

import xlcalc
from tests.support import flat
from tests.templates.filled import Filled


def test_outs():
    outs = Filled("outs", Outs=4, Street="Flop: all in", Pot=100, To_call=50, Won_later=None)
    assert outs["Chance"] == pytest.approx(1 - 43 * 42 / (47 * 46))
    assert outs["Needed"] == pytest.approx(1 / 3)
    assert outs["Must_win"] == pytest.approx(50 / outs["Chance"] - 150)
    assert outs["Verdict"] == "Fold"
    assert outs.column("C22:G22") == pytest.approx([9 / 47, 9 / 46, 0.18, 0.349676225717, 0.36])


def test_bubble():
    bubble = Filled("bubble", Stacks=[4000, 4000, 1500, 500], Payouts=[50, 30, 20], Posted=[], Antes=[], Hero=1)
    assert bubble["Equity_needed"] == pytest.approx(0.75797559491156)
    assert bubble["Risk_premium"] == pytest.approx(0.25797559491156)
    assert bubble["Bubble_factors"][:3] == pytest.approx([0, 3.1318147218855, 1.1651447004686])
    assert "fold" in bubble.status


def test_study_names_the_true_outs():
    study = Filled("study", Board="Qh 7h 2c 3s")
    assert (study["Outs"], study["Out_cards"]) == (7, "Jh Th 9h 8h 6h 5h 4h")
    assert (study["Predicted"], study["True_equity"]) == pytest.approx((7 / 46, 7 / 44))


def test_study_with_ranges_and_a_gap():
    study = Filled("study", Hands=["AA", None, "random"], Board=None, Chart_range="AA", Chart_dead="As")
    assert study.column("D10:D19") == pytest.approx([0.852037133021, 0.147962866979])
    assert "known cards" in study["Out_cards"]
    assert (study["Combinations"], study["Range_chart"][:2], study["Equity_chart"][0]) == (3, [1, 0], 0)


def test_pushfold_names_positions_and_looks_ahead_only_when_asked():
    stacks = [8000, None, 9000, 9500, 7000, 20_000, 4000, 6000, 11_000]
    sheet = Filled("pushfold", Stacks=stacks, Pusher=6, Caller=9)
    assert sheet.column("B14:B23") == [
        "UTG",
        "UTG+1",
        "Lojack",
        "Hijack",
        "Cutoff",
        "Button",
        "Small blind",
        "Big blind",
    ]
    spot = (stacks, "500 300 200 120")
    assert sheet.sheet["G19"].value.replace(" ", "") == xlcalc.call("ICM_PUSH_RANGE", *spot, 6, 500, 1000, 0, 1000)
    assert sheet["Call_gains"] == pytest.approx(flat("ICM_CALL_GRID", *spot, 9, 6, 500, 1000, 0, 1000))
    assert (len(sheet.column("H14:H23")), sheet.column("E14:E24")) == (3, [])
    assert Filled("pushfold", Look_ahead="1 hand").sheet["E24"].value == pytest.approx(1120)
    assert "at most 2" in Filled("pushfold", Look_ahead="3 hands").status
