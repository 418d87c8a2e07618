"""The workbook payouts, up to the poster. Whole nights are in test_nights.py."""

import datetime
import re

import pytest

import xlcalc
from tests.support import flat
from tests.templates.filled import cells_named, stored

HUNDRED = {"Entries": 100, "Buy_in": 100}


def posted(sheet):
    assert sheet.status.startswith("OK"), sheet.status
    table = flat("PAYOUT_LADDER", sheet["Table_places"], sheet["Table_prizes"]).tolist()
    assert sum(round(100 * prize) for prize in [*table, sheet["Odd_money"]]) == round(100 * sheet["Pool"])
    assert table == sheet["Prizes"]
    return table


def test_it_starts_empty(edition):
    sheet = edition("payouts")
    assert sheet.status == "Type the buy-in on the sheet Pay table, or 0 for a freeroll."
    assert (sheet["Guaranteed"], sheet["Players"], sheet["Stacks"], sheet["Table_prizes"]) == (None, [], [], [])


def test_the_takings_match_the_till(edition):
    till = {
        "Entries": 83,
        "Rebuys": 20,
        "Add_ons": 30,
        "Prices": [110, 100, 50],
        "Fee_parts": [10, 5],
        "Bounty_parts": [25, 25],
    }
    sheet = edition("payouts", **till, Chips_each=[20_000, 15_000, 10_000], Deductions=[0.03, 250])
    lines = [sheet[name] for name in ("Taken", "Fees", "Bounty_pool", "Deducted", "Collected", "Overlay", "Pool")]
    assert lines == [12_630, 930, 2575, 523.75, 8601.25, 0, 8601.25]
    assert (sheet["Odd_money"], sheet["Chips_sold"]) == (0.25, 2_260_000)
    assert all(prize % 1 == 0 for prize in posted(sheet))
    assert "The odd 0.25 of the pool is in no prize." in sheet["Poster_notes"]
    assert "260,000 less than the chips in play" in sheet.fill(Stacks=[1_500_000, 500_000]).status_of("Tonight")
    assert sheet.fill(Stacks=[1_760_000, 500_000]).status_of("Tonight").startswith("OK")


@pytest.mark.parametrize(
    ("buy_in", "fee", "pool"),
    [
        (250, 0.2, 27_400),
        (250, 50, 27_400),
        (5.5, 0.5, 685),
        (20.5, 0.5, 2740),
        (3.3, "0.10", 438.4),
        (20, "R$ 0,50", 2671.5),
        (10, "'10%", 1233),
    ],
)
def test_a_fee_is_an_amount_or_a_share(edition, buy_in, fee, pool):
    assert edition("payouts", Entries=137, Buy_in=buy_in, Fee=fee)["Pool"] == pool


@pytest.mark.parametrize(("counted", "overlay"), [("Yes", 2600), ("No", 16_300)])
def test_an_overlay_is_a_warning_and_bounties_may_count_towards_the_guarantee(edition, counted, overlay):
    inputs = {"Entries": 137, "Buy_in": 220, "Fee": 20, "Entry_bounty": 100, "Guaranteed": 30_000}
    sheet = edition("payouts", **inputs, Bounties_count=counted, Stacks=[5, 3, 2])
    assert (sheet["Bounty_pool"], sheet["Overlay"], sheet["Pool"]) == (13_700, overlay, 13_700 + overlay)
    assert sheet.status.startswith(f"OK, but the house adds an overlay of {overlay:,} to the 13,700 collected")
    assert sum(sheet["Agreed"]) == pytest.approx(sum(posted(sheet)[:3]) + 300), "each head still carries its bounty"


@pytest.mark.parametrize("entries", [2, 18, 83, 120, 300, 8569, 30_000])
def test_the_bands_and_the_poster_spell_out_the_whole_table(live, entries):
    sheet = live("payouts", Entries=entries, Buy_in=100)
    assert posted(sheet) == flat("PAYOUT_TABLE", 100 * entries, entries).tolist()
    lower = re.findall(r"([\d-]+): ([\d,]+)\.", sheet["Poster_notes"] or "")
    places = sheet["Poster_places"] + [band for band, _ in lower]
    prizes = sheet["Poster_prizes"] + [prize for _, prize in lower]
    assert flat("PAYOUT_LADDER", places, prizes).tolist() == posted(sheet)
    assert sheet["Poster_shares"] == pytest.approx([prize / sheet["Pool"] for prize in sheet["Poster_prizes"]])
    assert len(sheet["Poster_prizes"]) == min(len(posted(sheet)), 18), "as many rows as there is room for"


