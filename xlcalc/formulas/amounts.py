"""One number as people type it: `1,234.50`, `R$ 1.234,50`, `9 000`, `1.2M`, `25bb`, `50%`."""

import re
import unicodedata
from typing import NamedTuple

from xlcalc.errors import UnreadableInput, show

_CODES = (
    "USD|EUR|GBP|BRL|CHF|CAD|AUD|NZD|MXN|ARS|JPY|CNY|INR|RUB|SEK|NOK|DKK|PLN|CZK|HUF|ZAR|kr\\.?|zł|Kč|Ft|Rs\\.?|円|元"
)
CURRENCY = rf"(?:(?:US|AU|CA|NZ|HK|MX|NT|[RACST])?\$|[¢£¤¥₠-₿฿＄￥]|{_CODES})"
SUFFIX = r"(?:bbs?|chips|k|m|%)"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?P<before>{CURRENCY} ?)?(?P<inner_sign>-?)(?P<body>[.,]?[0-9](?:[0-9.,' ]*[0-9])?)"
    rf"(?:[.,]-|e(?P<exponent>[-+]?[0-9]{{1,3}}))? ?(?P<suffix>{SUFFIX})?(?P<after> ?{CURRENCY})?",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*|[1-9][0-9]?(,)(?:[0-9]{2},)+[0-9]{3}")
_POWERS = {"k": 3, "m": 6, "%": -2}
_LONGEST_AMOUNT = 130
_LOOKALIKES = str.maketrans(
    {"’": "'", "−": "-", "–": "-", "—": "-", "，": ",", "．": ".", "％": "%", "；": ";", "\u3000": " "}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202c\u202d", "")
)


class Amount(NamedTuple):
    """A typed number, before the rest of its list has had a say about a mark such as the one in `1.500`."""

    text: str
    value: float
    """With a doubtful mark taken to group thousands."""
    decimal_mark: str
    group_mark: str
    doubtful_mark: str
    suffix: str
    has_currency: bool

    def resolve(self, decimal_marks: set[str], group_marks: set[str], where: str) -> float:
        """The value, given the marks that other items show to be decimal or to group."""
        mark = self.doubtful_mark
        if not mark:
            return self.value
        as_decimal = float(f"{self.value / 1000:.15g}")
        if mark in decimal_marks and mark not in group_marks:
            return as_decimal
        if mark in decimal_marks or (self.suffix in ("k", "m") and mark not in group_marks):
            raise UnreadableInput(
                f"{where} has {show(self.text)}, which could be {show(as_decimal)} or {show(self.value)}; "
                "type the one you mean in full."
            )
        return self.value


def tidy(text: str) -> str:
    """Text with plain digits, marks and spaces. A no-break space between digits becomes the group mark '."""
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text.translate(_LOOKALIKES))
        text = re.sub(r"(?<=[0-9])[\u00a0\u202f\u2007\u2009](?=[0-9])", "'", text)
        text = re.sub(r"[\u00a0\u202f\u2000-\u200a]", " ", text)
    return re.sub(r"  +", " ", text).strip()


def parse_amount(text: str) -> Amount | None:
    """Tidy text as one amount, or None if it is not one."""
    match = _AMOUNT.fullmatch(text) if len(text) <= _LONGEST_AMOUNT else None
    if not match or (match["sign"] and match["inner_sign"]) or (match["before"] and match["after"]):
        return None
    suffix = (match["suffix"] or "").lower()
    body = match["body"]
    mark_at = max(body.rfind("."), body.rfind(","))
    lone_mark = mark_at >= 0 and len(re.sub(r"[0-9]", "", body)) == 1
    always_decimal = lone_mark and bool(suffix.startswith(("bb", "%")) or match["exponent"])

    whole, fraction, decimal_mark = body, "", ""
    if mark_at >= 0 and (always_decimal or not _GROUPED.fullmatch(body)):
        whole, decimal_mark, fraction = body[:mark_at] or "0", body[mark_at], body[mark_at + 1 :]
        if not fraction.isdigit() or decimal_mark in whole:
            return None
    grouped = _GROUPED.fullmatch(whole)
    if not grouped and not whole.isdigit():
        return None
    group_mark = (grouped[1] or grouped[2]) if grouped else ""
    doubtful_mark = group_mark if lone_mark else ""

    sign = "-" if "-" in (match["sign"], match["inner_sign"]) else ""
    power = int(match["exponent"] or 0) + _POWERS.get(suffix, 0)
    value = float(f"{sign}{re.sub(r'[^0-9]', '', whole)}.{fraction}0e{power}")
    has_currency = bool(match["before"] or match["after"])
    return Amount(text, value, decimal_mark, "" if lone_mark else group_mark, doubtful_mark, suffix, has_currency)


def read_amount(text: str, where: str) -> float | None:
    """The number in a cell of text, or None if it holds something else.

    >>> [read_amount(text, "pot") for text in ("12,5", "1.500", "R$ 1.234,50", "1.2M", "Seat")]
    [12.5, 1500.0, 1234.5, 1200000.0, None]
    """
    amount = parse_amount(tidy(text))
    return None if amount is None else amount.resolve(set(), set(), where)
