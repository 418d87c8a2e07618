"""The workbook deal, up to the Agreement. What follows that is in test_table_of_players.py."""

import re

import pytest

from tests.support import WSOP_PRIZES, WSOP_STACKS, flat
from tests.templates.filled import built, cells_named

THREE = {"Players": ["Ann", "Bo", "Cy"], "Stacks": [5000, 3000, 2000], "Payouts": [10000, 6000, 4000]}
BUBBLE = THREE | {"Stacks": [5000, 3000, 1500, 500], "Payouts": [3000, 1800, 1200], "Prize_pool": 6000}


def signed(deal):
    return [row for row in zip(deal.cells("Signers"), deal.cells("Signed_amounts"), strict=True) if row[1] is not None]


def test_the_results_show_the_public_formulas():
    book = built("deal")
    for name, formula in {
        "Agreed": "DEAL_SETTLE",
        "By_ICM": "ICM_CHOP",
        "By_chips": "CHIP_CHOP",
        "Evenly": "EVEN_CHOP",
    }.items():
        assert f"{formula}(Stacks,_Deal_prizes," in cells_named(book, name)[0].value.text
    assert sum(cell.data_type == "f" for sheet in book for cell in sheet._cells.values()) <= 900


def test_it_starts_empty(anywhere):
    deal = anywhere("deal")
    assert deal.status == "Type the stacks, and to their right the prizes, in the yellow cells."
    assert deal["Players"] == deal["Stacks"] == deal["Payouts"] == deal["Agreed"] == deal["Signers"] == []


def test_a_real_final_table(anywhere):
    deal = anywhere("deal", Stacks=WSOP_STACKS, Payouts=WSOP_PRIZES)
    got = [deal[name][row] for row in (0, 8) for name in ("By_ICM", "By_chips")]
    assert got == pytest.approx([6_233_683.32, 8_503_933.57, 2_234_663.68, 1_852_141.61], abs=0.011)
    assert deal.status == "OK: 9 players share 30,825,000, and the deal adds up."


@pytest.mark.parametrize(
    ("method", "want"), [("Chip chop", [7000, 5800, 5200]), ("ICM", [6700, 5900, 5400]), ("Even split", [6000] * 3)]
)
def test_the_method_fills_the_agreement(fill, method, want):
    deal = fill(
        "deal",
        Players=["=1+1", "Out", "Zoë", None],
        Stacks=["5.000", None, "(3k)", 2000],
        Payouts=[10000, "R$ 6.000,00", 4000, 3000],
        Chips_in_play="10,000",
        Left_to_play_for=0.1,
        Round_to=100,
        Method=method,
    )
    closing = [("Paid now", 18000), ("Left to play for", 2000), ("For the dealers", 0), ("Total", 20000)]
    assert signed(deal) == [*zip(["=1+1", "Zoë", "Player 4"], want, strict=True), *closing]
    assert None not in deal.cells("Signers")[:9], "unused rows leave no holes"
    assert deal["Agreement_terms"].endswith("in place of the posted prizes: 10,000 / 6,000 / 4,000.")
    assert len(deal["Signatures"]) == 3 + 1, "the players and the director"


def test_what_is_shown_adds_up_to_the_cent(edition):
    deal = edition("deal", Stacks=[1, 1, 1], Payouts=[5000, 3000, 2000.004])
    assert deal.shown("Agreed") == deal.shown("Evenly") == deal.shown("By_chips") == [3333.34, 3333.33, 3333.33]


