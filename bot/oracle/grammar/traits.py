"""What an object has, is or can't do, for a time or for good: "gets +1/+1 and gains flying"."""

from msgspec import structs

from bot.cards.card import COLORS
from bot.engine.characteristics.modifiers import ABILITIES, ALL_LANDWALK, CHOSEN_LANDWALK, layers_of
from bot.engine.characteristics.predefined import KEYWORDS
from bot.engine.effects.lasting import Apply
from bot.engine.state import Change
from bot.engine.words.abilities import Continuous, Enchant, Keyword, Static
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition, Things, holds_a
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.statics import Modify, RuleName
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any, Both
from bot.engine.words.ways import ExtraCost, Way
from bot.oracle import binding
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.groups import is_closed
from bot.oracle.grammar.rules import (
    Parts,
    ability,
    amount,
    clause,
    condition,
    count,
    duration,
    for_each,
    granted,
    keyword,
    objects,
    state,
    tested,
    trait,
    traits,
)
from bot.oracle.grammar.suffixes import just_chosen
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import Maybe, Rule, one_of, sequence, some
from bot.oracle.referents import Setting
from bot.oracle.text import Text

duration.means("until end of turn", "end of turn")
duration.means("this turn", "end of turn")
duration.means("until end of combat", "end of combat")
duration.means("this combat", "end of combat")
duration.means("until your next turn", "your next turn")
duration.means("until your next upkeep", "your next upkeep")
duration.means("until the beginning of your next upkeep", "your next upkeep")
duration.means("until its controller 's next untap step", "its controller's next untap step")
duration.means("until the end of your next turn", "end of your next turn")
duration.means("for as long as you control ~", "source lost")
duration.means("for as long as ~ remains on the battlefield", "source leaves")
duration.means("for as long as ~ remains tapped", "source untaps")


def modify(change: Change | None = None, **fields: object) -> Parts:
    return (structs.replace(Modify(SUBJECT, change or Change()), **fields),)


def rule(name: RuleName, against: Things | None = None, amount: int = 0) -> Parts:
    return (GameRule(SUBJECT, name, against, amount),)


def merged(parts: Parts) -> Parts:
    """One `Modify` for each subject, so that it picks what it affects once (CR 613.6)."""
    found: list[Continuous] = []
    for part in parts:
        twin = next(
            (
                p
                for p in found
                if isinstance(p, Modify) and isinstance(part, Modify) and p.what == part.what
            ),
            None,
        )
        joined = _joined(twin, part) if twin and isinstance(part, Modify) else None
        if twin and joined:
            found[found.index(twin)] = joined
        else:
            found.append(part)
    return tuple(found)


def _joined(first: Modify, second: Modify) -> Modify | None:
    def fields(
        a: Modify | Change, b: Modify | Change, blank: Modify | Change
    ) -> dict[str, object] | None:
        found = {}
        for name in a.__struct_fields__:
            mine, theirs, unset = (getattr(it, name) for it in (a, b, blank))
            if name in ("what", "change") or theirs == unset:
                continue
            if mine != unset and not (isinstance(unset, tuple)):
                return None
            found[name] = theirs if mine == unset else mine + theirs
        return found

    outer, inner = (
        fields(first, second, Modify(THIS)),
        fields(first.change, second.change, Change()),
    )
    if outer is None or inner is None:
        return None
    return structs.replace(first, change=structs.replace(first.change, **inner), **outer)


traits.add("_", some(trait, "and"), lambda found: merged(sum(found, ())))
traits.add("_ , and _", trait, trait, lambda first, second: merged(first + second))

# Size

trait.add(
    "get(s) [an additional] _", lex.bonus, lambda by: modify(power=by.power, toughness=by.toughness)
)
trait.add(
    "get(s) [an additional] _ for each _",
    lex.bonus,
    for_each,
    lambda by, n: modify(power=times(by.power, n), toughness=times(by.toughness, n)),
)
trait.add("has|have base power and toughness _", lex.size, lambda it: _sized(it))
trait.add("has|have base power _", count, lambda n: modify(base_power=n))


