"""From the signatures to the last envelope, in the workbook deal. Whole nights are in test_nights.py."""

import datetime
import re

import pytest

SIX = {
    "Players": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"],
    "Stacks": [300_000, 250_000, 180_000, 120_000, 90_000, 60_000],
    "Finished_in": [None] * 6 + [7, 8],
    "Payouts": [2400, 1600, 1100, 810, 640, 490, 380, 300],
    "Left_to_play_for": 300,
    "Round_to": 10,
}
NO_DEAL = {"Players": ["Ann", "Bo", "Cy", "Di"], "Payouts": [500, 300, 200.01]}


def check_number(deal):
    number = int(deal.cells("Signed_stacks")[deal.cells("Signers").index("Check number")])
    assert 10_000 <= number <= 99_999
    return number


def sign(deal):
    assert deal.fill(Signed_as=check_number(deal)).status.startswith("OK")
    return dict(zip(deal["Players"], deal.shown("Agreed"), strict=False))


def final(deal):
    rows = zip(*(deal.cells(f"Final_{part}") for part in ("places", "names", "amounts")), strict=True)
    return [(place or None, name, amount) for place, name, amount in rows if amount is not None]


@pytest.mark.parametrize(
    "change",
    [
        {"Stacks": [550_000, 250_000, 110_000, 90_000], "Finished_in": []},
        {"Stacks": [300_000, 250_000, 180_000, 120_000, 90_000]},
        {"Stacks": []},
        {"Players": ["Bo", "Ann", "Cy", "Di", "Ed", "Flo"]},
        {"Players": ["Ann", "Bo", "Cy", "Di", "Ed", "Fla"]},
        {"Payouts": [*SIX["Payouts"][:7], 290]},
        {"Method": "Chip chop"},
        {"Left_to_play_for": 200},
        {"Tip": 60},
        {"Bounties": [25]},
        {"Trophy": "The ring"},
    ],
)
def test_any_change_to_a_signed_deal_is_red(edition, change):
    deal = edition("deal", **SIX)
    deal.fill(Signed_as=check_number(deal), **change)
    assert "not the deal that was signed" in deal.status or "there is no deal" in deal.status
    assert deal["Signed_amounts"] == deal["Final_amounts"] == deal["Won"] == []


def test_the_check_number_is_the_same_in_both_editions_and_in_recalc(anywhere):
    assert check_number(anywhere("deal", **SIX | {"Players": ["Zoë", "李娜", "=1+1"]})) == 48215


@pytest.mark.parametrize(
    "names",
    [
        ["Maximilian Alexander Smith", "Maximilian Alexander Jones"],
        pytest.param(["Иван", "Олег"], marks=pytest.mark.slow),
        pytest.param(["李娜", "王伟"], marks=pytest.mark.slow),
    ],
    ids=["long", "cyrillic", "chinese"],
)
def test_the_check_number_tells_any_two_names_apart_in_any_order_of_rows(edition, names):
    deal = edition("deal", Players=names, Stacks=[7000, 3000], Payouts=[600, 400])
    number = check_number(deal)
    assert check_number(deal.fill(Players=names[::-1])) != number
    assert check_number(deal.fill(Stacks=[3000, 7000])) == number


def test_a_sort_that_moves_an_odd_unit_between_equal_stacks_is_red(edition):
    deal = edition("deal", Players=["Ann", "Bo"], Stacks=[5000, 5000], Payouts=[600, 350], Round_to=50)
    assert sign(deal) == {"Ann": 500, "Bo": 450}
    assert "moved an odd unit" in deal.fill(Players=["Bo", "Ann"]).status


def test_the_winner_takes_what_was_left_to_play_for(anywhere):
    deal = anywhere("deal", **SIX, Trophy="The ring")
    agreed = sign(deal)
    assert deal.status_of("Final").startswith("Place 1 wins 300, and nobody has it yet")
    assert (deal["Final_amounts"], deal["Won"]) == ([], [*agreed.values(), 380, 300])
    deal.fill(Finished_in=["2nd", 4, 5, 1, 6, "3º", 7, 8])
    order = ["Di", "Ann", "Flo", "Bo", "Cy", "Ed"]
    assert deal.status_of("Final") == "OK: the amounts below add up to 7,720."
    paid = [(place, name, agreed[name] + 300 * (place == 1)) for place, name in enumerate(order, 1)]
    assert final(deal) == [*paid, (7, "Gus", 380), (8, "Hal", 300), (None, "Total", 7720)]
    assert deal["Finishers"] == [*order, "Gus", "Hal"]
    assert "The ring: goes to Di." in deal["Final_terms"]


def test_a_second_deal_shares_it_by_stacks_of_its_own(anywhere):
    deal = anywhere("deal", **SIX, Tip=70)
    agreed = sign(deal)
    deal.fill(Finished_in=[4, None, None, None, 6, 5, 7, 8], Second_stacks=[None, 300_000, 100_000, 600_000])
    later = {"Di": 180, "Bo": 90, "Cy": 30, "Ann": 0, "Flo": 0, "Ed": 0}
    assert [line[1:] for line in final(deal)[:6]] == [(name, agreed[name] + later[name]) for name in later]
    assert final(deal)[-2:] == [(None, "For the dealers", 70), (None, "Total", 7720)]
    assert deal.fill(Second_method="Even split")["Won"][1:4] == [agreed[name] + 100 for name in ("Bo", "Cy", "Di")]


