"""A formula's text as a tree, from the engine's own parser."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from xlcalc.engine.library import SYNTAX_ERRORS, parse_formula
from xlcalc.formulas import FORMULAS

_PREFIXES = re.compile(r"(?:_xlfn\.|_xlws\.|_xll\.|_xludf\.|_xldudf_)+", re.IGNORECASE)


class Unsupported(Exception):
    """The engine cannot compute a formula. The message finishes the sentence "... because"."""


class Constant(NamedTuple):
    """A number, text, TRUE, an error or an array in braces, as the engine writes it. A skipped argument is ""."""

    text: str


class Reference(NamedTuple):
    """Cells, a name or part of a table."""

    text: str


class FunctionCall(NamedTuple):
    """A function, or an operator such as "+"."""

    name: str
    arguments: tuple["Node", ...]


Node = Constant | Reference | FunctionCall


def function_name(written: str) -> str:
    """The name without what Excel and LibreOffice put before it when they save.

    >>> [function_name(name) for name in ("[1]!icm_chop", "'C:/a b/xlcalc.xlam'!ICM_CHOP", "_xlfn._xlws.SORT")]
    ['ICM_CHOP', 'ICM_CHOP', 'SORT']
    """
    ours = _PREFIXES.sub("", re.split(r"[!.]", written)[-1]).upper()
    return ours if ours in FORMULAS else _PREFIXES.sub("", written).upper()


def mentions_ours(text: str) -> bool:
    """Whether text that may not even parse calls one of our formulas."""
    return any(function_name(name) in FORMULAS for name in re.findall(r"(\w+)\(", re.sub(r'"[^"]*"', "", text)))


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    try:
        return _node(parse_formula("=" + text.removeprefix("=")))
    except SYNTAX_ERRORS as error:
        if "too deep" in str(error) or "limit" in str(error):
            raise Unsupported("it is too long, or nests too deep") from error
        raise Unsupported("its brackets, commas, quotation marks or operators do not add up") from error


def _node(tree: Any) -> Node:
    kind = tree.node_type()
    if kind == "Reference":
        return Reference(tree.get_source_token().value)
    if kind == "FunctionCall":
        raise Unsupported("it calls a LAMBDA directly")
    if kind == "Omitted":
        return Constant("")
    if kind in ("Literal", "Array"):
        return Constant(tree.to_formula().removeprefix("="))
    name = function_name(tree.get_function_name()) if kind == "Function" else tree.get_operator()
    if name in (" ", ","):
        raise Unsupported("it has a space or a comma between two ranges")
    return FunctionCall(name, tuple(map(_node, tree.children())))
