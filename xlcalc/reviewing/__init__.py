"""Reviewing every hand in a file or a folder.

The `source` is read twice, a hand at a time. The first reading finds what is true of whole `tournaments`, and the
second makes the `rows`, on every core.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from xlcalc.files import HostError
from xlcalc.hosts.threads import use_one_thread
from xlcalc.languages import Language
from xlcalc.reviewing.choices import ReviewFlags
from xlcalc.reviewing.rows import ReviewedHand, row_of
from xlcalc.reviewing.source import Source, Written
from xlcalc.reviewing.tournaments import Tournament, survey

_MOST_WORKERS = 8  # each holds the three-way table, of 77 MB
_QUEUED = 100  # hands; most take no time, so a long queue keeps every core busy past a slow one

_Item = TypeVar("_Item")
_Progress = Callable[[str, int, int], None]


def review_hands(source: Source, choices: ReviewFlags, language: Language, progress: _Progress) -> list[ReviewedHand]:
    """A row for each hand, in the order of play."""
    tournaments = survey(_counted(source.hands(), "Reading", source.count, progress), choices.final_tables)
    jobs = ((hand, tournaments.get(hand.tournament, Tournament())) for hand in source.hands())
    reviewed = _counted(_on_every_core(jobs, choices, language), "Reviewing", source.count, progress)
    rows = sorted(reviewed, key=lambda row: row.order)
    if not any(row.was_read for row in rows):
        raise HostError(f"No hand in {source.name} could be read. {rows[0].why}")
    return rows


def _counted(items: Iterable[_Item], stage: str, total: int, progress: _Progress) -> Iterator[_Item]:
    for done, item in enumerate(items, 1):
        progress(stage, done, total)
        yield item


def _on_every_core(
    jobs: Iterable[tuple[Written, Tournament]], choices: ReviewFlags, language: Language
) -> Iterator[ReviewedHand]:
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS), initializer=_start_worker)
    waiting: deque[Future[ReviewedHand]] = deque()
    try:
        for hand, tournament in jobs:
            waiting.append(pool.submit(row_of, hand, tournament, choices, language))
            if len(waiting) > _QUEUED:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        raise HostError("The system stopped a part of the review; close other programs to free memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the command, which then stops its workers
    use_one_thread()
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    """One that is killed cannot stop its workers."""
    if command := multiprocessing.parent_process():
        command.join()
        os._exit(1)
