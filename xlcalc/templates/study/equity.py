"""The sheets Equity and Next card: what a hand is worth, its true outs, and what each next card does to it."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.inputs import Input
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import Call, Term, all_numbers, flag, say, when
from xlcalc.templates.old_kit.spelling import percent
from xlcalc.templates.old_kit.table import Table
from xlcalc.templates.study import next_card

_GAMES = ["holdem", "omaha", "shortdeck", "shortdeck-trips", "stud"]  # as the formulas read them
_SEATS = 10


def add_page(book: Book) -> None:
    intro = tr(
        "Type in the yellow cells: cards such as AhKh, or a range such as QQ+, AKs or 15%. Your hand goes first."
    )
    page = Page(book, Phrase("Equity"), tr("Hands and ranges"), intro, [5, 42, 16, 12, 12, 16])
    (lane,) = page.split((2, 2))
    spot = [
        lane.setting(tr("Board"), "Board", "Qh 7h 2c", inputs.TEXT),
        lane.setting(tr("Dead cards"), "Dead", None, inputs.TEXT),
        lane.setting(tr("Game"), "Game", _GAMES[0], inputs.one_of(*_GAMES)),
    ]
    page.gap()
    _equities(page, spot)
    _outs(page, spot)
    page.section(charts.caption("_Problem", say("Equity")))
    scale = charts.bars(page, 12, "_Short_names", {tr("Equity"): "_Equities"}, "0%").y_axis.scaling
    scale.min, scale.max = 0, 1
    _by_card(book, spot)


def _equities(page: Page, spot: list[Input]) -> None:
    table = Table(page, _SEATS)
    table.numbering("#", "Seats")
    hands = table.input(tr("Hand or range"), "Hands", ["AhKh", "QsQd"], inputs.TEXT)
    table.working("Is_hand", f"IF({inputs.is_blank('[Hands]')},0,1)")
    table.working("Hands_so_far", "[-Hands_so_far]+[Is_hand]")
    table.working("Short_names", 'IF([Is_hand]=1,LEFT([Hands],12),"")')
    table.working("Opponents", 'IF([Hands_so_far]>1,[Hands],"")')
    showdown = Call("HAND_EQUITY_TABLE", hands, *spot)
    page.work.first_problem("_Problem", showdown.why)
    page.work.array("_Showdown", when("_Problem", showdown), _SEATS, 4)
    columns = {tr("Equity"): "Equities", tr("Wins alone"): "Wins", tr("Ties"): "Ties", tr("Sampling error"): "Errors"}
    for position, (title, name) in enumerate(columns.items(), 1):
        value = when("_Problem", f"INDEX(_Showdown,[Hands_so_far],{position})", "[Is_hand]=1")
        table.result(title, name, value, f"0.00%;;{say('exact')}" if name == "Errors" else "0.00%")
    page.work.value("_First", "MATCH(1,_Is_hand,0)")
    problems = [
        "_Problem",
        all_numbers("_Equities", "SUM(_Is_hand)"),
        flag("ABS(SUM(_Equities)-1)>0.00001", "A cell holds more than one hand; give each player a row."),
    ]
    page.status(
        problems,
        say(
            "{hand} has {equity} equity.", hand="INDEX(_Short_names,_First)", equity=percent("INDEX(_Equities,_First)")
        ),
    )


def _outs(page: Page, spot: list[Input]) -> None:
    arguments = ("INDEX(_Hands,_First)", "_Opponents", *spot)
    count = page.work.value("_Out_count", when("_Problem", f'IFERROR({Call("HAND_OUTS", *arguments)},"")'))
    problem = page.work.first_problem(
        "_Outs_problem", flag(f"COUNT({count})=0", "Outs are shown for known cards, on a flop or a turn.")
    )
    # Each card on the board has one suit.
    letters = "LOWER(Board)"
    for suit in "cdhs♣♦♥♠♧♢♡♤":
        letters = f'SUBSTITUTE({letters},"{suit}","")'
    page.work.value("_To_come", f"5-(LEN(Board)-LEN({letters}))")

    page.section(tr("True outs, beside counting outs"))
    (lane,) = page.split(3)
    lane.figure(tr("Next cards that put or keep the first hand in front"), "Outs", count, look.WHOLE)
    cards = f'=IF({problem}="",IF(_Outs=0,{say("None.")},{Call("HAND_OUT_CARDS", *arguments)}),{problem})'
    page.line(cards, look.PROSE, height=34, name="Out_cards")
    for label, name, formula in (
        (tr("Counting those outs predicts"), "Predicted", Call("POKER_EQUITY", "_Outs", "_To_come")),
        (tr("The rule of 2 and 4 predicts"), "Rule_of_thumb", Call("RULE_OF_2_4", "_Outs", "_To_come")),
    ):
        lane.figure(label, name, when(problem, formula), look.PERCENT)
    lane.figure(tr("True equity"), "True_equity", when(problem, "INDEX(_Equities,_First)"), look.PERCENT, look.TOTAL)
    page.note(tr("They differ because of redraws, backdoor draws, split pots, and the cards that you can see."))
    page.gap()


def _by_card(book: Book, spot: list[Input]) -> None:
    intro = tr(
        "The first hand's equity after each card that can come. Type the hands and the board on the sheet Equity."
    )
    page = Page(book, Phrase("Next card"), tr("Equity by the next card"), intro, [5, *[8] * 13], landscape=True)
    hand, opponents = Term("INDEX(_Hands,_First)", tr("Hand or range")), Term("_Opponents", tr("Hand or range"))
    next_card.heat_map(page, "By_card", "_Equity_trouble", hand, opponents, *spot)
    best = say("the first hand has {equity} after its best card.", equity=percent("MAX(_By_card)"))
    fine = f'IF(_By_card_problem="",{best},{say("this spot has no next card to show.")})'
    page.status(["_Equity_trouble", when("_By_card_problem", all_numbers("_By_card", 52))], fine)
