import pytest

import xlcalc
from tests.support import all_cases, assert_answers
from xlcalc.reading.cells import to_grid

CASES = [pytest.param(case, id=place) for place, case in all_cases().items()]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    why = xlcalc.call("XLCALC_WHY", case["call"], *case["args"])
    if case.get("error") or (why and case.get("or_error")):
        with pytest.raises(xlcalc.InputError) as refusal:
            xlcalc.call(case["call"], *case["args"])
        assert why == str(refusal.value)
        assert all(word in why for word in case.get("mentions", []))
    else:
        assert why == ""
        assert_answers(case, xlcalc.call(case["call"], *case["args"]), error=None)


def test_no_formula_changes_what_its_cells_were_read_as():
    for case in all_cases().values():
        if not case.get("error") and not case.get("or_error"):
            grids = [to_grid(value, "")._replace(remembered={}) for value in case["args"]]
            assert xlcalc.call(case["call"], *grids) == xlcalc.call(case["call"], *grids), case
