"""Poker maths as spreadsheet formulas. The names below are the whole public Python API.

>>> round(call("ICM_EQUITY", [[5000], [3000], [2000]], "50/30/20", 1), 4)
38.3929
"""

from xlcalc.errors import InputError
from xlcalc.formulas import call
from xlcalc.version import __version__

__all__ = ["InputError", "__version__", "call"]
