"""Static abilities: standing effects."""

from bot.engine.effects.lasting import Apply
from bot.engine.state import Change
from bot.engine.words.abilities import Continuous, Static
from bot.engine.words.amounts import Plus
from bot.engine.words.casting import CostChange, PayWith, Permit
from bot.engine.words.conditions import Negated, TurnOf
from bot.engine.words.filters import Is, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import AllHold, Condition, Group, Num, Things
from bot.engine.words.replacements import Replace
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, YOU, Any, Each, ExiledWith, TopCards
from bot.engine.words.ways import CAST, FREE, PLAY, Way
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import subject
from bot.oracle.grammar.groups import SPELL
from bot.oracle.grammar.periods import period
from bot.oracle.grammar.rules import (
    Parts,
    action,
    amount,
    any_player,
    clause,
    condition,
    duration,
    noun,
    objects,
    owner,
    plural,
    state,
    static,
    tested,
    traits,
    whose,
)
from bot.oracle.grammar.traits import rule
from bot.oracle.joining import with_x
from bot.oracle.marks import about, unsaid
from bot.oracle.parser import Maybe, Rule, some


def of(subject: Things, parts: Parts) -> Parts:
    return tuple(about(part, subject) for part in parts)


def uncast(group: Group) -> Group | None:
    """Spells, as they are matched while still being cast from somewhere."""
    if not isinstance(group, Objects) or group.zone != "stack":
        return None
    return Objects(None, tuple(part for part in group.parts if part != SPELL))


spells: Rule[Things] = Rule()
spells.add("_", plural, lambda group: (found := uncast(group)) and Any(found))
spells.add(
    "each _", noun, lambda it: None if it.plural else (found := uncast(it.group)) and Any(found)
)

# Of players

habit: Rule[Parts] = Rule()
habit.means("has|have hexproof", rule("hexproof"))
habit.means("has|have shroud", rule("can't be targeted by"))
habit.means("has|have no maximum hand size", rule("no maximum hand size"))
habit.means("may play an additional land", rule("extra lands", amount=1))
habit.add(
    "may play [up to] _ additional lands", lex.number, lambda n: rule("extra lands", amount=n)
)
habit.means("can't gain life", rule("can't gain life"))
habit.means("can't lose the game", rule("can't lose"))
habit.means("can't win the game", rule("can't win"))
habit.add("can't cast _", spells, lambda which: rule("can't cast", which))
habit.means("may look at the top card of your library any time", rule("sees top card"))
habit.means("don't lose unspent mana as steps and phases end", rule("keeps mana"))
state.add("_ _", any_player, habit, of)
state.means("play with the top card of your library revealed", of(YOU, rule("shows top card")))
habit.means("play(s) with their hand(s) revealed", rule("shows hand"))
habit.means("play(s) with the top card of their library|libraries revealed", rule("shows top card"))
state.means("play with your hand revealed", of(YOU, rule("shows hand")))
state.add(
    "you may cast _ as though they had flash", spells, lambda which: of(which, rule("has flash"))
)
state.add(
    "you control _",
    objects,
    lambda it: (Modify(it, controller=YOU),) if not isinstance(it, Each) else None,
)

_LANDS = Objects(None, (Is("Land"),))
playable: Rule[tuple[Group, Way]] = Rule()
playable.means("play lands", (_LANDS, PLAY))
playable.add("cast _", spells, lambda it: (it.group, CAST) if isinstance(it, Any) else None)
source: Rule[Things] = Rule()
source.means("from the top of your library", TopCards(YOU))
source.means("from your graveyard", Each(Objects("graveyard", (OwnedBy(YOU),))))
source.means("from among cards exiled with ~", ExiledWith())
state.add(
    "you may _ _",
    some(playable, "and"),
    source,
    lambda found, where: tuple(Permit(where, way, Any(kind)) for kind, way in found),
)

# Of objects

state.add(
    "all creatures able to block _ do so",
    objects,
    lambda it: of(it, rule("must be blocked by all")),
)
state.add(
    "activated abilities of _ can't be activated", tested, lambda it: of(it, rule("can't activate"))
)
state.means(
    "you may choose not to untap ~ during your untap step", of(THIS, rule("may stay tapped"))
)
state.means(
    "you may have ~ assign its combat damage as though it weren't blocked",
    of(THIS, rule("may assign damage as unblocked")),
)
state.add(
    "_ activated abilities can't be activated", owner, lambda it: of(it, rule("can't activate"))
)
state.add(
    "_ activated abilities can't be activated unless they 're mana abilities",
    owner,
    lambda it: of(it, rule("can't activate but for mana")),
)
state.add(
    "activated abilities of _ can't be activated unless they 're mana abilities",
    tested,
    lambda it: of(it, rule("can't activate but for mana")),
)
hand_size: Rule[Parts] = Rule()
hand_size.add("_", lex.number, lambda n: rule("hand size is", amount=n))
hand_size.add("increased by _", lex.number, lambda n: rule("hand size changes by", amount=n))
hand_size.add("reduced by _", lex.number, lambda n: rule("hand size changes by", amount=-n))
state.add("_ maximum hand size is _", whose, hand_size, of)
state.add(
    "you and _ have|gain hexproof",
    objects,
    lambda them: (*of(YOU, rule("hexproof")), Modify(them, Change(gain=("hexproof",)))),
)
state.add(
    "you may cast _ from your hand without paying their mana costs",
    spells,
    lambda it: (
        (Permit(Each(Objects("hand", (OwnedBy(YOU),))), FREE, it),)
        if isinstance(it, Any) and isinstance(it.group, Objects)
        else None
    ),
)
state.add(
    "_ can't cast more than one spell each turn",
    any_player,
    lambda who: (GameRule(who, "casts one spell a turn"),),
)

