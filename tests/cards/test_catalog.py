import asyncio
import json
import os
import random

import pytest

from bot.cards import download, mtgjson, set_loader, source
from bot.cards.boosters import open_pack
from bot.cards.errors import BadFile, NoBoosters, NotFound, Unreachable
from bot.cards.starter import starter_set
from bot.errors import Refusal
from tests.support.cards import MTGJSON, needs_shared
from tests.support.mtgjson_server import MtgjsonServer, booster_entry, set_entry, write_file

SET_LIST = [
    {"code": "TST", "name": "Test of Time", "type": "expansion", "releaseDate": "2020-01-01"},
    {"code": "TIM", "name": "Another Age", "type": "core", "releaseDate": "2010-01-01"},
    {"code": "BON", "name": "Time Bonus", "type": "masterpiece", "parentCode": "NEW"},
    {"code": "UNT", "name": "Untimely", "type": "funny"},
]


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "home" / "mtgjson"


def codes(infos):
    return [info.code for info in infos]


async def test_a_set_is_downloaded_once_and_then_works_offline(start, server, folder):
    calls = []
    first = await start(server.url).load(" tst ", lambda *call: calls.append(call))
    size = (folder / "TST.json.xz").stat().st_size
    assert calls[-1] == ("TST.json.xz", size, size)
    assert (await start(server.url + "/").load("TST")).cards == first.cards
    assert server.requests == ["TST.json.xz.sha256", "TST.json.xz"]
    server.stop()
    assert (await start(server.url).load("TST", refresh=True)).cards == first.cards


async def test_loads_at_once_share_a_download_even_if_one_gives_up(start, server):
    catalog = start(server.url)
    quitter, *others = [asyncio.create_task(catalog.load("TST")) for _ in range(4)]
    await asyncio.sleep(0)
    quitter.cancel()
    assert len(set(await asyncio.gather(*others))) == 1
    assert server.requests.count("TST.json.xz") == 1


@pytest.mark.parametrize(
    ("file", "fault", "reason"),
    [
        ("TST.json.xz", "corrupt", "checksum does not match"),
        ("TST.json.xz", "cut", "connection broke"),
        ("TST.json.xz", 503, "error 503"),
        ("TST.json.xz.sha256", b"<html>Sign in</html>", "no checksum"),
    ],
)
async def test_a_failed_download_leaves_nothing_and_can_be_tried_again(
    start, server, cache, file, fault, reason
):
    catalog = start(server.url)
    server.faults[file] = fault
    with pytest.raises(Unreachable, match=reason):
        await catalog.load("TST")
    assert not list(cache.glob("*"))
    server.faults.clear()
    assert (await catalog.load("TST")).code == "TST"


async def test_with_no_server_only_the_starter_set_loads(start, server):
    server.stop()
    catalog = start(server.url)
    assert await catalog.load("Starter") is starter_set()
    assert codes(await catalog.suggest_sets("")) == ["STARTER"]
    with pytest.raises(Unreachable, match="cannot be reached"):
        await catalog.load("TST")


async def test_sizes_are_limited(start, server, folder, monkeypatch):
    monkeypatch.setattr(download, "MAX_DOWNLOAD", 100)
    monkeypatch.setattr(mtgjson, "MAX_UNPACKED", 100)
    with pytest.raises(Unreachable, match="larger than"):
        await start(server.url).load("TST")
    with pytest.raises(BadFile, match="too large"):
        await start(folder).load("TST")


async def test_a_home_that_cannot_be_written_is_named(start, server, tmp_path):
    (tmp_path / "home").write_text("a file")
    with pytest.raises(Unreachable, match="Could not save"):
        await start(server.url).load("TST")


async def test_a_damaged_cache_mends_itself(start, server, cache):
    await start(server.url).load("TST")
    (cache / "TST.json.xz").write_bytes(b"rubbish")
    assert len((await start(server.url).load("TST")).cards) == 20


async def test_an_old_copy_is_fetched_again_only_if_it_changed(start, server, folder, cache):
    async def name_after_a_long_time():
        os.utime(cache / "TST.json.xz", (0, 0))
        return (await start(server.url).load("TST")).name

    await start(server.url).load("TST")
    assert await name_after_a_long_time() == "Set TST"
    assert server.requests.count("TST.json.xz") == 1
    write_file(folder, "TST", set_entry(name="Corrected"))
    assert await name_after_a_long_time() == "Corrected"


async def test_the_caches_drop_what_was_used_longest_ago(start, server, folder, cache, monkeypatch):
    size = max(write_file(folder, code, set_entry(code)).stat().st_size for code in ("AA", "BB"))
    monkeypatch.setattr(source, "MAX_CACHE_BYTES", 2.5 * size)
    monkeypatch.setattr(set_loader, "MAX_SETS_IN_MEMORY", 2)
    catalog = start(server.url)
    first, second = await catalog.load("AA"), await catalog.load("BB")
    assert await catalog.load("AA") is first
    os.utime(cache / "BB.json.xz", (0, 0))
    await catalog.load("TST")
    assert sorted(path.name for path in cache.iterdir()) == ["AA.json.xz", "TST.json.xz"]
    assert await catalog.load("AA") is first
    assert await catalog.load("BB") is not second


@pytest.mark.parametrize("spec", ["", "../source/TST", "TST.json.xz", "TST?x", "x" * 9000, "NOPE"])
async def test_only_a_code_names_a_set(start, folder, spec):
    with pytest.raises(NotFound, match="code") as refusal:
        await start(folder).load(spec)
    assert len(str(refusal.value)) < 200


