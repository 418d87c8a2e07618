"""What each sheet must show while it says OK, computed plainly from the inputs that are on it."""

from fractions import Fraction
from itertools import zip_longest

import numpy as np
import pytest

import xlcalc
from tests.support import flat
from tests.tournament import plain


def number(cell):
    return xlcalc.call("XLCALC_NUMBER", cell)


def numbers(cells, size=None):
    return [number(cell) for cell in [*cells, *[None] * (size or 0)][: size or len(cells)]]


def filled(cells):
    return [cell for cell in cells if cell is not None]


def assert_beside(shown, want, stacks, **closeness):
    """Each player's row shows that player's value, and no other row shows a number."""
    for cell, value, stack in zip_longest(shown, want, stacks):
        assert cell == pytest.approx(value, **closeness) if stack else not (cell and isinstance(cell, float))


def deal(seen, prizes=None, unit_name="Round_to", starting=0):
    stacks = numbers(seen["Stacks"])
    chips = [stack for stack in stacks if stack]
    if not chips:
        assert not any(seen["Agreed"])
        return
    if prizes is None:
        prizes = flat("PAYOUT_AMOUNTS", seen["Payouts"], seen["Prize_pool"]).tolist()
    prizes = [round(prize, 2) for prize in numbers(prizes, len(chips))]
    unit = number(seen[unit_name]) or (unit_name != "Round_to" and number(seen["Round_to"])) or 0.01
    asked, aside = number(seen["Left_to_play_for"]), seen["Set_aside"]
    assert abs(aside - (asked * sum(prizes) if asked < 1 else asked)) < unit
    assert not seen["Chips_in_play"] or sum(chips) == pytest.approx(number(seen["Chips_in_play"]), rel=0.005)
    top = max((sum(prizes[:count]) - aside) / count for count in range(1, len(prizes) + 1))
    lowered = [min(prize, top) for prize in prizes]
    deals = {
        "Chip chop": [
            float(part)
            for part in plain.chip_chop(list(map(Fraction, chips)), list(map(Fraction, lowered)), seen["Cap"] == "Yes")
        ],
        "ICM": plain.icm_by_winner(tuple(chips), tuple(lowered)),
        "Even split": [sum(lowered) / len(chips)] * len(chips),
    }

    def by_row(amounts):
        each = iter(amounts)
        return [next(each) if stack else 0 for stack in stacks]

    for method, name in (("Chip chop", "By_chips"), ("ICM", "By_ICM"), ("Even split", "Evenly")):
        assert_beside(seen[name], by_row(deals[method]), stacks, abs=unit)
    on_heads = zip(seen["Bounties"], stacks, strict=True)
    bounties = [stack and (starting if typed is None else number(typed)) for typed, stack in on_heads]
    chosen, figures = by_row(deals[seen["Method"] or "ICM"]), seen["Negotiated"]
    free = [row for row, stack in enumerate(stacks) if stack and figures[row] is None]
    spare = sum(lowered) - sum(numbers(figures)) - prizes[-1] * len(free)
    above = sum(chosen[row] - prizes[-1] for row in free) or 1
    want = [
        bounty + (prizes[-1] + spare * (chosen[row] - prizes[-1]) / above if row in free else number(figures[row]))
        for row, bounty in enumerate(bounties)
    ]
    assert_beside(seen["Agreed"], want, stacks, abs=unit)
    agreed = filled(seen["Agreed"])
    assert all(amount == round(amount, 2) for amount in agreed)
    assert sum(agreed) + aside == pytest.approx(sum(prizes) + sum(bounties), abs=0.011)


def agreement(seen):
    assert seen.status("Deal" if "Deal" in seen.sheets else "Tonight").startswith("OK")
    rows = zip(seen["Players"], seen["Agreed"], strict=False)
    players = [(name, amount) for name, amount in rows if amount]
    signed = [row for row in zip(seen["Signers"], seen["Signed_amounts"], strict=True) if row[0]]
    for (name, amount), (signer, paid) in zip(players, signed[: len(players)], strict=True):
        assert paid == amount
        assert signer == name or not isinstance(name, str)
    assert dict(signed)["Total"] == pytest.approx(
        sum(amount for _, amount in signed[: len(players)]) + seen["Set_aside"]
    )


