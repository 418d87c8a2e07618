"""Card equities beside poker-equity, on one thread each.

To time another calculator too, give a command. It gets `exact` or `sampled`, the board and the hands as arguments, and
prints its milliseconds.
"""

import subprocess
import sys

import poker_equity

from tests.benchmarks.timing import best_of, in_new_process, peak_megabytes, uncached

A, B, C = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "TT+,AQs+,AKo", "22+,A2s+,K9s+,QTs+,JTs,T9s,98s,AJo+"
# The game, hands and board, and how poker-equity computes it, if it can in reasonable time.
SPOTS = {
    "AhKh v QsQd": ("holdem", ["AhKh", "QsQd"], "", "exact"),
    "AhKh v QsQd v 7c6c": ("holdem", ["AhKh", "QsQd", "7c6c"], "", "exact"),
    "A v B": ("holdem", [A, B], "", None),
    "A v B on Ks9h4h": ("holdem", [A, B], "Ks9h4h", "exact"),
    "random v random on Ks9h4h": ("holdem", ["random", "random"], "Ks9h4h", None),
    "A v B v C": ("holdem", [A, B, C], "", "sampled"),
    "Omaha AsAhKsKh v JdTd9c8c": ("omaha", ["AsAhKsKh", "JdTd9c8c"], "", "exact"),
}


def peer(game, hands, board, how):
    if how == "exact":
        return best_of(lambda: poker_equity.exact_from_text(game, hands, board), runs=3)
    pilot = poker_equity.chunk_from_text(game, hands, board, samples=100_000, threads=1)
    samples = int(100_000 * (max(seat["std_error"] for seat in pilot["players"]) / 0.0005) ** 2)
    return best_of(lambda: poker_equity.chunk_from_text(game, hands, board, samples=samples, threads=1), runs=3)


if __name__ == "__main__":
    for label, (game, hands, board, how) in SPOTS.items():
        ours = uncached("HAND_EQUITY", hands[0], hands[1:], board, None, game)
        times = {"poker-equity": peer(game, hands, board, how)} if how else {}
        if sys.argv[1:] and game == "holdem":
            times["other"] = float(subprocess.check_output([*sys.argv[1:], how or "exact", board, *hands]))
        print(
            f"{label:27} xlcalc {ours:6.2f} ms",
            *(f"| {name} {time:7.1f} ms, {time / ours:6.1f}x" for name, time in times.items()),
        )

    grid, single = uncached("EQUITY_GRID", B, "Ks9h4h"), uncached("HAND_EQUITY", A, B, "Ks9h4h")
    print(f"EQUITY_GRID against B on the flop: {grid:.1f} ms, {grid / single:.1f} times A v B")
    print(f"Importing numpy: {in_new_process('import numpy'):.0f} ms. A first card formula:")
    for hands in (["AhKh", "QsQd"], [A, B], [A, B, "Ks9h4h"], ["AsAhKsKh", "JdTd9c8c", "", "", "omaha"]):
        first = in_new_process(f"xlcalc.call('HAND_EQUITY', *{hands})", "import xlcalc")
        print(f"  {first:4.0f} ms for {hands}")
    for call in ("'EQUITY_GRID', 'random', '', 'Ah2c'", "'HAND_EQUITY_TABLE', ['30%'] * 10"):
        print(f"Peak memory {peak_megabytes(f'xlcalc.call({call})'):.0f} MB for {call}")
