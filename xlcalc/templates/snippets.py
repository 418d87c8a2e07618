"""Pieces of formula text that the workbooks have in common."""

NOT_INSTALLED = (
    "This program does not have xlcalc's formulas; run xlcalc install excel or xlcalc install libreoffice, "
    "then open this file again."
)
_ERROR_CELL = "An input cell holds an error; mend that cell first."  # LibreOffice does not even call us then


def optional(cell: str) -> str:
    """An optional input, passed so that LibreOffice does not turn a blank into 0."""
    return f'IF({cell}="","",{cell})'


def number(cell: str) -> str:
    """An input as a number even if it was pasted as text, and 0 if it is blank or cannot be read."""
    return f'IF(ISNUMBER({cell}),{cell},IFERROR(IF({cell}="",0,XLCALC_NUMBER({cell})),0))'


def why(call: str, **labels: str) -> str:
    """The reason that `call` fails, or "". `labels` puts the sheet's words in place of argument names."""
    name, _, arguments = call.partition("(")
    text = f'XLCALC_WHY("{name}",{arguments}'
    if "Payouts" in arguments:
        labels = {"payouts": "the list of prizes"} | labels
    for argument, label in labels.items():
        text = f'SUBSTITUTE({text},"{argument}","{label}")'
    return f'IFERROR({text},IF(ISERROR(XLCALC_VERSION()),"{NOT_INSTALLED}","{_ERROR_CELL}"))'


def first_of(*messages: str) -> str:
    """The first message that is not "". All but the last are evaluated twice, so pass those as cells."""
    text = messages[-1]
    for message in reversed(messages[:-1]):
        text = f'IF({message}<>"",{message},{text})'
    return text


def when(problem: str, result: str, *conditions: str) -> str:
    """A formula that shows `result` while there is no `problem` and the conditions hold, and else nothing."""
    for condition in reversed(conditions):
        result = f'IF({condition},{result},"")'
    return f'=IF({problem}="",{result},"")'


def all_numbers(cells: str, expected: str | int) -> str:
    """A message if results are missing. xlwings' Import Functions route returns text in place of errors."""
    return f'IF(COUNT({cells})={expected},"","Some results are not numbers; do not use this sheet until they are.")'


def name_or(cell: str, fallback: str) -> str:
    return f'IF({cell}="","{fallback}",{cell}&"")'
