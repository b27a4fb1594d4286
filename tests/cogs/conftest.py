import pytest

from tests.support.server import simulated_server


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path) as server:
        yield server
