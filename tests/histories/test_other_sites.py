"""Ignition, CoinPoker, and PokerStars' format under other headings."""

import pytest

import xlcalc
from tests.histories.test_for_review import all_in, paid
from tests.histories.test_histories import everything, folds, hand, read, stakes, why
from tests.sample_histories import COINPOKER, IGNITION, POKERSTARS, POKERSTARS_ITEMS, RESHOVE_ITEMS
from xlcalc.histories.sites import site_of

IGNITION_ITEMS = RESHOVE_ITEMS | {"names": ["Dealer", "Small Blind [ME]", "Big Blind"]}
GAME = "Hold'em No Limit"


def headed(first_line, history=POKERSTARS):
    return "\n".join([first_line, *history.splitlines()[1:]])


def ignition(seats, posts, moves, pot):
    """A short hand at 50/100, with / between lines. The stacks are by name, and the last player wins."""
    return "\n".join(
        [
            "Bovada Hand #1: HOLDEM Tournament #2 TBL#1, Normal- Level 4 (50/100) - 2026-01-01 10:00:00",
            *(f"Seat {90 - 7 * at}: {name} ({stack} in chips)" for at, (name, stack) in enumerate(seats.items())),
            *posts.split("/"),
            "*** HOLE CARDS ***",
            *(f"{name} : Card dealt to a spot [{rank}c {rank}d]" for rank, name in enumerate(seats, 2)),
            *moves.split("/"),
            f"{list(seats)[-1]} : Hand Result {pot}",
            "*** SUMMARY ***",
        ]
    )


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("PokerStars", f"Tournament #2, €9+€1 EUR {GAME} - Level XV (500/1000) [ADM ID: M00A1] - 2026/03/14 CET"),
        ("PokerStars", f"Tournament #2, €9+€1 EUR {GAME} - Level XV (500/1000) [AAMS ID: M00A1] - 2026/03/14 CET"),
        ("Sisal", f"Tournament #2, €9+€1 EUR {GAME} - Level XV (500/1000) [ADM ID: M00A1] - 2026/03/14 CET"),
        ("CoinPoker", f"Tournament #2, ₮9 Night Owl {GAME} (500/1000 ante 100 play) 2026/03/14 21:05:09 GMT"),
        ("Planet Poker", f"Tournament (Night (Turbo))#2, $9.0000+$1.0000 {GAME} - Level XV (500/1000) - 2026/03/14"),
        ("1Club", f"Tournament (Night)#2, 9 $ + 1 $ {GAME} - (500/1000) - 2026/03/14"),
    ],
)
def test_pokerstars_format_under_any_name(name, rest):
    history = headed(f"{name} Hand #77: {rest}")
    assert everything(history) == POKERSTARS_ITEMS
    assert read(history, "buy_in") == 9
    site = site_of(history)
    assert (site.name, site.start.match(history)["order"], site.tournament.search(history)["number"]) == (
        name,
        "77",
        "2",
    )
    assert "make a pot of" in why(history.replace("collected 20900", "collected 20800"))


def test_another_site_s_share_of_a_bounty_is_not_known():
    assert set(paid(POKERSTARS.replace("PokerStars", "Sisal"))) == {"?"}


@pytest.mark.parametrize(
    "line", ["My Hand #1: folds", 'Olaf said, "Sisal Hand #1: Tournament #2 (10/20)"', "x PokerStars Hand #1: (10/20)"]
)
def test_what_is_no_first_line(line):
    assert site_of(line) is None


@pytest.mark.parametrize(
    "history",
    [
        headed(f"PokerKing Hand #1:  {GAME} ($0.10/$0.20 USD) - 2026/08/31 18:59:35 UTC"),
        headed("Ignition Hand #1 TBL#2 HOLDEM No Limit - 2026-01-01 10:00:00", IGNITION),
        COINPOKER.replace("Tournament '₮5.50 Evening Deep' '70009'", "Table '200'"),
    ],
    ids=range(3),
)
def test_a_cash_game(history):
    assert "not a cash game" in why(history)


def test_another_game():
    assert "a hand of" in why(IGNITION.replace("HOLDEM", "OMAHA HiLo"))
    assert "a hand of" in why(COINPOKER.replace("NLH", "PLO 4"))
    assert "pot limit" in why(IGNITION.replace("Turbo-", "Pot Limit-"), "actions")


