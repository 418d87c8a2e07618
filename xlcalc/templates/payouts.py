"""From entries to a pay table to post, and from a posted pay table to one table's ICM values."""

from collections.abc import Callable

from openpyxl import Workbook

from xlcalc.templates import charts, look
from xlcalc.templates.page import Page
from xlcalc.templates.snippets import all_numbers, first_of, number, optional, when, why

_BANDS = 54  # the most that PAYOUT_TABLE makes
_TAKINGS = [
    ("Entries", "Entries", 120, look.WHOLE),
    ("Buy-in, fee included", "Buy_in", 110, look.MONEY),
    ("Fee in each buy-in", "Fee", 10, look.MONEY),
    ("Rebuys", "Rebuys", 34, look.WHOLE),
    ("To the pool from a rebuy", "Rebuy_price", 100, look.MONEY),
    ("Add-ons", "Add_ons", 48, look.WHOLE),
    ("To the pool from an add-on", "Add_on_price", 50, look.MONEY),
    ("Guaranteed pool", "Guaranteed", 20_000, look.MONEY),
]
_CHOICES = [
    ("Places paid, or a share", "Paid", look.ANY),
    ("First prize, or a share", "First_prize", look.MONEY),
    ("Smallest prize", "Min_cash", look.MONEY),
    ("Round to", "Round_to", look.MONEY),
]
_LABELS = {"prize_pool": "The pool", "first_prize": "First prize", "min_cash": "Smallest prize", "round_to": "Round to"}


def build(book: Workbook) -> None:
    intro = "Type in the yellow cells. Leave the four choices on the right blank for a usual table."
    page = Page(book, "Pay table", "Prize pool and pay table", intro, [16, 18, 20, 4, 16, 18, 20], rows=58)
    _pool(page)
    _bands(page)
    _big_field(book)


def _table(least: str, place: str = '""') -> str:
    choices = f"{optional('Paid')},{optional('First_prize')},{least},{optional('Round_to')}"
    return f"PAYOUT_TABLE(Pool,{optional('Entries')},{choices},{place})"


def _pool(page: Page) -> None:
    page.setting("A4:B4", "Event", "C4:G4", "Event", "Friday Deepstack", look.TEXT)
    problems = []
    for row, (label, name, value, form) in enumerate(_TAKINGS, 6):
        page.setting(f"A{row}:B{row}", label, f"C{row}", name, value, form)
        page.sheet[f"BA{row}"] = f"={number(name)}"
        unreadable = why(f"XLCALC_NUMBER({name})", value=label)
        page.sheet[f"BB{row}"] = f'=IF(BA{row}<0,"{label} is below 0; use 0 or more.",{unreadable})'
        problems.append(f"BB{row}")
    for row, (label, name, form) in enumerate(_CHOICES, 6):
        page.setting(f"E{row}:F{row}", label, f"G{row}", name, None, form)
    missing = 'IF(OR(BA6=0,BA7+BA13=0),"Type the number of entries and the buy-in.","")'
    fee = 'IF(BA8>BA7,"The fee is more than the buy-in; give the buy-in with its fee included.","")'
    page.working("Input_problem", first_of(*problems, page.working("Blank_problem", missing), fee))
    collected = when("Input_problem", "BA6*(BA7-BA8)+BA9*BA10+BA11*BA12")
    page.figure("E11:F11", "Collected for prizes", "G11", collected, look.MONEY, "Collected")
    page.figure("E12:F12", "Overlay", "G12", when("Input_problem", "Pool-Collected"), look.MONEY, "Overlay")
    pool = when("Input_problem", "ROUND(MAX(Collected,BA13),2)")
    page.figure("E13:F13", "Prize pool", "G13", pool, look.MONEY, "Pool", key=True)

    # The usual smallest prize repays the pool per entry. With a large fee that is less than the buy-in.
    usual = f'IFERROR(IF(MIN({_table(optional("Min_cash"))})>=BA7,"",ROUNDUP(BA7,0)),"")'
    page.working("Least", f'IF(Min_cash="",{usual},Min_cash)')
    page.working("Problem", first_of("Input_problem", why(_table(optional("Least")), **_LABELS)))


