import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xlcalc
from tests.bankroll.simulation import winnings
from tests.support import flat, refusal

SIT_AND_GO = ([50, 30, 20], 9, 0.1)


def test_cash_ruin_against_a_random_walk():
    steps = np.random.default_rng(1).normal(0.05, 1, (10_000, 2000))
    # A walk in steps overshoots a barrier by 0.58 deviations on average.
    ruined = (steps.cumsum(axis=1).min(axis=1) <= -15 + 0.58).mean()
    assert xlcalc.call("RISK_OF_RUIN", 15, 0.05, 1) == pytest.approx(ruined, abs=0.02)
    assert xlcalc.call("BANKROLL_NEEDED", 0.05, 1, ruined) == pytest.approx(15, abs=1)


@pytest.mark.parametrize(
    ("game", "roi", "bankroll"), [(SIT_AND_GO, 0.15, 12), (([400, 200, 120, 80, 50, 30, 20], 45, 0), 0.5, 25)]
)
def test_tournament_ruin_against_playing_it_out(game, roi, bankroll):
    profits = winnings(np.random.default_rng(2), (6000, 1500), roi, *game) - 1
    ruined = (profits.cumsum(axis=1).min(axis=1) <= -bankroll + 0.4).mean()  # the last loss overshoots by about 0.4
    assert xlcalc.call("MTT_RISK_OF_RUIN", 10 * bankroll, 10, roi, *game) == pytest.approx(ruined, abs=0.02)
    assert xlcalc.call("MTT_BANKROLL", 10, roi, *game, ruined) == pytest.approx(10 * bankroll, rel=0.07)


def test_kelly_is_the_stake_that_grows_fastest_in_a_simulation():
    profits = winnings(np.random.default_rng(3), 1_000_000, 0.3, *SIT_AND_GO) - 1
    bankrolls = np.arange(5, 12, 0.1)
    best = bankrolls[np.argmax([np.log1p(profits / bankroll).mean() for bankroll in bankrolls])]
    assert xlcalc.call("MTT_KELLY", 1, 0.3, *SIT_AND_GO) == pytest.approx(best, rel=0.03)


@pytest.mark.parametrize("edge", [1e-14, 1e-9, 1e-4, 0.1, 0.999])
def test_a_coin_flip_has_closed_forms_at_any_edge(edge):
    assert xlcalc.call("MTT_KELLY", 1, edge, 1, 2) == pytest.approx(1 / edge, rel=1e-9)
    assert xlcalc.call("MTT_BANKROLL", 1, edge, 1, 2) == pytest.approx(math.log(20) / (2 * math.atanh(edge)), rel=1e-9)


@given(st.sampled_from([9, 1000, 100_000]), st.floats(1e-9, 1.5), st.floats(1e-12, 0.99))
def test_the_bankroll_needed_gives_back_its_risk(entries, roi, risk):
    game = (215, roi, flat("PAYOUT_TABLE", 200 * entries, entries), entries, 0.07)
    bankroll = xlcalc.call("MTT_BANKROLL", *game, risk)
    assert xlcalc.call("MTT_RISK_OF_RUIN", bankroll, *game) == pytest.approx(risk, rel=1e-9)
    assert xlcalc.call("MTT_RISK_OF_RUIN", 1e90, *game) == 0


def test_losers_and_sure_winners():
    assert xlcalc.call("MTT_RISK_OF_RUIN", 1e6, 10, 0, *SIT_AND_GO) == 1
    assert xlcalc.call("MTT_RISK_OF_RUIN", 10, 10, 1, 1, 2) == 0
    assert {refusal(name, 10, -0.1, *SIT_AND_GO).code for name in ("MTT_BANKROLL", "MTT_KELLY")} == {"#NUM!"}
    assert "20%" in str(refusal("MTT_KELLY", 10, 20, *SIT_AND_GO))
