"""Classes (CR 716)."""

import re

from bot.cards.card import Face
from bot.engine.characteristics.designations import Track
from bot.engine.costs.kinds import Mana
from bot.engine.effects.designations import SetTracked, Tracked
from bot.engine.words.abilities import Activated
from bot.engine.words.amounts import EventAmount
from bot.engine.words.conditions import Compared
from bot.engine.words.node import Num
from bot.engine.words.things import THIS
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.triggers import does, when
from bot.oracle.layouts import Heading, heading
from bot.oracle.text import Text

LEVEL = Track("level", "Level {}")
_LEVEL = Tracked(THIS, LEVEL.name)


@heading(r"(\S+): Level ([2-9])$")
def _level_bar(match: re.Match[str], face: Face) -> Heading | None:
    if not lex.mana.whole(Text(match[1])):
        return None
    level = int(match[2])
    # Until it gains a level it has none, which counts as level 1 (CR 716.2d).
    one_below = Compared(_LEVEL, "<=" if level == 2 else "==", Num(level - 1))
    gain = SetTracked(THIS, LEVEL.name, Num(level))
    bar = Activated((Mana(match[1]),), gain, sorcery_speed=True, provided=one_below, name="class")
    return Heading(Compared(_LEVEL, ">=", Num(level)), always=(bar,))


does.add(
    "becomes level _",
    lex.number,
    lambda n: when("keyword", word=LEVEL.name, provided=Compared(EventAmount(), "==", Num(n))),
)
