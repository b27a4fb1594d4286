import pytest

from bot.tables.database import Database


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "new folder" / "db")
    yield database
    await database.close()
