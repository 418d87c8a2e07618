"""Which of a file's results a log has already."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import isclose
from typing import NamedTuple

from xlcalc.bankroll.ledger import Kind
from xlcalc.importing.facts import Facts
from xlcalc.reading.later_days import USUAL_EVENT
from xlcalc.reading.log_words import known_site

_NEARBY_DAYS = 2  # without a site, a file's own numbers could be anybody's


class Matches(NamedTuple):
    """Results go by their place in the file, and rows by theirs in the log."""

    same_id: dict[int, int]
    differing: dict[int, int]
    """Those of `same_id` whose amounts are not the row's."""
    alike: dict[int, int]
    """Known by their day and amounts."""
    renamed: dict[int, int]
    """New ones that a row would match in ID and amounts, but for the player's name."""


class LogIndex:
    """The rows of a log, found by ID or by day and amounts. Each row can stand for only one result of a file."""

    def __init__(self) -> None:
        self.facts: list[Facts] = []
        self._by_id: dict[str, list[int]] = defaultdict(list)
        self._by_amounts: dict[object, list[int]] = defaultdict(list)

    def extend(self, rows: Iterable[Facts]) -> None:
        for at, row in enumerate(rows, len(self.facts)):
            self.facts.append(row)
            self._by_amounts[row.day, row.cost, row.cash].append(at)
            if row.id:
                self._by_id[row.id].append(at)

    def count(self, site: str, game: str) -> int:
        return sum(self.facts[row].site == site for row in self._by_id.get(game, ()))

    def learn(self, at: int, result: Facts) -> None:
        """The row gains what it lacked of the result's ID, site and player."""
        row = self.facts[at]
        if result.id and not row.id:
            self._by_id[result.id].append(at)
        self.facts[at] = row._replace(
            id=row.id or result.id, site=row.site or result.site, player=row.player or result.player
        )

    def match(self, results: Sequence[Facts]) -> Matches:
        matches, games, days = Matches({}, {}, {}, {}), defaultdict(list), defaultdict(list)
        for at, result in enumerate(results):
            if result.id in self._by_id:
                games[result.site, result.id, result.player].append(at)
        taken: set[int] = set()
        # A row that names no player goes to the one whose amounts it has.
        for entries in sorted(games.values(), key=lambda each: not self._has_amounts_of(results[each[0]])):
            self._match_game(results, entries, taken, matches)
        for at, result in enumerate(results):
            if at not in matches.same_id and result.day:
                days[result.day, result.cost, result.cash].append(at)
        for key, alike in days.items():
            free = [row for row in self._by_amounts.get(key, ()) if row not in taken]
            matches.alike.update(self._match_alike(results, alike, free) if free else {})
        return matches

    def _has_amounts_of(self, result: Facts) -> bool:
        return any(self.facts[row].amounts == result.amounts for row in self._by_id[result.id])

    def _match_game(self, results: Sequence[Facts], entries: list[int], taken: set[int], matches: Matches) -> None:
        """One file may have a row for each entry into a game, and another one row for them all."""
        game = results[entries[0]]
        of_game = [row for row in self._by_id[game.id] if row not in taken and _is_same_game(game, self.facts[row])]
        rows = [row for row in of_game if _agree(game.player, self.facts[row].player)]
        if not rows:
            twins = (row for row in of_game if self.facts[row].amounts == game.amounts)
            matches.renamed.update(zip(entries, twins, strict=False))
            return
        waiting = defaultdict(list)
        for row in reversed(rows):
            waiting[self.facts[row].amounts].append(row)
        pairs = {at: waiting[results[at].amounts].pop() for at in entries if waiting[results[at].amounts]}
        left = sorted((row for each in waiting.values() for row in each), key=lambda row: -self.facts[row].cost)
        if left and (rest := dict.fromkeys((at for at in entries if at not in pairs), left[0])):
            if not _add_up_alike([results[at] for at in rest], [self.facts[row] for row in left]):
                matches.differing.update(rest)
            pairs |= rest
        matches.same_id.update(pairs)
        taken.update(pairs.values())

    def _match_alike(self, results: Sequence[Facts], alike: list[int], free: list[int]) -> dict[int, int]:
        """By count. Those that say most choose first, and each takes the row that has most in common with it."""
        waiting: dict[int | None, dict[Facts, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row in reversed(free):
            facts = self.facts[row]
            waiting[facts.minute][facts._replace(id=facts.id and "some")].append(row)
        pairs = {}
        for at in sorted(alike, key=lambda at: -_in_common(results[at], results[at])):
            result = results[at]
            times = list(waiting) if result.minute is None else [result.minute, None]
            fitting = (facts for minute in times for facts in waiting.get(minute, ()) if _may_be_one(result, facts))
            if best := max(fitting, key=lambda facts: _in_common(result, facts), default=None):
                rows = waiting[best.minute]
                pairs[at] = rows[best].pop()
                if not rows[best]:
                    del rows[best]
        return pairs


def _agree(one: object, other: object) -> bool:
    """Where both say something."""
    return not one or not other or one == other


def are_far_apart(result: Facts, row: Facts) -> bool:
    return result.days_from(row) > USUAL_EVENT


def _is_same_game(result: Facts, row: Facts) -> bool:
    """Of two with one ID. A site that xlcalc does not know may be the player's own word for the other."""
    if are_far_apart(result, row) and not known_site(row.site) and result.event != row.event:
        return False  # a club's numbers start again each season
    if result.site and row.site:
        are_known = known_site(result.site) and known_site(row.site)
        return result.site == row.site or (not are_known and (result.day, result.amounts) == (row.day, row.amounts))
    return result.days_from(row) <= _NEARBY_DAYS


def _may_be_one(result: Facts, row: Facts) -> bool:
    """Of two with one day, cost and cash, and with times that agree."""
    moves_money = {each.kind is not None and each.kind >= Kind.DEPOSIT for each in (result, row)}
    return (
        not (result.id and row.id)
        and len(moves_money) == 1
        and _agree(result.kind, row.kind)
        and _agree(result.site, row.site)
        and _agree(result.player, row.player)
        and (not result.currency or not row.currency or bool(result.currency & row.currency))
    )


def _in_common(result: Facts, row: Facts) -> float:
    """The name only tells apart rows that are otherwise as good."""
    details = zip(result.details, row.details, strict=True)
    return sum(bool(one and one == other) for one, other in details) + (result.event == row.event) / 2


def _add_up_alike(results: Sequence[Facts], rows: Sequence[Facts]) -> bool:
    ours, theirs = (map(sum, zip(*(each.amounts for each in side), strict=True)) for side in (results, rows))
    return all(isclose(one, other, abs_tol=0.005) for one, other in zip(ours, theirs, strict=True))
