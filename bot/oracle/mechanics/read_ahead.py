"""Read ahead (CR 702.155)."""

from msgspec import structs

from bot.cards.card import Face
from bot.engine.actions.operations import add_counters
from bot.engine.asking import choose_number
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.amounts import CountersOn
from bot.engine.words.conditions import AnyHolds, Compared, Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import Not, Status
from bot.engine.words.node import Num
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.triggers import provided
from bot.oracle.layouts import Line, face_rule


class ReadAhead(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        last = g.abilities(scope.source).last_chapter
        first = await choose_number(
            g, scope.you, "begin at which chapter?", 1, last, "chapter", scope
        )
        await add_counters(g, [scope.source], "lore", first - 1)  # every Saga enters with one
        return True

    def __str__(self) -> str:
        return "choose the chapter to begin at"


_KEYWORD = Keyword("read ahead")


def _unless_skipped(one: Ability) -> Ability:
    if not isinstance(one, Triggered) or not one.chapter:
        return one
    exactly = Compared(CountersOn(THIS, "lore"), "==", Num(one.chapter))
    due = AnyHolds((Matches(THIS, Not(Status("new this turn"))), exactly))
    return structs.replace(one, triggers=provided(one.triggers, due))


@face_rule
def _skips_chapters(face: Face, lines: list[Line]) -> list[Line]:
    if not any(_KEYWORD in line.abilities for line in lines):
        return lines
    return [line._replace(abilities=tuple(map(_unless_skipped, line.abilities))) for line in lines]


keyword.means("read ahead", (_KEYWORD, Static((as_enters(ReadAhead()),))))
