"""The cost and the cash of each row. They agree with the file's own profit, or whatever is open is asked about."""

from itertools import islice, product
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import Numbers, amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.meanings import count_beside
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import MEANINGS, SHARKSCOPE

_CLOSE = 0.011  # a file's own figures are each rounded to the cent
_MOST_READINGS = 2000
# What is offered for a heading that is not known.
_OF_A_NUMBER = ("ignore", "extra-cost", "bounties", "bullets", "cost", "profit")
_OF_A_SHARE = ("ignore", "sold", "fee-share")
_DECIMALS = 8  # enough for any coin, and few enough to hide that 3.19 + 0.31 is not quite 3.5 in binary


class Money(NamedTuple):
    kinds: Ints
    costs: Floats
    cashes: Floats
    backers: tuple[Floats, Floats]
    """What they paid, and what they won."""


class _Reading:
    """A table's numbers, with one meaning for each column. NaN is a row that says nothing."""

    def __init__(self, table: ResultsTable, numbers: Numbers, columns: list[Column]) -> None:
        self.table, self._numbers, self.columns = table, numbers, columns
        entry = self["buy-in"] * (1 + self.filled("fee-share")) + self.filled("fee")
        parts = entry * (np.maximum(self.filled("bullets"), 1) + self.filled("rebuys")) + self.filled("extra-cost")
        for price in self.of("price"):
            count = count_beside(table, price)
            parts = parts + np.nan_to_num(numbers[price.position] * (numbers[count.position] if count else 1))
        self.cost = self["cost"] + self.filled("extra-cost") if self.of("cost") else parts
        self.cash, self.profit = self.filled("cash") + self.filled("bounties"), self["profit"]

    def of(self, meaning: str) -> list[Column]:
        return [column for column in self.columns if column.meaning == meaning]

    def __getitem__(self, meaning: str) -> Floats:
        found = self.of(meaning)
        return self._numbers[found[0].position] if found else np.full(len(self.table.rows), np.nan)

    def filled(self, meaning: str) -> Floats:
        """All the columns with that meaning together, with 0 for a blank."""
        each = (np.nan_to_num(self._numbers[column.position]) for column in self.of(meaning))
        return sum(each, np.zeros(len(self.table.rows)))

    @property
    def is_possible(self) -> bool:
        return all(len(self.of(meaning)) < 2 for meaning in ("cost", "buy-in", "cash", "profit"))

    @property
    def can_be_checked(self) -> bool:
        return bool(self.of("profit") and self.of("cash") and (self.of("cost") or self.of("buy-in")))

    def disagrees(self, sold: Floats, markups: Floats) -> Bools:
        """A file's profit may be from before the backers' part or after it."""
        gross = self.cash - self.cost
        own = (
            gross + sold * (markups * self.cost - self.cash) + self.filled("backers-paid") - self.filled("backers-won")
        )
        return np.minimum(np.abs(gross - self.profit), np.abs(own - self.profit)) > _CLOSE

    def refuse(self, wrong: Bools, meaning: str, problem: str) -> None:
        """At the first row that is `wrong`. The `problem` follows the cell's value."""
        for at in np.flatnonzero(wrong).tolist()[:1]:
            row, column = self.table.rows[at], self.of(meaning)[0]
            typed = show(row.cells[column.position]) if column.position in row.cells else "blank"
            raise HostError(f"{self.table.where(row, column).argument} is {typed}{problem}")


