"""Multiway equities to a standard error of 0.0005, beside another calculator on one thread.

Give its command. It gets a number of deals, the board and the hands, and prints its milliseconds for that many deals.
That number is what independent deals need for the same error, since a calculator's own rule may stop early.
"""

import subprocess
import sys

import numpy as np

import xlcalc
from tests.benchmarks.timing import uncached

A, B, C = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "TT+,AQs+,AKo", "22+,A2s+,K9s+,QTs+,JTs,T9s,98s,AJo+"
D, E, F = "55+,A8s+,KJs+,AJo+", "JJ+,AKs,AKo", "88+,AJs+,KQs,AQo+"
SPOTS = {
    "Three ranges on a flop": ([A, B, C], "Ks9h4h"),
    "A hand against two ranges on a flop": (["AhQh", A, C], "Ks9h4h"),
    "Four ranges before the flop": ([A, B, C, D], ""),
    "AK against five random hands": (["AsKd", *["random"] * 5], ""),
    "Three ranges on a turn": ([A, B, C], "Ks9h4h2c"),
    "Four ranges on a flop": ([A, B, C, D], "Ks9h4h"),
    "Six ranges before the flop": ([A, B, C, D, A, C], ""),
    "Three narrow ranges and a random hand": ([B, E, F, "random"], ""),
    "Four equal narrow ranges and a random hand": ([B, B, B, B, "random"], ""),
}

for label, (hands, board) in SPOTS.items():
    equity, wins, ties, error = np.transpose(xlcalc.call("HAND_EQUITY_TABLE", hands, board))
    mean_square = wins + (equity - wins) ** 2 / np.maximum(ties, 1e-9)  # if all ties were alike, which is the least
    deals = int((mean_square - equity**2).max() / 0.0005**2)
    ours = uncached("HAND_EQUITY_TABLE", hands, board, runs=9)
    theirs = float(subprocess.check_output([*sys.argv[1:], str(deals), board, *hands])) if sys.argv[1:] else np.nan
    print(
        f"{label:42} {ours:5.0f} ms, error {error.max():.5f} | {deals:,} deals, {theirs:.0f} ms, {theirs / ours:.1f}x"
    )
