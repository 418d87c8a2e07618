import pytest

from xlcalc.importing import ImportFlags, new_log, read_files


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


@pytest.fixture
def merged(tmp_path):
    def merged(*files, **flags):
        paths = [tmp_path / f"{at}.csv" for at in range(len(files))]
        for path, lines in zip(paths, files, strict=True):
            path.write_text("\n".join(lines), encoding="utf-8")
        return new_log(paths, ImportFlags(**flags))

    return merged
