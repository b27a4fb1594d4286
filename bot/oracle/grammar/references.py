"""Which objects and players are meant: targets, "each", choices and pronouns."""

import re
from typing import NamedTuple

from bot.engine.words.filters import AnyOf, ControlledBy, Is, Not, OwnedBy, Same, Targeting
from bot.engine.words.groups import Among, Objects, Players, Union
from bot.engine.words.node import ONE, Amount, Group, Num, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    OPPONENTS,
    THIS,
    YOU,
    Active,
    Any,
    Attacked,
    Both,
    ControllerOf,
    Defending,
    Each,
    ExiledWith,
    Host,
    OwnerOf,
    Those,
    TopCards,
)
from bot.engine.words.together import AllShare
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import all_of, happened, narrowed, placed
from bot.oracle.grammar.nouns import zone
from bot.oracle.grammar.rules import (
    Noun,
    any_player,
    count,
    noun,
    objects,
    owner,
    player,
    plural,
    recipient,
    singular,
    tested,
    whose,
)
from bot.oracle.marks import Pronoun, Said, here
from bot.oracle.parser import Maybe, Peek, Rule, one_of

PLAYERS = Players()
PLANESWALKERS = Objects("battlefield", (Is("Planeswalker"),))
_DAMAGEABLE = AnyOf((Is("Creature"), Is("Planeswalker"), Is("Battle")))
ANY_TARGET = Union((PLAYERS, Objects("battlefield", (_DAMAGEABLE,))))


class Quantity(NamedTuple):
    most: Amount | None
    least: int | None = None

    @property
    def plural(self) -> bool:
        return self.most != ONE


quantity: Rule[Quantity] = Rule()
quantity.add("_", count, Quantity)
quantity.add("up to _", count, lambda most: Quantity(most, 0))
quantity.means("any number of", Quantity(None, 0))
quantity.means("one or more", Quantity(None, 1))
quantity.means("one or two", Quantity(Num(2), 1))
quantity.means("one , two , or three", Quantity(Num(3), 1))


def other(group: Group, at: int) -> Group:
    """ "Other" than the target before it or, with none, than the source."""
    return narrowed(group, Not(Same(Pronoun(at, "other"))))


# A noun that may begin with "other".
others: Rule[Noun] = Rule()
others.include(noun)
others.add("_ other _", here, noun, lambda at, it: it._replace(group=other(it.group, at)))

# Objects that can stand before "'s". A zone cannot, as "its owner's hand" would never end.
possessor: Rule[Things] = Rule()
objects.include(possessor)

# Targets

seat: Rule[Noun] = Rule()
for ending, many in (("", False), ("s", True)):
    seat.means(f"player{ending}", Noun(PLAYERS, many))
    seat.means(f"opponent{ending}", Noun(OPPONENTS, many))
mixed: Rule[Noun] = Rule()
mixed.add("_ or|and/or _", seat, noun, lambda a, b: Noun(Union((a.group, b.group)), a.plural))
mixed.add("_ or|and/or _", noun, seat, lambda a, b: Noun(Union((b.group, a.group)), a.plural))
spread = one_of(
    {
        "from a single graveyard": "one owner",
        "controlled by different players": "different controllers",
    }
)


def _target(at: int, many: Quantity | None, it: Noun, another: bool = False) -> Things | None:
    many = many or Quantity(ONE)
    if not placed(it.group) or many.plural != it.plural:
        return None
    group = other(it.group, at) if another else it.group
    if many.plural and _of_one_player(group, ControlledBy):
        group = narrowed(group, AllShare("controller"))
    theirs = many.plural and _of_one_player(group, OwnedBy)
    return Target(at, group, many.most, many.least, "one owner" if theirs else "")


def _of_one_player(group: Group, tie: type[OwnedBy | ControlledBy]) -> bool:
    """ "An opponent controls", as against "your opponents control"."""
    return any(isinstance(p, tie) and isinstance(p.who, Any) and p.who.label for p in group.walk())


def _spread(at: int, many: Quantity, it: Noun, how: str) -> Things | None:
    if how == "one owner":
        if not isinstance(it.group, Objects) or it.group.zone:
            return None
        return Target(at, Objects("graveyard", it.group.parts), many.most, many.least, "one owner")
    return (
        Target(at, it.group, many.most, many.least, "different controllers")
        if placed(it.group)
        else None
    )


for rule, kind in ((possessor, noun), (player, seat), (recipient, mixed)):
    rule.add("_ _ target _", here, Maybe(quantity), kind, _target)
    rule.add("_ another target _", here, kind, lambda at, it: _target(at, None, it, True))
    rule.add("_ a third target _", here, kind, lambda at, it: _target(at, None, it, True))
    rule.add("_ _ other target _", here, quantity, kind, lambda at, n, it: _target(at, n, it, True))
