"""What a call needs on the bubble. With the add-in, also whether a hand has it, and who can pressure whom."""

from xlcalc.errors import Phrase
from xlcalc.templates.editions import AllIn, edition_of
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, field, grids, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, all_numbers, flag, player_name, say, when
from xlcalc.templates.old_kit.spelling import percent
from xlcalc.templates.old_kit.table import Table

_SEATS = 10


def build(book: Book) -> None:
    intro = tr(
        "Type in the yellow cells. Stacks are as they were before the hand. Villain is all in, everyone else has "
        "folded, and hero must decide."
    )
    if book.work.portable:
        intro += " " + tr("This edition is for a last table only: other tables and a longer pay table need the add-in.")
    else:
        intro += " " + tr("Other tables and a longer pay table go on the sheet Prizes.")
    widths = [4, 16, *[9.5] * (4 if book.work.portable else _SEATS)]
    page = Page(
        book,
        Phrase("Bubble"),
        tr("Calling on the bubble"),
        intro,
        widths,
        status_letters=220 if book.work.portable else 300,
    )
    spot = _call(page)
    problems = ["_Problem", all_numbers("_ICM_values,_Equity_needed,_Risk_premium", "_Left+2")]
    facts = {
        "hero": "INDEX(_Names,_Hero_seat)",
        "villain": "INDEX(_Names,_Villain_seat)",
        "needed": percent("_Equity_needed"),
    }
    verdict = say("{hero} needs {needed} equity against {villain}.", **facts)
    if not book.work.portable:
        problems.append(_hand(page, spot))
        _factors(page, spot)
        facts["equity"] = percent("_Hero_equity")
        call = say("{hero} needs {needed} equity against {villain} and has {equity}, so this is a call.", **facts)
        fold = say("{hero} needs {needed} equity against {villain} and has {equity}, so this is a fold.", **facts)
        verdict = f"IF(ISNUMBER(_Call_gain),IF(_Call_gain>0,{call},{fold}),{verdict})"
    more_prizes = 'COUNTIF(_Payouts,">0")>_Left'
    elsewhere = Phrase(
        "Note: there are more prizes than stacks, so this is right only if nobody is playing at another table."
    )
    if book.work.portable:
        page.status(problems, verdict, [flag(more_prizes, elsewhere)])
    else:
        unsure = flag(f"AND({more_prizes},NOT({field.IS_BANDED}),{field.IS_UNSTATED})", elsewhere)
        page.status(problems, f'{verdict}&" "&{field.SUMMARY}', [unsure, field.NOTE])


