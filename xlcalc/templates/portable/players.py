"""`tournament/chip_count.py` and the bounties of `settlement.py`, in ordinary formulas."""

from functools import reduce
from operator import add

from xlcalc.errors import Phrase
from xlcalc.reading.choices import SHARED
from xlcalc.reading.words import TOTALS
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.players import MOST_DEALING, NOT_IN_THE_DEAL
from xlcalc.templates.deal.rules import ReadColumn
from xlcalc.templates.deal.seats import Seats
from xlcalc.templates.deal.terms import BountiesAre, ChipsInPlay
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import (
    ABS,
    AND,
    IF,
    INT,
    ISNUMBER,
    LARGE,
    MATCH,
    MAX,
    ROUND,
    SEARCH,
    SUBSTITUTE,
    SUM,
    how_many,
)
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import as_it_is, fixed
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.portable.rounding import make_payable, not_whole_cents
from xlcalc.tournament.chip_count import COLOUR_UP, EXACTLY, FAR_APART
from xlcalc.tournament.rounding import CENT


def too_few(stacks: Input) -> Flag:
    return flag(how_many(stacks.number > 0) < 2, "Give the chips of at least two players.")


def chips(deal: Deal, in_play: Expr, before: Expr) -> ReadColumn:
    work, stacks, typed = deal.book.work, deal.players.stacks, deal.players.stacks.number
    over = work.value("Over", SUM(typed) - in_play)
    sums = {"total": fixed(SUM(typed)), "gap": fixed(ABS(over))}
    more = say("The stacks add up to {total}, which is {gap} more than the chips in play; count again.", **sums)
    less = say("The stacks add up to {total}, which is {gap} less than the chips in play; count again.", **sums)
    counted = work.first_problem(
        "Count_problem",
        before,
        too_few(stacks),
        Flag(AND(in_play > 0, ABS(over) > COLOUR_UP * in_play), IF(over > 0, more, less)),
    )
    typo = work.first_problem("Stack_typo", counted, *_typos(deal))
    unconfirmed = flag(
        AND(typo != "", ABS(over) > EXACTLY),
        "{typo}. If that is right, fill in {label} with their exact total.",
        typo=typo,
        label=deal[ChipsInPlay].label,
    )
    problem = work.first_problem("Chips_problem", counted, unconfirmed)
    return ReadColumn(work.array("Chips", stacks.rows, IF(problem == "", typed, 0)), problem)


def _typos(deal: Deal) -> list[Flag]:
    work, stacks, names = deal.book.work, deal.players.stacks, deal.players.typed_names
    typed, words = stacks.number, work.array("Name_words", names.rows, " " & SUBSTITUTE(names, ":", " ") & " ")
    like_totals = work.array(
        "Like_a_total", names.rows, reduce(add, (ISNUMBER(SEARCH(f" {word} ", words)) for word in TOTALS))
    )
    totals = work.array("Is_total", names.rows, (typed > 0) * like_totals)
    total, shortest = MATCH(MAX(totals), totals, 0), LARGE(typed, how_many(typed > 0))
    return [
        flag(
            MAX(totals) > 0,
            '{where} is named "{name}", like a total of the stacks',
            where=stacks.at(total),
            name=names[total],
        ),
        stacks.typo(typed != INT(typed), Phrase("{where} is {typed}, but stacks are whole chips; type it in full")),
        flag(
            MAX(typed) >= FAR_APART * shortest,
            "{where} is {stack}, and other stacks are up to {largest}; type it in full",
            where=stacks.at(MATCH(shortest, typed, 0)),
            stack=as_it_is(shortest),
            largest=fixed(MAX(typed)),
        ),
    ]


def bounties(deal: Deal, chips: Working, seats: Seats, before: Expr) -> ReadColumn:
    work, typed, tournament = deal.book.work, deal.players.bounties, deal.tournament
    each = work.array("If_dealing", chips.rows, ROUND(IF(is_blank(typed), tournament.bounty, typed.number), 2))
    on_heads = work.array("On_head", chips.rows, (chips > 0) * each)
    is_low = work.array("Is_low", chips.rows, 1 * (is_blank(typed) + (typed.number < tournament.bounty) > 0))
    unknown = tournament.is_progressive * (chips > 0) * is_low
    problem = work.first_problem(
        "Bounties_problem",
        before,
        not_whole_cents(deal.unit),
        typed.typo(
            unknown,
            Phrase(
                "{where} is blank or below what everyone starts with; in a progressive knockout, type the bounty on "
                "every head."
            ),
        ),
        flag(
            AND(tournament.all_bounties > 0, SUM(on_heads) > tournament.all_bounties + CENT / 2),
            "The bounties on heads come to {total}, and only {most} was collected for bounties; check them.",
            total=tournament.money(SUM(on_heads)),
            most=tournament.money(tournament.all_bounties),
        ),
        typed.typo((typed.number > 0) * (chips == 0), NOT_IN_THE_DEAL),
    )
    are_shared = work.value("Are_shared", AND(problem == "", deal[BountiesAre] == SHARED))
    seated = at_seats(seats, "Bounty_chips", chips)
    ranks = work.column("Sharing_chips", seated.rows, lambda seat: IF(are_shared, seated[seat], 0))
    exact = work.column(
        "Bounty_share", ranks.rows, lambda seat: IF(ranks[seat] > 0, SUM(on_heads) * ranks[seat] / SUM(ranks), 0)
    )
    shared = in_rows(seats, "Bounties_shared", make_payable(deal.book, exact, ranks, deal.unit, 0, SUM(on_heads)))
    return ReadColumn(work.array("Bounties_paid", chips.rows, IF(are_shared, shared, on_heads)), problem)


def at_seats(seats: Seats, name: str, column: Working) -> Working:
    """The rules work on as many rows as may deal. A table that is no longer than that is used as it is."""
    return column if seats.table_rows == MOST_DEALING else seats.take(name, column)


def in_rows(seats: Seats, name: str, column: Working) -> Working:
    return column if seats.table_rows == MOST_DEALING else seats.give_back(name, column)
