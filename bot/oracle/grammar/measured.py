"""Abilities with a number that is worked out: "has bushido X, where X is …"."""

from math import isqrt

from msgspec import structs

from bot.engine.costs.kinds import Mana
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.amounts import Count, X
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.node import Amount, Condition, holds_a
from bot.engine.words.things import THIS, YOU, Any, Each
from bot.engine.world import World
from bot.oracle.grammar.abilities import activated, paragraph, when
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.rules import amount, costs, effect, plural
from bot.oracle.grammar.shorthand import NUMBERED
from bot.oracle.joining import with_x
from bot.oracle.marks import Pronoun, ThatMany, swapped
from bot.oracle.parser import one_of
from bot.oracle.text import Text


def _keyword_of_x(name: str, number: Amount) -> tuple[Ability, ...] | None:
    """X is worked out as the ability resolves."""
    for word in [part for part in number.walk() if isinstance(part, Pronoun) and part.form == "it"]:
        number = swapped(number, word, THIS)
    meant = when.whole(Text(NUMBERED[name].replace("N", "X")))[0]
    what = with_x(meant.effect, number)
    return what and (Keyword(name), structs.replace(meant, effect=what))


_triggering = one_of({name: name for name in ("bushido", "annihilator")})
paragraph.add("~ has _ x , where x is _ .", _triggering, amount, _keyword_of_x)


def _priced(paid: tuple[Cost, ...], what: Effect, number: Amount) -> tuple[Ability, ...] | None:
    """An X that the text defines is not chosen (CR 107.3c)."""
    first = paid[0]
    if holds_a(what, X) or not isinstance(first, Mana) or first.cost.replace("{X}", ""):
        return None
    if any(isinstance(part, Any) and part.label for part in number.walk()):
        return None  # "an opponent's hand" would have to be chosen
    return (activated((Mana(first.cost.replace("X", "1"), number), *paid[1:]), what),)


paragraph.add("_ : _ x is _ .", costs, effect, amount, _priced)


class Prime(Condition, frozen=True):
    number: Amount

    def holds(self, g: World, scope: Scope) -> bool:
        n = self.number.value(g, scope)
        return n > 1 and all(n % divisor for divisor in range(2, isqrt(n) + 1))

    def __str__(self) -> str:
        return f"{self.number} is prime"


def _that_many_is_the_prime(it: Triggered) -> tuple[Ability, ...] | None:
    primes = [part for part in (it.condition or it).walk() if isinstance(part, Prime)]
    words = [part for part in it.effect.walk() if isinstance(part, ThatMany)]
    if len(primes) != 1 or len(words) != 1:
        return None
    return (swapped(it, words[0], primes[0].number),)


simple.add(
    "you control a prime number of _",
    plural,
    lambda kind: Prime(Count(Each(narrowed(kind, ControlledBy(YOU))))) if placed(kind) else None,
)
paragraph.add("_", when, _that_many_is_the_prime)
