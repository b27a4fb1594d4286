"""Effects that last "for as long as" something holds (CR 611.2b)."""

from typing import Literal

from bot.engine.effects.lasting import Apply, leave_behind
from bot.engine.stack.durations import FIRST_STAMP, EndsUnless, Unbroken
from bot.engine.state import Scope
from bot.engine.words.amounts import Stat
from bot.engine.words.conditions import Compared, Matches, StillIn
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AttachedTo, ControlledBy, HasCounter, Meets, Status
from bot.engine.words.node import ONE, AllHold, Condition, Filter, Node, Things, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, THIS, YOU, ControllerOf, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.conditions import fact
from bot.oracle.grammar.rules import bound, duration, objects, owner
from bot.oracle.grammar.sentences import body, plain, qualified, single
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.marks import Pronoun, about, unsaid
from bot.oracle.parser import Rule, Span
from bot.oracle.text import Text


class While(Effect, frozen=True):
    """If the condition fails already, nothing happens. Once over, it does not begin again."""

    effect: Effect
    ending: EndsUnless

    async def resolve(self, g: World, scope: Scope) -> bool:
        if not self.ending.condition.holds(g, scope):
            return False
        scope.numbers[FIRST_STAMP] = g.state.next_id
        done = await self.effect.resolve(g, scope)
        leave_behind(g, scope, "forever", [], None, g.keep(self.ending))
        g.touch()
        return done

    def __str__(self) -> str:
        return f"{str(self.effect).removesuffix(', for good')}, {self.ending}"


def _is_several(word: Node) -> bool:
    if isinstance(word, Pronoun):
        return word.form in ("them", "those")
    return word.count != ONE if isinstance(word, Target) else type(word) is Each


def lasting_while(what: Effect, test: Condition) -> Effect | None:
    if not isinstance(what, Apply) or what.until != "forever":
        return None
    if not all(isinstance(part, Modify | GameRule) for part in what.parts):
        return None
    if holds_a(test, Pronoun) and any(map(_is_several, what.walk())):
        return None  # it would have to end for each by itself
    return While(what, EndsUnless(test))


def _there(it: Things, test: Condition) -> Condition:
    return AllHold((StillIn(it, "battlefield"), test))


def _still(it: Things, test: Filter, state: Literal["tapped", "yours"]) -> Condition:
    now = _there(it, Matches(it, test))
    return AllHold((now, Unbroken(state))) if unsaid(it) == THIS else now


_remains: Rule[Condition] = Rule()
_remains.add("you control _", objects, lambda it: _still(it, ControlledBy(YOU), "yours"))
_remains.add("_ remains tapped", objects, lambda it: _still(it, Status("tapped"), "tapped"))
_remains.add("_ remains on the battlefield", objects, lambda it: StillIn(it, "battlefield"))
_remains.add(
    "_ _ remains _",
    owner,
    lex.stat,
    bound,
    lambda it, name, b: _there(it, Compared(Stat(it, name), b.op, b.amount)),
)
_remains.add(
    "_ has a|an _ counter on it",
    objects,
    lex.counter_kind,
    lambda it, kind: _there(it, Matches(it, HasCounter(kind))),
)
_remains.add(
    "_ is|remains attached to _",
    objects,
    objects,
    lambda it, host: _there(it, Matches(it, AttachedTo(host))),
)
_as_long: Rule[Condition] = Rule()
_as_long.add(
    "_",
    Span(_remains),
    # The plainest are durations of their own.
    lambda found: None if duration.whole(Text(f"for as long as {found[1]}")) else found[0],
)
_as_long.add("_ and _", _remains, _remains, lambda a, b: AllHold((a, b)))

qualified.add("_ for as long as _", single, _as_long, lasting_while)
body.add("for as long as _ , _", _as_long, plain, lambda test, what: lasting_while(what, test))
duration.means("until ~ leaves the battlefield", "source leaves")
last_suffix.add("whose controller _", fact, lambda it: Meets(about(it, ControllerOf(CURRENT))))
