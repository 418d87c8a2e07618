"""The cost and the cash of each row of a file of results."""

from xlcalc.errors import Phrase, UnreadableInput, show
from xlcalc.files import HostError
from xlcalc.formulas.reading.amounts import Amount, settle
from xlcalc.formulas.reading.cells import cell_amount, is_blank
from xlcalc.formulas.reading.words import normalized
from xlcalc.importing.source import Source, rows_named
from xlcalc.importing.tables import Row

COST_ROLES, CASH_ROLES = ("cost", "buy-in", "fee"), ("cash", "profit", "result")
_MAY_BE_BLANK, _MAY_BE_NEGATIVE = ("fee", "cash"), ("profit", "result")
_FREE = ("free", "freeroll", "gratis", "gratuito")
_DECIMALS = 8  # enough for any coin, and few enough to hide that 3.19 + 0.31 is not quite 3.5 in binary

Amounts = dict[str, Amount]
"""A row's amounts, by the role of their column."""


def read_amounts(source: Source) -> list[Amounts]:
    """All the amounts in the file show each other which mark is decimal."""
    roles = [role for role in source.columns if role in COST_ROLES + CASH_ROLES]
    places = [(row, role) for row in source.rows for role in roles]
    amounts = [_amount(source, row, role) for row, role in places]
    values = settle(amounts, lambda at: source.where(*places[at]))
    doubtful = next((at for at, amount in enumerate(amounts) if amount.doubtful_mark), None)
    if doubtful is not None and not any(amount.decimal_mark or amount.group_mark for amount in amounts):
        source.notes.append(
            f"{source.where(*places[doubtful]).argument} is {show(amounts[doubtful].text)}, which was read as "
            f"{show(values[doubtful])}; if such marks are decimal, write one amount with two decimals."
        )
    settled = (amount._replace(value=value) for amount, value in zip(amounts, values, strict=True))
    return [{role: next(settled) for role in roles} for _ in source.rows]


def costs_and_cashes(source: Source, amounts: list[Amounts]) -> list[tuple[float, float]]:
    _check_result_is_profit(source, amounts)
    pairs, dearer = [], []
    for row, each in zip(source.rows, amounts, strict=True):
        cost = sum(each[role].value for role in COST_ROLES if role in each)
        if source.headings.is_sharkscope:
            cash = each["result"].value + each["buy-in"].value
        elif "cash" in each:
            cash = each["cash"].value
        else:
            cash = cost + each["profit" if "profit" in each else "result"].value
        if round(cash, _DECIMALS) < 0:
            cost, cash = cost - cash, 0
            dearer.append(row)
        pairs.append((round(cost, _DECIMALS), round(cash, _DECIMALS)))
    if dearer:
        source.notes.append(
            f"More than the buy-in was lost in {rows_named(dearer)}, as with a re-entry; Cost includes the rest."
        )
    for column in source.headings.extras():
        if rows := [row for row in source.rows if _is_something(row.cells.get(column.position))]:
            source.notes.append(
                f"{show(column.heading)} is filled in {rows_named(rows)}, and was not read; "
                "check that Cost and Cash in the log include it."
            )
    return pairs


def _amount(source: Source, row: Row, role: str) -> Amount:
    cell, where = source.cell(row, role), source.where(row, role)
    if is_blank(cell):
        if role in _MAY_BE_BLANK:
            return Amount("", 0.0)
        advice = Phrase("type it, or 0 for a freeroll") if role in COST_ROLES else Phrase("type it, or delete the row")
        raise UnreadableInput("{where} is blank; {advice}.", where=where, advice=advice)
    if role in COST_ROLES and isinstance(cell, str) and normalized(cell) in _FREE:
        return Amount("", 0.0)
    amount = cell_amount(cell, where, Phrase("type the amount there, or delete the row"))
    if amount.unit or (amount.value < 0 and role not in _MAY_BE_NEGATIVE):
        advice = Phrase(', or head the column "Profit" if it is after costs') if role == "cash" else Phrase("")
        raise UnreadableInput(
            "{where} is {typed}; use an amount of money, 0 or more{advice}.", where=where, typed=cell, advice=advice
        )
    return amount


def _check_result_is_profit(source: Source, amounts: list[Amounts]) -> None:
    """Outside SharkScope, a result may be a profit, a cash or a finishing place. Only a profit can be below 0."""
    is_unexplained = "result" in source.columns and not source.headings.is_sharkscope
    if is_unexplained and not any(each["result"].value < 0 for each in amounts):
        raise HostError(
            f"{show(source.columns['result'].heading)} in row {source.headings.row.number} could head what you won "
            'before or after costs; rename it "Cash" or "Profit".'
        )


def _is_something(cell: object) -> bool:
    return not is_blank(cell) and str(cell).strip("0.,$ ") != ""
