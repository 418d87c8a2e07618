"""A list of numbers typed into one cell. Where two meanings are plausible, neither is chosen."""

import re
from itertools import pairwise

from xlcalc.errors import Numerals, Phrase, UnreadableInput, Where, show
from xlcalc.errors.quoting import quoting
from xlcalc.reading.amounts import CURRENCY, SHARE_AFTER, Amount, parse_amount, tidy
from xlcalc.reading.words import AND, BIG_BLINDS, CHIPS, CURRENCIES, LINKS, POWERS, any_of, normalized

_SEPARATOR = re.compile(r"( ?[;/|\t] ?| ?,\s+| ,| ?\n ?)")
_LINE_BREAK = re.compile(r" ?[\r\n][ \r\n]*")
_WRAPPING = re.compile(r"(?<=[,;/|\t])\n|\n(?=[,;/|])")
_AND = re.compile(rf"(?:[,;]?\s|[,;]){any_of(AND)}\s(?!\s*$)", re.IGNORECASE)
_SPELT_POWER = re.compile(rf"{any_of(word for word in POWERS if len(word) > 1 and word != 'kk')}$")
_SIGN = re.compile(CURRENCY)
_ENDINGS = frozenset(["%", *POWERS, *LINKS, *BIG_BLINDS, *CHIPS])
_BLANKS = ("", "-")
_LEADING_ZERO = re.compile(r"0[0-9]")
_THREE_DIGITS = re.compile(r"[0-9]{3}(?:[.,][0-9]{1,2})?(?![0-9.,'])")
_RUN_TOGETHER = re.compile(r"[1-9][0-9]*,[0-9]{4,}|[0-9]{4,},[1-9][0-9]{2}")
_MOST_UNEVEN = 20
"""In `500,2k,3k` the first item is not 500.2k, since that would be more than this many times any other."""


def parse_typed_list(text: str, where: Where) -> list[Amount | None]:
    """The items of a typed list, with None for a blank one.

    >>> [item.value for item in parse_typed_list("9 000 / 500 / 500", Where("stacks"))]
    [9000.0, 500.0, 500.0]
    """
    with quoting(text, tidy):
        return _TypedList(text, where).parse()


def two_meanings(where: Where, typed: str, one: list[str], other: list[str]) -> UnreadableInput:
    return UnreadableInput(
        "{where} is {text}, which could mean {one} or {other}; type the one you mean, with / between the items.",
        where=where,
        text=typed.strip(),
        one=Numerals(" / ".join(one)),
        other=" / ".join(other),
    )


