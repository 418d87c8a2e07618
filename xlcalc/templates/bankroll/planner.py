"""The bankroll that one game takes, and the profit to come."""

from xlcalc.errors import Phrase
from xlcalc.templates.bankroll import luck
from xlcalc.templates.bankroll.summary import Logged
from xlcalc.templates.kit import charts, inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, IF, IFERROR, INDEX, ISNUMBER, OR, ROUND, N
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import amount, as_it_is, percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Result, Table, together
from xlcalc.templates.kit.sentences import flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr

_FAN_STEPS, _CHART_ROWS = 10, 13
_FEWEST_AHEAD, _MOST_AHEAD = 100, 10_000
_USUAL_RISK = 0.05


def add_planner(book: Book, logged: Logged) -> None:
    aside = tr(
        "Type in the yellow cells. This sheet is for one game; the sheet Schedule takes a week of several. A pay table "
        "may be in any unit: a nine-player sit-and-go has 9 entries and pays 50/30/20."
    )
    page, work = Page(book, Phrase("Planner"), tr("Can I afford this game?"), aside, landscape=True), book.work
    form = Form(page, 35, 15)
    form.section(tr("The game"))
    bankroll = luck.Bankroll(form, "Bankroll", logged)
    buy_in = form.input(tr("Buy-in, fee included"), "Buy_in", inputs.MONEY)
    fee = form.input(tr("Fee in each buy-in"), "Fee", inputs.MONEY_OR_SHARE)
    entries = form.input(tr("Entries"), "Entries", inputs.COUNT_OF)
    own_prizes = form.input(tr("Pay table (blank: 15% paid)"), "Own_payouts", inputs.TEXT)
    roi = form.input(tr("Your true ROI"), "Planned_roi", luck.ROI)
    accepted = form.input(tr("Risk that you accept"), "Accepted_risk", inputs.SHARE)
    ahead = form.input(tr("Tournaments ahead"), "Ahead", inputs.COUNT_OF)

    till, usual = (
        Call("PAYOUT_POOL", counts=1, prices=buy_in, fees=fee),
        Call("PAYOUT_TABLE", prize_pool=100 * entries.number, entries=entries),
    )
    game: Terms = {
        "buy_in": buy_in,
        "roi": roi,
        "payouts": FromInput(IF(is_blank(own_prizes), usual, own_prizes), own_prizes),
    }
    game |= {"entries": entries, "rake": work.value("Rake", IFERROR(INDEX(till, 2, 1) / buy_in.number, 0))}
    risk = work.value("Risk", IF(is_blank(accepted), _USUAL_RISK, accepted.number))
    at_stake: Terms = game | {"bankroll": bankroll.argument}
    ruin, needed = Call("MTT_RISK_OF_RUIN", **at_stake), Call("MTT_BANKROLL", **game, risk=FromInput(risk, accepted))
    wins = roi.number > 0
    too_high = flag(
        roi.number > luck.HIGHEST_ROI,
        "Your true ROI is {read}%, which nobody keeps up; for {typed}%, type the % too.",
        read=as_it_is(100 * roi.number),
        typed=as_it_is(roi.number),
    )
    outside = OR(ahead.number < _FEWEST_AHEAD, ahead.number > _MOST_AHEAD)
    problem = work.first_problem(
        "Plan_problem",
        *(typed.missing for typed in (buy_in, entries, roi)),
        *form.typos,
        *bankroll.problems,
        too_high,
        flag(outside, "Look {fewest} to {most:,} tournaments ahead.", fewest=_FEWEST_AHEAD, most=_MOST_AHEAD),
        till.why,
        Call("PAYOUT_TABLE", prize_pool=100, entries=entries).why,
        ruin.why,
        IF(wins, needed.why, ""),
    )

    form.section(tr("The answer"))
    chance = form.result(tr("Risk of ruin"), "Ruin", look.PERCENT, look.ANSWER).show(unless(problem, ruin))
    enough = form.result(tr("Bankroll needed for your risk"), "Needed", look.WHOLE, look.ANSWER)
    enough.show(unless(problem, IF(wins, needed, luck.NEVER_ENOUGH)))
    form.result(tr("That is, in buy-ins"), "Needed_buy_ins", look.WHOLE).show(
        IF(ISNUMBER(enough), enough / buy_in.number, "")
    )
    at_logged, at_low = (
        form.result(label, name, look.PERCENT).show(
            unless(problem, IF(each == "", "", IFERROR(Call("MTT_RISK_OF_RUIN", **at_stake | {"roi": each}), "")))
        )
        for label, name, each in zip(
            (tr("Risk at your logged ROI"), tr("Risk at the low end of that ROI")),
            ("Logged_ruin", "Cautious_ruin"),
            (work.value("Logged_rate", each) for each in luck.logged_rois(logged)),
            strict=True,
        )
    )
    kelly = form.result(tr("Kelly bankroll (fastest growth)"), "Kelly", look.WHOLE)
    kelly.show(unless(problem, IFERROR(Call("MTT_KELLY", **game), say("none"))))
    form.result(tr(luck.MARKUP), "Most_markup", "0.00").show(unless(problem, 1 + roi.number))
    form = Form(page, 33, 11)
    form.section(tr("In the tournaments ahead"))
    luck.add_bad_luck(form, "", problem, "MTT", game | {"tournaments": ahead})
    _add_fan(page, problem, game, ahead)

    doubts = work.first_problem(
        "Plan_doubt",
        flag(roi.number <= 0, luck.NO_EDGE),
        flag(bankroll.amount < N(enough), "Warning: you cannot afford this game yet."),
        luck.log_is_red(logged),
        flag(
            N(at_logged) > risk,
            "Warning: your log speaks against this game. At its ROI the risk is {risk}.",
            risk=percent(at_logged),
        ),
        flag(
            N(at_low) > risk,
            "Note: your log does not prove that ROI yet. At its low end the risk is {risk}.",
            risk=percent(at_low),
        ),
    )
    facts = say(
        "with {bankroll} and the ROI that you typed, the risk of ruin is {risk}.",
        bankroll=amount(bankroll.amount),
        risk=percent(chance),
    )
    proven = say("You can afford this game, even at the low end of your logged ROI.")
    verdict = unless(doubts, IF(ISNUMBER(at_low), proven, say("You can afford this game, if your ROI is really that.")))
    waiting = flag(AND(*map(is_blank, (buy_in, entries, roi))), "Type the game's buy-in, its entries and your ROI.")
    page.status([problem], spaced(facts, verdict), [doubts, *bankroll.notes], waiting=waiting)


