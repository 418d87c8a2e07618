"""The currency of each row of a file of results."""

import re
from collections import Counter
from collections.abc import Sequence

from xlcalc.files import HostError
from xlcalc.importing.amounts import Typed
from xlcalc.importing.results import MOST_CURRENCIES, to_check
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.tables import SignedNumber
from xlcalc.reading.amounts import Currency
from xlcalc.reading.rates import US_DOLLAR, cell_currency
from xlcalc.reading.words import CURRENCIES

Codes = frozenset[str]
_IN_A_NAME = re.compile(r"[€£¥]|[A-Z]\$ ?[0-9]")
_IN_A_TITLE = re.compile(r"(?:\b(?:in|em) |\(|urrency:? )([A-Z]{3}\b|(?i:dollars|euros|reais)|R?[$€£](?![ ]?[0-9]))")


def read_currencies(tables: Sequence[ResultsTable], typed: Sequence[Typed]) -> list[list[str]]:
    """For each table, each row's currency."""
    stated = [_stated(table, amounts) for table, amounts in zip(tables, typed, strict=True)]
    kinds = set().union(*stated)
    if len(kinds) > 3 * MOST_CURRENCIES:  # before comparing each with each; few have more than three spellings
        raise too_many_currencies(len(kinds))
    names = {codes: _name(codes, kinds) for codes in kinds}
    currencies = [[names[codes] for codes in each] for each in stated]
    used = [name for name, _ in Counter(sorted(name for each in currencies for name in each if name)).most_common()]
    if len(used) > MOST_CURRENCIES:
        raise too_many_currencies(len(used))
    for table, each in zip(tables, currencies, strict=True):
        _point_out_names(table, each)
    if not used:
        return currencies
    return [_with_blanks(*each, used) for each in zip(tables, typed, currencies, strict=True)]


def _point_out_names(table: ResultsTable, currencies: list[str]) -> None:
    """A player may have converted what "EPT €330" cost, or not."""
    for column in table.meaning("event")[:1]:
        events = zip(table.rows, table.cells(column), currencies, strict=True)
        if rows := [row for row, event, name in events if not name and _IN_A_NAME.search(str(event))]:
            note = (
                f"The name in {table.named(rows)} has a currency, but the amounts have none, and count as your own. If "
                "they are in that one, type it under Currency in the log."
            )
            signs = set("".join(map(str, table.cells(column)))) & set("$€£¥")
            table.notes.append(to_check(note) if len(signs) > 1 else note)


def _with_blanks(table: ResultsTable, typed: Typed, currencies: list[str], used: list[str]) -> list[str]:
    """People mark only what is foreign to them, so a blank stays. In a program's export, it is like the rest."""
    rows = zip(table.rows, currencies, zip(*typed.values(), strict=True), strict=True)
    unstated = [row for row, name, amounts in rows if not name and any(each and each.value for each in amounts)]
    if unstated and len(used) > 1 and (table.layout or 2 * len(unstated) <= len(currencies)):
        raise HostError(
            f"There is no currency in {table.named(unstated)}, while others are in {' and '.join(used)}; "
            "give each row its own in a column headed Currency."
        )
    if unstated:
        taken = f"{used[0]} was taken, as in the rest" if table.layout else "your own was taken"
        table.notes.append(f"There is no currency in {table.named(unstated)}, so {taken}.")
    return currencies if unstated and not table.layout else [name or used[0] for name in currencies]


def _stated(table: ResultsTable, typed: Typed) -> list[Codes]:
    """From a row's own column, its amounts' signs and their headings, which must agree; or else from its formats."""
    columns = [column for column in table.columns if column.position in typed]
    named = table.meaning("currency")[:1]
    stated, known = [], dict[object, Codes]()
    for row, amounts in zip(table.rows, zip(*(typed[column.position] for column in columns), strict=True), strict=True):
        cells = [row.cells.get(column.position) for column in named]
        formats = [cell.sign for cell in map(row.cells.get, typed) if isinstance(cell, SignedNumber) and cell]
        key = (*cells, *(each and each.currencies for each in amounts), *formats)
        if key not in known:
            found = cell_currency(cells[0], table.where(row, named[0])) if named else Currency()
            for column, amount in zip(columns, amounts, strict=True):
                where = table.where(row, column)
                if amount and amount.currencies:
                    found = found.agreeing_with(Currency(amount.currencies, amount.text), where)
                if amount and column.currency:
                    found = found.agreeing_with(cell_currency(column.currency, where), where)
            for column in () if found.codes else columns:
                if isinstance(cell := row.cells.get(column.position), SignedNumber) and cell:
                    found = found.agreeing_with(
                        cell_currency(cell.sign, table.where(row, column)), table.where(row, column)
                    )
            known[key] = found.codes
        stated.append(known[key])
    in_title = {CURRENCIES.get(word.lower()) for word in _IN_A_TITLE.findall(table.title)} - {None}
    return [in_title.pop() or Codes()] * len(stated) if len(in_title) == 1 and not any(stated) else stated


def _name(codes: Codes, in_file: set[Codes]) -> str:
    """A code such as USD. A sign such as $ stays, unless the only dollar that the file names is USD."""
    if not codes:
        return ""
    fitting = [other for other in in_file if len(other) == 1 and other <= codes]
    if len(codes) == 1 or fitting == [US_DOLLAR]:
        return min(fitting[0]).upper()
    return next((sign for sign, meanings in CURRENCIES.items() if meanings == codes), min(codes).upper())


def too_many_currencies(count: int) -> HostError:
    return HostError(f"The results are in {count} currencies; convert some, to leave at most {MOST_CURRENCIES}.")
