"""The sheet Rates, once a log has gained rows in more currencies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from xlcalc.errors import Where
from xlcalc.importing.currencies import too_many_currencies
from xlcalc.importing.merging import GrowingLog
from xlcalc.importing.results import CASH, COST, CURRENCY, MOST_CURRENCIES, Cells, counted
from xlcalc.reading.cells import is_blank
from xlcalc.reading.rates import US_DOLLAR, cell_currency

_COLUMNS = ("rate_codes", "rates", "rate_notes")


def with_new_currencies(inputs: Mapping[str, list[Any]], log: GrowingLog) -> tuple[dict[str, list[Any]], list[str]]:
    """The table's columns by their names, and what to tell the player. No rate is made up, but for their own 1."""
    codes, rates, remarks = ([*inputs.get(name, []), *[None] * MOST_CURRENCIES][:MOST_CURRENCIES] for name in _COLUMNS)
    before, now = _currencies(log.rows[: log.stored]), _currencies(log.rows)
    used = sorted(now.keys() - {""}, key=lambda name: (-before[name], -now[name], name))
    was_mixed = before[""] and len(before) > 1  # then the player has named only the foreign ones
    notes, has_own = [], was_mixed or not all(map(is_blank, rates))
    for name in used if now != before else ():
        if not any(_stands_for(code, name) for code in codes):
            free = [at for at, pair in enumerate(zip(codes, rates, strict=True)) if pair == (None, None)]
            if not free:
                raise too_many_currencies(MOST_CURRENCIES + 1)
            codes[free[0]] = name
        at = next(at for at, code in enumerate(codes) if _stands_for(code, name))
        is_own = bool(_codes(name) & log.own_currency) if log.own_currency else not has_own and name == used[0]
        if rates[at] is None and is_own:
            rates[at] = 1.0
        elif rates[at] is None:
            notes.append(
                f"The log has {counted(now[name], 'row')} in {name}, and shows no totals until you type on the sheet "
                f"Rates what 1 {name} is worth in your own currency."
            )
    own = next((at for at, rate in enumerate(rates) if rate == 1), None)
    is_newly_mixed = now[""] and used and not was_mixed
    if is_newly_mixed and own is not None:
        remarks[own] = f"Rows with no currency count as {codes[own]}. If they are in another, change this rate."
        notes.append(f"Rows with no currency count as {codes[own]}. Check that on the sheet Rates, and clear the note.")
    return dict(zip(_COLUMNS, (codes, rates, remarks), strict=True)), notes


def _currencies(rows: Sequence[Cells]) -> Counter[str]:
    return Counter("" if is_blank(row[CURRENCY]) else str(row[CURRENCY]) for row in rows if row[COST] or row[CASH])


def _codes(name: object) -> frozenset[str]:
    return cell_currency(name, Where("A currency")).codes


def _stands_for(code: object, name: str) -> bool:
    """As when the log looks up a rate."""
    return _codes(code) == _codes(name) or _codes(code) & _codes(name) >= US_DOLLAR
