"""Spreadsheet programs that have none of xlcalc's formulas. Each computes a file, and saves it under a new name."""

import importlib.util
import shutil
import subprocess
import sys

ONLYOFFICE = """
import sys, docbuilder
builder = docbuilder.CDocBuilder()
builder.OpenFile(sys.argv[1], "")
builder.GetContext().GetGlobal()["Api"].Call("RecalculateAllFormulas")
builder.SaveFile("xlsx", sys.argv[2])
builder.CloseFile()
"""
COMMANDS = {"gnumeric": ["ssconvert", "--recalc"], "onlyoffice": [sys.executable, "-c", ONLYOFFICE]}


def is_installed(engine):
    return bool(shutil.which("ssconvert") if engine == "gnumeric" else importlib.util.find_spec("docbuilder"))


def compute(engine, source, target):
    subprocess.run([*COMMANDS[engine], source, target], check=True, capture_output=True, timeout=300)
