"""The sheets Ranges and Charts: the equilibrium of the table in use, with no action or range fixed."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, field, grids, inputs, spelling
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, flag, say, spaced, text, when
from xlcalc.templates.old_kit.spelling import percent
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.old_kit.workings import Workings
from xlcalc.templates.pushfold import chart, spot, units
from xlcalc.templates.pushfold.source import IS_PASTED, SEATS
from xlcalc.templates.pushfold.spot import DEEP, TOO_DEEP

_AHEAD = [Phrase("Off"), Phrase("1 hand"), Phrase("2 hands"), Phrase("3 hands")]
_LONGEST_SHOWN = 280
_FUTURE = Call("ICM_FUTURE", spot.STACKS, field.PRIZES, *spot.BLINDS, Term("_Hands_ahead", Phrase("Look ahead")))
_PUSHER = Term("_Shover", Phrase("Pusher (#)"))
_PUSH = "_Push"
"""The actions, as text, when the pusher is all in."""


def add_pages(book: Book) -> None:
    intro = tr(
        "The equilibrium of the table in use, with its prizes, bounties and field, but without its actions and fixed "
        "ranges. Everyone goes all in or folds. The columns ICM and Future count prizes only."
    )
    page = Page(
        book,
        Phrase("Ranges"),
        tr("Push or fold"),
        intro,
        [4, 20, 11, 11, 11, 9, 56, 9, 56],
        landscape=True,
        status_letters=440,
    )
    (top,) = page.split((2, 1, 6))
    hint = tr(
        "The calling ranges are against this seat. Blank for the first all-in of the reviewed hand, or else for you."
    )
    pusher = top.setting(tr(_PUSHER.label), "Pusher", None, inputs.COUNT, hint)
    hint = tr("Fills the Future column. It can take seconds, so leave it off while you type.")
    ahead = top.setting(tr("Look ahead"), "Look_ahead", _AHEAD[0], inputs.one_of(*_AHEAD), hint)
    page.gap()
    _results(book.work, Table(page, SEATS, height=48))
    _check(page, pusher, ahead)
    _charts(book)


def _results(work: Workings, table: Table) -> None:
    seated = "[Chips]>0"
    table.numbering("#", "Seats")
    table.result(tr("Position"), "Positions", None)
    table.result(tr("Stack"), "Stacks_in_use", f'IF({seated},[Chips],"")', look.CHIPS)
    work.array("_ICM_now", when(spot.PROBLEM, Call("ICM_EQUITY", spot.STACKS, field.PRIZES, '""', field.OTHERS)), SEATS)
    work.array("_ICM_ahead", when("_Future_problem", _FUTURE, "_Hands_ahead>0"), SEATS)
    table.result(tr("ICM"), "ICM_values", f'IF({seated},[ICM_now],"")', look.MONEY)
    table.result(tr("Future"), "Future_values", f'IF({seated},[ICM_ahead],"")', look.MONEY)

    table.working("Biggest_behind", "MAX([+Biggest_behind],[+Chips])")
    table.working("Depth", "IF(_BB>0,MIN([Chips],[Biggest_behind])/_BB,0)")
    # Whoever is all in from posting has no decision, and nor has a big blind who faces only such a player.
    table.working("Is_posted", "IF([Chips]*(1-1E-12)<=_Each+([Behind]=2)*_SB+([Behind]=1)*(_BB+_BBA),1,0)")
    table.working("Must_call", "IF(OR([Is_posted]=1,AND([Behind]=1,_Pusher_is_posted)),1,0)")
    pushes = f'IF([Is_posted]=1,"any two",{spot.call("ICM_SPOT_RANGE", "[#]")})'
    calls = f'IF([Must_call]=1,"any two",{spot.call("ICM_SPOT_RANGE", "[#]", _PUSH)})'
    pushes = when("_Push_problem", pushes, seated, "[Behind]>1", f"[Depth]<={TOO_DEEP}")
    calls = when("_Push_problem", calls, seated, "[#]>_Shover")
    too_deep = flag(f"[Depth]>{TOO_DEEP}", "Too deep to push or fold.")
    too_long = say("This range mixes too many hands to list here; see the Charts sheet.")
    for key, share, title, hands, otherwise in (
        ("Push", tr("Pushes"), tr("Pushing range"), pushes, too_deep),
        ("Call", tr("Calls"), tr("Calling range"), calls, '""'),
    ):
        table.working(f"{key}_text", hands)
        size = f'IF([{key}_text]="","",RANGE_COMBOS([{key}_text])/1326)'
        table.result(share, f"{key}_shares", size, look.PERCENT, look.TOTAL)
        in_full = spelling.hands(f"[{key}_text]")
        listed = f'IF([{key}_text]="",{otherwise},IF(LEN({in_full})>{_LONGEST_SHOWN},{too_long},{in_full}))'
        table.result(title, f"{key}_ranges", listed, style=look.PROSE._replace(font=look.font(size=9)))


def _check(page: Page, pusher: Input, ahead: Input) -> None:
    work, seat = page.work, f"MAX(MIN(_Shover,{SEATS}),1)"
    work.value("_Hands_ahead", "+".join(f"(Look_ahead={text(choice)})*{hands}" for hands, choice in enumerate(_AHEAD)))
    work.value("_Suspect", "IFERROR(MATCH(1,_Is_all_in,0),_You)")
    can_push = f"IF(AND(_Suspect>=1,_Suspect<={SEATS}),INDEX(_Chips,_Suspect)*(INDEX(_Behind,_Suspect)-1)>0,FALSE)"
    work.value(str(_PUSHER), f"IF({inputs.is_blank(pusher.name)},IF({can_push},_Suspect,_First_seat),{pusher.read})")
    work.value("_Pusher_is_posted", f"INDEX(_Is_posted,{seat})=1")
    work.value(_PUSH, f'REPT("/",{seat}-1)&"all in"')
    # ICM_SPOT_RANGE refuses a player with no decision, so the table is then checked with nobody's bounty.
    plain = Call("ICM_PUSH_RANGE", spot.STACKS, field.PRIZES, _PUSHER, *spot.BLINDS, field.OTHERS)
    is_plain = f"OR(_Pusher_is_posted,INDEX(_Behind,{seat})=1)"
    work.first_problem(
        "_Push_problem",
        spot.PROBLEM,
        pusher.problem,
        f"IF({is_plain},{plain.why},{spot.call('ICM_SPOT_RANGE', _PUSHER).why})",
        flag(
            f"INDEX(_Depth,_Shover)>{TOO_DEEP}",
            "The pusher has {depth} big blinds at risk. Nobody only pushes or folds with more than {most}; "
            "check the stacks and the blinds.",
            depth="ROUND(INDEX(_Depth,_Shover),0)",
            most=TOO_DEEP,
        ),
    )
    one_table = say("Looking ahead works at the last table only; turn it off, or clear the field on the sheet Prizes.")
    future = f'IF(_Hands_ahead=0,"",IF({field.PLAYERS}>_Left,{one_table},{_FUTURE.why}))'
    work.first_problem("_Future_problem", spot.PROBLEM, ahead.problem, future)
    work.value("_Pusher_name", when("_Push_problem", "INDEX(_Who,_Shover)"))
    work.value("_Depth_note", flag(f"MAX(_Depth)>{DEEP}", spot.DEPTH_NOTE))
    page.status(
        ["_Push_problem", "_Future_problem", all_numbers("_ICM_values,INDEX(_Push_shares,_Shover)", "_Left+1")],
        _with_source(say("{_Pusher_name} pushes {share} of hands.", share=percent("INDEX(_Push_shares,_Shover)"))),
        ["_Depth_note", spot.NOTE],
    )


def _with_source(sentence: str) -> str:
    return spaced(sentence, flag(IS_PASTED, "This is the pasted table."), field.SUMMARY)


def _charts(book: Book) -> None:
    intro = tr(
        "How often each hand goes all in, and what it gains. As on the sheet Ranges, the reviewed hand's actions and "
        "fixed ranges do not count here. {key}",
        key=grids.KEY,
    )
    page = Page(
        book,
        Phrase("Charts"),
        tr("What each hand gains"),
        intro,
        [*chart.WIDTHS, 2, *chart.WIDTHS],
        landscape=True,
        status_letters=440,
    )
    work, (left, _, right) = page.work, page.split(grids.HAND_CHART, 1, (4, 2, grids.HAND_CHART - 6))
    caller = right.setting(tr("Caller (#)"), "Caller", None, inputs.COUNT, tr("Blank for you, or else the big blind."))
    page.gap()
    usual = f"IF(AND(_You>_Shover,_You<={SEATS}),_You,{spot.seat_from_end('1')})"
    work.value("_Calls", f"IF({inputs.is_blank(caller.name)},{usual},{caller.read})")
    is_behind = f"IF(AND(_Calls>_Shover,_Calls<={SEATS}),INDEX(_Chips,_Calls)>0,FALSE)"
    work.first_problem(
        "_Call_problem",
        "_Push_problem",
        units.PROBLEM,
        caller.problem,
        flag(
            f"NOT({is_behind})",
            "{label} is {_Calls}; name a seat with chips after the pusher, {_Shover}.",
            label=text(caller.label),
        ),
    )
    pushes, calls = spot.call("ICM_SPOT_GRID", "_Shover"), spot.call("ICM_SPOT_GRID", "_Calls", _PUSH)
    sides = (
        (left, "Push", "_Shover", f"IF(_Pusher_is_posted,0,{pushes})", say("{_Pusher_name} pushes")),
        (
            right,
            "Call",
            "_Calls",
            f"IF(INDEX(_Must_call,_Calls)=1,0,{calls})",
            say("{caller} calls {_Pusher_name}", caller="INDEX(_Who,_Calls)"),
        ),
    )
    for lane, key, seat, gains, title in sides:
        problem = f"_{key}_problem"
        lane.section(charts.caption(problem, title))
        work.array(f"_{key}_gains", when(problem, gains), 13, 13)
        hands = work.unnamed(when(problem, f"INDEX(_{key}_text,{seat})"))
        chart.show(lane, f"{key}_chart", f"_{key}_gains", hands, problem)
    page.note(f"={units.rates()}")
    page.stop_printing()
    page.section(tr("The same gains as numbers, in money"))
    page.gap()
    for lane, key, *_unused in sides:
        chart.show_numbers(lane, f"{key}_gains", f"{key}_chart")
    problems = ["_Call_problem", all_numbers("_Push_gains,_Call_gains", 2 * 169)]
    page.status(problems, _with_source(say("green hands gain over folding.")), ["_Depth_note", spot.NOTE])
