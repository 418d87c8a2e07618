"""The table of kinds of hand, and which of them go on."""

from functools import reduce
from operator import and_

from openpyxl.formatting.rule import DataBarRule

from xlcalc.errors import Phrase
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.expression import Expr, expr
from xlcalc.templates.kit.functions import AND, IF, OR, TRIM
from xlcalc.templates.kit.inputs import NO, YES
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Table
from xlcalc.templates.kit.translation import spoken, tr

_SECOND_PAIR, _WEAK_PAIR, _NO_PAIR = Phrase("Second pair"), Phrase("Weak pair"), Phrase("No pair")
_BELOW_TOP, _ACE_HIGH, _OVERCARDS = Phrase("Pocket pair below top"), Phrase("Ace high"), Phrase("Overcards")
_KINDS = [
    (Phrase("Straight flush"), YES),
    (Phrase("Quads"), YES),
    (Phrase("Full house"), YES),
    (Phrase("Flush"), YES),
    (Phrase("Straight"), YES),
    (Phrase("Set"), YES),
    (Phrase("Trips"), YES),
    (Phrase("Two pair"), YES),
    (Phrase("Overpair"), YES),
    (Phrase("Top pair"), YES),
    (_SECOND_PAIR, NO),
    (_WEAK_PAIR, NO),
    (_NO_PAIR, NO),
    (Phrase("Flush draw"), YES),
    (Phrase("Open-ended"), YES),
    (Phrase("Gutshot"), NO),
    (Phrase("Backdoor flush draw"), NO),
    (_BELOW_TOP, None),
    (_ACE_HIGH, None),
    (_OVERCARDS, None),
]
"""Each with its answer in the sample. RANGE_HITS must know each translation."""
USUAL = [answer for _, answer in _KINDS]
_PARTS = [(_WEAK_PAIR, [_BELOW_TOP]), (_NO_PAIR, [_ACE_HIGH, _OVERCARDS])]


class Kinds:
    """The formulas read `names`, and `chosen`, which is "" for a kind that does not go on."""

    def __init__(self, page: Page) -> None:
        work, table, names = page.book.work, Table(page, len(_KINDS)), [spoken(kind) for kind, _ in _KINDS]
        self.table, self.names = table, work.constants("Kinds", names)
        table.result(tr("Kind of hand"), "Kinds", look.TEXT_RESULT, 21).show(self.names)
        self.shares = table.result(tr("Share"), "Kind_shares", "0.0%;;", 8.5)
        self.combinations = table.result(tr("Combos"), "Kind_combinations", "#,##0.0;;", 8)
        page.sheet.conditional_formatting.add(
            self.shares.box.address, DataBarRule("num", 0, "num", 1, look.GAINS_TO_LOSSES[1], None, 0, 100)
        )
        hint = tr("The last three kinds are parts of Weak pair and No pair. Left blank, they go on when those do.")
        answers = inputs.TEXT._replace(offers=expr(f"{spoken(YES)},{spoken(NO)}"))
        self.goes_on = typed = table.input(tr("Goes on?"), "Goes_on", answers, 11.5, hint)
        is_unclear = (TRIM(typed) != "") * (TRIM(typed) != YES) * (TRIM(typed) != NO)
        self.typo = typed.typo(is_unclear, Phrase('{where} is "{typed}"; choose from its list.'))

        def says(kind: Phrase, answer: Phrase | str) -> Expr:
            return TRIM(typed[names.index(spoken(kind)) + 1]) == answer

        def chosen(row: int) -> Expr:
            kind = _KINDS[row - 1][0]
            goes = says(kind, YES)
            if kind is _BELOW_TOP:  # which beats second pair
                goes = OR(goes, AND(says(kind, ""), says(_SECOND_PAIR, YES)))
            parts = [part for whole, parts in _PARTS if whole is kind for part in parts]
            dropped = (IF(says(part, NO), tr(" and not {kind}", kind=part), "") for part in parts)
            return IF(goes, reduce(and_, dropped, expr(kind)), "")

        self.chosen = work.column("Chosen", len(_KINDS), chosen)
