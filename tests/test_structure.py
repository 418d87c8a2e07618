import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import xlcalc

ROOT = Path(xlcalc.__file__).parent
MATHS = {"poker", "tournament", "bankroll"}
BASICS = {"errors", "languages", "arrays", "version"}
PLUMBING = {"files", "text_files", "advice"}
MAY_IMPORT = {
    **dict.fromkeys(sorted(MATHS), MATHS),
    "reading": MATHS | {"reading"},
    "histories": MATHS | {"reading", "histories"},
    "formulas": MATHS | {"reading", "histories", "formulas"},
    "hosts": PLUMBING | {"reading", "formulas", "hosts"},
    "engine": PLUMBING | {"reading", "formulas", "engine"},
    "importing": PLUMBING | {"bankroll", "reading", "engine", "importing"},
    "reviewing": MATHS | PLUMBING | {"reading", "formulas", "histories", "hosts.threads", "reviewing"},
    "templates": MATHS | PLUMBING | {"reading", "formulas", "engine", "importing", "reviewing", "templates"},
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
                assert {rest[0], ".".join(rest[:2])} & (MAY_IMPORT[layer] | BASICS), path
                if layer == "templates" and rest[0] in MATHS:
                    assert rest[-1].isupper() or rest[-1] in ("Kind", "Standing"), (
                        f"{path} may take only a constant from the maths"
                    )
            elif layer in MATHS | {"reading", "formulas", "histories"}:
                assert top == "numpy" or top in sys.stdlib_module_names, path


def test_no_modules_import_each_other():
    """Not through others either, nor only for their types. A package counts as its `__init__.py`."""
    paths = {path.relative_to(ROOT.parent).with_suffix("").parts: path for path in ROOT.rglob("*.py")}
    modules = {name[:-1] if name[-1] == "__init__" else name: path for name, path in paths.items()}
    needs = {
        module: {tuple(name) if tuple(name) in modules else tuple(name[:-1]) for name in imports(path)} & modules.keys()
        for module, path in modules.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(modules)


def test_a_first_call_loads_nothing_heavy():
    code = "import sys, xlcalc; xlcalc.call('ICM_EQUITY', '5 3', 1); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "xlcalc.tournament.icm" in loaded
    assert not {"xlwings", "openpyxl", "formualizer", "chardet", "lxml", "click", "rich", "babel"} & set(loaded)
