"""Tools that move, show and cast cards."""

import re

from bot.engine.actions import drawing
from bot.engine.actions.destroying import destroy
from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import show
from bot.engine.actions.zones import BOTTOM, move, shuffle
from bot.engine.asking import DeadEnd, choose, describe
from bot.engine.characteristics.printed import TURNS_OVER
from bot.engine.costs.kinds import Mana
from bot.engine.effects.library import search
from bot.engine.effects.retargeting import ChangeTargets
from bot.engine.effects.spells import counter
from bot.engine.events import mark
from bot.engine.stack.casting import make_play, play_land
from bot.engine.stack.plays import Play, obstacle
from bot.engine.state import HIDDEN_ZONES, Scope, Zone
from bot.engine.tools.lasting import permit
from bot.engine.tools.players import ask_mana_cost
from bot.engine.tools.tool_use import MOST_LIKELY, ToolUse
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects
from bot.engine.words.things import Named
from bot.engine.words.ways import Way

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
    "battlefield, transformed": "battlefield",
    "battlefield, face down": "battlefield",
    "exile, face down": "exile",
}
_HINTS = {
    "graveyard": r"(in)?to [\w' ]*graveyard",
    "exile": r"\bexiles?\b",
    "hand": r"to [\w' ]*hand",
    "battlefield": "to the battlefield(?! tapped)",
    "battlefield, tapped": "to the battlefield tapped",
    "top of library": "on top",
    "bottom of library": "bottom",
    "into library, at a position": "from the top",
    "battlefield, transformed": "transformed",
    "battlefield, face down": "battlefield face down|manifest|cloak",
    "exile, face down": "exile.* face down",
}
RETARGETS = r"new targets for (?!the cop)|change (?:the|a|any) targets?"
_VERBS = {"battlefield": ["destroy", "sacrifice"], "hand": ["discard"]}


async def _cards_in_view(
    tool: ToolUse, text: str, battlefield: bool, instead: dict[str, str]
) -> tuple[str, list[int]]:
    """Where to look is asked first, so that each list stays short. Gives that, and the cards.

    `instead` are more answers to that question, which lead to no cards.
    """
    g = tool.g
    places = {
        "battlefield": g.state.battlefield if battlefield else [],
        "my hand": g.player(tool.seat).hand,
        "graveyards": g.everything_in("graveyard"),
        "exile": [t for t in g.everything_in("exile") if battlefield or not g.obj(t).face_down],
        "the stack": [t for t in g.state.stack if g.obj(t).kind != "ability"]
        if battlefield
        else [],
        "command zone": [t for t in g.everything_in("command") if g.obj(t).kind == "card"],
        "top of my library": g.player(tool.seat).library[:1] if battlefield else [],
    }
    if not any(places.values()):
        raise DeadEnd("There is no card to choose.")
    places["the cards looked at"] = tool.looked_at
    focus = [thing for thing in tool.focus if any(thing in there for there in places.values())]
    short_ways = {f"#{thing}": [thing] for thing in focus[:MOST_LIKELY]}
    words = {value: describe(g, things[0]) for value, things in short_ways.items()}
    if battlefield and len(aimed := [t for t in tool.targets if t in focus]) > 1:
        short_ways["targets"], words["targets"] = aimed, "All of its targets"
    words |= {name: name.capitalize() for name in places if places[name]}
    hints = dict.fromkeys([*short_ways, "the cards looked at"], "^")
    hints |= dict.fromkeys(instead, "may (cast|play)")
    place = await tool.word(
        "Which, or from where?" if focus else "Where is it now?", words | instead, hints=hints
    )
    if place in instead:
        return place, []
    if place in short_ways:
        return place, short_ways[place]
    if place == "top of my library":  # unseen: the look tool is for seeing it first
        return place, list(places[place])
    most = len(places[place]) if battlefield else 1
    return place, await tool.some(text, list(places[place]), most)


