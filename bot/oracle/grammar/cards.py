"""Moving cards: draw, discard, mill, search, return, exile, reveal."""

from msgspec import structs

from bot.engine.actions.zones import BOTTOM
from bot.engine.effects.cards import SECOND_OR_BOTTOM, TOP_OR_BOTTOM, Discard, Draw, Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import Seq
from bot.engine.effects.library import Mill, RevealUntil, Scry, Search, Show, Shuffle
from bot.engine.state import Zone
from bot.engine.words.amounts import Half, Plus
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, OwnedBy
from bot.engine.words.groups import Among, Objects
from bot.engine.words.node import ONE, Amount, Group, Num, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Any, Chosen, Each, Named
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import cards_in, rounded, times
from bot.oracle.grammar.choices import choice
from bot.oracle.grammar.costs import from_hand
from bot.oracle.grammar.groups import CARD, all_of
from bot.oracle.grammar.references import quantity
from bot.oracle.grammar.rules import (
    action,
    amount,
    clause,
    count,
    for_each,
    noun,
    objects,
    owner,
    picked,
    player,
    singular,
)
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, Subject, about, after, here, swapped, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, one_of, sequence

cards: Rule[Amount] = Rule()
cards.add("_ card(s)", count, lambda n: n)
cards.add("_ card(s) for each _", count, for_each, times)
cards.add("[a number of] cards equal to _", amount, lambda n: n)
cards.add("_ cards plus _", count, lex.number, lambda n, more: Plus(n, Num(more)))
action.add("draw(s) _ _", cards, after, lambda n, at: Draw(SUBJECT, n, at))
action.add("draw(s) another card _", after, lambda at: Draw(SUBJECT, ONE, at))
# A card is additional only to the draw step's, or to one that the text has drawn already.
drawn = Peek(lambda text, at: True if {"draw", "draws"} & {*text.words[: at - 1]} else None)
action.add(
    "draw(s) _ _ additional card(s) _", drawn, count, after, lambda _, n, at: Draw(SUBJECT, n, at)
)
action.add("mill(s) _ _", cards, after, lambda n, at: Mill(SUBJECT, n, at))
action.add(
    "mill(s) half their library _",
    rounded,
    lambda up: Mill(SUBJECT, Half(cards_in("library", Subject("their")), up)),
)
action.add("scry|scries _", count, lambda n: Scry("scry", n, SUBJECT))
action.add("surveil(s) _", count, lambda n: Scry("surveil", n, SUBJECT))

HAND = Objects("hand", (OwnedBy(SUBJECT),))
discarded: Rule[Things] = Rule()
discarded.add("_", choice, lambda chosen: from_hand(chosen, SUBJECT))
discarded.add(
    "_ _ of them", here, count, lambda at, n: Chosen(Among(Pronoun(at, "made", "draw")), n)
)
discarded.add("_", objects, lambda it: it if isinstance(it, Pronoun) else None)
discarded.add("[all the cards in] _ hand", lex.possessive, lambda own: about(Each(HAND), own))
discarded.add("_ card(s) for each _", count, for_each, lambda n, each: Chosen(HAND, times(n, each)))
discarded.add("[a number of] cards equal to _", amount, lambda n: Chosen(HAND, n))
action.add("discard(s) _ _", discarded, after, lambda what, at: Discard(SUBJECT, what, at))

# Where things go. Each is a `Move` that still lacks what it moves.


def to(dest: Zone, **fields: object) -> Move:
    return structs.replace(Move(SUBJECT, dest, who=SUBJECT), **fields)


