"""A table's equilibrium ranges, what each hand gains, and ICM beside future game simulation."""

from openpyxl import Workbook
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Font

from xlcalc.templates import charts, look
from xlcalc.templates.hand_chart import KEY, SIDE_BY_SIDE, hand_chart
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, first_of, number, optional, when, why

_ROWS = range(14, 24)
_BLINDS = f"{optional('Small_blind')},{optional('Big_blind')},Ante,Big_blind_ante"
_LABELS = {"small_blind": "Small blind", "big_blind_ante": "Big-blind ante", "big_blind": "Big blind"}
_POSITIONS = '"Big blind",IF(Players_left=2,"Button (SB)","Small blind"),"Button","Cutoff","Hijack","Lojack"'
_AHEAD = ["Off", "1 hand", "2 hands", "3 hands"]
_LONGEST_SHOWN = 280
_TOO_LONG = "This range mixes too many hands to list here; see the Charts sheet."


def build(book: Workbook) -> None:
    intro = (
        "Type in the yellow cells. List the stacks as they were before the blinds, in order of action, ending with the "
        "big blind. Everyone goes all in or folds, and at most one player calls."
    )
    page = Page(book, "Push or fold", "Push or fold", intro, [4, 14, 12, 12, 12, 9, 58, 9, 58], rows=24)
    _settings(page)
    _seats(page)
    _checks(page)
    _charts(book)


def _settings(page: Page) -> None:
    amounts = [("Small blind", "Small_blind", 500), ("Big blind", "Big_blind", 1000), ("Ante from each", "Ante", None)]
    for row, (label, name, value) in enumerate([*amounts, ("Big-blind ante", "Big_blind_ante", 1000)], 5):
        page.setting(f"A{row}:B{row}", label, f"C{row}", name, value, look.WHOLE)
    page.setting("A9:B9", "Pusher (#)", "C9", "Pusher", 3, look.WHOLE)
    page.setting("A10:B10", "Look ahead", "C10", "Look_ahead", "Off", look.TEXT, _AHEAD)
    page.setting("E5:F5", "Prizes", "G5", "Payouts", "500 / 300 / 200 / 120", look.TEXT)
    page.put("E6:G6", "From first place down, with / between them. A single prize gives chip EV.", look.NOTE)
    page.put("D9:G9", "The calling ranges are against this seat.", look.NOTE)
    page.put("D10:G10", "Fills the Future column. It can take seconds, so leave it off while you type.", look.NOTE)


def _seats(page: Page) -> None:
    page.section(12, "The table")
    titles = {"A": "#", "B": "Position", "C": "Stack", "D": "ICM", "E": "Future", "F": "Pushes"}
    page.header(13, titles | {"G": "Pushing range", "H": "Calls", "I": "Calling range"}, left="BGI")
    page.inputs("C14:C23", "Stacks", [9000, 14_000, 32_000, 11_000, 7500], look.WHOLE)
    for seat, row in enumerate(_ROWS, 1):
        # Hidden: the stack, how many seats are left to act, the position, and the two ranges.
        seated, behind = f"BA{row}>0", f"BB{row}"
        page.sheet[f"BA{row}"] = f"={number(f'C{row}')}"
        page.sheet[behind] = f'=COUNTIF(BA{row}:$BA$23,">0")'
        early = f'"UTG"&IF({behind}=Players_left,"","+"&(Players_left-{behind}))'
        page.sheet[f"BC{row}"] = f'=IF({seated},IF({behind}>6,{early},CHOOSE({behind},{_POSITIONS})),"")'
        push = f"ICM_PUSH_RANGE(Stacks,Payouts,{seat},{_BLINDS})"
        call = f"ICM_CALL_RANGE(Stacks,Payouts,{seat},Pusher,{_BLINDS})"
        page.sheet[f"BD{row}"] = when("Problem", push, seated, f"{behind}>1")
        page.sheet[f"BE{row}"] = when("Pusher_problem", call, seated, f"{seat}>{number('Pusher')}")

        page.put(f"A{row}", seat, look.LABEL, look.WHOLE, height=48)
        page.put(f"B{row}", f"=BC{row}", look.LABEL)
        page.put(f"D{row}", when("Problem", f"ICM_EQUITY(Stacks,Payouts,{seat})", seated), look.RESULT, look.MONEY)
        ahead = when(
            "Problem&Future_problem",
            f"ICM_FUTURE(Stacks,Payouts,{_BLINDS},Hands_ahead,{seat})",
            seated,
            "Hands_ahead>0",
        )
        page.put(f"E{row}", ahead, look.RESULT, look.MONEY)
        for share, text, source in (("F", "G", f"BD{row}"), ("H", "I", f"BE{row}")):
            page.put(f"{share}{row}", f'=IF({source}="","",RANGE_COMBOS({source})/1326)', look.TOTAL, look.PERCENT)
            spaced = f'SUBSTITUTE({source},",",", ")'
            shown = f'=IF(LEN({spaced})>{_LONGEST_SHOWN},"{_TOO_LONG}",{spaced})'
            page.put(f"{text}{row}", shown, look.PROSE._replace(font=look.font(size=9)))
    for name, column in {
        "ICM_values": "D",
        "Future_values": "E",
        "Push_shares": "F",
        "Call_shares": "H",
        "Positions": "BC",
    }.items():
        page.name(name, f"{column}14:{column}23")
    page.figure("A24:B24", "Total", "C24", "=SUM(BA14:BA23)", look.WHOLE, key=True)
    for column in "DE":
        page.put(
            f"{column}24", f'=IF(COUNT({column}14:{column}23)=0,"",SUM({column}14:{column}23))', look.TOTAL, look.MONEY
        )


