"""The spreadsheet's own functions. All but ISFORMULA are in Excel 2010, and in Google's list for Sheets."""

from xlcalc.templates.kit.expression import Expr, Function

ABS = Function("ABS")
AND = Function("AND")
ATAN = Function("ATAN")
CHAR = Function("CHAR")
CHOOSE = Function("CHOOSE")
COLUMN = Function("COLUMN")
COLUMNS = Function("COLUMNS")
COS = Function("COS")
COUNT = Function("COUNT")
COUNTA = Function("COUNTA")
DAY = Function("DAY")
EXP = Function("EXP")
FIND = Function("FIND")
FIXED = Function("FIXED")
HYPERLINK = Function("HYPERLINK")
IF = Function("IF")
IFERROR = Function("IFERROR")
INDEX = Function("INDEX")
INT = Function("INT")
ISERROR = Function("ISERROR")
ISNUMBER = Function("ISNUMBER")
ISTEXT = Function("ISTEXT")
LARGE = Function("LARGE")
LEFT = Function("LEFT")
LEN = Function("LEN")
LOG10 = Function("LOG10")
LOWER = Function("LOWER")
MATCH = Function("MATCH")
MAX = Function("MAX")
MID = Function("MID")
MIN = Function("MIN")
MOD = Function("MOD")
MONTH = Function("MONTH")
N = Function("N")
NOT = Function("NOT")
NOW = Function("NOW")
OR = Function("OR")
POWER = Function("POWER")
PRODUCT = Function("PRODUCT")
REPT = Function("REPT")
RIGHT = Function("RIGHT")
ROUND = Function("ROUND")
ROUNDUP = Function("ROUNDUP")
ROW = Function("ROW")
ROWS = Function("ROWS")
SIN = Function("SIN")
SMALL = Function("SMALL")
SQRT = Function("SQRT")
SUBSTITUTE = Function("SUBSTITUTE")
SUM = Function("SUM")
SUMPRODUCT = Function("SUMPRODUCT")
TRIM = Function("TRIM")
UPPER = Function("UPPER")
VALUE = Function("VALUE")
YEAR = Function("YEAR")

ISFORMULA = Function("_xlfn.ISFORMULA")


def how_many(holds: Expr) -> Expr:
    """Of the cells of a range. In ONLYOFFICE, COUNTIF misses those that have not been computed yet."""
    return SUMPRODUCT(1 * holds)


def row_with(name: Expr, column: Expr) -> Expr:
    """The first row that has this name, or 0. Left to itself, MATCH would find Grace for a player called *ace*.

    Programs differ on when ~ takes a wildcard literally, so both sides get other letters in their place. That also
    keeps ONLYOFFICE from searching the old values of a bare range.
    """
    for number, wildcard in enumerate("~*?"):
        name, column = (SUBSTITUTE(side, wildcard, f"¦{number}") for side in (name, column))
    return IFERROR(MATCH(name, column, 0), 0)
