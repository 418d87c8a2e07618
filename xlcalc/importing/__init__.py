"""A player's results, from files into the log. The import is right, or it asks.

`table_results` and `summaries` read other programs' files, and `own_workbook` ours. `merging` counts each result once.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from xlcalc.errors import InputError, show
from xlcalc.files import HostError
from xlcalc.importing.merging import GrowingLog
from xlcalc.importing.own_workbook import OwnWorkbook, is_ours
from xlcalc.importing.players import EVERYONE, player_key
from xlcalc.importing.rate_table import with_new_currencies
from xlcalc.importing.results import CURRENCY, MOST_ROWS, Found, Imported, ImportFlags, in_rows, to_check
from xlcalc.importing.source import ResultsTable, check_column_flags, find_tables
from xlcalc.importing.summaries import are_summaries, read_summaries
from xlcalc.importing.table_results import read_tables
from xlcalc.importing.tables import open_file
from xlcalc.importing.upgrading import carried

__all__ = ["TO_COMPARE", "ImportFlags", "add_files", "new_log", "read_files"]

Source = Found | OwnWorkbook
_NO_FLAGS = ImportFlags()
TO_COMPARE = to_check("Check the rows that differ from the file, named above.")


def read_files(paths: Sequence[Path], flags: ImportFlags = _NO_FLAGS) -> list[Source]:
    """In the order given, but with all summaries as one, at the end."""
    is_summary = {path: are_summaries(path) for path in paths}
    summaries, others = [path for path in paths if is_summary[path]], [path for path in paths if not is_summary[path]]
    opened = [open_file(path, flags.encoding) for path in others]
    names = " or ".join(map(str, others or paths[:1]))
    for name in set(flags.sheets) - {tab.sheet for each in opened for tab in each.tabs}:
        raise HostError(f"{names} has no sheet {show(name)}; leave --sheet out, or name one of its tabs.")
    ours: dict[int, OwnWorkbook] = {}
    tables: dict[int, list[ResultsTable]] = {}
    for at, (path, each) in enumerate(zip(others, opened, strict=True)):
        is_named = any(tab.sheet in flags.sheets for tab in each.tabs)
        if each.package and each.book and is_ours(each.package) and not is_named:
            ours[at] = OwnWorkbook(path, each.package, each.book)
        else:
            with _about(path, len(paths) > 1):
                tables[at] = find_tables(path, each.tabs, flags)
    check_column_flags(names, flags.columns, [table for each in tables.values() for table in each])
    sources: list[Source] = []
    for at, path in enumerate(others):
        with _about(path, len(paths) > 1):
            sources.append(ours[at] if at in ours else read_tables(path, tables.pop(at), opened[at].notes, flags))
    with _about(paths[0], False):
        sources += [read_summaries(summaries)] if summaries else []
    found = {player_key(row.player) for each in sources if isinstance(each, Found) for row in each.rows}
    for name in (name for name in flags.players if player_key(name) not in {*found, EVERYONE}):
        raise HostError(f"{names} has no player {show(name)}; spell the name as the file does, or leave --player out.")
    return sources


def new_log(paths: Sequence[Path], flags: ImportFlags = _NO_FLAGS) -> Imported:
    """The first bankroll workbook among the files is carried over, and the others are added to it."""
    sources = read_files(paths, flags)
    old = next((each for each in sources if isinstance(each, OwnWorkbook)), None)
    start, numbers = carried(old) if old else (Imported([], {}, []), [])
    log = GrowingLog(start.rows, lambda at: old.place(numbers[at]) if old else "", flags)
    rates, account = add_files(log, [each for each in sources if each is not old], start.inputs)
    if len(log.rows) > MOST_ROWS:
        raise HostError(f"That comes to {len(log.rows):,} results, and a log holds {MOST_ROWS:,}; leave a year out.")
    rows = log.rows[: log.stored] + log.added
    return start._replace(rows=rows, inputs={**start.inputs, **rates}, account=start.account + account)


def add_files(
    log: GrowingLog, sources: Sequence[Source], inputs: Mapping[str, list[Any]]
) -> tuple[dict[str, list[Any]], list[str]]:
    """Returns the columns of the sheet Rates, and the account of it all. The `inputs` have both, as they were."""
    account: list[str] = []
    with _about(Path(), False):
        for source in sources:
            if isinstance(source, Found):
                rows = [row.cells(source.says_kind) for row in source.rows]
                account += source.account + log.add(source.name, rows, statement=source.statement)
            else:
                account += _add_workbook(log, source)
        rates, notes = with_new_currencies(inputs, log) if sources else ({}, [])
    if not set(in_rows(log.differences)) <= set(inputs.get("import_account", ())):
        notes.append(TO_COMPARE)
    return rates, account + notes


def _add_workbook(log: GrowingLog, other: OwnWorkbook) -> list[str]:
    numbers, rates = list(other.rows), zip(other.values("rate_codes"), other.values("rates"), strict=False)
    own_currency = next((code for code, rate in rates if rate == 1), None)
    for row in other.rows.values():
        row[CURRENCY] = row[CURRENCY] or own_currency
    note = f"Only the log's own columns were read from {other.path.name}. Keep it if you need anything else in it."
    return [note, *log.add(other.path.name, [*other.rows.values()], lambda at: other.place(numbers[at]))]


@contextmanager
def _about(path: Path, is_one_of_several: bool) -> Iterator[None]:
    """A refusal becomes the command's, and says which file it is about."""
    try:
        yield
    except (InputError, HostError) as refusal:
        is_named = not is_one_of_several or str(path) in str(refusal)
        raise HostError(str(refusal) if is_named else f"In {path}: {refusal}") from refusal
