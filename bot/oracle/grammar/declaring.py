"""Restrictions and requirements on declaring attackers and blockers (CR 508.1, 509.1)."""

from msgspec import structs

from bot.engine.effects.lasting import Apply
from bot.engine.state import Until
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Negated
from bot.engine.words.effect import Ability
from bot.engine.words.filters import AnyOf, Called, ControlledBy, HasKeyword, Not, Same
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import Condition, Group, Things
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.statics import RuleName
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, THIS, YOU, Any, Both, Each, Host
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.clauses import subject
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import all_of, narrowed, placed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import any_one
from bot.oracle.grammar.rules import (
    Noun,
    Parts,
    any_player,
    clause,
    condition,
    deed,
    duration,
    for_each,
    noun,
    objects,
    player,
    plural,
    singular,
    state,
    static,
    trait,
    traits,
)
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.suffixes import compared_with, keyword_name, suffix
from bot.oracle.grammar.traits import forbidden, opposing, rule, timed
from bot.oracle.marks import SUBJECT, Pronoun, unsaid
from bot.oracle.parser import Peek, Rule, one_of, series, some

# Together, or alone

_IN_COMPANY: dict[str, RuleName] = {
    "attack": "attacks only in company",
    "block": "blocks only in company",
}
_companion: Rule[Group] = Rule()
_companion.add("a|an _", singular, lambda kind: kind if placed(kind) else None)
_companion.add(
    "a creature with greater _",
    lex.stat,
    lambda name: narrowed(CREATURES, compared_with(name, ">", CURRENT)),
)


def _needs_company(verb: str, name: RuleName) -> None:
    trait.add(
        f"can't {verb} unless at least _ other creatures {verb}",
        lex.number,
        lambda n: rule(name, amount=n),
    )
    trait.add(
        f"can't {verb} unless _ also {verb}s", _companion, lambda kind: rule(name, Any(kind), 1)
    )


for _verb, _name in _IN_COMPANY.items():
    _needs_company(_verb, _name)
trait.means("can only attack alone", rule("attacks only alone"))

_limited: Rule[tuple[RuleName, Things | None]] = Rule()
_limited.means("attack", ("attacks within a limit", None))
_limited.means("attack you", ("attacks within a limit", YOU))
_limited.means("attack ~", ("attacks within a limit", THIS))
_limited.means("block", ("blocks within a limit", None))
state.add(
    "no more than _ creature(s) can _ each combat",
    lex.number,
    _limited,
    lambda n, how: (GameRule(Any(CREATURES), how[0], how[1], n),),
)

_leader: Rule[Things] = Rule()
_leader.include(any_one)
_leader.means("~", THIS)


def _follow(leader: Things, them: Things) -> Parts:
    return (GameRule(them, "attacks along with", leader),)


state.add("if _ attacks , ~ also attacks if able", _leader, lambda it: _follow(it, THIS))
state.add(
    "if _ attacks , all _ attack if able",
    _leader,
    plural,
    lambda it, kind: None if Pronoun in map(type, kind.walk()) else _follow(it, Any(kind)),
)
state.add(  # only one player's declaration is looked at, and so these are that opponent's
    "if a creature _ controls attacks , all creatures that opponent controls attack if able",
    one_of({"an opponent": Any(narrowed(CREATURES, Not(ControlledBy(YOU))))}),
    lambda them: _follow(them, them),
)

# Requirements

_whom: Rule[Things] = Rule()
_whom.means("you", YOU)
_whom.means("~", THIS)
_whom.add(
    "_",
    player,
    lambda who: who if isinstance(who, Pronoun | Target) or unsaid(who) is not who else None,
)
_whom.means("a player", Each(Players()))
_required: Rule[Parts] = Rule()
_required.add("attack(s) _", _whom, lambda whom: rule("attacks this player if able", whom))
timed.add("_ this turn if able", _required, lambda parts: parts)
trait.add("_ each combat if able", _required, lambda parts: parts)
trait.means("attack(s) a player other than you if able", rule("attacks anyone else if able", YOU))
trait.add("must be blocked by _ if able", any_one, lambda it: rule("must be blocked", it))
timed.means("must be blocked each combat this turn if able", rule("must be blocked"))

_this_combat: Rule[Parts] = Rule()
_this_combat.include(_required)
_this_combat.means("attack(s)", rule("must attack"))
_this_combat.means("block(s)", rule("must block"))
_this_combat.means("attack(s) or block(s)", rule("must attack") + rule("must block"))
_this_combat.means("must be blocked", rule("must be blocked"))
_this_combat.add("block(s) _", objects, lambda it: rule("must block", it))
deed.add("_ this combat if able", _this_combat, lambda parts: Apply(parts, "end of combat"))
state.means(
    "all creatures able to block ~ or enchanted|equipped creature do so",
    of(Both((THIS, Host())), rule("must be blocked by all")),
)

# Restrictions

