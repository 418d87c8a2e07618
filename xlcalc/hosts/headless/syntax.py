"""A formula's text as a tree of calls and tokens."""

import re
from functools import lru_cache
from typing import NamedTuple

from xlcalc.formulas import FORMULAS
from xlcalc.hosts.headless.library import SYNTAX_ERRORS, tokenize

_DEEPEST = 100
_PREFIXES = re.compile(r"(?:_xlfn\.|_xlws\.|_xll\.|_xludf\.|_xldudf_)+", re.IGNORECASE)


class Unsupported(Exception):
    """The engine cannot compute a formula. The message finishes the sentence "... because"."""


class Token(NamedTuple):
    text: str
    kind: str
    """reference (cells, a name or a table), operator, text, array or other."""


class Call(NamedTuple):
    """A function call, or with no name a pair of brackets."""

    name: str
    arguments: list["Expression"]


Expression = list[Token | Call]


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
def parse(text: str) -> Expression:
    """The tree of a formula without its "=". Callers must not change it."""
    try:
        tokens = tokenize("=" + text).tokens()
    except SYNTAX_ERRORS as error:
        raise Unsupported("its brackets, quotation marks or operators do not add up") from error
    open_calls = [Call("", [[]])]
    for token in tokens:
        kind, detail, value = str(token.token_type), str(token.subtype), token.value
        current = open_calls[-1]
        if detail == "Open":
            name = "{" if kind == "Array" else function_name(value[:-1])
            if kind == "Paren" and current.arguments[-1] and isinstance(current.arguments[-1][-1], Call):
                raise Unsupported("it calls a LAMBDA directly")
            open_calls.append(Call(name, [[]]))
            if len(open_calls) > _DEEPEST:
                raise Unsupported(f"it nests more than {_DEEPEST} levels deep")
        elif detail == "Close" and len(open_calls) > 1:
            open_calls.pop()
            open_calls[-1].arguments[-1].append(_array(current) if current.name == "{" else current)
        elif kind == "Sep" and current.name != "{":
            if detail != "Arg":
                raise Unsupported("it has a semicolon where a file needs a comma")
            current.arguments.append([])
        elif kind == "OpInfix" and value.strip() in ("", ","):
            raise Unsupported("it has a space or a comma between two ranges")
        elif kind != "Whitespace":
            role = "operator" if kind.startswith("Op") and kind != "Operand" else "other"
            current.arguments[-1].append(Token(value, {"Range": "reference", "Text": "text"}.get(detail, role)))
    if len(open_calls) > 1 or len(open_calls[0].arguments) > 1:
        raise Unsupported("its brackets and commas do not add up")
    return open_calls[0].arguments[0]


def _array(constant: Call) -> Token:
    items = [item.text for item in constant.arguments[0] if isinstance(item, Token) and item.kind != "reference"]
    if len(items) < len(constant.arguments[0]):
        raise Unsupported("an array in braces may hold only numbers and text")
    return Token("{" + "".join(items) + "}", "array")
