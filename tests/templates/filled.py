"""A template with changed inputs, read by its defined names."""

from functools import cache
from pathlib import Path

import pytest

from tests.support import recalculated, saved, values_of
from xlcalc import templates
from xlcalc.languages import ENGLISH
from xlcalc.templates import Workbook

every_workbook = pytest.mark.parametrize("workbook", templates.WORKBOOKS, ids=lambda each: each.path.as_posix())


def committed_file(*which, **more):
    """Takes the arguments of a Workbook, like `built` and `stored`."""
    return Path(__file__).parents[2] / "workbooks" / Workbook(*which, **more).path


@cache
def built(name, portable=False, language=ENGLISH, example=False):
    """Only to be read, like `stored`."""
    return templates.build(name, portable, language, example)


@cache
def stored(name, portable=False, language=ENGLISH, example=False):
    return values_of(committed_file(name, portable, language, example).read_bytes())


def example_of(name, language=ENGLISH):
    """The inputs in which a filled twin differs from its template."""
    if name not in templates.EXAMPLES:
        return {}
    twin, template = built(name, False, language, True), built(name, False, language)
    inputs = (each for each, definition in twin.defined_names.items() if not definition.hidden)
    typed = (
        (each, *([cell.value for cell in cells_named(book, each)] for book in (twin, template))) for each in inputs
    )
    return {
        each: [(value.toordinal() - 693_594) if hasattr(value, "toordinal") else value for value in filled]
        for each, filled, empty in typed
        if any(one != other and not hasattr(one, "ref") for one, other in zip(filled, empty, strict=True))
    }


@cache
def frozen(name):
    return recalculated(committed_file(name, example=name in templates.EXAMPLES).read_bytes()).to_bytes(freeze=True)


def cells_named(book, name):
    ((sheet, address),) = book.defined_names[name].destinations
    found = book[sheet][address]
    return [cell for row in found for cell in row] if isinstance(found, tuple) else [found]


def put(book, **inputs):
    """Each input takes a value, a list of them, or a list of rows."""
    for name, values in inputs.items():
        cells = cells_named(book, name)
        rows = [row if isinstance(row, list) else [row] for row in (values if isinstance(values, list) else [values])]
        given = {(down, across): value for down, row in enumerate(rows) for across, value in enumerate(row)}
        for cell in cells:
            cell.value = given.get((cell.row - cells[0].row, cell.column - cells[0].column))
            if isinstance(cell.value, str):
                cell.data_type = "s"
    return book


def with_inputs(template, **inputs):
    return put(templates.build(template), **inputs)


class Computed:
    """A workbook that some program has computed and saved."""

    def __init__(self, book):
        self.book = book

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

    def shown(self, name):
        """The filled cells of a range in which a 0 stands for no player, and is not shown."""
        return list(filter(None, self.cells(name)))


class Filled(Computed):
    """Computed by recalc."""

    portable = False

    def __init__(self, template, **inputs):
        result = recalculated(saved(with_inputs(template, **inputs)))
        assert not result.report.uncomputed and not result.report.unchecked, result.report.lines()
        super().__init__(values_of(result.to_bytes()))


class Live(Computed):
    """Filled in and computed in the real LibreOffice. Only the latest one can be read."""

    def __init__(self, calc, template, portable=False, language=ENGLISH, /, **inputs):
        self.calc, self.portable = calc, portable
        calc.reopen(committed_file(template, portable, language).as_uri())
        self.fill(**inputs)

    def fill(self, **inputs):
        for name, values in inputs.items():
            self.calc.fill(name, values if isinstance(values, list) else [values])
        return self

    def cells(self, name):
        return [None if value == "" else value for row in self.calc.values(name) for value in row]

    def status_of(self, sheet):
        return self.calc.values(f"{sheet}!A3")[0][0]

    @property
    def status(self):
        return self.status_of("")