def test_the_poster_has_the_facts_and_the_bubble(edition):
    date = (datetime.date(2026, 3, 6) - datetime.date(1899, 12, 30)).days
    sheet = edition(
        "payouts", Entries=83, Rebuys=20, Prices=[110, 100], Guaranteed=5000, Event_date=date, Bubble_gets=110
    )
    facts = ["2026-03-06", "Buy-in 110", "Entries 83", "Rebuys 20", "Guaranteed 5,000"]
    assert (sheet["Poster_facts"].replace("\xa0", " ").split("  ·  "), sheet["Poster_pool"]) == (
        facts,
        "Prize pool 11,130",
    )
    assert f"The bubble, place {sheet['Places_paid'] + 1:.0f}, gets 110" in sheet["Poster_notes"]


def test_the_usual_grid_covers_2_to_1000_entries_and_follows_payout_table():
    entries, places, shares = (
        [cell.value for cell in cells_named(stored("payouts"), f"Grid_{part}")]
        for part in ("entries", "places", "shares")
    )
    rows = [shares[start : start + len(entries)] for start in range(0, len(shares), len(entries))]
    for field in range(2, 1001):
        table = flat("PAYOUT_GRID", 100 * field, field, entries, places, rows, 1)
        assert table.sum() == 100 * field
        assert len(table) >= 0.15 * field
        if field in entries:
            assert table[:9] == pytest.approx(flat("PAYOUT_TABLE", 100 * field, field)[:9], rel=0.015)


def test_a_house_pastes_its_own_grid(edition):
    grid = {
        "Grid_entries": [[20, 60]],
        "Grid_places": [1, 2, 3, 5],
        "Grid_shares": [[65, 40], [35, 25], [0, 15], [0, 10]],
    }
    sheet = edition("payouts", Entries=47, Buy_in=100, Round_to=10, **grid)
    if not sheet.portable:
        sheet.fill(Pay_by="The house grid")
    assert posted(sheet) == [1880, 1180, 700, 470, 470]
    assert posted(sheet.fill(Entries=20)) == [1300, 700]
    assert "goes up to 60" in sheet.fill(Entries=61).status
    assert "add up to 95%" in sheet.fill(Entries=9, Grid_shares=[[60], [35]]).status


PUBLISHED = {
    "Grid_entries": [["2-6", "7 to 20", "21-1,000 players", "1001+"]],
    "Grid_places": ["1st", "2nd", "3º", "4th-5th"],
    "Grid_shares": [["100%", 0.65, "40%", 0.4], ["-", 0.35, "25,0 %", 0.3], [None, None, 0.15, 0.2], [0, 0, 0.1, 0.05]],
}


def by_the_grid(edition, **inputs):
    sheet = edition("payouts", **HUNDRED | inputs)
    return sheet if sheet.portable else sheet.fill(Pay_by="The house grid")


def test_a_published_grid_is_read_as_it_is(at_the_keyboard):
    sheet = by_the_grid(at_the_keyboard, **PUBLISHED)
    tables = {
        6: [600],
        7: [455, 245],
        1000: [40_000, 25_000, 15_000, 10_000, 10_000],
        2000: [80_000, 60_000, 40_000, 10_000, 10_000],
    }
    assert {entries: posted(sheet.fill(Entries=entries)) for entries in tables} == tables
    sheet.calc.type("House grid!B6", "2-6")
    assert posted(sheet.fill(Entries=6)) == [600], "a typed band does not become a date"


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Grid_entries": [[46_059, 46_213]]}, "Cell B6 of the sheet House grid is 46059, a band that"),
        ({"Grid_places": [1, 2, 3, 46_117]}, "Cell A10 of the sheet House grid is 46117, a band that"),
        (
            {"Grid_entries": [["2-6", "8-20"]]},
            'Cell C6 of the sheet House grid is "8-20", but this band must start at 7',
        ),
        ({"Grid_entries": [["2-6", "7+", 33]]}, 'Cell D6 of the sheet House grid is "?33"?; use whole numbers'),
        ({"Grid_places": ["1st", "2nd", "3rd", "5th"]}, 'Cell A10 of the sheet House grid is "5th", but'),
        ({"Grid_entries": [["2-6", "big"]]}, 'Cell C6 of the sheet House grid is "big"'),
        ({"Grid_shares": [[1, 1, 0.5], [0, 0, "half"]]}, 'Cell D8 of the sheet House grid is "half"'),
        ({"Grid_shares": [[1, 1, 0.4], [0, 0, 0.6]]}, "Cell D8 of the sheet House grid does not fit"),
        ({"Grid_shares": [[1, 1, 0.6], [0, 0, 0.3]]}, "Cell D7 of the sheet House grid starts a column .* 90%"),
        ({"Entries": 1}, "the sheet House grid starts at 2"),
    ],
)
def test_a_grid_s_wrong_cell_is_named(edition, inputs, words):
    assert re.search(words, by_the_grid(edition, **PUBLISHED | inputs).status)


