"""Whole games through the real cogs and SQLite, played only by slash commands and clicks."""

import random

import pytest

from bot.ai.planning import plan
from bot.cards.card import BASIC_LANDS
from bot.cards.starter import starter_set
from tests.support.autopilot import awaited, computer, make_plans, play
from tests.support.cards import needs_shared
from tests.support.eavesdropper import Eavesdropper
from tests.support.server import simulated_server

ALL_OUT = 9  # from this turn on, people attack with everything


def eager(view):
    """The computer's choices, with attacks that bring the game to an end."""
    prompt = view.prompt
    if prompt.kind == "priority" and prompt.options[computer(view).picks[0]].kind == "end turn":
        return prompt.answer(next(i for i, o in enumerate(prompt.options) if o.kind == "pass"))
    if prompt.kind == "block" and view.turn >= ALL_OUT:
        return prompt.default_answer()
    return all_out(view) if prompt.kind == "attack" and view.turn >= ALL_OUT else computer(view)


def all_out(view):
    prompt = view.prompt

    def appeal(place):
        option = prompt.options[place]
        life = view.seats[option.target].life if option.target < len(view.seats) else 0
        return option.kind == "attack", life  # the strongest, so that nobody is out too early

    places = sorted(range(len(prompt.options)), key=appeal)
    return prompt.answer(*{prompt.options[place].thing: place for place in places}.values())


def taking_turns():
    """Everyone attacks once, unblocked. Then only the strongest does, so the game is no draw."""
    attacked = set()

    def decide(view):
        if view.prompt.kind not in ("attack", "block"):
            return eager(view)
        armies = {s.seat: sum(c.power or 0 for c in s.battlefield) for s in view.seats if s.alive}
        strongest = attacked >= armies.keys() and view.viewer == max(armies, key=armies.get)
        if view.prompt.kind == "block" or (view.viewer in attacked and not strongest):
            return view.prompt.default_answer()
        attacked.add(view.viewer)
        return all_out(view)

    return decide


def seats_that(events, kind):
    return {event.seat for event in events if event.kind == kind}


@pytest.mark.parametrize("code", ["starter", pytest.param("FDN", marks=needs_shared)])
async def test_four_people_play_chieftains_with_closed_dms_and_a_restart(tmp_path, code):
    async with simulated_server(tmp_path) as server:
        people = await server.lobby("ana", "ben", "cy", "di", set=code)
        ana, ben, cy, _ = people
        ben.close_dms()
        await server.start(people)
        listener = Eavesdropper(server, people)
        style = {"decide": taking_turns(), "typists": [cy], "after": listener.check}

        await play(people, lambda: server.live.view().turn == 5, **style)
        before = [person.view for person in people]
        await server.restart()
        assert [person.view for person in people] == before
        await play(people, **style)

        outcome, events = server.live.view().outcome, await server.live.history()
        assert outcome.result == "win"
        assert seats_that(events, "cast") == seats_that(events, "attack") == {0, 1, 2, 3}
        assert [seat.life <= 0 for seat in server.live.view().seats].count(True) == 3
        assert f"**{server.live.table.names[outcome.winners[0]]}** wins" in server.board.text
        assert any("Your pack" in str(r.json) for r in server.env.http_requests)
        assert not ben.dms and ana.dms
        assert all(any("You keep" in m.text for m in person.private) for person in people)
        assert listener.checked > 200 and listener.opened - listener.known[None]


@needs_shared
@pytest.mark.parametrize("code", ["KHM", "THS", "DSK"])
async def test_a_whole_game_of_a_set_with_mechanics_of_its_own(tmp_path, code):
    async with simulated_server(tmp_path) as server:
        people = await server.lobby("ana", "ben", "cy", set=code)
        await server.start(people)
        await play(people, decide=taking_turns())

        events = await server.live.history()
        assert server.live.view().outcome.result == "win"
        assert seats_that(events, "cast") == {0, 1, 2}


def seeking_a_legend(view):
    """Draft the cheapest legendary creature, then the lands that it needs, and cast it."""
    prompt, own = view.prompt, view.seats[view.viewer]

    def is_legend(card):
        return card and card.printed and card.printed.is_legendary_creature

    def first(wanted):
        return next((prompt.answer(i) for i, o in enumerate(prompt.options) if wanted(o)), None)

    held = next(filter(is_legend, own.hand), None)
    if prompt.kind == "draft" and held:
        made = "".join(card.produces for card in own.battlefield)
        short = max(held.colors or "W", key=lambda c: held.mana_cost.count(c) - made.count(c))
        return first(lambda o: o.kind == "pile and play" and BASIC_LANDS[o.value] == short)
    costs = [option.card.mana_value for option in prompt.options if is_legend(option.card)]
    if prompt.kind not in ("draft", "pick", "priority") or prompt.most > 1:
        return computer(view)
    cheapest = first(lambda o: is_legend(o.card) and o.card.mana_value == min(costs))
    return first(lambda o: o.kind == "look") or cheapest or computer(view)