def _add_fan(page: Page, problem: Expr, game: Terms, ahead: Input) -> None:
    """The profit to come, from bad luck to good, with a call for each row but the first."""
    table = Table(page, _FAN_STEPS + 1, heading=32)
    steps = table.result(tr("Profit after this many"), "Fan_steps", look.WHOLE, 15)
    steps.show(unless(problem, ROUND(ahead.number * (page.book.positions(table.rows) - 1) / _FAN_STEPS, 0)))
    columns = [table.result(tr(title), f"Fan_{at}", look.WHOLE, 10) for at, title in enumerate(luck.OUTLOOK, 1)]
    whole = together("Fan", columns[0], columns[-1]).box
    for row in range(1, table.rows + 1):
        box = whole._replace(top=whole.top + row - 1, rows=1)
        profits = Call("MTT_OUTLOOK", **game, tournaments=steps[row]) if row > 1 else 0
        Result(page, "Outlook" if row == table.rows else f"_Outlook_{row}", box, steps.label).show(
            unless(problem, profits)
        )
    series = {each.label: charts.column_of(page.sheet, each.box) for each in reversed(columns)}
    shades = [look.HIGH, "A9D8BC", look.FELT, "F2B8AE", look.LOW]
    chart = charts.lines(charts.column_of(page.sheet, steps.box), series, tr("Tournaments"), shades)
    left = table.left - 3
    below = Box(table.next_row + 1, left, _CHART_ROWS, len(page.widths) - left + 1)
    page.occupy(below)
    charts.place(chart, page.sheet, below, look.WHOLE)