def _checks(page: Page) -> None:
    page.working("Players_left", "BB14")
    page.working("Hands_ahead", "+".join(f'(Look_ahead="{choice}")*{hands}' for hands, choice in enumerate(_AHEAD)))
    first = "IFERROR(MATCH(Players_left,BB14:BB23,0)+COUNTIF(BB14:BB23,Players_left)-1,1)"
    page.working("Problem", why(f"ICM_PUSH_RANGE(Stacks,Payouts,{first},{_BLINDS})", **_LABELS))
    pusher = why(f"ICM_PUSH_RANGE(Stacks,Payouts,{optional('Pusher')},{_BLINDS})", hero="Pusher", Hero="Pusher")
    page.working("Pusher_problem", first_of("Problem", pusher))
    ahead = why(f"ICM_FUTURE(Stacks,Payouts,{_BLINDS},Hands_ahead)", **{"hands is": "Look ahead is"})
    page.working("Future_problem", f'IF(Hands_ahead=0,"",{ahead})')
    page.working("Result_problem", all_numbers("ICM_values,Push_shares", "2*Players_left-1"))
    page.working("Pusher_name", f'IF(Pusher_problem="",INDEX(Positions,{number("Pusher")}),"")')
    share = f"FIXED(100*INDEX(Push_shares,{number('Pusher')}),1)"
    page.status(["Pusher_problem", "Future_problem", "Result_problem"], f'Pusher_name&" pushes "&{share}&"% of hands."')


def _charts(book: Workbook) -> None:
    intro = f"The money that each hand gains over folding; bold hands go all in. {KEY}"
    page = Page(book, "Charts", "What each hand gains", intro, SIDE_BY_SIDE, rows=21)
    page.setting("P5:S5", "Caller (#)", "T5:U5", "Caller", 5, look.WHOLE)
    push = f"ICM_PUSH_GRID(Stacks,Payouts,{optional('Pusher')},{_BLINDS})"
    call = f"ICM_CALL_GRID(Stacks,Payouts,{optional('Caller')},{optional('Pusher')},{_BLINDS})"
    page.working(
        "Caller_problem", first_of("Pusher_problem", why(call, hero="Caller", Hero="Caller", villain="Pusher"))
    )
    page.section("A7:N7", f'=IF(Pusher_problem="",Pusher_name&" pushes","{charts.WAITING}")')
    caller = f'INDEX(Positions,{number("Caller")})&" calls "&Pusher_name'
    page.section("P7:AC7", f'=IF(Caller_problem="",{caller},"{charts.WAITING}")')
    for column, name, grid, cells in ((1, "Push_gains", push, "B9:N21"), (16, "Call_gains", call, "Q9:AC21")):
        hand_chart(page, 8, column, name, grid, "#,##0.0", ("min", look.LOW), (0, look.MIDDLE), ("max", look.HIGH))
        page.sheet.conditional_formatting.add(cells, CellIsRule("greaterThan", ["0"], font=Font(bold=True)))
    page.working("Chart_problem", all_numbers("Push_gains,Call_gains", 2 * 169))
    page.status(["Caller_problem", "Chart_problem"], '"amounts are in the money of the prizes."')
