"""The catalogues, and errors in other languages."""

import datetime
import re

import pytest

import xlcalc
from tests.support import all_cases, column, refusal
from xlcalc import languages
from xlcalc.errors.wording import BLANK
from xlcalc.languages import catalogues
from xlcalc.templates.formulas import HELP

CATALOGUES = sorted(languages.FOLDER.glob("*.po"))
every_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.name)


def entries(path):
    return {message.id: message for message in catalogues.read(path) if message.id}


@every_catalogue
def test_no_entry_is_missing_or_stale(path):
    """If one is, run: python -m xlcalc.generate"""
    assert entries(path).keys() == {message.id for message in catalogues.template(HELP) if message.id}
    assert [english for english, message in entries(path).items() if message.fuzzy or not message.string] == []
    assert not catalogues.read(path).obsolete


@every_catalogue
def test_the_compiled_catalogue_is_up_to_date(path):
    assert languages.codes()[1:] == tuple(path.stem for path in CATALOGUES)
    language = languages.Language(path.stem)
    assert [english for english, entry in entries(path).items() if language.translate(english) != entry.string] == []


@every_catalogue
def test_a_translation_has_the_blanks_and_the_ending_of_the_english(path):
    for english, message in entries(path).items():
        assert set(BLANK.findall(message.string)) == set(BLANK.findall(english)), english
        assert not re.search("[{}|]", BLANK.sub("", message.string)), english
        assert message.string.endswith(".") == english.endswith("."), english


def test_words_are_never_put_together_before_they_are_translated():
    kinds = {type(words).__name__ for _, words in catalogues.calls()}
    assert kinds == {"Constant", "Name", "Attribute"}


REFUSED = {place: case for place, case in all_cases().items() if case.get("error")}


@pytest.mark.parametrize("case", REFUSED.values(), ids=REFUSED)
def test_every_refused_case_is_explained_in_portuguese(case):
    english, portuguese = (xlcalc.call("XLCALC_WHY_IN", code, case["call"], *case["args"]) for code in ("en", "pt"))
    assert english == xlcalc.call("XLCALC_WHY", case["call"], *case["args"]) != portuguese
    assert not re.search(r"\b(the|is|and|of|with|has|or)\b", re.sub(r'"[^"]*"', "", portuguese))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (
            ("ICM_EQUITY", "5 3", column([12_550.5, 13_654.55])),
            "payouts dá 13.654,55 à posição 2, mais que os 12.550,5",
        ),
        (("ICM_EQUITY|stacks=Fichas@1500", column([5, -3.5]), 1), "Fichas na linha 1501 é -3,5; use 0 ou mais."),
        (("ICM_EQUITY", "5 3", "1,5"), 'pode ser "1,5" ou "1 / 5"'),
        (("POT_ODDS", "1,250k", 1), "pode ser 1250 ou 1250000"),
        (("POT_ODDS", True, 1), "pot é VERDADEIRO"),
        (("POT_ODDS", datetime.datetime(2026, 10, 12), 1), "a data ou hora 12/10/2026;"),
        (("ICM_EQUITY", [[1]] * 100_001, 1), "100.001"),
        (("ICM_EQITY",), "talvez você queira ICM_EQUITY"),
    ],
)
def test_numbers_and_dates_are_spelt_the_brazilian_way(call, words):
    assert words in xlcalc.call("XLCALC_WHY_IN", "pt-BR", *call)


def test_a_call_that_is_fine_has_no_reason_and_an_unknown_language_is_refused():
    assert xlcalc.call("XLCALC_WHY_IN", "PT", "POT_ODDS", 150, 50) == ""
    assert '"fr"; use one of en, pt.' in str(refusal("XLCALC_WHY_IN", "fr", "POT_ODDS", 150, 50))


def test_a_log_s_groups_are_named_in_the_language():
    log = column([5.5, 0]), column([0, 1]), column(["2026-03-01", None]), None, None, None, "pt"
    assert [row[0] for row in xlcalc.call("LOG_REPORT", "months", *log)] == ["03/2026", "Sem data", "Total"]
    assert [row[0] for row in xlcalc.call("LOG_REPORT", "stakes", *log)] == ["Freerolls", "5,50", "Total"]
