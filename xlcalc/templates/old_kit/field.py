"""The sheet Prizes: a pay table of any length, and the players at other tables.

Both lists are computed once, into long columns. A formula takes as much of a column as is filled, so that no call is
nested in another, and no array has to pass through an IF.
"""

from xlcalc.errors import Phrase
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import guards, inputs
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, flag, say, text, when
from xlcalc.templates.old_kit.spelling import fixed
from xlcalc.templates.old_kit.table import Table

MOST_LEFT = 5000
_BANDS = 60
_ODD_AVERAGE = 3  # tables seldom differ by more, so the chips are probably an average, or in another unit

PRIZES = Term(guards.top("_Ladder", "_Paid"), Phrase("Prizes"))
OTHERS = Term(guards.top("_Field", "_Rest"), Phrase("The field"))
"""With nobody at other tables this is a lone 0, which is an empty list."""
IS_BANDED, IS_UNSTATED = "_Is_banded", "_Field_is_unstated"
PLAYERS, CHIPS = "_All_players", "_All_chips"
PROBLEM, NOTE, SUMMARY = "_Field_problem", "_Field_note", "_Field_summary"
ASK_FOR_FIELD = Phrase(
    'More places are paid than the {_Left} stacks here. Fill in "Players at other tables" on the sheet Prizes, '
    "with 0 if this is the last table."
)


def add_page(first: Page, stacks: Term, stacks_problem: str, short: Term, short_problem: str) -> Page:
    """The caller gives the new page its status line, and has the working `_Left` for the players at this table.

    The `short` list of prizes is the input `Payouts` on the `first` page. It counts until the long table is filled in.
    """
    tab = first.canvas.sheet.title
    intro = tr(
        "Type in the yellow cells, or paste the pay table (Paste Special, as text). Places may be bands, like 10-12. "
        "Once it is filled in, it replaces the prizes on the sheet {tab}.",
        tab=tab,
    )
    page = Page(
        first.canvas.book, Phrase("Prizes"), tr("The prizes and the field"), intro, [26, 18, 56], status_letters=400
    )
    work, (top,) = page.work, page.split((1, 1, 1))
    players = top.setting(
        tr("Players at other tables"), "Other_players", None, inputs.COUNT, tr("0 at the last table.")
    )
    hint = tr("All together. If blank, their average is that of this table.")
    chips = top.setting(tr("Chips at other tables"), "Other_chips", None, inputs.chips_beside(str(stacks)), hint)
    page.gap()
    table = Table(page, _BANDS, height=15)
    places = table.input(tr("Places"), "Band_places", [], inputs.TEXT, feeds=False)
    as_shares = inputs.MONEY_OR_SHARE._replace(share_if=f"MAX(_Band_prizes)>={inputs.LARGE}")
    amounts = table.input(tr("Prize each"), "Band_prizes", [], as_shares)

    work.value(IS_BANDED, "COUNTA(Band_places,Band_prizes)>0")
    first.canvas.strike_out(["Payouts"], IS_BANDED)
    ladder = Call("PAYOUT_LADDER", places, amounts)
    work.first_problem("_Bands_problem", amounts.problem, f'IF({IS_BANDED},{ladder.why},"")')
    unreadable = work.first_problem("_Prizes_problem", f"IF({IS_BANDED},_Bands_problem,{short_problem})")
    work.array("_Ladder", when(unreadable, f"IF({IS_BANDED},{ladder},{short})"), MOST_LEFT)
    work.array("_Places_paid", f'IF(AND({IS_BANDED},{unreadable}=""),ROWS({ladder}),ROWS(Payouts))', 1)
    work.value("_Paid", f"MIN(_Places_paid,{MOST_LEFT})")

    work.value(IS_UNSTATED, inputs.is_blank(players.name))
    work.value(PLAYERS, f"_Left+{players.read}")
    average = work.value("_Average", f"SUM({stacks})/MAX(_Left,1)")
    elsewhere = work.value("_Elsewhere", f"IF({chips.read}>0,{chips.read},{players.read}*{average})")
    work.value(CHIPS, f"SUM({stacks})+{elsewhere}")
    others, has_field = Call("FIELD_STACKS", players.read, Term(elsewhere, chips.label)), f"{players.read}>0"
    work.first_problem(
        PROBLEM,
        stacks_problem,
        unreadable,
        players.problem,
        chips.problem,
        flag(
            f"AND({chips.read}>0,{players.read}=0)",
            'The sheet Prizes has chips at other tables, but no players; fill in "{label}" too.',
            label=text(players.label),
        ),
        flag(
            f"{PLAYERS}>{MOST_LEFT}",
            "{players} players are left; this workbook has room for {most:,}.",
            players=PLAYERS,
            most=MOST_LEFT,
        ),
        flag(f"AND({IS_BANDED},{IS_UNSTATED},_Places_paid>_Left)", ASK_FOR_FIELD),
    )
    work.array("_Field", f'IF(AND({PROBLEM}="",{has_field}),{others},0)', MOST_LEFT)
    work.value("_Rest", f"MAX(MIN({players.read},{MOST_LEFT}),1)")

    theirs = f"{elsewhere}/{players.read}"
    odd = flag(
        f"OR({theirs}>{_ODD_AVERAGE}*{average},{_ODD_AVERAGE}*{theirs}<{average})",
        "Warning: the average stack is {theirs} at other tables and {ours} here; check that their chips are a total.",
        theirs=fixed(theirs, 0),
        ours=fixed(average, 0),
    )
    assumed = say("Note: the other tables are taken to have this table's average stack.")
    work.value(NOTE, when(PROBLEM, f"IF({chips.read}>0,{odd},{assumed})", has_field))
    banded = say("{players} players are left, and the sheet Prizes pays {_Places_paid}.", players=PLAYERS)
    work.value(SUMMARY, f"IF({IS_BANDED},{banded},{say('{players} players are left.', players=PLAYERS)})")
    return page