def posted(seen):
    return flat("PAYOUT_LADDER", filled(seen["Table_places"]), filled(seen["Table_prizes"])).tolist()


def pay_table(seen):
    counts, prices, *parts = (numbers(seen[name], 3) for name in ("Counts", "Prices", "Fee_parts", "Bounty_parts"))
    collected = sum(
        count * (price - sum(part * price if part < 1 and price >= 20 else part for part in off))
        for count, price, *off in zip(counts, prices, *parts, strict=True)
    )
    assert seen["Pool"] == pytest.approx(max(collected, number(seen["Guaranteed"])) + number(seen["Added"]), abs=0.011)
    prizes = posted(seen)
    assert 0 <= round(seen["Pool"] - sum(prizes), 2) == seen["Odd_money"] < 1
    assert prizes == sorted(prizes, reverse=True)
    assert 0.15 * counts[0] <= len(prizes) <= max(0.25 * counts[0], 3)


def poster(seen):
    shown = flat("PAYOUT_LADDER", filled(seen["Poster_places"][:18]), filled(seen["Poster_prizes"][:18])).tolist()
    assert shown == posted(seen)[: len(shown)]
    assert len(shown) >= min(len(posted(seen)), 18)


def final(seen):
    assert seen.status("Deal").startswith("OK") or not filled(seen["Stacks"])
    *lines, (_, total) = (row for row in zip(seen["Final_names"], seen["Final_amounts"], strict=True) if row[1])
    assert sum(amount for _, amount in lines) == pytest.approx(total)
    agreed = sorted(filter(None, seen["Agreed"]))
    assert sorted(amount for _, amount in lines[: len(agreed)]) == agreed or seen["Set_aside"]
    assert sorted(amount for _, amount in lines) == sorted(filter(None, seen["Won"]))


def tournament(seen, stacks, prizes):
    """The prizes and the field, once the sheet Prizes has had its say."""
    if "Prizes" not in seen.sheets:
        return prizes, None
    if filled(seen["Band_places"] + seen["Band_prizes"]):
        prizes = flat("PAYOUT_LADDER", seen["Band_places"], seen["Band_prizes"]).tolist()
    players = number(seen["Other_players"])
    chips = number(seen["Other_chips"]) or players * sum(stacks) / np.count_nonzero(stacks)
    return prizes, flat("FIELD_STACKS", players, chips).tolist() if players else None


def bubble(seen):
    stacks, posted_chips, antes, prizes = (
        numbers(seen[name][:11], 11) for name in ("Stacks", "Posted", "Antes", "Payouts")
    )
    prizes, others = tournament(seen, stacks, prizes)
    alone = plain.icm_by_winner(tuple(stacks), tuple(filter(None, prizes)))
    assert_beside(seen["ICM_values"], flat("ICM_EQUITY", stacks, prizes, None, others) if others else alone, stacks)
    spot = (stacks, prizes, seen["Hero"], seen["Villain"], posted_chips, antes, seen["Bounty"], others)
    assert all(seat == row for row, seat in enumerate(seen["Seats"], 1) if seat)
    assert seen["Equity_needed"] == pytest.approx(xlcalc.call("ICM_BUBBLE_CALL", *spot))
    assert seen["Risk_premium"] == pytest.approx(xlcalc.call("ICM_RISK_PREMIUM", *spot))


def outs(seen):
    count, pot, call = numbers([seen[name] for name in ("Outs", "Pot", "To_call")])
    street = {"Flop: next card": (1, 3), "Flop: all in": (2, 3), "Turn": (1, 4)}[seen["Street"]]
    assert (seen["Chance"], seen["Needed"]) == pytest.approx(
        (xlcalc.call("POKER_EQUITY", count, *street), call / (pot + call))
    )
    rows = [row for row in zip(seen["Out_counts"], seen["From_turn"], strict=True) if row != (None, None)]
    assert [chance for _, chance in rows] == pytest.approx([count / 46 for count, _ in rows])


