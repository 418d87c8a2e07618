"""One number as people type it: `1,234.50`, `R$ 1.234,50`, `9 000`, `1.2M`, `25bb`, `50%`, `$5 + $0.50`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import fsum, nan
from typing import NamedTuple

from xlcalc.errors import UnreadableInput, Where
from xlcalc.reading.words import BIG_BLINDS, CHIPS, CURRENCIES, LINKS, POWERS, any_of, normalized

CURRENCY = any_of(CURRENCIES)
SHARE_AFTER = re.compile(r"(?<=[^\s;/|,()]) ?\( ?[0-9][0-9.,]{0,8} ?% ?\)")
"""The note in `$600 (60%)`, which adds nothing to the amount."""

_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*|[1-9][0-9]?(,)(?:[0-9]{2},)+[0-9]{3}")
_PLUS = re.compile(r" \+ |(?<=[^ ])(?<![0-9]e)\+(?=[^ ])", re.IGNORECASE)
_LONGEST_AMOUNT = 130
_LOOKALIKES = str.maketrans(
    {"’": "'", "−": "-", "–": "-", "—": "-", "，": ",", "．": ".", "％": "%", "；": ";", "\u3000": " "}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202c\u202d", "")
)
NO_BREAK_SPACES = "\u00a0\u202f\u2007\u2009"
_OTHER_DIGIT, _OTHER_SPACE = re.compile(r"[^\D0-9]"), re.compile(r"[\u00a0\u202f\u2000-\u200a]")
_SPACE_IN_NUMBER, _SPACES = re.compile(rf"(?<=[0-9])[{NO_BREAK_SPACES}](?=[0-9])"), re.compile(r"  +")


class Amount(NamedTuple):
    """A typed number, before the rest of its list has had a say about a mark such as the one in `1.500`."""

    text: str
    value: float
    """With a doubtful mark taken to group thousands."""
    decimal_mark: str = ""
    group_mark: str = ""
    doubtful_mark: str = ""
    power: int = 0
    """The power of ten that an ending such as k stands for."""
    unit: str = ""
    """One of %, bb, bb/100 and chips, or none."""
    currencies: frozenset[str] = frozenset()
    """Those that its sign may stand for."""
    bracketed: bool = False
    """Written as accountants write a loss, and as hand histories write a stack."""

    @property
    def is_plain(self) -> bool:
        return not self.power and self.unit in ("", "chips")


def tidy(text: str) -> str:
    """Text with plain digits, marks and spaces. A no-break space between digits becomes the group mark '."""
    if not text.isascii():
        text = _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text.translate(_LOOKALIKES))
        text = unicodedata.normalize("NFC", _OTHER_SPACE.sub(" ", _SPACE_IN_NUMBER.sub("'", text)))
    return _SPACES.sub(" ", text).strip()


def parse_amount(text: str) -> Amount | None:
    """Tidy text as one amount, or None if it is not one.

    >>> [parse_amount(text).value for text in ("R$ 45 mil", "$5 + $0.50", "(500)", "(t500)", "$600 (60%)")]
    [45000.0, 5.5, -500.0, 500.0, 600.0]
    """
    if len(text) > _LONGEST_AMOUNT:
        return None
    bare = SHARE_AFTER.sub("", text) if text.endswith(")") else text
    amount = _term(bare) or _in_brackets(bare) or _sum(bare)
    return amount and amount._replace(text=text)


def read_amounts(amounts: Sequence[Amount | None], where: Callable[[int], Where], chips: bool = False) -> list[float]:
    """The values of a list's items, which show each other which mark is decimal. None is a blank, and gives NaN.

    In a list of `chips`, brackets are no minus.
    """
    filled = [amount for amount in amounts if amount]
    of_plain, of_all = _Marks.shown_by(amount for amount in filled if amount.is_plain), _Marks.shown_by(filled)
    values = []
    for index, amount in enumerate(amounts):
        if amount is None:
            values.append(nan)
            continue
        if not amount.doubtful_mark and not amount.bracketed:
            values.append(amount.value)
            continue
        meanings = (of_all if amount.unit == "bb" else of_plain).meanings(amount)
        if amount.bracketed and chips:
            meanings = [-value for value in meanings]
        elif amount.bracketed and amount.unit == "bb":
            meanings = [meanings[0], -meanings[0]]  # a loss, or a stack
        if len(meanings) > 1:
            raise UnreadableInput(
                "{where} has {typed}, which could be {one:.13g} or {other:.13g}; type the one you mean in full.",
                where=where(index),
                typed=amount.text,
                one=meanings[0],
                other=meanings[1],
            )
        values.append(meanings[0])
    return values


class Currency(NamedTuple):
    """What the signs in a list have in common, and an item that shows it."""

    codes: frozenset[str] = frozenset()
    example: str = ""

    def agreeing_with(self, other: "Currency", where: Where) -> "Currency":
        """What these two have in common. `where` is the other's place, for the error if that is nothing."""
        if not self.codes or not other.codes or self.codes <= other.codes:
            return self if self.codes else other
        if not self.codes & other.codes:
            raise UnreadableInput(
                "{where} has {typed}, which is not in the currency of {example}; convert them to one currency.",
                where=where,
                typed=other.example,
                example=self.example,
            )
        return Currency(self.codes & other.codes, other.example)


def currency_of(amounts: Sequence[Amount | None], where: Callable[[int], Where]) -> Currency:
    found = Currency()
    for index, amount in enumerate(amounts):
        if amount and amount.currencies and amount.currencies != found.codes:
            found = found.agreeing_with(Currency(amount.currencies, amount.text), where(index))
    return found


