"""One hand's row in a review. Its verdict is that of the formula HAND_REVIEW."""

from dataclasses import dataclass, replace

from xlcalc.errors import ImpossibleInput, Label, Phrase, Refusal, Wording
from xlcalc.formulas import FORMULAS, cache
from xlcalc.formulas.declarations.reviews import review_of
from xlcalc.formulas.review_items import CLEAR, CLOSE, VERDICTS, Review, assumptions, left_out, where_it_turns
from xlcalc.histories import knockouts, spot
from xlcalc.histories.showdown import all_in_of
from xlcalc.histories.table import DealtHand
from xlcalc.languages import Language
from xlcalc.reading.words import UNKNOWN
from xlcalc.reviewing.choices import ReviewFlags
from xlcalc.reviewing.source import Written
from xlcalc.reviewing.tournaments import Tournament, read_hand
from xlcalc.tournament.all_in.steps import Move
from xlcalc.tournament.positions import position, seats_behind
from xlcalc.tournament.review import what_if
from xlcalc.tournament.review.verdict import Verdict, blind_worth

_PLAYED = {"fold": Phrase("Folded"), "check": Phrase("Checked"), "call": Phrase("Called"), "all in": Phrase("All in")}


@dataclass(slots=True)
class ReviewedHand:
    number: str
    order: tuple[int, str]
    tournament: tuple[str, str]
    was_read: bool = False
    position: str = ""
    stack: float | None = None
    depth: float | None = None
    """Hero's stack in big blinds."""
    effective: float | None = None
    """As much of it as the opponent can win."""
    behind: int = 0
    """How many seats come after hero's."""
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
    mistake: str = ""
    """Clear or Close."""
    is_clear: bool = False
    is_a_call: bool = False
    has_folded: bool = False
    if_tight: float | None = None
    """The gain against the tight ranges, for a mistake."""
    if_loose: float | None = None
    width: float | None = None
    turns_at: float | None = None
    why: str = ""
    """What the verdict assumes, or why there is none."""
    won: float | None = None
    """In an all-in with shown cards."""
    expected: float | None = None


def row_of(hand: Written, tournament: Tournament, choices: ReviewFlags, language: Language) -> ReviewedHand:
    row = ReviewedHand(hand.number, (hand.order, hand.number), hand.tournament)
    labels = {"history": Wording(language=language).say(Phrase("this hand"))}
    try:
        table = read_hand(hand)
        row.was_read = True
        labels |= _flags_wanted(table, tournament, choices)
        _describe(row, table, _wording(labels, language))
        row.is_icm = bool(choices.prizes) and hand.order >= tournament.last_table_from
        row = _judged(row, table, _review(table, tournament, choices, row.is_icm), _wording(labels, language))
    except Refusal as refusal:
        why = _wording(labels, language).say(refusal.sentence)
        row.why = why[0].upper() + why[1:]
    cache.forget()
    return row


def _flags_wanted(table: DealtHand, tournament: Tournament, choices: ReviewFlags) -> dict[str, str]:
    """What the sentences call HAND_REVIEW's arguments."""
    known = zip(("--buy-in", "--starting-stack"), _chip_price(table, tournament, choices), strict=True)
    return {
        "chip_value": ", ".join(flag for flag, amount in known if not amount) or "--buy-in",
        "bounties": "--bounty-share" if any(seat.bounty for seat in table.seats) else "--bounty",
    }


def _wording(labels: dict[str, str], language: Language) -> Wording:
    return Wording({name: Label(words) for name, words in labels.items()}, language)


def _describe(row: ReviewedHand, table: DealtHand, wording: Wording) -> None:
    hero, big_blind, seats = table.hero(), float(table.stakes.big_blind), len(table.seats)
    small_blind = float(table.stakes.small_blind)
    row.position, row.cards = wording.say(position(hero, seats, small_blind)), table.shown_cards[hero]
    row.stack = float(table.seats[hero].stack)
    row.depth, row.behind = row.stack / big_blind, seats_behind(hero, seats, small_blind)
    if all_in := all_in_of(table):
        row.won, row.expected = all_in.won, all_in.expected
    row.effective, told = _effective_stack(table) / big_blind, []
    for turn in spot.turns_before(table):
        seat = [each.name for each in table.seats].index(turn.move.name)
        player = Phrase("You") if seat == hero else position(seat, seats, small_blind)
        facts = {"player": player, "bet": float(turn.bet) / big_blind}
        if turn.all_in:
            told.append(Phrase("{player} all in for {bet:.1f}", **facts))
        elif turn.move.verb != "folds":
            told.append(Phrase("{player} {bet:.1f}", **facts))
    row.before, played = "; ".join(map(wording.say, told)), spot.played(table)
    if isinstance(played, str):
        row.played = wording.say(_PLAYED[played])
    else:
        row.played = wording.say(Phrase("Raised to {bet:.1f}", bet=played / big_blind))


