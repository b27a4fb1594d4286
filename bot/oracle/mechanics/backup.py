"""Backup (CR 702.165)."""

import re

from msgspec import structs

from bot.cards.card import Face
from bot.engine.effects.control import ByHand, If, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import PutCounters
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import Not, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, Num
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Targeted
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import Noun, noun
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.grammar.traits import can_be_granted, gains
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import about

_BACKUP = re.compile(r"backup (\d)(?:, backup \1)*", re.IGNORECASE)
_ENTERS = When("move", what=THIS, dest="battlefield")


def _trigger(counters: int, below: list[Line]) -> Triggered | None:
    lent = tuple(structs.replace(one, text=line.text) for line in below for one in line.abilities)
    if not lent or any(line.manual for line in below) or not can_be_granted(lent):
        return None
    lending = Apply(tuple(about(part, Targeted(1)) for part in gains(lent)), "end of turn")
    another = Matches(Targeted(1), Not(Same(THIS)))
    grow = PutCounters("+1/+1", Num(counters), Target(1, CREATURES))
    return Triggered((_ENTERS,), Seq((grow, If(another, lending))))


@face_rule
def _backup(face: Face, lines: list[Line]) -> list[Line]:
    """It lends the abilities that are printed below it."""
    if "Backup" not in face.text:
        return lines
    lines = list(lines)
    for place, line in enumerate(lines):
        if found := _BACKUP.fullmatch(line.text):
            below = [other for other in lines[place + 1 :] if not _BACKUP.fullmatch(other.text)]
            read = _trigger(int(found[1]), below)
            each = [read or Triggered((_ENTERS,), ByHand())] * (line.text.count(",") + 1)
            lines[place] = Line(line.text, (Keyword("backup"), *each), manual=not read)
    return lines


keyword_name.means("backup", "backup")


class IsBackup(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        item = g.obj(thing)
        return item.kind == "ability" and _BACKUP.match(item.text) is not None

    def __str__(self) -> str:
        return "that is a backup ability"


noun.means("backup ability", Noun(Objects("stack", (IsBackup(),)), False))
