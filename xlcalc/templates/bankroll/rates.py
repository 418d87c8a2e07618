"""The sheet Rates: what each currency in the log is worth in the player's own."""

from xlcalc.errors import Phrase
from xlcalc.importing.results import MOST_CURRENCIES, Results
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say
from xlcalc.templates.old_kit.table import Table

_RATE = inputs.Entry("0.0000##", is_number=False)  # LOG_REPORT reads it, so it needs no workings


def add_rates(book: Book, results: Results) -> None:
    intro = tr(
        "Only for a log in several currencies. List each, with what one of it is worth in your own currency, which has "
        "the rate 1. If you count in dollars and a euro buys 1.10 of them: USD 1, EUR 1.10."
    )
    page = Page(book, Phrase("Rates"), tr("Exchange rates"), intro, [16, 16, 56])
    table = Table(page, MOST_CURRENCIES)
    table.input(tr("Code"), "Rate_codes", (code for code, _ in results.rates), inputs.TEXT, feeds=False)
    table.input(tr("Rate"), "Rates", (rate for _, rate in results.rates), _RATE, feeds=False)
    # Once a log's only currency is given another rate, a row that was left blank is easily meant to be in it.
    has_blanks = 'SUMPRODUCT(ISNUMBER(Costs)*(Costs<>0)*(TRIM(Currencies)=""))>0'
    note = flag(has_blanks, "Note: rows with no currency are taken to be in your own, and are not converted.")
    page.work.value("_Rates_note", f'IF(COUNTA(Rates)>COUNTIF(Rates,1),IF(COUNTA(Currencies)>0,{note},""),"")')
    fine = f"IF(COUNTA(Rates)=0,{say('the log needs no rates.')},{say('every currency in the log has a rate.')})"
    page.status(["_Unreadable"], fine, ["_Rates_note"])
