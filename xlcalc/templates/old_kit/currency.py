"""A currency sign that is chosen once, and shows on every amount."""

from xlcalc.languages import NO_SIGN
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import language, tr
from xlcalc.templates.old_kit import inputs
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import text
from xlcalc.templates.old_kit.spelling import fixed

_SIGNS = ["$", "€", "£", "R$", "¥", "₹", "A$", "C$", "CHF", "kr", "zł"]
"""A number format cannot read a cell, so each of these has its own. Any other sign shows in sentences only."""


def ask(lane: Lane) -> None:
    usual = language().translate(NO_SIGN)
    offered = inputs.TEXT._replace(offers=text(",".join(_SIGNS)))
    lane.setting(tr("Currency sign"), "Currency", None if usual == NO_SIGN else usual, offered)
    lane.work.value("_Sign", 'TRIM(Currency)&IF(LEN(TRIM(Currency))>1," ","")')


def show_on(page: Page) -> None:
    """Put the sign on all the amounts that the page has so far."""
    for sign in _SIGNS:
        shown = sign + " " * (len(sign) > 1)
        page.canvas.reformat(page.canvas.money, f"_Sign={text(shown)}", text(shown) + look.MONEY)


def money(amount: str) -> str:
    """A formula that spells an amount, with its sign."""
    return f"_Sign&{fixed(amount, 2)}"
