"""The last players share the money that was left to play for, by their second stacks."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome
from xlcalc.templates.deal.places import Places
from xlcalc.templates.deal.players import MOST_DEALING, NOT_IN_THE_DEAL, TWINS
from xlcalc.templates.deal.rules import ReadColumn, Rules
from xlcalc.templates.deal.seats import NOBODY, Seats
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, AND, COUNTA, IF, MIN, SUM, N, how_many
from xlcalc.templates.kit.number_text import fixed
from xlcalc.templates.kit.sentences import flag
from xlcalc.tournament.chip_count import COLOUR_UP


def second_deal(deal: Deal, rules: Rules, outcome: Outcome, places: Places, before: Expr) -> ReadColumn:
    """What each row of the table gets of it."""
    book, work, typed = deal.book, deal.book.work, deal.players.second_stacks
    stacks, rows, aside = typed.number, book.positions(typed.rows), outcome.summary.set_aside
    count, in_play = work.value("Second_count", how_many(stacks > 0)), SUM(outcome.chips)
    first, last = book.first_row(stacks > 0, typed.rows), book.last_row(stacks > 0, typed.rows)
    checks = work.first_problem(
        "Second_check",
        *typed.typos,
        typed.typo((stacks > 0) * (outcome.chips == 0), NOT_IN_THE_DEAL),
        typed.typo(
            (stacks > 0) * (N(aside) == 0),
            Phrase("{where} is {typed}, but nothing was left to play for; clear the second stacks."),
        ),
        typed.typo(
            (stacks > 0) * (count == 1),
            Phrase("{where} is the only one. Type the others, or clear it and give the winner place 1."),
        ),
        typed.typo(
            (stacks > 0) * (places.last > count),
            Phrase("{where} is {typed}, but by their place that player is already out; clear one of the two."),
        ),
        deal.players.places.typo(
            (stacks == 0) * (places.typed > 0) * (places.typed <= count),
            Phrase("{where} is {typed}, but the top places are for those with a second stack; check both."),
        ),
        flag(
            AND(count > 0, ABS(SUM(stacks) - in_play) > COLOUR_UP * in_play),
            "The second stacks, from row {first} to row {last}, add up to {total}, and {in_play} chips are in play; "
            "count again.",
            first=typed.row_of(first),
            last=typed.row_of(last),
            total=fixed(SUM(stacks)),
            in_play=fixed(in_play),
        ),
    )
    problem = work.first_problem("Second_problem", before, IF(COUNTA(typed) > 0, checks, ""))
    # They are seated by name, so that no sort moves an odd unit between equal stacks.
    by_name = IF((stacks > 0) * (problem == ""), TWINS * deal.players.keys + rows, NOBODY)
    seats = Seats(book, "Second_seat", work.array("Second_order", typed.rows, by_name), MOST_DEALING)
    unit = work.value("Second_unit", IF(count * deal.unit > N(aside), MIN(deal.unit, 1), deal.unit))
    shared = rules.share_one_prize(deal, seats.take("Second_chips", stacks), aside, unit)
    return ReadColumn(seats.give_back("Second_won", shared), problem)
