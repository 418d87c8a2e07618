import pytest

import xlcalc
from tests.support import flat
from tests.templates.filled import Filled

FREEZEOUT = {"Rebuys": None, "Add_ons": None, "Guaranteed": None}


def test_the_pool_counts_rebuys_add_ons_and_the_guarantee():
    sheet = Filled("payouts")
    assert (sheet["Collected"], sheet["Overlay"], sheet["Pool"]) == (17_800, 2200, 20_000)


@pytest.mark.parametrize("entries", [2, 83, 8569, 30_000])
def test_the_bands_spell_out_the_whole_table(entries):
    sheet = Filled("payouts", Entries=entries, **FREEZEOUT)
    places, prizes = (sheet.column(f"{a}32:{a}58") + sheet.column(f"{b}32:{b}58") for a, b in ("AE", "BF"))
    assert flat("PAYOUT_LADDER", places, prizes).tolist() == flat("PAYOUT_TABLE", 100 * entries, entries).tolist()
    assert sheet.status.startswith("OK")


def test_the_smallest_prize_repays_a_buy_in_with_a_large_fee():
    sheet = Filled("payouts", Entries=83, Buy_in=100, Fee=60, **FREEZEOUT)
    assert (sheet["Smallest"], sheet["Total_paid"]) == (100, 83 * 40)
    assert "does not repay" in Filled("payouts", Min_cash=50).status


@pytest.mark.parametrize(("players", "chips"), [(500, 9_000_000), (None, None), (0, 0)])
def test_icm_values_from_a_pasted_table(players, chips):
    inputs = {"Band_places": ["1st", None, "2nd–3rd"], "Band_prizes": ["$1,000", None, "$400"], "Stacks": [9000, 5000]}
    sheet = Filled("payouts", Other_players=players, Other_chips=chips, **inputs)
    field = xlcalc.call("FIELD_STACKS", players, chips) if players else None
    assert sheet["ICM_values"][:2] == pytest.approx(flat("ICM_EQUITY", [9000, 5000], [1000, 400, 400], None, field))