def _call(page: Page) -> AllIn:
    work, edition = page.work, edition_of(page.work)
    seats, chips = Table(page, _SEATS, heading=32), inputs.chips_beside("_Stacks")
    seats.numbering("#", "Seats")
    seats.input(tr("Player"), "Players", [tr("Cutoff"), tr("Button"), tr("Small blind"), tr("Big blind")], inputs.TEXT)
    stacks = seats.input(tr("Stack"), "Stacks", [9_000, 52_000, 14_000, 25_000], chips)
    posted = seats.input(tr("Blind or bet"), "Posted", [None, None, 1000, 2000], chips)
    antes = seats.input(tr("Ante"), "Antes", [None, None, None, 2000], chips)
    seats.result(tr("ICM value"), "ICM_values", when("_Table_problem", "[ICM_now]", "[Stacks]>0"), look.MONEY)
    seats.working("Names", player_name("Players", "Stacks"))

    left, _, right = page.split(3, 1, 2)
    left.section(tr("The call"))
    hero = left.setting(tr("Hero (#)"), "Hero", 4, inputs.COUNT)
    villain = left.setting(tr("Villain (#)"), "Villain", 2, inputs.COUNT)
    first_prize = "MAX(_Payouts)" if work.portable else "MAX(_Payouts,_Band_prizes)"
    bounty = left.setting(tr("Bounty on villain"), "Bounty", None, inputs.MONEY.beside(first_prize))
    prizes = Table(right, _SEATS, beside=True)
    prizes.numbering(tr("Place"), "Places")
    as_shares = inputs.MONEY_OR_SHARE._replace(share_if=f"MAX(_Payouts)>={inputs.LARGE}")
    payouts = prizes.input(tr("Prize"), "Payouts", [500, 300, 200], as_shares)
    spot = AllIn(stacks, payouts.read, hero, villain, posted, antes, bounty)

    work.value("_Left", 'COUNTIF(_Stacks,">0")')
    work.value("_Hero_seat", "IF(_Hero=0,1,_Hero)")
    work.value("_Villain_seat", "IF(_Villain=0,2,_Villain)")
    work.first_problem("_Seats_problem", stacks.problem, *edition.check_stacks(stacks))
    work.first_problem("_Short_problem", payouts.problem, *edition.check_prizes(payouts))
    if work.portable:
        unreadable = work.first_problem("_Lists_problem", "_Seats_problem", "_Short_problem")
        work.first_problem("_Table_problem", unreadable, *edition.icm("_ICM_now", "_Stacks", "_Payouts", unreadable))
    else:
        spot = spot._replace(prizes=field.PRIZES, field=field.OTHERS)
        _whole_tournament(page, stacks, payouts)
    rest = (hero, villain, posted, antes, bounty)
    typed = work.first_problem("_Typed_problem", "_Table_problem", *(term.problem for term in rest))
    needed, premium, problems = edition.call(spot, typed)
    work.first_problem("_Problem", typed, *problems)

    left.gap(0)
    left.figure(tr("Equity needed"), "Equity_needed", when("_Problem", needed), look.PERCENT, look.TOTAL)
    left.figure(tr("For chips alone"), "Chips_needed", when("_Problem", "_Equity_needed-_Risk_premium"), look.PERCENT)
    left.figure(tr("Risk premium"), "Risk_premium", when("_Problem", premium), look.PERCENT_GAIN)
    return spot


def _whole_tournament(page: Page, stacks: Input, payouts: Input) -> None:
    prizes_page = field.add_page(page, stacks.read, "_Seats_problem", payouts.read, "_Short_problem")
    problem = page.work.first_problem("_Table_problem", field.PROBLEM)
    values = Call("ICM_EQUITY", stacks.read, field.PRIZES, '""', field.OTHERS)
    page.work.array("_ICM_now", when(problem, values), _SEATS)
    prizes_page.status([problem], field.SUMMARY, [field.NOTE])


def _hand(page: Page, spot: AllIn) -> str:
    page.section(tr("Does hero have it?"))
    left, _, right = page.split((2, 4), 1, (4, 1))
    hand = left.setting(tr("Hero's hand"), "Hero_hand", "AQo", inputs.TEXT)
    against = left.setting(tr("Villain's range"), "Villain_range", "60%", inputs.TEXT)
    equity, has_cards = Call("HAND_EQUITY", hand, against), 'Hero_hand&Villain_range<>""'
    problem = page.work.first_problem("_Equity_problem", f'IF({has_cards},{equity.why},"")')
    right.figure(tr("Hero's equity against that range"), "Hero_equity", when(problem, equity, has_cards), look.PERCENT)
    gain = when(f"_Problem&{problem}", Call("ICM_CALL_EV", "_Hero_equity", *spot), has_cards)
    right.figure(tr("Calling gains, in prize money"), "Call_gain", gain, look.GAIN, look.TOTAL)
    return problem


def _factors(page: Page, spot: AllIn) -> None:
    page.gap()
    page.section(tr("Bubble factors"))
    page.note(
        tr(
            "What the player on the left risks for each unit to be won, all in against the one on top. "
            "1 is no pressure."
        )
    )
    names = [f"INDEX(_Names,{seat})" for seat in range(1, _SEATS + 1)]
    factors = when("_Table_problem", Call("ICM_BUBBLE_FACTOR", spot.stacks.read, spot.prizes, '""', '""', spot.field))
    box = grids.grid(page, "Bubble_factors", factors, names, "0.00;;;", look.RESULT)
    charts.heat(page, box, (1, look.MIDDLE), (3.5, look.LOW))
