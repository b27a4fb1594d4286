"""Text that speaks of a keyword: what has it, activating it, and having paid its cost."""

from msgspec import structs

from bot.cards.card import BASIC_LANDS
from bot.engine.effects.control import If
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Scope
from bot.engine.words.abilities import Static, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import AllOf, CastWith, Status, WasCast
from bot.engine.words.node import Filter, Node, Site
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import conditions
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.casting import was_paid
from bot.oracle.grammar.cost_changes import ability_name
from bot.oracle.grammar.player_triggers import activated_kind, activates
from bot.oracle.grammar.rules import condition, effect, owner, sentence, static
from bot.oracle.grammar.suffixes import keyword_name, suffix
from bot.oracle.grammar.triggers import acts, by, simple
from bot.oracle.marks import Pronoun, Rider, Said, here, unsaid
from bot.oracle.parser import series

_ACTIVATED = "crew embalm eternalize outlast saddle scavenge unearth".split()
_OTHERS = (
    "afterlife bestow blitz cascade casualty dash emerge enlist escape evoke evolve exalted "
    "exploit extort harmonize mayhem mobilize modular ninjutsu offspring persist riot sneak "
    "spectacle training undying unleash ward warp"
).split()

for _name in _ACTIVATED + _OTHERS:
    keyword_name.means(_name, _name)
for _name in _ACTIVATED:
    activated_kind.means(_name, _name)
    ability_name.means(_name, _name)


class Vanilla(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        traits = g.traits(thing)
        makes_mana = not set(BASIC_LANDS).isdisjoint(traits.subtypes)  # CR 305.6
        return not (traits.keywords or g.abilities(thing).all or makes_mana)

    def works_in(self, site: Site) -> bool:
        return site.uses_stack  # a static ability would ask before the layers have settled

    def __str__(self) -> str:
        return "with no abilities"


suffix.means("with no abilities", Vanilla())
acts.add(
    "activate(s) a|an _ ability that isn't a mana ability",
    activated_kind,
    lambda name: by("activate", word=name),
)
simple.add(
    "you activate a|an _ ability",
    series(activated_kind, "or"),
    lambda names: tuple(activates(name, YOU) for name in names),
)
acts.add(
    "activate(s) _ _ ability",
    owner,
    activated_kind,
    lambda it, name: activates(name, what=it) if unsaid(it) == THIS else None,
)

# How it was cast

for _name in ("blitz", "dash", "evoke", "madness", "spectacle"):
    conditions.quality.means(f"was|were cast for its {_name} cost", CastWith(_name))
conditions.simple.add(
    "_ _ cost was paid this turn",
    owner,
    conditions.way,
    lambda it, name: Matches(it, AllOf((CastWith(name), Status("new this turn")))),
)
conditions.simple.add(
    "you cast _ it during your main phase",
    here,
    lambda at: Matches(Pronoun(at, "it"), WasCast(in_main_phase=True)),
)


def _on_escaping(counters: Ability, at: int, what: Effect) -> tuple[Ability, ...] | None:
    """CR 702.138c."""
    if not isinstance(counters, Static) or CastWith("escape") not in counters.walk():
        return None
    enters = When("move", was_paid("escape"), Said(at, THIS), dest="battlefield")
    return counters, Triggered((enters,), what)


paragraph.add("_ . when _ it enters this way , _", static, here, effect, _on_escaping)


class _EnterAttacking(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not (isinstance(node, CreateToken) and self.condition) or node.with_next:
            return None
        return If(self.condition, structs.replace(node, tapped=True, attacking=True), node)


sentence.add(
    "if _ , they enter tapped and attacking",
    condition,
    lambda test: _EnterAttacking("token text", condition=test),
)
