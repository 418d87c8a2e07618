"""A director's night in one workbook: from the entries to a posted pay table to a signed deal."""

from xlcalc.templates.deal.amounts import Tournament
from xlcalc.templates.deal.sheet import DealSheet
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.snippets import flag, when
from xlcalc.templates.payouts import bands
from xlcalc.templates.payouts.big_field import add_big_field
from xlcalc.templates.payouts.options import add_options
from xlcalc.templates.payouts.poster import add_poster
from xlcalc.templates.payouts.sheet import add_pay_table

_STACKS = {seat: 1000 * stack for seat, stack in enumerate([410, 265, 180, 120, 64, 31], 1)}


def build(book: Book) -> None:
    pay_table = add_pay_table(book)
    add_poster(book, pay_table)

    deal = DealSheet(book, tr("Type the stacks in the yellow cells. The prizes come from the pay table."))
    deal.ask("Deal_round_to", _STACKS, chips=None, has_prize_inputs=False)
    deal.prizes.working("Posted", f'IF(_Table_problem="",{bands.prize_for("[#]")},0)')
    deal.prizes.result(
        tr("Prize"), "Deal_prizes", when("_Table_problem", "[Posted]", "[Posted]>0"), look.MONEY, may_shrink=True
    )
    problems = [
        flag(f'{pay_table.trouble}<>""', "The pay table is not ready. {why}", why=pay_table.trouble),
        flag('COUNTIF(_Stacks,">0")>_Entries', "There are more stacks than the {_Entries} entries; check both."),
    ]
    elsewhere = flag(
        "_Other_players>0",
        "Warning: the sheet ICM has {_Other_players} players at other tables, who are not in this deal.",
    )
    deal.finish(Tournament(problems, [elsewhere], usual_unit="_Round_to", usual_bounty="_Entry_bounty_amount"))

    add_options(book, pay_table)
    add_big_field(book, deal.stacks, pay_table)
