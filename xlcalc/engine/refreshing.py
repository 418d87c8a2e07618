"""Bringing a workbook up to date after cells were added to it."""

from xlcalc.engine.computation import Computation
from xlcalc.engine.model import Area, LoadedBook
from xlcalc.engine.package import Package
from xlcalc.engine.report import Report
from xlcalc.engine.writer import store_results, store_values

_FEW = 20


def refresh(package: Package, computation: Computation) -> list[str]:
    """Store every result anew. One that xlcalc cannot vouch for is left empty. Returns what to tell of those."""
    book = computation.book
    store_results(package, computation, freeze=False)
    report = Report(computation)
    left = sorted({*report.uncomputed, *report.stale, *report.unchecked})
    for index in {book.formulas[number].area.sheet for number in left}:
        areas = (computation.spills.areas[number] for number in left)
        cells = (position for area in areas if area.sheet == index for position in area.positions())
        store_values(package, book.sheets[index].part, dict.fromkeys(cells))
    for settings in package.xml(book.part).findall("{*}calcPr") if left else ():
        package.edit(book.part)
        settings.set("fullCalcOnLoad", "1")
    for part in package.related(book.part, "pivotCacheDefinition"):
        package.edit(part).set("refreshOnLoad", "1")
    more = f" and {len(left) - _FEW:,} more" * (len(left) > _FEW)
    return [f"Your spreadsheet program will compute {report.labels(left[:_FEW])}{more} on opening."] * bool(left)


def grow_tables(package: Package, book: LoadedBook, filled: Area, bottom: int) -> None:
    """An Excel table over the `filled` cells takes in the rows down to `bottom`, as it does when they are typed."""
    for part in package.related(book.sheets[filled.sheet].part, "table"):
        name = package.xml(part).get("displayName", "").lower()
        table = book.tables[name]
        if table.area.overlaps(filled) and filled.bottom <= table.area.bottom < bottom and not table.totals_rows:
            book.tables[name] = table._replace(area=table.area._replace(bottom=bottom))
            for element in package.edit(part).iter("{*}table", "{*}autoFilter"):
                element.set("ref", book.tables[name].area.address)


def show_rows(package: Package, book: LoadedBook, area: Area) -> None:
    """A filter hides empty rows too."""
    sheet = book.sheets[area.sheet]
    if hidden := sheet.hidden_rows.intersection(range(area.top, area.bottom + 1)):
        sheet.hidden_rows -= hidden
        for row in package.edit(sheet.part).iterfind("{*}sheetData/{*}row[@hidden]"):
            if int(row.get("r", "")) in hidden:
                del row.attrib["hidden"]
