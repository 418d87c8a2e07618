"""The bankroll that a game takes, and the profit to come."""

from xlcalc.errors import Phrase
from xlcalc.templates.bankroll.luck import (
    DOWNSWING_SHARES,
    HIGHEST_ROI,
    MARKUP,
    NEVER_ENOUGH,
    OUTLOOK,
    ROI_ENTRY,
    bad_luck,
    markup,
)
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.buy_ins import part_of_buy_in
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, flag, say, when
from xlcalc.templates.old_kit.spelling import as_it_is, percent
from xlcalc.templates.old_kit.table import Table

_FAN_STEPS = 10
_FEWEST_AHEAD, _MOST_AHEAD = 100, 10_000
_LOWEST_WIN_RATE = 0.25  # in big blinds per 100 hands: a smaller one is 5% typed for 5


def add_planner(book: Book, log_trouble: str) -> None:
    intro = tr("Type in the yellow cells. This sheet is for one game; the sheet Schedule takes a week of several.")
    page = Page(
        book, Phrase("Planner"), tr("Can I afford this game?"), intro, [27, 15, 15, 15, 15, 15], status_letters=300
    )
    _fan(page, _tournaments(page))
    _cash_games(page)
    at_typed = say("at the ROI that you typed, the risk of ruin is {risk}.", risk=percent("_Ruin"))
    verdicts = [
        ("_Planned_roi<=0", say("without a positive ROI no bankroll lasts.")),
        ("_Bankroll<_Needed", say("you cannot afford this game yet: {why}", why=at_typed)),
        ("N(_Cautious_ruin)>_Risk", at_typed),
        ("ISNUMBER(_Low_roi)", say("you can afford this game, even at the low end of your logged ROI.")),
    ]
    verdict = say("you can afford this game, if your ROI is really what you typed.")
    for condition, sentence in reversed(verdicts):
        verdict = f"IF({condition},{sentence},{verdict})"
    against = say(
        "Warning: your log speaks against this game. At its ROI the risk is {risk}.", risk=percent("_Logged_ruin")
    )
    unproven = flag(
        "N(_Cautious_ruin)>_Risk",
        "Note: your log does not prove that ROI yet. At its low end the risk is {risk}.",
        risk=percent("_Cautious_ruin"),
    )
    warnings = [
        f"IF(N(_Logged_ruin)>_Risk,{against},{unproven})",
        flag(f'AND({log_trouble}<>"",COUNTA(Costs)>0)', "Note: see the status line of the Log, which is red."),
    ]
    page.status(
        ["_Fan_problem", "_Cash_problem", all_numbers("_Ruin,_Loss_chance,_Bad_downswing,_Fan_1", _FAN_STEPS + 4)],
        verdict,
        warnings,
    )


def _game(roi: object, *between: object) -> list[object]:
    """The arguments that the MTT_ formulas share."""
    prizes = f"IF({inputs.is_blank('Own_payouts')},{Call('PAYOUT_TABLE', '100*_Entries', '_Entries')},Own_payouts)"
    game = Term("_Buy_in", tr("Buy-in")), roi, Term(prizes, tr("Pay table")), Term("_Entries", tr("Entries"))
    return [*game, *between, "_Rake"]


def _tournaments(page: Page) -> Input:
    page.section(tr("Tournaments"))
    work, (left, _, right) = page.work, page.split(2, 1, 3)
    bankroll = left.setting(tr("Bankroll"), "Bankroll", 5000, inputs.LARGE_MONEY)
    buy_in = left.setting(tr("Buy-in, fee included"), "Buy_in", 22, inputs.MONEY)
    fee_problem = part_of_buy_in(left, tr("Fee in each buy-in"), "Fee", 2)
    entries = left.setting(tr("Entries"), "Entries", 500, inputs.COUNT)
    left.setting(tr("Pay table (blank: 15% paid)"), "Own_payouts", None, inputs.TEXT)
    roi = left.setting(tr("Your true ROI"), "Planned_roi", 0.2, ROI_ENTRY)
    accepted = left.setting(tr("Risk that you accept"), "Accepted_risk", 0.05, inputs.SHARE)
    ahead = left.setting(tr("Tournaments ahead"), "Ahead", 1000, inputs.COUNT)
    work.value("_Rake", "IFERROR(_Fee_amount/_Buy_in,0)")
    work.value("_Risk", "IF(_Accepted_risk=0,0.05,_Accepted_risk)")
    ruin, needed = Call("MTT_RISK_OF_RUIN", bankroll, *_game(roi)), Call("MTT_BANKROLL", *_game(roi), accepted)
    wins = "_Planned_roi>0"
    problem = work.first_problem(
        "_Plan_problem",
        *(typed.problem for typed in (bankroll, buy_in, entries, roi, accepted)),
        fee_problem,
        flag("_Buy_in=0", "Type the buy-in."),
        Call("PAYOUT_TABLE", 100, entries).why,
        flag(
            f"_Planned_roi>{HIGHEST_ROI}",
            "Your true ROI is {read}%, which nobody keeps up; for {typed}%, type the % too.",
            read=as_it_is("100*_Planned_roi"),
            typed=as_it_is("_Planned_roi"),
        ),
        ruin.why,
        f'IF({wins},{needed.why},"")',
    )
    right.figure(tr("Risk of ruin"), "Ruin", when(problem, ruin), look.PERCENT, look.TOTAL)
    enough = when(problem, f"IF({wins},{needed},{say(NEVER_ENOUGH)})")
    right.figure(tr("Bankroll needed for your risk"), "Needed", enough, look.MONEY, look.TOTAL)
    right.figure(tr("That is, in buy-ins"), "Needed_buy_ins", when(problem, "_Needed/_Buy_in", wins), look.WHOLE)
    kelly = when(problem, f"IFERROR({Call('MTT_KELLY', *_game(roi))},{say('none')})")
    right.figure(tr("Kelly bankroll (fastest growth)"), "Kelly", kelly, look.MONEY)
    right.figure(tr(MARKUP), "Most_markup", when(problem, markup("_Planned_roi")), "0.00")
    for label, name, logged in (
        (tr("Risk at your logged ROI"), "Logged_ruin", "_Logged_roi"),
        (tr("Risk at the low end of that ROI"), "Cautious_ruin", "_Low_roi"),
    ):
        at_that = f'IFERROR({Call("MTT_RISK_OF_RUIN", bankroll, *_game(logged))},"")'
        right.figure(label, name, when(problem, at_that, f"ISNUMBER({logged})"), look.PERCENT)
    return ahead


