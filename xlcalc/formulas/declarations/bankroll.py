"""Bankroll."""

from typing import Annotated

import numpy as np

from xlcalc.arrays import Floats
from xlcalc.bankroll import cash, downswings, outlook
from xlcalc.bankroll import roi as log
from xlcalc.bankroll import tournaments as mtt
from xlcalc.errors import ImpossibleInput, Phrase, UnreadableInput, Where
from xlcalc.formulas.cache import recall
from xlcalc.formulas.declarations.shared import HEADCOUNT, Payouts
from xlcalc.formulas.registry import formula
from xlcalc.reading.kinds import AMOUNT, ANY_NUMBER, POSITIVE, Number
from xlcalc.reading.lists import NO_NUMBERS, NumberList, read_numbers, read_optional_numbers
from xlcalc.reading.logs import check_every_cash_has_a_cost, check_fields
from xlcalc.reading.worded_numbers import ChanceOrOdds, Rate, check_same_period

BANKROLL = "Bankroll"
MOST_PERCENTILES = 100

_SHARE = Number(Phrase("a fraction between 0 and 1, such as 0.05 or 5%"), 0, 1, strict=True)
ROI_KIND = Number(Phrase("-1 or more, as a fraction such as 0.2 or 20%"), low=-1)
RAKE_KIND = Number(Phrase("a fraction from 0 up to 1, such as 0.1 or 10%"), 0, 1 - 1e-9)

Bankroll = Annotated[float, AMOUNT, "The money that you have to play with."]
WinRate = Annotated[
    float, Rate(*ANY_NUMBER), "Your average profit, such as 5 big blinds per 100 hands, or $12 an hour."
]
Deviation = Annotated[
    float, Rate(*POSITIVE), "The standard deviation, in the same unit and for the same hands or time."
]
Risk = Annotated[float, ChanceOrOdds(*_SHARE), "The chance of going broke that you accept. Default: 0.05."]
BuyIn = Annotated[float, POSITIVE, "The whole cost of one entry, fee included."]
Roi = Annotated[float, ROI_KIND, "Your true return on investment, such as 20%."]
PayTable = Annotated[Payouts, "The complete pay table, in any unit. PAYOUT_TABLE makes one."]
Entries = Annotated[int, HEADCOUNT, "The number of entries."]
Rake = Annotated[float, RAKE_KIND, "The share of the buy-in that the house keeps. Default: 0."]
Tournaments = Annotated[int, HEADCOUNT, "How many you will play, up to 100,000."]
Percentiles = Annotated[
    NumberList, read_optional_numbers, "Fractions between 0 and 1. Default: 0.05, 0.25, 0.5, 0.75, 0.95."
]


@formula(BANKROLL, "=RISK_OF_RUIN(3000, 5, 90)", broadcasts=True)
def risk_of_ruin(bankroll: Bankroll, win_rate: WinRate, std_dev: Deviation) -> float:
    """For cash games, the chance of ever losing the whole bankroll. It is 1 for a player who does not win.

    It is exp(−2 × `win_rate` × `bankroll` / `std_dev`²), with all three in one unit.
    """
    check_same_period(win_rate, std_dev)
    return cash.risk_of_ruin(bankroll, win_rate, std_dev)


@formula(BANKROLL, "=BANKROLL_NEEDED(5, 90)", broadcasts=True)
def bankroll_needed(win_rate: WinRate, std_dev: Deviation, risk: Risk = 0.05) -> float:
    """For cash games, the bankroll that brings the risk of ruin down to the one you accept."""
    check_same_period(win_rate, std_dev)
    return cash.bankroll_needed(win_rate, std_dev, risk)


@formula(BANKROLL, '=ROI_INTERVAL("10 10 10 20 20 10 10 10", "0 45 0 0 70 0 0 0")')
def roi_interval(
    costs: Annotated[NumberList, read_numbers, "What each tournament cost. 0 is a freeroll. Empty rows are skipped."],
    cashes: Annotated[NumberList, read_optional_numbers, "What each paid. A blank is 0."],
    confidence: Annotated[
        float, _SHARE._replace(high=1 - 1e-12), "How sure the interval should be. Default: 0.95."
    ] = 0.95,
    entries: Annotated[
        NumberList, read_optional_numbers, "The size of each field, or one for all. A blank counts as the largest."
    ] = NO_NUMBERS,
) -> Floats:
    """From a log of tournaments, a row: your ROI so far, and a low and a high end for your true ROI.

    The method allows for skew, and for one more score like your best. With `entries` it also allows for the final
    tables that the log has not reached. [Bankrolls](bankroll.md) says how often it is right.
    """
    paid = cashes if costs.open_ended and cashes.size > costs.size else cashes.beside(costs)
    if paid is None:
        raise UnreadableInput(
            "{@costs} has {costs} cells and {@cashes} has {cashes}; select the same rows for both.",
            costs=costs.size,
            cashes=cashes.size,
        )
    costs.currency.agreeing_with(cashes.currency, Where("cashes"))
    costs = costs.resized(paid.size)
    check_every_cash_has_a_cost(costs.filled, paid.values)
    return np.array([log.roi_interval(costs.values, paid.values, confidence, _fields(entries, costs))])


