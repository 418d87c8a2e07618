import os

import pytest

from tests.hosts.libreoffice.office import Profile, python_with_uno


@pytest.fixture(scope="session")
def profile(tmp_path_factory):
    if not python_with_uno():
        stop = pytest.fail if os.environ.get("XLCALC_NEEDS_LIBREOFFICE") else pytest.skip
        stop("LibreOffice Calc and its Python support are not installed")
    scratch = Profile(tmp_path_factory.mktemp("libreoffice"))
    installed = scratch.xlcalc("install", "libreoffice")
    assert installed.returncode == 0, installed.stderr
    return scratch


@pytest.fixture(scope="module")
def calc(profile):
    with profile.running() as remote:
        yield remote