def _sized(size: lex.Size | None) -> Parts:
    return modify(base_power=size.power, base_toughness=size.toughness) if size else ()


# Abilities


def readable(text: str) -> tuple[Ability, ...] | None:
    """A quoted ability, if it has one meaning that the engine carries out."""
    found = binding.only_meaning(ability.whole(Text(text)), Setting(is_creature=True))
    return found and tuple(structs.replace(one, text=text.replace("~", "this")) for one in found)


def grantable(text: str) -> tuple[Ability, ...] | None:
    found = readable(text)
    found = found and tuple(map(_as_granted, found))
    return found if found and can_be_granted(found) else None


def _as_granted(ability: Ability) -> Ability:
    """Only an object's own ability defines its size (CR 604.3a): a granted one sets it."""
    if not isinstance(ability, Static) or not any(getattr(p, "defining", 0) for p in ability.parts):
        return ability
    parts = (
        structs.replace(p, defining=False) if isinstance(p, Modify) else p for p in ability.parts
    )
    return structs.replace(ability, parts=tuple(parts), zone="battlefield")


def can_be_granted(abilities: tuple[Ability, ...]) -> bool:
    """The layers meet a granted static ability too late for it to change types or colours."""
    statics = [part for one in abilities if isinstance(one, Static) for part in one.parts]
    changes = [part for part in statics if isinstance(part, Modify)]
    return not any(
        p.change != Change(gain=p.change.gain, lose=p.change.lose)
        or min(layers_of(p), default=ABILITIES) < ABILITIES
        or p.defining
        or p.borrows
        or any(holds_a(one, Modify) for one in p.grants if isinstance(one, Static))
        for p in changes
    )


one_granted: Rule[tuple[Ability, ...]] = Rule()
one_granted.add(
    "_",
    keyword,
    lambda found: (
        found
        if all(
            getattr(a, "zone", None) in (None, "battlefield")
            and not isinstance(a, Way | ExtraCost | Enchant)
            for a in found
        )
        else None
    ),
)
one_granted.add("_", lex.quoted, grantable)
granted.add("_", some(one_granted, "and"), lambda found: sum(found, ()))


def gains(abilities: tuple[Ability, ...]) -> Parts:
    simple = [a for a in abilities if isinstance(a, Keyword) and a.name in KEYWORDS]
    grants = tuple(a for a in abilities if a not in simple)
    return modify(Change(gain=tuple(a.name for a in simple)), grants=grants)


trait.add("[also] gain(s)|has|have _", granted, gains)
trait.add("lose(s) _", some(lex.simple_keyword, "and"), lambda words: modify(Change(lose=words)))
trait.add(
    "lose(s) _",
    one_of({word: word for word in ("flanking", "phasing", ALL_LANDWALK)}),
    lambda word: modify(Change(lose=(word,))),
)
trait.means(f"has|have {CHOSEN_LANDWALK}", modify(Change(gain=(CHOSEN_LANDWALK,))))
trait.means("lose(s) all [other] abilities", modify(Change(lose_all=True)))

# Types and colours

