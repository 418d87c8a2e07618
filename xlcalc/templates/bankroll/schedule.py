"""A week of several games: the bankroll that it takes, and how it may go."""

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
from xlcalc.templates.old_kit import inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, flag, say, when
from xlcalc.templates.old_kit.table import Table

_GAMES = 12
_HIGHEST_FEE = 0.3  # no house keeps more, so a number above this is an amount


def add_schedule(book: Book) -> None:
    intro = tr("Type in the yellow cells: a row for each game of a usual week. Each pays about 15% of its entries.")
    page = Page(book, Phrase("Schedule"), tr("Can I afford this schedule?"), intro, [27, 15, 15, 15, 15, 15])
    table = Table(page, _GAMES)
    table.input(
        tr("Game"), "Games", [tr("Daily turbo"), tr("Evening main"), tr("Sunday major")], inputs.TEXT, feeds=False
    )
    buy_ins = table.input(tr("Buy-in with fee"), "Buy_ins", [11, 22, 109], inputs.MONEY)
    fees = table.input(tr("Fee, as a share"), "Fee_shares", [0.09, 0.09, 0.08], inputs.SHARE)
    entries = table.input(tr("Entries"), "Field_sizes", [300, 800, 5000], inputs.COUNT)
    rois = table.input(tr("Your true ROI"), "Rois", [0.25, 0.2, 0.1], ROI_ENTRY)
    counts = table.input(tr("Times a week"), "Times_a_week", [20, 6, 1], inputs.Entry("0.0#"))

    left, _, right = page.split(2, 1, 3)
    weeks = left.setting(tr("Weeks ahead"), "Weeks", 52, inputs.COUNT)
    bankroll = left.setting(tr("Bankroll"), "Schedule_bankroll_now", 8000, inputs.LARGE_MONEY)
    risk = left.setting(tr("Risk that you accept"), "Schedule_risk", 0.05, inputs.SHARE)
    table.working("Planned_counts", "ROUND([Times_a_week]*_Weeks,0)")
    planned = Term("_Planned_counts", counts.label, counts.first_row)
    games = buy_ins.read, rois.read, entries.read, planned, fees.read
    outlook = Call("SCHEDULE_OUTLOOK", *games)

    work = page.work
    work.value("_Schedule_cost", "SUMPRODUCT(_Buy_ins,_Planned_counts)")
    work.value("_Schedule_profit", "SUMPRODUCT(_Buy_ins,_Planned_counts,_Rois)")
    needed, wins = Call("SCHEDULE_BANKROLL", *games, risk), "_Schedule_profit>0"
    problem = work.first_problem(
        "_Schedule_problem",
        *(typed.problem for typed in (buy_ins, fees, entries, rois, counts, weeks, bankroll, risk)),
        flag("_Weeks=0", "Type how many weeks to look ahead."),
        *_slips(table, buy_ins, rois, counts),
        flag("SUM(_Planned_counts)=0", "Type a game: its buy-in, entries, your ROI and the times a week."),
        outlook.why,
        f'IF({wins},{needed.why},"")',
    )
    enough = when(problem, f"IF({wins},{needed},{say(NEVER_ENOUGH)})")
    right.figure(tr("Bankroll needed for your risk"), "Schedule_needed", enough, look.MONEY, look.TOTAL)
    average = when(problem, "_Schedule_cost/SUM(_Planned_counts)")
    right.figure(tr("Average buy-in"), "Schedule_buy_in", average, look.MONEY)
    roi = when(problem, "_Schedule_profit/_Schedule_cost")
    right.figure(tr("ROI of the whole schedule"), "Schedule_roi", roi, look.PERCENT_GAIN)
    right.figure(tr(MARKUP), "Schedule_markup", when(problem, markup("_Schedule_roi")), "0.00")

    page.section(tr("In the weeks ahead"))
    downswings = Call("SCHEDULE_DOWNSWING", *games, DOWNSWING_SHARES)
    bad_luck(page, "weeks_", problem, Call("SCHEDULE_LOSS_CHANCE", *games), downswings)
    page.gap()
    _profits(page, problem, outlook)
    _status(page, problem)


def _slips(table: Table, buy_ins: Input, rois: Input, counts: Input) -> list[str]:
    """The workings read a blank as 0, which would leave a game out, or make it break even, in silence."""
    no_roi, no_count = (inputs.is_blank(typed.in_row) for typed in (rois, counts))
    checks = {
        "No_roi": (f"AND([Buy_ins]>0,{no_roi})", Phrase("{game} has no ROI; type one, with 0 if you break even.")),
        "No_count": (
            f"AND([Buy_ins]>0,{no_count})",
            Phrase("{game} has no times a week; type it, with 0 to leave the game out."),
        ),
        "Never": (
            "AND([Times_a_week]>0,[Planned_counts]=0)",
            Phrase("{game} is not played even once; look more weeks ahead."),
        ),
        "High_roi": (
            f"[Rois]>{HIGHEST_ROI}",
            Phrase("{game} has an ROI above {most:.0%}; for 20%, type the % too.", most=HIGHEST_ROI),
        ),
        "High_fee": (
            f"[Fee_shares]>{_HIGHEST_FEE}",
            Phrase("{game} has a fee above {most:.0%}; give a share, such as 9%.", most=_HIGHEST_FEE),
        ),
    }
    problems = []
    for name, (condition, words) in checks.items():
        last = f"MAX({table.working(f'Game_{name.lower()}', f'IF({condition},[#],0)')})"
        problems.append(flag(f"{last}>0", words, game=say("The game in row {row}", row=buy_ins.row_of(last))))
    return problems


def _profits(page: Page, problem: str, outlook: Call) -> None:
    profits = page.work.array("_Weeks_outlook", when(problem, outlook), 1, len(OUTLOOK))
    table = Table(page, 1)
    table.result(tr("Profit after this many"), "Weeks_played", when(problem, "SUM(_Planned_counts)"), look.WHOLE)
    for position, title in enumerate(map(tr, OUTLOOK), 1):
        table.result(title, f"Weeks_profit_{position}", when(problem, f"INDEX({profits},1,{position})"), look.WHOLE)
    table.name_last_columns("Weeks_profits", len(OUTLOOK))
    page.note(tr("At a markup of 1.20, a backer pays 120 for a share that costs you 100. Below the most, they profit."))


def _status(page: Page, problem: str) -> None:
    verdict = say("you can afford this schedule, if your ROIs are really what you typed.")
    for condition, sentence in [
        ("_Schedule_bankroll_now<_Schedule_needed", say("you cannot afford this schedule yet.")),
        ("_Schedule_profit<=0", say("without a positive ROI no bankroll lasts.")),
    ]:
        verdict = f"IF({condition},{sentence},{verdict})"
    page.status(
        [problem, all_numbers("_Weeks_loss_chance,_Weeks_downswings,_Weeks_outlook", 3 + len(OUTLOOK))], verdict
    )
