"""How each site writes a hand. A pattern for a move is tied to the end of its line, so a name may hold anything."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from xlcalc.reading.words import any_of

Pattern = re.Pattern[str]

_CHIPS = r"[^a-z\s]?[0-9][^\s]*"
_VERBS = {verb: verb for verb in ("folds", "checks", "calls", "bets", "raises")} | {
    f"posts {the}{post}": post
    for post in ("big blind ante", "small blind", "big blind", "ante")
    for the in ("", "the ")
}
_SEAT = r"Seat (?P<number>[0-9]{1,2}): (?P<name>.+)"


class Site(NamedTuple):
    name: str
    start: Pattern
    """The first line of a hand, with its `number`. In one tournament the part called `order` grows with time."""
    tournament: Pattern
    """Found in the heading, which is all before the seats, unless this is a cash game. It has the `number`."""
    level: Pattern
    """Found in the heading: `game`, and where the site prints them `small`, `big` and `ante`."""
    holdem: Pattern
    """Found in `game` if that is hold'em, with its `limit` unless that is no limit."""
    price: Pattern
    """Found in the heading: the words that hold the `price`, which may be only the tournament's name."""
    seat: Pattern
    """`number`, `name`, `stack`, and perhaps `bounty` and a `note`."""
    move: Pattern
    """`name`, `verb`, and perhaps `chips`. Those are added to the player's bet, unless `to` makes them its total."""
    won: Pattern
    """`chips` that someone takes from the pot."""
    shows: Pattern = re.compile(r"(?P<name>.+?):? shows \[(?P<cards>[^\[\]]+)\].*")
    dealt: Pattern = re.compile(r"Dealt to (?P<name>.+) \[(?P<cards>[^\[\]]+)\]")
    notice: Pattern = re.compile(r".* said,.*")
    """A line that says nothing about the play, though it may look as if it did."""
    verbs: Mapping[str, str] = _VERBS
    """What each of the site's words is in `Move`."""
    bounty_share: float = 0
    """How much of a printed bounty a knockout pays at once, or 0 if that is not known."""


def _verb(verbs: Mapping[str, str]) -> str:
    return f"(?P<verb>{any_of(verbs)})"


def _move(verbs: Mapping[str, str] = _VERBS, to: str = "to", all_in: str = "and is all-in") -> str:
    chips = rf"(?: (?:{_CHIPS} (?P<to>{to}) )?(?P<chips>{_CHIPS}))?"
    return rf"{_verb(verbs)}{chips}(?P<all_in> {all_in})?(?: \[[\w ]+\])?"


_WON = re.compile(rf".+ collected (?P<chips>{_CHIPS}) from (?:main |side )?pot(?:[- ][0-9]+)?")
_LEVEL = (
    r"{tournament} (?:\(.*\))?#[0-9]+,? *(?P<game>.*?)(?:(?: +- +(?:Match Round \w+, ?)?{level} ?\w*)| +-)? ?"
    r"\((?P<small>[0-9,.]+)/(?P<big>[0-9,.]+)(?:(?:\(| ante )(?P<ante>[0-9,.]+)\)?)?(?: play)?\)"
    r"(?: +\[(?:ADM|AAMS) ID: ?\w*\])? +(?:- +[0-9]|[0-9]{{4}}/)"
)

POKERSTARS = Site(
    "PokerStars",
    start=re.compile(r"PokerStars [A-Za-z ]*(?:Hand|Game) #(?P<number>(?P<order>[0-9]+)):"),
    tournament=re.compile(r"Tournament (?:\(.*\))?#(?P<number>[0-9]*)"),
    level=re.compile(_LEVEL.format(tournament="Tournament", level="Level")),
    # Only the end counts, since a tournament's own name comes first. "6+ Hold'em" is short deck.
    holdem=re.compile(
        r"(?<!6\+ )Hold['’]em (?P<limit>No Limit|Limit|Pot Limit(?: Pre-Flop, ?No Limit Post-Flop)?)\)? *$"
    ),
    price=re.compile(r"(?:Tournament|Torneio) (?P<price>.*)Hold['’]em"),
    seat=re.compile(
        rf"{_SEAT} \((?P<stack>[^()]+) in chips(?:, ?(?P<bounty>[^()]+) bounty)?\)"
        r"(?P<note> is sitting out| out of hand.*| \[hero\])?"
    ),
    move=re.compile(rf"(?P<name>.+): {_move()}"),
    won=_WON,
    bounty_share=0.5,  # the other half goes onto the winner's own head
)

