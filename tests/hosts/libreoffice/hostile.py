"""Seeded calls of each verified function, with the arguments that real sheets throw at them."""

import re

from xlcalc.engine.functions.verified import VERIFIED
from xlcalc.engine.model import Area

# The sheet D. TRUE and FALSE are left to test_like_excel.py: LibreOffice takes them for numbers, and Excel does not.
COLUMNS = {
    "A": [1, 2, 3, 5, 8, 13, 21, 34],
    "B": [10, 20, 20, 30, None, None, None, None],
    "C": [7, -2.5, 0, 7, 100, 0.1, -2.5, 3],
    "D": [3, None, "pear", 0, -1, "Apple", 3, None],
    "E": ["apple", "Banana", "cherry", "fig", "kiwi", "pear", None, None],
    "F": [4, "=1/0", 2, "=NA()", "x", None, 9, 4],
    "G": ["3", 3, "12.5", '=""', " a  b ", "a*", "São", "AB"],
    "H": [34, 21, 13, 8, 5, 3, 2, 1],
    "I": [1.005, 2.5, -0.5, 1234.5678, 0.29, 45351, 1e-3, -1234.5],
}
CELLS = [f"D!{column}{row}" for column in COLUMNS for row in range(1, 9)]
LINES = [
    *[f"D!{column}1:{column}8" for column in COLUMNS] * 3,
    *(f"D!{column}:{column}" for column in "ACDE"),
    *["D!A1:H1", "D!A3:H3", "D!3:3", "D!B1:B12", "D!C2:C1048576"],
]
ARRAYS = ["{1,2,3}", "{3;1;2}", '{"3","4",5}', "D!A1:A8*2", "D!C1:C8+D!A1:A8", "--(D!C1:C8>0)", "1/(D!D1:D8=3)"]

SAMPLES = {
    "n": [0, 1, 2, 3, -1, 0.5, -2.5, 7.25, 10, 100, 1234.5, -1234, 1.005, "(0.1+0.2)", "0.29*100", 0.05],
    "k": [0, 1, 1, 2, 2, 3, 4, 5, -1, 2.7, 12],
    "p": [0.2, 0.5, 0.05, 0.01, 0, 0.999],
    "y": [2024, 2026, 1999, 2000, 24],
    "d": [45351, 45000.75, 36526, 44957, 46381, 60, 45322],
    "f": [0, 1, "TRUE", "FALSE", "1>2", 2],
    "t": ['"apple"', '"a"', '"P"', '""', '" a  b "', '"São João"', '"banana"', '"an"', '"p*e"', '"?"', 12.5, '"12"'],
    "v": [3, 7, 20, 25, 0, -9, "9.99E+307", '"pear"', '"APPLE"', '"p*"', '"?ig"', '"3"', '"zzz"', '"a~*"', '""', "1/0"],
    "c": [3, 7, '">2"', '"<=0"', '"<>3"', '"pear"', '"<>apple"', '"*e*"', '""', '"<>"', '">c"', '"=7"', '">="&D!A3'],
    "m": ['"0"', '"0.00"', '"#,##0.0"', '"0.0%"', '"$#,##0_);($#,##0)"', '"000"', '"0.0#"', '"+0;-0;0"', '"0"" bb"""'],
    "j": [1, 2, 3],
    "z": [0, "FALSE"],
    "o": [0, 0, 1, -1],
    "s": [1, 2, 3, 4, 5, 7, 9, 109],
    "a": ['"D!A3"', '"D!C"&2', '"D!D2"', '"nowhere"', '"D!$F$2"'],
    "L": LINES,
    "X": [*LINES, *ARRAYS * 3],
    "T": ["D!A1:E8", "D!B1:D12", "D!E1:G8", "D!A:E", "D!C1:I3", "{1,2;3,4}", "D!1:3"],
    "Y": [*LINES[:9], "D!A1:E8", *ARRAYS],
    "U": ["D!A1:C8", "D!B1:C12", "D!A:C", "D!A3:C5"],
    "W": ["D!A1:A8", "D!B1:B8", "D!H1:H8"],
    "R": [*LINES, *CELLS[::4], "D!A1:E8", "D!C1:D8"],
    "S": [*LINES, *ARRAYS, *CELLS[::3], "D!A1:E8", 4, -1.5, "INDEX(D!D1:D8,3)", "IF(1,D!D3,2)", "D!A1:INDEX(D!A:A,3)"],
}
"""What a letter in SHAPES stands for. Small letters are single values."""

