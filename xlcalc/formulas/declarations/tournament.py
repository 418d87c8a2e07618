"""Tournament value."""

from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.shared import HEADCOUNT, Field, Payouts, Player, Stacks, everyone
from xlcalc.formulas.registry import formula
from xlcalc.reading.kinds import AMOUNT, POSITION, POSITIVE, Number
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_optional_chips
from xlcalc.reading.worded_numbers import EQUITY
from xlcalc.tournament import calls, icm
from xlcalc.tournament import field as other_tables

TOURNAMENT = "Tournament value"
MOST_IN_PLACES_TABLE = 1000
MOST_IN_FACTOR_GRID = 100

Hero = Annotated[int, POSITION, "The player who may call: 1 is the first cell of stacks. Default: 1."]
Villain = Annotated[int, POSITION, "The player who is all in. Default: 2."]
Posted = Annotated[
    NumberList, read_optional_chips, "Blinds and bets already put in: one entry for each cell of stacks."
]
Antes = Annotated[NumberList, read_optional_chips, "Antes already put in: one entry for each cell of stacks."]
Bounty = Annotated[float, AMOUNT, "The cash that hero collects at once for knocking villain out. Default: 0."]


@formula(TOURNAMENT, '=ICM_EQUITY("5000 3000 2000", "50 30 20")')
def icm_equity(stacks: Stacks, payouts: Payouts, player: Player = None, field: Field = NO_NUMBERS) -> float | Floats:
    """Each player's expected prize under the Independent Chip Model (Malmuth-Harville), computed exactly."""
    return stacks.per_player(recall(icm.equities, everyone(stacks, field), payouts), player)


@formula(TOURNAMENT, '=ICM_PLACES("5000 3000 2000")')
def icm_places(
    stacks: Stacks,
    player: Annotated[Player, "Picks one row: 1 is the first cell of stacks."] = None,
    place: Annotated[int | None, POSITION, "Picks one column: 1 is first place."] = None,
) -> float | Floats:
    """The chance of each finishing place: a row for each cell of stacks, and a column for each place."""
    if place is not None:
        chances = recall(icm.chances_of_place, stacks.values, stacks.index_of(place, "place"))
        return stacks._replace(across=False).per_player(chances, player)
    if player is not None:
        return recall(icm.chances_of_player, stacks.values, stacks.index_of(player, "player"))[None]
    _check_table(stacks, MOST_IN_PLACES_TABLE, Phrase("ask for one player or one place"))
    return recall(icm.places, stacks.values)


@formula(TOURNAMENT, '=ICM_BUBBLE_CALL("4000 4000 1500 500", "50 30 20")')
def icm_bubble_call(
    stacks: Annotated[Stacks, "Each player's chips at the start of the hand, before blinds and antes."],
    payouts: Payouts,
    hero: Hero = 1,
    villain: Villain = 2,
    posted: Posted = NO_NUMBERS,
    antes: Antes = NO_NUMBERS,
    bounty: Bounty = 0,
    field: Field = NO_NUMBERS,
) -> float:
    """The equity that hero needs to call villain's all-in, once everyone else has folded.

    It is (fold − lose) / (win − lose), each being hero's ICM value after that outcome. On a fold villain takes the
    pot. On a call the two contest the smaller of their stacks after antes. Hero wins from each player at most that
    stake, plus all antes; what a folded player put in beyond it goes to villain. Whoever loses every chip takes
    the lowest place left. A third player who is all in from posting cannot have folded, and is an error.

    A split pot counts as half a win, though under ICM it is worth a little more. For a big-blind ante write `antes`
    as `"0 0 0 200"`. In a progressive knockout `bounty` is usually half the displayed one; future bounties are not
    valued.
    """
    return _call(stacks, payouts, hero, villain, posted, antes, bounty, field).required_equity()


@formula(TOURNAMENT, '=ICM_RISK_PREMIUM("4000 4000 1500 500", "50 30 20")')
def icm_risk_premium(
    stacks: Stacks,
    payouts: Payouts,
    hero: Hero = 1,
    villain: Villain = 2,
    posted: Posted = NO_NUMBERS,
    antes: Antes = NO_NUMBERS,
    bounty: Bounty = 0,
    field: Field = NO_NUMBERS,
) -> float:
    """How much more equity the call needs under ICM than it would for chips alone."""
    return _call(stacks, payouts, hero, villain, posted, antes, bounty, field).risk_premium()


