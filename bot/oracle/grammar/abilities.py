"""Whole paragraphs: triggered, activated and static abilities, and Saga chapters."""

from msgspec import structs

from bot.engine.costs.kinds import Counters, Mana, Spend, TapSelf
from bot.engine.effects.cards import Destroy, GiveUp, Move
from bot.engine.effects.mana import AddMana
from bot.engine.state import Zone
from bot.engine.words.abilities import Activated, Continuous, Keyword, Static, Triggered
from bot.engine.words.amounts import CountersOn, EventAmount, Plus, Times, X
from bot.engine.words.conditions import Compared, Negated, StillIn
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.node import AllHold, Condition, Node, Num
from bot.engine.words.replacements import as_enters
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Host
from bot.engine.words.triggers import When
from bot.oracle import joining
from bot.oracle.finishing import own
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.casting import dearer
from bot.oracle.grammar.periods import period
from bot.oracle.grammar.rules import (
    Triggers,
    ability,
    condition,
    costs,
    effect,
    keyword,
    objects,
    static,
    traits,
    trigger,
)
from bot.oracle.grammar.traits import merged
from bot.oracle.marks import Pronoun, Rider, about, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, Token, one_of, sequence

# CR 207.2c: these have no rules meaning.
ability_word = one_of(
    dict.fromkeys(
        (
            "adamant, addendum, alliance, battalion, bloodrush, celebration, channel, "
            "chroma, cohort, constellation, converge, coven, delirium, descend 4, descend "
            "8, domain, eerie, eminence, enrage, fateful hour, fathomless descent, "
            "ferocious, flurry, formidable, grandeur, hellbent, heroic, imprint, inspired, "
            "kinship, landfall, lieutenant, magecraft, metalcraft, morbid, pack tactics, "
            "paradox, radiance, raid, rally, renew, revolt, spell mastery, survival, sweep, "
            "threshold, corrupted, disappear, infusion, opus, "
            "repartee, undergrowth, valiant, vivid, "
            "void"
        ).split(", "),
        True,
    )
)


def home(ability: Node) -> Zone:
    """One that moves its own card out of a zone works from there, unless it put it there first.

    CR 113.6m.
    """
    gone = False
    for part in own(ability):
        if isinstance(part, Move | Spend | GiveUp | Destroy) and unsaid(part.what) == THIS:
            if isinstance(part, Move | Spend) and part.origin and not gone:
                return part.origin
            gone = True
        if isinstance(part, StillIn) and unsaid(part.things) == THIS and part.zone == "graveyard":
            return "graveyard"
    return "battlefield"


# Triggered


def triggered(on: Triggers, test: Condition | None, what: Effect) -> Triggered:
    made = Triggered(on, what, test)
    # Only a permanent has a host, and it follows that to the graveyard (CR 400.7f).
    about_itself = any(isinstance(t, When) and unsaid(t.what) in (THIS, Host()) for t in on)
    return made if about_itself else structs.replace(made, zone=home(made))


# An "if" straight after the trigger is always an intervening one (CR 603.4).
no_if = Peek(lambda text, at: True if text.words[at : at + 1] != ["if"] else None)
when: Rule[Triggered] = Rule()
when.add("_ , _ _", trigger, no_if, effect, lambda on, _, what: triggered(on, None, what))
when.add("_ , if _ , _", trigger, condition, effect, triggered)

# Activated

loyalty: Rule[Cost] = Rule()
change: Rule[Cost] = Rule()
change.add("+ _", lex.number, lambda n: Counters("loyalty", Num(n), remove=False))
change.add("- _", lex.number, lambda n: Counters("loyalty", Num(n), remove=True))
change.means("- x", Counters("loyalty", X(), remove=True))
change.means("0", Counters("loyalty", Num(0), remove=False))
loyalty.include(change)
loyalty.add("_ _ _", Token({"[": 1}.get), change, Token({"]": 1}.get), lambda _, cost, __: cost)


def activated(paid: tuple[Cost, ...], what: Effect) -> Activated:
    adds = next(what.own_parts(AddMana), None) and not next(what.own_parts(Target), None)
    made = Activated(paid, what, mana=bool(adds))
    return structs.replace(made, zone=home(made))


def loyal(cost: Cost, what: Effect) -> Activated:
    return Activated((cost,), what, sorcery_speed=True, limit="loyalty")  # CR 606.3


