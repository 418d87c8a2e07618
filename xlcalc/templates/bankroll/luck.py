"""What the planners for one game and for a schedule have in common."""

from xlcalc.bankroll.roi import FEWEST_TOURNAMENTS
from xlcalc.errors import Phrase
from xlcalc.templates.bankroll.summary import Logged
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.calls import Call, FromInput, Terms
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import AND, IF, INDEX, ISNUMBER, N
from xlcalc.templates.kit.number_text import amount
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import Flag, flag, unless
from xlcalc.templates.kit.translation import tr

ROI = inputs.SHARE._replace(form=look.PERCENT_GAIN, is_signed=True)
HIGHEST_ROI = 2  # nobody keeps up 200%, so a number above this is 20 typed for 20%
MARKUP = Phrase("Most markup that pays a backer")
OUTLOOK = [Phrase("Unlucky (5%)"), Phrase("25%"), Phrase("Median"), Phrase("75%"), Phrase("Lucky (95%)")]
NEVER_ENOUGH = Phrase("none is enough")
NO_EDGE = Phrase("Warning: without a positive ROI no bankroll lasts.")


class Bankroll:
    """An input that is left blank for the log's balance."""

    def __init__(self, form: Form, name: str, logged: Logged) -> None:
        typed = form.input(tr("Bankroll (blank: the log's balance)"), name, inputs.MONEY)
        from_log, balance = inputs.is_blank(typed), logged.balance
        self.amount = form.page.book.work.value(f"{name}_in_use", IF(from_log, N(balance), typed.number))
        self.argument = FromInput(self.amount, typed)
        self.problems = [
            typed.not_a_share(),
            Flag(AND(from_log, logged.problem != ""), logged.problem),
            flag(AND(from_log, self.amount <= 0), "Type your bankroll, or log it as a deposit on the sheet Log."),
        ]
        self.notes = [
            flag(
                AND(from_log, N(logged.deposits) == 0),
                "Note: the log has no deposit, so its balance is only your profit.",
            ),
            flag(
                AND(N(logged.deposits) > 0, self.amount > N(balance)),
                "Note: the log's balance is only {balance}.",
                balance=amount(balance),
            ),
        ]


def logged_rois(logged: Logged) -> list[Expr]:
    """The ROI so far and its low end, or "" for one that the log is too short to give."""
    return [
        IF(AND(N(logged.played) >= FEWEST_TOURNAMENTS, ISNUMBER(roi)), roi, "") for roi in (logged.roi, logged.low_roi)
    ]


def log_is_red(logged: Logged) -> Flag:
    return flag(logged.problem != "", "Warning: the log cannot be read, so it has no say here; see its status line.")


def add_bad_luck(form: Form, prefix: str, problem: Expr, family: str, game: Terms) -> None:
    """`prefix` starts each figure's name, and `family` that of its formula."""

    def name(words: str) -> str:
        return f"{prefix}{words}".capitalize()

    behind = form.result(tr("Chance of being behind"), name("loss_chance"), look.PERCENT, look.ANSWER)
    behind.show(unless(problem, Call(f"{family}_LOSS_CHANCE", **game)))
    depths = form.page.book.work.reserve(name("downswings"), 1, 2)
    depths.define(unless(problem, Call(f"{family}_DOWNSWING", **game, percentiles="50% / 95%")))
    form.result(tr("Deepest downswing to expect"), name("usual_downswing"), look.WHOLE).show(INDEX(depths, 1, 1))
    form.result(tr("One time in twenty, deeper than"), name("bad_downswing"), look.WHOLE).show(INDEX(depths, 1, 2))
