"""What a hand shows of its tournament: the price, the level, the places and the size."""

import re

import pytest

from tests.histories.test_histories import read
from tests.sample_histories import (
    COINPOKER,
    GGPOKER,
    IGNITION,
    IPOKER,
    PARTYPOKER,
    POKER_888,
    POKERSTARS,
    PORTUGUESE,
    WINAMAX,
    WPN,
)
from xlcalc.histories.progress import finishing_places, is_one_table_event
from xlcalc.histories.table import read_table


def table(history):
    return read_table(tuple(filter(None, map(str.strip, history.splitlines()))))


def changed(history, pattern, new):
    result, count = re.subn(pattern, new, history, count=1)
    assert count
    return result


def with_table_info(kind):
    return changed(IGNITION, "\n", f"\nTable Info: Version: 1, Type: MVS, Buyin: $25+$2.50, TableType: {kind}\n")


@pytest.mark.parametrize(
    ("history", "want"),
    [
        (POKERSTARS, 9.8),
        (POKERSTARS.replace("$4.90+$4.90+$1.20 USD", "Freeroll"), 0),
        (POKERSTARS.replace("$4.90+$4.90+$1.20", "$1,2,3+$1"), 0),
        (changed(WINAMAX, "buyIn: .* level", "buyIn: 4,50€ + 0,50€ level"), 4.5),
        (changed(WINAMAX, "buyIn: .* level", "buyIn: 0.93-0.07 level"), 0.93),
        (changed(WINAMAX, '".*" buyIn: .* level', '"Sat 100€" buyIn: Ticket only level'), 0),
        (POKER_888, 5),
        (POKER_888.replace("$5 + $0.50", "1 000 $ + 50 $"), 1000),
        (POKER_888.replace("$5 + $0.50", "0,01 €"), 0.01),
        (PARTYPOKER, 10),
        (IPOKER, 4.55),
        (changed(WPN, " - .*Tournament #", " - $5,000 Special Tournament #"), 0),
        (COINPOKER, 5.5),
        (IGNITION, 0),
        (with_table_info("MTT"), 25),
    ],
    ids=range(15),
)
def test_buy_in(history, want):
    assert read(history, "buy_in") == want


@pytest.mark.parametrize(
    ("name", "want"),
    [
        ("Bounty Hunters $21.60", 21.6),
        ("$5.40 Bounty Hunters", 5.4),
        ("L-03: $1,050 Main Event, $2.5M GTD", 1050),
        ("Zodiac 7-Max ¥110 [Turbo]", 110),
        ("Big Game $54, $10,000 GTD", 54),
        ("Knockout $108 [$50 Bounty]", 108),
        ("₮0.10 Mega Sat to ₮1 Mini, 15 Seats GTD", 0.1),
        ("Satellite to Bounty Hunters $108", 0),
        ("$215 Main Event Satellite", 0),
        ("$5,000 Guaranteed", 0),
        ("$100 Freeroll", 0),
        ("$50,000 Special", 0),
        ("$2.5K Special", 0),
        ("$5 or $10", 0),
    ],
)
def test_a_price_in_a_name(name, want):
    assert read(changed(GGPOKER, ", .* Hold'em", f", {name} Hold'em"), "buy_in") == want


@pytest.mark.parametrize(
    ("history", "line", "want"),
    [
        (POKERSTARS, "Marta wins the tournament and receives $9 - congratulations!", [6, 1]),
        (POKERSTARS, "Olaf finished the tournament in 1020th place and received $3.", [6, 1020]),
        (POKERSTARS, 'Olaf said, "Marta finished the tournament in 2nd place"', [6]),
        (changed(PORTUGUESE, "(?m)^.* o torneio .*\n|$", ""), "Ivo terminou o torneio em 3º lugar", [3]),
        (PARTYPOKER, "Player Ivo finished in 2 138.", [2138]),
        (IGNITION, "", [41]),
    ],
    ids=range(6),
)
def test_finishing_places(history, line, want):
    assert finishing_places(table(f"{history}\n{line}")) == want


def test_one_table_events():
    match = POKERSTARS.replace("Level XV", "Match Round I, Level XV")
    named = [changed(WINAMAX, '".*"', f'"{name}"') for name in ("Expresso Nitro", "Freeroll Expresso")]
    one_table = [match.replace("9-max", "2-max"), named[0], with_table_info("STT")]
    assert all(is_one_table_event(table(history)) for history in one_table)
    assert not any(is_one_table_event(table(history)) for history in (match, named[1], with_table_info("MTT")))
