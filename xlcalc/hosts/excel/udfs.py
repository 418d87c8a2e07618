"""Every formula as an xlwings UDF, for xlwings' own Import Functions button.

Workbooks store this module's name, so it must not move.
"""

import inspect
from collections.abc import Callable

from xlcalc.formulas import FORMULAS, Failure, Formula, answer
from xlcalc.hosts.excel.values import READ_OPTIONS, plain_cells
from xlcalc.hosts.excel.xlwings_import import xw
from xlcalc.hosts.threads import use_one_thread


def _error_value() -> object:
    """What VBA's CVErr makes. We cannot choose its number: pywin32 writes the same one in every such value."""
    import pythoncom
    from win32com.client import VARIANT

    return VARIANT(pythoncom.VT_ERROR, 0)


def _make_udf(formula: Formula) -> Callable[..., object]:
    def udf(*arguments: object) -> object:
        result = answer(formula.name, [plain_cells(argument) for argument in arguments])
        return _error_value() if isinstance(result, Failure) else result

    udf.__name__ = udf.__qualname__ = formula.name
    udf.__doc__ = formula.help
    udf.__annotations__ = {}  # xlwings would turn type hints into converters
    udf.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter(
                argument.name,
                inspect.Parameter.POSITIONAL_OR_KEYWORD,
                default=None if argument.optional else inspect.Parameter.empty,
            )
            for argument in formula.arguments
        ]
    )
    for argument in formula.arguments:
        xw.arg(argument.name, doc=argument.help, **READ_OPTIONS)(udf)
    return xw.func(category=f"xlcalc: {formula.category}")(udf)


use_one_thread()
globals().update({name: _make_udf(formula) for name, formula in FORMULAS.items()})
