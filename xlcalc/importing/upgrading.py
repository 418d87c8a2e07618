"""Carrying a bankroll workbook into a new one, and naming what stays behind."""

import re
from collections.abc import Iterator

from openpyxl.utils import get_column_letter

from xlcalc.engine.model import Area, Position, address_of, parse_position
from xlcalc.errors import show
from xlcalc.importing.headings import read_headings
from xlcalc.importing.own_workbook import OwnWorkbook
from xlcalc.importing.results import BUY_IN, COST, ID, LOG_NAMES, NOTES, PLAYER, SITE, Imported, counted
from xlcalc.importing.tables import Row
from xlcalc.languages import Language, codes

_TABS = {
    "dates": ("Log", "Planner"),
    "currencies": ("Breakdown", "Schedule", "Rates", "Workings"),
    "kinds": ("Summary", "Cash games"),
    "import_account": ("Import",),
}
"""Our sheets, by a name that came with them."""
INPUT_NAMES = """
Rate_codes Rates Rate_notes Bankroll Buy_in Fee Entries Own_payouts Planned_roi Accepted_risk Ahead Games
Game_buy_ins Fee_shares Field_sizes Rois Times_a_week Schedule_bankroll_now Weeks Schedule_risk Cash_risk
Cash_bankroll Win_rate Deviation
"""
"""The yellow cells outside the log."""
_FIRST_WORKING = 53  # 0.1.0 kept its workings in hidden columns from BA on
_FOLDER = re.compile(r"(?<= from )\S.*[/\\]")


def carried(old: OwnWorkbook) -> tuple[Imported, list[int]]:
    """With the number that each row had."""
    cells, columns = old.cells[old.log.sheet], _own_columns(old)
    adopted = _adopted(old, columns)
    others = [column for column in columns if column not in adopted]
    beside = {
        position: cell for position, cell in cells.items() if position[0] >= old.log.top and position[1] in columns
    }
    comments = [(sheet, *each) for sheet in _our_sheets(old) for each in _comments(old, sheet)]
    in_log = [(row, text) for sheet, (row, _), text in comments if sheet == old.log.sheet and row >= old.log.top]
    numbers = sorted({*old.rows, *(row for row, _ in beside), *(row for row, _ in in_log)})
    rows = {
        row: [*old.rows.get(row, [None] * len(LOG_NAMES)), *(beside.get((row, column)) for column in others)]
        for row in numbers
    }
    for (row, column), cell in beside.items():
        if column in adopted:
            rows[row][adopted[column]] = cell
    for row, text in in_log:
        rows[row][NOTES] = f"{rows[row][NOTES] or ''} {text}".strip()
    inputs = {name: old.values(name) for name in _yellow_cells(old)}
    inputs["import_account"] = [_FOLDER.sub("", str(line)) for line in old.values("import_account") if line]
    account = [f"Carried {counted(len(rows), 'row')} of the log and every other input from {old.path.name}."]
    account += [f"The cell notes in the log's rows are now under Notes: {len(in_log):,} of them."] * bool(in_log)
    account += [
        f"The cell note on {old.book.sheets[sheet].name}!{address_of(position)} said: {text}"
        for sheet, position, text in comments
        if sheet != old.log.sheet or position[0] < old.log.top
    ]
    account += [f"These columns of yours are now the log's own: {_columns(old, [*adopted])}."] * bool(adopted)
    headings = [cells.get((old.log.top - 1, column)) for column in others]
    return Imported([*rows.values()], inputs, [*account, *_left_behind(old, columns)], headings, len(rows)), numbers


def _yellow_cells(old: OwnWorkbook) -> dict[str, Area]:
    return {name: old.areas[name] for name in INPUT_NAMES.lower().split() if name in old.areas}


def _own_columns(old: OwnWorkbook) -> list[int]:
    """Those that the player filled beside the log, hidden or not."""
    log, cells = old.log, old.cells[old.log.sheet]
    # The running profit of 0.1.0 and 0.2.0 is a result, though it has no formula once it is frozen.
    ours = {area.left for area in old.columns.values()}
    if "kinds" not in old.areas:
        running = old.areas.get("running_profit")
        ours |= {running.left} if running else {left for (_, left), cell in cells.items() if cell == "Running profit"}
    if "currencies" not in old.areas:
        ours |= {column for column in old.book.sheets[log.sheet].hidden_columns if column >= _FIRST_WORKING}
    headed = {column for row, column in cells if row == log.top - 1}
    return sorted(({column for row, column in cells if row >= log.top} | headed) - ours)


