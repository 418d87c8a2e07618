"""HAND_REVIEW. The blinds are 0.5 and 1, so that chips are big blinds."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.support import flat, refusal
from xlcalc.formulas import FORMULAS
from xlcalc.formulas.declarations.reviews import review_of
from xlcalc.formulas.review_items import Figures, Words
from xlcalc.poker.range_text import format_range
from xlcalc.tournament.all_in.showdowns import DEALT
from xlcalc.tournament.review import usual
from xlcalc.tournament.review.analysis import analyse

_LATER = ("ranges", "bounties", "bounty_pool", "field", "played", "chip_value", "language")
_ALL = ("stacks", "payouts", "blinds", "hero", "hand", "actions", *_LATER[:-1])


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
    hand, hands = Hand([74, 90, 80], 3, "KK", "all in"), usual.written()["all_in.first.late"]["usual"]
    assert (hand.verdict, hand.item("hands")) == ("All in", [hands, "", ""])
    assert f"Button is taken to hold a usual range, 14%: {hands}." in hand.words.assumed
    equity = xlcalc.call("HAND_EQUITY", "JJ", hands)
    assert Hand([74, 90, 80], 3, "JJ", "all in").figures.gain == pytest.approx(
        148.5 * equity - 73, abs=0.15
    )  # a fold says a little


def test_jacks_against_a_deep_four_bet_are_a_close_fold():
    hand = Hand([100] * 6, 4, "JJ", "2.5 then all in / fold / fold / 8 / fold / fold")
    ranges = usual.written()["all_in.over_more"]
    gains = [201.5 * xlcalc.call("HAND_EQUITY", "JJ", ranges[width]) - 92 for width in ("usual", "tight", "loose")]
    sureness, *margins = hand.item("margins")
    assert (hand.verdict, sureness, [hand.figures.gain, *margins]) == ("Fold", "Close", pytest.approx(gains, abs=0.05))
    assert gains[0] == pytest.approx(-2.94, abs=0.01)


@pytest.mark.parametrize("name", usual.written())
def test_each_written_range_widens_from_tight_to_loose_and_has_a_player_s_shape(name):
    found, weight = usual.named(name), lambda hand: float(usual.named(name).hands @ flat("RANGE_GRID", hand))
    tight, middle, loose = (hands @ DEALT for hands in (found.tight, found.hands, found.loose))
    assert 0.35 < tight / middle < 0.85 and 1.2 < loose / middle < 2.2
    assert weight("AA") == weight("KK") == (not name.startswith(("limp", "call"))) or "call" in name
    assert weight("AKo") >= weight("77") or name.startswith(("limp", "call"))
    assert weight("98s") >= weight("K4o") and weight("AJs") >= weight("AJo")
    ladder = np.array([found.at(percent) for percent in range(1, 101)])
    assert (np.diff(ladder, axis=0) >= 0).all() and np.abs(ladder @ DEALT * 100 - np.arange(1, 101)).max() < 0.5


@pytest.mark.parametrize(
    ("hero", "actions", "cell", "name"),
    [
        (6, "limp", 0, "limp.before_the_blinds"),
        (6, "////limp", 4, "limp.small_blind"),
        (6, "2/2", 1, "call.a_raise"),
        (6, "2/5", 1, "re_raise.an_early_raise"),
        (6, "///2/5", 4, "re_raise.a_late_raise"),
        (6, "limp//3", 2, "raise.cutoff.deep"),
        (2, "limp then all in/3", 0, "all_in.after_limping"),
    ],
)
def test_each_bet_gets_its_own_range(hero, actions, cell, name):
    shown = Hand([28] * 6, hero, None, actions).item("hands")[cell]
    assert flat("RANGE_GRID", shown) == pytest.approx(usual.named(name).hands)


def test_an_equilibrium_s_tight_and_loose_ranges_are_a_quarter_narrower_and_a_third_wider():
    hand = Hand([10, 12], 2, "K7o", "all in")
    situation = review_of(**FORMULAS["HAND_REVIEW"].read(**dict(zip(_ALL, hand.arguments[:-1], strict=True)))).situation
    (pusher,) = analyse(situation).acted.values()
    assert [each @ DEALT / (pusher.hands @ DEALT) for each in pusher[2:4]] == pytest.approx([3 / 4, 4 / 3])
    typed = [Hand([10, 12], 2, "K7o", "all in", ranges=format_range(each)).figures.gain for each in pusher[2:4]]
    assert hand.item("margins") == ["Close", *(pytest.approx(gain, abs=0.01) for gain in typed)]
    assert typed[0] < 0 < typed[1]
    assert Hand([10, 12], 2, "AQo", "all in").item("margins")[0] == "Clear"


def test_the_hands_are_the_ranges_as_text():
    hand = Hand([9, None, 14, 11], 1, "A5o")
    assert [text and xlcalc.call("RANGE_COMBOS", text) / 1326 for text in hand.item("hands")] == [
        share and pytest.approx(share, abs=0.001) for share in hand.item("ranges")
    ]
    assert "Small blind calls with " in hand.words.assumed and "Big blind calls with " in hand.words.assumed


@pytest.mark.parametrize("prizes", ["66.38 49.80", "1000", "50 30 20"])
def test_heads_up_a_gain_in_big_blinds_is_the_same_by_icm(prizes):
    by_chips, by_icm = (Hand([10, 14], 1, "K9o", prizes=each).figures.gain_in_blinds for each in (None, prizes))
    assert by_icm == pytest.approx(by_chips, abs=0.005)
    assert Hand([10, 14], 1, "K9o", prizes="50 50").verdict == "Either"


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
        ([14, 30, 20], 2, None, "Not all in"),
        ([10, 30], 1, None, "Not all in"),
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

    assert [width([25] * 4, "2"), width([25] * 4, "/2"), width([10] * 4, "/2")] == pytest.approx(
        [0.32, 0.45, 0.38], abs=0.005
    )


@pytest.mark.parametrize(
    ("stacks", "hero", "cards", "actions", "ranges"),
    [
        ([10, 12, 15], 3, "K9o", "all in", "{}"),
        ([10, 12, 15], 2, "A9o", "all in", "{}"),
        ([25, 30, 18], 3, "J9o", "2", "{}"),
        ([12, 14], 1, "T6o", None, "/{}"),
    ],
)
def test_typing_the_hands_at_which_it_turns_does_turn_it(stacks, hero, cards, actions, ranges):
    hand = Hand(stacks, hero, cards, actions)
    hands = hand.words.turn.partition(": ")[2].removesuffix(".")
    assert xlcalc.call("RANGE_COMBOS", hands) / 1326 == pytest.approx(hand.figures.turns_at, abs=0.005)
    turned = Hand(stacks, hero, cards, actions, ranges=ranges.format(hands)).figures.gain
    assert -0.3 < turned * np.sign(hand.figures.gain) < 0.01


def test_aces_never_turn():
    hand = Hand([10, 12], 2, "AA", "all in")
    assert (hand.figures.turns_at, hand.words.turn[:8]) == ("", "No range")


def test_the_second_decision_counts_the_dead_chips():
    hand = Hand([20, 25, 15], 2, "99", "limp then fold / 3 / all in", ranges="//12%")
    equity = xlcalc.call("HAND_EQUITY", "99", "12%")
    assert hand.figures.gain == pytest.approx(31 * equity - 12, abs=0.03)


def test_a_free_check_is_worth_its_share_of_the_pot():
    limps = usual.written()["limp.small_blind"]["usual"]
    folding = flat("ICM_SPOT_GRID", [10, 10], 20, 2, "limp", 0.5, 1, 0, 0, limps)
    checking = 2 * flat("EQUITY_GRID", limps)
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


def test_a_spot_in_which_everyone_holds_big_pairs_is_solved():
    stacks = [73603, 87648, 294996, 170513, 179770, 182434, 44613, 97759, 105044]
    actions = ["fold", "fold", "fold", 15000, "fold", 35000, "fold", "all in", None]
    assert Hand(stacks, 9, "72s", actions, blinds=[2500, 5000, 500]).verdict == "Fold"
