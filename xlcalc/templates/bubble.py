"""What a call needs on the bubble, and who can pressure whom."""

from openpyxl import Workbook
from openpyxl.utils import get_column_letter

from xlcalc.templates import charts, look
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, name_or, number, optional, when, why

_CALL = f"Stacks,Payouts,{optional('Hero')},{optional('Villain')},Posted,Antes,{optional('Bounty')}"


def build(book: Workbook) -> None:
    intro = (
        "Type in the yellow cells. Stacks are as they were before the hand. Villain is all in, everyone else has "
        "folded, and hero must decide."
    )
    page = Page(book, "Bubble", "Calling on the bubble", intro, [5, 20, *[11.5] * 10], rows=39)
    _table(page)
    _decision(page)
    _grid(page)


def _table(page: Page) -> None:
    page.section(5, "The table")
    titles = {"A": "#", "B": "Player", "C": "Stack", "D": "Blind or bet", "E": "Ante", "F:G": "ICM value"}
    page.header(6, titles | {"J": "Place", "K": "Prize"}, left="B")
    page.inputs("B7:B16", "Players", ["Cutoff", "Button", "Small blind", "Big blind"], look.TEXT)
    page.inputs("C7:C16", "Stacks", [9_000, 52_000, 14_000, 25_000], look.WHOLE)
    page.inputs("D7:D16", "Posted", [None, None, 1000, 2000], look.WHOLE)
    page.inputs("E7:E16", "Antes", [None, None, None, 2000], look.WHOLE)
    page.inputs("K7:K16", "Payouts", [500, 300, 200], look.MONEY)
    for seat, row in enumerate(range(7, 17), 1):
        page.put(f"A{row}", seat, look.LABEL, look.WHOLE)
        page.put(f"J{row}", seat, look.LABEL, look.WHOLE)
        value = when("Table_problem", f"ICM_EQUITY(Stacks,Payouts,A{row})", f"BA{row}>0")
        page.put(f"F{row}:G{row}", value, look.RESULT, look.MONEY)
        page.sheet[f"BA{row}"] = f"={number(f'C{row}')}"
        page.sheet[f"BB{row}"] = f'=IF(BA{row}>0,{name_or(f"B{row}", f"Player {seat}")},"")'
        page.sheet[f"BC{row}"] = f"=IF(A{row}<=Players_left,{number(f'K{row}')},0)"
    page.figure("A17:B17", "Total", "C17", "=SUM(BA7:BA16)", look.WHOLE, key=True)
    page.put("D17:G17", when("Table_problem", "SUM(F7:F16)"), look.TOTAL, look.MONEY)
    page.figure("J17", "In play", "K17", "=SUM(BC7:BC16)", look.MONEY, key=True)
    page.working("Players_left", 'COUNTIF(BA7:BA16,">0")')
    page.working("Table_problem", why("ICM_EQUITY(Stacks,Payouts)"))


def _decision(page: Page) -> None:
    page.section(19, "The call")
    page.setting("A20:B20", "Hero (#)", "C20", "Hero", 4, look.WHOLE)
    page.setting("A21:B21", "Villain (#)", "C21", "Villain", 2, look.WHOLE)
    page.setting("A22:B22", "Bounty on villain", "C22", "Bounty", None, look.MONEY)
    page.setting("A23:B23", "Hero's hand", "C23:E23", "Hero_hand", "AQo", look.TEXT)
    page.setting("A24:B24", "Villain's range", "C24:E24", "Villain_range", "60%", look.TEXT)
    page.working("Problem", why(f"ICM_BUBBLE_CALL({_CALL})"))
    equity = "HAND_EQUITY(Hero_hand,Villain_range)"
    page.working("Has_cards", '(Hero_hand&Villain_range<>"")*1')
    labels = {"hand is blank": "Hero's hand is blank", "opponents is blank": "Villain's range is blank"}
    page.working("Equity_problem", f'IF(Has_cards=1,{why(equity, **labels)},"")')
    needed = when("Problem", f"ICM_BUBBLE_CALL({_CALL})")
    page.figure("G20:J20", "Equity needed to call", "K20", needed, look.PERCENT, "Equity_needed", key=True)
    page.figure("G21:J21", "Needed for chips alone", "K21", '=IF(COUNT(K20,K22)=2,K20-K22,"")', look.PERCENT)
    premium = when("Problem", f"ICM_RISK_PREMIUM({_CALL})")
    page.figure("G22:J22", "Risk premium", "K22", premium, look.PERCENT_GAIN, "Risk_premium")
    held = when("Equity_problem", equity, "Has_cards=1")
    page.figure("G23:J23", "Hero's equity against that range", "K23", held, look.PERCENT, "Hero_equity", key=True)
    gain = when("Problem&Equity_problem", f"ICM_CALL_EV(Hero_equity,{_CALL})", "Has_cards=1")
    page.figure("G24:J24", "Calling gains, in prize money", "K24", gain, look.GAIN, "Call_gain")
    page.working("Result_problem", all_numbers("F7:F16,K20:K22", "Players_left+3"))
    has = '" and has "&FIXED(100*Hero_equity,1)&"%, so this is a "&IF(Call_gain>0,"call.","fold.")'
    verdict = f'"hero needs "&FIXED(100*Equity_needed,1)&"% equity"&IF(ISNUMBER(Call_gain),{has},".")'
    page.status(["Problem", "Equity_problem", "Result_problem"], verdict)


def _grid(page: Page) -> None:
    page.section(26, "Bubble factors")
    note = (
        "What the player on the left risks for each unit to be won, all in against the player on top. 1 is no pressure."
    )
    page.put(page.across(27), note, look.NOTE)
    page.header(28, {"A:B": "Hero"}, left="A")
    for seat in range(10):
        page.put(f"{get_column_letter(3 + seat)}28", f"=BB{7 + seat}", look.HEADER._replace(wraps=False), side="center")
        page.put(f"A{29 + seat}:B{29 + seat}", f"=BB{7 + seat}", look.LABEL)
    page.array("C29:L38", '=IFERROR(ICM_BUBBLE_FACTOR(Stacks,Payouts),"")', "0.00;;;")
    page.name("Bubble_factors", "C29:L38")
    charts.heat(page, "C29:L38", (1, look.MIDDLE), (3.5, look.LOW))
