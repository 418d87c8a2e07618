"""A log of results."""

from typing import Annotated

import numpy as np

from xlcalc.errors import Phrase, UnreadableInput, Where, Wording
from xlcalc.formulas.log_items import ITEMS
from xlcalc.formulas.registry import formula
from xlcalc.languages import ENGLISH, Language
from xlcalc.reading.cells import Grid
from xlcalc.reading.kinds import read_language, read_text
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_optional_numbers
from xlcalc.reading.logs import Columns, Log, read_column
from xlcalc.reading.rates import Rates, read_rates

LOGS = "A log of results"

_NO_CELLS = Grid((None,))
_latest: list[tuple[object, Log]] = []


@formula(LOGS, '=LOG_REPORT("stakes", {11;0;10}, {0;5;40}, , {"USD";"USD";"EUR"}, {"USD";"EUR"}, {1;1.1})')
def log_report(
    item: Annotated[str, read_text, "What to report, such as tournaments, sessions, balance, stakes, sites or months."],
    costs: Annotated[Grid, read_column, "A column of what each tournament or session cost. 0 is a freeroll."],
    cashes: Annotated[Grid, read_column, "What each paid. A blank is 0."],
    dates: Annotated[Grid, read_column, "When each was played."] = _NO_CELLS,
    currencies: Annotated[Grid, read_column, "The currency of each. A blank is your own."] = _NO_CELLS,
    codes: Annotated[Grid, read_column, "A column of the currencies that have a rate."] = _NO_CELLS,
    rates: Annotated[NumberList, read_optional_numbers, "What one of each is worth in your own."] = NO_NUMBERS,
    language: Annotated[Language, read_language, "For the words in the result: en or pt. Default: en."] = ENGLISH,
    kinds: Annotated[Grid, read_column, "Cash game, Deposit or Withdrawal. A blank is a tournament."] = _NO_CELLS,
    hours: Annotated[Grid, read_column, "How long each cash session took."] = _NO_CELLS,
    entries: Annotated[Grid, read_column, "The size of each tournament's field."] = _NO_CELLS,
    sold: Annotated[Grid, read_column, "The share that you sold to backers."] = _NO_CELLS,
    markups: Annotated[Grid, read_column, "The markup that they paid, such as 1.2. A blank is 1."] = _NO_CELLS,
    events: Annotated[Grid, read_column, "Each row's name, so that a total among them is caught."] = _NO_CELLS,
    buy_ins: Annotated[Grid, read_column, "The price of one entry, with its fee. A blank is the cost."] = _NO_CELLS,
    sites: Annotated[Grid, read_column, "Where each was played."] = _NO_CELLS,
    ids: Annotated[Grid, read_column, "Each game's ID, so that a row that is there twice is caught."] = _NO_CELLS,
) -> list[list[float | str]]:
    """Figures from a log of tournaments, cash games and deposits in any currencies, such as ROI and the balance.

    [Bankrolls](bankroll-figures.md#the-log-in-your-own-sheet) explains each item.
    """
    report = ITEMS.get(item.lower())
    if report is None:
        raise UnreadableInput(
            "{where} is {typed}; use one of {items:s}.", where=Where("item"), typed=item, items=", ".join(ITEMS)
        )
    columns = Columns(
        costs, cashes, dates, currencies, kinds, hours, entries, sold, markups, events, buy_ins, sites, ids
    )
    log = _read_once(columns, read_rates(codes.cells, rates))
    with np.errstate(all="ignore"):  # a result that overflows is refused as too large
        rows = report(log)
    wording = Wording(language=language)
    return [[wording.say(cell) if isinstance(cell, Phrase) else cell for cell in row] for row in rows]


def _read_once(columns: Columns, rates: Rates) -> Log:
    """A sheet asks for several items of the same log, one after another. The types tell TRUE from 1."""
    key = [(list(map(type, grid.cells)), list(grid.cells), grid.open_ended) for grid in columns], rates
    for known, log in _latest:
        if known == key:
            return log
    log = Log(columns, rates)
    _latest[:] = [(key, log)]
    return log
