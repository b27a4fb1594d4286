"""Counters whose kind or number is chosen: "remove up to three counters", "move a counter"."""

from msgspec import structs

from bot.engine.actions.operations import add_counters, can_get, remove_counters
from bot.engine.asking import choose_number, choose_word
from bot.engine.effects.control import OneOf
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import PutCounters, RemoveCounters
from bot.engine.state import Scope
from bot.engine.words.amounts import CountersOn
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.groups import Players, Union
from bot.engine.words.node import ONE, Amount, Things, holds_a, phrase
from bot.engine.words.targets import Target, tag
from bot.engine.words.things import THIS, YOU
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.clauses import orders
from bot.oracle.grammar.conditions import AT_LEAST_ONE, simple, so_many, within
from bot.oracle.grammar.references import Quantity, quantity
from bot.oracle.grammar.rules import action, clause, objects, owner, picked, recipient
from bot.oracle.grammar.sentences import body
from bot.oracle.marks import Pronoun, about, after
from bot.oracle.parser import Maybe, Peek, Span
from bot.oracle.text import Text


class TakeCounters(Effect, frozen=True):
    """Its controller says which and how many. With `onto`, they are moved (CR 122.5)."""

    on: Things
    kind: str = ""  # any kinds, if empty
    most: Amount | None = ONE  # None is any number
    least: int | None = None  # None is as many as `most`
    onto: Things | None = None
    label: int = 0

    @property
    def is_cost(self) -> bool:
        return True

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help" if target == self.onto else "harm")

    def _held(self, g: World, thing: int) -> dict[str, int]:
        return {kind: n for kind, n in g.counters(thing).items() if self.kind in ("", kind)}

    def _bearers(self, g: World) -> list[int]:
        return [
            thing for thing in (*g.state.battlefield, *g.in_succession()) if self._held(g, thing)
        ]

    def _needed(self, g: World, scope: Scope) -> int:
        """For it to count as done."""
        exact = self.most.value(g, scope) if self.most and self.least is None else 0
        return max(exact, self.least or 1)

    def possible(self, g: World, scope: Scope) -> bool:
        needed = self._needed(g, scope)
        able = [t for t in self._bearers(g) if sum(self._held(g, t).values()) >= needed]
        return self.on.enough(g, scope, able)

    async def resolve(self, g: World, scope: Scope) -> bool:
        bearers = await self.on.pick(g, scope, "lose counters", "harm", within=self._bearers(g))
        receivers = await self.onto.pick(g, scope, "get counters", "help") if self.onto else []
        receivers = [t for t in receivers if g.on_battlefield(t) and t not in bearers]
        taken, needed = 0, self._needed(g, scope)
        for thing in bearers if receivers or not self.onto else ():
            for kind, count in (await self._choose(g, scope, thing)).items():
                if receivers and not can_get(g, receivers[0], kind):
                    continue
                taken += await remove_counters(g, thing, kind, count)
                await add_counters(g, receivers[:1], kind, count)
        scope.numbers[self.label or -1] = taken
        return taken >= needed

    async def _choose(self, g: World, scope: Scope, thing: int) -> dict[str, int]:
        held = self._held(g, thing)
        rest = sum(held.values())
        most = rest if self.most is None else min(self.most.value(g, scope), rest)
        least = most if self.least is None else min(self.least, most)
        if most == least == 1:
            words = {kind: kind for kind in held}
            return {await choose_word(g, scope.you, "which counter?", words, "counter", scope): 1}
        chosen = {}
        for kind, has in held.items():
            rest -= has
            text = f"how many {kind} counters from {g.name(thing)}?"
            span = max(least - rest, 0), min(most, has)
            count = chosen[kind] = await choose_number(
                g, scope.you, text, *span, "counters", scope, span[1]
            )
            least, most = least - count, most - count
        return chosen

    def __str__(self) -> str:
        how_many = "any number of" if self.most is None else self.most
        return phrase(
            "move" if self.onto else "remove",
            self.least == 0 and self.most and "up to",
            self.least and f"at least {self.least} of",
            how_many,
            self.kind,
            f"counter(s) from {self.on}",
            self.onto and f"onto {self.onto}",
            tag(self.label),
        )


def _not_itself(things: Things) -> Things:
    """In "move a counter from ~ onto it", "it" is something else."""
    is_it = isinstance(things, Pronoun) and things.form == "it"
    return structs.replace(things, form="that") if is_it else things


def _removed(n: Quantity, kind: str | None, on: Things, at: int) -> Effect | None:
    if kind and n.least is None:
        return None  # nothing to choose: that is `RemoveCounters`
    return TakeCounters(on, kind or "", n.most, n.least, label=at)


action.add(
    "remove _ _ counter(s) from _ _", quantity, Maybe(lex.counter_kind), picked, after, _removed
)
action.add(
    "move _ _ counter(s) from _ onto|to _",
    quantity,
    Maybe(lex.counter_kind),
    picked,
    picked,
    lambda n, kind, on, onto: TakeCounters(on, kind or "", n.most, n.least, _not_itself(onto)),
)


def _counted_before(text: Text, at: int) -> str | None:
    """The kind, in "if there are three or more bore counters on it"."""
    words = text.words[:at]
    if "target" in words or "~" not in words:
        return None
    places = [
        n for n in range(3, len(words) - 1) if words[n - 2 : n + 2 : 2] == ["more", "counters"]
    ]
    return words[places[-1] - 1] if places else None


action.add(
    "_ remove those counters", Peek(_counted_before), lambda kind: RemoveCounters(kind, None, THIS)
)
action.add(
    "put _ _ counters on _",
    owner,
    lex.counter_kind,
    picked,
    lambda it, kind, on: PutCounters(kind, CountersOn(it, kind), on),
)
counted.add(
    "_ counter(s) among _",
    Maybe(lex.counter_kind),
    objects,
    lambda kind, on: CountersOn(on, kind or ""),
)
simple.add(
    "_ has _ counters on it",
    objects,
    so_many,
    lambda it, n: None if n == AT_LEAST_ONE else within(CountersOn(it), n),
)
action.add(
    "remove a counter from _",
    recipient,
    lambda on: (
        TakeCounters(on)
        if isinstance(on, Target) and holds_a(on, Union) and holds_a(on, Players)
        else None
    ),
)


# A counter or an ability


def _counter_or_ability(first: tuple[Effect, str], second: tuple[Effect, str]) -> Effect | None:
    put, gain = about(first[0], YOU), second[0]
    if not isinstance(put, PutCounters) or not isinstance(gain, Apply | OneOf):
        return None
    if isinstance(gain, OneOf):
        return OneOf((put, *gain.options), labels=(first[1], *gain.labels))
    return OneOf((put, gain), labels=(first[1], second[1]))


_of_that = Peek(lambda text, at: True if text.words[at : at + 1] == ["that"] else None)
body.add(
    "_ or _ _", Span(orders), _of_that, Span(clause), lambda a, _, b: _counter_or_ability(a, b)
)
