"""The deal sheet that a director prints, and the agreement that the players sign."""

from openpyxl import Workbook

from xlcalc.templates import charts, look
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, first_of, name_or, number, optional, when, why

_ROWS = range(12, 22)
_METHODS = {"Chip chop": "D", "ICM": "E", "Even split": "F"}
_TERMS = f"{optional('Left_to_play_for')},{optional('Round_to')}"
_ADJUSTED = f"DEAL_ADJUST(Chosen,Negotiated,{{}},Guarantee,{optional('Round_to')})"


def build(book: Workbook) -> None:
    intro = (
        "Type the stacks, and the prizes further down, in the yellow cells. When a player is knocked out, just clear "
        "the stack. A negotiated amount is paid exactly, and the others share the rest. Sign the Agreement sheet."
    )
    page = Page(book, "Deal", "Final table deal", intro, [5, 24, 15, 15, 15, 15, 13, 13, 15, 15], rows=42)
    _settings(page)
    _players(page)
    _totals(page)
    _prizes(page)
    _checks(page)
    _agreement(book)


def _settings(page: Page) -> None:
    page.setting("A5:B5", "Event", "C5:F5", "Event", "Sunday Main Event", look.TEXT)
    page.setting("A6:B6", "Chips in play", "C6", "Chips_in_play", 2_490_000, look.WHOLE)
    page.setting("A7:B7", "Left to play for", "C7", "Left_to_play_for", None, look.MONEY)
    page.setting("A8:B8", "Round to", "C8", "Round_to", None, look.MONEY)
    page.put("D6:G6", "Entries times the starting stack, plus add-ons.", look.NOTE)
    page.put("D7:G7", "An amount, or a share of the prizes such as 10%.", look.NOTE)
    page.put("D8:G8", "The smallest note or coin that you pay in.", look.NOTE)
    page.setting("H5:I5", "Method for the agreement", "J5", "Method", "ICM", look.TEXT, list(_METHODS))
    page.setting("H6:I6", "Cap chip chop at first prize", "J6", "Cap", "No", look.TEXT, ["No", "Yes"])


def _players(page: Page) -> None:
    page.section(10, "What each player would get now")
    titles = {"A": "#", "B": "Player", "C": "Stack"} | {column: title for title, column in _METHODS.items()}
    titles |= {"G": "Chip chop minus ICM", "H": "Even split minus ICM", "I": "Negotiated", "J": "Agreed"}
    page.header(11, titles, left="B")
    page.inputs("B12:B21", "Players", [f"Seat {seat}" for seat in (1, 3, 4, 7, 9)], look.TEXT)
    page.inputs("C12:C21", "Stacks", [985_000, 610_000, 440_000, 295_000, 160_000], look.WHOLE)
    page.inputs("I12:I21", "Negotiated", [], look.MONEY)
    for seat, row in enumerate(_ROWS, 1):
        still_in, call = f"$BA{row}>0", f"Stacks,Payouts,$A{row},{_TERMS}"
        page.put(f"A{row}", seat, look.LABEL, look.WHOLE)
        page.put(f"D{row}", when("Problem", f"CHIP_CHOP({call},{optional('Cap')})", still_in), look.RESULT, look.MONEY)
        page.put(f"E{row}", when("Problem", f"ICM_CHOP({call})", still_in), look.RESULT, look.MONEY)
        page.put(f"F{row}", when("Problem", f"EVEN_CHOP({call})", still_in), look.RESULT, look.MONEY)
        for column, other in (("G", "D"), ("H", "F")):
            difference = f'=IF(COUNT({other}{row},E{row})=2,ROUND({other}{row}-E{row},8),"")'
            page.put(f"{column}{row}", difference, look.RESULT, look.GAIN)
        agreed = f"IF(COUNTA(Negotiated)=0,BD{row},{_ADJUSTED.format(f'A{row}')})"
        page.put(f"J{row}", when("Agreed_problem", agreed, still_in), look.TOTAL, look.MONEY)
        page.sheet[f"BA{row}"] = f"={number(f'C{row}')}"
        page.sheet[f"BB{row}"] = f'=IF({still_in},{name_or(f"B{row}", f"Player {seat}")},"")'
        page.sheet[f"BC{row}"] = f'=COUNTIF($BA$12:BA{row},">0")'
        page.sheet[f"BD{row}"] = when("Method_problem", f"INDEX(D{row}:F{row},1,MATCH(Method,$D$11:$F$11,0))")
        page.sheet[f"BE{row}"] = f"=IF({still_in},0,{number(f'I{row}')})"
    page.name("Chosen", "BD12:BD21")
    page.name("Agreed", "J12:J21")


