"""Damage that can't be prevented (CR 615.12)."""

from msgspec import structs

from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import Damage
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import X
from bot.engine.words.node import (
    Amount,
    Node,
)
from bot.engine.words.replacements import Unpreventable, Would
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, Any
from bot.engine.world import World
from bot.oracle.grammar.damage_parties import damage, dealt_to, kind
from bot.oracle.grammar.riders import replacement
from bot.oracle.grammar.rules import (
    clause,
    condition,
    sentence,
    singular,
    state,
    static,
)
from bot.oracle.grammar.sentences import full
from bot.oracle.marks import Rider, swapped
from bot.oracle.parser import one_of


class Unprevented(Rider, frozen=True):
    how: Unpreventable | None = None

    def amends(self, node: Node) -> Node | None:
        return structs.replace(node, unpreventable=self.how) if isinstance(node, Damage) else None


_SURE = Unprevented("damage", how=Unpreventable(Would("damage")))
_NOR_REDIRECTED = "can't be prevented or dealt instead to another permanent or player"
sentence.means("the damage can't be prevented", _SURE)
replacement.add(
    "_ and the damage can't be prevented",
    full,
    lambda what: Rider("instead", sure) if isinstance(sure := _SURE.amends(what), Damage) else None,
)
sentence.add(
    f"if ~ would deal damage to a|an _ , that damage {_NOR_REDIRECTED}",
    singular,
    lambda group: Unprevented("damage", how=Unpreventable(Would("damage", whom=Any(group)), True)),
)
state.add(
    "_ can't be prevented",
    kind,
    lambda which: None if which == "any" else (Unpreventable(damage(which, None, None)),),
)
for _words, _fixed in (("can't be prevented", False), (_NOR_REDIRECTED, True)):
    _how = one_of({_words: _fixed})
    clause.add(
        "_ that would be dealt _ this turn _",
        kind,
        dealt_to,
        _how,
        lambda which, to, fixed: Apply(
            (Unpreventable(damage(which, to, None), fixed),), "end of turn"
        ),
    )


class OwnX(Amount, frozen=True):
    """A spell's X, for its static abilities."""

    def value(self, g: World, scope: Scope) -> int:
        cast = g.obj(scope.source).scope
        return cast.x if cast else 0

    def __str__(self) -> str:
        return "X"


_UNSTOPPABLE = GameRule(THIS, "can't be countered"), Unpreventable(Would("damage", THIS))
static.add(
    "if _ , ~ can't be countered and the damage can't be prevented",
    condition,
    lambda test: Static(_UNSTOPPABLE, swapped(test, X(), OwnX()), zone="stack"),
)
