"""From a formula as a file stores it to one that the engine computes.

Names and tables become plain references, and sheets become S_0, S_1 and so on. The XLCALC_ helpers that appear here are
in callbacks.py: they check the arguments of a verified function, override it, or call one of our formulas.
"""

from collections.abc import Callable
from typing import Any

from xlcalc.engine.compiled import CallSite, Rewritten, Subformula, engine_reference
from xlcalc.engine.functions import arrays, verified
from xlcalc.engine.functions.kinds import ANY, ARRAY, ArgumentKind, Shape
from xlcalc.engine.library import knows
from xlcalc.engine.model import Area, FormulaCell
from xlcalc.engine.places import WHOLE_COLUMNS, Places
from xlcalc.engine.references import References
from xlcalc.engine.syntax import Constant, FunctionCall, Node, Reference, Unsupported, mentions_ours, parse
from xlcalc.formulas import FORMULAS
from xlcalc.formulas.registry import closest
from xlcalc.reading.cells import LARGEST_BLOCK

_NEEDS_A_PROGRAM = frozenset(["CELL", "INFO", "FORMULATEXT", "SHEET", "SHEETS"])
_NOTHING = Constant("")


def rewrite(cell: FormulaCell, number: int, references: References, spills: dict[Area, int]) -> Rewritten:
    """`number` is the formula's index in the book; `spills` has the index of each array formula by its first cell."""
    writer = _Rewriter(cell, number, references, spills)
    result = writer.result
    try:
        if cell.kind == "dataTable":
            raise Unsupported("it is a what-if data table")
        result.text = writer.formula()
    except Unsupported as problem:
        result.problem = str(problem)
        result.calls_ours |= mentions_ours(cell.text)
    except RecursionError:
        result.problem = "its names refer to each other without end"
    return result


