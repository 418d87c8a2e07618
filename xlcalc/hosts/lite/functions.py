"""A function for each formula, made from the declarations.

Each is compiled from its own text, so that whatever way Lite inspects it, it finds an ordinary function with named
arguments. They have no type hints, which xlwings would turn into converters.
"""

import linecache
from collections.abc import Iterator

from xlcalc.formulas import FORMULAS, Formula

_FILE = "xlcalc formulas for Lite"


def _lines() -> Iterator[str]:
    yield from ["from xlwings import arg, func", "from xlcalc.hosts.lite import respond"]
    for formula in FORMULAS.values():
        yield from _function(formula)


def _function(formula: Formula) -> Iterator[str]:
    yield "@func"
    for argument in formula.arguments:
        # Without these options a row and a column look alike, and an error cell looks blank.
        yield f"@arg({argument.name!r}, ndim=2, err_to_str=True, doc={argument.help!r})"
    parameters = (argument.name + "=None" * argument.optional for argument in formula.arguments)
    yield f"def {formula.name}({', '.join(parameters)}):"
    yield f"    {formula.help!r}"
    yield f"    return respond({', '.join([repr(formula.name), *(argument.name for argument in formula.arguments)])})"


_text = [f"{line}\n" for line in _lines()]
linecache.cache[_FILE] = 0, None, _text, _FILE  # where `inspect.getsource` looks
exec(compile("".join(_text), _FILE, "exec"))
