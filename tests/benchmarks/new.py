"""`xlcalc new` for each template, beside `xlcalc eval` of one small formula."""

import subprocess
import sys
import tempfile
import time

from xlcalc import templates


def seconds(*arguments):
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(5):
            start = time.perf_counter()
            subprocess.run([sys.executable, "-m", "xlcalc", *arguments], cwd=folder, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return min(times)


peer = seconds("eval", "=POKER_EQUITY(9)")
print(f"eval: {peer:.2f} s")
for name, portable in [*templates.EDITIONS, (templates.LAMBDAS, False)]:
    taken = seconds("new", name, "new.xlsx", "--force", *["--portable"] * portable)
    print(f"{name}{' --portable' * portable}: {taken:.2f} s, {taken / peer:.1f} times")
