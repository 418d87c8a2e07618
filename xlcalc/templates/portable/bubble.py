"""`tournament/calls.py` in ordinary formulas: ICM_BUBBLE_CALL and ICM_RISK_PREMIUM at a last table."""

from collections.abc import Callable, Sequence

from xlcalc.errors import Phrase
from xlcalc.templates.bubble.spot import SEATS, Answer, BubbleInputs
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, AND, IF, MAX, MIN, OR, SUM, SUMPRODUCT, how_many
from xlcalc.templates.kit.sentences import Flag, flag, say, unless
from xlcalc.templates.kit.workings import Working
from xlcalc.templates.portable.icm import add_icm
from xlcalc.templates.portable.players import too_few
from xlcalc.templates.portable.prizes import not_a_pay_table
from xlcalc.tournament.calls import SMALLEST_GAIN
from xlcalc.tournament.pots import CHIP_NOISE


def answer(book: Book, spot: BubbleInputs, lists: Sequence[Expr], call: Sequence[Expr]) -> Answer:
    """`lists` and `call` are the typing mistakes in the stacks and prizes, and in the rest."""
    work, stacks, prizes = book.work, spot.stacks.number, spot.payouts.number
    unreadable = work.first_problem("Lists_problem", *lists, too_few(spot.stacks), *not_a_pay_table(book, spot.payouts))
    now, too_far_apart = add_icm(work, stacks, prizes, unreadable)
    table_problem = work.first_problem("Table_problem", unreadable, too_far_apart)
    values = work.column("ICM_values", SEATS, lambda seat: unless(table_problem, IF(stacks[seat] > 0, now[seat], "")))

    hand = _Hand(book, spot)
    unsound = work.first_problem("Spot_problem", table_problem, *call, *hand.problems())
    chips, money, problems = [], [], []
    when_out = prizes[MAX(how_many(stacks > 0), 1)]
    for after in hand.endings():
        icm, too_far_apart = add_icm(work, after, prizes, unsound)
        chips.append(work.value("Hero_s_chips", after[hand.hero]))
        money.append(work.value("Hero_s_money", IF(chips[-1] == 0, when_out, icm[hand.hero])))
        problems.append(too_far_apart)
    (on_fold, on_win, on_loss), (chips_on_fold, chips_on_win, chips_on_loss) = money, chips
    gain = work.value("Gain", on_win + IF(hand.knocks_out, spot.bounty.number, 0) - on_loss)
    pointless = flag(
        gain < SMALLEST_GAIN * MAX(prizes),
        "Hero has next to nothing more after winning than after losing, so no equity makes this a call; check that "
        "the prizes still in play differ.",
    )
    problem = work.first_problem("Problem", unsound, *problems, pointless)
    needed = work.value("Needed", unless(problem, (on_fold - on_loss) / gain))
    for_chips = (chips_on_fold - chips_on_loss) / (chips_on_win - chips_on_loss)
    return Answer(values, needed, work.value("Premium", unless(problem, needed - for_chips)), problem)


class _Hand:
    """Where the chips are, and where they end up."""

    def __init__(self, book: Book, spot: BubbleInputs) -> None:
        self._work, self._spot = book.work, spot
        self._stacks, self._posted, antes = spot.stacks.number, spot.posted.number, spot.antes.number
        self.hero, self._villain = (
            book.work.value("Seat", MAX(MIN(typed.number, SEATS), 1)) for typed in (spot.hero, spot.villain)
        )
        self._behind = self._column(
            "Behind", lambda seat: self._chips(seat, self._stacks[seat] - self._posted[seat] - antes[seat])
        )
        self._live = self._column("Live", lambda seat: self._behind[seat] + self._posted[seat])
        self._stake = book.work.value("Stake", MIN(self._live[self.hero], self._live[self._villain]))
        self.knocks_out = self._chips(self._villain, self._live[self._villain] - self._stake) == 0

    def problems(self) -> list[Flag]:
        spot, stacks, posted, behind, live = self._spot, self._stacks, self._posted, self._behind, self._live
        all_in = live[self._villain] * (1 - CHIP_NOISE)
        typos: dict[Phrase, Callable[[int], Expr]] = {
            Phrase("{who} put in more than their stack; give stacks as they were before blinds and antes."): (
                lambda seat: behind[seat] < 0
            ),
            Phrase("{who} has already matched villain's all-in; check the bets, or name another villain."): (
                lambda seat: AND(self._villain != seat, live[seat] > 0, posted[seat] >= all_in)
            ),
            Phrase(
                "{who} has put in a whole stack, and so cannot have folded; this is for one all-in and one caller."
            ): (lambda seat: AND(self.hero != seat, self._villain != seat, stacks[seat] > 0, behind[seat] == 0)),
            Phrase("{who} has nothing left to call with; check the bets, or name another hero."): (
                lambda seat: AND(self.hero == seat, behind[seat] == 0)
            ),
        }
        no_chips = [
            flag(
                OR(typed.number != seat, stacks[seat] == 0),
                "{label} is player {number}, who has no chips; name a player who is still in.",
                label=typed.label,
                number=typed.number,
            )
            for typed, seat in ((spot.hero, self.hero), (spot.villain, self._villain))
        ]
        same = flag(self.hero == self._villain, "Hero and villain are the same; name two different players.")
        return [
            *no_chips,
            same,
            *(self._last_with(is_typo, sentence) for sentence, is_typo in typos.items()),
        ]

    def _last_with(self, is_typo: Callable[[int], Expr], sentence: Phrase) -> Flag:
        player = MAX(self._column("Typo", lambda seat: IF(is_typo(seat), seat, 0)))
        who = say("Player {number} (row {row})", number=player, row=self._spot.stacks.row_of(player))
        return flag(player > 0, sentence, who=who)

    def endings(self) -> list[Working]:
        """The stacks after hero folds, wins and loses."""
        hero, villain, stake, dead = self.hero, self._villain, self._stake, SUM(self._spot.antes.number)

        def if_in(seat: int, staked: Expr, folded: Expr) -> Expr:
            return IF(OR(hero == seat, villain == seat), staked, folded)

        put_in = self._column("Put_in", lambda seat: if_in(seat, stake, self._posted[seat]))
        winnable = self._column("Winnable", lambda seat: MIN(put_in[seat], stake))
        kept = self._column(
            "Kept", lambda seat: if_in(seat, self._chips(seat, self._live[seat] - stake), self._behind[seat])
        )
        beyond = SUMPRODUCT(put_in - winnable)
        return [
            self._column("On_fold", lambda seat: self._behind[seat] + (villain == seat) * (SUM(self._posted) + dead)),
            self._column(
                "On_win", lambda seat: kept[seat] + (hero == seat) * (SUM(winnable) + dead) + (villain == seat) * beyond
            ),
            self._column("On_loss", lambda seat: kept[seat] + (villain == seat) * (SUM(put_in) + dead)),
        ]

    def _column(self, name: str, formula: Callable[[int], Expr]) -> Working:
        return self._work.column(name, SEATS, formula)

    def _chips(self, seat: int | Expr, chips: Expr) -> Expr:
        return IF(ABS(chips) <= CHIP_NOISE * self._stacks[seat], 0, chips)