def _review(table: DealtHand, tournament: Tournament, choices: ReviewFlags, is_icm: bool) -> Review:
    if table.seats[table.hero()].is_away and spot.played(table) == "fold":
        raise ImpossibleInput("You were sitting out, so this fold was no decision.")
    buy_in, start = _chip_price(table, tournament, choices)
    arguments = FORMULAS["HAND_REVIEW"].read(
        stacks=[float(seat.stack) for seat in table.seats],
        payouts=choices.prizes if is_icm else None,
        blinds=[float(amount) for amount in table.stakes],
        hero=table.hero() + 1,
        hand=table.shown_cards[table.hero()],
        actions=spot.last_actions(table),
        ranges=_ranges(table, choices),
        bounties=_bounties(table, tournament, choices),
        bounty_pool=None,
        field=None,
        played=spot.played(table),
        chip_value=buy_in / start if start else None,
    )
    return review_of(**arguments)


def _judged(described: ReviewedHand, table: DealtHand, review: Review, wording: Wording) -> ReviewedHand:
    """Only a mistake is tried against other ranges, since that takes most of the time."""
    row = replace(described)  # so that a refusal half way leaves no cost without its verdict
    situation, analysis, cost = review.situation, review.analysis, review.cost
    assert review.verdict and review.held
    worth, cell = blind_worth(situation.table.spot), what_if.opponent(situation)
    said = [assumptions(review), *[left_out(review)] * bool(review.unknown.any())]
    if not review.unknown.any():
        row.gain = float(analysis.gains[review.held.hand]) / worth
    if cost or (cost == 0 and review.verdict is not Verdict.NOT_ALL_IN):  # there, a fold may have cost a good call
        row.cost, row.cost_in_prizes = cost / worth, cost if row.is_icm else None
    if cost:
        row.is_clear, row.has_folded, turn = review.is_clear, review.played is Move.FOLD, review.turn
        row.mistake, row.turns_at = wording.say(CLEAR if row.is_clear else CLOSE), turn.percent / 100 if turn else None
        if not review.unknown.any():
            row.if_tight, row.if_loose = (gain / worth for gain in review.tight_and_loose)
        said.append(where_it_turns(review))
    row.verdict, row.is_a_call = wording.say(VERDICTS[review.verdict]), situation.is_a_call
    row.width, row.opponent = (
        what_if.width(situation, analysis) / 100 or None,
        "" if cell is None else table.seats[cell].name,
    )
    row.why = " ".join(wording.say(each) for each in said if isinstance(each, Phrase))
    return row


def _effective_stack(table: DealtHand) -> float:
    """Against the player who raised last, or else the deepest of those still in."""
    turns, hero = spot.turns_before(table), table.seats[table.hero()]
    folded = {turn.move.name for turn in turns if turn.move.verb == "folds"}
    rivals = {seat.name: seat.stack for seat in table.seats if seat != hero and seat.name not in folded}
    raised = {turn.move.name for turn in turns if turn.bet > table.stakes.big_blind or turn.all_in} & rivals.keys()
    return float(min(hero.stack, max((rivals[name] for name in raised or rivals), default=hero.stack)))


def _chip_price(table: DealtHand, tournament: Tournament, choices: ReviewFlags) -> tuple[float, float]:
    """The buy-in, and the chips that it buys. 0 is not known."""
    return choices.buy_in or knockouts.buy_in(table), choices.starting_stack or tournament.starting_stack


def _ranges(table: DealtHand, choices: ReviewFlags) -> list[str | None]:
    """The flag is for the first player to raise, if that is all that they did. Whoever sits out will not call."""
    raises = (turn for turn in spot.turns_before(table) if turn.bet > table.stakes.big_blind)
    first, done = next(raises, None), spot.last_actions(table)
    return [
        choices.range_of_raiser(seats_behind(at, len(done), float(table.stakes.small_blind)))
        if first and first.move.name == seat.name and at != table.hero() and done[at] == float(first.bet)
        else "none"
        if seat.is_away and at != table.hero() and done[at] == ""
        else None
        for at, seat in enumerate(table.seats)
    ]


def _bounties(table: DealtHand, tournament: Tournament, choices: ReviewFlags) -> list[float | str]:
    if any(seat.bounty for seat in table.seats):
        return knockouts.paid_at_once(table, choices.bounty_share or tournament.bounty_share)
    return [choices.bounty or tournament.bounty or (UNKNOWN if tournament.is_knockout else 0)] * len(table.seats)
