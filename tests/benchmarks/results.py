"""`xlcalc new bankroll --from` on SharkScope exports of 1,000, 10,000 and 100,000 results. It takes minutes."""

import datetime
import random
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path


def export(rows):
    dice, newest = random.Random(1), datetime.datetime(2026, 6, 1)
    yield "Network, Player, Game ID, Stake, Date, Entrants, Rake, Result, Position, Flags, Currency, Name"
    for row in range(rows):
        stake, date = dice.choice([3, 10, 20, 50]), newest - datetime.timedelta(minutes=30 * row)
        result = stake * (dice.uniform(1, 14) if dice.random() < 0.15 else -1)
        yield f"Stars,Ana,{row},{stake},{date:%Y-%m-%d %H:%M},45,{stake / 10},{result:.2f},7,,USD,Nightly Turbo {stake}"


with tempfile.TemporaryDirectory() as folder:
    for rows in (1000, 10_000, 100_000):
        source, book = Path(folder, f"{rows}.csv"), Path(folder, f"{rows}.xlsx")
        source.write_text("\n".join(export(rows)))
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "xlcalc", "new", "bankroll", book, "--from", source, "--show"]
        status = subprocess.check_output(command, text=True).partition("3 | ")[2].partition("\n")[0]
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        unpacked = sum(part.file_size for part in zipfile.ZipFile(book).infolist())
        print(
            f"{rows:,} results: {seconds:.0f} s of processor time, {after.ru_maxrss / 1e6:.1f} GB, "
            f"{unpacked / 1e6:.0f} MB unpacked. {status}",
            flush=True,
        )
