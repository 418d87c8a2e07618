"""From the signatures to the last envelope."""

import pytest

SIX = {
    "Players": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"],
    "Stacks": [300_000, 250_000, 180_000, 120_000, 90_000, 60_000],
    "Payouts": [2400, 1600, 1100, 810, 640, 490, 380, 300],
    "Left_to_play_for": 300,
    "Round_to": 10,
}


def sign(deal):
    number = deal.cells("Signed_stacks")[deal.cells("Signers").index("Check number")]
    assert 10_000 <= int(number) <= 99_999
    assert deal.fill(Signed_as=int(number)).status.startswith("OK")
    return dict(zip(deal["Players"], deal["Agreed"], strict=False))


def final(deal):
    rows = zip(*(deal.cells(f"Final_{part}") for part in ("places", "names", "amounts")), strict=True)
    return [row for row in rows if row[2] is not None]


@pytest.mark.parametrize(
    "change",
    [
        {"Stacks": [550_000, 250_000, 110_000, 90_000]},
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
        {"Out_players": ["Gus"]},
    ],
)
def test_any_change_to_a_signed_deal_is_red(edition, change):
    deal = edition("deal", **SIX)
    sign(deal)
    deal.fill(**change)
    for sheet in ("Deal", "Agreement", "After the deal", "Final"):
        assert not deal.status_of(sheet).startswith("OK")
    assert "not the deal that was signed" in deal.status or not deal["Stacks"]
    assert deal["Signed_amounts"] == deal["Final_amounts"] == []


def test_the_check_number_is_the_same_in_both_editions_and_in_recalc(anywhere):
    deal = anywhere("deal", **SIX | {"Players": ["Zoë", "李娜", "=1+1"], "Signed_as": None})
    assert deal.cells("Signed_stacks")[10] == "38220"


def test_the_winner_takes_what_was_left_to_play_for(edition):
    deal = edition("deal", **SIX)
    agreed = sign(deal)
    assert "300 is still to play for" in deal.status_of("Final")
    assert final(deal)[-2:] == [(None, "Left to play for", 300), (None, "Total", 7720)]
    order = ["Di", "Ann", "Flo", "Bo", "Cy", "Ed"]
    deal.fill(Finishers=[*order, "Gus", "Hal"])
    assert deal.status_of("Final") == "OK: the amounts below add up to the pool of 7,720."
    paid = [(place, name, agreed[name] + 300 * (place == 1)) for place, name in enumerate(order, 1)]
    assert final(deal) == [*paid, (7, "Gus", 380), (8, "Hal", 300), (None, "Total", 7720)]


def test_a_name_is_never_taken_for_a_pattern(anywhere):
    deal = anywhere("deal", **SIX | {"Players": ["*ace*", "Grace", "???", "Bob", "~x", "a.c"]})
    agreed = deal.shown("Agreed")
    order = ["Grace", "Bob", "a.c", "~x", "???", "*ace*"]
    deal = anywhere("deal", **SIX | {"Players": deal["Players"], "Finishers": order})
    assert final(deal)[:2] == [(1, "Grace", agreed[1] + 300), (2, "Bob", agreed[3])]
    assert [name for _, name, _ in final(deal)[:6]] == order


def test_a_second_deal_shares_it_by_stacks_of_its_own(edition):
    deal = edition("deal", **SIX, Tip=70)
    agreed = sign(deal)
    deal.fill(Finishers=[None] * 3 + ["Ann", "Flo", "Ed"], Second_players=["Cy", "Di", "Bo"])
    deal.fill(Second_stacks=[100_000, 600_000, 300_000])
    assert deal.shown("Second_agreed") == [30, 180, 90]
    later = {"Di": 180, "Bo": 90, "Cy": 30, "Ann": 0, "Flo": 0, "Ed": 0}
    assert final(deal)[:6] == [(place, name, agreed[name] + later[name]) for place, name in enumerate(later, 1)]
    assert final(deal)[-2:] == [(None, "For the dealers", 70), (None, "Total", 7720)]
    assert deal.status_of("Final") == "OK: the amounts below add up to the pool of 7,720."
    assert deal.fill(Second_method="Even split").shown("Second_agreed") == [100] * 3


def test_without_a_deal_everyone_gets_the_posted_prize(anywhere):
    deal = anywhere("deal", Payouts=[500, 300, 200], Finishers=["Ann", "Bo", "Cy", "Di"], Bubble_gets=50)
    assert final(deal) == [(1, "Ann", 450), (2, "Bo", 300), (3, "Cy", 200), (4, "Di", 50), (None, "Total", 1000)]
    assert deal["Final_remarks"] == ["the bubble"]


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"Finishers": ["Zed"]}, '"Zed" cannot be in place 1'),
        ({"Finishers": ["Ann", "Ann"]}, '"Ann" cannot be in place 2'),
        ({"Finishers": [None] * 6 + ["Ann"]}, '"Ann" cannot be in place 7'),
        ({"Finishers": [None, "Ann", None, "Bo"]}, "Some places between"),
        ({"Second_players": ["Ann", "Zed"], "Second_stacks": [500_000] * 2}, "one player who signed the first"),
        ({"Second_players": ["Ann", "Ann"], "Second_stacks": [500_000] * 2}, "each only once"),
        ({"Second_players": ["Ann", "Bo"], "Second_stacks": [500_000, 1.5]}, "whole chips"),
        ({"Second_players": ["Ann", "Bo"], "Second_stacks": [5, 5], "Left_to_play_for": None}, "Nothing was left"),
        ({"Signed_as": 12_345}, "not the deal that was signed as number 12345"),
    ],
)
def test_a_slip_after_the_deal_is_red(edition, inputs, words):
    assert words in edition("deal", **SIX | inputs).status_of("Final")
