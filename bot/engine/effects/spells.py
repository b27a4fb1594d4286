"""Countering, copying and casting spells."""

from collections.abc import Callable
from typing import ClassVar

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import BOTTOM, move, place, vanish
from bot.engine.asking import choose, choose_word, confirm
from bot.engine.events import Event
from bot.engine.stack.casting import cast_at_once, plays_at_once
from bot.engine.stack.targeting import announce_targets, choose_targets, has_targets
from bot.engine.stack.triggering import copied
from bot.engine.state import CastRecord, Scope, Zone
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Filter, Site, Things, phrase
from bot.engine.words.things import THIS, YOU, Chosen, bounds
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
        items = [item for item in items if not g.ruled(item, "can't be countered", scope.source)]
        for item in items:
            await counter(g, item, self.dest, scope)
        return bool(items)

    def __str__(self) -> str:
        return phrase("counter", self.what, self.dest != "graveyard" and f"into {self.dest}")


class CounterAndPlace(Counter, frozen=True):
    """Onto the battlefield under your control, or on the end of its library that you pick."""

    only: Filter | None = None  # the others go to the graveyard

    async def resolve(self, g: World, scope: Scope) -> bool:
        done = False
        for item in self.what.present(g, scope):
            is_card = g.obj(item).kind == "card" and g.obj(item).zone == "stack"
            if not is_card or (self.only and not self.only.matches(g, item, scope)):
                done = await Counter(self.what).resolve(g, scope) or done
            elif not g.ruled(item, "can't be countered", scope.source):
                await move(g, [item], self.dest, "counter", scope, await self._how(g, scope, item))
                done = True
        return done

    async def _how(self, g: World, scope: Scope, item: int) -> Arrival:
        if self.dest == "battlefield":
            return Arrival(scope.you)
        text = f"where in its owner's {g.format.library.word} does {g.name(item)} go?"
        words = {"bottom": "Bottom", "top": "Top"}
        end = await choose_word(g, scope.you, text, words, "option", scope)
        return Arrival(position=BOTTOM if end == "bottom" else 0)

    def __str__(self) -> str:
        how = "under your control" if self.dest == "battlefield" else "at the end that you pick"
        return phrase(super().__str__(), how, self.only and f"if it is {self.only}")


class CopySpell(Effect, frozen=True):
    """CR 707.10."""

    what: Things
    new_targets: bool = False

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        for item in self.what.find(g, scope):
            await self.copy(g, scope, item)
        return True

    async def copy(self, g: World, scope: Scope, item: int, onto: int | None = None) -> None:
        """With `onto`, that is each of its targets."""
        model = g.obj(item)
        if model.zone != "stack" or not model.scope or g.ruled(item, "can't be copied"):
            return
        is_spell = model.kind != "ability"
        copy = place(g, model.card, "stack", scope.you, "copy" if is_spell else "ability")
        copy.face, copy.ability, copy.text = model.face, model.ability, model.text
        copy.copy_of, copy.face_down, copy.profile = (
            model.copy_of,
            model.face_down,
            model.profile,
        )
        copy.scope = own = copied(model.scope)
        own.you, own.source = scope.you, copy.id if is_spell else own.source
        if own.cast:  # it keeps the choices, but was not cast or paid for
            own.cast = CastRecord(None, own.cast.way, own.cast.extras, forms=own.cast.forms)
        if onto is not None:
            own.targets = {slot: [onto] * bool(things) for slot, things in own.targets.items()}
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
        announce_targets(g, copy.id, own, copy=True)

    def __str__(self) -> str:
        return phrase("copy", self.what, self.new_targets and "with new targets if you like")


class Cast(Effect, frozen=True):
    """Cast a card during a resolution (CR 608.2g)."""

    what: Things
    way: Way = CAST
    only: Filter | None = None  # what the spell has to be, as it is cast

    intent: ClassVar = "help"

    @property
    def is_cost(self) -> bool:
        return True

    def _test(self, g: World, scope: Scope) -> Callable[[int], bool]:
        return lambda card: not self.only or self.only.matches(g, card, scope)

    def _playable(self, g: World, scope: Scope) -> list[int]:
        what, test = self.what, self._test(g, scope)
        cards = (
            what.candidates(g, scope, None) if isinstance(what, Chosen) else what.present(g, scope)
        )
        cards = [card for card in cards if g.obj(card).zone not in ("battlefield", "stack")]
        return [card for card in cards if plays_at_once(g, scope.you, card, self.way, test)]

    def possible(self, g: World, scope: Scope) -> bool:
        return bool(self._playable(g, scope))

    async def resolve(self, g: World, scope: Scope) -> bool:
        what, cards = self.what, self._playable(g, scope)
        least, most = bounds(g, what, scope, len(cards)) if isinstance(what, Chosen) else (0, 0)
        if not isinstance(what, Chosen):  # each of several is up to the player
            least, most = min(len(cards), 1), len(cards)
        tried: list[int] = []
        done = False
        while len(tried) < most:
            cards = [card for card in self._playable(g, scope) if card not in tried]
            due = int(len(tried) < least)
            if not (picked := await choose(g, scope.you, cards, due, 1, "cast", "help", scope)):
                break
            tried += picked
            test = self._test(g, scope)
            done = await cast_at_once(g, scope.you, picked[0], self.way, test) or done
        if isinstance(what, Chosen):
            scope.named[what.label] = tried
        return done

    def works_in(self, site: Site) -> bool:
        # On a spell that is a way to cast it, and would come too late as it resolves.
        return self.what != THIS or not isinstance(site.parts[0], Spell)

    def __str__(self) -> str:
        verb = "you play" if self.way.lands else "you cast"
        return phrase(
            verb, self.what, self.only and f"as a spell that is {self.only}", self.way.terms
        )


class Cascade(Effect, frozen=True):
    """Cascade, and discover (CR 702.85a, 701.57a)."""

    most: Amount  # mana value
    or_keep: bool = False
    who: Things = YOU

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            await self._dig(g, scope, seat, self.most.value(g, scope))
        return True

    async def _dig(self, g: World, scope: Scope, seat: int, most: int) -> None:
        exiled: list[int] = []
        while g.player(seat).library:
            exiled += await move(g, g.player(seat).library[:1], "exile")
            card, traits = exiled[-1], g.traits(exiled[-1])
            if "Land" not in traits.types and traits.mana_value <= most:
                text = f"cast {traits.name} without paying its mana cost?"
                wanted = await confirm(g, seat, text, "may", scope, shown=[card])
                cast = wanted and await cast_at_once(
                    g, seat, card, FREE, lambda spell: g.traits(spell).mana_value <= most
                )
                if self.or_keep and not cast:
                    await move(g, [card], "hand")
                break
        g.random("order", seat).shuffle(exiled)
        await move(g, exiled, "library", arrival=Arrival(position=BOTTOM))
        if self.or_keep:
            g.emit(Event("keyword", seat, amount=most, word="discover"))

    def __str__(self) -> str:
        return phrase(
            self.who != YOU and f"for {self.who}:",
            f"exile from your library until a nonland card with mana value at most {self.most};",
            "you may cast it for no mana",
            self.or_keep and "or else keep it",
            "; the rest go to the bottom",
        )
