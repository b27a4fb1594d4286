"""The Commander edition (section 2)."""

from bot.engine.actions.zones import move
from bot.engine.asking import confirm
from bot.engine.events import mark
from bot.engine.format import ExtraRule
from bot.engine.state import Obj, Zone
from bot.engine.world import World

LETHAL = 21
_OFFERED = "offered the command zone"  # a mark, so that its player is asked once for each arrival


def _player_of(g: World, obj: Obj) -> int | None:
    """Whose commander it is. One that another player has drafted is nobody's (rule 2.3)."""
    is_commander = obj.kind == "card" and g.player(obj.owner).commander == obj.card
    return obj.owner if is_commander and g.exists(obj.owner) else None


class Commanders(ExtraRule):
    def castable(self, g: World, seat: int) -> list[int]:
        return [card for card in g.player(seat).command if g.obj(card).kind == "card"]

    def tax(self, g: World, seat: int, card: int) -> int:
        return 2 * g.player(seat).commander_casts if g.obj(card).zone == "command" else 0

    def on_cast(self, g: World, spell: Obj, origin: Zone) -> None:
        seat, traits = spell.controller, g.traits(spell.id)
        player = g.player(seat)
        player.commander_casts += origin == "command"
        is_legend = "Legendary" in traits.supertypes and "Creature" in traits.types
        if (
            is_legend
            and not player.named_commander
            and spell.kind == "card"
            and spell.owner == seat
        ):
            for other in g.state.players:  # rule 2.2: one player's at a time
                other.commander = None if other.commander == spell.card else other.commander
            player.commander, player.named_commander = spell.card, True
            g.say(f"{traits.name} is {mark(seat)}'s commander.", seat)

    def on_combat_damage(self, g: World, source: Obj, seat: int, amount: int) -> None:
        if _player_of(g, source) is not None:
            player = g.player(seat)
            player.commander_damage[source.card] = (
                player.commander_damage.get(source.card, 0) + amount
            )
            if player.commander_damage[source.card] >= LETHAL:
                player.loses = "commander damage"

    async def redirect(self, g: World, obj: Obj, dest: Zone) -> Zone:
        """CR 903.9b. Taking it out of a pack is how it is found again, and needs no question."""
        if (
            dest in ("hand", "library")
            and obj.zone != "library"
            and await self._wanted(g, obj, dest)
        ):
            return "command"
        return dest

    async def state_based(self, g: World) -> bool:
        """CR 903.9a."""
        for seat in g.in_succession():
            player = g.player(seat)
            for obj in map(g.obj, (*player.graveyard, *player.exile)):
                if obj.card == player.commander and _OFFERED not in obj.marks:
                    obj.marks.append(_OFFERED)
                    if await self._wanted(g, obj, obj.zone):
                        await move(g, [obj.id], "command")
                        return True
        return False

    async def _wanted(self, g: World, obj: Obj, instead_of: Zone) -> bool:
        seat = _player_of(g, obj)
        places = {"library": f"your {g.format.library.word}", "exile": "exile"}
        place = places.get(instead_of, f"your {instead_of}")
        name = g.card(obj.card).front.name
        text = f"Put {name} in the command zone instead of {place}?"
        return seat is not None and await confirm(g, seat, text, "command zone")
