"""The one door from cells to maths: the registry and the declarations."""

from importlib import import_module

from xlcalc.formulas.registry import FORMULAS, Failure, Formula, answer, call

import_module("xlcalc.formulas.declarations")  # fills FORMULAS

__all__ = ["FORMULAS", "Failure", "Formula", "answer", "call"]
