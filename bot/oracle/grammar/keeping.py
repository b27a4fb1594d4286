"""Each player chooses some things, and something befalls the rest (CR 101.4)."""

from typing import ClassVar

from msgspec import structs

from bot.cards.card import BASIC_LANDS
from bot.engine.effects.cards import Destroy, Discard, Sacrifice
from bot.engine.effects.control import ForEach, Seq
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Is, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import (
    Amount,
    Filter,
    Group,
    Node,
    Site,
    Things,
    each,
    listed,
    rebuilt,
)
from bot.engine.words.things import CURRENT, YOU, Chosen, Each
from bot.engine.words.together import Together
from bot.engine.world import World
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import clause, player, plural, sentence, singular
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import Pronoun
from bot.oracle.parser import Maybe, Peek, Rule, one_of, series, some

_KEPT = -62  # a label
_THEIRS = ControlledBy(CURRENT)
_EVERYONE = Each(PLAYERS)


class Keep(Effect, frozen=True):
    """One thing may fill several of the choices."""

    who: Things
    choices: tuple[Chosen, ...]
    chooser: Things | None = None  # or else each for themselves

    iterates: ClassVar = ("who",)

    async def resolve(self, g: World, scope: Scope) -> bool:
        kept: list[int] = []
        for seat in each(self.who.present(g, scope), scope):
            chooser = scope.you if self.chooser else seat
            helps = g.player(chooser).team == g.player(seat).team
            picked: list[int] = []
            for choice in self.choices:
                picked += await choice.pick(g, scope, "keep", "help" if helps else "harm", chooser)
            if seen := [g.name(one) for one in dict.fromkeys(picked) if g.on_battlefield(one)]:
                g.say(f"{mark(chooser)} chooses {listed(seen)}.", chooser)
            kept += picked
        scope.named[_KEPT] = kept
        return True

    def __str__(self) -> str:
        return f"for {self.who}, {self.chooser or 'that one'} chooses {listed(self.choices)}"


class NotChosen(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return thing not in scope.named.get(_KEPT, ())

    def works_in(self, site: Site) -> bool:
        return any(isinstance(part, Keep) for part in site.parts)

    def __str__(self) -> str:
        return "not chosen"


def _own(node: Node) -> Node:
    """With "they" as the player who is choosing."""
    return CURRENT if isinstance(node, Pronoun) and node.form == "player" else rebuilt(node, _own)


def _of_theirs(group: Group) -> Objects | None:
    own = rebuilt(group, _own)
    fits = isinstance(own, Objects) and own.zone == "battlefield" and _THEIRS in own.parts
    return own if fits and isinstance(own, Objects) else None


def _rest_of(group: Objects) -> Things:
    """Without any limit on how many go together."""
    return Each(
        Objects(group.zone, (*(p for p in group.parts if not isinstance(p, Together)), NotChosen()))
    )


_Kept = tuple[tuple[Chosen, ...], Objects]
_kept: Rule[_Kept] = Rule()
_kept.add(
    "_",
    chosen,
    lambda it: (own := _of_theirs(it.group)) and ((structs.replace(it, group=own, label=0),), own),
)
_kind: Rule[tuple[Filter, ...]] = Rule()
_kind.add(
    "a|an _",
    singular,
    lambda it: it.parts if isinstance(it, Objects) and it.zone == "battlefield" else None,
)
_kinds: Rule[tuple[tuple[Filter, ...], ...]] = Rule()
_kinds.include(series(_kind, "and"))
_kinds.add("_ , _ , _ and _", _kind, _kind, _kind, _kind, lambda *four: four)
_kinds.means("a land of each basic land type", tuple((Is(name),) for name in BASIC_LANDS))


def _one_of_each(kinds: tuple[tuple[Filter, ...], ...], among: Group) -> _Kept | None:
    own = _of_theirs(among)
    return own and (tuple(Chosen(narrowed(own, *kind)) for kind in kinds), own)


_kept.add("_ from among the _", _kinds, plural, _one_of_each)
_kept.add("from [among] the _ _", plural, _kinds, lambda among, kinds: _one_of_each(kinds, among))
_PERMANENT_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker")
_ALL_THEIRS = Objects("battlefield", (_THEIRS,))
_kept.means(
    "a permanent they control of each permanent type",
    (tuple(Chosen(narrowed(_ALL_THEIRS, Is(kind))) for kind in _PERMANENT_TYPES), _ALL_THEIRS),
)


def _sacrifice_the_rest(who: Things, kept: _Kept, others: Group | None) -> Effect | None:
    rest = _of_theirs(others) if others else kept[1]
    if not rest:
        return None
    if not isinstance(who, Each):  # a lone player is not put in hand by `Sacrifice`
        return ForEach(who, _in_turn(CURRENT, kept[0], rest))
    return _in_turn(structs.replace(who, label=0), kept[0], rest)


def _in_turn(who: Things, choices: tuple[Chosen, ...], rest: Objects) -> Effect:
    return Seq((Keep(who, choices), Sacrifice(who, _rest_of(rest))))


clause.add(
    "_ chooses _ [,] then|and sacrifices the rest",
    player,
    _kept,
    lambda who, kept: _sacrifice_the_rest(who, kept, None),
)
clause.add("_ chooses _ , then sacrifices all other _", player, _kept, plural, _sacrifice_the_rest)
sentence.add(
    "each player chooses _ . destroy the rest",
    _kept,
    lambda kept: Seq(
        (
            Keep(_EVERYONE, kept[0]),
            Destroy(
                _rest_of(Objects("battlefield", tuple(p for p in kept[1].parts if p != _THEIRS)))
            ),
        )
    ),
)

# Chosen for each player

_later = Peek(lambda text, at: " chosen this way" in " ".join(text.words[at:]) or None)
clause.add(
    "for each player , [you] choose _ _",
    _kept,
    _later,
    lambda kept, _: Keep(_EVERYONE, kept[0], YOU),
)
suffix.means("not chosen this way", NotChosen())
suffix.means("except creatures chosen this way", NotChosen())

# Down to the fewest


class Fewest(Amount, frozen=True):
    held: Group  # by the player in hand

    def value(self, g: World, scope: Scope) -> int:
        return min(len(self.held.find(g, scope)) for _ in each(g.in_succession(), scope))

    def __str__(self) -> str:
        return f"(the fewest {self.held} of any player)"


def _levelled(held: Objects) -> tuple[Effect, ...]:
    lose = Discard if held.zone == "hand" else Sacrifice
    return Keep(_EVERYONE, (Chosen(held, Fewest(held)),)), lose(_EVERYONE, _rest_of(held))


_likewise: Rule[Objects] = Rule()
_likewise.means("discard(s) cards", Objects("hand", (OwnedBy(CURRENT),)))
_likewise.add("sacrifice(s) _", plural, lambda kind: _of_theirs(narrowed(kind, _THEIRS)))
_everyone = one_of({"players": True, "each player": True})
_and_so_on: Rule[tuple[Objects, ...]] = Rule()
_and_so_on.add(". _ _ the same way", _everyone, some(_likewise, "and"), lambda _, more: more)


def _balance(kind: Group, again: Group, more: tuple[Objects, ...] | None) -> Effect | None:
    first = _of_theirs(narrowed(kind, _THEIRS))
    if kind != again or not first:
        return None
    return Seq(tuple(step for held in (first, *(more or ())) for step in _levelled(held)))


sentence.add(
    "each player chooses a number of _ they control equal to the number of _ controlled by the "
    "player who controls the fewest , then sacrifices the rest _",
    plural,
    plural,
    Maybe(_and_so_on),
    _balance,
)
