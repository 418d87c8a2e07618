"""Checking each link between a cell and the maths."""

import base64
import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path
from typing import Literal, NamedTuple

from xlcalc.advice import reinstall_command, requirement, xlcalc_command
from xlcalc.files import HostError
from xlcalc.hosts.excel import addin
from xlcalc.hosts.excel import install as excel
from xlcalc.hosts.libreoffice import extension
from xlcalc.hosts.libreoffice import install as libreoffice
from xlcalc.version import __version__

_SECONDS = 120  # a first start, with a virus scanner reading every file, can take a minute


class Finding(NamedTuple):
    state: Literal["ok", "note", "PROBLEM"]
    link: str
    text: str


def examine() -> Iterator[Finding]:
    checks = {"Python": _python, "recalc": _engine, "xlwings": _xlwings, "Excel": _excel, "LibreOffice": _libreoffice}
    for link, check in checks.items():
        try:
            yield check()
        except HostError as error:
            yield Finding("PROBLEM", link, str(error))


def _failure_of(*arguments: str) -> str:
    """The last words of a Python that was run on its own and failed, or ""."""
    try:
        run = subprocess.run(
            [sys.executable, "-E", "-P", "-X", "utf8", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"no answer in {_SECONDS} seconds"
    return (
        (run.stderr.strip().splitlines() or [f"it stopped with status {run.returncode}"])[-1] if run.returncode else ""
    )


def _engine() -> Finding:
    if not util.find_spec("formualizer"):
        return Finding("note", "recalc", "formualizer is not installed, so recalc, eval and new do not work here.")
    if failure := _failure_of("-c", "import formualizer"):
        return Finding(
            "PROBLEM", "recalc", f"formualizer cannot load ({failure}); run: {reinstall_command('formualizer')}"
        )
    return Finding("ok", "recalc", f"formualizer {metadata.version('formualizer')} loads.")


def _python() -> Finding:
    request = json.dumps(["XLCALC_VERSION", [], []]) + "\n"
    run = subprocess.run(extension.worker_command(), input=request, capture_output=True, text=True, errors="replace")
    if run.stdout.strip() == json.dumps(__version__):
        return Finding("ok", "Python", f"{sys.executable} ({sys.version.split()[0]}) runs xlcalc {__version__}.")
    said = (run.stderr.strip().splitlines() or [f"it runs xlcalc {run.stdout.strip()}"])[-1]
    return Finding("PROBLEM", "Python", f"{sys.executable} fails on its own ({said}); install xlcalc with pip again.")


def _xlwings() -> Finding:
    version = metadata.version("xlwings") if util.find_spec("xlwings") else "missing"
    mend = f"run: {reinstall_command('xlwings')}"
    if requirement("xlwings") != f"xlwings=={version}":
        return Finding("PROBLEM", "xlwings", f"It is {version}, and xlcalc needs {requirement('xlwings')}; {mend}")
    if not excel.on_windows():
        return Finding("ok", "xlwings", f"Version {version}. Its DLL is needed only on Windows.")
    binding = excel.binding()
    # Only the DLL for a 64-bit Excel can be loaded here, so both are also compared with what pip installed.
    for file in (file for file in metadata.files("xlwings") or [] if file.suffix == ".dll" and file.hash):
        if not _is_as_installed(file):
            return Finding("PROBLEM", "xlwings", f"{file.name} is missing or damaged; {mend}")
    library = Path(binding.library_folder, f"xlwings64-{version}.dll")
    if failure := _failure_of("-m", "xlcalc.hosts.excel.probe", str(library), binding.command):
        return Finding("PROBLEM", "xlwings", f"A formula could not be computed through its DLL ({failure}); {mend}")
    return Finding("ok", "xlwings", f"Version {version}. Its DLL started Python, and a formula came back right.")


def _is_as_installed(file: metadata.PackagePath) -> bool:
    assert file.hash
    path = Path(str(file.locate()))
    digest = hashlib.new(file.hash.mode, path.read_bytes() if path.is_file() else b"").digest()
    return base64.urlsafe_b64encode(digest).decode().rstrip("=") == file.hash.value


def _excel() -> Finding:
    if not excel.on_windows():
        return Finding("note", "Excel", "The add-in works only on Windows. Use LibreOffice or xlcalc recalc here.")
    excel.check_excel()
    return check_addin(excel.start_folder() / excel.FILE_NAME)


def check_addin(path: Path) -> Finding:
    command = xlcalc_command("install excel")
    mend = f"close Excel and run: {command}"
    if not path.exists():
        return Finding("note", "Excel", f"There is no add-in at {path}; to add it, run: {command}")
    if excel.is_redirected(path):
        return Finding("PROBLEM", "Excel", excel.STORE_PYTHON_ADVICE)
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
    mend = f"run: {xlcalc_command('install libreoffice')}"
    if not libreoffice.find_unopkg():
        return Finding("note", "LibreOffice", f"It was not found. To use it, install it and then {mend}")
    listing = libreoffice.listing() or libreoffice.listing(shared=True)
    if listing is None:
        return Finding("note", "LibreOffice", f"It does not have xlcalc's formulas; to add them, {mend}")
    if f"Version: {__version__}" not in listing or extension.fingerprint() not in listing:
        return Finding("PROBLEM", "LibreOffice", f"Its extension was made for another Python or another xlcalc; {mend}")
    return Finding("ok", "LibreOffice", f"Its extension is version {__version__}, and is bound to this Python.")
