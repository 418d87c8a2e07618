"""The log of results, and what it says about the player's ROI.

LOG_REPORT does the sums, so that a row costs one short formula, and a log may have 100,000.
"""

from xlcalc.errors import Phrase
from xlcalc.formulas.declarations.logs import CURVE_POINTS
from xlcalc.importing.results import Results
from xlcalc.templates.bankroll.breakdown import add_breakdown
from xlcalc.templates.bankroll.rates import add_rates
from xlcalc.templates.bankroll.reports import report, why_not
from xlcalc.templates.bankroll.sample import sample
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import all_numbers, flag, say, when
from xlcalc.templates.old_kit.table import Table

_MARGIN = 40_000  # rows below the log in which a stray result is noticed
_AMOUNT = inputs.MONEY._replace(is_number=False)  # LOG_REPORT reads it, so it needs no workings


def add_log(book: Book, own: Results | None = None) -> Page:
    """The sheet Log, followed by Breakdown and Rates."""
    results = own or sample()
    start = (
        tr("Add results below the last row") if own else tr("Replace the made-up sample below with your own results")
    )
    intro = tr(
        "{start}; there is room for {rows:,} rows. Leave Cash blank when you won nothing, and Currency when "
        "it is your own. A freeroll costs 0. Only this summary is printed.",
        start=start,
        rows=results.room,
    )
    page = Page(book, Phrase("Log"), tr("Tournament results"), intro, [14, 30, 15, 15, 12, 17])
    _add_summary(page)
    page.stop_printing()
    page.gap()
    _add_table(page, results)
    _check(page)
    add_breakdown(book)
    add_rates(book, results)
    return page


def _add_summary(page: Page) -> None:
    work, (left, right) = page.work, page.split(2, 4)
    work.array("_Totals", report("totals"), 1, 7)
    work.first_problem("_Unreadable", why_not("totals", "_Totals"))
    work.array("_Interval", when("_Unreadable", report("roi")), 1, 3)
    work.first_problem("_Log_problem", "_Unreadable", why_not("roi", "_Interval"))
    work.array("_Curve", when("_Unreadable", report("curve")), CURVE_POINTS, 2)
    work.first_problem("_Dates_problem", "_Unreadable", why_not("curve", "_Curve"))
    work.array("_Deepest", when("_Dates_problem", report("downswing")), 1)

    played, average, _, _, profit, _, cashed = (f"INDEX(_Totals,1,{column})" for column in range(1, 8))
    left.figure(tr("Played"), "Played", when("_Unreadable", played), look.WHOLE)
    left.figure(tr("Cashed"), "Share_cashed", when("_Unreadable", f"{cashed}/{played}"), look.PERCENT)
    left.figure(tr("Average buy-in"), "Average_buy_in", when("_Unreadable", average), look.MONEY)
    left.figure(tr("Profit"), "Profit", when("_Unreadable", profit), look.GAIN, look.TOTAL)
    figures = {
        tr("ROI so far"): "Logged_roi",
        tr("True ROI could be as low as"): "Low_roi",
        tr("or as high as"): "High_roi",
    }
    for position, (label, name) in enumerate(figures.items(), 1):
        value = when("_Log_problem", f"INDEX(_Interval,1,{position})")
        right.figure(label, name, value, look.PERCENT_GAIN, look.TOTAL if position == 1 else look.RESULT)
    right.figure(tr("Worst downswing so far"), "Worst_downswing", when("_Dates_problem", "_Deepest"), look.MONEY)
    page.note(
        tr("The ROI's ends are a 95% interval. In fields of thousands it misses more often, mostly by being too low.")
    )

    page.section(charts.caption("_Dates_problem", say("Running profit, by date")))
    for column, name in enumerate(("_Played_so_far", "_Profit_so_far"), 1):
        work.column(name, [f"N(INDEX(_Curve,[#],{column}))"] * CURVE_POINTS)
    charts.lines(
        page, 12, "_Played_so_far", {tr("Profit"): "_Profit_so_far"}, look.WHOLE, tr("Tournaments"), look.SERIES[1:]
    )


def _add_table(page: Page, results: Results) -> None:
    table = Table(page, results.room, margin=_MARGIN)
    dates, events, costs, cashes, currencies = zip(*results.rows, strict=True)
    table.input(tr("Date"), "Dates", dates, inputs.DATE, feeds=False)
    table.input(tr("Event"), "Events", (event or None for event in events), inputs.TEXT, feeds=False)
    table.input(tr("Cost"), "Costs", costs, _AMOUNT, feeds=False)
    table.input(tr("Cash"), "Cashes", (cash or None for cash in cashes), _AMOUNT, feeds=False)
    table.name_last_columns("_Amounts", 2)
    table.input(tr("Currency"), "Currencies", (code or None for code in currencies), inputs.TEXT, feeds=False)
    page.work.array("_Running_profit", when("_Unreadable", report("running")), results.room)
    table.result(tr("Running profit"), "Running_profit", None, look.GAIN, may_have_gaps=True)


def _check(page: Page) -> None:
    # A spreadsheet drops its own currency sign as it is typed, and keeps any other as text.
    as_own = 'IF(ISNUMBER(_Amounts),DOLLAR(1,0),_Amounts&"")'
    by_signs_alone = f"AND({inputs.has_text('_Amounts')},COUNTA(Currencies,Rates)=0)"
    page.work.array("_Has_other_sign", f"IF({by_signs_alone},ISERROR(SUM(XLCALC_NUMBER({as_own}))),FALSE)", 1)
    verdict = (
        f"IF(_Low_roi>0,{say('you are very likely a winning player.')},"
        f"IF(_High_roi<0,{say('you are probably losing.')},"
        f"{say('these results cannot yet tell whether you win or lose in the long run.')}))"
    )
    unsigned = flag(
        "_Has_other_sign",
        "Note: some amounts have a foreign currency sign and others have none. All are taken to be in that currency.",
    )
    problems = ["_Log_problem", "_Dates_problem", all_numbers("_Interval", 3), all_numbers("_Deepest", 1)]
    page.status(problems, verdict, [unsigned, "_Rates_note"])
