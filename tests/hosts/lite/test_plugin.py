"""The built wheel as a Lite plugin, in the real Pyodide under Node."""

import inspect
import json
import os
import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import xlcalc
from tests.sample_histories import POKERSTARS, POKERSTARS_ITEMS
from tests.support import all_cases, assert_answers, column
from xlcalc import templates
from xlcalc.formulas import FORMULAS
from xlcalc.hosts.lite import functions

HERE = Path(__file__).parent
PYODIDE, FOR_PYODIDE = "pyodide@314.0.8", ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
PIP = [sys.executable, "-m", "pip", "--quiet"]
MORE_CALLS = {
    '["ICM_EQUITY", [[[5], ["#N/A"], [3]], 100]]': "#N/A",
    '["ICM_EQUITY", [[[5], ["#SPILL!"], [3]], 100]]': "#VALUE!",
    '["ICM_EQUITY", [[[3, null, 1]], 100]]': [[75, 0, 25]],
    '["POKER_EQUITY", [23, null, 4]]': 0.5,
    '["POKER_EQUITY", [23, null, 0]]': "#VALUE!",
    '["POKER_EQUITY", [23, [[1], [0]]]]': "#VALUE!",
    '["POKER_EQUITY", [23, "0", 4, 0]]': 0,
    json.dumps(["HISTORY_READ", [POKERSTARS, "actions"]]): column(POKERSTARS_ITEMS["actions"]),
    '["XLCALC_WHY", ["POT_ODDS", 0, 1]]': "pot is 0; use a number above 0.",
    '["ICM_CALL_RANGE", ["3 3", 1, 2, 1, 1.5, 3]]': "any two",
}
SHOWDOWNS = [
    [hands, board, None, game]
    for hands in ("AcKc vs 99+, AJ+ vs 30%", "TT+ vs random vs random vs AQs+", "Ac9c vs KcQc vs 77")
    for board in (None, "Tc 8c 6c", "Tc 8c 6c Jc")
    for game in ("holdem", "shortdeck")
]
"""Pyodide's whole numbers have 32 bits unless more are asked for, which is too few for a deck."""


def with_zero_said(case):
    """A bare 0 for the spread could be an empty cell."""
    return ["0" if value == 0 and case["call"] == "FIELD_STACKS" else value for value in case["args"]]


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr[-3000:]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lite")
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", HERE.parents[2], folder=folder)
    return next(folder.glob("xlcalc-*.whl"))


def needed_on(wheel, platform):
    with zipfile.ZipFile(wheel) as archive:
        metadata = message_from_bytes(
            archive.read(next(name for name in archive.namelist() if name.endswith("METADATA")))
        )
    environment = {"sys_platform": platform, "platform_machine": "AMD64", "extra": ""}
    requirements = map(Requirement, metadata.get_all("Requires-Dist"))
    return {each.name.lower() for each in requirements if not each.marker or each.marker.evaluate(environment)}


def test_the_wheel_carries_every_workbook_but_the_examples(wheel):
    with zipfile.ZipFile(wheel) as archive:
        carried = {name: archive.read(name) for name in archive.namelist() if name.endswith(".xlsx")}
    paths = [each.path for each in templates.SHIPPED if not each.example]
    assert carried == {
        f"xlcalc/templates/workbooks/{path.as_posix()}": (templates.FINISHED / path).read_bytes() for path in paths
    }


@pytest.mark.parametrize("formula", FORMULAS.values(), ids=FORMULAS)
def test_a_function_has_its_help_and_its_optional_arguments(formula):
    function = getattr(functions, formula.name)
    found = [(each.name, each.default is None) for each in inspect.signature(function).parameters.values()]
    assert found == [(argument.name, argument.optional) for argument in formula.arguments]
    assert (function.__doc__, function.__annotations__) == (formula.help, {})
    assert f"def {formula.name}(" in inspect.getsource(function)


def test_only_under_pyodide_is_numpy_all_that_the_wheel_needs(wheel):
    assert needed_on(wheel, "emscripten") == {"numpy"}
    everything = {"numpy", "openpyxl", "lxml", "click", "rich", "threadpoolctl", "xlwings", "pyopenvba", "formualizer"}
    everything |= {"chardet"}
    assert [needed_on(wheel, platform) for platform in ("linux", "darwin", "win32")] == [everything] * 3


@pytest.mark.slow
def test_every_case_in_pyodide(wheel):
    npm, folder, cases = shutil.which("npm"), wheel.parent, list(all_cases().values())
    if not (npm and shutil.which("node")):
        (pytest.fail if os.environ.get("XLCALC_NEEDS_NODE") else pytest.skip)("Node and npm are not installed")
    assert needed_on(wheel, "emscripten") == {"numpy"}, "or Pyodide would look for more on the network"
    run(npm, "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", PYODIDE, folder=folder)
    run(*PIP, "download", "--no-deps", "--only-binary=:all:", *FOR_PYODIDE, "numpy", "micropip", folder=folder)
    for arguments in SHOWDOWNS:
        want = xlcalc.call("HAND_EQUITY_TABLE", *arguments)
        cases.append({"call": "HAND_EQUITY_TABLE", "args": arguments, "want": want, "tol": 1e-6})
    calls = [[case["call"], with_zero_said(case)] for case in cases] + list(map(json.loads, MORE_CALLS))
    (folder / "calls.json").write_text(json.dumps(calls))
    shutil.copy(HERE / "in_pyodide.py", folder)
    run("node", HERE / "in_pyodide.mjs", folder, folder=folder)

    report = json.loads((folder / "report.json").read_text())
    assert (report["platform"], report["names"]) == ("emscripten", list(FORMULAS))
    assert report["results"][len(cases) :] == list(MORE_CALLS.values())
    for case, result in zip(cases, report["results"][: len(cases)], strict=True):
        assert_answers(case, result, error=result if isinstance(result, str) and result[:1] == "#" else None)
