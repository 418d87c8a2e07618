"""Carrying a bankroll workbook of any release into a new one. Its cells go as they stand, right or wrong."""

from collections import defaultdict
from pathlib import Path

from xlcalc.engine.model import Area, FormulaCell, LoadedBook, Position, parse_position
from xlcalc.engine.package import Package
from xlcalc.engine.references import References
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.results import LOG_NAMES, MOST_ROWS, Imported
from xlcalc.importing.tables import cells_of

_OURS = ("dates", "costs", "cashes", "played", "planned_roi")  # names that every release has had


def is_ours(book: LoadedBook) -> bool:
    return all((None, name) in book.names for name in _OURS)


def read_own(path: Path, package: Package, book: LoadedBook) -> Imported:
    references, nowhere = References(book), FormulaCell("", Area(0, 1, 1, 1, 1))
    places = {
        name: references.resolve(text, nowhere, (0, 0))
        for (_, name), text in book.names.items()
        if name[0] != "_" and "[" not in text and "(" not in text
    }
    areas = {name: found[0] for name, found in places.items() if isinstance(found, list) and len(found) == 1}
    log = {at: areas[name.lower()] for at, name in enumerate(LOG_NAMES) if name.lower() in areas}
    lost = [name for name in LOG_NAMES if name.lower() in places and name.lower() not in areas]
    if lost or len({(area.sheet, area.top) for area in log.values()}) > 1:
        raise HostError(
            f"The log's columns in {path} have been moved apart; undo that, or save the log as a CSV and give that."
        )
    cells = [cells_of(book, index) for index in range(len(book.sheets))]
    first = log[0]
    # A result that was frozen has no formula any more, but still has its name.
    results = {
        area.left for area in areas.values() if area.sheet == first.sheet and area.top == first.top and area.rows > 1
    }
    results |= {
        column for (_, column), cell in cells[first.sheet].items() if cell == "Running profit"
    }  # unnamed in 0.1.0
    beside = {
        (row, column): cell
        for (row, column), cell in cells[first.sheet].items()
        if row >= first.top and column not in results and column not in book.sheets[first.sheet].hidden_columns
    }
    columns = sorted({column for _, column in beside})
    target = {area.left: at for at, area in log.items()} | {
        column: len(LOG_NAMES) + at for at, column in enumerate(columns)
    }
    rows: dict[int, list[object]] = defaultdict(lambda: [None] * (len(LOG_NAMES) + len(columns)))
    for (row, column), cell in cells[first.sheet].items():
        if row >= first.top and column in target:
            rows[row][target[column]] = cell
    for (row, _), comment in _comments(package, book.sheets[first.sheet].part).items():
        if row >= first.top:
            notes = LOG_NAMES.index("Notes")
            rows[row][notes] = f"{rows[row][notes] or ''} {comment}".strip()
    if len(rows) > MOST_ROWS:
        raise HostError(f"{path} has more than {MOST_ROWS:,} results; split it, by year for example.")

    inputs = {
        name: _values(cells[area.sheet], area)
        for name, area in areas.items()
        if area.sheet != first.sheet and area.size < 500
    }
    in_use = {area.sheet for area in areas.values()}
    others = [show(sheet.name) for at, sheet in enumerate(book.sheets) if at not in in_use and sheet.visible]
    account = [f"Carried {len(rows):,} rows of the log and every other input from {path}, a bankroll workbook."]
    account += [f"Its own sheets were not carried; copy {', '.join(others)} over if you need them."] * bool(others)
    earlier = [str(line) for line in inputs.get("import_account", []) if line]
    headings = [cells[first.sheet].get((first.top - 1, column)) for column in columns]
    return Imported([rows[row] for row in sorted(rows)], inputs | {"import_account": [*earlier]}, account, headings)


def _values(cells: dict[Position, object], area: Area) -> list[object]:
    return [cells.get((row, area.left)) for row in range(area.top, area.bottom + 1)]


def _comments(package: Package, sheet: str) -> dict[Position, str]:
    """The notes that pop up over cells."""
    found = (
        each for part in package.related(sheet, "comments") for each in package.xml(part).iterfind(".//{*}comment")
    )
    return {
        parse_position(each.get("ref", "").partition(":")[0]): "".join(
            run.text or "" for run in each.iterfind(".//{*}t")
        )
        for each in found
    }
