"""The hand in use. All of it is pasted on the sheet Review, or else all of it is typed on the sheet Table."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import guards, inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call, FromInput, Labelled
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import AND, COUNTA, IF, IFERROR, MAX, OR
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table, strike_out
from xlcalc.templates.kit.sentences import unless
from xlcalc.templates.kit.sheets import dress
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.kit.workings import Working

SEATS = 10
LINES = 200
_PIECES = 6  # more columns, for a line that a paste has split at its commas
_IN_CHIPS = 1000  # stacks in big blinds have fractions, and run into the hundreds


class Typed:
    def __init__(self, book: Book) -> None:
        aside = tr(
            "List the stacks as they were before the blinds, in order of action, ending with the big blind. Action: "
            "blank or fold, call, all in, or the chips raised to, and 2200 then fold for two. Range: blank for the one "
            "that is assumed. The chart is on the sheet Review."
        )
        self.page = page = Page(book, Phrase("Table"), tr("Type a hand"), aside, landscape=True)
        table = Table(page, SEATS)
        table.numbering("#", "Typed_seats", 3.5)
        self.positions = table.result(tr("Position"), "Typed_positions", look.TEXT_RESULT, 12)
        self.players = table.input(tr("Player"), "Players", inputs.TEXT, 12)
        self.stacks = table.input(tr("Stack"), "Stacks", inputs.CHIPS, 10)
        hint = tr("The cash that knocking this player out pays at once.")
        self.bounties = table.input(tr("Bounty"), "Bounties", inputs.MONEY, 9, hint)
        self.actions = table.input(tr("Action"), "Actions", inputs.TEXT, 14)
        self.ranges = table.input(tr("Range"), "Ranges", inputs.TEXT, 24)
        form = Form(page, 18, 12)
        form.section(tr("The hand"))
        self.blinds = [
            form.input(tr("Small blind"), "Small_blind", inputs.CHIPS),
            form.input(tr("Big blind"), "Big_blind", inputs.CHIPS),
            form.input(tr("Ante from each"), "Ante", inputs.CHIPS),
            form.input(tr("Big-blind ante"), "Big_blind_ante", inputs.CHIPS),
        ]
        self.hero = form.input(tr("Your seat (#)"), "Hero", inputs.COUNT_OF, tr("Blank if you are first to act."))
        self.hand = form.input(tr("Your hand"), "Hero_hand", inputs.TEXT)
        self.inputs, in_chips = [*table.inputs, *form.inputs], MAX(self.stacks) >= _IN_CHIPS
        self.typos = [*table.typos, *form.typos, *(blind.missing for blind in self.blinds[:2])]
        self.typos += [Call("XLCALC_NUMBER", value=self.bounties).why]
        self.typos += [chips.not_a_share(in_chips) for chips in (self.stacks, *self.blinds)]


class Pasted:
    """Its box comes under a form, in the page's last columns, so that long lines and their pieces have room."""

    def __init__(self, form: Form) -> None:
        page, book, label = form.page, form.page.book, tr("Paste a hand here")
        heading = form.section(label)
        box = Box(heading.top + 1, heading.left, LINES)
        for _ in range(_PIECES):
            page.add_column(9, printed=False)
        dress(page.sheet, box._replace(columns=2), look.PASTED, look.TEXT)
        dress(page.sheet, box._replace(left=box.left + 2, columns=_PIECES - 1), look.PLAIN, look.TEXT)
        for row in range(box.top, box.top + LINES):
            page.sheet.cell(row, box.left).alignment = look.RUNS_ON
        lines = Input(book, "History", page.sheet, box, label, inputs.TEXT)
        Input(book, "_History_pieces", page.sheet, box._replace(left=box.left + 1, columns=_PIECES), label, inputs.TEXT)
        self._cells = Labelled("_History_cells", page.sheet, box._replace(columns=1 + _PIECES))
        self._cells.label = tr("the pasted hand")
        book.moved_inputs += [guards.in_place(lines, heading._replace(columns=1)), guards.nothing_below(lines)]
        page.cursor = box.first
        self.is_there = book.work.value("Is_pasted", COUNTA(self._cells) > 0)

    def item(self, name: str, **more: Value) -> Call:
        return Call("HISTORY_READ", history=self._cells, item=name, **more)


