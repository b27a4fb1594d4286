"""Hands: drawing some or none, and discarding all of a kind or all but a few."""

from msgspec import structs

from bot.engine.actions.drawing import draw
from bot.engine.asking import choose_number
from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Discard, Draw, Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import OneOf, Seq
from bot.engine.effects.library import Show
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Triggered
from bot.engine.words.amounts import Count, NotBelowZero, Plus
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import AnyOf, Not, OwnedBy, Same, Shares
from bot.engine.words.groups import Among, Objects
from bot.engine.words.node import Amount, Filter, Group, Num, Things, holds_a, phrase
from bot.engine.words.targets import tag
from bot.engine.words.things import THIS, YOU, Chosen, Each, FromEvent, Named, Those
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.adjectives import kind
from bot.oracle.grammar.amounts import counted, times
from bot.oracle.grammar.cards import cards, discarded, wanted_card
from bot.oracle.grammar.choices import choice
from bot.oracle.grammar.clauses import orders, reports
from bot.oracle.grammar.conditions import NONE, fact, within
from bot.oracle.grammar.costs import act
from bot.oracle.grammar.groups import CARD, all_of, narrowed, zones_of
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import (
    Noun,
    action,
    amount,
    any_player,
    count,
    effect,
    for_each,
    noun,
    objects,
    owner,
    player,
    plural,
    singular,
    state,
    whose,
)
from bot.oracle.grammar.sentences import either_form
from bot.oracle.grammar.statics import habit, of
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.grammar.this_way import ExiledFromHand
from bot.oracle.grammar.triggers import acts
from bot.oracle.marks import SUBJECT, Pronoun, ThatMany, after, here
from bot.oracle.parser import Peek, Span, one_of

# Drawing


class DrawUpTo(Draw, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        drawn: list[int] = []
        for seat in self.who.one_by_one(g, scope):
            most = max(self.amount.value(g, scope), 0)
            n = await choose_number(g, seat, "draw how many cards?", 0, most, "draw", scope, most)
            drawn += await draw(g, seat, n, scope)
        scope.named[self.label] = drawn
        return True

    def __str__(self) -> str:
        return phrase(f"{self.who} draws up to {self.amount} card(s)", tag(self.label))


action.add("draw(s) up to _ cards _", count, after, lambda n, at: DrawUpTo(SUBJECT, n, at))
amount.add("_ the difference", here, lambda at: ThatMany(at, "difference"))
cards.add("_ cards minus _", count, lex.number, lambda n, less: NotBelowZero(Plus(n, Num(-less))))
cards.add(
    "_ as many cards as they|you discarded this way", here, lambda at: ThatMany(at, "discard")
)
_in_draw_step = Peek(lambda text, at: True if "draw step" in text.between(0, at) else None)
action.add(
    "draw(s) _ _ additional card(s) for each _ _",
    _in_draw_step,
    count,
    for_each,
    after,
    lambda _, n, each, at: Draw(SUBJECT, times(n, each), at),
)

# Discarding


def _all_such(group: Group) -> Things | None:
    wanted = wanted_card(group)
    if not wanted or not wanted.parts:
        return None
    return Each(Objects("hand", (*wanted.parts, OwnedBy(SUBJECT))))


discarded.add("all _", plural, _all_such)
discarded.add("_", objects, lambda them: them if isinstance(them, Those) else None)
last_suffix.add("of each of _ colors", owner, lambda it: Shares("colors", it))


def _all_but(kept: Chosen, verb: str, at: int) -> Effect | None:
    if zones_of(kept.group) not in ([{"hand"}] if verb == "discard" else [{"hand"}, {"graveyard"}]):
        return None
    rest = Each(narrowed(kept.group, Not(Same(Named(kept.label)))))
    lose = Discard(SUBJECT, rest, at) if verb == "discard" else Move(rest, "exile", who=SUBJECT)
    return Seq((Pick(kept, SUBJECT), lose))


action.add(
    "choose(s) _ and _ the rest _",
    choice,
    one_of({"discard(s)": "discard", "exile(s)": "exile"}),
    after,
    _all_but,
)

# Looking

choice.add(
    "_ a card at random in _ hand",
    here,
    whose,
    lambda at, who: Chosen(Objects("hand", (OwnedBy(who),)), at_random=True, label=at),
)


def _in_it(at: int, first: Filter, second: Noun) -> Amount | None:
    """ "Each Mountain and red card in it", where a card that is both counts once."""
    wanted = None if second.plural else wanted_card(second.group)
    if not wanted or not wanted.parts:
        return None
    return Count(Each(Among(Pronoun(at, "rest"), (AnyOf((first, all_of(wanted.parts))),))))


counted.add("_ _ and _ in it", here, kind, noun, _in_it)


# One word of a choice may be inflected and the other not: "unless they sacrifice … or discards …".
either_form.add(
    "_ or _",
    Span(orders),
    Span(reports),
    lambda a, b: OneOf((a[0], b[0]), SUBJECT, (a[1], b[1])),
)
choice.add(
    "_ cards from _ hand equal to _",
    here,
    whose,
    amount,
    lambda at, who, n: Chosen(Objects("hand", (OwnedBy(who),)), n, label=at),
)
possessor.add(
    "_ all cards from it _",
    here,
    last_suffix,
    lambda at, part: Each(Among(Pronoun(at, "rest"), (part,))),
)
# Some printings' text has "draws card for each".
cards.add("card for each _", for_each, lambda n: n if isinstance(n, ExiledFromHand) else None)
counted.add(
    "card(s) _ discarded this turn",
    player,
    lambda who: None if who == YOU else Tally(When("move", who=who, word="discard")),
)
paragraph.means(
    "you may discard ~ any time you could cast an instant .",
    (Activated((), Discard(YOU, THIS), "hand", special=True, name="discard"),),  # CR 116.2e
)
state.add("_ _ and _", any_player, habit, habit, lambda who, a, b: of(who, a + b))

# The first card drawn


class LaterDraw(When, frozen=True):
    def __str__(self) -> str:
        return f"{self.who} draws a card other than their draw step's first"


acts.means(
    "draw(s) a card except the first one you|they draw in each of your|their draw steps",
    LaterDraw("draw", who=SUBJECT, word=""),
)


def _revealing_the_first(group: Group, then: Effect) -> tuple[Ability, ...] | None:
    if not (wanted := wanted_card(group)) or holds_a(then, Pronoun):
        return None
    first = When("draw", who=YOU, nth=1)
    return (
        Triggered((first,), Show(FromEvent("obj"), True), at_once=True),
        Triggered((structs.replace(first, provided=Matches(FromEvent("obj"), wanted)),), then),
    )


paragraph.add(
    "reveal the first card you draw each turn . whenever you reveal a|an _ this way , _",
    singular,
    effect,
    _revealing_the_first,
)


class LastDrawn(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        draws = (e for e in g.state.history if (e.kind, e.seat) == ("draw", scope.you))
        return [event.obj for event in draws if event.obj is not None][-1:]

    def __str__(self) -> str:
        return "the last card that you drew this turn"


act.means("discard the last card you drew this turn", Spend("discard", LastDrawn()))


# What is held

fact.add(
    "have no _ in hand",
    plural,
    lambda it: (
        within(Count(Each(Objects("hand", (*it.parts, OwnedBy(SUBJECT))))), NONE)
        if isinstance(it, Objects) and not it.zone and it.parts != (CARD,)
        else None
    ),
)
