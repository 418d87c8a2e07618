import pytest

import xlcalc
from tests.support import flat

pytestmark = pytest.mark.slow

FREEZEOUT = {"Rebuys": None, "Add_ons": None, "Guaranteed": None}
HUNDRED = FREEZEOUT | {"Entries": 100, "Buy_in": 100, "Fee": None}


def posted(sheet):
    assert sheet.status.startswith("OK"), sheet.status
    places, prizes = (sheet[f"Table_{part}_1"] + sheet[f"Table_{part}_2"] for part in ("places", "prizes"))
    table = flat("PAYOUT_LADDER", places, prizes).tolist()
    assert sum(round(100 * prize) for prize in table) == round(100 * sheet["Pool"])
    return table


def test_the_pool_counts_rebuys_add_ons_and_the_guarantee(fill):
    sheet = fill("payouts")
    assert (sheet["Collected"], sheet["Overlay"], sheet["Pool"]) == (17_800, 2200, 20_000)


@pytest.mark.parametrize(
    ("buy_in", "fee", "pool"),
    [
        (250, 0.2, 27_400),
        (250, "20%", 27_400),
        (250, 50, 27_400),
        (5.5, 0.5, 685),
        (10, "10%", 1233),
        (20, "$0.50", 2671.5),
    ],
)
def test_a_fee_is_an_amount_or_a_share(fill, buy_in, fee, pool):
    assert fill("payouts", Entries=137, Buy_in=buy_in, Fee=fee, **FREEZEOUT)["Pool"] == pool


def test_the_breakdown_from_gross_to_prize_pool(fill):
    sheet = fill("payouts", Entries=83, Buy_in=110, Fee=10, Deductions=[0.03, 250, "1.5%"], **FREEZEOUT)
    lines = [sheet[name] for name in ("Taken", "Fees", "Bounty_pool", "Deducted", "Collected", "Overlay", "Pool")]
    assert lines == [9130, 830, 0, 623.5, 7676.5, 0, 7676.5]
    assert sheet["Deductions_come_to"] == [249, 250, 124.5]
    assert len(posted(sheet)) == 13


@pytest.mark.parametrize(("counted", "overlay"), [("Yes", 2600), ("No", 16_300)])
def test_bounties_may_count_towards_the_guarantee(fill, counted, overlay):
    inputs = FREEZEOUT | {"Entries": 137, "Buy_in": 220, "Fee": 20, "Entry_bounty": 100, "Guaranteed": 30_000}
    sheet = fill("payouts", **inputs, Bounties_count=counted)
    assert (sheet["Bounty_pool"], sheet["Overlay"], sheet["Pool"]) == (13_700, overlay, 13_700 + overlay)
    assert sum(sheet["Agreed"]) == pytest.approx(sum(posted(sheet)[:6]) + 600), "each head still carries its bounty"


@pytest.mark.parametrize("entries", [2, 18, 83, 8569, 30_000])
def test_the_bands_and_the_poster_spell_out_the_whole_table(fill, entries):
    sheet = fill("payouts", Entries=entries, **FREEZEOUT)
    assert posted(sheet) == flat("PAYOUT_TABLE", 100 * entries, entries).tolist()
    places, prizes, shares = (
        [cell for block in (1, 2, 3, 4) for cell in sheet[f"Poster_{part}_{block}"]]
        for part in ("labels", "prizes", "shares")
    )
    assert flat("PAYOUT_LADDER", places, prizes).tolist() == posted(sheet)
    assert shares == pytest.approx([prize / sheet["Pool"] for prize in prizes])


def test_the_smallest_prize_repays_a_buy_in_with_a_large_fee(fill):
    sheet = fill("payouts", Entries=83, Buy_in=100, Fee=60, **FREEZEOUT)
    assert (sheet["Smallest"], sheet["Total_paid"]) == (100, 83 * 40)
    assert "does not repay" in fill("payouts", Min_cash=50).status


@pytest.mark.parametrize(
    ("inputs", "want"),
    [
        ({"Own_shares": [0.4, 0.25, 0.2, 0.15]}, [4000, 2500, 2000, 1500]),
        ({"Own_shares": [50, 30, 20], "Buy_in": 33.33}, [1666.5, 999.9, 666.6]),
        (
            {"Own_places": ["1st", "2-3", "4 to 13"], "Own_shares": ["40%", "15%", "3%"]},
            [4000, 1500, 1500] + [300] * 10,
        ),
        ({"Own_shares": [0.3333] * 3}, [3333.34, 3333.33, 3333.33]),
        ({"Own_shares": [0.45, 0.27, 0.17, 0.11], "Entries": 47, "Round_to": 50}, [2100, 1300, 800, 500]),
        ({"Own_shares": [0.5, 0.3, 0.2], "Fixed_places": [3], "Fixed_prizes": [1200]}, [5500, 3300, 1200]),
        ({"Own_shares": [0.5, 0.3, 0.2], "Top_two_equal": "Yes"}, [4000, 4000, 2000]),
        ({"Entries": 31, "Buy_in": 250, "Seat_value": 1100}, [1100] * 7 + [50]),
        ({"Entries": 77, "Seat_value": 1100}, [1100] * 7),
    ],
)
def test_other_pay_tables(fill, inputs, want):
    assert posted(fill("payouts", **HUNDRED | inputs)) == want


