"""A template with changed inputs, read by its defined names."""

from pathlib import Path

import pytest

from tests.support import recalculated, saved, values_of
from xlcalc import languages, templates
from xlcalc.templates.__main__ import place

LANGUAGES = [languages.Language(code) for code in languages.codes()]
WORKBOOKS = [(name, portable, language) for name, portable in templates.EDITIONS for language in LANGUAGES]
every_workbook = pytest.mark.parametrize(
    ("name", "portable", "language"), WORKBOOKS, ids=[place(*workbook).as_posix() for workbook in WORKBOOKS]
)


def committed_file(name, portable=False, language=languages.ENGLISH):
    return Path(__file__).parents[2] / place(name, portable, language)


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
