"""Looking things up, and a turn by slash command."""

import pytest

from bot.cards.starter import starter_set
from bot.ui.screen import Screen
from tests.support.autopilot import awaited, past_the_opening, play
from tests.support.cards import needs_shared
from tests.support.eavesdropper import Eavesdropper


async def test_the_command_tree_fits_discords_limits(server):
    def size(node):
        words = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
        children = [*node.get("options", ()), *node.get("choices", ())]
        assert len(children) <= 25 and len(node.get("description", "")) <= 100
        assert node.get("description") != "…", node["name"]
        return words + sum(map(size, children))

    tree = server.bot.tree
    assert all(size(command.to_dict(tree)) <= 8_000 for command in tree.get_commands())


async def test_the_acknowledgement_is_always_the_first_request(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    for command in ("status", "hand", "zone", "log", "pool", "rules", "help", "treaty", "pass"):
        before = len(server.env.http_requests)
        reply = await ana.slash(command)
        assert server.env.http_requests[before].path.endswith("/callback"), command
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


async def test_a_pack_and_a_pick_are_seen_only_by_the_drafter(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    ana, ben, _ = people
    shown = await ana.slash("draft", choice="look")
    pack = [option.card for option in ana.view.prompt.options if "Land" not in option.card.types]
    assert all(card.name in shown.text for card in pack)
    assert all(
        card.text.splitlines()[0][:12] in shown.text for card in pack if card.text[:1].isalpha()
    )

    await ana.slash("draft", choice=pack[0].name)
    await ben.slash("draft", choice="take and play forest")
    seen = [(await ben.slash(command)).text for command in ("status", "hand", "zone", "log")]
    seen += [*await ben.suggestions("draft", "choice"), *(m.text for m in server.messages())]
    assert not any(card.name in text for card in pack for text in seen)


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


async def test_the_eavesdropper_notices_a_leak(server):
    people = await server.game("ana", "ben", "cy")
    listener = Eavesdropper(server, people)
    await listener.check()
    await server.app.courier.post(server.channel.id, Screen(f"Psst: {min(listener.opened)}"))
    with pytest.raises(AssertionError, match="was sent to the channel"):
        await listener.check()
