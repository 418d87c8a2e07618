"""Adding files to a log, so that each result counts once."""

import datetime
from collections import Counter
from collections.abc import Callable, Sequence

from xlcalc.bankroll.ledger import Kind
from xlcalc.errors import show
from xlcalc.files import HostError
from xlcalc.importing.facts import Facts, facts_of
from xlcalc.importing.look_alikes import have_other_names, look_alikes, may_be_live_and_online, weak_matches
from xlcalc.importing.matching import LogIndex, Matches, are_far_apart
from xlcalc.importing.reconciling import carried_over, doubts, missing_money, other_parts
from xlcalc.importing.results import (
    BUY_IN,
    DATE,
    EVENT,
    FIELD,
    HOURS,
    ID,
    KIND,
    LOG_NAMES,
    MARKUP,
    NOTES,
    OPENING_BALANCE,
    PLAYER,
    SITE,
    SOLD,
    Cells,
    ImportFlags,
    LogRow,
    Statement,
    counted,
    currencies_in,
)
from xlcalc.reading.event_names import ANOTHER_ENTRY
from xlcalc.reading.log_words import TO_CHECK, id_text, site_key
from xlcalc.reading.row_names import account_stated

_MOST_NAMED = 20  # results, for each kind of remark
_MAY_GAIN = {
    HOURS: "hours",
    FIELD: "field size",
    SOLD: "share sold",
    MARKUP: "markup",
    NOTES: "notes",
    BUY_IN: "buy-in",
    SITE: "site",
    ID: "ID",
    PLAYER: "player",
}


