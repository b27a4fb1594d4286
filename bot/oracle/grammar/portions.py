"""Some of several: "half the creatures they control", "any of them that are Walls", "the other"."""

from msgspec import structs

from bot.engine.actions.operations import add_counters
from bot.engine.asking import choose, choose_number
from bot.engine.effects.cards import Discard
from bot.engine.effects.lasting import Apply
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Half, Plus, StartingLife, X
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, Not, OwnedBy, Same, Shares
from bot.engine.words.groups import Among, Objects
from bot.engine.words.node import ZERO, Amount, Group, Num
from bot.engine.words.things import BATCH, CURRENT, YOU, Chosen, Each, Named, Those
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import compared, rounded
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.groups import narrowed, placed, zones_of
from bot.oracle.grammar.permanents import batch
from bot.oracle.grammar.references import many_nouns
from bot.oracle.grammar.rules import (
    Bound,
    action,
    deed,
    described,
    objects,
    plural,
    sentence,
    singular,
)
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.grammar.tokens import made, token
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, about, after, here
from bot.oracle.parser import Peek, Rule


def _half_of(at: int, group: Group, up: bool) -> Chosen:
    return Chosen(group, Half(Count(Each(group)), up), label=at)


chosen.add(
    "_ half the _ [of their choice] _",
    here,
    plural,
    rounded,
    lambda at, group, up: _half_of(at, group, up) if placed(group) else None,
)
action.add(
    "discard(s) _ half the cards in _ hand _ _",
    here,
    lex.possessive,
    rounded,
    after,
    lambda at, own, up, end: Discard(
        SUBJECT, _half_of(at, Objects("hand", (OwnedBy(own),)), up), end
    ),
)
made.add(
    "half x _ _ _",
    token,
    after,
    rounded,
    lambda it, at, up: structs.replace(it, count=Half(X(), up), label=at),
)
compared.means(
    "less than or equal to half your starting life total", Bound("<=", Half(StartingLife(), False))
)
compared.means("less than half your starting life total", Bound("<", Half(StartingLife(), True)))

_them: Rule[Pronoun] = Rule()
_them.add("_ them", here, lambda at: Pronoun(at, "them"))
_them.add("_ those _", here, many_nouns, lambda at, word: Pronoun(at, "those", word))
objects.add(
    "each of _ you don't control", _them, lambda them: Those(them, (Not(ControlledBy(YOU)),))
)
objects.add("any of _ that are _", _them, described, lambda them, part: Those(them, (part,)))
_others_entered = Peek(
    lambda text, _: (
        True if text.words[:6] == "whenever one or more other creatures".split() else None
    )
)
chosen.add(
    "_ one of the other creatures _",
    here,
    _others_entered,
    lambda at, _: Chosen(Among(Named(BATCH), (Objects("battlefield"),)), label=at),
)
last_suffix.add(
    "that doesn't have the same name as a|another _",
    singular,
    lambda group: (
        Meets(
            Compared(
                Count(Each(narrowed(group, Shares("name", CURRENT), Not(Same(CURRENT))))),
                "==",
                ZERO,
            )
        )
        if placed(group)
        else None
    ),
)


class Distribute(Effect, frozen=True):
    """Among permanents that are chosen as it resolves."""

    kind: str
    amount: Amount
    among: Group

    async def resolve(self, g: World, scope: Scope) -> bool:
        left, things = self.amount.value(g, scope), self.among.find(g, scope)
        intent: Intent = "harm" if self.kind[0] == "-" or self.kind == "stun" else "help"
        purpose = f"get {self.kind} counters"
        picked = await choose(g, scope.you, things, 0, left, purpose, intent, scope)
        for place, thing in enumerate(picked):
            most = left - (len(picked) - place - 1)
            least = most if thing == picked[-1] else 1
            text = f"how many {self.kind} counters on {g.name(thing)}?"
            count = await choose_number(g, scope.you, text, least, most, "divide", scope)
            await add_counters(g, [thing], self.kind, count)
            left -= count
        return bool(picked)

    def __str__(self) -> str:
        return f"distribute {self.amount} {self.kind} counters among any number of {self.among}"


action.add(
    "distribute _ among any number of _",
    batch,
    plural,
    lambda it, group: (
        Distribute(it[1], it[0], group) if zones_of(group) == {"battlefield"} else None
    ),
)


def _some_and_the_others(some: Group, first: Effect, rest: Group, second: Effect) -> Effect | None:
    """ "Zombies you control get +2/+1. Other creatures you control get +1/+1", in a spell."""
    if not (
        isinstance(first, Apply) and isinstance(second, Apply) and placed(some) and placed(rest)
    ):
        return None
    return in_turn((about(first, Each(some)), about(second, Each(narrowed(rest, Not(some))))))


_nothing_before = Peek(lambda text, at: True if at == 0 else None)
sentence.add(
    "_ _ _ . other _ _",
    _nothing_before,
    plural,
    deed,
    plural,
    deed,
    lambda _, *parts: _some_and_the_others(*parts),
)
chosen.add(
    "_ all but _ of _",
    here,
    lex.number,
    objects,
    lambda at, n, them: (
        Chosen(Among(them), Plus(Count(Each(Among(them))), Num(-n)), label=at)
        if isinstance(them, Pronoun)
        else None
    ),
)
