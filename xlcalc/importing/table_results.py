"""The results in a CSV file, or in a workbook that is not ours.

`source` finds the tables, `headings` and `meanings` say what each column is, and `money` adds them up.
"""

import datetime
from pathlib import Path

import numpy as np

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing import details, identities
from xlcalc.importing.amounts import Numbers, typed_amounts, with_decimal_marks
from xlcalc.importing.audit import read_audit, weigh_audit
from xlcalc.importing.currencies import read_currencies
from xlcalc.importing.kinds import read_kind_flags, read_kinds
from xlcalc.importing.marks import Given
from xlcalc.importing.meanings import weigh_columns, with_numbers
from xlcalc.importing.money import read_money
from xlcalc.importing.naming import weigh_names
from xlcalc.importing.players import choose_players
from xlcalc.importing.results import MOST_ROWS, Found, ImportFlags, LogRow, summary
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import AUDIT, MEANINGS, SHARKSCOPE
from xlcalc.importing.totals import check_sheets_differ, without_totals
from xlcalc.reading.dates import Moment
from xlcalc.reading.logs import MARKUP


def read_tables(path: Path, tables: list[ResultsTable], notes: list[str], flags: ImportFlags) -> Found:
    """The results, oldest first."""
    for table in tables:
        identities.weigh_ids(table)
        weigh_names(table)
        identities.leave_out_repeats(table)
    choose_players(path, tables, flags.players)
    results = _read(tables, flags)
    if not 0 < len(results) <= MOST_ROWS:
        raise HostError(f"{path} comes to {len(results):,} results; give a file with 1 to {MOST_ROWS:,}.")
    results.sort()  # by every column, so that the order of the file makes no difference even within a day
    account = [summary(path.name, results), *notes, *(line for table in tables for line in _account(table))]
    if results[-1].date > datetime.datetime.now() + datetime.timedelta(days=2):  # more than any time zone
        account.append(f"{results[-1].date:%Y-%m-%d} has not come yet; check the dates in {path.name} and in the log.")
    says_kind = any(table.meaning("kind") for table in tables) or any(each.kind == Kind.CASH_GAME for each in results)
    return Found(path.name, results, account, says_kind, tables[0].statement if len(tables) == 1 else None)


def _read(tables: list[ResultsTable], flags: ImportFlags) -> list[LogRow]:
    given = read_kind_flags(flags.kinds)
    kinds = [[] if table.layout == AUDIT else read_kinds(table, given) for table in tables]
    tables, kinds = (
        [each for each in tables if each.rows],
        [each for each, table in zip(kinds, tables, strict=True) if table.rows],
    )
    for table in tables:
        (weigh_audit if table.layout == AUDIT else weigh_columns)(table)
    dates = details.read_dates(tables, flags.dates)
    typed = [typed_amounts(table, with_numbers(table)) for table in tables]
    currencies = read_currencies(tables, typed)
    numbers = with_decimal_marks(tables, typed, currencies, flags.decimal)
    results = [
        read_audit(table, numbers[at], dates[at], currencies[at])
        if table.layout == AUDIT
        else _results(table, kinds[at], numbers[at], dates[at], currencies[at], given)
        for at, table in enumerate(tables)
    ]
    if len(tables) > 1 and not flags.sheets:
        check_sheets_differ(tables, results)
    return [result for each in results for result in each]


def _results(
    table: ResultsTable, kinds: list[Kind], numbers: Numbers, dates: list[Moment], currencies: list[str], given: Given
) -> list[LogRow]:
    sold, markups = details.read_shares(table)
    money = read_money(table, numbers, np.array(kinds), sold, markups)
    details.check_entries_in_names(table)
    sold = sold * (money.kinds < Kind.DEPOSIT)
    columns = (
        dates,
        details.read_texts(table, "event"),
        money.costs.tolist(),
        money.cashes.tolist(),
        currencies,
        map(Kind, money.kinds.tolist()),
        details.read_hours(table, dates, [kind == Kind.CASH_GAME for kind in kinds]),
        details.read_fields(table),
        sold.tolist(),
        (markups * (sold > 0)).tolist(),
        details.read_notes(table),
        money.buy_ins.tolist(),
        identities.read_sites(table),
        identities.read_ids(table),
        details.read_texts(table, "player"),
    )
    results, with_backers = list(map(LogRow._make, zip(*columns, strict=True))), []
    paid, won = money.backers
    for at in np.flatnonzero(paid + won).tolist():
        results[at], *more = _with_backers(results[at], float(paid[at]), float(won[at]))
        with_backers += more
    for column in table.meaning("ignore") if Kind.DEPOSIT not in money.kinds else ():
        if column.key in ("balance", "bankroll", "saldo", "banca"):
            table.notes.append(
                f"{show(column.heading)} is not read; type what you started with into the log, as a deposit."
            )
    return without_totals(table, results, given) + with_backers


def _with_backers(result: LogRow, paid: float, won: float) -> list[LogRow]:
    """As a share and a markup if they make one, and else as a row of its own."""
    cost, cash = result.cost, result.cash
    sold = won / cash if cash else min(paid / cost, 1) * (not won) if cost else 0
    if 0 < sold <= 1 and cost and MARKUP.low <= paid / sold / cost <= MARKUP.high:
        return [result._replace(sold=sold, markup=paid / sold / cost)]
    kind = Kind.DEPOSIT if paid > won else Kind.WITHDRAWAL
    shares = LogRow(result.date, f"Shares: {result.event}", 0, abs(paid - won), result.currency, kind)
    return [result, shares._replace(player=result.player)]


def _account(table: ResultsTable) -> list[str]:
    """What was taken for what."""
    taken = {meaning: [show(column.heading) for column in table.meaning(meaning)] for meaning in [*MEANINGS, ""]}
    taken["not used"] = taken.pop("ignore") + taken.pop("")
    if table.layout == AUDIT:
        taken = {
            "amount" if meaning == "profit" else meaning: each
            for meaning, each in taken.items()
            if meaning != "not used"
        }
    layout = f", those of {table.layout}" * bool(table.layout)
    lines = [f"The headings are in row {table.headings.number}{table.of_sheet}{layout}:"]
    lines += [f"  {meaning + ':':13}{', '.join(headings)}" for meaning, headings in taken.items() if headings]
    if table.layout == SHARKSCOPE:
        by_prize = "The cost is the prize less the result after rake, so it includes re-entries and rebuys."
        lines.append(by_prize if taken["cash"] else "The cash is the cost plus the result after rake.")
    elif taken.get("profit"):
        is_checked = taken["cash"] and (taken["cost"] or taken["buy-in"])
        lines.append(
            "Every row agrees with the file's own profit."
            if is_checked
            else "The cost and the cash differ by the file's own profit."
        )
    return lines + table.notes