def _bands(page: Page) -> None:
    page.section(15, charts.caption("Problem", "The top prizes"))
    half, top = _BANDS // 2, 32
    page.section(29, "Pay table")
    page.header(31, dict(zip("ABCEFG", ["Place", "Prize each", "Band total"] * 2, strict=True)), left="AE")
    page.sheet[f"BB{top - 1}"] = 0
    for band in range(_BANDS):
        # Hidden: the band's prize, its last place, and its label.
        row, first = top + band, f"BB{top + band - 1}+1"
        prize = _table(optional("Least"), first)
        page.sheet[f"BA{row}"] = f'=IF(Problem="",{prize},0)'
        page.sheet[f"BB{row}"] = f"=IF(BA{row}>0,SUMPRODUCT(--({_table(optional('Least'))}>=BA{row})),{first}-1)"
        page.sheet[f"BC{row}"] = f'=IF(BA{row}>0,({first})&IF(BB{row}>{first},"-"&BB{row},""),"")'
        label, each, total = (f"{column}{top + band % half}" for column in ("ABC", "EFG")[band // half])
        page.put(label, f"=BC{row}", look.PLAIN)
        page.put(each, f'=IF(BA{row}>0,BA{row},"")', look.PLAIN, look.MONEY)
        page.put(total, f'=IF(BA{row}>0,BA{row}*(BB{row}-BB{row - 1}),"")', look.PLAIN, look.MONEY)
    last, end = top + half - 1, top + _BANDS - 1
    page.figure("A30:B30", "Places paid", "C30", when("Problem", f"BB{end}"), look.WHOLE, "Places_paid", key=True)
    total = when("Problem", f"SUM(C{top}:C{last},G{top}:G{last})")
    page.figure("E30:F30", "Total of all prizes", "G30", total, look.MONEY, "Total_paid", key=True)
    charts.bars(page, "A16:G28", f"BC{top}:BC{top + 11}", {"Prize": f"BA{top}:BA{top + 11}"}, look.WHOLE)

    page.working("Smallest", f"MIN(B{top}:B{last},F{top}:F{last})")
    small = '"The smallest prize, "&FIXED(Smallest,2)&", does not repay the buy-in; raise it, or leave it blank."'
    problems = [
        "Problem",
        page.working("Result_problem", all_numbers(f"BA{top}:BB{end}", 2 * _BANDS)),
        page.working("Total_problem", 'IF(ABS(N(Total_paid)-N(Pool))<0.005,"","The prizes differ from the pool.")'),
        page.working("Small_problem", f'IF(AND(Smallest<BA7,N(Places_paid)>1),{small},"")'),
    ]
    page.status(problems, '"the prizes add up to the pool of "&FIXED(Pool,2)&"; places paid: "&Places_paid&"."')


def _big_field(book: Workbook) -> None:
    intro = (
        "Paste a pay table into the yellow columns on the left (Paste Special, as text), and type your table's stacks."
    )
    page = Page(book, "ICM", "One table's ICM values", intro, [18, 20, 4, 32, 20, 20], rows=65)
    page.header(5, {"A": "Places", "B": "Prize each", "D": "Player", "E": "Stack", "F": "ICM value"}, left="AD")
    page.inputs("A6:A65", "Band_places", ["1", "2", "3", "4", "5", "6", "7-9", "10-12", "13-18", "19-27"], look.TEXT)
    page.inputs("B6:B65", "Band_prizes", [9000, 6000, 4200, 3000, 2200, 1700, 1100, 800, 600, 400], look.MONEY)
    page.inputs("D6:D15", "Players", [f"Seat {seat}" for seat in range(1, 7)], look.TEXT)
    page.inputs("E6:E15", "Stacks", [410_000, 265_000, 180_000, 120_000, 64_000, 31_000], look.WHOLE)
    page.setting("D18:E18", "Players at other tables", "F18", "Other_players", 24, look.WHOLE)
    page.setting("D19:E19", "Chips at other tables", "F19", "Other_chips", 4_330_000, look.WHOLE)
    note = "The other stacks are estimated from these two totals. Leave both blank at a final table."
    page.put("D20:F21", note, look.NOTE)

    ladder, others = "PAYOUT_LADDER(Band_places,Band_prizes)", "FIELD_STACKS(Other_players,Other_chips)"
    page.working("Has_field", "(COUNTA(Other_players,Other_chips)>COUNTIF(Other_players,0)+COUNTIF(Other_chips,0))*1")

    def value(player: str, wrap: Callable[[str], str] = str) -> str:
        """An array that passes through IF can be cut to one cell in older Excel, so IF chooses between whole calls."""
        return "IF(Has_field=1,{},{})".format(
            *(wrap(f"ICM_EQUITY(Stacks,{ladder},{player}{more})") for more in (f",{others}", ""))
        )

    for seat, row in enumerate(range(6, 16), 1):
        page.sheet[f"BA{row}"] = f"={number(f'E{row}')}"
        page.put(f"F{row}", when("Table_problem", value(str(seat)), f"BA{row}>0"), look.RESULT, look.MONEY)
    page.name("ICM_values", "F6:F15")
    page.figure("D16", "This table", "E16", "=SUM(BA6:BA15)", look.WHOLE, key=True)
    page.put("F16", when("Table_problem", "SUM(ICM_values)"), look.TOTAL, look.MONEY)
    page.working("Seated", 'COUNTIF(BA6:BA15,">0")')
    page.working("Ladder_problem", why(ladder))
    page.working("Field_problem", f'IF(Has_field=1,{why(others)},"")')
    page.working("Table_problem", first_of("Ladder_problem", "Field_problem", value("1", why)))
    page.working("Value_problem", all_numbers("ICM_values", "Seated"))
    left = f'(Seated+{number("Other_players")})&" players are left, and this table is worth "&FIXED(F16,2)&"."'
    page.status(["Table_problem", "Value_problem"], left)
