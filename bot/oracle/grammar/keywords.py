"""Keyword abilities (CR 702) that are built from parts. Others are in `shorthand`."""

from bot.engine.costs.kinds import Crew, Spend
from bot.engine.effects.cards import Move
from bot.engine.effects.control import IfDone, May
from bot.engine.effects.lasting import Apply
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import Attach
from bot.engine.effects.spells import Cascade, CopySpell, Counter
from bot.engine.effects.tokens import CreateToken
from bot.engine.events import Event
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Activated, Enchant, Keyword, Static, Triggered
from bot.engine.words.amounts import Plus, Stat
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import AllOf, CastWith, Colored, Compare, ControlledBy, Is, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, Num, listed
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, THIS, Any, Chosen, ControllerOf, FromEvent, Named
from bot.engine.words.triggers import When
from bot.engine.words.ways import ExtraCost
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import quality
from bot.oracle.grammar.groups import CREATURE, any_of, narrowed, zones_of
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.references import seat
from bot.oracle.grammar.rules import adjective, keyword, plural, singular
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.parser import Maybe, Rule, Span, some

keyword.add("_", lex.simple_keyword, lambda word: (Keyword(word),))
keyword.means("devoid", (Keyword("devoid"),))  # a card's colours come with it

# Attaching

keyword.add(
    "enchant _",
    singular,
    lambda group: (Enchant(group),) if zones_of(group) == {"battlefield"} else None,
)
keyword.add("enchant _", seat, lambda it: (Enchant(it.group),))


def _equip(only: Filter | None, paid: Costs) -> Abilities:
    target = Target(1, narrowed(YOUR_CREATURES, only) if only else YOUR_CREATURES)
    return Keyword("equip"), Activated(paid, Attach(THIS, target), sorcery_speed=True, name="equip")


keyword.add(
    "equip _ [creature] _",
    Maybe(adjective),
    price,
    lambda only, paid: None if only == CREATURE else _equip(only, paid),
)
CREWED = "crewed"


class BecomeCrewed(Apply, frozen=True):
    """CR 702.122e."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        await super().resolve(g, scope)
        for vehicle in THIS.present(g, scope):
            g.emit(Event("keyword", g.controller(vehicle), vehicle, word=CREWED))
        return True


_ANIMATE = BecomeCrewed((Modify(THIS, Change(add_types=("Artifact", "Creature"))),), "end of turn")
keyword.add(
    "crew _", lex.number, lambda n: (Keyword("crew"), Activated((Crew(n),), _ANIMATE, name="crew"))
)

# Defences

threat: Rule[Filter] = Rule()
threat.include(quality)
threat.add(
    "_",
    plural,
    lambda it: AllOf(it.parts) if isinstance(it, Objects) and it.zone == "battlefield" else None,
)
threat.means("arcane", Is("Arcane"))
threat.means("all|each color(s)", any_of(tuple(map(Colored, "WUBRG"))))
threat.means("everything", Objects(None))
threat.means("instants", Objects(None, (Is("Instant"),)))
against: Rule[tuple[Filter, str]] = Rule()
against.add("from _", Span(threat), lambda found: found)


def protection(found: tuple[tuple[Filter, str], ...]) -> Abilities:
    names = (Keyword(f"protection from {words}") for _, words in found)
    rules = tuple(GameRule(THIS, "protection", Any(Objects(None, (part,)))) for part, _ in found)
    return (*names, Static(rules))


def _hexproof(found: tuple[tuple[Filter, str], ...]) -> Abilities:
    sources = Objects(
        None, (any_of(tuple(part for part, _ in found)), ControlledBy(Any(OPPONENTS)))
    )
    names = (Keyword(f"hexproof from {words}") for _, words in found)
    return (*names, Static((GameRule(THIS, "can't be targeted by", Any(sources)),)))


keyword.add("protection _", some(against, "and"), protection)
keyword.add("hexproof _", some(against, "and"), _hexproof)


class Warded(When, frozen=True):
    def matches(self, g: World, event: Event, scope: Scope) -> bool:
        return super().matches(g, event, scope) and not g.ruled(
            scope.source, "ward doesn't trigger"
        )


def _ward(paid: Costs) -> Abilities:
    """CR 702.21a."""
    item = FromEvent("other")
    payer = ControllerOf(item)
    pays = May(Pay(paid, payer), payer, f"pay the ward cost, {listed(paid)}")
    on = Warded("target", what=THIS, who=Any(OPPONENTS))
    return Keyword("ward"), Triggered((on,), IfDone(pays, None, Counter(item)))


keyword.add("ward _", price, _ward)


# Others

_CAST = When("cast", what=THIS)
keyword.means(
    "cascade",
    (
        Keyword("cascade"),
        Triggered((_CAST,), Cascade(Plus(Stat(THIS, "mana_value"), Num(-1))), zone=None),
    ),
)


def _mummy(name: str, paid: Costs, change: Change) -> Abilities:
    token = CreateToken(None, copy_of=THIS, change=change, costless=True)
    spent = (*paid, Spend("exile", THIS, "graveyard"))
    return Keyword(name), Activated(spent, token, "graveyard", sorcery_speed=True, name=name)


def _offspring(paid: Costs) -> Abilities:
    token = CreateToken(None, copy_of=THIS, change=Change(base_power=1, base_toughness=1))
    enters = When("move", what=THIS, dest="battlefield")
    return (
        Keyword("offspring"),
        ExtraCost(paid, "offspring"),
        Triggered((enters,), token, Matches(THIS, CastWith("offspring"))),
    )


keyword.add(
    "embalm _",
    price,
    lambda paid: _mummy("embalm", paid, Change(set_colors="W", add_subtypes=("Zombie",))),
)
keyword.add(
    "eternalize _",
    price,
    lambda paid: _mummy(
        "eternalize",
        paid,
        Change(set_colors="B", add_subtypes=("Zombie",), base_power=4, base_toughness=4),
    ),
)
keyword.add("offspring _", price, _offspring)


def _casualty(n: int) -> Abilities:
    """CR 702.153a."""
    fodder = Chosen(narrowed(YOUR_CREATURES, Compare("power", ">=", Num(n))))
    copy = Triggered(
        (_CAST,), CopySpell(THIS, True), Matches(THIS, CastWith("casualty")), zone=None
    )
    return Keyword("casualty"), ExtraCost((Spend("sacrifice", fodder),), "casualty"), copy


keyword.add("casualty _", lex.number, _casualty)


def _ninjutsu(paid: Costs) -> Abilities:
    """CR 702.49a, c."""
    unblocked = Chosen(narrowed(YOUR_CREATURES, Status("unblocked")), label=1)
    arrive = Move(THIS, "battlefield", "hand", tapped=True, attacking=True, replacing=Named(1))
    return Keyword("ninjutsu"), Activated(
        (*paid, Spend("return", unblocked)), arrive, "hand", name="ninjutsu"
    )


keyword.add("ninjutsu _", price, _ninjutsu)
