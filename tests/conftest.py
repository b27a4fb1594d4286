import pytest

from bot.cli.gc_tuning import collecting_rarely
from tests.support import validator


@pytest.fixture(autouse=True)
def every_request_is_valid():
    yield
    validator.assert_all_valid()


@pytest.fixture(autouse=True, scope="session")
def _few_collections():
    """The compiled grammar and sets are large and last the whole run."""
    with collecting_rarely():
        yield
