"""The pushfold workbook, against the formulas that it calls. The tables are small, so that solves are cheap."""

import re
from unittest import mock

import pytest

import xlcalc
from tests.sample_histories import GGPOKER, POKER_888, POKERSTARS, WINAMAX
from tests.support import flat, recalculated, saved
from tests.templates.filled import Filled, with_inputs
from xlcalc.tournament.all_in import branches

pytestmark = pytest.mark.slow

STACKS, PRIZES, BLINDS = [9000, 14_000, 11_000], "500 / 300", (500, 1000, 0, 1000)
SMALL = {"Stacks": STACKS, "Payouts": PRIZES, "Big_blind_ante": 1000}
SHEETS = ("Review", "Table", "Prizes", "Ranges", "Charts", "Gains")
AQO, KQO, KJS, NINES = 26, 27, 16, 70  # counting a chart's cells row by row, from 0
LIMP = (
    GGPOKER.replace("5d1e77a0: folds\n", "5d1e77a0: calls 2,000\n")
    .replace("Hero: folds\n", "Hero: folds\n5d1e77a0: folds\n")
    .replace("6,000", "8,000")
)


def about(money):
    """Two solves of one spot agree to within the solver's accuracy."""
    return pytest.approx(money, abs=0.1)


def test_a_typed_hand_with_everything(fill):
    actions, ranges, bounties = [2200, "all in", None], ["30% then TT+, AQ+", 0.2, None], [20, None, 35]
    places, prizes = ["1", "2", "3-6"], [900, 500, 100]
    typed = {"Players": ["=1+1", "Bo"], "Actions": actions, "Ranges": ranges, "Bounties": bounties, "Bounty_pool": 200}
    rest = {"Other_players": 4, "Other_chips": 46_000, "Band_places": places, "Band_prizes": prizes}
    sheet = fill("pushfold", **SMALL, **typed, **rest, Hero=3, Hero_hand="q♦ a♠", Unit="Big blinds")
    ladder, others = flat("PAYOUT_LADDER", places, prizes).tolist(), flat("FIELD_STACKS", 4, 46_000).tolist()
    gains = flat("ICM_SPOT_GRID", STACKS, ladder, 3, actions, *BLINDS, ranges, bounties, 200, others)
    blinds = gains / (2000 * 1000 / 80_000)
    assert [sheet[name] for name in ("Gain", "Gain_in_blinds", "Gain_share")] == pytest.approx(
        [gains[AQO], blinds[AQO], gains[AQO] / 2000], rel=1e-4
    )
    assert sheet["Verdict"] == ("All in" if gains[AQO] > 0 else "Fold")
    assert f"{abs(blinds[AQO]):.2f} big blinds" in sheet.status
    assert sheet.status.endswith("7 players are left, and the sheet Prizes pays 6.")
    assert sheet["Players_in_use"] == ["Button (=1+1)", "Small blind (Bo)", "Big blind"]
    for cell, hand in ((0, "AA"), (KJS, "KJs"), (AQO, "AQo"), (167, "32o")):
        assert sheet["Hand_chart"][cell] == f"{hand}\n{blinds[cell]:+.2f}"
    unfixed = (STACKS, ladder, 3, "/all in", *BLINDS, None, bounties, 200, others)
    assert sheet["Call_gains"] == pytest.approx(flat("ICM_SPOT_GRID", *unfixed))


def test_hero_raised_and_the_gain_is_a_tiny_share_of_the_pool(fill):
    actions, ranges = [2000, None, "all in"], ["30%", None, "15%"]
    rest = {"Other_players": 997, "Band_places": ["1", "2-100"], "Band_prizes": [900, 100], "Unit": "Share of the pool"}
    sheet = fill("pushfold", **SMALL, **rest, Actions=actions, Ranges=ranges, Hero=1, Hero_hand="KJs")
    others = flat("FIELD_STACKS", 997, 997 * sum(STACKS) / 3).tolist()
    gain = flat("ICM_SPOT_GRID", STACKS, [900, *[100] * 99], 1, actions, *BLINDS, ranges, None, 0, others)[KJS]
    assert sheet["Gain_share"] == pytest.approx(gain / 10_800, rel=1e-4)
    assert sheet["Hand_chart"][KJS] == f"KJs\n{gain / 108:+.5f}"


@pytest.mark.parametrize("choice", [{"Payouts": None}, {"Judge_by": "Chip EV", "Band_places": [1], "Band_prizes": [9]}])
def test_chip_ev_is_in_big_blinds(fill, choice):
    sheet = fill("pushfold", **SMALL | choice, Hero_hand="KJs", Other_players=20)
    gains = flat("ICM_PUSH_GRID", STACKS, sum(STACKS) / 1000, 1, *BLINDS)
    assert (sheet["Gain"], sheet["Gain_in_blinds"]) == (pytest.approx(gains[KJS], abs=0.01),) * 2
    assert sheet["Push_gains"] == pytest.approx(gains)
    assert (sheet["ICM_values"], "This is chip EV." in sheet.status) == ([], True)


