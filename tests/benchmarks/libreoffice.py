"""Columns of formulas in LibreOffice, beside add-in functions that do nothing."""

import tempfile
from pathlib import Path
from unittest import mock

from tests.hosts.libreoffice.office import Profile
from tests.support import flat
from xlcalc.formulas import FORMULAS
from xlcalc.hosts.libreoffice import SERVICE, extension, install

# A scratch copy of the extension gets one more function, which returns at once inside LibreOffice.
with mock.patch.dict(FORMULAS, DO_NOTHING=FORMULAS["POKER_EQUITY"]._replace(name="DO_NOTHING")):
    files = extension.files()
files["xlcalc_component.py"] += "\nFormulas.DO_NOTHING = lambda self, *arguments: ((0.0,),)\n"
CALLS = {
    "nothing": "DO_NOTHING({outs})",
    "a table of 1 to 21 outs": "POKER_EQUITY({outs})",
    "1,000 inputs, recalculated": "POKER_EQUITY({fraction})",
    "1,000 inputs never seen before": "POKER_EQUITY({fraction}+RAND())",
    "nothing but the trip to the worker": "XLCALC_NUMBER(RAND())",
}

with tempfile.TemporaryDirectory() as folder:
    profile = Profile(Path(folder))
    with mock.patch.object(extension, "files", lambda: files), mock.patch.dict("os.environ", profile.environment):
        install.install()
    with profile.running() as calc:
        times = {}
        for label, call in CALLS.items():
            calc.open()
            rows = [[f"={SERVICE}.{call.format(outs=1 + row % 21, fraction=row / 50)}"] for row in range(1000)]
            calc.formulas("A1:A1000", rows)
            times[label] = 1000 * min(calc.recalculate() for _ in range(15))
            assert isinstance(calc.values("A1000")[0][0], float)
        edits = {}
        for name in ("DO_NOTHING", "ICM_EQUITY"):
            calc.open()
            calc.fill("A1:A2000", flat("FIELD_STACKS", 2000, 4e7).tolist())
            calc.fill("B1:B300", flat("PAYOUT_TABLE", 2e5, 2000).tolist())
            calc.formulas("C1:C2000", [[f"={SERVICE}.{name}(A1:A2000;B1:B300;{row})"] for row in range(1, 2001)])
            calc.formulas("D1", [['=IF(SUM(C1:C2000)>=0;"OK";"")']])
            edits[name] = min(calc.time_change("A1", 50_000 + edit, "D1") for edit in range(5))

for label, time in times.items():
    print(f"{label:36} {time:6.1f} ms, {time / times['nothing']:4.1f} times the cost of nothing")
nothing, ours = edits.values()
print(f"One edit under 2,000 ICM_EQUITY cells: {ours:.2f} s, {ours / nothing:.2f} times the {nothing:.2f} s of nothing")
