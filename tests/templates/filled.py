"""A template with changed inputs, read by its defined names."""

from tests.support import recalculated, saved, values_of
from xlcalc import templates


def cells_named(book, name):
    ((sheet, address),) = book.defined_names[name].destinations
    found = book[sheet][address]
    return [cell for row in found for cell in row] if isinstance(found, tuple) else [found]


def with_inputs(template, **inputs):
    book = templates.build(template)
    for name, values in inputs.items():
        values = values if isinstance(values, list) else [values]
        for index, cell in enumerate(cells_named(book, name)):
            cell.value = values[index] if index < len(values) else None
            if isinstance(cell.value, str):
                cell.data_type = "s"
    return book


class Filled:
    def __init__(self, template, **inputs):
        result = recalculated(saved(with_inputs(template, **inputs)))
        assert not result.report.uncomputed, result.report.lines()
        self.book = values_of(result.to_bytes())
        self.sheet = self.book.worksheets[0]
        self.status = self.sheet["A3"].value

    def __getitem__(self, name):
        values = [cell.value for cell in cells_named(self.book, name)]
        return values[0] if len(values) == 1 else values

    def column(self, address, sheet=0):
        """The filled cells of a range."""
        cells = self.book.worksheets[sheet][address]
        return [cell.value for row in cells for cell in row if cell.value not in (None, "")]
