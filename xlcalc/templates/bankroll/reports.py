"""Asking LOG_REPORT about the sheets Log and Rates."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit.translation import language
from xlcalc.templates.old_kit.snippets import Call, Term, first_row, text

_COLUMNS = {
    "Costs": Phrase("Cost"),
    "Cashes": Phrase("Cash"),
    "Dates": Phrase("Date"),
    "Currencies": Phrase("Currency"),
    "Rate_codes": Phrase("Code on the sheet Rates"),
    "Rates": Phrase("Rate on the sheet Rates"),
}


def report(item: str) -> str:
    """A formula for one item, or for "" if the log cannot give it."""
    return f'IFERROR({_call(item)},"")'


def why_not(item: str, working: str) -> str:
    """A formula for why the `working` for an item is empty. It reads the log again only then."""
    return f'IF(COUNT({working})=0,{_call(item).why},"")'


def _call(item: str) -> Call:
    columns = (Term(name, label, first_row(name)) for name, label in _COLUMNS.items())
    return Call("LOG_REPORT", text(item), *columns, text(language().code))
