"""A log of results."""

from collections.abc import Callable
from itertools import pairwise
from typing import Annotated

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.bankroll import results, roi
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where, Wording
from xlcalc.formulas.reading.cells import Grid
from xlcalc.formulas.reading.dates import Moment
from xlcalc.formulas.reading.kinds import read_language, read_text
from xlcalc.formulas.reading.lists import NO_NUMBERS, NumberList, read_optional_numbers
from xlcalc.formulas.reading.logs import Log, read_column, read_log
from xlcalc.formulas.reading.rates import read_rates
from xlcalc.formulas.registry import formula
from xlcalc.languages import ENGLISH, Language

LOGS = "A log of results"
MOST_STAKES, MOST_MONTHS = 12, 36  # which together fit on one printed page
CURVE_POINTS = 500  # about as many as a chart is wide, in pixels

Row = list[float | Phrase | str]
Rows = list[Row]
_NO_CELLS = Grid((None,))


def _totals(log: Log) -> Rows:
    return [[*_figures(log, log.played), int(np.count_nonzero(log.cashes))]]


def _roi(log: Log) -> Rows:
    return [list(roi.roi_interval(log.costs, log.cashes))]


def _running(log: Log) -> Rows:
    running = (log.cashes - log.costs).cumsum().tolist()
    return [[profit if played else ""] for profit, played in zip(running, log.played, strict=True)]


def _downswing(log: Log) -> Rows:
    return [[results.worst_downswing(_profits_by_date(log))]]


def _curve(log: Log) -> Rows:
    running = np.concatenate([[0.0], _profits_by_date(log).cumsum()])
    counts = np.linspace(0, len(running) - 1, CURVE_POINTS).round().astype(int)
    return [[count, running[count]] for count in counts.tolist()]


def _stakes(log: Log) -> Rows:
    groups = np.full(len(log.costs), -1)
    groups[log.played] = results.stake_groups(log.costs[log.played], MOST_STAKES)
    members = (groups == group for group in range(groups.max() + 1))
    return _table(log, [(_stake_name(log.costs[rows]), rows) for rows in members])


def _months(log: Log) -> Rows:
    months = np.zeros(len(log.costs), int)  # as in 202601, or 0 for none
    months[log.played] = [100 * moment.year + moment.month if moment else 0 for moment in log.moments()]
    shown = np.unique(months[months > 0])[-MOST_MONTHS:].tolist()
    named = [(Phrase("{year:d}-{month:02}", year=month // 100, month=month % 100), months == month) for month in shown]
    earlier = (months > 0) & (months < min(shown, default=0))
    return _table(log, [(Phrase("Earlier"), earlier), *named, (Phrase("No date"), log.played & (months == 0))])


def _table(log: Log, groups: list[tuple[Phrase, Bools]]) -> Rows:
    return [[name, *_figures(log, rows)] for name, rows in [*groups, (Phrase("Total"), log.played)] if rows.any()]


def _figures(log: Log, rows: Bools) -> Row:
    """Played, average buy-in, cost, cash, profit and ROI."""
    played, cost, cash = int(rows.sum()), float(log.costs[rows].sum()), float(log.cashes[rows].sum())
    return [played, cost / played, cost, cash, cash - cost, cash / cost - 1 if cost else ""]


def _stake_name(costs: Floats) -> Phrase:
    lowest, highest = float(costs.min()), float(costs.max())
    if not highest:
        return Phrase("Freerolls")
    if round(lowest, 2) == round(highest, 2):
        return Phrase("{cost:.2f}", cost=lowest)
    return Phrase("{lowest:.2f} to {highest:.2f}", lowest=lowest, highest=highest)


def _profits_by_date(log: Log) -> Floats:
    """A tournament without a date stays after the one above it. So do those of one day, unless the newest is first."""
    profits, moments = (log.cashes - log.costs)[log.played], log.moments()
    dated = [moment for moment in moments if moment]
    if dated and dated[0] > dated[-1] and all(above >= below for above, below in pairwise(dated)):
        return profits[::-1]
    filled = [Moment.min]
    for moment in moments:
        filled.append(moment or filled[-1])
    return profits[sorted(range(len(profits)), key=filled[1:].__getitem__)]


_ITEMS: dict[str, Callable[[Log], Rows]] = {
    "totals": _totals,
    "roi": _roi,
    "downswing": _downswing,
    "running": _running,
    "curve": _curve,
    "stakes": _stakes,
    "months": _months,
}


@formula(LOGS, '=LOG_REPORT("stakes", {11;0;10}, {0;5;40}, , {"USD";"USD";"EUR"}, {"USD";"EUR"}, {1;1.1})')
def log_report(
    item: Annotated[str, read_text, "totals, roi, downswing, running, curve, stakes or months."],
    costs: Annotated[Grid, read_column, "A column of what each tournament cost. 0 is a freeroll."],
    cashes: Annotated[Grid, read_column, "What each paid. A blank is 0."],
    dates: Annotated[Grid, read_column, "When each was played."] = _NO_CELLS,
    currencies: Annotated[Grid, read_column, "The currency of each. A blank is your own."] = _NO_CELLS,
    codes: Annotated[Grid, read_column, "A column of the currencies that have a rate."] = _NO_CELLS,
    rates: Annotated[NumberList, read_optional_numbers, "What one of each is worth in your own."] = NO_NUMBERS,
    language: Annotated[
        Language, read_language, "For the names of stakes and months: en or pt. Default: en."
    ] = ENGLISH,
) -> list[list[float | str]]:
    """Figures from a log of tournaments in any currencies: totals, worst downswing, or results by stake or by month.

    [Bankrolls](bankroll.md#the-log-in-your-own-sheet) explains each item.
    """
    report = _ITEMS.get(item.lower())
    if report is None:
        raise UnreadableInput(
            "{where} is {typed}; use one of {items:s}.", where=Where("item"), typed=item, items=", ".join(_ITEMS)
        )
    log = read_log(costs, cashes, dates, currencies, read_rates(codes.cells, rates))
    if not log.played.any():
        raise ImpossibleInput("The log is empty; fill in {@costs} for each tournament.")
    with np.errstate(all="ignore"):  # a result that overflows is refused as too large
        rows = report(log)
    wording = Wording(language=language)
    return [[wording.say(cell) if isinstance(cell, Phrase) else cell for cell in row] for row in rows]