async def _send(tool: ToolUse, cards: list[int], public: bool) -> None:
    g = tool.g
    verbs = _VERBS.get(g.obj(cards[0]).zone, [])
    two_faced = all(g.card(g.obj(card).card).layout in TURNS_OVER for card in cards)
    offered = [where for where in _DESTINATIONS if two_faced or "transformed" not in where]
    where = await tool.word("Where to?", [*verbs, *offered], hints=_HINTS)
    dest, arrival = _DESTINATIONS.get(where, "graveyard"), Arrival(tapped="tapped" in where)
    arrival.face, arrival.face_down = int("transformed" in where), "face down" in where
    if where == "exile, face down":
        looks = await tool.word("Who may look at it?", ["me", "nobody"]) == "me"
        arrival.lookers = (tool.seat,) if looks else ()
    elif where == "bottom of library":
        arrival.position = BOTTOM
    elif "position" in where:
        arrival.position = await tool.number("How many from the top? 1 is the top.") - 1
    elif dest == "battlefield":
        arrival.controller = await tool.doer("Under whose control?")
    first = g.obj(cards[0])
    zone = g.format.library.word if first.zone == "library" else first.zone
    what = tool.names(cards) if public else f"{len(cards)} from {mark(first.owner)}'s {zone}"
    if not await tool.may_unmask(cards, "move"):
        return
    tool.begin(f"moves {what}: {where}")
    if where == "destroy":
        await destroy(g, cards)
    elif dest == "battlefield" and first.zone == "battlefield":  # it leaves, and comes back
        await move(g, await move(g, cards, "exile"), dest, "", None, arrival)
    else:
        await move(g, cards, dest, where if where in verbs else "", None, arrival)


async def move_cards(tool: ToolUse) -> None:
    _, cards = await _cards_in_view(tool, "Move which?", battlefield=True, instead={})
    await _send(tool, cards, public=tool.g.obj(cards[0]).zone not in HIDDEN_ZONES)


async def draw(tool: ToolUse) -> None:
    seat, count = await tool.doer("Who draws?"), await tool.count("How many?")
    tool.begin(f"has {mark(seat)} draw {count}")
    await drawing.draw(tool.g, seat, count, Scope(seat, seat))


async def mill(tool: ToolUse) -> None:
    seat, count = await tool.doer("Who mills?"), await tool.count("How many?")
    where = "graveyard"
    if re.search("exile", tool.words, re.IGNORECASE):
        where = await tool.word("Where to?", ["graveyard", "exile", "exile, face down"])
    verb = "mill" if where == "graveyard" else "exile"
    if not await tool.consent(seat, f"{verb} {count} of {{whose}} cards"):
        return
    tool.begin(f"has {mark(seat)} {verb} {count}")
    cards, arrival = tool.g.player(seat).library[:count], Arrival(face_down="face down" in where)
    await move(tool.g, cards, _DESTINATIONS[where], "mill" if verb == "mill" else "", None, arrival)


async def shuffle_library(tool: ToolUse) -> None:
    seat = await tool.doer(f"Whose {tool.g.format.library.word}?")
    tool.begin(f"has {mark(seat)} shuffle")
    shuffle(tool.g, seat)


async def search_library(tool: ToolUse) -> None:
    g, word = tool.g, tool.g.format.library.word
    owner = await tool.doer(f"Whose {word}?")
    basics = await tool.word("For what?", ["basic lands", "any card"]) == "basic lands"
    count = await tool.number("How many, at most?", 1, 20)
    wanted = Objects(None, (Is("Basic"),) if basics else ())
    hidden = bool(g.format.library.searchable(g, owner, wanted).cards)
    if hidden and not await tool.consent(owner, f"search {{whose}} {word}"):
        return
    tool.begin(f"searches {mark(owner)}'s {word}" if hidden else "searches for basic lands")
    if hidden and owner == tool.seat:
        g.format.library.looked(g, owner)
    found = await search(g, tool.seat, owner, wanted, count, Scope(tool.seat, tool.seat))
    shuffle(g, owner)
    if found:
        await _send(tool, found, public=False)