class InUse:
    """What the formulas get. The `instead` inputs come before what is pasted or typed."""

    def __init__(self, typed: Typed, pasted: Pasted, instead: dict[str, Input]) -> None:
        self._work, self._pasted, self._typed, self._instead = typed.page.book.work, pasted, typed, instead
        work, self.is_pasted = self._work, pasted.is_there
        for cells in typed.inputs:
            strike_out(cells, self.is_pasted)
        self.typos = work.first_problem("Typed_problem", *typed.typos)
        self.problem = work.first_problem("Hand_problem", IF(self.is_pasted, pasted.item("hero").why, self.typos))
        self._is_read = work.value("Is_read", AND(self.is_pasted, self.problem == ""))
        self.names = self._column("Who", pasted.item("names"), typed.players)
        self._stacks = self._column("Chips", pasted.item("stacks"), typed.stacks)
        self.stacks = FromInput(self._stacks, typed.stacks)
        self.chips = work.array("Numbers", SEATS, IF(self.is_pasted, IFERROR(self._stacks + 0, 0), typed.stacks.number))
        self.actions = self._column("Moves", pasted.item("last_actions"), typed.actions)
        self.ranges = self._overridden("Fixed", instead["ranges"], IF(self.is_pasted, "", _as_typed(typed.ranges)))
        items = "small_blind", "big_blind", "ante", "big_blind_ante"
        self.blinds = work.column("Blinds", 4, lambda row: self._value(items[row - 1], typed.blinds[row - 1].number))
        cards = self._value("hand", typed.hand & "")
        self.cards = work.value("Cards", IF(is_blank(instead["hand"]), cards, instead["hand"]))
        self.played = work.value("Did", IF(is_blank(instead["hand"]), self._value("played", ""), ""))
        printed = work.array("Printed", SEATS, IF(self._is_read, pasted.item("bounties"), 0))
        self.prints_bounties = printed[1] + printed[2] > 0
        self.buy_in = work.value("Paid_in", IF(self._is_read, IFERROR(pasted.item("buy_in"), 0), 0))
        self.no_decision = work.first_problem("No_decision", IF(self._is_read, pasted.item("played").why, ""))

    def bounties(self, share: Input) -> Working:
        read = self._column("Paid", self._pasted.item("bounties_paid", share=share.number), self._typed.bounties)
        return self._overridden("Cash", self._instead["bounties"], read)

    def hero(self, pusher: Input) -> Working:
        """With no seat, action or range typed, hero is the pusher of the sheet Ranges."""
        typed = self._typed
        is_told = OR(typed.hero.number > 0, COUNTA(typed.actions, typed.ranges) > 0)
        return self._work.value("You", self._value("hero", IF(is_told, typed.hero.number, MAX(pusher.number, 0))))

    def _column(self, name: str, read: Call, typed: Input) -> Working:
        """Past the last player, an array that was read holds errors."""
        pasted = self._work.array(f"Read_{name}", SEATS, IF(self._is_read, read, ""))
        return self._work.array(name, SEATS, IF(self.is_pasted, IFERROR(pasted, ""), _as_typed(typed)))

    def _value(self, item: str, typed: Value) -> Expr:
        return IF(self.is_pasted, unless(self.problem, IFERROR(self._pasted.item(item), "")), typed)

    def _overridden(self, name: str, instead: Input, usual: Expr) -> Working:
        given = self._work.array(f"Given_{name}", SEATS, usual)
        return self._work.array(name, SEATS, IF(instead == "", given, instead))


def _as_typed(cells: Input) -> Expr:
    return IF(cells == "", "", cells)
