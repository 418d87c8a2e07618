"""What HAND_REVIEW can say about a decision. A figure that does not apply is ""."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

import numpy as np

from xlcalc.arrays import Bools, Floats
from xlcalc.errors import ImpossibleInput, InputError, Phrase
from xlcalc.formulas.cache import recall
from xlcalc.poker.range_text import format_range
from xlcalc.reading.reviews import Held
from xlcalc.tournament.all_in.showdowns import DEALT
from xlcalc.tournament.all_in.steps import Action, Move
from xlcalc.tournament.positions import position
from xlcalc.tournament.review import verdict, what_if
from xlcalc.tournament.review.analysis import Analysis, Situation, analyse
from xlcalc.tournament.review.ranges import Assumed, Origin
from xlcalc.tournament.review.verdict import Verdict

VERDICTS = {
    Verdict.ALL_IN: Phrase("All in"),
    Verdict.FOLD: Phrase("Fold"),
    Verdict.NOT_ALL_IN: Phrase("Not all in"),
    Verdict.EITHER: Phrase("Either"),
}
CLEAR, CLOSE = Phrase("Clear"), Phrase("Close")
_LONGEST_RANGE = 200  # letters, in a sentence

Cell = float | Phrase | str
Rows = list[list[Cell]]


class Figures(NamedTuple):
    gain: Cell = ""
    gain_in_blinds: Cell = ""
    gain_share: Cell = ""
    how_often: Cell = ""
    cost: Cell = ""
    opponent: Cell = ""
    width: Cell = ""
    turns_at: Cell = ""
    blind_worth: Cell = ""
    places_paid: Cell = ""


class Words(NamedTuple):
    advice: Cell
    assumed: Cell
    turn: Cell
    hands: Cell
    notes: Cell


class Review(NamedTuple):
    situation: Situation
    held: Held | None
    played: Action | None
    unknown: Bools
    """By seat: there is a bounty, but what it is worth is not known."""
    asking: Phrase
    """How to make it known."""
    places_paid: int
    """0 for chip EV."""

    @property
    def analysis(self) -> Analysis:
        """For hero's own hand. It is refused if a bounty could turn that hand's verdict."""
        analysis = recall(analyse, self.situation)
        if self.unknown.any() and (
            self.held is None or any(gain * analysis.gains[self.held.hand] <= 0 for gain in self._with_bounties)
        ):
            raise ImpossibleInput("A bounty could turn this verdict; {asking}.", asking=self.asking)
        return analysis

    @property
    def _with_bounties(self) -> list[float]:
        """Hero's gain with each of some likely bounties, if any is not known."""
        tries = verdict.with_likely_bounties(self.situation, self.unknown) if self.unknown.any() else ()
        return [float(recall(analyse, each).gains[self.held.hand]) for each in tries] if self.held else []

    @property
    def of_every_hand(self) -> Analysis:
        return self._replace(held=None).analysis

    def position(self, cell: int) -> Phrase:
        table = self.situation.table
        return position(table.seat(cell), len(table.cells), table.spot.blinds.small)

    def amount(self, money: float) -> Phrase:
        worth = verdict.blind_worth(self.situation.table.spot)
        blinds = Phrase("{blinds:,.2f} big blinds", blinds=abs(money) / worth)
        if not self.places_paid:
            return blinds
        if worth < 1:
            return Phrase("{money:,.5f} ({blinds})", money=abs(money), blinds=blinds)
        return Phrase("{money:,.2f} ({blinds})", money=abs(money), blinds=blinds)

    @property
    def cost(self) -> float | None:
        if self.held is None or self.played is None:
            return None
        cost = verdict.cost(self.situation, self.analysis, self.held.hand, self.played)
        return cost and min([cost, *map(abs, self._with_bounties)])

    @property
    def tight_and_loose(self) -> list[float]:
        """Hero's gain against those ranges."""
        both = recall(what_if.tight_and_loose, self.situation, self.analysis)
        return [float(gains[self.held.hand]) for gains in both] if self.held else []

    @property
    def verdict(self) -> Verdict | None:
        analysis = self.analysis
        return self.held and verdict.verdict(self.situation, analysis, self.held.hand)

    @property
    def is_clear(self) -> bool:
        if self.held is None or self.verdict is Verdict.EITHER:
            return False
        return verdict.is_clear(self.situation, self.analysis.gains[self.held.hand], self.tight_and_loose)

    @property
    def turn(self) -> what_if.TurningPoint | None:
        return self.held and recall(what_if.turn, self.situation, self.analysis, self.held.hand)


