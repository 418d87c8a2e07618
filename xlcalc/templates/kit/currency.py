"""A currency sign that is chosen once, and shows on every amount."""

from xlcalc.languages import NO_SIGN
from xlcalc.templates.kit import inputs
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.formats import SIGNS
from xlcalc.templates.kit.functions import IF, LEN, TRIM
from xlcalc.templates.kit.number_text import amount
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.translation import language, tr


class CurrencyInput:
    """Adds its input to a form. Call it to spell an amount for a sentence."""

    def __init__(self, form: Form) -> None:
        book, usual = form.page.book, language().translate(NO_SIGN)
        typed = form.input(tr("Currency sign"), "Currency", inputs.TEXT._replace(offers=expr(",".join(SIGNS))))
        book.type_in({} if usual == NO_SIGN else {"Currency": usual})
        self.sign = book.sign = book.work.value("Sign", TRIM(typed) & IF(LEN(TRIM(typed)) > 1, " ", ""))

    def __call__(self, number: Expr) -> Expr:
        return self.sign & amount(number)
