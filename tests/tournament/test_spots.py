import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xlcalc
from tests.support import column, flat, refusal
from tests.tournament import dealer
from tests.tournament.plain_spot import PlainSpot
from xlcalc.tournament import icm, pots
from xlcalc.tournament.all_in import equilibrium

BOUNTIES = PlainSpot([9, 6, 25, 30], [400, 280, 190], 0.125, bounties=[60, 45, 80, 120], bounty_pool=610)
SHORT_BLIND = PlainSpot([8, 0.3, 12], [50, 30, 20], 0.1, bounties=[5, 9, 5])
SHORT_OF_FOUR = PlainSpot([8, 12, 0.3, 15], [50, 30, 20], 0.1, bounties=[5, 5, 9, 5])
BOTH_SHORT = PlainSpot([8, 12, 0.3, 0.7], [50, 30, 20])
RAISED = PlainSpot([30, 8, 14, 20], [50, 30, 20], 0, 1, bets=[(0, 2.2, "45%")])
LIMPED = PlainSpot([14, 20, 9, 12], [50, 30, 20], 0.1, bets=[(0, 1, "50%"), (1, 1, "60%")])
CALLED = PlainSpot([30, 25, 9, 14], [100], 0, 1, bets=[(0, 2, "45%"), (1, 2, "55%")])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spot", "path", "allowed"),
    [
        # Real folded cards are out of the deck, which the solver ignores.
        *[(BOUNTIES, path, 0.001) for path in [(0,), (0, 1), (0, 1, 2)]],
        *[(SHORT_BLIND, path, 0.001) for path in [(0,), (0, 2)]],
        *[(RAISED, path, 0.001) for path in [(1,), (1, 2), (1, 0)]],
        *[(spot, path, 0.002) for spot in (LIMPED, CALLED) for path in [(2,), (3,), (2, 0), (3, 1)]],
        (BOTH_SHORT, (1,), 0),
        # Four hands can meet in these, and that is approximated.
        *[(SHORT_OF_FOUR, path, 0.005) for path in [(0,), (1, 3), (0, 1, 3)]],
        (BOTH_SHORT, (0, 1), 0.005),
    ],
)
def test_gains_are_those_of_real_cards(spot, path, allowed):
    hands, gains = dealer.dealt_gains(spot, path, 300_000)
    printed = np.array(spot.printed(path, "ICM_SPOT_GRID"))[hands]
    for half in (printed > np.median(printed), printed <= np.median(printed)):
        errors = (gains - printed)[half]
        assert abs(errors.mean()) < 3 * errors.std() / len(errors) ** 0.5 + allowed * sum(spot.prizes)


def test_a_short_stack_wins_with_cards():
    """Against two players who hold the same good range, any two cards win far less than a third."""
    tight = xlcalc.call("ICM_SPOT_GRID", [10, 10, 0.001], 1e-9, 2, "all in", 0.5, 1, 0, 0, "JJ+", [0, 0, 100])
    chances = xlcalc.call("HAND_EQUITY_TABLE", ["AA", "JJ+", "random"])
    assert chances[2][0] < 0.15
    assert tight[0][0] == pytest.approx(100 * chances[0][0], abs=2)


def test_a_fixed_range_gets_its_best_reply():
    spot = ([10, 10], 20, 1, None, 0.5, 1, 0, 0)
    assert xlcalc.call("ICM_SPOT_RANGE", *spot, column([None, 0.1])) == "any two"
    assert xlcalc.call("ICM_SPOT_RANGE", *spot, "/ any two") != xlcalc.call("ICM_SPOT_RANGE", *spot)
    gains = flat("ICM_SPOT_GRID", [10, 10], 20, 2, "shove", 0.5, 1, 0, 0, "QQ+, AK")
    assert gains == pytest.approx(20 * flat("EQUITY_GRID", "QQ+, AK") - 9, abs=1e-5)


def test_a_raiser_calls_only_with_hands_that_raised():
    spot = ([30, 12], 42, 1, "2.5 / all in", 0.5, 1, 0, 0, "AA, KK:0.5, 72o / JJ+")
    assert xlcalc.call("ICM_SPOT_RANGE", *spot) == "AA,KK:0.5"


def test_a_raiser_who_has_matched_the_all_in_cannot_fold():
    assert xlcalc.call("ICM_SPOT_RANGE", [30, 2], 32, 1, "2.5 / all in", 0.5, 1, 0, 0, "72o / AA") == "72o"


def test_ways_to_say_the_same_thing():
    def grid(stacks, hero, actions):
        return xlcalc.call("ICM_SPOT_GRID", stacks, "60 40", hero, actions, 500, 1000, 100)

    stacks = [9000, 7000, 12_000]
    want = xlcalc.call("ICM_CALL_GRID", stacks, "60 40", 3, 2, 500, 1000, 100)
    for actions in [
        "Fold / ALL-IN",
        "/ push",
        column([None, "shove", None]),
        ["fold", 6900],
        "fold / raise to 7,000 /",
    ]:
        assert grid(stacks, 3, actions) == want
    assert grid([9000, None, 7000, 12_000], 4, "fold / / jam") == want
    assert grid(stacks, 3, "all in / call") == grid(stacks, 3, "all in / all in")


