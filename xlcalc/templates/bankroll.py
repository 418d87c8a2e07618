"""A log of tournaments with an honest ROI, and a planner for the bankroll that a game takes."""

import datetime
import random

from openpyxl import Workbook

from xlcalc.formulas import call
from xlcalc.templates import charts, look
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, first_of, number, optional, when, why

_FIRST, _LAST = 26, 2025
_FAN_STEPS = 10
_FAN = {"Unlucky (5%)": "B", "25%": "C", "Median": "D", "75%": "E", "Lucky (95%)": "F"}


def build(book: Workbook) -> None:
    intro = (
        "Replace the made-up sample in the yellow columns below with your own results; there is room for 2,000 rows. "
        "Leave Cash blank when you won nothing. Only this summary is printed."
    )
    page = Page(book, "Log", "Tournament results", intro, [14, 30, 15, 15, 17], rows=23)
    page.sheet.page_setup.orientation = "portrait"
    _log(page)
    _summary(page)
    intro = "Type in the yellow cells. The pay table is a usual one for that many entries, with 15% paid."
    planner = Page(book, "Planner", "Can I afford this game?", intro, [27, 15, 15, 15, 15, 15], rows=48)
    _plan(planner)
    _fan(planner)
    _cash_games(planner)


def _sample() -> list[tuple[datetime.date, str, int, float | None]]:
    dice, rows = random.Random(11), []
    for day in range(150):
        event, cost, entries = (("Nightly", 22, 180), ("Turbo", 11, 90), ("Weekly Special", 55, 400))[day % 7 % 3]
        place = int(dice.random() * entries / 1.3) + 1
        cash = call("PAYOUT_TABLE", cost * entries // 1.1, entries, None, None, None, None, place)
        assert isinstance(cash, float)
        rows.append((datetime.date(2026, 1, 5) + datetime.timedelta(day), event, cost, cash or None))
    return rows


def _log(page: Page) -> None:
    page.header(_FIRST - 1, {"A": "Date", "B": "Event", "C": "Cost", "D": "Cash", "E": "Running profit"}, left="B")
    columns = (
        ("A", "Dates", look.DATE),
        ("B", "Events", look.TEXT),
        ("C", "Costs", look.MONEY),
        ("D", "Cashes", look.MONEY),
    )
    for (column, name, form), values in zip(columns, zip(*_sample(), strict=True), strict=True):
        page.inputs(f"{column}{_FIRST}:{column}{_LAST}", name, values, form)
    # Hidden: costs and cashes as numbers, even if pasted as text, then the running count and profit.
    for column, source in (("BA", "Costs"), ("BB", "Cashes")):
        page.array(f"{column}{_FIRST}:{column}{_LAST}", f"=IFERROR(XLCALC_NUMBER({source}),0)", "General")
    page.sheet[f"BC{_FIRST - 1}"] = page.sheet[f"BD{_FIRST - 1}"] = 0
    page.working(
        "Unreadable",
        first_of(
            page.working("Cost_problem", why("XLCALC_NUMBER(Costs)", value="Cost")),
            why("XLCALC_NUMBER(Cashes)", value="Cash"),
        ),
    )
    for row in range(_FIRST, _LAST + 1):
        page.sheet[f"BC{row}"] = f"=BC{row - 1}+(BA{row}>0)"
        page.sheet[f"BD{row}"] = f'=IF(Unreadable="",BD{row - 1}+BB{row}-BA{row},0)'
        page.sheet[f"E{row}"] = when("Unreadable", f"BD{row}", f"BA{row}>0")
    page.results(f"E{_FIRST}:E{_LAST}", look.GAIN)


def _summary(page: Page) -> None:
    interval = "ROI_INTERVAL(Costs,Cashes)"
    # The formula counts rows from the top of its range, and people go by the sheet's own row numbers.
    uncosted = f"SUMPRODUCT(MAX((BA{_FIRST}:BA{_LAST}=0)*(BB{_FIRST}:BB{_LAST}>0)*ROW(BA{_FIRST}:BA{_LAST})))"
    page.working("Uncosted_row", uncosted)
    free = '"Row "&Uncosted_row&" has a cash but no cost; type its buy-in, or leave a freeroll out."'
    full = f'"Results below row {_LAST} are not counted; start a second workbook."'
    beyond = f'IF(COUNTA(C{_LAST + 1}:D{20 * _LAST})>0,{full},"")'
    page.working("Row_problem", f"IF(Uncosted_row>0,{free},{beyond})")
    page.working("Log_problem", first_of("Unreadable", "Row_problem", why(interval)))
    played = when("Unreadable", f"BC{_LAST}")
    page.figure("A5", "Played", "B5", played, look.WHOLE, "Played")
    cashed = when("Unreadable", f'COUNTIF(BB{_FIRST}:BB{_LAST},">0")/Played', "Played>0")
    page.figure("A6", "Cashed", "B6", cashed, look.PERCENT, "Share_cashed")
    page.figure("A7", "Profit", "B7", when("Unreadable", f"BD{_LAST}"), look.GAIN, "Profit", key=True)
    figures = [("ROI so far", "Logged_roi"), ("True ROI could be as low as", "Low_roi"), ("or as high as", "High_roi")]
    for position, (label, name) in enumerate(figures, 1):
        row, value = 4 + position, when("Log_problem", f"INDEX({interval},1,{position})")
        page.figure(f"C{row}:D{row}", label, f"E{row}", value, look.PERCENT_GAIN, name, key=position == 1)
    note = "A 95% interval. In fields of thousands it misses more often, mostly by being too low."
    page.put(page.across(8), note, look.NOTE)
    page.section(9, charts.caption("Log_problem", "Running profit"))
    series = {"Profit": f"BD{_FIRST - 1}:BD{_LAST}"}
    charts.lines(page, "A10:E23", f"BC{_FIRST - 1}:BC{_LAST}", series, look.WHOLE, "Tournaments", look.SERIES[1:])
    page.working("Result_problem", all_numbers("E5:E7", 3))
    verdict = (
        'IF(Low_roi>0,"you are very likely a winning player.",IF(High_roi<0,"you are probably losing.",'
        '"these results cannot yet tell whether you win or lose in the long run."))'
    )
    page.status(["Log_problem", "Result_problem"], verdict)


def _game(roi: str = "", *between: str) -> str:
    table = f"PAYOUT_TABLE(100*{number('Entries')},{optional('Entries')})"
    return ",".join([optional("Buy_in"), roi or optional("Planned_roi"), table, "Entries", *between, "Rake"])


def _plan(page: Page) -> None:
    page.section(5, "Tournaments")
    settings = [
        ("Bankroll", "Bankroll", 5000, look.MONEY),
        ("Buy-in, fee included", "Buy_in", 22, look.MONEY),
        ("Fee in each buy-in", "Fee", 2, look.MONEY),
        ("Entries", "Entries", 500, look.WHOLE),
        ("Your true ROI", "Planned_roi", 0.2, look.PERCENT_GAIN),
        ("Risk that you accept", "Accepted_risk", 0.05, look.PERCENT),
        ("Tournaments ahead", "Ahead", 1000, look.WHOLE),
    ]
    for row, (label, name, value, form) in enumerate(settings, 6):
        page.setting(f"A{row}", label, f"B{row}", name, value, form)
    page.working("Rake", f"IFERROR({number('Fee')}/{number('Buy_in')},0)")
    ruin, needed = (
        f"MTT_RISK_OF_RUIN({optional('Bankroll')},{_game()})",
        f"MTT_BANKROLL({_game()},{optional('Accepted_risk')})",
    )
    page.working("Wins", f"({number('Planned_roi')}>0)*1")
    problems = [
        page.working(
            "Fee_problem",
            f'IF(OR(Rake<0,Rake>=1),"Give a fee from 0 up to the buy-in.",{why("XLCALC_NUMBER(Fee)", value="Fee")})',
        ),
        page.working("Field_problem", why(f"PAYOUT_TABLE(100,{optional('Entries')})")),
        page.working("Ruin_problem", why(ruin, buy_in="Buy-in", roi="ROI")),
        f'IF(Wins=1,{why(needed)},"")',
    ]
    page.working("Plan_problem", first_of(*problems))
    figures = [
        ("Risk of ruin", ruin, look.PERCENT, "Ruin"),
        ("Bankroll needed for your risk", f'IF(Wins=1,{needed},"none is enough")', look.MONEY, "Needed"),
        ("That is, in buy-ins", f'IF(Wins=1,Needed/{number("Buy_in")},"")', look.WHOLE, "Needed_buy_ins"),
        (
            "Kelly bankroll (fastest growth)",
            f'IF(Wins=1,IFERROR(MTT_KELLY({_game()}),"none"),"none")',
            look.MONEY,
            "Kelly",
        ),
    ]
    for row, (label, result, form, name) in enumerate(figures, 6):
        page.figure(f"D{row}:E{row}", label, f"F{row}", when("Plan_problem", result), form, name, key=row < 8)
    logged = when("Plan_problem", "Low_roi", "ISNUMBER(Low_roi)")
    page.figure("D11:E11", "Low end of your logged ROI", "F11", logged, look.PERCENT_GAIN)
    cautious = when("Plan_problem", f'IFERROR(MTT_RISK_OF_RUIN(Bankroll,{_game("Low_roi")}),"")', "ISNUMBER(Low_roi)")
    page.figure("D12:E12", "Risk of ruin at that ROI", "F12", cautious, look.PERCENT, "Cautious_ruin")


def _fan(page: Page) -> None:
    ahead = number("Ahead")
    page.working("Ahead_problem", f'IF(AND({ahead}>=100,{ahead}<=10000),"","Look 100 to 10,000 tournaments ahead.")')
    page.working("Fan_problem", first_of("Plan_problem", "Ahead_problem"))
    page.section(14, charts.caption("Fan_problem", "Profit to come, from bad luck to good"))
    page.header(31, {"A": "After this many tournaments"} | {column: title for title, column in _FAN.items()})
    for step, row in enumerate(range(32, 33 + _FAN_STEPS)):
        page.put(f"A{row}", when("Fan_problem", f"ROUND({ahead}*{step}/{_FAN_STEPS},0)"), look.LABEL, look.WHOLE)
        outlook = f"MTT_OUTLOOK({_game('', f'$A{row}')})"
        for position, column in enumerate(_FAN.values(), 1):
            page.put(
                f"{column}{row}",
                when("Fan_problem", f"INDEX({outlook},1,{position})" if step else "0"),
                look.RESULT,
                look.WHOLE,
            )
    page.name("Outlook", "B42:F42")
    series = {title: f"{column}32:{column}42" for title, column in reversed(_FAN.items())}
    shades = [look.HIGH, "A9D8BC", look.FELT, "F2B8AE", look.LOW]
    charts.lines(page, "A15:F30", "A32:A42", series, look.WHOLE, "Tournaments", shades)


def _cash_games(page: Page) -> None:
    page.section(44, "Cash games, in big blinds")
    page.setting("A45", "Bankroll", "B45", "Cash_bankroll", 3000, look.WHOLE)
    page.setting("A46", "Win rate per 100 hands", "B46", "Win_rate", 5, look.GAIN)
    page.setting("A47", "Deviation per 100 hands", "B47", "Deviation", 90, look.MONEY)
    rates = f"{optional('Win_rate')},{optional('Deviation')}"
    ruin = f"RISK_OF_RUIN({optional('Cash_bankroll')},{rates})"
    page.working("Cash_problem", why(ruin, bankroll="The cash bankroll", win_rate="Win rate", std_dev="Deviation"))
    page.figure("D45:E45", "Risk of ruin", "F45", when("Cash_problem", ruin), look.PERCENT, "Cash_ruin", key=True)
    needed = f'IFERROR(BANKROLL_NEEDED({rates},{optional("Accepted_risk")}),"")'
    needed = f'IF({number("Win_rate")}>0,{needed},"none is enough")'
    page.figure(
        "D46:E46", "Bankroll needed for your risk", "F46", when("Cash_problem", needed), look.WHOLE, "Cash_needed"
    )
    page.put(
        "A48:F48",
        '=IF(Cash_problem="","A deviation of 80 to 100 is usual in no-limit hold\'em.",Cash_problem)',
        look.NOTE,
    )
    page.working("Number_problem", all_numbers("Ruin,Outlook", 6))
    verdict = (
        f'IF(Wins=0,"without a positive ROI no bankroll lasts.",IF({number("Bankroll")}>=Needed,'
        '"you can afford this game",'
        '"you cannot afford this game yet")&", if your ROI is really what you typed.")'
    )
    page.status(["Fan_problem", "Number_problem"], verdict)
