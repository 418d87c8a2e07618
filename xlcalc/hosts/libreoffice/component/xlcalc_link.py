"""Runs inside LibreOffice, on the standard library alone: the link to the worker process."""

from __future__ import annotations

import contextlib
import json
import os
import struct
import subprocess
import sys
import threading
import time
from typing import Any

# Calc reads an error's number from the payload of a NaN.
_ERROR_NUMBERS = {
    "#NUM!": 503,
    "#VALUE!": 519,
    "#NULL!": 521,
    "#REF!": 524,
    "#NAME?": 525,
    "#DIV/0!": 532,
    "#N/A": 32767,
}
_SECONDS_BETWEEN_FAILED_STARTS = 5
_GREETING = b'["XLCALC_VERSION", [], []]\n'  # its answer tells a worker that started from one that could not
_MOST_REMEMBERED, _LARGEST_REMEMBERED = 20_000, 500  # calls, and bytes in one
_LONG = 100  # cells; a shorter range is as quickly sent again
_SLOTS = 8  # more than one formula has ranges

Rows = tuple[tuple[Any, ...], ...]


def error_value(code: str) -> float:
    return struct.unpack("<d", struct.pack("<Q", 0x7FF8 << 48 | _ERROR_NUMBERS.get(code, 519)))[0]


class Link:
    def __init__(self, command: list[str], longest_list: int) -> None:
        self._command, self._longest_list = command, longest_list
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._next_start = 0.0
        self._known: dict[tuple[str, tuple[Any, ...]], Any] = {}
        self._kept: dict[int, tuple[bool, Rows]] = {}
        self._last: list[Any] = ["", [], []]
        self._ahead: dict[bytes, bytes] = {}

    def call(self, name: str, arguments: tuple[Any, ...]) -> Any:
        """A number, text, a list of rows, or an error value."""
        is_small = not any(map(_is_long, arguments))
        if is_small and (known := self._known.get((name, arguments))) is not None:
            return known
        with self._lock:
            request, reply = self._exchange(name, arguments)
        result = json.loads(reply) if reply else {"error": "#N/A"}
        result = error_value(result["error"]) if type(result) is dict else result
        # Formulas are pure, and the trip to the worker costs far more than a small one does.
        if is_small and reply and len(request) + len(reply) < _LARGEST_REMEMBERED:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[name, arguments] = result
        return result

    def _exchange(self, name: str, arguments: tuple[Any, ...]) -> tuple[bytes, bytes]:
        """The request and its reply. A dead worker is replaced; one that cannot start is not retried at once."""
        for _ in range(2):
            if self._process is None:
                if time.monotonic() < self._next_start:
                    break
                if not self._ask(_GREETING):
                    self._next_start = time.monotonic() + _SECONDS_BETWEEN_FAILED_STARTS
                    break
            call = self._call(name, arguments)
            request = _line(call)
            reply = self._ahead.pop(request, b"") or self._ask_ahead(call)
            if reply or (self._process and (reply := self._ask(request))):  # a new worker would have no slots
                return request, reply
        return b"", b""

    def _ask_ahead(self, call: list[Any]) -> bytes:
        """If this call counts on from the last, as a column with `player` does, ask for those to come too."""
        (name, values, _), last, self._last = call, self._last, call
        if name != last[0] or len(values) != len(last[1]) or dict not in map(type, values):
            return b""
        changed = [position for position, value in enumerate(values) if value != last[1][position]]
        if len(changed) != 1 or type(before := last[1][changed[0]]) is not float or values[changed[0]] != before + 1:
            return b""
        reply = self._ask(_line([*call, changed[0]]))
        replies, self._ahead = [text.encode() for text in json.loads(reply or "[]")], {}
        for text in replies[1:]:
            values[changed[0]] += 1
            self._ahead[_line(call)] = text
        return replies[0] if replies else b""

    def _call(self, name: str, arguments: tuple[Any, ...]) -> list[Any]:
        """A column of formulas hands over the same long ranges in every cell, so the worker keeps the latest."""
        values, shortened = list(arguments), []
        for position, rows in enumerate(arguments):
            if _is_long(rows):
                is_whole = len(rows) > self._longest_list
                if is_whole:
                    rows = _without_empty_rows(rows)
                    shortened.append(position)
                values[position] = self._slot_for(rows, is_whole)
        return [name, values, shortened]

    def _slot_for(self, rows: Rows, is_whole: bool) -> dict[str, Any]:
        for slot in reversed(self._kept):
            if self._kept[slot] == (is_whole, rows):
                self._kept[slot] = self._kept.pop(slot)  # the most recent is last
                return {"slot": slot}
        slot = len(self._kept) if len(self._kept) < _SLOTS else next(iter(self._kept))
        self._kept.pop(slot, None)
        self._ahead.clear()  # which may be about what this slot held
        self._kept[slot] = is_whole, rows
        return {"slot": slot, "rows": rows}

    def _ask(self, request: bytes) -> bytes:
        with contextlib.suppress(OSError):
            process = self._process = self._process or self._start()
            assert process.stdin and process.stdout
            process.stdin.write(request)
            process.stdin.flush()
            reply = process.stdout.readline()
            if reply.endswith(b"\n"):
                return reply
        self.stop()
        return b""

    def _start(self) -> subprocess.Popen[bytes]:
        # LibreOffice points these at its own Python and libraries.
        theirs = ("PYTHON", "LD_LIBRARY_PATH", "DYLD_", "__PYVENV_LAUNCHER__")
        return subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if not name.startswith(theirs)},
            creationflags=0x08000000 if sys.platform == "win32" else 0,  # no console window
        )

    def stop(self) -> None:
        process, self._process = self._process, None
        self._kept.clear()
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()


def _line(call: list[Any]) -> bytes:
    return json.dumps(call).encode() + b"\n"


def _is_long(value: Any) -> bool:
    return type(value) is tuple and len(value) * len(value[0]) > _LONG


def _without_empty_rows(rows: Rows) -> Rows:
    empty, end = ("",) * len(rows[0]), len(rows)
    while end > 2 and rows[end - 1] == empty:
        end -= 1
    return rows[:end]
