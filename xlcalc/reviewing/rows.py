"""One hand's row in a review. Its verdict is that of the formula HAND_REVIEW."""

from dataclasses import dataclass
from typing import Any

from xlcalc.errors import Label, Phrase, Refusal, Wording
from xlcalc.formulas import FORMULAS, cache
from xlcalc.formulas.reading.words import UNKNOWN
from xlcalc.formulas.review_items import Figures, Words
from xlcalc.histories import knockouts, spot
from xlcalc.histories.showdown import all_in_of
from xlcalc.histories.table import DealtHand
from xlcalc.languages import Language
from xlcalc.reviewing.choices import ReviewFlags
from xlcalc.reviewing.source import Written
from xlcalc.reviewing.tournaments import Tournament, read_hand
from xlcalc.tournament.positions import position

_PLAYED = {"fold": Phrase("Folded"), "check": Phrase("Checked"), "call": Phrase("Called"), "all in": Phrase("All in")}


@dataclass(slots=True)
class ReviewedHand:
    number: str
    order: tuple[int, str]
    was_read: bool = False
    position: str = ""
    stack: float | None = None
    depth: float | None = None
    """Hero's stack in big blinds."""
    cards: str = ""
    before: str = ""
    opponent: str = ""
    played: str = ""
    verdict: str = ""
    is_icm: bool = False
    gain: float | None = None
    """In big blinds, as `cost` is."""
    cost: float | None = None
    cost_in_prizes: float | None = None
    width: float | None = None
    turns_at: float | None = None
    why: str = ""
    """What the verdict assumes, or why there is none."""
    won: float | None = None
    """In an all-in with shown cards."""
    expected: float | None = None


def row_of(hand: Written, tournament: Tournament, choices: ReviewFlags, language: Language) -> ReviewedHand:
    row = ReviewedHand(hand.number, (hand.order, hand.number))
    labels = {"chip_value": "--buy-in, --starting-stack", "bounties": "--bounty"}
    try:
        table = read_hand(hand)
        row.was_read = True
        labels["bounties"] += "-share" * any(seat.bounty for seat in table.seats)
        _describe(row, table, Wording(language=language))
        row.is_icm = bool(choices.prizes) and hand.order > tournament.last_table_after
        _judge(row, table, tournament, choices, language)
    except Refusal as refusal:
        labels["history"] = Wording(language=language).say(Phrase("this hand"))
        why = Wording({name: Label(words) for name, words in labels.items()}, language).say(refusal.sentence)
        row.why = why[0].upper() + why[1:]
    cache.forget()
    return row


def _describe(row: ReviewedHand, table: DealtHand, wording: Wording) -> None:
    hero, big_blind, seats = table.hero(), float(table.stakes.big_blind), len(table.seats)
    row.position, row.cards = wording.say(position(hero, seats)), table.shown_cards[hero]
    row.stack = float(table.seats[hero].stack)
    row.depth = row.stack / big_blind
    if all_in := all_in_of(table):
        row.won, row.expected = all_in.won, all_in.expected
    told = []
    for turn in spot.turns_before(table):
        seat = [each.name for each in table.seats].index(turn.move.name)
        facts = {"player": Phrase("You") if seat == hero else position(seat, seats), "bet": float(turn.bet) / big_blind}
        if turn.all_in:
            told.append(Phrase("{player} all in for {bet:.1f}", **facts))
        elif turn.move.verb != "folds":
            told.append(Phrase("{player} {bet:.1f}", **facts))
    row.before, played = "; ".join(map(wording.say, told)), spot.played(table)
    if isinstance(played, str):
        row.played = wording.say(_PLAYED[played])
    else:
        row.played = wording.say(Phrase("Raised to {bet:.1f}", bet=played / big_blind))


def _judge(
    row: ReviewedHand, table: DealtHand, tournament: Tournament, choices: ReviewFlags, language: Language
) -> None:
    start = choices.starting_stack or tournament.starting_stack
    arguments = [
        [float(seat.stack) for seat in table.seats],
        choices.prizes if row.is_icm else None,
        [float(amount) for amount in table.stakes],
        table.hero() + 1,
        row.cards,
        spot.last_actions(table),
        _ranges(table, choices),
        _bounties(table, tournament, choices),
        *(None, None, spot.played(table)),
        (choices.buy_in or knockouts.buy_in(table)) / start if start else None,
        language.code,
    ]

    def review(item: str) -> list[Any]:
        rows: Any = FORMULAS["HAND_REVIEW"].run([item, *arguments])
        return [None if cell == "" else cell for (cell,) in rows]

    (row.verdict,), words = review("verdict"), Words(*review("words"))
    figures: Any = Figures(*review("figures"))
    row.gain, row.width, row.turns_at = figures.gain_in_blinds, figures.width, figures.turns_at
    row.opponent = table.seats[int(figures.opponent) - 1].name if figures.opponent else ""
    row.why = str(words.assumed or "")
    if figures.cost is not None:
        row.cost, row.cost_in_prizes = figures.cost / figures.blind_worth, figures.cost if row.is_icm else None


def _ranges(table: DealtHand, choices: ReviewFlags) -> list[str | None]:
    """The flag is for the first player to raise, if that is all that they did."""
    raises = (turn for turn in spot.turns_before(table) if turn.bet > table.stakes.big_blind)
    first, done = next(raises, None), spot.last_actions(table)
    return [
        choices.range_of_raiser(len(done) - 1 - at)
        if first and first.move.name == seat.name and at != table.hero() and done[at] == float(first.bet)
        else None
        for at, seat in enumerate(table.seats)
    ]


def _bounties(table: DealtHand, tournament: Tournament, choices: ReviewFlags) -> list[float | str]:
    if any(seat.bounty for seat in table.seats):
        return knockouts.paid_at_once(table, choices.bounty_share or tournament.bounty_share)
    return [choices.bounty or tournament.bounty or (UNKNOWN if tournament.is_knockout else 0)] * len(table.seats)
