"""Tools that move, show and cast cards."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import show
from bot.engine.actions.zones import BOTTOM, destroy, move, shuffle
from bot.engine.asking import DeadEnd, choose
from bot.engine.costs.kinds import Mana
from bot.engine.effects.library import search
from bot.engine.effects.spells import counter
from bot.engine.events import mark
from bot.engine.stack.casting import make_play, play_land
from bot.engine.stack.plays import Play, obstacle
from bot.engine.state import Scope, Zone
from bot.engine.tools.players import ask_mana_cost
from bot.engine.tools.tool_use import Bench
from bot.engine.words.abilities import OtherWay
from bot.engine.words.filters import Is, Objects

_DESTINATIONS: dict[str, Zone] = {
    "graveyard": "graveyard",
    "exile": "exile",
    "hand": "hand",
    "battlefield": "battlefield",
    "battlefield, tapped": "battlefield",
    "top of library": "library",
    "bottom of library": "library",
    "into library, at a position": "library",
    "command zone": "command",
}
_VERBS = {"battlefield": ["destroy", "sacrifice"], "hand": ["discard"]}


async def _cards_in_view(bench: Bench, text: str, battlefield: bool) -> list[int]:
    """Where to look is asked first, so that each list stays short."""
    g = bench.g
    places = {
        "battlefield": g.state.battlefield if battlefield else [],
        "my hand": g.player(bench.seat).hand,
        "graveyards": g.everything_in("graveyard"),
        "exile": [t for t in g.everything_in("exile") if battlefield or not g.obj(t).face_down],
        "the stack": [t for t in g.state.stack if g.obj(t).kind != "ability"]
        if battlefield
        else [],
        "command zone": [t for t in g.everything_in("command") if g.obj(t).kind == "card"],
        "top of my library": g.player(bench.seat).library[:1] if battlefield else [],
    }
    if not any(places.values()):
        raise DeadEnd("There is no card to choose.")
    place = await bench.word("Where is it now?", [name for name in places if places[name]])
    if place == "top of my library":  # unseen: the look tool is for seeing it first
        return list(places[place])
    return await bench.some(text, list(places[place]), len(places[place]) if battlefield else 1)


async def _send(bench: Bench, cards: list[int], public: bool) -> None:
    g = bench.g
    verbs = _VERBS.get(g.obj(cards[0]).zone, [])
    where = await bench.word("Where to?", [*verbs, *_DESTINATIONS])
    dest, arrival = _DESTINATIONS.get(where, "graveyard"), Arrival(tapped="tapped" in where)
    if where == "bottom of library":
        arrival.position = BOTTOM
    elif "position" in where:
        arrival.position = await bench.number("How many from the top? 1 is the top.") - 1
    elif dest == "battlefield":
        arrival.controller = await bench.player("Under whose control?")
    first = g.obj(cards[0])
    zone = g.format.library.word if first.zone == "library" else first.zone
    what = bench.names(cards) if public else f"{len(cards)} from {mark(first.owner)}'s {zone}"
    if not await bench.may_unmask(cards, "move"):
        return
    bench.begin(f"moves {what}: {where}")
    if where == "destroy":
        await destroy(g, cards)
    else:
        await move(g, cards, dest, where if where in verbs else "", None, arrival)


async def move_cards(bench: Bench) -> None:
    cards = await _cards_in_view(bench, "Move which?", battlefield=True)
    await _send(bench, cards, public=bench.g.obj(cards[0]).zone not in ("hand", "library"))


async def draw(bench: Bench) -> None:
    seat, count = await bench.player("Who draws?"), await bench.number("How many?")
    bench.begin(f"has {mark(seat)} draw {count}")
    await bench.g.format.library.draw(bench.g, seat, count, Scope(seat, seat))


async def mill(bench: Bench) -> None:
    seat, count = await bench.player("Who mills?"), await bench.number("How many?")
    if not await bench.consent(seat, f"mill {count} of {{whose}} cards"):
        return
    bench.begin(f"has {mark(seat)} mill {count}")
    await move(bench.g, bench.g.player(seat).library[:count], "graveyard", "mill")


async def shuffle_library(bench: Bench) -> None:
    seat = await bench.player(f"Whose {bench.g.format.library.word}?")
    bench.begin(f"has {mark(seat)} shuffle")
    shuffle(bench.g, seat)


async def search_library(bench: Bench) -> None:
    g, word = bench.g, bench.g.format.library.word
    owner = await bench.player(f"Whose {word}?")
    basics = await bench.word("For what?", ["basic lands", "any card"]) == "basic lands"
    count = await bench.number("How many, at most?", 1, 20)
    wanted = Objects(None, (Is("Basic"),) * basics)
    hidden = bool(g.format.library.searchable(g, owner, wanted).cards)
    if hidden and not await bench.consent(owner, f"search {{whose}} {word}"):
        return
    bench.begin(f"searches {mark(owner)}'s {word}" if hidden else "searches for basic lands")
    if hidden and owner == bench.seat:
        g.format.library.looked(g, owner)
    found = await search(g, bench.seat, owner, wanted, count, Scope(bench.seat, bench.seat))
    shuffle(g, owner)
    if found:
        await _send(bench, found, public=False)


async def look(bench: Bench) -> None:
    g, word = bench.g, bench.g.format.library.word
    to_all = await bench.word("Who sees them?", ["only me", "everyone"]) == "everyone"
    owner = await bench.player("Whose cards?")
    in_hand = await bench.word("Which?", ["hand", f"top of {word}"]) == "hand"
    player = g.player(owner)
    if in_hand and owner == bench.seat:
        cards = await bench.some("Which of them?", list(player.hand))
    else:
        cards = list(player.hand) if in_hand else player.library[: await bench.number("How many?")]
    if not cards:
        raise DeadEnd("There are no cards there.")
    what = "{whose} hand" if in_hand else f"the top {len(cards)} of {{whose}} {word}"
    if not await bench.consent(owner, f"{'show everyone' if to_all else 'see'} {what}"):
        return
    bench.begin("opens " + what.format(whose=f"{mark(owner)}'s"))
    show(g, cards, bench.seat, to_all)
    if not in_hand and (to_all or owner == bench.seat):
        g.format.library.looked(g, owner)
    while cards := [card for card in cards if g.exists(card)]:
        text = "Choose any to move, or none to finish."
        if not (picked := await choose(g, bench.seat, cards, 0, len(cards), "tool", text=text)):
            break
        await _send(bench, picked, public=to_all)


async def cast(bench: Bench) -> None:
    g, seat = bench.g, bench.seat
    (card,) = await _cards_in_view(bench, "Cast or play which?", battlefield=False)
    faces = g.card(g.obj(card).card).faces
    face = int(await bench.word("Which face?", {str(at): f.name for at, f in enumerate(faces)}))
    if "Land" in faces[face].types:
        bench.begin(f"plays {faces[face].name}")
        await play_land(g, Play("land", seat, card, face))
        return
    cost = await ask_mana_cost(bench, faces[face].mana_cost)
    play = Play("cast", seat, card, face, OtherWay("by hand", (Mana(cost),)))
    if reason := obstacle(g, play, any_time=True):
        raise DeadEnd(f"{faces[face].name} {reason}.")
    await make_play(g, play)
    bench.begin(f"set that spell's cost by hand: {cost or 'nothing'}")
    g.state.priority = seat


async def counter_spell(bench: Bench) -> None:
    g = bench.g
    working = g.state.manual and g.state.manual.item
    item = await bench.one("Counter which?", [t for t in reversed(g.state.stack) if t != working])
    bench.begin(f"counters {g.name(item)}")
    await counter(g, item)
