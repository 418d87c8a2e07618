import math
import os
import signal
import time
from pathlib import Path

import pytest

from xlcalc.hosts.libreoffice import install
from xlcalc.hosts.libreoffice.component.xlcalc_link import Link


def workers(profile):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            is_worker = b"libreoffice.worker" in (process / "cmdline").read_bytes()
            if is_worker and profile.environment["UserInstallation"].encode() in (process / "environ").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue
    return found


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="finds processes through /proc")
def test_a_dead_worker_is_replaced_and_the_last_one_ends_with_libreoffice(profile):
    with profile.running() as calc:
        calc.open()
        calc.type("A1", "=POT_ODDS(150;50)")
        assert calc.values("A1") == [[0.25]]
        (first,) = workers(profile)
        os.kill(first, signal.SIGKILL)
        calc.type("A1", "=POT_ODDS(100;100)")
        assert calc.values("A1") == [[0.5]]
        assert workers(profile) not in ([], [first])
    for _ in range(300):
        if not workers(profile):
            break
        time.sleep(0.1)
    assert workers(profile) == []


def test_a_python_that_is_gone_gives_errors_and_is_not_retried_for_each_cell(tmp_path, monkeypatch):
    link, starts = Link([str(tmp_path / "gone")], 100), []
    start = link._start
    monkeypatch.setattr(link, "_start", lambda: starts.append(1) or start())
    assert all(math.isnan(link.call("POT_ODDS", (1.0, 1.0))) for _ in range(20))
    assert len(starts) == 2


@pytest.mark.parametrize(
    ("platform", "place"),
    [("win32", "LibreOffice/program/unopkg.com"), ("darwin", "Applications/LibreOffice.app/Contents/MacOS/unopkg")],
)
def test_other_systems_layouts(tmp_path, monkeypatch, platform, place):
    for name in ("PATH", "HOME", "USERPROFILE", "PROGRAMW6432"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / place).parent.mkdir(parents=True)
    (tmp_path / place).touch()
    assert tmp_path / place in install.usual_places(platform)
    assert install.find_unopkg(platform).name == Path(place).name
