"""The sheet Range: a hold'em range as a chart, how it hits the board, and the part of it that goes on."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, grids, inputs, spelling
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, flag, say, spaced, text, when
from xlcalc.templates.old_kit.spelling import percent
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.old_kit.workings import Workings
from xlcalc.templates.study import next_card

_KINDS = {
    Phrase("Straight flush"): True,
    Phrase("Quads"): True,
    Phrase("Full house"): True,
    Phrase("Flush"): True,
    Phrase("Straight"): True,
    Phrase("Set"): True,
    Phrase("Trips"): True,
    Phrase("Two pair"): True,
    Phrase("Overpair"): True,
    Phrase("Top pair"): True,
    Phrase("Second pair"): False,
    Phrase("Weak pair"): False,
    Phrase("No pair"): False,
    Phrase("Flush draw"): True,
    Phrase("Open-ended"): True,
    Phrase("Gutshot"): False,
}
"""Each kind of hand, and whether it goes on in the sample. RANGE_HITS must know each translation."""
_CANNOT_HIT = "_Hits_problem"
"""Why the lower half is empty. That may be just that there is no board, which is no fault."""
_COMBOS = "#,##0.0"
_IN_RANGE = (0, look.MIDDLE), (1, look.HIGH)


def add_page(book: Book) -> None:
    page = Page(
        book,
        Phrase("Range"),
        tr("A hold'em range"),
        tr("Type in the yellow cells. {key}", key=grids.KEY),
        grids.SIDE_BY_SIDE,
    )
    (across,) = page.split((3, page.width - 3))
    hands = across.setting(
        tr("Range"), "Chart_range", "22+, A2s+, KTs+, QTs+, JTs, T9s, 87s, ATo+, KQo:0.5", inputs.TEXT
    )
    left, _, right = page.split((3, 6, grids.HAND_CHART - 9), 1, (grids.HAND_CHART - 3, 3))
    board = left.setting(tr("Board"), "Chart_board", "Th 9h 6c", inputs.TEXT)
    dead = left.setting(tr("Dead cards"), "Chart_dead", None, inputs.TEXT)
    hero = left.setting(tr("Your hand"), "Chart_hand", "Jh Js", inputs.TEXT, tr("Optional."))
    _whole_range(page, left, right, hands, board, dead)

    work = page.work
    others, gone = _dead_cards(work, dead, hero)
    work.value("_No_board", inputs.is_blank(board.name))
    page.gap()
    left.section(charts.caption(_CANNOT_HIT, say("How it hits the board")))
    right.section(charts.caption(_CANNOT_HIT, say("The hands that go on")))
    choice_problem = _hits(left, hands, board, gone)
    hits_problem = work.first_problem(
        "_Hits_fault", when("_Grid_problem", Call("RANGE_HITS", hands, board, "_Kinds", gone).why, "NOT(_No_board)")
    )
    work.first_problem(_CANNOT_HIT, "_Grid_problem", flag("_No_board", "Type a board."), hits_problem, choice_problem)
    kept = _going_on(right, Call("RANGE_KEEP", hands, board, "_Chosen", gone))
    page.gap()
    hand_problem = _equity(left, right, hero, hands, kept, board, others)
    page.section(charts.caption(_CANNOT_HIT, say("The share of each kind")))
    charts.bars(page, 10, "_Kinds", {tr("Share"): "_Kind_shares"}, "0%")
    page.section(charts.caption(_CANNOT_HIT, say("The hands that go on, as text")))
    page.gap(4)
    page.line(f"={spelling.hands(kept)}", look.LONG_TEXT, height=110, name="Kept_range")
    page.note(
        tr("To use this range elsewhere, copy the cell. It holds the whole text, even if that is too long to show.")
    )
    results = [all_numbers("_Range_chart,_Equity_chart", 2 * 169), when(_CANNOT_HIT, all_numbers("_Kept_chart", 169))]
    going_on = when(_CANNOT_HIT, say("On this board, {share} of it goes on.", share=percent("_Kept_share")))
    page.status(
        ["_Grid_problem", hits_problem, choice_problem, hand_problem, *results],
        spaced(say("the range holds {share} of all hands.", share=percent("_Share_of_hands")), going_on),
    )


def _whole_range(page: Page, left: Lane, right: Lane, hands: Input, board: Input, dead: Input) -> None:
    equities = Call("EQUITY_GRID", hands, board, dead)
    problem = page.work.first_problem("_Grid_problem", equities.why)
    cards = page.work.column("_Chart_cards", [board, dead])
    live = when(problem, Call("RANGE_COMBOS", hands, cards))
    right.figure(tr("Combinations that can be dealt"), "Combinations", live, _COMBOS)
    share = when(problem, f"{Call('RANGE_COMBOS', hands)}/1326")
    right.figure(tr("Share of all starting hands"), "Share_of_hands", share, look.PERCENT)
    page.gap()
    left.section(charts.caption(problem, say("Hands in the range")))
    grids.hand_chart(left, "Range_chart", when(problem, Call("RANGE_GRID", hands)), "0%;;", *_IN_RANGE)
    right.section(charts.caption(problem, say("Each hand's equity against it")))
    grids.hand_chart(right, "Equity_chart", when(problem, equities), "0%", *charts.EQUITY_SHADES)
    right.note(tr("A hand that cannot be dealt shows 0%."))


def _dead_cards(work: Workings, dead: Input, hero: Input) -> tuple[Term, Term]:
    """Without hero's own two cards, and with them."""
    # People who know other tools type their own cards as the dead ones too.
    is_same = f'SUBSTITUTE({dead.name}," ","")=SUBSTITUTE({hero.name}," ","")'
    others = Term(work.value("_Others_dead", f'IF({is_same},"",{dead})'), dead.label)
    is_two_cards = f"IFERROR(AND({Call('RANGE_COMBOS', hero)}=1,{Call('RANGE_COMBOS', hero, hero)}=0),FALSE)"
    gone = Term(work.column("_Seen", [others, f'IF({is_two_cards},{hero},"")']), dead.label)
    return others, gone


