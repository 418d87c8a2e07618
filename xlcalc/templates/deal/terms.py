"""The terms of a deal, a class for each. The lists at the end put them on the sheets."""

from xlcalc.errors import Phrase
from xlcalc.reading.choices import BLEND, BY_CHIPS, BY_ICM, EVENLY, KEPT, SHARED
from xlcalc.reading.portions import LARGE
from xlcalc.templates.deal.deal import NO_DEAL, Deal, Term
from xlcalc.templates.deal.outcome import HALF_A_CENT, Outcome
from xlcalc.templates.deal.players import NOT_IN_THE_DEAL, Players, is_given
from xlcalc.templates.kit import inputs
from xlcalc.templates.kit.calls import FromInput
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import AND, IF, MAX, NOT, OR, ROUND, SUM, SUMPRODUCT, TRIM, N, how_many
from xlcalc.templates.kit.inputs import YES, Input, is_blank
from xlcalc.templates.kit.number_text import as_it_is, fixed
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import Flag, flag, say
from xlcalc.tournament.rounding import CENT

FIRST, TOP_FEW, EVERYONE = Phrase("First prize"), Phrase("The top few"), Phrase("Every prize")
_USUAL_TOP_FEW = 3


def _one_of(*choices: Phrase) -> inputs.Entry:
    """Clearing a night leaves them blank."""
    return inputs.one_of(*choices, may_be_blank=True)


class _ForEachPlayer(Term):
    """Its input is a column, which `Players` lays out with the rest of the table."""

    def typos(self, deal: Deal) -> list[Flag]:
        return [self.typed.not_a_share(MAX(deal.tournament.posted) >= LARGE)]

    def typos_without_a_deal(self, deal: Deal) -> list[Flag]:
        return [self.typed.typo(is_given(self.typed), NOT_IN_THE_DEAL)]


class BountyOnHead(_ForEachPlayer):
    def add_input(self, form: Form, players: Players) -> Input:
        return players.bounties


class Negotiated(_ForEachPlayer):
    argument = "agreed"

    def add_input(self, form: Form, players: Players) -> Input:
        return players.negotiated

    def warnings(self, deal: Deal, outcome: Outcome) -> list[Flag]:
        sure = outcome.summary.sure
        return [
            flag(
                SUMPRODUCT(outcome.has_figure * (self.typed.number < sure)) > 0,
                "Warning: a negotiated amount is below the {amount} that everyone is sure of.",
                amount=deal.tournament.money(sure),
            )
        ]


def negotiated_in_short(deal: Deal, outcome: Outcome) -> Expr:
    """For the status line."""
    money, players, count = deal.tournament.money, deal.players, SUM(outcome.has_figure)
    row = deal.book.work.value("First_figure", deal.book.last_row(outcome.has_figure, players.rows))
    figure, net = deal[Negotiated].number[row], outcome.paid[row] - outcome.bounties[row]
    facts = {"player": players.called[row], "amount": money(figure)}
    lowered = say("{player} negotiated {amount}, and gets {net} after the tip.", net=money(net), **facts)
    one = IF(figure - net > HALF_A_CENT, lowered, say("{player} gets a negotiated {amount}.", **facts))
    return IF(count == 0, "", IF(count == 1, one, say("{count} players get negotiated amounts.", count=count)))


def negotiated_remark(deal: Deal, outcome: Outcome, row: Expr) -> Flag:
    """Beside a player's amount on the Agreement."""
    money, figure, net = deal.tournament.money, deal[Negotiated].number[row], outcome.paid[row] - outcome.bounties[row]
    lowered = say("negotiated {amount}, or {net} after the tip", amount=money(figure), net=money(net))
    plain = say("negotiated {amount}", amount=money(figure))
    return Flag(outcome.has_figure[row] > 0, IF(figure - net > HALF_A_CENT, lowered, plain))


