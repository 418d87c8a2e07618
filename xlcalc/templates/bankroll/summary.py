"""The sheet Summary: what the log says about the player's money, tournaments and cash games."""

from typing import NamedTuple

from xlcalc.bankroll.roi import Standing
from xlcalc.errors import Phrase
from xlcalc.templates.bankroll.log import LogSheet
from xlcalc.templates.kit import charts, look
from xlcalc.templates.kit.calls import comparable
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, IF, IFERROR, ISNUMBER, OR, N
from xlcalc.templates.kit.number_text import amount
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Result, together
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced
from xlcalc.templates.kit.translation import tr

_CHART_ROWS = 13


class Logged(NamedTuple):
    """What the planners take from the log. A figure that it cannot give is ""."""

    problem: Expr
    is_empty: Flag
    balance: Result
    deposits: Result
    played: Result
    profit: Result
    roi: Expr
    low_roi: Expr
    hourly_rate: Result
    deviation: Result
    low_rate: Result


def add_summary(log: LogSheet) -> Logged:
    aside = tr(
        "From the sheet Log, in your own currency. The tournament figures are from before any share sold. The low and "
        "high ends are a 95% interval."
    )
    page = Page(log.book, Phrase("Summary"), tr("Am I a winner?"), aside, landscape=True)
    form = Form(page, 32, 18)
    form.section(tr("Tournaments"))
    played = form.result(tr("Played"), "Played", look.WHOLE)
    form.result(tr("Cashed"), "Share_cashed", look.PERCENT)
    form.result(tr("Average buy-in"), "Average_buy_in", look.MONEY)
    profit = form.result(tr("Profit"), "Profit", look.GAIN, look.ANSWER)
    so_far = form.result(tr("ROI so far"), "Logged_roi", look.PERCENT_GAIN)
    at_least = form.result(tr("True ROI could be as low as"), "Low_roi", look.PERCENT_GAIN)
    form.result(tr("or as high as"), "High_roi", look.PERCENT_GAIN)
    said = form.result(tr("Verdict"), "Verdict", look.TEXT_RESULT, look.ANSWER)
    together("Tournament_figures", played, said).show(IFERROR(log.report("tournaments"), ""))

    form = Form(page, 34, 15)
    form.section(tr("Your money"))
    balance = form.result(tr("Balance"), "Balance", look.MONEY, look.ANSWER)
    deposits = form.result(tr("Deposited"), "Deposited", look.MONEY)
    withdrawn = form.result(tr("Withdrawn"), "Withdrawn", look.MONEY)
    own = form.result(tr("Your own profit, after shares sold"), "Own_profit", look.GAIN)
    deepest = form.result(tr("Worst downswing so far"), "Worst_downswing", look.MONEY)
    together("Money_figures", balance, deepest).show(IFERROR(log.report("balance"), ""))

    form = Form(page, 32, 15)
    form.section(tr("Cash games"))
    sessions = form.result(tr("Sessions"), "Sessions", look.WHOLE)
    form.result(tr("Profit at the cash tables"), "Cash_profit", look.GAIN, look.ANSWER)
    form.result(tr("Hours"), "Cash_hours", "#,##0.0")
    rate = form.result(tr("Profit an hour"), "Hourly_rate", look.GAIN)
    deviation = form.result(tr("Deviation an hour"), "Hourly_deviation", look.MONEY)
    low_rate = form.result(tr("True rate could be as low as"), "Low_hourly_rate", look.GAIN)
    together("Cash_figures", sessions, low_rate).show(IFERROR(log.report("sessions"), ""))
    _chart(page, log, said.box.top + 2)

    is_empty = AND(ISNUMBER(played), N(played) + N(sessions) + N(deposits) + N(withdrawn) == 0)
    waiting = flag(is_empty, "The log is empty; type or paste your results on the sheet Log.")
    facts = say("your own profit is {profit}, and your balance {balance}.", profit=amount(own), balance=amount(balance))
    verdict, roi, low_roi = (log.book.work.value(each.text, comparable(each)) for each in (said, so_far, at_least))
    losing = Flag(verdict == Standing.LOSING.value, say("Warning: you are probably losing at tournaments."))
    overdrawn = flag(AND(deposits > 0, balance < 0), "Note: the balance is below 0, so a deposit may be missing.")
    warnings = [losing, overdrawn, log.notes]
    log.page.status([log.problem], facts, warnings, waiting=waiting)
    page.status([log.problem], spaced(facts, _in_words(verdict)), warnings, waiting=waiting)
    log.rates_page.status([log.problem], say("the log needs no more rates."), [log.notes], waiting=waiting)
    return Logged(log.problem, waiting, balance, deposits, played, profit, roi, low_roi, rate, deviation, low_rate)


def _in_words(verdict: Expr) -> Expr:
    winning = say("You are very likely a winner at tournaments.")
    big = say("Big fields could explain your losses; fill in Field size to be told more.")
    too_early = say("These tournaments cannot yet tell whether you win or lose in the long run.")
    is_said = OR(verdict == "", verdict == Standing.LOSING.value)
    unsure = IF(verdict == Standing.NEEDS_FIELDS.value, big, too_early)
    return IF(is_said, "", IF(verdict == Standing.WINNING.value, winning, unsure))


def _chart(page: Page, log: LogSheet, top: int) -> None:
    curve = log.curve.box
    counts, profits = (charts.column_of(log.curve.sheet, curve._replace(left=curve.left + at)) for at in (0, 1))
    page.put(Box(top, 1, 1, len(page.widths) - 1), tr("Your own profit, by date"), look.HEADER)
    chart = charts.lines(counts, {tr("Profit"): profits}, tr("Tournaments and sessions"), look.SERIES[1:])
    below = Box(top + 1, 1, _CHART_ROWS, len(page.widths) - 1)
    page.occupy(below)
    charts.place(chart, page.sheet, below, look.WHOLE)
