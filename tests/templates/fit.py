"""Whether text fits its cell, measured in Carlito, whose letters are as wide as Calibri's."""

from functools import cache

from openpyxl.utils import get_column_letter
from PIL import ImageFont

PIXELS_A_POINT, PIXELS_A_DIGIT, INDENT = 4 / 3, 7, 9
LINE = 1.22  # of the font's size
SMALLEST = 0.85  # a label that must shrink further looks wrong beside the others


@cache
def font(bold):
    return ImageFont.truetype(f"Carlito-{'Bold' if bold else 'Regular'}.ttf", 100)


def width(words, cell):
    return font(cell.font.bold).getlength(words) / 100 * cell.font.size * PIXELS_A_POINT


def lines(words, cell, room):
    count = 0
    for paragraph in words.split("\n"):
        line, count = "", count + 1
        for word in paragraph.split():
            if line and width(f"{line} {word}", cell) > room:
                line, count = "", count + 1
            line = f"{line} {word}".strip()
            if width(line, cell) > room:
                return 1000  # a word is cut in two
    return count


def room_of(cell):
    """Its width in pixels and height in points, with the cells that it is merged with."""
    sheet = cell.parent
    area = next((area for area in sheet.merged_cells.ranges if cell.coordinate in area), None)
    left, top, right, bottom = area.bounds if area else (cell.column, cell.row) * 2
    digits = sum(sheet.column_dimensions[get_column_letter(column)].width for column in range(left, right + 1))
    height = sum(
        sheet.row_dimensions[row].height or sheet.sheet_format.defaultRowHeight for row in range(top, bottom + 1)
    )
    return PIXELS_A_DIGIT * digits - 4 - INDENT * cell.alignment.indent, height


def fits(words, cell):
    room, height = room_of(cell)
    if cell.alignment.wrap_text:
        return lines(words, cell, room) * LINE * cell.font.size <= height + 1
    return not cell.alignment.shrink_to_fit or room >= SMALLEST * width(words, cell)


def misfits(book):
    cells = (cell for sheet in book if sheet.sheet_state == "visible" for cell in sheet._cells.values())
    texts = (cell for cell in cells if isinstance(cell.value, str) and cell.value and cell.number_format != ";;;")
    return [f"{cell.parent.title}!{cell.coordinate}: {cell.value}" for cell in texts if not fits(cell.value, cell)]