def equity(seen):
    hands = seen["Hands"]
    each = iter(xlcalc.call("HAND_EQUITY_TABLE", filled(hands), seen["Board"], seen["Dead"], seen["Game"]))
    assert_beside(seen["Equities"], [hand and next(each)[0] for hand in hands], hands)


def instead(seen, on_review, on_table):
    """One for each stack. The two sheets end in different rows, and nothing may stand below the stacks."""
    cells = [typed if other is None else other for other, typed in zip_longest(seen[on_review], seen[on_table])]
    assert not filled(cells[len(seen["Stacks"]) :])
    return cells[: len(seen["Stacks"])]


def table_in_use(seen):
    """The stacks, their ICM values, and a way to call the ICM_SPOT formulas. No random edit makes a whole history."""
    assert not filled(seen["History"])
    stacks = numbers(seen["Stacks"])
    blinds = [seen[name] for name in ("Small_blind", "Big_blind", "Ante", "Big_blind_ante")]
    prizes, others = tournament(seen, stacks, seen["Payouts"])
    if prizes is None or seen["Judge_by"] == "Chip EV":
        prizes, others = sum(stacks) / number(blinds[1]), None
    rest = (numbers(instead(seen, "Other_bounties", "Bounties")), seen["Bounty_pool"], others)

    def ask(name, hero, actions=None, ranges=None):
        return xlcalc.call(name, stacks, prizes, hero, actions, *blinds, ranges, *rest)

    return stacks, flat("ICM_EQUITY", stacks, prizes, None, others), ask


def review(seen):
    stacks, values, ask = table_in_use(seen)
    hero = number(seen["Hero"]) or number(seen["Pusher"]) or 1 + [bool(stack) for stack in stacks].index(True)
    cards = seen["Other_hand"] or seen["Hero_hand"]
    if cards is None:
        assert seen["Gain"] is None
        return
    gains = np.ravel(ask("ICM_SPOT_GRID", hero, seen["Actions"], instead(seen, "Other_ranges", "Ranges")))
    (gain,) = gains[flat("RANGE_GRID", cards) > 0]
    assert seen["Gain"] == pytest.approx(gain, abs=sum(values) / 2000)
    assert seen["Verdict"] in (("Either", "All in") if seen["Gain"] > 0 else ("Either", "Fold", "Not all in"))


def push_or_fold(seen):
    stacks, values, ask = table_in_use(seen)
    if filled(seen["ICM_values"]):
        assert_beside(seen["ICM_values"], values, stacks)
    assert filled(seen["Push_shares"])
    for row, (share, hands) in enumerate(zip(seen["Push_shares"], seen["Push_ranges"], strict=True), 1):
        if share is not None and hands != "any two":
            assert share == pytest.approx(xlcalc.call("RANGE_COMBOS", ask("ICM_SPOT_RANGE", row)) / 1326, abs=1e-3)


def own_results(seen):
    """For each row that counts, its kind, cost, cash and the player's own profit."""
    columns = [seen[name] for name in ("Kinds", "Costs", "Cashes", "Shares_sold", "Markups")]
    for kind, *cells in zip(*columns, strict=True):
        cost, cash, sold, markup = numbers(cells)
        if cells[0] is not None or kind in ("Deposit", "Withdrawal"):
            yield kind or "Tournament", cost, cash, cash - cost + sold * ((markup or 1) * cost - cash)


def balance(seen):
    signs = {"Deposit": 1, "Withdrawal": -1}
    return sum(signs[kind] * (cost + cash) if kind in signs else own for kind, cost, cash, own in own_results(seen))


