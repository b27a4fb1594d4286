"""Tokens, emblems and copies of permanents."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from bot.cards.card import COLORS, Face
from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import MakesTokens, Tokens, create_together, place
from bot.engine.effects.control import Seq
from bot.engine.effects.copying import copiable, excepting
from bot.engine.events import mark
from bot.engine.state import Change, Scope
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import ONE, Amount, Site, Things, listed, phrase
from bot.engine.words.targets import Target, tag
from bot.engine.words.things import YOU
from bot.engine.world import World


class CreateToken(MakesTokens, frozen=True):
    """A token is a card's text like any other, and is compiled when it is first met."""

    face: Face | None
    count: Amount = ONE
    who: Things = YOU
    copy_of: Things | None = None
    change: Change = Change()  # to the copy
    costless: bool = False  # the copy has no mana cost
    size: tuple[Amount, ...] = ()  # power and toughness, where they are not printed
    tapped: bool = False
    attacking: bool = False
    label: int = 0
    attached_to: Things | None = None
    with_next: bool = False  # one verb creates both: `finishing` makes them `CreateTogether`
    counters: str = ""  # that each enters with
    how_many: Amount = ONE

    iterates: ClassVar = ("who",)
    intent: ClassVar = "help"

    def works_in(self, site: Site) -> bool:
        """A copy is never attached to its own model: a pronoun has been misread."""
        return self.attached_to is None or self.attached_to != self.copy_of

    async def _models(self, g: World, scope: Scope) -> list[tuple[int, int]]:
        if self.copy_of:
            await self.copy_of.pick(g, scope, "copy", "help")
            models = self.copy_of.known(g, scope)
            return [copiable(g, thing, self.change, self.costless) for thing in models]
        assert self.face
        face = self.face
        if self.size:
            power, toughness = (str(max(part.value(g, scope), 0)) for part in self.size)
            face = structs.replace(face, power=power, toughness=toughness)
        return [(g.make_card(face), 0)]

    async def _hosts(self, g: World, scope: Scope, card: int) -> Sequence[int | None]:
        """An Aura with nothing to enchant is not created (CR 303.4i)."""
        if not self.attached_to:
            return [None]
        hosts = await self.attached_to.pick(g, scope, "attach it to", "help")
        if enchant := g.printed(card, 0).abilities.enchant:
            return [host for host in hosts if enchant.matches(g, host, scope)]
        return [host for host in hosts if g.on_battlefield(host)] or [None]

    def aim(self, target: Target) -> Aiming:
        shrinks = self.face is not None and "base power and toughness" in self.face.text
        return Aiming(target, "harm" if shrinks and target == self.attached_to else "help")

    async def tokens(self, g: World, scope: Scope) -> list[Tokens]:
        due: list[Tokens] = []
        for seat in self.who.one_by_one(g, scope):
            if (count := self.count.value(g, scope)) <= 0:
                continue
            for card, face in await self._models(g, scope):
                for host in await self._hosts(g, scope, card):
                    arrival = self._arrival(scope, seat)
                    arrival.face, arrival.attached_to = face, host
                    if self.counters:
                        arrival.counters = {self.counters: self.how_many.value(g, scope)}
                    due.append(Tokens(card, count, seat, arrival))
        return due

    def _arrival(self, scope: Scope, seat: int) -> Arrival:
        arrival, attacking = Arrival(seat, self.tapped), self.attacking
        if (replaced := scope.event) and replaced.kind == "tokens":
            arrival.tapped |= "tapped" in replaced.text
            arrival.attacking = replaced.other
            attacking |= "attacking" in replaced.text
        arrival.sent_to_attack = scope if attacking else None
        return arrival

    async def resolve(self, g: World, scope: Scope) -> bool:
        return await _create(g, scope, [self])

    def __str__(self) -> str:
        kind = f"copy of {self.copy_of} {excepting(self.change)}".strip()
        if face := self.face:
            size = " / ".join(map(str, self.size)) or (
                face.power and f"{face.power}/{face.toughness}"
            )
            named = face.name != " ".join(face.subtypes) and f"named {face.name}"
            text = face.text and f"with “{face.text}”".replace("\n", "; ")
            kind = phrase(
                size,
                listed(COLORS[c] for c in face.colors) or "colorless",
                face.type_line,
                named,
                text,
            )
        return phrase(
            f"{self.who} creates {self.count}",
            self.costless and "costless",
            self.tapped and "tapped",
            self.attacking and "attacking",
            f"token(s): {kind}",
            self.counters and f"entering with {self.how_many} {self.counters} counter(s)",
            self.attached_to and f"attached to {self.attached_to}",
            tag(self.label),
        )


class CreateTogether(Seq, MakesTokens, frozen=True):
    """Several kinds of token in one event: "create a Food token and a Treasure token"."""

    async def tokens(self, g: World, scope: Scope) -> list[Tokens]:
        parts = [it for it in self.effects if isinstance(it, CreateToken)]
        return [tokens for part in parts for tokens in await part.tokens(g, scope)]

    async def resolve(self, g: World, scope: Scope) -> bool:
        return await _create(g, scope, [it for it in self.effects if isinstance(it, CreateToken)])

    def __str__(self) -> str:
        return "; and with that ".join(map(str, self.effects))


async def _create(g: World, scope: Scope, parts: Sequence[CreateToken]) -> bool:
    due = [(part.label, tokens) for part in parts for tokens in await part.tokens(g, scope)]
    made, besides = await create_together(g, [tokens for _, tokens in due])
    for part in parts:
        own = (party for (at, _), party in zip(due, made, strict=True) if at == part.label)
        # Whatever else the effect says of its tokens holds for those made with them or instead.
        scope.named[part.label] = [thing for party in own for thing in party] + besides
    return any(made) or bool(besides)


class EnterAsCopy(Effect, frozen=True):
    of: Things
    change: Change = Change()

    def possible(self, g: World, scope: Scope) -> bool:
        return self.of.enough(g, scope, self._others(g, scope))

    def _others(self, g: World, scope: Scope) -> list[int]:
        return [
            t
            for t in (*g.everything_in("battlefield"), *g.everything_in("graveyard"))
            if t != scope.source
        ]

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in await self.of.pick(g, scope, "copy", "help", within=self._others(g, scope)):
            g.obj(scope.source).copy_of = copiable(g, thing, self.change)
            g.touch()
        return True

    def __str__(self) -> str:
        return phrase(f"this becomes a copy of {self.of}", excepting(self.change))


class EnterAs(Effect, frozen=True):
    """A size, and whatever comes with it, that copies have too (CR 208.2b, 707.2)."""

    change: Change

    async def resolve(self, g: World, scope: Scope) -> bool:
        g.obj(scope.source).copy_of = copiable(g, scope.source, self.change)
        g.touch()
        return True

    def __str__(self) -> str:
        size = f"{self.change.base_power}/{self.change.base_toughness}"
        return phrase("this is", size, self.change.gain and f"with {listed(self.change.gain)}")


class Emblem(Effect, frozen=True):
    text: str
    who: Things = YOU

    async def resolve(self, g: World, scope: Scope) -> bool:
        card = g.make_card(Face(f"{g.name(scope.source)} emblem", text=self.text))
        for seat in self.who.present(g, scope):
            place(g, card, "command", seat, "emblem")
            g.say(f"{mark(seat)} gets an emblem: {self.text}", seat)
        return True

    def __str__(self) -> str:
        return f"{self.who} gets an emblem with “{self.text}”"
