"""What a hand shows of bounties, and of the buy-in that they are part of."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from xlcalc.formulas.reading.words import UNKNOWN
from xlcalc.histories.spelling import MONEY, amount
from xlcalc.histories.table import DealtHand

_NAME = re.compile(r"(?i)bount|knock.?out|kill|myster|hunter|(?<![a-z])(?:[pt]?ko|psko)(?![a-z])")
_BUY_IN = re.compile(rf"{MONEY}(?: ?\+ ?{MONEY}){{1,2}}")
_WON = re.compile(
    rf".+ (?:wins|splits?|ganha) (?:the )?(?P<cash>{MONEY}) (?:bounty )?(?:for eliminating|por eliminar) (?P<rest>.+)"
)
_STEP = Decimal("0.05")  # a share is a round one, and what is paid is rounded to the cent
_GROWS = re.compile(r" (?:and their own bounty|e (?:a|o|sua|seu) .*(?:recompensa|bounty)) .*")


def names_a_knockout(text: str) -> bool:
    """
    >>> names_a_knockout("Bounty Hunters $52.50"), names_a_knockout("Lightning_PKO"), names_a_knockout("Kosice Open")
    (True, True, False)
    """
    return bool(_NAME.search(text))


def is_knockout(table: DealtHand) -> bool:
    heading = table.record.heading.text
    has_shown = any(seat.bounty for seat in table.seats) or any(map(_WON.fullmatch, table.record.lines))
    return has_shown or names_a_knockout(heading) or len(_parts_of_buy_in(heading)) == 3


def buy_in(table: DealtHand) -> float:
    """Without the fee, which is its last part. 0 if the hand does not show one."""
    return float(sum(_parts_of_buy_in(table.record.heading.text)[:-1]))


def _parts_of_buy_in(heading: str) -> list[Decimal]:
    """A buy-in may name a bounty of nothing."""
    *_, found = None, *_BUY_IN.finditer(heading)  # a tournament's name comes first, and may be "$5+$5 Special"
    parts = [amount(part, heading) for part in found[0].split("+")] if found else []
    return parts[::2] if len(parts) == 3 and not parts[1] else parts


def fixed_bounty(lines: Sequence[str]) -> float:
    """What any knockout pays, if one in these lines did not make the winner's own bounty grow. Or else 0."""
    won = (found for line in lines if (found := _WON.fullmatch(line)) and not _GROWS.search(found["rest"]))
    return next((float(amount(found["cash"], found[0])) for found in won), 0)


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
