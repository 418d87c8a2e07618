"""Whole nights in payouts, from the till to the last envelope, in both editions."""

import os
import random
import re

import pytest

from tests.templates import plain_night
from tests.templates.filled import InMemory, cells_named, stored
from tests.templates.test_table_of_players import check_number, final
from xlcalc.templates.kit import look

TIMES = int(os.environ.get("XLCALC_PORTABLE_RUNS", "1"))
every_kind = pytest.mark.parametrize("kind", ["rebuys", "knockout", "satellite"])
TEN = {"Buy_in": 100, "Own_prizes": [500, 300, 200], "Players": list("ABCDEFGHIJ")}
DEALING = TEN | {"Stacks": [5000, 3000], "Finished_in": [None, None, 3]}


def play(sheet, dice, kind):
    """The money is as tallied, and stays with its players through a sort after signing."""
    night = plain_night.random_night(dice, kind)
    won = plain_night.assert_tallied(sheet.fill(**night, Signed_as=None), night)
    signed = check_number(sheet) if any(night["Stacks"]) else None
    night, order = plain_night.shuffled(night, dice)
    again = plain_night.assert_tallied(sheet.fill(**night, Signed_as=signed), night)
    assert sorted(zip(night["Players"], again, strict=True)) == sorted(
        zip(night["Players"], (won[row] for row in order), strict=True)
    )


@every_kind
@pytest.mark.parametrize("portable", [False, True])
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 9), marks=pytest.mark.slow)], ids=["one", "more"])
def test_random_nights(kind, portable, seeds):
    for seed in range(TIMES * seeds.start, TIMES * seeds.stop):
        play(InMemory("payouts", portable), random.Random(f"{kind} {portable} {seed}"), kind)


@every_kind
def test_random_nights_in_libreoffice(at_the_keyboard, kind):
    for seed in range(3):
        play(at_the_keyboard("payouts"), random.Random(f"{kind} {seed}"), kind)


def test_a_blank_count_comes_from_the_table_and_a_typed_one_wins(anywhere):
    night = anywhere("payouts", Prices=[100, 80, 50], Players=list("ABCDEFGHIJ"), Player_rebuys=[2, None, 1], Add_ons=4)
    assert night["Pool"] == 1000 + 240 + 200
    assert night.status.endswith("Counted from the table of players: Entries 10, Rebuys 3.")
    assert night.fill(Entries=60, Rebuys=5)["Pool"] == 6600
    assert "Counted" not in night.status_of("Tonight")
    assert night.fill(Rebuys=2).status.startswith("Rebuys is 2, and the table of players has 3")


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Entries": 9}, "Entries is 9, and the table of players has 10"),
        ({"Player_add_ons": [None, "x"]}, 'Add-ons in row 7 is "x"'),
        ({"Players": [*"ABCDEFGHI", "TOTAL:"]}, 'Player in row 15 is "TOTAL:", which is no player'),
        ({"Finished_in": [None] * 10 + [3]}, "Player in row 16 is blank"),
        ({"Finished_in": [1, 2, 10, 10]}, "Place in row 9 is 10, which goes past the number of entries"),
        ({"Rebuy_price": 50, "Player_rebuys": [1, 50]}, "Rebuys in row 7 is 50, which looks like money"),
        ({"Tip": 20}, "there is no deal; .* deduction on the sheet Pay options"),
        ({"Bounties_won": [25]}, "come to 25, and only 0 was collected"),
        (DEALING | {"Bounties": [25]}, "come to 25, and only 0 was collected"),
        ({"Entries": 99, "Own_prizes": [1], "Stacks": [5000] * 31}, "31 players have a stack, and a deal takes 30"),
    ],
)
def test_a_typo_in_the_table_is_red_and_nobody_is_paid(edition, inputs, words):
    night = edition("payouts", **TEN | inputs)
    assert re.search(words, night.status_of("Tonight"))
    assert not night.status_of("Final").startswith("OK")
    assert night["Won"] == night["Final_amounts"] == []


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        *(({"Players": [name, *"ABCDEFGHIJ"]}, "no player") for name in ("Player", "NOME:", "Names", "10 players")),
        ({"Rebuy_price": 50, "Player_rebuys": [None] * 10 + [1]}, "Player in row 16 is blank"),
    ],
)
def test_a_row_that_miscounts_the_till_stops_the_poster(edition, inputs, words):
    night = edition("payouts", **TEN | {"Own_prizes": [0.5, 0.3, 0.2]} | inputs)
    assert words in night.status
    assert not night.status_of("Poster").startswith("OK")


def test_nobody_s_amount_paid_in_leaves_out_what_was_typed_as_a_total(edition):
    night = edition("payouts", Prices=[100, 50], Own_prizes=[1], Players=list("ABC"), Finished_in=[1], Rebuys=2)
    assert night["Paid_in"] == ["unknown"] * 3
    assert night.fill(Entries=20)["Paid_in"] == ["unknown"] * 3
    assert night.fill(Player_rebuys=[1])["Paid_in"] == [150, 100, 100]


