"""All that each player is paid, and what the night still waits for."""

from typing import NamedTuple

from xlcalc.reading.portions import LARGE
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import HALF_A_CENT, Outcome
from xlcalc.templates.deal.places import Places
from xlcalc.templates.deal.rules import Rules
from xlcalc.templates.deal.second_deal import second_deal
from xlcalc.templates.deal.terms import Trophy, is_signed, trophy_unclaimed
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import AND, IF, NOT, ROUND, SUM, SUMPRODUCT, TRIM, N, how_many
from xlcalc.templates.kit.sentences import Flag, either, flag
from xlcalc.templates.kit.workings import Working


class Winnings(NamedTuple):
    """The columns have a row for each of the table's."""

    places: Places
    won: Working
    bounties: Working
    """The part of `won` that is bounty money."""
    later: Working
    """The part that was left to play for."""
    problem: Working
    warnings: list[Flag]
    waiting: Flag
    finishers: Working
    pool: Working
    bounty_money: Working
    unlisted: Working
    """The prizes of places past the table's last row."""
    unclaimed: Working
    """The prizes of places that nobody has yet, and the bounty money that nobody has."""


def add_winnings(deal: Deal, rules: Rules, outcome: Outcome, before: Expr) -> Winnings:
    work, players, tournament = deal.book.work, deal.players, deal.tournament
    rows, places, money = deal.book.positions(players.rows), Places(deal, outcome), tournament.money
    too_many = [players.unnamed(players.in_use, tournament.entries)] if tournament.till else []
    problem = work.first_problem("Places_problem", before, *too_many, *places.problems())
    shared, problem = second_deal(deal, rules, outcome, places, problem)
    for_first = work.value("For_first", IF(SUM(players.second_stacks.number) > 0, 0, N(outcome.summary.set_aside)))
    later = work.array("Later", players.rows, shared + places.split("For_winning", (places.typed == 1) * for_first))

    collected, typos = expr(0), []
    if (typed := players.bounties_won) is not None:
        collected, typos = ROUND(typed.number, 2), [*typed.typos, typed.not_a_share(tournament.bounty >= LARGE)]
    bounties = work.array("Bounty_money", players.rows, outcome.bounties + collected)
    bounty_money = work.value("All_bounty_money", tournament.all_bounties if tournament.till else SUM(bounties))
    sums = {"total": money(SUM(bounties)), "all": money(bounty_money)}
    too_much = flag(
        SUM(bounties) > bounty_money + HALF_A_CENT,
        "The bounties won and those on heads come to {total}, and only {all} was collected for bounties; check them. "
        "A deal pays the heads that are left, so add no bounty won after it.",
        **sums,
    )
    problem = work.first_problem("Night_problem", problem, *work.apart("Bounty_typo", typos), too_much)
    by_place = (outcome.chips == 0) * places.split("Place_prize", places.posted())
    won = work.array("Won", players.rows, ROUND(outcome.paid + later + by_place + collected, 2))

    due = IF(rows > outcome.left, places.prizes, (rows == 1) * for_first)
    unclaimed = work.array("Unclaimed", players.rows, due * (places.row_in == 0))
    missing = work.value("Missing_place", deal.book.first_row(unclaimed > 0, players.rows))
    no_place = flag(
        missing <= players.rows,
        "Place {place} wins {amount}, and nobody has it yet; type it beside that player on the sheet {tab}.",
        place=missing,
        amount=money(unclaimed[missing]),
        tab=players.names.sheet.title,
    )
    no_bounties = flag(
        SUM(bounties) < bounty_money - HALF_A_CENT,
        "The bounties won and those on heads come to {total} of {all}; type the rest on the sheet {tab}. With no "
        "deal, the winner's includes their own head.",
        tab=players.names.sheet.title,
        **sums,
    )
    return Winnings(
        places,
        won,
        bounties,
        later,
        problem,
        _warnings(deal, outcome, places, bounties),
        either(no_place, no_bounties),
        places.name_finishers(problem),
        work.value("Whole_pool", SUM(tournament.posted) + tournament.odd_money),
        bounty_money,
        work.value("Unlisted", ROUND(SUM(outcome.all_prizes) - SUM(places.prizes), 2)),
        work.value("All_unclaimed", ROUND(SUM(unclaimed) + bounty_money - SUM(bounties), 2)),
    )


def _warnings(deal: Deal, outcome: Outcome, places: Places, bounties: Working) -> list[Flag]:
    short = SUMPRODUCT((places.last == 1) * (bounties < deal.tournament.bounty - HALF_A_CENT))
    trophy, winners = TRIM(deal[Trophy]), deal.book.work.value("Winners", how_many(places.typed == 1))
    shares = deal.players.second_stacks.number > 0
    placed = deal.book.work.value("Placed_second", deal.book.first_row(shares * (places.typed > 1), deal.players.rows))
    return [
        flag(
            AND(outcome.has_deal, NOT(is_signed(deal))),
            "Note: the deal's check number is not typed in yet. If there is no deal, clear the stacks.",
        ),
        flag(
            AND(NOT(outcome.has_deal), deal.book.work.value("Winner_is_short", short) > 0),
            "Warning: the winner has less in bounties than their own head.",
        ),
        trophy_unclaimed(deal, winners),
        flag(
            AND(placed <= deal.players.rows, winners == 0),
            "Note: {player} has a place, and shares the second deal. If they were out before it, clear their second "
            "stack.",
            player=deal.players.called[placed],
        ),
        flag(
            AND(trophy == "", winners > 0, SUM(deal.players.second_stacks.number) > 0),
            "Note: the second stacks share the money that was left to play for. If the winner takes it, clear them.",
        ),
    ]