class GrowingLog:
    """The rows that were there stay as they are, except that a blank may gain what only an export knows."""

    def __init__(self, rows: list[Cells], place: Callable[[int], str], flags: ImportFlags) -> None:
        """`place` names one of the `rows`."""
        self.rows, self.stored, self._place, self._flags = rows, len(rows), place, flags
        self.gained: list[tuple[int, int]] = []
        """The row and the column of each blank that was filled in."""
        self.own_currency = frozenset[str]()
        """As shown by a result that one side has with a currency, and the other without."""
        self.foreign: set[str] = set()
        """The currencies that a file names for only some of its rows, where most of the log has none."""
        self.differences: list[str] = []
        """The lines of the account that name a row that a file disagrees with."""
        self._index = LogIndex()

    @property
    def added(self) -> list[Cells]:
        """Oldest first."""
        latest = datetime.datetime.max
        return sorted(
            self.rows[self.stored :], key=lambda row: row[DATE] if isinstance(row[DATE], type(latest)) else latest
        )

    def add(
        self, name: str, rows: list[Cells], place: Callable[[int], str] = str, statement: Statement | None = None
    ) -> list[str]:
        """Returns the account of it."""
        index, before = self._index, len(self.rows)
        if "" in (named := currencies_in(rows)) and len(named) > 1:
            in_all = named + currencies_in(self.rows)
            self.foreign |= {name for name in named if in_all[name] < in_all[""]}
        index.extend(facts_of(self.rows[len(index.facts) :], self._place))
        has_balance = any(row[KIND] == Kind.DEPOSIT and account_stated(str(row[EVENT])) is not None for row in rows)
        results = facts_of(rows, place) if before or has_balance else []
        matches = index.match(results)
        for at in other_parts(statement, results, index.facts, matches.same_id) if statement and before else ():
            if index.facts[matches.same_id.pop(at)].cost and results[at].cost:
                rows[at][EVENT] = f"{rows[at][EVENT] or 'Tournament'} ({ANOTHER_ENTRY})"
            matches.differing.pop(at, None)
        apart = {at: row for at, row in matches.alike.items() if may_be_live_and_online(results[at], index.facts[row])}
        for at in apart if self._flags.alike != "known" else ():
            del matches.alike[at]
        known = self._known(name, results, matches)
        notes = [] if statement else self._differences(results, matches)
        notes += [
            f"{self._describe(row)} has another share sold or markup in {name}. The log's row stays; change it if the "
            "file is right."
            for at, row in known.items()
            if rows[at][SOLD] and self.rows[row][SOLD] and _shares(rows[at]) != _shares(self.rows[row])
        ]
        by_chance = self._other_names(results, matches.alike if known else {})
        # One match under the same name shows that the file overlaps the log.
        is_shown = matches.same_id or not all(have_other_names(results[at], index.facts[known[at]]) for at in known)
        self.differences += notes if is_shown or self._flags.alike else notes + by_chance
        notes += by_chance
        gains = [self._learn(row, rows[at], results[at]) for at, row in known.items() if at not in matches.differing]
        new = [at for at in range(len(rows)) if at not in known]
        if statement:
            notes += self._count_one_opening_balance(results, new) if before else []
        elif has_balance:
            for at in carried_over({at: results[at] for at in new}, index.facts):
                new.remove(at)
                notes.append(f"{results[at].describe()} was left out: the earlier rows add up to it.")
        doubtful = look_alikes(results, index.facts, known) | {at: apart[at] for at in apart.keys() - known.keys()}
        for at, row in doubtful.items() if self._flags.alike != "new" else ():
            rows[at][EVENT] = f"{TO_CHECK} {rows[at][EVENT] or ''}".strip()
            notes.append(
                f"{results[at].describe()} was added and marked {TO_CHECK}, since it is much like "
                f"{self._describe(row)}. If they are one result, keep the row that is right, with any ID, share sold "
                "or note of the other."
            )
        self._number_entries([rows[at] for at in new if rows[at][ID]])
        self.rows += [rows[at] for at in new]
        if statement and before:
            notes += self._reconcile(name, statement, results, matches, has_new=bool(new))
        if any(gains):
            filled = ", ".join(_MAY_GAIN.get(column, "kind") for column in sorted(set().union(*gains)))
            notes.append(f"{counted(sum(map(bool, gains)), 'row')} of the log had blanks filled in: {filled}.")
        if undated := sum(not row.day and any(row.amounts) for row in index.facts):
            notes.append(f"The log has {counted(undated, 'row')} with no date; delete any that {name} has too.")
        return [f"{name}: {len(new):,} new, {len(rows) - len(new):,} known.", *notes]

    def _reconcile(
        self, name: str, statement: Statement, results: list[Facts], matches: Matches, has_new: bool
    ) -> list[str]:
        """Any doubt is kept in a marked row of no money, so that the workbook is amber until it is dealt with."""
        rows = self._index.facts
        found = doubts(statement, results, rows, matches, self._describe)
        runs_over = any(not statement.first <= rows[row].when <= statement.last for row in matches.same_id.values())
        if not found and (has_new or runs_over):
            found = missing_money(statement, results, rows + facts_of(self.rows[len(rows) :], str))
        event = f"{TO_CHECK} The log differs from {name}"
        if found and not any(row[EVENT] == event for row in self.rows):
            advice = " ".join([*found, "Then delete this row."])
            self.rows.append(LogRow(statement.last, event, 0, 0, kind=Kind.DEPOSIT, notes=advice).cells(True))
            found.append(f"Then delete the row {show(event)}.")
        return found

    def _known(self, name: str, results: Sequence[Facts], matches: Matches) -> dict[int, int]:
        """Asks where a result may as well be another one like it."""
        rows, answer = self._index.facts, self._flags.alike
        known = matches.same_id | matches.alike
        if doubt := weak_matches([(results[at], rows[row]) for at, row in known.items()]):
            if not answer:
                raise HostError(f"{name} and the log have {doubt} Nothing was changed.")
            return {} if answer == "new" else known
        renamed = {at: row for at, row in matches.renamed.items() if at not in known}
        if renamed and not self._flags.players and self._may_be_renamed(results, renamed):
            at, row = next(iter(renamed.items()))
            if not answer:
                raise HostError(
                    f"{name} has {results[at].describe()} for the player {show(results[at].player)}, and the log has "
                    f"the same result for {show(rows[row].player)}. Add --alike known if that is one player under two "
                    "names, or --alike new if they are two. Nothing was changed."
                )
            return known if answer == "new" else known | renamed
        return known

    def _may_be_renamed(self, results: Sequence[Facts], renamed: dict[int, int]) -> bool:
        """Two players would hardly have the same result in every game that they both played."""
        rows = self._index.facts
        earlier = {rows[row].player for row in renamed.values()}
        later = {results[at].player for at in renamed}
        games = {(row.site, row.id) for row in rows if row.id and row.player in earlier}
        shared = {at for at, each in enumerate(results) if each.player in later and (each.site, each.id) in games}
        return shared <= renamed.keys()

    def _differences(self, results: Sequence[Facts], matches: Matches) -> list[str]:
        lines = [
            f"{results[at].describe()} has a cost of {show(results[at].cost)} and a cash of {show(results[at].cash)}, "
            f"but the log has {' and '.join(map(show, self._index.facts[row].amounts))}"
            + (f", in {self._place(row)}" if row < self.stored else "")
            + ". The log's row stays; change it if the file is right."
            for at, row in list(matches.differing.items())[:_MOST_NAMED]
        ]
        more = [results[at].id for at in list(matches.differing)[_MOST_NAMED:]]
        lines += [
            f"{results[at].describe()} was taken to be {self._describe(row)}, by its ID. If it is another game, type a "
            "row for it."
            for at, row in matches.same_id.items()
            if at not in matches.differing and are_far_apart(results[at], self._index.facts[row])
        ][:_MOST_NAMED]
        return lines + [f"The amounts also differ for these IDs: {', '.join(more)}."] * bool(more)

    def _number_entries(self, rows: list[Cells]) -> None:
        """A second entry or player in one game gets an ID such as 7001 (2), so that the log can tell it from a copy."""
        firsts: Counter[tuple[str, str]] = Counter()
        for row in rows:
            game = site_key(str(row[SITE] or "")), id_text(row[ID])
            firsts[game] += 1
            if (number := firsts[game] + self._index.count(*game)) > 1:
                row[ID] = f"{game[1]} ({number})"

    def _other_names(self, results: Sequence[Facts], alike: dict[int, int]) -> list[str]:
        """Two losses of one day and price may match by chance."""
        pairs = [
            (results[at], row) for at, row in alike.items() if have_other_names(results[at], self._index.facts[row])
        ]
        return [
            f"{result.describe()} was taken to be {self._describe(row)}, by its day and amounts. If it is another "
            "game, type a row for it, and move any ID and site that came with it to that row."
            for result, row in pairs[:_MOST_NAMED]
        ] + [f"So were {len(pairs) - _MOST_NAMED:,} more with other names."] * (len(pairs) > _MOST_NAMED)

    def _describe(self, row: int) -> str:
        return self._index.facts[row].describe() + (f", in {self._place(row)}" if row < self.stored else "")

    def _learn(self, at: int, cells: Cells, result: Facts) -> list[int]:
        """Returns the columns in which the row gained something."""
        row, facts = self.rows[at], self._index.facts[at]
        if any(result.amounts) and bool(result.currency) != bool(facts.currency):
            self.own_currency = result.currency or facts.currency
        blanks = [column for column in _MAY_GAIN if row[column] is None and cells[column]]
        blanks += [KIND] * (row[KIND] is None and result.kind == Kind.CASH_GAME and not facts.kind)
        # A buy-in that equals the cost says no more than a blank: many head all that they paid "Buy-in".
        blanks += [BUY_IN] * (bool(result.id) and not facts.id and 0 < result.buy_in < facts.buy_in == facts.cost)
        for column in blanks:
            row[column] = cells[column]
            self.gained.append((at, column))
        if blanks:
            self._index.learn(at, result)
        return blanks

    def _count_one_opening_balance(self, results: Sequence[Facts], new: list[int]) -> list[str]:
        """An audit opens with what the account held then. That is no new money where another row goes further back."""
        notes, rows = [], self._index.facts
        for at in [at for at in new if results[at].event == OPENING_BALANCE]:
            if any(_moves_money_before(row, results[at]) for row in rows):
                new.remove(at)
                notes.append(f"The opening balance of {show(results[at].cash)} was left out: the log starts earlier.")
        for at, opening in ((at, row) for at, row in enumerate(rows) if row.event == OPENING_BALANCE):
            is_first = not any(_moves_money_before(row, opening) for row in rows if row.when < opening.when)
            if opening.site and is_first and any(_moves_money_before(results[each], opening) for each in new):
                taken_back = self.rows[at][: len(LOG_NAMES)]
                taken_back[EVENT], taken_back[KIND] = f"{OPENING_BALANCE}, taken back", Kind.WITHDRAWAL
                self.rows.append(taken_back)
                notes.append(f"The opening balance of {opening.day} was taken back: this file starts earlier.")
        return notes


def _shares(row: Cells) -> tuple[object, ...]:
    return tuple(round(cell, 4) if isinstance(cell, float) else cell for cell in (row[SOLD], row[MARKUP] or 1.0))


def _moves_money_before(row: Facts, opening: Facts) -> bool:
    is_same_account = row.site in ("", opening.site) and (not row.currency or bool(row.currency & opening.currency))
    return (row.kind or 0) >= Kind.DEPOSIT and is_same_account and row.when <= opening.when
