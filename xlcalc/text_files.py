"""The .txt files in a folder or a zip, as sites give hands and summaries. Nothing is unpacked to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from xlcalc.files import HostError, decoded, read_start

MOST_FILES = 100_000
_ZIP_START = b"PK\x03\x04"


class TextFile(NamedTuple):
    name: str
    text: str


def is_collection(path: Path) -> bool:
    """A folder, or a zip that is no workbook."""
    if path.is_dir() or not zipfile.is_zipfile(path):
        return path.is_dir() or (path.suffix.lower() == ".zip" and read_start(path, 4, "a zip") == _ZIP_START)
    try:
        with zipfile.ZipFile(path) as archive:
            return not {"[Content_Types].xml", "mimetype"} & set(archive.namelist())
    except zipfile.BadZipFile:
        return True


class TextFiles:
    """Of a folder, every .txt file and zip in it or below it. Any other file that is named is taken as text."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        self._path, self._most_bytes = path, most_bytes
        found = sorted(file for file in path.rglob("*") if file.is_file()) if path.is_dir() else [path]
        self._files = [file for file in found if file == path or _is_wanted(file.name, ".txt", ".zip")]
        self.others = [file.name for file in found if file != path and not _is_wanted(file.name, ".txt", ".zip")]
        """The names of the files that are not read."""
        sizes = [size for file in self._files for size in self._sizes(file)]
        if sum(sizes) > most_bytes or len(sizes) > MOST_FILES:
            raise self._too_much()

    def __iter__(self) -> Iterator[TextFile]:
        for file in self._files:
            if not is_collection(file):
                yield TextFile(file.name, decoded(read_start(file, self._most_bytes, "a text file")))
                continue
            with self._open(file) as archive:
                for member in _texts_in(archive):
                    try:
                        # Asking for the declared size keeps a member that lies about it from unpacking any further.
                        content = archive.open(member).read(member.file_size + 1)
                    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
                        raise _damaged(file) from error
                    yield TextFile(PurePosixPath(member.filename).name, decoded(content))

    def _sizes(self, file: Path) -> list[int]:
        if not is_collection(file):
            read_start(file, 0, "a text file")  # which says so if it is missing
            return [file.stat().st_size]
        with self._open(file) as archive:
            members = _texts_in(archive)
            names = (PurePosixPath(each.filename).name for each in archive.infolist() if not each.is_dir())
            self.others += [name for name in names if not _is_wanted(name, ".txt")]
        if any(member.flag_bits & 1 for member in members):
            raise HostError(f"{file} is protected by a password; unpack it, and give its folder.")
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise HostError(f"{file} is packed in an unusual way; unpack it, and give its folder.")
        return [member.file_size for member in members]

    def _open(self, file: Path) -> zipfile.ZipFile:
        content = read_start(file, self._most_bytes + 1, "a zip")
        if len(content) > self._most_bytes:
            raise self._too_much()
        try:
            return zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise _damaged(file) from error

    def _too_much(self) -> HostError:
        return HostError(
            f"{self._path} holds more than {self._most_bytes // 1_000_000} MB of text or {MOST_FILES:,} files; give a "
            "part of it at a time."
        )


def _texts_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = (each for each in archive.infolist() if _is_wanted(PurePosixPath(each.filename).name, ".txt"))
    return sorted(members, key=lambda each: each.filename)


def _is_wanted(name: str, *endings: str) -> bool:
    """A Mac puts a hidden twin beside each file."""
    return name.lower().endswith(endings) and not name.startswith("._")


def _damaged(file: Path) -> HostError:
    return HostError(f"{file} is a damaged zip; download it again.")