def read_money(table: ResultsTable, numbers: Numbers, kinds: Ints, sold: Floats, markups: Floats) -> Money:
    """The table's columns get the meanings that were taken."""
    is_play = (kinds == Kind.TOURNAMENT) | (kinds == Kind.CASH_GAME)
    if table.layout == SHARKSCOPE:
        reading = _Reading(table, numbers, table.columns)
        _check_amounts(reading, is_play)
        costs, cashes = _of_sharkscope(reading)
    else:
        reading = _chosen(table, numbers, is_play, sold, markups)
        _check_counts(reading, is_play)
        costs, cashes = _of_play(reading, kinds, is_play, sold)
    table.columns = reading.columns
    if (dearer := is_play & (cashes < -1e-9)).any():
        rows = table.named([table.rows[at] for at in np.flatnonzero(dearer)])
        table.notes.append(f"More than the buy-in was lost in {rows}, as with a re-entry; Cost includes the rest.")
    costs, cashes = costs - np.minimum(cashes, 0), np.maximum(cashes, 0)
    moved, directions = _of_transfers(reading, kinds, ~is_play)
    costs, cashes = np.where(is_play, costs, 0).round(_DECIMALS), np.where(is_play, cashes, moved).round(_DECIMALS)
    backers = reading.filled("backers-paid") * is_play, reading.filled("backers-won") * is_play
    return Money(np.where(is_play, kinds, directions), costs + 0.0, cashes + 0.0, backers)


def _chosen(table: ResultsTable, numbers: Numbers, is_play: Bools, sold: Floats, markups: Floats) -> _Reading:
    """The first reading of the columns that gives the file's own profit in every row, or without that the likeliest."""
    options = (
        [column.read_as(each, is_open=column.is_open) for each in column.meanings] or [column]
        for column in table.columns
    )
    readings = (_Reading(table, numbers, list(columns)) for columns in islice(product(*options), _MOST_READINGS))
    best = likeliest = next(readings)
    _check_amounts(likeliest, is_play)
    if likeliest.can_be_checked:
        fewest = (best.disagrees(sold, markups) & is_play).sum()
        for other in (each for each in readings if each.is_possible and each.can_be_checked) if fewest else ():
            if (wrong := (other.disagrees(sold, markups) & is_play).sum()) < fewest:
                best, fewest = other, wrong
                if not wrong:
                    break
        _check_agreement(best, best.disagrees(sold, markups) & is_play)
    is_proven = best.can_be_checked or (best.of("profit") and best.of("cost") and not best.of("cost")[0].is_open)
    if not is_proven or np.isnan(best.profit[is_play]).any():
        _ask(table)
    return best


def _check_agreement(reading: _Reading, wrong: Bools) -> None:
    if wrong.any():
        at, unknown = int(wrong.argmax()), reading.of("")
        cost, cash = reading.cost[at], reading.cash[at]
        of_cost = [*reading.of("cost"), *reading.of("buy-in")]
        more = (
            f"say what else counts, as with {unknown[0].flag('extra-cost')} or {unknown[0].flag('bounties')}, or "
            if unknown
            else ""
        )
        reading.refuse(
            wrong,
            "profit",
            f", but a cash of {show(cash)} less a cost of {show(cost)} is {show(round(cash - cost, _DECIMALS))}. Mend "
            f"that row, or {more}go by the profit with {' '.join(each.flag('ignore') for each in of_cost)}, or by the "
            f"cost with {reading.of('profit')[0].flag('ignore')}.",
        )


def _ask(table: ResultsTable) -> None:
    """About every open column at once."""
    questions = []
    for column in table.columns:
        if column.is_open or not column.meanings:
            row = next(
                (row for row in table.rows if str(row.cells.get(column.position, "")).strip("0.,")), table.rows[0]
            )
            amount = amount_in(row.cells.get(column.position))
            meanings = column.meanings or (_OF_A_SHARE if amount and amount.unit == "%" else _OF_A_NUMBER)
            flags = ", or ".join(f"{column.flag(each)} for {MEANINGS[each]}" for each in meanings)
            typed = show(row.cells.get(column.position, ""))
            questions.append(f"{table.where(row, column).argument} is {typed}, and its meaning is open; add {flags}.")
    if questions:
        raise HostError(" ".join(questions))


def _check_amounts(reading: _Reading, is_play: Bools) -> None:
    for meaning in ("cost", "buy-in", "fee", "extra-cost", "cash", "bounties", "bullets", "rebuys"):
        for column in reading.of(meaning)[:1]:
            advice = f", or add {column.flag('profit')} if it is after costs" * (meaning == "cash")
            reading.refuse(is_play & (reading[meaning] < 0), meaning, f"; use 0 or more{advice}.")


