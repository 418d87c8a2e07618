"""The top of a history: that it is one hand of a hold'em tournament, from which site, and at what level."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from xlcalc.errors import UnreadableInput
from xlcalc.histories.sites import BUTTON, FIRST_ROUND, SEAT_START, SITES, Site
from xlcalc.histories.spelling import amount


class Heading(NamedTuple):
    site: Site
    limit: str
    """Such as "no limit"."""
    small_blind: Decimal | None
    """None in fixed limit, whose heading gives the two sizes of bet."""
    big_blind: Decimal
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
    limit = holdem["limit"].lower()
    small, big = amount(level["small"], level[0]), amount(level["big"], level[0])
    printed_ante, button = level.groupdict().get("ante"), BUTTON.search(text)
    is_fixed = not limit.startswith(("no limit", "pot limit"))
    heading = Heading(
        site,
        limit,
        small_blind=None if is_fixed else small,
        big_blind=small if is_fixed else big,
        ante=amount(printed_ante, level[0]) if printed_ante else None,
        button=int(button[1]) if button else None,
    )
    return heading, rest


def _only_hand(lines: Sequence[str]) -> tuple[Site, int]:
    starts = [(site, index) for index, line in enumerate(lines) for site in SITES if site.start.match(line)]
    if not starts:
        raise UnreadableInput(
            "{@history} starts {line}, which is not how a hand from PokerStars, GGPoker, 888poker or Winamax starts; "
            "paste one from its first line, in English, and select all of its cells.",
            line=lines[0] if lines else "",
        )
    hands = max(len(starts), sum(1 for line in lines if FIRST_ROUND.fullmatch(line)))
    if hands > 1:
        raise UnreadableInput("{@history} holds {hands:,} hands; keep only the one that you want.", hands=hands)
    return starts[0]
