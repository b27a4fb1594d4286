"""What a spell costs, and the other ways to cast it."""

from bot.cards.card import Face
from bot.engine.costs.kinds import Either, Mana, Spend
from bot.engine.effects.cards import Sacrifice
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.casting import CostChange
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Cost
from bot.engine.words.filters import AnyOf, CastWith, Is, Not, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, AllHold, Amount, Condition, Filter, Num
from bot.engine.words.replacements import Would
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any, Chosen
from bot.engine.words.triggers import Beginning, Tally, When
from bot.engine.words.ways import ExtraCost, Way
from bot.engine.world import World
from bot.oracle.grammar import conditions
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.costs import orders
from bot.oracle.grammar.rules import amount, condition, for_each, keyword, state, static
from bot.oracle.grammar.shorthand import Abilities, Costs, price, short_for
from bot.oracle.grammar.statics import spells
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import Said, here
from bot.oracle.parser import Maybe, Peek, Rule, one_of

generic: Rule[int] = Rule()
generic.add("_", lex.mana, lambda mana: int(mana[1:-1]) if mana[1:-1].isdigit() else None)
sign = one_of({"less": -1, "more": 1})
each: Rule[Amount] = Rule()
dearer: Rule[Amount] = Rule()
dearer.add(
    "_ _ to cast|activate _",
    generic,
    sign,
    Maybe(each),
    lambda n, by, per: times(Num(n * by), per) if per else Num(n * by),
)
dearer.add("{x} _ to cast|activate , where x is _", sign, amount, lambda by, n: times(Num(by), n))
each.add("for each _", for_each, lambda n: n)
state.add("_ cost(s) _", spells, dearer, lambda which, n: (CostChange(which, n),))
state.add("_ ~ costs _", here, dearer, lambda at, n: (CostChange(Said(at, THIS), n),))
state.add(
    "equip abilities you activate cost _",
    dearer,
    lambda n: (CostChange(Any(Objects(None)), n, YOU, "equip"),),
)


static.add("as an additional cost to cast ~ , _", orders, ExtraCost)
instead: Rule[Costs] = Rule()
instead.add("you may _ rather than pay ~ 's mana cost", orders, lambda paid: paid)
instead.means("you may cast ~ without paying its mana cost", ())


def _alternative(paid: Costs, test: Condition | None = None) -> Way:
    return Way("alternative cost", paid, provided=test)


static.add("_", instead, _alternative)
static.add("_ if _", instead, condition, _alternative)
static.add("if _ , _", condition, instead, lambda test, paid: _alternative(paid, test))
static.means("you may cast ~ from your graveyard", Way("from the graveyard", zone="graveyard"))
for word in ("as long as", "if"):
    static.add(
        f"you may cast ~ from your graveyard {word} _",
        condition,
        lambda test: Way("from the graveyard", zone="graveyard", provided=test),
    )
price.add("_ or _", lex.mana, lex.mana, lambda a, b: (Either((Mana(a), Mana(b))),))
static.add(
    "as an additional cost to cast ~ , you may _", orders, lambda it: ExtraCost(it, "additional")
)

# Keywords

AS_IT_RESOLVES = Would("move", THIS, origin="stack", dest="graveyard", word="resolve")


def was_paid(name: str) -> Condition:
    return Matches(THIS, CastWith(name))


ON_A_LATER_TURN = Matches(THIS, Not(Status("new this turn")))


# "They" can be one card with a plural name.
_about_its_arrival = Peek(lambda text, at: text.words[:at] == "when ~ enters , if".split() or None)


def refer_to(name: str) -> None:
    """Let other text ask whether a spell was cast that way."""
    conditions.way.means(name, name)
    conditions.simple.add(
        f"_ they were cast using {name}", _about_its_arrival, lambda _: was_paid(name)
    )
    for template in (f"was|were cast using {name}", f"was|were cast for its {name} cost"):
        conditions.quality.means(template, CastWith(name))


def linked_to_cost(asks: str, offer: str) -> Condition:
    """For words that ask about an optional cost, and mean nothing without it (CR 607.2i)."""

    @face_rule
    def unlinked(face: Face, lines: list[Line]) -> list[Line]:
        if asks not in face.text or f"cast this spell, {offer}" in face.text:
            return lines
        return [line.by_hand() if asks in line.text else line for line in lines]

    return was_paid("additional")


