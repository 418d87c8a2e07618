"""How many trips to Python one changed input causes. In Excel each costs milliseconds."""

from collections import Counter
from unittest import mock

import pytest

from tests.support import recalculated, saved
from tests.templates.filled import cells_named, put
from xlcalc import templates
from xlcalc.engine.callbacks import Callbacks


def calls_after_changing(book, name):
    """The calls that are made by the formulas that depend on the first cell of `name`, by formula."""
    cell = cells_named(book, name)[0]
    cell.value = f"=EVEN(0)+{cell.value}"  # not verified, so all that depends on it is called unchecked
    made, call = Counter(), Callbacks._call

    def counted(self, number, site, *arguments):
        made[int(number), int(site)] += 1
        return call(self, number, site, *arguments)

    with mock.patch.object(Callbacks, "_call", counted):
        result = recalculated(saved(book))
    formulas = result.computation.rewritten
    return Counter(formulas[number].sites[site].name for number, site in made if number in result.report.unchecked)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("template", "inputs", "most"),
    [
        ("deal", {}, 7),
        ("deal", {"Stacks": list(range(1000, 1030)), "Chips_in_play": None}, 7),
        ("payouts", {}, 9),
        ("bubble", {}, 7),
        ("bubble", {"Other_players": 20, "Band_places": ["1", "2-9"], "Band_prizes": [90, 20]}, 9),
        ("pushfold", {}, 18),
    ],
)
def test_one_changed_stack(template, inputs, most):
    calls = calls_after_changing(
        put(templates.build(template, example=template in templates.EXAMPLES), **inputs), "Stacks"
    )
    assert 0 < calls.total() <= most, calls
    assert "XLCALC_NUMBER" not in calls
