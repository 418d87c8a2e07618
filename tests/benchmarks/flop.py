"""Studying a flop, beside one range against a range on it: ours, and poker-equity's."""

from functools import partial

import poker_equity

from tests.benchmarks.cards import A, B, C
from tests.benchmarks.timing import best_of, uncached
from tests.poker.test_hits import KINDS

if __name__ == "__main__":
    for board in ("Ks9h4h", "Ks9h4d", "Th9h8h"):
        print(f"{board}: all kinds for every hand {uncached('RANGE_HITS', 'random', board, KINDS):.1f} ms")
        for label, hands in {"A v B": (A, B), "AhKh v A": ("AhKh", A), "random v random": ("random",) * 2}.items():
            single, by_card = (uncached(name, *hands, board) for name in ("HAND_EQUITY", "EQUITY_BY_CARD"))
            print(
                f"  {label:16} HAND_EQUITY {single:5.1f} ms, EQUITY_BY_CARD {by_card:5.1f} ms, {by_card / single:.1f}x"
            )
        peer = best_of(partial(poker_equity.exact_from_text, "holdem", [A, B], board), runs=1)
        print(f"  A v B in poker-equity {peer:.0f} ms")
    for hands in ([A, B, C], ["30%"] * 10):
        print(
            f"Sampled, {len(hands)} ranges: {uncached('EQUITY_BY_CARD', hands[0], hands[1:], 'Ks9h4h', runs=2):.0f} ms"
        )
