import pytest

import xlcalc
from tests.support import flat
from tests.templates.filled import cells_named, example_of, stored

pytestmark = pytest.mark.slow


SPOT = example_of("bubble")


def test_outs(anywhere):
    outs = anywhere("outs", Outs=4, Street="Flop: all in", Pot=100, To_call=50, Won_later=None)
    assert outs["Chance"] == pytest.approx(1 - 43 * 42 / (47 * 46))
    assert outs["Needed"] == pytest.approx(1 / 3)
    assert outs["Must_win"] == pytest.approx(50 / outs["Chance"] - 150)
    assert outs["Verdict"] == "Fold"
    assert [
        outs[name][8] for name in ("To_turn", "From_turn", "Rule_of_two", "To_river", "Rule_of_four")
    ] == pytest.approx([9 / 47, 9 / 46, 0.18, 0.349676225717, 0.36])


def test_nothing_is_won_later_from_a_player_who_is_all_in(edition):
    outs = edition("outs", Outs=5, Street="Flop: all in", Pot=150, To_call=50, Won_later=100)
    assert (outs["Verdict"], outs["Call_gain"]) == ("Fold", pytest.approx(200 * (1 - 42 * 41 / (47 * 46)) - 50))
    assert "less than the 50 to call" in outs.fill(Pot=40).status


def test_bubble(fill):
    bubble = fill(
        "bubble",
        **SPOT | {"Stacks": [4000, 4000, 1500, 500], "Payouts": [50, 30, 20], "Hero": 1} | {"Posted": [], "Antes": []},
    )
    assert bubble["Equity_needed"] == pytest.approx(0.75797559491156)
    assert bubble["Risk_premium"] == pytest.approx(0.25797559491156)
    assert bubble.cells("Bubble_factors")[:3] == pytest.approx([0, 3.1318147218855, 1.1651447004686])
    assert bubble["Verdict"] == "Fold"


@pytest.mark.parametrize(("places", "prizes"), [(["1", "2nd", "3-12"], [900, 500, 100]), (["1"], [900])])
def test_bubble_with_a_field_and_a_long_pay_table(fill, places, prizes):
    bubble = fill("bubble", **SPOT, Other_players=9, Other_chips=200_000, Band_places=places, Band_prizes=prizes)
    stacks, others = [9000, 52_000, 14_000, 25_000], flat("FIELD_STACKS", 9, 200_000).tolist()
    ladder = flat("PAYOUT_LADDER", places, prizes).tolist()
    spot = (stacks, ladder, 4, 2, [0, 0, 1000, 2000], [0, 0, 0, 2000], 0, others)
    assert bubble.status.endswith(f"13 players are left, and the sheet Prizes pays {len(ladder)}.")
    assert bubble["Equity_needed"] == pytest.approx(xlcalc.call("ICM_BUBBLE_CALL", *spot))
    assert bubble["Call_gain"] == pytest.approx(xlcalc.call("ICM_CALL_EV", bubble["Hero_equity"], *spot))
    assert bubble.shown("ICM_values") == pytest.approx(flat("ICM_EQUITY", stacks, ladder, None, others))
    assert bubble["Bubble_factors"][1] == pytest.approx(xlcalc.call("ICM_BUBBLE_FACTOR", stacks, ladder, 1, 2, others))


def test_an_average_typed_for_the_field_s_chips_gets_a_warning(fill):
    assert "check that their chips are a total" in fill("bubble", Other_players=20, Other_chips=25_000).status


def test_study_names_the_true_outs(fill):
    study = fill("study", Board="Qh 7h 2c 3s")
    assert (study["Outs"], study["Out_cards"].split(".")[0]) == (7, "Outs: Jh Th 9h 8h 6h 5h 4h")
    assert (study["Predicted"], study["True_equity"]) == pytest.approx((7 / 46, 7 / 44))


def test_a_hand_in_front_has_no_outs(fill):
    study = fill("study", Hands=["AsAd", "KhKd"])
    assert (study["Outs"], study["Predicted"]) == (None, None)
    assert "not behind" in study["Out_cards"]


def test_study_with_ranges_and_a_gap(fill):
    study = fill("study", Hands=["AA", None, "random"], Board=None, Chart_range="AA", Chart_dead="As")
    assert study["Equities"] == pytest.approx([0.852037133021, 0.147962866979])
    assert "known cards" in study["Out_cards"]
    assert (study["Combinations"], study["Range_chart"][:2]) == (3, ["AA\n", "AKs\n"])
    assert study.cells("Equity_chart")[:2] == [
        None,
        f"AKs\n{xlcalc.call('HAND_EQUITY', 'AKs', 'AA', 'Th9h6c', 'As'):.0%}",
    ]
    assert study.status_of("Next card") == "OK: this spot has no next card to show."


def test_study_maps_the_next_card(fill):
    study = fill("study", Hands=[None, "AhKh", "QQ+"], Board="Qh 7h 2c 3s")
    assert [cell or 0 for cell in study.cells("By_card")] == pytest.approx(
        flat("EQUITY_BY_CARD", "AhKh", "QQ+", "Qh7h2c3s")
    )
    assert (study.cells("By_card").count(None), study["By_card"].count(0) > 0) == (6, True)


