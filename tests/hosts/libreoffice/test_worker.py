import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import xlcalc
from tests.engine.books import book_with
from tests.support import processes_with, soon
from xlcalc.files import HostError
from xlcalc.hosts.libreoffice import extension, install
from xlcalc.hosts.libreoffice.component.xlcalc_link import Link


def workers(profile):
    return processes_with(b"libreoffice.worker", profile.environment["UserInstallation"])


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
    assert soon(lambda: workers(profile) == [])


def test_a_python_that_is_gone_gives_errors_and_is_not_retried_for_each_cell(tmp_path, monkeypatch):
    link, starts = Link([str(tmp_path / "gone")], 100), []
    start = link._start
    monkeypatch.setattr(link, "_start", lambda: starts.append(1) or start())
    assert all(math.isnan(link.call("POT_ODDS", (1.0, 1.0))) for _ in range(20))
    assert len(starts) == 1


def test_a_worker_that_is_killed_again_and_again_is_replaced_each_time():
    link = Link(extension.worker_command(), 100)
    ask = link._ask

    def ask_a_dying_worker(request):
        if b"POT_ODDS" in request:
            link._process.kill()
            link._process.wait()
        return ask(request)

    link._ask = ask_a_dying_worker
    assert math.isnan(link.call("POT_ODDS", (1.0, 1.0)))
    link._ask = ask
    assert link.call("POT_ODDS", (1.0, 1.0)) == 0.5
    link.stop()


def test_long_ranges_are_sent_once_and_never_confused():
    link, sizes = Link(extension.worker_command(), 100_000), []
    ask = link._ask
    link._ask = lambda request: sizes.append(len(request)) or ask(request)
    fields = [tuple((float(size + seat),) for seat in range(300)) for size in range(1, 12)]  # more than are kept
    for stacks in [*fields, *fields[::-1], *fields[::3]]:
        for player in (1.0, 300.0):
            arguments = stacks, fields[0][::-1], player, 5.0, 1.0
            assert link.call("ICM_CHOP", arguments) == xlcalc.call("ICM_CHOP", *arguments)
        assert sizes[-1] < 100
        if stacks is fields[5]:
            link._process.kill()
    link.stop()


def test_a_column_that_counts_players_is_answered_ahead_but_never_from_old_stacks():
    link, trips = Link(extension.worker_command(), 100_000), []
    ask = link._ask
    link._ask = lambda request: trips.append(1) or ask(request)
    for edit in range(12):  # more than are kept
        stacks = tuple((float(1 + edit + seat),) for seat in range(150))
        want = [value for (value,) in xlcalc.call("ICM_EQUITY", stacks, "5 3 2")]
        players = range(1 + 5 * edit, 6 + 5 * edit)
        assert [link.call("ICM_EQUITY", (stacks, "5 3 2", float(player))) for player in players] == want[
            players[0] - 1 : players[-1]
        ]
    link._process.kill()
    trips.clear()
    assert [link.call("ICM_EQUITY", (stacks, "5 3 2", float(player))) for player in range(1, 151)] == want
    assert len(trips) < 150
    assert math.isnan(link.call("ICM_EQUITY", (stacks, "5 3 2", 151.0)))
    link.stop()


def test_the_worker_uses_one_thread():
    code = "from xlcalc.hosts.libreoffice import worker; worker.main(); import threadpoolctl as pools; "
    code += "print({pool['num_threads'] for pool in pools.threadpool_info()} - {1})"
    assert subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True).stdout.strip() == b"set()"


@pytest.mark.skipif(os.name == "nt", reason="its stand-ins are shell scripts")
def test_on_a_mac_libreoffice_opens_the_extension_if_unopkg_cannot_add_it(tmp_path, monkeypatch):
    app = tmp_path / "Applications" / "LibreOffice.app"
    for program, script in {
        app / "Contents/MacOS/unopkg": "exit 1",
        tmp_path / "open": 'echo "$@" > "$HOME/opened"',
    }.items():
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(install, "find_unopkg", lambda: app / "Contents/MacOS/unopkg")
    kept = install.install("darwin")
    assert kept.is_file()
    assert (tmp_path / "opened").read_text() == f"-a {app} {kept}\n"
    with pytest.raises(HostError, match="could not install"):
        install.install("linux")


def test_a_range_in_another_file_is_refused_as_the_manual_says(calc, tmp_path):
    book_with().save(tmp_path / "other.xlsx")
    calc.open()
    other = f"'{(tmp_path / 'other.xlsx').as_uri()}'#$S"
    calc.type("A1", f"=ICM_EQUITY({other}.A1:A3;100;1)")
    calc.type("A2", f"={other}.A1")
    assert calc.values("A1:A2") == [["Err:504"], [5000]]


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
