"""Adding the extension to LibreOffice with its own tool, unopkg, and removing it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from xlcalc.files import HostError, make_folder, write_whole
from xlcalc.hosts.libreoffice import environment, extension

FILE_NAME = "xlcalc.oxt"
_SECONDS = 300
PYTHON_ADVICE = "on Debian or Ubuntu run: sudo apt install libreoffice-calc libreoffice-script-provider-python"


def usual_places(platform: str) -> list[Path]:
    """Where each system keeps unopkg when it is not on the PATH."""
    if platform == "win32":
        roots = (os.environ.get(name) for name in ("PROGRAMW6432", "PROGRAMFILES", "PROGRAMFILES(X86)"))
        return [Path(root, "LibreOffice", "program", "unopkg.com") for root in roots if root]
    if platform == "darwin":
        return [root / "Applications/LibreOffice.app/Contents/MacOS/unopkg" for root in (Path("/"), Path.home())]
    packaged = [Path(root, "libreoffice/program/unopkg") for root in ("/usr/lib", "/usr/lib64")]
    return [*packaged, *sorted(Path("/opt").glob("libreoffice*/program/unopkg"), reverse=True)]


def find_unopkg(platform: str = sys.platform) -> Path | None:
    name = "unopkg.com" if platform == "win32" else "unopkg"
    on_path = filter(None, map(shutil.which, ("soffice", "libreoffice", name)))
    beside = [Path(program).resolve().with_name(name) for program in on_path]
    return next((path for path in [*beside, *usual_places(platform)] if path.is_file()), None)


def for_everyone() -> bool:
    """unopkg lets root install only for all users."""
    return hasattr(os, "geteuid") and os.geteuid() == 0


def write(folder: Path) -> Path:
    make_folder(folder)
    write_whole(folder / FILE_NAME, extension.build())
    return folder / FILE_NAME


def install(platform: str = sys.platform) -> Path | None:
    """Returns the extension's file if LibreOffice was only asked to open it, and a person has to confirm."""
    with tempfile.TemporaryDirectory() as folder:
        added = _unopkg("add", "--force", str(write(Path(folder))))
    if added.returncode and platform == "darwin":
        # macOS lets only LibreOffice itself start the helper that unopkg needs.
        path = write(Path.home() / "Library" / "Application Support" / "xlcalc")
        opened = subprocess.run(["open", "-a", _program().parents[2], path], capture_output=True, text=True)
        _check(opened, "install")
        return path
    _check(added, "install")
    environment.add_way_to_uno(_program().parent)
    return None


def uninstall() -> bool:
    """False if it was not installed."""
    if listing() is None:
        return False
    _check(_unopkg("remove", extension.IDENTIFIER), "remove")
    environment.remove_way_to_uno()
    return True


def listing(shared: bool | None = None) -> str | None:
    """What unopkg says about the installed extension, or None if there is none."""
    result = _unopkg("list", shared=shared)
    _check(result, "look for")
    entries = f"\n{result.stdout}".split("\nIdentifier: ")
    return next((entry for entry in entries if entry.split()[:1] == [extension.IDENTIFIER]), None)


def _program() -> Path:
    program = find_unopkg()
    if program is None:
        raise HostError(
            "LibreOffice was not found; install it from libreoffice.org or your system's packages (not Snap or "
            "Flatpak), or put its program folder on the PATH."
        )
    return program


def _unopkg(action: str, *arguments: str, shared: bool | None = None) -> subprocess.CompletedProcess[str]:
    program = _program()
    scope = ["--shared"] if (for_everyone() if shared is None else shared) else []
    try:
        return subprocess.run(
            [str(program), action, *scope, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise HostError(f"Cannot run {program} ({error}); close LibreOffice and try again.") from error


def _check(result: subprocess.CompletedProcess[str], action: str) -> None:
    if result.returncode:
        said = " ".join(f"{result.stdout} {result.stderr}".split())[-300:]
        advice = f"it may lack its Python support; {PYTHON_ADVICE}" if "ython" in said else "close it and try again."
        raise HostError(f"LibreOffice could not {action} xlcalc ({said}); {advice}")
