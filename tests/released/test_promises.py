"""What was released keeps working. Each folder here is one release; its files never change."""

from importlib import import_module
from pathlib import Path

import click
import pytest

import xlcalc
from tests.support import recalculated, values_of
from xlcalc import cli
from xlcalc.formulas import FORMULAS
from xlcalc.hosts.excel.install import FILE_NAME
from xlcalc.hosts.libreoffice import SERVICE

HERE = Path(__file__).parent
MAY_GET_BETTER = {"payouts", "pushfold", "bankroll", "selfcheck"}


def released(file):
    return sorted({line for path in HERE.glob(f"*/{file}") for line in path.read_text().splitlines()})


def changed_since_their_release():
    """A copy of a workbook that is still shipped is computed by that one's test."""
    shipped = {path.read_bytes() for path in (HERE.parents[1] / "workbooks").rglob("*.xlsx")}
    return [path for path in sorted(HERE.glob("*/*.xlsx")) if path.read_bytes() not in shipped]


def test_the_python_api():
    assert sorted(xlcalc.__all__) == ["InputError", "__version__", "call"]
    assert issubclass(xlcalc.InputError, ValueError)
    assert xlcalc.call("POT_ODDS", [[150], [50]], 50) == [[0.25], [0.5]]


def test_names_that_files_store():
    assert (SERVICE, FILE_NAME) == ("org.xlcalc.Formulas", "xlcalc.xlam")
    assert callable(import_module("xlcalc.hosts.excel.udfs").ICM_EQUITY)
    assert callable(import_module("xlcalc.hosts.excel.bridge").evaluate)
    assert callable(import_module("xlcalc.hosts.libreoffice.worker").main)


@pytest.mark.parametrize("signature", released("formulas.txt"), ids=lambda text: text.partition("(")[0])
def test_a_formula_only_gains_optional_arguments_at_the_end(signature):
    name, _, listed = signature[:-1].partition("(")
    before, now = listed.split(", ") if listed else [], FORMULAS[name].arguments
    assert [argument.name for argument in now[: len(before)]] == [item.strip("[]") for item in before]
    assert all(argument.optional for argument in now[sum("[" not in item for item in before) :])


@pytest.mark.parametrize("line", released("commands.txt"))
def test_commands_and_flags_stay(line):
    command, words = cli.commands, line.split()[1:]
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        command = command.commands[words.pop(0)]
    assert {word for word in words if word.startswith("-")} <= {
        flag for option in command.params for flag in option.opts
    }
    assert {word for word in words if word.islower() and not word.startswith("-")} <= set(cli._TEMPLATES)


@pytest.mark.slow
@pytest.mark.parametrize("path", changed_since_their_release(), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_workbook_still_computes(path):
    template, result = path.stem.partition("-")[0], recalculated(path.read_bytes())
    assert result.report.lines() == []
    for stored, fresh in zip(values_of(path.read_bytes()), values_of(result.to_bytes()), strict=True):
        was_fine = template != "selfcheck" and str(stored["A3"].value).startswith("OK:")  # some start empty
        assert not was_fine or fresh["A3"].value.startswith("OK:")
        for position, cell in stored._cells.items():
            value = fresh.cell(*position).value
            if isinstance(cell.value, int | float) and template not in MAY_GET_BETTER:
                assert value == pytest.approx(cell.value, rel=1e-9, abs=1e-9), f"{stored.title}!{cell.coordinate}"
            assert cell.data_type == "e" or not str(value).startswith(("#N", "#V", "#R")), cell.coordinate
