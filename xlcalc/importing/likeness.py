"""Signs that a new result and a row of the log are one game, though the rules of matching keep them apart."""

from functools import lru_cache
from math import isclose

from xlcalc.bankroll.ledger import Kind
from xlcalc.importing.facts import Facts
from xlcalc.reading.later_days import LIVE_EVENT, USUAL_EVENT
from xlcalc.reading.log_words import known_site, plain_words

_BANK_TRANSFER = 5  # days, between the date in a player's own sheet and the site's
_HIGHEST_FEE = 0.2  # of the buy-in, as in a small live game
TIME_ZONES = 13 * 60  # minutes, by which two clocks may differ


def origin_of(facts: Facts) -> str:
    """The most that it is known by. Rows from one source are alike in that."""
    return "ID" if facts.id else "day" if facts.minute is None else "time"


def is_like(result: Facts, row: Facts) -> bool:
    if not _could_be_one(result, row) or (result.site and row.site and result.site != row.site):
        return False
    if result.minute and row.minute and result.day and row.day:
        minutes = 24 * 60 * (result.day - row.day).days + result.minute - row.minute
        if abs(minutes) > TIME_ZONES:
            return False
    return bool((result.site and row.site) or words_in(result.event) & words_in(row.event))


@lru_cache(maxsize=1024)
def words_in(event: str) -> frozenset[str]:
    return frozenset(word for word in plain_words(event).split() if word.isalpha())


def _day_and_name(facts: Facts) -> object:
    return facts.event and (facts.day, plain_words(facts.event).removeprefix("the "))


def _day_and_words(facts: Facts) -> object:
    return words_in(facts.event) and (facts.day, words_in(facts.event))


def _day_and_price(facts: Facts) -> object:
    return facts.event and (facts.day, facts.buy_in or facts.cost)


def _day_and_first_word(facts: Facts) -> object:
    return facts.event and (facts.day, _first_word(facts.event))


@lru_cache(maxsize=1024)
def _first_word(event: str) -> str:
    return next((word for word in plain_words(event).split() if word.isalpha() and word != "the"), "")


def _day_and_multiple(facts: Facts) -> object:
    """How many times its cost a game paid, which is the same in any currency."""
    return facts.cost and facts.cash and (facts.day, round(facts.cash / facts.cost, 1))


def _name_and_price(facts: Facts) -> object:
    return facts.event and (facts.event.casefold(), facts.cost, facts.site)


def _day_and_net(facts: Facts) -> object:
    """Some write only what a cash session won or lost."""
    return facts.kind == Kind.CASH_GAME and (facts.day, round(facts.cash - facts.cost))


def _day_and_transfer(facts: Facts) -> object:
    return (facts.kind or 0) >= Kind.DEPOSIT and (facts.day, facts.kind, facts.site)


def _whole_cash(facts: Facts) -> object:
    return round(facts.cash)


def _is_near(result: Facts, row: Facts) -> bool:
    """A later day of an event has a buy-in but no cost."""
    is_later_day = any(each.buy_in and not each.cost for each in (result, row))
    has_one_price = bool({result.cost, result.buy_in} & {row.cost, row.buy_in} - {0})
    has_one_name = has_one_price and words_in(result.event) & words_in(row.event)
    most = USUAL_EVENT if is_later_day else LIVE_EVENT if has_one_name else has_one_price
    if (result.kind or 0) >= Kind.DEPOSIT and result.kind == row.kind and origin_of(result) != origin_of(row):
        most = _BANK_TRANSFER
    is_same_event = is_later_day and result.cash == row.cash and result.buy_in == row.buy_in
    return result.days_from(row) <= most and (is_same_event or _could_be_one(result, row))


def _is_named_in_full(result: Facts, row: Facts) -> bool:
    """One name is the other with more to it, such as a price. A cost may lack the fee, or the re-entries."""
    short, full = sorted((set(plain_words(each.event).split()) - {"the"} for each in (result, row)), key=len)
    low, high = sorted(each.buy_in or each.cost for each in (result, row))
    is_price_alike = bool(low) and (high <= low * (1 + _HIGHEST_FEE) or isclose(high / low, round(high / low)))
    has_words = bool(words_in(" ".join(short)))
    return has_words and short < full and is_price_alike and (result.is_bare or row.is_bare) and is_like(result, row)


def _may_be_converted(result: Facts, row: Facts) -> bool:
    """People type a game in their own currency, and the site then gives it in another."""
    short, full = sorted((set(plain_words(each.event).split()) for each in (result, row)), key=len)
    is_alike = bool(result.cash and row.cash) or (short <= full and result.cash == row.cash)
    return result.currency != row.currency and (result.is_bare or row.is_bare) and is_alike and is_like(result, row)


def _gains_a_prize(result: Facts, row: Facts) -> bool:
    return row.is_bare and result.cash > row.cash == 0 and _is_near(result, row)


def _could_be_one(result: Facts, row: Facts) -> bool:
    if (result.id and row.id) or (result.player and row.player and result.player != row.player):
        return False
    if result.site != row.site and known_site(result.site) and known_site(row.site):
        return False
    return len({(each.kind or 0) >= Kind.DEPOSIT for each in (result, row)}) == 1


SIGNS = (
    (_day_and_name, _is_near),
    (_day_and_words, _is_named_in_full),
    (_day_and_price, _is_named_in_full),
    (_day_and_first_word, _may_be_converted),
    (_day_and_multiple, _may_be_converted),
    (_whole_cash, _is_near),
    (_day_and_net, _is_near),
    (_day_and_transfer, _is_near),
    (_name_and_price, _gains_a_prize),
)
"""What only one result and one row may share, and what else must then hold for them to be marked."""