@pytest.mark.parametrize("players", [16, 30])
def test_a_big_chop(edition, players):
    stacks, prizes = [1000 + 997 * seat**2 for seat in range(players)], [5000 // place for place in range(1, 25)]
    deal = edition("deal", Stacks=stacks, Payouts=prizes, Chips_in_play=sum(stacks))
    assert deal.shown("Agreed") == pytest.approx(flat("ICM_EQUITY", stacks, prizes), abs=0.01)
    assert signed(deal)[players + 3 :] == [("Total", pytest.approx(sum(prizes[:players])))]


@pytest.mark.parametrize("prizes", [[0.5, 0.3, 0.2], [50, 30, 20]])
def test_prizes_may_be_percentages_of_the_pool(anywhere, prizes):
    deal = anywhere("deal", **THREE | {"Payouts": prizes, "Prize_pool": 20_000, "Method": "Chip chop"})
    assert (deal.shown("_Deal_prizes"), deal.shown("Agreed")) == ([10_000, 6000, 4000], [8000, 6400, 5600])


def test_a_miscount_keeps_the_agreement_empty_but_a_colour_up_is_a_note(edition):
    deal = edition("deal", **THREE, Chips_in_play=11_000)
    assert deal.status.startswith("The stacks add up to 10,000, which is 1,000 less")
    assert (deal["Signers"], deal["Signed_amounts"], deal["Agreement_terms"]) == ([], [], None)
    assert "51 less than the chips in play; count again" in deal.fill(Chips_in_play=10_051).status
    deal.fill(Chips_in_play=9975)
    assert re.match(r"OK, but .*25 more than the chips in play", deal.status_of("Agreement"))
    assert signed(deal)[-1] == ("Total", 20_000)


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Players": ["Ann", "Bo", "Cy", "Total"], "Stacks": [5000, 3000, 2000, 10_000]}, "like a total of the stacks"),
        ({"Players": ["Ann", "Bo", "Cy", "SOMA:"], "Stacks": [5000, 3000, 2000, 10_000]}, "like a total of the stacks"),
        ({"Stacks": [1_250_000, 610, 440_000]}, "Stack in row 7 is 610, and other stacks are up to 1,250,000"),
        ({"Stacks": [1.2, 850, 440]}, "Stack in row 6 is 1.2, but stacks are whole chips"),
    ],
)
def test_stacks_that_look_like_a_typo_are_red_until_the_count_confirms_them(edition, inputs, words):
    deal = edition("deal", **THREE | inputs)
    assert words in deal.status
    assert deal["Signed_amounts"] == []
    assert not deal.fill(Chips_in_play=sum(inputs["Stacks"]) + 1).status.startswith("OK")
    assert deal.fill(Chips_in_play=sum(inputs["Stacks"])).status.startswith("OK")


def test_stacks_may_be_typed_in_thousands_and_millions(at_the_keyboard):
    deal = at_the_keyboard("deal", **THREE, Chips_in_play="2,4m")
    for cell, typed in zip(("D6", "D7", "D8"), ("1.2M", "720k", "'480.000"), strict=True):
        deal.calc.type(cell, typed)
    assert deal["Signed_stacks"][:3] == [1_200_000, 720_000, 480_000]


@pytest.mark.parametrize(
    ("inputs", "warning"),
    [
        ({"Stacks": [9000, 500, 500], "Method": "Chip chop"}, "Ann gets 11,200, more than first prize"),
        ({"Negotiated": [None, 10_500]}, "Bo gets 10,500, more than first prize, which is 10,000."),
        ({"Negotiated": [9500], "Left_to_play_for": 1000}, "which is 9,000 once the money left to play for"),
        ({"Negotiated": [None, None, 3000]}, "below the 4,000 that everyone is sure of"),
    ],
)
def test_a_warning_comes_first_and_reaches_the_agreement(edition, inputs, warning):
    deal = edition("deal", **THREE | inputs)
    for status in (deal.status, deal.status_of("Agreement")):
        assert status.startswith("OK, but ")
        assert warning in status


def test_the_agreement_says_who_negotiated_and_who_pays(anywhere):
    deal = anywhere("deal", **THREE, Method="Chip chop", Negotiated=[7625.5], Round_to=100)
    assert (deal.shown("Agreed"), deal["Remarks"][0]) == ([7625.5, 6600, 5774.5], "negotiated 7,625.50")
    deal = anywhere("deal", **THREE, Method="Chip chop", Negotiated=[None, None, 6000], Paid_by="ann ")
    assert deal.shown("Agreed") == [7600, 6400, 6000]
    assert deal.cells("Remarks")[:3] == [None, None, "negotiated 6,000"]
    assert "ann pays the negotiated part." in deal["Agreement_terms"]