def _going_on(lane: Lane, keep: Call) -> Term:
    """The chart and the size of the range that goes on. Returns its text."""
    kept = Term(lane.work.value("_Kept", when(_CANNOT_HIT, keep)), tr("What goes on"))
    grids.hand_chart(lane, "Kept_chart", when(_CANNOT_HIT, Call("RANGE_GRID", kept)), "0%;;", *_IN_RANGE)
    lane.gap()
    combos, share = when(_CANNOT_HIT, Call("RANGE_COMBOS", kept)), when(_CANNOT_HIT, "_Kept_combinations/_Live")
    lane.figure(tr("Combinations that go on"), "Kept_combinations", combos, _COMBOS)
    lane.figure(tr("Share that goes on"), "Kept_share", share, look.PERCENT)
    return kept


def _hits(lane: Lane, hands: Input, board: Input, gone: Term) -> str:
    """The table of kinds. Returns the working for what is wrong with the choices."""
    work, table = lane.work, Table(lane, len(_KINDS), beside=True, span=[5, 3, 3, 3], height=18)
    table.result(tr("Kind of hand"), "Kinds", [text(kind) for kind in _KINDS])
    shares = Call("RANGE_HITS", hands, board, "_Kinds", gone)
    work.array("_Kind_shares", when(_CANNOT_HIT, shares), len(_KINDS))
    table.result(tr("Share"), "Kind_shares", None, "0.0%;;")
    cards = work.column("_All_seen", [board, "INDEX(_Seen,1)", "INDEX(_Seen,2)"])
    work.value("_Live", when(_CANNOT_HIT, Call("RANGE_COMBOS", hands, cards)))
    table.result(tr("Combinations"), "Kind_combinations", when(_CANNOT_HIT, "[Kind_shares]*_Live"), f"{_COMBOS};;")
    samples = [inputs.YES if goes_on else inputs.NO for goes_on in _KINDS.values()]
    choices = table.input(tr("Goes on?"), "Goes_on", samples, inputs.YES_OR_NO)
    table.working("Chosen", f'IF(TRIM([Goes_on])={text(inputs.YES)},[Kinds],"")')
    table.working("Is_unclear", f'IF(OR([Chosen]<>"",TRIM([Goes_on])={text(inputs.NO)},TRIM([Goes_on])=""),0,1)')
    lane.note(tr("A draw is also of one made kind. Your own two cards count as dead."))
    unclear = work.value("_Unclear", "IFERROR(MATCH(1,_Is_unclear,0),0)")
    facts = {"label": choices.at(unclear), "typed": f"INDEX(_Goes_on,{unclear})"}
    return work.first_problem(
        "_Choice_problem", flag(f"{unclear}>0", '{label} is "{typed}"; choose from its list.', **facts)
    )


def _equity(left: Lane, right: Lane, hero: Input, hands: Input, kept: Term, board: Input, dead: Term) -> str:
    """Returns the working for what is wrong with the hand."""
    work, against_all = left.work, Call("HAND_EQUITY", hero, hands, board, dead)
    no_hand = work.value("_No_hand", flag(inputs.is_blank(hero.name), "Type your hand to see its equity."))
    fault = work.first_problem("_Hand_fault", when(f"_Grid_problem&{no_hand}", against_all.why))
    against_kept = Call("HAND_EQUITY", hero, kept, board, dead)
    nothing = flag("_Kept_combinations=0", "No hand goes on.")
    problem = work.first_problem("_Kept_problem", no_hand, fault, _CANNOT_HIT, nothing, against_kept.why)
    left.section(tr("Your equity"))
    (figures,) = left.split((left.width - 3, 3))
    whole = when(f"_Grid_problem&{no_hand}&{fault}", against_all)
    figures.figure(tr("Against the whole range"), "Equity_against_all", whole, look.PERCENT)
    part = when(problem, against_kept)
    figures.figure(tr("Against the hands that go on"), "Equity_against_kept", part, look.PERCENT, look.TOTAL)
    right.section(tr("Against the hands that go on, by the next card"))
    next_card.heat_map(right, "Kept_by_card", problem, hero, kept, board, dead)
    return fault