def _check_counts(reading: _Reading, is_play: Bools) -> None:
    for meaning in ("bullets", "rebuys"):
        reading.refuse(is_play & (reading.filled(meaning) % 1 > 0), meaning, "; a count is a whole number.")
    for column in reading.of("bullets"):
        is_none = is_play & (reading["bullets"] == 0) & (reading["buy-in"] > 0)
        reading.refuse(is_none, "bullets", f"; if it counts only the later entries, add {column.flag('rebuys')}.")
    for column in reading.of("cost"):
        is_short = is_play & (reading["cost"] < reading["buy-in"] - _CLOSE)
        reading.refuse(
            is_short, "cost", f", less than the buy-in; mend it, or if it counts entries add {column.flag('bullets')}."
        )


def _of_sharkscope(reading: _Reading) -> tuple[Floats, Floats]:
    """Its result is before the rake, unless the heading says otherwise. Its prize holds the bounties already."""
    reading.refuse(np.isnan(reading.profit), "profit", "; type it, or delete the row.")
    profit = reading.profit - reading.filled("fee") * ("rake" not in reading.of("profit")[0].key)
    if not reading.of("cash"):
        return np.nan_to_num(reading.cost), np.nan_to_num(reading.cost) + profit
    reading.refuse(reading.cash - profit < -_CLOSE, "profit", ", which is more than the prize; mend that row.")
    return np.maximum(reading.cash - profit, 0), reading.cash


def _of_play(reading: _Reading, kinds: Ints, is_play: Bools, sold: Floats) -> tuple[Floats, Floats]:
    costs, cashes, profits = reading.cost, reading.cash, reading.profit
    has_cash, of_cost = bool(reading.of("cash")), "cost" if reading.of("cost") else "buy-in"
    if not reading.can_be_checked and reading.of("profit"):
        reading.refuse(is_play & np.isnan(profits), "profit", "; type it, or delete the row.")
        has_backers = (sold > 0) | (reading.filled("backers-paid") > 0)
        reading.refuse(is_play & has_backers, "profit", ", before or after the share sold; add a column for the cash.")
    # A cash session needs only its profit.
    by_profit = (
        np.isnan(costs) & ~np.isnan(profits) & ((kinds == Kind.CASH_GAME) | (has_cash and not reading.of(of_cost)))
    )
    lacking = is_play & np.isnan(costs) & ~by_profit
    if lacking.any() and not reading.of(of_cost):
        raise HostError(
            f"There is no cost for {reading.table.named([reading.table.rows[int(lacking.argmax())]])}; add a column "
            "headed Cost, or --kind cash if these are cash games."
        )
    reading.refuse(lacking, of_cost, "; type it, or 0 for a freeroll.")
    is_short = by_profit & (cashes - profits < -_CLOSE)
    reading.refuse(is_short & (kinds == Kind.TOURNAMENT), "profit", ", which is more than the cash; mend that row.")
    costs = np.where(by_profit, np.maximum(cashes - profits, 0), costs)
    return costs, np.where(by_profit | (not has_cash), costs + profits, cashes)


def _of_transfers(reading: _Reading, kinds: Ints, is_transfer: Bools) -> tuple[Floats, Ints]:
    """Each one's amount, from whichever column has it, and whether it is a deposit or a withdrawal."""
    cost = np.nan_to_num(reading.cost)
    net = np.where(reading.cash != cost, reading.cash - cost, np.nan_to_num(reading.profit))
    for at in np.flatnonzero(is_transfer & (net == 0)).tolist()[:1]:
        other = [column for column in reading.of("") if column.position in reading.table.rows[at].cells]
        raise HostError(
            f"The deposit or withdrawal in {reading.table.named([reading.table.rows[at]])} has no amount; type "
            "one under " + (f"the cash, or add {other[0].flag('profit')}." if other else "the cash, or delete the row.")
        )
    goes_out = np.where(kinds == Kind.DEPOSIT, reading.cash < 0, (kinds == Kind.WITHDRAWAL) | (net < 0))
    return np.abs(net), np.where(goes_out, Kind.WITHDRAWAL, Kind.DEPOSIT)
