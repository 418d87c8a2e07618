"""From the terms of a deal to its outcome, checking what was typed on the way."""

from xlcalc.reading.portions import LARGE
from xlcalc.templates.deal.deal import Deal, Term
from xlcalc.templates.deal.outcome import HALF_A_CENT, Outcome, SummaryCells, differs
from xlcalc.templates.deal.players import MOST_DEALING
from xlcalc.templates.deal.rules import Rules
from xlcalc.templates.deal.seats import NOBODY, Seats
from xlcalc.templates.deal.terms import (
    BountyOnHead,
    Bubble,
    BubbleFrom,
    ChipsInPlay,
    Negotiated,
    PaidBy,
    Tip,
    TopFew,
    places_asked_for_the_bubble,
)
from xlcalc.templates.kit.expression import Value
from xlcalc.templates.kit.functions import AND, IF, ISNUMBER, MAX, MIN, SUM, SUMPRODUCT, TRIM, how_many
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.templates.kit.workings import Working


def compute_outcome(deal: Deal, rules: Rules, summary: SummaryCells) -> Outcome:
    work, players = deal.book.work, deal.players
    rows = deal.book.positions(players.rows)
    from_top, prizes, prizes_problem = _prizes(deal, rules)
    typed_count = deal[ChipsInPlay].number
    in_play = work.value("All_chips", IF(typed_count > 0, typed_count, deal.tournament.chips))
    stacks = work.value("Stacks_typed", SUM(players.has_stack))
    no_stacks = flag(stacks == 0, "For a deal, type each player's name and stack in the yellow cells.")
    too_many = flag(
        stacks > MOST_DEALING,
        "{count} players have a stack, and a deal takes {most}; check them.",
        count=stacks,
        most=MOST_DEALING,
    )
    typed = work.first_problem(
        "Typed_problem", prizes_problem, *players.stacks.typos, *work.apart("Typo", _typos(deal)), too_many
    )
    chips, problem = rules.chips(deal, in_play, work.first_problem("Not_started", typed, no_stacks))
    seats = Seats(
        deal.book, "Dealing", work.array("Deal_order", players.rows, IF(chips > 0, rows, NOBODY)), MOST_DEALING
    )
    picks = (_not_one_player(deal, term.typed, chips) for term in deal.terms.values() if term.picks_a_player)
    problem = work.first_problem("Names_problem", problem, *picks)

    bounties, problem = rules.bounties(deal, chips, seats, problem)
    payer = TRIM(deal[PaidBy])
    paid_by = work.value("Payer", IF(payer == "", "", SUMPRODUCT((players.called == payer) * (chips > 0) * rows)))
    results = rules.settle_deal(deal, chips, seats, paid_by, bounties, problem)
    for result, formula in zip(
        [players.agreed, summary.all, *players.by_method],
        [results.agreed, results.summary, *results.by_method],
        strict=True,
    ):
        result.show(formula)
    paid = work.array("Paid", players.rows, IF(ISNUMBER(players.agreed), players.agreed, 0))
    has_figure = work.array("Has_figure", players.rows, (chips > 0) * players.has_figure)

    places = deal.book.positions(MOST_DEALING)
    gap = (
        SUM(paid) - SUM(bounties) + summary.tip + summary.set_aside - SUMPRODUCT(deal.prizes * (places <= seats.count))
    )
    with_deal = work.first_problem("Deal_problem", results.problem, differs(gap))
    without = work.first_problem("No_deal_problem", typed, *_needs_a_deal(deal))
    problem = work.value("Terms_problem", IF(no_stacks.condition, without, with_deal))
    return Outcome(
        results,
        summary,
        prizes,
        prizes_problem,
        from_top,
        no_stacks,
        problem,
        chips,
        in_play,
        seats,
        paid,
        bounties,
        has_figure,
        paid_by,
    )


def _prizes(deal: Deal, rules: Rules) -> tuple[Working, Working, Working]:
    work, bubble, posted = deal.book.work, deal[Bubble], deal.tournament.posted
    count = work.value("Asked_from", places_asked_for_the_bubble(deal))
    # Equal prizes give alike, and top ones that were split evenly may differ by a cent.
    alike = how_many((posted > 0) * (posted >= MIN(posted[count], posted[1] - 3 * HALF_A_CENT)))
    from_top = work.value("From_top", IF(AND(count >= 1, count <= how_many(posted > 0)), alike, count))
    typos = [*bubble.typos, bubble.not_a_share(MAX(posted) >= LARGE), *deal[BubbleFrom].typos]
    before = work.first_problem("Bubble_typed_problem", deal.tournament.problem, *typos, *deal[TopFew].typos)
    prizes, problem = rules.pay_bubble(deal, from_top, before)
    deal.prizes.define(prizes if prizes.rows == MOST_DEALING else prizes.top(MOST_DEALING))
    last = deal.book.last_row(posted > prizes + HALF_A_CENT, prizes.rows)
    assert posted.rows == prizes.rows
    return work.value("Last_to_give", IF(bubble.number > 0, last, 0)), prizes, problem


def _typos(deal: Deal) -> list[Flag]:
    terms = deal.terms.values()
    unreadable = [typo for term in terms for typo in term.typed.typos]
    return unreadable + [typo for term in terms for typo in term.typos(deal)]


def _not_one_player(deal: Deal, typed: Input, chips: Working) -> Flag:
    """For a cell in which a player is picked."""
    is_picked = (deal.players.called == TRIM(typed)) * (chips > 0)
    found = deal.book.work.value("Picked", IF(TRIM(typed) == "", 1, SUMPRODUCT(is_picked)))
    facts: dict[str, Value] = {"label": typed.label, "typed": typed}
    nobody = say('{label} "{typed}": pick a player who has a stack.', **facts)
    several = say(
        '{label} "{typed}": several players in the deal have that name; give one of them an initial.', **facts
    )
    return Flag(found != 1, IF(found == 0, nobody, several))


def _needs_a_deal(deal: Deal) -> list[Flag]:
    """Terms that would be dropped on a night without one. After the first three, they are named from the last up."""
    first: list[type[Term]] = [Tip, Negotiated, BountyOnHead]
    kinds = [*first, *(kind for kind in reversed(deal.terms) if kind not in first)]
    return [typo for kind in kinds for typo in deal.terms[kind].typos_without_a_deal(deal)]
