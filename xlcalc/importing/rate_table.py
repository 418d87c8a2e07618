"""The sheet Rates, once a log has gained rows in more currencies."""

from collections.abc import Mapping
from typing import Any

from xlcalc.errors import Where
from xlcalc.importing.currencies import too_many_currencies
from xlcalc.importing.merging import GrowingLog
from xlcalc.importing.results import MOST_CURRENCIES, counted, currencies_in
from xlcalc.reading.cells import is_blank
from xlcalc.reading.rates import US_DOLLAR, cell_currency

_COLUMNS = ("rate_codes", "rates", "rate_notes")


def with_new_currencies(inputs: Mapping[str, list[Any]], log: GrowingLog) -> tuple[dict[str, list[Any]], list[str]]:
    """The table's columns by their names, and what to tell the player. No rate is made up, but for their own 1."""
    codes, rates, remarks = ([*inputs.get(name, []), *[None] * MOST_CURRENCIES][:MOST_CURRENCIES] for name in _COLUMNS)
    before, now = currencies_in(log.rows[: log.stored]), currencies_in(log.rows)
    used = sorted(now.keys() - {""}, key=lambda name: (-before[name], -now[name], name))
    was_mixed = before[""] and len(before) > 1  # then the player has named only the foreign ones
    has_own = was_mixed or not all(map(is_blank, rates))
    # A $ before a few amounts is a habit. Any other sign, or a code, says that those rows differ from the rest.
    likeliest = None if has_own else next((name for name in used if name == "$" or name not in log.foreign), None)
    notes = []
    for name in used if now != before else ():
        if not any(_stands_for(code, name) for code in codes):
            free = [at for at, pair in enumerate(zip(codes, rates, strict=True)) if pair == (None, None)]
            if not free:
                raise too_many_currencies(MOST_CURRENCIES + 1)
            codes[free[0]] = name
        at = next(at for at, code in enumerate(codes) if _stands_for(code, name))
        is_own = bool(_codes(name) & log.own_currency) if log.own_currency else name == likeliest
        if rates[at] is None and is_own:
            rates[at] = 1.0
        elif rates[at] is None:
            notes.append(
                f"The log has {counted(now[name], 'row')} in {name}, and shows no totals until you type on the sheet "
                f"Rates what 1 {name} is worth in your own currency{', or 1 if it is your own' * (1 not in rates)}."
            )
    own = next((at for at, rate in enumerate(rates) if rate == 1), None)
    is_newly_mixed = now[""] and used and not was_mixed
    if is_newly_mixed and own is not None:
        remarks[own] = f"Rows with no currency count as {codes[own]}. If they are in another, change this rate."
        notes.append(f"Rows with no currency count as {codes[own]}. Check that on the sheet Rates, and clear the note.")
    return dict(zip(_COLUMNS, (codes, rates, remarks), strict=True)), notes


def _codes(name: object) -> frozenset[str]:
    return cell_currency(name, Where("A currency")).codes


def _stands_for(code: object, name: str) -> bool:
    """As when the log looks up a rate."""
    return _codes(code) == _codes(name) or _codes(code) & _codes(name) >= US_DOLLAR
