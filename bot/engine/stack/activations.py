"""The activated abilities and special actions that a seat has, in any zone (CR 113.6, 116)."""

from collections.abc import Iterator

from bot.engine.characteristics.base import face_up
from bot.engine.characteristics.elsewhere import cards_at_work
from bot.engine.costs.payment import is_automatic, is_taxed
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.soundness import carries_out
from bot.engine.world import World


@carries_out(Activated, "battlefield", "hand", "graveyard", "exile", "command")
def activations(g: World, seat: int) -> Iterator[tuple[int, Activated, int]]:
    """Each with its object, and its place among that object's mana or other abilities."""
    board, objects = g.board, g.state.objects
    for card in cards_at_work(g, seat):
        obj = objects[card]
        if obj.zone == "hand" and not (board.far or g.printed(obj.card, None).abilities.in_hand):
            continue
        for place, ability in enumerate(g.abilities(card).activated):
            if ability.zone == ("battlefield" if obj.kind == "emblem" else obj.zone):
                yield card, ability, place
    for thing in _with_abilities(g)[seat]:
        controller, abilities = board.traits[thing].controller, board.abilities[thing]
        if abilities.for_others:
            for place, ability in enumerate(abilities.activated):
                if ability.who and ability.who.includes(g, seat, Scope(controller, thing)):
                    yield thing, ability, place
        if controller != seat:
            continue
        obj = objects[thing]
        usable = [None if one.face_down or one.who else one for one in abilities.activated]
        if obj.face_down:  # CR 702.37e: it is turned up by what it would have if it were face up
            usable += [a for a in face_up(g, obj).abilities.activated if a.face_down]
            if g.ruled(thing, "can't be turned face up"):
                usable = [None if one and one.special else one for one in usable]
        for place, one in enumerate(usable):
            if one and one.zone == "battlefield":
                yield thing, one, place
        for place, ability in enumerate(abilities.mana):
            if not is_automatic(ability) or is_taxed(g, thing):
                yield thing, ability, place


def _with_abilities(g: World) -> list[list[int]]:
    """By seat: the permanents that may have something for it to activate."""
    board, objects = g.board, g.state.objects
    found: list[list[int]] | None = board.shared_memo.get("with abilities")
    if found is None:
        found = board.shared_memo["with abilities"] = [[] for _ in g.state.players]
        for thing in board.notable:
            abilities = board.abilities[thing]
            if abilities.for_others:
                for things in found:
                    things.append(thing)
            elif abilities.activated or abilities.mana or objects[thing].face_down:
                found[board.traits[thing].controller].append(thing)
    return found
