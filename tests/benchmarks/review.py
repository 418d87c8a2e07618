"""How many short-stack hands of real tournaments get a verdict, and how soon: give a file or a folder of histories."""

import resource
import sys
import time
from collections import Counter
from pathlib import Path

from xlcalc.languages import ENGLISH
from xlcalc.reviewing import review_hands
from xlcalc.reviewing.choices import read_choices
from xlcalc.reviewing.source import Source
from xlcalc.templates import review

if __name__ == "__main__":
    start = time.perf_counter()
    rows = review_hands(Source([Path(sys.argv[1])]), read_choices(), ENGLISH, lambda *_: None)
    review.content(rows, False)
    megabytes = [resource.getrusage(who).ru_maxrss >> 10 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    print(*review.summary(rows, False), sep="\n")
    seconds = sum(resource.getrusage(who).ru_utime for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print(f"{seconds / sum(bool(row.verdict) for row in rows):.3f} s of CPU for each verdict")
    print(f"{time.perf_counter() - start:.0f} s; {megabytes[0]} MB, and {megabytes[1]} MB for each core")
    short = (row for row in rows if row.depth and row.depth <= review.SHORT and not row.verdict)
    for why, count in Counter(row.why[:70] for row in short).most_common():
        print(count, why)
