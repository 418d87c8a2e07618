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
    want = plain.rounded(amounts, unit, prizes[-1], chips, 10**9 if max(amounts) > prizes[0] else prizes[0])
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


def plainly_rounded(amounts, unit, guarantee, most):
    paid = [max(amount // unit * unit, guarantee) if amount else 0 for amount in amounts]
    for row in sorted(range(len(amounts)), key=lambda row: (paid[row] - amounts[row], -amounts[row], row)):
        if amounts[row]:
            paid[row] = min((paid[row] // unit + 1) * unit, paid[row] + sum(amounts) - sum(paid), most)
    return paid


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([0, 45_000, 100_050, 100_050, 233_333]) | st.integers(45_000, 300_000), min_size=1),
    st.sampled_from([1, 5, 500, 2500, 10_000]),
    st.sampled_from([0, 45_000, 44_999]),
    st.sampled_from([None, 0, 1234]),
)
def test_deal_round_follows_its_rule_to_the_cent(cents, unit, guarantee, headroom):
    most = None if headroom is None else max(cents) + headroom
    got = flat("DEAL_ROUND", [cent / 100 for cent in cents], unit / 100, None, guarantee / 100, most and most / 100)
    assert got.tolist() == [cent / 100 for cent in plainly_rounded(cents, unit, guarantee, most or 10**9)]


def test_deal_round_refuses_an_amount_past_either_limit():
    assert "400, which is below the guarantee of 450" in str(refusal("DEAL_ROUND", "900/400", 50, None, 450))
    assert "900, which is above the most of 850" in str(refusal("DEAL_ROUND", "900/400", 50, None, None, 850))


SAMPLE = "985000 610000 440000 295000 160000", "5200 3400 2300 1650 1250"


def test_the_chops_and_deal_adjust_round_as_deal_round_does():
    exact, want = flat("ICM_CHOP", *SAMPLE), [3700, 3100, 2700, 2400, 1900]
    assert flat("ICM_CHOP", *SAMPLE, None, None, 100).tolist() == want
    assert flat("DEAL_ROUND", exact, 100, None, 1250).tolist() == want
    assert flat("DEAL_ADJUST", exact, [None] * 5, None, 1250, 100).tolist() == want


@pytest.mark.parametrize(
    ("set_aside", "unit", "left"),
    [
        (250, 100, 250),
        (0.0625, 100, 1300),
        (0.0624, 100, 1200),
        ("40%", 3000, 6000),
        (0.001, 100, 0),
        (0.0625, 0, 1250),
    ],
)
def test_only_a_share_left_to_play_for_is_rounded(set_aside, unit, left):
    assert flat("EVEN_CHOP", "5 3 2", "10000 6000 4000", None, set_aside, unit).sum() == pytest.approx(20_000 - left)


def test_nobody_is_rounded_past_the_lowered_first_prize_or_to_a_part_of_a_cent():
    assert flat("ICM_CHOP", "75000 7000 2000", "1000 800 500", None, 250, 100).tolist() == [775, 700, 575]
    capped = flat("CHIP_CHOP", "90 90 90 1", "1000 900 800 100", None, 500, 100, True)
    assert capped.tolist() == [733.34, 733.34, 733.32, 100]


def test_the_changelog_s_way_to_the_rounding_of_earlier_releases():
    above_the_sure_amount = [prize - 1250 for prize in (5200, 3400, 2300, 1650, 1250)]
    amounts = 1250 + flat("ICM_CHOP", SAMPLE[0], above_the_sure_amount, None, None, 100)
    assert amounts.tolist() == [3650, 3150, 2750, 2350, 1900]
