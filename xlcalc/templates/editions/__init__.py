"""The two ways in which a workbook computes: by calling xlcalc, or in ordinary formulas that work anywhere."""

from xlcalc.templates.editions.add_in import AddIn
from xlcalc.templates.editions.edition import AllIn, Edition
from xlcalc.templates.editions.portable import Portable
from xlcalc.templates.old_kit.workings import Workings

__all__ = ["AllIn", "Edition", "edition_of"]


def edition_of(work: Workings) -> Edition:
    return Portable(work) if work.portable else AddIn(work)
