"""The rarer terms of a deal: the bubble, a blend, bounties, a trophy, and players knocked out together."""

from xlcalc.errors import Phrase
from xlcalc.templates.deal.amounts import BESIDE_PRIZES, BLEND, BY_CHIPS, BY_ICM, MOST_PLAYERS, Tournament, column
from xlcalc.templates.editions import edition_of
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import currency, inputs
from xlcalc.templates.old_kit.book import Book
from xlcalc.templates.old_kit.currency import money
from xlcalc.templates.old_kit.inputs import Input, is_blank
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.page import Page
from xlcalc.templates.old_kit.snippets import flag, say, text, when
from xlcalc.templates.old_kit.spelling import as_it_is
from xlcalc.templates.old_kit.table import Table

FIRST, TOP_FEW, EVERYONE = Phrase("First prize"), Phrase("The top few"), Phrase("Every prize")
KEPT, SHARED = Phrase("Kept by owners"), Phrase("Shared by chips")
_MOST_OUT = 9  # all but one at a full table


def add_options(book: Book, deal: Page, tournament: Tournament, bounties: Input) -> None:
    intro = tr("Most deals need nothing here. What you choose is written on the Agreement.")
    page = Page(
        book, Phrase("Deal options"), tr("More terms for the deal"), intro, [27, 22, 14, 14, 26], status_letters=300
    )
    (lane,) = page.split((1, 1, 3))
    _bubble(lane)
    problems = [*_blend(lane), *_bounties(lane, tournament, bounties), *_trophy(lane), *_knocked_out(lane)]
    page.work.first_problem("_Options_problem", *problems)
    page.status([deal.trouble], say("these terms fit the deal."), [deal.warning])
    currency.show_on(page)


def _bubble(lane: Lane) -> None:
    """Provides `_Prizes`: the posted prizes, less equal parts of the bubble's money, with that as one more place."""
    lane.section(tr("Paying the bubble"))
    paid = lane.setting(
        tr("The bubble gets"), "Bubble_gets", None, BESIDE_PRIZES, tr("The first place that has no prize.")
    )
    source = lane.setting(
        tr("Taken from"), "Bubble_from", FIRST, inputs.one_of(FIRST, TOP_FEW, EVERYONE), tr("In equal parts.")
    )
    few = lane.setting(tr("How many are the top few"), "Top_few", 3, inputs.COUNT)
    work = lane.work
    work.value("_Bubble", "ROUND(_Bubble_gets,2)")
    work.value("_Funders", f"IF(Bubble_from={text(EVERYONE)},_Places_paid,IF(Bubble_from={text(TOP_FEW)},_Top_few,1))")
    work.value("_Part", "IF(_Funders=0,0,INT(ROUND(100*_Bubble/_Funders,6))/100)")
    given_up = "IF([#]=1,_Bubble-(_Funders-1)*_Part,IF([#]<=_Funders,_Part,0))"  # first prize gives any odd cents
    column(work, "_Prizes", f"IF([#]=_Places_paid+1,_Bubble,ROUND([Posted]-{given_up},2))")
    column(work, "_Overtaken", "IF([Prizes]<[+Prizes],[#],0)")
    last_prize = "_Smallest-IF(_Funders=_Places_paid,_Part,0)"
    overtaken = work.value("_Overtaken_place", f"IF(_Bubble>ROUND({last_prize},2),_Places_paid,MAX(_Overtaken))")
    work.first_problem(
        "_Bubble_problem",
        paid.problem,
        source.problem,
        few.problem,
        flag(
            "AND(_Bubble>0,OR(_Funders<1,_Funders>_Places_paid))",
            "The top few are {_Funders} places, and {_Places_paid} are paid; change that on the sheet Deal options.",
        ),
        flag(
            f"AND(_Bubble>0,{overtaken}>0)",
            "With {amount} for the bubble, place {place} would get less than the place below it; "
            "pay less, or take it from other prizes.",
            amount=money("_Bubble"),
            place=overtaken,
        ),
    )


def _blend(lane: Lane) -> list[str]:
    lane.gap()
    lane.section(tr("A blend"))
    even = lane.setting(
        tr("Share that is split evenly"),
        "Blend_even",
        0.5,
        inputs.SHARE,
        tr("Choose {blend} as the method.", blend=BLEND),
    )
    rest = lane.setting(tr("The rest by"), "Blend_with", BY_CHIPS, inputs.one_of(BY_CHIPS, BY_ICM))
    outside = flag(
        f"AND(Method={text(BLEND)},OR(_Blend_even>1,{is_blank('Blend_even')}))",
        'The share that is split evenly is "{typed}"; use 0% to 100%.',
        typed=as_it_is("Blend_even"),
    )
    return [even.problem, rest.problem, outside]


