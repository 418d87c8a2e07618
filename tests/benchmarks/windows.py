"""A call from the add-in's VBA under Wine, beside an xlwings UDF that does nothing with the same arguments."""

import tempfile
from pathlib import Path

from tests.support import WSOP_PRIZES, WSOP_STACKS, column
from tests.windows.wine import PROJECT, Windows

CALLS, ROUNDS = 200, 7
NOTHING = "from xlcalc.hosts.excel.xlwings_import import xw\n\n@xw.func\ndef nothing(*arguments):\n    return 0.0\n"
# Every call has new inputs, so that nothing is remembered.
KINDS = {
    "POKER_EQUITY": lambda number: [number / 100],
    "ICM_EQUITY": lambda number: [column([stack + number for stack in WSOP_STACKS]), column(WSOP_PRIZES), 1],
}

with tempfile.TemporaryDirectory() as folder, Windows(Path(folder)).running() as windows:
    environment = windows.install_as_the_readme_says(PROJECT)
    (windows.path(environment) / "Lib/site-packages/does_nothing.py").write_text(NOTHING)
    with windows.excel(environment) as excel:
        for name, arguments in KINDS.items():
            rounds = [[[name, arguments(CALLS * each + call)] for call in range(CALLS)] for each in range(ROUNDS)]
            times = [(excel.time_ours(calls), excel.time_nothing(calls)) for calls in rounds]
            ours, nothing = (1000 * min(seconds) / CALLS for seconds in zip(*times, strict=True))
            print(f"{name:14} {ours:.2f} ms, against {nothing:.2f} ms for nothing: {ours / nothing:.2f} times")
