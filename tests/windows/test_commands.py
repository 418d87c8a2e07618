"""Installing and the command line, in a Windows Python."""

import shutil
from contextlib import contextmanager

import pytest

from tests.support import soon
from tests.windows.wine import PROJECT, PYTHON


def xlcalc(windows, environment, *arguments):
    return windows.run(rf"{environment}\Scripts\xlcalc.exe", *arguments, folder=PROJECT)


@contextmanager
def cut_short(path):
    content = path.read_bytes()
    path.write_bytes(content[:5000])
    try:
        yield
    finally:
        path.write_bytes(content)


def test_the_doctor_proves_the_link(windows, environment):
    status, said = xlcalc(windows, environment, "doctor")
    assert status == 0, said
    assert "Its DLL started Python, and a formula came back right." in said
    assert "is bound to this Python" in said
    assert soon(lambda: not windows.servers())


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("xlwings64-*.dll", "is missing or damaged"),
        ("xlwings32-*.dll", "is missing or damaged"),
        ("Lib/site-packages/xlwings/com_server.py", "could not be computed through its DLL"),
        ("Lib/site-packages/formualizer/*.pyd", "formualizer cannot load (ImportError"),
    ],
)
def test_the_doctor_finds_a_damaged_file(windows, environment, pattern, words):
    with cut_short(next(windows.path(environment).glob(pattern))):
        status, said = xlcalc(windows, environment, "doctor")
    assert status == 1
    assert words in said
    assert "-m pip install --force-reinstall" in said


def test_an_engine_that_cannot_load_is_not_blamed_on_arm(windows, environment):
    with cut_short(next(windows.path(environment).glob("Lib/site-packages/formualizer/*.pyd"))):
        status, said = xlcalc(windows, environment, "eval", "=1+1")
    assert (status, "ARM" in said) == (1, False)
    assert "cannot load (DLL load failed" in said


@pytest.mark.parametrize(
    ("module", "closes"), [("xlwings", True), ("xlcalc.hosts.excel.bridge", False), ("xlcalc.hosts.excel.udfs", False)]
)
def test_only_a_bare_xlwings_would_close_excel_on_the_way_out(windows, environment, module, closes):
    watch = f"import {module}; from xlwings._xlwindows import Apps; Apps.cleanup = lambda: print('would close Excel')"
    assert ("would close Excel" in windows.must(rf"{environment}\Scripts\python.exe", "-c", watch)) == closes


def test_the_command_line_s_own_tests(windows, environment):
    python = rf"{environment}\Scripts\python.exe"
    windows.must(python, "-m", "pip", "install", "-q", "pytest", "hypothesis")
    assert " passed" in windows.must(python, "-m", "pytest", "-o", "addopts=", "tests/test_cli.py", folder=PROJECT)


def test_the_readme_s_first_command(windows, environment):
    status, said = xlcalc(
        windows, environment, "recalc", r"workbooks\examples\deal.xlsx", "--show", "--sheet", "Agreement"
    )
    assert (status, "add up to 13,800" in said) == (0, True)


def test_a_double_click_installs_and_the_download_can_go(windows, environment):
    download = r"C:\Downloads\xlcalc-main (1) é"
    windows.copy_project(download)
    said = windows.must("cmd", "/c", "install-windows.cmd", folder=download, WINEPATH=PYTHON.rpartition("\\")[0])
    assert "xlcalc is installed." in said
    assert "Press any key" in said.strip().splitlines()[-1]
    shutil.rmtree(windows.path(download))
    (made,) = windows.drive.glob("users/*/AppData/Local/xlcalc/*")
    with windows.excel("C:\\" + "\\".join(made.relative_to(windows.drive).parts)) as excel:
        assert excel.call("POT_ODDS", [150, 50]) == 0.25
        assert r"AppData\Local\xlcalc" in excel.evaluate("XlcalcCommand()")


@pytest.mark.parametrize(("is_extracted", "words"), [(True, "python.org/downloads"), (False, "Extract All")])
def test_a_double_click_that_cannot_work_says_why(windows, is_extracted, words):
    download = rf"C:\Downloads\{is_extracted}"
    windows.copy_project(download)
    if not is_extracted:
        shutil.rmtree(windows.path(download) / "xlcalc")
    status, said = windows.run("cmd", "/c", "install-windows.cmd", folder=download)
    assert (status, words in said, "Press any key" in said) == (1, True, True), said


def test_the_store_s_excel_is_refused_unless_an_ordinary_one_is_there_too(windows, environment):
    (local,) = windows.drive.glob("users/*/AppData/Local")
    package = local / "Packages" / "Microsoft.Office.Desktop.Excel_8wekyb3d8bbwe"
    key = r"HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\excel.exe"
    package.mkdir(parents=True)
    try:
        for command in (["install", "excel"], ["doctor"]):
            status, said = xlcalc(windows, environment, *command)
            assert (status, "Microsoft Store's Excel" in said) == (1, True), said
        windows.must("reg", "add", key, "/ve", "/d", r"C:\Office16\EXCEL.EXE", "/f")
        assert xlcalc(windows, environment, "install", "excel")[0] == 0
    finally:
        package.rmdir()
