import pytest

from tests.templates.filled import Filled, committed_file


class Live(Filled):
    """Filled in and computed in the real LibreOffice. Only the latest one can be read."""

    def __init__(self, calc, template, **inputs):
        calc.open(committed_file(template).as_uri(), True)
        for name, values in inputs.items():
            calc.fill(name, values if isinstance(values, list) else [values])
        self.calc = calc

    def cells(self, name):
        return [None if value == "" else value for row in self.calc.values(name) for value in row]

    def status_of(self, sheet):
        return self.calc.values(f"{sheet}!A3")[0][0]

    @property
    def status(self):
        return self.status_of("")


@pytest.fixture
def live(calc):
    return lambda template, **inputs: Live(calc, template, **inputs)


@pytest.fixture(params=["recalc", pytest.param("libreoffice", marks=pytest.mark.slow)])
def fill(request):
    """Fills a template in, in each of the two hosts that run here."""
    return Filled if request.param == "recalc" else request.getfixturevalue("live")
