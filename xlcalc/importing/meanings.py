"""What each column may be, now that its cells and its neighbours are known too."""

import re

from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import COUNTS, MONEY, amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.marks import answers
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import POKERBASE, POKERTRACKER, SAYS_AMOUNT, SAYS_COUNT, SHARKSCOPE
from xlcalc.reading.amounts import Amount
from xlcalc.reading.cells import is_blank
from xlcalc.reading.words import TRUTHS, normalized

MOST_BULLETS = 30  # a larger count is of the whole field, or is money
_NUMBERINGS = ("#", "n", "no", "nr", "number")
_SHORTEST_ID = 1000  # nobody plays so many games for one row
_OWN_REENTRIES = ("reentriesrebuys", "reentradasrecompras")  # in SharkScope, whose other such column is the field's
_A_PRICE = re.compile(r"(?<![0-9.,#+])[0-9]+(?:[.,][0-9]{1,2})?(?![0-9.,kK]| ?\+)")
_A_COUNT_OF_GAMES = re.compile(
    r"(?:numberof|noof|num|of)?(?:games|tournaments|tourneys|mtts|sngs|spins|torneios|jogos)(?:played)?|played|volume"
)
_PARTS = frozenset(["fee", "bullets", "rebuys", "extra-cost", "price"])


def weigh_columns(table: ResultsTable) -> None:
    """Afterwards, a column that has no meaning holds numbers that nobody has explained."""
    _choose_profit(table)
    _check_one_game_a_row(table)
    for column in table.meaning("cash"):
        if column.rank and column.key in ("cashed", "won") and any(answers(table, column).values()):
            table.replace(column.read_as("ignore"))
            if not table.meaning("cash") and not table.meaning("profit"):
                raise HostError(
                    f"{show(column.heading)} in row {table.headings.number}{table.of_sheet} says only yes or no; add "
                    f"a column for the cash, or {column.flag('cash')} if these are amounts."
                )
    for meaning in ("cost", "buy-in", "cash"):
        _choose_one(table, meaning)
    for column in table.meaning(""):
        numbers = [] if table.layout == SHARKSCOPE else _numbers(table, column)
        is_said = column.extra in ("rebuy", "add-on", "ticket", "backing") and not all(
            map(_is_nothing, table.cells(column))
        )
        if table.layout == SHARKSCOPE and column.key in _OWN_REENTRIES and not table.meaning("cash"):
            table.replace(column.read_as("rebuys"))
        elif (
            table.layout == SHARKSCOPE
            or not (numbers or is_said)
            or (table.layout == POKERTRACKER and not column.extra)
        ):
            table.replace(column.read_as("ignore"))
        elif column.extra:
            table.replace(_extra(table, column, numbers))
    for column in table.meaning("ignore"):
        if column.rank and column.key in _NUMBERINGS and not table.layout and _may_count(table, column):
            table.replace(column.read_as("ignore", "bullets", is_open=True))
    _pair_counts_with_prices(table)
    _weigh_cost(table)
    if table.layout == POKERTRACKER:
        _weigh_pokertracker(table)


def _numbers(table: ResultsTable, column: Column) -> list[Amount]:
    """Those that are not 0."""
    return [amount for cell in set(table.cells(column)) if (amount := amount_in(cell)) and amount.value]


def _check_one_game_a_row(table: ResultsTable) -> None:
    """A day's totals have the right profit, but would spoil the count, the stakes and the range of the ROI."""
    for column in (each for each in table.meaning("") if not table.layout and _A_COUNT_OF_GAMES.fullmatch(each.key)):
        if any(amount.value > 1 for amount in _numbers(table, column)):
            raise HostError(
                f"{table.sample(column)}, so a row may be several games. Give a file with a row for each. Or, to count "
                f"each row as one game, add {column.flag('ignore')} if its amounts are totals, or "
                f"{column.flag('bullets')} if its buy-in is for one."
            )


def _may_count(table: ResultsTable, column: Column) -> bool:
    """Under a heading such as #, the rows' own numbers never repeat and leave few gaps, and a site's are long."""
    values = [amount.value for amount in map(amount_in, table.cells(column)) if amount and amount.value]
    if not values or not 1 < max(values) < _SHORTEST_ID:
        return False
    return len(set(values)) < len(values) or max(values) - min(values) >= 2 * len(values)


def _is_nothing(cell: object) -> bool:
    amount = amount_in(cell)
    return is_blank(cell) or bool(amount and not amount.value) or TRUTHS.get(normalized(str(cell))) is False


