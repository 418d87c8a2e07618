"""Storing results in the workbook's own XML. Nothing else in it is touched, so everything else survives."""

import re
from collections.abc import Mapping
from functools import partial

from lxml import etree

from xlcalc.engine import FROZEN
from xlcalc.engine.computation import Computation
from xlcalc.engine.model import (
    Area,
    ErrorValue,
    LoadedBook,
    Position,
    Value,
    address_of,
    parse_position,
    storable,
)
from xlcalc.engine.package import Element, Package
from xlcalc.engine.references import named_cells
from xlcalc.engine.syntax import mentions_ours

_NEEDS_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def store_results(package: Package, computation: Computation, freeze: bool) -> None:
    """With `freeze`, cells that call our formulas keep only their values."""
    book = computation.book
    editors: dict[int, _SheetEditor] = {}
    formulas = zip(book.formulas, computation.rewritten, computation.verdicts, computation.spills.areas, strict=True)
    for cell, formula, verdict, area in formulas:
        if area.sheet not in editors:
            editors[area.sheet] = _SheetEditor(package, book.sheets[area.sheet].part)
        if formula.problem or (verdict.kept and not (freeze and formula.calls_ours)):
            continue
        editor, values = editors[area.sheet], computation.values[area.sheet]
        if area != cell.area:
            editor.resize(area)
        if freeze and formula.calls_ours:
            editor.drop_formula(cell.position)
        stored = book.sheets[area.sheet].values
        for position in {*area.positions(), *cell.area.positions()}:
            value, before = values.get(position), stored.get(position)
            if not freeze and type(value) is type(before) and value == before and type(value) is not ErrorValue:
                continue
            if freeze and formula.calls_ours and value == "" and not book.sheets[area.sheet].visible:
                editor.keep_empty_text(position)
            editor.store(position, value)
    for editor in editors.values():
        editor.put_in_order()
    if freeze:
        _forget_the_add_in(package, computation)


def store_values(package: Package, part: str, values: Mapping[Position, Value]) -> None:
    """A cell with a formula keeps it, and shows the value until a program computes it."""
    editor = _SheetEditor(package, part)
    for position, value in values.items():
        editor.store(position, value)
    editor.put_in_order()


def escaped(text: str) -> str:
    """With the letters that XML cannot hold spelt as a workbook spells them."""
    return _NEEDS_ESCAPE.sub(lambda letter: f"_x{ord(letter[0]):04X}_", text)


def mark_frozen(package: Package, book: LoadedBook) -> bool:
    """Put TRUE in the cell through which a workbook learns that it is frozen. Returns whether it has one."""
    areas = named_cells(book).get(FROZEN.lower(), [])
    if len(areas) != 1:
        return False
    editor = _SheetEditor(package, book.sheets[areas[0].sheet].part)
    editor.store((areas[0].top, areas[0].left), True)
    editor.drop_formula((areas[0].top, areas[0].left))  # LibreOffice saves FALSE as a formula
    editor.put_in_order()
    return True