class ChipsInPlay(Term):
    name, label, entry = "Chips_in_play", Phrase("Chips in play"), inputs.CHIPS
    hint = Phrase("To have your count checked.")

    def if_blank(self, deal: Deal) -> Value:
        return IF(deal.tournament.chips > 0, fixed(deal.tournament.chips), "")


class Method(Term):
    name, label, entry = "Method", Phrase("Method"), _one_of(BY_ICM, BY_CHIPS, EVENLY, BLEND)
    argument = "method"

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        method, by_chips, share = self.typed.choice, _has_chip_chop(deal), deal[EvenShare]
        even = as_it_is(IF(is_blank(share), 50, ROUND(100 * share.number, 2)))
        is_blend = method == BLEND
        return [
            flag(method == BY_ICM, "Method: ICM."),
            flag(method == BY_CHIPS, "Method: Chip chop."),
            flag(method == EVENLY, "Method: Even split."),
            flag(AND(is_blend, NOT(by_chips)), "Method: {even}% by Even split, and the rest by ICM.", even=even),
            flag(AND(is_blend, by_chips), "Method: {even}% by Even split, and the rest by Chip chop.", even=even),
        ]


def _has_chip_chop(deal: Deal) -> Expr:
    method = deal[Method].choice
    return OR(method == BY_CHIPS, AND(method == BLEND, deal[BlendWith].choice == BY_CHIPS))


class SetAside(Term):
    name, label, entry = "Left_to_play_for", Phrase("Left to play for"), inputs.MONEY_OR_SHARE
    hint = Phrase("An amount, or a share such as 10%.")
    argument = "set_aside"

    def typos(self, deal: Deal) -> list[Flag]:
        whole = Phrase("{where} is 1, which looks like 100%; type a smaller share, or an amount.")
        return [self.typed.typo(self.typed == 1, whole)]

    def typos_without_a_deal(self, deal: Deal) -> list[Flag]:
        return [self.typed.typo(self.typed.number > 0, NO_DEAL)]

    def warnings(self, deal: Deal, outcome: Outcome) -> list[Flag]:
        is_lost = AND(self.typed.number > 0, outcome.summary.set_aside == 0)
        return [flag(is_lost, "Note: the money left to play for rounds to nothing.")]


class RoundTo(Term):
    name, label, entry = "Round_to", Phrase("Round to"), inputs.MONEY
    hint = Phrase("The smallest note or coin.")
    argument = "round_to"

    def add_input(self, form: Form, players: Players) -> Input:
        if players.sells:
            self.name = "Deal_round_to"  # in that workbook, Round_to is the pay table's
        return super().add_input(form, players)

    def if_blank(self, deal: Deal) -> Value:
        return deal.tournament.money(deal.unit)

    def as_argument(self, deal: Deal) -> FromInput:
        return FromInput(deal.unit, self.typed)

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        in_force, unit = AND(deal.unit > CENT, NOT(deal[RoundDown] == YES)), deal.tournament.money(deal.unit)
        return [flag(in_force, "Amounts are rounded to {unit}, as far as the total allows.", unit=unit)]


class SignedAs(Term):
    name, label, entry = "Signed_as", Phrase("Check number, once signed"), inputs.Entry("0", whole=True)
    hint = Phrase("From the signed Agreement. Any later change to the deal then turns red.")

    def typos_without_a_deal(self, deal: Deal) -> list[Flag]:
        return [self.typed.typo(is_signed(deal), NO_DEAL)]


def is_signed(deal: Deal) -> Expr:
    return NOT(is_blank(deal[SignedAs]))


class SecondMethod(Term):
    name, label, entry = "Second_method", Phrase("A second deal is by"), _one_of(BY_CHIPS, BY_ICM, EVENLY)