@pytest.mark.parametrize(("dead", "hand"), [("JhJs", None), (None, "JhJs"), ("jh js", "JhJs")])
def test_a_range_hits_the_board_as_published(fill, dead, hand):
    study = fill("study", Chart_range="66+, AJs+, AQo+", Chart_board="Ad9h7c", Chart_dead=dead, Chart_hand=hand)
    shares = dict(zip(study["Kinds"], study["Kind_shares"], strict=True))
    assert study.status_of("Range").startswith("OK")
    assert (shares["Set"], shares["Top pair"]) == pytest.approx((0.138, 0.385), abs=0.0005)
    assert (study["Kept_combinations"], xlcalc.call("RANGE_COMBOS", study["Kept_range"])) == (34, 34)


def test_the_kinds_that_go_on_make_the_chart_the_text_and_the_equity(fill):
    only_sets = [None] * 5 + ["Yes"]
    study = fill("study", Chart_range="99+, AKs", Chart_board="Ad9h7c", Chart_hand="AsKs", Goes_on=only_sets)
    sets = "AhAc, 9s9d, 9s9c, 9d9c"
    assert sorted(study["Kept_range"].split(", ")) == sorted(sets.split(", "))
    assert [cell for cell in study["Kept_chart"] if not cell.endswith("\n")] == ["AA\n1", "99\n3"]
    assert study["Equity_against_kept"] == pytest.approx(xlcalc.call("HAND_EQUITY", "AsKs", sets, "Ad9h7c"))
    by_card = [float((cell or "0")[3:-1] or 0) / 100 for cell in study.cells("Kept_by_card")]
    assert by_card == pytest.approx(flat("EQUITY_BY_CARD", "AsKs", sets, "Ad9h7c"), abs=0.005)
    assert (study.cells("Kept_by_card")[0], study.cells("Kept_by_card")[2][:2]) == (None, "Q♠")


@pytest.mark.parametrize(
    ("answers", "kept"),
    [
        ({"Second pair": "Yes"}, "QQ, 7h5h"),
        ({"Second pair": "Yes", "Pocket pair below top": "No"}, "7h5h"),
        ({"Weak pair": "Yes"}, "QQ, 33"),
        ({"Weak pair": "Yes", "Pocket pair below top": "No"}, "33"),
        ({"No pair": "Yes", "Ace high": "no"}, "JsTs"),
        ({"Ace high": "Yes", "Backdoor flush draw": "Yes"}, "AhQh, JsTs"),
    ],
)
def test_each_finer_kind_can_be_kept_or_dropped(fill, answers, kept):
    goes_on = [answers.get(cell.value) for cell in cells_named(stored("study"), "Kinds")]
    study = fill("study", Chart_range="QQ,33,7h5h,AhQh,JsTs", Chart_board="Ks7d2c", Chart_hand=None, Goes_on=goes_on)
    assert study["Kept_range"] == kept


@pytest.mark.parametrize(
    ("inputs", "start"),
    [
        ({"Chart_board": None}, "OK"),
        ({"Goes_on": []}, "OK: the range holds 16.0% of all hands. On this board, 0.0% of it goes on."),
        ({"Chart_hand": "QQ+"}, "OK"),
        ({"Chart_board": "Th 9h 6c 2d 2s"}, "OK"),
        ({"Goes_on": ["Yes", "maybe"]}, 'Goes on? in row 7 is "maybe"'),
        ({"Chart_hand": "Th Ts"}, "Th is dealt twice"),
        ({"Chart_hand": "jacks"}, '"jacks" is not a hand'),
    ],
)
def test_the_range_sheet_s_status(fill, inputs, start):
    assert fill("study", **inputs).status_of("Range").startswith(start)


@pytest.mark.parametrize(
    ("template", "inputs", "words"),
    [
        ("bubble", {"Posted": [9000, None, 1000, 2000]}, "Player 1 (row 6) has put in a whole stack"),
        ("bubble", {"Antes": [0.1] * 4}, "Ante in row 9 looks like 10%"),
        ("bubble", {"Bounty": 0.5}, "Bounty on villain looks like 50%"),
        ("bubble", {"Payouts": [500, 0.3]}, "Prize in row 7 looks like 30%"),
        ("bubble", {"Villain_range": "60%"}, "Hero's hand is blank"),
        ("bubble", {"Other_chips": 90_000}, "chips at other tables, but no players"),
        ("bubble", {"Other_players": 6000}, "room for 5,000"),
        ("bubble", {"Band_places": ["1", "2-9"], "Band_prizes": [90, 20]}, "More places are paid than the 4 stacks"),
        ("bubble", {"Band_places": ["1", "3"], "Band_prizes": [90, 20]}, "Place 2 has no prize"),
        ("outs", {"To_call": 0.5}, "To call looks like 50%"),
        ("outs", {"Outs": 0.35}, "Outs looks like 35%"),
        ("outs", {"Street": None}, 'Street is ""; choose from its list.'),
        ("outs", {"Outs": 47}, "impossible with 46 unseen"),
    ],
)
def test_a_spot_that_the_sheet_cannot_answer_is_red(fill, template, inputs, words):
    status = fill(template, **inputs).status
    assert words in status
    assert not status.startswith("OK")