SHAPES = {
    "+ - * / ^": "nn",
    "%": "n",
    "= <> < > <= >=": "vv nn tt",
    "& CONCATENATE EXACT": "tt tn",
    "IF": "fvv fv",
    "IFERROR IFNA": "vv",
    "CHOOSE": "kvvv",
    "AND OR": "ff fL fff",
    "NOT": "f",
    "TRUE FALSE NA PI": "",
    "ISBLANK ISERR ISERROR ISLOGICAL ISNA ISNUMBER ISTEXT N ERROR.TYPE": "v",
    "ABS SIGN SQRT EXP LN LOG10 ATAN SIN COS RADIANS DEGREES INT FACT NORMSDIST VALUE": "n",
    "LOG": "n nk",
    "POWER MOD FLOOR CEILING MROUND": "nn",
    "ROUND ROUNDUP ROUNDDOWN TRUNC DOLLAR": "nk",
    "FLOOR.MATH CEILING.MATH": "n nn nnk",
    "COMBIN": "nk",
    "BINOM.DIST BINOMDIST": "knpf",
    "NORM.DIST NORMDIST": "nnkf",
    "NORM.S.DIST": "nf",
    "PMT PV FV": "pkn pknn pknno",
    "SUM PRODUCT MIN MAX AVERAGE MEDIAN COUNT COUNTA STDEV STDEV.S STDEVP STDEV.P VAR VAR.S VARP VAR.P": "S SS",
    "SUMPRODUCT": "X XX",
    "LARGE SMALL": "Xk",
    "MODE MODE.SNGL": "X",
    "RANK RANK.EQ": "kL kLf",
    "COUNTBLANK": "R",
    "COUNTIF": "Rc",
    "COUNTIFS": "LcLc",
    "SUMIF AVERAGEIF": "Lc LcL",
    "SUMIFS AVERAGEIFS MAXIFS MINIFS": "LLc LLcLc",
    "MATCH": "vX vXo vXz nWo",
    "VLOOKUP HLOOKUP": "vTk vTkf vTjz vTjz nUj",
    "LOOKUP": "vX vXL vT nWL nWL nU",
    "XLOOKUP": "vLL",
    "INDEX": "Xk Tkk",
    "OFFSET": "Rkk Rkkkk",
    "INDIRECT": "a",
    "ROW COLUMN ROWS COLUMNS": "R",
    "SUBTOTAL": "sL",
    "ADDRESS": "kk kkk",
    "LEN TRIM UPPER LOWER HYPERLINK": "t",
    "LEFT RIGHT": "t tk",
    "MID": "tkk",
    "FIND SEARCH": "tt ttk",
    "SUBSTITUTE": "ttt tttk",
    "REPT": "tk",
    "CHAR": "n",
    "TEXT": "nm",
    "FIXED": "n nk nkf",
    "CONCAT": "X tX",
    "TEXTJOIN": "tfY",
    "DATE": "ykk ykn",
    "YEAR MONTH DAY": "d",
    "WEEKDAY": "d dk",
    "EDATE EOMONTH": "dk",
}
SHAPE_OF = {name: shapes.split(" ") for names, shapes in SHAPES.items() for name in names.split()}
CHANGEABLE = {"RAND", "NOW", "TODAY"}

_NEWER = "FLOOR.MATH CEILING.MATH BINOM.DIST NORM.DIST NORM.S.DIST STDEV.S STDEV.P VAR.S VAR.P MODE.SNGL RANK.EQ"
NEWER = [*_NEWER.split(), "IFNA", "MAXIFS", "MINIFS", "CONCAT", "TEXTJOIN", "XLOOKUP"]