# Putting it together

standing: Rule[Parts] = Rule()
standing.include(state)
standing.add("_ _", subject, traits, of)
standing.add(
    "_ power and toughness are each equal to _",
    owner,
    amount,
    lambda it, n: (Modify(it, base_power=n, base_toughness=n, defining=unsaid(it) == THIS),),
)
standing.add(
    "_ power and toughness are each _",
    owner,
    lex.number,
    lambda it, n: (
        Modify(it, base_power=Num(n), base_toughness=Num(n), defining=unsaid(it) == THIS),
    ),
)
standing.add(
    "_ power is equal to _",
    owner,
    amount,
    lambda it, n: (Modify(it, base_power=n, defining=unsaid(it) == THIS),),
)
standing.add(
    "_ toughness is equal to _",
    owner,
    amount,
    lambda it, n: (Modify(it, base_toughness=n, defining=unsaid(it) == THIS),),
)
standing.add(
    "~ 's power is equal to _ and its toughness is equal to that number plus _",
    amount,
    lex.number,
    lambda n, more: (Modify(THIS, base_power=n, base_toughness=Plus(n, Num(more)), defining=True),),
)
standings: Rule[Parts] = Rule()
standings.add("_", some(standing, "and"), lambda found: sum(found, ()))


def _flash_as_a_rule(part: Continuous) -> Continuous:
    """A card that gives itself flash needs it before it is on the battlefield (CR 113.6e)."""
    what = getattr(part, "what", None)
    its_own = what and unsaid(what) == THIS and part == Modify(what, Change(gain=("flash",)))
    return GameRule(THIS, "has flash") if its_own else part


def stands(parts: Parts, test: Condition | None = None) -> Static:
    """One that is only about the card itself as a card works wherever that is (CR 113.6)."""
    parts = tuple(map(_flash_as_a_rule, parts))
    anywhere = all(
        unsaid(getattr(part, "what", None)) == THIS
        and (
            isinstance(part, CostChange | PayWith)
            or getattr(part, "defining", False)
            or getattr(part, "name", "").endswith(("countered", "flash"))
            or (isinstance(part, Replace) and part.would.kind == "move" and not part.would.origin)
        )
        for part in parts
    )
    return Static(parts, test, None if anywhere else "battlefield")


bare: Rule[Static] = Rule()
bare.add("_", standings, stands)
bare.add("_ as long as _", standings, condition, stands)
bare.add("_ if _", standings, condition, stands)
bare.add("_ on each of your turns", standings, lambda parts: stands(parts, TurnOf(YOU)))
bare.add("_ during _", standings, period, stands)
bare.add(
    "_ unless _",
    standings,
    condition,
    lambda parts, test: (
        None
        if any(getattr(p, "name", "") in ("can't attack", "can't block") for p in parts)
        else stands(parts, Negated(test))
    ),
)
bare.add("as long as _ , _", condition, standings, lambda test, parts: stands(parts, test))
bare.add("if _ , _", condition, standings, lambda test, parts: stands(parts, test))
bare.add("during _ , _", period, standings, lambda test, parts: stands(parts, test))
bare.add(
    "as long as _ , _ during _",
    condition,
    standings,
    period,
    lambda test, parts, when: stands(parts, AllHold((test, when))),
)
bare.add(
    "during _ , _ as long as _",
    period,
    standings,
    condition,
    lambda when, parts, test: stands(parts, AllHold((when, test))),
)
static.include(bare)
static.add("_ , where x is _", bare, amount, with_x)
clause.add(
    "_ base power and toughness become _ _",
    owner,
    lex.size,
    Maybe(duration),
    lambda it, size, until: Apply(
        (Modify(it, base_power=size.power, base_toughness=size.toughness),), until or "forever"
    ),
)
clause.add(
    "_ base power become(s) [equal to] _ _",
    owner,
    amount,
    Maybe(duration),
    lambda it, n, until: Apply((Modify(it, base_power=n),), until or "forever"),
)
action.add("gain(s) shroud _", duration, lambda until: Apply(rule("can't be targeted by"), until))