def test_a_negotiated_figure_is_shown_before_and_after_the_tip(anywhere):
    deal = anywhere("deal", **THREE, Negotiated=[8500], Tip=0.02)
    assert deal.status.endswith("Ann negotiated 8,500, and gets 8,330 after the tip.")
    assert deal["Remarks"][0] == "negotiated 8,500, or 8,330 after the tip"


@pytest.mark.parametrize(
    ("terms", "paid", "tip"),
    [
        ({"Tip": 0.02}, [7840, 6272, 5488], 400),
        ({"Tip": 400, "Round_to": 100}, [7800, 6300, 5500], 400),
        ({"Tip": 0.01, "Round_to": 500}, [8000, 6300, 5500], 200),
        ({"Round_down": "Yes", "Round_to": 500}, [8000, 6000, 5500], 500),
    ],
)
def test_the_players_and_the_dealers_share_the_pool(edition, terms, paid, tip):
    deal = edition("deal", **THREE, Method="Chip chop", **terms)
    assert (deal.shown("Agreed"), deal["Dealers_get"]) == (paid, tip)
    assert signed(deal)[-2:] == [("For the dealers", tip), ("Total", 20_000)]


@pytest.mark.parametrize(
    ("source", "prizes"),
    [
        ({"Bubble_from": "First prize"}, [2900, 1800, 1200, 100]),
        ({"Bubble_from": "The top few", "Top_few": 2}, [2950, 1750, 1200, 100]),
        ({"Bubble_from": "Every prize"}, [2966.66, 1766.67, 1166.67, 100]),
    ],
)
def test_paying_the_bubble_keeps_the_pool(edition, source, prizes):
    deal = edition("deal", **BUBBLE, Bubble_gets=100, **source)
    assert deal.shown("Agreed") == pytest.approx(flat("ICM_EQUITY", BUBBLE["Stacks"], prizes), abs=0.01)
    assert (deal["Guarantee"], signed(deal)[-1]) == (100, ("Total", pytest.approx(6000)))
    assert "The bubble, place 4, gets 100, taken from" in deal["Agreement_terms"]


def test_a_blend(edition):
    deal = edition("deal", **THREE, Method="Blend")
    assert deal.shown("Agreed") == [7333.34, 6533.33, 6133.33]
    assert "50% by Even split, and the rest by Chip chop" in deal["Agreement_terms"]
    assert deal.fill(Blend_even=0).shown("Agreed") == [8000, 6400, 5600]


@pytest.mark.parametrize(("way", "parts"), [("Kept by owners", [100, 0, 700]), ("Shared by chips", [400, 240, 160])])
def test_bounties_come_on_top(anywhere, way, parts):
    deal = anywhere("deal", **THREE, Method="Chip chop", Bounties=[100, None, 700], Bounties_are=way, Currency="€")
    assert deal.shown("Agreed") == [prize + part for prize, part in zip([8000, 6400, 5600], parts, strict=True)]
    assert deal["Remarks"][0] == f"with €{parts[0]} in bounties"
    assert signed(deal)[-1] == ("Total", 20_800)
    assert deal.status_of("Agreement") == "OK: the amounts below add up to €20,000 in prizes and €800 in bounties."