def _choose_profit(table: ResultsTable) -> None:
    """Outside SharkScope, a result may be a profit, a cash or a finishing place. Only a profit can be below 0."""
    best, *others = table.meaning("profit") or [Column(0, "")]
    for column in others:
        table.replace(column.read_as("ignore"))
    if best.rank and best.key in ("result", "resultado") and table.layout != SHARKSCOPE:
        numbers = _numbers(table, best)
        if not any(amount.value < 0 for amount in numbers):
            if table.meaning("cash"):
                table.replace(best.read_as("ignore", "profit", is_open=True) if numbers else best.read_as("ignore"))
            else:
                table.replace(best.read_as("cash", "profit", is_open=True))


def _choose_one(table: ResultsTable, meaning: str) -> None:
    best, *others = table.meaning(meaning) or [Column(0, "")]
    for column in others:
        if column.key == "entryfee" and column.rank:
            table.replace(column.read_as("fee", "ignore"))
        elif (
            best.rank == 0
            or "total" in best.key
            or not _numbers(table, column)
            or table.cells(column) == table.cells(best)
        ):
            table.replace(column.read_as("ignore"))
        else:
            more = {"cash": ["bounties"], "buy-in": ["bullets", "fee"]}.get(meaning, ["extra-cost"])
            table.replace(column.read_as("ignore", *more, meaning, is_open=True))


def _extra(table: ResultsTable, column: Column, numbers: list[Amount]) -> Column:
    """Rebuys, add-ons and bounties may be counts or amounts, and may be in the buy-in or the prize already."""
    says_count = re.search(SAYS_COUNT, column.key.replace("bount", "")) or "#" in column.heading
    is_money = not says_count and bool(
        column.currency
        or re.search(SAYS_AMOUNT, column.key)
        or any(each.currencies or each.value % 1 or re.search(r"[.,][0-9]{2}$", each.text) for each in numbers)
    )
    may_count = bool(numbers) and not is_money and all(0 < each.value <= MOST_BULLETS for each in numbers)
    # Knockouts that all come in fives are more likely money.
    counts_knockouts = may_count and column.key.startswith("k") and any(each.value % 5 for each in numbers)
    on_top = ["fee"] * bool(table.meaning("buy-in")) + ["extra-cost"]
    match column.extra:
        case "entries" if not is_money:
            return column.read_as("bullets", "field", "ignore", is_open=True) if may_count else column.read_as("field")
        case "entries":
            return column.read_as("extra-cost", "ignore", is_open=True)
        case "ticket":
            return column.read_as("ignore", *["bounties", "extra-cost"] * bool(numbers), is_open=True)
        case "backing":
            return column.read_as("ignore", *["sold", "kept"] * bool(numbers), is_open=True)
        case "expense":
            return column.read_as("extra-cost", "ignore", is_open=table.layout != POKERBASE)
        case "bounty" if says_count or counts_knockouts:
            return column.read_as("ignore")
        case "bounty" if any("total" in each.key for each in table.meaning("cash")):
            return column.read_as("ignore", "bounties", is_open=not _has_plain_prize(table))
        case "bounty" if "cost" in column.key:
            return column.read_as(*on_top, "ignore", is_open=True)
        case "bounty":
            is_won = is_money and column.key not in ("bounty", "recompensa") and _is_on_top(table, column)
            return column.read_as("bounties", "ignore", *on_top, is_open=not is_won)
        case "rebuy" if may_count:
            is_count = (
                says_count
                or table.layout == POKERTRACKER
                or ("reentr" in column.key and _is_below_buy_in(table, column))
            )
            return column.read_as("rebuys", "extra-cost", "ignore", is_open=not is_count)
    if not numbers:  # words such as yes, which do not say what was paid
        return column.read_as("ignore", is_open=True)
    return column.read_as("extra-cost", "ignore", is_open=not is_money)


def _is_below_buy_in(table: ResultsTable, column: Column) -> bool:
    """A re-entry costs a buy-in, so a smaller number is no amount."""
    buy_ins = [
        amount_in(cell) for each in (table.meaning("buy-in") + table.meaning("cost"))[:1] for cell in table.cells(each)
    ]
    pairs = zip(map(amount_in, table.cells(column)), buy_ins, strict=False)
    return bool(buy_ins) and all(count.value < price.value for count, price in pairs if count and count.value and price)


