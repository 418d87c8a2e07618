"""The currency of each row of a file of results."""

from collections import Counter

from xlcalc.files import HostError
from xlcalc.formulas.reading.amounts import Currency
from xlcalc.formulas.reading.rates import US_DOLLAR, cell_currency
from xlcalc.formulas.reading.words import CURRENCIES
from xlcalc.importing.money import Amounts
from xlcalc.importing.results import MOST_CURRENCIES
from xlcalc.importing.source import Source, rows_named
from xlcalc.importing.tables import Row, SignedNumber

Codes = frozenset[str]


def read_currencies(source: Source, amounts: list[Amounts]) -> tuple[list[str], list[tuple[str, float | None]]]:
    """Each row's currency, and the table of rates. The commonest has the rate 1, and the others are for the player."""
    stated = [_stated(source, row, each) for row, each in zip(source.rows, amounts, strict=True)]
    kinds = set(stated)
    if len(kinds) > 3 * MOST_CURRENCIES:  # before comparing each with each; few have more than three spellings
        raise _too_many(len(kinds))
    names = {codes: _name(codes, kinds) for codes in kinds}
    currencies = [names[codes] for codes in stated]
    used = [name for name, _ in Counter(sorted(filter(None, currencies))).most_common()]
    if len(used) > MOST_CURRENCIES:
        raise _too_many(len(used))
    if not used:
        return currencies, []

    rows = zip(source.rows, currencies, amounts, strict=True)
    unstated = [row for row, name, each in rows if not name and any(amount.value for amount in each.values())]
    if unstated and len(used) > 1:
        raise HostError(
            f"There is no currency in {rows_named(unstated)}, while others are in {' and '.join(used)}; "
            "give each row its own in a column headed Currency."
        )
    if unstated:
        source.notes.append(f"There is no currency in {rows_named(unstated)}, so {used[0]} was taken, as in the rest.")
    for name in used[1:]:
        foreign = [row for row, currency in zip(source.rows, currencies, strict=True) if currency == name]
        source.notes.append(
            f"The currency is {name} in {rows_named(foreign)}, and mostly {used[0]}; the log shows no totals until "
            f"you type what 1 {name} is worth in {used[0]} on the sheet Rates."
        )
    return [name or used[0] for name in currencies], [(used[0], 1), *((name, None) for name in used[1:])]


def _stated(source: Source, row: Row, amounts: Amounts) -> Codes:
    """From the row's own column, its amounts' signs and their headings, which must agree; or else from its format."""
    found = Currency()
    if "currency" in source.columns:
        found = cell_currency(source.cell(row, "currency"), source.where(row, "currency"))
    for role, amount in amounts.items():
        if amount.currencies:
            found = found.agreeing_with(Currency(amount.currencies, amount.text), source.where(row, role))
        if in_heading := source.columns[role].currency:
            found = found.agreeing_with(cell_currency(in_heading, source.where(row, role)), source.where(row, role))
    for role in () if found.codes else amounts:
        if isinstance(cell := source.cell(row, role), SignedNumber) and cell:
            found = found.agreeing_with(cell_currency(cell.sign, source.where(row, role)), source.where(row, role))
    return found.codes


def _name(codes: Codes, in_file: set[Codes]) -> str:
    """A code such as USD. A sign such as $ stays, unless the only dollar that the file names is USD."""
    if not codes:
        return ""
    fitting = [other for other in in_file if len(other) == 1 and other <= codes]
    if len(codes) == 1 or fitting == [US_DOLLAR]:
        return min(fitting[0]).upper()
    return next((sign for sign, meanings in CURRENCIES.items() if meanings == codes), min(codes).upper())


def _too_many(count: int) -> HostError:
    return HostError(f"The results are in {count} currencies; convert some, to leave at most {MOST_CURRENCIES}.")
