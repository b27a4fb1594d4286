"""Keyword abilities (CR 702) that are built from parts. Others are in `shorthand`."""

from bot.engine.costs import Crew, Mana, Spend
from bot.engine.effects.cards import Move, Sacrifice
from bot.engine.effects.control import If, IfDone, Later, May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import Attach, Designate, PutCounters, RemoveCounters, TurnFaceUp
from bot.engine.effects.spells import Cascade, Cast, CopySpell, Counter
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Change
from bot.engine.words.abilities import (
    Activated,
    Enchant,
    ExtraCost,
    Keyword,
    OtherWay,
    Static,
    Triggered,
)
from bot.engine.words.amounts import ONE, Num, Plus, Stat
from bot.engine.words.conditions import AllHold, Compared, Matches, StillIn
from bot.engine.words.effect import Cost
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    CastWith,
    Colored,
    Compare,
    ControlledBy,
    HasCounter,
    Is,
    Not,
    Objects,
    Players,
    Same,
    Status,
)
from bot.engine.words.node import Condition, Filter, listed
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import (
    OPPONENTS,
    THIS,
    YOU,
    Any,
    Chosen,
    ControllerOf,
    FromEvent,
    Target,
)
from bot.engine.words.triggers import Beginning, Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.nouns import CREATURE, any_of, narrowed, quality
from bot.oracle.grammar.permanents import YOUR_CREATURES, becomes
from bot.oracle.grammar.references import seat
from bot.oracle.grammar.rules import adjective, keyword, plural, singular
from bot.oracle.grammar.shorthand import Abilities, Costs, price, short_for
from bot.oracle.parser import Maybe, Rule, Span, some

keyword.add("_", lex.simple_keyword, lambda word: (Keyword(word),))
keyword.means("devoid", (Keyword("devoid"),))  # a card's colours come with it

# Attaching

