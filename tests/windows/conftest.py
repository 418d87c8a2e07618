"""The README's test command leaves this folder out. Run it with: pytest -n0 tests/windows"""

import os

import pytest

from tests.windows.wine import PROJECT, Windows, missing_tools

collect_ignore = ["com.py", "host.py"]  # only a Windows Python can import them


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    if missing := missing_tools():
        (pytest.fail if os.environ.get("XLCALC_NEEDS_WINE") else pytest.skip)(f"{', '.join(missing)} not installed")
    with Windows(tmp_path_factory.mktemp("wine")).running() as running:
        yield running


@pytest.fixture(scope="session")
def installed(windows):
    return windows.install_as_the_readme_says(PROJECT)


@pytest.fixture
def environment(windows, installed):
    """The folder of the installed environment. A test may replace the add-in, which is then put back."""
    (add_in,) = windows.drive.glob("users/*/AppData/Roaming/Microsoft/Excel/XLSTART/xlcalc.xlam")
    content = add_in.read_bytes()
    yield installed
    add_in.write_bytes(content)
