"""Permanents described by how they stand to another, or to a player."""

import re

from msgspec import structs

from bot.engine.effects.control import ForEach
from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Plus
from bot.engine.words.filters import (
    Among,
    AnyOf,
    AttachedTo,
    Colored,
    ControlledBy,
    HasKeyword,
    Is,
    Objects,
    Status,
    Union,
)
from bot.engine.words.node import Filter, Num, Things
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, Chosen, ControllerOf, Each, FromEvent, Those
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.choices import choice, chosen
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.damage import victim
from bot.oracle.grammar.groups import SPELL, narrowed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import PLANESWALKERS, other, possessor
from bot.oracle.grammar.rules import (
    Noun,
    action,
    adjective,
    noun,
    objects,
    player,
    sentence,
    singular,
)
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.marks import Pronoun, Said, here
from bot.oracle.parser import Peek, Rule


class Newcomer(Filter, frozen=True):
    """It entered or changed hands this turn, and is yours."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        taken = any((e.kind, e.obj) == ("control", thing) for e in g.state.history)
        new = taken or g.obj(thing).entered_turn == g.state.turn
        return new and g.controller(thing) == scope.you

    def __str__(self) -> str:
        return "one that came under your control this turn"


quality.means("came under your control this turn", Newcomer())
suffix.add(
    "_ with the same controller _",
    here,
    # Moving an Aura has a phrase of its own, which offers only what it can enchant.
    Peek(lambda text, _: None if "attach" in text.vocabulary else True),
    lambda at, _: ControlledBy(ControllerOf(Pronoun(at, "that", "permanent"))),
)


class Bears(Filter, frozen=True):
    """What they are attached to, or last were."""

    things: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(g.obj(one).attached_to == thing for one in self.things.known(g, scope))

    def __str__(self) -> str:
        return f"that {self.things} was attached to"


sentence.add(
    "if _ was attached to _ a|an _ , _",
    objects,
    here,
    singular,
    full,
    lambda it, at, host, what: (
        ForEach(Each(narrowed(host, Bears(it)), at), what) if isinstance(it, Pronoun) else None
    ),
)

# The creature in the trigger, once another has been spoken of

_IN_COMBAT = re.compile(
    r"Whenever (enchanted|equipped) creature (attacks|becomes blocked)\b[^.]*, "
)
_after_a_target = Peek(
    lambda text, at: (
        ("target" in text.words[:at] and _IN_COMBAT.match(text.source) and True) or None
    )
)
possessor.add("the attacking|first creature _", _after_a_target, lambda _: FromEvent("obj"))

# Kinds of card, with a quality as the last of them

_cards: Rule[Filter] = Rule()
_cards.add("_ cards", lex.card_type, Is)
suffix.add(
    "that are _ , _ , and/or have an adventure",
    _cards,
    _cards,
    lambda a, b: AnyOf((a, b, Status("adventurer"))),
)

last_suffix.add("attached to _ them", here, lambda at: AttachedTo(Pronoun(at, "player")))
choice.add("_ chosen at random", chosen, lambda it: structs.replace(it, at_random=True))
player.add("_ each other opponent", here, lambda at: Each(other(OPPONENTS, at), at))
victim.add(
    "each of _ _",
    objects,
    suffix,
    lambda them, part: (
        Those(them, (part,)) if isinstance(them, Pronoun) and them.form == "those" else None
    ),
)
noun.add(
    "_ creature or spell",
    adjective,
    lambda part: (
        Noun(Union((narrowed(CREATURES, part), Objects("stack", (SPELL, part)))), False)
        if isinstance(part, Colored)
        else None
    ),
)
player.add(
    "_ that creature 's or spell 's controller",
    here,
    lambda at: Said(at, ControllerOf(Pronoun(at, "that", "permanent")), "player"),
)
for words in ("with", "that has|have"):
    suffix.means(f"{words} a cycling ability", HasKeyword("cycling"))
chosen.add(
    "_ all but _ of _",
    here,
    lex.number,
    objects,
    lambda at, n, them: (
        Chosen(Among(them), Plus(Count(Each(Among(them))), Num(-n)), label=at)
        if isinstance(them, Pronoun)
        else None
    ),
)
action.add(
    "change the base power and toughness of _ to _",
    objects,
    lex.size,
    lambda them, it: Apply((Modify(them, base_power=it.power, base_toughness=it.toughness),)),
)


class Protected(Filter, frozen=True):
    by: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return self.by.includes(g, g.defender_of(thing), scope)

    def __str__(self) -> str:
        return f"protected by {self.by}"


victim.add(
    "_ target planeswalker _ controls or battle _ protects",
    here,
    player,
    player,
    lambda at, a, b: Target(
        at,
        Union(
            (
                narrowed(PLANESWALKERS, ControlledBy(a)),
                Objects("battlefield", (Is("Battle"), Protected(b))),
            )
        ),
    ),
)
