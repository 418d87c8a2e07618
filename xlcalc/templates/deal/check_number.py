"""Five digits that stand for a whole deal. Once they are typed in, a change to who gets what shows, but no sort."""

from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome
from xlcalc.templates.deal.players import MOST_DEALING, TWINS
from xlcalc.templates.deal.terms import SignedAs, is_signed
from xlcalc.templates.deal.text_number import PRIME, number_of
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import IF, MOD, ROUND, SUM, SUMPRODUCT, TRIM
from xlcalc.templates.kit.sentences import Flag, flag, unless
from xlcalc.templates.kit.workings import Working

_SMALLEST = 10_000


def add_check_number(deal: Deal, outcome: Outcome) -> Working:
    """A sum of all its parts, each with a weight of its own. The weights only have to look unrelated.

    A player's weight comes from their name. Signers whose names have one number differ by their rank among themselves.
    """
    book, work, players, summary = deal.book, deal.book.work, deal.players, outcome.summary
    numbers, keys, is_signer, rows = players.name_numbers, players.keys, outcome.chips > 0, outcome.seats.rows

    def of_amount(amount: Expr) -> Expr:
        return MOD(ROUND(100 * amount, 0), PRIME)

    signed = work.array(
        "Signed_for", players.rows, is_signer * MOD(of_amount(outcome.chips) + 31 * of_amount(outcome.paid) + 1, PRIME)
    )

    def by_rank(seat: int) -> Expr:
        row = rows[seat]
        rank = SUMPRODUCT(is_signer * (numbers == numbers[row]) * (keys < keys[row]))
        return IF(row > 0, IF(keys[row] > TWINS * numbers[row], rank * signed[row], 0), 0)

    texts = [TRIM(term.typed) for term in deal.terms.values() if term.is_in_check_number]
    words = work.column("Trophy_words", len(texts), lambda row: texts[row - 1])
    by_place = work.constants("Place_weights", [pow(place + 1, 13, PRIME) for place in range(MOST_DEALING)])
    parts = [
        SUMPRODUCT(signed * (numbers + 1)),
        SUM(work.column("By_rank", MOST_DEALING, by_rank)),
        work.value("Of_prizes", SUMPRODUCT(of_amount(deal.prizes) * by_place)),
        work.value("Of_trophy", SUMPRODUCT(number_of(book, words) * book.positions(words.rows))),
        *map(of_amount, (summary.set_aside, summary.tip, work.value("All_prizes", SUM(outcome.all_prizes)))),
    ]
    total = SUM(*(MOD(part, PRIME) * pow(at + 2, 17, PRIME) for at, part in enumerate(parts)))
    return work.value("Check_number", unless(outcome.results.problem, _SMALLEST + MOD(total, PRIME)))


def changed_since_signing(deal: Deal, check_number: Working) -> Flag:
    signed_as = deal[SignedAs]
    return flag(
        IF(is_signed(deal), signed_as.number != check_number, False),
        "This is not the deal that was signed as number {signed}; undo what has changed since, such as a sort that "
        "moved an odd unit between equal stacks. For a new deal, clear that number.",
        signed=signed_as,
    )
