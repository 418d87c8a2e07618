"""What may be typed into a yellow cell, and how the workings read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import Words
from xlcalc.templates.old_kit.snippets import Call, Term, first_row, flag, optional, say, text
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.workings import Workings

YES, NO = Phrase("Yes"), Phrase("No")
LARGE = 20
"""A spreadsheet stores a typed 10% as 0.1. Beside an amount of this size or more, a number below 1 is such a share."""


class Entry(NamedTuple):
    """A kind of input."""

    form: str
    is_number: bool = True
    takes_shares: bool = False
    signed: bool = False
    whole: bool = False
    is_chips: bool = False
    choices: Sequence[Words] = ()
    offers: str = ""
    """The name of a column whose entries it offers in a list."""
    share_if: str = ""
    """For an amount, a formula for whether a number below 1 must have been typed as a share, and is a slip."""
    amount_if: str = ""
    """For an amount or a share, a formula for whether even a number below 1 is an amount."""

    def beside(self, amount: str, large: int = LARGE) -> "Entry":
        return self._replace(share_if=f"{amount}>={large}")


TEXT = Entry(look.TEXT, is_number=False)
DATE = Entry(look.DATE, is_number=False)
MONEY = Entry(look.MONEY)
CHIPS = Entry(look.CHIPS, is_chips=True)
COUNT = Entry(look.WHOLE, whole=True)
SHARE = Entry(look.PERCENT, takes_shares=True)
MONEY_OR_SHARE = Entry(look.MONEY_OR_SHARE, takes_shares=True)


def one_of(*choices: Words) -> Entry:
    return TEXT._replace(choices=choices)


YES_OR_NO = one_of(NO, YES)


def chips_beside(stacks: str) -> Entry:
    """Stacks in big blinds have fractions, and run into the hundreds."""
    return CHIPS.beside(f"MAX({stacks})", large=1000)


@dataclass(frozen=True)
class Input(Term):
    """One yellow cell, or a column of them. As a term it is what was typed."""

    name: str = ""

    @property
    def read(self) -> Term:
        """The working: for a number, its value even if it was pasted as text, and 0 if it is blank or unreadable."""
        return Term(f"_{self.name}", self.label, self.first_row)

    @property
    def problem(self) -> str:
        return f"_{self.name}_problem"

    @property
    def in_row(self) -> str:
        """For a column, a formula for what was typed in this row."""
        return f'IF([#]>ROWS({self.name}),"",{optional(f"INDEX({self.name},[#])")})'

    def row_of(self, position: str) -> str:
        """A formula for the sheet's row of a position in this column."""
        return f"{position}+{self.first_row}-1"

    def at(self, position: str) -> str:
        """A formula for the words that point at a position in this column."""
        return say("{label} in row {row}", label=text(self.label), row=self.row_of(position))


def is_blank(typed: str) -> str:
    return f'OR(TRIM({typed})="",TRIM({typed})="-")'


def is_share(typed: str, number: str, small_is_share: str = "TRUE") -> str:
    """Text that ends in % is a share. So is a number below 1, unless it has a currency sign."""
    is_bare = ",".join(f'ISNUMBER(FIND({end}(TRIM({typed}),1),"0123456789.,"))' for end in ("LEFT", "RIGHT"))
    return f'OR(RIGHT(TRIM({typed}),1)="%",AND({number}<1,{small_is_share},{is_bare}))'


def read_cell(work: Workings, name: str, label: str, entry: Entry) -> Input:
    typed = Input(optional(name), label, name=name)
    if entry.choices:
        listed = ",".join(f"{name}={text(choice)}" for choice in entry.choices)
        unlisted = flag(
            f"NOT(OR({listed}))", '{label} is "{typed}"; choose from its list.', label=text(label), typed=name
        )
        blank = flag(f'{name}=""', "{label} is blank; choose from its list.", label=text(label))
        work.first_problem(typed.problem, blank, unlisted)
    elif entry.is_number:
        number = Call("XLCALC_NUMBER", Term(name, label))
        from_text = f'IFERROR(IF({name}="",0,N({number})),0)'
        work.value(f"_{name}", f"IF(ISNUMBER({name}),{name},{from_text})")
        where = text(label)
        slips = (slip.problem(f"AND({slip.applies},{slip.test})", where, name) for slip in _slips(name, entry))
        work.first_problem(typed.problem, _unreadable(name, number), *slips)
    return typed


def read_column(work: Workings, name: str, label: str, entry: Entry, rows: int, feeds: bool) -> Input:
    """The column on the page may have lost or gained rows. Its working always has `rows`."""
    typed, cell = Input(name, label, first_row(name), name), f"INDEX({name},[#])"
    if not entry.is_number:
        if feeds:
            work.column(f"_{name}", [typed.in_row] * rows)
        return typed
    # One call reads the whole column, so that its text cells settle each other's marks and currencies.
    numbers, value = Call("XLCALC_NUMBER", typed), f"N([{name}_parsed])"
    work.array(f"_{name}_parsed", f"IF({has_text(name)},IFERROR({numbers},0),{name}+0)", rows)
    if entry.is_chips:
        value = f'IF(LEFT(TRIM({cell}),1)="(",ABS({value}),{value})'
    work.column(f"_{name}", [f"IF([#]>ROWS({name}),0,{value})"] * rows)
    problems = [_unreadable(name, numbers)]
    for slip in _slips(name, entry):
        last = f"SUMPRODUCT(MAX(({slip.test})*ROW({slip.cells})))-{first_row(slip.cells)}+1"
        position = work.unnamed(f"IF({slip.applies},{last},0)")
        culprit = f"INDEX({name},{position})"
        where = typed.at(position)
        problems.append(slip.problem(f"{position}>0", where, culprit))
    work.first_problem(typed.problem, *problems)
    return typed


class _Slip(NamedTuple):
    """Something typed that cannot be what was meant."""

    cells: str
    test: str
    """On `cells`, be they one or a column."""
    sentence: Phrase
    applies: str = "TRUE"

    def problem(self, condition: str, where: str, cell: str) -> str:
        return flag(
            condition, self.sentence, where=where, typed=as_it_is(cell), percent=as_it_is(f"ROUND(100*{cell},4)")
        )


def _slips(name: str, entry: Entry) -> Iterator[_Slip]:
    number = f"_{name}"
    if not entry.takes_shares:
        share = f'RIGHT(TRIM({name}),1)="%"'
        yield _Slip(
            name, share, Phrase("{where} is {typed}, which is a share; type the number itself."), has_text(name)
        )
    if not entry.signed:
        yield _Slip(number, f"{number}<0", Phrase("{where} is {typed}; use 0 or more."))
    if entry.whole:
        yield _Slip(number, f"{number}<>INT({number})", Phrase("{where} is {typed}; use a whole number."))
    if entry.share_if:
        # Text is never below 1 to a spreadsheet, so an apostrophe lets a small amount through.
        with_way_out = Phrase(
            "{where} looks like {percent}%, which is a share; type the amount, or if you do mean {typed}, "
            "type an apostrophe before it."
        )
        yield _Slip(name, f"({name}>0)*({name}<1)", with_way_out, entry.share_if)


def _unreadable(cells: str, reading: Call) -> str:
    return f'IF({has_text(cells)},{reading.why},"")'


def has_text(cells: str) -> str:
    return f"COUNTA({cells})>COUNT({cells})"
