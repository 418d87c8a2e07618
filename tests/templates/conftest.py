from functools import partial

import pytest

from tests.templates.filled import Filled, Live

slow = partial(pytest.param, marks=pytest.mark.slow)


def _in(request, host):
    if host == "recalc":
        return Filled
    calc = request.getfixturevalue("bare_calc" if host == "portable" else "calc")
    return lambda template, **inputs: Live(calc, template, host == "portable", **inputs)


@pytest.fixture
def live(calc):
    return partial(Live, calc)


@pytest.fixture(params=["recalc", slow("libreoffice")])
def fill(request):
    """Fills a template in, in each of the two hosts that have xlcalc's formulas here."""
    return _in(request, request.param)


@pytest.fixture(params=[slow("libreoffice"), slow("portable")])
def edition(request):
    """Fills in each edition in LibreOffice. For the portable one, that does not have our extension."""
    return _in(request, request.param)


@pytest.fixture(params=["recalc", slow("libreoffice"), slow("portable")])
def anywhere(request):
    return _in(request, request.param)
