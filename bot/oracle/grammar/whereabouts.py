"""Where things are taken from and where they go, in the words that fewer cards use."""

from bot.engine.effects.cards import Move
from bot.engine.effects.library import Search
from bot.engine.words.amounts import Stat
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, OwnedBy, Status
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import ONE, Amount, Group, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, YOU, Each, OwnerOf, Targeted, TopCards
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar import nouns
from bot.oracle.grammar.cards import arriving, sought, to, wanted_card, where
from bot.oracle.grammar.clauses import done_by, reports
from bot.oracle.grammar.groups import SPELL, zones_of
from bot.oracle.grammar.nouns import _Place, place
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import (
    Noun,
    amount,
    any_player,
    clause,
    count,
    noun,
    objects,
    plural,
    singular,
)
from bot.oracle.grammar.sentences import body, full, plain
from bot.oracle.joining import in_turn, steps, with_x
from bot.oracle.marks import SUBJECT, Said, after, here
from bot.oracle.parser import Peek

# Where from

# Before other words it would be part of an event: "is put into a graveyard from the battlefield".
_then_to = Peek(lambda text, at: text.words[at : at + 1] == ["to"] or None)
place.add("from the battlefield _", _then_to, lambda _: _Place("battlefield"))
_DIED = Meets(Compared(Tally(When("move", origin="battlefield", became=CURRENT)), ">=", ONE))
place.means(
    "that was|were put into your graveyard from the battlefield this turn",
    _Place("graveyard", (OwnedBy(YOU), _DIED)),
)


def _from_either(permanents: Group, cards: Group) -> Noun | None:
    fits = zones_of(permanents) == {"battlefield"} and zones_of(cards) == {"graveyard"}
    return Noun(Union((permanents, cards)), True) if fits else None


def _from_any_of_three(permanent: Group, card: Group) -> Noun | None:
    spell = Objects("stack", (SPELL,))
    return _from_either(permanent, card) and Noun(Union((spell, permanent, card)), False)


noun.add(
    "_ from the battlefield and/or _",
    nouns.plain,
    plural,
    lambda first, cards: _from_either(first.group, cards) if first.plural else None,
)
noun.add("spell , _ , or _", singular, singular, _from_any_of_three)
possessor.add(
    "_ all abilities _ control(s)",
    here,
    any_player,
    lambda at, who: Each(Objects("stack", (Status("ability"), ControlledBy(who))), at),
)

# "Shuffle your library, then reveal the top card."
_SHUFFLE_THEN = ["shuffle", "your", "library", ",", "then"]
_just_shuffled = Peek(lambda text, at: text.words[max(at - 6, 0) : at - 1] == _SHUFFLE_THEN or None)
_no_more = Peek(lambda text, at: text.words[at : at + 1] != ["of"] or None)
possessor.add(
    "_ _ the top card _", _just_shuffled, here, _no_more, lambda _, at, __: TopCards(YOU, ONE, at)
)
possessor.add(
    "_ _ the top _ cards _",
    _just_shuffled,
    here,
    count,
    _no_more,
    lambda _, at, n, __: TopCards(YOU, n, at),
)

# Searching for so many

sought.add(
    "a number of _ equal to _ _",
    plural,
    amount,
    after,
    lambda group, n, at: (
        Search(kind, n, SUBJECT, must_find=not kind.parts, label=at)
        if (kind := wanted_card(group))
        else None
    ),
)


def _search_for_x(search: Effect, n: Amount, rest: Effect) -> Effect | None:
    return with_x(in_turn((search, rest)), n) if isinstance(steps(search)[-1], Search) else None


full.add("_ , where x is _ , _", body, amount, plain, _search_for_x)

# Where to

_then_the_rest = Peek(lambda text, at: text.words[at : at + 3] == ["and", "the", "rest"] or None)
where.add("back _", _then_the_rest, lambda _: to("library"))
arriving.add(
    "with a number of [additional] _ counters on it equal to _",
    lex.counter_kind,
    amount,
    # The card's own numbers would have to be read before it has arrived.
    lambda kind, n: (
        None
        if any(isinstance(part, Stat) for part in n.walk())
        else (("counters", kind), ("how_many", n))
    ),
)


def _owner_goes_on(it: Things, at: int, more: Effect) -> Effect | None:
    if not isinstance(it, Target) or it.count != ONE:
        return None
    theirs = done_by(Said(at, OwnerOf(Targeted(it.slot)), "player"), more)
    return theirs and in_turn((Move(it, "library", shuffled=True), theirs))


clause.add(
    "the owner of _ _ shuffles it into their library , then _",
    objects,
    here,
    reports,
    _owner_goes_on,
)
