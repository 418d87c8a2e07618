"""What a heading shows of the price of its tournament."""

import re
from decimal import Decimal

from xlcalc.errors import UnreadableInput
from xlcalc.histories.heading import Heading
from xlcalc.histories.spelling import SIGN, amount

_NUMBER = r"[0-9](?:[0-9,.]*[0-9])?(?: [0-9]{3}(?![0-9]))*"
_PART = rf"(?:{SIGN} ?)?{_NUMBER}(?: ?{SIGN})?"
_SUM = re.compile(rf"{_PART}(?: ?\+ ?{_PART}){{1,2}}")
_WITH_DASH = re.compile(r"([0-9.]+)-([0-9.]+)")  # Winamax, for a time
_SPARE_ZEROS = re.compile(r"(?<=\.[0-9]{2})00(?![0-9])")

_LONE = re.compile(rf"(?:{SIGN} ?[0-9][0-9,.]*(?<![,.])|(?<![\w#,.])[0-9][0-9,.]* ?{SIGN})(?![,.]?\w)")
_PROMISE = r"(?i:gtd|guarantee|garanti|added|prize|top bounty|for 1st|bounty(?=[\])]))"
_PROMISED = re.compile(rf"(?:{_LONE.pattern})\+? *(?i:in )?{_PROMISE}|{_PROMISE}:? *(?:{_LONE.pattern})")
_TARGET = re.compile(r"(?i)\bto\b.*")
_SATELLITE = re.compile(r"(?i)\b(?:sat|satellite|qualifier|step|seats?|tickets?)\b")
_FREE = re.compile(r"(?i)\bfree(?:roll|buy)?\b")
_DEAREST = 11_000  # a larger amount in a name is more often a prize pool


def parts_of_price(heading: Heading) -> list[Decimal]:
    """Two or three, of which the fee is the last, or none. A bounty of nothing is left out."""
    text = _where_shown(heading)
    *_, found = None, *_SUM.finditer(text)  # a tournament's name comes first, and may be "$5+$5 Special"
    dashed = _WITH_DASH.fullmatch(text)
    parts = _amounts(found[0].split("+") if found else list(dashed.groups()) if dashed else [])
    return parts[::2] if len(parts) == 3 and not parts[1] else parts


def lone_price(heading: Heading) -> Decimal:
    """The one amount in a name such as "Bounty Hunters $21.60", unless it may be a prize or a target. Or else 0."""
    text = _where_shown(heading)
    own_name = _TARGET.sub("", text)
    if _FREE.search(own_name) or (own_name == text and _SATELLITE.search(text)):
        return Decimal()
    prices = _amounts(_LONE.findall(_PROMISED.sub("", own_name)))
    return prices[0] if len(prices) == 1 and prices[0] <= _DEAREST else Decimal()


def _where_shown(heading: Heading) -> str:
    found = heading.site.price.search(heading.text)
    return found["price"] if found else ""


def _amounts(texts: list[str]) -> list[Decimal]:
    """None if any is unreadable, which is no reason to refuse a hand."""
    try:
        return [amount(_SPARE_ZEROS.sub("", text), text) for text in texts]
    except UnreadableInput:
        return []
