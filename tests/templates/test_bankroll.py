import random

import pytest

import xlcalc
from tests.support import flat
from tests.templates.filled import Filled


def test_a_pasted_log_with_blank_rows_and_currency_signs():
    dice = random.Random(1)
    rows = [
        (None, None) if dice.random() < 0.05 else (22, dice.choice([None] * 6 + [40.5, 1234.5 / 9]))
        for _ in range(1500)
    ]
    costs, cashes = [cost for cost, _ in rows], [cash and round(cash, 2) for _, cash in rows]
    sheet = Filled(
        "bankroll", Costs=[cost and "R$ 22,00" for cost in costs], Cashes=[cash and f"${cash:,.2f}" for cash in cashes]
    )
    profit = sum(filter(None, cashes)) - sum(filter(None, costs))
    assert sheet["Profit"] == sheet.column("E26:E2025")[-1] == pytest.approx(profit)
    assert sheet["Share_cashed"] == pytest.approx(sum(map(bool, cashes)) / sum(map(bool, costs)))
    assert [sheet[name] for name in ("Logged_roi", "Low_roi", "High_roi")] == pytest.approx(
        flat("ROI_INTERVAL", costs, cashes)
    )


def test_the_planner():
    sheet = Filled(
        "bankroll", Buy_in=110, Fee=10, Entries=2000, Planned_roi="15%", Ahead=10_000, Costs=[10, None], Cashes=[0, 5]
    )
    game = (110, 0.15, flat("PAYOUT_TABLE", 200_000, 2000), 2000)
    assert sheet["Ruin"] == pytest.approx(xlcalc.call("MTT_RISK_OF_RUIN", 5000, *game, 1 / 11))
    assert sheet["Needed"] == pytest.approx(xlcalc.call("MTT_BANKROLL", *game, 1 / 11))
    assert sheet["Kelly"] == pytest.approx(xlcalc.call("MTT_KELLY", *game, 1 / 11))
    assert sheet["Outlook"] == pytest.approx(flat("MTT_OUTLOOK", *game, 10_000, 1 / 11))
    assert (sheet["Cash_ruin"], sheet["Cash_needed"]) == pytest.approx((0.024632127216141, 2426.5431415787))
    assert "cannot afford" in sheet.book["Planner"]["A3"].value
    assert sheet.status.startswith("Row 27 has a cash but no cost")
