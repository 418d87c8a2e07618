"""Checks that the visible sheets are still as they were built. Each is a formula for a sentence, or for ""."""

from xlcalc.engine import FROZEN
from xlcalc.errors import Phrase
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit.snippets import first_row, say, text
from xlcalc.templates.old_kit.workings import Workings

_UNDO = Phrase("undo that, or paste your figures as values into a new copy of the workbook.")


def unless(conditions: list[str], sentence: str) -> str:
    """The `sentence` is a formula. A deleted cell makes a condition an error, which fails it too."""
    return f'IF(IFERROR(AND({",".join(conditions)}),FALSE),"",{sentence})'


def moved(label: str, tab: str, conditions: list[str]) -> str:
    sentence = tr(
        '"{label}" on the sheet {tab} has been moved, renamed or deleted; {undo}', label=label, tab=tab, undo=_UNDO
    )
    return unless(conditions, text(sentence))


def overtyped(what: str, conditions: list[str]) -> str:
    sentence = tr("{what} has been moved or typed over, or a row was added or lost; {undo}", what=what, undo=_UNDO)
    return unless(conditions, text(sentence))


def reads(cell: str, words: str) -> str:
    return f"{cell}={text(words)}"


def stands(cells: str, anchor: str, down: int, right: int) -> list[str]:
    """The first of `cells` is that far from `anchor`."""
    return [f"{first_row(cells)}=ROW({anchor})+{down}", f"COLUMN(INDEX({cells},1,1))=COLUMN({anchor})+{right}"]


def differences(one: str, other: str) -> str:
    """For each cell, whether they differ. As text, a blank equals "" and differs from 0."""
    return f'({one}&""<>{other}&"")'


def mismatches(shown: str, working: str) -> str:
    """For each cell, 0 if it shows its working. It spells no number, as programs differ on very small ones."""
    return f"(({shown}<>{working})+(ISNUMBER({shown})<>ISNUMBER({working})))"


def top(column: str, rows: str) -> str:
    return f"INDEX({column},1):INDEX({column},{rows})"


def unchanged_since_frozen(work: Workings, name: str, label: str, rows: int) -> str:
    """Freezing keeps only the value of a formula that mentions one of ours, which makes such a formula a memory."""

    def memory(formula: str) -> str:
        return f"IF(TRUE,{formula},XLCALC_VERSION())"

    value = f'IF({name}="","",{name})'
    if rows == 1:
        same = [f"NOT{differences(name, work.unnamed(memory(value)))}"]
    else:
        then, length = work.array(f"_{name}_when_frozen", memory(value), rows), work.unnamed(memory(f"ROWS({name})"))
        common = f"MIN({length},{rows})"
        same = [f"ROWS({name})={length}", f"SUMPRODUCT(--{differences(top(name, common), top(then, common))})=0"]
    sentence = say(
        'This copy is frozen, and "{label}" has changed since; undo that, or make the change in the original.',
        label=text(label),
    )
    return f'IF({FROZEN},{unless(same, sentence)},"")'
