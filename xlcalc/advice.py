"""Commands to offer as advice. They go through python -m, since pip.exe and xlcalc.exe break when a folder moves."""

import re
import sys
from importlib import metadata


def requirement(package: str) -> str:
    """The versions of a package that xlcalc needs, such as xlwings==0.37.8."""
    needed = (item.partition(";")[0].strip() for item in metadata.requires("xlcalc") or [])
    return next((item for item in needed if re.match(rf"{package}\b", item)), package)


def reinstall_command(package: str) -> str:
    return f'"{sys.executable}" -m pip install --force-reinstall "{requirement(package)}"'


def xlcalc_command(arguments: str) -> str:
    return f'"{sys.executable}" -m xlcalc {arguments}'