def test_everyone_s_cards_and_a_marked_seat():
    history = hand(folds("ABCD"), 100).replace("Dealt to E", "Dealt to A [As Ah]\nDealt to E")
    assert read(history.replace("E (5000 in chips)", "E (5000 in chips) [hero]"), "hand") == "7c2d"


def test_coinpoker_s_short_blind_and_parts_of_chips():
    posts = "D: posts small blind 50/E: posts big blind 60.25 ALLIN"
    history = hand(f"A: ALLIN 80.50/{folds('BCD')}/A: RETURN 20.25", 170.5, posts, hero="D", A="80.50", E="60.25")
    top = ["CoinPoker Hand #1: NLH (50/100/0) 2026/01/01", "Tournament 'Free' '2' 7-max Seat #3 is the button"]
    history = "\n".join([*top, *history.splitlines()[2:]])
    assert stakes(history) == [50, 100, 0, 0]
    assert read(history, "actions") == ["all in", "fold", "fold", "", ""]


@pytest.mark.parametrize("name", ["Ignition", "Bovada", "Bodog", "Bodog.eu"])
def test_ignition(name):
    assert everything(IGNITION.replace("Ignition", name)) == IGNITION_ITEMS


def test_ignition_s_luck_leaves_out_folded_cards():
    found = all_in(IGNITION)
    assert found.won == -7200
    assert found.expected == pytest.approx(14_850 * xlcalc.call("HAND_EQUITY", "AhTd", "8s8c") - 7200)


def test_ignition_without_hero():
    assert "no one hero" in why(IGNITION.replace(" [ME]", ""), "hand")


def test_ignition_s_lost_or_repeated_line_never_changes_an_answer():
    lines = IGNITION.splitlines()
    for at, line in enumerate(lines):
        for changed in ([], [line, line], [line[:-1]], [line[: len(line) // 2]]):
            history = "\n".join([*lines[:at], *changed, *lines[at + 1 :]])
            for item, want in IGNITION_ITEMS.items():
                assert xlcalc.call("XLCALC_WHY", "HISTORY_READ", history, item) or read(history, item) == want


def test_ignition_s_all_in_before_the_deal_is_an_ante_or_a_blind():
    history = ignition(
        {"Big Blind": 70, "UTG": 4, "Dealer [ME]": 900, "Small Blind": 800},
        "Big Blind : Ante chip 10/UTG : All-in 4/Dealer [ME] : Ante chip 10/Small Blind : Ante chip 10/"
        "Small Blind : Small blind 50/Big Blind : All-in 60",
        "Dealer [ME] : Folds/Small Blind : Call 10",
        154,
    )
    assert stakes(history) == [50, 100, 10, 0]
    assert read(history, "stacks") == [4, 900, 800, 70]


def test_ignition_heads_up_with_a_short_small_blind():
    history = ignition(
        {"Dealer": 30, "Big Blind [ME]": 900}, "Dealer : All-in 30/Big Blind [ME] : Big blind 100", "", 60
    )
    assert stakes(history) == [50, 100, 0, 0]


def test_ignition_s_dead_small_blind_and_call_of_an_all_in():
    history = ignition(
        {"Big Blind [ME]": 700, "UTG": 800, "Dealer": 900},
        "Big Blind [ME] : Big blind 100",
        "UTG : Folds/Dealer : All-in(raise) 900 to 900/Big Blind [ME] : All-in 600",
        1400,
    )
    assert stakes(history) == [0, 100, 0, 0]
    assert (read(history, "actions"), read(history, "played")) == (["fold", "all in", ""], "call")


def test_ignition_s_bounty():
    history = IGNITION.replace("*** SUMMARY", "Dealer : BOUNTY PRIZE [$2.50]\n*** SUMMARY")
    assert paid(history) == [2.5] * 3
    assert set(paid(history.replace("*** SUMMARY", "Big Blind : Ranking 40\n*** SUMMARY"))) == {"?"}


def test_a_bet_that_is_written_twice_after_the_flop():
    history = hand(f"{folds('ABC')}/D: calls 50/E: checks/*** FLOP *** [2c 7d Ks]/D: checks/E: bets 90/D: folds", 200)
    assert read(history, "played") == "check"
    assert "not that player's turn" in why(history.replace("E: bets 90", "E: bets 90\nE: bets 90"))