def test_a_trophy_without_a_winner_is_amber(edition):
    night = edition("payouts", **DEALING, Trophy="The cup")
    assert "The cup goes to first place, which no one" in night.fill(Signed_as=check_number(night)).status_of("Final")
    assert night.fill(Finished_in=[2, 1, 3]).status_of("Final").startswith("OK:")


def test_a_dash_is_no_player_and_an_apostrophe_confirms_many_rebuys(edition):
    assert edition("payouts", Prices=[10, 10], Players=["A", "-", "B"], Player_rebuys=["12"])["Pool"] == 140


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Entries": 12}, "Entries is typed as 12, and the table has 10."),
        ({"Rebuys": 9, "Rebuy_price": 50, "Player_rebuys": [3]}, "Rebuys is typed as 9, and the table has 3."),
        ({"Entry_bounty": 10, "Bounties_won": [0, 100]}, "the winner has less in bounties than their own head."),
        ({"Stacks": [5000, 3000]}, "the deal's check number is not typed in yet."),
    ],
)
def test_what_may_be_left_over_is_amber_to_the_last_page(edition, inputs, words):
    night = edition("payouts", **TEN | {"Own_prizes": [0.5, 0.3, 0.2], "Finished_in": [1, 2, 3]} | inputs)
    for page in ("Final", "Results"):
        assert night.status_of(page).startswith(f"OK, but {words}")
    assert ("A has a place, and is in this unsigned deal" in night.status_of("Tonight")) == ("Stacks" in inputs)


def test_the_final_waits_for_all_the_bounty_money_and_shows_it(anywhere):
    night = anywhere("payouts", **DEALING | {"Buy_in": 150}, Entry_bounty=50, Progressive="Yes", Method="Even split")
    assert "Bounty on head in row 7 is blank or below" in night.fill(Bounties=[125]).status_of("Agreement")
    night.fill(Bounties=[125, 100], Bounties_won=[100, 75, None, 50])
    assert night.status_of("Agreement").startswith("OK")
    assert "come to 450 of 500; type the rest" in night.status_of("Final")
    assert (night["Unclaimed"], night["Money_out"]) == (50, 1500)
    night.fill(Bounties_won=[100, 75, 50, 50])
    assert final(night) == [(None, "A", 625), (None, "B", 575), (3, "C", 250), (None, "D", 50), (None, "Total", 1500)]
    assert night["Final_remarks"] == [
        "by the deal; 225 in bounties",
        "by the deal; 175 in bounties",
        *["50 in bounties"] * 2,
    ]
    assert "The total is 1,000 in prizes and 500 in bounties." in night["Final_terms"]


def test_a_satellite_s_final_says_who_takes_a_seat(edition):
    night = edition("payouts", Entries=37, Buy_in=135, Fee=10, Seat_value=1100, Players=list("ABCDE"))
    night.fill(Finished_in=[1, 1, 1, 1, 5])
    assert final(night)[3:] == [(1, night["Finishers"][3], 1100), (5, "E", 225), (None, "Total", 4625)]
    assert night.cells("Final_remarks")[:5] == ["takes a seat"] * 4 + [None]


def test_a_final_that_is_longer_than_its_page_says_so(edition):
    players = {"Players": [f"Player {place}" for place in range(1, 100)], "Finished_in": list(range(1, 100))}
    night = edition("payouts", Entries=400, Buy_in=50, **players)
    assert [amount for *_, amount in final(night)] == [*night["Prizes"], 20_000]
    assert "this page prints 38 lines." in night.status_of("Final")


@pytest.mark.parametrize("portable", [False, True])
def test_a_new_night_is_two_selections(portable):
    """They are all yellow, and nothing else on the sheet is."""
    sheet = stored("payouts", portable)["Tonight"]
    heading = sheet.cell(5, cells_named(sheet.parent, "Entries")[0].column - 1).value
    selected = {cell.coordinate for block in re.findall(r"\w+:\w+", heading) for row in sheet[block] for cell in row}
    assert selected == {cell.coordinate for cell in sheet._cells.values() if cell.fill == look.INPUT.fill}


def test_a_cleared_night_starts_from_the_house_s_terms_and_shows_them(anywhere):
    choices = ["Method", "Second_method", "Round_down", "Bubble_from", "Cap", "Blend_with", "Bounties_are"]
    night = anywhere("payouts", **DEALING | dict.fromkeys(choices), Round_to=50, Starting_stack=800, Bubble_gets=50)
    assert night.shown("Agreed") == [400, 350]
    assert {"10 listed", "8,000", "ICM", "50", "First prize"} <= set(night["_Inherited_2_shown"])