colors: Rule[str] = Rule()
colors.add("_", some(lex.color, "and"), lambda found: "".join(c for c in COLORS if c in found))
colors.means("colorless", "")
ADDS_TYPES, ADDS_BOTH = "types", "colors and types"
in_addition = one_of(
    {
        "in addition to its|their other [creature] types": ADDS_TYPES,
        "in addition to its|their other colors and types": ADDS_BOTH,
        "that 's still a|an land|planeswalker|artifact|enchantment": ADDS_TYPES,
        "that are still lands": ADDS_TYPES,
    }
)
any_subtype, any_type = Rule[str](), Rule[str]()
any_subtype.include(lex.subtype, lex.subtypes)
any_type.include(lex.card_type, lex.card_types)
extra: Rule[Parts] = Rule()
extra.add("with _", granted, gains)
extra.add("with base power and toughness _", lex.size, _sized)
extra.add(
    "with base power and toughness _ and _",
    lex.size,
    granted,
    lambda size, it: _sized(size) + gains(it),
)
extra.add("named _", lex.name, lambda name: modify(Change(name=name)))
Identity = tuple[lex.Size | None, str | None, tuple[str, ...], tuple[str, ...]]
identity: Rule[Identity] = Rule()
identity.add(
    "[a|an] _ _ _ _",
    Maybe(lex.size),
    Maybe(colors),
    Maybe(sequence(any_subtype)),
    Maybe(sequence(any_type)),
    lambda size, color, subtypes, types: (
        (size, color, subtypes or (), types or ()) if subtypes or types else None
    ),
)


def takes_shape(it: Identity, extras: tuple[Parts, ...] | None, adding: str | None) -> Parts:
    size, color, subtypes, types = it
    keeps = bool(adding) or {*types} == {"Artifact", "Creature"}  # CR 205.1b
    change = Change(
        set_types=None if keeps or not types else types,
        add_types=types if keeps else (),
        set_subtypes=subtypes if subtypes and not adding else None,
        add_subtypes=subtypes if adding else (),
        set_colors=None if adding == ADDS_BOTH else color,
        add_colors=(color or "") if adding == ADDS_BOTH else "",
    )
    return merged(modify(change) + _sized(size) + sum(extras or (), ()))


IS = "is|are|'s|'re|become(s)"
trait.add(f"{IS} _ _ _", identity, Maybe(sequence(extra)), Maybe(in_addition), takes_shape)
trait.add(f"{IS} _", colors, lambda color: modify(Change(set_colors=color)))
trait.means(f"{IS} all colors", modify(Change(set_colors="".join(COLORS))))
trait.means(f"{IS} legendary", modify(Change(add_supertypes=("Legendary",))))
trait.means(f"{IS} the chosen color", modify(chosen="color"))
trait.means(f"{IS} the chosen type", modify(chosen="set type"))
trait.means(f"{IS} the chosen type in addition to its|their other types", modify(chosen="add type"))
trait.means("lose(s) all other card types and abilities", modify(Change(lose_all=True)))

# Combat and other rules

opposing: Rule[Things] = Rule()
opposing.include(tested)
opposing.add("_ or|and/or _", objects, objects, lambda a, b: Both((a, b)) if is_closed(a) else None)


def _unless(parts: Parts, test: Condition) -> Parts:
    return tuple(structs.replace(part, unless=test) for part in parts)


forbidden: Rule[Parts] = Rule()  # what follows "can't"
forbidden.means("attack", rule("can't attack"))
forbidden.means("block", rule("can't block"))
forbidden.means("attack or block", rule("can't attack") + rule("can't block"))
trait.add("can't _", forbidden, lambda parts: parts)
trait.add("can't _ unless _", forbidden, condition, _unless)
for template, parts in {
    "can't attack alone": rule("can't attack alone"),
    "can't block alone": rule("can't block alone"),
    "can't attack or block alone": rule("can't attack alone") + rule("can't block alone"),
    "can't attack you or planeswalkers you control": rule("can't attack", YOU),
    "can't be blocked": rule("can't be blocked"),
    "can't block or be blocked": rule("can't block") + rule("can't be blocked"),
    "can't be blocked by more than one creature": rule("can't be blocked by more than one"),
    "can block an additional creature [each combat]": rule("can block more", amount=1),
    "can block any number of creatures": rule("can block more", amount=1000),
    "can attack as though it|they didn't have defender": rule("can attack despite defender"),
    "attack(s) each combat if able": rule("must attack"),
    "block(s) each combat if able": rule("must block"),
    "must be blocked if able": rule("must be blocked"),
    "assign(s) combat damage equal to its|their toughness rather than its|their power": rule(
        "deals damage by toughness"
    ),
    "don't|doesn't untap during its|their controller(s) 's untap step(s)": rule("doesn't untap"),
    "don't|doesn't untap during your untap step": rule("doesn't untap"),
    "can't attack , block , or crew vehicles": rule("can't attack")
    + rule("can't block")
    + rule("can't crew"),
    "can't have +1/+1 counters put on it|them": rule("can't get +1/+1 counters"),
    "can't have counters put on it|them": rule("can't get counters"),
    "can't be countered": rule("can't be countered"),
    "its activated abilities can't be activated": rule("can't activate"),
    "its activated abilities can't be activated unless they 're mana abilities": rule(
        "can't activate but for mana"
    ),
}.items():
    trait.means(template, parts)
