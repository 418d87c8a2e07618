"""Reading a file, writing one whole or not at all, and the error that the command line prints as one sentence."""

import errno
import os
import secrets
import shutil
from itertools import count
from pathlib import Path

_NO_ROOM = (errno.EFBIG, errno.ENOSPC, errno.EDQUOT)


class HostError(Exception):
    """A file or a program is in the way. The message says what to do."""


def write_whole(path: Path, content: bytes) -> None:
    """Write beside `path` and then swap, so that a failure or an interruption leaves what was there."""
    try:
        target = Path(os.path.realpath(path))
        check_writable(path)
        scratch = target.with_name(f".xlcalc-{secrets.token_hex(6)}.tmp")
        try:
            with scratch.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        mend = "make room or lift that limit" if error.errno in _NO_ROOM else "close any program that has it open"
        raise HostError(f"Cannot write {path} ({error.strerror}); {mend}, or choose another place.") from error


def check_writable(path: Path) -> None:
    """The refusals that can be known before any work is done."""
    if not os.path.isdir(path.parent):
        raise HostError(f"Cannot write {path}, because there is no folder {path.parent}; create it or choose another.")
    if os.path.exists(path) and not os.path.isfile(path):
        raise HostError(f"Cannot write {path}, because it is a folder or a device; give the name of a file.")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise HostError(f"Cannot write {path}, because it is read-only; choose another name.")


def check_not_open(path: Path) -> None:
    """Excel and LibreOffice each leave a file beside an open workbook. Saving there would undo our change."""
    for lock in (path.with_name(f"~${path.name}"), path.with_name(f".~lock.{path.name}#")):
        if os.path.lexists(lock):
            raise HostError(f"{path} is open in a spreadsheet program; save and close it. If it is not, delete {lock}.")


def unused_name(path: Path, word: str) -> Path:
    """Such as mine-new.xlsx, or mine-new-2.xlsx."""
    names = (path.with_stem(f"{path.stem}-{word}" + f"-{number}" * (number > 1)) for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HostError(f"Cannot create the folder {folder} ({error.strerror}); choose another place.") from error


def encoding_of(content: bytes) -> str | None:
    """Left to guess freely, the library misreads many small files, so it chooses among those that Windows writes."""
    import chardet

    encodings = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
    return chardet.detect(content, include_encodings=encodings, max_bytes=len(content) or 1)["encoding"]


def read_start(path: Path, size: int, wanted: str) -> bytes:
    """At most `size` bytes. `wanted` is the kind of file, for the sentence if it cannot be read."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise HostError(f"There is no file {path}; check its name and folder.") from None
    except OSError as error:
        raise HostError(f"Cannot read {path} ({error.strerror}); give {wanted} that you can open.") from error


def decoded(content: bytes) -> str:
    return content.decode(encoding_of(content) or "utf-8", errors="replace").replace("\ufeff", "")