class Tip(Term):
    name, label, entry = "Tip", Phrase("Tip"), inputs.MONEY_OR_SHARE
    hint = Phrase("For the dealers, in a deal: an amount, or a share such as 2%.")
    argument = "tip"

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        return [flag(self.typed.number > 0, "The tip comes off every amount in proportion.")]

    def typos_without_a_deal(self, deal: Deal) -> list[Flag]:
        with_till = Phrase(
            "{where} is {typed}, but there is no deal; type the stacks, or make it a deduction on the sheet Pay "
            "options."
        )
        plain = Phrase(
            "{where} is {typed}, but there is no deal; type the stacks, or make it a deduction from the prizes."
        )
        return [self.typed.typo(self.typed.number > 0, with_till if deal.tournament.till else plain)]


class RoundDown(Term):
    name, label, entry = "Round_down", Phrase("Round everyone down"), inputs.YES_OR_NO
    hint = Phrase("Yes gives the dealers the odd money.")
    argument = "round_down"

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        in_force, unit = self.typed == YES, deal.tournament.money(deal.unit)
        return [
            flag(in_force, "The prizes paid now are rounded down to {unit}, and the dealers get the rest.", unit=unit)
        ]


class Bubble(Term):
    name, label, entry = "Bubble_gets", Phrase("The bubble gets"), inputs.MONEY
    hint = Phrase("The first place that has no prize.")


def bubble_sentence(deal: Deal, outcome: Outcome) -> Expr:
    """It holds without a deal too, so the poster and the status line also have it."""
    amount, paid, count = deal[Bubble].number, how_many(deal.tournament.posted > 0), outcome.bubble_from_top
    facts = {"place": paid + 1, "amount": deal.tournament.money(amount)}
    from_first = say("The bubble, place {place}, gets {amount}, taken from first prize.", **facts)
    from_few = say("The bubble, place {place}, gets {amount}, taken from the top {count} prizes.", count=count, **facts)
    from_all = say("The bubble, place {place}, gets {amount}, taken from every prize.", **facts)
    all_give = AND(deal[BubbleFrom] == EVERYONE, count == paid)
    return IF(amount > 0, IF(count > 1, IF(all_give, from_all, from_few), from_first), "")


def bubble_paid_from_seats(deal: Deal, outcome: Outcome) -> Flag:
    seat, first = deal.tournament.seat_value, outcome.all_prizes[1]
    return flag(
        AND(deal[Bubble].number > 0, first < seat - HALF_A_CENT),
        "Warning: the bubble is paid out of the seats, so whoever takes a seat hands over about {amount}.",
        amount=deal.tournament.money(seat - first),
    )


class BubbleFrom(Term):
    name, label, entry = "Bubble_from", Phrase("That is taken from"), _one_of(FIRST, TOP_FEW, EVERYONE)
    hint = Phrase("In parts as equal as the unit allows.")


class TopFew(Term):
    name, label, entry = "Top_few", Phrase("How many are the top few"), inputs.COUNT_OF

    def if_blank(self, deal: Deal) -> Value:
        return str(_USUAL_TOP_FEW)

    def is_unused(self, deal: Deal) -> Expr:
        return deal[BubbleFrom] != TOP_FEW


def places_asked_for_the_bubble(deal: Deal) -> Expr:
    few = IF(is_blank(deal[TopFew]), _USUAL_TOP_FEW, deal[TopFew].number)
    source, paid = deal[BubbleFrom], how_many(deal.tournament.posted > 0)
    return IF(source == EVERYONE, paid, IF(source == TOP_FEW, few, 1))


class PaidBy(Term):
    name, label, entry = "Paid_by", Phrase("Negotiations are paid by"), inputs.TEXT
    hint = Phrase("One player. Blank is all the others.")
    picks_a_player = True

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        in_force = AND(N(outcome.paid_by) > 0, SUM(outcome.has_figure) > 0)
        return [flag(in_force, "{player} pays the negotiated part.", player=TRIM(self.typed))]


class Cap(Term):
    name, label, entry = "Cap", Phrase("Cap at first prize"), inputs.YES_OR_NO
    hint = Phrase("For a chip chop, or negotiated figures.")
    argument = "cap"

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        return [flag(AND(self.typed == YES, _has_chip_chop(deal)), "The chip chop is capped at first prize.")]


