"""Convoke, improvise and delve: things that stand in for mana (CR 702.51, 702.126, 702.66)."""

from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.casting import PayWith
from bot.engine.words.filters import ControlledBy, Is, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.things import THIS, YOU
from bot.oracle.grammar.rules import keyword


def _yours(kind: str) -> Objects:
    return Objects("battlefield", (Is(kind), ControlledBy(YOU)))


for _name, _part in {
    "convoke": PayWith(THIS, _yours("Creature"), "tap", colored=True),
    "improvise": PayWith(THIS, _yours("Artifact"), "tap"),
    "delve": PayWith(THIS, Objects("graveyard", (OwnedBy(YOU),)), "exile"),
}.items():
    keyword.means(_name, (Keyword(_name), Static((_part,), zone=None)))
