"""Timing for the benchmarks, which are run by hand: python -m tests.benchmarks.NAME"""

import subprocess
import sys
import time

import xlcalc
from xlcalc.formulas import cache
from xlcalc.hosts.threads import use_one_thread

use_one_thread()  # as the hosts do


def best_of(work, runs=7, seconds=3):
    """The fastest of several runs, in milliseconds."""
    times, started = [], time.perf_counter()
    while len(times) < runs and (not times or time.perf_counter() - started < seconds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def uncached(name, *arguments, runs=30):
    return best_of(lambda: (cache.forget(), xlcalc.call(name, *arguments)), runs)


def in_new_process(code, setup=""):
    """Milliseconds for `code` in a fresh interpreter, after `setup`."""
    script = f"import time\n{setup}\nstart = time.perf_counter()\n{code}\nprint(time.perf_counter() - start)"
    return 1000 * min(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9))


def peak_megabytes(code):
    script = f"import xlcalc\n{code}\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(subprocess.check_output([sys.executable, "-c", script])) / 1024
