"""What bad input raises, and how its sentence quotes a value."""

_LONGEST_QUOTE = 60


class InputError(ValueError):
    """Input that a formula refuses. The message is one sentence for the person at the sheet."""

    code = "#VALUE!"
    """The error value that the cell shows."""


class UnreadableInput(InputError):
    """Input that cannot be read, or can be read in two ways."""


class ImpossibleInput(InputError):
    """Input that is clear, but describes something that cannot be, or is past a limit."""

    code = "#NUM!"


def show(value: object) -> str:
    """A value as a sentence quotes it: short, and on one line.

    >>> print(show(8001.0), show(0.1 + 0.2), show("12O00"), show(True))
    8001 0.3 "12O00" TRUE
    """
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.13g}"
    if not isinstance(value, str):
        return str(value)[:_LONGEST_QUOTE]
    text = "".join(letter if letter.isprintable() else " " for letter in value[:_LONGEST_QUOTE])
    return f'"{text}..."' if len(value) > _LONGEST_QUOTE else f'"{text}"'
