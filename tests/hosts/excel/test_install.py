import sys
from pathlib import Path

import pytest

from xlcalc.hosts import doctor
from xlcalc.hosts.excel import addin, install
from xlcalc.hosts.files import HostError


@pytest.fixture
def windows(tmp_path, monkeypatch):
    monkeypatch.setattr(install, "on_windows", lambda: True)
    monkeypatch.setattr(install, "find_library", lambda: tmp_path / "xlwings64.dll")
    monkeypatch.setenv("APPDATA", str(tmp_path / "Zoë's data"))
    return tmp_path / "Zoë's data" / "Microsoft" / "Excel" / "XLSTART" / "xlcalc.xlam"


def test_installing_twice_and_uninstalling(windows):
    assert doctor.check_addin(windows).state == "note"
    assert install.install() == install.install(repairs=False) == windows
    assert list(windows.parent.iterdir()) == [windows]
    assert doctor.check_addin(windows).state == "ok"
    assert (install.uninstall(), install.uninstall()) == (windows, None)


def test_the_doctor_spots_an_old_a_foreign_and_a_damaged_add_in(windows, monkeypatch):
    for target, name, value, words in (
        (addin, "__version__", "0.0.1", "0.0.1"),
        (sys, "executable", "/old", "another"),
    ):
        with monkeypatch.context() as earlier:
            earlier.setattr(target, name, value)
            install.install()
        assert doctor.check_addin(windows).state == "PROBLEM"
        assert words in doctor.check_addin(windows).text
    windows.write_bytes(b"PK")
    assert "damaged" in doctor.check_addin(windows).text


def test_a_file_that_excel_has_locked_is_left_whole(windows, monkeypatch):
    before = install.install().read_bytes()

    def locked(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(HostError, match="close any program"):
        install.install(repairs=False)
    assert [path.read_bytes() for path in windows.parent.iterdir()] == [before]


@pytest.mark.parametrize("python", ['/a"b/python', "/$(x)/python"])
def test_a_path_that_would_change_the_command_is_refused(tmp_path, monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)
    with pytest.raises(HostError, match="plain name"):
        install.install(tmp_path)


def test_elsewhere_it_points_to_libreoffice(monkeypatch):
    monkeypatch.setattr(install, "on_windows", lambda: False)
    with pytest.raises(HostError, match="install libreoffice"):
        install.install()