trait.add("can't block _", opposing, lambda it: rule("can't block", it))
trait.add("can block only _", opposing, lambda it: rule("can block only", it))
trait.add("can't be blocked by _", opposing, lambda it: rule("can't be blocked", it))
trait.add("can't be blocked except by _", opposing, lambda it: rule("can be blocked only by", it))
trait.add(
    "can't be blocked except by _ or more creatures",
    lex.number,
    lambda n: rule("needs this many blockers", amount=n),
)

# These have their duration in the middle.
timed: Rule[Parts] = Rule()
timed.means("attack(s) this turn if able", rule("must attack"))
timed.means("block(s) this turn if able", rule("must block"))
timed.means("must be blocked this turn if able", rule("must be blocked"))
timed.means(
    "can attack this turn as though it|they didn't have defender",
    rule("can attack despite defender"),
)
timed.add("block(s) _ this turn if able", objects, lambda it: rule("must block", it))
timed.add(
    "can't be blocked this turn except by _",
    opposing,
    lambda it: rule("can be blocked only by", it),
)
timed.means("can't be regenerated this turn", rule("can't be regenerated"))
trait.add(
    "can block an additional _ creatures [each combat]",
    lex.number,
    lambda n: rule("can block more", amount=n),
)
trait.add(
    "is also a|an _", some(lex.subtype, "and"), lambda words: modify(Change(add_subtypes=words))
)
trait.means("is|are every creature type", modify(Change(gain=("changeling",))))
trait.means("is|are all creature types", modify(Change(gain=("changeling",))))
trait.means("gain(s) all creature types", modify(Change(gain=("changeling",))))
# Not shroud or hexproof: no ability is gained, and "your" is whoever controls the effect.
trait.means("can't be the target(s) of spells or abilities", rule("can't be targeted by"))
trait.means(
    "can't be the target(s) of spells or abilities your opponents control",
    rule("can't be targeted by", Any(Objects(None, (ControlledBy(Any(OPPONENTS)),)))),
)
trait.means("can't become untapped", (Replace(Would("untap", SUBJECT)),))
trait.means("assign(s) no combat damage", (Replace(Would("damage", SUBJECT, word="combat")),))
trait.add(
    "can't block or be blocked by _",
    opposing,
    lambda it: rule("can't block", it) + rule("can't be blocked", it),
)
timed.means("attack(s) or block(s) this turn if able", rule("must attack") + rule("must block"))
trait.add("has|have base toughness _", count, lambda n: modify(base_toughness=n))
equal_size: Rule[Parts] = Rule()
equal_size.add(
    "[base] power and toughness each equal to _",
    amount,
    lambda n: modify(base_power=n, base_toughness=n),
)
trait.add("has|have _", equal_size, lambda parts: parts)
extra.add("with _", equal_size, lambda parts: parts)
extra.add(
    "with base power and toughness _ , _ , and _",
    lex.size,
    one_granted,
    one_granted,
    lambda size, first, second: _sized(size) + gains(first + second),
)
trait.add("_ become(s) that color", just_chosen, lambda _: modify(chosen="color"))


clause.add(
    "_ for the rest of the game",
    state,
    lambda parts: Apply(parts) if all(isinstance(part, GameRule) for part in parts) else None,
)
