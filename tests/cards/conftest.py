import pytest

from bot.cards.catalog import Catalog
from tests.cards.made_up import ATOMIC_CARDS
from tests.support.cards import MTGJSON
from tests.support.mtgjson_server import MtgjsonServer, set_entry, write_file


@pytest.fixture
def folder(tmp_path):
    """A card source with the set TST and a few cards of its own."""
    path = tmp_path / "source"
    path.mkdir()
    write_file(path, "TST", set_entry())
    write_file(path, "AtomicCards", ATOMIC_CARDS)
    return path


@pytest.fixture
def server(folder):
    with MtgjsonServer(folder) as running:
        yield running


@pytest.fixture
async def start(tmp_path):
    """Makes a catalog. They all share one home, so a second one is the bot after a restart."""
    made = []

    def make(source):
        made.append(Catalog(str(source), tmp_path / "home"))
        return made[-1]

    yield make
    for catalog in made:
        await catalog.close()


@pytest.fixture(scope="session")
def real_home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture
async def real_catalog(real_home):
    catalog = Catalog(str(MTGJSON), real_home)
    yield catalog
    await catalog.close()
