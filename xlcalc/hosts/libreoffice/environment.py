"""Keeps LibreOffice working when it is started from a terminal in which xlcalc's Python comes first on the PATH.

A Linux distribution's LibreOffice embeds the system's Python, which takes the first python3 on the PATH for its home.
In a virtual environment it then cannot import uno, and LibreOffice crashes. One .pth file there shows it the way.
"""

import contextlib
import subprocess
import sys
from pathlib import Path

_FILE_NAME = "xlcalc-libreoffice.pth"
_PROBE = "import os, sys, uno; print('%d.%d' % sys.version_info[:2]); print(os.path.dirname(uno.__file__))"


def add_way_to_uno(program_folder: Path) -> None:
    if sys.platform != "linux" or (program_folder / "python").exists():  # it brings a Python of its own
        return
    with contextlib.suppress(OSError, subprocess.CalledProcessError):
        found = subprocess.run(["/usr/bin/python3", "-I", "-c", _PROBE], capture_output=True, text=True, check=True)
        version, folder = found.stdout.splitlines()
        packages = Path(sys.prefix, "lib", f"python{version}", "site-packages")
        if sys.prefix != "/usr":
            packages.mkdir(parents=True, exist_ok=True)
            # Only LibreOffice's interpreter has its program folder on the path, so xlcalc's own is unaffected.
            line = f"import sys; {str(program_folder)!a} in sys.path and sys.path.append({folder!a})\n"
            (packages / _FILE_NAME).write_text(line)


def remove_way_to_uno() -> None:
    for path in Path(sys.prefix, "lib").glob(f"python*/site-packages/{_FILE_NAME}"):
        with contextlib.suppress(OSError):
            path.unlink()