_PORTUGUESE = {"desiste": "folds", "passa": "checks", "iguala": "calls", "aposta": "bets", "aumenta": "raises"}
_PORTUGUESE |= {"coloca ante": "ante", "paga o small blind": "small blind", "paga o big blind": "big blind"}
POKERSTARS_IN_PORTUGUESE = POKERSTARS._replace(
    start=re.compile(r"(?:Mão PokerStars|PokerStars Mão)[A-Za-z ]* #(?P<number>(?P<order>[0-9]+)):"),
    tournament=re.compile(r"Torneio #(?P<number>[0-9]*)"),
    level=re.compile(_LEVEL.format(tournament="Torneio", level="Nível")),
    seat=re.compile(
        r"Lugar (?P<number>[0-9]{1,2}): (?P<name>.+) \((?P<stack>[^()]+) em fichas"
        r"(?:, ?(?i:(?:bounty|recompensa) de )?(?P<bounty>[^()]+?)(?i: (?:de )?(?:bounty|recompensa))?)?\)"
        r"(?P<note> está .+| fora d[ae] .+)?"
    ),
    move=re.compile(rf"(?P<name>.+): {_move(_PORTUGUESE, 'para', 'e está all-in')}"),
    won=re.compile(rf".+ recebeu (?P<chips>{_CHIPS}) do pote(?:[- ][\w -]+)?"),
    shows=re.compile(r"(?P<name>.+): mostra \[(?P<cards>[^\[\]]+)\].*"),
    dealt=re.compile(r"(?P<name>.+) recebe \[(?P<cards>[^\[\]]+)\]"),
    notice=re.compile(r".* disse,.*|Aposta não-igualada .*"),
    verbs=_PORTUGUESE,
)

GGPOKER = POKERSTARS._replace(
    name="GGPoker", start=re.compile(r"Poker Hand #(?P<number>[A-Z]*(?P<order>[0-9]+)):"), bounty_share=0
)

# Any other name, and then blinds in brackets. No move looks like that, and the name cannot hold the comma of chat.
LIKE_POKERSTARS = POKERSTARS._replace(
    start=re.compile(
        r"(?![^#]+(?:PokerStars|CoinPoker|Ignition|Bovada|Bodog))"  # a known first line, damaged
        r"(?P<site>\w[\w.'&! -]{0,39}?) (?:Hand|Game) #(?P<number>(?P<order>[0-9]+)): "
        r"(?=.*\([^()/]*[0-9]/[^()/]*[0-9])"
    ),
    bounty_share=0,
)

_COINPOKER = _VERBS | {"ALLIN": "all in"}
COINPOKER = POKERSTARS._replace(  # its older client is LIKE_POKERSTARS
    name="CoinPoker",
    start=re.compile(r"CoinPoker Hand #(?P<number>(?P<order>[0-9]+)):(?! +Tournament )"),
    tournament=re.compile(r"^Tournament '.*' '(?P<number>[0-9]+)'", re.MULTILINE),
    level=re.compile(r": (?P<game>[^()\n]+) \((?P<small>[0-9,.]+)/(?P<big>[0-9,.]+)(?:/(?P<ante>[0-9,.]+))?\)"),
    holdem=re.compile(r"^NLH$"),
    price=re.compile(r"^Tournament '(?P<price>.*)' '", re.MULTILINE),
    move=re.compile(rf"(?P<name>.+): {_move(_COINPOKER, all_in='ALLIN')}"),
    notice=re.compile(r".* said,.*|Dealt to .+ \[\w+\]"),
    verbs=_COINPOKER,
    bounty_share=0,
)

WINAMAX = Site(
    "Winamax",
    start=re.compile(r"Winamax Poker - (?:.*HandId: #(?P<number>[0-9-]*-(?P<order>[0-9]+)))?"),
    tournament=re.compile(r"(?s)^Winamax Poker - Tournament(?:.*?Table: '.*?\((?P<number>[0-9]+)\)#)?"),
    level=re.compile(
        r"HandId: #[0-9-]+ - (?P<game>[^()\n]+) \((?:(?P<ante>[^()/]+)/)?(?P<small>[^()/]+)/(?P<big>[^()/]+)\)"
    ),
    holdem=re.compile(r"^Holdem (?P<limit>no limit|pot limit|fixed limit|limit)$"),
    price=re.compile(r" buyIn: (?P<price>.*?) level: "),  # its first part includes any bounty
    seat=re.compile(rf"{_SEAT} \((?P<stack>[0-9.]+)(?:, ?(?P<bounty>[^()]+) bounty)?\)"),
    move=re.compile(rf"(?P<name>.+?) {_move()}"),
    won=_WON,
)

