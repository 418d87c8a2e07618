"""What a review takes from a hand: hero's last decision, the bounties that are paid, and the luck of an all-in."""

from itertools import combinations

import numpy as np
import pytest

import xlcalc
from tests.histories.test_histories import folds, hand, read, why
from tests.sample_histories import GGPOKER, PARTYPOKER, POKER_888, POKERSTARS, PORTUGUESE, RESHOVES, WINAMAX
from xlcalc.histories.showdown import all_in_of
from xlcalc.histories.table import read_table
from xlcalc.poker.cards import HOLDEM, parse_cards
from xlcalc.poker.strength import of_hand


def all_in(history):
    return all_in_of(read_table(tuple(history.splitlines())))


def paid(history, share=None):
    return [cell for (cell,) in xlcalc.call("HISTORY_READ", history, "bounties paid", share)]


def test_a_raise_and_then_an_all_in_is_the_second_decision():
    history = hand(f"A: calls 100/B: raises 300 to 400/C: raises 1100 to 1500/{folds('DEAB')}", 1050, hero="B", C=1500)
    assert read(history, "last_actions") == ["100 then fold", 400, "all in", "fold", "fold"]
    assert read(history, "played") == "fold"


def test_what_hero_played():
    limped = hand(f"{folds('ABC')}/D: calls 50/E: checks", 200)
    assert [read(limped, "played"), read(POKERSTARS, "played")] == ["check", "all in"]
    assert read(limped.replace("to E", "to D"), "played") == "call"
    assert read(hand(f"A: raises 150 to 250/{folds('BCDE')}", 400, hero="A"), "played") == 250
    assert "no decision" in why(hand(folds("ABCD"), 100), "played")


def test_pokerstars_pays_half_of_what_it_prints():
    printed = read(POKERSTARS, "bounties")
    assert paid(POKERSTARS) == [bounty / 2 for bounty in printed]
    assert paid(POKERSTARS, "40%") == [bounty * 0.4 for bounty in printed]
    assert paid(PORTUGUESE.replace(" em fichas)", " em fichas, Bounty de $ 7,50)")) == [3.75] * 3


@pytest.mark.parametrize(
    ("lines", "share"),
    [
        ("Marta wins the $4.90 bounty for eliminating =Zoë=", 1),
        ("Marta wins $1.23 for eliminating =Zoë= and their own bounty increases by $3.67 to $8.57", 0.25),
        ("Marta wins $1.23 for eliminating =Zoë= and their own bounty increases by $1.22 to $6.12\n" * 2, 0.5),
        ('Olaf said, "Marta wins $4.90 for eliminating =Zoë="', 0.5),
    ],
)
def test_the_hand_s_own_line_comes_before_the_site_s_rule(lines, share):
    history = POKERSTARS.replace("*** SUMMARY", f"{lines}\n*** SUMMARY")
    assert paid(history)[0] == pytest.approx(7.35 * share)


@pytest.mark.parametrize(
    ("history", "want"),
    [
        (WINAMAX, "?"),
        (GGPOKER, 0),
        (GGPOKER.replace("Sunday Special", "Bounty Hunters"), "?"),
        (POKER_888.replace("$5 + $0.50", "$2.50 + $2.50 + $0.50"), "?"),
        (POKER_888.replace("$5 + $0.50", "$5 + $0 + $0.50"), 0),
        (PARTYPOKER.replace("$10.0 + $1.0", "$5.0 + $5.0 + $1.0"), "?"),
        (POKER_888 + "Mei wins the $2.50 bounty for eliminating Lars", 2.5),
    ],
    ids=range(7),
)
def test_a_bounty_that_is_not_known_is_marked(history, want):
    assert set(paid(history)) == {want}


@pytest.mark.parametrize("history", RESHOVES.values(), ids=RESHOVES)
def test_luck_on_each_site(history):
    found = all_in(history)
    assert found.won == -7200
    assert found.expected == pytest.approx(14_850 * xlcalc.call("HAND_EQUITY", "AhTd", "8s8c") - 7200)


SIDE_POT = hand(
    "A: calls 100/B: folds/C: calls 100/D: folds/E: checks/*** FLOP *** [2c 7d Ks]/E: bets 2900 and is all-in/"
    "A: calls 900 and is all-in/C: calls 2900/*** TURN *** [2c 7d Ks] [9h]/*** RIVER *** [2c 7d Ks 9h] [3s]/"
    "A: shows [Kh Qh]/C: shows [8s 8h]",
    7050,
    A=1000,
    E=3000,
).replace("[7c 2d]", "[7c 9d]")


def test_luck_with_a_side_pot_against_every_runout():

    flop, hands = parse_cards("2c7dKs"), [parse_cards(cards) for cards in ("7c9d", "KhQh", "8s8h")]
    deck = set(range(52)) - {*flop, *sum(hands, ())}
    boards = np.array([(*flop, *rest) for rest in combinations(deck, 2)])
    hero, short, deep = (of_hand(cards, boards, HOLDEM) for cards in hands)
    main = (hero >= np.maximum(short, deep)) / (1 + (hero == short) + (hero == deep))
    side = (hero >= deep) / (1 + (hero == deep))
    found = all_in(SIDE_POT)
    assert (found.won, found.expected) == (4050, pytest.approx((3050 * main + 4000 * side).mean() - 3000))


def test_no_luck_without_cards_to_come_or_shown():
    assert all_in(GGPOKER) is None
    assert all_in(POKER_888) is None, "hero folded"
    assert all_in(SIDE_POT.replace("C: shows [8s 8h]", "C: mucks hand")) is None
