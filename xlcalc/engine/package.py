"""The zip file that a workbook is. Parts that nobody edits are written back byte for byte."""

import io
import posixpath
import re
import zipfile
import zlib
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from xlcalc.files import HostError, read_start

MOST_BYTES = 100_000_000
MOST_PARTS = 10_000
_OLE_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml"

_PARSER = etree.XMLParser(resolve_entities=False)
_LONG_SHEET = 1_000_000  # bytes
_BATCH = 200  # folded rows are parsed so many at a time, since each parse has a price
_NOT_PLAIN = re.compile(rb"<[f!]|<ext|<row")  # a formula, a comment or an extension
_FOLDED = b"xlcalc-folded-row-"

Element = etree._Element


class Relation(NamedTuple):
    kind: str
    target: str
    element: Element


class Package:
    def __init__(self, content: bytes, name: str) -> None:
        self.name = name
        self._trees: dict[str, Element] = {}
        self._edited: set[str] = set()
        self._folded: dict[str, list[bytes]] = {}
        self._unfolded: tuple[object, list[Element]] = None, []
        if content.startswith(_OLE_SIGNATURE):
            if "EncryptedPackage".encode("utf-16-le") in content:
                raise HostError(f"{name} is protected by a password; save a copy without one and use that.")
            raise HostError(f"{name} is in the old .xls format; open it in a spreadsheet program and save it as .xlsx.")
        try:
            self._parts = self._unpack(content)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError) as error:
            raise self.damaged() from error
        self._spelling = {part.lower(): part for part in self._parts}

    @classmethod
    def open(cls, path: Path) -> "Package":
        content = read_start(path, MOST_BYTES + 1, "a workbook")
        if len(content) > MOST_BYTES:
            raise _too_big(str(path))
        return cls(content, str(path))

    def damaged(self) -> HostError:
        return HostError(
            f"{self.name} is damaged or is not an .xlsx or .xlsm workbook; "
            "open it in a spreadsheet program and save it again as .xlsx."
        )

    def _unpack(self, content: bytes) -> dict[str, bytes]:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) > MOST_PARTS or sum(member.file_size for member in members) > MOST_BYTES:
                raise _too_big(self.name)
            if any(member.flag_bits & 1 for member in members):
                raise HostError(f"{self.name} is protected by a password; save a copy without one and use that.")
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise self.damaged()
            # Asking for the declared size keeps a member that lies about it from unpacking any further.
            return {member.filename: archive.open(member).read(member.file_size + 1) for member in members}

    def has(self, part: str) -> bool:
        return part.lower() in self._spelling

    def xml(self, part: str) -> Element:
        if not self.has(part):
            raise self.damaged()
        part = self._spelling[part.lower()]
        if part not in self._trees:
            self._trees[part] = self._parsed(self._parts[part])
        return self._trees[part]

    def _parsed(self, content: bytes) -> Element:
        try:
            root = etree.fromstring(content, _PARSER)
        except etree.XMLSyntaxError as error:
            raise self.damaged() from error
        if root.getroottree().docinfo.internalDTD:
            raise self.damaged()
        return root

    def fold_plain_rows(self, part: str) -> None:
        """Keep a long sheet's rows as bytes, where they hold no formula. As a tree they take 20 times the memory."""
        part = self._spelling.get(part.lower(), "")
        if part in self._trees or len(self._parts.get(part, b"")) < _LONG_SHEET or _FOLDED in self._parts[part]:
            return
        rows = self._folded[part] = []
        pieces = self._parts[part].split(b"</row>")
        for at, piece in enumerate(pieces[:-1]):
            start = piece.find(b"<c r=")
            cells = piece[start:]
            is_simple = piece[:start].endswith(b'">') and cells.count(b"<c") == cells.count(b"<c r=")
            if start > 0 and is_simple and not _NOT_PLAIN.search(cells):
                pieces[at] = b"%b%b%d" % (piece[:start], _FOLDED, len(rows))
                rows.append(cells)
        self._trees[part] = self._parsed(b"</row>".join(pieces))

    def unfolded(self, part: str, row: Element) -> Element:
        """A row with its cells. For a folded one, that is a copy."""
        if not (number := (row.text or "").partition(_FOLDED.decode())[2]):
            return row
        batch, at = divmod(int(number), _BATCH)
        if self._unfolded[0] != (part, batch):
            rows = b"</row><row>".join(self._folded[self._spelling[part.lower()]][batch * _BATCH :][:_BATCH])
            spaces = "".join(f' xmlns{":" * bool(name)}{name or ""}="{escape(uri)}"' for name, uri in row.nsmap.items())
            self._unfolded = (part, batch), list(self._parsed(b"<r%b><row>%b</row></r>" % (spaces.encode(), rows)))
        return self._unfolded[1][at]

    def edit(self, part: str) -> Element:
        """The part's XML, which will be written out again."""
        root = self.xml(part)
        self._edited.add(self._spelling[part.lower()])
        return root

    def insert(self, part: str, before: bytes, xml: bytes) -> None:
        """More XML than is worth parsing."""
        part = self._spelling[part.lower()]
        self._parts[part] = self._content(part).replace(before, xml + before, 1)
        self._trees.pop(part, None)
        self._edited.discard(part)

    def _content(self, part: str) -> bytes:
        if part in self._edited:
            xml = etree.tostring(self._trees[part], xml_declaration=True, encoding="UTF-8", standalone=True)
            rows = self._folded.get(part)
            return re.sub(_FOLDED + rb"([0-9]+)", lambda mark: rows[int(mark[1])], xml) if rows else xml
        return self._parts[part]

    def relations(self, part: str) -> dict[str, Relation]:
        """What a part links to, by id. The part "" is the package itself."""
        if not self.has(_relations_of(part)):
            return {}
        found = {}
        for element in self.xml(_relations_of(part)).iterfind("{*}Relationship"):
            target = unquote(element.get("Target", ""))
            if element.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", posixpath.dirname(part), target)).lstrip("/")
            found[element.get("Id", "")] = Relation(element.get("Type", "").rpartition("/")[2], target, element)
        return found

    def related(self, part: str, kind: str) -> list[str]:
        return [relation.target for relation in self.relations(part).values() if relation.kind == kind]

    def add_related(self, owner: str, kind: str, part: str, content: bytes) -> None:
        """A new part of a spreadsheet's own kind, with the entries that announce it."""
        self._parts[part], self._spelling[part.lower()] = content, part
        relations, types = self.edit(_relations_of(owner)), self.edit("[Content_Types].xml")
        link = {"Id": kind, "Type": f"{_RELATION}/{kind}", "Target": posixpath.relpath(part, posixpath.dirname(owner))}
        etree.SubElement(relations, relations.tag.removesuffix("s"), link)
        entry = {"PartName": f"/{part}", "ContentType": f"{_CONTENT}.{kind}+xml"}
        etree.SubElement(types, types.tag.removesuffix("Types") + "Override", entry)

    def remove_related(self, owner: str, kind: str) -> None:
        """Take out the parts of one kind, with the entries that announce them."""
        for relation in self.relations(owner).values():
            if relation.kind != kind:
                continue
            self.edit(_relations_of(owner)).remove(relation.element)
            types = self.edit("[Content_Types].xml")
            for entry in types.findall("{*}Override"):
                if entry.get("PartName", "").lower() == f"/{relation.target}".lower():
                    types.remove(entry)
            for part in (relation.target, _relations_of(relation.target)):
                self._parts.pop(self._spelling.pop(part.lower(), ""), None)

    def to_bytes(self) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for part in self._parts:
                archive.writestr(zipfile.ZipInfo(part), self._content(part), zipfile.ZIP_DEFLATED)
        return packed.getvalue()


def _relations_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _too_big(name: str) -> HostError:
    return HostError(
        f"{name} unpacks to more than the limit of {MOST_BYTES // 1_000_000} MB or {MOST_PARTS:,} parts; "
        "copy the sheets that you need into a smaller workbook."
    )
