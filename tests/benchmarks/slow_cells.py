"""A seeded search of the limits for slow calls, beside one exact preflop matchup in poker-equity.

Arguments: how many calls of each family to try, a seed, and the families, if not all of them.
"""

import random
import sys
import time

import numpy as np
import poker_equity

import xlcalc
from tests.benchmarks.timing import best_of
from tests.support import column
from xlcalc.formulas import cache

MOST = 100_000
DECK = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]
RANGES = ["random", "60%", "30%", "10%", "3%", "22+", "AK", "Axs", "TT+, AQs+:0.3, 7h6h", "AhKh, 22+:0.001"]


def stacks_of(dice, players):
    numbers = np.random.default_rng(dice.randrange(MOST))
    shape = dice.choice(["usual", "usual", "equal", "uneven", "1e8 apart", "1e24 apart", "a few tiny", "a few giants"])
    logs = {
        "usual": lambda: numbers.normal(0, 0.3, players),
        "equal": lambda: np.zeros(players),
        "uneven": lambda: numbers.normal(0, 1.5, players),
        "1e8 apart": lambda: numbers.uniform(-4, 4, players),
        "1e24 apart": lambda: numbers.uniform(-11.9, 11.9, players),
        "a few tiny": lambda: np.where(numbers.random(players) < 0.02, numbers.uniform(-23, 0, players), 0),
        "a few giants": lambda: np.where(numbers.random(players) < 0.02, numbers.uniform(0, 23, players), 0),
    }
    return shape, column((20_000 * 10 ** logs[shape]()).tolist())


def prizes_for(dice, players):
    paid = max(int(players * dice.choice([0, 0.15, 0.5, 0.9, 1])) - dice.randint(0, 1), 1)
    is_satellite = paid < players and dice.random() < 0.3
    return f"{paid} {'seats' if is_satellite else 'paid'}", column(
        [1000 / (1 if is_satellite else 1 + place) for place in range(paid)]
    )


def icm(dice):
    players = dice.choice([13, 300, 1000, 10_000, MOST, MOST])
    (shape, stacks), (paid, prizes) = stacks_of(dice, players), prizes_for(dice, players)
    call = dice.choice(
        [
            ("ICM_EQUITY", stacks, prizes),
            ("ICM_PLACES", stacks, 1),
            ("ICM_PLACES", stacks, None, players - 1),
            ("ICM_PLACES", stacks[:1000]),
            ("ICM_RISK_PREMIUM", stacks, prizes),
            ("ICM_BUBBLE_FACTOR", stacks[:100], prizes, None, None, stacks[100:] or None),
            ("ICM_CHOP", stacks, prizes, None, None, 0.01),
            ("CHIP_CHOP", stacks, prizes, None, None, 0.01, True),
        ]
    )
    return f"{players} players, {shape}, {paid}", call


def all_in(dice):
    seats, others = dice.choice([2, 3, 6, 9, 10, 10]), dice.choice([0, 0, 3, 200, 4990, MOST - 10])
    depth, spread = dice.choice([1, 3, 10, 20, 100, 10_000]), dice.choice([0, 0.02, 0.5, 0.5, 2])
    stacks = [round(1000 * depth * dice.lognormvariate(0, spread)) + 1 for _ in range(seats)]
    (shape, field), (paid, prizes) = stacks_of(dice, others), prizes_for(dice, seats + others)
    actions = dice.choice([None, None, "all in", 2000])
    ranges = [dice.choice(RANGES[:6]) if actions == 2000 else None]
    bounties = dice.choice([None, None, [dice.randint(0, 2000) for _ in stacks]])
    blinds = 500, 1000, dice.choice([0, 100]), dice.choice([0, 1000])
    call = (
        "ICM_SPOT_GRID",
        stacks,
        prizes,
        2 if actions else 1,
        actions,
        *blinds,
        ranges,
        bounties,
        None,
        field or None,
    )
    return f"{stacks}, {others} others, {shape}, {paid}, {actions} {ranges} {bounties} {blinds}", call


def future(dice):
    players, hands = dice.choice([(4, 3), (4, 3), (6, 2), (10, 1)])
    depth, spread = dice.choice([2, 10, 30, 100, 10_000]), dice.choice([0, 0.3, 1])
    stacks = [round(1000 * depth * dice.lognormvariate(0, spread)) + 1 for _ in range(players)]
    (paid, prizes), antes = prizes_for(dice, players), (dice.choice([0, 100]), dice.choice([0, 1000]))
    return f"{stacks}, {paid}, {antes}", ("ICM_FUTURE", stacks, prizes, 500, 1000, *antes, hands)


def cards(dice):
    game = dice.choice(["holdem"] * 4 + ["shortdeck", "omaha", "plo5", "stud"])
    deck = dice.sample(DECK[:36] if game == "shortdeck" else DECK, 30)
    board = "".join(deck[: dice.choice([0, 0, 3, 3, 4])]) * (game != "stud")
    dead = "".join(deck[5 : 5 + dice.choice([0, 1, 2, 8])])
    kinds = dice.sample(RANGES, dice.choice([1, 3])) if game in ("holdem", "shortdeck") else ["random"]
    hands = [dice.choice(kinds) for _ in range(dice.choice([2, 3, 6, 9, 10]))]
    calls = [("HAND_EQUITY_TABLE", hands, board, dead, game)]
    calls += [("EQUITY_GRID", hands[0], board, dead)] * (game == "holdem")
    calls += [("EQUITY_BY_CARD", hands[0], hands[1:], board, dead, game)] * bool(board)
    return f"{hands} on {board!r} without {dead!r} in {game}", dice.choice(calls)


