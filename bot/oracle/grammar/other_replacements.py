"""What replaces losing the game, losing life to damage, destruction, untapping and the like."""

from msgspec import structs

from bot.engine.effects.choices import ChooseWord
from bot.engine.effects.control import If, May
from bot.engine.effects.library import SearchesTop
from bot.engine.effects.life import GainLife, SetLife
from bot.engine.effects.permanents import Attach
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import Life, Plus
from bot.engine.words.conditions import Compared, During, Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.node import ZERO, AllHold, Group, Num, Things, holds_a
from bot.engine.words.replacements import (
    TURNED,
    Keep,
    Replace,
    Resize,
    SendTo,
    Skip,
    Would,
    as_enters,
)
from bot.engine.words.things import THIS, YOU, Any, Chosen, Host
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph, standing
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.replacements import (
    THAT_MUCH,
    counters,
    in_place_of,
    is_same,
    more_or_less,
    otherwise,
    replaces,
    same_player,
)
from bot.oracle.grammar.rules import (
    Parts,
    action,
    amount,
    any_player,
    clause,
    effect,
    objects,
    singular,
    state,
    static,
    tested,
    whose,
)
from bot.oracle.grammar.sentences import full
from bot.oracle.joining import in_turn, joined
from bot.oracle.marks import Pronoun, Rider, here, unsaid
from bot.oracle.parser import Rule, one_of

# Losing the game

losing: Rule[Would] = Rule()
losing.add("_ would lose the game", any_player, lambda who: Would("out", who=who))
replaces(losing, otherwise, in_place_of)
clause.add("_ life total becomes equal to _", whose, amount, SetLife)


def _life_floor(least: int, again: int) -> Parts | None:
    """The damage is still dealt in full, and a total that is lower already goes on falling."""
    spare = Plus(Life(YOU), Num(-least))
    crosses = AllHold((Compared(spare, ">=", ZERO), Compared(THAT_MUCH, ">", spare)))
    would = Would("lose life", who=YOU, word="damage", provided=crosses)
    return (Replace(would, Resize(spare)),) if least == again else None


state.add(
    "damage that would reduce your life total to less than _ reduces it to _ instead",
    lex.number,
    lex.number,
    _life_floor,
)

state.means(
    "damage doesn't cause you to lose life", (Replace(Would("lose life", who=YOU, word="damage")),)
)

# What befalls a permanent

befalling: Rule[Would] = Rule()
befalling.add("_ would be destroyed", tested, lambda it: Would("destroy", it))
befalling.add("_ would transform", tested, lambda it: Would("transform", it, word=""))
befalling.add(
    "_ would become attached to _", tested, tested, lambda it, to: Would("attach", it, whom=to)
)
befalling.add(
    "one or more _ would be removed from _",
    counters,
    tested,
    lambda kind, it: Would("remove counters", it, word=kind or None),
)
befalling.add(
    "_ would untap during your untap step",
    tested,
    lambda it: Would("untap", it, provided=During(("untap",), yours=True)),
)
replaces(befalling, otherwise, in_place_of)

# Other kinds are removed as costs, which would then have to be unpayable.
state.add(
    "stun counters can't be removed from _",
    tested,
    lambda it: (Replace(Would("remove counters", it, word="stun")),),
)


def _if_you_do(parts: Parts, then: Effect) -> tuple[Ability, ...] | None:
    first, *rest = parts
    if rest or not isinstance(first, Replace) or first.how != Skip():
        return None
    if not first.then:
        return (Static((structs.replace(first, then=then),)),) if first.question else None
    both = None if first.question else joined((first.then, Rider("if done", then, text="you")))
    return (Static((structs.replace(first, then=both),)),) if both else None


paragraph.add("_ . if you do , _ .", state, full, _if_you_do)

# "As …", for what is done as part of the event

standing.add(
    "as _ transforms into ~ , _",
    objects,
    effect,
    lambda it, what: (
        Static((Replace(Would("transform", it, word=TURNED), Keep(), what),))
        if unsaid(it) == THIS
        else None
    ),
)
action.add(
    "attach _ to _ a player", objects, here, lambda it, at: Attach(it, Chosen(PLAYERS, label=at))
)


