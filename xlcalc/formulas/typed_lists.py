"""A list of numbers typed into one cell. Where two readings are plausible, neither is chosen."""

import re
from math import nan

from xlcalc.errors import UnreadableInput, show
from xlcalc.formulas.amounts import CURRENCY, SUFFIX, Amount, parse_amount, tidy

_CLEAR_SEPARATOR = re.compile(r" ?[;/|\t] ?| ?,\s+| ,|[ \r\n]*[\r\n][ \r\n]*")
_DETACHED_SUFFIX = re.compile(rf"(?<=[0-9]) (?={SUFFIX}(?: |$))", re.IGNORECASE)
_SIGN = re.compile(CURRENCY, re.IGNORECASE)
_LEADING_ZERO = re.compile(r"0[0-9]")
_THREE_DIGITS = re.compile(r"[0-9]{3}(?:[.,][0-9]{1,2})?(?![0-9.,'])")
_RUN_TOGETHER = re.compile(r"[1-9][0-9]*,[0-9]{4,}|[0-9]{4,},[1-9][0-9]{2}")


def read_typed_list(text: str, name: str) -> list[float]:
    """The items of a typed list, with NaN for a blank one.

    >>> read_typed_list("9.000 / 500 / 500", "stacks"), read_typed_list("12,5 10,250", "stacks")
    ([9000.0, 500.0, 500.0], [12.5, 10.25])
    """
    return _TypedList(text, name).read()


class _TypedList:
    def __init__(self, text: str, name: str) -> None:
        self.typed, self.name = text.strip(), name
        self.text = tidy(text).rstrip(",;/| ")

    def read(self) -> list[float]:
        amounts = [self._amount(item) for item in self._items()]
        filled = [amount for amount in amounts if amount]
        if len({amount.suffix == "%" for amount in filled if amount.value}) > 1:
            raise self._error("mixes percentages with amounts; put % after every item or after none")
        plain = [amount for amount in filled if not amount.suffix]
        decimal_marks = {amount.decimal_mark for amount in plain}
        group_marks = {amount.group_mark for amount in plain}
        return [amount.resolve(decimal_marks, group_marks, self.name) if amount else nan for amount in amounts]

    def _items(self) -> list[str]:
        parts = _CLEAR_SEPARATOR.split(self.text)
        if len(parts) == 1:
            return self._unseparated(self.text)
        self._check_commas(parts)
        if all(part in ("", "-") or parse_amount(part) for part in parts):
            return parts
        # Spaces or bare commas separate items too, so they cannot be trusted to group thousands anywhere.
        pieces = [[part] if part in ("", "-") else self._unseparated(part) for part in parts]
        for part, items in zip(parts, pieces, strict=True):
            if len(items) > 1 and (whole := parse_amount(part)):
                raise self._two_readings([show(whole.value)], items)
        return [item for items in pieces for item in items]

    def _check_commas(self, parts: list[str]) -> None:
        """In `50, 30,20` the second comma may be a decimal mark or a separator that lacks its space."""
        decimals = [part for part in parts if re.fullmatch(r"[1-9][0-9]*,[1-9][0-9]?", part)]
        if len(decimals) == 1 and re.search(r",\s", self.text):
            raise self._two_readings([decimals[0].replace(",", ".")], decimals[0].split(","))

    def _unseparated(self, text: str) -> list[str]:
        """The items of text that has only spaces or bare commas between them."""
        whole = parse_amount(text)
        if whole and whole.has_currency:
            if len(groups := _groups_of_three(text)) > 2:
                raise self._two_readings([show(whole.value)], groups)
            return [text]
        words = _words(text)
        for word in words:
            if len(groups := _groups_of_three(word)) > 1:
                raise self._two_readings(["".join(groups)], groups)
        if len(words) == 1:
            return self._split_commas(words[0])
        if len(words) > 2 and set(words[1::2]) == {"-"} and "-" not in words[::2] and len(words) % 2:
            raise self._error("has dashes that could separate the items or stand for blanks; put / between the items")
        self._check_groups(words)
        return words

    def _split_commas(self, word: str) -> list[str]:
        items = word.split(",")
        whole = parse_amount(word)
        if len(items) == 1 or (whole and (whole.suffix or any(_LEADING_ZERO.match(item) for item in items))):
            return [word]
        if whole:
            cents = whole.decimal_mark and len(word) - word.rindex(whole.decimal_mark) <= 3
            if cents and whole.group_mark:
                return [word]
            if cents or (not whole.decimal_mark and all(len(item) == 3 for item in items[1:])):
                raise self._two_readings([show(whole.value)], items)
        self._check_groups(items)
        return items

    def _check_groups(self, items: list[str]) -> None:
        """In `12 500 8 300` every short item could be the thousands of the next one."""
        if any(_LEADING_ZERO.match(item) for item in items):
            raise self._error("has a group of digits that starts with 0; put / between the items, as in 5 000 / 3 000")
        joined: list[str] = []
        open_thousands = False
        for item in items:
            if re.fullmatch(r"[1-9][0-9]?", item) and not open_thousands:
                joined.append(item)
                open_thousands = True
            elif not _THREE_DIGITS.match(item):
                return
            elif open_thousands:
                joined[-1] += item
                open_thousands = False
            else:
                joined.append(item)
        if len(joined) < len(items) and not open_thousands:
            raise self._two_readings(joined, items)

    def _amount(self, item: str) -> Amount | None:
        if item in ("", "-"):
            return None
        amount = parse_amount(item)
        if amount is None or _LEADING_ZERO.match(item):
            raise UnreadableInput(
                f"{self.name} has {show(item)}, which is not a number; type only numbers, with / between them, "
                "and leave names and headings out."
            )
        if _RUN_TOGETHER.fullmatch(item):
            raise self._two_readings([show(amount.value)], item.split(","))
        return amount

    def _two_readings(self, one: list[str], other: list[str]) -> UnreadableInput:
        first, second = (show(" / ".join(reading)) for reading in (one, other))
        return self._error(f"could mean {first} or {second}; type the one you mean, with / between the items")

    def _error(self, problem: str) -> UnreadableInput:
        return UnreadableInput(f"{self.name} is {show(self.typed)}, which {problem}.")


def _groups_of_three(text: str) -> list[str]:
    """The groups of `$500 300 200`, each of which could be an amount of its own. Empty for any other text."""
    groups = _SIGN.sub("", text).split()
    return groups if all(re.fullmatch(r"[1-9][0-9]{2}", group) for group in groups) else []


def _words(text: str) -> list[str]:
    """Split at spaces, keeping each suffix and currency sign with its number."""
    text = _DETACHED_SUFFIX.sub("", text)
    signs = list(_SIGN.finditer(text))
    if not signs:
        return text.split()
    leading = not re.search(r"[0-9]", text[: signs[0].start()])
    cuts = [sign.start() for sign in signs[1:]] if leading else [sign.end() for sign in signs[:-1]]
    priced = [text[start:end].strip(" ,") for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    if len(priced) > 1 and all(map(parse_amount, priced)):
        return priced
    return re.sub(rf"({CURRENCY}) " if leading else rf" ({CURRENCY})", r"\1", text, flags=re.IGNORECASE).split()
