import pytest

from xlcalc.importing import ImportFlags, read_files


@pytest.fixture
def read(tmp_path):
    """Imports text or a workbook, with these choices."""

    def read(content, saved_as="utf-8", **choices):
        path = tmp_path / "results"
        if isinstance(content, str):
            path.write_bytes(content.encode(saved_as))
        else:
            content.save(path)
        return read_files([path], ImportFlags(**choices))[0]

    return read