def _verdict(review: Review) -> Rows:
    return [[VERDICTS[review.verdict] if review.verdict else ""]]


def _margins(review: Review) -> Rows:
    worth = verdict.blind_worth(review.situation.table.spot)
    if not review.verdict:
        return [[""]] * 3
    tight, loose = review.tight_and_loose
    return [[CLEAR if review.is_clear else CLOSE], [tight / worth], [loose / worth]]


def _figures(review: Review) -> Rows:
    analysis, spot, cell = review.analysis, review.situation.table.spot, what_if.opponent(review.situation)
    worth, pool = verdict.blind_worth(spot), verdict.pool(spot)
    figures = Figures(blind_worth=worth, places_paid=review.places_paid)
    if width := what_if.width(review.situation, analysis):
        figures = figures._replace(opponent="" if cell is None else cell + 1, width=width / 100)
    if review.held:
        gain, cost, turn = analysis.gains[review.held.hand], review.cost, review.turn
        figures = figures._replace(
            gain=gain,
            gain_in_blinds=gain / worth,
            gain_share=gain / pool if review.places_paid else "",
            how_often=analysis.shares[review.held.hand],
            cost="" if cost is None else cost,
            turns_at=turn.percent / 100 if turn else "",
        )
    return [[figure] for figure in figures]


def _words(review: Review) -> Rows:
    shares = review.analysis.shares
    hands: Cell = ""
    if not review.unknown.any():
        facts = {"player": review.position(review.situation.hero), "share": float(shares @ DEALT)}
        hands = Phrase("{player} goes all in with {share:.1%} of hands: {hands}.", hands=listed(shares), **facts)
    words = Words(_advice(review), assumptions(review), where_it_turns(review), hands, _joined(_notes(review)))
    return [[sentence] for sentence in words]


def _advice(review: Review) -> Phrase:
    situation, analysis, held = review.situation, review.analysis, review.held
    player = review.position(situation.hero)
    if held is None:
        return Phrase("{player} goes all in with {share:.1%} of hands.", player=player, share=analysis.shares @ DEALT)
    facts = {"cards": held.typed, "player": player, "amount": review.amount(analysis.gains[held.hand])}
    match verdict.verdict(situation, analysis, held.hand):
        case Verdict.EITHER:
            return Phrase("{cards:s} as {player} is too close to matter. The difference is {amount}.", **facts)
        case Verdict.FOLD:
            return Phrase("Fold {cards:s} as {player}. Going all in loses {amount}.", **facts)
        case Verdict.NOT_ALL_IN:
            return Phrase("Do not go all in with {cards:s} as {player}. That loses at least {amount}.", **facts)
    if situation.can_check:
        return Phrase("Go all in with {cards:s} as {player}. It gains about {amount} over checking.", **facts)
    return Phrase("Go all in with {cards:s} as {player}. It gains {amount} over folding.", **facts)


def assumptions(review: Review) -> Cell:
    """Every range that the verdict rests on, written out."""
    situation, analysis, sentences = review.situation, review.analysis, []
    for cell in (cell for cell in analysis.acted if cell in situation.betting.rivals(situation.hero)):
        facts = {"range": _described(analysis.acted[cell]), "hands": listed(analysis.acted[cell].hands)}
        sentences.append(Phrase("{player} is taken to hold {range}: {hands}.", player=review.position(cell), **facts))
    has_come_in = what_if.opponent(situation) is not None
    for cell, assumed in analysis.callers.items():
        # Behind a bet, those who have not acted yet hardly matter, and would only crowd out the ones who do.
        if not has_come_in or cell in analysis.acted:
            hands = listed(assumed.hands if assumed.source is Origin.TYPED else _whole(assumed.hands))
            sentences.append(Phrase("{player} calls with {hands}.", player=review.position(cell), hands=hands))
    if situation.may_play_small:
        sentences.append(Phrase("Calling or a small raise may be best, and is not weighed."))
    return _joined(sentences)


