"""A week of several games: the bankroll that it takes, and how it may go."""

from xlcalc.errors import Phrase
from xlcalc.templates.bankroll import luck
from xlcalc.templates.bankroll.summary import Logged
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import COUNTA, IF, IFERROR, INDEX, ISNUMBER, OR, ROUND, SUM, SUMPRODUCT, N
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import amount, percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr

_GAMES = 12
_HIGHEST_FEE = 0.3  # no house keeps more, so a number above this is an amount


def add_schedule(book: Book, logged: Logged) -> None:
    aside = tr(
        "Type in the yellow cells: a row for each game of a usual week. Each pays about 15% of its entries. At a "
        "markup of 1.20, a backer pays 120 for a share that costs you 100."
    )
    page, work = Page(book, Phrase("Schedule"), tr("Can I afford this schedule?"), aside, landscape=True), book.work
    table = Table(page, _GAMES, heading=32)
    table.input(tr("Game"), "Games", inputs.TEXT, 19)
    buy_ins = table.input(tr("Buy-in with fee"), "Game_buy_ins", inputs.MONEY, 11)
    fees = table.input(tr("Fee, as a share"), "Fee_shares", inputs.SHARE, 11)
    entries = table.input(tr("Entries"), "Field_sizes", inputs.COUNT_OF, 10)
    rois = table.input(tr("Your true ROI"), "Rois", luck.ROI, 10)
    times = table.input(tr("Times a week"), "Times_a_week", inputs.Entry("0.0#"), 11)
    form = Form(page, 38, 15)
    form.section(tr("The plan"))
    bankroll = luck.Bankroll(form, "Schedule_bankroll_now", logged)
    weeks = form.input(tr("Weeks ahead"), "Weeks", inputs.COUNT_OF)
    risk = form.input(tr("Risk that you accept"), "Schedule_risk", inputs.SHARE)

    counts = work.array("Planned_counts", _GAMES, IF(is_blank(times), "", ROUND(times.number * weeks.number, 0)))
    played = work.array("Played_counts", _GAMES, IF(ISNUMBER(counts), counts, 0))
    games: Terms = {
        "buy_ins": buy_ins,
        "rois": rois,
        "entries": entries,
        "counts": FromInput(counts, times),
        "rakes": fees,
    }
    at_risk: Terms = games | {"risk": FromInput(risk & "", risk)}
    cost = work.value("Schedule_cost", SUMPRODUCT(buy_ins.number * played))
    profit = work.value("Schedule_profit", SUMPRODUCT(buy_ins.number * played * rois.number))
    outlook, needed = Call("SCHEDULE_OUTLOOK", **games), Call("SCHEDULE_BANKROLL", **at_risk)
    waiting = flag(
        COUNTA(buy_ins, entries, rois, times) == 0, "Type a game: its buy-in, entries, your ROI and the times a week."
    )
    problem = work.first_problem(
        "Schedule_problem",
        waiting,
        *table.typos,
        *form.typos,
        flag(weeks.number == 0, "Type how many weeks to look ahead."),
        *_typos(fees, rois, times, played),
        *bankroll.problems,
        outlook.why,
        IF(profit > 0, needed.why, ""),
    )

    form.section(tr("The answer"))
    enough = form.result(tr("Bankroll needed for your risk"), "Schedule_needed", look.WHOLE, look.ANSWER)
    enough.show(unless(problem, IF(profit > 0, needed, luck.NEVER_ENOUGH)))
    is_short = []
    labels = {
        "Schedule_logged_needed": tr("Needed at your logged ROI"),
        "Schedule_cautious_needed": tr("Needed at the low end of that ROI"),
    }
    for (name, label), each in zip(labels.items(), luck.logged_rois(logged), strict=True):
        roi = work.value("Logged_rate", each)
        at_that = IFERROR(Call("SCHEDULE_BANKROLL", **at_risk | {"rois": IF(played > 0, roi, "")}), "")
        shown = form.result(label, name, look.WHOLE).show(
            unless(problem, IF(roi == "", "", IF(roi > 0, at_that, luck.NEVER_ENOUGH)))
        )
        is_short.append(OR(shown == luck.NEVER_ENOUGH, N(shown) > bankroll.amount))
    form.result(tr("Average buy-in"), "Schedule_buy_in", look.MONEY).show(unless(problem, cost / SUM(played)))
    form.result(tr("ROI of the whole schedule"), "Schedule_roi", look.PERCENT_GAIN).show(unless(problem, profit / cost))
    form.result(tr(luck.MARKUP), "Schedule_markup", "0.00").show(unless(problem, 1 + profit / cost))
    form.section(tr("In the weeks ahead"))
    form.result(tr("Tournaments"), "Weeks_played", look.WHOLE).show(unless(problem, SUM(played)))
    luck.add_bad_luck(form, "weeks_", problem, "SCHEDULE", games)
    form.section(tr("Profit by then"))
    profits = work.reserve("Weeks_outlook", 1, len(luck.OUTLOOK)).define(unless(problem, outlook))
    for at, title in enumerate(luck.OUTLOOK, 1):
        form.result(tr(title), f"Weeks_profit_{at}", look.WHOLE).show(INDEX(profits, 1, at))

    doubts = work.first_problem(
        "Schedule_doubt",
        flag(profit <= 0, luck.NO_EDGE),
        flag(bankroll.amount < N(enough), "Warning: you cannot afford this schedule yet."),
        luck.log_is_red(logged),
        flag(
            is_short[0], "Warning: your log, at an ROI of {roi}, speaks against this schedule.", roi=percent(logged.roi)
        ),
        flag(
            is_short[1],
            "Note: your log does not prove those ROIs yet. Its low end is {roi}.",
            roi=percent(logged.low_roi),
        ),
    )
    facts = say("your bankroll is {bankroll}.", bankroll=amount(bankroll.amount))
    verdict = unless(doubts, say("You can afford this schedule, if your ROIs are really what you typed."))
    page.status([problem], spaced(facts, verdict), [doubts, *bankroll.notes], waiting=waiting)


def _typos(fees: Input, rois: Input, times: Input, played: Expr) -> list[Flag]:
    return [
        times.typo(
            (1 - is_blank(times)) * (times.number <= 0) * (times != 0),
            Phrase('{where} is "{typed}"; type a plain number, 0 or more.'),
        ),
        times.typo(
            (times.number > 0) * (played == 0),
            Phrase("{where} is {typed}, which is not even once; look more weeks ahead."),
        ),
        rois.typo(
            rois.number > luck.HIGHEST_ROI,
            Phrase("{where} is {percent}%, which nobody keeps up; for 20%, type the % too."),
        ),
        fees.typo(
            fees.number > _HIGHEST_FEE,
            Phrase("{where} is {percent}%, more than any house keeps; give a share, such as 9%."),
        ),
    ]