possessor.add("_ _ target _ _", here, quantity, noun, spread, _spread)
recipient.add("_ any target", here, lambda at: Target(at, ANY_TARGET))
for words in ("any other", "another", "a third"):
    recipient.add(f"_ {words} target", here, lambda at: Target(at, other(ANY_TARGET, at)))
recipient.add("_ _ targets", here, quantity, lambda at, n: Target(at, ANY_TARGET, n.most, n.least))

recipient.add("the player or planeswalker _ 's|is attacking", possessor, Attacked)
recipient.add(
    "_ _ other targets",
    here,
    quantity,
    lambda at, n: Target(at, other(ANY_TARGET, at), n.most, n.least),
)

# Objects

hosts = one_of(
    {w: w for w in ("creature", "permanent", "land", "artifact", "enchantment", "planeswalker")}
)
hosts.means("artifact creature", "creature")
hosts.add("_", lex.subtype, str)
possessor.add("_ ~", here, lambda at: Said(at, THIS))
possessor.add("_ enchanted|equipped _", here, hosts, lambda at, word: Said(at, Host(), word))
possessor.add(
    "_ each _",
    here,
    others,
    lambda at, it: Each(it.group, at) if placed(it.group) and not it.plural else None,
)
possessor.add(
    "_ [all] _",
    here,
    others,
    lambda at, it: Each(it.group, at) if placed(it.group) and it.plural else None,
)
possessor.add("_ the top card of _ library", here, whose, lambda at, who: TopCards(who, ONE, at))
possessor.add(
    "_ the top _ cards of _ library", here, count, whose, lambda at, n, who: TopCards(who, n, at)
)
objects.add(
    "_ [all] the cards in|from _ _",
    here,
    whose,
    zone,
    lambda at, who, where: (
        Each(Objects(where, (OwnedBy(who),)), at) if where != "library" else None
    ),
)
objects.add(
    "_ _ _",
    here,
    whose,
    zone,
    lambda at, who, where: (
        Each(Objects(where, (OwnedBy(who),)), at) if where != "library" else None
    ),
)
possessor.add("_ all graveyards", here, lambda at: Each(Objects("graveyard"), at))
possessor.add(
    "_ [all] [the] card(s) exiled with ~", here, lambda at: Said(at, ExiledWith(), "card")
)

nouns = one_of({w: w for w in ("card", "spell", "token", "ability", "source")})
nouns.include(hosts)
nouns.means("creature or planeswalker", "permanent")
nouns.means("creature|mount|artifact or vehicle|spacecraft", "permanent")
nouns.means("spell or ability", "spell")
nouns.means("creature|land card", "card")
many_nouns = one_of(
    {f"{w}s": w for w in ("creature", "permanent", "land", "artifact", "card", "token", "spell")}
)
many_nouns.add("_", lex.subtypes, str)
verb = one_of(
    {
        "sacrificed": "sacrifice",
        "discarded": "discard",
        "exiled": "exile",
        "put into exile": "exile",
        "destroyed": "destroy",
        "revealed": "reveal",
        "milled": "mill",
        "tapped": "tap",
        "returned": "return",
        "drawn": "draw",
        "chosen": "choose",
        "created": "create",
        "put into a graveyard": "bury",
        "put into your graveyard": "bury yours",
        "put into their graveyard": "bury theirs",
    }
)
possessor.add("_ it", here, lambda at: Pronoun(at, "it"))
possessor.add("_ him|her|he|she", here, lambda at: Said(at, THIS))
possessor.add("_ them|they", here, lambda at: Pronoun(at, "them"))
possessor.add("_ that|the _", here, nouns, lambda at, word: Pronoun(at, "that", word))
side = one_of({
    "you control": "yours", "you don't control": "theirs", "an|the opponent controls": "theirs",
})  # fmt: skip
possessor.add(
    "_ the [chosen] _ _",
    here,
    hosts,
    side,
    lambda at, word, whose: Pronoun(at, "that", word, whose),
)
possessor.add("_ that target", here, lambda at: Pronoun(at, "either"))
possessor.add("_ the other _", here, hosts, lambda at, word: Pronoun(at, "that", word))
possessor.add("_ those _", here, many_nouns, lambda at, word: Pronoun(at, "those", word))
possessor.add(
    "_ the rest of the [revealed] cards", here, lambda at: Each(Among(Pronoun(at, "rest")))
)
possessor.add("_ the rest|other", here, lambda at: Each(Among(Pronoun(at, "rest"))))
for either_number in (nouns, many_nouns):
    possessor.add(
        "_ the _ _", here, verb, either_number, lambda at, done, it: Pronoun(at, "made", done, it)
    )


def this_way(at: int, group: Group, done: str) -> Things | None:
    if not isinstance(group, Objects) or group.zone not in (None, "battlefield"):
        return None
    return Those(Pronoun(at, "made", done), group.parts)


possessor.add(
    "_ each|all|the _ _ this way",
    here,
    noun,
    verb,
    lambda at, it, done: this_way(at, it.group, done),
)

