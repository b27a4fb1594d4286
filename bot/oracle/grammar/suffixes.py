"""Words after a noun: "you control", "with flying", "attached to it"."""

import re
from typing import Literal

from bot.engine.words.amounts import Count, Plus, Stat
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    AttachedTo,
    Called,
    Colored,
    Compare,
    ControlledBy,
    HasCounter,
    HasKeyword,
    InCombatWith,
    Is,
    Meets,
    Not,
    OfChosen,
    Op,
    OwnedBy,
    Same,
    Shares,
    StatName,
    Status,
    Targeting,
)
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Filter, Group, Things
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, ControllerOf, Each
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import all_of, any_of, compare, happened, narrowed
from bot.oracle.grammar.rules import any_player, bound, described, objects, plural, tested
from bot.oracle.marks import unsaid
from bot.oracle.parser import Peek, Rule, one_of, some

keyword_name = one_of(
    {
        word: word
        for word in (
            "flashback",
            "cycling",
            "kicker",
            "morph",
            "madness",
            "prowess",
            "toxic",
            "decayed",
            "flanking",
            "disturb",
            "mentor",
            "convoke",
            "improvise",
            "delve",
        )
    }
)
keyword_name.include(lex.simple_keyword)

suffix: Rule[Filter] = Rule()
suffix.add("_ control(s)", any_player, ControlledBy)
suffix.add("_ own(s)", any_player, OwnedBy)
suffix.means("you cast", ControlledBy(YOU))
suffix.means("your opponents cast", ControlledBy(Any(OPPONENTS)))
suffix.means("you don't control", Not(ControlledBy(YOU)))
suffix.means("you don't own", Not(OwnedBy(YOU)))
suffix.means("you both own and control", AllOf((OwnedBy(YOU), ControlledBy(YOU))))
suffix.add("with _", some(keyword_name, "or"), lambda words: any_of(tuple(map(HasKeyword, words))))
suffix.add("without _", keyword_name, lambda word: Not(HasKeyword(word)))
suffix.add(
    "with power or toughness _",
    bound,
    lambda b: AnyOf((compare("power", b), compare("toughness", b))),
)
suffix.add("with a|an _ counter on it", lex.counter_kind, HasCounter)
suffix.add("with [one or more] _ counters on it|them", lex.counter_kind, HasCounter)
suffix.means("with a counter on it", HasCounter())
suffix.means("with [one or more] counters on it|them", HasCounter())
suffix.means("with no counters on it|them", Not(HasCounter()))
suffix.add("with no _ counters on it|them", lex.counter_kind, lambda kind: Not(HasCounter(kind)))
suffix.add("without a|an _ counter on it", lex.counter_kind, lambda kind: Not(HasCounter(kind)))
suffix.add("without _ counters on it|them", lex.counter_kind, lambda kind: Not(HasCounter(kind)))
suffix.means("named ~", Shares("name", THIS))
suffix.means("not named ~", Not(Shares("name", THIS)))
suffix.add("named _", some(lex.name, "or"), lambda names: any_of(tuple(map(Called, names))))
suffix.means("of the chosen color", OfChosen())
suffix.means("of the chosen type", OfChosen(type_only=True))
suffix.means("other than ~", Not(Same(THIS)))
suffix.add("that 's|is|are _", described, lambda part: part)
suffix.add("that isn't|aren't _", described, Not)
suffix.add(
    "except for _", some(lex.subtypes, "and"), lambda words: Not(any_of(tuple(map(Is, words))))
)
suffix.means("that was|were dealt damage this turn", happened("damage", "whom"))
suffix.means("that dealt damage this turn", happened("damage", "what"))
suffix.means("that dealt damage to you this turn", happened("damage", "what", YOU))
suffix.means("that attacked this turn", happened("attack", "what"))
suffix.means(
    "that attacked or blocked this turn",
    AnyOf((happened("attack", "what"), happened("block", "what"))),
)
suffix.means("that entered this turn", Status("new this turn"))
suffix.means("that was|were put there from anywhere this turn", Status("new this turn"))
suffix.add(
    "dealt damage by _ this turn", objects, lambda source: happened("damage", "whom", source)
)
suffix.means("that blocked this turn", happened("block", "what"))
suffix.means("that was|were put there this turn", Status("new this turn"))
suffix.means(
    "that was|were put there from the battlefield this turn",
    Meets(Compared(Tally(When("move", origin="battlefield", became=CURRENT)), ">=", ONE)),
)
suffix.means("that has|have an adventure", Status("adventurer"))
suffix.means("that 's one or more colors", Not(Colored("colorless")))
suffix.add(
    "that doesn't have a|an _ counter on it", lex.counter_kind, lambda kind: Not(HasCounter(kind))
)
suffix.add("_ 's blocking", objects, lambda it: InCombatWith("blocked by", it))
suffix.means("attacking you", InCombatWith("attacking", YOU))
suffix.means("that 's attacking you", InCombatWith("attacking", YOU))

