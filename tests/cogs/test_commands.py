"""Looking things up, and a turn by slash command."""

import re

import pytest

from bot.cards.starter import starter_set
from bot.ui.text import rich
from tests.cogs.staging import pack, staged
from tests.support.autopilot import awaited, past_the_opening, play
from tests.support.cards import needs_shared
from tests.support.scenario import Seat


async def test_the_command_tree_fits_discords_limits(server):
    def size(node, depth=0):
        options, choices = node.get("options", ()), node.get("choices", ())
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"]) and depth <= 3
        assert 1 < len(node["description"]) <= 100, node["name"]  # discord.py's default is "…"
        assert len(options) <= 25 and len(choices) <= 25
        listed = [str(choice[key]) for choice in choices for key in ("name", "value")]
        assert all(0 < len(words) <= 100 for words in listed)
        own = len("".join([node["name"], node["description"], *listed]))
        return own + sum(size(option, depth + 1) for option in options)

    tree = server.bot.tree
    sizes = [size(command.to_dict(tree)) for command in tree.get_commands()]
    assert 0 < len(sizes) <= 100 and max(sizes) <= 8_000


async def test_looking_things_up_is_private(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    for command in ("status", "hand", "zone", "log", "pool", "rules", "help", "treaty", "pass"):
        reply = await ana.slash(command)
        assert reply.ephemeral and reply.text.strip(), command


async def test_commands_with_no_table_say_how_to_open_one(server):
    ana = server.person("ana")
    for command in ("status", "hand", "pass", "table join", "concede", "pool"):
        assert "/table create" in (await ana.slash(command)).text
    assert "in a server" in (await ana.dm_slash("table create")).text
    assert "Draft instead of drawing" in (await ana.dm_slash("rules")).text


async def test_status_says_who_is_waited_for_and_what_the_asker_can_do(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    own = (await people[0].dm_slash("status")).text
    watching = (await server.person("dee").slash("status")).text
    assert "Turn 1" in own and "Since <t:" in own and "Look at pack" in own
    assert "Waiting for **ana**, **ben** and **cy**" in watching and "Look at" not in watching


async def test_a_pack_shows_every_card_in_full(server, people):
    shown = await people[0].slash("draft", choice="look")
    spells = [o.card for o in people[0].view.prompt.options if "Land" not in o.card.types]
    assert spells and all(card.name in shown.text for card in spells)
    assert all(rich(line) in shown.text for card in spells for line in card.text.splitlines())


@pytest.mark.parametrize("typed", ['"', "\u200b"])
async def test_typing_no_words_chooses_nothing(server, people, typed):
    version = server.live.table.version
    await people[0].slash("draft", choice=typed)
    assert server.live.table.version == version


async def test_two_first_picks_can_be_typed(server):
    seats = [Seat(library=pack("Elk", 4)) for _ in range(3)]
    ana, *_ = await staged(server, *seats, start="untap", turn=1, options={"two_picks": True})
    await ana.slash("draft", choice="look")
    assert "Chosen so far" in (await ana.slash("draft", choice="Elk A0")).text
    await ana.click(await ana.slash("draft", choice="Elk C2"), "Confirm these 2")
    assert ana.seat not in server.live.view().waiting


async def test_a_log_too_long_to_show_comes_as_a_file(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    assert not (await ana.slash("log")).attachments
    async with server.live.change() as change:
        for letter in "abcdefghij":
            change.say(letter * 390)
    shown = await ana.slash("log")
    assert "aaa" not in shown.text and shown.attachments[0].filename == "log.txt"


async def test_an_illegal_play_gets_its_reason_and_changes_nothing(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    ana, version = people[0], server.live.table.version
    land = ana.view.seats[ana.seat].hand[0]
    reason = await server.live.why_not(ana.seat, land.id)
    assert reason[:20] in (await ana.slash("play", card=land.name)).text
    assert "could mean" in (await ana.slash("draft", choice="take")).text
    assert "can't be passed" in (await ana.slash("pass")).text
    assert await ana.suggestions("play", "card") == {}
    assert server.live.table.version == version


async def test_a_tool_asks_its_questions_and_can_be_cancelled(server):
    people = await server.game("ana", "ben", "cy")
    ana = people[0]
    await play(people, lambda: (p := awaited(ana)) and p.kind == "priority")
    before = server.live.view()
    more = await ana.click(ana.panel, "More…")
    await ana.select(more, more.control("tool"), "life")
    assert awaited(ana).cancellable
    await ana.click(more, "Cancel")
    assert awaited(ana).kind == "priority" and server.live.view() == before


async def test_hold_adds_a_stop(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    more = await ana.click(ana.panel, "More…")
    await ana.select(more, more.control("hold"), "end step")
    assert ana.view.stops.holds == ("end step",)


async def test_card_searches_the_whole_set_and_honours_the_manual_list(server):
    card = next(card for card in starter_set().cards if card.front.text and not card.is_basic_land)
    (ana,) = await server.lobby("ana", bots=2)
    assert card.name in await ana.suggestions("card", "name", card.name[:-1])
    assert "✋" not in (await ana.slash("card", name=card.name.lower())).text
    (server.settings.home / "manual.txt").write_text(f"{card.name.upper()}\n")
    assert "✋ Whoever runs this bot" in (await ana.slash("card", name=card.name)).text


@needs_shared
async def test_card_shows_rulings_and_near_matches(server):
    (ana,) = await server.lobby("ana", set="M21")
    assert "Official rulings" in (await ana.slash("card", name="Runed Halo")).text
    assert "Did you mean Runed Halo" in (await ana.slash("card", name="Runed Hallo")).text


async def test_a_plan_is_offered_quietly_and_plays_itself(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    last = next(p for p in people if p.seat == (server.live.view().active - 1) % 3)
    panel, dms = last.panel, len(last.dms)
    await last.select(panel, next(menu for menu in panel.controls if panel.values(menu)), 0)
    assert "Plan ahead" in panel.text and "It reaches your hand" in panel.text
    await last.click(panel, "Play Plains")
    assert "Your plan:** Play Plains" in panel.text and len(last.dms) == dms
    await play(people, lambda: last.view.seats[last.seat].battlefield)
    assert [card.name for card in last.view.seats[last.seat].battlefield] == ["Plains"]
