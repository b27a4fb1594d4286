import asyncio
import os
import subprocess
import sys

import pytest

from bot.cards import index
from bot.cards.errors import NotFound, Unreachable
from tests.cards.made_up import ATOMIC_CARDS, counts
from tests.support.mtgjson_server import card_entry, write_file


@pytest.fixture
def builds(monkeypatch):
    calls, run = [], index._run_builder
    monkeypatch.setattr(index, "_run_builder", lambda *args: (calls.append(args), run(*args)))
    return calls


async def test_the_index_is_built_once_and_outlives_its_source(start, server, builds, tmp_path):
    assert (await start(server.url).card("pupa")).name == "Pupa // Moth"
    assert (await start(server.url).card("MELT")).name == "Melt"
    assert (await start(tmp_path / "gone").card("zap")).name == "Zap"
    assert len(builds) == server.requests.count("AtomicCards.json.xz") == 1


async def test_autocomplete_answers_while_it_builds(start, server, builds):
    server.gate.clear()
    catalog = start(server.url)
    assert catalog.suggest_cards("crag gr") == ["Crag Griffin"]
    assert catalog.suggest_cards("zap") == []
    server.gate.set()
    await catalog.card("Zap")
    assert catalog.suggest_cards("zap") == ["Zap"]
    assert catalog.suggest_cards("melt") == ["Melt", "Melt // Herd // Sow"]
    assert catalog.suggest_cards("bram the blod") == ["Bram, the Bold"]
    assert len(catalog.suggest_cards("")) == 25
    assert len(builds) == 1


async def test_new_card_data_makes_a_new_index(start, folder):
    assert await start(folder).cards_named(["Fresh"]) == {}
    write_file(folder, "AtomicCards", ATOMIC_CARDS | {"Fresh": [card_entry("Fresh")]})
    assert list(await start(folder).cards_named(["fresh", "Both Halves"])) == ["fresh"]


async def test_a_damaged_index_is_built_again(start, folder, tmp_path):
    catalog = start(folder)
    await catalog.card("Zap")
    for reader in (catalog, start(folder)):
        (tmp_path / "home" / index.FILE_NAME).write_bytes(b"rubbish" * 1000)
        assert (await reader.card("Nope")).name == "Nope"


async def test_bad_card_data_is_named_and_can_be_put_right(start, folder):
    catalog = start(folder)
    write_file(folder, "AtomicCards", ["not", "cards"])
    with pytest.raises(Unreachable, match=r"AtomicCards\.json\.xz is not a file of all cards"):
        await catalog.read_list("4 Zap\n20 Forest")
    write_file(folder, "AtomicCards", ATOMIC_CARDS)
    assert counts((await catalog.read_list("4 Zap")).main) == {"Zap": 4}


async def test_built_in_cards_need_no_source(start, server):
    catalog = start(server.url)
    cards = await catalog.read_list("4 crag griffin (STARTER) 7\n20 Plains")
    assert counts(cards.main) == {"Crag Griffin": 4, "Plains": 20}
    assert (await catalog.card("Island")).is_basic_land
    assert server.requests == []

    server.stop()
    cards = await catalog.read_list("4 Crag Griffin\n1 Crag Grifin")
    assert cards.unknown[0].suggestions[0] == "Crag Griffin"
    assert "cannot be reached" in cards.notes[0]


async def test_a_card_of_a_loaded_set_is_found_and_others_get_near_matches(start, folder):
    catalog = start(folder)
    await catalog.load("TST")
    assert (await catalog.card("tst card 3")).set_code == "TST"
    with pytest.raises(NotFound, match="Did you mean Deck Hand"):
        await catalog.card("Dek Hand")


async def test_awkward_names_are_found_through_the_index(start, folder):
    cards = await start(folder).read_list("1999 Champion\n2 Suit (Worn) (ABC) 1\n1 Hot/Cold")
    assert counts(cards.main) == {"1999 Champion": 1, "Suit (Worn)": 2, "Hot // Cold": 1}


@pytest.mark.parametrize("place", ["home", "home/mtgjson"])
async def test_what_a_killed_process_left_is_cleared_away(start, server, tmp_path, place):
    old, in_use = tmp_path / place / "tmpold.part", tmp_path / place / "tmpnew.part"
    for part in (old, in_use):
        part.mkdir(parents=True)
        (part / "half").write_bytes(b"half")
    os.utime(old, (0, 0))
    await start(server.url).card("Zap")
    assert list((tmp_path / place).glob("*.part")) == [in_use]


async def test_a_stop_ends_a_build_and_does_not_wait_for_it(start, folder, tmp_path, monkeypatch):
    started, popen = asyncio.Queue(), subprocess.Popen
    loop = asyncio.get_running_loop()

    def endless(command, **options):
        child = popen([sys.executable, "-c", "import time; time.sleep(600)"], **options)
        loop.call_soon_threadsafe(started.put_nowait, child)
        return child

    monkeypatch.setattr(subprocess, "Popen", endless)
    catalog = start(folder)
    looking = asyncio.create_task(catalog.card("Zap"))
    child = await started.get()
    catalog.stop_indexing()
    with pytest.raises(Unreachable, match="stopping"):
        await looking
    assert child.returncode and list((tmp_path / "home").iterdir()) == []