async def test_a_name_in_place_of_a_code_gets_the_code(start, server, folder):
    write_file(folder, "SetList", SET_LIST)
    with pytest.raises(NotFound, match="Did you mean TIM"):
        await start(server.url).load("another")


async def test_conflux_has_a_file_name_of_its_own(start, server, folder):
    write_file(folder, "CON_", set_entry("CON"))
    assert (await start(server.url).load("con")).code == "CON"
    assert (await start(folder).load("CON")).code == "CON"


async def test_a_folder_may_hold_plain_json(start, folder):
    (folder / "abc.json").write_text(json.dumps({"data": set_entry("ABC")}), encoding="utf-8-sig")
    assert (await start(folder).load("ABC")).code == "ABC"
    with pytest.raises(Unreachable, match="neither a URL nor a folder"):
        await start(folder / "missing").load("ABC")


async def test_a_set_with_no_boosters_is_refused(start, folder):  # F39
    write_file(folder, "BON", set_entry("BON", booster=None))
    with pytest.raises(NoBoosters, match="no booster data"):
        await start(folder).load("BON")


@pytest.mark.parametrize("named", [["NEW", "../x", "GONE", "BON"], []])
async def test_source_sets_are_named_by_the_file_or_by_the_set_list(start, server, folder, named):
    booster = booster_entry(2, ["NEW Card 0", "BON Card 0"]) | {"sourceSetCodes": named}
    write_file(folder, "NEW", set_entry("NEW", booster={"play": booster}))
    write_file(folder, "BON", set_entry("BON", booster=None))
    write_file(folder, "SetList", SET_LIST)
    pack = open_pack(await start(server.url).load("NEW"), None, random.Random(1))
    assert {card.set_code for card in pack} == {"NEW", "BON"}
    assert not any(name.upper().startswith("X") for name in server.requests)


async def test_a_set_file_finds_its_source_sets_beside_it(start, folder, tmp_path):
    booster = booster_entry(1, ["BON Card 0"]) | {"sourceSetCodes": ["BON"]}
    write_file(tmp_path, "BON", set_entry("BON"))
    path = write_file(tmp_path, "mine", set_entry("NEW", booster={"play": booster}))
    assert (await start(folder).load_file(path)).find("BON Card 0")


async def test_sets_are_listed_and_suggested(start, server, folder):
    write_file(folder, "SetList", SET_LIST)
    write_file(folder, "NEW", set_entry("NEW", releaseDate="2024-01-01"))
    await start(server.url).load("NEW")
    catalog = start(server.url)
    assert codes(await catalog.list_sets()) == ["STARTER", "NEW", "TST", "TIM"]
    assert codes(await catalog.suggest_sets("tim")) == ["TIM", "TST"]
    assert codes(await catalog.suggest_sets("TIME test")) == ["TST"]
    assert await catalog.suggest_sets("zzz") == []
    assert codes(await start(folder).list_sets()) == ["STARTER", "NEW", "TST"]


async def test_suggestions_do_not_wait_for_a_silent_server(start, server, folder):
    write_file(folder, "SetList", SET_LIST)
    server.gate.clear()
    catalog = start(server.url)
    assert codes(await catalog.suggest_sets("")) == ["STARTER"]
    server.gate.set()
    assert "TIM" in codes(await catalog.list_sets())


@needs_shared
async def test_real_files_download(start):
    with MtgjsonServer(MTGJSON) as server:
        catalog = start(server.url)
        assert (await catalog.load("fdn")).default_kind == "play"
        assert (await catalog.load("con")).name == "Conflux"
        await catalog.list_sets()
        assert codes(await catalog.suggest_sets("foundations")) == ["FDN"]
        assert codes(await catalog.suggest_sets("dom"))[0] == "DOM"


async def test_unreleased_and_refused_sets_are_not_offered(start, server, folder):  # F64
    rows = [
        {"code": "FUT", "type": "core", "releaseDate": "2999-01-01"},
        {"code": "PAR", "type": "core", "releaseDate": "2020-01-01", "isPartialPreview": True},
        {"code": "BON", "type": "expansion", "releaseDate": "2020-01-01", "parentCode": "TST"},
        {"code": "BAD", "type": "core", "releaseDate": "2019-01-01"},
        {"code": "TST", "type": "core", "releaseDate": "2018-01-01"},
    ]
    write_file(folder, "SetList", rows)
    write_file(folder, "BAD", set_entry("BAD", booster=None))
    catalog = start(server.url)
    assert codes(await catalog.list_sets()) == ["STARTER", "BAD", "TST"]
    with pytest.raises(Refusal, match="no booster data"):
        await catalog.load("BAD")
    assert set(codes(await catalog.suggest_sets(""))) == {"STARTER", "TST"}

    write_file(folder, "BAD", set_entry("BAD"))
    assert (await catalog.load("BAD")).kinds
    assert "BAD" in codes(await catalog.suggest_sets(""))
    write_file(folder, "PAR", set_entry("PAR"))  # its own file says that it is finished
    assert "PAR" in codes(await start(folder).list_sets())


async def test_a_preview_is_not_kept_for_a_week(start, server, folder):  # F64
    write_file(folder, "NEW", set_entry("NEW", name="Half", isPartialPreview=True))
    await start(server.url).load("NEW")
    write_file(folder, "NEW", set_entry("NEW", name="Whole"))
    assert (await start(server.url).load("NEW")).name == "Whole"
