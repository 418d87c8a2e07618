"""The half of the rewriter that deals with where cells are: references, names, ranges and their sizes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from xlcalc.engine.compiled import CallSite, Rewritten, Subformula, engine_reference
from xlcalc.engine.functions.kinds import ANY, ARRAY, CELLS, ArgumentKind
from xlcalc.engine.model import Area, FormulaCell, Position
from xlcalc.engine.references import References
from xlcalc.engine.syntax import FunctionCall, Node, Reference, Unsupported, parse
from xlcalc.reading.cells import SHEET_COLUMNS, SHEET_ROWS

WHOLE_COLUMNS = "this use of whole rows or columns"
_MOST_NAME_USES = 1000


class Places(ABC):
    """`kind` is what a part is wanted as. `array` says whether it is computed for each cell of a range."""

    def __init__(self, cell: FormulaCell, number: int, references: References, spills: dict[Area, int]) -> None:
        self.cell, self.number, self.references, self.spills = cell, number, references, spills
        self.result = Rewritten()
        self.shift: Position = cell.shift
        self.name_uses = 0

    @abstractmethod
    def _subformula(self, node: Node, kind: ArgumentKind, array: bool) -> Subformula: ...

    @abstractmethod
    def _unverified(self, call: FunctionCall, given: str = "") -> Subformula: ...

    def _doubt(self, what: str) -> None:
        self.result.doubt = self.result.doubt or what

    def _read_everything(self) -> None:
        sheets = range(len(self.references.book.sheets))
        self.result.reads += [Area(sheet, 1, 1, SHEET_ROWS, SHEET_COLUMNS) for sheet in sheets]

    def _site(self, site: CallSite) -> str:
        self.result.sites.append(site)
        return f"{self.number},{len(self.result.sites) - 1}"

    def _reference(self, text: str) -> Subformula:
        target = self.references.resolve(text, self.cell, self.shift)
        if target is None:
            return Subformula(text, many=True, refers=True)  # a name from LET, or a misspelt one
        if isinstance(target, str):
            return self._name(target)
        if len(target) == 1:
            return self._cells(target[0])
        self.result.reads += target
        texts = [self._cells(area).text for area in target]  # one for each of several sheets
        return Subformula(",".join(texts), refers=True, operator=",") if texts else Subformula("#REF!")

    def _cells(self, area: Area) -> Subformula:
        part = self.references.filled_part(area)
        return Subformula(
            engine_reference(part), many=area.size > 1, refers=True, area=area, cut=area.size * (part != area)
        )

    def _name(self, definition: str) -> Subformula:
        self.name_uses += 1
        if self.name_uses > _MOST_NAME_USES:
            raise Unsupported("its names refer to each other without end")
        # A file stores a name's relative references as seen from A1.
        shift, self.shift = self.shift, (self.cell.area.top - 1, self.cell.area.left - 1)
        node = parse(definition)
        part = self._reference(node.text) if isinstance(node, Reference) else self._subformula(node, ANY, array=True)
        self.shift = shift
        return part

    def _in_line(self, part: Subformula) -> Subformula:
        """In a plain formula, a range stands for its cell in this row or column."""
        if not part.area:
            return Subformula(f"@({part.text})", refers=True) if part.many and part.refers else part
        area, (row, column) = part.area, self.cell.position
        position = area.top if area.rows == 1 else row, area.left if area.columns == 1 else column
        return (
            self._cells(Area.between(area.sheet, position, position)) if area.holds(position) else Subformula("#VALUE!")
        )

    def _place(self, node: Node) -> Subformula:
        """A part whose cells, if it is a plain reference, are only measured and not read."""
        return self._reference(node.text) if isinstance(node, Reference) else self._subformula(node, ARRAY, True)

    def _between(self, ends: Sequence[Node], array: bool) -> Subformula:
        """A range such as A1:INDEX(...). Its ends are somewhere among the cells that they read."""
        first_read = len(self.result.reads)
        parts = [
            self._unverified(end)
            if isinstance(end, FunctionCall) and end.name == "XLOOKUP"
            else self._subformula(end, CELLS, array)
            for end in ends
        ]
        text, reads = ":".join(part.text for part in parts), self.result.reads[first_read:]
        if not reads or "INDIRECT(" in text:
            self._doubt("a range between computed cells")
            self._read_everything()
            return Subformula(text, many=True, refers=True, operator=":")
        _, tops, lefts, bottoms, rights = zip(*reads, strict=True)
        around = Area(reads[0].sheet, min(tops), min(lefts), max(bottoms), max(rights))
        self.result.reads.append(around)
        if all(part.area and part.area.sheet == around.sheet for part in parts):
            return self._cells(around)
        return Subformula(text, many=True, refers=True, operator=":")

    def _spill(self, node: Node) -> Subformula:
        anchor = self._subformula(node, CELLS, False).area
        if anchor is None:
            raise Unsupported("its # follows a computed cell")
        if anchor not in self.spills:
            return Subformula("#REF!")
        if (cell := self.references.book.formulas[self.spills[anchor]]).kind != "dynamic":
            return self._cells(cell.area)
        return Subformula(f"XLCALC_WHOLE({self.spills[anchor]},{engine_reference(anchor)})", many=True)

    def _measure(self, call: FunctionCall, array: bool) -> Subformula:
        part = self._place(call.arguments[0]) if call.arguments else self._cells(self.cell.area)
        if not part.area:
            if "INDIRECT(" in part.text or (call.name in ("ROW", "COLUMN") and part.many and array):
                self._doubt(f"{call.name} of a computed range")
            if part.cut:
                self._doubt(WHOLE_COLUMNS)
            return Subformula(f"{call.name}({part.text})", float)
        area, down = part.area, call.name.startswith("ROW")
        start, size = (area.top, area.rows) if down else (area.left, area.columns)
        if call.name.endswith("S") or size == 1 or not array or (not call.arguments and self.cell.kind == "dynamic"):
            return Subformula(str(size if call.name.endswith("S") else start), float)
        filled = self.references.filled_part(area)
        shape = f"{filled.rows},1" if down else f"1,{filled.columns}"
        return Subformula(f"SEQUENCE({shape},{start})", float, many=True, cut=part.cut)
