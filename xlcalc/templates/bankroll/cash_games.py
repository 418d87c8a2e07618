"""The risk of ruin at the cash tables: by the log's sessions, and by a win rate that is typed."""

from xlcalc.bankroll.ledger import FEWEST_SESSIONS
from xlcalc.errors import Phrase
from xlcalc.templates.bankroll.luck import NEVER_ENOUGH
from xlcalc.templates.bankroll.summary import Logged
from xlcalc.templates.kit import inputs, look
from xlcalc.templates.kit.book import Book
from xlcalc.templates.kit.calls import Call
from xlcalc.templates.kit.expression import Expr, Value
from xlcalc.templates.kit.functions import ABS, AND, COUNTA, IF, IFERROR, ISNUMBER, MAX, NOT, N
from xlcalc.templates.kit.number_text import percent
from xlcalc.templates.kit.page import Page
from xlcalc.templates.kit.panels import Form
from xlcalc.templates.kit.sentences import Flag, flag, say, spaced, unless
from xlcalc.templates.kit.translation import tr

_LOWEST_WIN_RATE = 0.25  # in big blinds per 100 hands: a smaller one is 5% typed for 5
_USUAL_RISK = 0.05


def add_cash_games(book: Book, logged: Logged) -> None:
    aside = tr(
        "The left part goes by the log's balance and its cash sessions. The right part is for a game that you have not "
        "logged. A deviation of 80 to 100 is usual in no-limit hold'em."
    )
    page, work = Page(book, Phrase("Cash games"), tr("Risk at the cash tables"), aside, landscape=True), book.work
    form = Form(page, 36, 14)
    form.section(tr("By your log"))
    accepted = form.input(tr("Risk that you accept"), "Cash_risk", inputs.SHARE)
    risk = work.value("Cash_risk", IF(inputs.is_blank(accepted), _USUAL_RISK, accepted.number))
    bad_risk = work.first_problem(
        "Cash_risk_problem",
        *form.typos,
        accepted.typo((risk <= 0) + (risk >= 1) > 0, Phrase("{where} is {percent}%; use one between 0 and 100%.")),
    )
    has_log = AND(N(logged.deviation) > 0, bad_risk == "")

    def needed(rate: Value, deviation: Value, wins: Expr) -> Expr:
        return IF(wins, Call("BANKROLL_NEEDED", win_rate=rate, std_dev=deviation, risk=risk), NEVER_ENOUGH)

    def ruin_at(rate: Expr) -> Expr:
        return IF(
            has_log, Call("RISK_OF_RUIN", bankroll=MAX(logged.balance, 0), win_rate=rate, std_dev=logged.deviation), ""
        )

    at_logged = form.result(tr("Risk of ruin with your balance"), "Logged_cash_ruin", look.PERCENT, look.ANSWER)
    at_logged.show(ruin_at(logged.hourly_rate))
    at_low = form.result(tr("Risk at the low end of your rate"), "Cautious_cash_ruin", look.PERCENT).show(
        ruin_at(logged.low_rate)
    )
    by_log = form.result(tr("Bankroll needed for your risk"), "Logged_cash_needed", look.WHOLE)
    by_log.show(IF(has_log, needed(logged.hourly_rate, logged.deviation, logged.hourly_rate > 0), ""))

    form = Form(page, 36, 14)
    form.section(tr("In big blinds"))
    bankroll = form.input(tr("Cash bankroll"), "Cash_bankroll", inputs.Entry(look.WHOLE))
    rate = form.input(tr("Win rate per 100 hands"), "Win_rate", inputs.Entry(look.GAIN, is_signed=True))
    deviation = form.input(tr("Deviation per 100 hands"), "Deviation", inputs.MONEY)
    ruin, is_unused = (
        Call("RISK_OF_RUIN", bankroll=bankroll, win_rate=rate, std_dev=deviation),
        COUNTA(bankroll, rate, deviation) == 0,
    )
    typos = [*(typed.missing for typed in form.inputs), *form.typos, bankroll.not_a_share(), deviation.not_a_share()]
    typed_problem = work.first_problem(
        "Cash_typo", *typos, rate.not_a_share(ABS(rate.number) < _LOWEST_WIN_RATE), ruin.why
    )
    problem = work.first_problem("Cash_problem", bad_risk, Flag(NOT(is_unused), typed_problem))
    chance = form.result(tr("Risk of ruin"), "Cash_ruin", look.PERCENT, look.ANSWER).show(
        unless(problem, IF(is_unused, "", ruin))
    )
    enough = form.result(tr("Big blinds needed for your risk"), "Cash_needed", look.WHOLE)
    enough.show(unless(problem, IF(is_unused, "", IFERROR(needed(rate, deviation, rate.number > 0), ""))))

    facts = spaced(
        Flag(has_log, IFERROR(say("by your log, the risk of ruin is {risk}.", risk=percent(at_logged)), "")),
        IF(
            ISNUMBER(chance),
            say("At the win rate that you typed, the risk of ruin is {risk}.", risk=percent(chance)),
            "",
        ),
    )
    warnings = [
        flag(MAX(N(at_logged), N(chance)) > risk, "Warning: the risk is above the one that you accept."),
        flag(
            AND(N(at_logged) <= risk, N(at_low) > risk),
            "Note: your log does not prove that rate yet. At its low end the risk is {risk}.",
            risk=percent(at_low),
        ),
        flag(
            AND(has_log, N(logged.deposits) == 0), "Note: the log has no deposit, so its balance is only your profit."
        ),
    ]
    waiting = flag(
        AND(is_unused, N(logged.deviation) == 0, logged.problem == ""),
        "Log at least {fewest} cash sessions with their hours, or type a game in big blinds.",
        fewest=FEWEST_SESSIONS,
    )
    page.status([problem, Flag(AND(is_unused, logged.problem != ""), logged.problem)], facts, warnings, waiting=waiting)
