"""The figures that the planners for one game and for a schedule have in common."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.translation import tr
from xlcalc.templates.old_kit import inputs
from xlcalc.templates.old_kit.lane import Lane
from xlcalc.templates.old_kit.snippets import Call, text, when

ROI_ENTRY = inputs.SHARE._replace(form=look.PERCENT_GAIN, signed=True)
HIGHEST_ROI = 2  # nobody keeps up 200%, so a number above this is 20 typed for 20%
DOWNSWING_SHARES = text("50% / 95%")
MARKUP = Phrase("Most markup that pays a backer")
OUTLOOK = [Phrase("Unlucky (5%)"), Phrase("25%"), Phrase("Median"), Phrase("75%"), Phrase("Lucky (95%)")]
NEVER_ENOUGH = Phrase("none is enough")


def markup(roi: str) -> str:
    """A backer who pays this multiple of a share's cost breaks even."""
    return f"1+{roi}"


def bad_luck(lane: Lane, prefix: str, problem: str, loss_chance: Call, downswings: Call) -> None:
    """`prefix` starts each figure's name. `downswings` is at DOWNSWING_SHARES."""

    def name(words: str) -> str:
        return f"{prefix}{words}".capitalize()

    left, _, right = lane.split(2, 1, 3)
    left.figure(tr("Chance of being behind"), name("loss_chance"), when(problem, loss_chance), look.PERCENT, look.TOTAL)
    depths = lane.work.array(f"_{name('downswings')}", when(problem, downswings), 1, 2)
    usual, bad = (when(problem, f"INDEX({depths},1,{column})") for column in (1, 2))
    right.figure(tr("Deepest downswing to expect"), name("usual_downswing"), usual, look.WHOLE, look.TOTAL)
    right.figure(tr("One time in twenty, deeper than"), name("bad_downswing"), bad, look.WHOLE)