def bankroll(dice):
    entries, count, roi = dice.choice([9, 1000, MOST]), dice.choice([2, 100, 3000, MOST]), dice.choice([-0.5, 0.01, 2])
    paid, prizes = prizes_for(dice, entries)
    shares = dice.choice([None, np.linspace(0.0001, 0.9999, 100).tolist(), np.linspace(0.96, 0.9999, 100).tolist()])
    games = (
        [dice.uniform(1, 1000) for _ in range(50)],
        [roi] * 50,
        [entries - dice.randrange(entries // 2) for _ in range(50)],
    )
    counts = [max(count // 50, 1)] * 50
    call = dice.choice(
        [
            *((name, 10, roi, prizes, entries, count, 0.1, shares) for name in ("MTT_OUTLOOK", "MTT_DOWNSWING")),
            ("MTT_LOSS_CHANCE", 10, roi, prizes, entries, count),
            *((name, 10, roi, prizes, entries) for name in ("MTT_KELLY", "MTT_BANKROLL")),
            *((name, *games, counts, None, shares) for name in ("SCHEDULE_OUTLOOK", "SCHEDULE_DOWNSWING")),
            *((name, *games, counts) for name in ("SCHEDULE_LOSS_CHANCE", "SCHEDULE_BANKROLL")),
        ]
    )
    return f"{count} of {entries} entries, {paid}, ROI {roi}, from {shares and shares[0]}", call


def long_input(dice):
    sizes = [dice.uniform(1, 40) for _ in range(1000)]
    amounts = [dice.randint(10_000, 10**7) / 100 for _ in range(MOST)]
    falling, dates = sorted(amounts, reverse=True), [f"{dice.randint(13, 28)}/03/2026" for _ in range(MOST)]
    texts, places = [f"$ {amount:,.2f}" for amount in falling], [f"{place}º lugar" for place in range(1, MOST + 1)]
    hands = ",".join(dice.choice([f"{dice.uniform(1, 99):.2f}%", "Ax:0.5", "AhKh", "22-99"]) for _ in range(35_000))
    calls = {
        "a million results": lambda: (
            dice.choice(["RUNNER_RUNNER", "POT_ODDS"]),
            column([size / 2 for size in sizes]),
            [size / 2 for size in sizes],
        ),
        "a million in a block": lambda: ("POKER_EQUITY", [[dice.uniform(1, 40) for _ in sizes] for _ in sizes]),
        "a million texts": lambda: (
            "XLCALC_NUMBER",
            [[f"$ {dice.uniform(1, 9999):,.2f}" for _ in sizes] for _ in sizes],
        ),
        "a million ruins": lambda: ("RISK_OF_RUIN", column(sizes), sizes, 90),
        "amounts as text": lambda: ("ICM_CHOP", column(texts), column(texts), None, None, 1),
        "a typed list": lambda: ("ICM_EQUITY", dice.choice([" ", ",", " / "]).join(["5"] * 60_000), "2 1"),
        "places as text": lambda: ("PAYOUT_LADDER", column(places), column(texts)),
        "rounding": lambda: ("DEAL_ADJUST", column(amounts), column([1] + [None] * (MOST - 1)), None, None, 5),
        "a pay table": lambda: ("PAYOUT_TABLE", dice.choice([2e5, 1e8, 1e14]), MOST, dice.choice([0.15, MOST])),
        "a log": lambda: (
            "LOG_REPORT",
            dice.choice(["months", "stakes", "curve"]),
            column(texts),
            column(texts),
            column(dates),
        ),
        "a long range": lambda: ("RANGE_MINUS", hands, hands),
        "many kinds": lambda: (
            "RANGE_HITS",
            "random",
            "Ks9h4h",
            column([dice.choice(["set+", "flush, gutshot"]) for _ in range(MOST)]),
        ),
    }
    about = dice.choice(list(calls))
    return about, calls[about]()


FAMILIES = {family.__name__: family for family in (icm, all_in, future, cards, bankroll, long_input)}


def seconds_for(call):
    cache.forget()
    start, outcome = time.perf_counter(), ""
    try:
        xlcalc.call(*call)
    except xlcalc.InputError as refusal:
        outcome = f" REFUSED: {str(refusal)[:60]}"
    return time.perf_counter() - start, outcome


if __name__ == "__main__":
    tries, seed, *chosen = sys.argv[1:] or ("100", "1")
    for name in chosen or FAMILIES:
        found = []
        for number in range(int(tries)):
            about, call = FAMILIES[name](random.Random(f"{seed} {name} {number}"))
            seconds, outcome = seconds_for(call)
            found.append((seconds, f"{number} {call[0]}: {about}{outcome}"))
        matchup = best_of(lambda: poker_equity.exact_from_text("holdem", ["AhKh", "QsQd"], ""), runs=3) / 1000
        slow = sum(seconds > 10 * matchup for seconds, _ in found)
        print(f"{name}: {slow} of {tries} calls cost over ten matchups of {matchup:.2f} s. The slowest:")
        for seconds, about in sorted(found, reverse=True)[: max(slow, 3)]:
            print(f"  {seconds:5.1f} s, {seconds / matchup:5.1f} matchups, number {about}", flush=True)
