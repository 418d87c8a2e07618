"""Asking what a column means: a few of its values, and the flags that could fit them."""

from xlcalc.importing.amounts import amount_in
from xlcalc.importing.headings import Column
from xlcalc.importing.meanings import MOST_BULLETS
from xlcalc.importing.source import ResultsTable
from xlcalc.importing.spellings import MEANINGS


def question(table: ResultsTable, column: Column) -> str:
    meanings = column.meanings or _could_fit(table, column)
    flags = ", or ".join(f"{column.flag(each)} for {MEANINGS[each]}" for each in meanings)
    if meanings == ("ignore",):
        flags = f"{column.flag('ignore')} if it changes no amount, or else type numbers there"
    return f"{table.sample(column)}. Its meaning is open; add {flags}."


def _could_fit(table: ResultsTable, column: Column) -> list[str]:
    """For a heading that is not known, by its numbers and by what the table still lacks."""
    amounts = [amount for cell in set(table.cells(column)) if (amount := amount_in(cell))]
    values = [amount.value for amount in amounts]
    if any(amount.unit == "%" for amount in amounts):
        return ["ignore", "sold", "kept", "fee-share"]
    is_count = all(amount.value % 1 == 0 and not amount.currencies for amount in amounts)
    is_small = is_count and max(values) <= MOST_BULLETS
    fits = {
        "extra-cost": True,
        "bounties": True,
        "bullets": is_small and min(values) > 0,
        "rebuys": is_small,
        "field": is_count and min(values) > 1,
        "cost": min(values) > 0 or not is_count,
    }
    found = [] if min(values) < 0 else [meaning for meaning, could in fits.items() if could]
    if min(values) < 0 or not table.meaning("cash"):
        found.append("profit")
    is_taken = {each.meaning for each in table.columns} - {"extra-cost", "bounties"}
    return ["ignore", *(meaning for meaning in found if meaning not in is_taken)]