timed.means(
    "can't be blocked by more than one creature each combat this turn",
    rule("can't be blocked by more than one"),
)
forbidden.add(
    "attack you or block _",
    opposing,
    lambda it: rule("can't attack you", YOU) + rule("can't block", it),
)
suffix.add(
    "without _",
    series(keyword_name, "or"),
    lambda words: Not(AnyOf(tuple(map(HasKeyword, words)))),
)


def _excepting(exempt: tuple[Group, ...], them: Things, parts: Parts) -> Parts | None:
    kinds = [all_of(one.parts) for one in exempt if isinstance(one, Objects) and placed(one)]
    if not isinstance(them, Each) or len(kinds) < len(exempt):
        return None
    return of(structs.replace(them, group=narrowed(them.group, *map(Not, kinds))), parts)


state.add("except for _ , _ _", some(plural, "and"), subject, traits, _excepting)


def _outnumber(kind: Noun, other: Things) -> Condition | None:
    if not placed(kind.group) or other == YOU or isinstance(other, Each):
        return None
    yours, theirs = (Count(Each(narrowed(kind.group, ControlledBy(who)))) for who in (YOU, other))
    return Compared(yours, ">", theirs)


simple.add("you control more _ than _", noun, player, _outnumber)

# Leave

_itself = one_of({"it|~": True})
trait.add(
    "can block _ as though _ had reach",
    opposing,
    _itself,
    lambda them, _: rule("can block despite flying", them),
)
trait.add(
    "can block creatures with shadow as though _ had shadow",
    _itself,
    lambda _: rule("can block despite shadow"),
)
trait.means(
    "can block creatures with shadow as though they didn't have shadow",
    rule("ignores attackers' shadow"),
)
trait.means(
    "can block creatures with landwalk abilities as though they didn't have those abilities",
    rule("can block despite landwalk"),
)
trait.add(
    "can block an additional creature each combat for each _",
    for_each,
    lambda n: (GameRule(SUBJECT, "can block more", amount=1, per=n),),
)
trait.add(
    "can block up to _ additional creatures", lex.number, lambda n: rule("can block more", amount=n)
)


def _untiring(them: Things, until: Until, test: Condition) -> Apply | None:
    """The condition is asked as they attack."""
    if not isinstance(unsaid(them), Each):
        return None
    return Apply((GameRule(them, "attacks without tapping", unless=Negated(test)),), until)


clause.add("attacking doesn't cause _ to tap _ if _", objects, duration, condition, _untiring)

state.means(
    "creatures with landwalk abilities can be blocked as though they didn't have those abilities",
    of(Any(CREATURES), rule("can block despite landwalk")),
)
trait.means(
    "can block an additional ninety-nine creatures each combat", rule("can block more", amount=99)
)

# Of players


def _creatures_of(who: Things, kind: Group = CREATURES) -> Things:
    return Any(narrowed(kind, ControlledBy(who)))


state.add(
    "_ can't _ with _",
    any_player,
    one_of({"attack": rule("can't attack"), "block": rule("can't block")}),
    plural,
    lambda who, parts, kind: of(_creatures_of(who, kind), parts) if placed(kind) else None,
)
_at_you: Rule[Parts] = Rule()
_at_you.means("you", rule("can't attack you", YOU))
_at_you.means("you or planeswalkers you control", rule("can't attack", YOU))
state.add(
    "_ can't attack _",
    player,
    _at_you,
    lambda who, parts: None if isinstance(who, Each) else of(_creatures_of(who), parts),
)
state.add(
    "you can't be attacked except by _",
    plural,
    lambda kind: (
        of(Any(narrowed(CREATURES, Not(Same(Any(kind))))), rule("can't attack you", YOU))
        if placed(kind)
        else None
    ),
)
suffix.add(
    "with _", series(keyword_name, "and/or"), lambda words: AnyOf(tuple(map(HasKeyword, words)))
)
suffix.means("that don't|doesn't have a name", Called(""))

# With a word about its abilities

trait.means(
    "its|their activated abilities with {t} in their costs can't be activated",
    rule("can't activate by tapping"),
)
trait.means("their activated abilities can't be activated", rule("can't activate"))
_begins_with_its = Peek(lambda text, at: text.words[at : at + 2] == ["its", "activated"] or None)


def _and_its(first: Ability, _: bool, parts: Parts) -> tuple[Ability, ...] | None:
    if not isinstance(first, Static) or first.condition:
        return None
    if not all(isinstance(part, GameRule) for part in first.parts):
        return None
    (it, *others) = {part.what for part in first.parts if isinstance(part, GameRule)}
    return None if others else (structs.replace(first, parts=first.parts + of(it, parts)),)


paragraph.add("_ . _ _ .", static, _begins_with_its, trait, _and_its)
static.add(
    "_ _ , and all creatures able to block it do so",
    subject,
    traits,
    lambda it, parts: (
        None if isinstance(it, Each) else Static(of(it, parts + rule("must be blocked by all")))
    ),
)