def test_first_place_does_not_take_everyone_s_rounding(edition):
    assert posted(by_the_grid(edition, Entries=62, Buy_in=50, Round_to=50))[:3] == [800, 550, 400]
    sheet = edition("payouts", Entries=20, Buy_in=50, Round_to=50, Own_prizes=[0.1] + [0.09] * 10)
    assert "in units of 50 moves first prize by 400" in sheet.status


def test_added_money_is_in_the_pool_and_on_the_poster(edition):
    sheet = edition("payouts", **HUNDRED, Guaranteed=12_000, Added=500)
    assert (sheet["Overlay"], sum(posted(sheet))) == (2000, 12_500)
    assert "It includes the 500 added." in sheet.status
    assert "Added\xa0500" in sheet["Poster_facts"]


def test_the_bubble_is_paid_in_the_table_s_unit_and_by_all_equal_top_prizes(edition):
    sheet = edition("payouts", Entries=60, Buy_in=100, Own_prizes=[0.5, 0.3, 0.2], Round_to=10)
    sheet.fill(Bubble_gets=100, Bubble_from="Every prize")
    assert sheet.shown("_Deal_prizes") == [2960, 1770, 1170, 100]
    sheet = edition("payouts", Entries=44, Buy_in=100, Seat_value=1100, Bubble_gets=100)
    assert sheet.shown("_Deal_prizes") == [1075] * 4 + [100]
    assert "taken from the top 4 prizes" in sheet["Poster_notes"]
    assert "whoever takes a seat hands over about 25." in sheet.status_of("Tonight")


def test_the_poster_names_only_the_prizes_that_give_to_the_bubble(edition):
    sheet = edition("payouts", Entries=21, Buy_in=20, Own_prizes=[220, 100, 50, 50], Round_to=50, Bubble_gets=25)
    assert sheet.fill(Bubble_from="The top few").shown("_Deal_prizes") == [195, 100, 50, 50, 25]
    assert "taken from first prize" in sheet["Poster_notes"]


def test_the_smallest_prize_repays_a_buy_in_with_a_large_fee(live):
    assert posted(live("payouts", Entries=83, Buy_in=100, Fee=60))[-1] == 100
    assert "does not repay" in live("payouts", **HUNDRED, Min_cash=50).status


@pytest.mark.parametrize(
    ("inputs", "want"),
    [
        ({"Own_prizes": [0.4, 0.25, 0.2, 0.15]}, [4000, 2500, 2000, 1500]),
        ({"Own_prizes": [6000, 2500, 1500]}, [6000, 2500, 1500]),
        ({"Own_prizes": [50, 30, 20], "Buy_in": 33.33}, [1666, 1000, 667]),
        ({"Own_prizes": [0.3333] * 3}, [3333.34, 3333.33, 3333.33]),
        ({"Own_prizes": [0.45, 0.27, 0.17, 0.11], "Entries": 47, "Round_to": 50}, [2100, 1300, 800, 500]),
        ({"Own_prizes": [0.5, 0.3, 0.2], "Top_two_equal": "Yes"}, [4000, 4000, 2000]),
        ({"Entries": 31, "Buy_in": 250, "Seat_value": 1100}, [1100] * 7 + [50]),
        ({"Entries": 11, "Seat_value": 1100}, [1100]),
        ({"Own_prizes": [1]}, [10_000]),
        ({"Entries": 77, "Seat_value": 1100}, [1100] * 7),
    ],
)
def test_other_pay_tables(edition, inputs, want):
    assert posted(edition("payouts", **HUNDRED | inputs)) == want


@pytest.mark.parametrize(
    ("inputs", "fixed"),
    [
        ({}, {1: 3000}),
        ({}, {1: 1500}),
        ({}, {15: 300}),
        ({}, {2: 1777.77, 15: 150}),
        ({"Round_to": 10}, {1: 2500, 3: 1200}),
        ({"Entries": 1000}, {100: 255, 9: 1234, 150: 101}),
    ],
)
def test_places_fixed_by_hand_leave_the_total_exact(live, inputs, fixed):
    table = posted(live("payouts", **HUNDRED | inputs, Fixed_places=list(fixed), Fixed_prizes=list(fixed.values())))
    assert {place: table[place - 1] for place in fixed} == fixed
    assert len(table) == 0.15 * inputs.get("Entries", 100)


