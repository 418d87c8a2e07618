"""The text of docs/formulas.md, from the declarations."""

from collections.abc import Iterator
from itertools import groupby

from xlcalc.engine.display import show_array
from xlcalc.engine.model import Value
from xlcalc.engine.recalc import evaluate
from xlcalc.formulas import FORMULAS, Formula

_INTRO = """\
# Formulas

<!-- Made by `python -m xlcalc.generate`. Change the declarations in xlcalc/formulas/declarations instead. -->

Arguments in [brackets] may be left out. Wherever an example has a typed list, a range of cells works too; see
[what you can type](input.md). Where any argument may be a range, a column against a row fills a whole table.
"""
_MOST_ROWS, _MOST_COLUMNS = 5, 5


def page() -> str:
    sections = {title: list(group) for title, group in groupby(FORMULAS.values(), lambda formula: formula.category)}
    lines = [_INTRO, "| Section | Formulas |", "|---|---|"]
    for title, formulas in sections.items():
        lines.append(f"| {title} | {', '.join(f'[{item.name}](#{item.name.lower()})' for item in formulas)} |")
    for title, formulas in sections.items():
        lines += ["", f"## {title}"]
        explained: dict[tuple[str, str], str] = {}
        for formula in formulas:
            lines += _entry(formula, explained)
    return "\n".join(lines) + "\n"


def _entry(formula: Formula, explained: dict[tuple[str, str], str]) -> Iterator[str]:
    """`explained` has the arguments that this section has had, each with the formula where it first came."""
    yield from ["", f"### {formula.name}", "", f"`{formula.signature}`", "", formula.help]
    if formula.details:
        yield from ["", formula.details]
    if formula.broadcasts:
        yield from ["", "Any argument may be a range."]
    homes = [explained.setdefault((each.name, each.help), formula.name) for each in formula.arguments]
    if new := [each for each, home in zip(formula.arguments, homes, strict=True) if home == formula.name]:
        yield from ["", "| Argument | Meaning |", "|---|---|"]
        for meaning, group in groupby(new, lambda argument: argument.help):
            names = [f"`{argument.name}`" for argument in group]
            yield f"| {names[0] if len(names) == 1 else f'{names[0]} to {names[-1]}'} | {meaning} |"
    if earlier := [f"[{home}](#{home.lower()})" for home in dict.fromkeys(homes) if home != formula.name]:
        yield from ["", f"{'Other arguments' if new else 'Arguments'}: as in {', '.join(earlier)}."]
    rows = evaluate(formula.example)
    corner = [[_short(value) for value in row[:_MOST_COLUMNS]] for row in rows[:_MOST_ROWS]]
    yield from ["", "```text", formula.example, *show_array(corner)]
    if len(rows) > _MOST_ROWS or len(rows[0]) > _MOST_COLUMNS:
        yield f"(the start of {len(rows)} by {len(rows[0])} cells)"
    yield "```"


def _short(value: Value) -> Value:
    return round(value, 4 if abs(value) < 10 else 2) + 0.0 if isinstance(value, float) else value
