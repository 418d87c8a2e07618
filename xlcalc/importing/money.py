"""The cost and the cash of each row. They agree with the file's own profit, or whatever is open is asked about."""

from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.amounts import Numbers, amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.meanings import count_beside
from xlcalc.importing.questions import question
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import SHARKSCOPE
from xlcalc.importing.tables import Row

_CLOSE = 0.011  # a file's own figures are each rounded to the cent
_DECIMALS = 8  # enough for any coin, and few enough to hide that 3.19 + 0.31 is not quite 3.5 in binary


class Money(NamedTuple):
    kinds: Ints
    costs: Floats
    cashes: Floats
    buy_ins: Floats
    backers: tuple[Floats, Floats]
    """What they paid, and what they won."""


class _Sums:
    """A table's numbers, with one meaning for each column. NaN is a row that says nothing."""

    def __init__(self, table: ResultsTable, numbers: Numbers, columns: list[Column]) -> None:
        self.table, self._numbers, self.columns = table, numbers, columns
        self.entry = self["buy-in"] * (1 + self.filled("fee-share")) + self.filled("fee")
        self.times_entered = np.maximum(self.filled("bullets"), 1) + self.filled("rebuys")
        parts = self.entry * self.times_entered + self.filled("extra-cost")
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

    def taking(self, column: Column, meaning: str) -> "_Sums":
        changed = [each.read_as(meaning) if each.position == column.position else each for each in self.columns]
        return _Sums(self.table, self._numbers, changed)

    @property
    def can_be_checked(self) -> bool:
        counts = [len(self.of(meaning)) for meaning in ("profit", "cash", "cost", "buy-in")]
        return counts[:2] == [1, 1] and max(counts[2:]) == 1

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
    numbers = numbers | _costs_without_minus(table, numbers, is_play)
    if table.layout == SHARKSCOPE:
        sums = _Sums(table, numbers, table.columns)
        _check_amounts(sums, is_play)
        costs, cashes = _of_sharkscope(sums)
    else:
        sums = _chosen(table, numbers, is_play, sold, markups)
        _check_counts(sums, is_play)
        costs, cashes = _of_play(sums, kinds, is_play, sold)
    buy_ins = _entry_prices(sums, numbers, costs - np.minimum(cashes, 0)) * (kinds == Kind.TOURNAMENT)
    table.columns = sums.columns
    if (dearer := is_play & (cashes < -1e-9)).any():
        rows = table.named([table.rows[at] for at in np.flatnonzero(dearer)])
        table.notes.append(f"More than the buy-in was lost in {rows}, as with a re-entry; Cost includes the rest.")
    costs, cashes = costs - np.minimum(cashes, 0), np.maximum(cashes, 0)
    moved, directions = _of_transfers(sums, kinds, ~is_play)
    costs, cashes = np.where(is_play, costs, 0).round(_DECIMALS), np.where(is_play, cashes, moved).round(_DECIMALS)
    backers = sums.filled("backers-paid") * is_play, sums.filled("backers-won") * is_play
    return Money(np.where(is_play, kinds, directions), costs + 0.0, cashes + 0.0, buy_ins, backers)


def _costs_without_minus(table: ResultsTable, numbers: Numbers, is_play: Bools) -> Numbers:
    """Some put a minus before all that they paid. One minus alone is more likely a mistake."""
    turned = {}
    for column in (each for each in table.columns if each.meaning in ("cost", "buy-in", "fee", "extra-cost")):
        paid = numbers[column.position]
        if (paid[is_play] < 0).sum() > 1 and not (paid[is_play] > 0).any():
            turned[column.position] = np.where(is_play, -paid, paid)
            table.notes.append(f"Every {show(column.heading)} has a minus, and was taken as money paid.")
    return turned


