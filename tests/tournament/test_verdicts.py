"""HAND_REVIEW. The blinds are 0.5 and 1, so that chips are big blinds."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.support import flat, refusal
from xlcalc.formulas.review_items import Figures, Words

_LATER = ("ranges", "bounties", "bounty_pool", "field", "played", "chip_value", "language")


class Hand:
    def __init__(self, stacks, hero, cards, actions=None, prizes=None, blinds="0.5 1", **more):
        self.arguments = [stacks, prizes, blinds, hero, cards, actions, *map(more.get, _LATER)]

    def item(self, name):
        return [cell for row in xlcalc.call("HAND_REVIEW", name, *self.arguments) for cell in row]

    verdict = property(lambda self: self.item("verdict")[0])
    figures = property(lambda self: Figures(*self.item("figures")))
    words = property(lambda self: Words(*self.item("words")))
    why = property(lambda self: str(refusal("HAND_REVIEW", "verdict", *self.arguments)))


def test_a_deep_shove_gets_an_ordinary_range():
    hand = Hand([74, 90, 80], 3, "KK", "all in")
    assert (hand.verdict, hand.figures.width) == ("All in", 0.1)
    assert "Button is taken to hold a usual range, the best 10%." in hand.words.assumed
    equity = xlcalc.call("HAND_EQUITY", "JJ", "10%")
    assert Hand([74, 90, 80], 3, "JJ", "all in").figures.gain == pytest.approx(148.5 * equity - 73, abs=0.1)


def test_a_short_shove_gets_the_equilibrium():
    hand = Hand([8, 12, 9], 3, "KTo", "all in", "50 30")
    pushes = xlcalc.call("ICM_PUSH_RANGE", [8, 12, 9], "50 30", 1, 0.5, 1)
    assert hand.figures.width == pytest.approx(xlcalc.call("RANGE_COMBOS", pushes) / 1326, abs=0.01)
    assert hand.item("gains") == pytest.approx(flat("ICM_CALL_GRID", [8, 12, 9], "50 30", 3, 1, 0.5, 1), abs=0.05)


@pytest.mark.parametrize(
    ("stacks", "hero", "actions", "verdict"),
    [
        ([25, 30, 20], 3, "2", "Not all in"),
        ([25, 30, 20], 3, "limp", "Not all in"),
        ([25, 30, 20], 1, None, "Not all in"),
        ([14, 30, 20], 1, None, "Fold"),
        ([12, 30, 20], 3, "all in", "Fold"),
        ([4, 30, 20], 2, "all in", "Not all in"),
        ([25, 30, 12], 3, "9", "Fold"),
    ],
)
def test_fold_is_said_only_where_calling_is_no_real_choice(stacks, hero, actions, verdict):
    hand = Hand(stacks, hero, "82o", actions)
    assert hand.verdict == verdict
    assert hand.words.advice.startswith("Fold") == (verdict == "Fold")


def test_a_raiser_s_usual_range_goes_by_position_and_depth():
    def width(stacks, actions):
        return Hand(stacks, len(stacks), None, actions).item("ranges")[actions.count("/")]

    assert [width([25] * 4, "2"), width([25] * 4, "/2"), width([10] * 4, "/2")] == [0.3, 0.42, 0.29]


@pytest.mark.parametrize(
    ("stacks", "hero", "cards", "actions", "ranges"),
    [
        ([10, 12, 15], 3, "K9o", "all in", "{}"),
        ([10, 12, 15], 2, "A9o", "all in", "{}"),
        ([25, 30, 18], 3, "J9o", "2", "{}"),
        ([12, 14, 15], 1, "T6s", None, "/{0}/{0}"),
    ],
)
def test_typing_the_width_at_which_it_turns_does_turn_it(stacks, hero, cards, actions, ranges):
    figures = Hand(stacks, hero, cards, actions).figures
    further = 0.02 * np.sign(figures.turns_at - figures.width)
    near, far = (
        Hand(stacks, hero, cards, actions, ranges=ranges.format(f"{width:.0%}")).figures.gain
        for width in (figures.turns_at - further, figures.turns_at + further / 2)
    )
    assert near * figures.gain > 0 > far * figures.gain


def test_aces_never_turn():
    hand = Hand([10, 12], 2, "AA", "all in")
    assert (hand.figures.turns_at, hand.words.turn[:8]) == ("", "No range")


def test_the_second_decision_counts_the_dead_chips():
    hand = Hand([20, 25, 15], 2, "99", "limp then fold / 3 / all in", ranges="//12%")
    equity = xlcalc.call("HAND_EQUITY", "99", "12%")
    assert hand.figures.gain == pytest.approx(31 * equity - 12, abs=0.03)


def test_a_free_check_is_worth_its_share_of_the_pot():
    folding = flat("ICM_SPOT_GRID", [10, 10], 20, 2, "limp", 0.5, 1, 0, 0, "60%")
    checking = 2 * flat("EQUITY_GRID", "60%")
    assert Hand([10, 10], 2, "AA", "limp").item("gains") == pytest.approx(folding - checking, abs=0.01)


@pytest.mark.parametrize(
    ("cards", "played", "share"), [("AA", "fold", 1), ("AA", "all in", 0), ("72o", "all in", -1), ("72o", 9, -1)]
)
def test_the_cost_of_a_mistake(cards, played, share):
    figures = Hand([14, 30, 20], 1, cards, played=played).figures
    assert figures.cost == share * figures.gain >= 0


@pytest.mark.parametrize("played", ["call", 2.2])
def test_a_small_bet_has_no_cost(played):
    assert Hand([14, 30, 20], 1, "72o", played=played).figures.cost == ""


def test_no_verdict_that_a_bounty_could_turn():
    call = [4, 30], 2, "32o", "all in", "700 300"
    assert Hand(*call[:4], [1000], ranges="20%").verdict == "Fold"
    assert Hand(*call[:4], [1000], ranges="20%", bounties="400 / 400").verdict == "All in"
    assert "A bounty could turn" in Hand(*call[:4], [1000], ranges="20%", bounties="? / ?").why
    assert "give chip_value" in Hand(*call[:4], ranges="20%", bounties="400 / 400").why
    aces = Hand([4, 30], 2, "AA", "all in", bounties=["?", "?"])
    assert (aces.verdict, aces.words.hands, "leave out the bounties" in aces.words.notes) == ("All in", "", True)
    assert "bounty" in str(refusal("HAND_REVIEW", "gains", *aces.arguments))


def test_too_deep_unless_someone_is_all_in():
    assert "You have 31 big blinds at risk" in Hand([31, 40], 1, "AA").why


@settings(max_examples=15)
@given(st.data())
def test_any_betting_gets_a_verdict_or_a_sentence(data):
    stacks = data.draw(st.lists(st.sampled_from([0.05, 0.7, 2, 6, 15, 25]), min_size=2, max_size=4))
    moves = st.sampled_from([None, "fold", "call", "all in", 2.5, "call then fold", "call then all in", "2 then call"])
    hero, actions = data.draw(st.integers(1, len(stacks))), [data.draw(moves) for _ in stacks]
    hand = Hand(stacks, hero, "AA", actions, blinds="0.5 1 0.1")
    if not xlcalc.call("XLCALC_WHY", "HAND_REVIEW", "words", *hand.arguments):
        assert hand.verdict in ("All in", "Either")


def test_the_ranges_of_a_table():
    rows = xlcalc.call("PUSH_FOLD_TABLE", "ranges", [8, None, 12, 9], "50 30", "0.5 1", 3)
    pushes = xlcalc.call("ICM_PUSH_RANGE", [8, 12, 9], "50 30", 2, 0.5, 1)
    calls = xlcalc.call("ICM_CALL_RANGE", [8, 12, 9], "50 30", 3, 2, 0.5, 1)
    assert [rows[2][1].replace(" ", ""), rows[3][3].replace(" ", "")] == [pushes.replace(" ", ""), calls]
    assert (rows[1], rows[0][2:], rows[3][:2]) == ([""] * 4, [""] * 2, [""] * 2)


def test_positions():
    assert xlcalc.call("TABLE_POSITIONS", [5, None, 5]) == [["Button (SB)"], [""], ["Big blind"]]
    assert xlcalc.call("TABLE_POSITIONS", [5] * 8)[:3] == [["UTG"], ["UTG+1"], ["Lojack"]]
