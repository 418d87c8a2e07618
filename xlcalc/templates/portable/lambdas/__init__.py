"""Formulas as named LAMBDAs, which travel inside a workbook of Excel 365 or 2024.

The text files beside this one hold definitions of the form `name = LAMBDA(...);`, with comments after `//`. Capitals
are for formulas, and small letters for helpers and variables. Each formula gets its own copy of the helpers that it
uses, so that a workbook gains no other names. An optional argument that is left out arrives as "", like a blank.

IronCalc, in which these are tested, looks a name up among the variables of whatever called it. So no variable may have
a helper's name. It also takes ISNUMBER, ROUND and INDEX one cell at a time, which is why they stand inside MAP.
"""

import re
from functools import cache
from pathlib import Path

from xlcalc.formulas import FORMULAS

NEWER_FUNCTIONS = {
    **dict.fromkeys(["ISOMITTED", "LAMBDA", "LET", "MAP", "REDUCE"], "_xlfn."),
    **dict.fromkeys(["HSTACK", "SEQUENCE", "TAKE", "TEXTSPLIT", "TOCOL", "VSTACK"], "_xlfn."),
    "FILTER": "_xlfn._xlws.",
}
"""A file holds the functions that came after Excel 2007 under these prefixes."""

_DEFINITION = re.compile(r"^(\w+) = (.+?);$", re.MULTILINE | re.DOTALL)
_ARGUMENTS = re.compile(r"LAMBDA\(((?:\[?[a-z_]+\]?,)+)(.+)\)")
_WORD = re.compile(r'"[^"]*"|\[\w+\]|\b[A-Za-z]\w*')


def stored(formula: str) -> str:
    """A formula as a file holds it.

    >>> stored('LAMBDA(pot,[bet],IF(bet="",pot,pot+bet))')
    '_xlfn.LAMBDA(_xlpm.pot,_xlop.bet,IF(_xlpm.bet="",_xlpm.pot,_xlpm.pot+_xlpm.bet))'
    """

    def with_prefix(found: re.Match[str]) -> str:
        word = found[0]
        if word.startswith("["):
            return f"_xlop.{word[1:-1]}"
        return f"_xlpm.{word}" if word[0].islower() else NEWER_FUNCTIONS.get(word, "") + word

    return _WORD.sub(with_prefix, formula)


@cache
def formulas() -> dict[str, str]:
    """Each formula with its helpers, as Excel shows it, in the order of the reference page."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.txt")))
    sources = {name: _compact(source) for name, source in _DEFINITION.findall(re.sub(r" *//.*", "", text))}
    return {name: _with_helpers(sources[name], sources) for name in FORMULAS if name in sources}


def _compact(source: str) -> str:
    return re.sub(r'("[^"]*")|\s+', lambda found: found[1] or "", source)


def _with_helpers(source: str, sources: dict[str, str]) -> str:
    parts = _ARGUMENTS.fullmatch(source)
    assert parts, source
    helpers = "".join(f"{name},{sources[name]}," for name in _helpers_of(source, sources))
    optional = re.findall(r"\[(\w+)\]", parts[1])
    body = _WORD.sub(
        lambda word: f'IF(ISOMITTED({word[0]}),"",{word[0]})' if word[0] in optional else word[0], parts[2]
    )
    return f"LAMBDA({parts[1]}LET({helpers}{body}))"


def _helpers_of(source: str, sources: dict[str, str]) -> list[str]:
    """Each comes after those that it uses itself."""
    used = [word for word in _WORD.findall(source) if word in sources]
    return list(dict.fromkeys(each for name in used for each in [*_helpers_of(sources[name], sources), name]))
