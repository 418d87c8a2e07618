from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import flat, refusal
from tests.tournament import plain
from tests.tournament.strategies import payouts, stacks

UNITS = st.sampled_from([Fraction(1, 100), 1, 5, 100])


def in_play(prizes, players):
    return (prizes + [0] * players)[:players]


@settings(max_examples=300)
@given(stacks(5), payouts(), UNITS, st.sampled_from(["icm", "even", "chips", "capped"]))
def test_rounded_deals_agree_with_exact_fractions(chips, prizes, unit, method):
    prizes = in_play(prizes, len(chips))
    name, extra, amounts = {
        "icm": ("ICM_CHOP", [], plain.icm_by_orders(chips, prizes)),
        "even": ("EVEN_CHOP", [], [Fraction(sum(prizes), len(chips))] * len(chips)),
        "chips": ("CHIP_CHOP", [], plain.chip_chop(chips, prizes, cap=False)),
        "capped": ("CHIP_CHOP", [True], plain.chip_chop(chips, prizes, cap=True)),
    }[method]
    want = plain.rounded(amounts, unit, prizes[-1], chips, 10**9 if method == "chips" else prizes[0])
    assert flat(name, chips, prizes, None, None, float(unit), *extra).tolist() == [float(amount) for amount in want]


@given(stacks(14), payouts(14), UNITS, st.floats(0, 1), st.sampled_from(["ICM_CHOP", "EVEN_CHOP", "CHIP_CHOP"]))
def test_rounding_keeps_the_total_and_the_guarantee(chips, prizes, unit, share, name):
    prizes = in_play(prizes, len(chips))
    set_aside = int(share * (sum(prizes) - prizes[-1] * len(chips)))
    amounts = flat(name, chips, prizes, None, set_aside, float(unit))
    assert amounts.sum() == pytest.approx(sum(prizes) - set_aside, abs=1e-8)
    assert amounts.min() >= prizes[-1]


def test_a_tie_hidden_by_float_noise_goes_to_the_bigger_stack():
    assert flat("CHIP_CHOP", "1 3 6", [0.5], None, None, 0.1).tolist() == [0, 0.2, 0.3]


def test_setting_everything_aside_leaves_the_guarantee():
    assert flat("ICM_CHOP", "5 3 2", "10000 6000 4000", None, 8000) == pytest.approx([4000] * 3)
    assert "8001" in str(refusal("ICM_CHOP", "5 3 2", "10000 6000 4000", None, 8001))
