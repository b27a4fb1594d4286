"""Delayed triggers that wait for one particular object or turn (CR 603.7)."""

from bot.engine.effects.choices import Pick
from bot.engine.effects.control import If, IfDone, Later, May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import TimesResolved
from bot.engine.words.conditions import Compared, TurnOf
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Num, Things, holds_a
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, FromEvent, Targeted
from bot.engine.words.triggers import Beginning, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.chosen_traits import walks
from bot.oracle.grammar.permanents import misses_untap
from bot.oracle.grammar.rules import (
    Triggers,
    clause,
    condition,
    deed,
    event,
    objects,
    sentence,
    traits,
    whose,
)
from bot.oracle.grammar.sentences import body, full, later, plain, qualified, single
from bot.oracle.grammar.triggers import does, next_moment, step
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, Rider, Said, about, here
from bot.oracle.parser import Rule, Span


def _watching_a_target(it: Things, happens: When, found: tuple[Effect, str]) -> Effect | None:
    """ "When target creature dies this turn": the spell targets, and the trigger does not."""
    if not isinstance(it, Target) or it.count != ONE or holds_a(found[0], Target):
        return None
    waiting = later((about(happens, Targeted(it.slot)),), found, "once this turn")
    return Seq((Pick(it), waiting))


body.add("when _ _ this turn , _", objects, does, Span(plain), _watching_a_target)


def _on_leaving(found: tuple[Effect, str], it: Things) -> Effect | None:
    if holds_a(found[0], Target) or not isinstance(it, Said | Pronoun):
        return None
    return later((When("move", what=it, origin="battlefield"),), found)


qualified.add("_ when _ leaves the battlefield", Span(single), objects, _on_leaving)


def _in_your_next_turn(name: str, found: tuple[Effect, str]) -> Effect:
    """Rule 1.17. The step is waited for only once that turn has begun."""
    due = later((Beginning("step", step=name, whose=YOU),), found, "once this turn")
    begins = Beginning("step", TurnOf(YOU), "untap")
    return Later(Triggered((begins,), due, at_once=True, text=found[1]))


body.add(
    "at the beginning of the _ on|of your next turn , _", step, Span(plain), _in_your_next_turn
)


_for_that_turn: Rule[Effect] = Rule()
_for_that_turn.add("_", traits, lambda parts: Apply(parts, "end of turn"))
_for_that_turn.add("gain(s) landwalk of the chosen type", lambda: walks(False, "end of turn"))
_in_that_turn: Rule[Effect] = Rule()
_in_that_turn.add(
    "_ . _ _ until the end of that turn",
    plain,
    objects,
    _for_that_turn,
    lambda first, it, what: in_turn((first, about(what, it))),
)
sentence.add("at _ , _", next_moment, Span(_in_that_turn), lambda at, found: later((at,), found))
sentence.add(
    "when this ability resolves for the _ time this turn , _",
    lex.ordinal,
    Span(full),
    lambda n, found: If(Compared(TimesResolved(), "==", Num(n)), later((), found)),
)


# Another's untap step

deed.add(
    "don't|doesn't untap during _ next untap step",
    whose,
    lambda who: (
        misses_untap(SUBJECT, who) if isinstance(who, Target) and who.count == ONE else None
    ),
)
deed.add(
    "don't|doesn't untap during _ their|the [player 's] next untap step",
    here,
    lambda at: misses_untap(SUBJECT, Pronoun(at, "player")),
)
clause.add(
    "during _ next untap step , _ don't untap",
    whose,
    objects,
    lambda who, them: misses_untap(them, who) if isinstance(who, Pronoun) else None,
)


class ReflexiveIf(Later, frozen=True):
    """With an intervening "if", which has to hold as it triggers too (CR 603.4)."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        test = self.ability.condition
        return test is not None and test.holds(g, scope) and await super().resolve(g, scope)


sentence.add(
    "when you do , if _ , _",
    condition,
    Span(full),
    lambda test, found: Rider("if done", ReflexiveIf(Triggered((), found[0], test, text=found[1]))),
)


# All this turn


body.add(
    "this turn , whenever _ , _",
    event,
    Span(plain),
    lambda on, found: later(on, found, "this turn"),
)
body.add(
    "whenever _ this turn , if _ , _",
    event,
    condition,
    Span(plain),
    lambda on, test, found: Later(Triggered(on, found[0], test, text=found[1]), "this turn"),
)


def _instead_of_combat(on: Triggers, found: tuple[Effect, str]) -> Effect | None:
    if any(not isinstance(one, When) or one.kind != "unblocked" for one in on):
        return None
    spared = Apply((Replace(Would("damage", FromEvent("obj"), word="combat")),), "end of turn")
    what = IfDone(May(found[0], question=f"have {found[1]}"), spared)
    text = f"you may have {found[1]}. If you do, it assigns no combat damage this turn"
    return Later(Triggered(on, what, text=text), "this turn")


sentence.add(
    "until end of turn , whenever _ , you may [choose to] have _ . "
    "if you do , it assigns no combat damage this turn",
    event,
    Span(clause),
    _instead_of_combat,
)