def _chosen(table: ResultsTable, numbers: Numbers, is_play: Bools, sold: Floats, markups: Floats) -> _Sums:
    """The usual meaning of each heading. Where one has others, the file's own profit decides, a column at a time."""

    def misses(sums: _Sums) -> int:
        return int((sums.disagrees(sold, markups) & is_play).sum()) if sums.can_be_checked else len(is_play) + 1

    usual = best = _Sums(table, numbers, table.columns)
    _check_amounts(usual, is_play)
    if usual.can_be_checked:
        for column in (column for column in table.columns if len(column.meanings) > 1 and misses(best)):
            best = min([best, *(best.taking(column, meaning) for meaning in column.meanings[1:])], key=misses)
        if misses(best):
            # Where most rows still disagree, a few that agree do so by chance.
            shown = best if 2 * misses(best) <= is_play.sum() else usual
            _refuse_disagreement(shown, is_play, sold, markups)
    is_proven = best.can_be_checked or (best.of("profit") and best.of("cost") and not best.of("cost")[0].is_open)
    if not is_proven or np.isnan(best.profit[is_play]).any():
        questions = [question(table, column) for column in table.columns if column.is_open or not column.meanings]
        if questions:
            raise HostError(" ".join(questions))
    return best


def _refuse_disagreement(sums: _Sums, is_play: Bools, sold: Floats, markups: Floats) -> None:
    """The columns in doubt are shown too, unless the row is one among many that agree."""
    table, wrong = sums.table, sums.disagrees(sold, markups) & is_play
    cost, cash = sums.cost[wrong.argmax()], sums.cash[wrong.argmax()]
    in_doubt = [
        column
        for column in table.columns
        if len(column.meanings) != 1 and any(_is_filled(table.rows[at], column) for at in np.flatnonzero(wrong))
    ]
    by_profit = [
        *(each.flag("ignore") for each in sums.of("cost")),
        *(each.flag("entry-price") for each in sums.of("buy-in")),
    ]
    sums.refuse(
        wrong,
        "profit",
        f", but a cash of {show(cash)} less a cost of {show(cost)} is {show(round(cash - cost, _DECIMALS))}. The "
        f"profit differs in {wrong.sum():,} of {is_play.sum():,} rows. "
        + "".join(f"{question(table, column)} " for column in in_doubt)
        + f"{'Or else mend' if in_doubt else 'Mend'} that row, or go by the profit with {' '.join(by_profit)}, or by "
        f"the cost with {sums.of('profit')[0].flag('ignore')}.",
    )


def _is_filled(row: Row, column: Column) -> bool:
    amount = amount_in(row.cells.get(column.position))
    return bool(amount and amount.value)


def _entry_prices(sums: _Sums, numbers: Numbers, costs: Floats) -> Floats:
    """The price of one entry with its fee, or 0. Beside a total cost, a fee is on top if every cost allows that."""
    price = np.nan_to_num(sums.entry) + sums.filled("entry-price")
    for column in sums.table.columns if not sums.of("buy-in") or sums.of("cost") else ():
        if column.meanings == ("ignore", "fee") or (column.meaning == "fee" and not sums.of("buy-in")):
            with_fee = price + np.nan_to_num(numbers[column.position]) * (price > 0)
            price = with_fee if (with_fee <= costs + _CLOSE)[costs > 0].all() else price
    if not price.any() and (sums.of("bullets") or sums.of("rebuys")):
        each = costs / sums.times_entered
        price = each * np.isclose(each, each.round(2), 0, 1e-9)  # or else the entries had different prices
    return price.round(_DECIMALS)


def _check_amounts(sums: _Sums, is_play: Bools) -> None:
    for meaning in ("cost", "buy-in", "fee", "extra-cost", "cash", "bounties", "bullets", "rebuys"):
        for column in sums.of(meaning)[:1]:
            advice = f", or add {column.flag('profit')} if it is after costs" * (meaning == "cash")
            sums.refuse(is_play & (sums[meaning] < 0), meaning, f"; use 0 or more{advice}.")


def _check_counts(sums: _Sums, is_play: Bools) -> None:
    for meaning in ("bullets", "rebuys"):
        sums.refuse(is_play & (sums.filled(meaning) % 1 > 0), meaning, "; a count is a whole number.")
    for column in sums.of("bullets"):
        is_none = is_play & (sums["bullets"] == 0) & (sums["buy-in"] > 0)
        sums.refuse(is_none, "bullets", f"; if it counts only the later entries, add {column.flag('rebuys')}.")
    for column in sums.of("cost"):
        is_short = is_play & (sums["cost"] < sums["buy-in"] - _CLOSE)
        sums.refuse(
            is_short, "cost", f", less than the buy-in; mend it, or if it counts entries add {column.flag('bullets')}."
        )


