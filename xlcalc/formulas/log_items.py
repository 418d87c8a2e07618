"""What LOG_REPORT can say about a log. A figure that the log cannot give yet is ""."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from xlcalc.arrays import Bools, Floats, Ints
from xlcalc.bankroll import results, roi
from xlcalc.bankroll.ledger import FEWEST_SESSIONS, Kind, Ledger, hourly
from xlcalc.errors import ImpossibleInput, InputError, Phrase
from xlcalc.reading.dates import Moment
from xlcalc.reading.logs import Log

MOST_STAKES, MOST_SITES, MOST_MONTHS = 12, 20, 36  # which together fit on one printed page
CURVE_POINTS = 500  # about as many as a chart is wide, in pixels

Cell = float | Phrase | str
Rows = list[list[Cell]]


def _tournaments(log: Log) -> Rows:
    played = log.ledger.rows(Kind.TOURNAMENT)
    if not played.any():
        return _column(0, "", "", 0, "", "", "", "")
    games = _games(log.ledger)
    count, average, _, _, profit, so_far = _figures(log.ledger, played)
    ends = roi.roi_interval(*games[:2], fields=games[2])[1:] if roi.can_bound(*games[:2]) else ("", "")
    cashed = np.count_nonzero(games[1]) / len(games[1])
    return _column(count, cashed, average, profit, so_far, *ends, roi.verdict(*games).value)


def _sessions(log: Log) -> Rows:
    ledger = log.ledger
    sessions = ledger.rows(Kind.CASH_GAME)
    timed = sessions & (ledger.hours > 0)
    profits, hours = ledger.own_profits[timed], ledger.hours[timed]
    rate = profits.sum() / hours.sum() if timed.any() else ""
    spread = hourly(profits, hours)[1:] if timed.sum() >= FEWEST_SESSIONS else ("", "")
    return _column(sessions.sum(), ledger.own_profits[sessions].sum(), hours.sum(), rate, *spread)


def _balance(log: Log) -> Rows:
    ledger, deepest = log.ledger, _column("")
    with suppress(InputError):  # of a date, which the other figures do not need
        deepest = _column(results.worst_downswing(_steps(log)[1]))
    moved = ledger.moved(Kind.DEPOSIT), ledger.moved(Kind.WITHDRAWAL)
    return _column(ledger.balance, *moved, ledger.own_profits.sum()) + deepest


def _notes(log: Log) -> Rows:
    hours = log.ledger.hours[log.ledger.rows(Kind.CASH_GAME)]
    untimed = Phrase("Note: the hourly rate leaves out the cash sessions that have no hours.")
    notes: list[Cell] = [*log.notes, *[untimed] * bool(hours.any() and not hours.all())]
    return _column(*notes, "", "")[:2]


def _totals(log: Log) -> Rows:
    return [[*_figures(log.ledger, _played(log)), int(np.count_nonzero(_games(log.ledger)[1]))]]


def _roi(log: Log) -> Rows:
    _played(log)
    costs, cashes, fields = _games(log.ledger)
    return [list(roi.roi_interval(costs, cashes, fields=fields))]


def _running(log: Log) -> Rows:
    rows = _played(log, Kind.CASH_GAME)
    running = zip(log.ledger.own_profits.cumsum().tolist(), rows, strict=True)
    return _column(*(profit if played else "" for profit, played in running), *[""] * (log.size - len(rows)))


def _downswing(log: Log) -> Rows:
    _played(log, Kind.CASH_GAME)
    return [[results.worst_downswing(_steps(log)[1])]]


def _curve(log: Log) -> Rows:
    counts, running = (np.concatenate([[0], each.cumsum()]) for each in _steps(log))
    shown = np.linspace(0, len(running) - 1, CURVE_POINTS).round().astype(int)
    return [[counts[step], running[step]] for step in shown.tolist()]


def _stakes(log: Log) -> Rows:
    buy_ins, played = log.ledger.buy_ins, _played(log)
    groups = np.full(len(buy_ins), -1)
    groups[played] = results.stake_groups(buy_ins[played], MOST_STAKES)
    members = (groups == group for group in range(groups.max() + 1))
    return _table(log, [(_stake_name(buy_ins[rows]), rows) for rows in members])


def _sites(log: Log) -> Rows:
    """The most played first."""
    played = _played(log)
    counts = Counter(log.sites[row] for row in np.flatnonzero(played).tolist() if log.sites[row])
    shown = sorted(counts, key=lambda site: (-counts[site], site))[:MOST_SITES]
    places = {site: place for place, site in enumerate([*shown, ""])}
    place_of = np.where(played, [places.get(site, len(places)) for site in log.sites], -1)
    named: list[tuple[Cell, Bools]] = [(site, place_of == places[site]) for site in shown]
    others = (Phrase("Other sites"), place_of == len(places)), (Phrase("No site"), place_of == places[""])
    return _table(log, [*named, *others])


def _months(log: Log) -> Rows:
    played = _played(log)
    months = played * np.array([100 * moment.year + moment.month if moment else 0 for moment in log.moments])
    shown = np.unique(months[months > 0])[-MOST_MONTHS:].tolist()
    named = [(Phrase("{year:d}-{month:02}", year=month // 100, month=month % 100), months == month) for month in shown]
    earlier = (months > 0) & (months < min(shown, default=0))
    return _table(log, [(Phrase("Earlier"), earlier), *named, (Phrase("No date"), played & (months == 0))])


ITEMS: dict[str, Callable[[Log], Rows]] = {
    "tournaments": _tournaments,
    "sessions": _sessions,
    "balance": _balance,
    "notes": _notes,
    "totals": _totals,
    "roi": _roi,
    "downswing": _downswing,
    "running": _running,
    "curve": _curve,
    "stakes": _stakes,
    "sites": _sites,
    "months": _months,
}


def _column(*cells: Cell) -> Rows:
    return [[cell] for cell in cells]


def _played(log: Log, *others: Kind) -> Bools:
    """The rows that are tournaments or of these other kinds, for an item that needs some."""
    rows = log.ledger.rows(Kind.TOURNAMENT, *others)
    if not rows.any():
        raise ImpossibleInput("The log is empty; fill in {@costs} for each tournament.")
    return rows


def _games(ledger: Ledger) -> tuple[Floats, Floats, Floats]:
    """The costs, cashes and fields of the tournaments, each with all its days."""
    played = ledger.rows(Kind.TOURNAMENT) & ledger.starts_game
    costs, cashes = (
        np.bincount(ledger.games, each, len(played)).astype(float) for each in (ledger.costs, ledger.cashes)
    )
    return costs[played], cashes[played], ledger.fields[played]


def _table(log: Log, groups: Sequence[tuple[Cell, Bools]]) -> Rows:
    rows = [*groups, (Phrase("Total"), _played(log))]
    return [[name, *_figures(log.ledger, members)] for name, members in rows if members.any()]


def _figures(ledger: Ledger, rows: Bools) -> list[Cell]:
    """Played, average buy-in, cost, cash, profit and ROI."""
    buy_ins = ledger.buy_ins[rows & ledger.starts_game]
    cost, cash = float(ledger.costs[rows].sum()), float(ledger.cashes[rows].sum())
    return [
        len(buy_ins),
        float(buy_ins.mean()) if len(buy_ins) else "",
        cost,
        cash,
        cash - cost,
        cash / cost - 1 if cost else "",
    ]


def _stake_name(buy_ins: Floats) -> Phrase:
    lowest, highest = float(buy_ins.min()), float(buy_ins.max())
    if not highest:
        return Phrase("Freerolls")
    if round(lowest, 2) == round(highest, 2):
        return Phrase("{cost:.2f}", cost=lowest)
    return Phrase("{lowest:.2f} to {highest:.2f}", lowest=lowest, highest=highest)


def _steps(log: Log) -> tuple[Ints, Floats]:
    """By date, how many results each step has, and the player's own profit in it.

    Results of the same date and time are one step, since nothing says which came first. One without a date is a step
    of its own, after the one above it.
    """
    rows, latest, steps = np.flatnonzero(log.ledger.rows(Kind.TOURNAMENT, Kind.CASH_GAME)), Moment.min, []
    for row in rows.tolist():
        latest = log.moments[row] or latest
        steps.append((latest, -1 if log.moments[row] else row))
    numbers = {step: number for number, step in enumerate(sorted(set(steps)))}
    step_of = np.array([numbers[step] for step in steps], int)
    return np.bincount(step_of), np.bincount(step_of, log.ledger.own_profits[rows]).astype(float)
