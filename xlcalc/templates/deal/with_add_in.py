"""A deal's rules as calls of xlcalc's formulas. Each is a trip to Python, so a rule that is not in use makes none."""

from xlcalc.formulas import FORMULAS
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import DealResults
from xlcalc.templates.deal.rules import ReadColumn
from xlcalc.templates.deal.seats import Seats
from xlcalc.templates.deal.terms import BountiesAre, Bubble, ChipsInPlay, PaidBy, RoundTo, SecondMethod, TopFew
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import COUNTA, IF, IFERROR, MAX
from xlcalc.templates.kit.inputs import Input
from xlcalc.templates.kit.sentences import unless
from xlcalc.templates.kit.workings import Working


def amounts(book: Book, prizes: Input, pool: Named, unit: Expr, before: Expr) -> ReadColumn:
    call = Call("PAYOUT_AMOUNTS", prizes=prizes, prize_pool=pool, round_to=unit)
    problem = book.work.first_problem("Amounts_problem", before, call.why)
    return ReadColumn(book.work.array("Amounts", prizes.rows, IF(problem == "", call, 0)), problem)


def pay_bubble(deal: Deal, from_top: Expr, before: Expr) -> ReadColumn:
    work, posted = deal.book.work, deal.tournament.posted
    few, unit = FromInput(from_top, deal[TopFew]), FromInput(deal.prize_unit, deal[RoundTo])
    call = Call("PAYOUT_BUBBLE", payouts=posted, amount=deal[Bubble], from_top=few, round_to=unit)
    is_paid = deal[Bubble].number > 0
    problem = work.first_problem("Prizes_problem", before, IF(is_paid, call.why, ""))
    return ReadColumn(work.array("Prizes", posted.rows, IF(problem == "", IF(is_paid, call, posted), 0)), problem)


def chips(deal: Deal, in_play: Expr, before: Expr) -> ReadColumn:
    names, stacks = deal.players.names, deal.players.stacks
    call = Call("DEAL_STACKS", stacks=stacks, chips_in_play=FromInput(in_play, deal[ChipsInPlay]), players=names)
    values = deal.book.work.array("Chips", stacks.rows, IF(before == "", IFERROR(call, 0), 0))
    return ReadColumn(values, deal.book.work.first_problem("Chips_problem", before, IF(MAX(values) > 0, "", call.why)))


def bounties(deal: Deal, chips: Working, seats: Seats, before: Expr) -> ReadColumn:
    work, typed, tournament = deal.book.work, deal.players.bounties, deal.tournament
    call = Call(
        "DEAL_BOUNTIES",
        stacks=chips,
        bounties=typed,
        method=deal[BountiesAre].choice,
        round_to=FromInput(deal.unit, deal[RoundTo]),
        starting=tournament.bounty,
        progressive=tournament.is_progressive,
        most=tournament.all_bounties,
    )
    in_use = COUNTA(typed) + tournament.bounty > 0
    problem = work.first_problem("Bounties_problem", before, IF(in_use, call.why, ""))
    return ReadColumn(work.array("Bounties_paid", chips.rows, IF(problem == "", IF(in_use, call, 0), 0)), problem)


def settle_deal(
    deal: Deal, chips: Working, seats: Seats, paid_by: Expr, bounties: Working, before: Expr
) -> DealResults:
    given: Terms = {
        "stacks": deal.players.stacks,
        "payouts": deal.prizes,
        "paid_by": FromInput(paid_by, deal[PaidBy]),
        **{term.argument: term.as_argument(deal) for term in deal.terms.values() if term.argument},
    }
    amounts = Call("DEAL_SETTLE", **_taken_by("DEAL_SETTLE", given), bounties=bounties)
    problem = deal.book.work.first_problem("Problem", before, amounts.why)
    chops = (Call(name, **_taken_by(name, given)) for name in ("ICM_CHOP", "CHIP_CHOP", "EVEN_CHOP"))
    agreed, summary, *by_method = (unless(problem, call) for call in (amounts, Call("DEAL_SUMMARY", **given), *chops))
    return DealResults(agreed, summary, by_method, problem)


def _taken_by(formula: str, given: Terms) -> Terms:
    """The arguments that a formula declares, in its order."""
    return {each.name: given[each.name] for each in FORMULAS[formula].arguments if each.name in given}


def share_one_prize(deal: Deal, chips: Working, prize: Expr, unit: Expr) -> Working:
    call = Call("DEAL_SETTLE", stacks=chips, payouts=prize, method=deal[SecondMethod].choice, round_to=unit)
    return deal.book.work.array("Second_paid", chips.rows, IF(MAX(chips) > 0, IFERROR(call, 0), 0))