def _whole(shares: Floats) -> Floats:
    return shares.round() if shares.round().any() else shares


def _described(assumed: Assumed) -> Phrase:
    if assumed.source is Origin.USUAL:
        return Phrase("a usual range, {percent:.0f}%", percent=assumed.percent)
    if assumed.source is Origin.TYPED:
        return Phrase("the range that you gave, {percent:.1f}%", percent=assumed.percent)
    return Phrase("the equilibrium's {percent:.1f}%", percent=assumed.percent)


def where_it_turns(review: Review) -> Cell:
    if review.held is None or not what_if.width(review.situation, review.analysis):
        return ""
    turn, cell = review.turn, what_if.opponent(review.situation)
    if turn is None and not review.is_clear:  # then it turns on several players' ranges at once
        return ""
    if turn is None:
        return Phrase("No range from {least}% to any two cards turns the verdict.", least=what_if.NARROWEST)
    if turn.is_wider:
        hands = Phrase("as wide as {percent}%: {hands}", percent=turn.percent, hands=listed(turn.hands))
    else:
        hands = Phrase("as tight as {percent}%: {hands}", percent=turn.percent, hands=listed(turn.hands))
    if cell is None:
        return Phrase("The verdict turns if they all call {hands}.", hands=hands)
    return Phrase("The verdict turns if {player} is {hands}.", player=review.position(cell), hands=hands)


def left_out(review: Review) -> Phrase:
    return Phrase(
        "Note: the figures leave out the bounties, which could not turn this verdict; to count them, {asking}.",
        asking=review.asking,
    )


def _notes(review: Review) -> Iterable[Phrase]:
    situation, spot, cost = review.situation, review.situation.table.spot, review.cost
    if cost and not review.is_clear:
        yield Phrase("Note: your play may have cost {amount}, but it is close.", amount=review.amount(cost))
    elif cost and review.played is Move.FOLD:
        yield Phrase("Warning: you folded, which cost at least {amount}.", amount=review.amount(cost))
    elif cost:
        yield Phrase("Warning: you went in, which cost at least {amount}.", amount=review.amount(cost))
    if review.unknown.any():
        yield left_out(review)
    if situation.typed[situation.hero] and situation.hero not in situation.betting.small_bets:
        yield Phrase("Note: your own range counts only if you raised.")
    if review.places_paid and spot.bounties is not None and np.isclose(spot.prizes.sum(), 100):
        yield Phrase("Warning: the prizes add up to 100; beside bounties they must be money, and not percentages.")


def _by_seat(review: Review, shown: Callable[[Assumed], Cell]) -> Rows:
    """They show even while a bounty holds the verdict back."""
    try:
        analysis = recall(analyse, review.situation)
    except InputError:
        return [[""] for _ in review.situation.typed]
    assumed = analysis.callers | analysis.acted
    return [[shown(assumed[cell]) if cell in assumed else ""] for cell in range(len(review.situation.typed))]


def listed(shares: Floats) -> Phrase:
    """A range for a reader. If that would be too long, mixed hands count as always or never."""
    text = _spaced(shares)
    return Phrase("{hands:s}", hands=text if len(text) <= _LONGEST_RANGE else _spaced(shares.round()))


def _spaced(shares: Floats) -> str:
    return format_range(shares).replace(",", ", ")


def _joined(sentences: Iterable[Phrase]) -> Cell:
    each = list(sentences)
    return reduce(lambda some, more: Phrase("{some} {more}", some=some, more=more), each) if each else ""


def chart(values: Floats) -> Rows:
    return [list(row) for row in values.reshape(13, 13).tolist()]


ITEMS: dict[str, Callable[[Review], Rows]] = {
    "verdict": _verdict,
    "figures": _figures,
    "words": _words,
    "margins": _margins,
    "ranges": lambda review: _by_seat(review, lambda assumed: assumed.percent / 100),
    "hands": lambda review: _by_seat(review, lambda assumed: _spaced(assumed.hands)),
    "gains": lambda review: chart(review.of_every_hand.gains),
    "shares": lambda review: chart(review.of_every_hand.shares),
}
