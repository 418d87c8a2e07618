"""Importing SharkScope exports, beside a program that only has openpyxl write the same cells."""

import contextlib
import datetime
import os
import pickle
import random
import shutil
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


def export(rows):
    """Its lines, the newest first, and the cells of the log."""
    dice, newest = random.Random(1), datetime.datetime(2026, 6, 1)
    lines = ["Network, Player, Game ID, Stake, Date, Entrants, Rake, Result, Position, Flags, Currency, Prize, Name"]
    logged = []
    for row in range(rows):
        stake, date = dice.choice([3, 10, 20, 50]), newest - datetime.timedelta(minutes=30 * row)
        prize, field = round(stake * dice.uniform(2, 14), 2) * (dice.random() < 0.15), dice.randint(9, 5000)
        name = f"Nightly Turbo {stake}"
        game = f"Stars,Ana,{3_900_000_000 - row},{stake},{date:%Y-%m-%d %H:%M},{field},{stake / 10}"
        lines.append(f"{game},{prize - stake:.2f},7,,USD,{prize or ''},{name}")
        logged.append([date, name, stake * 1.1, prize or None, "USD", None, None, field])
        logged[-1] += [None, None, None, stake * 1.1, "Stars", str(3_900_000_000 - row), "Ana"]
    return lines, logged


def run(*arguments):
    """Seconds, megabytes, and what it printed."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True)
    printed, (_, status, used) = process.stdout.read(), os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, used.ru_maxrss / 1024, printed


def saved(name, lines):
    Path(name).write_text("\n".join(lines))
    return name


def fresh(*files):
    Path("out.xlsx").unlink(missing_ok=True)
    return run("-m", "xlcalc", "new", "bankroll", "out.xlsx", *(word for file in files for word in ("--from", file)))


def added(file):
    shutil.copy("mine.xlsx", "out.xlsx")
    return run("-m", "xlcalc", "import", "out.xlsx", file)


with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    (heading, *lines), _ = export(10_500)
    fresh(saved("old.csv", [heading, *lines[500:]]))
    shutil.copy("out.xlsx", "mine.xlsx")
    files = saved("month.csv", [heading, *lines[:600]]), saved("all.csv", [heading, *lines])
    adding, afresh = map(min, zip(*((added(files[0]), fresh(files[1])) for _ in range(7)), strict=True))
    assert "500 new, 100 known" in adding[2]
    print(
        "500 added to 10,000: {:.2f} s in {:.0f} MB. 10,500 afresh: {:.2f} s in {:.0f} MB".format(
            *adding[:2], *afresh[:2]
        )
    )

    for rows in (1000, 10_000, 100_000):
        (heading, *lines), logged = export(rows)
        Path("cells").write_bytes(pickle.dumps(logged))
        # Four exports, each of which has a tenth of the next.
        files = [saved(f"{at}.csv", [heading, *lines[at * rows // 4 :][: rows * 11 // 40]]) for at in range(4)]
        seconds, memory, _ = min(fresh(*files) for _ in range(3))
        peer, _, writing = min(run("-c", PEER, "cells", "peer.xlsx") for _ in range(3))
        print(
            f"{rows:,} results in four files: {seconds:.2f} s in {memory:.0f} MB. openpyxl: {peer:.2f} s, of which "
            f"writing is {float(writing):.2f} s ({seconds / float(writing):.1f} times)",
            flush=True,
        )
