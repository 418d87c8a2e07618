"""The columns of a log, read together and brought into one currency."""

import re
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.bankroll.ledger import Kind, Ledger
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where, show
from xlcalc.reading import log_typos
from xlcalc.reading.amounts import Amount, Currency, currency_of, read_amounts
from xlcalc.reading.cells import Grid, cell_amounts, checked_text, is_blank
from xlcalc.reading.dates import Moment, cell_date, dates_in_one_order
from xlcalc.reading.kinds import AMOUNT, Number, reads_blank
from xlcalc.reading.later_days import with_days_joined
from xlcalc.reading.lists import check_list
from xlcalc.reading.log_typos import Column
from xlcalc.reading.log_words import TO_CHECK, kind_named, known_site, site_key
from xlcalc.reading.rates import US_DOLLAR, Rates, cell_currency, rate_of_each

_Amounts = list[Amount | None]

HOURS = Number(Phrase("hours such as 2.5 or 2:30, up to a month's"), 0, 744)
SOLD = Number(Phrase("a share such as 50%"), 0, 1)
# A markup of 20% over face value is 1.2. Nobody sells at a quarter off, so a smaller number is that typo.
MARKUP = Number(Phrase("a multiple such as 1.2, from 0.75 to 5"), 0.75, 5)
_CLOCK = re.compile(r"(?P<hours>[0-9]{1,3}):(?P<minutes>[0-5][0-9])?(?::[0-5][0-9])?")
_MINUTES = r"(?:m|mins?|minutes?|minutos?)"
_IN_WORDS = re.compile(
    rf"(?P<hours>[0-9]{{1,3}}(?:[.,][0-9]{{1,2}})?) ?(?:h|hrs?|hours?|horas?)"
    rf"(?:(?: and| e|,)? ?(?P<minutes>[0-5]?[0-9](?= ?m)|[0-5][0-9]) ?{_MINUTES}?)?"
)
_ONLY_MINUTES = re.compile(rf"(?P<hours>)(?P<minutes>[0-9]{{1,4}}) ?{_MINUTES}")


class Columns(NamedTuple):
    """By the names of LOG_REPORT's arguments."""

    costs: Grid
    cashes: Grid
    dates: Grid
    currencies: Grid
    kinds: Grid
    hours: Grid
    entries: Grid
    sold: Grid
    markups: Grid
    events: Grid
    buy_ins: Grid
    sites: Grid
    ids: Grid