# These end in a phrase of their own, which would claim any "you control" that came after.
last_suffix: Rule[Filter] = Rule()
suffix.add(
    "with _ _",
    lex.stat,
    bound,
    lambda name, b: None if any(b.amount.children()) else compare(name, b),
)
last_suffix.add(
    "with _ _",
    lex.stat,
    bound,
    lambda name, b: compare(name, b) if any(b.amount.children()) else None,
)
last_suffix.add(
    "except for _",
    objects,
    lambda it: Not(Same(it)) if isinstance(it, Each) and ControlledBy(YOU) in it.walk() else None,
)
last_suffix.add("attached to _", tested, AttachedTo)
last_suffix.add("that target(s) _", tested, Targeting)
last_suffix.add("that target(s) _", any_player, Targeting)
last_suffix.add("blocking _", objects, lambda it: InCombatWith("blocking", it))
last_suffix.add("blocked by _", objects, lambda it: InCombatWith("blocked by", it))
last_suffix.add(
    "blocking or blocked by _",
    objects,
    lambda it: AnyOf((InCombatWith("blocking", it), InCombatWith("blocked by", it))),
)


def _named_as(it: Things) -> Filter:
    """ "Another" is other than the one described, too: nothing is its own namesake."""
    if not isinstance(it, Any) or Not(Same(THIS)) not in it.group.children():
        return Shares("name", it)
    namesakes = narrowed(it.group, Shares("name", CURRENT), Not(Same(CURRENT)))
    return Meets(Compared(Count(Each(namesakes)), ">=", ONE))


last_suffix.add("with the same name as _", tested, _named_as)
last_suffix.add("that share(s) a color with _", objects, lambda it: Shares("colors", it))
last_suffix.add("that share(s) a creature type with _", objects, lambda it: Shares("subtypes", it))
last_suffix.add("that share(s) a card type with _", objects, lambda it: Shares("types", it))
last_suffix.add("other than _", objects, lambda it: Not(Same(it)) if unsaid(it) != THIS else None)
extreme: Rule[Literal["greatest", "least"]] = one_of(
    {"greatest|highest": "greatest", "least|lowest": "least"}
)


def _best_among(how: Literal["greatest", "least"], name: StatName, among: Group) -> Filter:
    """It has to be one of that player's too, and not merely as big as their biggest."""
    theirs = (part for part in among.children() if isinstance(part, ControlledBy))
    return all_of((Compare(name, "==", Stat(Each(among), name, how)), *theirs))


last_suffix.add(
    "with the _ _ among _",
    extreme,
    lex.stat,
    plural,
    _best_among,
)

suffix.means("you control but don't own", AllOf((ControlledBy(YOU), Not(OwnedBy(YOU)))))
suffix.means("you own but don't control", AllOf((OwnedBy(YOU), Not(ControlledBy(YOU)))))
suffix.means("dealt damage this turn", happened("damage", "whom"))
# "Choose a creature type. Draw a card for each permanent of that type."
just_chosen = Peek(
    lambda text, at: re.search(r"[Cc]hoose a (color|creature type)\b", text.between(0, at)) and True
)
suffix.add("_ of that type|color", just_chosen, lambda _: OfChosen())
than: Rule[Op] = one_of({"greater": ">", "lesser": "<"})


def compared_with(name: StatName, op: Op, other: Things) -> Filter:
    return Compare(name, op, Stat(other, name))


against: Rule[Filter] = Rule()
against.add("_ _ than _", than, lex.stat, objects, lambda op, name, it: compared_with(name, op, it))
against.add(
    "greater power or toughness than _",
    objects,
    lambda it: AnyOf((compared_with("power", ">", it), compared_with("toughness", ">", it))),
)
last_suffix.add("with _", against, lambda part: part)
suffix.means(
    "with toughness greater than their power",
    Meets(Compared(Stat(CURRENT, "toughness"), ">", Stat(CURRENT, "power"))),
)
_FELLOW_ATTACKERS = Objects(
    "battlefield", (Status("attacking"), ControlledBy(ControllerOf(CURRENT)))
)
ATTACKING_ALONE = AllOf(  # rule 1.19
    (Status("attacking"), Meets(Compared(Count(Each(_FELLOW_ATTACKERS)), "==", ONE)))
)
suffix.means("that 's attacking alone", ATTACKING_ALONE)
suffix.add(
    "with total power and toughness _",
    bound,
    lambda limit: Meets(Compared(Plus(Stat(CURRENT, "power"), Stat(CURRENT, "toughness")), *limit)),
)
for words in ("with", "that has|have"):
    suffix.means(f"{words} [a] cycling ability|abilities", HasKeyword("cycling"))

# Kinds of card, with a quality as the last of them

_cards: Rule[Filter] = Rule()
_cards.add("_ cards", lex.card_type, Is)
suffix.add(
    "that are _ , _ , and/or have an adventure",
    _cards,
    _cards,
    lambda a, b: AnyOf((a, b, Status("adventurer"))),
)

last_suffix.add(
    "except for _",
    some(lex.card_types, "and"),
    lambda kinds: Not(any_of(tuple(map(Is, kinds)))),
)
suffix.means("that are one or more colors", Not(Colored("colorless")))
