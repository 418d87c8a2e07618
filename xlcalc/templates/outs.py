"""Outs by street, and whether a draw can call."""

from openpyxl import Workbook

from xlcalc.templates import charts, look
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, number, optional, when, why

_STREETS = ["Flop: next card", "Flop: all in", "Turn"]
_DRAWS = {
    2: "Pair to a set",
    4: "Gutshot",
    6: "Two overcards",
    8: "Open-ended straight",
    9: "Flush draw",
    12: "Flush draw and gutshot",
    15: "Flush draw and open-ended",
    21: "The same, with overcards",
}


def build(book: Workbook) -> None:
    intro = "Type in the yellow cells. Counting outs assumes that every out wins and that nothing else does."
    page = Page(book, "Outs", "Outs and pot odds", intro, [7, 27, 16, 14, 14, 14, 14, 18], rows=52)
    _panel(page)
    _table(page)


def _panel(page: Page) -> None:
    page.section(5, "Call or fold?")
    page.setting("A6:B6", "Outs", "C6", "Outs", 9, "0.0")
    page.setting("A7:B7", "Street", "C7", "Street", _STREETS[2], look.TEXT, _STREETS)
    page.setting("A8:B8", "Pot, with the bet that you face", "C8", "Pot", 150, look.MONEY)
    page.setting("A9:B9", "To call", "C9", "To_call", 50, look.MONEY)
    page.setting("A10:B10", "Won later if you hit", "C10", "Won_later", 100, look.MONEY)

    street = f'IF(Street="{_STREETS[1]}",2,1),IF(Street="{_STREETS[2]}",4,3)'
    equity, price = f"POKER_EQUITY({optional('Outs')},{street})", f"{optional('Pot')},{optional('To_call')}"
    known = ",".join(f'Street="{name}"' for name in _STREETS)
    page.working("Street_problem", f'IF(OR({known}),"","Choose a street from the list.")')
    page.working("Outs_problem", why(equity))
    page.working("Price_problem", why(f"CALL_EV(0.5,{price},Won_later)", to_call="To call", win_later="Won later"))
    page.working("Problem", "Street_problem&Outs_problem&Price_problem")

    page.figure("E6:G6", "Your chance to hit", "H6", when("Problem", equity), look.PERCENT, "Chance")
    page.figure(
        "E7:G7", "Equity needed (pot odds)", "H7", when("Problem", f"POT_ODDS({price})"), look.PERCENT, "Needed"
    )
    implied = when("Problem", f'IF(Chance=0,"never",IMPLIED_ODDS(Chance,{price}))')
    page.figure("E8:G8", "Must win later (implied odds)", "H8", implied, look.MONEY, "Must_win")
    value = when("Problem", f"CALL_EV(Chance,{price},{number('Won_later')})")
    page.figure("E9:G9", "Calling gains on average", "H9", value, look.GAIN, "Call_gain")
    verdict = when("Problem", 'IF(ROUND(Call_gain,9)>0,"Call",IF(ROUND(Call_gain,9)<0,"Fold","Either"))')
    page.figure("E10:G10", "Verdict", "H10", verdict, look.MONEY, "Verdict", key=True)
    page.working("Result_problem", all_numbers("H6:H7,H9,C14:G34", 3 + 5 * 21))
    page.status(
        ["Street_problem", "Outs_problem", "Price_problem", "Result_problem"],
        '"you hit "&FIXED(100*Chance,1)&"% of the time, and the pot alone asks for "&FIXED(100*Needed,1)&"%."',
    )


def _table(page: Page) -> None:
    page.section(12, "The chance to hit")
    columns = {
        "C": ("Flop to turn", "POKER_EQUITY({},1,3)"),
        "D": ("Turn to river", "POKER_EQUITY({},1,4)"),
        "E": ("Rule of 2", "RULE_OF_2_4({},1)"),
        "F": ("Flop to river", "POKER_EQUITY({},2,3)"),
        "G": ("Rule of 4", "RULE_OF_2_4({},2)"),
    }
    titles = {column: title for column, (title, _) in columns.items()}
    page.header(13, {"A": "Outs", "B": "Typical draw", **titles, "H": "Rule of 4 is off by"}, left="B")
    for outs, row in enumerate(range(14, 35), 1):
        page.put(f"A{row}", outs, look.LABEL, look.WHOLE)
        page.put(f"B{row}", _DRAWS.get(outs), look.LABEL)
        for column, (_, call) in columns.items():
            page.put(f"{column}{row}", f"={call.format(f'$A{row}')}", look.RESULT, look.PERCENT)
        page.put(f"H{row}", f"=G{row}-F{row}", look.RESULT, look.PERCENT_GAIN)
    page.section(36, "Exact chances beside the rule of 2 and 4")
    series = {titles[column]: f"{column}14:{column}34" for column in "GFED"}
    chart = charts.lines(
        page, "A37:H52", "A14:A34", series, "0%", "Outs", ["9CCFB2", look.SERIES[1], "B8C7E0", look.SERIES[2]]
    )
    chart.x_axis.scaling.min, chart.x_axis.scaling.max, chart.x_axis.majorUnit = 1, 21, 2