@formula(TOURNAMENT, '=ICM_CALL_EV(0.6, "4000 4000 1500 500", "50 30 20")')
def icm_call_ev(
    equity: Annotated[float, EQUITY, "Hero's share of the pot against villain, such as 60%."],
    stacks: Stacks,
    payouts: Payouts,
    hero: Hero = 1,
    villain: Villain = 2,
    posted: Posted = NO_NUMBERS,
    antes: Antes = NO_NUMBERS,
    bounty: Bounty = 0,
    field: Field = NO_NUMBERS,
) -> float:
    """The money that hero gains by calling villain's all-in instead of folding."""
    return _call(stacks, payouts, hero, villain, posted, antes, bounty, field).gain(equity)


@formula(TOURNAMENT, '=ICM_BUBBLE_FACTOR("4000 4000 1500 500", "50 30 20")')
def icm_bubble_factor(
    stacks: Stacks,
    payouts: Payouts,
    hero: Annotated[int | None, POSITION, "The player at risk. Leave out both players for the whole grid."] = None,
    villain: Annotated[int | None, POSITION, "The opponent."] = None,
    field: Field = NO_NUMBERS,
) -> float | Floats:
    """The money that hero risks for each unit to be won, all in against villain with no blinds.

    The grid has heroes in rows and villains in columns. It holds 0 on the diagonal, and wherever winning would gain
    less than a ten-millionth of first prize.
    """
    chips = everyone(stacks, field)
    if hero is not None and villain is not None:
        pair = stacks.index_of(hero, "hero"), stacks.index_of(villain, "villain")
        return recall(calls.bubble_factor, chips, payouts, *pair)
    if hero is not None or villain is not None:
        raise UnreadableInput(
            "Only one player, {player}, is named; give both {@hero} and {@villain}, or neither for the grid.",
            player=hero or villain,
        )
    _check_table(stacks, MOST_IN_FACTOR_GRID, Phrase("name {@hero} and {@villain}, or move other tables to {@field}"))
    return recall(calls.bubble_factors, chips, payouts, stacks.size)


@formula(TOURNAMENT, "=FIELD_STACKS(5, 1000000)")
def field_stacks(
    players: Annotated[int, HEADCOUNT, "How many players are at the other tables."],
    chips: Annotated[float, POSITIVE, "The chips that they hold between them."],
    spread: Annotated[
        float, Number(Phrase("0 to 5"), 0, 5), "How uneven the stacks are: 0 is all equal. Default: 0.6."
    ] = 0.6,
) -> Floats:
    """A column of plausible stacks to use as field, largest first, when you know only the totals.

    They are the quantiles (i − ½) / `players` of a log-normal whose logarithm has the deviation `spread`.
    """
    return recall(other_tables.field_stacks, players, chips, spread)[:, None]


def _check_table(stacks: NumberList, most: int, advice: Phrase) -> None:
    players = np.count_nonzero(stacks.values)
    if players > most:
        raise ImpossibleInput(
            "The whole table is limited to {most:,} players, and {@stacks} has {players:,}; {advice}.",
            most=most,
            players=players,
            advice=advice,
        )
    if stacks.size > 2 * MOST_IN_PLACES_TABLE:
        raise ImpossibleInput(
            "{@stacks} has {cells:,} cells, too many for the whole table; leave the blanks out.", cells=stacks.size
        )


def _call(
    stacks: NumberList,
    payouts: Floats,
    hero: int,
    villain: int,
    posted: NumberList,
    antes: NumberList,
    bounty: float,
    field: NumberList,
) -> calls.CallDecision:
    chips = everyone(stacks, field)
    icm.count_players(chips)
    put_in = []
    for name, entries in (("posted", posted), ("antes", antes)):
        fitted = entries.beside(stacks)
        if fitted is None:
            raise UnreadableInput(
                "{where} has {entries} for {cells} cells of {@stacks}; "
                'give one for each, as in "0 0 0 200" for a big-blind ante at a table of four.',
                where=Where(name),
                entries=Phrase("1 entry") if entries.size == 1 else Phrase("{count} entries", count=entries.size),
                cells=stacks.size,
            )
        put_in.append(fitted.resized(len(chips)).values)
    pair = stacks.index_of(hero, "hero"), stacks.index_of(villain, "villain")
    return recall(calls.facing_all_in, chips, payouts, *pair, put_in[0], put_in[1], bounty)
