"""Rules about choosing targets: what must be chosen, what cannot be, and what protects nothing."""

from msgspec import structs

from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy, Is, Not
from bot.engine.words.groups import Objects
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import OPPONENTS, THIS, Any, Each
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.groups import placed
from bot.oracle.grammar.rules import keyword, singular, state, static, trait
from bot.oracle.grammar.traits import rule
from bot.oracle.mechanics.restrictions import AsSpell

state.add(
    "while an opponent is choosing targets as part of casting a spell they control or "
    "activating an ability they control , that player must choose at least one _ if able",
    singular,
    lambda it: (GameRule(Any(OPPONENTS), "must target", Any(it)),) if placed(it) else None,
)
trait.add(
    "can't be the target of spells that can target only _ or of abilities that can target only _",
    lex.subtypes,
    lex.subtypes,
    lambda a, b: rule("can't be targeted as", Any(Objects(None, (Is(a),)))) if a == b else None,
)
trait.means(
    "can be the target(s) of spells and abilities as though it|they didn't have hexproof",
    rule("ignores hexproof"),
)


def _without_ward(first: Ability) -> tuple[Ability, ...] | None:
    if not isinstance(first, Static) or len(first.parts) != 1:
        return None
    if not isinstance(them := getattr(first.parts[0], "what", None), Each):
        return None
    return (structs.replace(first, parts=(*first.parts, GameRule(them, "ward doesn't trigger"))),)


paragraph.add("_ . ward abilities of those creatures don't trigger .", static, _without_ward)


_ABILITIES = Objects(None, (Not(AsSpell()), ControlledBy(Any(OPPONENTS))))
keyword.means(
    "hexproof from activated and triggered abilities",
    (
        Keyword("hexproof from abilities"),
        Static((GameRule(THIS, "can't be targeted by", Any(_ABILITIES)),)),
    ),
)
