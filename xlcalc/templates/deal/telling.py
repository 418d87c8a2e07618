"""What the sheets say about a deal: its terms, its amounts in short, and its warnings."""

from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import HALF_A_CENT, Outcome
from xlcalc.templates.deal.terms import (
    Cap,
    Method,
    RoundDown,
    RoundTo,
    Tip,
    bubble_paid_from_seats,
    bubble_sentence,
    is_signed,
    negotiated_in_short,
)
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import (
    ABS,
    AND,
    CHOOSE,
    IF,
    MATCH,
    MAX,
    MIN,
    NOT,
    ROUND,
    SUM,
    N,
)
from xlcalc.templates.kit.inputs import is_blank
from xlcalc.templates.kit.number_text import fixed
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced, unless
from xlcalc.templates.kit.workings import Working
from xlcalc.tournament.chip_count import EXACTLY

_TOLD_FIRST = (Method, Cap, Tip, RoundDown, RoundTo)
"""They say how the money is split. The bubble comes next, and then the other terms in the order of their cells."""


def terms_in_force(deal: Deal, outcome: Outcome) -> Working:
    """A sentence for each, while there is a deal."""
    work, told = deal.book.work, {kind: term.sentences(deal, outcome) for kind, term in deal.terms.items()}
    split = spaced(*(sentence for kind in _TOLD_FIRST for sentence in told[kind]))
    rest = spaced(*(sentence for kind in told if kind not in _TOLD_FIRST for sentence in told[kind]))
    parts = (
        work.value("Terms", unless(outcome.prizes_problem, part))
        for part in (split, bubble_sentence(deal, outcome), rest)
    )
    return work.value("All_terms", unless(outcome.results.problem, spaced(*parts)))


def in_short(deal: Deal, outcome: Outcome) -> Expr:
    total = deal.tournament.money(outcome.summary.in_play)
    shared = say("{left} players share {total}, and the deal adds up.", left=outcome.left, total=total)
    with_deal = spaced(shared, negotiated_in_short(deal, outcome))
    without = spaced(say("there is no deal, so each place gets its prize."), bubble_sentence(deal, outcome))
    return spaced(IF(outcome.has_deal, with_deal, without), *[till.counted for till in [deal.tournament.till] if till])


def money_warnings(deal: Deal, outcome: Outcome) -> list[Expr]:
    """Those that hold to the last envelope."""
    work, money, summary, players = deal.book.work, deal.tournament.money, outcome.summary, deal.players
    prize_part = work.array("Prize_part", players.rows, ROUND(outcome.paid - outcome.bounties, 2))
    is_above = MAX(prize_part) > N(summary.first_prize) + HALF_A_CENT
    above = {
        "player": players.called[MATCH(MAX(prize_part), prize_part, 0)],
        "amount": money(MAX(prize_part)),
        "first": money(summary.first_prize),
    }
    plain = say("Warning: {player} gets {amount}, more than first prize, which is {first}.", **above)
    lowered = say(
        "Warning: {player} gets {amount}, more than first prize, which is {first} once the money left to play for "
        "is taken off.",
        **above,
    )
    notes = [
        Flag(is_above, IF(summary.set_aside == 0, plain, lowered)),
        *(warning for term in deal.terms.values() for warning in term.warnings(deal, outcome)),
    ]
    ignored = (
        flag(
            AND(NOT(is_blank(term.typed)), is_unused),
            'Note: "{label}" is not used with these terms.',
            label=term.typed.label,
        )
        for term in deal.terms.values()
        if (is_unused := term.is_unused(deal)) is not None
    )
    on_the_deal = work.value("Notes", unless(outcome.results.problem, spaced(*notes)))
    return [on_the_deal, *ignored, bubble_paid_from_seats(deal, outcome), *deal.tournament.warnings]


def table_warning(deal: Deal, outcome: Outcome) -> Expr:
    """About who is in the deal, and with what."""
    players = deal.players
    placed = deal.book.first_row((outcome.chips > 0) * (players.places.number > 0), players.rows)
    perhaps_out = flag(
        IF(is_signed(deal), False, placed <= players.rows),
        "Note: {player} has a place, and is in this unsigned deal. Type the check number, or clear their stack if they "
        "were out before it.",
        player=players.called[placed],
    )
    notes = spaced(perhaps_out, _perhaps_forgotten(deal, outcome), _colour_up(outcome))
    return deal.book.work.value("Table_notes", unless(outcome.results.problem, notes))


def _perhaps_forgotten(deal: Deal, outcome: Outcome) -> Flag:
    """A player with neither a stack nor a place is out, if the chips add up without them."""
    book, players = deal.book, deal.players
    neither = book.work.array(
        "No_stack", players.rows, (players.typed_names != "") * (outcome.chips == 0) * (players.places.number == 0)
    )
    rows = book.first_row(neither, players.rows), book.last_row(neither, players.rows)
    (first, last), count = (players.typed_names[row] for row in rows), SUM(neither)
    one = say("Note: {first} has no stack and no place, and is not in the deal.", first=first)
    two = say("Note: {first} and {last} have no stack and no place, and are not in the deal.", first=first, last=last)
    more = say(
        "Note: {count} players, from {first} to {last}, have no stack and no place, and are not in the deal.",
        count=count,
        first=first,
        last=last,
    )
    is_unconfirmed = ABS(SUM(outcome.chips) - outcome.chips_in_play) > EXACTLY
    return Flag(AND(count > 0, is_unconfirmed), CHOOSE(MIN(count, 3), one, two, more))


def _colour_up(outcome: Outcome) -> Flag:
    over = SUM(outcome.chips) - outcome.chips_in_play
    gap = fixed(ABS(over))
    more = say("Note: the stacks come to {gap} more than the chips in play, as after a colour-up.", gap=gap)
    less = say("Note: the stacks come to {gap} less than the chips in play, as after a colour-up.", gap=gap)
    return Flag(AND(outcome.chips_in_play > 0, ABS(over) > EXACTLY), IF(over > 0, more, less))