def _fan(page: Page, ahead: Input) -> None:
    outside = f"OR(_Ahead<{_FEWEST_AHEAD},_Ahead>{_MOST_AHEAD})"
    advice = flag(outside, "Look {fewest} to {most:,} tournaments ahead.", fewest=_FEWEST_AHEAD, most=_MOST_AHEAD)
    problem = page.work.first_problem("_Fan_problem", "_Plan_problem", ahead.problem, advice)
    page.note(tr("A pay table may be in any unit. A nine-player sit-and-go has 9 entries and pays 50/30/20."))
    page.section(tr("In the tournaments ahead"))
    game = _game("_Planned_roi", "_Ahead")
    bad_luck(page, "", problem, Call("MTT_LOSS_CHANCE", *game), Call("MTT_DOWNSWING", *game, DOWNSWING_SHARES))
    page.gap()
    page.section(charts.caption(problem, say("Profit to come, from bad luck to good")))
    table = Table(page, _FAN_STEPS + 1)
    table.result(
        tr("After this many tournaments"),
        "Fan_steps",
        when(problem, f"ROUND(_Ahead*([#]-1)/{_FAN_STEPS},0)"),
        look.WHOLE,
    )
    outlooks = []
    for row in range(2, _FAN_STEPS + 2):  # one call for each row but the first, which is all zeros
        outlook = Call("MTT_OUTLOOK", *_game("_Planned_roi", f"INDEX(_Fan_steps,{row})"))
        outlooks.append(page.work.array(f"_Outlook_{row}", when(problem, outlook), 1, len(OUTLOOK)))
    for position, title in enumerate(map(tr, OUTLOOK), 1):
        profits = [0, *(f"INDEX({outlook},1,{position})" for outlook in outlooks)]
        table.result(title, f"Fan_{position}", [when(problem, profit) for profit in profits], look.WHOLE)
    table.name_last_columns("Outlook", len(OUTLOOK), rows=1)
    series = {title: f"_Fan_{position}" for position, title in reversed(list(enumerate(map(tr, OUTLOOK), 1)))}
    shades = [look.HIGH, "A9D8BC", look.FELT, "F2B8AE", look.LOW]
    charts.lines(page, 13, "_Fan_steps", series, look.WHOLE, tr("Tournaments"), shades)


def _cash_games(page: Page) -> None:
    page.section(tr("Cash games, in big blinds"))
    left, _, right = page.split(2, 1, 3)
    bankroll = left.setting(tr("Cash bankroll"), "Cash_bankroll", 3000, inputs.Entry(look.WHOLE, share_if="TRUE"))
    per_hundred = inputs.Entry(look.GAIN, signed=True, share_if=f"_Win_rate<{_LOWEST_WIN_RATE}")
    rate = left.setting(tr("Win rate per 100 hands"), "Win_rate", 5, per_hundred)
    deviation = left.setting(tr("Deviation per 100 hands"), "Deviation", 90, inputs.LARGE_MONEY)
    ruin, is_used = Call("RISK_OF_RUIN", bankroll, rate, deviation), "COUNTA(Cash_bankroll,Win_rate,Deviation)>0"
    problem = page.work.first_problem(
        "_Cash_problem", bankroll.problem, rate.problem, deviation.problem, f'IF({is_used},{ruin.why},"")'
    )
    right.figure(tr("Risk of ruin"), "Cash_ruin", when(problem, ruin, is_used), look.PERCENT, look.TOTAL)
    needed = f'IF(_Win_rate>0,IFERROR({Call("BANKROLL_NEEDED", rate, deviation, "_Risk")},""),{say(NEVER_ENOUGH)})'
    right.figure(tr("Bankroll needed for your risk"), "Cash_needed", when(problem, needed, is_used), look.WHOLE)
    page.note(tr("A deviation of 80 to 100 is usual in no-limit hold'em. Clear all three if you play no cash games."))