def call(name, arguments):
    if name in VERIFIED and not name[0].isalpha():
        return name.join(f"({argument})" for argument in arguments) + "%" * (name == "%")
    return f"{'_xlfn.' * (name in NEWER)}{name}({','.join(arguments)})"


def arguments_for(name, dice, in_array):
    """Most single values make sense. The rest are any cell, a range or left out."""
    arguments = []
    for letter in dice.choice(SHAPE_OF[name]):
        argument, throw = dice.choice(SAMPLES[letter]), dice.random()
        if letter.islower() and throw < 0.2:
            argument = dice.choice(CELLS)
        elif letter.islower() and throw < (0.5 if in_array else 0.23):
            argument = f"D!{dice.choice(['A2:A4', 'C1:C3', 'D1:D3', 'F1:F3', 'G1:G3'])}"
        elif letter.islower() and throw > 0.98 and arguments and name[0].isalpha():
            argument = ""
        arguments.append(str(argument))
    return arguments


def excel_differs(name, arguments, in_array):
    """Where LibreOffice has a way or a fault of its own. test_like_excel.py has Excel's answers."""
    text, first = ",".join(arguments), arguments[0] if arguments else ""
    if name in ("FIXED", "DOLLAR"):
        return first in ("1.005", "D!I1")  # it rounds the float, and not the number as written
    if name in ("NOT", "EXACT", "ERROR.TYPE", "TEXTJOIN", "POWER", "^", "&") and re.search(r"[12]:[A-Z][34]\b", text):
        return in_array or name == "TEXTJOIN"  # in arrays, it mistakes text, blanks or errors for these
    if name in ("MIN", "MAX") and "1/(" in text:
        return True  # it may lose an error in an array
    if name in ("LARGE", "SMALL") and ":" in arguments[1]:
        return not in_array  # it takes a range of places as an array, even in a plain formula
    if name == "HYPERLINK":
        return in_array  # it gives two rows, the text and the link
    if name == "FIND":
        return any(value in (None, "", '=""') for value in values_in(first))  # it does not find empty text
    if name.startswith("MODE"):
        return "D!C" in text  # of equally common numbers, it takes the smallest
    if name == "COUNTIFS" and values_in(first)[-1] is None:
        return True  # it drops the empty end of the first range
    if name.endswith(("IF", "IFS")) and name != "IF":
        return any("3" in values_in(argument) for argument in arguments if argument != '"3"')  # "3" in a cell is no 3
    if name in ("INDEX", "MATCH") and not in_array and any(argument in ARRAYS[3:] for argument in arguments):
        return True  # the two differ on which functions compute arrays in a plain formula
    if name == "MATCH" or name.endswith("LOOKUP"):
        keys, searched = values_in(first), values_in(arguments[1])
        exact = name == "XLOOKUP" or (name != "LOOKUP" and arguments[-1] in ("0", "FALSE", "1>2", ""))
        exact &= len(arguments) == (4 if name[0] in "VH" else 3)
        mixed = len({isinstance(value, str) for value in keys + searched if value is not None}) > 1
        return "3" in keys or "12.5" in keys or (mixed and not exact)  # it sorts text after numbers; Excel skips it
    return False


def values_in(argument):
    """Of a range or a constant. An error counts as text."""
    if cells := re.fullmatch(r"D!([A-Z]*)(\d*)(?::([A-Z]*)(\d*))?", argument):
        left, top, right, bottom = cells.groups("")
        area = Area.parse(0, f"{left or 'A'}{top or 1}:{right or left or 'I'}{min(int(bottom or top or 9), 9)}")
        return [[*list(COLUMNS.values())[column - 1], None][row - 1] for row, column in area.positions()]
    return [*re.findall(r'"([^"]*)"', argument), *[0] * (argument[:1] != '"'), *["error"] * ("1/" in argument)]
