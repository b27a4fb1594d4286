"""What spells and abilities cost, beyond "this costs {1} less" (CR 601.2f)."""

from msgspec import structs

from bot.engine.costs.kinds import Mana, XAtLeast
from bot.engine.costs.rebates import Cheaper
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.playing import CountFromNow, IsNextCast
from bot.engine.words.abilities import Activated, Static
from bot.engine.words.amounts import NotBelowZero, Plus, TargetCount
from bot.engine.words.casting import CostChange
from bot.engine.words.conditions import Compared, During, Matches, TurnOf
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import AllOf, CastWith, ControlledBy, Not, Targeting, WasCast
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import (
    ONE,
    ZERO,
    AllHold,
    Amount,
    Condition,
    Filter,
    Group,
    Node,
    Num,
    Things,
    holds_a,
)
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, ControllerOf
from bot.engine.words.triggers import Tally, When
from bot.engine.words.ways import ExtraCost
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import Limit, ability_word, limit, limited, limits, paragraph
from bot.oracle.grammar.amounts import counted, times
from bot.oracle.grammar.casting import dearer, each, generic, sign
from bot.oracle.grammar.costs import payment
from bot.oracle.grammar.groups import any_of, narrowed
from bot.oracle.grammar.periods import period
from bot.oracle.grammar.rules import (
    Parts,
    any_player,
    clause,
    condition,
    keyword,
    singular,
    state,
    static,
    tested,
)
from bot.oracle.grammar.statics import spells, stands, uncast
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import Pronoun, Said, here
from bot.oracle.parser import Maybe, Rule, one_of, sequence, some

ANYTHING = Any(Objects(None))

# When

period.means("your end step", During(("end",), yours=True))
period.means("your declare attackers step", During(("attack", "attacked"), yours=True))

# Which spells

origin: Rule[Filter] = Rule()
origin.means("from [a|your|their] graveyard(s)", WasCast("graveyard"))
origin.means("from exile", WasCast("exile"))
origin.means("from your|their hand(s)", WasCast("hand"))
origin.means("from [the top of] your|their library|libraries", WasCast("library"))
origin.means(
    "from anywhere other than your|their hand(s)",
    any_of(tuple(WasCast(zone) for zone in ("graveyard", "exile", "library", "command"))),
)
origins: Rule[Filter] = Rule()
origins.add("_", some(origin, "or|and"), any_of)
origins.means("from graveyards or exile", any_of((WasCast("graveyard"), WasCast("exile"))))
origins.means("from graveyards or libraries", any_of((WasCast("graveyard"), WasCast("library"))))
suffix.add("you cast _", origins, lambda it: AllOf((ControlledBy(YOU), it)))
suffix.add("your opponents cast _", origins, lambda it: AllOf((ControlledBy(Any(OPPONENTS)), it)))
suffix.add("cast _", origins, lambda it: it)
suffix.means("that wasn't cast from its owner 's hand", Not(WasCast("hand")))
state.add(
    "_ can't cast _ _",
    any_player,
    spells,
    origins,
    lambda who, it, place: (
        (GameRule(who, "can't cast", Any(narrowed(it.group, place))),)
        if isinstance(it, Any)
        else None
    ),
)


def one_a_turn(who: Things, kind: Group) -> Parts | None:
    if not (spell := uncast(kind)) or spell == Objects(None):
        return None
    so_far = Tally(When("cast", what=Any(spell), who=ControllerOf(CURRENT)))
    return (GameRule(who, "can't cast", Any(spell), unless=Compared(so_far, "==", ZERO)),)


state.add("_ can't cast more than one _ each turn", any_player, singular, one_a_turn)

# Coloured mana, and more than mana

colored: Rule[str] = Rule()
colored.add("_", lex.mana, lambda mana: None if mana[1:-1].isdigit() or "X" in mana else mana)
in_color: Rule[CostChange] = Rule()
in_color.add(
    "_ _ to cast _",
    colored,
    sign,
    Maybe(each),
    lambda mana, by, per: CostChange(THIS, times(Num(by), per or ONE), mana=mana),
)
state.add("_ cost(s) _", spells, in_color, lambda it, by: (structs.replace(by, what=it),))
state.add("_ ~ costs _", here, in_color, lambda at, by: (structs.replace(by, what=Said(at, THIS)),))
state.add(
    "_ cost(s) an additional _ to cast",
    spells,
    payment,
    lambda it, paid: None if isinstance(paid, Mana) else (CostChange(it, ZERO, extra=(paid,)),),
)
each.means("for each target", TargetCount())
counted.means("target beyond the first", NotBelowZero(Plus(TargetCount(), Num(-1))))
ability_word.means("strive", True)


def _limited(ability: Ability, field: str) -> tuple[Ability, ...] | None:
    if not isinstance(ability, Static) or not all(isinstance(p, CostChange) for p in ability.parts):
        return None
    parts = tuple(structs.replace(part, **{field: True}) for part in ability.parts)
    return (structs.replace(ability, parts=parts),)


paragraph.add(
    "_ . _ .",
    static,
    one_of(
        {
            "this effect reduces only the amount of colored mana you pay": "colored_only",
            "this effect can't reduce the mana in that cost to less than one mana": "leaves_one",
        }
    ),
    _limited,
)

# The first, the second, the next


