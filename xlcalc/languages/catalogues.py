"""Keeping the catalogues in step with the source. This needs Babel, which using xlcalc does not."""

import ast
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from xlcalc.languages import CONVENTIONS, FOLDER

_SOURCE = FOLDER.parent
_WORDS_AT = dict.fromkeys(["Phrase", "Refusal", "ImpossibleInput", "UnreadableInput", "tr", "say"], 0) | {"flag": 1}
"""The calls that take English words, and which argument those are."""
_NOT_TRANSLATED = ("cli.py", "terminal.py", "hosts/", "engine/", "importing/")  # the command line's own words


def calls() -> Iterator[tuple[str, ast.expr]]:
    """The file and the words of each call that takes them."""
    for file in sorted(path.relative_to(_SOURCE).as_posix() for path in _SOURCE.rglob("*.py")):
        if not file.startswith(_NOT_TRANSLATED):
            nodes = ast.walk(ast.parse((_SOURCE / file).read_text(encoding="utf-8")))
            for call in sorted((node for node in nodes if isinstance(node, ast.Call)), key=lambda node: node.lineno):
                if isinstance(call.func, ast.Name) and call.func.id in _WORDS_AT:
                    yield file, call.args[_WORDS_AT[call.func.id]]


def template(more: Iterable[str]) -> Catalog:
    """All the English that a catalogue must translate: that of the calls, and `more`."""
    catalogue = Catalog()
    for setting, advice in CONVENTIONS.items():
        catalogue.add(setting, auto_comments=[advice])
    for file, words in calls():
        if isinstance(words, ast.Constant) and isinstance(words.value, str):
            catalogue.add(words.value, locations=[(file, 0)])
    for sentence in more:
        catalogue.add(sentence)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    mofile.write_mo(content, catalogue, use_fuzzy=False)
    return content.getvalue()


def refresh(path: Path, more: Iterable[str]) -> int:
    """Bring a .po file up to date, and compile it. Returns how many of its entries wait for a translator."""
    catalogue = read(path)
    catalogue.update(template(more), update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # Babel's guesses, which "10% of" fools
    content = io.BytesIO()
    pofile.write_po(content, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(content.getvalue())
    path.with_suffix(".mo").write_bytes(compiled(catalogue))
    return sum(message.fuzzy or not message.string for message in catalogue if message.id)