def _adopted(old: OwnWorkbook, columns: list[int]) -> dict[int, int]:
    """The player's own columns for what the log has gained since, such as Site, with their places in a new one."""
    cells, free = old.cells[old.log.sheet], {"buy-in": BUY_IN, "site": SITE, "id": ID, "player": PLAYER}
    titles = {column: cells[old.log.top - 1, column] for column in columns if (old.log.top - 1, column) in cells}
    adopted = {}
    for column in () if old.is_current else read_headings(Row(0, titles), {}).columns:
        filled = [row for row in old.rows if (row, column.position) in cells]
        is_price = all(
            isinstance(cells[row, column.position], float) and old.rows[row][COST] is not None for row in filled
        )
        if column.meaning in free and column.key != "id" and (is_price or column.meaning != "buy-in"):
            adopted[column.position] = free.pop(column.meaning)
    return adopted


def _our_sheets(old: OwnWorkbook) -> list[int]:
    """By their names, or by the inputs on them in case they were renamed."""
    english = [tab for name, tabs in _TABS.items() if name in old.areas for tab in tabs]
    tabs = {Language(code).translate(tab) for code in codes() for tab in english}
    inputs = ("dates", "planned_roi", "rates", "games", "win_rate")
    with_inputs = {old.areas[name].sheet for name in inputs if name in old.areas}
    return [at for at, sheet in enumerate(old.book.sheets) if sheet.name in tabs or at in with_inputs]


def _comments(old: OwnWorkbook, sheet: int) -> Iterator[tuple[Position, str]]:
    """The notes that pop up over cells. Excel keeps a copy of each of its newer comments among them."""
    for part in old.package.related(old.book.sheets[sheet].part, "comments"):
        for each in old.package.xml(part).iterfind(".//{*}comment"):
            text = "".join(run.text or "" for run in each.iterfind(".//{*}t"))
            yield parse_position(each.get("ref", "").partition(":")[0]), " ".join(text.split())


def _left_behind(old: OwnWorkbook, columns: list[int]) -> Iterator[str]:
    log, ours = old.log, _our_sheets(old)
    if "kinds" not in old.areas:
        yield "Workbooks of 0.1.0 and 0.2.0 came with 150 made-up results; delete any that are still in your log."
    if hidden := [column for column in columns if column in old.book.sheets[log.sheet].hidden_columns]:
        yield f"These hidden columns of the log were carried, and now show: {_columns(old, hidden)}."
    in_log = {*columns, *(area.left for area in old.columns.values())}
    areas = (cell.area for cell in old.book.formulas)
    if computed := {each.left for each in areas if each.sheet == log.sheet and each.top >= log.top} & in_log:
        yield f"Your formulas in the log were carried as their values, in {_columns(old, sorted(computed))}."
    yellow, typed = _yellow_cells(old).values(), (cell.area for cell in old.book.formulas)
    if labels := [old.book.label(area) for area in typed if any(map(area.overlaps, yellow))]:
        yield f"Your formulas in {', '.join(labels)} were carried as their values; type them again."
    others = [
        show(sheet.name) + " (hidden)" * (not sheet.visible)
        for at, sheet in enumerate(old.book.sheets)
        if at not in ours
    ]
    if others:
        yield f"Your own sheets were not carried; copy {', '.join(others)} over if you need them."
    yield (
        "Not carried are your own charts, pictures, links, colours and names, and anything typed outside the log and "
        f"the yellow cells. Keep {old.path.name} if you need those."
    )


def _columns(old: OwnWorkbook, columns: list[int]) -> str:
    headings = ((column, old.cells[old.log.sheet].get((old.log.top - 1, column))) for column in columns)
    return ", ".join(show(heading) if heading else f"column {get_column_letter(at)}" for at, heading in headings)
