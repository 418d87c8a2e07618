"""The process that computes for LibreOffice: a line of JSON in, a line out, until LibreOffice closes the pipe.

A request is [name, arguments, positions of those whose empty rows were left out]. An argument is a value or a list of
rows, or {"slot": number, "rows": rows} for rows to keep, or {"slot": number} for those that were kept. An answer is the
result, or {"error": code}.

A request may end with the position of a number to count on from. Its answer is then a list of answers, each as text.
"""

import json
import sys
import time
from typing import Any

from xlcalc.formulas import Failure, answer
from xlcalc.hosts.threads import use_one_thread
from xlcalc.reading.cells import SHEET_ROWS, Grid

_SECONDS_AHEAD = 0.01  # too little to notice if the answers are never wanted, and enough for hundreds
_kept: dict[int, Grid] = {}


def respond(line: bytes) -> bytes:
    name, given, shortened, *counting = json.loads(line)
    arguments: list[Any] = [_argument(value, position in shortened) for position, value in enumerate(given)]
    end, answers = time.monotonic() + _SECONDS_AHEAD, [_answer(name, arguments)]
    while counting and time.monotonic() < end:
        given[counting[0]] += 1
        arguments[counting[0]] = _argument(given[counting[0]], False)
        answers.append(_answer(name, arguments))
    return (json.dumps(answers) if counting else answers[0]).encode() + b"\n"


def _answer(name: str, arguments: list[Any]) -> str:
    result = answer(name, arguments)
    return json.dumps({"error": result.code} if isinstance(result, Failure) else result)


def _argument(value: Any, is_shortened: bool) -> object:
    if value == 0:  # a lone empty cell arrives as this too
        return Grid([value], zero_may_be_blank=True)
    if not isinstance(value, dict):
        return _grid(value, is_shortened) if isinstance(value, list) else value
    if "rows" in value:
        _kept[value["slot"]] = _grid(value["rows"], is_shortened)._replace(remembered={})
    return _kept[value["slot"]]


def _grid(rows: list[list[Any]], is_shortened: bool) -> Grid:
    # Blanks come as "". As None they keep a list of numbers on the fast path.
    grid = Grid([None if cell == "" else cell for row in rows for cell in row], len(rows), len(rows[0]))
    return grid.as_selected(rows=SHEET_ROWS if is_shortened else 0)


def main() -> None:
    use_one_thread()
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(respond(line))
        sys.stdout.buffer.flush()
