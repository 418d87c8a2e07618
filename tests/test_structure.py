import ast
import subprocess
import sys
from pathlib import Path

import pytest

import xlcalc

ROOT = Path(xlcalc.__file__).parent
MATHS = {"poker", "tournament", "bankroll"}
BASICS = {"errors", "languages", "arrays", "version"}
MAY_IMPORT = {
    **dict.fromkeys(sorted(MATHS), MATHS),
    "formulas": MATHS | {"formulas"},
    "hosts": {"formulas", "hosts"},
    "templates": {"formulas", "hosts", "templates"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    for path in (ROOT / layer).rglob("*.py"):
        for top, *rest in imports(path):
            if top == "xlcalc":
                assert rest[0] in MAY_IMPORT[layer] | BASICS, path
            elif layer in MATHS | {"formulas"}:
                assert top == "numpy" or top in sys.stdlib_module_names, path


def test_a_first_call_loads_nothing_heavy():
    code = "import sys, xlcalc; xlcalc.call('ICM_EQUITY', '5 3', 1); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "xlcalc.tournament.icm" in loaded
    assert not {"xlwings", "openpyxl", "formualizer", "lxml", "click", "rich", "babel"} & set(loaded)
