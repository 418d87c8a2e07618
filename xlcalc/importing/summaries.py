"""GGPoker's tournament summaries. Each is a few lines of text:

Tournament #810000002, Bounty Hunters $22, Hold'em No Limit
Buy-in: $10+$2+$10
1240 Players
Total Prize Pool: $12,400.5
Tournament started 2026/04/14 18:30:00
14th : Hero, $1,210.5
You finished the tournament in 14th place.
You made 2 re-entries and received a total of $1,210.5.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from xlcalc.engine.package import MOST_BYTES
from xlcalc.errors import Where, show
from xlcalc.files import HostError, decoded, read_start
from xlcalc.importing.results import MOST_ROWS, Found, LogRow, counted, summary
from xlcalc.reading.dates import cell_date
from xlcalc.reading.event_names import is_later_day, without_day
from xlcalc.reading.log_words import plain_words
from xlcalc.reading.words import CURRENCIES, normalized
from xlcalc.text_files import TextFiles, is_collection

_START = re.compile(r"^[ \t]*Tournament #([0-9]+), (.{1,300})$", re.MULTILINE)
_GAME = re.compile(r", [^,]*(?:Limit|Hold'em|Omaha|Short ?Deck)[^,]*$")
_LINES = {
    "Buy-in": re.compile(r"Buy-in: ?(.+)", re.IGNORECASE),
    "Players": re.compile(r"([0-9,]{1,9}) Players?", re.IGNORECASE),
    "Tournament started": re.compile(r"Tournament started (.+)"),
    "Hero": re.compile(r"[0-9,]+(?:st|nd|rd|th) ?: [^,]+, (.+)"),
    "received": re.compile(r"You .*received a total of (.+?)\.?"),
    "advanced": re.compile(r"You .*(advanced|qualified) (?:to|for) .+"),
    "re-entries": re.compile(r"You .*?(?:made|re-entered) ([0-9]{1,4}) (?:re-entr|time).*"),
}
_NOT_PRICED = re.compile(r"You .*(?:re-?buy|add-?on).*", re.IGNORECASE)
_PART = re.compile(
    r"[ +]*(?P<sign>[A-Z]{0,3}[^\w\s+.,]|[A-Z]{3} ?)?(?P<number>[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})"
    r"(?P<cents>\.[0-9]+)?(?: (?P<what>Entry|Ticket|chips))?",
    re.IGNORECASE,
)
_SIGNS = {"$": "USD", "¥": "CNY", "￥": "CNY", "฿": "THB", "₫": "VND", "₱": "PHP", "₩": "KRW"}
"""As GGPoker means them."""
_OWN_DOLLARS = ("T$", "C$")  # tournament dollars and cash game dollars, which are worth their face
_MOST_NAMED = 5


class _Summary(NamedTuple):
    result: LogRow
    is_later_day: bool
    advanced: bool
    prize_currency: str


def are_summaries(path: Path) -> bool:
    if is_collection(path):
        return True
    start = read_start(path, 200, "a CSV, a workbook or summaries")
    return bool(re.match(r"\s*Tournament #[0-9]+, ", decoded(start)))


def read_summaries(paths: Sequence[Path]) -> Found:
    """All together, since each day of an event has a file of its own."""
    name = paths[0].resolve().name + f" and {len(paths) - 1:,} more" * (len(paths) > 1)
    by_id, notes, unread = dict[str, _Summary](), list[str](), list[str]()
    for path in paths:
        files, count = TextFiles(path, MOST_BYTES), 0
        unread += files.others
        for file in files:
            found = list(_summaries_in(file.text, file.name))
            count += len(found)
            unread += [file.name] * (not found)
            for each in found:
                earlier = by_id.setdefault(each.result.id, each)
                if earlier.result[2:4] != each.result[2:4]:  # one was saved while the tournament was still running
                    by_id[each.result.id] = max(earlier, each, key=lambda one: one.result[2:4])
                    notes.append(f"Tournament {each.result.id} has two summaries; the one with more in it was taken.")
        if not count:
            raise HostError(
                f"{path} holds no tournament summary of GGPoker; in PokerCraft, download Game Summaries, not hands. "
                "Give a CSV or a workbook by its own name."
            )
    if len(by_id) > MOST_ROWS:
        raise HostError(f"{name} has more than {MOST_ROWS:,} results; split it, by year for example.")
    summaries = _with_buy_ins_of_first_days(sorted(by_id.values()), notes)
    rows = sorted(row for each in summaries for row in _rows(each))
    if unread := [each for each in unread if not each.startswith(".")]:
        notes.append(f"Left out {counted(len(unread), 'file')} with no summary: {_some(unread)}.")
    how = "These are GGPoker's summaries. The cost is the buy-in for each entry, and a ticket counts at its face value."
    return Found(name, rows, [summary(name, rows), how, *notes])


def _some(names: Sequence[str]) -> str:
    return ", ".join(map(show, names[:_MOST_NAMED])) + " and others" * (len(names) > _MOST_NAMED)


def _summaries_in(text: str, file: str) -> Iterator[_Summary]:
    pieces = _START.split(text.replace("\r\n", "\n").replace("\r", "\n"))
    for number, title, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        lines = [line.strip() for line in body.split("\n") if 0 < len(line) < 300]
        yield _summary(number, _GAME.sub("", title.strip()), lines, f"Tournament {number} in {show(file)}")


def _summary(number: str, event: str, lines: list[str], where: str) -> _Summary:
    said = {name: found[1] for line in lines for name, form in _LINES.items() if (found := form.fullmatch(line))}
    for needed in ("Buy-in", "Tournament started", "Hero" if "received" not in said else "received"):
        if needed not in said:
            raise HostError(f'{where} has no line with "{needed}"; download it again, or take that file out.')
    for line in filter(_NOT_PRICED.fullmatch, lines):
        raise HostError(f"{where} says {show(line)}, but not what those cost; take that file out, and type its row.")
    prices = _amounts(said["Buy-in"], where)
    buy_in, currency = _total(prices, "", where, said["Buy-in"])
    prize = said.get("received") or said["Hero"]
    # A seat on the next day is written as a ticket, but that day is not paid for again.
    won = [part for part in _amounts(prize, where) if not ("advanced" in said and part.is_ticket)]
    cash, prize_currency = _total(won, currency, where, prize)
    is_later = is_later_day(event)
    cost = round(buy_in * (int(said.get("re-entries", 0)) + (not is_later)), 8)
    date = cell_date(said["Tournament started"], Where(f"The start of {where}")).day_first
    assert date
    field = int(said.get("Players", "0").replace(",", "") or 0)
    result = LogRow(date, event, cost, cash, currency or prize_currency, field=field * (field > 1))
    return _Summary(
        result._replace(buy_in=buy_in, site="GGPoker", id=number), is_later, "advanced" in said, prize_currency
    )


class _Part(NamedTuple):
    amount: float
    sign: str
    is_ticket: bool


def _amounts(text: str, where: str) -> list[_Part]:
    """The money in a sum such as "$10+$1" or "$0 Entry$7.02". Chips are none."""
    if plain_words(text) in ("free", "freeroll"):
        return []
    found = list(_PART.finditer(text))
    if "".join(each[0] for each in found) != text:
        raise HostError(f"{where} has {show(text)}, which is no amount; unpack that file, and type its value there.")
    return [
        _Part(float(each["number"].replace(",", "") + (each["cents"] or "")), each["sign"] or "", bool(each["what"]))
        for each in found
        if (each["what"] or "").lower() != "chips"
    ]


def _total(parts: list[_Part], paid_in: str, where: str, text: str) -> tuple[float, str]:
    """With its currency. `paid_in` is that of the buy-in, for a prize."""

    def code(sign: str) -> str:
        if sign == "T$" or (sign in _OWN_DOLLARS and paid_in == "USD"):
            return "USD"
        return _SIGNS.get(sign) or min(CURRENCIES.get(normalized(sign.strip()), [sign.strip()])).upper()

    codes = {code(part.sign) for part in parts if part.sign and (part.amount or not any(p.amount for p in parts))}
    if len(codes) > 1:
        raise HostError(f"{where} has {show(text)}, in two currencies; unpack that file, and type it in one.")
    return round(sum(part.amount for part in parts), 8), next(iter(codes), paid_in)


def _with_buy_ins_of_first_days(summaries: list[_Summary], notes: list[str]) -> list[_Summary]:
    """A later day may show a buy-in of 0. Its prize belongs to the stake of the first day, and is no freeroll's."""
    prices, priced = dict[str, float](), []
    for each in summaries:
        if each.is_later_day and not each.result.buy_in:
            each = each._replace(result=each.result._replace(buy_in=prices.get(without_day(each.result.event), 0)))
        if each.advanced:
            prices[without_day(each.result.event)] = each.result.buy_in
        priced.append(each)
    if later := [*Counter(each.result.event for each in summaries if each.is_later_day)]:
        notes.append(
            f"The buy-in of an event of several days counts on its first day, so none was counted for {_some(later)}. "
            "If you bought straight into such a day, type its Cost."
        )
    return priced


def _rows(each: _Summary) -> list[LogRow]:
    """A row has one currency, so a ticket in another gets a row of its own."""
    result = each.result
    if not result.cash or each.prize_currency == result.currency:
        return [result]
    if not result.cost:
        return [result._replace(currency=each.prize_currency, buy_in=0)]
    prize = result._replace(cost=0, currency=each.prize_currency, buy_in=0, field=0, event=f"Prize: {result.event}")
    return [result._replace(cash=0), prize]
