"""Going round the table: "each opponent who …", "for each opponent, … that player controls"."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import IfDone, May, Seq
from bot.engine.words.amounts import Count, Life
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, Op, OwnedBy
from bot.engine.words.groups import Among, Players
from bot.engine.words.node import ONE, Group, Node, Things, holds_a, rebuilt
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, YOU, Any, Chosen, Each, Targeted
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.clauses import may, optional, orders
from bot.oracle.grammar.conditions import fact
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.results import seats
from bot.oracle.grammar.rules import clause, player
from bot.oracle.grammar.sentences import body, plain, qualified, single
from bot.oracle.marks import Pronoun, about, here
from bot.oracle.parser import Rule, Span, one_of

such: Rule[Group] = Rule()
_than: Rule[Op] = one_of({"more": ">", "less": "<"})
such.add("_ who _", seats, fact, lambda who, it: narrowed(who, Meets(about(it, CURRENT))))
such.add(
    "_ with _ life than you",
    seats,
    _than,
    lambda who, op: narrowed(who, Meets(Compared(Life(CURRENT), op, Life(YOU)))),
)
player.add("_ each _", here, such, lambda at, group: Each(group, at))
counted.add("_", such, lambda group: Count(Each(group)))
counted.means("player(s) [in the game]", Count(Each(PLAYERS)))


def _one_target_each(who: Players, what: Effect, least: int | None = 0) -> Effect | None:
    """Up to one for each is up to so many in all, with no two under one player's control."""
    targets = [part for part in what.walk() if isinstance(part, Target)]
    pronouns = [part for part in what.walk() if isinstance(part, Pronoun) and part.form != "other"]
    if len(targets) != 1 or len(pronouns) != 1 or pronouns[0].form != "player":
        return None
    target = targets[0]
    tie = OwnedBy if zones_of(target.group) == {"graveyard"} else ControlledBy
    theirs = tie(pronouns[0])
    if (target.count, target.least) != (ONE, least) or theirs not in target.walk():
        return None

    def spread(node: Node) -> Node:
        if node == theirs:
            return tie(Any(who))
        if node == target:
            node = structs.replace(
                target, count=Count(Each(who)), least=0, spread="different controllers"
            )
        return rebuilt(node, spread)

    return _each_optional(rebuilt(what, spread)) if tie is OwnedBy else rebuilt(what, spread)


def _each_optional(what: Effect) -> Effect | None:
    """ "You may" is said of each target. Those that are taken move together."""
    match what:
        case May(effect=Move(what=Target() as target) as move):
            taken = Chosen(Among(Targeted(target.slot)), None, 0)
            return Seq((Pick(target), structs.replace(move, what=taken)))
    return None if holds_a(what, May) else what


body.add("for each _ , _", seats, plain, _one_target_each)
body.add("for any number of _ , _", seats, plain, lambda who, it: _one_target_each(who, it, None))

# Each is asked in succession, whatever the others have said (CR 101.4).
anyone: Rule[Things] = Rule()
anyone.add("_ any _", here, seats, lambda at, who: Each(who, at))
optional.add("_ may _", anyone, Span(orders), may)
optional.add(
    "_ may have _", anyone, Span(clause), lambda who, found: May(found[0], who, f"have {found[1]}")
)
qualified.add(
    "_ unless _ has _",
    single,
    player,
    Span(clause),
    lambda what, who, found: (
        None
        if isinstance(who, Each)
        else IfDone(May(found[0], who, f"have {found[1]}"), None, what)
    ),
)
