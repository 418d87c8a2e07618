"""A deal with all its terms, as the workbooks make it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.deals import Cap, SetAside
from xlcalc.formulas.declarations.shared import HEADCOUNT, Payouts, Player, Stacks
from xlcalc.formulas.registry import formula
from xlcalc.reading import choices
from xlcalc.reading.choices import Choice
from xlcalc.reading.kinds import AMOUNT, CHANCE, POSITION, AmountOrShare, read_flag, reads_blank
from xlcalc.reading.labelled_stacks import read_names
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_numbers, read_optional_numbers
from xlcalc.reading.words import TOTALS, normalized
from xlcalc.tournament import chip_count, knockouts, settlement
from xlcalc.tournament.portion import NOTHING, Portion
from xlcalc.tournament.rounding import CENT, to_cents
from xlcalc.tournament.settlement import DealTerms, Method

SETTLING = "Settling a deal"

_UNEVEN = {"icm": (choices.BY_ICM, Method.ICM), "chips": (choices.BY_CHIPS, Method.CHIPS)}
_METHODS = _UNEVEN | {"even": (choices.EVENLY, Method.EVEN), "blend": (choices.BLEND, Method.BLEND)}
_BY_CHIPS = Choice({"kept": (choices.KEPT, False), "chips": (choices.SHARED, True)}, if_blank=False)
_MAY_BE_BLANK = reads_blank(partial(read_numbers, optional=True))

Way = Annotated[Method, Choice(_METHODS), "icm, chips, even or blend, or the words that a workbook shows."]
Unit = Annotated[float, AMOUNT, "The unit to pay in, such as 5, by the rule of DEAL_ROUND. Default: the cent."]
Agreed = Annotated[
    NumberList, read_optional_numbers, "Negotiated figures, one cell for each stack; blank for the others."
]
EvenShare = Annotated[float, CHANCE, "In a blend, the share that is split evenly. Default: 50%."]
BlendWith = Annotated[Method, Choice(_UNEVEN, Method.CHIPS), "In a blend, icm or chips for the rest. Default: chips."]
PaidBy = Annotated[int | None, POSITION, "The one player who funds the negotiated figures. Default: all the others."]
Tip = Annotated[Portion, AmountOrShare(AMOUNT), "For the dealers: an amount, or below 1 a share of what is paid now."]
RoundDown = Annotated[bool, read_flag, "TRUE rounds everyone down, and the odd money goes to the dealers."]
Names = Annotated[Sequence[str], read_names, "The players' names, one cell for each stack."]

_TABLE = '"5000 3000 2000", "10000 6000 4000"'


@formula(SETTLING, f'=DEAL_SETTLE({_TABLE}, "icm", , 500, 100, "7600 - -")')
def deal_settle(
    stacks: Stacks,
    payouts: Payouts,
    method: Way,
    player: Player = None,
    set_aside: SetAside = NOTHING,
    round_to: Unit = 0,
    agreed: Agreed = NO_NUMBERS,
    cap: Cap = False,
    even_share: EvenShare = 0.5,
    blend_with: BlendWith = Method.CHIPS,
    paid_by: PaidBy = None,
    tip: Tip = NOTHING,
    round_down: RoundDown = False,
    bounties: Annotated[
        NumberList, read_optional_numbers, "What each gets on top, as from DEAL_BOUNTIES."
    ] = NO_NUMBERS,
) -> float | Floats:
    """What each player is paid now, under all the terms of a deal. The workbooks show this under Agreed.

    The prizes, less `set_aside`, are split by `method`. Those with an `agreed` figure get it, and the others share the
    rest by what they had above the sure amount. A `tip` comes off everyone in proportion. Then those without a figure
    are rounded, and `bounties` are added. To pay the bubble, give PAYOUT_BUBBLE's result as `payouts`.

    A tip that is a share goes to the nearest unit, unless that would move it by more than a fifth. So does an agreed
    figure's part of any tip. With `cap`, agreed figures that take anyone past first prize are an error.
    """
    terms = DealTerms(method, set_aside, round_to or CENT, cap, even_share, blend_with, None, tip, round_down)
    amounts = _settle_deal(stacks, payouts, terms, agreed, paid_by).amounts
    on_top = settlement.pay_bounties(stacks.values, _beside(bounties, stacks, "bounties").values, False, CENT)
    return stacks.per_player(to_cents(amounts + on_top) if on_top.any() else amounts, player)


@formula(SETTLING, f'=DEAL_SUMMARY({_TABLE}, "icm", "10%", 100, , , , , , "2%")')
def deal_summary(
    stacks: Stacks,
    payouts: Payouts,
    method: Way,
    set_aside: SetAside = NOTHING,
    round_to: Unit = 0,
    agreed: Agreed = NO_NUMBERS,
    cap: Cap = False,
    even_share: EvenShare = 0.5,
    blend_with: BlendWith = Method.CHIPS,
    paid_by: PaidBy = None,
    tip: Tip = NOTHING,
    round_down: RoundDown = False,
) -> Floats:
    """A column of five figures for the same deal as in DEAL_SETTLE: the prizes still in play, what everyone is sure
    of, first prize less the money left to play for, that money, and what the dealers get.
    """
    terms = DealTerms(method, set_aside, round_to or CENT, cap, even_share, blend_with, None, tip, round_down)
    return np.array(_settle_deal(stacks, payouts, terms, agreed, paid_by).summary)[:, None]


@formula(SETTLING, '=DEAL_STACKS("1.2M / 850k / 40k", 2090000)')
def deal_stacks(
    stacks: Stacks,
    chips_in_play: Annotated[float, AMOUNT, "All the chips that were handed out, to check the count."] = 0,
    players: Names = (),
) -> Floats:
    """The stacks as numbers, or an error if they look miscounted or mistyped.

    They must add up to `chips_in_play`, give or take the 0.5% of a colour-up. A stack with a fraction, one that is 200
    times smaller than another, and one in a row that is named as a total pass only if the count is exact.
    """
    named = enumerate(players[: stacks.size])
    totals = [(index, name) for index, name in named if set(re.split("[ :]", normalized(name))) & set(TOTALS)]
    chip_count.check_stacks(stacks.values, chips_in_play, totals)
    return np.asarray(stacks.per_player(stacks.values, None))


@formula(SETTLING, '=DEAL_BOUNTIES("5000 3000 2000", "100 200 500", "chips", 50)')
def deal_bounties(
    stacks: Stacks,
    bounties: Annotated[NumberList, _MAY_BE_BLANK, "The bounty on each head, one cell for each stack."],
    method: Annotated[bool, _BY_CHIPS, "kept by their owners, or shared by chips. Default: kept."] = False,
    round_to: Annotated[Unit, "The unit in which to share them. Default: the cent."] = 0,
    starting: Annotated[float, AMOUNT, "The bounty that everyone starts with, which a blank stands for."] = 0,
    progressive: Annotated[
        bool, read_flag, "TRUE if bounties grow. Then none may be blank, or below starting."
    ] = False,
    most: Annotated[float, AMOUNT, "All the bounty money that was collected, as a check."] = 0,
) -> Floats:
    """What each player gets of the bounties that are still on heads when a deal ends the tournament."""
    typed, seated = _beside(bounties, stacks, "bounties"), stacks.values > 0
    on_heads = np.where(typed.filled, typed.values, starting * seated)
    if progressive and (unknown := seated & (~typed.filled | (typed.values < starting))).any():
        raise ImpossibleInput(
            "{where} is blank or below the {starting} that everyone starts with; in a progressive knockout, type the "
            "bounty on every head.",
            where=Where("bounties", int(unknown.argmax())),
            starting=starting,
        )
    if most and on_heads.sum() > most + CENT / 2:
        raise ImpossibleInput(
            "The bounties on heads come to {total:,.2f}, and only {most:,.2f} was collected for bounties; check them.",
            total=on_heads.sum(),
            most=most,
        )
    paid = settlement.pay_bounties(stacks.values, on_heads, method, round_to or CENT)
    return np.asarray(stacks.per_player(paid, None))


@formula(SETTLING, '=DEAL_KNOCKOUTS("100 900 100", "10000 6000 4000 3000 1500", 3)')
def deal_knockouts(
    stacks: Annotated[NumberList, _MAY_BE_BLANK, "The stacks with which they began that hand."],
    payouts: Payouts,
    left: Annotated[int, HEADCOUNT, "How many players are still in."],
    players: Annotated[Names, "Their names. With names and no stacks, they all share equally."] = (),
) -> Floats:
    """For players knocked out in the same hand, a row each: the place and the prize.

    The larger stack takes the better place. Equal stacks share a place, and the prizes of the places that they fill.
    """
    chips = stacks.resized(max(stacks.size, len(players), 1)).values
    is_out = chips > 0
    is_out[: len(players)] |= np.array([bool(name) for name in players], bool)
    return knockouts.places_and_prizes(chips, is_out, payouts, left)


@formula(SETTLING, '=DEAL_FINAL("7600 6300 5600", 500, 3)')
def deal_final(
    amounts: Annotated[NumberList, read_numbers, "What each player signed for."],
    set_aside: Annotated[float, AMOUNT, "The amount that was left to play for."] = 0,
    winner: Annotated[int | None, POSITION, "The player who won it: 1 is the first cell of amounts."] = None,
    second_deal: Annotated[
        Agreed, "What each player got of it in a second deal, which then counts instead."
    ] = NO_NUMBERS,
) -> Floats:
    """What each player of a deal is paid in the end, in the shape of `amounts`."""
    shared = second_deal.beside(amounts)
    if shared is None or (winner or 0) > amounts.size:
        raise ImpossibleInput(
            "{@amounts} has {cells} cells; {@winner} must be one of them, and {@second_deal} needs one for each.",
            cells=amounts.size,
        )
    totals = settlement.pay_the_rest(amounts.values, set_aside, winner and winner - 1, shared.values)
    return totals[None] if amounts.across else totals[:, None]


def _settle_deal(
    stacks: NumberList, payouts: Floats, terms: DealTerms, agreed: NumberList, paid_by: int | None
) -> settlement.Settlement:
    figures = _beside(agreed, stacks, "agreed")
    terms = terms._replace(paid_by=paid_by and stacks.index_of(paid_by, "paid_by"))
    return recall(settlement.settle_deal, stacks.values, payouts, terms, figures.values, figures.filled)


def _beside(numbers: NumberList, stacks: NumberList, name: str) -> NumberList:
    fitted = numbers.beside(stacks)
    if fitted is None:
        raise UnreadableInput(
            "{where} has {entries} for {cells} cells of {@stacks}; give one for each, blank for those with none, as in "
            '"8200 - - -".',
            where=Where(name),
            entries=Phrase("1 entry") if numbers.size == 1 else Phrase("{count} entries", count=numbers.size),
            cells=stacks.size,
        )
    return fitted