@pytest.mark.parametrize(
    ("hero", "actions", "more", "code", "words"),
    [
        (4, "", {}, "#NUM!", "no all-in to call"),
        (1, "2.5 / fold", {"ranges": "20%"}, "#NUM!", "no all-in to call"),
        (2, "0.7", {"ranges": "20%"}, "#NUM!", "0.7, when the bet is already 1"),
        (2, "limp", {}, "#NUM!", "Player 1 puts in 1,"),
        (2, "2500", {"ranges": "20%"}, "#NUM!", "2500, from a stack of 20"),
        (3, "2.5 / 6", {"ranges": "20%"}, "#NUM!", "Player 2 puts in 6,"),
        (3, "all in / 6", {}, "#NUM!", "the bet is already 20"),
        (3, "2.5 then fold", {"ranges": "20%"}, "#NUM!", "Item 1 of actions is filled in"),
        (2, "fold / fold", {}, "#NUM!", "Item 2 of actions is filled in"),
        (2, "fold / / all in", {}, "#NUM!", "Item 3 of actions is filled in"),
        (1, " / 2.5", {"ranges": "/ 20%"}, "#NUM!", "Item 2 of actions is filled in"),
        (2, "fold / / / / fold", {}, "#NUM!", "no stack beside it"),
        (2, "think", {}, "#VALUE!", '"think"'),
        (2, "all in", {"ranges": "none"}, "#NUM!", "holds no hand"),
        (2, "all in", {"ranges": "20% then AA"}, "#NUM!", "has not raised"),
        (2, "2.5", {"ranges": "20% then KK+ then AA"}, "#VALUE!", "once"),
        (2, "all in", {"ranges": "AKx"}, "#VALUE!", "AKx"),
        (2, "all in", {"bounties": "5 / 5"}, "#NUM!", "one bounty for each stack"),
    ],
)
def test_refusals(hero, actions, more, code, words):
    error = refusal(
        "ICM_SPOT_RANGE", [20] * 4, 1, hero, actions, 0.5, 1, 0, 0, more.get("ranges"), more.get("bounties")
    )
    assert (error.code, words in str(error)) == (code, True), str(error)


def test_a_hero_who_is_all_in_from_posting_has_no_decision():
    assert "all in from posting" in str(refusal("ICM_SPOT_RANGE", [20, 0.4, 20], 1, 2, "all in", 0.5, 1))


def test_with_nothing_at_stake_no_hand_goes_in():
    assert xlcalc.call("ICM_SPOT_RANGE", [9, 14, 20], [5, 5, 5], 2, "all in", 0.5, 1) == "none"


@pytest.mark.parametrize(
    "spot",
    [
        ([14, 9, 21, 0.3, 11, 16], "100 57 41 33", 6, "all in / / / all in", 0.5, 1, 0, 1),
        ([5, 40, 10, 14, 24], "100 57 41 33", 5, "all in", 0.5, 1, 0, 0, None, [0, 30, 30, 30, 30]),
        ([100] * 3, 1, 1, None, 0.5, 1),
    ],
    ids=["a tiny stack always calls", "bounties bring overcalls", "narrow ranges"],
)
def test_hard_spots_settle(spot, monkeypatch):
    monkeypatch.setattr(equilibrium, "_WORST", 1e-5)
    assert np.shape(xlcalc.call("ICM_SPOT_GRID", *spot)) == (13, 13)


def test_ranges_are_plain_where_that_costs_nothing():
    stacks, prizes = [12, 30, 9, 10], "50 30 20"
    texts = [xlcalc.call("ICM_PUSH_RANGE", stacks, prizes, hero, 0.5, 1) for hero in (1, 2, 3)]
    texts += [xlcalc.call("ICM_CALL_RANGE", stacks, prizes, hero, 1, 0.5, 1) for hero in (2, 3, 4)]
    weights = [float(part.partition(":")[2]) for text in texts for part in text.split(",") if ":" in part]
    assert len(weights) <= 3
    assert all(0.1 < weight < 0.9 for weight in weights)
    assert "any two" in texts


@given(st.data())
def test_side_pots_and_bounties(data):
    stacks = data.draw(st.lists(st.sampled_from([0.2, 0.5, 1, 2.1, 3, 3.1, 8]), min_size=2, max_size=5))
    spot = PlainSpot(stacks, [], *data.draw(st.sampled_from([(0, 0), (0.1, 1)])), bounties=[1, 10, 100, 1000, 10_000])
    all_in = data.draw(st.sets(st.sampled_from(range(len(stacks))), min_size=1)) | set(spot.short)
    ranks = tuple(data.draw(st.integers(1, 3)) * (seat in all_in) for seat in range(len(stacks)))
    staked = np.where(ranks, np.subtract(stacks, spot.dead), spot.posted)
    after, cash = pots.award_pots(
        *np.array([[stacks], [staked], [spot.dead]]), np.array([ranks]), spot.bounties[: len(stacks)]
    )
    assert cash[0] == pytest.approx(spot.worth(tuple(all_in), ranks))
    spot = PlainSpot(stacks, [sum(stacks)], spot.ante, spot.big_blind_ante)
    assert after[0] == pytest.approx(spot.worth(tuple(all_in), ranks))


@settings(max_examples=40)
@given(st.integers(1, 6), st.sampled_from([1, 2, 9, 300]), st.sampled_from([0.1, 0.5, 1]), st.integers(0, 10**6))
def test_many_versions_of_a_table_beside_one_field(seats, others, paid, seed):
    dice = np.random.default_rng(seed)
    tables, field = dice.lognormal(0, 3, (3, seats)), dice.lognormal(0, 1, others)
    prizes = np.sort(dice.random(int(paid * (seats + others)) + 1))[::-1]
    want = [icm.equities(np.concatenate([table, field]), prizes)[:seats] for table in tables]
    assert icm.table_values(tables, field, prizes) == pytest.approx(np.array(want), abs=1e-10)