owners = one_of({"your|their": "", "its|their|his|her owner(s) 's": ""})
where: Rule[Move] = Rule()
where.add("to|into _ hand(s)", owners, lambda _: to("hand"))
where.add("to|into _ graveyard(s)", owners, lambda _: to("graveyard"))
where.means("into that player 's graveyard", to("graveyard"))
where.means("to|onto the battlefield", to("battlefield"))
order = one_of({"in any order": "any", "in a random order": "random"})
library = one_of({"that player 's library": "", "that library": ""})
library.add("_ library|libraries", owners, str)
of_library: Rule[str] = Rule()
of_library.add("of _", library, str)
where.add(
    "[back] on top _ _",
    Maybe(of_library),
    Maybe(order),
    lambda _, how: to("library", order=how or ""),
)
where.add(
    "on the bottom _ _",
    Maybe(of_library),
    Maybe(order),
    lambda _, how: to("library", position=BOTTOM, order=how or ""),
)
where.means("back in any order", to("library", order="any"))
where.add("into _ _ from the top", library, lex.ordinal, lambda _, n: to("library", position=n - 1))

Manner = tuple[tuple[str, object], ...]
arriving: Rule[Manner] = Rule()
arriving.means("tapped", (("tapped", True),))
arriving.means("tapped and attacking", (("tapped", True), ("attacking", True)))
arriving.means("tapped and transformed", (("tapped", True), ("transformed", True)))
arriving.means("transformed", (("transformed", True),))
arriving.means("under your control", (("yours", True),))
arriving.means("under its|their|his|her owner(s) 's control", (("to_owner", True),))
arriving.add(
    "with _ [additional] _ counter(s) on it|them|him|her",
    count,
    lex.counter_kind,
    lambda n, kind: (("counters", kind), ("how_many", n)),
)
arriving.add(
    "with _ _ counter(s) on each of them",
    count,
    lex.counter_kind,
    lambda n, kind: (("counters", kind), ("how_many", n)),
)
arriving.add(
    "under _ 's control", player, lambda who: (("who", who),) if isinstance(who, Target) else None
)
arriving.add("attached to _", objects, lambda host: (("attached_to", host),))
arriving.add(
    "attached to _",
    choice,
    lambda host: (("attached_to", host),) if host.zones() == {"battlefield"} else None,
)
arriving.add(
    "attached to _",
    player,
    lambda who: (("attached_to", who),) if isinstance(who, Target) else None,
)


def _arrives(move: Move, manners: tuple[Manner, ...]) -> Move | None:
    fields = dict(field for one in manners for field in one)
    if move.dest != "battlefield" or len(fields) < sum(map(len, manners)):
        return None
    if fields.pop("yours", False):
        fields["who"] = YOU
    return structs.replace(move, **fields)


destination: Rule[Move] = Rule()
destination.include(where)
destination.add("_ _", where, sequence(arriving), _arrives)
origin: Rule[Zone] = one_of(
    {"from your|their|a graveyard": "graveyard", "from your hand": "hand", "from exile": "exile"}
)


def moved(what: Things, source: Zone | None, move: Move, at: int) -> Effect | None:
    if source and not (unsaid(what) == THIS or isinstance(what, Pronoun)):
        return None
    if isinstance(move.who, Target) and not isinstance(what, Pronoun):
        return None  # whoever controls it would be asked to choose it
    return structs.replace(move, what=what, origin=source, label=at)