POKER_888 = Site(
    "888poker",
    start=re.compile(r"\*{5} (?:888|Cassava|Pacific).* Hand History for Game (?P<number>(?P<order>[0-9]*))"),
    tournament=re.compile(r"^Tournament #(?P<number>[0-9]*)", re.MULTILINE),
    level=re.compile(r"^(?P<small>[^/\n]+)/(?P<big>[^/\n]+) Blinds (?P<game>.+?) - \*", re.MULTILINE),
    holdem=re.compile(r"^(?P<limit>No Limit|Pot Limit|Fix Limit|Limit) Holdem$"),
    price=re.compile(r"^Tournament #[0-9]+ (?P<price>.*)", re.MULTILINE),
    seat=re.compile(rf"{_SEAT} \( (?P<stack>[^()]+) \)"),
    move=re.compile(rf"(?P<name>.+?) {_verb(_VERBS)}(?: \[(?P<chips>[^\[\]]+)\])?"),
    won=re.compile(r".+ collected \[(?P<chips>[^\[\]]+)\]"),
    shows=re.compile(r"(?P<name>.+) (?:shows|mucks) \[(?P<cards>[^\[\]]+)\]"),
)

WPN = Site(
    "WPN",
    start=re.compile(r"(?:Game )?Hand #(?P<number>(?P<order>[0-9]+)) - "),
    tournament=re.compile(r"Tournament #(?P<number>[0-9]*)"),
    level=re.compile(r"Tournament #[0-9]+ - (?P<game>.+) - Level [0-9]+ \((?P<small>[0-9,.]+)/(?P<big>[0-9,.]+)\) ?- "),
    holdem=re.compile(r"^Holdem ?\((?P<limit>No Limit|Pot Limit|Fixed Limit)\)$"),
    price=re.compile(r" - (?P<price>.*\+.*) Tournament #"),  # a lone amount in a name is the prize pool
    seat=re.compile(rf"{_SEAT} \((?P<stack>[0-9,.]+)\)(?P<note> is sitting out)?"),
    move=re.compile(rf"(?P<name>.+?) {_move()}"),
    # A winner is named only at a showdown, and a side pot that nobody contests counts as uncalled.
    won=re.compile(r"(?:Total pot |Uncalled bet \()(?P<chips>[0-9,.]+)(?:\) returned to .+| \|.*)?"),
    # At a new table, everyone is dealt one card for the button.
    notice=re.compile(r".* said,.*|Dealt to .+ \[\w{2,3}\]|Seat [0-9]+: .+ (?:will be allowed to play|waits for) .*"),
)

PARTYPOKER = Site(
    "partypoker",
    start=re.compile(r"\*{5} Hand History For Game (?P<number>(?P<order>[0-9]{1,13})\w*)"),
    tournament=re.compile(r"Tournament #(?P<number>[0-9]*)"),
    level=re.compile(r"^(?P<small>[0-9,.]+)/(?P<big>[0-9,.]+) Tourney (?P<game>.+? Game Table \(\w+\))", re.MULTILINE),
    holdem=re.compile(r"^Texas Holdem Game Table \((?P<limit>NL|PL|FL)\)$"),
    price=re.compile(r"\(Buyin (?P<price>[^()]*)\)"),
    seat=re.compile(rf"{_SEAT} \((?P<stack>[0-9,.]+)\)"),
    move=re.compile(
        rf"(?P<name>.+?) {_verb(_VERBS)}(?: (?:[0-9,.]+ (?P<to>to) |(?P<bracket>\())(?P<chips>[0-9,.]+)(?(bracket)\)))?"
    ),
    won=re.compile(r".+ balance [0-9,.]+, bet [0-9,.]+, collected (?P<chips>[0-9,.]+), (?:net|lost) .*"),
    shows=re.compile(r"(?P<name>.+) balance [0-9,.]+, [^\[\]]+\[(?P<cards>[^\[\]]+)\].*"),
)

_IPOKER = {"Fold": "folds", "Check": "checks", "Call": "calls", "Bet": "bets", "Allin": "bets"}
_IPOKER |= {"Raise": "raises", "Raise (NF)": "raises"}
_IPOKER |= {"Post Ante": "ante", "Post SB": "small blind", "Post BB": "big blind"}
IPOKER = Site(  # as PokerTracker and the site's own export write it
    "iPoker",
    start=re.compile(r"GAME #(?P<number>(?P<order>[0-9]+))[: ]"),
    tournament=re.compile(r"(?P<number>[0-9]*)(?:, [0-9]+)? \(Tournament: "),
    level=re.compile(r"^GAME #\S+(?: Version:\S+)?(?: Uncalled:\w)? +(?P<game>.+?) +Tournament "),
    holdem=re.compile(r"^Texas Hold'em +(?P<limit>NL|PL|L)$"),
    price=re.compile(r" Buy-In: (?P<price>[^()]*)\)"),
    seat=re.compile(rf"{_SEAT} \((?P<stack>[^()]+) in chips\)(?P<note> +DEALER)?"),
    move=re.compile(rf"(?P<name>.+): (?P<to>(?=Raise))?(?P<all_in>(?=Allin))?{_verb(_IPOKER)}(?: (?P<chips>\S+))?"),
    won=re.compile(r".+: wins (?P<chips>\S+)"),
    shows=re.compile(r"(?P<name>.+): (?:Shows|Mucks) \[(?P<cards>[^\[\]]+)\].*"),
    verbs=_IPOKER,
)