def _totals(page: Page) -> None:
    page.figure("A22:B22", "Total", "C22", "=SUM(BA12:BA21)", look.WHOLE, key=True)
    page.put("A23:C23", "Left to play for", look.LABEL)
    page.put("A24:C24", "Paid now plus left to play for", look.TOTAL)
    for column, problem in (("D", "Problem"), ("E", "Problem"), ("F", "Problem"), ("J", "Agreed_problem")):
        page.put(f"{column}22", when(problem, f"SUM({column}12:{column}21)"), look.TOTAL, look.MONEY)
        page.put(f"{column}23", when(problem, "Set_aside"), look.RESULT, look.MONEY)
        page.put(f"{column}24", when(problem, f"{column}22+{column}23"), look.TOTAL, look.MONEY)
    for row, style in ((22, look.TOTAL), (23, look.RESULT), (24, look.TOTAL)):
        page.put(f"G{row}:I{row}", None, style)
    count = (
        '=IF(Expected_chips=0,"Type the chips in play above to have the count checked.",'
        'IF(Count_problem="","The counted chips match the chips in play.",Count_problem))'
    )
    page.put(page.across(25), count, look.NOTE)
    too_much = '"Warning: the chip chop pays the leader more than first prize. Use the cap, or ICM."'
    page.put(page.across(26), when("Problem", too_much, "MAX(D12:D21)>Lowered_first_prize+0.000001"), look.WARNING)
    too_little = '"Warning: a negotiated amount is below what everyone is sure of."'
    page.put(page.across(27), when("Agreed_problem", too_little, "MIN(Agreed)<Guarantee-0.000001"), look.WARNING)


def _prizes(page: Page) -> None:
    page.section("A28:C28", "Prizes")
    page.header(29, {"A:B": "Place", "C": "Prize"}, left="A")
    page.inputs("C30:C39", "Payouts", [5200, 3400, 2300, 1650, 1250, 950, 750, 600, 500], look.MONEY)
    for place, row in enumerate(range(30, 40), 1):
        paid = f'IF(AND({place}>Players_left,Players_left>1,BA{row}>0)," (paid)","")'
        page.put(f"A{row}:B{row}", f"={place}&{paid}", look.LABEL)
        page.sheet[f"BA{row}"] = f"={number(f'C{row}')}"
        page.sheet[f"BB{row}"] = f"=IF({place}<=Players_left,BA{row},0)"
        page.sheet[f"BC{row}"] = f"=IF({place}<=Players_left,(SUM($BB$30:BB{row})-Set_aside)/{place},0)"
    page.figure("A40:B40", "Prizes still in play", "C40", "=SUM(BB30:BB39)", look.MONEY, "Prizes_in_play", key=True)
    guarantee = when("Problem", "INDEX(BA30:BA39,Players_left)")
    page.figure("A41:B41", "Everyone is sure of", "C41", guarantee, look.MONEY, "Guarantee")
    page.section("D28:J28", charts.caption("Problem", "The three deals"))
    series = {title: f"{column}12:{column}21" for title, column in _METHODS.items()}
    charts.bars(page, "D29:J42", "BB12:BB21", series, look.WHOLE)