class _OneOfTwoKickers(ExtraCost, frozen=True):
    def announce(self, g: World, scope: Scope) -> None:
        if scope.cast:
            scope.cast.extras.append("kicker")


keyword.add(
    "kicker _ and/or _",
    lex.mana,
    lex.mana,
    lambda *both: (Keyword("kicker"), *(_OneOfTwoKickers((Mana(m),), f"{m} kicker") for m in both)),
)
conditions.quality.add("was kicked with its _ kicker", lex.mana, lambda m: CastWith(f"{m} kicker"))
conditions.quality.means("is|'s bargained", CastWith("bargain"))


def _hand_card(*parts: Filter) -> Cost:
    return Spend("discard", Chosen(Objects("hand", parts)))


keyword.add("kicker _", price, lambda paid: (Keyword("kicker"), ExtraCost(paid, "kicker")))
keyword.add(
    "multikicker _",
    price,
    lambda paid: (Keyword("kicker"), ExtraCost(paid, "kicker", repeats=True)),
)
keyword.add(
    "flashback _",
    price,
    lambda paid: (
        Keyword("flashback"),
        Way("flashback", paid, zone="graveyard", then_exile=True),
    ),
)
keyword.add(
    "escape _", price, lambda paid: (Keyword("escape"), Way("escape", paid, zone="graveyard"))
)
keyword.add(
    "disturb _",
    price,
    lambda paid: (Keyword("disturb"), Way("disturb", paid, zone="graveyard", face=1)),
)
keyword.means(
    "jump-start",
    (
        Keyword("jump-start"),
        Way("jump-start", extra=(_hand_card(),), zone="graveyard", then_exile=True),
    ),
)
keyword.means(
    "retrace",
    (Keyword("retrace"), Way("retrace", extra=(_hand_card(Is("Land")),), zone="graveyard")),
)
keyword.means(
    "aftermath", (Keyword("aftermath"), Way("aftermath", zone="graveyard", then_exile=True))
)


def _way(
    name: str, paid: Costs, *texts: str, provided: Condition | None = None
) -> Abilities | None:
    found = short_for(name, *texts)
    return found and (*found, Way(name, paid, provided=provided))


_AT_END = "At the beginning of the end step, if ~'s {0} cost was paid, {1}"
_HASTE = "~ has haste as long as its {} cost was paid."
keyword.add(
    "evoke _",
    price,
    lambda paid: _way(
        "evoke", paid, "When ~ enters, if its evoke cost was paid, its controller sacrifices it."
    ),
)
_BLED = Compared(Tally(When("lose life", who=Any(OPPONENTS))), ">=", ONE)
keyword.add("spectacle _", price, lambda paid: _way("spectacle", paid, provided=_BLED))
_BARGAIN = Spend(
    "sacrifice",
    Chosen(Objects("battlefield", (AnyOf((Is("Artifact"), Is("Enchantment"), Status("token"))),))),
)
keyword.means("bargain", (Keyword("bargain"), ExtraCost((_BARGAIN,), "bargain")))


keyword.add(
    "dash _",
    price,
    lambda paid: _way(
        "dash", paid, _HASTE.format("dash"), _AT_END.format("dash", "return ~ to its owner's hand.")
    ),
)


class WithItsCaster(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        cast = g.obj(scope.source).scope
        return cast is not None and cast.you == scope.you

    def __str__(self) -> str:
        return "you are the one who cast it"


def _blitz(paid: Costs) -> Abilities | None:
    """CR 702.152a: only its caster is told to sacrifice it, and only the once."""
    draws = "When ~ dies, if its blitz cost was paid, draw a card."
    found = _way("blitz", paid, _HASTE.format("blitz"), draws)
    due = AllHold((was_paid("blitz"), Matches(THIS, Status("new this turn")), WithItsCaster()))
    return found and (
        *found,
        Triggered((Beginning("step", step="end"),), Sacrifice(YOU, THIS), due),
    )


keyword.add("blitz _", price, _blitz)
static.add(
    "if _ , you may cast ~ without paying its mana cost and as though it had flash",
    condition,
    lambda test: Way("alternative cost", (), timing="instant", provided=test),
)
