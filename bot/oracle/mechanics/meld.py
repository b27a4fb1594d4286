"""Meld (CR 701.42, 712.4)."""

from msgspec import structs

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import move, vanish
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches, StillIn
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, Called, ControlledBy, OwnedBy, Status
from bot.engine.words.node import ONE, AllHold, Condition, Filter, Group, phrase
from bot.engine.words.things import THIS, YOU, Chosen, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.rules import clause, singular
from bot.oracle.parser import Peek, Rule
from bot.oracle.text import Text

_YOURS = OwnedBy(YOU), ControlledBy(YOU)


class Meld(Effect, frozen=True):
    """Exile this and its counterpart, and return them as one."""

    other: Chosen
    into: str
    attacking: bool = False

    async def resolve(self, g: World, scope: Scope) -> bool:
        pair = [*THIS.present(g, scope), *await self.other.pick(g, scope, "meld", "help")]
        exiled = [g.obj(card) for card in await move(g, pair, "exile", "", scope)]
        cards = [g.card(obj.card) for obj in exiled if obj.kind == "card" and obj.zone == "exile"]
        halves = {
            c.front.name for c in cards if c.layout == "meld" and c.faces[-1].name == self.into
        }
        if len(halves) != 2:  # CR 701.42b-c
            return False
        top, beneath = exiled
        vanish(g, [beneath.id])
        # The half beneath adds nothing: the whole back face is on both cards.
        arrival = Arrival(
            tapped=self.attacking, face=1, parts=(structs.replace(beneath, face_down=True),)
        )
        arrival.sent_to_attack = scope if self.attacking else None
        g.say(f"{cards[0].front.name} and {cards[1].front.name} meld into {self.into}.")
        return bool(await move(g, [top.id], "battlefield", "", scope, arrival))

    def __str__(self) -> str:
        manner = self.attacking and "tapped and attacking"
        return phrase(f"exile this and {self.other}, and meld them into {self.into}", manner)


counterpart: Rule[Group] = Rule()
counterpart.add(
    "~ and a|an _",
    singular,
    lambda group: group if any(isinstance(part, Called) for part in group.walk()) else None,
)


def _both(other: Group, *also: Filter) -> Condition:
    parts = (*_YOURS, *also)
    there = Compared(Count(Each(narrowed(other, *parts))), ">=", ONE)
    return AllHold((StillIn(THIS, "battlefield"), Matches(THIS, AllOf(parts)), there))


def _them(text: Text, at: int) -> Chosen | None:
    """The counterpart that the ability has named, which is the longest name there."""
    found = [it for start in range(at) for it in counterpart.parse(text, start)]
    group = max(found, key=lambda it: it[1])[0] if found else None
    return group and Chosen(narrowed(group, *_YOURS))


simple.add("you both own and control _", counterpart, _both)
simple.add(
    "_ are attacking , and you both own and control them",
    counterpart,
    lambda other: _both(other, Status("attacking")),
)
clause.add("exile them , then meld them into _ _", lex.name, Peek(_them), lambda n, it: Meld(it, n))
clause.add(
    "exile them , then meld them into _ _ . it enters tapped and attacking",
    lex.name,
    Peek(_them),
    lambda name, it: Meld(it, name, attacking=True),
)