def log(seen):
    """No random edit gives a rate, so a log that says OK is in one currency."""
    games = [(cost, cash) for kind, cost, cash, _ in own_results(seen) if kind == "Tournament"]
    cost, cash = map(sum, zip(*games, strict=True))
    assert len({code for code, cost in zip(seen["Currencies"], numbers(seen["Costs"]), strict=True) if cost}) == 1
    assert (seen["Played"], seen["Profit"], seen["Balance"]) == pytest.approx((len(games), cash - cost, balance(seen)))
    assert (seen["Average_buy_in"], seen["Logged_roi"]) == pytest.approx((cost / len(games), cash / cost - 1))


def flop(seen):
    hands, board, hero = seen["Chart_range"], seen["Chart_board"], seen["Chart_hand"]
    if board:
        dead = [seen["Chart_dead"], hero if hero == "Jh Js" else None]
        rows = list(zip(seen["Kinds"][:20], seen["Kind_shares"], seen["Goes_on"], strict=False))
        assert [share for _, share, _ in rows] == pytest.approx(
            [xlcalc.call("RANGE_HITS", hands, board, kind, dead) for kind, _, _ in rows]
        )
        chosen = ",".join(kind for kind, _, goes_on in rows if goes_on == "Yes")
        said = {kind: goes_on for kind, _, goes_on in rows}
        for whole, part in (("Weak pair", "Pocket pair below top"), ("No pair", "Ace high"), ("No pair", "Overcards")):
            chosen = chosen.replace(whole, f"{whole} and not {part}") if said[part] == "No" else chosen
        if said["Second pair"] == "Yes" and not said["Pocket pair below top"]:
            chosen += ",pocket pair below top"
        assert seen["Kept_share"] == pytest.approx(xlcalc.call("RANGE_HITS", hands, board, chosen, dead))


def planner(seen):
    bankroll, buy_in, fee, entries, roi = numbers(
        [seen[name] for name in ("Bankroll", "Buy_in", "Fee", "Entries", "Planned_roi")]
    )
    bankroll = balance(seen) if seen["Bankroll"] is None else bankroll
    rake = round(fee * buy_in if fee < 1 and buy_in >= 20 else fee, 2) / buy_in
    table = seen["Own_payouts"] or flat("PAYOUT_TABLE", 100 * entries, entries)
    assert seen["Loss_chance"] == pytest.approx(
        xlcalc.call("MTT_LOSS_CHANCE", buy_in, roi, table, entries, seen["Ahead"], rake)
    )
    assert seen["Ruin"] == pytest.approx(xlcalc.call("MTT_RISK_OF_RUIN", bankroll, buy_in, roi, table, entries, rake))


def schedule(seen):
    buy_ins, rois, entries, times, fees = (
        numbers(seen[name], 12) for name in ("Game_buy_ins", "Rois", "Field_sizes", "Times_a_week", "Fee_shares")
    )
    games = buy_ins, rois, entries, [int(each * number(seen["Weeks"]) + 0.5) for each in times], fees
    assert seen["Weeks_loss_chance"] == pytest.approx(xlcalc.call("SCHEDULE_LOSS_CHANCE", *games))
    assert seen["Weeks_usual_downswing"] == pytest.approx(flat("SCHEDULE_DOWNSWING", *games)[2])


CHECKS = {
    "deal": {"Deal": deal, "Agreement": agreement, "Final": final},
    "payouts": {
        "Pay table": pay_table,
        "Poster": poster,
        "Tonight": lambda seen: deal(seen, posted(seen), "Deal_round_to", seen["Starting_bounty"]),
        "Agreement": agreement,
    },
    "bubble": {"Bubble": bubble},
    "outs": {"Outs": outs},
    "study": {"Equity": equity, "Range": flop},
    "pushfold": {"Review": review, "Table": review, "Prizes": table_in_use, "Ranges": push_or_fold},
    "bankroll": {"Log": log, "Planner": planner, "Schedule": schedule},
}
"""For each workbook, the check for each sheet that is edited."""
