"""Which column has the events' names, where the headings alone do not say."""

import re
from collections.abc import Iterable

from xlcalc.bankroll.ledger import Kind
from xlcalc.importing.marks import by_yes_or_no
from xlcalc.importing.source import ResultsTable
from xlcalc.reading.log_words import id_text, kind_named, plain_words

_A_NUMBER = re.compile(r"(?:[0-9]+(?:-?[A-Za-z])?)?")  # as in 12, 1A or 12-H


def weigh_names(table: ResultsTable) -> None:
    """This comes after `weigh_ids`, which takes the columns that hold a site's numbers."""
    for column in table.meaning("event"):  # beside the events' names, their numbers in a series say nothing
        is_numbered = all(map(_A_NUMBER.fullmatch, map(id_text, set(table.cells(column)))))
        if column.rank and len(table.meaning("event")) > 1 and is_numbered and column != by_yes_or_no(table)[0]:
            table.replace(column.read_as("ignore"))
    for column in () if table.layout or table.meaning("event") else table.meaning("ignore"):
        if column.rank and column.key in ("game", "jogo") and not _has_kinds(table.cells(column)):
            table.replace(column.read_as("event"))


def _has_kinds(cells: Iterable[object]) -> bool:
    """Otherwise a column headed Game has the names, unless another one does."""
    words = {plain_words(cell) for cell in set(cells) if isinstance(cell, str)}
    return any(kind_named(each) == Kind.TOURNAMENT or each.startswith(("cash", "ring")) for each in words)
