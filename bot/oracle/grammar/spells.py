"""Countering, copying and casting spells, and permission to play cards."""

from bot.engine.effects.control import Repeat
from bot.engine.effects.lasting import Apply
from bot.engine.effects.spells import Cascade, Cast, CopySpell, Counter
from bot.engine.state import Until
from bot.engine.words.casting import Permit
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.things import Chosen, Each, Target
from bot.engine.words.ways import CAST, FREE, PLAY
from bot.oracle.grammar.groups import zones_of
from bot.oracle.grammar.rules import action, clause, count, duration, for_each, objects, picked
from bot.oracle.parser import Rule, one_of


def _on_the_stack(it: Things) -> bool:
    """A copy of a card elsewhere has to be cast, which the engine cannot do."""
    return not isinstance(it, Target | Each) or zones_of(it.group) == {"stack"}


action.add("counter _", objects, Counter)
action.add("copy _", objects, lambda it: CopySpell(it) if _on_the_stack(it) else None)

free = one_of({"without paying its|their mana cost(s)": True})
action.add(
    "cast _ _",
    picked,
    free,
    lambda what, _: None if isinstance(what, Each) else Cast(what, FREE),
)

permission: Rule[Permit] = Rule()
permission.add("you may play _", objects, lambda what: Permit(what, PLAY))
permission.add("you may cast _", objects, lambda what: Permit(what, CAST))
permission.add("you may cast _ _", objects, free, lambda what, _: Permit(what, FREE))


def _permits(found: Permit, until: Until) -> Effect | None:
    return None if isinstance(found.what, Chosen | Each) else Apply((found,), until)


clause.add("_ _", permission, duration, _permits)
clause.add("_ , _", duration, permission, lambda until, found: _permits(found, until))
clause.add(
    "_ for as long as it|they remain(s) exiled",
    permission,
    lambda found: _permits(found, "forever"),
)
clause.add(
    "for as long as it|they remain(s) exiled , _",
    permission,
    lambda found: _permits(found, "forever"),
)
action.add("discover _", count, lambda n: Cascade(n, or_keep=True))
action.add(
    "copy _ for each _",
    objects,
    for_each,
    lambda it, n: Repeat(n, CopySpell(it)) if _on_the_stack(it) else None,
)