class _SheetEditor:
    def __init__(self, package: Package, part: str) -> None:
        root, self._unfolded = package.edit(part), partial(package.unfolded, part)
        self._root, self._data = root, root.findall("{*}sheetData")[0]
        self._namespace = self._data.tag.removesuffix("sheetData")
        self._values = self._namespace + "v", self._namespace + "is"
        self._rows = {int(row.get("r", "")): row for row in self._data.iterchildren("{*}row")}
        self._cells: dict[int, dict[int, Element]] = {}
        self._grown: set[int] = set()
        self._styles = [
            (range(int(columns.get("min", "1")), int(columns.get("max", "1")) + 1), columns.get("style"))
            for columns in root.iterfind("{*}cols/{*}col")
        ]

    def resize(self, area: Area) -> None:
        self._cell((area.top, area.left)).findall("{*}f")[0].set("ref", area.address)

    def drop_formula(self, position: Position) -> None:
        cell = self._cell(position)
        cell.attrib.pop("cm", "")
        etree.strip_elements(cell, "{*}f")

    def keep_empty_text(self, position: Position) -> None:
        """LibreOffice loads empty text as a blank, which a formula that fetches it from a hidden sheet shows as 0."""
        etree.SubElement(self._cell(position), self._namespace + "f").text = '""'

    def store(self, position: Position, value: Value) -> None:
        cell = self._cell(position)
        has_formula = self._clear(cell)
        if value is None:
            return
        is_inline = isinstance(value, str) and not isinstance(value, ErrorValue) and not has_formula
        stored = etree.SubElement(cell, self._values[is_inline])
        if isinstance(value, ErrorValue):
            cell.set("t", "e")
            stored.text = storable(value)
        elif isinstance(value, bool):
            cell.set("t", "b")
            stored.text = str(int(value))
        elif isinstance(value, str):
            cell.set("t", "inlineStr" if is_inline else "str")
            holder = etree.SubElement(stored, self._namespace + "t") if is_inline else stored
            holder.text = escaped(value)
            if value != value.strip():
                holder.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
        else:
            stored.text = repr(value + 0.0).removesuffix(".0")
        if len(cell) > 1 + has_formula:  # extensions come after the value
            cell.insert(int(has_formula), stored)

    def _clear(self, cell: Element) -> bool:
        """Remove its value. Returns whether it has a formula."""
        has_formula = False
        for part in list(cell):
            has_formula |= (tag := part.tag) == self._namespace + "f"
            if tag in self._values:
                cell.remove(part)
        for key in {"t", "vm"}.intersection(cell.keys()):
            del cell.attrib[key]
        return has_formula

    def _cell(self, position: Position) -> Element:
        """A new one takes the look that its place had, which is that of its row or else of its column."""
        row, column = position
        if row not in self._rows:
            self._rows[row] = etree.SubElement(self._data, self._namespace + "row", r=str(row))
        if row not in self._cells:
            if (whole := self._unfolded(self._rows[row])) is not self._rows[row]:
                self._rows[row].text = None
                self._rows[row].extend(list(whole))
            found = self._rows[row].iterchildren("{*}c")
            self._cells[row] = {parse_position(cell.get("r", ""))[1]: cell for cell in found}
        cells = self._cells[row]
        if column not in cells:
            cells[column] = etree.SubElement(self._rows[row], self._namespace + "c", r=address_of(position))
            of_row = self._rows[row].get("customFormat") in ("1", "true") and self._rows[row].get("s")
            if style := of_row or next((style for columns, style in self._styles if column in columns), None):
                cells[column].set("s", style)
            self._grown.add(row)
        return cells[column]

    def put_in_order(self) -> None:
        """A file must list rows and cells in order, and new ones were added at the end."""
        if not self._grown:
            return
        for row in self._grown:
            self._rows[row].attrib.pop("spans", "")
            self._rows[row].extend([self._cells[row][column] for column in sorted(self._cells[row])])
        first = min(self._grown)
        self._data.extend([self._rows[number] for number in sorted(self._rows) if number >= first])
        right = max(max(self._cells[row]) for row in self._grown)
        for dimension in self._root.iterfind("{*}dimension"):
            before = Area.parse(0, dimension.get("ref") or "A1")
            dimension.set("ref", f"A1:{address_of((max(self._rows), max(right, before.right)))}")


def _forget_the_add_in(package: Package, computation: Computation) -> None:
    """Remove what would make Excel look for our formulas in a frozen workbook."""
    book = computation.book
    # The calculation chain lists formula cells. Excel rebuilds a missing one, but calls a wrong one damage.
    package.remove_related(book.part, "calcChain")
    for part in (part for sheet in book.sheets if sheet.part for part in package.related(sheet.part, "table")):
        for formula in package.xml(part).findall(".//{*}calculatedColumnFormula"):
            if mentions_ours(formula.text or ""):
                package.edit(part)
                _remove(formula)
    for name in package.xml(book.part).findall("{*}definedNames/{*}definedName"):
        if mentions_ours(name.text or ""):
            package.edit(book.part)
            name.text = "#N/A"
    # Links are numbered in formulas, so they can go only if every one of them is to the add-in.
    links = package.related(book.part, "externalLink")
    targets = [relation.target.lower() for link in links for relation in package.relations(link).values()]
    if targets and all(target.endswith("xlcalc.xlam") for target in targets):
        package.remove_related(book.part, "externalLink")
        etree.strip_elements(package.edit(book.part), "{*}externalReferences")


def _remove(element: Element) -> None:
    parent = element.getparent()
    if parent is not None:
        parent.remove(element)
