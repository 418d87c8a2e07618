"""Putting the add-in where Excel loads it, and taking it away."""

import os
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from xlcalc.advice import reinstall_command
from xlcalc.files import HostError, make_folder, write_whole
from xlcalc.hosts.excel import addin
from xlcalc.hosts.excel.first_install import NEEDED_PLATFORM

FILE_NAME = "xlcalc.xlam"
STORE_PYTHON_ADVICE = (
    "This is the Microsoft Store's Python, and Excel cannot see what it installs; get Python from python.org, and "
    "install xlcalc with that."
)
_STORE_EXCEL = "Packages/Microsoft.Office.Desktop*_8wekyb3d8bbwe"
_REGISTERED_EXCEL = r"SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\excel.exe"
_LONGEST_PATH = 1500  # the DLL has 2,048 bytes for the whole command


def on_windows() -> bool:
    return sys.platform == "win32"


def start_folder() -> Path:
    """The user's XLSTART, which Excel trusts and opens at every start."""
    if not on_windows():
        raise HostError(
            "xlwings formulas work only in Excel for Windows; run xlcalc install libreoffice instead, "
            "or add --to FOLDER to just write the add-in."
        )
    return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming", "Microsoft", "Excel", "XLSTART")


def find_library() -> Path | None:
    """One of xlwings' two DLLs, which pip puts side by side at the top of the environment."""
    found = (Path(str(file.locate())).resolve() for file in metadata.files("xlwings") or [] if file.suffix == ".dll")
    return next((path for path in found if path.is_file()), None)


def binding(repairs: bool = True) -> addin.Binding:
    """The add-in's tie to this interpreter."""
    python, library = _startable(sys.executable), find_library()
    if on_windows() and not library:
        check_platform()
        raise HostError(f"xlwings' DLL is missing; run: {reinstall_command('xlwings')}")
    return addin.Binding(python, str(library.parent) if library else sysconfig.get_path("data"), repairs)


def install(folder: Path | None = None, repairs: bool = True) -> Path:
    path = (folder or start_folder()) / FILE_NAME
    if not folder:
        check_excel()
    content = addin.build(binding(repairs))
    make_folder(path.parent)
    write_whole(path, content)
    if is_redirected(path):
        path.unlink()
        raise HostError(STORE_PYTHON_ADVICE)
    return path


def is_redirected(path: Path) -> bool:
    """What the Microsoft Store's Python writes under AppData goes to a folder that only it can see."""
    return "localcache" in os.path.realpath(path).lower() and "localcache" not in str(path).lower()


def check_excel() -> None:
    """The Store's Excel has a folder of its own. That does no harm if an ordinary Excel is installed too."""
    local = os.environ.get("LOCALAPPDATA")
    if local and any(Path(local).glob(_STORE_EXCEL)) and not _has_ordinary_excel():
        raise HostError(addin.STORE_EXCEL_ADVICE)


def _has_ordinary_excel() -> bool:
    if sys.platform != "win32":
        return False
    import winreg

    try:
        return "windowsapps" not in winreg.QueryValue(winreg.HKEY_LOCAL_MACHINE, _REGISTERED_EXCEL).lower()
    except OSError:
        return False


def check_platform() -> None:
    if sysconfig.get_platform() != NEEDED_PLATFORM:
        raise HostError(
            f"This Python is for {sysconfig.get_platform()}, for which xlwings has no DLL; get the Windows installer "
            "(64-bit) from python.org, also on an ARM computer or for a 32-bit Excel, and install xlcalc with that."
        )


def uninstall(folder: Path | None = None) -> Path | None:
    """The file that was removed, if there was one."""
    path = (folder or start_folder()) / FILE_NAME
    try:
        path.unlink()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise HostError(f"Cannot remove {path} ({error.strerror}); close Excel and try again.") from error
    return path


def _startable(python: str) -> str:
    """xlwings' DLL expands $(...) in a command, and passes it on in the system's legacy character set."""
    if sys.platform == "win32" and python.encode("mbcs", "replace").decode("mbcs") != python:
        import win32api

        python = win32api.GetShortPathName(python)
        fits = python.encode("mbcs", "replace").decode("mbcs") == python
    else:
        fits = True
    if not fits or "$(" in python or '"' in python or len(python.encode(errors="replace")) > _LONGEST_PATH:
        raise HostError(
            f"Excel cannot start Python from {python}, because of the characters in that path; "
            "install xlcalc in a folder with a plain name, such as C:\\xlcalc."
        )
    return python
