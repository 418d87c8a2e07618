"""`python -m tests.pictures` renders the manual's pictures with LibreOffice, into docs/pictures."""

import random
import subprocess
import sys
import tempfile
from functools import reduce
from pathlib import Path

import openpyxl
import pypdfium2
from openpyxl.worksheet.formula import ArrayFormula
from PIL import Image, ImageOps

from tests.hosts.libreoffice.office import Profile
from tests.reviewing.test_review import facing_a_shove, folded
from tests.sample_histories import POKERSTARS
from tests.templates.filled import committed_file
from xlcalc.languages import ENGLISH, Language
from xlcalc.templates.kit import look
from xlcalc.templates.kit.cells import Box
from xlcalc.templates.kit.sheets import put

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PIXELS_A_MILLIMETRE, COLOURS = 4, 128  # about as large as on a screen, and under 100 kB each


NAMES = ["Ana", "Bruno", "Carla", "Diego", "Eva"]
OUT_EARLIER = ["Fabio", "Gina", "Hugo", "Ines", "Joel"]
NIGHT = {
    "Prices": [110, 100],
    "Fee_parts": [10],
    "Chips_each": [20_000, 20_000],
    "Round_to": [10],
    "Event_date": [46_087],
    "Entries": [60],
    "Rebuys": [20],
    "Players": NAMES + OUT_EARLIER,
    "Player_rebuys": [1, None, 2, None, None, 1],
    "Stacks": [620_000, 410_000, 290_000, 180_000, 100_000],
    "Finished_in": [None] * 5 + [6, 7, 8, 9, 9],
    "Left_to_play_for": [500],
}
"""The night in the director's guide."""
_PLAINER = {"river rat": "Ana", "=Zoë=": "Bruno", "007": "Carla", "big(ish)": "Eva", "$1,020.50": "$9.80"}
PASTED = reduce(lambda text, names: text.replace(*names), _PLAINER.items(), POKERSTARS)
SECOND_DEAL = {"Second_stacks": [1_000_000, 600_000], "Finished_in": [None, None, 3, 4, 5, 6, 7, 8, 9, 9]}


class Camera:
    def __init__(self, calc, scratch):
        self.calc, self._scratch = calc, scratch

    def open(self, path, **inputs):
        self.calc.open(path.as_uri(), True)
        self.fill(**inputs)

    def fill(self, **inputs):
        for name, values in inputs.items():
            self.calc.fill(name, values)
        self.calc.recalculate()

    def take(self, name, sheet, cells, tallest=700):
        printed = self._scratch / "picture.pdf"
        width = round(PIXELS_A_MILLIMETRE * self.calc.print_cells(f"{sheet}!{cells}", printed.as_uri()))
        page = pypdfium2.PdfDocument(printed.read_bytes())[0].render(scale=5).to_pil().convert("RGB")
        inked = page.crop(ImageOps.invert(page).getbbox())
        picture = ImageOps.expand(ImageOps.contain(inked, (width, tallest), Image.Resampling.BOX), 8, "white")
        picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
            FOLDER / f"{name}.png", optimize=True
        )


def night(camera, language):
    def take(name, sheet, *cells):
        camera.take(name if language == ENGLISH else f"{language.code}-{name}", language.translate(sheet), *cells)

    camera.open(
        committed_file("payouts", True, language), **NIGHT, Event=["Friday 110" if language == ENGLISH else "Sexta 110"]
    )
    take("pay-table", "Pay table", "A1:M16")
    take("poster", "Poster", "A1:C24", 400)
    take("deal", "Tonight", "A1:T17")
    take("agreement", "Agreement", "A1:E15")
    camera.fill(Signed_as=camera.calc.values("_Check_number")[0], **SECOND_DEAL)
    take("after-the-deal", "Tonight", "A5:K15")
    take("final", "Final", "A1:E16")
    take("results", "Results", "A1:G18")


def formula_at_work(path):
    book = openpyxl.Workbook()
    sheet, formula = book.active, "=ICM_EQUITY(B4:B7, C4:C7)"
    sheet.title, sheet.sheet_view.showGridLines = "Sheet", False
    put(sheet, Box(1, 1), "D4", look.ANSWER, side="center")
    put(sheet, Box(1, 2, 1, 3), None, look.LARGE_CELL)
    sheet["B1"].value, sheet["B1"].data_type = formula, "s"
    rows = zip(NAMES, [52_000, 25_000, 14_000, 9000], [500, 300, 200, 0], strict=False)
    for column, title in enumerate(["Player", "Stack", "Prize", "Worth"], 1):
        put(sheet, Box(3, column), title, look.HEADER, side="left" if column == 1 else "right")
        sheet.column_dimensions["ABCD"[column - 1]].width = 14
    for row, cells in enumerate(rows, 4):
        for column, cell in enumerate(cells, 1):
            put(sheet, Box(row, column), cell, look.INPUT, look.WHOLE if column > 1 else "General")
        put(sheet, Box(row, 4), None, look.TOTAL, look.MONEY)
    sheet["D4"] = ArrayFormula("D4:D7", formula)
    book.save(path)
    return path


def review(folder):
    dice, deck = random.Random(3), [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    played = (dice.choice([folded, facing_a_shove])(number, " ".join(dice.sample(deck, 2))) for number in range(1, 13))
    (folder / "hands.txt").write_text("".join(played), encoding="utf-8")
    subprocess.run(
        [sys.executable, "-m", "xlcalc", "new", "review", "review.xlsx", "--from", "hands.txt"], cwd=folder, check=True
    )
    return folder / "review.xlsx"


def main(folder):
    profile = Profile(folder)
    assert profile.xlcalc("install", "libreoffice").returncode == 0
    FOLDER.mkdir(exist_ok=True)
    with profile.running() as calc:
        camera = Camera(calc, folder)
        camera.open(formula_at_work(folder / "formula.xlsx"))
        camera.take("formula", "Sheet", "A1:D7")
        night(camera, ENGLISH)
        for path, inputs, pictures in [
            (committed_file("outs", True), {}, [("outs", "Outs", "A1:K18")]),
            (committed_file("bubble", example=True), {}, [("bubble", "Bubble", "A1:M18")]),
            (
                committed_file("study"),
                {},
                [("equity", "Equity", "A1:K18"), ("next-card", "Next card", "A1:N9"), ("range", "Range", "A1:V25")],
            ),
            (
                committed_file("charts", True),
                {},
                [("charts", "Charts", "A1:AD20"), ("one-page", "One page", "A1:AC22")],
            ),
            (
                committed_file("pushfold"),
                {"History": PASTED.splitlines(), "Payouts": ["500 / 300 / 200"], "Other_players": [0]},
                [("pushfold", "Review", "A1:Z25")],
            ),
            (review(folder), {}, [("leaks", "Leaks", "A1:F13"), ("review", "Hands", "A1:R11")]),
            (
                committed_file("bankroll", example=True),
                {},
                [("log", "Log", "A1:O14"), ("summary", "Summary", "A1:H28"), ("planner", "Planner", "A1:L30")],
            ),
        ]:
            camera.open(path, **inputs)
            for picture in pictures:
                camera.take(*picture)
    (folder / "brazil").mkdir()
    with Profile(folder / "brazil", "pt_BR").running() as calc:
        night(Camera(calc, folder), Language("pt"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
