"""The columns of a log of tournaments, read together and brought into one currency."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where
from xlcalc.formulas.reading.amounts import Amount, Currency, currency_of, settle
from xlcalc.formulas.reading.cells import Grid, cell_amounts, is_blank
from xlcalc.formulas.reading.dates import Moment, cell_date, settle_dates
from xlcalc.formulas.reading.kinds import reads_blank
from xlcalc.formulas.reading.lists import check_list
from xlcalc.formulas.reading.rates import Rates, cell_currency, rate_of_each

Column = Sequence[object]
_Amounts = list[Amount | None]


class Log(NamedTuple):
    """One entry for each row, be it empty or not."""

    costs: Floats
    cashes: Floats
    played: Bools
    dates: Column
    """As they were typed, so that a wrong one spoils only the figures that need dates."""

    def moments(self) -> list[Moment | None]:
        """The date of each tournament that was played, or None if it has none."""
        played = np.flatnonzero(self.played).tolist()
        rows = [row for row in played if not is_blank(self.dates[row])]
        dates = [cell_date(self.dates[row], Where("dates", row)) for row in rows]
        settled = settle_dates(dates, lambda at: Where("dates", rows[at]), Phrase("type the one you mean in that way"))
        by_row = dict(zip(rows, settled, strict=True))
        return [by_row.get(row) for row in played]


@reads_blank
def read_column(grid: Grid, name: str) -> Grid:
    check_list(grid, name)
    # LibreOffice hands over a lone empty cell as 0.
    return Grid((None,)) if grid.is_single and grid.cells[0] == 0 else grid


def read_log(costs: Grid, cashes: Grid, dates: Grid, currencies: Grid, rates: Rates) -> Log:
    size = _common_size(costs=costs, cashes=cashes, dates=dates, currencies=currencies)
    (spent, cost_values), (won, cash_values) = _money(costs, "costs", size), _money(cashes, "cashes", size)
    played = np.array([amount is not None for amount in spent])
    check_every_cash_has_a_cost(played, cash_values)
    named = _padded(currencies.cells, size)
    if not rates and all(map(is_blank, named)):
        _check_one_currency(spent, won)
        rate: Floats = np.ones(size)
    else:
        with_money = np.flatnonzero(cost_values + cash_values).tolist()
        rows = {row: _currency(named[row], spent[row], won[row], row) for row in with_money}
        rate = rate_of_each(rows, size, rates)
    return Log(cost_values * rate, cash_values * rate, played, _padded(dates.cells, size))


def check_every_cash_has_a_cost(has_cost: Bools, cashes: Floats) -> None:
    """A cost of 0 is a freeroll. A blank one is more likely forgotten, which would flatter the player."""
    lacking = (cashes > 0) & ~has_cost
    if lacking.any():
        row = int(lacking.argmax())
        raise ImpossibleInput(
            "Row {where:row} of the log has a cash of {cash} but no cost; type its buy-in, or 0 for a freeroll.",
            where=Where("cashes", row),
            cash=cashes[row],
        )


def _common_size(**columns: Grid) -> int:
    """Whole columns end where their cells do. Other ranges must have the same rows."""
    sizes = {name: len(grid.cells) for name, grid in columns.items() if not (grid.open_ended or grid.is_omitted)}
    for name, size in sizes.items():
        first = next(iter(sizes))
        if size != sizes[first]:
            raise UnreadableInput(
                "{one} has {cells} cells and {other} has {size}; select the same rows for both.",
                one=Where(first),
                cells=sizes[first],
                other=Where(name),
                size=size,
            )
    return max(len(grid.cells) for grid in columns.values())


def _padded(cells: Column, size: int) -> Column:
    return [*cells, *[None] * (size - len(cells))]


def _money(grid: Grid, name: str, size: int) -> tuple[_Amounts, Floats]:
    amounts = cell_amounts(grid, name, Phrase("type an amount there")) + [None] * (size - len(grid.cells))
    values = np.nan_to_num(settle(amounts, lambda row: Where(name, row)))
    for row, amount in enumerate(amounts):
        if amount and (amount.value < 0 or amount.unit):
            raise ImpossibleInput(
                "{where} is {typed}; use an amount of money, 0 or more.",
                where=Where(name, row),
                typed=amount.text or amount.value,
            )
    return amounts, values


def _check_one_currency(costs: _Amounts, cashes: _Amounts) -> None:
    spent = currency_of(costs, lambda row: Where("costs", row)).codes
    won = currency_of(cashes, lambda row: Where("cashes", row)).codes
    if spent and won and not spent & won:
        raise UnreadableInput("Costs and cashes are in different currencies; convert them to one.")


def _currency(cell: object, cost: Amount | None, cash: Amount | None, row: int) -> Currency:
    """A row's currency is in its own column, or in the signs of its amounts. They must agree."""
    currency = cell_currency(cell, Where("currencies", row))
    for name, amount in (("costs", cost), ("cashes", cash)):
        if amount and amount.currencies:
            currency = currency.agreeing_with(Currency(amount.currencies, amount.text), Where(name, row))
    return currency