def test_a_frozen_review_of_a_history_stays_until_a_line_changes(bare_calc, tmp_path):
    path = tmp_path / "frozen.xlsx"
    path.write_bytes(recalculated(saved(with_inputs("pushfold", History=GGPOKER.splitlines()))).to_bytes(freeze=True))
    bare_calc.open(path.as_uri())
    bare_calc.recalculate()
    assert re.fullmatch("OK, but .*AsQc as Big blind.*frozen.*", bare_calc.values("A3")[0][0])
    bare_calc.fill("History", POKER_888.splitlines())
    assert '"Paste a hand here" has changed' in bare_calc.values("A3")[0][0]


def test_the_sheets_share_their_solves():
    xlcalc.formulas.cache.forget()
    with mock.patch.object(branches, "solve", side_effect=branches.solve) as solve:
        Filled("pushfold", **SMALL, Actions=["all in"], Ranges=["25%"], Hero=2, Hero_hand=None)
    assert solve.call_count == 2


def test_the_released_inputs_are_enough(fill):
    stacks, prizes = [8000, None, 9000, 7000, 20_000], "500 300 200 120"
    sheet = fill("pushfold", **SMALL | {"Stacks": stacks, "Payouts": prizes}, Pusher=3, Caller=4, Look_ahead="1 hand")
    assert [sheet.status_of(tab)[:2] for tab in SHEETS] == ["OK"] * len(SHEETS)
    assert sheet["Range_players"] == ["Cutoff", "Button", "Small blind", "Big blind"]
    spot = (stacks, prizes)
    assert sheet.cells("Push_ranges")[2].replace(", ", ",") == xlcalc.call("ICM_PUSH_RANGE", *spot, 3, *BLINDS)
    assert sheet["Push_gains"] == pytest.approx(flat("ICM_PUSH_GRID", *spot, 3, *BLINDS))
    assert sheet["Call_gains"] == pytest.approx(flat("ICM_CALL_GRID", *spot, 4, 3, *BLINDS))
    assert sheet["Gain"] == about(sheet["Push_gains"][KQO])
    assert (len(sheet["Call_shares"]), sum(sheet["Future_values"])) == (2, pytest.approx(1120))
    assert sum(sheet["ICM_values"]) == pytest.approx(1120)


@pytest.mark.parametrize("history", [POKER_888.splitlines(), POKER_888], ids=["lines", "one cell"])
def test_a_history_replaces_all_of_the_typed_hand(fill, history):
    stale = {"Stacks": ["oops"], "Actions": ["fold"], "Ranges": ["AA"], "Bounties": [99], "Hero": 1, "Ante": 50}
    sheet = fill("pushfold", **stale, History=history, Payouts=PRIZES, Other_players=0, Other_ranges=["50%", "20%"])
    spot = ([5400, 29_400, 7200, 18_000], PRIZES, 3, "all in/5400", 600, 1200, 0, 0, "50%/20%")
    assert sheet["Gain"] == about(flat("ICM_SPOT_GRID", *spot)[NINES])
    assert "9s9d as Small blind" in sheet.status
    assert '"instead" cell' in sheet.status
    assert (sheet["Stacks_in_use"][:4], sheet["Actions_in_use"]) == (spot[0], ["all in", 5400])
    assert [sheet.status_of(tab)[:2] for tab in SHEETS] == ["OK", "A ", "OK", "OK", "OK", "OK"]


def test_a_printed_bounty_is_halved_or_asked_about(fill):
    assert fill("pushfold", History=POKERSTARS, Payouts=PRIZES)["Bounties_in_use"][:2] == [3.675, 2.45]
    weak = {"History": WINAMAX.replace("Kh Jh", "9h 8h"), "Payouts": "50 30 20 12"}
    sheet = fill("pushfold", **weak)
    assert (sheet["Verdict"], sheet["Bounties_in_use"]) == (None, ["?"] * 4)
    assert re.match("A bounty could turn this verdict.*the share of a printed bounty", sheet.status)
    sheet = fill("pushfold", **weak, Bounty_share=0.5, Other_bounties=[None, None, None, 7], Other_hand="KJs")
    spot = ([16_000, 9100, 30_000, 12_000], "50 30 20 12", 2, "fold", 400, 800, 100, 0, None, [2.25, 5.625, 4.5, 7])
    assert sheet["Gain"] == pytest.approx(flat("ICM_SPOT_GRID", *spot)[KJS], abs=0.01)


def test_a_bounty_in_chip_ev_needs_the_worth_of_a_chip(fill):
    call = {"Payouts": None, "Actions": ["all in"], "Hero": 3, "Hero_hand": "72o", "Bounties": [50]}
    assert "give the buy-in and the starting stack" in fill("pushfold", **SMALL | call).status
    plain = fill("pushfold", **SMALL | call | {"Bounties": []}, Ranges=["30%"])["Gain"]
    gain = fill("pushfold", **SMALL | call, Ranges=["30%"], Buy_in=100, Starting_stack=20_000)["Gain"]
    assert gain - plain == pytest.approx(10 * xlcalc.call("HAND_EQUITY", "72o", "30%"), abs=0.15)


