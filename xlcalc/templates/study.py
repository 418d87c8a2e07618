"""What a hand is worth against hands and ranges, its true outs, and a range as a chart."""

from openpyxl import Workbook

from xlcalc.templates import charts, look
from xlcalc.templates.hand_chart import KEY, SIDE_BY_SIDE, hand_chart
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, optional, when, why

_GAMES = ["holdem", "omaha", "shortdeck", "shortdeck-trips", "stud"]
_SPOT = f"{optional('Board')},{optional('Dead')},{optional('Game')}"
_TABLE = f"HAND_EQUITY_TABLE(Hands,{_SPOT})"


def build(book: Workbook) -> None:
    intro = "Type in the yellow cells: cards such as AhKh, or a range such as QQ+, AKs or 15%. Your hand goes first."
    page = Page(book, "Equity", "Hands and ranges", intro, [5, 16, 30, 13, 13, 13, 16], rows=43)
    _equities(page)
    _outs(page)
    _range(book)


def _equities(page: Page) -> None:
    page.setting("A5:B5", "Board", "C5", "Board", "Qh 7h 2c", look.TEXT)
    page.setting("A6:B6", "Dead cards", "C6", "Dead", None, look.TEXT)
    page.setting("A7:B7", "Game", "C7", "Game", "holdem", look.TEXT, _GAMES)
    titles = {"D": "Equity", "E": "Wins alone", "F": "Ties", "G": "Sampling error"}
    page.header(9, {"A": "#", "B:C": "Hand or range", **titles}, left="B")
    page.inputs("B10:B19", "Hands", ["AhKh", "QsQd"], look.TEXT)
    for seat, row in enumerate(range(10, 20), 1):
        page.put(f"A{row}", seat, look.LABEL, look.WHOLE)
        page.put(f"B{row}:C{row}", page.sheet[f"B{row}"].value, look.INPUT, look.TEXT)
        page.sheet[f"BA{row}"] = f'=IF(OR(TRIM(B{row})="",TRIM(B{row})="-"),0,1)'
        page.sheet[f"BB{row}"] = f'=IF(BA{row}=1,LEFT(B{row},12),"")'
        for position, column in enumerate(titles, 1):
            value = when("Problem", f"INDEX({_TABLE},SUM($BA$10:$BA{row}),{position})", f"$BA{row}=1")
            page.put(f"{column}{row}", value, look.RESULT, '0.00%;;"exact"' if column == "G" else "0.00%")
    page.name("Equities", "D10:D19")
    page.put("A20:C20", "Total", look.TOTAL)
    page.put("D20", when("Problem", "SUM(Equities)"), look.TOTAL, "0.00%")
    page.put("E20:G20", None, look.TOTAL)
    page.section(30, charts.caption("Problem", "Equity"))
    scale = charts.bars(page, "A31:G43", "BB10:BB19", {"Equity": "D10:D19"}, "0%").y_axis.scaling
    scale.min, scale.max = 0, 1
    page.working("Problem", why(_TABLE))
    crowded = '"A cell holds more than one hand; give each player a row."'
    page.working("Rows_problem", f'IF(ABS(N(D20)-1)>0.00001,{crowded},"")')
    page.working("Result_problem", all_numbers("D10:G19", "4*SUM(BA10:BA19)"))
    first = "INDEX(Equities,MATCH(1,BA10:BA19,0))"
    page.status(
        ["Problem", "Result_problem", "Rows_problem"], f'"the first hand has "&FIXED(100*{first},1)&"% equity."'
    )


def _outs(page: Page) -> None:
    call = f"({optional('B10')},B11:B19,{_SPOT})"
    advice = '"Outs are shown for known cards in row 1 and below it, on a flop or a turn."'
    page.working("Outs_problem", f'IF(ISNUMBER(HAND_OUTS{call}),"",{advice})')
    # Each card on the board has one suit.
    letters = "LOWER(Board)"
    for suit in "cdhs♣♦♥♠♧♢♡♤":
        letters = f'SUBSTITUTE({letters},"{suit}","")'
    page.working("To_come", f"5-(LEN(Board)-LEN({letters}))")
    page.section(22, "True outs, beside counting outs")
    page.figure(
        "A23:C23",
        "Next cards that put or keep hand 1 in front",
        "D23",
        when("Outs_problem", f"HAND_OUTS{call}"),
        look.WHOLE,
        "Outs",
    )
    named = f'=IF(Outs_problem="",IF(Outs=0,"None.",HAND_OUT_CARDS{call}),Outs_problem)'
    page.put(page.across(24), named, look.PROSE, height=34)
    page.name("Out_cards", "A24")
    figures = [
        ("Counting those outs predicts", "POKER_EQUITY(Outs,To_come)", "Predicted"),
        ("The rule of 2 and 4 predicts", "RULE_OF_2_4(Outs,To_come)", "Rule_of_thumb"),
        ("True equity", "D10", "True_equity"),
    ]
    for row, (label, value, name) in enumerate(figures, 25):
        page.figure(f"A{row}:C{row}", label, f"D{row}", when("Outs_problem", value), look.PERCENT, name, key=row == 27)
    note = "They differ because of redraws, backdoor draws, split pots, and the cards that you can see."
    page.put("E25:G27", note, look.NOTE)


def _range(book: Workbook) -> None:
    page = Page(book, "Range", "A hold'em range", f"Type in the yellow cells. {KEY}", SIDE_BY_SIDE, rows=24)
    page.setting("A5:C5", "Range", "D5:AC5", "Chart_range", "22+, A2s+, KTs+, QTs+, JTs, ATo+, KQo:0.5", look.TEXT)
    page.setting("A6:C6", "Board", "D6:I6", "Chart_board", None, look.TEXT)
    page.setting("A7:C7", "Dead cards", "D7:I7", "Chart_dead", None, look.TEXT)
    grid = f"EQUITY_GRID({optional('Chart_range')},{optional('Chart_board')},{optional('Chart_dead')})"
    page.working("Grid_problem", why(grid, **{"opponent is blank": "Range is blank"}))
    combos = when("Grid_problem", 'RANGE_COMBOS(Chart_range,Chart_board&" "&Chart_dead)')
    page.figure("P6:Z6", "Combinations that can be dealt", "AA6:AC6", combos, "#,##0.0", "Combinations")
    share = when("Grid_problem", "RANGE_COMBOS(Chart_range)/1326")
    page.figure("P7:Z7", "Share of all starting hands", "AA7:AC7", share, look.PERCENT, "Share_of_hands")
    page.section("A9:N9", charts.caption("Grid_problem", "Hands in the range"))
    page.section("P9:AC9", charts.caption("Grid_problem", "Each hand's equity against it"))
    hand_chart(
        page, 10, 1, "Range_chart", f"RANGE_GRID({optional('Chart_range')})", "0%;;", (0, look.MIDDLE), (1, look.HIGH)
    )
    hand_chart(page, 10, 16, "Equity_chart", grid, "0%", (0.15, look.LOW), (0.5, look.MIDDLE), (0.85, look.HIGH))
    page.put("P24:AC24", "A hand that cannot be dealt shows 0%.", look.NOTE)
    page.working("Chart_problem", all_numbers("Range_chart,Equity_chart", 2 * 169))
    page.status(["Grid_problem", "Chart_problem"], '"the range holds "&FIXED(100*Share_of_hands,1)&"% of all hands."')
