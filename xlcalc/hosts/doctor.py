"""Checking each link between a cell and the maths."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path
from typing import Literal, NamedTuple

from xlcalc.hosts.excel import addin
from xlcalc.hosts.excel import install as excel
from xlcalc.hosts.files import HostError
from xlcalc.hosts.libreoffice import extension
from xlcalc.hosts.libreoffice import install as libreoffice
from xlcalc.version import __version__


class Finding(NamedTuple):
    state: Literal["ok", "note", "PROBLEM"]
    link: str
    text: str


def examine() -> Iterator[Finding]:
    yield _python()
    if util.find_spec("formualizer"):
        yield Finding("ok", "recalc", f"formualizer {metadata.version('formualizer')} is installed.")
    else:
        yield Finding("note", "recalc", "formualizer is not installed, so recalc, eval and new do not work here.")
    for link, check in (("xlwings", _xlwings), ("Excel", _excel), ("LibreOffice", _libreoffice)):
        try:
            yield check()
        except HostError as error:
            yield Finding("PROBLEM", link, str(error))


def _python() -> Finding:
    request = json.dumps(["XLCALC_VERSION", [], []]) + "\n"
    run = subprocess.run(extension.worker_command(), input=request, capture_output=True, text=True, errors="replace")
    if run.stdout.strip() == json.dumps(__version__):
        return Finding("ok", "Python", f"{sys.executable} ({sys.version.split()[0]}) runs xlcalc {__version__}.")
    said = (run.stderr.strip().splitlines() or [f"it runs xlcalc {run.stdout.strip()}"])[-1]
    return Finding("PROBLEM", "Python", f"{sys.executable} fails on its own ({said}); install xlcalc with pip again.")


def _xlwings() -> Finding:
    pinned = next(item for item in metadata.requires("xlcalc") or ["xlwings"] if item.startswith("xlwings"))
    version = metadata.version("xlwings") if util.find_spec("xlwings") else "missing"
    mend = f"run: {excel.reinstall_command(pinned)}"
    if pinned != f"xlwings=={version}":
        return Finding("PROBLEM", "xlwings", f"It is {version}, and xlcalc needs {pinned}; {mend}")
    if not excel.on_windows():
        return Finding("ok", "xlwings", f"Version {version}. Its DLL is needed only on Windows.")
    if not (library := excel.find_library()):
        return Finding("PROBLEM", "xlwings", f"Its DLL is missing; {mend}")
    probe = f"import xlwings.com_server, {addin.BRIDGE}"
    if subprocess.run([sys.executable, "-E", "-P", "-c", probe], capture_output=True).returncode:
        return Finding("PROBLEM", "xlwings", f"Its server cannot load, most likely for want of pywin32; {mend}")
    return Finding("ok", "xlwings", f"Version {version}, with its DLL in {library.parent}.")


def _excel() -> Finding:
    if not excel.on_windows():
        return Finding("note", "Excel", "The add-in works only on Windows. Use LibreOffice or xlcalc recalc here.")
    return check_addin(excel.start_folder() / excel.FILE_NAME)


def check_addin(path: Path) -> Finding:
    mend = "close Excel and run: xlcalc install excel"
    if not path.exists():
        return Finding("note", "Excel", f"There is no add-in at {path}; to add it, run: xlcalc install excel")
    try:
        installed = addin.read_modules(path)
        settings = installed[addin.SETTINGS_MODULE]
        version = re.findall(r'XLCALC_BUILT_BY As String = "(.*)"', settings)[0]
    except Exception:  # the reader has many ways to refuse a damaged file
        return Finding("PROBLEM", "Excel", f"{path} is damaged; {mend}")
    if version != __version__:
        return Finding("PROBLEM", "Excel", f"{path} is from xlcalc {version}, and this is {__version__}; {mend}")
    wanted = addin.modules(excel.binding(repairs="XLCALC_REPAIRS As Boolean = True" in settings))
    if any(installed.get(name, "").split() != source.split() for name, source in wanted.items()):
        return Finding("PROBLEM", "Excel", f"{path} was made for another Python or another xlcalc; {mend}")
    return Finding("ok", "Excel", f"{path} is version {version}, and is bound to this Python.")


def _libreoffice() -> Finding:
    mend = "run: xlcalc install libreoffice"
    if not libreoffice.find_unopkg():
        return Finding("note", "LibreOffice", f"It was not found. To use it, install it and then {mend}")
    listing = libreoffice.listing() or libreoffice.listing(shared=True)
    if listing is None:
        return Finding("note", "LibreOffice", f"It does not have xlcalc's formulas; to add them, {mend}")
    if f"Version: {__version__}" not in listing or extension.fingerprint() not in listing:
        return Finding("PROBLEM", "LibreOffice", f"Its extension was made for another Python or another xlcalc; {mend}")
    return Finding("ok", "LibreOffice", f"Its extension is version {__version__}, and is bound to this Python.")