@needs_shared
async def test_commander_on_dominaria(tmp_path):
    async with simulated_server(tmp_path) as server:
        options = {"format": "commander", "set": "DOM", "guarantee_legend": True, "bots": 2}
        people = await server.game("ana", "ben", **options)
        assert "❤️ 40" in server.board.text

        def commanders():
            return [seat.commander for seat in server.live.view().seats if seat.commander]

        await play(people, commanders, decide=seeking_a_legend)
        assert f"commander {commanders()[0]}" in server.board.text
        assert f"commander {commanders()[0]}" in (await people[0].slash("status")).text
        await play(people, decide=eager)
        assert server.live.view().outcome.result in ("win", "draw")
        assert "Game over" in server.board.text


def deck_of(color, land):
    creatures = [c for c in starter_set().cards if c.front.colors == color and c.front.power]
    cheap = sorted(creatures, key=lambda card: len(card.front.mana_cost))[:6]
    return "\n".join([f"16 {land}", *(f"4 {card.name}" for card in cheap)]), cheap


async def test_two_against_two_with_imported_decks(tmp_path):
    async with simulated_server(tmp_path) as server:
        people = await server.lobby("ana", "ben", "cy", "di", format="teams")
        colors = {"R": "Mountain", "G": "Forest", "W": "Plains", "B": "Swamp"}
        brought = {}
        for person, (color, land) in zip(people, colors.items(), strict=True):
            text, cards = deck_of(color, land)
            brought[person] = {card.name for card in cards}
            await person.slash("deck import", name=land, file=("deck.txt", text.encode()))
            shown = await person.click(server.board, "My deck")
            await person.select(shown, shown.control("use-deck"), land)
        await server.start(people)
        assert [seat.team for seat in server.live.view().seats] in ([0, 1, 0, 1], [1, 0, 1, 0])

        await play(people, decide=eager, after=Eavesdropper(server, people).check)
        events = await server.live.history()
        for person, names in brought.items():
            cast = {e.name for e in events if e.kind == "cast" and e.seat == person.seat}
            assert cast and cast <= names
        assert len(server.live.view().outcome.winners) == 2 and "🏆 Team" in server.board.text


async def test_a_generals_creature_moves_and_then_attacks(tmp_path):
    async with simulated_server(tmp_path) as server:
        (ana,) = await server.lobby("ana", format="teams", bots=5)
        await ana.click(server.board, "Change seat")
        await ana.paste("deck import", deck_of("R", "Mountain")[0], name="red")
        shown = await ana.click(server.board, "My deck")
        await ana.select(shown, shown.control("use-deck"), "red")
        await server.start([ana])

        def guests():
            return [c for c in ana.view.seats[ana.seat].battlefield if c.territory != ana.seat]

        await play([ana], guests, decide=eager)
        assert "ana's guest" in server.board.text
        await play([ana], decide=eager)

        own = [event for event in await server.live.history() if event.seat == ana.seat]
        marched = {event.obj: place for place, event in enumerate(own) if event.kind == "march"}
        attacks = [(event.obj, place) for place, event in enumerate(own) if event.kind == "attack"]
        assert any(marched.get(creature, place) < place for creature, place in attacks)
        assert "Game over" in server.board.text


def planning(view):
    return plan(view, random.Random(view.prompt.id))


@pytest.mark.parametrize("code", ["starter", pytest.param("FDN", marks=needs_shared)])
async def test_a_game_whose_players_plan_ahead(tmp_path, code):
    """With -s, this prints how many waits and clicks it took."""
    async with simulated_server(tmp_path) as server:
        people = await server.game("ana", "ben", "cy", "di", set=code)
        waits, planned = set(), set()

        async def between_answers():
            await make_plans(people, planning)
            view = server.live.view()
            planned.update((view.turn, p.seat) for p in people if p.view.plan[1:])
            waits.update(prompt.wait for prompt in map(awaited, people) if prompt)

        await between_answers()
        await play(people, after=between_answers)
        view = server.live.view()
        clicks = sum(r.path.endswith("/callback") for r in server.env.http_requests)
        print(
            f"{code}: {view.turn} turns, {len(waits)} waits, {clicks} clicks, {len(planned)} plans"
        )
        assert view.outcome and planned and len(waits) <= 280
