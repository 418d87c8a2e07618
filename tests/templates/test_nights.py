"""One whole night of each kind, from the till to the last envelope, in LibreOffice and in both editions."""

import pytest

from tests.support import flat
from tests.templates.test_after_the_deal import final, sign
from tests.templates.test_payouts import posted

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


def assert_all_green(night):
    for sheet in ("Pay table", "Poster", "Deal", "Agreement", "After the deal", "Final"):
        assert night.status_of(sheet).startswith("OK: ")
        assert "Note:" not in night.status_of(sheet)


def test_a_night_with_rebuys(edition):
    till = {"Counts": [61, 22, 30], "Prices": [110, 100, 50], "Fee_parts": [10], "Chips_each": [20_000, 20_000, 10_000]}
    night = edition("payouts", **till, Guaranteed=5000, Round_to=10, Currency="$")
    prizes = posted(night)
    assert (night["Taken"], night["Pool"], night["Chips_sold"]) == (10_410, 9800, 1_960_000)

    night.fill(Bubble_gets=100)
    assert f"The bubble, place {len(prizes) + 1}, gets $100" in night["Poster_notes"]
    prizes = [prizes[0] - 100, *prizes[1:], 100]
    lower = [f"Player {place}" for place in range(6, len(prizes) + 1)]
    stacks = [800_000, 500_000, 360_000, 200_000, 100_000]
    night.fill(Finishers=[None] * 5 + lower, Players=NAMES, Stacks=stacks, Left_to_play_for=300, Tip=0.02)
    agreed, tip = sign(night), night["Dealers_get"]
    exact = flat("ICM_CHOP", stacks, prizes, None, 300)
    assert tip == round(0.02 * exact.sum(), -1)
    assert list(agreed.values()) == pytest.approx(exact * (1 - tip / exact.sum()), abs=10)

    night.fill(Finishers=["Cy", "Ann", "Bo", "Ed", "Di", *lower])
    assert_all_green(night)
    *players, dealers, total = final(night)
    assert players[:2] == [(1, "Cy", agreed["Cy"] + 300), (2, "Ann", agreed["Ann"])]
    assert players[5:] == list(zip(range(6, len(prizes) + 1), lower, prizes[5:], strict=True))
    assert (dealers[2], total[2], sum(amount for *_, amount in players) + tip) == (tip, 9800, 9800)


def test_a_progressive_knockout(edition):
    night = edition("payouts", Entries=76, Buy_in=110, Fee=10, Entry_bounty=50, Progressive="Yes", Top_two_equal="Yes")
    prizes = posted(night)
    assert (night["Pool"], night["Bounty_pool"], prizes[0]) == (3800, 3800, prizes[1])
    assert "Bounties start at 50 and grow: a knockout pays half at once, so 25 at first" in night["Poster_notes"]

    night.fill(Players=NAMES[:3], Stacks=[70_000, 50_000, 32_000], Bounties=[625, None, 212.5])
    assert "Bounty in row 7 is blank or below" in night.status_of("Agreement")
    assert "only 3,800" in night.fill(Bounties=[6250, 300, 212.5]).status_of("Agreement")
    agreed = sign(night.fill(Bounties=[625, 300, 212.5], Method="Even split"))
    assert list(agreed.values()) == pytest.approx([sum(prizes[:3]) / 3 + own for own in (625, 300, 212.5)], abs=0.01)
    assert_all_green(night)
    assert final(night)[:3] == [(place, name, agreed[name]) for place, name in enumerate(NAMES[:3], 1)]
    assert final(night)[-1] == (None, "Total", 3800 + 1137.5)
    assert "The total is 3,800 in prizes and 1,137.50 in bounties." in night["Final_terms"]


def test_a_satellite(edition):
    night = edition("payouts", Entries=37, Buy_in=135, Fee=10, Seat_value=1100)
    assert posted(night) == [1100] * 4 + [225]
    assert "Each 1,100 is a seat." in night["Poster_notes"]
    night.fill(Finishers=NAMES)
    assert night.status_of("Final") == "OK: the amounts below add up to the pool of 4,625."
    assert final(night) == [*zip(range(1, 6), NAMES, posted(night), strict=True), (None, "Total", 4625)]
    assert night.cells("Final_remarks")[:5] == ["takes a seat"] * 4 + [None]


def test_a_long_pay_table_goes_on_in_lower_places(edition):
    names = [f"Player {place}" for place in range(1, 100)]
    night = edition("payouts", Entries=400, Buy_in=50, Finishers=names, Bubble_gets=50)
    first, *prizes = [*posted(night), 50]
    assert [amount for *_, amount in final(night)] == [first - 50, *prizes[:29], sum(prizes[29:]), 20_000]
    assert (night["Lower_amounts"], night["Lower_names"]) == (prizes[29:], names[30 : len(prizes) + 1])
    assert (night["Lower_places"][0], night["Lower_remarks"]) == (31, ["the bubble"])
