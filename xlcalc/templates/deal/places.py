"""Who finished where, and how those who share places split their prizes."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.deal import Deal
from xlcalc.templates.deal.outcome import Outcome
from xlcalc.templates.kit.cells import Named
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import IF, INT, MIN, ROUND, SUMPRODUCT, how_many, position_in
from xlcalc.templates.kit.sentences import flag, unless
from xlcalc.templates.kit.workings import Working


class Places:
    """The columns have a row for each of the table's, with 0 for a player who has no place."""

    def __init__(self, deal: Deal, outcome: Outcome) -> None:
        self._deal, self._outcome = deal, outcome
        work, players = deal.book.work, deal.players
        places, keys, rows = players.places.number, players.keys, deal.book.positions(players.rows)
        self.typed = places
        self._sharing = sharing = work.column(
            "Sharing", players.rows, lambda row: IF(places[row] > 0, how_many(places == places[row]), 0)
        )

        def filled(row: int) -> Expr:
            ahead = SUMPRODUCT((places == places[row]) * ((keys < keys[row]) + (keys == keys[row]) * (rows < row)))
            return IF(sharing[row] > 1, places[row] + ahead, places[row])

        self.filled = work.column("Fills", players.rows, filled)
        """The place that each fills. Of those who share 2, one fills 2 and one 3, in an order that no sort changes."""
        self.row_in = work.array("Row_in_place", players.rows, position_in(rows, self.filled))
        """For each place, the row that fills it, or 0."""
        self.first_free = work.value("First_free", deal.book.first_row(self.row_in == 0, players.rows))
        self.prizes = work.array("Listed_prizes", players.rows, outcome.all_prizes.top(players.rows))
        """For each place."""
        self.last = work.array("Last_shared", players.rows, (places > 0) * (places + sharing - 1))
        """The worst of the places that each shares."""

    def split(self, name: str, money: Expr) -> Working:
        """From the money for each player's places, their own part. Those who fill the better places get odd cents."""
        sharing, cents = self._sharing + (self._sharing == 0), ROUND(100 * money, 0)
        each = INT(cents / sharing)
        part = (self.typed > 0) * (each + (self.filled - self.typed < cents - each * sharing)) / 100
        return self._deal.book.work.array(name, self.typed.rows, part)

    def posted(self) -> Working:
        """What each player's places pay together."""
        places, last, rows = self.typed, self.last, self._deal.book.positions(self.typed.rows)
        return self._deal.book.work.column(
            "Places_pay",
            places.rows,
            lambda row: IF(places[row] > 0, SUMPRODUCT(self.prizes * (rows >= places[row]) * (rows <= last[row])), 0),
        )

    def problems(self) -> list[Expr]:
        deal, outcome, typed = self._deal, self._outcome, self._deal.players.places
        rows, places, entries = deal.book.positions(typed.rows), self.typed, deal.tournament.entries
        first_with = deal.book.work.array(
            "First_to_fill", typed.rows, (places > 0) * position_in(self.filled, self.filled)
        )
        one = deal.book.work.value("Overlapping", deal.book.first_row((places > 0) * (first_with != rows), typed.rows))
        other, in_deal = first_with[one], outcome.chips > 0
        overlap = flag(
            one <= typed.rows,
            "The places in rows {other} and {one} overlap at place {place}. Those who share places all type the "
            "best of them, and the next place is left out, as in 2, 2, 4.",
            other=typed.row_of(other),
            one=typed.row_of(one),
            place=self.filled[one],
        )
        with_the_deal = [
            typed.typo(
                in_deal * (self.last > outcome.left),
                Phrase(
                    "{where} is {typed}, below the places of those in the deal; clear that player's stack, or change "
                    "the place."
                ),
            ),
            typed.typo(
                (places > 0) * (1 - in_deal) * (places <= outcome.left),
                Phrase(
                    "{where} is {typed}, but the top places are for those in the deal; type that player's stack, or "
                    "change the place."
                ),
            ),
        ]
        too_low = [
            typed.typo(
                (entries > 0) * (self.last > entries),
                Phrase("{where} is {typed}, which goes past the number of entries; check both."),
            ),
            typed.typo(
                (self.last > typed.rows) * (outcome.all_prizes[MIN(typed.rows + 1, outcome.all_prizes.rows)] > 0),
                Phrase(
                    "{where} is {typed}, past the places that this table has room for; pay it from the pay table, "
                    "and clear it."
                ),
            ),
        ]
        # What reads no stack is kept apart, so that a changed stack does not compute it again.
        alone = deal.book.work.apart("Place_typo", [*typed.typos, overlap, *too_low])
        return [*alone, *with_the_deal]

    def name_finishers(self, problem: Expr) -> Working:
        work, called = self._deal.book.work, self._deal.players.called
        names = work.column(
            "Finishers",
            called.rows,
            lambda place: unless(problem, IF(self.row_in[place] > 0, called[self.row_in[place]], "")),
        )
        Named("Finishers", work.sheet, names.box)
        return names