leg: Rule[Effect] = Rule()
leg.add("_ _ _ _", picked, Maybe(origin), destination, after, moved)
action.add("put(s)|return(s) _", sequence(leg, "and", ", and", ","), in_turn)
action.add(
    "put(s)|return(s) _ _ _",
    destination,
    picked,
    after,
    lambda move, what, at: moved(what, None, move, at) if move.dest != "library" else None,
)
action.add(
    "exile(s) _ _ _",
    picked,
    Maybe(origin),
    after,
    lambda what, source, at: moved(what, source, to("exile"), at),
)
action.add(
    "exile _ until ~ leaves the battlefield _",
    picked,
    after,
    lambda what, at: moved(what, None, to("exile", until_source_leaves=True), at),
)
action.add(
    "exile _ with _ _ counter(s) on it",
    picked,
    count,
    lex.counter_kind,
    lambda what, n, kind: (
        None if kind[0] in "+-" else moved(what, None, to("exile", counters=kind, how_many=n), 0)
    ),
)
action.add(
    "shuffle(s) _ _ into _ _",
    picked,
    Maybe(origin),
    library,
    after,
    lambda what, source, _, at: moved(what, source, to("library", shuffled=True), at),
)
action.add(
    "shuffle(s) _ hand and graveyard into your|their library",
    lex.possessive,
    lambda own: Seq(
        tuple(
            Move(Each(Objects(zone, HAND.parts)), "library", who=own, shuffled=True)
            for zone in ("hand", "graveyard")
        )
    ),
)
action.means("shuffle(s)", Shuffle(SUBJECT))
action.add("shuffle(s) _ library", lex.possessive, Shuffle)


def _owner_decides(it: Things, position: int) -> Effect:
    return Move(it, "library", position=position)


ends = one_of({
    "puts it on [their choice of] the top or bottom of their library": TOP_OR_BOTTOM,
    "puts it into their library second from the top or on the bottom": SECOND_OR_BOTTOM,
})  # fmt: skip
clause.add("_ owner _", owner, ends, _owner_decides)
clause.add("the owner of _ _", objects, ends, _owner_decides)
clause.add(
    "the owner of _ shuffles it into their library",
    objects,
    lambda it: Move(it, "library", shuffled=True),
)

# Looking and searching

action.add("reveal(s) _ _", picked, after, lambda what, at: Show(what, True, SUBJECT, label=at))


def _look_at(what: Things) -> Effect:
    """ "An opponent's hand" is one opponent's, whom the one who looks chooses."""
    match what:
        case Each(group=Objects(parts=(OwnedBy(who=Any() as who),))) if who.label:
            one = Chosen(who.group, label=who.label)
            hand = swapped(what, who, Named(who.label))
            return Seq((Pick(one, SUBJECT), Show(hand, False, SUBJECT)))
    return Show(what, False, SUBJECT)


action.add("look(s) at _", picked, _look_at)


def wanted_card(group: Group) -> Objects | None:
    if not isinstance(group, Objects) or group.zone or CARD not in group.walk():
        return None
    return Objects(None, tuple(part for part in group.parts if part != CARD))


def _search(group: Group, n: Amount | None, at: int, exact: bool = False) -> Search | None:
    wanted = wanted_card(group)
    return wanted and Search(wanted, n, SUBJECT, must_find=exact and not wanted.parts, label=at)


sought: Rule[Search] = Rule()
sought.add(
    "_ _ _",
    quantity,
    noun,
    after,
    lambda n, it, at: (
        _search(it.group, n.most, at, n.least is None) if n.plural == it.plural else None
    ),
)
sought.add(
    "a|an _ or a|an _ _",
    singular,
    singular,
    after,
    lambda a, b, at: (
        _search(Objects(None, (CARD, AnyOf((all_of(a.parts), all_of(b.parts))))), ONE, at)
        if isinstance(a, Objects) and isinstance(b, Objects) and not a.zone and not b.zone
        else None
    ),
)
action.add("search(es) _ library for _", lex.possessive, sought, lambda own, it: about(it, own))
action.add(
    "search(es) _ library and/or graveyard for _",
    lex.possessive,
    sought,
    lambda own, it: structs.replace(about(it, own), graveyard_too=True),
)
action.add(
    "reveal(s) _ cards from the top of _ library until you|they reveal a|an _ _",
    here,
    lex.possessive,
    singular,
    after,
    lambda at, own, group, end: (
        (wanted := wanted_card(group)) and RevealUntil(wanted, own, at, end)
    ),
)
action.add(
    "put _ on top of their owners 's libraries , then those players shuffle",
    picked,
    lambda them: Move(them, "library", shuffled=True),
)
