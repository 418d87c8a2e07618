import pytest

from tests.hosts.excel.windows import xlwings_on_windows


@pytest.fixture(scope="module")
def xlwings():
    with xlwings_on_windows() as module:
        yield module
