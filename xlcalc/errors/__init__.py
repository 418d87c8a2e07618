"""What bad input raises. An error is a value: a sentence with named blanks, put into words only at the edge."""

from xlcalc.errors.wording import Label, Numerals, Phrase, Where, Wording, show

__all__ = [
    "ImpossibleInput",
    "InputError",
    "Label",
    "Numerals",
    "Phrase",
    "Refusal",
    "UnreadableInput",
    "Where",
    "Wording",
    "show",
]


class InputError(ValueError):
    """Input that a formula refuses. The message is one sentence for the person at the sheet."""

    code = "#VALUE!"
    """The error value that the cell shows."""


class Refusal(InputError):
    """An InputError as xlcalc raises it. `Phrase` says how to write the sentence.

    >>> print(Refusal("{where} is {typed}; use a number.", where=Where("stacks", 1), typed="12O00"))
    Cell 2 of stacks is "12O00"; use a number.
    """

    def __init__(self, text: str, /, **blanks: object) -> None:
        super().__init__(text)
        self.sentence = Phrase(text, **blanks)

    def __str__(self) -> str:
        return Wording().say(self.sentence)


class UnreadableInput(Refusal):
    """Input that cannot be read, or can be read in two ways."""


class ImpossibleInput(Refusal):
    """Input that is clear, but describes something that cannot be, or is past a limit."""

    code = "#NUM!"
