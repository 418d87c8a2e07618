"""Charts of what going all in gains. All have the same steps of colour, so a shade means the same in any spot."""

from xlcalc.errors import Phrase
from xlcalc.templates.kit import look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.expression import Expr
from xlcalc.templates.kit.functions import ABS, IF, INT, LOG10, MAX, MIN, OR, ROUND
from xlcalc.templates.kit.hand_charts import HandChart, own, shade
from xlcalc.templates.kit.inputs import Input, one_of
from xlcalc.templates.kit.number_text import fixed
from xlcalc.templates.kit.panels import Result
from xlcalc.templates.kit.sentences import say
from xlcalc.templates.kit.workings import Working

_MONEY, _BLINDS, _SHARE = Phrase("Money"), Phrase("Big blinds"), Phrase("Share of the pool")
UNITS = one_of(_MONEY, _BLINDS, _SHARE)
_STEPS = (3, 1, 0.25, 0, -0.25, -1, -3)  # in big blinds
_ALWAYS = 0.995  # which would show as 100%


class Unit:
    """`worth` is that of a big blind. In chip EV it is 1, and gains are in big blinds whatever is chosen."""

    def __init__(self, book: Book, choice: Input, for_chips: Expr, worth: Expr, pool: Expr) -> None:
        work, self._worth = book.work, worth
        in_blinds, as_share = OR(for_chips, choice == _BLINDS), choice == _SHARE
        self._size = work.value("Unit_size", IF(in_blinds, worth, IF(as_share, pool / 100, 1)))
        # Enough decimals to show about a hundredth of a big blind.
        self._digits = work.value("Digits", MAX(0, MIN(6, 2 - INT(LOG10(worth / self._size)))))
        unit = IF(in_blinds, say("in big blinds"), IF(as_share, say("in percent of the prize pool"), say("in money")))
        self.key = work.value(
            "Key",
            say(
                "What going all in gains, {unit}, or for a mixed hand how often it goes in. Green gains and red "
                "loses, more darkly past a quarter, one and three big blinds.",
                unit=unit,
            ),
        )

    def show(
        self, chart: HandChart, gains: Working, shares: Working, problem: Expr, held: Working | None = None
    ) -> None:
        is_mixed = (shares > 1 - _ALWAYS) * (shares < _ALWAYS)
        gain = IF(gains < 0, "-", "+") & fixed(ABS(gains) / self._size, self._digits)
        chart.show(IF(is_mixed, ROUND(100 * shares, 0) & "%", gain), problem)
        self.shade(chart.cells, gains, held)

    def shade(self, cells: Result, gains: Working, held: Working | None = None) -> None:
        gain = own(cells, gains)
        holds = [*(gain > step * self._worth for step in _STEPS), gain <= 0]
        shade(
            cells, list(zip(holds, look.GAINS_TO_LOSSES, strict=True)), None if held is None else own(cells, held) > 0
        )
