"""Umbra armor, once called totem armor (CR 702.89)."""

from bot.engine.effects.cards import Destroy
from bot.engine.effects.control import Seq
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.replacements import Replace, Skip, Would
from bot.engine.words.things import THIS, Host
from bot.oracle.grammar.rules import keyword
from bot.oracle.mechanics.heal import Heal

_SAVES = Replace(Would("destroy", Host()), Skip(), Seq((Heal(Host()), Destroy(THIS))))

keyword.means("umbra|totem armor", (Keyword("umbra armor"), Static((_SAVES,))))
