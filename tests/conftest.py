import pytest

from tests.support import validator


@pytest.fixture(autouse=True)
def every_request_is_valid():
    yield
    validator.assert_all_valid()