class Log:
    def __init__(self, columns: Columns, rates: Rates) -> None:
        self.size = _common_size(**columns._asdict())
        # Most of a log is often the empty rows at its end.
        used = max(_used_rows(grid.cells) for grid in columns)
        self._cells = Columns(*(Grid(_padded(grid.cells[:used], used), used, 1, True) for grid in columns))
        self._has_dates = not columns.dates.is_omitted
        self.notes: list[Phrase] = []
        """What was assumed."""
        self._stated = _kinds(self._cells.kinds.cells)
        self.ledger, currencies = self._read(rates)
        ids, dates, events = (grid.cells for grid in (self._cells.ids, self._cells.dates, self._cells.events))
        sites = self._cells.sites.cells
        log_typos.check_for_copies(ids, dates, sites)
        log_typos.check_for_balances(self.ledger, dates, events, sites, currencies)
        self.notes += log_typos.typed_again(self.ledger.cashes, dates, events, ids)
        shares, unstated = self._cells.sold.cells, self._stated == Kind.EMPTY
        self.ledger, of_later_days = with_days_joined(self.ledger, events, dates, ids, shares, sites, unstated)
        _check_later_days_currency(self.ledger.games, currencies, rates)
        self.notes += of_later_days + log_typos.mistyped_year(dates)
        self.notes += log_typos.nameless_part(unstated, self.ledger, events)
        self.notes += log_typos.buy_in_above_cost(self.ledger, self._cells.buy_ins.cells, ids)
        self.notes += log_typos.doubtful_kind(unstated, self.ledger, events, ids)
        self.notes += log_typos.money_for_nothing(unstated, self.ledger, events, ids)

    @cached_property
    def moments(self) -> list[Moment | None]:
        """Each row's date, if it has one. They are read late, so that a wrong one spoils only what needs dates."""
        cells = self._cells.dates.cells
        rows = [row for row in np.flatnonzero(self.ledger.kinds).tolist() if not is_blank(cells[row])]
        dates = [cell_date(cells[row], Where("dates", row)) for row in rows]
        moments = dates_in_one_order(
            dates, lambda at: Where("dates", rows[at]), Phrase("type the one you mean in that way")
        )
        by_row = dict(zip(rows, moments, strict=True))
        return [by_row.get(row) for row in range(len(cells))]

    @cached_property
    def sites(self) -> list[str]:
        """Each row's site, or its first day's, or "", with one name for all the spellings of each."""
        cells, names, by_cell = self._cells.sites.cells, dict[str, str](), dict[object, str]()
        for row, cell in enumerate(cells):
            if cell not in by_cell and not is_blank(cell):
                text = checked_text(cell, Where("sites", row)).strip() if isinstance(cell, str) else show(cell)
                by_cell[cell] = names.setdefault(site_key(text), known_site(text) or text)
        games = zip(cells, self.ledger.games.tolist(), strict=True)
        return [by_cell.get(cell) or by_cell.get(cells[first], "") for cell, first in games]

    def _read(self, rates: Rates) -> tuple[Ledger, dict[int, Currency]]:
        """Also returns the currency of each row that has money."""
        cells = self._cells
        dates, events = cells.dates.cells, cells.events.cells
        amounts = {name: _amounts(getattr(cells, name), name) for name in ("costs", "cashes", "buy_ins")}
        has_cost, has_cash, has_buy_in = (np.array([cell is not None for cell in each]) for each in amounts.values())
        spent, won, _ = amounts.values()
        stated = self._stated
        is_filled = has_cost | has_cash
        log_typos.check_labels(np.flatnonzero(is_filled & (stated == Kind.EMPTY)).tolist(), dates, events)
        hours = _hours(cells.hours)
        log_typos.check_for_sessions(np.flatnonzero((hours > 0) & (stated == Kind.EMPTY)).tolist(), events)
        if marked := sum(isinstance(cell, str) and cell.startswith(TO_CHECK) for cell in events):
            self.notes.append(
                Phrase(
                    "Note: money may be missing or counted twice at the rows marked {mark:s} ({count:,} of them); "
                    "check each, and delete its mark.",
                    mark=TO_CHECK,
                    count=marked,
                )
            )
        rows = {
            row: _currency(cells.currencies.cells[row], amounts, row)
            for row in np.flatnonzero(is_filled).tolist()
            if any((amount := each[row]) and amount.value for each in amounts.values())
        }
        costs, cashes, buy_ins = _values_by_currency(amounts, rows)
        has_no_id = np.array(list(map(is_blank, cells.ids.cells)))
        log_typos.check_for_sums((stated == Kind.EMPTY) & has_no_id, costs, cashes, dates, events)
        if self._has_dates:
            log_typos.check_for_dates(cells.costs.cells, dates, "costs")
            log_typos.check_for_dates(cells.cashes.cells, dates, "cashes")

        is_transfer = stated >= Kind.DEPOSIT
        check_every_cash_has_a_cost(has_cost | is_transfer, cashes)
        _check_every_buy_in_has_a_cost(has_buy_in & ~has_cost)
        kinds = np.where(stated, stated, Kind.TOURNAMENT) * (has_cost | is_transfer)
        fields, sold = _numbers(cells.entries, "entries", AMOUNT), _numbers(cells.sold, "sold", SOLD)
        check_fields(fields, "entries")
        _check_transfers(is_transfer & (((costs > 0) & (cashes > 0)) | (sold > 0)))
        rate = self._rates(rates, rows, spent, won)
        markups = _numbers(cells.markups, "markups", MARKUP, blank=1)
        buy_ins = np.where(has_buy_in, buy_ins, costs)
        games = np.arange(len(kinds))
        return Ledger(kinds, costs * rate, cashes * rate, hours, fields, sold, markups, buy_ins * rate, games), rows

    def _rates(self, rates: Rates, rows: dict[int, Currency], spent: _Amounts, won: _Amounts) -> Floats:
        some_are_named = len({bool(currency.codes) for currency in rows.values()}) > 1
        if not rates and all(map(is_blank, self._cells.currencies.cells)):
            _check_one_currency(spent, won)
            if some_are_named:  # a spreadsheet drops its own sign as it is typed
                self.notes.append(
                    Phrase(
                        "Note: some rows have a currency sign and others have none. All are taken to be in that "
                        "currency."
                    )
                )
            return np.ones(len(spent))
        if some_are_named and any(rate != 1 for rate in rates.values()):
            self.notes.append(Phrase("Note: rows with no currency are taken to be in your own, and are not converted."))
        return rate_of_each(rows, len(spent), rates)


@reads_blank
def read_column(grid: Grid, name: str) -> Grid:
    check_list(grid, name)
    # LibreOffice hands over a lone empty cell as 0.
    return Grid((None,)) if grid.is_single and grid.cells[0] == 0 else grid


def hours_in(text: str) -> float | None:
    """
    >>> [hours_in(text) for text in ("2:30", "3h", "2h 30m", "1,5 h", "45m", "2.5")]
    [2.5, 3.0, 2.5, 1.5, 0.75, None]
    """
    text = text.strip().lower()
    length = _CLOCK.fullmatch(text) or _IN_WORDS.fullmatch(text) or _ONLY_MINUTES.fullmatch(text)
    return float(length["hours"].replace(",", ".") or 0) + int(length["minutes"] or 0) / 60 if length else None