def _fields(entries: NumberList, costs: NumberList) -> Floats:
    check_fields(entries.values, "entries")
    if entries.size == 1 and not entries.open_ended:
        return np.full(costs.size, entries.values[0])
    each = entries.beside(costs)
    if each is None:
        raise UnreadableInput(
            "{@costs} has {costs} cells and {@entries} has {entries}; select the same rows for both, or give one size.",
            costs=costs.size,
            entries=entries.size,
        )
    return each.values


@formula(BANKROLL, '=MTT_RISK_OF_RUIN(220, 5.5, 0.1, "50 30 20", 9, 0.09)')
def mtt_risk_of_ruin(
    bankroll: Bankroll, buy_in: BuyIn, roi: Roi, payouts: PayTable, entries: Entries, rake: Rake = 0
) -> float:
    """For tournaments, the chance of ever losing the whole bankroll, from the real pay table.

    It is z to the power of `bankroll`, where z < 1 solves E[z^profit] = 1. In all the `MTT_` formulas, `payouts` is
    scaled to the prize pool, and every paid place has the same chance, the one that gives your `roi`.
    """
    return recall(mtt.risk_of_ruin, mtt.make_bet(buy_in, roi, payouts, entries, rake), bankroll)


@formula(BANKROLL, "=MTT_BANKROLL(22, 0.2, PAYOUT_TABLE(20000, 1000), 1000, 0.09)")
def mtt_bankroll(
    buy_in: BuyIn, roi: Roi, payouts: PayTable, entries: Entries, rake: Rake = 0, risk: Risk = 0.05
) -> float:
    """For tournaments, the bankroll that brings the risk of ruin down to the one you accept."""
    return recall(mtt.bankroll_needed, ((mtt.make_bet(buy_in, roi, payouts, entries, rake), 1),), risk)


@formula(BANKROLL, '=MTT_KELLY(5.5, 0.1, "50 30 20", 9, 0.09)')
def mtt_kelly(buy_in: BuyIn, roi: Roi, payouts: PayTable, entries: Entries, rake: Rake = 0) -> float:
    """The bankroll at which this buy-in is the Kelly stake, the one that makes a bankroll grow fastest."""
    return recall(mtt.kelly_bankroll, mtt.make_bet(buy_in, roi, payouts, entries, rake))


@formula(BANKROLL, '=MTT_OUTLOOK(5.5, 0.1, "50 30 20", 9, 1000, 0.09)')
def mtt_outlook(
    buy_in: BuyIn,
    roi: Roi,
    payouts: PayTable,
    entries: Entries,
    tournaments: Tournaments,
    rake: Rake = 0,
    percentiles: Percentiles = NO_NUMBERS,
) -> Floats:
    """A row: your profit after that many tournaments, at each percentile from bad luck to good."""
    bet = mtt.make_bet(buy_in, roi, payouts, entries, rake)
    return recall(outlook.profit_percentiles, ((bet, tournaments),), shares_in(percentiles))[None]


@formula(BANKROLL, '=MTT_LOSS_CHANCE(5.5, 0.1, "50 30 20", 9, 200, 0.09)')
def mtt_loss_chance(
    buy_in: BuyIn, roi: Roi, payouts: PayTable, entries: Entries, tournaments: Tournaments, rake: Rake = 0
) -> float:
    """The chance of being behind after that many tournaments. Breaking even is not behind."""
    return recall(outlook.loss_chance, ((mtt.make_bet(buy_in, roi, payouts, entries, rake), tournaments),))


@formula(BANKROLL, '=MTT_DOWNSWING(5.5, 0.1, "50 30 20", 9, 1000, 0.09)')
def mtt_downswing(
    buy_in: BuyIn,
    roi: Roi,
    payouts: PayTable,
    entries: Entries,
    tournaments: Tournaments,
    rake: Rake = 0,
    percentiles: Percentiles = NO_NUMBERS,
) -> Floats:
    """A row: the deepest fall from a peak during that many tournaments, at each percentile from mild to bad.

    The start counts as a peak. Nothing is sampled, and a result is good to about 2%.
    """
    bet = mtt.make_bet(buy_in, roi, payouts, entries, rake)
    return recall(downswings.percentiles, ((bet, tournaments),), shares_in(percentiles))[None]


def shares_in(percentiles: NumberList) -> Floats:
    shares = (
        percentiles.values[percentiles.filled] if percentiles.filled.any() else np.array([0.05, 0.25, 0.5, 0.75, 0.95])
    )
    if len(shares) > MOST_PERCENTILES:
        raise ImpossibleInput(
            "{@percentiles} has {count} items; use at most {most}.", count=len(shares), most=MOST_PERCENTILES
        )
    for share in shares:
        if not 0.0001 <= share <= 0.9999:
            raise ImpossibleInput(
                "{@percentiles} has {share}; use fractions from 0.0001 to 0.9999, such as 0.05 or 5%.", share=share
            )
    return shares
