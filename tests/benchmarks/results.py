"""`xlcalc new bankroll --from` on SharkScope exports, beside a program that only has openpyxl write the same cells."""

import datetime
import os
import pickle
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEER = """
import pickle, sys, time, openpyxl
rows, start = pickle.load(open(sys.argv[1], "rb")), time.perf_counter()
book = openpyxl.Workbook()
for row in rows:
    book.active.append(row)
book.save(sys.argv[2])
print(time.perf_counter() - start)
"""


def write_export(rows, source, cells):
    dice, newest = random.Random(1), datetime.datetime(2026, 6, 1)
    lines = ["Network, Player, Game ID, Stake, Date, Entrants, Rake, Result, Position, Flags, Currency, Prize, Name"]
    logged = []
    for row in range(rows):
        stake, date = dice.choice([3, 10, 20, 50]), newest - datetime.timedelta(minutes=30 * row)
        prize, field = round(stake * dice.uniform(2, 14), 2) * (dice.random() < 0.15), dice.randint(9, 5000)
        name = f"Nightly Turbo {stake}"
        game = f"Stars,Ana,{row},{stake},{date:%Y-%m-%d %H:%M},{field},{stake / 10}"
        lines.append(f"{game},{prize - stake:.2f},7,,USD,{prize or ''},{name}")
        logged.append([date, name, stake * 1.1, prize or None, "USD", None, None, field])
    source.write_text("\n".join(lines))
    cells.write_bytes(pickle.dumps(logged))


def run(*arguments):
    """Seconds, megabytes, and what it printed."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True)
    printed, (_, status, used) = process.stdout.read(), os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, used.ru_maxrss / 1024, printed


with tempfile.TemporaryDirectory() as folder:
    source, cells, book = (Path(folder, name) for name in ("in.csv", "cells", "out.xlsx"))
    for rows in (1000, 10_000, 100_000):
        write_export(rows, source, cells)
        seconds, memory, _ = min(
            run("-m", "xlcalc", "new", "bankroll", book, "--from", source, "--force") for _ in range(3)
        )
        peer, _, writing = min(run("-c", PEER, cells, book) for _ in range(3))
        print(
            f"{rows:,} results: {seconds:.2f} s in {memory:.0f} MB. openpyxl: {peer:.2f} s ({seconds / peer:.1f} "
            "times), "
            f"of which writing is {float(writing):.2f} s ({seconds / float(writing):.1f} times)",
            flush=True,
        )