def _is_on_top(table: ResultsTable, bounties: Column) -> bool:
    """Winnings may hold the bounties, unless a row has less. A prize hardly does, unless a row has just as much."""
    for cash in table.meaning("cash")[:1]:
        pairs = zip(map(amount_in, table.cells(bounties)), map(amount_in, table.cells(cash)), strict=True)
        rests = [(paid.value if paid else 0) - won.value for won, paid in pairs if won and won.value]
        return min(rests) < 0 or (min(rests) > 0 and bool(re.match("prize|premi", cash.key)))
    return True


def _has_plain_prize(table: ResultsTable) -> bool:
    """Beside which a total is sure to hold the bounties."""
    return any(
        each.meanings == ("ignore",) and re.match("prize|premio|cash|winnings", each.key) for each in table.columns
    )


def count_beside(table: ResultsTable, amounts: Column) -> Column | None:
    """The column that counts the same rebuys or add-ons."""
    others = (each for each in table.columns if each.extra == amounts.extra and each.position != amounts.position)
    counts = (
        each for each in others if each.meaning == "rebuys" or each.is_open or each.meanings == ("ignore", "rebuys")
    )
    return next(counts, None) if amounts.extra in ("rebuy", "add-on") else None


def _pair_counts_with_prices(table: ResultsTable) -> None:
    """Beside a count of rebuys, an amount is for all of them or for each."""
    for column in table.meaning("extra-cost") + table.meaning("price"):
        count = None if column.is_open else count_beside(table, column)
        if count and (count.rank or column.meaning == "price"):
            table.replace(count.read_as("ignore", "rebuys"))
            pairs = zip(map(amount_in, table.cells(column)), map(amount_in, table.cells(count)), strict=True)
            differs = any(paid and paid.value and (times.value if times else 0) != 1 for paid, times in pairs)
            if column.rank and differs and "total" not in column.key:
                table.replace(column.read_as("extra-cost", "price", is_open=True))


def _weigh_cost(table: ResultsTable) -> None:
    """A total cost needs none of its parts. But a bare Cost with rebuys beside it may be the price of one entry."""
    on_top = [each for each in table.meaning("extra-cost") if each.extra == "expense" or not each.rank]
    parts = [each for each in table.columns if each.meaning in _PARTS and each not in on_top]
    for cost in table.meaning("cost"):
        if (
            cost.rank
            and "total" not in cost.key
            and not table.meaning("buy-in")
            and any(_numbers(table, each) for each in parts)
        ):
            table.replace(cost.read_as("buy-in", "cost", is_open=True))
        else:
            # A fee is still read, for the price of one entry. So is a count, if nothing else gives that price.
            counts = [each for each in parts if each.meaning in ("bullets", "rebuys") and not each.is_open]
            others = [each for each in parts if each not in counts and each.meaning != "fee" and _numbers(table, each)]
            kept = [] if others or table.meaning("buy-in") or table.meaning("entry-price") else counts
            for column in (each for each in parts if each not in kept):
                table.replace(column.read_as("ignore", *["fee"] * (column.meaning == "fee")))
    for fee in table.meaning("fee") if table.layout != SHARKSCOPE else ():
        table.replace(fee.read_as("fee", "ignore", is_open=_names_say_buy_in(table)) if fee.rank else fee)


def _names_say_buy_in(table: ResultsTable) -> bool:
    """Sites name a game by its whole price, so the fee of a Big $11 with a buy-in of 11 is hardly on top."""
    for event, buy_in in zip(table.meaning("event")[:1], table.meaning("buy-in"), strict=False):
        games = {
            (str(name), amount_in(paid)) for name, paid in zip(table.cells(event), table.cells(buy_in), strict=True)
        }
        priced = [(paid.value, found) for name, paid in games if paid and (found := _A_PRICE.findall(name))]
        named = [paid for paid, found in priced if paid in (float(each.replace(",", ".")) for each in found)]
        return 2 * len(named) > len(priced) and any(paid % 5 for paid in named)
    return False


def _weigh_pokertracker(table: ResultsTable) -> None:
    """Its net holds each rebuy, add-on and bounty, which it may only count. With what was won, that gives the cost."""
    for column in table.columns:
        if column.rank and column.extra == "bounty" and column.is_open:
            table.replace(column.read_as("ignore"))
    if table.meaning("cash") and any(column.is_open for column in table.columns):
        unused = dict.fromkeys(_PARTS, ("ignore",)) | {"buy-in": ("entry-price",), "fee": ("ignore", "fee")}
        table.columns = [
            each.read_as(*unused[each.meaning]) if each.meaning in unused else each for each in table.columns
        ]


def with_numbers(table: ResultsTable) -> list[Column]:
    """The columns that may count towards a cost or a cash."""
    return [column for column in table.columns if (MONEY | COUNTS) & set(column.meanings)]
