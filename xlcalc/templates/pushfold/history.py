"""The sheet History: a pasted hand, what was read from it, and what the user changes about it."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import guards, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, first_row, flag, say, text, weave, when
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.pushfold import verdict
from xlcalc.templates.pushfold.source import IS_PASTED, SEATS, Source

_LINES, _PRINTED_LINES = 200, 50
_WIDTHS = [44, 11, 10, 10, 11, 11, 26]
_INTRO = Phrase(
    "Clear the last hand, and paste one from PokerStars, GGPoker, 888poker or Winamax under Hand history: a line to a "
    "cell, or all in one. While anything is there, it replaces the table typed on the sheet Review."
)
_PASTE = Term("_History_cells", Phrase("the history"), first_row("History"))
_UNREAD = "_History_problem"


def add_page(book: Book) -> Source:
    page = Page(book, Phrase("History"), tr("Paste a hand"), tr(_INTRO), _WIDTHS, status_letters=600)
    work, (top,) = page.work, page.split((1, 1, len(_WIDTHS) - 2))
    hint = tr("Blank for all of it. In a progressive knockout it may be 50%.")
    share = top.setting(tr("Share of a printed bounty that is paid at once"), "Bounty_share", None, inputs.SHARE, hint)
    hand = top.setting(
        tr("Try another hand"), "Other_hand", None, inputs.TEXT, tr("Blank for the cards that you held.")
    )
    page.gap()
    bounties, actions, ranges = _players(page)
    _paste_area(page)

    work.value(IS_PASTED, f"COUNTA({_PASTE})>0")
    work.first_problem(_UNREAD, f'IF({IS_PASTED},{_item("hero").why},"")')
    for item in ("names", "stacks", "bounties"):
        work.array(f"_Read_{item}", when(_UNREAD, _item(item), IS_PASTED), SEATS)
    work.first_problem("_Misfit", _UNREAD, f'IF({IS_PASTED},{_item("actions").why},"")')
    work.array("_Read_actions", when("_Misfit", _item("actions"), IS_PASTED), SEATS)
    *blinds, hero, held = (
        work.value(f"_Read_{item}", f'IF(AND({IS_PASTED},{_UNREAD}=""),{_item(item)},0)')
        for item in ("small_blind", "big_blind", "ante", "big_blind_ante", "hero", "hand")
    )

    table_problem = work.first_problem(
        "_Pasted_table_problem",
        _UNREAD,
        share.problem,
        flag(
            f"{share.read}>1",
            "{label} is {typed}; use 0% to 100%.",
            label=text(share.label),
            typed=as_it_is(share.name),
        ),
        bounties.problem,
    )
    # Where the actions cannot be read, a blank must not pass for a fold.
    work.column("_Is_untold", [f'IF(AND([#]<{hero},TRIM([{actions.name}])=""),1,0)'] * SEATS)
    is_untold = f"OR(SUM(_Is_untold)>0,COUNTA({actions.name})=0)"
    way_forward = Phrase(
        '{_Misfit} To review something close to it, type fold, all in or a raise under "{label}" on the '
        "sheet History, for every player before you.",
        label=actions.label,
    )
    play_problem = work.first_problem("_Pasted_play_problem", flag(f'AND(_Misfit<>"",{is_untold})', way_forward))
    no_share = inputs.is_blank(share.name)
    changes = f"COUNTA({hand.name},{bounties.name},{actions.name},{ranges.name})"
    changed = Phrase("Note: the yellow cells of the sheet History change this hand; clear them for the next.")
    work.value("_History_note", flag(f"AND({IS_PASTED},{changes}>0)", changed))
    in_full = Phrase(
        "Note: printed bounties count in full; if a knockout pays only part at once, give that share on the sheet "
        "History."
    )
    work.value("_Bounty_note", flag(f"AND({no_share},SUM(_Printed_bounties)>0)", in_full))
    unused = say("no hand is pasted, so the table typed on the sheet Review is in use.")
    page.status([verdict.PROBLEM], f"IF({IS_PASTED},{verdict.SENTENCE},{unused})", verdict.NOTES)
    return Source(
        "[Pasted_names]",
        "N([Pasted_stacks])",
        f'IF(TRIM({bounties.in_row})="",N([Printed_bounties])*IF({no_share},1,{share.read}),[{bounties.name}])',
        f'IF(TRIM([{actions.name}])="",[Played],[{actions.name}])',
        ranges,
        blinds,
        hero,
        f'IF(TRIM({hand.name})="",{held},{hand.name})',
        table_problem,
        play_problem,
    )


def _item(name: str) -> Call:
    return Call("HISTORY_READ", _PASTE, text(name))


def _players(lane: Lane) -> tuple[Input, Input, Input]:
    """Rows past the last player hold #N/A in the arrays that were read."""
    table = Table(lane, SEATS, beside=True, heading=32)
    table.working("Pasted_names", 'IFERROR([Read_names],"")')
    named = weave("{[Pasted_names]} ({[Positions]})")
    you = say("{player}, you, with {_Read_hand}", player=named)
    table.result(
        tr("Player"), "Pasted_players", f'IF([Pasted_stacks]="","",IF(AND({IS_PASTED},[#]=_Read_hero),{you},{named}))'
    )
    table.result(tr("Stack"), "Pasted_stacks", 'IFERROR([Read_stacks],"")', look.CHIPS)
    table.result(tr("Printed bounty"), "Printed_bounties", 'IFERROR([Read_bounties],"")', look.MONEY)
    table.result(tr("Action"), "Played", 'IFERROR([Read_actions],"")')
    return (
        table.input(tr("Bounty instead"), "Pasted_bounties", [], inputs.MONEY),
        table.input(tr("Action instead"), "Pasted_actions", [], inputs.TEXT),
        table.input(tr("Range"), "Pasted_ranges", [], inputs.TEXT),
    )


def _paste_area(page: Page) -> None:
    """A paste may split each line at its commas, so the columns beside the yellow one are read too."""
    canvas, work = page.canvas, page.work
    page.line(tr("The players appear above. Give a raiser's range there."), look.HINT)
    table = Table(page, _LINES, height=15)
    table.input(tr("Hand history"), "History", [], inputs.TEXT, feeds=False)
    page.stop_printing(_LINES - _PRINTED_LINES)
    cells = table.body(page.width)
    work.name(str(_PASTE), canvas.sheet, cells.address)
    canvas.dress(Box(cells.top, cells.left + 1, cells.rows, cells.columns - 1), look.PLAIN, look.TEXT)
    for row in range(cells.top, cells.top + cells.rows):  # a long line runs on to the right, instead of shrinking
        canvas.sheet.cell(row, cells.left).alignment = look.RUNS_ON
    in_place = [*guards.stands(str(_PASTE), "INDEX(History,1,1)", 0, 0), f"ROWS({_PASTE})=ROWS(History)"]
    canvas.book.layout_checks.append(guards.moved(tr("Hand history"), canvas.sheet.title, in_place))
    canvas.book.remember(work.value("_History_pieces", f"COUNTA({_PASTE})"), tr("Hand history"))