keyword.add(
    "enchant _",
    singular,
    lambda group: (Enchant(group),) if getattr(group, "zone", "") == "battlefield" else None,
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
_ANIMATE = Apply((Modify(THIS, Change(add_types=("Artifact", "Creature"))),), "end of turn")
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


def _ward(paid: Costs) -> Abilities:
    """CR 702.21a."""
    item = FromEvent("other")
    payer = ControllerOf(item)
    pays = May(Pay(paid, payer), payer, f"pay the ward cost, {listed(paid)}")
    on = When("target", what=THIS, who=Any(OPPONENTS))
    return Keyword("ward"), Triggered((on,), IfDone(pays, None, Counter(item)))


keyword.add("ward _", price, _ward)

# Other ways to cast


def _hand_card(*parts: Filter) -> Cost:
    return Spend("discard", Chosen(Objects("hand", parts)))


keyword.add("kicker _", price, lambda paid: (Keyword("kicker"), ExtraCost(paid, "kicker")))
keyword.add(
    "multikicker _",
    price,
    lambda paid: (Keyword("kicker"), ExtraCost(paid, "kicker", repeats=True)),
)
keyword.add("buyback _", price, lambda paid: (Keyword("buyback"), ExtraCost(paid, "buyback")))
keyword.add(
    "flashback _",
    price,
    lambda paid: (
        Keyword("flashback"),
        OtherWay("flashback", paid, zone="graveyard", then_exile=True),
    ),
)
keyword.add(
    "escape _", price, lambda paid: (Keyword("escape"), OtherWay("escape", paid, zone="graveyard"))
)
keyword.add(
    "disturb _",
    price,
    lambda paid: (Keyword("disturb"), OtherWay("disturb", paid, zone="graveyard", face=1)),
)
keyword.means(
    "jump-start",
    (
        Keyword("jump-start"),
        OtherWay("jump-start", extra=(_hand_card(),), zone="graveyard", then_exile=True),
    ),
)
keyword.means(
    "retrace",
    (Keyword("retrace"), OtherWay("retrace", extra=(_hand_card(Is("Land")),), zone="graveyard")),
)
keyword.means(
    "aftermath", (Keyword("aftermath"), OtherWay("aftermath", zone="graveyard", then_exile=True))
)


def _morph(name: str, paid: Costs) -> Abilities:
    up = (
        TurnFaceUp(THIS)
        if name == "morph"
        else Seq((TurnFaceUp(THIS), PutCounters("+1/+1", ONE, THIS)))
    )
    return (
        Keyword(name),
        OtherWay(name, (Mana("{3}"),), face_down=True),
        Activated(paid, up, special=True, name=name),
    )


keyword.add("morph _", price, lambda paid: _morph("morph", paid))
keyword.add("megamorph _", price, lambda paid: _morph("megamorph", paid))


def _way(
    name: str, paid: Costs, *texts: str, provided: Condition | None = None
) -> Abilities | None:
    found = short_for(name, *texts)
    return found and (*found, OtherWay(name, paid, provided=provided))


_AT_END = "At the beginning of the end step, if ~'s {0} cost was paid, {1}"
_HASTE = "~ has haste as long as its {} cost was paid."
keyword.add(
    "evoke _",
    price,
    lambda paid: _way("evoke", paid, "When ~ enters, if its evoke cost was paid, sacrifice it."),
)
keyword.add(
    "dash _",
    price,
    lambda paid: _way(
        "dash", paid, _HASTE.format("dash"), _AT_END.format("dash", "return ~ to its owner's hand.")
    ),
)
keyword.add(
    "blitz _",
    price,
    lambda paid: _way(
        "blitz",
        paid,
        _HASTE.format("blitz"),
        _AT_END.format("blitz", "sacrifice ~."),
        "When ~ dies, if its blitz cost was paid, draw a card.",
    ),
)
_BLED = Compared(Tally(When("lose life", who=Any(OPPONENTS))), ">=", ONE)
keyword.add("spectacle _", price, lambda paid: _way("spectacle", paid, provided=_BLED))
keyword.add("entwine _", price, lambda paid: (Keyword("entwine"), ExtraCost(paid, "entwine")))
keyword.add("escalate _", price, lambda paid: (Keyword("escalate"), ExtraCost(paid, "escalate")))
_BARGAIN = Spend(
    "sacrifice",
    Chosen(Objects("battlefield", (AnyOf((Is("Artifact"), Is("Enchantment"), Status("token"))),))),
)
keyword.means("bargain", (Keyword("bargain"), ExtraCost((_BARGAIN,), "bargain")))
keyword.add("toxic _", lex.number, lambda n: (Keyword("toxic"), Keyword(f"toxic {n}")))
keyword.means("partner", (Keyword("partner"),))  # a player names one commander (rule 2.2)
_CAST = When("cast", what=THIS)
keyword.means(
    "cascade",
    (
        Keyword("cascade"),
        Triggered((_CAST,), Cascade(Plus(Stat(THIS, "mana_value"), Num(-1))), zone=None),
    ),
)


def _madness(paid: Costs) -> Abilities:
    """CR 702.35a. `zones.move` sends the discarded card to exile."""
    cast = May(Cast(THIS, way="madness"), question=f"cast it for its madness cost, {listed(paid)}")
    discarded = When("move", what=THIS, dest="exile", word="discard")
    offer = Triggered((discarded,), IfDone(cast, None, Move(THIS, "graveyard", "exile")), zone=None)
    return Keyword("madness"), OtherWay("madness", paid, zone="exile", when_told=True), offer


def _suspend(n: int, mana: str) -> Abilities:
    """CR 702.62a."""
    cast = May(Cast(THIS, way="suspend"), question="cast it without paying its mana cost")
    tick = Seq(
        (RemoveCounters("time", ONE, THIS), If(Matches(THIS, Not(HasCounter("time"))), cast))
    )
    waiting = AllHold((StillIn(THIS, "exile"), Matches(THIS, HasCounter("time"))))
    upkeep = Triggered(
        (Beginning("step", step="upkeep", whose=YOU),), tick, waiting, text="Remove a time counter."
    )
    exile = Seq((Move(THIS, "exile", counters="time", how_many=Num(n)), Later(upkeep, "each time")))
    return (
        Keyword("suspend"),
        Activated((Mana(mana),), exile, "hand", special=True, name="suspend"),
        OtherWay("suspend", (), zone="exile", when_told=True),
        Static((Modify(THIS, Change(gain=("haste",))),), Matches(THIS, CastWith("suspend"))),
    )


def _echo(paid: Costs) -> Abilities:
    """CR 702.30a."""
    pays = May(Pay(paid), question=f"pay its echo cost, {listed(paid)}")
    due = Seq((Designate(THIS, "echoed"), IfDone(pays, None, Sacrifice(YOU, THIS))))
    upkeep = Beginning("step", step="upkeep", whose=YOU)
    return Keyword("echo"), Triggered((upkeep,), due, Matches(THIS, Not(Status("echoed"))))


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


def _reconfigure(paid: Costs) -> Abilities:
    """CR 702.151."""
    attached = Matches(THIS, Status("attached"))
    host = Target(1, narrowed(YOUR_CREATURES, Not(Same(THIS))))
    return (
        Keyword("reconfigure"),
        Activated(paid, Attach(THIS, host), sorcery_speed=True, name="reconfigure"),
        Activated(
            paid, Attach(THIS, None), sorcery_speed=True, provided=attached, name="reconfigure"
        ),
        Static((Modify(THIS, Change(set_types=("Artifact",))),), attached),
    )


def _renown(n: int) -> Abilities:
    hit = When("damage", what=THIS, whom=Any(Players()), word="combat")
    return Keyword("renown"), Triggered(
        (hit,), becomes("renowned", Num(n)), Matches(THIS, Not(Status("renowned")))
    )


keyword.add("madness _", price, _madness)
keyword.add("suspend _ — _", lex.number, lex.mana, _suspend)
keyword.add("echo _", price, _echo)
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
keyword.add("reconfigure _", price, _reconfigure)
keyword.add("renown _", lex.number, _renown)
_SADDLE = Apply((Modify(THIS, Change(gain=("saddled",))),), "end of turn")
keyword.add(
    "saddle _",
    lex.number,
    lambda n: (
        Keyword("saddle"),
        Activated((Crew(n),), _SADDLE, sorcery_speed=True, name="saddle"),
    ),
)


def _casualty(n: int) -> Abilities:
    """CR 702.153a."""
    fodder = Chosen(narrowed(YOUR_CREATURES, Compare("power", ">=", Num(n))))
    copy = Triggered(
        (_CAST,), CopySpell(THIS, True), Matches(THIS, CastWith("casualty")), zone=None
    )
    return Keyword("casualty"), ExtraCost((Spend("sacrifice", fodder),), "casualty"), copy


keyword.add("casualty _", lex.number, _casualty)
