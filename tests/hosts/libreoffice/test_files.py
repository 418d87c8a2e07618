from pathlib import Path

import pytest
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula

from tests.engine.books import book_with
from tests.hosts.libreoffice.office import Profile
from tests.support import values_of
from tests.templates.filled import Computed, committed_file


def test_a_plain_workbook_computes_under_convert_to(profile, tmp_path):
    book = book_with(
        D1="=ROUND(icm_equity(A1:A3,B1:B3,2),2)",
        D2='="ICM_EQUITY(1) "&POT_ODDS(150,50)',
        D3="=POKER_EQUITY(23,,4)",
        D4="=_xludf.POT_ODDS(150,50)+_xll.POT_ODDS(150,50)",
        D5="=Price",
        D6="=[1]!POT_ODDS(150,50)",
        D7="=_xlfn.SINGLE(ICM_EQUITY(A1:A3,{50,30,20},2))",
        E1=ArrayFormula("E1:E3", "=EVEN_CHOP(A1:A3,90)"),
    )
    book.defined_names["Price"] = DefinedName("Price", attr_text="POT_ODDS(100,100)")
    book.save(tmp_path / "plain.xlsx")
    sheet = values_of(profile.convert(tmp_path / "plain.xlsx", "xlsx", tmp_path / "out").read_bytes()).active
    assert [cell.value for cell in sheet["D"]] == pytest.approx(
        [32.75, "ICM_EQUITY(1) 0.25", 0.5, 0.5, 0.5, 0.25, 32.75]
    )
    assert [cell.value for cell in sheet["E"][:3]] == [30] * 3


def test_installing_twice_and_uninstalling(profile, tmp_path, request):
    own = Profile(tmp_path)
    request.addfinalizer(lambda: profile.xlcalc("install", "libreoffice"))  # both share this Python's .pth file
    (tmp_path / "check.xlsx").write_bytes(committed_file("selfcheck").read_bytes())

    def verdict():
        return own.convert(tmp_path / "check.xlsx", "csv", tmp_path).read_text(encoding="latin-1")

    assert [own.xlcalc("install", "libreoffice").returncode for _ in range(2)] == [0, 0]
    assert "bound to this Python" in own.xlcalc("doctor").stdout
    assert "OK: PASS" in verdict()
    assert "Removed" in own.xlcalc("uninstall", "libreoffice").stdout
    assert "FAIL:" in verdict()
    assert "not installed" in own.xlcalc("uninstall", "libreoffice").stdout
    assert "xlcalc install libreoffice" in own.xlcalc("doctor").stdout


@pytest.mark.parametrize("language", ["en", "pt"])
def test_importing_into_a_workbook_that_libreoffice_saved(profile, tmp_path, language):
    logs, first = Path(__file__).parents[2] / "cases" / "logs", tmp_path / "mine.xlsx"
    profile.xlcalc("new", "bankroll", str(first), "--from", str(logs / "march_early.csv"), "--language", language)
    mine = profile.convert(first, "xlsx", tmp_path / "saved")
    done = profile.xlcalc("import", str(mine), str(logs / "march_late.csv"), str(logs / "summaries.zip"))
    assert (done.stderr, "on opening" in done.stdout) == ("", False)
    for path in (mine, profile.convert(mine, "xlsx", tmp_path / "again")):
        sheet = Computed(values_of(path.read_bytes()))
        assert (sheet["Played"], sheet["Profit"], sheet["Site_played"], sheet.status[:3]) == (
            9,
            1211.5,
            [5, 4, 9],
            "OK:",
        )
