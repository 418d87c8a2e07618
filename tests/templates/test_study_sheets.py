import pytest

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
