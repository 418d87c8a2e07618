"""The Import Functions route, through xlwings' real wrapper generator, converters and server."""

import datetime
from decimal import Decimal
from pathlib import Path
from unittest import mock

import pytest
import pyvbaanalysis

from tests.hosts.excel.windows import MISSING, VT_ERROR, Range, com_error
from tests.support import column
from xlcalc.formulas import FORMULAS

MODULE = "xlcalc.hosts.excel.udfs"


@pytest.fixture
def call(xlwings):
    def call(name, *arguments):
        padding = [MISSING] * (len(FORMULAS[name].arguments) - len(arguments))
        return xlwings.com_server.XLPython().CallUDF(MODULE, name, (*arguments, *padding))

    return call


def test_import_functions_writes_valid_wrappers_and_help(xlwings):
    book = mock.MagicMock(Name="Book1.xlsm", **{"Application.Version": "16.0"})
    imported = []
    book.VBProject.VBComponents.Import.side_effect = lambda path: imported.append(Path(path).read_text())
    xlwings.udfs.get_udf_module(MODULE, None)
    with mock.patch.object(xlwings.udfs, "__pro__", False):
        xlwings.import_udfs(MODULE, book)
    assert all(f"Function {name}(" in imported[0] for name in FORMULAS)
    assert "Function ICM_EQUITY(stacks, payouts, Optional player, Optional field)" in imported[0]
    assert [
        problem.message for problem in pyvbaanalysis.analyze_module(imported[0]) if "ERROR" in str(problem.severity)
    ] == []
    options = {call.args[0].partition("!")[2]: call.kwargs for call in book.Application.MacroOptions.call_args_list}
    for name, formula in FORMULAS.items():
        assert options[name]["Description"] == formula.help
        assert (options[name]["ArgumentDescriptions"] or []) == [argument.help for argument in formula.arguments]


def test_rows_columns_and_blanks(call):
    assert call("ICM_EQUITY", Range(column([3.0, None, 1.0])), 100.0) == [[75], [0], [25]]
    assert call("ICM_EQUITY", Range([[3.0, 1.0]]), Range([[100.0]])) == [75, 25]
    assert call("ICM_EQUITY", (3.0, 1.0), "100", 2.0) == 25


def test_omitted_and_blank_arguments_take_the_default(call):
    assert call("POKER_EQUITY", 9.0, MISSING, 4.0) == pytest.approx(9 / 46)
    assert call("POKER_EQUITY", 9.0, Range([[None]]), 4.0) == pytest.approx(9 / 46)


def test_currency_cells_are_numbers(call):
    assert call("ICM_EQUITY", "3 1", Range(column([Decimal("100.50"), Decimal("0.5")])), 1.0) == 75.5


@pytest.mark.parametrize("cell", [com_error(2042), com_error(2045), datetime.datetime(2026, 10, 12), True])
def test_a_bad_cell_is_an_error_value_and_never_a_blank(call, cell):
    stacks = Range(column([3.0, cell, 1.0]))
    assert call("ICM_EQUITY", stacks, 100.0).kind == VT_ERROR
    assert call("XLCALC_WHY", "ICM_EQUITY", stacks, 100.0).startswith("Cell 2 of stacks")


def test_why(call):
    assert "place 2" in call("XLCALC_WHY", "ICM_EQUITY", "5 3", Range(column([20.0, 30.0])))
