"""What came of destroying or regenerating: "if that creature dies this way"."""

from msgspec import structs

from bot.engine.actions.destroying import regeneration
from bot.engine.effects.cards import Destroy
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Regenerate
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, ControlledBy, Is, Meets, Not, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Group, Node, Things
from bot.engine.words.replacements import Replace, Skip
from bot.engine.words.things import CURRENT, THIS, Those
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.conditions import quality, several, within
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.rules import (
    action,
    condition,
    objects,
    picked,
    player,
    plural,
    sentence,
)
from bot.oracle.grammar.sentences import full, later
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import Pronoun, Rider, after, here, unsaid
from bot.oracle.parser import Span, one_of

action.add(
    "destroy _ _ and it|they can't be regenerated",
    picked,
    after,
    lambda what, at: Destroy(what, no_regeneration=True, label=at),
)


class ForGood(Rider, frozen=True):
    """Only where all that is destroyed is of the type in `text`."""

    def amends(self, node: Node) -> Node | None:
        others = isinstance(node, Effect) and any(
            Is(self.text) not in part.what.walk() for part in node.own_parts(Destroy)
        )
        return node if others else None


sentence.add(
    "_ destroyed this way can't be regenerated",
    lex.card_types,
    lambda kind: ForGood("no regeneration", text=kind),
)

# Destroyed, and not sent anywhere else instead

_DIED = Meets(
    Compared(Tally(When("move", what=CURRENT, origin="battlefield", dest="graveyard")), ">=", ONE)
)
_DIES = one_of({"dies|die|died": True, "is|was|are|were put into a graveyard": True})


def those_that_died(at: int, group: Group) -> Things | None:
    if not isinstance(group, Objects) or group.zone != "battlefield":
        return None
    return Those(Pronoun(at, "made", "destroy"), (*group.parts, _DIED))


condition.add(
    "_ _ dies|die|died this way",
    here,
    several,
    lambda at, found: (them := those_that_died(at, found[0])) and within(Count(them), found[1]),
)
condition.add(
    "_ _ _ this way",
    here,
    objects,
    _DIES,
    lambda at, it, _: (
        Matches(it, AllOf((Same(Pronoun(at, "made", "destroy")), _DIED)))
        if isinstance(it, Pronoun)
        else None
    ),
)
counted.add(
    "_ _ _ controlled that were put into a graveyard this way",
    here,
    plural,
    player,
    lambda at, group, who: (
        (them := those_that_died(at, narrowed(group, ControlledBy(who)))) and Count(them)
    ),
)

# Regeneration (CR 701.19)


class AndThen(Rider, frozen=True):
    """That shield is an effect of its own, so that it is known which one was used."""

    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Regenerate) or unsaid(node.what) != THIS or not self.effect:
            return None
        shield = regeneration(uses_shield=False)
        assert shield.then
        would = structs.replace(shield.would, what=node.what)
        return Apply(
            (Replace(would, Skip(), Seq((shield.then, self.effect)), once=True),), "end of turn"
        )


sentence.add(
    "when it regenerates this way , _", Span(full), lambda found: AndThen("then", later((), found))
)
_REGENERATIONS = When("keyword", what=CURRENT, word="regenerate")
quality.means("regenerated this turn", Meets(Compared(Tally(_REGENERATIONS), ">=", ONE)))
counted.add(
    "time(s) _ regenerated this turn",
    objects,
    lambda it: Tally(structs.replace(_REGENERATIONS, what=it)),
)
sentence.add(
    "those creatures can't be regenerated", lambda: ForGood("no regeneration", text="Creature")
)
counted.add(
    "_ _ that died this way",
    here,
    plural,
    lambda at, group: (them := those_that_died(at, group)) and Count(them),
)
condition.add(
    "_ _ is destroyed this way",
    here,
    objects,
    lambda at, it: (
        Matches(it, Same(Pronoun(at, "made", "destroy"))) if unsaid(it) == THIS else None
    ),
)
sentence.means("the creature can't be regenerated", Rider("no regeneration"))
suffix.means("except for ~", Not(Same(THIS)))
