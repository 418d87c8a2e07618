"""What a row's name says about the part of a tournament that it is, such as its Day 2 or its add-on."""

import re
from functools import lru_cache
from math import isclose

from xlcalc.reading.log_words import plain_words

ANOTHER_ENTRY = "another entry"
"""An import puts this in brackets after the name of a game that the log has a part of, under the same ID."""

_DAY = r"(?:(?:day|dia|stage|phase) ?(?:[2-9]|final)[a-z]?|final (?:day|stage|phase)|go stage)"
_LATER_DAY = re.compile(rf"[\[(](?:{_DAY}\b[^])]*|final|final table)[])]|\b{_DAY}$", re.IGNORECASE)
# A site may charge for a game with such a name, so these alone never take a cost away.
_TYPED_LATER_DAY = re.compile(
    rf"\b(?:{_DAY}|(?:day|dia) (?:two|three|four|five|dois|tr[eê]s|ii+)|(?:[2-9](?:nd|rd|th)|second|third|last) day"
    r"|d[2-9][a-z]?|ft|final table|mesa final)\b",
    re.IGNORECASE,
)
_A_FINAL = re.compile(r"\bfinals?\W*$", re.IGNORECASE)
_A_FIRST_DAY = re.compile(r"\b(?:(?:day|dia|stage|phase) ?(?:1|one)|flight|d1|1[a-h]$)", re.IGNORECASE)
_A_SATELLITE = re.compile(
    r"\b(?:satellite|sat|qualifier|step [0-9]|[0-9]+ seats?|(?:step|mega|chance) to)\b", re.IGNORECASE
)
_BOUGHT_LATER = re.compile(
    r"(.{1,200}?)\W+(?:(?:[1-9](?:st|nd|rd|th)|second|third) (?:entry|bullet|re-?entry|re-?buy)"
    r"|re-?entry|re-?buy|add-?on|bullet|reentrada|recompra|bount(?:y|ies)|kos|prize)\W*x?[0-9]?\)?",
    re.IGNORECASE,
)
_A_PRIZE = re.compile(r"(?:bount(?:y|ies)|kos|prize)\W*x?[0-9]?\)?$", re.IGNORECASE)
_A_FORMAT = re.compile(r"(?<!(?:st|nd|rd|th) )\bre-?(?:entry|buy)$", re.IGNORECASE)
_WITHOUT_FEE = 0.8  # of the buy-in, at least; many rebuys carry no fee
_DAY_WORD = r"(?:(?:[1-9](?:st|nd|rd|th)|first|second|third|last) )?day|dia|flight|stage|phase|(?:mesa )?finals?|ft"
_ANY_DAY = re.compile(rf"\[.*|\(.*|\b(?:{_DAY_WORD}|d[1-9][a-z]?\b|1[a-h]$)(?![a-z]).*", re.IGNORECASE)
_DAY_IN_FRONT = re.compile(r"^(?:(?:day|dia|flight) ?[1-9a-z]{1,2}|final table|final day)\W+(?=\w)", re.IGNORECASE)


def is_later_day(event: str) -> bool:
    """
    >>> [is_later_day(each) for each in ("Main [Day 2]", "Main, final day", "Main Day 1B", "Satellite to Day 2")]
    [True, True, False, False]
    """
    return bool(_LATER_DAY.search(event)) and not _A_SATELLITE.search(event)


@lru_cache(maxsize=1024)
def without_day(event: str) -> str:
    return plain_words(_ANY_DAY.sub("", _DAY_IN_FRONT.sub("", event)))


@lru_cache(maxsize=1024)
def goes_on(event: str) -> bool:
    """Whether it sounds like a later day, as a player would type one."""
    return is_later_day(event) or bool(_TYPED_LATER_DAY.search(event) and not _A_SATELLITE.search(event))


def is_first_day(event: str) -> bool:
    return bool(_A_FIRST_DAY.search(event))


def is_only_a_final(event: str) -> bool:
    """Which may be an event's last day, or a league's last tournament."""
    return bool(_A_FINAL.search(event)) and not goes_on(event)


def part_of(event: str) -> str:
    """
    >>> [part_of(each) for each in ("Main add-on", "Main (2nd bullet)", "KO bounties", "Rebuy")]
    ['Main', 'Main', 'KO', '']
    """
    found = _BOUGHT_LATER.fullmatch(event)
    return found[1] if found else ""


def is_only_a_part(event: str) -> bool:
    """
    >>> [is_only_a_part(each) for each in ("Add-on", "2nd bullet", "Main add-on", "Bounty")]
    [True, True, False, False]
    """
    return part_of(f"Main {event}") == "Main" and not _A_PRIZE.search(event)


def may_cost(part: str, cost: float, buy_in: float) -> bool:
    """Beside a Special for 22, a Special Rebuy for 5 or 109 may be another tournament. A Special Bounty is one."""
    if _A_PRIZE.search(part):
        return not cost
    entries = cost / buy_in if buy_in else 0
    return _WITHOUT_FEE <= entries <= 1 or isclose(entries, round(entries)) or not _A_FORMAT.search(part)
