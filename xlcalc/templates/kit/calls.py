"""Calls of xlcalc's own formulas."""

import re
from functools import reduce
from operator import and_
from typing import NamedTuple, TypeAlias

from xlcalc.errors import Phrase
from xlcalc.formulas import FORMULAS
from xlcalc.languages import ENGLISH
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import IF, IFERROR, ISERROR, ISTEXT, ROW
from xlcalc.templates.kit.translation import language, tr

NOT_INSTALLED = Phrase(
    "This program does not have xlcalc's formulas; run xlcalc install excel or xlcalc install libreoffice, "
    "then open this file again."
)
_ERROR_CELL = Phrase("An input cell holds an error; mend that cell first.")  # LibreOffice does not even call us then


class Labelled(Named):
    """Cells that people know by a label or a heading."""

    label: str
    goes_by_address = False
    """In a sentence, as the cells of a grid do."""
    is_remembered = True
    """By a frozen copy, cell for cell."""


class FromInput(NamedTuple):
    """An argument that was computed from an input, and that an error should call by that input's label."""

    formula: Expr
    typed: Labelled


Terms: TypeAlias = dict[str, Value | FromInput]
"""Arguments that several calls share."""


class Call(Expr):
    """Arguments go by the names in the formula's declaration.

    >>> print(Call("POKER_EQUITY", outs=Expr("Outs"), board_cards=4))
    POKER_EQUITY(Outs,,4)
    """

    def __init__(self, name: str, /, **arguments: Value | FromInput) -> None:
        declared = [argument.name for argument in FORMULAS[name].arguments]
        last = max(map(declared.index, arguments), default=-1)
        formulas = {key: each.formula if isinstance(each, FromInput) else expr(each) for key, each in arguments.items()}
        self._name, self._arguments = name, arguments
        self._texts = [formulas[key].text if key in formulas else "" for key in declared[: last + 1]]
        super().__init__(f"{name}({','.join(self._texts)})")

    @property
    def why(self) -> Expr:
        """The reason that the call fails, in the sheet's own words and rows, or ""."""
        pieces: list[Value] = [self._name]
        for key, argument in self._arguments.items():
            typed = argument.typed if isinstance(argument, FromInput) else argument
            if isinstance(typed, Labelled) and typed.goes_by_address:
                letters = " ".join(typed.box.letters)
                pieces[-1] = f"{pieces[-1]}|{key}={tr('the sheet {tab}', tab=typed.sheet.title)}@{letters}"
                pieces += [ROW(typed.corner), ""]
            elif isinstance(typed, Labelled):
                is_column = typed.rows > 1 and typed.box.columns == 1
                pieces[-1] = f"{pieces[-1]}|{key}={typed.label}" + "@" * is_column
                pieces += [ROW(typed.corner), ""] * is_column
        request = reduce(and_, (expr(piece) for piece in pieces if isinstance(piece, Expr) or piece))
        asking = "XLCALC_WHY(" if language() == ENGLISH else f"XLCALC_WHY_IN({expr(language().code)},"
        reason = Expr(f"{asking}{','.join([request.text, *self._texts])})")
        return IFERROR(reason, IF(ISERROR(Call("XLCALC_VERSION")), NOT_INSTALLED, _ERROR_CELL))


def may_give_words(formula: Expr) -> bool:
    """In an array, from one of xlcalc's formulas."""
    called = (FORMULAS[name] for name in re.findall(r"(\w+)\(", formula.text) if name in FORMULAS)
    return any(each.may_give_array and "str" in str(each.compute.__annotations__["return"]) for each in called)


def comparable(result: Expr) -> Expr:
    """In LibreOffice, text from an extension's array equals no other text until it has been joined to some."""
    return IF(ISTEXT(result), IF(ISTEXT(result), result, "") & "", result)  # in an array, every cell is joined


def calls_xlcalc(formula: Expr) -> bool:
    return not FORMULAS.keys().isdisjoint(re.findall(r"(\w+)\(", formula.text))