class _TypedList:
    def __init__(self, text: str, where: Where) -> None:
        self.typed, self.where = text.strip(), where
        self.text = _LINE_BREAK.sub("\n", SHARE_AFTER.sub("", tidy(text))).rstrip(",;/| ")

    def parse(self) -> list[Amount | None]:
        items = self._items()
        amounts = [self._amount(item) for item in items]
        filled = [amount for amount in amounts if amount and amount.value]
        if len({amount.unit == "%" for amount in filled}) < 2:
            return amounts
        # One sign may serve a whole list, as in 50/30/20%.
        shares = [self._amount(item if item in _BLANKS or "%" in item else f"{item}%") for item in items[:-1]]
        sizes = [share.value for share in shares if share]
        if "%" in "".join(items[:-1]) or not 0.01 <= max(sizes) <= 1 or filled[-1].value > 1:
            raise self._error(Phrase("mixes percentages with amounts; put % after every item or after none"))
        return [*shares, amounts[-1]]

    def _items(self) -> list[str]:
        *earlier, last = _AND.split(self.text)
        if not earlier:
            return self._separated(last)
        head, *later = [part.strip() for part in [*earlier, last]]
        # In `1,800 and 1,100` the last item shows that a comma is inside a number.
        is_like_last = parse_amount(head) and _marks(head) <= _marks(later[-1])
        items = [*([head] if is_like_last else self._separated(head)), *later]
        self._check_one_number(items[-len(later) - 1 :])
        return items

    def _check_one_number(self, items: list[str]) -> None:
        """`2 mil e 500` is how 2,500 is said."""
        for item, following in pairwise(items):
            large, small = parse_amount(item), parse_amount(following)
            if large and small and _SPELT_POWER.search(normalized(item)) and small.value < 10**large.power:
                raise self._two_meanings([show(large.value + small.value)], [item, following])

    def _separated(self, text: str) -> list[str]:
        lines = text.split("\n")
        tabs = {line.strip("\t").count("\t") for line in lines}
        is_table = len(lines) > 1 and len(tabs) == 1 and tabs != {0}
        pieces = _SEPARATOR.split(text if is_table else _WRAPPING.sub(" ", text))
        parts, ways = pieces[::2], {separator.strip(" ")[0] for separator in pieces[1::2]}
        if len(parts) == 1:
            return self._unseparated(parts[0])
        if len(ways) > 1:
            raise self._two_ways()
        if ways == {","}:
            return self._between_commas(parts)
        for part in parts:
            if part not in _BLANKS and not parse_amount(part) and _is_several(part):
                raise self._two_ways()
        if ways == {"\n"}:
            self._check_lines(parts)
        return parts

    def _between_commas(self, parts: list[str]) -> list[str]:
        """A comma separates with or without its space, so in `50, 30,20` the second may or may not be decimal."""
        amounts = [None if part in _BLANKS else parse_amount(part) for part in parts]
        only_wrapped = not re.search(r", | ,", self.text)
        if only_wrapped and any(amount and amount.decimal_mark == "," for amount in amounts):
            return [item for part in parts for item in self._split_commas(part)]
        decimals = [part for part in parts if re.fullmatch(r"[1-9][0-9]*,[1-9][0-9]?", part)]
        if len(decimals) == 1:
            raise self._two_meanings([decimals[0].replace(",", ".")], decimals[0].split(","))
        if all(amount or part in _BLANKS for part, amount in zip(parts, amounts, strict=True)):
            return parts
        items = []
        for part, amount in zip(parts, amounts, strict=True):
            if not amount and " " in part and _is_several(part):
                raise self._two_ways()
            split = self._split_commas(part)
            if amount and len(split) > 1:
                raise self._two_meanings([show(amount.value)], split)
            items += split
        return items

    def _check_lines(self, lines: list[str]) -> None:
        """Spaces group thousands in `12 500` above `8 300`, but `900 700` above `300 200` may be a table."""
        rows = [line.split() for line in lines if re.fullmatch(r"[0-9]+(?: [0-9]+)+", line)]
        if not rows or any(_LEADING_ZERO.match(group) for row in rows for group in row):
            return
        is_ranked = [row[0] for row in rows] == [str(rank) for rank in range(1, len(lines) + 1)]
        if is_ranked or all(len(row[0]) == 3 for row in rows):
            raise self._two_meanings([line.replace(" ", "") for line in lines], " ".join(lines).split())

    def _unseparated(self, text: str) -> list[str]:
        """The items of text that has only spaces or bare commas between them."""
        whole = parse_amount(text)
        if whole and whole.currencies:
            if len(groups := _groups_of_three(text)) > 2:
                raise self._two_meanings([show(whole.value)], groups)
            return [text]
        words = _words(text)
        for word in words:
            if len(groups := _groups_of_three(word)) > 1:
                raise self._two_meanings(["".join(groups)], groups)
        if len(words) == 1:
            return self._split_commas(words[0])
        if len(words) > 2 and set(words[1::2]) == {"-"} and "-" not in words[::2] and len(words) % 2:
            raise self._error(
                Phrase("has dashes that could separate the items or stand for blanks; put / between the items")
            )
        self._check_groups(words)
        return words

    def _split_commas(self, word: str) -> list[str]:
        items = word.split(",")
        whole = parse_amount(word)
        if len(items) == 1 or (whole and (not whole.is_plain or any(map(_LEADING_ZERO.match, items)))):
            return [word]
        if whole:
            if whole.unit or "+" in word[1:]:
                return [word]
            cents = whole.decimal_mark and len(word) - word.rindex(whole.decimal_mark) <= 3
            if cents and whole.group_mark:
                return [word]
            if cents or (not whole.decimal_mark and all(len(item) == 3 for item in items[1:])):
                raise self._two_meanings([show(whole.value)], items)
        self._check_endings(items)
        self._check_groups(items)
        return items

    def _check_endings(self, items: list[str]) -> None:
        """In `1,5k,2k` a bare item before one with an ending may be its whole part."""
        amounts = [parse_amount(item) for item in items]
        ended = [amount for amount in amounts if amount and not amount.is_plain]
        if len(ended) == 1 and ended[0].unit == "%":
            return  # one sign for the whole list
        largest = max((amount.value for amount in ended), default=0)
        for at, (item, following) in enumerate(pairwise(items)):
            joined = parse_amount(f"{item},{following}") if ended and item.isdigit() else None
            if joined and not joined.is_plain and (len(item) < 3 or joined.value <= _MOST_UNEVEN * largest):
                raise self._two_meanings([*items[:at], f"{item}.{following}", *items[at + 2 :]], items)

    def _check_groups(self, items: list[str]) -> None:
        """In `12 500 8 300` every short item could be the thousands of the next one."""
        if any(_LEADING_ZERO.match(item) for item in items):
            raise self._error(
                Phrase("has a group of digits that starts with 0; put / between the items, as in 5 000 / 3 000")
            )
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
            raise self._two_meanings(joined, items)

    def _amount(self, item: str) -> Amount | None:
        if item in _BLANKS:
            return None
        amount = parse_amount(item)
        if amount is None or _LEADING_ZERO.match(item):
            raise UnreadableInput(
                "{where} has {typed}, which is not a number; type only numbers, with / between them, "
                "and leave names and headings out.",
                where=self.where,
                typed=item,
            )
        if _RUN_TOGETHER.fullmatch(item):
            raise self._two_meanings([show(amount.value)], item.split(","))
        return amount

    def _two_ways(self) -> UnreadableInput:
        return self._error(
            Phrase("separates its items in two ways, as a table does; give one list, with / between all its items")
        )

    def _two_meanings(self, one: list[str], other: list[str]) -> UnreadableInput:
        return two_meanings(self.where, self.typed, one, other)

    def _error(self, problem: Phrase) -> UnreadableInput:
        return UnreadableInput(
            "{where} is {text}, which {problem}.", where=self.where, text=self.typed, problem=problem
        )


