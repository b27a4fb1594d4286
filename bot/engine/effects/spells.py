"""Countering, copying and casting spells."""

from typing import ClassVar

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import BOTTOM, move, place, vanish
from bot.engine.asking import confirm
from bot.engine.events import Event
from bot.engine.stack.casting import cast_at_once
from bot.engine.stack.targeting import announce_targets, choose_targets, has_targets
from bot.engine.stack.triggering import copied
from bot.engine.state import CastRecord, Scope, Zone
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Things, phrase
from bot.engine.words.ways import CAST, FREE, Way
from bot.engine.world import World


async def counter(
    g: World, item: int, dest: Zone = "graveyard", scope: Scope | None = None
) -> None:
    if g.obj(item).kind == "ability":
        g.say(f"The ability of {g.name(item)} is countered.")
        vanish(g, [item])
    else:
        await move(g, [item], dest, "counter", scope)


class Counter(Effect, frozen=True):
    what: Things
    dest: Zone = "graveyard"

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        items = [item for item in self.what.present(g, scope) if g.obj(item).zone == "stack"]
        items = [item for item in items if not g.ruled(item, "can't be countered")]
        for item in items:
            await counter(g, item, self.dest, scope)
        return bool(items)

    def __str__(self) -> str:
        return phrase("counter", self.what, self.dest != "graveyard" and f"into {self.dest}")


class CopySpell(Effect, frozen=True):
    """CR 707.10."""

    what: Things
    new_targets: bool = False

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for item in self.what.find(g, scope):
            model = g.obj(item)
            if model.zone != "stack" or not model.scope:
                continue
            is_spell = model.kind != "ability"
            copy = place(g, model.card, "stack", scope.you, "copy" if is_spell else "ability")
            copy.face, copy.ability, copy.text = model.face, model.ability, model.text
            copy.scope = own = copied(model.scope)
            own.you, own.source = scope.you, copy.id if is_spell else own.source
            if own.cast:  # it keeps the choices, but was not cast or paid for
                own.cast = CastRecord(None, own.cast.way, own.cast.extras, forms=own.cast.forms)
            g.emit(Event("copy", scope.you, copy.id, name=g.name(item)))
            ability = g.node(model.ability) if model.ability else None
            if (
                isinstance(ability, Spell | Activated | Triggered)
                and self.new_targets
                and any(own.targets.values())
                and has_targets(g, ability.effect, own)
                and await confirm(g, scope.you, "choose new targets for the copy?", "may", own)
            ):
                await choose_targets(g, ability.effect, own)
            announce_targets(g, copy.id, own)
        return True

    def __str__(self) -> str:
        return phrase("copy", self.what, self.new_targets and "with new targets if you like")


class Cast(Effect, frozen=True):
    """Cast a card during a resolution (CR 608.2g)."""

    what: Things
    way: Way = CAST

    intent: ClassVar = "help"

    @property
    def is_cost(self) -> bool:
        return True

    def possible(self, g: World, scope: Scope) -> bool:
        return self.what.enough(g, scope)

    async def resolve(self, g: World, scope: Scope) -> bool:
        done = False
        for card in await self.what.pick(g, scope, "cast", "help"):
            done = await cast_at_once(g, scope.you, card, self.way) or done
        return done

    def __str__(self) -> str:
        return phrase("you play" if self.way.lands else "you cast", self.what, self.way.terms)


class Cascade(Effect, frozen=True):
    """Cascade, and discover (CR 702.85a, 701.57a)."""

    most: Amount  # mana value
    or_keep: bool = False

    async def resolve(self, g: World, scope: Scope) -> bool:
        seat, most = scope.you, self.most.value(g, scope)
        exiled: list[int] = []
        while g.player(seat).library:
            exiled += await move(g, g.player(seat).library[:1], "exile")
            card, traits = exiled[-1], g.traits(exiled[-1])
            if "Land" not in traits.types and traits.mana_value <= most:
                text = f"cast {traits.name} without paying its mana cost?"
                wanted = await confirm(g, seat, text, "may", scope, shown=[card])
                if not (wanted and await cast_at_once(g, seat, card, FREE)) and self.or_keep:
                    await move(g, [card], "hand")
                break
        g.random("order", seat).shuffle(exiled)
        await move(g, exiled, "library", arrival=Arrival(position=BOTTOM))
        return True

    def __str__(self) -> str:
        return phrase(
            f"exile from your library until a nonland card with mana value at most {self.most};",
            "you may cast it for no mana",
            self.or_keep and "or else keep it",
            "; the rest go to the bottom",
        )