def test_a_limp_gets_a_usual_range_and_a_mistake_is_not_green(fill):
    sheet = fill("pushfold", History=LIMP)
    assert (sheet["Verdict"], sheet["Ranges_in_use"][0]) == ("All in", pytest.approx(0.23, abs=0.005))
    assert sheet.status.startswith("OK, but you folded, which cost at least")


def test_typing_and_pasting_as_people_do(live):
    sheet = live("pushfold", Stacks=[9, 14, 12.5], Payouts=PRIZES, Small_blind=0.5, Big_blind=1, Big_blind_ante=1)
    assert (sheet.calc.shown("Small_blind"), sheet.status[:2]) == ("0.5", "OK")
    for cell, words in (("Table!G6", "all in"), ("Table!H6", "20%"), ("Hero", "3"), ("Hero_hand", "99")):
        sheet.calc.type(cell, words)
    spot = ([9, 14, 12.5], PRIZES, 3, "all in", 0.5, 1, 0, 1, "20%")
    assert sheet["Gain"] == about(flat("ICM_SPOT_GRID", *spot)[NINES])

    sheet.calc.fill("History", GGPOKER.splitlines())
    whole = sheet["Gain"]
    pieces = [[*line.split(","), *[""] * 7][:7] for line in GGPOKER.splitlines()]
    sheet.calc.formulas(f"Review!Y12:AE{11 + len(pieces)}", pieces)
    assert sheet["History"][2] == "Seat 2: Hero (25"
    assert (sheet.status[:2], sheet["Gain"]) == ("OK", whole)
    sheet.calc.fill("History", [])
    assert not sheet.status.startswith("OK"), "the other pieces are still there"


def test_a_short_history_pasted_over_a_longer_one_is_right_or_red(live):
    lines = POKER_888.splitlines()
    sheet = live("pushfold", History=lines + POKERSTARS.splitlines()[len(lines) :])
    assert not sheet.status.startswith("OK") or sheet["Stacks_in_use"][:4] == [5400, 29_400, 7200, 18_000]


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Stacks": [100_000] * 3}, "You have 100 big blinds at risk"),
        ({"Stacks": [9000, "12O00"]}, 'Stack in row 7 is "12O00"'),
        ({"Payouts": "4 / 3 / 2 / 1"}, "than the 3 stacks"),
        ({"Small_blind": None}, "Small blind is blank"),
        ({"Ante": 0.125}, "Ante from each looks like 12.5%"),
        ({"Actions": ["all in"]}, "Your seat (#) is blank"),
        ({"Actions": [2200, 1500], "Hero": 3}, "Action in row 7 is 1500, when the bet is already 2200"),
        ({"Actions": ["all in", None, None, "fold"], "Hero": 2}, "row 9"),
        ({"Hero_hand": "AK"}, "not one hand"),
        ({"Bounties": ["lots"]}, 'Bounty in row 6 is "lots"'),
        ({"Bounties": [5], "Payouts": "65% / 35%"}, "give the prizes in money"),
        ({"Bounties": [50, 50], "Bounty_pool": 60}, "add up to 100.00, more than"),
        ({"History": WINAMAX.replace("no limit", "pot limit")}, "use a no-limit hand"),
        ({"History": ["=1+1"]}, 'starts "=1+1"'),
        ({"History": WINAMAX, "Bounty_share": 50}, "use 0% to 100%"),
    ],
)
def test_a_hand_that_cannot_be_answered_is_red_and_has_no_verdict(live, inputs, words):
    sheet = live("pushfold", **SMALL | inputs)
    assert words in sheet.status
    assert not sheet.status.startswith("OK")
    assert (sheet["Verdict"], sheet["Gain"], sheet["Hand_chart"]) == (None, None, [])


def test_a_typo_on_the_sheet_ranges_is_said_there(fill):
    assert 'Pusher (#) is "superhero"' in fill("pushfold", **SMALL, Pusher="superhero").status_of("Ranges")


def test_a_short_pusher_among_deep_stacks_is_answered_and_the_others_are_not(fill):
    sheet = fill("pushfold", Stacks=[8000, 100_000, 100_000], Payouts=PRIZES, Other_players=5, Look_ahead="1 hand")
    assert sheet.status.startswith("OK")
    assert (len(sheet["Push_shares"]), sheet["Push_ranges"][1]) == (1, "Too deep to push or fold.")
    assert "last table only" in sheet.status_of("Ranges")


def test_a_big_blind_who_is_all_in_from_posting_calls_with_any_two(fill):
    sheet = fill("pushfold", **SMALL | {"Stacks": [9000, 14_000, 1500]}, Hero_hand=None)
    assert [sheet.status_of(tab)[:2] for tab in SHEETS] == ["OK"] * len(SHEETS)
    assert (sheet["Call_ranges"][-1], set(sheet["Call_gains"]), sheet["Verdict"]) == ("any two", {0}, None)