def _bounties(lane: Lane, tournament: Tournament, bounties: Input) -> list[str]:
    """Provides `_Bounty_paid`, which comes on top of each player's part of the prizes."""
    lane.gap()
    lane.section(tr("Bounties still on heads"))
    hint = tr("Type them under Bounty on the sheet Deal.")
    way = lane.setting(tr("They are"), "Bounties_are", KEPT, inputs.one_of(KEPT, SHARED), hint)
    work = lane.work
    own = f"IF({is_blank(bounties.in_row)},{tournament.usual_bounty},[Bounties])"
    column(work, "_On_head", f"IF([Stacks]>0,ROUND({own},2),0)")
    lane.figure(tr("In all"), "Bounties_on_heads", "SUM(_On_head)", look.MONEY)
    is_shared = f"Bounties_are={text(SHARED)}"
    column(work, "_By_chips_bounty", f"IF(AND({is_shared},[Stacks]>0),_Bounties_on_heads*[Stacks]/SUM(_Stacks),0)")
    edition_of(work).rounded("_Shared_bounty", "_By_chips_bounty", "_Unit", "0", '""', "_Agreed_problem")
    column(work, "_Bounty_paid", f"IF({is_shared},[Shared_bounty],[On_head])")
    column(work, "_Stray_bounty", "IF(AND([Stacks]=0,[Bounties]>0),[#],0)")
    stray = flag(
        "MAX(_Stray_bounty)>0",
        "Row {row} has a bounty but no stack; pay it, and clear it.",
        row=bounties.row_of("MAX(_Stray_bounty)"),
    )
    return [bounties.problem, way.problem, stray]


def _trophy(lane: Lane) -> list[str]:
    lane.gap()
    lane.section(tr("A seat or a trophy"))
    lane.setting(tr("What it is"), "Trophy", None, inputs.TEXT, tr("It comes on top of the money."))
    lane.setting(
        tr("It goes to"),
        "Trophy_to",
        None,
        inputs.TEXT._replace(offers="Players"),
        tr("Leave this blank to play for it."),
    )
    is_given = 'TRIM(Trophy_to)<>""'
    return [
        flag(f'AND({is_given},TRIM(Trophy)="")', "Say on the sheet Deal options what it is that goes to {Trophy_to}."),
        flag(
            f"AND({is_given},SUMPRODUCT(--(_Names=TRIM(Trophy_to)))<>1)",
            'The seat or trophy goes to "{Trophy_to}"; type the name of exactly one player who has a stack.',
        ),
    ]


def _knocked_out(lane: Lane) -> list[str]:
    """They take the places behind those who are left, the larger stack first. Equal stacks share their prizes."""
    lane.gap()
    lane.section(tr("Knocked out in the same hand"))
    lane.note(
        tr("Give the stacks with which they began that hand. To have them all share equally, leave every stack blank.")
    )
    work, table = lane.work, Table(lane, _MOST_OUT)
    table.input(tr("Player"), "Out_players", [], inputs.TEXT)
    stacks = table.input(tr("Stack before the hand"), "Out_stacks", [], inputs.chips_beside("_Out_stacks"))
    table.working("Is_out", 'IF(OR(TRIM([Out_players])<>"",[Out_stacks]>0),1,0)')
    table.working("Out_so_far", "[-Out_so_far]+[Is_out]")
    table.working("Out_rows", "[#]")
    unnamed = say("Knocked out {number}", number="[#]")
    table.working("Out_names", f'IF(TRIM([Out_players])="",{unnamed},TRIM([Out_players]))')
    table.working("Still_in", 'IF(TRIM([Out_players])="",0,SUMPRODUCT(--(_Names=[Out_names])))')
    table.working("Best_place", "_Left+1+SUMPRODUCT(_Is_out*(_Out_stacks>[Out_stacks]))")
    table.working("Tied", "SUMPRODUCT(_Is_out*(_Out_stacks=[Out_stacks]))")
    column(work, "_Place_numbers", "[#]")
    places = "(_Place_numbers>=[Best_place])*(_Place_numbers<[Best_place]+[Tied])"
    table.working("Tied_cents", f"ROUND(100*SUMPRODUCT({places}*_Prizes),0)")
    earlier = "SUMPRODUCT(_Is_out*(_Out_stacks=[Out_stacks])*(_Out_rows<[#]))"  # these rows get any odd cents first
    prize = f"(INT([Tied_cents]/[Tied])+IF({earlier}<MOD([Tied_cents],[Tied]),1,0))/100"
    shown = '[Best_place]&IF([Tied]>1,"-"&([Best_place]+[Tied]-1),"")'
    table.result(tr("Place"), "Out_places", when("_Agreed_problem", shown, "[Is_out]=1"))
    table.result(tr("Prize"), "Out_prizes", when("_Agreed_problem", prize, "[Is_out]=1"), look.MONEY)
    work.value("_Out", "SUM(_Is_out)")
    with_stacks = 'COUNTIF(_Out_stacks,">0")'
    return [
        stacks.problem,
        flag(
            f"AND({with_stacks}>0,{with_stacks}<_Out)",
            "Only some of those knocked out have a stack; on the sheet Deal options, give all their stacks or none.",
        ),
        flag(
            "MAX(_Still_in)>0",
            "The player {player} is listed as knocked out, but has a stack on the sheet Deal; clear one of them.",
            player="INDEX(_Out_names,MATCH(MAX(_Still_in),_Still_in,0))",
        ),
        flag(
            f"_Left+_Out>{MOST_PLAYERS}",
            "There are {players} players with those knocked out; this workbook has room for {most}.",
            players="_Left+_Out",
            most=MOST_PLAYERS,
        ),
    ]
