"""A template with changed inputs, read by its defined names."""

from functools import cache
from pathlib import Path

import pytest

from tests.support import recalculated, saved, values_of
from xlcalc import languages, templates

every_workbook = pytest.mark.parametrize(
    ("name", "portable", "language"), templates.WORKBOOKS, ids=[each.path.as_posix() for each in templates.WORKBOOKS]
)


def committed_file(name, portable=False, language=languages.ENGLISH):
    return Path(__file__).parents[2] / "workbooks" / templates.Workbook(name, portable, language).path


@cache
def built(name, portable=False, language=languages.ENGLISH):
    """Only to be read, like `stored`."""
    return templates.build(name, portable, language)


@cache
def stored(name, portable=False, language=languages.ENGLISH):
    return values_of(committed_file(name, portable, language).read_bytes())


@cache
def frozen(name):
    return recalculated(committed_file(name).read_bytes()).to_bytes(freeze=True)


def cells_named(book, name):
    ((sheet, address),) = book.defined_names[name].destinations
    found = book[sheet][address]
    return [cell for row in found for cell in row] if isinstance(found, tuple) else [found]


def put(book, **inputs):
    for name, values in inputs.items():
        values = values if isinstance(values, list) else [values]
        for index, cell in enumerate(cells_named(book, name)):
            cell.value = values[index] if index < len(values) else None
            if isinstance(cell.value, str):
                cell.data_type = "s"
    return book


def with_inputs(template, **inputs):
    return put(templates.build(template), **inputs)


class Filled:
    """Computed by recalc. The LibreOffice tests have a twin that reads the same way."""

    def __init__(self, template, **inputs):
        result = recalculated(saved(with_inputs(template, **inputs)))
        assert not result.report.uncomputed and not result.report.unchecked, result.report.lines()
        self.book = values_of(result.to_bytes())

    def cells(self, name):
        return [None if cell.value == "" else cell.value for cell in cells_named(self.book, name)]

    def status_of(self, sheet):
        return self.book[sheet]["A3"].value

    @property
    def status(self):
        return self.book.worksheets[0]["A3"].value

    def __getitem__(self, name):
        """One cell's value, or the filled cells of a range."""
        cells = self.cells(name)
        return cells[0] if len(cells) == 1 else [cell for cell in cells if cell is not None]