class EvenShare(Term):
    name, label, entry = "Blend_even", Phrase("In a blend, split evenly"), inputs.SHARE
    hint = Phrase("Choose {blend} as the method.", blend=BLEND)
    argument = "even_share"

    def if_blank(self, deal: Deal) -> Value:
        return "50%"

    def as_argument(self, deal: Deal) -> FromInput:
        return FromInput(self.typed & "", self.typed)  # as text, LibreOffice tells 0 from a blank

    def is_unused(self, deal: Deal) -> Expr:
        return deal[Method] != BLEND


class BlendWith(Term):
    name, label, entry = "Blend_with", Phrase("In a blend, the rest by"), _one_of(BY_CHIPS, BY_ICM)
    argument = "blend_with"


class BountiesAre(Term):
    name, label, entry = "Bounties_are", Phrase("Bounties on heads are"), _one_of(KEPT, SHARED)

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        has_bounties = SUM(outcome.bounties) > 0
        return [
            flag(AND(has_bounties, self.typed.choice == KEPT), "Bounties still on heads are kept by owners."),
            flag(AND(has_bounties, self.typed.choice == SHARED), "Bounties still on heads are shared by chips."),
        ]


class Trophy(Term):
    name, label, entry = "Trophy", Phrase("A seat or a trophy"), inputs.TEXT
    hint = Phrase("What it is.")
    is_in_check_number = True

    def sentences(self, deal: Deal, outcome: Outcome) -> list[Expr]:
        trophy, player = TRIM(self.typed), TRIM(deal[TrophyTo])
        return [
            flag(AND(trophy != "", NOT(player != "")), "{trophy}: to be played for.", trophy=trophy),
            flag(AND(trophy != "", player != ""), "{trophy}: goes to {player}.", trophy=trophy, player=player),
        ]


def trophy_handed_over(deal: Deal, first_place: Expr) -> Flag:
    """For the sheet Final."""
    trophy, player = TRIM(deal[Trophy]), TRIM(deal[TrophyTo])
    return flag(
        trophy != "", "{trophy}: goes to {player}.", trophy=trophy, player=IF(player != "", player, first_place)
    )


def trophy_unclaimed(deal: Deal, in_first_place: Expr) -> Flag:
    """`in_first_place` is a count of players."""
    trophy = TRIM(deal[Trophy])
    is_unclaimed = AND(trophy != "", TRIM(deal[TrophyTo]) == "", in_first_place != 1)
    return flag(is_unclaimed, "Note: {trophy} goes to first place, which no one player has yet.", trophy=trophy)


class TrophyTo(Term):
    name, label, entry = "Trophy_to", Phrase("It goes to"), inputs.TEXT
    hint = Phrase("One player in the deal. Blank is whoever finishes first.")
    picks_a_player = is_in_check_number = True

    def typos(self, deal: Deal) -> list[Flag]:
        player, trophy = self.typed, deal[Trophy]
        is_unsaid = AND(TRIM(player) != "", TRIM(trophy) == "")
        return [
            flag(is_unsaid, 'Say under "{label}" what it is that goes to {player}.', label=trophy.label, player=player)
        ]

    def typos_without_a_deal(self, deal: Deal) -> list[Flag]:
        return [self.typed.typo(NOT(is_blank(self.typed)), NO_DEAL)]


USUAL: list[type[Term]] = [Negotiated, BountyOnHead, ChipsInPlay, Method, SetAside, RoundTo]
"""Always on the page with the players."""
LATER: list[type[Term]] = [SignedAs, SecondMethod]
"""Typed after the deal is made."""
RARE: list[type[Term]] = [
    Tip,
    RoundDown,
    Bubble,
    BubbleFrom,
    TopFew,
    PaidBy,
    Cap,
    EvenShare,
    BlendWith,
    BountiesAre,
    Trophy,
    TrophyTo,
]
"""In the workbook deal, these have a sheet of their own."""
