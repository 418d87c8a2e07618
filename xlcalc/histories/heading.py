"""The top of a history: that it is one hand of a hold'em tournament, from which site, and at what level."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from xlcalc.errors import UnreadableInput
from xlcalc.histories.sites import BUTTON, FIRST_ROUND, LIMITS, SEAT_START, SITE_NAMES, Site, site_of
from xlcalc.histories.spelling import amount


class Heading(NamedTuple):
    site: Site
    text: str
    limit: str
    """Such as "no limit"."""
    small_blind: Decimal | None
    """None in fixed limit, whose heading gives the two sizes of bet, and where the site prints no level."""
    big_blind: Decimal | None
    ante: Decimal | None
    """None where the site leaves it out of the heading."""
    button: int | None


def read_heading(lines: Sequence[str]) -> tuple[Heading, Sequence[str]]:
    """The heading, and the lines after it. Anything above the hand, such as a column's title, is passed over."""
    site, start = _only_hand(lines)
    top = list(takewhile(lambda line: not SEAT_START.match(line), lines[start:]))
    text, rest = "\n".join(top), lines[start + len(top) :]
    if not rest:
        raise UnreadableInput(
            "{@history} has no line for a seat after {line}; paste the whole hand, with its line breaks.", line=top[0]
        )
    if not site.tournament.search(text):
        raise UnreadableInput(
            "{@history} starts {line}, which names no tournament; paste a tournament hand, not a cash game.",
            line=top[0],
        )
    level = site.level.search(text)
    if not level:
        raise UnreadableInput(
            "{@history} shows no blinds in its heading, {line}; "
            "if the paste spread over several columns, select them all.",
            line=top[0],
        )
    holdem = site.holdem.search(level["game"])
    if not holdem:
        game = " ".join(level["game"].split()[-8:])  # it follows the tournament's name, which may be long
        raise UnreadableInput("{@history} is a hand of {game}; paste a hand of ordinary hold'em.", game=game)
    limit = (holdem.groupdict().get("limit") or "no limit").lower()
    limit = LIMITS.get(limit, limit)
    printed = map(level.groupdict().get, ("small", "big", "ante"))
    small, big, ante = (amount(chips, level[0]) if chips else None for chips in printed)
    button = BUTTON.search("\n".join([*top, *takewhile(SEAT_START.match, rest)]))
    is_fixed = not limit.startswith(("no limit", "pot limit"))
    blinds = (None, small) if is_fixed else (small, big)
    return Heading(site, text, limit, *blinds, ante, int(button[1]) if button else None), rest


def _only_hand(lines: Sequence[str]) -> tuple[Site, int]:
    starts = [(site, index) for index, line in enumerate(lines) if (site := site_of(line))]
    if not starts:
        raise UnreadableInput(
            "{@history} starts {line}, which is not how a hand from {sites:s} starts; "
            "paste one from its first line, as text in English, and select all of its cells.",
            line=lines[0] if lines else "",
            sites=SITE_NAMES,
        )
    hands = max(len(starts), sum(1 for line in lines if FIRST_ROUND.fullmatch(line)))
    if hands > 1:
        raise UnreadableInput("{@history} holds {hands:,} hands; keep only the one that you want.", hands=hands)
    return starts[0]