def _of_sharkscope(sums: _Sums) -> tuple[Floats, Floats]:
    """Its result is before the rake, unless the heading or most rows show otherwise. Its prize holds the bounties."""
    sums.refuse(np.isnan(sums.profit), "profit", "; type it, or delete the row.")
    lost, fee = sums.cash - sums.profit - sums.filled("buy-in"), sums.filled("fee")
    is_after_rake = (np.abs(lost - fee) < _CLOSE / 2).sum() > (np.abs(lost) < _CLOSE / 2).sum()
    profit = sums.profit - fee * (not is_after_rake and "rake" not in sums.of("profit")[0].key)
    if not sums.of("cash"):
        cost = np.nan_to_num(sums.cost)
        # A rebuy may carry no rake, and that saving is no prize.
        is_lost = (cost + profit > 0) & (cost + profit < fee * sums.filled("rebuys") + _CLOSE) & (profit < 0)
        cost = np.where(is_lost, -profit, cost)
        return cost, cost + profit
    sums.refuse(sums.cash - profit < -_CLOSE, "profit", ", which is more than the prize; mend that row.")
    return np.maximum(sums.cash - profit, 0), sums.cash


def _of_play(sums: _Sums, kinds: Ints, is_play: Bools, sold: Floats) -> tuple[Floats, Floats]:
    costs, cashes, profits = sums.cost, sums.cash, sums.profit
    has_cash, of_cost = bool(sums.of("cash")), "cost" if sums.of("cost") else "buy-in"
    if not sums.can_be_checked and sums.of("profit"):
        sums.refuse(is_play & np.isnan(profits), "profit", "; type it, or delete the row.")
        has_backers = (sold > 0) | (sums.filled("backers-paid") > 0)
        sums.refuse(is_play & has_backers, "profit", ", before or after the share sold; add a column for the cash.")
    # A cash session needs only its profit.
    by_profit = np.isnan(costs) & ~np.isnan(profits) & ((kinds == Kind.CASH_GAME) | (has_cash and not sums.of(of_cost)))
    lacking = is_play & np.isnan(costs) & ~by_profit
    if lacking.any() and not sums.of(of_cost):
        raise HostError(
            f"There is no cost for {sums.table.named([sums.table.rows[int(lacking.argmax())]])}; add a column "
            "headed Cost, or --kind cash if these are cash games."
        )
    sums.refuse(
        lacking,
        of_cost,
        "; type it, or 0 for a freeroll. If that row is no game, say what it is in a column headed Kind.",
    )
    is_short = by_profit & (cashes - profits < -_CLOSE)
    sums.refuse(is_short & (kinds == Kind.TOURNAMENT), "profit", ", which is more than the cash; mend that row.")
    costs = np.where(by_profit, np.maximum(cashes - profits, 0), costs)
    return costs, np.where(by_profit | (not has_cash), costs + profits, cashes)


def _of_transfers(sums: _Sums, kinds: Ints, is_transfer: Bools) -> tuple[Floats, Ints]:
    """Each one's amount, from whichever column has it, and whether it is a deposit or a withdrawal."""
    cost = np.nan_to_num(sums.cost)
    net = np.where(sums.cash != cost, sums.cash - cost, np.nan_to_num(sums.profit))
    for at in np.flatnonzero(is_transfer & (net == 0)).tolist()[:1]:
        other = [column for column in sums.of("") if column.position in sums.table.rows[at].cells]
        raise HostError(
            f"The deposit or withdrawal in {sums.table.named([sums.table.rows[at]])} has no amount; type "
            "one under " + (f"the cash, or add {other[0].flag('profit')}." if other else "the cash, or delete the row.")
        )
    is_withdrawal = kinds == Kind.WITHDRAWAL
    if (is_withdrawal & (sums.cash > 0)).any():
        advice = ", but other withdrawals have no minus; take it away, or if the money came back, call it a deposit."
        sums.refuse(is_withdrawal & (sums.cash < 0), "cash", advice)
    goes_out = np.where(kinds == Kind.DEPOSIT, sums.cash < 0, is_withdrawal | (net < 0))
    return np.abs(net), np.where(goes_out, Kind.WITHDRAWAL, Kind.DEPOSIT)
