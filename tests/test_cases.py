import pytest

import xlcalc
from tests.support import all_cases, assert_answers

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