def _marks(item: str) -> set[str]:
    """What stands between its digits."""
    return set(re.findall(r"(?<=[0-9])[, ](?=[0-9])", item))


def _is_several(text: str) -> bool:
    """Whether spaces or commas cut the text into amounts."""
    items = [item for word in _words(text) for item in ([word] if parse_amount(word) else word.split(","))]
    return len(items) > 1 and all(item in _BLANKS or parse_amount(item) for item in items)


def _groups_of_three(text: str) -> list[str]:
    """The groups of `$500 300 200`, each of which could be an amount of its own. Empty for any other text."""
    groups = _SIGN.sub("", normalized(text)).split()
    return groups if all(re.fullmatch(r"[1-9][0-9]{2}", group) for group in groups) else []


def _words(text: str) -> list[str]:
    """Split at spaces, keeping each currency sign, ending and plus with its number."""
    signs = list(_SIGN.finditer(normalized(text)))
    signs_lead = bool(signs) and not re.search(r"[0-9]", text[: signs[0].start()])
    if len(signs) > 1:
        # A sign on every item shows where it starts or ends, even in `1 000 € 500 €`.
        cuts = [sign.start() for sign in signs[1:]] if signs_lead else [sign.end() for sign in signs[:-1]]
        priced = [text[start:end].strip(" ,") for start, end in pairwise([0, *cuts, len(text)])]
        if all(map(parse_amount, priced)):
            return priced
    words: list[list[str]] = []
    wants_more = False
    for token, following in pairwise([*text.split(), ""]):
        plain = normalized(token).removesuffix(")")
        leads = plain in CURRENCIES and signs_lead and (not words or following[:1].isdigit())
        start = plain.partition(",")[0]  # a bare comma may follow, as in `500 €,300 €`
        follows = not leads and (start in _ENDINGS or start in CURRENCIES or token == "+")
        if words and (wants_more or follows):
            words[-1].append(token)
        else:
            words.append([token])
        wants_more = leads or token == "+"
    return [" ".join(word) for word in words] or [""]
