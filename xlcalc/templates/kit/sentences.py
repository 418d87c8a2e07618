"""Formulas that give sentences, in the workbook's language. A problem is a sentence, or "" while there is none."""

from functools import reduce
from operator import and_

from xlcalc.errors import Phrase
from xlcalc.errors.wording import BLANK
from xlcalc.templates.kit.expression import Expr, Value, expr
from xlcalc.templates.kit.functions import IF, LEFT, MID, OR, TRIM, UPPER
from xlcalc.templates.kit.translation import Words, tr


def say(sentence: Words, /, **blanks: Value) -> Expr:
    """
    >>> print(say("{left} of {most} are in.", left=Expr("Left"), most=30))
    Left&" of 30 are in."
    """
    formulas = {name: value for name, value in blanks.items() if isinstance(value, Expr)}
    words = tr(sentence, **{name: value for name, value in blanks.items() if not isinstance(value, Expr)})
    pieces: list[Expr] = []
    while blank := BLANK.search(words):
        pieces += [expr(words[: blank.start()])] * (blank.start() > 0) + [formulas[blank[2]]]
        words = words[blank.end() :]
    return reduce(and_, pieces + [expr(words)] * bool(words or not pieces))


class Flag(Expr):
    """A sentence while a condition holds."""

    def __init__(self, condition: Expr, sentence: Value) -> None:
        super().__init__(IF(condition, sentence, "").text)
        self.condition, self.sentence = condition, sentence


def flag(condition: Expr, sentence: Words, /, **blanks: Value) -> Flag:
    return Flag(condition, say(sentence, **blanks))


def either(first: Flag, second: Flag) -> Flag:
    return Flag(OR(first.condition, second.condition), IF(first.condition, first.sentence, second.sentence))


def spaced(*sentences: Value) -> Expr:
    """One after another. Any may be ""."""
    return TRIM(reduce(lambda some, more: some & " " & more, map(expr, sentences or [""])))


def capitalised(sentence: Expr) -> Expr:
    return UPPER(LEFT(sentence, 1)) & MID(sentence, 2, 999)


def unless(problem: Expr, result: Value) -> Expr:
    """The result, or "" while there is a problem."""
    return IF(problem == "", result, "")


UNDO = Phrase("undo that, or paste your figures as values into a new copy of the workbook.")
