"""Random runs of what people do to a sheet, in the real LibreOffice. After each edit it must be right, or red."""

import os
import random
from collections import Counter
from itertools import product

import pytest
from openpyxl.utils import get_column_letter

from tests.hosts.libreoffice.plain_sheets import CHECKS
from tests.hosts.libreoffice.seen import Seen, fields_of
from tests.templates import filled
from xlcalc import templates

RUNS = int(os.environ.get("XLCALC_EDIT_RUNS", "16"))
EDITS_A_RUN = 4
TYPED = [None, 0, 1, 2, 3, 5, 25, 100, 450, 2000, 12_345.678, 300_000, "10%", "0.5", "'2k", "'R$ 1.500", "x", "JTs"]


def address(sheet, top, left, rows=1, columns=1):
    return f"{sheet}!{get_column_letter(left + 1)}{top + 1}:{get_column_letter(left + columns)}{top + rows}"


def random_edit(dice, fields, sheets):
    """A command for the driver, aimed at or near the top of something on these sheets."""
    field = dice.choice([field for field in fields.values() if field.sheet in sheets])
    if dice.random() < 0.6:
        field = dice.choice(
            [other for other in fields.values() if other.sheet == field.sheet and other.is_input] or [field]
        )
    sheet, is_table = field.sheet, field.rows > 1
    row = max(field.row + (dice.choice([-1, 0, 0, 1, 2, 3, 4, 6, field.rows]) if is_table else 0), 3)
    beside = [other.column for other in fields.values() if (other.sheet, other.row) == (sheet, field.row)]
    kind = dice.choice(["sort", "sort", "cut", "copy", "insert", "delete", "type", "type"])
    if kind == "type":
        typed = dice.choice(TYPED)
        return "type", address(sheet, row, field.column), "" if typed is None else str(typed)
    if kind in ("insert", "delete"):
        return kind, address(sheet, row, field.column, dice.choice([1, 1, 2])), dice.random() < 0.8
    near = dice.randint(max(field.column - 2, 0), field.column), field.column + dice.randint(0, 2)
    left, right = dice.choice([(field.column, field.column), near, near, (0, max(beside)), (0, 99)])
    if kind == "sort":
        with_heading = is_table and dice.random() < 0.3
        rows = dice.choice([field.rows, field.rows, 4]) if is_table else 4
        cells = address(sheet, field.row - with_heading, left, rows + with_heading, right - left + 1)
        return "sort", cells, field.column - left, dice.random() < 0.5, with_heading and dice.random() < 0.7
    source = address(sheet, row, left, dice.choice([1, 1, 2, 5, field.rows]), right - left + 1)
    target = address(sheet, max(row + dice.choice([-2, -1, 1, 2, 5]), 3), max(left + dice.choice([0, 0, 0, 1, -1]), 0))
    return "paste", source, target, kind == "cut"


@pytest.mark.parametrize(
    ("name", "edition"), [*product(CHECKS, ["live", "frozen"]), *product(templates.PORTABLE, ["portable"])]
)
def test_every_edit_leaves_a_sheet_right_or_red(calc, tmp_path, name, edition):
    portable, frozen = edition == "portable", edition == "frozen"
    path, fields, outcomes = tmp_path / "book.xlsx", fields_of(name, portable), Counter()
    path.write_bytes(filled.frozen(name) if frozen else filled.committed_file(name, portable).read_bytes())
    if not frozen and (example := filled.example_of(name)):
        calc.open(path.as_uri())
        for typed in example.keys() & filled.built(name, portable).defined_names.keys():
            calc.fill(typed, example[typed])
        path = path.with_name("filled.xlsx")
        calc.save(path.as_uri(), "Calc MS Excel 2007 XML")
    for run in range(RUNS // 2 if frozen else RUNS):
        dice, edits = random.Random(f"{name} {edition} {run}"), []
        calc.open(path.as_uri())
        for _ in range(EDITS_A_RUN):
            edits.append(random_edit(dice, fields, CHECKS[name]))
            command, *arguments = edits[-1]
            if not calc.attempt(command, *arguments):
                continue
            seen = Seen(fields, calc.sheets())
            for sheet, check in CHECKS[name].items():
                status = seen.status(sheet)
                outcomes[status.startswith("OK")] += 1
                try:
                    if status.startswith("OK"):
                        check(seen)
                    assert status.endswith("."), "a red line is a sentence too"
                except Exception as fault:
                    raise AssertionError(f"Run {run}: {sheet} says {status!r} after {edits}") from fault
            if not seen.status(arguments[0].partition("!")[0]).startswith("OK"):
                break
    assert outcomes[True] and outcomes[False], "the edits must be neither all harmless nor all refused"
