"""Outs by street, and whether a draw can call."""

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE
from xlcalc.templates.kit import charts, inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import NOT_INSTALLED, Call
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import AND, IF, IFERROR, ISERROR, ROUND
from xlcalc.templates.kit.number_text import as_it_is, percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Result, Table, show_verdict, strike_out
from xlcalc.templates.kit.sentences import flag, say, unless
from xlcalc.templates.kit.translation import spoken, tr
from xlcalc.templates.portable import draws

_NEXT_CARD, _ALL_IN, _TURN = Phrase("Flop: next card"), Phrase("Flop: all in"), Phrase("Turn")
_MOST_OUTS, _UNSEEN_BEFORE_FLOP = 21, 50
_DRAWS = {
    2: Phrase("Pair to a set"),
    4: Phrase("Gutshot"),
    6: Phrase("Two overcards"),
    8: Phrase("Open-ended straight"),
    9: Phrase("Flush draw"),
    12: Phrase("Flush draw and gutshot"),
    15: Phrase("Flush draw and open-ended"),
    21: Phrase("The same, with overcards"),
}
SAMPLES = {"Outs": 9, "Street": _TURN, "Pot": 150, "To_call": 50}


def build(book: Book) -> None:
    aside = tr("Type in the yellow cells. Counting outs assumes that every out wins and that nothing else does.")
    page = Page(book, Phrase("Outs"), tr("Outs and pot odds"), aside)
    _decision(page)
    _chances(page)


def _formula(book: Book, name: str, **arguments: Value) -> Expr:
    return draws.FORMULAS[name](**arguments) if book.portable else Call(name, **arguments)


def _decision(page: Page) -> None:
    book, form = page.book, Form(page, 31, 18)
    form.section(tr("Call or fold?"))
    outs = form.input(tr("Outs"), "Outs", inputs.Entry(look.CHIPS))
    street = form.input(tr("Street"), "Street", inputs.one_of(_NEXT_CARD, _ALL_IN, _TURN))
    pot = form.input(tr("Pot, with the bet that you face"), "Pot", inputs.MONEY)
    to_call = form.input(tr("To call"), "To_call", inputs.MONEY)
    later = form.input(tr("Won later if you hit"), "Won_later", inputs.MONEY)
    is_all_in = street == _ALL_IN
    strike_out(later, is_all_in)
    board = book.work.value("Board_cards", IF(street == _TURN, 4, 3))
    problem = book.work.first_problem(
        "Problem",
        *(typed.missing for typed in (outs, pot, to_call)),
        *form.typos,
        outs.not_a_share(outs != 0.5),  # half an out is a discounted one
        to_call.not_a_share(pot.number >= LARGE),
        later.not_a_share(pot.number >= LARGE),
        pot.not_a_share(to_call.number >= LARGE),
        flag(
            outs.number > _UNSEEN_BEFORE_FLOP - board,
            "{outs} outs are impossible with {unseen} unseen cards; use fewer.",
            outs=as_it_is(outs.number),
            unseen=_UNSEEN_BEFORE_FLOP - board,
        ),
        flag(pot.number == 0, "Type the pot, with the bet that you face."),
        flag(
            pot.number < to_call.number,
            "The pot is {pot}, less than the {bet} to call; add the bet that you face to the pot.",
            pot=as_it_is(pot.number),
            bet=as_it_is(to_call.number),
        ),
    )

    form.section(tr("The answer"))
    price = {"pot": pot, "to_call": to_call}
    to_hit = _formula(book, "POKER_EQUITY", outs=outs, cards_to_come=IF(is_all_in, 2, 1), board_cards=board)
    chance = form.result(tr("Your chance to hit"), "Chance", look.PERCENT).show(unless(problem, to_hit))
    needed = form.result(tr("Equity needed (pot odds)"), "Needed", look.PERCENT)
    needed.show(unless(problem, _formula(book, "POT_ODDS", **price)))
    implied = IF(
        AND(chance == 0, to_call.number > 0), say("never"), _formula(book, "IMPLIED_ODDS", equity=chance, **price)
    )
    form.result(tr("Must win later (implied odds)"), "Must_win", look.MONEY).show(unless(problem, IFERROR(implied, 0)))
    # Nothing is left to win from a player who is all in.
    value = _formula(book, "CALL_EV", equity=chance, **price, win_later=IF(is_all_in, 0, later.number))
    gain = form.result(tr("Calling gains on average"), "Call_gain", look.GAIN).show(unless(problem, value))
    verdict = show_verdict(form, ROUND(gain, 9), problem)
    facts = say(
        "you hit {chance} of the time, and the pot alone asks for {needed}.",
        chance=percent(chance),
        needed=percent(needed),
    )
    ignored = flag(AND(is_all_in, later.number > 0), "Note: when you are all in, nothing is won later.")
    page.status([problem, flag(ISERROR(verdict & needed), NOT_INSTALLED)], facts, [ignored])


def _chances(page: Page) -> None:
    book, table = page.book, Table(page, _MOST_OUTS, heading=32)
    outs = table.numbering(tr("Outs"), "Out_counts", 6)
    table.labels(tr("Typical draw"), [spoken(_DRAWS.get(count, "")) for count in range(1, _MOST_OUTS + 1)], 27)

    def column(title: str, name: str, formula: str, **cards: int) -> Result:
        return table.result(title, name, look.PERCENT, 9).show(IFERROR(_formula(book, formula, outs=outs, **cards), ""))

    column(tr("Flop to turn"), "To_turn", "POKER_EQUITY", cards_to_come=1, board_cards=3)
    from_turn = column(tr("Turn to river"), "From_turn", "POKER_EQUITY", cards_to_come=1, board_cards=4)
    of_two = column(tr("Rule of 2"), "Rule_of_two", "RULE_OF_2_4", cards_to_come=1)
    to_river = column(tr("Flop to river"), "To_river", "POKER_EQUITY", cards_to_come=2, board_cards=3)
    of_four = column(tr("Rule of 4"), "Rule_of_four", "RULE_OF_2_4", cards_to_come=2)
    table.result(tr("Rule of 4 is off by"), "Rule_error", look.PERCENT_GAIN, 12).show(IFERROR(of_four - to_river, ""))

    series = {each.label: charts.column_of(page.sheet, each.box) for each in (of_four, to_river, of_two, from_turn)}
    colours = ["9CCFB2", look.SERIES[1], "B8C7E0", look.SERIES[2]]
    chart = charts.lines(charts.column_of(page.sheet, outs.box), series, tr("Outs"), colours)
    chart.x_axis.scaling.min, chart.x_axis.scaling.max, chart.x_axis.majorUnit = 1, _MOST_OUTS, 2
    below = Box(table.next_row + 1, table.left, 16, len(page.widths) - table.left + 1)
    page.occupy(below)
    charts.place(chart, page.sheet, below, "0%")
