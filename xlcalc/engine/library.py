"""The engine library, formualizer: starting it, and moving values in and out."""

import math
from functools import lru_cache
from importlib import util
from typing import Any

from xlcalc.advice import reinstall_command
from xlcalc.engine.model import ErrorValue, Value, address_of
from xlcalc.files import HostError

try:
    import formualizer
except ImportError as missing:
    if util.find_spec("formualizer"):
        raise HostError(
            f"The formualizer package cannot load ({missing}); run: {reinstall_command('formualizer')}"
        ) from missing
    raise HostError(
        "This command needs the formualizer package, which is not installed and has no build for Windows on ARM; "
        "open the workbook in Excel or LibreOffice instead, and take templates from the workbooks folder."
    ) from missing

_CODES = {
    "Null": "#NULL!",
    "Div": "#DIV/0!",
    "Value": "#VALUE!",
    "Ref": "#REF!",
    "Name": "#NAME?",
    "Num": "#NUM!",
    "Na": "#N/A",
    "Spill": "#SPILL!",
    "Calc": "#CALC!",
    "Circ": "#CIRC!",
}
_FAILED = "#FAILED!"
_KINDS = {code: kind for kind, code in _CODES.items()} | {_FAILED: "NImpl"}

parse_formula = formualizer.parse
SYNTAX_ERRORS = (formualizer.TokenizerError, formualizer.ParserError)
ENGINE_ERRORS = (RuntimeError, formualizer.ExcelEvaluationError, formualizer.FormualizerHostError)


def new_engine(sheets: list[str], dates_from_1904: bool = False) -> Any:
    settings = formualizer.EvaluationConfig()
    settings.enable_parallel = False
    settings.cycle_detection = "runtime"
    settings.date_system = "1904" if dates_from_1904 else "1900"
    # This mode links the formulas once, when it computes. The other does so at each new one, which takes minutes when
    # thousands of cells depend on a cell that reads thousands.
    mode = formualizer.WorkbookMode.Interactive
    config = formualizer.WorkbookConfig(mode=mode, eval_config=settings, enable_changelog=False)
    engine = formualizer.Workbook(config=config)
    engine.set_temporal_egress("serial")
    for sheet in sheets:
        engine.add_sheet(sheet)
    return engine


@lru_cache(maxsize=4096)
def knows(function: str) -> bool:
    """Whether the engine has a function. It has no list of them, so ask for one and see."""
    engine = new_engine(["S"])
    try:
        engine.set_formula("S", 1, 1, f"={function}()")
        result = engine.evaluate_cell("S", 1, 1)
    except ENGINE_ERRORS as error:
        return "#NAME?" not in str(error)
    return not (isinstance(result, dict) and result["kind"] == "Name")


def gave_up(value: Value) -> str:
    """Why a result is the engine's own failure and not a spreadsheet error, or ""."""
    reasons = {
        "#CIRC!": "it is part of a circular reference, or is fed by one",
        _FAILED: "it uses a feature that the engine does not have",
    }
    return reasons.get(value, "") if isinstance(value, ErrorValue) else ""


def from_engine(value: Any) -> Any:
    """A value, or rows of them."""
    kind = type(value)
    if kind is float or kind is int:
        return float(value) if math.isfinite(value) else ErrorValue("#NUM!")
    if kind is dict:
        return ErrorValue(_CODES.get(value["kind"], _FAILED))
    if kind is list:
        return [[from_engine(item) for item in row] for row in value] if value and value[0] else None
    return value


def to_engine(value: Any) -> Any:
    if type(value) is list:
        return [[to_engine(item) for item in row] for row in value]
    return {"type": "Error", "kind": _KINDS.get(value, "Value")} if type(value) is ErrorValue else value


def compute_each(function: str, calls: list[list[Value]], dates_from_1904: bool) -> list[Value]:
    """A function's or an operator's result for each list of values, from an engine of its own."""
    engine = new_engine(["S"], dates_from_1904)
    engine.set_values_batch("S", 1, 2, to_engine(calls))
    formulas = []
    for row in range(1, len(calls) + 1):
        cells = [address_of((row, column + 2)) for column in range(len(calls[0]))]
        formulas.append([f"={function}({','.join(cells)})" if function[0].isalpha() else "=" + function.join(cells)])
    engine.set_formulas_batch("S", 1, 1, formulas)
    engine.evaluate_all()
    return [from_engine(engine.get_value("S", row, 1)) for row in range(1, len(calls) + 1)]