def check_fields(fields: Floats, name: str) -> None:
    """0 is a field of unknown size."""
    for row in np.flatnonzero((fields == 1) | (fields % 1 != 0)).tolist():
        raise ImpossibleInput(
            "{where} is {typed}; give the number of players in the field, 2 or more.",
            where=Where(name, row if len(fields) > 1 else None),
            typed=float(fields[row]),
        )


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


def _check_every_buy_in_has_a_cost(lacking: Bools) -> None:
    for row in np.flatnonzero(lacking).tolist():
        raise ImpossibleInput(
            "Row {where:row} of the log has a buy-in but no cost; type all that you paid under {@costs}.",
            where=Where("buy_ins", row),
        )


def _check_later_days_currency(games: Ints, currencies: dict[int, Currency], rates: Rates) -> None:
    """A blank may be the first day's currency, or the player's own."""
    for row in np.flatnonzero(games != np.arange(len(games))).tolist() if rates else ():
        first = currencies.get(games[row])
        if row in currencies and not currencies[row].codes and first and rate_of_each({0: first}, 1, rates)[0] != 1:
            raise UnreadableInput(
                "Row {where:row} of the log has no currency, but its tournament began in {typed}; type the currency "
                "of that row too.",
                where=Where("currencies", row),
                typed=first.example,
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


def _used_rows(cells: Column) -> int:
    return next((len(cells) - back for back, cell in enumerate(reversed(cells)) if cell is not None and cell != ""), 1)


def _amounts(grid: Grid, name: str) -> _Amounts:
    amounts = cell_amounts(grid, name, Phrase("type an amount there"))
    for row, amount in enumerate(amounts):
        if amount and (amount.value < 0 or amount.unit):
            raise ImpossibleInput(
                "{where} is {typed}; use an amount of money, 0 or more.",
                where=Where(name, row),
                typed=amount.text or amount.value,
            )
    return amounts


def _values_by_currency(amounts: dict[str, _Amounts], currencies: dict[int, Currency]) -> Floats:
    """Only amounts in one currency show each other which mark is decimal: $5.50 says nothing about R$ 1.100."""
    groups: dict[frozenset[str], list[int]] = defaultdict(list)
    for row, currency in currencies.items():
        groups[US_DOLLAR if currency.codes >= US_DOLLAR else currency.codes].append(row)
    values = np.zeros((len(amounts), len(amounts["costs"])))
    for rows in groups.values():

        def where(at: int, rows: list[int] = rows) -> Where:
            return Where([*amounts][at // len(rows)], rows[at % len(rows)])

        read = read_amounts([column[row] for column in amounts.values() for row in rows], where)
        values[:, rows] = np.nan_to_num(read).reshape(len(amounts), -1)
    return values


def _kinds(cells: Column) -> Ints:
    kinds = np.zeros(len(cells), int)
    for row, cell in enumerate(cells):
        if not is_blank(cell):
            kind = kind_named(checked_text(cell, Where("kinds", row))) if isinstance(cell, str) else None
            if kind is None:
                raise UnreadableInput(
                    "{where} is {typed}; use Tournament, Cash game, Deposit or Withdrawal.",
                    where=Where("kinds", row),
                    typed=cell,
                )
            kinds[row] = kind
    return kinds


def _check_transfers(wrong: Bools) -> None:
    for row in np.flatnonzero(wrong).tolist():
        raise ImpossibleInput(
            "Row {where:row} of the log is a deposit or a withdrawal; give it one amount, and no share sold.",
            where=Where("kinds", row),
        )


def _numbers(grid: Grid, name: str, kind: Number, blank: float = 0) -> Floats:
    return np.array([blank if number is None else number for number in kind.read_each(grid, name)], float)


def _hours(grid: Grid) -> Floats:
    cells = [(hours_in(cell) if isinstance(cell, str) else None) or cell for cell in grid.cells]
    for row, cell in enumerate(grid.cells):
        if isinstance(cell, float) and 0 < cell < 1 and round(cell, 2) != cell:
            raise UnreadableInput(
                "{where} is {typed:.3f}, which is how a spreadsheet stores a time of day; type the hours, as in "
                "{hours:.3g}.",
                where=Where("hours", row),
                typed=cell,
                hours=24 * cell,
            )
    return _numbers(grid._replace(cells=cells), "hours", HOURS)


def _check_one_currency(costs: _Amounts, cashes: _Amounts) -> None:
    spent = currency_of(costs, lambda row: Where("costs", row)).codes
    won = currency_of(cashes, lambda row: Where("cashes", row)).codes
    if spent and won and not spent & won:
        raise UnreadableInput("Costs and cashes are in different currencies; convert them to one.")


def _currency(cell: object, amounts: dict[str, _Amounts], row: int) -> Currency:
    """A row's currency is in its own column, or in the signs of its amounts. They must agree."""
    currency = cell_currency(cell, Where("currencies", row))
    for name, column in amounts.items():
        if (amount := column[row]) and amount.currencies:
            currency = currency.agreeing_with(Currency(amount.currencies, amount.text), Where(name, row))
    return currency
