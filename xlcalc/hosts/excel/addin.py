"""Building xlcalc.xlam from the declarations."""

import io
import re
import tempfile
import zipfile
from collections.abc import Iterator
from importlib import metadata, resources
from pathlib import Path
from typing import NamedTuple

from pyopenvba import ExcelFile
from pyopenvba.cfb import CFB

from xlcalc.formulas import FORMULAS, Formula
from xlcalc.hosts.excel.values import ERROR_MARK
from xlcalc.hosts.libreoffice import SERVICE
from xlcalc.reading.cells import LONGEST_LIST
from xlcalc.version import __version__

BRIDGE = f"{__package__}.bridge"
SETTINGS_MODULE = "XlcalcSettings"
STORE_EXCEL_ADVICE = (
    "This is the Microsoft Store's Excel, which cannot start Python; uninstall it and install Excel from your account "
    "at office.com, or use LibreOffice or a portable workbook."
)
_PROJECT_PART = "xl/vbaProject.bin"
_NO_COMPILED_CODE = bytes.fromhex("cc61 ffff 00 0000")
"""The stream _VBA_PROJECT as MS-OVBA 2.3.4.1 says to write it: version FFFF, and no cache.

An Office whose own version stands there trusts the caches over the source (section 1.6). pyOpenVBA keeps its template's
version, 00B5, and fills the cache with zeros. It reports that this opens in the Office that it tests with, but that
rests on how one build treats a broken cache. FFFF makes every Office compile the source, and EPPlus writes these bytes.
"""
_CHARACTERS_A_LINE = 60  # VBA allows lines of 1,023, and one character may take 15


class Binding(NamedTuple):
    """What one add-in is tied to."""

    python: str
    library_folder: str
    repairs: bool = True

    @property
    def command(self) -> str:
        # -E and -P keep the environment and the current folder, often the workbook's, from choosing what is imported.
        return f'"{self.python}" -E -P -c "from {BRIDGE} import xw; xw.serve(\'$(CLSID)\')"'


def modules(binding: Binding) -> dict[str, str]:
    """The VBA source of each module. It is pure ASCII, so that it reads the same in every Windows language."""
    sources = {SETTINGS_MODULE: "\n".join(_settings(binding)), "XlcalcFormulas": "\n".join(_wrappers())}
    for file in sorted((resources.files(__package__) / "vba").iterdir(), key=lambda file: file.name):
        sources[Path(file.name).stem] = file.read_text("ascii").replace("{xlwings}", metadata.version("xlwings"))
    return {name: source.strip().replace("\n", "\r\n") + "\r\n" for name, source in sources.items()}


def build(binding: Binding) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "xlcalc.xlam")
        with ExcelFile.create_new(path) as addin:
            project = addin.vba_project()
            project.delete_module("Module1")
            for name, source in modules(binding).items():
                if name in project.module_names():
                    addin.set_module(name, source)
                else:
                    project.add_module(name, source)
            addin.save()
        return _without_compiled_code(path)


def _without_compiled_code(path: Path) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(path) as saved, zipfile.ZipFile(packed, "w") as archive:
        project = CFB.from_bytes(saved.read(_PROJECT_PART))
        project.write_stream_in_storage("VBA", "_VBA_PROJECT", _NO_COMPILED_CODE)
        for part in saved.infolist():
            archive.writestr(part, project.to_bytes() if part.filename == _PROJECT_PART else saved.read(part))
    return packed.getvalue()


def read_modules(path: Path) -> dict[str, str]:
    """An add-in's VBA source, without the attribute lines at the top of each module."""
    with ExcelFile(path) as addin:
        return {name: re.sub(r"(?m)^Attribute .*\n", "", source) for name, source in addin.vba_modules().items()}


def literal(text: str) -> str:
    """A VBA expression for any text."""
    pieces = []
    for plain, other in re.findall(r"([ -~]+)|(.)", text, re.DOTALL):
        if plain:
            pieces.append('"' + plain.replace('"', '""') + '"')
        else:
            pieces += [f"ChrW({unit})" for unit in memoryview(other.encode("utf-16-le", "surrogatepass")).cast("H")]
    return " & ".join(pieces) or '""'


def _text_function(name: str, text: str) -> Iterator[str]:
    yield f"\nPublic Function {name}() As String\n    Dim text As String"
    step = 500 if text.isascii() else _CHARACTERS_A_LINE
    for start in range(0, len(text), step):
        yield f"    text = text & {literal(text[start : start + step])}"
    yield f"    {name} = text\nEnd Function"


def _settings(binding: Binding) -> Iterator[str]:
    yield "Option Explicit\nOption Private Module\n"
    yield f'Public Const XLCALC_BUILT_BY As String = "{__version__}"'
    yield f"Public Const XLCALC_REPAIRS As Boolean = {binding.repairs}"
    yield f"Public Const XLCALC_LONGEST_LIST As Long = {LONGEST_LIST}"
    yield f'Public Const XLCALC_BRIDGE As String = "{BRIDGE}"'
    yield f'Public Const XLCALC_ERROR_MARK As String = "{ERROR_MARK}"'
    yield f'Public Const XLCALC_LIBREOFFICE_PREFIX As String = "{SERVICE.lower()}."'
    yield from _text_function("XlcalcCommand", binding.command)
    yield from _text_function("XlcalcLibraryFolder", binding.library_folder)
    yield from _text_function("XlcalcStoreAdvice", STORE_EXCEL_ADVICE)
    yield from _text_function("XlcalcNameList", " ".join(FORMULAS))
    yield "\nPublic Sub XlcalcDescribe()\n    Dim texts() As String"
    for formula in FORMULAS.values():
        yield from _description(formula)
    yield "End Sub"


def _description(formula: Formula) -> Iterator[str]:
    options = f"Description:={literal(formula.help)}, Category:={literal(f'xlcalc: {formula.category}')}"
    if formula.arguments:
        yield f"    ReDim texts(1 To {len(formula.arguments)})"
        for position, argument in enumerate(formula.arguments, 1):
            yield f"    texts({position}) = {literal(argument.help)}"
        options += ", ArgumentDescriptions:=texts"
    yield f'    Application.MacroOptions Macro:="\'" & ThisWorkbook.Name & "\'!{formula.name}", {options}'


def _wrappers() -> Iterator[str]:
    yield "Option Explicit"
    for formula in FORMULAS.values():
        names = [argument.name for argument in formula.arguments]
        parameters = (f"{'Optional ' * argument.optional}{argument.name} As Variant" for argument in formula.arguments)
        passed = ", ".join([literal(formula.name), '""', *names])
        yield f"\nPublic Function {formula.name}({', '.join(parameters)}) As Variant"
        yield f"    {formula.name} = XlcalcCall(Array({passed}))\nEnd Function"
