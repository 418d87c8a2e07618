"""Building xlcalc.oxt from the declarations. It needs no SDK: LibreOffice reads a plain-text IDL as a type library."""

import hashlib
import io
import sys
import zipfile
from importlib import resources
from pathlib import Path
from xml.sax.saxutils import escape

from xlcalc.formulas import FORMULAS, Formula
from xlcalc.hosts.libreoffice import SERVICE
from xlcalc.reading.cells import LONGEST_LIST
from xlcalc.version import __version__

IDENTIFIER = "org.xlcalc"
_INTERFACE = "org.xlcalc.XFormulas"
_JOB = "org.xlcalc.BindOnLoad"
_COMPONENT = "xlcalc_component.py"
_MEDIA_TYPES = {
    "formulas.idl": "uno-typelibrary;type=RDB",
    "xlcalc.components": "uno-components",
    "CalcAddIns.xcu": "configuration-data",
    "Jobs.xcu": "configuration-data",
}


def worker_command() -> list[str]:
    """-E and -P keep the environment and the current folder from choosing what is imported."""
    code = f"import sys; sys.path.append(sys.argv[1]); from {__package__}.worker import main; main()"
    return [sys.executable, "-E", "-P", "-c", code, str(Path(__file__).parents[3])]


def files() -> dict[str, str]:
    """The working parts of the extension, by path."""
    gives_array = {name: formula.may_give_array for name, formula in FORMULAS.items()}
    settings = {"COMMAND": worker_command(), "GIVES_ARRAY": gives_array, "LONGEST_LIST": LONGEST_LIST}
    settings |= {"SERVICE": SERVICE, "INTERFACE": _INTERFACE, "JOB": _JOB}
    content = {
        "META-INF/manifest.xml": _manifest(),
        "formulas.idl": _idl(),
        "xlcalc.components": _components(),
        "CalcAddIns.xcu": _configuration("CalcAddIns", _help()),
        "Jobs.xcu": _configuration("Jobs", _job()),
        "pythonpath/xlcalc_settings.py": "".join(f"{name} = {value!a}\n" for name, value in settings.items()),
    }
    for file in sorted((resources.files(__package__) / "component").iterdir(), key=lambda file: file.name):
        if file.name.startswith("xlcalc_"):
            content[file.name if file.name == _COMPONENT else f"pythonpath/{file.name}"] = file.read_text("utf-8")
    return content


def fingerprint() -> str:
    """Changes with the formulas and the interpreter. It stands in the description, which `unopkg list` prints."""
    return hashlib.sha256(repr(files()).encode()).hexdigest()[:12]


def build() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("description.xml", _description())
        archive.writestr("about.txt", f"Poker maths as spreadsheet formulas. Build {fingerprint()}.")
        for path, text in files().items():
            archive.writestr(path, text)
    return packed.getvalue()


def _manifest() -> str:
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{path}" manifest:media-type="application/vnd.sun.star.{kind}"/>'
        for path, kind in _MEDIA_TYPES.items()
    )
    namespace = "http://openoffice.org/2001/manifest"
    return f'<manifest:manifest xmlns:manifest="{namespace}">{entries}</manifest:manifest>'


def _description() -> str:
    return (
        f'<description xmlns="http://openoffice.org/extensions/description/2006"><identifier value="{IDENTIFIER}"/>'
        f'<version value="{__version__}"/><display-name><name lang="en">xlcalc poker formulas</name></display-name>'
        '<extension-description><src xmlns:x="http://www.w3.org/1999/xlink" x:href="about.txt" lang="en"/>'
        "</extension-description></description>"
    )


def _idl() -> str:
    """Arguments of type `any` are optional, and take a value or a range. A result of that type cannot be an array."""
    methods = "".join(
        f"  {'sequence< sequence< any > >' if formula.may_give_array else 'any'} "
        f"{name}({', '.join(f'[in] any a{position}' for position in range(len(formula.arguments)))});\n"
        for name, formula in FORMULAS.items()
    )
    return f"module org {{ module xlcalc {{ interface XFormulas {{\n{methods}}}; }}; }};\n"


def _components() -> str:
    services = "".join(
        f'<implementation name="{name}"><service name="{name}"/></implementation>' for name in (SERVICE, _JOB)
    )
    return (
        '<components xmlns="http://openoffice.org/2010/uno-components">'
        f'<component loader="com.sun.star.loader.Python" uri="./{_COMPONENT}">{services}</component></components>'
    )


def _configuration(name: str, nodes: str) -> str:
    return (
        '<?xml version="1.0" encoding="UTF-8"?><oor:component-data xmlns:oor="http://openoffice.org/2001/registry" '
        f'oor:name="{name}" oor:package="org.openoffice.Office">{nodes}</oor:component-data>'
    )


def _node(name: str, *children: str, operation: str = "modify") -> str:
    return f'<node oor:name="{name}" oor:op="{operation}">{"".join(children)}</node>'


def _property(name: str, value: str, translated: bool = True) -> str:
    language = ' xml:lang="en-US"' if translated else ""
    return f'<prop oor:name="{name}"><value{language}>{escape(value)}</value></prop>'


def _help() -> str:
    functions = _node("AddInFunctions", *map(_function, FORMULAS.values()))
    return _node("AddInInfo", _node(SERVICE, functions, operation="replace"))


def _function(formula: Formula) -> str:
    parameters = (
        _node(
            f"a{position}",
            _property("DisplayName", argument.name),
            _property("Description", argument.help if argument.optional else f"Required. {argument.help}"),
            operation="replace",
        )
        for position, argument in enumerate(formula.arguments)
    )
    return _node(
        formula.name,
        _property("DisplayName", formula.name),
        _property("Description", formula.help),
        _property("Category", "Add-In", translated=False),
        _property("CompatibilityName", formula.name),
        _node("Parameters", *parameters),
        operation="replace",
    )


def _job() -> str:
    only_calc = _property("Context", "com.sun.star.sheet.SpreadsheetDocument", translated=False)
    job = _node("Jobs", _node(_JOB, _property("Service", _JOB, translated=False), only_calc, operation="replace"))
    listener = _node("OnLoadFinished", _node("JobList", _node(_JOB, operation="replace")), operation="fuse")
    return job + _node("Events", listener)
