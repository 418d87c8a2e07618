"""Makes the tables in this folder from the rules of poker. It takes about a minute."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from xlcalc.arrays import Ints
from xlcalc.poker import known_hands, preflop, two_ranges
from xlcalc.poker.cards import HOLDEM, OMAHA, SHORT_DECK, SHORT_DECK_TRIPS, Game
from xlcalc.poker.combos import COMBOS, FIRST, SECOND, by_hand
from xlcalc.poker.strength import RANK_KEYS, TABLES, Strengths, rank_set_of, rank_sets, strengths

GAMES = (HOLDEM, OMAHA, SHORT_DECK, SHORT_DECK_TRIPS)
_USUAL = ["high card", "pair", "two pair", "trips", "straight", "flush", "full house", "quads", "straight flush"]
CLASSES = {
    "holdem": _USUAL,
    "omaha": _USUAL,
    "shortdeck": [*_USUAL[:5], "full house", "flush", *_USUAL[7:]],
    "shortdeck-trips": [*_USUAL[:3], "straight", "trips", "full house", "flush", *_USUAL[7:]],
}
_BY_REPEATS = {(2, 1): "pair", (2, 2): "two pair", (3, 1): "trips", (3, 2): "full house", (4, 1): "quads"}


def _merit(ranks: Sequence[int], suited: bool, game: Game) -> tuple[int, ...]:
    """Sorts five cards from worst to best."""
    repeats = Counter(ranks)
    order = sorted(repeats, key=lambda rank: (repeats[rank], rank), reverse=True)
    if order == [12, *range(game.lowest_rank + 3, game.lowest_rank - 1, -1)]:  # the ace plays low
        order = [*order[1:], game.lowest_rank - 1]
    if len(order) < 5:
        name = _BY_REPEATS[repeats[order[0]], repeats[order[1]]]
    elif order[0] - order[4] == 4:
        name = "straight flush" if suited else "straight"
    else:
        name = "flush" if suited else "high card"
    return CLASSES[game.table].index(name), *order


def hand_strengths(game: Game) -> Strengths:
    """Everything but the order of starting hands."""
    plain = [_merit(ranks, False, game) for ranks in rank_sets(5).tolist()]
    suited = {sum(1 << rank for rank in ranks): _merit(ranks, True, game) for ranks in combinations(range(13), 5)}
    number = {merit: index for index, merit in enumerate(sorted({*plain, *suited.values()}), 1)}
    five = np.array([number[merit] for merit in plain], np.int16)
    flush = np.zeros(8192, np.int16)
    for mask in range(8192):
        smaller = [flush[mask & ~(1 << rank)] for rank in range(13)]
        flush[mask] = number[suited[mask]] if mask in suited else max(smaller)

    pairs = [(high, low) for high in range(13) for low in range(high + 1)]
    ways = [way for way in combinations(range(7), 5) if not game.is_omaha or way[:2] == (0, 1)]
    with_board = np.zeros((91, len(five)), np.int16)
    for row, pair in zip(with_board, pairs, strict=True):
        ranks = np.hstack([np.tile(pair, (len(five), 1)), rank_sets(5)])
        possible = ((ranks[:, :, None] == ranks[:, None, :]).sum(axis=2).max(axis=1) <= 4) & (
            ranks.min(axis=1) >= game.lowest_rank
        )
        row[possible] = five[rank_set_of()[RANK_KEYS[ranks[possible][:, ways]].sum(axis=2)]].max(axis=1)

    nothing = np.zeros(0, np.int16)
    return Strengths(five, flush, with_board, _omaha_flushes(flush, pairs) if game.is_omaha else nothing, nothing)


def _omaha_flushes(flush: Ints, pairs: list[tuple[int, int]]) -> Ints:
    held = np.array([1 << high | 1 << low for high, low in pairs])
    table = np.zeros((91, 8192), np.int16)
    for size in (3, 4, 5):
        for ranks in combinations(range(13), size):
            played = np.array([sum(1 << rank for rank in three) for three in combinations(ranks, 3)])
            table[:, sum(1 << rank for rank in ranks)] = flush[held[:, None] | played].max(axis=1)
    return table


def hand_order(game: Game) -> Ints:
    wins, losses, deals = map(by_hand, two_ranges.against(np.ones(COMBOS), (), (), game))
    dealt = np.flatnonzero(deals)
    return dealt[np.argsort((losses - wins)[dealt] / deals[dealt], kind="stable")].astype(np.int16)


def matchup(hero: int, villain: int) -> tuple[int, int]:
    """The boards that one combination wins and ties against another."""
    hands: list[tuple[int, ...]] = [(int(FIRST[combo]), int(SECOND[combo])) for combo in (hero, villain)]
    result = known_hands.showdown(hands, (), HOLDEM.deck(hands[0] + hands[1]), HOLDEM)
    win, tie = result.win[0], result.tie[0]
    return round(win * preflop.BOARDS), round(tie * preflop.BOARDS)


def main() -> None:
    for game in GAMES:
        path, tables = TABLES / f"{game.table}.npz", hand_strengths(game)
        np.savez_compressed(path, **tables._asdict())
        if game.has_ranges:
            np.savez_compressed(path, **tables._replace(order=hand_order(game))._asdict())
        strengths.cache_clear()
    plan = preflop.layout()
    counts = np.array([matchup(plan.heroes[hand], combo) for hand, combo in np.argwhere(plan.stored)], "<u4").T
    # Byte by byte, since the high bytes compress well on their own.
    planes = np.ascontiguousarray(counts)[..., None].view(np.uint8).transpose(2, 0, 1)
    np.savez_compressed(preflop.TABLE_FILE, counts=np.ascontiguousarray(planes))