class _Marks(NamedTuple):
    """The marks that some items show to be decimal, and to group thousands."""

    decimal: set[str]
    group: set[str]

    @classmethod
    def shown_by(cls, amounts: Iterable[Amount]) -> "_Marks":
        pairs = {(amount.decimal_mark, amount.group_mark) for amount in amounts}
        return cls({decimal for decimal, _ in pairs if decimal}, {group for _, group in pairs if group})

    def meanings(self, amount: Amount) -> list[float]:
        """One value, or two if the doubt remains."""
        mark = amount.doubtful_mark
        if not mark:
            return [amount.value]
        as_decimal = float(f"{amount.value / 1000:.15g}")
        if mark in self.decimal:
            return [as_decimal, amount.value] if mark in self.group else [as_decimal]
        groups = amount.is_plain or mark in self.group or (amount.unit == "bb" and bool(self.decimal))
        return [amount.value] if groups else [as_decimal, amount.value]


@cache
def _grammar() -> re.Pattern[str]:
    """Compiled when the first text arrives, since most calls bring only numbers."""
    return re.compile(
        rf"(?P<sign>[-+]?)(?:(?P<chips>t)|(?:(?P<code>{CURRENCY}) ?)??(?P<before>{CURRENCY}) ?)?(?P<inner_sign>-?)"
        r"(?P<body>[.,]?[0-9](?:[0-9.,' ]*[0-9])?)(?:[.,]-|e(?P<exponent>[-+]?[0-9]{1,3}))?"
        rf"(?: ?(?P<power>{any_of(POWERS)}))?(?: {any_of(LINKS)}(?= ))?"
        rf"(?: ?(?P<unit>%|{any_of(BIG_BLINDS)}(?: ?/ ?100)?|{any_of(CHIPS)}))?"
        rf"(?: ?(?P<after>{CURRENCY})(?: ?(?P<last_code>{CURRENCY}))?)?"
    )


def _term(text: str) -> Amount | None:
    """A number with its sign, currency and endings."""
    match = _grammar().fullmatch(normalized(text))
    if not match or (match["sign"] and match["inner_sign"]):
        return None
    signs = [CURRENCIES[sign] for sign in match.group("code", "before", "after", "last_code") if sign]
    currencies = frozenset.intersection(*signs) if signs else frozenset()
    power, unit = POWERS.get(match["power"], 0), _unit(match)
    if (signs and not currencies) or (power and unit == "%"):
        return None

    body = match["body"]
    mark_at = max(body.rfind("."), body.rfind(","))
    lone_mark = mark_at >= 0 and len(re.sub(r"[0-9]", "", body)) == 1
    # Nobody writes big blinds with three decimals that end in 0, so 3,000bb stays in doubt.
    takes_decimals = unit in ("%", "bb/100") or (unit == "bb" and not power and not body.endswith("0"))
    always_decimal = lone_mark and bool(takes_decimals or match["exponent"])
    whole, fraction, decimal_mark = body, "", ""
    if mark_at >= 0 and (always_decimal or not _GROUPED.fullmatch(body)):
        whole, decimal_mark, fraction = body[:mark_at] or "0", body[mark_at], body[mark_at + 1 :]
        if not fraction.isdigit() or decimal_mark in whole:
            return None
    grouped = _GROUPED.fullmatch(whole)
    if not grouped and not whole.isdigit():
        return None
    mark = (grouped[1] or grouped[2]) if grouped else ""
    group_mark, doubtful_mark = ("", mark) if lone_mark else (mark, "")

    sign = "-" if "-" in (match["sign"], match["inner_sign"]) else ""
    exponent = int(match["exponent"] or 0) + (-2 if unit == "%" else power)
    value = float(f"{sign}{re.sub(r'[^0-9]', '', whole)}.{fraction}0e{exponent}")
    return Amount(text, value, decimal_mark, group_mark, doubtful_mark, power, unit, currencies)


def _unit(match: re.Match[str]) -> str:
    word = match["unit"] or ""
    if match["chips"] or word in CHIPS:
        return "chips"
    return "bb/100" if word.endswith("100") else "bb" if word in BIG_BLINDS else word


def _in_brackets(text: str) -> Amount | None:
    """`(500)`, `($500)` and `$(500)` are losses, but `(500 in chips)` is a stack."""
    match = re.fullmatch(r"([^0-9()]*)\( ?([^-+()]+?) ?\)([^0-9()]*)", text)
    amount = _term("".join(match.groups())) if match and "-" not in match[1] else None
    return amount._replace(value=-amount.value, bracketed=True) if amount and amount.unit != "chips" else amount


def _sum(text: str) -> Amount | None:
    """A buy-in and its fee, as in `$5 + $0.50`."""
    parts = _PLUS.split(text)
    terms = [term for part in parts if len(parts) > 1 and (term := _term(part)) and term.value >= 0 and not term.unit]
    if len(terms) < len(parts):
        return None
    marks = _Marks.shown_by(terms)
    meanings = [marks.meanings(term) for term in terms]
    signs = [term.currencies for term in terms if term.currencies]
    currencies = frozenset.intersection(*signs) if signs else frozenset()
    if max(map(len, meanings)) > 1 or (signs and not currencies):
        return None
    total = fsum(min(values[0], 1e300) for values in meanings)  # fsum raises on an overflow
    return Amount(text, float(f"{total:.15g}"), currencies=currencies)
