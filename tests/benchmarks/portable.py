"""One changed stack in a 30-way deal, in the portable edition beside the add-in edition, in the real LibreOffice."""

import random
import statistics
import tempfile
from pathlib import Path

from tests.hosts.libreoffice.office import Profile

WORKBOOKS = Path(__file__).parents[2] / "workbooks"


def time_changes(calc, path):
    dice = random.Random(1)
    calc.open(path.as_uri(), True)
    calc.fill("Payouts", [20_000 // place for place in range(1, 31)])
    calc.fill("Stacks", [round(300_000 * dice.lognormvariate(0, 0.7)) for _ in range(30)])
    return statistics.median(calc.time_change("Stacks", dice.randint(10**5, 10**6), "Agreement!A3") for _ in range(40))


with tempfile.TemporaryDirectory() as with_extension, tempfile.TemporaryDirectory() as without:
    profile = Profile(Path(with_extension))
    profile.xlcalc("install", "libreoffice").check_returncode()
    with profile.running() as calc, Profile(Path(without)).running() as bare:
        for _ in range(3):
            usual, portable = (
                time_changes(calc, WORKBOOKS / "deal.xlsx"),
                time_changes(bare, WORKBOOKS / "portable/deal.xlsx"),
            )
            print(f"add-in {1000 * usual:.0f} ms, portable {1000 * portable:.0f} ms: {portable / usual:.1f} times")