def test_a_second_deal_of_less_than_a_unit_each_is_still_shared(edition):
    deal = edition("deal", **SIX | {"Left_to_play_for": 100, "Round_to": 100})
    agreed = sign(deal)
    deal.fill(Second_stacks=[500_000] * 2)
    assert deal["Won"][:2] == [agreed["Ann"] + 50, agreed["Bo"] + 50]
    assert deal.status_of("Final").startswith("OK:")
    assert "Bo has a place, and shares the second" in deal.fill(Finished_in=[None, 2, *[None] * 4, 7, 8]).status_of(
        "Final"
    )
    assert "If the winner takes it" in deal.fill(Finished_in=[2, 1, *[None] * 4, 7, 8]).status_of("Final")


def test_no_sort_moves_the_odd_unit_of_a_second_deal(edition):
    def won(step):
        table = {"Players": ["Ann", "Bo", "Cy"], "Stacks": [5000, 3000, 2000], "Second_stacks": [5000, 5000, None]}
        table = {name: column[::step] for name, column in table.items()} | {"Finished_in": [None, None, 3][::step]}
        deal = edition("deal", **table, Payouts=[500, 300, 200], Left_to_play_for=50, Round_to=10)
        return dict(zip(deal["Players"], deal["Won"], strict=True))

    assert won(1) == won(-1)
    assert sum(won(1).values()) == 1000


def test_without_a_deal_each_place_gets_its_prize(anywhere):
    deal = anywhere("deal", **NO_DEAL, Finished_in=[2, 1, 4, 3], Bubble_gets=50, Trophy="The cup")
    assert final(deal) == [(1, "Bo", 450), (2, "Ann", 300), (3, "Di", 200.01), (4, "Cy", 50), (None, "Total", 1000.01)]
    assert (deal["Final_remarks"], deal["Final_terms"][-20:]) == (["the bubble"], "The cup: goes to Bo.")


@pytest.mark.parametrize(
    ("places", "won"), [([1, 2, 2, 4], [500, 250.01, 250, 0]), ([1, 2, 3, 3], [500, 300, 100.01, 100])]
)
def test_those_who_share_places_split_their_prizes_whatever_their_rows(edition, places, won):
    deal = edition("deal", **NO_DEAL, Finished_in=places)
    before = deal["Won"]
    assert sorted(before) == sorted(won)
    assert deal.fill(Players=NO_DEAL["Players"][::-1], Finished_in=places[::-1])["Won"] == before[::-1]


def test_two_players_may_have_one_name_until_it_is_picked(edition):
    deal = edition(
        "deal", **SIX | {"Players": ["Mike", "*ace*", "mike", "Grace", "Ed", "Flo", "Ed"]}, Trophy="Cup", Trophy_to="Ed"
    )
    assert deal.status.startswith("OK")
    assert deal.fill(Trophy_to="*ace*").status.startswith("OK")
    assert "several players in the deal have that name" in deal.fill(Trophy_to="Mike").status


def test_a_name_with_no_stack_and_no_place_is_named_unless_the_chips_add_up(edition):
    deal = edition("deal", **SIX | {"Finished_in": [None] * 7 + [8]})
    assert deal.status_of("Agreement").startswith("OK, but Gus has no stack and no place, and is not in the deal.")
    assert deal.fill(Chips_in_play=1_000_000).status.startswith("OK: ")


def test_what_is_signed_carries_the_date(at_the_keyboard):
    deal = at_the_keyboard("deal", **SIX, Event="Friday")
    assert deal.calc.shown("Agreement!A2") == "Friday  ·  Date: ____________"
    deal.fill(Event_date=(datetime.date(2026, 3, 6) - datetime.date(1899, 12, 30)).days)
    assert deal.calc.shown("Agreement!A2") == deal.calc.shown("Final!A2") == "Friday  ·  2026-03-06"


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Finished_in": [2, 2, 3]}, "rows 6 and 8 overlap at place 3|rows 7 and 8 overlap at place 3"),
        ({"Finished_in": [None, 7]}, "Place in row 7 is 7, below the places of those in the deal"),
        ({"Finished_in": [6, 6]}, "Place in row 7 is 6, below the places"),
        ({"Finished_in": [None] * 6 + [6]}, "Place in row 12 is 6, but the top places are for those in the deal"),
        ({"Finished_in": [1.5]}, "Place in row 6 is 1.5; use a whole number"),
        ({"Finished_in": ["out"]}, 'Place in row 6 is "out"'),
        (
            {"Second_stacks": [500_000] + [None] * 5 + [500_000]},
            "Second stack in row 12 is 500000, but that player is not",
        ),
        (
            {"Second_stacks": [500_000] * 2, "Finished_in": [None, 5]},
            "row 7 is 500000, but by their place that player is already out",
        ),
        ({"Second_stacks": [500_000] * 2, "Finished_in": [None, None, 1]}, "Place in row 8 is 1, but the top places"),
        ({"Second_stacks": [500_000, None, 400_000]}, "from row 6 to row 8, add up to 900,000, and 1,000,000 chips"),
        ({"Second_stacks": [1_000_000]}, "Second stack in row 6 is the only one"),
        ({"Second_stacks": [999_999, 1.5]}, "use a whole number"),
        ({"Second_stacks": [500_000] * 2, "Left_to_play_for": None}, "nothing was left to play for"),
        ({"Signed_as": 12_345}, "not the deal that was signed as number 12345"),
        ({"Stacks": [], "Left_to_play_for": None, "Tip": 20}, "Tip is 20, but there is no deal; .* deduction"),
        ({"Stacks": [], "Negotiated": [900]}, "Negotiated in row 6 is 900, but that player is not in the deal"),
    ],
)
def test_a_typo_after_the_deal_is_red(edition, inputs, words):
    deal = edition("deal", **SIX | inputs)
    assert re.search(words, deal.status)
    assert not deal.status.startswith("OK")
    assert deal["Won"] == deal["Final_amounts"] == []
