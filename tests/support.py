"""Helpers that many tests share."""

import io
import json
import time
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest

import xlcalc
from xlcalc.engine.package import Package
from xlcalc.engine.recalc import Recalculation

# The final table of the 2019 WSOP Main Event.
WSOP_STACKS = [
    177_000_000,
    99_300_000,
    60_600_000,
    43_000_000,
    37_800_000,
    33_400_000,
    23_400_000,
    20_200_000,
    20_100_000,
]
WSOP_PRIZES = [10_000_000, 6_000_000, 4_000_000, 3_000_000, 2_200_000, 1_850_000, 1_525_000, 1_250_000, 1_000_000]


def all_cases():
    """Answers worked out by slow, plain programs that share nothing with xlcalc, by file and line."""
    return {
        f"{path.stem}-{number}": json.loads(line)
        for path in sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    }


def column(values):
    return [[value] for value in values]


def flat(name, *arguments):
    return np.ravel(xlcalc.call(name, *arguments))


def refusal(name, *arguments):
    with pytest.raises(xlcalc.InputError) as caught:
        xlcalc.call(name, *arguments)
    return caught.value


def processes_with(command, setting):
    """On Linux, those that have this in their command line, and one of a test's own settings in their environment."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if command in (process / "cmdline").read_bytes() and setting.encode() in (process / "environ").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue
    return found


def soon(holds, seconds=30):
    end = time.monotonic() + seconds
    while not holds() and time.monotonic() < end:
        time.sleep(0.1)
    return holds()


def assert_answers(case, result, error):
    """A host's `result` for one of `all_cases`. `error` is the code that it shows instead, if it does."""
    if case.get("error") or (case.get("or_error") and error):
        assert error == refusal(case["call"], *case["args"]).code, case
    else:
        if case.get("combos") and not error:
            result = xlcalc.call("RANGE_COMBOS", result)
        if "at" in case and not error:
            result = [result[row][column] for row, column in case["at"]]
        assert (error, np.shape(result)) == (None, np.shape(case["want"])), (case, result)
        if np.array(case["want"]).dtype.kind == "U":
            assert result == case["want"], case
            return
        np.testing.assert_allclose(result, case["want"], rtol=0, atol=case.get("tol", 1e-9), err_msg=str(case))


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def recalculated(content):
    return Recalculation(Package(content, "test.xlsx"))


def values_of(content):
    return openpyxl.load_workbook(io.BytesIO(content), data_only=True)


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return content.getvalue()


def patched(content, part, *replacements):
    """A workbook with some of one part's XML replaced, for what openpyxl cannot write."""
    parts = parts_of(content)
    text = parts[part].decode()
    for old, new in replacements:
        assert old in text, old
        text = text.replace(old, new)
    return packed(parts | {part: text})
