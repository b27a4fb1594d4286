"""Permanents that become Auras: Licids, and enchantments that manifest their own host."""

from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Attach
from bot.engine.state import Change, Lasting, Scope
from bot.engine.words.abilities import Activated, Enchant
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.filters import Is, Not
from bot.engine.words.node import holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import costs, trait
from bot.oracle.grammar.traits import modify

_ENCHANT = Enchant(CREATURES, text="Enchant creature")


class StopBeingAura(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        def is_it(lasting: Lasting) -> bool:
            node = g.node(lasting.node) if lasting.things == [scope.source] else None
            return node is not None and holds_a(node, StopBeingAura)

        g.state.lasting = [lasting for lasting in g.state.lasting if not is_it(lasting)]
        g.touch()
        return True

    def __str__(self) -> str:
        return "this stops being an Aura"


def _licid(paid: tuple[Cost, ...], mana: str) -> tuple[Ability, ...]:
    """Ending it is a special action (CR 116.2c). An Aura has lost the ability."""
    ends = Activated((Mana(mana),), StopBeingAura(), special=True, text=f"{mana}: End this effect.")
    shape = Change(set_types=("Enchantment",), set_subtypes=("Aura",))
    becomes = Apply((Modify(THIS, shape, grants=(_ENCHANT, ends)),))
    what = Seq((becomes, Attach(THIS, Target(1, CREATURES))))
    return (Activated(paid, what, provided=Matches(THIS, Not(Is("Aura")))),)


paragraph.add(
    "_ : ~ loses this ability and becomes an aura enchantment with enchant creature . "
    "attach it to target creature . you may pay _ to end this effect .",
    costs,
    lex.mana,
    _licid,
)
trait.means(
    "become(s) an aura with enchant creature",
    modify(Change(add_subtypes=("Aura",)), grants=(_ENCHANT,)),
)
