"""Outs by street, and whether a draw can call."""

from xlcalc.errors import Phrase
from xlcalc.templates.editions import edition_of
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import charts, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import all_numbers, flag, say, text, when
from xlcalc.templates.old_kit.spelling import as_it_is, percent
from xlcalc.templates.old_kit.table import Table

_NEXT_CARD, _ALL_IN, _TURN = Phrase("Flop: next card"), Phrase("Flop: all in"), Phrase("Turn")
_MOST_OUTS = 21
_DRAWS = {
    2: Phrase("Pair to a set"),
    4: Phrase("Gutshot"),
    6: Phrase("Two overcards"),
    8: Phrase("Open-ended straight"),
    9: Phrase("Flush draw"),
    12: Phrase("Flush draw and gutshot"),
    15: Phrase("Flush draw and open-ended"),
    21: Phrase("The same, with overcards"),
}


def build(book: Book) -> None:
    intro = tr("Type in the yellow cells. Counting outs assumes that every out wins and that nothing else does.")
    page = Page(book, Phrase("Outs"), tr("Outs and pot odds"), intro, [6, 27, 16, 12, 12, 12, 12, 12])
    problem = _decision(page)
    _chances(page)
    page.status(
        [problem, all_numbers("_Chance,_Needed,_Call_gain,_To_river", 3 + _MOST_OUTS)],
        say(
            "you hit {chance} of the time, and the pot alone asks for {needed}.",
            chance=percent("_Chance"),
            needed=percent("_Needed"),
        ),
    )


def _decision(page: Page) -> str:
    page.section(tr("Call or fold?"))
    (lane,) = page.split((2, 1, 5))
    # Half an out is a discounted one. Any other fraction of one was typed as a chance.
    outs = lane.setting(tr("Outs"), "Outs", 9, inputs.Entry(look.CHIPS, share_if="_Outs<>0.5"))
    street = lane.setting(tr("Street"), "Street", _TURN, inputs.one_of(_NEXT_CARD, _ALL_IN, _TURN))
    pot = lane.setting(tr("Pot, with the bet that you face"), "Pot", 150, inputs.MONEY.beside("_To_call"))
    to_call = lane.setting(tr("To call"), "To_call", 50, inputs.MONEY.beside("_Pot"))
    later = lane.setting(tr("Won later if you hit"), "Won_later", 100, inputs.MONEY.beside("_Pot"))
    board = page.work.value("_Board_cards", f"IF(Street={text(_TURN)},4,3)")
    chance = edition_of(page.work).chance("_Outs", f"IF(Street={text(_ALL_IN)},2,1)", board)
    needed = "_To_call/(_Pot+_To_call)"
    problem = page.work.first_problem(
        "_Problem",
        *(setting.problem for setting in (outs, street, pot, to_call, later)),
        *(
            flag(inputs.is_blank(setting.name), "{label} is blank; fill it in.", label=text(setting.label))
            for setting in (outs, to_call)
        ),
        flag(
            f"_Outs>50-{board}",
            "{outs} outs are impossible with {unseen} unseen cards; use fewer.",
            outs=as_it_is("_Outs"),
            unseen=f"50-{board}",
        ),
        flag("_Pot=0", "Type the pot, with the bet that you face."),
    )

    lane.gap()
    lane.figure(tr("Your chance to hit"), "Chance", when(problem, chance), look.PERCENT)
    lane.figure(tr("Equity needed (pot odds)"), "Needed", when(problem, needed), look.PERCENT)
    implied = f"IF(_Chance=0,{say('never')},MAX(_To_call/_Chance-_To_call-_Pot,0))"
    lane.figure(tr("Must win later (implied odds)"), "Must_win", when(problem, implied), look.MONEY)
    gain = "_Chance*(_Pot+_Won_later)-(1-_Chance)*_To_call"
    lane.figure(tr("Calling gains on average"), "Call_gain", when(problem, gain), look.GAIN)
    verdict = f"IF(ROUND(_Call_gain,9)>0,{say('Call')},IF(ROUND(_Call_gain,9)<0,{say('Fold')},{say('Either')}))"
    lane.figure(tr("Verdict"), "Verdict", when(problem, verdict), look.MONEY, look.TOTAL)
    return problem


def _chances(page: Page) -> None:
    page.gap()
    page.section(tr("The chance to hit"))
    table, chance = Table(page, _MOST_OUTS, heading=32), edition_of(page.work).chance
    table.result(tr("Outs"), "Out_counts", "[#]", look.WHOLE)
    table.result(tr("Typical draw"), "Draws", [text(_DRAWS.get(outs, "")) for outs in range(1, _MOST_OUTS + 1)])
    table.result(tr("Flop to turn"), "To_turn", chance("[#]", "1", "3"), look.PERCENT)
    table.result(tr("Turn to river"), "From_turn", chance("[#]", "1", "4"), look.PERCENT)
    table.result(tr("Rule of 2"), "Rule_of_two", "[#]*0.02", look.PERCENT)
    table.result(tr("Flop to river"), "To_river", chance("[#]", "2", "3"), look.PERCENT)
    table.result(tr("Rule of 4"), "Rule_of_four", "[#]*0.04", look.PERCENT)
    table.result(tr("Rule of 4 is off by"), "Rule_error", "[Rule_of_four]-[To_river]", look.PERCENT_GAIN)
    page.section(tr("Exact chances beside the rule of 2 and 4"))
    series = {
        tr("Rule of 4"): "_Rule_of_four",
        tr("Flop to river"): "_To_river",
        tr("Rule of 2"): "_Rule_of_two",
        tr("Turn to river"): "_From_turn",
    }
    colours = ["9CCFB2", look.SERIES[1], "B8C7E0", look.SERIES[2]]
    axis = charts.lines(page, 13, "_Out_counts", series, "0%", tr("Outs"), colours).x_axis
    axis.scaling.min, axis.scaling.max, axis.majorUnit = 1, _MOST_OUTS, 2
