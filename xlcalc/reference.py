"""The text of docs/formulas.md, from the declarations."""

from collections.abc import Iterator
from itertools import groupby

from xlcalc.engine.display import format_value, show_array
from xlcalc.engine.model import Value
from xlcalc.engine.recalc import evaluate
from xlcalc.formulas import FORMULAS, Formula

_INTRO = """\
# Formulas

<!-- Made by `python -m xlcalc.generate`. Change the declarations in xlcalc/formulas/declarations instead. -->

Arguments in [brackets] may be left out. Wherever an example has a typed list, a range of cells works too; see
[what you can type](input.md). Where any argument may be a range, a column against a row fills a whole table.
An example with several results fills a cell for each.
"""
_MOST_IN_A_LINE = 6
_CORNER = 3  # rows and columns, which is enough to show how a table is laid out


def page() -> str:
    sections = {title: list(group) for title, group in groupby(FORMULAS.values(), lambda formula: formula.category)}
    lines = [_INTRO, "| Section | Formulas |", "|---|---|"]
    for title, formulas in sections.items():
        lines.append(f"| {title} | {', '.join(_link(formula.name) for formula in formulas)} |")
    explained: dict[tuple[str, str], str] = {}
    for title, formulas in sections.items():
        lines += ["", f"## {title}"]
        for formula in formulas:
            lines += ["", f"### {formula.name}", "", f"`{formula.signature}`", "", formula.help]
            lines += ["", formula.details] if formula.details else []
            lines += ["", "Any argument may be a range."] if formula.broadcasts else []
            lines += [*_arguments(formula, explained), "", *_example(formula.example)]
    return "\n".join(lines) + "\n"


def _link(name: str) -> str:
    return f"[{name}](#{name.lower()})"


def _arguments(formula: Formula, explained: dict[tuple[str, str], str]) -> Iterator[str]:
    """`explained` has the arguments that the page has had, each with the formula where it first came."""
    homes = [explained.setdefault((each.name, each.help), formula.name) for each in formula.arguments]
    new = [each for each, home in zip(formula.arguments, homes, strict=True) if home == formula.name]
    if formula.arguments:
        yield ""
    for meaning, group in groupby(new, lambda argument: argument.help):
        first, *others = (f"`{argument.name}`" for argument in group)
        yield f"- {first} to {others[-1]}: {meaning}" if others else f"- {first}: {meaning}"
    if earlier := [_link(home) for home in dict.fromkeys(homes) if home != formula.name]:
        yield f"{'- Others' if new else 'Arguments'}: see {', '.join(earlier)}."


def _example(formula: str) -> list[str]:
    rows = [[_short(value) for value in row] for row in evaluate(formula)]
    if len(rows) == 1 or len(rows[0]) == 1:
        cells = [format_value(value) for row in rows for value in row]
        shown = ", ".join(cells[:_MOST_IN_A_LINE]) + ", …" * (len(cells) > _MOST_IN_A_LINE)
        return [f"`{formula}` gives `{shown}`"]
    is_whole = max(len(rows), len(rows[0])) <= _MOST_IN_A_LINE
    table = show_array(rows if is_whole else [row[:_CORNER] for row in rows[:_CORNER]])
    return [f"`{formula}` {'gives' if is_whole else 'starts with'}", "", *(f"    {line}".rstrip() for line in table)]


def _short(value: Value) -> Value:
    return round(value, 4 if abs(value) < 10 else 2) + 0.0 if isinstance(value, float) else value
