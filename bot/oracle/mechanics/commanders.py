"""Text about commanders and the command zone (CR 903, rule 2.2). Other editions have neither."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.spells import Cast
from bot.engine.state import Scope
from bot.engine.words.abilities import Static, Triggered
from bot.engine.words.amounts import Stat
from bot.engine.words.conditions import AnyHolds, StillIn
from bot.engine.words.effect import Ability
from bot.engine.words.filters import Not, OwnedBy
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import Amount, Condition, Things, holds_a
from bot.engine.words.things import THIS, YOU, Any, Each
from bot.engine.words.ways import FREE
from bot.engine.world import World
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.abilities import when as triggered
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.amounts import counted, measure
from bot.oracle.grammar.cards import where
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.nouns import permanent_noun
from bot.oracle.grammar.rules import action, player, static
from bot.oracle.grammar.standings import IsCommander
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import SUBJECT, Said, here, swapped

_YOURS = IsCommander(YOU)
_WAITING = Each(Objects("command", (_YOURS,)))

permanent_noun("commander", IsCommander())
quality.means("commander", IsCommander())
quality.means("noncommander", Not(IsCommander()))
acts.means("cast your commander", by("cast", what=Any(Objects("stack", (_YOURS,)))))
where.means("to the command zone", Move(SUBJECT, "command", who=SUBJECT))
action.means("put your commander into your hand from the command zone", Move(_WAITING, "hand"))
action.means(
    "cast your commander from the command zone without paying its mana cost", Cast(_WAITING, FREE)
)
action.add(
    "put _ ~ onto the battlefield from the command zone",
    here,
    lambda at: Move(Said(at, THIS), "battlefield", "command"),
)


class CommanderCasts(Amount, frozen=True):
    who: Things

    def value(self, g: World, scope: Scope) -> int:
        return sum(g.player(seat).commander_casts for seat in self.who.present(g, scope))

    def __str__(self) -> str:
        return f"(how often {self.who} cast a commander from the command zone)"


counted.add(
    "time(s) _ 've cast a|your commander from the command zone this game", player, CommanderCasts
)


def _its_mana_value(who: Things) -> Amount:
    own = (IsCommander(), OwnedBy(who))
    places = Union((Objects("battlefield", own), Objects("command", own)))
    return Stat(Each(places), "mana_value", "greatest")


measure.add(  # a player has one at most
    "the [greatest] mana value of a commander _ own on the battlefield or in the command zone",
    player,
    _its_mana_value,
)

# Eminence


class _Eminent(Condition, frozen=True):
    """A stand-in, which nothing carries out: the ability has to work from both zones."""


_IN_EITHER = AnyHolds((StillIn(THIS, "command"), StillIn(THIS, "battlefield")))


def _from_both_zones(ability: Ability) -> tuple[Ability, ...] | None:
    if not isinstance(ability, Static | Triggered) or not holds_a(ability, _Eminent):
        return None
    either = swapped(ability, _Eminent(), _IN_EITHER)
    return either, structs.replace(either, zone="command")


simple.means("~ is in the command zone or on the battlefield", _Eminent())
paragraph.add("_", triggered, _from_both_zones)
paragraph.add("_ .", static, _from_both_zones)