@pytest.mark.parametrize(("player", "words"), [(None, "to be played for."), ("Bo", "goes to Bo.")])
def test_a_trophy_is_named_on_the_agreement(edition, player, words):
    assert f"The ring: {words}" in edition("deal", **THREE, Trophy="The ring", Trophy_to=player)["Agreement_terms"]


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Stacks": [5000, "3O00", 2000]}, 'Stack in row 7 is "3O00"'),
        ({"Stacks": [5000, 0.3, 2000]}, "Stack in row 7 is 0.3"),
        ({"Stacks": [5000, -3000, 2000]}, "Stack in row 7 is .?-3000"),
        ({"Stacks": [5000]}, "at least two players"),
        ({"Payouts": [0.5, 0.3, 0.2]}, "50%.?, which is a share; fill in"),
        ({"Payouts": ["50%", "30%", "20%"]}, "Prize in row [68] is .?[52]0%"),
        ({"Payouts": [0.5, 0.3], "Prize_pool": 5000}, "add up to 80%"),
        ({"Payouts": ["$500", "€300"]}, 'Prize in row 7 (has|is) "€300"'),
        ({"Payouts": [500, None, 200]}, r"place 2 \(row 7\)|place 3 \(row 8\)"),
        ({"Negotiated": [0.4]}, "Negotiated in row 6 looks like 40%"),
        ({"Negotiated": [None, None, None, 50]}, "Negotiated in row 9 is 50, but that player is not in the deal"),
        ({"Negotiated": [12_001]}, "12,?001, which is 1 more than is left"),
        ({"Negotiated": [8000, 6000, 5000]}, "leaves 1,?000 that"),
        ({"Negotiated": [9000], "Paid_by": "Ann"}, "name one of the others"),
        ({"Negotiated": [9900], "Paid_by": "Cy"}, "less than the 4,000"),
        ({"Negotiated": [9000], "Paid_by": "Zed"}, "pick a player who has a stack"),
        ({"Negotiated": [None, 10_001], "Cap": "Yes"}, "row 7 gets 10,001(.00)?, more than the cap of 10,000"),
        ({"Tip": 20_000}, "give less"),
        ({"Left_to_play_for": 1}, "looks like 100%"),
        ({"Left_to_play_for": 8001}, "only 8,?000 is above"),
        ({"Round_to": "5%"}, "Round to is .?5%"),
        ({"Round_to": 0.001}, "whole number of cents"),
        ({"Method": "Coin toss"}, 'Method is "Coin toss"'),
        (BUBBLE | {"Payouts": [3000, 1800, 1200, 150]}, "which is 150(.00)? more than the prize pool"),
        (BUBBLE | {"Payouts": [3000, 1800]}, "1,200(.00)? less than the prize pool"),
        (BUBBLE | {"Bubble_gets": 1300}, "place 3 would get less than the place below it"),
        (BUBBLE | {"Bubble_gets": 100, "Bubble_from": "The top few", "Top_few": 4}, "top few (is|are) 4"),
        ({"Method": "Blend", "Blend_even": 50}, "50"),
        ({"Bounties": [None, None, None, 50]}, "Bounty on head in row 9 is 50, but that player is not in the deal"),
        ({"Trophy": "Seat", "Trophy_to": "Zed"}, 'goes to "Zed"'),
    ],
)
def test_a_typo_is_red_and_nobody_can_sign(edition, inputs, words):
    deal = edition("deal", **THREE | inputs)
    assert re.search(words, deal.status)
    assert not deal.status.startswith("OK")
    assert deal.status_of("Agreement").lower() == f"Not ready to sign. {deal.status}".lower()
    assert deal["Agreed"] == deal["Signed_amounts"] == []


@pytest.mark.parametrize(("cells", "key"), [("C6:H35", 1), ("C6:H8", 0), ("A6:H35", 3), ("A6:Z35", 2)])
def test_sorting_keeps_each_amount_with_its_name_or_is_refused(at_the_keyboard, cells, key):
    deal = at_the_keyboard("deal", **THREE, Negotiated=[None, None, 5900], Bounties=[50])
    before = dict(signed(deal))
    deal.calc.attempt("sort", cells, key, bool(key))
    assert (deal["Players"][0] == "Cy") == cells.startswith("C"), "a sort that takes in results does nothing"
    assert deal.status.startswith("OK")
    assert dict(signed(deal)) == pytest.approx(before)
    assert dict(zip(deal["Players"], deal["Agreed"], strict=False)).items() <= dict(signed(deal)).items()


def test_shares_and_signs_show_as_they_are_meant(at_the_keyboard):
    deal = at_the_keyboard("deal", **THREE, Currency="R$")
    assert "R$ 20,000" in deal.status
    for typed, meant in (("10%", 2000), ("12.5%", 2500), ("500", 500)):
        deal.calc.type("Left_to_play_for", typed)
        assert deal["Set_aside"] == meant
