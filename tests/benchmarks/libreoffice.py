"""1,000 POKER_EQUITY cells in LibreOffice, beside add-in functions that do nothing."""

import tempfile
from pathlib import Path
from unittest import mock

from tests.hosts.libreoffice.office import Profile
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

for label, time in times.items():
    print(f"{label:36} {time:6.1f} ms, {time / times['nothing']:4.1f} times the cost of nothing")
