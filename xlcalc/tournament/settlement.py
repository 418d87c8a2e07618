"""A deal with all its terms: from the stacks and the prizes to what each player is paid."""

from decimal import ROUND_CEILING, ROUND_FLOOR
from enum import Enum
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, Where
from xlcalc.tournament import deals, icm
from xlcalc.tournament.portion import NOTHING, Portion
from xlcalc.tournament.rounding import CENT, check_whole_cents, in_cents, make_payable, to_cents, to_unit

Method = Enum("Method", "ICM CHIPS EVEN BLEND")
TIP_PARTS = 5
"""Rounding may move a tip by one of this many parts. Any more, and it is no longer the share that was agreed."""


class DealTerms(NamedTuple):
    method: Method
    set_aside: Portion = NOTHING
    unit: float = CENT
    cap: bool = False
    even_share: float = 0.5
    blend_with: Method = Method.CHIPS
    paid_by: int | None = None
    """The index of the one player who funds the negotiated figures."""
    tip: Portion = NOTHING
    round_down: bool = False


class Summary(NamedTuple):
    in_play: float
    sure: float
    first_prize: float
    """Once the money left to play for is taken off."""
    left_to_play_for: float
    tip: float


class Settlement(NamedTuple):
    amounts: Floats
    summary: Summary


def settle_deal(stacks: Floats, payouts: Floats, terms: DealTerms, agreed: Floats, has_figure: Bools) -> Settlement:
    """Split by the method, negotiate, take the tip, and last of all round those who have no figure of their own."""
    check_whole_cents(terms.unit)
    seated = stacks > 0
    in_play = to_cents(icm.prizes_in_play(payouts, icm.count_players(stacks)))
    aside = to_unit(deals.left_to_play_for(in_play, terms.set_aside, terms.unit), CENT)
    prizes = deals.lower_top_prizes(in_play, aside)
    paid_now = to_unit(in_play.sum() - aside, CENT)

    amounts: Floats = np.zeros(len(stacks))
    amounts[seated] = _split(stacks[seated], prizes, terms)
    amounts = _negotiate(amounts, seated, to_cents(agreed), has_figure, prizes[-1], terms.paid_by)
    top = in_cents(prizes[0], ROUND_CEILING) / 100
    if terms.cap:
        _check_cap(amounts, top)
    free = seated & ~has_figure
    amounts, kept = _take_tip(amounts, free, _tip(paid_now, terms), terms.unit)
    bounds = np.array([in_cents(prizes[0] * kept, ROUND_CEILING), in_cents(prizes[-1] * kept, ROUND_FLOOR)]) / 100
    amounts[free] = deals.round_deal(amounts[free], stacks[free], bounds, terms.unit, terms.round_down)
    tip = to_unit(paid_now - amounts.sum(), CENT) if terms.tip.number or terms.round_down else 0.0
    return Settlement(amounts, Summary(to_unit(in_play.sum(), CENT), prizes[-1], top, aside, tip))


def _split(chips: Floats, prizes: Floats, terms: DealTerms) -> Floats:
    method = terms.blend_with if terms.method is Method.BLEND else terms.method
    even = {Method.EVEN: 1.0, Method.BLEND: terms.even_share}.get(terms.method, 0.0)
    if even == 1:
        return deals.evenly(chips, prizes)
    split = icm.equities if method is Method.ICM else deals.by_chips_capped if terms.cap else deals.by_chips
    return even * prizes.mean() + (1 - even) * split(chips, prizes)


def _negotiate(
    amounts: Floats, seated: Bools, agreed: Floats, has_figure: Bools, sure: float, paid_by: int | None
) -> Floats:
    deals.check_beside_a_stack(agreed, seated, "agreed")
    fixed = seated & has_figure
    if not fixed.any():
        return amounts
    if paid_by is None:
        return deals.share_the_rest(amounts, agreed, fixed, seated & ~fixed, sure)
    if not seated[paid_by] or fixed[paid_by]:
        raise ImpossibleInput(
            "{@paid_by} is player {player}, who has no stack or has a negotiated figure too; name one of the others.",
            player=paid_by + 1,
        )
    adjusted = np.where(fixed, agreed, amounts)
    adjusted[paid_by] += amounts.sum() - adjusted.sum()
    if in_cents(adjusted[paid_by]) < in_cents(sure):
        raise ImpossibleInput(
            "Paying for the negotiated figures leaves player {player} with {amount:,.2f}, less than the {sure:,.2f} "
            "that everyone is sure of; lower them, or let all the others pay.",
            player=paid_by + 1,
            amount=adjusted[paid_by],
            sure=sure,
        )
    return adjusted