def _nth(place: int, group: Group, when: Condition | None, by: Amount) -> Static | None:
    if not (spell := uncast(group)) or ControlledBy(YOU) not in spell.walk():
        return None
    earlier = Compared(Tally(When("cast", what=Any(spell), who=YOU)), "==", Num(place - 1))
    return stands((CostChange(Any(spell), by),), AllHold((earlier, when)) if when else earlier)


static.add(
    "the _ _ each turn costs _",
    lex.ordinal,
    singular,
    dearer,
    lambda place, group, by: _nth(place, group, None, by),
)
static.add(
    "the _ _ during each of your turns costs _",
    lex.ordinal,
    singular,
    dearer,
    lambda place, group, by: _nth(place, group, TurnOf(YOU), by),
)
clause.add(
    "_ this turn cost(s) _",
    spells,
    dearer,
    lambda it, by: None if any(by.children()) else Apply((CostChange(it, by),), "end of turn"),
)

next_spell: Rule[Things] = Rule()
next_spell.add(
    "the next _ this turn",
    singular,
    lambda group: (spell := uncast(group)) and Any(Objects(None, (IsNextCast(spell),))),
)


def for_next_spell(parts: Parts) -> Effect:
    return Seq((CountFromNow(), Apply(parts, "end of turn")))


clause.add(
    "_ costs _",
    next_spell,
    dearer,
    lambda it, by: None if any(by.children()) else for_next_spell((CostChange(it, by),)),
)
clause.add(
    "_ can't be countered",
    next_spell,
    lambda it: for_next_spell((GameRule(it, "can't be countered"),)),
)

# Abilities

ability_name = one_of({name: name for name in ("equip", "cycling", "unlock", "ninjutsu")})
less: Rule[Amount] = Rule()
less.add(
    "[up to] _ less [to activate] _",
    generic,
    Maybe(each),
    lambda n, per: times(Num(-n), per) if per else Num(-n),
)
dearer.add("up to _ less to cast", generic, lambda n: Num(-n))
state.add(
    "_ costs you pay cost _",
    one_of({name: name for name in ("dash", "blitz", "flashback")}),
    less,
    lambda name, by: (CostChange(Any(Objects(None, (CastWith(name),))), by, YOU),),
)
state.add(
    "activated abilities cost _ more to activate unless they 're mana abilities",
    generic,
    lambda n: (CostChange(ANYTHING, Num(n), abilities=""),),
)
state.add(
    "activated abilities of _ cost _",
    tested,
    less,
    lambda them, by: (CostChange(them, by, abilities=""),),
)
state.add(
    "activated abilities of _ cost _ more to activate unless they 're mana abilities",
    tested,
    generic,
    lambda them, n: (CostChange(them, Num(n), abilities=""),),
)
state.add(
    "_ abilities [you activate] of _ cost _",
    ability_name,
    tested,
    less,
    lambda name, them, by: (CostChange(them, by, YOU, name),),
)
state.add(
    "_ abilities you activate that target _ cost _",
    ability_name,
    tested,
    less,
    lambda name, it, by: (CostChange(Any(Objects(None, (Targeting(it),))), by, YOU, name),),
)
state.add(
    "_ and _ abilities you activate cost _",
    ability_name,
    ability_name,
    less,
    lambda a, b, by: tuple(CostChange(ANYTHING, by, YOU, name) for name in (a, b)),
)
paying: Rule[str] = Rule()
paying.add("_ costs you pay", ability_name, str)
paying.add("_ abilities you activate", ability_name, lambda name: None if name == "equip" else name)
paying.means("plotting cards from your hand", "plot")
state.add("_ cost(s) _", paying, less, lambda name, by: (CostChange(ANYTHING, by, YOU, name),))

proviso: Rule[Condition] = Rule()
proviso.add("if _", condition, lambda test: None if holds_a(test, Targeting) else test)
proviso.add("if it targets _", tested, lambda it: Matches(THIS, Targeting(it)))
proviso.add("during _", period, lambda test: test)
limits.add(
    "this ability costs _ less to activate _ .",
    lex.mana,
    proviso,
    lambda mana, test: (("cost", Cheaper(mana, test)),),
)
limits.add(
    "this cost is reduced by _ _ .",
    generic,
    each,
    lambda n, per: (("dearer", times(Num(-n), per)),),
)
limits.means("x can't be 0 .", (("cost", XAtLeast(1)),))
limit.means("only as an instant", ("sorcery_speed", False))
activators: Rule[Things] = one_of(
    {"any player": Any(Players()), "only your opponents": Any(OPPONENTS)}
)
limits.add("_ may activate this ability .", activators, lambda who: (("who", who),))
limits.add(
    "_ may activate this ability but|and only as a sorcery .",
    activators,
    lambda who: (("who", who), ("sorcery_speed", True)),
)
static.means("x can't be 0", ExtraCost((XAtLeast(1),)))


def _qualified(
    found: tuple[Ability, ...], how: tuple[tuple[Limit, ...], ...]
) -> tuple[Ability, ...] | None:
    """ "Equip {2}. Activate only once each turn"."""
    if sum(isinstance(one, Activated) for one in found) != 1:
        return None
    words = [part for _, value in sum(how, ()) if isinstance(value, Node) for part in value.walk()]
    if any(isinstance(word, Pronoun) and word.form != "other" for word in words):
        return None
    return tuple(limited(one, how) if isinstance(one, Activated) else one for one in found)


paragraph.add("_ . _", keyword, sequence(limits), _qualified)