async def look(tool: ToolUse) -> None:
    g, word = tool.g, tool.g.format.library.word
    to_all = await tool.word("Who sees them?", ["only me", "everyone"]) == "everyone"
    owner = await tool.doer("Whose cards?")
    in_hand = await tool.word("Which?", ["hand", f"top of {word}"]) == "hand"
    player = g.player(owner)
    if in_hand and owner == tool.seat:
        cards = await tool.some("Which of them?", list(player.hand))
    else:
        cards = list(player.hand) if in_hand else player.library[: await tool.number("How many?")]
    if not cards:
        raise DeadEnd("There are no cards there.")
    what = "{whose} hand" if in_hand else f"the top {len(cards)} of {{whose}} {word}"
    if not await tool.consent(owner, f"{'show everyone' if to_all else 'see'} {what}"):
        return
    tool.begin("opens " + what.format(whose=f"{mark(owner)}'s"))
    show(g, cards, tool.seat, to_all)
    if not in_hand and (to_all or owner == tool.seat):
        g.format.library.looked(g, owner)
    while cards := [card for card in cards if g.exists(card)]:
        text = "Choose any to move, or none to finish."
        if not (picked := await choose(g, tool.seat, cards, 0, len(cards), "tool", text=text)):
            break
        await _send(tool, picked, public=to_all)


async def cast(tool: ToolUse) -> None:
    g, seat = tool.g, tool.seat
    public = (*g.everything_in("exile"), *g.everything_in("graveyard"))
    waiting = [card for card in public if not g.obj(card).face_down]
    exiled = [card for card in tool.focus if card in waiting and g.obj(card).zone == "exile"]
    later = {"exiled": "Allow later: what it exiled"} if exiled else {}
    later |= {"later": "Allow later: choose cards"} if waiting and not tool.plain else {}
    place, cards = await _cards_in_view(
        tool, "Cast or play which?", battlefield=False, instead=later
    )
    if place in later:
        await permit(tool, exiled if place == "exiled" else await tool.some("Which?", waiting))
        return
    (card,) = cards
    faces = g.card(g.obj(card).card).faces
    face = int(await tool.word("Which face?", {str(at): f.name for at, f in enumerate(faces)}))
    if "Land" in faces[face].types:
        tool.begin(f"plays {faces[face].name}")
        await play_land(g, Play("land", seat, card, face))
        return
    cost = await ask_mana_cost(tool, faces[face].mana_cost, "" if tool.plain else faces[face].text)
    play = Play("cast", seat, card, face, Way("by hand", (Mana(cost),)))
    if reason := obstacle(g, play, any_time=True):
        raise DeadEnd(f"{faces[face].name} {reason}.")
    await make_play(g, play)
    tool.begin(f"set that spell's cost by hand: {cost or 'nothing'}")
    g.state.priority = seat


async def counter_spell(tool: ToolUse) -> None:
    g = tool.g
    working = g.state.manual and g.state.manual.item
    items = [t for t in reversed(g.state.stack) if t != working]
    ways = {"counter it": r"\bcounter\b", "change its targets": RETARGETS}
    redirects = re.search(RETARGETS, "\n".join(tool.unread).lower())
    if redirects and await tool.which("Do what?", ways) != "counter it":
        item = items[0] if len(items) == 1 else await tool.one("Redirect which?", items)
        tool.begin(f"may change the targets of {g.name(item)}")
        scope = Scope(tool.seat, tool.scope.source, named={1: [item]})
        await ChangeTargets(Named(1), may_keep=True).resolve(g, scope)
        return
    item = await tool.one("Counter which?", items)
    tool.begin(f"counters {g.name(item)}")
    await counter(g, item)