_IGNITION = {"Fold": "folds", "Folds": "folds", "Checks": "checks", "Call": "calls", "Calls": "calls"}
_IGNITION |= {"Bets": "bets", "Bets chip info": "bets", "Raises": "raises", "All-in": "all in", "Ante chip": "ante"}
_IGNITION |= dict.fromkeys(("Small blind", "Small Blind", "Ante/Small blind"), "small blind")
_IGNITION |= dict.fromkeys(("Big blind", "Big Blind", "Big blind/Bring in"), "big blind")
_POSITION = r"(?:UTG(?:\+[1-7])?|Dealer|Small Blind|Big Blind)"
_PLAYER = rf"(?P<name>{_POSITION}(?: \[ME\])?)"
_SPOT = r" : Card dealt to a spot \[(?P<cards>[^\[\]]+)\]"
IGNITION = Site(  # Bovada and Bodog too
    "Ignition",
    start=re.compile(r"(?:Ignition|Bovada|Bodog)[A-Za-z. ]* Hand #(?P<number>C?(?P<order>[0-9]+))"),
    tournament=re.compile(r"Tournament #(?P<number>[A-Z0-9-]*)"),
    level=re.compile(r"#\w+:? (?P<game>.+?) ?- Level [0-9]+ \((?P<small>[0-9,.]+)/(?P<big>[0-9,.]+)\)"),
    # Most headings give the speed in place of the limit.
    holdem=re.compile(r"^HOLDEM Tournament (?:.*, (?P<limit>(?:Pot |Fixed )?Limit)$)?"),
    price=re.compile(r" Buyin: (?P<price>\S+), "),
    seat=re.compile(rf"Seat (?P<number>[0-9]{{1,6}}): {_PLAYER} \((?P<stack>[^()]+) in chips\)"),
    move=re.compile(
        rf"{_PLAYER} : (?P<to>(?=Raises|All-in\(raise))?{_verb(_IGNITION)}(?: ?\([\w -]+\))?"
        r"(?:(?: [0-9,.]+ to)? (?P<chips>[0-9,.]+)| & (?i:shows) .*)?"
    ),
    won=re.compile(rf"{_PLAYER} : Hand [Rr]esult(?:-Side [Pp]ot)? (?P<chips>[0-9,.]+)"),
    # Everyone's cards are there, but only hero's were known during the play.
    shows=re.compile(_PLAYER + _SPOT),
    dealt=re.compile(rf"(?P<name>{_POSITION} \[ME\]){_SPOT}"),
    verbs=_IGNITION,
)

SITES = (
    POKERSTARS,
    POKERSTARS_IN_PORTUGUESE,
    GGPOKER,
    WINAMAX,
    POKER_888,
    WPN,
    PARTYPOKER,
    IPOKER,
    COINPOKER,
    IGNITION,
)
SITE_NAMES = ", ".join(dict.fromkeys(site.name for site in SITES))
LIMITS = {"nl": "no limit", "pl": "pot limit", "fl": "fixed limit", "l": "fixed limit"}

# These read alike on every site.
SEAT_START = re.compile(r"(?:Seat|Lugar) [0-9]+:")
BUTTON = re.compile(r"(?:Seat|Lugar) #?([0-9]{1,2})(?: is the button| é o botão|: .+\) +DEALER)$", re.MULTILINE)
FIRST_ROUND = re.compile(r"\*+ (?:HOLE CARDS|PRE-FLOP|Dealing down cards|CARTAS DA MÃO) \*+")
LATER_ROUND = re.compile(r"\*+ (?:FLOP|TURN|RIVER|Dealing (?i:flop|turn|river)) \*+.*|Card to the table \[.*\]")
SUMMARY = re.compile(r"\*+ (?:SUMMARY|Summary|SUMÁRIO|RESUMO) \*+")


def site_of(line: str) -> Site | None:
    """If this is the first line of a hand."""
    if known := next((site for site in SITES if site.start.match(line)), None):
        return known
    other = LIKE_POKERSTARS.start.match(line)
    return LIKE_POKERSTARS._replace(name=other["site"]) if other else None