owner.add("_ its", here, lambda at: Pronoun(at, "it"))
owner.add("_ his|her", here, lambda at: Said(at, THIS, "person"))
owner.add(
    "_ 's",
    possessor,
    lambda things: None if isinstance(things, Pronoun) and things.form == "it" else things,
)

possessor.add("_ each _ and _", here, singular, singular, lambda at, a, b: each_of_both(at, a, b))


def each_of_both(at: int, first: Group, second: Group) -> Things | None:
    """ "Each creature and planeswalker you control"."""
    if not (isinstance(first, Objects) and isinstance(second, Objects)) or len(first.parts) != 1:
        return None
    if not first.zone == second.zone == "battlefield" or not isinstance(second.parts[0], Is):
        return None
    return Each(
        Objects("battlefield", (AnyOf((first.parts[0], second.parts[0])), *second.parts[1:])), at
    )


# Tests

any_one: Rule[Things] = Rule()
any_one.add("_ a|an _", here, singular, lambda at, group: Any(group, at))
any_one.add(
    "_ another _", here, singular, lambda at, group: Any(narrowed(group, Not(Same(THIS))), at)
)
tested.include(objects, any_one)
tested.add("_ _", here, plural, lambda at, group: None if placed(group) else Any(group, at))


tested.add(
    "_ a|an _ dealt damage by ~",
    here,
    singular,
    lambda at, group: Any(narrowed(group, happened("damage", "whom", THIS)), at),
)


tested.add(
    "_ a|an _ dealt damage by _ that creature",
    here,
    singular,
    here,
    lambda at, group, by: Any(
        narrowed(group, happened("damage", "whom", Pronoun(by, "that", "creature"))), at
    ),
)


def _this_or(at: int, group: Group) -> Things:
    return Both((THIS, Any(group, at)))


tested.add("~ or _ another _", here, singular, _this_or)
tested.add(
    "_ ~ or equipped|enchanted creature",
    here,
    lambda at: Any(Objects("battlefield", (Same(Both((THIS, Host()))),)), at),
)
tested.add(
    "_ enchanted|equipped creature or another _",
    here,
    singular,
    lambda at, group: (
        Any(Objects("battlefield", (AnyOf((Same(Host()), all_of(group.parts))),)), at)
        if isinstance(group, Objects) and group.zone == "battlefield"
        else None
    ),
)
tested.add("~ or _ a|an _", here, singular, _this_or)
# In "a spell that targets you or a creature", the creature is what it targets.
tested.add(
    "_ or _", any_one, any_one, lambda a, b: None if Targeting(YOU) in a.walk() else Both((a, b))
)

# Players

player.means("you", YOU)
any_player.means("your team", YOU)  # rule 3.4
player.add("_ each player", here, lambda at: Each(PLAYERS, at))
player.add("_ each opponent", here, lambda at: Each(OPPONENTS, at))
player.add("_ each of your opponents", here, lambda at: Each(OPPONENTS, at))
player.add("_ each other player", here, lambda at: Each(other(PLAYERS, at), at))
player.add("_ that|the player|opponent", here, lambda at: Pronoun(at, "player"))
player.add("_ they|them", here, lambda at: Pronoun(at, "player", "they"))
player.add("_ [the] defending player", here, lambda at: Said(at, Defending(), "player"))
player.add("_ the active player", here, lambda at: Said(at, Active(), "player"))
player.add("_ enchanted player", here, lambda at: Said(at, Host(), "player"))
player.add("_ _ controller", owner, here, lambda it, at: Said(at, ControllerOf(it), "player"))
player.add("_ _ owner", owner, here, lambda it, at: Said(at, OwnerOf(it), "player"))
player.add(
    "_ that player or that planeswalker 's controller",
    here,
    lambda at: Said(at, ControllerOf(Pronoun(at, "either")), "player"),
)

any_player.include(player)
any_player.add("_ a|any player", here, lambda at: Any(PLAYERS, at))
any_player.add("_ an opponent", here, lambda at: Any(OPPONENTS, at))
any_player.add("_ another player", here, lambda at: Any(OPPONENTS, at))
any_player.add("_ one of your opponents", here, lambda at: Any(OPPONENTS, at))
any_player.means("your opponents", Any(OPPONENTS))
any_player.means("players", Any(PLAYERS))

whose.means("your", YOU)
whose.add("_ their", here, lambda at: Pronoun(at, "player"))
whose.add("_ 's", any_player, lambda who: None if who == YOU else who)

recipient.add(
    "_ that permanent|creature|player or player|planeswalker|permanent",
    here,
    lambda at: Pronoun(at, "either"),
)

_a_creature_and_another_kind = Peek(
    lambda text, _: (
        re.search(r"Choose target creature( you control)? and target [A-Z]", text.source) and True
    )
)
possessor.add(
    "_ the chosen creature _",
    here,
    _a_creature_and_another_kind,
    lambda at, _: Pronoun(at, "that", "creature"),
)