@pytest.mark.parametrize(
    ("inputs", "fixed"),
    [
        ({}, {1: 3000}),
        ({}, {1: 1500}),
        ({}, {15: 300}),
        ({}, {2: 1777.77, 15: 150}),
        ({"First_prize": 2500, "Round_to": 10}, {3: 1200}),
        ({"Entries": 1000}, {100: 255, 9: 1234, 150: 101}),
    ],
)
def test_places_fixed_by_hand_leave_the_total_exact(fill, inputs, fixed):
    table = posted(fill("payouts", **HUNDRED | inputs, Fixed_places=list(fixed), Fixed_prizes=list(fixed.values())))
    assert {place: table[place - 1] for place in fixed} == fixed
    assert table[0] == inputs.get("First_prize", table[0])
    assert len(table) == 0.15 * inputs.get("Entries", 100)


@pytest.mark.parametrize(
    "inputs", [{}, {"Round_to": 100, "Entries": 137}, {"Entries": 5}, {"Buy_in": 33.33, "Entries": 47}]
)
def test_first_and_second_equal(fill, inputs):
    usual, equal = (posted(fill("payouts", **HUNDRED | inputs, Top_two_equal=answer)) for answer in ("No", "Yes"))
    assert equal[0] == equal[1] == pytest.approx(sum(usual[:2]) / 2, abs=inputs.get("Round_to", 0.01))
    assert equal[3:] == usual[3:]


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Buy_in": 10, "Fee": 0.1}, "could be 10%. If so, type 1.00"),
        ({"Fee": 110}, "takes the whole buy-in"),
        ({"Buy_in": "10%"}, "is 10%, which is a share"),
        ({"Rebuy_price": 0.9}, "To the pool from a rebuy looks like 90%"),
        ({"Rebuys": 0.25}, "use a whole number"),
        ({"Guaranteed": 0.8}, "Guaranteed pool looks like 80%"),
        ({"Min_cash": 0.02}, "Smallest prize looks like 2%"),
        ({"First_prize": 30}, "cannot"),
        ({"Paid": 500}, "Places paid, or a share is 500"),
        ({"Deductions": [0.6, 0.6]}, "The deductions come to"),
        ({"Own_shares": [0.5, 0.3]}, "add up to 80%"),
        ({"Own_shares": [0.5, 0.5], "Paid": 4}, "own percentages set every prize"),
        ({"Own_places": ["1", "3"], "Own_shares": [0.5, 0.5]}, "Place 2 has no prize"),
        ({"Fixed_places": [19], "Fixed_prizes": [100]}, "only 18 are paid"),
        ({"Fixed_places": [5], "Fixed_prizes": [4000]}, "Place 1 would get nothing, or less"),
        ({"Fixed_places": [5]}, "needs both a place and its prize"),
        ({"Fixed_places": [5, 5], "Fixed_prizes": [900, 800]}, "fixed twice"),
        ({"Seat_value": 50_000}, "does not buy one seat"),
        ({"Seat_value": 100}, "This pays 200 places, and there are 120 entries"),
        ({"Seat_value": 1000, "Top_two_equal": "Yes"}, "A satellite pays seats"),
    ],
)
def test_a_slip_is_red_all_the_way_to_the_agreement(live, inputs, words):
    sheet = live("payouts", **inputs)
    for tab in ("Pay table", "Poster", "Deal", "Agreement"):
        assert words in sheet.status_of(tab)
        assert not sheet.status_of(tab).startswith("OK")
    assert sheet["Table_prizes_1"] == sheet["Poster_prizes_1"] == sheet["Signed_amounts"] == []


def test_a_whole_night_with_nothing_typed_twice(fill):
    stacks = [90_000 + 7000 * seat for seat in range(16)]
    night = fill("payouts", **HUNDRED, Round_to=10, Players=[], Stacks=stacks, Bubble_gets=100, Currency="$")
    prizes = posted(night)
    assert night["Deal_prizes"] == prizes
    assert night["Agreed"] == pytest.approx(flat("ICM_EQUITY", stacks, [prizes[0] - 100, *prizes[1:], 100]), abs=10)
    assert [amount % 10 for amount in night["Agreed"]] == [0] * 16
    assert night.status_of("Agreement") == "OK: the amounts below add up to $10,000.00 in prizes."


@pytest.mark.parametrize(("players", "chips", "elsewhere"), [(500, 9_000_000, 9e6), (4, None, 28_000), (None, None, 0)])
def test_icm_values_from_a_pasted_table(fill, players, chips, elsewhere):
    inputs = {"Band_places": ["1st", None, "2nd–3rd"], "Band_prizes": ["$1,000", None, "$400"], "Stacks": [9000, 5000]}
    sheet = fill("payouts", Other_players=players, Other_chips=chips, **inputs)
    field = xlcalc.call("FIELD_STACKS", players, elsewhere) if players else None
    assert sheet["ICM_values"] == pytest.approx(flat("ICM_EQUITY", [9000, 5000], [1000, 400, 400], None, field))
    assert ("not in this deal" in sheet.status_of("Agreement")) == bool(players)
