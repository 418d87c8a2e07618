"""The sheet Prizes: a pay table of any length, and the players at other tables.

Both lists are computed once, into long workings. A formula takes as much of one as is filled, so that no call is
nested in another.
"""

from xlcalc.errors import Phrase
from xlcalc.reading.portions import LARGE
from xlcalc.templates.kit import inputs
from xlcalc.templates.kit.calls import Call, FromInput
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, COUNT, COUNTA, IF, MAX, MIN, NOT, OR, SUM
from xlcalc.templates.kit.inputs import Input, is_blank
from xlcalc.templates.kit.number_text import fixed
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form, Table, strike_out
from xlcalc.templates.kit.sentences import flag, say, unless
from xlcalc.templates.kit.translation import tr

MOST_LEFT = 5000
_BANDS = 60
_ODD_AVERAGE = 3  # tables seldom differ by more, so the chips are probably an average, or in another unit


class OtherTables:
    """Adds its two inputs to a form. `stacks` are the numbers at this table, and `left` is how many those are."""

    def __init__(self, form: Form, stacks: Expr, left: Expr) -> None:
        work = form.page.book.work
        self.players = form.input(
            tr("Players at other tables"), "Other_players", inputs.COUNT_OF, tr("0 at the last table.")
        )
        hint = tr("All together. If blank, their average is that of this table.")
        chips = form.input(tr("Chips at other tables"), "Other_chips", inputs.CHIPS, hint)
        count, average = self.players.number, work.value("Average", SUM(stacks) / MAX(left, 1))
        total = work.value("Elsewhere", IF(chips.number > 0, chips.number, count * average))
        self.everyone = left + count
        self.problem = work.first_problem(
            "Other_tables_problem",
            *self.players.typos,
            *chips.typos,
            flag(
                AND(chips.number > 0, count == 0),
                'There are chips at other tables, but no players; fill in "{label}" too.',
                label=self.players.label,
            ),
            flag(
                self.everyone > MOST_LEFT,
                "{players} players are left; this workbook has room for {most:,}.",
                players=self.everyone,
                most=MOST_LEFT,
            ),
        )
        spread = Call("FIELD_STACKS", players=count, chips=total)
        field = work.array("Field", MOST_LEFT, IF(AND(self.problem == "", count > 0, total > 0), spread, 0))
        self.stacks = field.top(work.value("Rest", MAX(MIN(count, MOST_LEFT), 1)))
        """With nobody at other tables this is a lone 0, which is an empty list."""
        theirs = total / count
        odd = flag(
            OR(theirs > _ODD_AVERAGE * average, _ODD_AVERAGE * theirs < average),
            "Warning: the average stack is {theirs} at other tables and {ours} here; check that their chips are a "
            "total.",
            theirs=fixed(theirs),
            ours=fixed(average),
        )
        assumed = say("Note: the other tables are taken to have this table's average stack.")
        self.note = work.value(
            "Field_note", unless(self.problem, IF(count > 0, IF(chips.number > 0, odd, assumed), ""))
        )


class PastedTable:
    """Adds a table for a pay table in bands. While it is empty, the prizes are the `usual` ones, if any count."""

    def __init__(self, page: Page, usual: Expr, usual_places: int, unused: Expr | None = None) -> None:
        work, table = page.book.work, Table(page, _BANDS)
        places = table.input(tr("Places"), "Band_places", inputs.TEXT, 14)
        amounts = table.input(tr("Prize each"), "Band_prizes", inputs.MONEY_OR_SHARE, 14)
        self.in_use = work.value("Is_banded", COUNTA(places, amounts) > 0)
        ladder = Call("PAYOUT_LADDER", places=places, amounts=amounts)
        typo = amounts.not_a_share(MAX(amounts) >= LARGE)
        self.problem = work.first_problem("Bands_problem", typo, IF(self.in_use, ladder.why, ""))
        given = unless(self.problem, IF(self.in_use, ladder, usual))
        prizes = work.array("Ladder", MOST_LEFT, given if unused is None else IF(unused, "", given))
        self.paid = work.value("Places_paid", IF(AND(self.in_use, self.problem == ""), COUNT(ladder), usual_places))
        self.prizes = prizes.top(work.value("Paid", MIN(self.paid, MOST_LEFT)))


class Field:
    """The caller gives its `page` a status line. The `short` list of prizes counts until the long one is filled in.

    While `unused` holds, there are no prizes at all.
    """

    def __init__(
        self, first: Page, stacks: Expr, left: Expr, short: Input, before: Expr, unused: Expr | None = None
    ) -> None:
        aside = tr(
            "Type in the yellow cells, or paste the pay table (Paste Special, as text). Places may be bands, like "
            "10-12. Once it is filled in, it replaces the prizes on the sheet {tab}.",
            tab=first.sheet.title,
        )
        self.page = page = Page(first.book, Phrase("Prizes"), tr("The prizes and the field"), aside)
        self.form = Form(page, 32, 18)
        others, pasted = OtherTables(self.form, stacks, left), PastedTable(page, short, short.rows, unused)
        self.is_banded, self.elsewhere = pasted.in_use, others.players.number
        page.add_column(30)  # for the words above
        strike_out(short, pasted.in_use)
        self.prizes, self.others, self.note = FromInput(pasted.prizes, short), others.stacks, others.note
        self.is_unstated = AND(NOT(pasted.in_use), is_blank(others.players))
        unsure = flag(
            AND(
                pasted.in_use, is_blank(others.players), pasted.paid > left, *([] if unused is None else [NOT(unused)])
            ),
            'More places are paid than the {left} stacks here. Fill in "Players at other tables" on the sheet Prizes, '
            "with 0 if this is the last table.",
            left=left,
        )
        self.problem = page.book.work.first_problem("Field_problem", before, pasted.problem, others.problem, unsure)
        banded = say(
            "{players} players are left, and the sheet Prizes pays {paid}.", players=others.everyone, paid=pasted.paid
        )
        self.summary = IF(pasted.in_use, banded, say("{players} players are left.", players=others.everyone))
