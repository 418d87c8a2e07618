"""One table's ICM values while others are still playing, from this workbook's pay table or a pasted one."""

from collections.abc import Callable

from xlcalc.errors import Phrase
from xlcalc.templates.deal.amounts import MOST_PLAYERS
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, say, when
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.payouts import bands

_PASTED_BANDS = 60


def add_big_field(book: Book, stacks: Input, pay_table: Page) -> None:
    intro = tr(
        "Type your table's stacks on the sheet Deal. For another tournament's prizes, paste its pay table into the "
        "yellow columns (Paste Special, as text)."
    )
    page = Page(book, Phrase("ICM"), tr("One table's ICM values"), intro, [30, 18, 18, 4, 18, 18])
    work, (top,) = page.work, page.split((1, 1, 4))
    players = top.setting(
        tr("Players at other tables"), "Other_players", None, inputs.COUNT, tr("Blank at a final table.")
    )
    hint = tr("If blank, their average stack is that of this table.")
    chips = top.setting(tr("Chips at other tables"), "Other_chips", None, inputs.chips_beside("_Stacks"), hint)
    page.gap()
    left, _, right = page.split(3, 1, 2)
    table, pasted = Table(left, MOST_PLAYERS, height=15), Table(right, _PASTED_BANDS, height=15)
    places = pasted.input(tr("Places"), "Band_places", [], inputs.TEXT)
    prizes = pasted.input(tr("Prize each"), "Band_prizes", [], inputs.MONEY.beside("MAX(_Band_prizes)"))

    is_pasted = work.value("_Is_pasted", "COUNTA(Band_places,Band_prizes)>0")
    pasted.working("Ladder_places", f"IF({is_pasted},[Band_places],{_own('_Band_label')})")
    pasted.working("Ladder_prizes", f"IF({is_pasted},{prizes.in_row},{_own('_Band_prize')})")
    ladder = Call(
        "PAYOUT_LADDER",
        Term("_Ladder_places", places.label, places.first_row),
        Term("_Ladder_prizes", prizes.label, prizes.first_row),
    )
    total = "IF(_Other_chips>0,_Other_chips,_Other_players*SUM(_Stacks)/MAX(_Left,1))"
    elsewhere = Term(work.value("_Elsewhere", total), chips.label)
    field, has_field = Call("FIELD_STACKS", players.read, elsewhere), "_Other_players+_Other_chips>0"

    def about(formula: Callable[[Call], object]) -> str:
        """An array that passes through IF can be cut to one cell in older Excel, so IF chooses between whole calls."""
        with_field, alone = (Call("ICM_EQUITY", stacks.read, ladder, *more) for more in (['""', field], []))
        return f"IF({has_field},{formula(with_field)},{formula(alone)})"

    problem = work.first_problem(
        "_Field_problem",
        *(typed.problem for typed in (stacks, players, chips, prizes)),
        f'IF({is_pasted},"",{pay_table.trouble})',
        ladder.why,
        f'IF({has_field},{field.why},"")',
        about(lambda call: call.why),
    )
    work.array("_Table_value", when(problem, about(str)), MOST_PLAYERS)
    seated = "[Stacks]>0"
    table.result(tr("Player"), "ICM_players", "[Names]")
    table.result(tr("Stack"), "ICM_stacks", when(problem, "[Stacks]", seated), look.CHIPS)
    table.result(tr("ICM value"), "ICM_values", when(problem, "[Table_value]", seated), look.MONEY)
    left_in_all = say(
        "{players} players are left. These are values, and not amounts to pay.", players="_Left+_Other_players"
    )
    page.status([problem, all_numbers("_ICM_values", "_Left")], left_in_all)
    currency.show_on(page)


def _own(working: str) -> str:
    return f'IF([#]>{bands.MOST_BANDS},"",{bands.listed(working, 0)})'
