"""The terms on which a card may be played, and what becomes of the spell."""

import re

from msgspec import structs

from bot.engine.actions.zones import BOTTOM
from bot.engine.effects.lasting import Apply
from bot.engine.effects.playing import Reform
from bot.engine.state import Change
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import Stat, Times
from bot.engine.words.casting import CostChange, Permit
from bot.engine.words.effect import Ability
from bot.engine.words.node import Amount, Node, Num, holds_a
from bot.engine.words.replacements import Replace, SendTo, Would, as_enters
from bot.engine.words.statics import Modify
from bot.engine.words.things import (
    THIS,
    FromEvent,
)
from bot.engine.words.ways import FREE, Form, Way
from bot.oracle import joining
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.casting import AS_IT_RESOLVES, generic
from bot.oracle.grammar.costs import by_doing, orders
from bot.oracle.grammar.entering import arrivals
from bot.oracle.grammar.rules import (
    amount,
    clause,
    deed,
    keyword,
    sentence,
    static,
)
from bot.oracle.grammar.shorthand import Costs
from bot.oracle.marks import MARKS, Pronoun, Rider, about, swapped
from bot.oracle.parser import Peek, Rule, Span, one_of, sequence
from bot.oracle.text import Text

# On what terms

it_ = one_of({"it|them": True, "that|those|the spell(s)|card(s)": True, "spells this way": True})
kinds = one_of({"color": Way(any_mana="color"), "type": Way(any_mana="type")})
any_mana: Rule[Way] = Rule()
any_mana.add("mana of any _ can be spent to cast _", kinds, it_, lambda way, _: way)
any_mana.add(
    "you|they may spend mana as though it were mana of any _ to cast _",
    kinds,
    it_,
    lambda way, _: way,
)
any_mana.add(
    "you may spend colorless mana as though it were mana of any color to cast _",
    it_,
    lambda _: Way(any_mana="color, if it is colorless"),
)
term: Rule[Way] = Rule()
free = one_of({"without paying its|their mana cost(s)": Way(FREE.name, ())})
term.include(free)
term.means("as though it|they had flash", Way(timing="instant"))
term.add(
    "by _ in addition to [paying] its|their other costs",
    Span(by_doing),
    lambda found: Way(found[1], extra=found[0]),
)


def _rather(found: tuple[Costs, str]) -> Way:
    """A way's costs know the card as their source, so that is what "its mana value" has to be."""
    way = Way(found[1], found[0])
    for part in way.walk():
        if isinstance(part, Stat) and getattr(part.things, "form", "") == "it":
            way = swapped(way, part, structs.replace(part, things=THIS))
    return way


term.add("by _ rather than paying its|their mana cost(s)", Span(by_doing), _rather)
term.add("[,] and _", any_mana, lambda way: way)
# A pronoun there would be about the card, and a way's costs know that only as their source.
terms: Rule[tuple[Way, ...]] = Rule()
terms.add(
    "_", sequence(term), lambda ways: None if any(holds_a(w, Pronoun) for w in ways) else ways
)


def on_terms(way: Way | None, more: tuple[Way, ...] | None) -> Way | None:
    for other in more or ():
        both = way and way.combined(other)
        way = (
            way
            and both
            and structs.replace(both, name=other.name or way.name, zone=way.zone, lands=way.lands)
        )
    return way


def permit_on(permit: Permit, more: tuple[Way, ...] | None) -> Permit | None:
    way = on_terms(permit.way, more)
    return way and structs.replace(permit, way=way)


# What becomes of it: sentences about the leave that the one before gave


class _WayRider(Rider, frozen=True):
    way: Way = Way()

    def amends(self, node: Node) -> Node | None:
        if isinstance(node, Way):
            return on_terms(node, (self.way,)) if node.zone else node
        return None


def form_with(part: Replace | CostChange) -> Form:
    return Form(gains=(Static((part,), zone=None),))


def _gaining(part: Replace | CostChange) -> Way:
    return Way(forms=(form_with(part),))