def _checks(page: Page) -> None:
    page.working("Players_left", "BC21")
    page.working("Expected_chips", number("Chips_in_play"))
    page.working("Set_aside", f"{number('Left_to_play_for')}*IF({number('Left_to_play_for')}<1,Prizes_in_play,1)")
    page.working("Lowered_first_prize", "MAX(BC30:BC39)")
    call = f'CHIP_CHOP(Stacks,Payouts,"",{_TERMS},{optional("Cap")})'
    page.working("Problem", why(call, set_aside="Left to play for", round_to="Round to"))
    page.working("Method_problem", 'IF(ISNUMBER(MATCH(Method&"",D11:F11,0)),"","Choose a method from the list.")')
    stray = '"A player with no stack has a negotiated amount; clear it, or type the stack."'
    haggling = f"""IF(COUNTA(Negotiated)=0,"",IF(SUM(BE12:BE21)<>0,{stray},{why(_ADJUSTED.format(1))}))"""
    page.working("Agreed_problem", first_of("Problem", "Method_problem", haggling))
    unbalanced = "OR(MAX(D24:J24)-Prizes_in_play>0.001,Prizes_in_play-MIN(D24:J24)>0.001)"
    miscount = (
        'IF(OR(Expected_chips=0,ABS(C22-Expected_chips)<0.000001),"","The stacks add up to "&FIXED(C22,0)&", which is "'
        '&FIXED(ABS(C22-Expected_chips),0)&IF(C22>Expected_chips," more"," less")'
        '&" than the chips in play; count again.")'
    )
    problems = [
        "Agreed_problem",
        page.working("Chips_problem", why("XLCALC_NUMBER(Chips_in_play)", value="Chips in play")),
        page.working("Result_problem", all_numbers("D12:F21,Agreed", "4*Players_left")),
        page.working("Total_problem", f'IF({unbalanced},"The totals differ from the prizes; do not pay yet.","")'),
        page.working("Count_problem", miscount),
    ]
    page.status(problems, 'Players_left&" players share "&FIXED(Prizes_in_play,2)&", and every deal adds up."')
    page.name("Deal_status", "A3")


def _agreement(book: Workbook) -> None:
    intro = '=Event&IF(Event="","",". ")&IF(Method="","","Method: "&Method&".")'
    intro += '&IF(COUNTA(Negotiated)=0,""," Some amounts were negotiated.")'
    page = Page(book, "Agreement", "Deal agreement", intro, [30, 15, 17, 38], rows=26)
    # Nobody should sign for amounts while the deal sheet has a complaint.
    page.working("Deal_problem", 'IF(LEFT(Deal_status,3)="OK:","","Not ready to sign. "&Deal_status)')
    page.status(["Deal_problem"], '"the amounts below add up to the prizes still in play."')
    page.header(5, {"A": "Player", "B": "Stack", "C": "Agreed amount", "D": "Signature"}, left="AD")
    for position, row in enumerate(range(6, 16), 1):
        index, listed = f"MATCH({position},Deal!$BC$12:$BC$21,0)", f"{position}<=Players_left"
        page.put(f"A{row}", when("Deal_problem", f"INDEX(Deal!$BB$12:$BB$21,{index})", listed), look.PLAIN, height=34)
        page.put(f"B{row}", when("Deal_problem", f"INDEX(Deal!$BA$12:$BA$21,{index})", listed), look.PLAIN, look.WHOLE)
        page.put(f"C{row}", when("Deal_problem", f"INDEX(Agreed,{index})", listed), look.PLAIN, look.MONEY)
        page.put(f"D{row}", f'=IF(A{row}="","",REPT("_",34))', look.PLAIN)
    page.figure("A17:B17", "Paid now", "C17", when("Deal_problem", "SUM(C6:C15)"), look.MONEY)
    page.figure("A18:B18", "Left to play for, to the winner", "C18", when("Deal_problem", "Set_aside"), look.MONEY)
    page.figure("A19:B19", "Total", "C19", when("Deal_problem", "C17+C18"), look.MONEY, key=True)
    page.put(
        "A21:D21",
        "By signing, each player accepts the amount beside their name in place of the posted prizes.",
        look.NOTE,
    )
    for row, who in ((23, "Tournament director"), (25, "Date and time")):
        page.put(f"A{row}:C{row}", who, look.PLAIN, side="right", height=30)
        page.put(f"D{row}", "_" * 34, look.PLAIN)
