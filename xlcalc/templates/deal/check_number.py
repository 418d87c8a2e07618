"""Five digits that stand for a whole deal. Once they are typed in, any change to who gets what shows."""

from string import ascii_letters, digits

from xlcalc.templates.deal.settling import Outcome
from xlcalc.templates.deal.terms import MOST_OUT, MOST_PLAYERS, Deal
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import FIND, IF, ISNUMBER, MID, MOD, REPT, ROUND, SUM, SUMPRODUCT, TRIM
from xlcalc.templates.kit.sentences import unless
from xlcalc.templates.kit.workings import Working

_PRIME, _SMALLEST = 89_989, 10_000  # the largest prime that keeps to five digits
_LETTERS = 20  # of a name
_ALPHABET = ascii_letters + digits + " "  # a letter's code would differ from one program to another


def add_check_number(deal: Deal, outcome: Outcome) -> Working:
    """A sum of all its parts, each with a weight of its own. The weights only have to look unrelated."""
    work, rare, summary = deal.book.work, deal.rare, outcome.summary
    by_row = work.constants("Row_weights", [pow(row + 1, 13, _PRIME) for row in range(MOST_PLAYERS)])
    by_letter = work.constants("Letter_weights", [pow(at + 2, 5, 97) for at in range(_LETTERS)], across=True)
    letters = work.constants("Letters", range(1, _LETTERS + 1), across=True)

    def of_text(text: Expr, weights: Expr | int) -> Expr:
        # Gnumeric pairs a column with a row only through an operator, so the zeros give both the same shape.
        padded, at = text & REPT(" ", _LETTERS + 0 * letters), letters + 0 * (text == "")
        return SUMPRODUCT(FIND(MID(padded, at, 1), _ALPHABET & padded) * by_letter * weights)

    def of_amounts(amounts: Expr, weights: Expr | int) -> Expr:
        return SUMPRODUCT(MOD(ROUND(100 * amounts, 0), _PRIME) * weights)

    out_rows = work.array("Out_weights", MOST_OUT, by_row.top(MOST_OUT))
    prizes = work.array("Top_prizes", MOST_PLAYERS, outcome.all_prizes.top(MOST_PLAYERS))
    parts = [
        of_text(outcome.names, by_row),
        of_amounts(outcome.chips, by_row),
        of_amounts(outcome.paid, by_row),
        of_amounts(prizes, by_row),
        of_text(outcome.out_names, out_rows),
        of_amounts(IF(ISNUMBER(rare.out_prizes), rare.out_prizes, 0), out_rows),
        of_text(TRIM(rare.trophy), 1),
        of_text(TRIM(rare.trophy_to), 1),
        *(of_amounts(amount, 1) for amount in (summary.set_aside, summary.tip, SUM(outcome.all_prizes))),
    ]
    total = SUM(*(MOD(part, _PRIME) * pow(at + 2, 17, _PRIME) for at, part in enumerate(parts)))
    return work.value("Check_number", unless(outcome.settled.problem, _SMALLEST + MOD(total, _PRIME)))