def _check_cap(amounts: Floats, first_prize: float) -> None:
    """A figure may be above the cap itself, or so low that it lifts another player past it."""
    if in_cents(amounts.max()) > in_cents(first_prize):
        raise ImpossibleInput(
            "With the negotiated figures, the player in row {where:row} gets {amount:,.2f}, more than the cap of "
            "{first:,.2f}; change them, or do without the cap.",
            amount=amounts.max(),
            where=Where("stacks", int(amounts.argmax())),
            first=first_prize,
        )


def _tip(paid_now: float, terms: DealTerms) -> float:
    """An amount is kept as it is. A share goes to the nearest unit, unless that is too far from it."""
    cents, step = in_cents(terms.tip.of(paid_now)), in_cents(terms.unit)
    tip = (_first_near(cents, (2 * cents + step) // (2 * step) * step) if terms.tip.is_share else cents) / 100
    if tip and tip >= paid_now:
        raise ImpossibleInput(
            "{where} comes to {tip:,.2f}, and the players share only {total:,.2f}; give less.",
            where=Where("tip"),
            tip=tip,
            total=paid_now,
        )
    return tip


def _first_near(cents: int, *in_units: int) -> int:
    """The first of the round amounts that is near enough, or else the exact one."""
    return next((each for each in in_units if TIP_PARTS * abs(each - cents) <= cents), cents)


def _take_tip(amounts: Floats, free: Bools, tip: float, unit: float) -> tuple[Floats, float]:
    """The amounts less the tip, in proportion, and the share of theirs that those without a figure keep.

    A negotiated figure gives its part in whole units, so that it stays as easy to pay, if that is near enough and
    others can make up the rest.
    """
    if not tip:
        return amounts, 1.0
    has_others = in_cents(amounts[free].sum()) > 0
    step = in_cents(unit) if has_others else 1
    exact = map(in_cents, amounts * tip / amounts.sum())
    parts = [_first_near(part, part // step * step, (part // step + 1) * step) / 100 for part in exact]
    after = np.where(free, 0, to_cents(amounts - parts))
    kept = (amounts.sum() - tip - after.sum()) / amounts[free].sum() if has_others else 1.0
    return np.where(free, amounts * kept, after), kept


def pay_the_rest(agreed: Floats, left: float, winner: int | None, second_deal: Floats) -> Floats:
    """Each player's total. The money left to play for goes by a second deal, or else to the winner, once there is one.

    >>> pay_the_rest(np.array([700.0, 500.0]), 100, 1, np.zeros(2)).tolist()
    [700.0, 600.0]
    """
    if second_deal.any() and to_unit(second_deal.sum() - left, CENT):
        raise ImpossibleInput(
            "The second deal shares {shared:,.2f}, and {left:,.2f} was left to play for; check both.",
            shared=second_deal.sum(),
            left=left,
        )
    return to_cents(agreed + (second_deal if second_deal.any() else left * (np.arange(len(agreed)) == winner)))


def pay_bounties(stacks: Floats, on_heads: Floats, by_chips: bool, unit: float) -> Floats:
    """What each player gets of the bounties still on heads: their own, or a share of them all.

    >>> pay_bounties(np.array([5000.0, 3000.0, 2000.0]), np.array([100.0, 0.0, 700.0]), True, 50).tolist()
    [400.0, 250.0, 150.0]
    """
    check_whole_cents(unit)
    seated, paid = stacks > 0, to_cents(on_heads)
    deals.check_beside_a_stack(paid, seated, "bounties")
    if by_chips:
        paid[seated] = make_payable(paid.sum() * stacks[seated] / stacks.sum(), unit, rank=stacks[seated])
    return paid
