"""What a hand shows of bounties, and of the buy-in that they are part of."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from xlcalc.histories.price import lone_price, parts_of_price
from xlcalc.histories.spelling import MONEY, amount
from xlcalc.histories.table import DealtHand
from xlcalc.reading.words import UNKNOWN

_NAME = re.compile(r"(?i)bount|knock.?out|kill|myster|hunter|(?<![a-z])(?:[pt]?ko|psko)(?![a-z])")
_WON = re.compile(
    rf".+ (?:wins|splits?|ganha) (?:the )?(?P<cash>{MONEY}) (?:bounty )?(?:for eliminating|por eliminar) (?P<rest>.+)"
)
_PRIZE = re.compile(rf".+ : BOUNTY PRIZE \[(?P<cash>{MONEY})\]")
_OUT = re.compile(r".+ : Ranking [0-9,]+")
_STEP = Decimal("0.05")  # a share is a round one, and what is paid is rounded to the cent
_GROWS = re.compile(r" (?:and their own bounty|e (?:a|o|sua|seu) .*(?:recompensa|bounty)) .*")


def names_a_knockout(text: str) -> bool:
    """
    >>> names_a_knockout("Bounty Hunters $52.50"), names_a_knockout("Lightning_PKO"), names_a_knockout("Kosice Open")
    (True, True, False)
    """
    return bool(_NAME.search(text))


def is_knockout(table: DealtHand) -> bool:
    heading, lines = table.record.heading, table.record.lines
    has_paid = any(_WON.fullmatch(line) or _PRIZE.fullmatch(line) for line in lines)
    has_shown = has_paid or any(seat.bounty for seat in table.seats)
    return has_shown or names_a_knockout(heading.text) or len(parts_of_price(heading)) == 3


def buy_in(table: DealtHand) -> float:
    """With any bounty, and without the fee if the heading gives that apart. 0 if the hand does not show one."""
    parts = parts_of_price(table.record.heading)
    return float(sum(parts[:-1]) if parts else lone_price(table.record.heading))


def fixed_bounty(lines: Sequence[str]) -> float:
    """What any knockout pays, if one in these lines did not make the winner's own bounty grow. Or else 0."""
    won = (found for line in lines if (found := _WON.fullmatch(line)) and not _GROWS.search(found["rest"]))
    return next((float(amount(found["cash"], found[0])) for found in won), 0) or _only_prize(lines)


def _only_prize(lines: Sequence[str]) -> float:
    """Ignition does not say whose bounty a prize is, so it counts only where one player went out."""
    if sum(1 for line in lines if _OUT.fullmatch(line)) != 1:
        return 0
    return float(sum(amount(found["cash"], line) for line in lines if (found := _PRIZE.fullmatch(line))))


def paid_at_once(table: DealtHand, share: float = 0) -> list[float | str]:
    """The cash for knocking out each player, or UNKNOWN. A `share` of what is printed comes before any other sign."""
    if not any(seat.bounty for seat in table.seats):
        return [fixed_bounty(table.record.lines) or (UNKNOWN if is_knockout(table) else 0)] * len(table.seats)
    share = share or share_shown(table) or table.record.heading.site.bounty_share
    return [float(seat.bounty) * share if share or not seat.bounty else UNKNOWN for seat in table.seats]


def share_shown(table: DealtHand) -> float:
    """How much of a printed bounty this hand paid, or 0. Several winners may each have a line for their part."""
    paid: dict[str, Decimal] = defaultdict(Decimal)
    for found in filter(None, map(_WON.fullmatch, table.record.lines)):
        paid[_GROWS.sub("", found["rest"])] += amount(found["cash"], found[0])
    shares = (paid[seat.name] / seat.bounty for seat in table.seats if seat.bounty and paid[seat.name])
    return next((round(share / _STEP) * float(_STEP) for share in shares), 0)
