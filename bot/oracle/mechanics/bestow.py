"""Bestow (CR 702.103)."""

from bot.engine.effects.permanents import Enchanting
from bot.engine.words.abilities import Enchant, Keyword, Spell
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects
from bot.engine.words.targets import Target
from bot.engine.words.ways import Form, Way
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

_CREATURE = Objects("battlefield", (Is("Creature"),))
_AURA = Form(
    ("Enchantment",),
    ("Aura",),
    gains=(Enchant(_CREATURE), Spell(Enchanting(Target(1, _CREATURE)))),
    needs_host=True,
)

keyword.add(
    "bestow _", price, lambda paid: (Keyword("bestow"), Way("bestow", paid, forms=(_AURA,)))
)
