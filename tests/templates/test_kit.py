import re
import sys
import types
from pathlib import Path

import pytest

from tests.support import recalculated, saved, values_of
from tests.templates.filled import Computed, put
from xlcalc import templates
from xlcalc.templates import outs

MANUAL = Path(__file__).parents[2] / "docs" / "contributing.md"


@pytest.mark.parametrize("portable", [False, True])
def test_an_input_and_a_result_are_added_as_the_contributor_s_page_says(monkeypatch, portable):
    section = MANUAL.read_text(encoding="utf-8").partition("## Changing a workbook")[2].partition("\n## ")[0]
    source, steps = Path(outs.__file__).read_text(encoding="utf-8"), 0
    for anchor, lines in re.findall(r"line for `(\w+)`.*?```python\n(.*?) *```", section, re.DOTALL):
        source, found = re.subn(rf"(?m)^    {anchor} = .*\n", rf"\g<0>{re.sub(r'(?m)^ +', '    ', lines)}", source)
        steps += found
    assert steps == 2
    changed = types.ModuleType(outs.__name__)
    exec(source, vars(changed))
    monkeypatch.setitem(sys.modules, outs.__name__, changed)

    def computed(stack):
        book = put(templates.build("outs", portable), Stack=stack)
        return Computed(values_of(recalculated(saved(book)).to_bytes()))

    assert computed(400)["Stack_left"] == 350
    typo = computed("lots")
    assert (typo.status, typo["Stack_left"]) == ('Your stack is "lots"; type a plain number, 0 or more.', None)
