"""The numbers in a file's columns of money, whose decimal marks are decided for each currency."""

from collections import defaultdict
from collections.abc import Sequence
from math import nan

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import Phrase, show
from xlcalc.files import HostError
from xlcalc.importing.headings import Column
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.tables import Percentage
from xlcalc.reading.amounts import Amount, parse_amount, tidy
from xlcalc.reading.cells import LARGEST_NUMBER, cell_amount, is_blank
from xlcalc.reading.layouts import quick_amount
from xlcalc.reading.words import normalized

MONEY = frozenset(
    [
        "cost",
        "buy-in",
        "entry-price",
        "fee",
        "extra-cost",
        "price",
        "cash",
        "bounties",
        "profit",
        "backers-paid",
        "backers-won",
    ]
)
COUNTS = frozenset(["bullets", "rebuys", "fee-share"])
_FREE = ("free", "freeroll", "gratis", "gratuito")

Typed = dict[int, list[Amount | None]]
"""A table's amounts before their marks are decided, by the position of their column. None is a blank."""
Numbers = dict[int, Floats]
"""The same once they are. NaN is a blank."""


def amount_in(cell: object) -> Amount | None:
    """None if the cell holds no number."""
    if isinstance(cell, float):
        return Amount("", float(cell), unit="%" * isinstance(cell, Percentage))
    if not isinstance(cell, str):
        return None
    amount = quick_amount(cell) or (Amount("", 0.0) if normalized(cell) in _FREE else parse_amount(tidy(cell)))
    return amount if amount and abs(amount.value) <= LARGEST_NUMBER else None


def typed_amounts(table: ResultsTable, columns: Sequence[Column]) -> Typed:
    typed: Typed = {}
    for column in columns:
        cells = table.cells(column)
        by_text = {cell: amount_in(cell) for cell in set(cells) if isinstance(cell, str)}
        typed[column.position] = amounts = [
            by_text[cell] if isinstance(cell, str) else amount_in(cell) for cell in cells
        ]
        for row, cell, amount in zip(table.rows, cells, amounts, strict=True):
            if amount is None and not is_blank(cell):
                advice = Phrase(
                    "type the amount there, or leave the column out with {flag:s}", flag=column.flag("ignore")
                )
                if column.meaning in ("cost", "buy-in", "cash") and not table.meaning("profit"):  # so it is needed
                    advice = Phrase("type the amount there")
                cell_amount(cell, table.where(row, column), advice)  # which says why it is none
            if amount and amount.unit and amount.value and column.meaning != "fee-share":
                raise _not_money(table.where(row, column).argument, amount, column)
    return typed


def _not_money(where: str, amount: Amount, column: Column) -> HostError:
    typed = show(amount.text) if amount.text else f"{100 * amount.value:g}%"
    if column.meaning == "fee":
        return HostError(
            f"{where} is {typed}, a share; add {column.flag('fee-share')} if it comes on top of the buy-in, or "
            f"{column.flag('ignore')} if the buy-in includes it."
        )
    return HostError(
        f"{where} is {typed}; use an amount of money, or leave the column out with {column.flag('ignore')}."
    )


def with_decimal_marks(
    tables: Sequence[ResultsTable], typed: Sequence[Typed], currencies: Sequence[list[str]], decimal: str | None
) -> list[Numbers]:
    """A mark before three digits, as in 5.500, is decimal if other amounts in that currency show it to be."""
    shown: dict[str, set[str]] = defaultdict(set)  # the decimal marks
    for columns, names in zip(typed, currencies, strict=True):
        for amounts in columns.values():
            for name, point, group in {(name, *each[2:4]) for name, each in zip(names, amounts, strict=True) if each}:
                shown[name] |= {point or {".": ",", ",": "."}.get(group, "")} - {""}

    def value(table: ResultsTable, column: Column, at: int, amount: Amount, name: str) -> float:
        marks = {{"point": ".", "comma": ","}[decimal]} if decimal else shown[name]
        if amount.doubtful_mark not in ".," or not MONEY & set(column.meanings) or (not marks and amount.currencies):
            return amount.value  # beside its sign, money has no third decimal
        if len(marks) == 1:
            return float(f"{amount.value / 1000:.15g}") if amount.doubtful_mark in marks else amount.value
        is_decimal, groups = ("point", "comma") if amount.doubtful_mark == "." else ("comma", "point")
        raise HostError(
            f"{table.where(table.rows[at], column).argument} is {show(amount.text)}, which could be "
            f"{show(amount.value)} or {show(amount.value / 1000)}; add --decimal {groups} for the first, or --decimal "
            f"{is_decimal} for the second."
        )

    return [
        {
            column.position: np.array(
                [
                    nan if not each else value(table, column, at, each, names[at]) if each.doubtful_mark else each.value
                    for at, each in enumerate(columns[column.position])
                ]
            )
            for column in table.columns
            if column.position in columns
        }
        for table, columns, names in zip(tables, typed, currencies, strict=True)
    ]
