"""The layers for spells, and for cards off the battlefield (CR 613.1). Worked out on demand."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import Card
from bot.engine.characteristics.base import FACE_DOWN, base
from bot.engine.characteristics.board import Board, C, Modifier
from bot.engine.characteristics.forms import in_forms
from bot.engine.characteristics.modifiers import APPLY, CONTROL, SWITCH, layers_of
from bot.engine.characteristics.printed import Printed, as_printed
from bot.engine.costs.mana_costs import mana_value
from bot.engine.state import Scope, Traits
from bot.engine.words.abilities import Abilities
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, kinds_in

if TYPE_CHECKING:
    from bot.engine.world import Casting, World

_AT_REST = ("hand", "graveyard", "library")  # where a card is never a copy, or turned over


@lru_cache(maxsize=4096)
def reaches_elsewhere(node: Modify) -> bool:
    return any(kind.zone != "battlefield" for kind in kinds_in(node.what))


def elsewhere(g: "World", thing: int) -> Traits:
    """The characteristics of anything but a permanent."""
    if past := g.state.past.get(thing):
        return past.traits
    obj = g.obj(thing)
    printed = base(g, obj)
    traits = structs.replace(printed.traits, controller=obj.controller)
    if obj.zone == "stack" and obj.scope:
        if obj.kind == "ability":
            traits.name = g.traits(obj.scope.source).name
        elif obj.scope.x:
            traits.mana_value = mana_value(traits.mana_cost, obj.scope.x)
    board = g.board
    board.elsewhere[thing] = traits  # first, since an ability may count the card itself
    if (
        (board.far or printed.abilities.statics_elsewhere)
        and obj.card >= 0
        and obj.kind != "ability"
    ):
        board.gained[thing] = _apply(g, thing, obj.zone, Printed(traits, printed.abilities))
    return traits


def abilities_of(g: "World", board: Board, thing: int) -> Abilities:
    """Whether or not it is being cast: for that, ask `World.abilities`."""
    if found := board.abilities.get(thing):
        return found
    if not board.far and (obj := g.state.objects.get(thing)) and obj.zone in _AT_REST:
        found = g.printed(obj.card, None).abilities
        if not (found.statics_elsewhere or found.assemblies):
            return found
    if board.far and thing not in board.elsewhere and board is g.board:
        with g.as_cast(None):
            elsewhere(g, thing)
    return board.gained.get(thing) or base(g, g.obj(thing)).abilities


def as_cast(g: "World", casting: "Casting") -> Printed:
    """A card as the spell that it is about to be."""
    board, key = g.board, ("as cast", casting)
    spell: Printed | None = board.memo.get(key)
    if spell is None:
        card = g.obj(casting.card).card
        printed = FACE_DOWN if casting.face_down else g.printed(card, casting.face)
        if casting.way and (face := casting.way.as_face):
            printed = as_printed(Card(face.name, (face,)), 0, False, g.compiler)
        if casting.way and casting.way.forms:
            printed = in_forms(printed, casting.way.forms)
        traits = structs.replace(printed.traits, controller=casting.seat)
        board.memo[key] = spell = Printed(traits, printed.abilities)
        if board.far or printed.abilities.statics_elsewhere:
            board.memo[key] = spell = Printed(traits, _apply(g, casting.card, "stack", spell))
    return spell


def _apply(g: "World", thing: int, zone: str, printed: Printed) -> Abilities:
    """Changes the traits in place, and gives the abilities."""
    traits, abilities = printed
    own = Scope(traits.controller, thing)
    modifiers = [
        Modifier(0, part, own, layers_of(part), static, [thing])
        for static in abilities.statics
        if static.zone in (None, zone)
        for part in static.parts
        if isinstance(part, Modify) and part.what == THIS
        if not static.condition or static.condition.holds(g, own)
    ]
    modifiers += g.board.far
    verdicts: dict[int, bool] = {}  # fixed in the first layer where each applies (CR 613.6)
    for layer in range(CONTROL + 1, SWITCH + 1) if modifiers else ():
        for place, modifier in enumerate(modifiers):
            if layer in modifier.layers:
                if place not in verdicts:
                    verdicts[place] = _affects(g, modifier, thing, zone)
                if verdicts[place]:
                    modifier.scope.current = thing
                    abilities = APPLY[layer](g, modifier, traits, abilities)
    return abilities


def _affects(g: "World", modifier: Modifier, thing: int, zone: str) -> bool:
    if modifier.affected is not None:
        return thing in modifier.affected
    return any(
        kind.zone in (None, zone)
        and all(part.matches(g, thing, modifier.scope) for part in kind.parts)
        for kind in kinds_in(modifier.node.what)
    )


def own_parts(
    g: "World", thing: int, kind: type[C], casting: Scope | None = None
) -> list[tuple[C, Scope]]:
    """What a card that is not a permanent says about itself."""
    found = []
    for static in g.abilities(thing).statics:
        if static.zone is None:
            scope = casting or Scope(g.controller(thing), thing)
            if not static.condition or static.condition.holds(g, scope):
                found += [(part, scope) for part in static.parts if isinstance(part, kind)]
    return found


def cards_at_work(g: "World", seat: int) -> list[int]:
    """The seat's cards off the battlefield that may have something to cast or activate."""
    board, player = g.board, g.player(seat)
    if board.far:
        return [*player.hand, *player.graveyard, *player.exile, *player.command]
    if not board.distant:
        return player.hand.copy()
    distant = map(g.obj, board.distant)
    own = [obj for obj in distant if obj.owner == seat]
    return player.hand + [obj.id for obj in own if obj.zone not in ("hand", "stack")]