Limit = tuple[str, object]
limit: Rule[Limit] = Rule()
limit.means("only as a sorcery", ("sorcery_speed", True))
limit.means("only once each turn", ("limit", "once each turn"))
limit.means("only once", ("limit", "once"))
limit.means("no more than twice each turn", ("limit", "twice each turn"))
limit.add("only if _", condition, lambda test: ("provided", test))
limit.add("only during _", period, lambda test: ("provided", test))
limits: Rule[tuple[Limit, ...]] = Rule()
limits.add("activate _ .", sequence(limit, "and", ",", ", and"), lambda found: found)
limits.add("this ability costs _ .", dearer, lambda n: (("dearer", n),))


def limited(made: Activated, found: tuple[tuple[Limit, ...], ...] | None) -> Activated:
    for name, value in sum(found or (), ()):
        if name == "provided" and made.provided and isinstance(value, Condition):
            value = AllHold((made.provided, value))
        if name == "cost":
            name, value = "costs", (*made.costs, value)
        made = structs.replace(made, **{name: value})
    return made


# Sagas

chapters = sequence(
    Token(lambda word: {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}.get(word)), ","
)


def saga_chapters(numbers: tuple[int, ...], what: Effect) -> tuple[Ability, ...]:
    """CR 714.2b."""
    now = CountersOn(THIS, "lore")
    before = Plus(now, Times(Num(-1), EventAmount()))
    return tuple(
        Triggered(
            (
                When(
                    "counters",
                    AllHold((Compared(before, "<", Num(n)), Compared(now, ">=", Num(n)))),
                    THIS,
                    word="lore",
                ),
            ),
            what,
            chapter=n,
        )
        for n in numbers
    )


# Paragraphs


def _otherwise(first: Ability, parts: tuple[Continuous, ...]) -> tuple[Ability, ...] | None:
    if not isinstance(first, Static) or not first.condition:
        return None
    subject = getattr(first.parts[0], "what", THIS)
    return first, Static(tuple(about(part, subject) for part in parts), Negated(first.condition))


paragraph: Rule[tuple[Ability, ...]] = Rule()
paragraph.add("_", when, lambda it: (it,))
paragraph.add(
    "_ this ability triggers only once each turn .",
    when,
    lambda it: (structs.replace(it, once_each_turn=True),),
)
paragraph.add(
    "_ : _ _",
    costs,
    effect,
    Maybe(sequence(limits)),
    lambda paid, what, found: (limited(activated(paid, what), found),),
)
paragraph.add("_ : _", loyalty, effect, lambda cost, what: (loyal(cost, what),))
paragraph.add("_ — _", chapters, effect, saga_chapters)
standing: Rule[Ability] = Rule()
standing.add("_ .", static, lambda it: it)
standing.add(
    "as _ enters , _",
    objects,
    effect,
    lambda it, what: Static((as_enters(what, THIS if isinstance(it, Pronoun) else it),)),
)
paragraph.include(sequence(standing))
paragraph.add("_ [.]", sequence(keyword, ",", ";"), lambda found: sum(found, ()))
paragraph.means("a deck can have any number of cards named ~ .", ())
paragraph.add(
    "_ . it|they 's|'re still [a] land(s) .",
    static,
    lambda it: (
        (kept,)
        if (kept := joining.amended(it, Rider("still"))) != it and isinstance(kept, Static)
        else None
    ),
)
paragraph.means("~ can be your commander .", ())


paragraph.means(
    "if ~ is in your opening hand , you may begin the game with it|him|her on the battlefield .",
    (Keyword("begins in play"),),
)
paragraph.add("a deck can have up to _ cards named ~ .", lex.number, lambda _: ())


def _and_it(first: Ability, parts: tuple[Continuous, ...]) -> tuple[Ability, ...] | None:
    """A second sentence about what the first has changed."""
    if not isinstance(first, Static) or first.condition or not isinstance(first.parts[0], Modify):
        return None
    more = tuple(about(part, first.parts[0].what) for part in parts)
    return (structs.replace(first, parts=merged(first.parts + more)),)


paragraph.add("_ . it _ .", static, traits, _and_it)
paragraph.add("_ . otherwise , it _ .", static, traits, lambda it, parts: _otherwise(it, parts))
paragraph.add(
    "_ . _ . otherwise , it _ .",
    static,
    static,
    traits,
    lambda first, it, parts: (both := _otherwise(it, parts)) and (first, *both),
)
# Nor do flavour words (CR 207.2d), which unlike a keyword have every word capitalised.
title = Token(lambda word: True if word.isalpha() and word.istitle() else None)
ability_word.add("_ _", title, sequence(title), lambda *_: True)
ability.include(paragraph)
ability.add("_ — _", ability_word, paragraph, lambda _, found: found)

paragraph.add(
    "_ , {t} or _ , {t} : _",
    lex.mana,
    lex.mana,
    effect,
    lambda a, b, what: tuple(activated((Mana(mana), TapSelf()), what) for mana in (a, b)),
)
