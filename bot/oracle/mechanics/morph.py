"""Morph, megamorph and disguise (CR 702.37, 702.168), and what looks for face-down permanents."""

from bot.cards.card import Face
from bot.engine.characteristics.face_down import creature_profile
from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import IfDone
from bot.engine.effects.permanents import PutCounters, TurnFaceUp
from bot.engine.words.abilities import Activated, Keyword, Static
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, HasKeyword, Not, Status
from bot.engine.words.node import ONE, Things
from bot.engine.words.replacements import Keep, Replace, Would, as_enters
from bot.engine.words.things import THIS
from bot.engine.words.ways import Way
from bot.oracle.grammar.abilities import standing
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.rules import effect, keyword, objects
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.grammar.suffixes import keyword_name, suffix
from bot.oracle.grammar.triggers import acts, by, watched
from bot.oracle.marks import unsaid

DISGUISED = creature_profile("Disguised", "Ward {2}")
_UP = TurnFaceUp(THIS)


def _face_down(name: str, paid: Costs, up: Effect = _UP, profile: Face | None = None) -> Abilities:
    return (
        Keyword(name),
        Way(name, (Mana("{3}"),), face_down=True, profile=profile),
        Activated(paid, up, special=True, name=name, face_down=True),
    )


def _as_turned_up(it: Things, what: Effect) -> Replace:
    """CR 708.11."""
    return Replace(Would("turn up", it), Keep(), what)


_WITH_A_COUNTER = IfDone(_UP, PutCounters("+1/+1", ONE, THIS))

keyword.add("morph _", price, lambda paid: _face_down("morph", paid))
keyword.add("megamorph _", price, lambda paid: _face_down("megamorph", paid, _WITH_A_COUNTER))
keyword.add("disguise _", price, lambda paid: _face_down("disguise", paid, profile=DISGUISED))
keyword_name.means("disguise", "disguise")
quality.means("face-up", Not(Status("face-down")))
suffix.means(
    "with [a] morph ability|abilities", AnyOf((HasKeyword("morph"), HasKeyword("megamorph")))
)
acts.add("turn(s) _ face up", watched, lambda it: by("turn up", what=it))
standing.add(
    "as _ is turned face up , _",
    objects,
    effect,
    lambda it, what: Static((_as_turned_up(it, what),)) if unsaid(it) == THIS else None,
)
standing.add(
    "as _ enters or is turned face up , _",
    objects,
    effect,
    lambda it, what: (
        Static((as_enters(what, it), _as_turned_up(it, what))) if unsaid(it) == THIS else None
    ),
)
