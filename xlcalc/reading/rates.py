"""The currency of each row of a log, and what it is worth in the player's own."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, UnreadableInput, Where
from xlcalc.reading.amounts import Currency, tidy
from xlcalc.reading.cells import checked_text, is_blank
from xlcalc.reading.lists import NumberList
from xlcalc.reading.words import CURRENCIES, normalized

_LONGEST_NAME = 30  # longer text is no currency's name, and has come from another column

US_DOLLAR = CURRENCIES["usd"]

Rates = dict[Currency, float]


def cell_currency(cell: object, where: Where) -> Currency:
    """A sign or a code. One that xlcalc does not know, such as USDT, agrees only with itself."""
    if is_blank(cell):
        return Currency()
    currency = isinstance(cell, str) and len(checked_text(cell, where)) <= _LONGEST_NAME and _named(cell)
    if not currency:
        raise UnreadableInput(
            "{where} is {typed}, which is no currency; type a code such as USD.", where=where, typed=cell
        )
    return currency


@lru_cache(maxsize=256)
def _named(text: str) -> Currency | None:
    name = normalized(tidy(text)).removesuffix(".")
    if not name or any(map(str.isdigit, name)):
        return None
    return Currency(CURRENCIES.get(name, frozenset([name])), text.strip())


def read_rates(codes: Sequence[object], rates: NumberList) -> Rates:
    """The currencies that have a rate beside them."""
    table: Rates = {}
    rates = rates.resized(max(len(codes), rates.size))
    for row, rate in enumerate(rates.values.tolist()):
        currency = cell_currency(codes[row] if row < len(codes) else None, Where("codes", row))
        if not rates.filled[row]:
            continue
        if not currency.codes or not rate:
            raise ImpossibleInput(
                "{where} is {typed}; use a rate above 0, with its currency beside it.",
                where=Where("rates", row),
                typed=rates.quoted(row),
            )
        if any(currency.codes == listed.codes for listed in table):
            raise ImpossibleInput(
                "{where} is {typed}, which has a rate already; keep one of the two.",
                where=Where("codes", row),
                typed=currency.example,
            )
        table[currency] = rate
    return table


def rate_of_each(rows: dict[int, Currency], size: int, table: Rates) -> Floats:
    """What the amounts in each of `size` rows are multiplied by. One with no currency is in the player's own.

    A log that is all in one currency needs no rate.
    """
    first_rows: dict[frozenset[str], int] = {}
    for row, currency in rows.items():
        first_rows.setdefault(currency.codes, row)
    if not first_rows or (not table and frozenset.intersection(*first_rows)):
        return np.ones(size)
    rates = {codes: _rate(rows[row], row, table) if codes else 1.0 for codes, row in first_rows.items()}
    return np.array([rates[rows[row].codes] if row in rows else 1.0 for row in range(size)])


def _rate(currency: Currency, row: int, table: Rates) -> float:
    """The rate that is listed for it. Failing that, $ and USD stand in for each other, but for no other dollar."""
    exact = {rate for listed, rate in table.items() if listed.codes == currency.codes}
    fitting = exact or {rate for listed, rate in table.items() if listed.codes & currency.codes}
    if not exact and not any(listed.codes & currency.codes >= US_DOLLAR for listed in table):
        raise ImpossibleInput(
            "Row {where:row} of the log is in {typed}, which has no rate; list it under {@codes} with what one is "
            "worth in your own currency, or with 1 if it is your own.",
            where=Where("currencies", row),
            typed=currency.example,
        )
    if len(fitting) > 1:
        raise UnreadableInput(
            "Row {where:row} of the log is in {typed}, which fits more than one rate; use codes such as USD.",
            where=Where("currencies", row),
            typed=currency.example,
        )
    return fitting.pop()
