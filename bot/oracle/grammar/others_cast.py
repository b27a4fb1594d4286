"""A player other than the effect's controller casts or copies a spell as it resolves."""

from msgspec import structs

from bot.engine.effects.control import IfDone, May
from bot.engine.effects.spells import Cast, CopySpell, Counter
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Site, Things
from bot.engine.words.things import CURRENT, YOU, ControllerOf, Each
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.casting_now import casting, now
from bot.oracle.grammar.clauses import may, optional, reports
from bot.oracle.grammar.play_terms import on_terms, terms
from bot.oracle.grammar.rules import clause, objects, player
from bot.oracle.grammar.sentences import qualified
from bot.oracle.grammar.unless import DoneBy
from bot.oracle.marks import Pronoun
from bot.oracle.parser import Peek, Rule, Span


class AsPlayer(DoneBy, frozen=True):
    """Whether it can be done is judged for that player too."""

    @property
    def is_cost(self) -> bool:
        return self.effect.is_cost

    def possible(self, g: World, scope: Scope) -> bool:
        seats = self.who.present(g, scope)
        return bool(seats) and self.effect.possible(g, structs.replace(scope, you=seats[0]))

    def works_in(self, site: Site) -> bool:
        return YOU not in self.effect.walk()

    def __str__(self) -> str:
        return f"(with {self.who} as “you”) {self.effect}"


def _cast_by(who: Things, cast: Cast, more: tuple[Way, ...] | None) -> Effect | None:
    way = on_terms(cast.way, more)
    if not way or who == YOU or not isinstance(cast.what, Pronoun) or way.lands:
        return None
    return AsPlayer(CURRENT if isinstance(who, Each) else who, structs.replace(cast, way=way))


offered: Rule[tuple[Cast, tuple[Way, ...]]] = Rule()
offered.add("_ _ _", now, casting, terms, lambda _, cast, more: (cast, more))
optional.add(
    "_ may _",
    player,
    Span(offered),
    lambda who, found: (what := _cast_by(who, *found[0])) and May(what, who, found[1]),
)
clause.add(
    "_ casts _ _ if able",
    player,
    objects,
    terms,
    lambda who, it, more: None if isinstance(who, Each) else _cast_by(who, Cast(it), more),
)
clause.add(
    "_ copies _ and may choose new targets for the copy",
    player,
    objects,
    lambda who, it: (
        AsPlayer(who, CopySpell(it, new_targets=True)) if isinstance(it, Pronoun) else None
    ),
)
optional.add(
    "_ may copy _ and may choose new targets for the copy they control",
    player,
    objects,
    lambda who, it: (
        May(AsPlayer(CURRENT, CopySpell(it, new_targets=True)), who, "copy that spell")
        if isinstance(who, Each) and isinstance(it, Pronoun)
        else None
    ),
)


def _unless_its_controller(at: int, spell: Things, found: tuple[Effect, str]) -> Effect | None:
    """ "Its" is that spell's, though the trigger speaks of a permanent as well."""
    if not isinstance(spell, Pronoun) or spell.noun != "spell":
        return None
    way_out = may(ControllerOf(spell), found)
    return way_out and IfDone(way_out, None, Counter(spell))


_on_targeting = Peek(lambda text, at: "becomes the target" in text.between(0, at) or None)
qualified.add(
    "_ counter _ unless its controller _",
    _on_targeting,
    objects,
    Span(reports),
    _unless_its_controller,
)
