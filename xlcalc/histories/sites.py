"""How each site writes a hand. A pattern for a move is tied to the end of its line, so a name may hold anything."""

import re
from typing import NamedTuple

Pattern = re.Pattern[str]


class Site(NamedTuple):
    start: Pattern
    """The first line of a hand."""
    tournament: Pattern
    """Found in the heading, which is all before the seats, unless this is a cash game."""
    level: Pattern
    """Found in the heading: `game`, `small`, `big`, and `ante` where the site prints it."""
    holdem: Pattern
    """Found in `game` if that is hold'em, with its `limit`."""
    seat: Pattern
    """`number`, `name`, `stack`, and perhaps `bounty` and a `note`."""
    move: Pattern
    """`name`, `verb`, and perhaps `chips`. Those are added to the player's bet, unless `to` makes them its total."""
    won: Pattern
    """`chips` that someone takes from the pot."""


_VERB = (
    r"(?P<verb>folds|checks|calls|bets|raises"
    r"|posts (?:the )?(?:big blind ante|small blind|big blind|ante))"
)
_CHIPS = r"[^a-z\s]?[0-9][^\s]*"
_MOVE = rf"{_VERB}(?: (?:{_CHIPS} (?P<to>to) )?(?P<chips>{_CHIPS}))?(?P<all_in> and is all-in)?(?: \[[\w ]+\])?"
_WON = re.compile(rf".+ collected (?P<chips>{_CHIPS}) from (?:main |side )?pot(?:[- ][0-9]+)?")

POKERSTARS = Site(
    start=re.compile(r"PokerStars [A-Za-z ]*(?:Hand|Game) #[0-9]+:"),
    tournament=re.compile(r"Tournament #"),
    level=re.compile(
        r"Tournament #[0-9]+,? *(?P<game>.*?)(?: +- +(?:Match Round \w+, ?)?Level ?\w+)? ?"
        r"\((?P<small>[0-9,.]+)/(?P<big>[0-9,.]+)(?:\((?P<ante>[0-9,.]+)\))?\) +- +[0-9]"
    ),
    # Only the end counts, since a tournament's own name comes first. "6+ Hold'em" is short deck.
    holdem=re.compile(
        r"(?<!6\+ )Hold['’]em (?P<limit>No Limit|Limit|Pot Limit(?: Pre-Flop, ?No Limit Post-Flop)?)\)? *$"
    ),
    seat=re.compile(
        r"Seat (?P<number>[0-9]{1,2}): (?P<name>.+) \((?P<stack>[^()]+) in chips(?:, ?(?P<bounty>[^()]+) bounty)?\)"
        r"(?P<note> is sitting out| out of hand.*)?"
    ),
    move=re.compile(rf"(?P<name>.+): {_MOVE}"),
    won=_WON,
)

GGPOKER = POKERSTARS._replace(start=re.compile(r"Poker Hand #[A-Z]*[0-9]+:"))

WINAMAX = Site(
    start=re.compile(r"Winamax Poker - "),
    tournament=re.compile(r"^Winamax Poker - Tournament"),
    level=re.compile(
        r"HandId: #[0-9-]+ - (?P<game>[^()\n]+) \((?:(?P<ante>[^()/]+)/)?(?P<small>[^()/]+)/(?P<big>[^()/]+)\)"
    ),
    holdem=re.compile(r"^Holdem (?P<limit>no limit|pot limit|fixed limit|limit)$"),
    seat=re.compile(
        r"Seat (?P<number>[0-9]{1,2}): (?P<name>.+) \((?P<stack>[0-9.]+)(?:, ?(?P<bounty>[^()]+) bounty)?\)"
    ),
    move=re.compile(rf"(?P<name>.+?) {_MOVE}"),
    won=_WON,
)

POKER_888 = Site(
    start=re.compile(r"\*{5} (?:888|Cassava|Pacific).* Hand History for Game "),
    tournament=re.compile(r"^Tournament #", re.MULTILINE),
    level=re.compile(r"^(?P<small>[^/\n]+)/(?P<big>[^/\n]+) Blinds (?P<game>.+?) - \*", re.MULTILINE),
    holdem=re.compile(r"^(?P<limit>No Limit|Pot Limit|Fix Limit|Limit) Holdem$"),
    seat=re.compile(r"Seat (?P<number>[0-9]{1,2}): (?P<name>.+) \( (?P<stack>[^()]+) \)"),
    move=re.compile(rf"(?P<name>.+?) {_VERB}(?: \[(?P<chips>[^\[\]]+)\])?"),
    won=re.compile(r".+ collected \[(?P<chips>[^\[\]]+)\]"),
)

SITES = (POKERSTARS, GGPOKER, WINAMAX, POKER_888)

# These read alike on every site.
SEAT_START = re.compile(r"Seat [0-9]+:")
BUTTON = re.compile(r"Seat #?([0-9]{1,2}) is the button$", re.MULTILINE)
DEALT = re.compile(r"Dealt to (?P<name>.+) \[(?P<cards>[^\[\]]+)\]")
FIRST_ROUND = re.compile(r"\*+ (?:HOLE CARDS|PRE-FLOP|Dealing down cards) \*+")
LATER_ROUND = re.compile(r"\*+ (?:FLOP|TURN|RIVER|Dealing (?:flop|turn|river)) \*+.*")
SUMMARY = re.compile(r"\*+ (?:SUMMARY|Summary) \*+")
CHAT = re.compile(r" said,")
