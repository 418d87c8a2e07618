"""A refusal points at the right place, and quotes the right numbers."""

import datetime

import pytest

from tests.support import column, refusal


def log(item, costs=(5, 6), cashes=(1, None), *more):
    return "LOG_REPORT", item, *(cells and column(cells) for cells in (costs, cashes, *more))


def dated(*dates):
    return log("months", (5, 6), (1, None), dates)


SAID = {
    "50 outs are impossible with 47 unseen cards": ("RUNNER_RUNNER", 30, 20),
    "repay a call of 50;": ("IMPLIED_ODDS", 0, 100, 50),
    "An ROI of 5 means cashing more than every time; use at most 2,": ("MTT_BANKROLL", 10, 5, "50/30/20", 9),
    "With an ROI of 1 this pay table never loses": ("MTT_KELLY", 10, 1, "1/1/1", 6),
    "Cell 2 of buy_ins is -5": ("SCHEDULE_BANKROLL", "11 / -5", 0.1, "100/100", "5/5"),
    "with 4 tournaments that cost money; list at least 5": ("ROI_INTERVAL", [9] * 4 + [0], [0, 0, 0, 0, 20]),
    "Cell 2 of ranges is TRUE": ("ICM_SPOT_RANGE", "9 9 9", 1, 1, "", 1, 2, 0, 0, column([None, True, None])),
    "Item 2 of actions is 2, when the bet is already 2.5": ("ICM_SPOT_RANGE", "9 9 9", 1, 3, "2.5 / 2", 0.5, 1),
    "Item 1 of actions is a raise to 5, but that player is all in": ("ICM_SPOT_RANGE", "1 9 9", 1, 3, "5", 0.5, 1, 1),
    'Item 2 of ranges has a "then"': ("ICM_SPOT_RANGE", "9 9 9", 1, 1, "", 0.5, 1, 0, 0, "/ 20% then AA"),
    "Three players are all in already": ("ICM_SPOT_RANGE", "9 9 9 9", 1, 4, "push/call/call", 0.5, 1),
    'cap is "maybe"': ("CHIP_CHOP", "5 3", 1, None, 0, 0, "maybe"),
    "game is 7;": ("HAND_EQUITY", "AA", "KK", None, None, 7),
    '"AhKhQsQd" is no hold\'em hand; give 2 cards': ("HAND_EQUITY", "AhKhQsQd", "random"),
    "give 3, 4 or 5 cards, or none": ("HAND_EQUITY", "AA", "KK", "2c 3d"),
    'stacks has "1,250k", which could be 1250 or 1250000': ("ICM_EQUITY", "1,250k / 3", 1),
    'could mean "65.35%" or "65% / 35%"': ("ICM_EQUITY", "5 3", "65,35%"),
    'is "50% 3000", which mixes percentages with amounts': ("ICM_EQUITY", "50% 3000", 1),
    'is blank for place 2 but pays "20%" for place 3': ("ICM_EQUITY", "1/1/1", "50/-/20%"),
    '":0,75" could be one number': ("RANGE_COMBOS", "AQs:0,75"),
    "These 3 hands and ranges can never": ("HAND_EQUITY", "AA", "AA vs AA"),
    'Cell 1 of cashes has "€9", which is not in the currency': log("totals", ["$5", "$6"], ["€9", None]),
    'Cell 2 of costs has "€6", which is not in the currency of "$5"': log("totals", ["$5", "€6"]),
    'Cell 2 of costs has "1,250k"': log("totals", [5, "1,250k"]),
    'Row 2 of the log is in "EUR", which has no rate': log(
        "totals", (5, 6), (1, 0), None, ["USD", "EUR"], ["USD"], [1]
    ),
    'Cell 2 of dates is "soon"': dated("2026-01-05", "soon"),
    "Cell 2 of dates is 1e+50, which is not a date": dated("2026-01-05", 1e50),
    'Cell 2 of dates is "03/04/2026", which could be 2026-04-03 or 2026-03-04': dated("2026-01-05", "03/04/2026"),
    'Cell 2 of dates is the text "13/04/2026" among real dates': dated(datetime.datetime(2026, 3, 4), "13/04/2026"),
    '"01/14/2026", but the other dates have the day first': dated("13/01/2026", "01/14/2026"),
    "Row 2 of the pay table has place 2 but no amount": ("PAYOUT_LADDER", column([1, 2]), column([5, None])),
    "Row 2 of the pay table has the amount 3 but no place": ("PAYOUT_LADDER", column([1, None]), column([5, 3])),
    'Cell 2 of places has "5-3"': ("PAYOUT_LADDER", column([1, "5-3"]), column([5, 3])),
    "Place 3 is in two bands": ("PAYOUT_LADDER", column(["1-3", "3-4"]), column([5, 3])),
    "A pool of 900 does not buy one seat of 1100": ("PAYOUT_SEATS", 900, 1100),
    "min_cash is 1e-09, too small to count in a pool of 1e+14": ("PAYOUT_TABLE", 1e14, 100, None, None, 1e-9),
    "cannot pay 10 places at least 50 with 900 to first": ("PAYOUT_TABLE", 1000, 100, 10, 900, 50),
    "Player 1 is worth 1 and gains next to nothing by beating player 3": ("ICM_BUBBLE_FACTOR", "5 3 2", "1 1 1", 1, 3),
    "hero and villain are both player 2": ("ICM_BUBBLE_CALL", "5 3 2", 1, 2, 2),
    "hero is player 1, who has no chips": ("ICM_BUBBLE_CALL", column([0, 3, 2]), 1, 1, 2),
    "Player 3 put in 2.5 from a stack of 2": ("ICM_BUBBLE_CALL", "5 / 3 / 2", 1, 1, 2, "0 / 3 / 2.5"),
    "Hero, player 2, has nothing left to call with after posting 3": ("ICM_BUBBLE_CALL", "9/3/5", 1, 2, 1, "0/3/0"),
    "An amount of 20 is below the guarantee of 25": ("DEAL_ADJUST", "50 30 20", "55 - -", None, 25),
    "set_aside is 45, but only 40 is above the 20 that everyone is sure of": (
        "ICM_CHOP",
        "5 3 2",
        "50 30 20",
        None,
        45,
    ),
}


@pytest.mark.parametrize(("words", "call"), SAID.items(), ids=range(len(SAID)))
def test_what_is_said(words, call):
    assert words in str(refusal(*call))
