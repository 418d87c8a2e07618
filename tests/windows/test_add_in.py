"""From the add-in's VBA through xlwings' real DLL and COM server to a Windows Python. Only Excel is a stand-in."""

import os
import signal

import numpy as np
import pytest

from tests.support import all_cases, assert_answers, soon
from xlcalc.reading.cells import ERROR_NUMBERS

CODES = {number: code for code, number in ERROR_NUMBERS.items()}


def test_every_case(windows, environment):
    with windows.excel(environment) as excel:
        for case in all_cases().values():
            result = excel.call(case["call"], case["args"])
            if isinstance(result, float) and np.shape(case.get("want")) == (1, 1):
                result = [[result]]  # xlwings hands back a single cell as a plain value
            assert_answers(case, result, error=CODES[result["error"]] if isinstance(result, dict) else None)
        assert excel.dialogs() == []


def test_what_only_a_real_range_or_a_real_variant_shows(windows, environment):
    cells = ['Range("A1").Value = 3000', 'Range("A3").Value = 1000', 'Range("C2").Value = CVErr(2042)']
    with windows.excel(environment) as excel:
        for call, want in {
            "POKER_EQUITY(23, , 4)": 0.5,
            'POKER_EQUITY(23, Range("Z9"), 4)': 0.5,
            'ICM_EQUITY(Range("A:A"), CCur(100.5), 3)': 25.125,
            'ICM_EQUITY(Range("C1:C3"), 100, 1)': {"error": 2042},
            "POKER_EQUITY(CVErr(2045))": {"error": 2045},
            "POKER_EQUITY(CDate(46000))": {"error": 2015},
            "POKER_EQUITY(True)": {"error": 2015},
            'Mid(XLCALC_WHY("POKER_EQUITY", ChrW(26446) & ChrW(233)), 10, 2)': "李é",
        }.items():
            assert excel.evaluate(call, *cells) == want, call


def test_a_killed_python_is_replaced_each_time(windows, environment):
    with windows.excel(environment) as excel:
        for pot in (100, 300, 900):
            assert excel.call("POT_ODDS", [pot, 100]) == 100 / (pot + 100)
            assert windows.servers()
            for server in windows.servers():
                os.kill(server, signal.SIGKILL)
            assert soon(lambda: not windows.servers())
        assert excel.dialogs() == []


@pytest.mark.parametrize("crashes", [False, True])
def test_no_python_is_left_behind(windows, environment, crashes):
    with windows.excel(environment) as excel:
        excel.call("XLCALC_VERSION", [])
        assert windows.servers()
        if crashes:
            excel.crash()
            assert soon(lambda: not windows.servers())
    assert soon(lambda: not windows.servers())


def test_a_moved_folder_gives_one_message_and_its_advice_works(windows, environment):
    moved = r"C:\Moved here"
    python = rf"{moved}\Scripts\python.exe"
    windows.path(environment).rename(windows.path(moved))
    try:
        with windows.excel(moved) as excel:
            assert [excel.call("POKER_EQUITY", [9]) for _ in range(3)] == [{"error": 2042}] * 3
            (dialog,) = excel.dialogs()
        assert "python -m xlcalc doctor" in dialog
        status, said = windows.run(python, "-m", "xlcalc", "doctor")
        assert status == 1
        assert f'run: "{python}" -m xlcalc install excel' in said
        windows.must(python, "-m", "xlcalc", "install", "excel")
        with windows.excel(moved) as excel:
            assert excel.call("POT_ODDS", [150, 50]) == 0.25
    finally:
        soon(lambda: not windows.servers())
        windows.path(moved).rename(windows.path(environment))


def test_on_the_import_functions_route_an_error_is_an_error_value(windows, environment):
    with windows.excel(environment) as excel:
        assert excel.call_imported("POT_ODDS", [150, 50]) == 0.25
        for arguments in ([-1, 50], ["nine", 50], [[[150], ["x"]], 50]):
            assert list(excel.call_imported("POT_ODDS", arguments)) == ["error"]