class _Rewriter(Places):
    root: Node

    def formula(self) -> str:
        self.root = parse(self.cell.text)
        part = self._subformula(self.root, ANY, self.cell.kind != "plain")
        if part.cut:
            self._doubt(WHOLE_COLUMNS)
        if self.references.book.rounds_as_shown:
            self._doubt("a workbook that rounds numbers as it shows them")
        return part.text

    def _through(self, name: str, check: Callable[[Any], Any], part: Subformula) -> Subformula:
        """The part, after one of the checks in arrays.py."""
        site = self._site(CallSite(name, [None], (), verified.Signature((), override=check, raw=True)))
        return Subformula(f"XLCALC_DO({site},{part.text})", part.gives, many=True, cut=part.cut)

    def _subformula(self, node: Node, kind: ArgumentKind, array: bool) -> Subformula:
        if isinstance(node, Constant):
            gives = {'"': str, "T": bool, "F": bool, "#": None, "{": None, "": None}.get(node.text[:1].upper(), float)
            return Subformula(node.text or "XLCALC_BLANK()", gives, many=node.text.startswith("{"))
        array |= kind.shape is Shape.ARRAY
        part = self._reference(node.text) if isinstance(node, Reference) else self._call(node, kind, array)
        if kind.shape is Shape.ONE and not array:
            part = self._in_line(part)
        if part.area and isinstance(node, Reference):
            self.result.reads.append(part.area)
        return part

    def _call(self, call: FunctionCall, kind: ArgumentKind, array: bool) -> Subformula:
        name, arguments = call
        self.result.volatile |= name in verified.VOLATILE
        if name in FORMULAS:
            return self._ours(call)
        if name == ":":
            return self._between(arguments, array)
        if len(arguments) == 1:
            if name in ("#", "ANCHORARRAY"):
                return self._spill(arguments[0])
            if name in ("@", "SINGLE"):
                part = self._subformula(arguments[0], ANY, False)
                return Subformula(f"@({part.text})") if part.many else part
            if name == "ISFORMULA" and (area := self._place(arguments[0]).area) and area.size == 1:
                return Subformula(str(self.references.has_formula(area)).upper(), bool)
            if name == "+":
                return self._subformula(arguments[0], ANY, array)._replace(area=None, refers=False)
        function = verified.FINAL_SUMS.get(name) if call is self.root and len(arguments) == 2 else None
        function = function or verified.VERIFIED.get(name)
        kinds = function and function.kinds(len(arguments))
        if not function or kinds is None or (_NOTHING in arguments and name not in verified.MAY_SKIP):
            return self._unverified(call, "these arguments" if function else "")
        if name in ("ROW", "COLUMN", "ROWS", "COLUMNS"):
            return self._measure(call, array)
        if name == "SUBTOTAL":
            return self._subtotal(call, kind, array)
        if name in ("INDIRECT", "OFFSET"):
            return self._moving(call, kinds, array)
        if name in ("IF", "CHOOSE"):
            return self._choice(call, kinds[0], kind, array)
        if name == "&":
            arguments = _chained(call)
            kinds = kinds[:1] * len(arguments)
        nodes = [
            Constant(verified.SKIPPED.get((name, at), "")) if node == _NOTHING else node
            for at, node in enumerate(arguments)
        ]
        parts = [self._argument(name, *pair, array) for pair in zip(nodes, kinds, strict=True)]
        return self._verified(name, function, kinds, parts, array)

    def _argument(self, name: str, node: Node, kind: ArgumentKind, array: bool) -> Subformula:
        part = self._subformula(node, kind, array)
        if part.operator == "," and (kind.shape is not Shape.CELLS or verified.VERIFIED[name].override):
            raise Unsupported(f"it gives {name} a range of several sheets")
        if kind.shape is Shape.ONE or part.area or part.operator == ",":
            return part
        if part.cut and name not in verified.IGNORE_EMPTY_ROWS:
            self._doubt(WHOLE_COLUMNS)
        part = self._checked(name, part, kind)
        if name == "COUNT":
            return self._through(name, arrays.countable, part)
        return self._through(name, arrays.with_empty_end, part) if part.cut else part

    def _verified(
        self,
        name: str,
        function: verified.Signature,
        kinds: tuple[ArgumentKind, ...],
        parts: list[Subformula],
        array: bool,
    ) -> Subformula:
        singles = [part for part, kind in zip(parts, kinds, strict=True) if kind.shape is Shape.ONE]
        lifted, cut = sum(part.many for part in singles), self._cut(singles)
        result = Subformula("", function.gives, many=lifted > 0 or name == "XLOOKUP", cut=cut)
        if function is verified.OPERATORS.get(name) and lifted < 2:
            terms = [self._checked(name, *pair) for pair in zip(parts, kinds, strict=True)]
            return result._replace(text=_arithmetic(name, terms), operator=name if len(terms) > 1 else "unary")
        if name == "INDEX":
            return self._index(parts, kinds)
        if function.override or (lifted and name not in ("IFERROR", "IFNA")):
            # An override reads a range from the status. COUNT only has the engine compute its cells first.
            areas = [
                part.area if kind.shape is not Shape.ONE else None for part, kind in zip(parts, kinds, strict=True)
            ]
            if function.raw:
                self._cut(parts)
                areas = [None] * len(parts)
            texts = [f"COUNT({part.text})" if area else part.text for part, area in zip(parts, areas, strict=True)]
            return result._replace(
                text=f"XLCALC_DO({self._site(CallSite(name, areas, kinds, function))},{','.join(texts)})"
            )
        texts = [self._checked(name, *pair).text for pair in zip(parts, kinds, strict=True)]
        result = result._replace(text=f"{name}({','.join(texts)})")
        return self._through(name, arrays.of_one_size, result) if array and lifted > 1 else result

    def _cut(self, parts: list[Subformula]) -> int:
        """Cutting would hide that two arrays do not line up."""
        sizes = {part.cut for part in parts if part.cut}
        if len(sizes) > 1:
            self._doubt(WHOLE_COLUMNS)
        return max(sizes, default=0)

    def _checked(self, name: str, part: Subformula, kind: ArgumentKind) -> Subformula:
        """The part, with a call back to convert its value unless that is known to be needless."""
        in_a_list = kind.shape is not Shape.ONE and (part.refers or part.many)
        needless = not kind.convert or in_a_list or (part.gives and part.gives is kind.gives)
        if needless and not (part.operator == ":" and kind.shape is Shape.ONE):
            return part
        text = f"XLCALC_AS({self._site(CallSite(name, [], (kind,)))},{part.text})"
        return part._replace(text=text, gives=kind.gives, operator="")

    def _choice(self, call: FunctionCall, first: ArgumentKind, kind: ArgumentKind, array: bool) -> Subformula:
        """IF and CHOOSE. What is wanted of the result is wanted of each branch."""
        test = self._checked(call.name, self._subformula(call.arguments[0], first, array), first)
        branches = [self._subformula(node, kind, array) for node in call.arguments[1:]]
        if test.many and self.cell.kind == "plain" and array and not self.name_uses and self.result.reads:
            self._doubt("IF over a range, outside an array formula")  # Excel and LibreOffice differ
        if kind.shape is not Shape.ONE and not test.many:
            branches = [self._checked(call.name, branch, kind) for branch in branches]
        parts = [test, *branches]
        types = {branch.gives for branch in branches} | ({bool} if len(parts) == 2 else set())
        result = Subformula(
            f"{call.name}({','.join(part.text for part in parts)})",
            types.pop() if len(types) == 1 else None,
            many=any(part.many for part in parts),
            refers=not test.many and kind.shape is not Shape.ONE,
            cut=self._cut(parts),
        )
        of_arrays = array and test.many and any(branch.many for branch in branches)
        return self._through(call.name, arrays.of_one_size, result) if of_arrays else result

    def _index(self, parts: list[Subformula], kinds: tuple[ArgumentKind, ...]) -> Subformula:
        source, *places = parts
        texts = [self._checked("INDEX", *pair).text for pair in zip(places, kinds[1:], strict=True)]
        if source.area and min(source.area.rows, source.area.columns) > 1 and len(places) == 1:
            self._doubt("INDEX with a block and only one number")
        if not source.refers and len(places) == 1:
            source = self._through("INDEX", arrays.in_one_line, source)
        cells = engine_reference(source.area) if source.area else source.text
        one_cell = len(places) == 2 and all(place.text.isdigit() and int(place.text) for place in places)
        return Subformula(f"INDEX({cells},{','.join(texts)})", many=not one_cell, refers=source.refers)

    def _subtotal(self, call: FunctionCall, kind: ArgumentKind, array: bool) -> Subformula:
        """With no hidden rows and no other subtotals to leave out, it is a plain summary."""
        code, *ranges = call.arguments
        name = verified.SUBTOTALS.get(code.text) if isinstance(code, Constant) else None
        areas = [self._place(node).area for node in ranges]
        if not name or not all(area and self.references.is_plain_list(area) for area in areas):
            return self._unverified(call, "hidden rows or other subtotals")
        return self._call(FunctionCall(name, tuple(ranges)), kind, array)

    def _moving(self, call: FunctionCall, kinds: tuple[ArgumentKind, ...], array: bool) -> Subformula:
        """INDIRECT and OFFSET choose their cells as they run, so a call back notes which they read."""
        name, nodes, start = call.name, call.arguments, None
        if name == "OFFSET":
            start = self._place(nodes[0]).area
            if not start:
                return self._unverified(call, "a computed start")
            sizes = Constant(str(start.rows)), Constant(str(start.columns))
            given = (*nodes[3:], _NOTHING, _NOTHING)
            nodes = (
                *nodes[1:3],
                *(size if node == _NOTHING else node for node, size in zip(given, sizes, strict=False)),
            )
            kinds = (verified.VERIFIED[name].kinds(5) or ())[1:]
        texts = [
            self._checked(name, self._subformula(*pair, array), pair[1]).text for pair in zip(nodes, kinds, strict=True)
        ]
        address = f"XLCALC_{name}({self._site(CallSite(name, [start]))},{','.join(texts)})"
        return Subformula(f"INDIRECT({address})", many=True, refers=True)

    def _unverified(self, call: FunctionCall, given: str = "") -> Subformula:
        """Left to the engine as it is."""
        name = call.name
        if not name.startswith("_XLPM.") and (name in _NEEDS_A_PROGRAM or not knows(name)):
            close = closest(name)
            raise Unsupported(
                f"the function {name} is not known here" + (f" (perhaps you meant {close})" if close else "")
            )
        self._doubt(f"{name} with {given}" if given else name)
        first_read = len(self.result.reads)
        one_by_one = name in verified.UNVERIFIED_ONE_BY_ONE
        parts = [self._subformula(node, ARRAY, True) for node in call.arguments]
        reads = self.result.reads[first_read:]
        if name in ("SUBTOTAL", "AGGREGATE") and any(map(self.references.has_hidden_rows, reads)):
            raise Unsupported(f"its {name} covers hidden or filtered rows")
        if name == "OFFSET":
            self._read_everything()
        if one_by_one and any(part.many for part in parts):
            site = self._site(CallSite(name, [None] * len(parts), (ANY,) * len(parts), verified.Signature(())))
            return Subformula(f"XLCALC_DO({site},{','.join(part.text for part in parts)})", many=True)
        texts = ["" if node == _NOTHING else part.text for node, part in zip(call.arguments, parts, strict=True)]
        return Subformula(f"{name}({','.join(texts)})", many=not one_by_one)

    def _ours(self, call: FunctionCall) -> Subformula:
        self.result.calls_ours = True
        # The engine would hand over a skipped argument as 0.
        parts = [
            Subformula('""') if node == _NOTHING else self._subformula(node, ARRAY, True) for node in call.arguments
        ]
        # A block past the limit is refused by its size alone, when it is called.
        unread = (
            area and (area.size > LARGEST_BLOCK or area in self.references.book.held_back)
            for area in (each.area for each in parts)
        )
        texts = ['""' if is_unread else part.text for part, is_unread in zip(parts, unread, strict=True)]
        site = self._site(CallSite(call.name, [part.area for part in parts]))
        return Subformula(f"XLCALC_CALL({','.join([site, *texts])})", many=True)


def _chained(node: Node) -> tuple[Node, ...]:
    """a & b & c as one list, which keeps a long chain within the engine's limit on nesting."""
    if isinstance(node, FunctionCall) and node.name == "&":
        return (*_chained(node.arguments[0]), node.arguments[1])
    return (node,)


def _arithmetic(sign: str, parts: list[Subformula]) -> str:
    """With brackets, but none on the left of a + b - c, for the same reason."""
    *left, right = (f"({part.text})" if part.operator else part.text for part in parts)
    if not left:
        return f"{right}%" if sign == "%" else f"-{right}"
    flat = parts[0].operator in (("+", "-", "*", "/") if sign in "+-" else ("*", "/"))
    return (parts[0].text if flat else left[0]) + sign + right
