"""Adding results to the player's own workbook. Only the cells that change are touched, so everything else stays."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from xlcalc.engine.computation import Computation, Progress
from xlcalc.engine.model import Position, Value
from xlcalc.engine.package import Package
from xlcalc.engine.reader import read_book
from xlcalc.engine.recalc import language_of
from xlcalc.engine.refreshing import grow_tables, refresh, show_rows
from xlcalc.engine.writer import store_values
from xlcalc.files import HostError
from xlcalc.importing import TO_COMPARE, ImportFlags, add_files, read_files
from xlcalc.importing.merging import GrowingLog
from xlcalc.importing.own_workbook import OwnWorkbook, is_ours
from xlcalc.importing.results import LOG_NAMES, MOST_ROWS, counted, in_rows
from xlcalc.languages import Language
from xlcalc.templates.bankroll.log_cells import as_typed, hand_over, stored, why_red


class NeedsUpgrade(HostError):
    """The results can go only into a new workbook. The sentence says why."""

    def __init__(self, reason: str, language: Language) -> None:
        super().__init__(reason)
        self.language = language


class Added(NamedTuple):
    content: bytes | None
    """None if the workbook had it all."""
    account: list[str]


def with_results(path: Path, files: Sequence[Path], flags: ImportFlags, progress: Progress) -> Added:
    own = _opened(path)
    numbers, language = list(own.rows), language_of(own.package)
    log = GrowingLog([*own.rows.values()], lambda at: own.place(numbers[at]), flags)
    inputs = {name: own.values(name) for name in ("rate_codes", "rates", "rate_notes", "import_account")}
    rates, account = add_files(log, read_files(files, flags), inputs)
    added, last = log.added, max(numbers, default=own.log.top - 1)
    if not added and not log.gained and TO_COMPARE not in account:
        return Added(None, account)
    if len(log.rows) > MOST_ROWS:
        raise HostError(f"That comes to {len(log.rows):,} results, and a log holds {MOST_ROWS:,}; start a new one.")
    if last + len(added) > min(area.bottom for area in own.columns.values()):
        room = counted(max(own.log.bottom - last, 0), "more row")
        raise NeedsUpgrade(f"The log in {path} is full: it has room for {room}, and needs {len(added):,}", language)

    rows = own.rows | dict(enumerate(added, last + 1))
    blank = [None] * len(LOG_NAMES)
    in_order = [rows.get(number, blank) for number in range(own.log.top, last + len(added) + 1)]
    columns = [list(column) for column in zip(*in_order, strict=True)]
    as_typed(columns, language, last + 1 - own.log.top)
    changed = [(numbers[at], column) for at, column in log.gained if at < log.stored]
    changed += [(last + at, column) for at in range(1, len(added) + 1) for column in own.columns]
    cells = {(row, own.columns[at].left): columns[at][row - own.log.top] for row, at in changed}
    _type_in(own, own.log.sheet, {position: cell for position, cell in cells.items() if cell is not None})
    show_rows(own.package, own.book, own.log._replace(top=last + 1, bottom=last + len(added)))
    grow_tables(own.package, own.book, own.log._replace(bottom=max(last, own.log.top)), last + len(added))
    for name, values in (rates | {"import_account": inputs["import_account"] + in_rows(account)}).items():
        before = own.values(name)
        pairs = enumerate(zip(own.positions(name), values, strict=False))
        if new := {where: cell for at, (where, cell) in pairs if cell is not None and before[at : at + 1] != [cell]}:
            _type_in(own, own.areas[name].sheet, new)
    hand_over(own, columns)
    computation = Computation(own.book, progress, believe_file=False)
    notes = refresh(own.package, computation) + why_red(own, computation)
    return Added(own.package.to_bytes(), account + notes)


def _opened(path: Path) -> OwnWorkbook:
    package = Package.open(path)
    if not is_ours(package):
        raise HostError(
            f"{path} is no bankroll workbook of xlcalc's; name your workbook first, or make one with: xlcalc new "
            "bankroll mine.xlsx"
        )
    own = OwnWorkbook(path, package, read_book(package))
    needed = ["rate_codes", "rates", "rate_notes", *(f"_{name.lower()}_digest" for name in LOG_NAMES)]
    if not own.is_current:
        raise NeedsUpgrade(f"{path} is of an older release", language_of(package))
    if own.is_frozen:
        raise NeedsUpgrade(f"{path} is frozen, so its figures could not follow", language_of(package))
    if not all(name in own.areas for name in needed):
        raise NeedsUpgrade(f"{path} has lost one of its sheets or names", language_of(package))
    return own


def _type_in(own: OwnWorkbook, index: int, cells: Mapping[Position, object]) -> None:
    sheet = own.book.sheets[index]
    values: dict[Position, Value] = {position: stored(cell, own.book) for position, cell in cells.items()}
    sheet.values |= values
    sheet.dates |= {position for position, cell in cells.items() if hasattr(cell, "year")}
    store_values(own.package, sheet.part, values)
