"""Excess damage (CR 120.4a, 120.10)."""

from typing import ClassVar

from msgspec import structs

from bot.engine.actions.causes import acting
from bot.engine.effects.control import Later
from bot.engine.effects.life import Damage
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.amounts import EventAmount
from bot.engine.words.conditions import Compared
from bot.engine.words.node import ONE, AllHold, Amount, Node, Site, Things, phrase
from bot.engine.words.things import Any
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.groups import placed
from bot.oracle.grammar.rules import condition, objects, sentence, singular
from bot.oracle.grammar.triggers import damage, does, word_of
from bot.oracle.marks import SUBJECT, Rider
from bot.oracle.parser import Maybe, Peek, Rule


class Excess(Amount, frozen=True):
    """Of the damage that this spell or ability has just dealt, or had others deal."""

    to: Things | None = None

    is_that_many: ClassVar = True  # after a condition about it

    def works_in(self, site: Site) -> bool:
        later = any(isinstance(part, Later) and self in part.walk() for part in site.parts)
        return site.uses_stack and not later

    def value(self, g: World, scope: Scope) -> int:
        cause = acting(g)
        whom = self.to.find(g, scope) if self.to else None
        excess = 0
        for event in reversed(g.state.history[g.resolving_from :]):
            if event.kind in ("cast", "activate"):
                break
            ours = event.kind == "damage" and cause is not None and event.cause == g.name(cause)
            if ours and (whom is None or event.other in whom):
                excess += event.excess
        return excess

    def __str__(self) -> str:
        return phrase("the excess damage", self.to and f"to {self.to}")


to_it: Rule[Things] = Rule()
to_it.add("to _", objects, lambda it: it)
to_it.add("to a|an _", singular, lambda group: Any(group) if placed(group) else None)
measure.add("the [amount of] excess damage dealt _ this way", Maybe(to_it), Excess)
condition.add(
    "excess damage is|was dealt _ this way",
    Maybe(to_it),
    lambda it: Compared(Excess(it), ">=", ONE),
)
condition.add(
    "_ is|was dealt excess damage this way", objects, lambda it: Compared(Excess(it), ">=", ONE)
)


class WhenExcess(When, frozen=True):
    """The amount of such an occurrence is its excess."""

    def occurrences(self, g: World, events: list[Event], scope: Scope) -> list[list[Event]]:
        over = [structs.replace(event, amount=event.excess) for event in events if event.excess]
        return super().occurrences(g, over, scope)

    def __str__(self) -> str:
        return f"{super().__str__()} beyond what is lethal"


does.add(
    "is|are dealt excess _",
    damage,
    lambda kind: WhenExcess("damage", word=word_of(kind), whom=SUBJECT, once_per="other"),
)
_on_excess = Peek(lambda text, at: "dealt excess" in text.between(0, at).split(",")[0] or None)
measure.add("_ that excess damage", _on_excess, lambda _: EventAmount())


class Spills(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        return structs.replace(node, spills=self.condition) if isinstance(node, Damage) else None


_SPILLS = "excess damage is dealt to that creature 's controller instead"
sentence.means(_SPILLS, Spills("damage", condition=AllHold(())))
sentence.add(f"if _ , {_SPILLS}", condition, lambda test: Spills("damage", condition=test))
