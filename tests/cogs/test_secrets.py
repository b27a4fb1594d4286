"""What one player hides makes no difference to what the others are sent."""

import re
from dataclasses import replace
from random import Random
from unittest.mock import AsyncMock, patch

import pytest
from msgspec import structs

from bot.engine.visibility import views
from bot.tables.dealer import Dealer
from bot.ui.screen import Screen
from bot.ui.screens.choices import first_alike
from bot.ui.screens.scene import Scene
from tests.cogs.staging import NAP, ZAP, pack, staged
from tests.support.autopilot import (
    answer,
    awaited,
    give,
    passive,
    play,
    set_prefs,
    take_land,
    until,
    use_tool,
)
from tests.support.eavesdropper import Eavesdropper, overheard
from tests.support.made_up import card, creature, instant, sorcery
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server

LOOK_UPS = ("status", "hand", "zone", "log", "pool")
TYPED = {"draft": "choice", "play": "card", "activate": "ability", "attack": "choice"}
SORTS = (
    lambda name: creature(name, "2/1", "Haste"),
    lambda name: creature(name, "1/3", "Flash"),
    lambda name: creature(name, "6/6", "Trample", "{9}{G}"),
    lambda name: instant(name, "You gain 2 life."),
    lambda name: instant(name, f"{name} deals 1 damage to any target."),
    lambda name: sorcery(name, "You gain 1 life."),
)


def made_up(word, rng):
    """Three packs or decks, with no name twice."""
    names = [[f"{word} {seat}{place:02}" for place in range(12)] for seat in range(3)]
    return [[rng.choice(SORTS)(name) for name in own] for own in names]


class Run:
    """One game on "always ask", and all that the first seat and the channel were sent in it."""

    def __init__(self, home, format, libraries, pictures):
        self.home, self.format, self.libraries, self.pictures = home, format, libraries, pictures
        self.script, self.shown, self.heard = [], set(), []

    async def play(self, moves, decide):
        async with simulated_server(self.home, replace(QUICK, pictures=self.pictures)) as server:
            people = await server.lobby("ana", "ben", "cy", format=self.format)
            spy, onlooker = people[0], server.person("di")
            for person in people:
                await set_prefs(person, "always_ask", *["card_pictures"] * (person is spy))
            libraries = [[*cards] for cards in self.libraries]
            with (
                patch.object(Dealer, "_packs", AsyncMock(return_value=libraries)),
                patch.object(Dealer, "_deck", AsyncMock(side_effect=libraries)),
            ):
                await server.start(people)
            read = 0
            for move in range(moves):
                person, choices = decide(move, people)
                self.script.append((people.index(person), choices))
                prompt = awaited(person)
                offered = [option.choice for option in prompt.options]
                await give(person, prompt, [offered.index(choice) for choice in choices])
                if move % 20 == 0:
                    self.heard.append(await look_around(spy, onlooker))
                self.heard.append(overheard(server, [spy, onlooker], read))
                read = len(server.env.http_requests)
                self._note_shown(server.live._game, spy)
        return self

    def _note_shown(self, game, spy):
        """From where the cards lie, and never from a view, which is what is being tested."""
        prompt = game.prompts.get(spy.seat)
        own = ("hand", "library") if prompt and prompt.kind == "pick" else ("hand",)
        for obj in game.state.objects.values():
            if obj.zone not in ("hand", "library") or (obj.owner == spy.seat and obj.zone in own):
                self.shown.add(game.card(obj.card).name)


async def look_around(*people):
    for person in people:
        for command in LOOK_UPS:
            await person.slash(command)
        await person.slash("zone", zone="hand")
    return [await person.suggestions(*typed) for person in people for typed in TYPED.items()]


def at_random(rng):
    def decide(_move, people):
        person = rng.choice([person for person in people if awaited(person)])
        prompt, scene = awaited(person), Scene.of(person.server.live, person.seat)
        # The spy never looks at a pack, or little would stay hidden.
        kinds = ("cast", "attack", "block", *["look"] * (person is not people[0]))
        keen = [place for place, option in enumerate(prompt.options) if option.kind in kinds]
        picks = prompt.default
        if keen and rng.random() < (0.2 if prompt.kind == "priority" else 0.9):
            picks = [first_alike(scene, prompt, rng.choice(keen))]
        return person, [prompt.options[pick].choice for pick in picks]

    return decide


async def twins(home, format, seed, moves, pictures=False):
    """A random game, then the same moves with every card changed that the spy never saw."""
    rng = Random(seed)
    first = Run(home / "first", format, made_up("Thing", rng), pictures)
    await first.play(moves, at_random(rng))
    libraries = [
        [old if old.name in first.shown else new for old, new in zip(*pair, strict=True)]
        for pair in zip(first.libraries, made_up("Other", rng), strict=True)
    ]
    second = Run(home / "second", format, libraries, pictures)
    await second.play(
        moves, lambda move, people: (people[first.script[move][0]], first.script[move][1])
    )
    return first, second