@pytest.mark.parametrize(
    "inputs", [{}, {"Round_to": 100, "Entries": 137}, {"Entries": 5}, {"Buy_in": 33.33, "Entries": 47}]
)
def test_first_and_second_equal(edition, inputs):
    usual, equal = (posted(edition("payouts", **HUNDRED | inputs, Top_two_equal=answer)) for answer in ("No", "Yes"))
    assert equal[0] == equal[1] == pytest.approx(sum(usual[:2]) / 2, abs=inputs.get("Round_to", 1))
    assert equal[3:] == usual[3:]


def assert_red_all_the_way(sheet, words):
    for tab in ("Pay table", "Poster", "Tonight", "Agreement", "Final"):
        assert re.search(words, sheet.status_of(tab))
        assert not sheet.status_of(tab).startswith("OK")
    assert sheet["Table_prizes"] == sheet["Poster_prizes"] == sheet["Signed_amounts"] == sheet["Final_amounts"] == []


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Buy_in": 10, "Fee": 0.1}, "could be 10%"),
        ({"Buy_in": 10, "Entry_bounty": 0.5}, "Type '50% for the share, which is 5.00, or '0.50 for the amount"),
        ({"Buy_in": 20, "Fee": 0.5}, "Fee in it in row 6 is 0.5, which could be 50%"),
        ({"Entry_bounty": 1}, "is 1, which looks like 100%"),
        ({"Deductions_for": ["3%"]}, 'row 6 is "3%", with no amount beside it'),
        ({"Added": 0.1}, "Added to the pool looks like 10%"),
        ({"Fee": 110}, "its fee and bounty take all of it"),
        ({"Buy_in": "10%"}, "Price in row 6 is .?10%"),
        ({"Rebuys": 5, "Rebuy_price": 0.9}, "Price in row 7 looks like 90%"),
        ({"Rebuys": 5}, "Price in row 7 is blank"),
        ({"Rebuys": 0.25}, "use a whole number"),
        ({"Guaranteed": 0.8}, "Guaranteed pool looks like 80%"),
        ({"Guaranteed": 25}, "Guaranteed pool is 25, less than one buy-in"),
        ({"Deductions": [0.6, 0.6]}, "more than the 10,000"),
        ({"Own_prizes": [0.5, 0.3]}, "add up to 80%"),
        ({"Own_prizes": [5000, 3000]}, "2,000(.00)? less than the prize pool"),
        ({"Seat_value": 50_000}, "does not buy one seat"),
        ({"Seat_value": 80}, "This pays 125 places, and there are 100 entries"),
        ({"Seat_value": 1000, "Top_two_equal": "Yes"}, "A satellite pays seats"),
    ],
)
def test_a_typo_is_red_all_the_way_to_the_last_sheet(edition, inputs, words):
    assert_red_all_the_way(edition("payouts", **HUNDRED | inputs, Stacks=[5, 3]), words)


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Min_cash": 0.02}, "Smallest prize looks like 2%"),
        ({"First_prize": 30}, "is 30, which looks like 30%; put % after it"),
        ({"Paid": 500}, "Places paid, or a share is 500"),
        ({"Own_prizes": [0.5, 0.5], "Paid": 4}, "your own prizes set every prize"),
        ({"Fixed_places": [19], "Fixed_prizes": [100]}, "only 15 are paid"),
        ({"Fixed_places": [5], "Fixed_prizes": [4000]}, "would get nothing, or less"),
        ({"Fixed_places": [5]}, "needs both a prize and a whole place"),
        ({"Fixed_places": [5, 5], "Fixed_prizes": [900, 800]}, "Row 7 of the fixed places"),
    ],
)
def test_a_typo_in_the_usual_table_s_choices_is_red(live, inputs, words):
    assert_red_all_the_way(live("payouts", **HUNDRED | inputs, Stacks=[5, 3]), words)


@pytest.mark.parametrize(("players", "chips", "elsewhere"), [(500, 9_000_000, 9e6), (4, None, 28_000), (None, None, 0)])
def test_icm_values_from_a_pasted_table(live, players, chips, elsewhere):
    inputs = {"Band_places": ["1st", None, "2nd–3rd"], "Band_prizes": ["$1,000", None, "$400"], "Stacks": [9000, 5000]}
    sheet = live("payouts", **HUNDRED, Other_players=players, Other_chips=chips, **inputs)
    field = xlcalc.call("FIELD_STACKS", players, elsewhere) if players else None
    assert sheet.shown("ICM_values") == pytest.approx(flat("ICM_EQUITY", [9000, 5000], [1000, 400, 400], None, field))
    assert ("not in this deal" in sheet.status_of("Agreement")) == bool(players)