class Remember(Effect, frozen=True):
    """Keeps a colour or type on the permanent, as one chosen while it enters is kept."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        if g.on_battlefield(scope.source):
            g.obj(scope.source).chosen = scope.chosen
            g.touch()
        return True

    def __str__(self) -> str:
        return "this remembers the choice"


def _as_attached(it: Things, host: Group, what: Effect) -> Ability | None:
    if unsaid(it) != THIS:
        return None
    what = in_turn((what, Remember())) if holds_a(what, ChooseWord) else what
    on_entering = as_enters(If(Matches(Host(), host), what))
    return Static((Replace(Would("attach", it, whom=Any(host)), Keep(), what), on_entering))


standing.add("as _ becomes attached to a|an _ , _", objects, singular, effect, _as_attached)

# A player's counters

gotten: Rule[str] = Rule()
gotten.include(counters)
gotten.means("{e}", "energy")
getting: Rule[Would] = Rule()
getting.add(
    "_ would get one or more _",
    any_player,
    gotten,
    lambda who, kind: Would("counters", who, word=kind or None),
)
gets: Rule[Replace] = Rule()
gets.add(
    "_ get(s) _ _ instead",
    same_player,
    more_or_less,
    gotten,
    lambda who, n, kind: Replace(Would("counters", origin=who, word=kind or None), Resize(n)),
)
replaces(
    getting,
    gets,
    lambda would, found: (
        in_place_of(would, found)
        if found.would.word == would.word and is_same(found.would.origin, would.what)
        else None
    ),
)

# A step

_begins: Rule[Would] = Rule()
_begins.add(
    "you would begin your _ step",
    one_of({name: name for name in ("untap", "upkeep", "draw")}),
    lambda name: Would("step", who=YOU, word=name),
)
_skips = one_of(
    {"you may skip that step instead": Replace(Would("step"), question="skip that step")}
)
replaces(_begins, _skips, in_place_of)

# Entering, at a price

_ENTERING = Would("move", THIS, dest="battlefield")
_price: Rule[Effect] = Rule()
_price.add("_", full, lambda what: what if what.is_cost or isinstance(what, May) else None)
paragraph.add(
    "if ~ would enter , _ instead . if you do , put ~ onto the battlefield . "
    "if you don't , put it into its owner 's graveyard .",
    _price,
    lambda what: (Static((Replace(_ENTERING, SendTo("graveyard"), unless=what),), zone=None),),
)
static.add(
    "if ~ would enter , instead _ , then put ~ onto the battlefield",
    full,
    lambda what: Static((Replace(_ENTERING, Keep(), unless=what),), zone=None),
)

# Something before a keyword action

_keyword_action = one_of({"explore(s)": "explore", "connive(s)": "connive"})
state.add(
    "if _ would _ , instead _ , then it|that [creature] _ [again]",
    tested,
    _keyword_action,
    full,
    _keyword_action,
    lambda it, word, first, again: (
        (Replace(Would("keyword", it, word=word), Keep(), first),) if word == again else None
    ),
)

_proliferating = one_of({"you would proliferate": Would("keyword", YOU, word="proliferate")})
replaces(_proliferating, otherwise, in_place_of)

# Gaining life

gaining: Rule[Would] = Rule()
gaining.add("_ would gain life", any_player, lambda who: Would("gain life", who=who))
replaces(
    gaining,
    otherwise,
    lambda would, it: None if it.then and holds_a(it.then, GainLife) else in_place_of(would, it),
)

# Further sentences about what was done in place of a draw


def _goes_on(parts: Parts, more: Effect) -> tuple[Ability, ...] | None:
    first, *rest = parts
    if rest or not isinstance(first, Replace) or first.would.kind != "draw" or not first.then:
        return None
    whole = joined((first.then, more)) if holds_a(more, Pronoun) else None
    return whole and (Static((structs.replace(first, then=whole),)),)


paragraph.add("_ . _", state, effect, _goes_on)

# Searching

state.add(
    "if _ would search a library , that player searches the top _ cards of that library instead",
    any_player,
    lex.number,
    lambda who, n: (SearchesTop(who, n),),
)
