import ast
import copy
import pickle
from pathlib import Path

import pytest

import xlcalc
from tests.support import column, refusal
from xlcalc.errors.wording import BLANK
from xlcalc.formulas import FORMULAS

ARGUMENTS = {argument.name for formula in FORMULAS.values() for argument in formula.arguments}
ROOT = Path(xlcalc.__file__).parent
WORDED = {"Phrase", "Refusal", "UnreadableInput", "ImpossibleInput"}


def sentences():
    for path in ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in WORDED and path.parent.name != "errors":
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_every_sentence_is_whole_and_has_a_value_for_each_blank():
    found = list(sentences())
    assert len(found) > 100
    for place, call in found:
        assert isinstance(call.args[0], ast.Constant), f"{place} puts its sentence together too early"
        blanks, given = BLANK.findall(call.args[0].value), {keyword.arg for keyword in call.keywords}
        assert {name.lower() for at, name, _ in blanks if at} <= ARGUMENTS, place
        named = {name for at, name, _ in blanks if not at}
        # A workbook gives some of its values later, and others are defined names.
        assert None in given or named == given or (place.startswith("templates") and named > given), place


def test_an_input_error_is_an_ordinary_value_error():
    error = refusal("POT_ODDS", "{pot}", 1)
    sentence = 'pot is "{pot}", which is not a number; type a number such as 1500 or 12.5.'
    for same in (error, copy.copy(error), pickle.loads(pickle.dumps(error))):
        assert (str(same), same.args, same.code) == (sentence, (sentence,), "#VALUE!")
    assert str(xlcalc.InputError("my own {text}")) == "my own {text}"


@pytest.mark.parametrize(
    ("call", "arguments", "want"),
    [
        ("ICM_PUSH_RANGE|hero=Pusher", ["5 5", 1, "superhero", 1, 2], 'Pusher is "superhero", which'),
        ("ICM_PUSH_RANGE|hero=Pusher|stacks=Stack@14", ["5 5", 1, 2, 1, 2], "Pusher, player 2 (row 15), is the big"),
        ("ICM_EQUITY|stacks=Stack@12", [column([5, "stacks"]), 1], 'Stack in row 13 is "stacks", which'),
        ("ICM_EQUITY | stacks = Stack@12", [column([5, -3]), 1], "Stack in row 13 is -3;"),
        ("ICM_EQUITY|payouts=Prize@30", ["5 3", column([5, None, 1])], "Prize is blank for place 2 (row 31) but"),
        ("ROI_INTERVAL|cashes=Cash@26", [[10, None], [0, 5]], "Row 27 of the log has a cash of 5"),
    ],
)
def test_a_sheet_s_own_labels_and_rows_go_into_the_sentence(call, arguments, want):
    assert xlcalc.call("XLCALC_WHY", call, *arguments).startswith(want)


def test_a_bad_label_is_refused():
    assert '"Stack"' in str(refusal("XLCALC_WHY", "ICM_EQUITY|Stack", "5 3", 1))


@pytest.mark.parametrize(
    ("arguments", "quoted"),
    [
        (("ICM_EQUITY", "5\u00a0000 / 12\u00a0O00", 1), "12 O00"),
        (("ICM_EQUITY", "５０００ / ３Ｘ", 1), "３Ｘ"),
        (("ICM_EQUITY", "5000 / −$3k", 1), "−$3k"),
        (("ICM_EQUITY", column([5, "1’250，500k", "x"]), 1), "x"),
        (("ICM_EQUITY", column([5, "１,２５０k"]), 1), "１,２５０k"),
        (("ICM_EQUITY", "5 3", "$1k / $1.5k"), "$1.5k"),
        (("ICM_EQUITY", "5 3", "1º 5 2º  Vaga"), "2º  Vaga"),
        (("CALL_EV", "150%", 1, 1), "150%"),
        (("PAYOUT_LADDER", "1 / 2–x", "5 3"), "2–x"),
    ],
)
def test_an_error_quotes_what_was_typed(arguments, quoted):
    assert f'"{quoted}"' in str(refusal(*arguments))
