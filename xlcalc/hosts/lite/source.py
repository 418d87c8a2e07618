"""The text of functions.py, from the declarations.

The functions are written out, and not made in a loop, so that whatever way Lite inspects them, it finds ordinary ones.
They have no type hints, which xlwings would turn into converters.
"""

from collections.abc import Iterator
from pathlib import Path

from xlcalc.formulas import FORMULAS, Formula

TARGET = Path(__file__).with_name("functions.py")
_HEADER = '''\
"""Made by `python -m xlcalc.generate`. Change the declarations in xlcalc/formulas/declarations instead."""

# ruff: noqa: E501
# fmt: off
from xlwings import arg, func

from xlcalc.hosts.lite import respond
'''


def source() -> str:
    return _HEADER + "".join(f"{line}\n" for formula in FORMULAS.values() for line in _function(formula))


def _function(formula: Formula) -> Iterator[str]:
    yield from ["", "", "@func"]
    for argument in formula.arguments:
        # Without these options a row and a column look alike, and an error cell looks blank.
        yield f"@arg({argument.name!r}, ndim=2, err_to_str=True, doc={argument.help!r})"
    parameters = (argument.name + "=None" * argument.optional for argument in formula.arguments)
    yield f"def {formula.name}({', '.join(parameters)}):"
    yield f'    """{formula.help}"""'
    yield f"    return respond({', '.join([repr(formula.name), *(argument.name for argument in formula.arguments)])})"