@pytest.mark.parametrize(
    ("format", "seed", "pictures"), [("chieftains", 1, True), ("teams", 3, False)]
)
async def test_games_that_differ_only_in_hidden_cards_send_the_same(
    tmp_path, format, seed, pictures
):
    first, second = await twins(tmp_path, format, seed, 100, pictures)
    for ours, theirs in zip(first.heard, second.heard, strict=True):
        assert ours == theirs
    assert first.libraries != second.libraries and " casts Thing" in str(first.heard)


async def test_that_comparison_notices_a_leak(tmp_path):
    def careless(game):
        seen = views(game)
        return seen | {None: structs.replace(seen[None], seats=seen[1].seats)}

    with patch("bot.tables.live.views", careless):
        first, second = await twins(tmp_path, "teams", 1, 1)
    assert first.heard != second.heard


async def with_a_card_face_down(home, hidden):
    async with simulated_server(home, replace(QUICK, pictures=True)) as server:
        lands = ["Forest"] * 3
        ana, ben, _ = people = await staged(server, Seat([hidden], lands), Seat([ZAP]), Seat())
        for person in people:
            await set_prefs(person, "always_ask", "card_pictures")
        await answer(ana, "morph")
        await until(people, ben, "priority")
        onlooker = server.person("di")
        suggested = await look_around(ben, onlooker)
        await answer(ben, "Cast Zap")
        assert "face-down" in str(ben.panel.controls).lower()
        return suggested, overheard(server, [ben, onlooker])


async def test_which_card_is_face_down_changes_nothing_for_the_others(tmp_path):
    newt = creature("Quiet Newt", "1/1", "Morph {U}", "{5}{U}")
    bear = creature("Loud Bear", "5/5", "Trample\nMorph {4}{G}", "{6}{G}")
    seen = await with_a_card_face_down(tmp_path / "one", newt)
    assert seen == await with_a_card_face_down(tmp_path / "other", bear)
    assert "Face-down card" in str(seen)


@pytest.mark.parametrize("then", ["shuffles", "passes the pack"])
async def test_a_revealed_top_card_is_not_mistaken_for_the_one_drawn(server, then):
    seats = [Seat([NAP], library=pack(word, 9)) for word in ("Elk", "Owl", "Yak")]
    ana, ben, cy = people = await staged(server, *seats)
    await use_tool(ana, "look", "everyone", ana, "top of pack", 1)
    await give(ana, awaited(ana), ())
    if then == "shuffles":
        drawer = ana
        await use_tool(ana, "shuffle", ana)
    else:
        drawer = ben
        await until(people, ben, "priority", turn=3)
    await use_tool(drawer, "draw", drawer, 1, "pack")
    drawn = drawer.own.hand[-1].name
    assert drawn.startswith("Elk") and drawn != "Elk A0"
    log = await cy.slash("log")
    before, _, after = log.text.partition("ana reveals Elk A0")
    assert f"{drawer.user.name} draws a card" in after and "Elk" not in before + after
    assert "Elk" not in (await cy.slash("status")).text
    assert drawn not in str(overheard(server, [cy]))


@pytest.mark.parametrize("then", ["shuffles", "passes the pack"])
async def test_a_top_card_that_is_played_revealed_is_shown_only_while_it_is_on_top(server, then):
    glass = card("Glass", "{0}", "Artifact", "Play with the top card of your library revealed.")
    seats = [Seat([NAP], library=pack(word, 9)) for word in ("Elk", "Owl", "Yak")]
    seats[0].battlefield = [glass]
    ana, *_ = people = await staged(server, *seats)
    assert "top card Elk A0" in server.board.text
    if then == "shuffles":
        await use_tool(ana, "shuffle", ana)
    else:
        await until(people, ana, "priority", turn=3)
    game = server.live._game
    top = game.card(game.obj(game.player(ana.seat).library[0]).card).name
    assert top != "Elk A0" and re.findall(r"top card (\w+ \w+)", server.board.text) == [top]


async def test_a_pack_and_a_pick_are_seen_only_by_the_drafter(server):
    seats = [Seat(library=pack(word, 5)) for word in ("Elk", "Owl", "Yak")]
    ana, ben, cy = people = await staged(server, *seats, start="untap")
    await answer(ana, "Look at pack", "Elk C2")
    await take_land(ben)
    for _ in ("while cy chooses", "once the packs have moved"):
        suggested = await look_around(ben, cy)
        for command, option in TYPED.items():
            suggested.append(await ben.suggestions(command, option, "Elk"))
            await ben.slash(command, **{option: "E"})  # which its error may quote
        await ben.slash("undo", further=True)
        assert not re.search("Elk [A-E]|Owl|Yak", str([suggested, overheard(server, [ben, cy])]))
        await play(people, lambda: server.live.view().turn == 3, decide=passive)
    assert "Elk C2" in (await ana.slash("hand")).text and "Elk C2" in (await ana.slash("log")).text


async def test_the_eavesdropper_notices_a_leak(server):
    people = await server.game("ana", "ben", "cy")
    listener = Eavesdropper(server, people)
    await listener.check()
    await server.app.courier.post(server.channel.id, Screen(f"Psst: {min(listener.opened)}"))
    with pytest.raises(AssertionError, match="was sent to the channel"):
        await listener.check()
