"""The sheets Equity and Next card: what a hand is worth, its true outs, and what each next card does to it."""

from functools import partial
from math import comb

from xlcalc.errors import Phrase
from xlcalc.poker.equity import MOST_PLAYERS
from xlcalc.templates.kit import charts, inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import ABS, AND, IF, IFERROR, INDEX, LEFT, MATCH, MAX, SUM
from xlcalc.templates.kit.hand_charts import DOWN
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Result, Table
from xlcalc.templates.kit.sentences import flag, say, unless
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

SUITS = "♠♥♦♣"
"""The rows of EQUITY_BY_CARD."""
_GAME = inputs.TEXT._replace(offers=expr("holdem,omaha,shortdeck,shortdeck-trips,stud"))
_HANDS_BESIDE_A_FLOP = comb(49, 2)


def add_pages(book: Book) -> None:
    aside = tr(
        "Type in the yellow cells: cards such as AhKh, or a range such as QQ+, AKs or 15%. Your hand goes first."
    )
    page, work = Page(book, Phrase("Equity"), tr("Hands and ranges"), aside, landscape=True), book.work
    table = Table(page, MOST_PLAYERS, heading=32)
    table.numbering("#", "Seats", 4)
    hands = table.input(tr("Hand or range"), "Hands", inputs.TEXT, 34)
    columns = [
        table.result(tr("Equity"), "Equities", "0.00%", 10, look.TOTAL),
        table.result(tr("Wins alone"), "Wins", "0.00%", 12),
        table.result(tr("Ties"), "Ties", "0.00%", 10),
        table.result(tr("Sampling error"), "Errors", f"0.00%;;{say('exact')}", 11),
    ]
    form = Form(page, 32, 17)
    form.section(tr("The spot"))
    spot: Terms = {
        "board": (board := form.input(tr("Board"), "Board", inputs.TEXT)),
        "dead": form.input(tr("Dead cards"), "Dead", inputs.TEXT),
        "game": form.input(tr("Game"), "Game", _GAME, tr("Blank for hold'em.")),
    }
    showdown = Call("HAND_EQUITY_TABLE", hands=hands, **spot)
    problem = work.first_problem("Problem", showdown.why)
    number = _show_equities(book, hands, unless(problem, showdown), columns, problem)

    first = work.value("First", IFERROR(MATCH(1, number, 0), 1))
    hand, equity = work.value("First_hand", hands[first] & ""), work.value("First_equity", columns[0][first])
    opponents = work.column("Opponents", MOST_PLAYERS, lambda row: IF(number[row] > 1, hands[row], ""))
    against: Terms = {"hand": FromInput(hand, hands), "opponents": FromInput(opponents, hands), **spot}
    below = Box(table.next_row + 1, table.left, 3, columns[-1].box.left - table.left + 1)
    _outs(form, below, against, board, equity, problem)
    shared = flag(ABS(SUM(columns[0]) - 1) > 1e-5, "A cell holds more than one hand; give each player a row.")
    page.status([problem, shared], say("{hand} has {equity} equity.", hand=LEFT(hand, 40), equity=percent(equity)))
    _next_card(book, against, page.trouble)


def _show_equities(book: Book, hands: Input, showdown: Expr, columns: list[Result], problem: Expr) -> Working:
    """The formula skips blank rows. Returns each row's number among the hands, or 0."""
    work = book.work
    so_far = work.reserve("Hands_so_far", MOST_PLAYERS)
    so_far.fill(lambda row: so_far.above(row) + IF(IFERROR(is_blank(hands[row]), False), 0, 1))
    number = work.column("Hand_number", MOST_PLAYERS, lambda row: (so_far[row] > so_far.above(row)) * so_far[row])
    packed = work.reserve("Showdown", MOST_PLAYERS, len(columns)).define(showdown)

    def figure(column: int, row: int) -> Expr:
        return IF(AND(problem == "", number[row] > 0), INDEX(packed, number[row], column), "")

    for at, column in enumerate(columns, 1):
        column.show(work.column(column.text, MOST_PLAYERS, partial(figure, at)))
    return number


def _outs(form: Form, below: Box, against: Terms, board: Input, equity: Expr, problem: Expr) -> None:
    work = form.page.book.work
    beaten = work.value("Beaten_by", IFERROR(IF(problem == "", Call("HAND_BEATEN_BY", **against), -1), -1))
    no_outs = work.first_problem(
        "No_outs",
        flag(beaten < 0, "Outs are shown for known cards, on a flop or a turn."),
        flag(beaten == 0, "The first hand is not behind, so it needs no outs."),
    )
    form.section(tr("Outs, if the first hand is behind"))
    outs = form.result(tr("Cards that put it in front"), "Outs", look.WHOLE)
    outs.show(unless(no_outs, Call("HAND_OUTS", **against)))
    is_flop = Call("RANGE_COMBOS", hand_range="random", dead=board) == _HANDS_BESIDE_A_FLOP
    draw: Terms = {"outs": outs, "cards_to_come": work.value("To_come", unless(no_outs, IF(is_flop, 2, 1)))}
    for label, name, formula in (
        (tr("Counting those outs predicts"), "Predicted", "POKER_EQUITY"),
        (tr("The rule of 2 and 4 predicts"), "Rule_of_thumb", "RULE_OF_2_4"),
    ):
        form.result(label, name, look.PERCENT).show(unless(no_outs, Call(formula, **draw)))
    form.result(tr("True equity"), "True_equity", look.PERCENT, look.TOTAL).show(unless(no_outs, equity))
    cards = say(
        "Outs: {cards}. Counting them leaves out redraws, backdoor draws, split pots, and the cards that you can see.",
        cards=IF(outs == 0, say("none"), Call("HAND_OUT_CARDS", **against)),
    )
    form.page.write(below, IF(no_outs == "", cards, no_outs), look.ASIDE, name="Out_cards")


def _next_card(book: Book, against: Terms, trouble: Expr) -> None:
    by_card = Call("EQUITY_BY_CARD", blanks=True, **against)
    cannot = book.work.first_problem("No_next_card", trouble, by_card.why)
    key = say("The first hand's equity on the sheet Equity, after each next card. A card that cannot come is blank.")
    page = Page(book, Phrase("Next card"), tr("Equity by the next card"), IF(cannot == "", key, cannot), landscape=True)
    table = Table(page, len(SUITS), [30])
    table.labels("", list(SUITS), 5, look.HEADER)
    cells = table.block(DOWN, "By_card", "0%", 8, look.LARGE_CELL, "center").show(unless(cannot, by_card))
    charts.heat(page.sheet, cells.box, *charts.EQUITY_SHADES)
    best = say("the first hand has {equity} after its best card.", equity=percent(MAX(cells)))
    page.status([trouble], IF(cannot == "", best, say("this spot has no next card to show.")))
