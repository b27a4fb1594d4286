import pytest

from tests.support.autopilot import in_succession, past_the_opening
from tests.support.server import simulated_server


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path) as server:
        yield server


@pytest.fixture
async def people(server):
    """In succession, at the first draft."""
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    return in_succession(people)
