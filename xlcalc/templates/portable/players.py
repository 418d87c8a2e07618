"""`tournament/chip_count.py` and `knockouts.py`, and the bounties of `settlement.py`, in ordinary formulas."""

from xlcalc.errors import Phrase
from xlcalc.formulas.reading.choices import SHARED
from xlcalc.formulas.reading.words import TOTALS
from xlcalc.templates.deal.rules import ReadColumn, Shown
from xlcalc.templates.deal.terms import MOST_OUT, MOST_PLAYERS, Deal
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import (
    ABS,
    AND,
    FIND,
    IF,
    INT,
    ISNUMBER,
    LARGE,
    LOWER,
    MATCH,
    MAX,
    MOD,
    OR,
    ROUND,
    SUBSTITUTE,
    SUM,
    SUMPRODUCT,
    TRIM,
    N,
    how_many,
)
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import as_it_is, fixed
from xlcalc.templates.kit.sentences import Flag, flag, say, unless
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.portable.rounding import make_payable, not_whole_cents
from xlcalc.tournament.chip_count import COLOUR_UP, EXACTLY, FAR_APART
from xlcalc.tournament.rounding import CENT

NOT_IN_THE_DEAL = Phrase(
    "{where} is {typed}, but that player is not in the deal; clear it, or put it beside the right player."
)


def too_few(stacks: Input) -> Flag:
    return flag(how_many(stacks.number > 0) < 2, "Give the chips of at least two players.")


def chips(deal: Deal, names: Input, stacks: Input, in_play: Expr, before: Expr) -> ReadColumn:
    work, typed = deal.book.work, stacks.number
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
    slip = work.first_problem("Stack_slip", counted, *_slips(deal, names, stacks))
    unconfirmed = flag(
        AND(slip != "", ABS(over) > EXACTLY),
        "{slip}. If that is right, fill in {label} with their exact total.",
        slip=slip,
        label=deal.usual.chips_in_play.label,
    )
    problem = work.first_problem("Chips_problem", counted, unconfirmed)
    return ReadColumn(work.column("Chips", stacks.rows, lambda row: IF(problem == "", typed[row], 0)), problem)


def _slips(deal: Deal, names: Input, stacks: Input) -> list[Flag]:
    work, typed = deal.book.work, stacks.number
    words = work.constants("Total_words", [f" {word} " for word in TOTALS])

    def is_total(row: int) -> Expr:
        name = " " & SUBSTITUTE(LOWER(names[row]), ":", " ") & " "
        return IF(typed[row] > 0, SUMPRODUCT(1 * ISNUMBER(FIND(words, name))), 0)

    totals = work.column("Is_total", stacks.rows, is_total)
    total, shortest = MATCH(MAX(totals), totals, 0), LARGE(typed, how_many(typed > 0))
    return [
        flag(
            MAX(totals) > 0,
            '{where} is named "{name}", like a total of the stacks',
            where=stacks.at(total),
            name=names[total],
        ),
        stacks.slip(typed != INT(typed), Phrase("{where} is {typed}, but stacks are whole chips; type it in full")),
        flag(
            MAX(typed) >= FAR_APART * shortest,
            "{where} is {stack}, and other stacks are up to {largest}; type it in full",
            where=stacks.at(MATCH(shortest, typed, 0)),
            stack=as_it_is(shortest),
            largest=fixed(MAX(typed)),
        ),
    ]


def bounties(deal: Deal, chips: Working, before: Expr) -> ReadColumn:
    work, typed, tournament = deal.book.work, deal.players.bounties, deal.tournament
    on_heads = work.column(
        "On_head",
        MOST_PLAYERS,
        lambda row: IF(chips[row] > 0, ROUND(IF(is_blank(typed[row]), tournament.bounty, typed.number[row]), 2), 0),
    )
    unknown = tournament.is_progressive * (chips > 0) * (is_blank(typed) + (typed.number < tournament.bounty) > 0)
    problem = work.first_problem(
        "Bounties_problem",
        before,
        not_whole_cents(deal.unit),
        typed.slip(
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
        typed.slip((typed.number > 0) * (chips == 0), NOT_IN_THE_DEAL),
    )
    are_shared = work.value("Are_shared", AND(problem == "", deal.rare.bounties_are == SHARED))
    ranks = work.column("Sharing_chips", MOST_PLAYERS, lambda row: IF(are_shared, chips[row], 0))
    exact = work.column(
        "Bounty_share", MOST_PLAYERS, lambda row: IF(ranks[row] > 0, SUM(on_heads) * ranks[row] / SUM(ranks), 0)
    )
    shared = make_payable(deal.book, exact, ranks, deal.unit, 0, SUM(on_heads))
    return ReadColumn(
        work.column("Bounties_paid", MOST_PLAYERS, lambda row: IF(are_shared, shared[row], on_heads[row])), problem
    )


def knockouts(deal: Deal, left: Expr, before: Expr) -> Shown:
    book, work, stacks = deal.book, deal.book.work, deal.rare.out_stacks.number
    is_out = work.column(
        "Is_out", MOST_OUT, lambda row: IF(OR(TRIM(deal.rare.out_names[row]) != "", stacks[row] > 0), 1, 0)
    )
    some_blank = flag(
        AND(MAX(stacks) > 0, how_many(stacks > 0) < SUM(is_out)),
        "Only some of those knocked out have a stack; on the sheet Deal options, give all their stacks or none.",
    )
    problem = work.first_problem("Knockouts_problem", before, some_blank)
    prizes, places = (
        work.column("Prize_for", MOST_PLAYERS, lambda place: N(deal.prizes[place])),
        book.positions(MOST_PLAYERS),
    )
    best = work.column("Best_place", MOST_OUT, lambda row: left + 1 + SUMPRODUCT(is_out * (stacks > stacks[row])))
    tied = work.column("Tied", MOST_OUT, lambda row: SUMPRODUCT(is_out * (stacks == stacks[row])))
    cents = work.column(
        "Tied_cents",
        MOST_OUT,
        lambda row: ROUND(100 * SUMPRODUCT((places >= best[row]) * (places < best[row] + tied[row]) * prizes), 0),
    )

    def cell(row: int, column: int) -> Expr:
        earlier = SUMPRODUCT(is_out * (stacks == stacks[row]) * (book.positions(MOST_OUT) < row))
        prize = (INT(cents[row] / tied[row]) + IF(earlier < MOD(cents[row], tied[row]), 1, 0)) / 100
        return unless(problem, IF(is_out[row] == 1, best[row] if column == 1 else prize, ""))

    return Shown(work.block("Knockouts", MOST_OUT, 2, cell), problem)
