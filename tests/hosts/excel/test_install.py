import sys
import sysconfig
from pathlib import Path

import pytest

from xlcalc.files import HostError
from xlcalc.hosts import doctor
from xlcalc.hosts.excel import addin, first_install, install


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


def test_the_microsoft_store_s_python_is_refused_and_diagnosed(windows, tmp_path):
    """Windows redirects its writes as a link would, and only realpath shows it."""
    private = tmp_path / "Packages" / "PythonSoftwareFoundation.Python.3.12" / "LocalCache" / "Roaming"
    install.install(private)
    windows.parent.parent.mkdir(parents=True)
    windows.parent.symlink_to(private)
    assert "Microsoft Store" in doctor.check_addin(windows).text
    with pytest.raises(HostError, match="python.org"):
        install.install()
    assert not windows.exists()


@pytest.mark.parametrize(
    ("platform", "words"), [("win-arm64", "64-bit"), ("win32", "64-bit"), ("win-amd64", "reinstall")]
)
def test_reinstalling_is_advised_only_where_it_brings_a_dll(windows, monkeypatch, platform, words):
    monkeypatch.setattr(install, "find_library", lambda: None)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    with pytest.raises(HostError, match=words):
        install.install()
    assert first_install.suits() == (platform == "win-amd64")


def test_the_double_click_passes_over_the_store_s_python(monkeypatch):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-amd64")
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12")
    assert not first_install.suits()


def test_the_doctor_finds_the_pinned_xlwings():
    assert doctor._xlwings().state == "ok"


def test_the_microsoft_store_s_excel_is_refused_and_diagnosed(windows, tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    (tmp_path / "Packages" / "Microsoft.Office.Desktop_8wekyb3d8bbwe").mkdir(parents=True)
    for step in (install.install, doctor._excel):
        with pytest.raises(HostError, match="Microsoft Store's Excel.*office.com"):
            step()
    assert not windows.exists()
    assert install.install(tmp_path).exists(), "for another computer"