def _instead_of_graveyard(dest: SendTo) -> Way:
    return _gaining(Replace(Would("move", THIS, origin="stack", dest="graveyard"), dest))


that_spell = one_of({"that spell|card": True, "a spell cast this way": True})
outcome: Rule[Way] = Rule()
outcome.include(any_mana)
outcome.add("if you cast a spell this way , _", any_mana, lambda way: way)
outcome.add(
    "if you cast a spell this way , _ rather than pay its mana cost",
    Span(orders),
    lambda found: None if holds_a(way := _rather(found), Pronoun) else way,
)
outcome.means(
    "if you cast a spell this way , you may cast it as though it had flash", Way(timing="instant")
)
outcome.add(
    "if _ would be put into a|your|their graveyard [this turn] , exile it instead",
    that_spell,
    lambda _: _instead_of_graveyard(SendTo("exile")),
)
outcome.add(
    "a|each spell cast this way costs _ more to cast",
    generic,
    lambda n: _gaining(CostChange(THIS, Num(n))),
)
outcome.add(
    "if _ would be put into a graveyard , put it on the bottom of its owner 's library instead",
    that_spell,
    lambda _: _instead_of_graveyard(SendTo("library", BOTTOM)),
)
entrant = one_of({"it|~": True, "that creature|artifact|permanent": True})
arrives: Rule[Way] = Rule()
arrives.add(
    "_ enters _",
    entrant,
    arrivals,
    lambda _, how: None if holds_a(how, MARKS) else _gaining(as_enters(how)),
)
outcome.add("if you cast a spell this way , _", arrives, lambda way: way)
sentence.add("_", outcome, lambda way: _WayRider("way", way=way))
afterwards: Rule[Way] = Rule()
afterwards.include(outcome)
afterwards.add("if you do , _", arrives, lambda way: way)


def _amended(ability: Ability, way: Way) -> tuple[Ability, ...] | None:
    changed = joining.amended(ability, _WayRider("way", way=way))
    return (changed,) if changed != ability and isinstance(changed, Ability) else None


paragraph.add("_ . _ .", static, afterwards, _amended)


def _cheaper_way(found: tuple[Ability, ...], by: Amount) -> tuple[Ability, ...] | None:
    ways = [one for one in found if isinstance(one, Way)]
    if len(ways) != 1 or holds_a(by, MARKS):
        return None
    cheaper = on_terms(ways[0], (_gaining(CostChange(THIS, Times(Num(-1), by))),))
    return cheaper and tuple(cheaper if one is ways[0] else one for one in found)


paragraph.add(
    "_ . ~ costs {x} less to cast this way , where x is _ .", keyword, amount, _cheaper_way
)

# The spell whose casting triggered this


def _follows_a_cast(text: Text, at: int) -> bool | None:
    trigger = r"[Ww]hen(ever)? you (next )?cast [^,]*creature spell[^,]*,$"
    return True if re.search(trigger, text.between(0, at)) else None


just_cast = Peek(_follows_a_cast)
clause.add(
    "_ that|it [creature] enters _",
    just_cast,
    arrivals,
    lambda _, how: (
        Reform(FromEvent("obj"), form_with(as_enters(how))) if not holds_a(how, MARKS) else None
    ),
)
clause.add(
    "_ it gains _ until end of turn",
    just_cast,
    lex.simple_keyword,
    lambda _, word: Reform(
        FromEvent("obj"),
        form_with(as_enters(Apply((Modify(THIS, Change(gain=(word,))),), "end of turn"))),
    ),
)


# As it resolves

outcome.means(
    "if you cast ~ this way and it would be put into your graveyard , exile it instead",
    _instead_of_graveyard(SendTo("exile")),
)
_after_a_cast = Peek(lambda text, _: text.words[:3] == ["whenever", "you", "cast"] or None)
clause.add(
    "_ exile that spell|card instead of putting it into your graveyard as it resolves . if "
    "you do , it _",
    _after_a_cast,
    deed,
    lambda _, what: Reform(
        FromEvent("obj"), form_with(Replace(AS_IT_RESOLVES, SendTo("exile"), about(what, THIS)))
    ),
)
