"""The page that the players sign. It stays empty while anything is wrong, and repeats every warning."""

from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from xlcalc.errors import Phrase
from xlcalc.templates.deal.amounts import BLEND, BY_CHIPS, BY_ICM, EVENLY, MOST_PLAYERS, column
from xlcalc.templates.deal.options import EVERYONE, FIRST, KEPT, SHARED, TOP_FEW
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, spaced, text, when
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.table import Table

_ROW = look.PLAIN._replace(font=look.font(size=12))
_AMOUNT = look.PLAIN._replace(font=look.font(size=12, bold=True))
_REMARK = look.HINT._replace(font=look.font(look.MUTED, 12))
_ROW_HEIGHT = 20  # the most at which all the rows print at more than 9 points
# The lines that follow the last player directly, so that unused rows leave no hole: a label and an amount.
_CLOSING = [
    (Phrase("Paid now"), "_Paid_now+SUM(_Out_prizes)"),
    (Phrase("Left to play for, to the winner"), "_Aside"),
    (Phrase("Total"), "_Paid_now+SUM(_Out_prizes)+_Aside"),
    (Phrase("Tournament director"), '""'),
    (Phrase("Date and time"), '""'),
]


def add_agreement(book: Book, deal: Page) -> None:
    page = Page(book, Phrase("Agreement"), tr("Deal agreement"), '=Event&""', [30, 13, 16, 26, 27], status_letters=400)
    work = page.work
    problem = work.first_problem(
        "_Deal_problem", flag(f'{deal.trouble}<>""', "Not ready to sign. {why}", why=deal.trouble)
    )
    page.line("=" + when(problem, _terms()), _ROW._replace(wraps=True), height=80, name="Agreed_terms")
    column(work, "_Seated_so_far", "[-Seated_so_far]+([Stacks]>0)")
    table = Table(page, MOST_PLAYERS + len(_CLOSING), height=_ROW_HEIGHT)
    table.working("Seat_listed", "IF([#]<=_Left,MATCH([#],_Seated_so_far,0),0)")
    table.working("Out_listed", "IF(AND([#]>_Left,[#]<=_Left+_Out),MATCH([#]-_Left,_Out_so_far,0),0)")
    table.working("Closing", "[#]-_Left-_Out")

    def listed(seated: str, out: str, closing: list[str]) -> str:
        """A column's formula, from those for a player who is in, for one who is out, and for each closing line."""
        last = f'IF([Closing]>{len(closing)},"",CHOOSE([Closing],{",".join(closing)}))' if closing else '""'
        return when(problem, f"IF([Seat_listed]>0,{seated},IF([Out_listed]>0,{out},{last}))")

    def seat(working: str) -> str:
        return f"INDEX({working},[Seat_listed])"

    def gone(working: str) -> str:
        return f"INDEX({working},[Out_listed])"

    labels, totals = [text(label) for label, _ in _CLOSING], [total for _, total in _CLOSING]
    table.result(tr("Player"), "Signers", listed(seat("_Names"), gone("_Out_names"), labels), style=_ROW)
    table.result(tr("Stack"), "Signed_stacks", listed(seat("_Stacks"), '""', []), look.CHIPS, _ROW)
    table.result(
        tr("Agreed amount"), "Signed_amounts", listed(seat("_Agreed"), gone("_Out_prizes"), totals), look.MONEY, _AMOUNT
    )
    with_bounty = flag(f"{seat('_Bounty_paid')}>0", "with {amount} in bounties", amount=money(seat("_Bounty_paid")))
    table.result(
        tr("Note"),
        "Remarks",
        listed(with_bounty, say("out in place {place}", place=gone("_Out_places")), []),
        style=_REMARK,
    )
    line = 'REPT("_",22)'
    table.result(
        tr("Signature"),
        "Signatures",
        listed(line, line, [line if total == '""' else '""' for total in totals]),
        style=_ROW,
    )
    # LibreOffice applies only one rule to a cell, and the amounts need theirs for the currency sign.
    closing = FormulaRule([f"{table.position}>_Left+_Out"], font=Font(bold=True))
    page.canvas.sheet.conditional_formatting.add(table.body(columns=1).address, closing)

    prizes = money("_Prizes_in_play+SUM(_Out_prizes)")
    plain = say("the amounts below add up to {prizes} in prizes.", prizes=prizes)
    with_bounties = say(
        "the amounts below add up to {prizes} in prizes and {bounties} in bounties.",
        prizes=prizes,
        bounties=money("_Bounties_on_heads"),
    )
    page.status([problem], f"IF(_Bounties_on_heads>0,{with_bounties},{plain})", [deal.warning])
    currency.show_on(page)


def _terms() -> str:
    """A paragraph with a sentence for each term that applies."""
    even = as_it_is("ROUND(100*_Even_weight,2)")
    is_paid, bubble = "_Bubble>0", {"place": "_Places_paid+1", "amount": money("_Bubble")}
    has_trophy, trophy = 'TRIM(Trophy)<>""', "TRIM(Trophy)"
    return spaced(
        flag(f"Method={text(BY_ICM)}", "Method: ICM."),
        flag(f"Method={text(BY_CHIPS)}", "Method: Chip chop."),
        flag(f"Method={text(EVENLY)}", "Method: Even split."),
        flag(
            f"AND(Method={text(BLEND)},_Uses_ICM=1)", "Method: {even}% by Even split, and the rest by ICM.", even=even
        ),
        flag(
            f"AND(Method={text(BLEND)},_Uses_ICM=0)",
            "Method: {even}% by Even split, and the rest by Chip chop.",
            even=even,
        ),
        flag("AND(_Capped=1,_Uses_ICM=0,_Even_weight<1)", "The chip chop is capped at first prize."),
        flag("COUNT(_Figures)>0", "Some amounts were negotiated."),
        flag("_Unit>0.01", "Amounts are rounded to {unit}, as far as the total allows.", unit=money("_Unit")),
        flag(
            f"AND({is_paid},Bubble_from={text(FIRST)})",
            "The bubble, place {place}, gets {amount}, taken from first prize.",
            **bubble,
        ),
        flag(
            f"AND({is_paid},Bubble_from={text(TOP_FEW)})",
            "The bubble, place {place}, gets {amount}, taken from the top {_Funders} prizes.",
            **bubble,
        ),
        flag(
            f"AND({is_paid},Bubble_from={text(EVERYONE)})",
            "The bubble, place {place}, gets {amount}, taken from every prize.",
            **bubble,
        ),
        flag(f"AND(_Bounties_on_heads>0,Bounties_are={text(KEPT)})", "Bounties still on heads are kept by owners."),
        flag(f"AND(_Bounties_on_heads>0,Bounties_are={text(SHARED)})", "Bounties still on heads are shared by chips."),
        flag(f'AND({has_trophy},TRIM(Trophy_to)="")', "{trophy}: to be played for.", trophy=trophy),
        flag(
            f'AND({has_trophy},TRIM(Trophy_to)<>"")',
            "{trophy}: goes to {player}.",
            trophy=trophy,
            player="TRIM(Trophy_to)",
        ),
        flag('_Sign<>""', "Amounts are in {sign}.", sign="TRIM(_Sign)"),
        say("By signing, each player accepts the amount beside their name in place of the posted prizes."),
    )
