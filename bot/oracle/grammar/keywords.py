"""Keyword abilities (CR 702). Most are short for rules text, and are defined here by that text."""

from functools import lru_cache

from msgspec import structs

from bot.engine.costs import Crew, Mana, Spend
from bot.engine.effects.control import IfDone, May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import Attach, PutCounters, TurnFaceUp
from bot.engine.effects.spells import Counter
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
from bot.engine.words.amounts import ONE
from bot.engine.words.effect import Ability, Cost
from bot.engine.words.filters import Colored, ControlledBy, Is, Objects
from bot.engine.words.node import Filter, listed
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import OPPONENTS, THIS, Any, Chosen, ControllerOf, FromEvent, Target
from bot.engine.words.triggers import When
from bot.oracle import binding
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.nouns import CREATURE, any_of, narrowed, quality
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.references import seat
from bot.oracle.grammar.rules import ability, adjective, costs, keyword, plural, singular
from bot.oracle.parser import Maybe, Rule, Span, Token, some
from bot.oracle.tokens import Text

Abilities = tuple[Ability, ...]
Costs = tuple[Cost, ...]

keyword.add("_", lex.simple_keyword, lambda word: (Keyword(word),))
keyword.means("devoid", (Keyword("devoid"),))  # a card's colours come with it

price: Rule[Costs] = Rule()
price.add("_", lex.mana, lambda mana: (Mana(mana),))
price.add("— _", costs, lambda paid: paid)


@lru_cache(maxsize=1024)
def short_for(name: str, *texts: str) -> Abilities | None:
    abilities: list[Ability] = [Keyword(name)]
    for text in texts:
        found = binding.only_meaning(
            ability.whole(Text(text)), binding.Setting(is_creature=True, has_x=True)
        )
        if found is None:
            return None
        abilities += [
            structs.replace(a, name=name) if isinstance(a, Activated) else a for a in found
        ]
    return tuple(abilities)


_PLAIN = {
    "prowess": "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.",
    "exalted": (
        "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn."
    ),
    "flanking": (
        "Whenever ~ becomes blocked by a creature without flanking, "
        "that creature gets -1/-1 until end of turn."
    ),
    "battle cry": "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn.",
    "persist": (
        "When ~ dies, if it had no -1/-1 counters on it, return it to the battlefield "
        "under its owner's control with a -1/-1 counter on it."
    ),
    "undying": (
        "When ~ dies, if it had no +1/+1 counters on it, return it to the battlefield "
        "under its owner's control with a +1/+1 counter on it."
    ),
    "mentor": (
        "Whenever ~ attacks, put a +1/+1 counter on target attacking "
        "creature with power less than ~'s power."
    ),
    "extort": (
        "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 "
        "life and you gain life equal to the life lost this way."
    ),
    "living weapon": (
        "When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it."
    ),
    "decayed": "~ can't block.|When ~ attacks, sacrifice it at end of combat.",
    "unleash": (
        "As ~ enters, you may put a +1/+1 counter on it.|~ can't block "
        "as long as it has a +1/+1 counter on it."
    ),
    "riot": "As ~ enters, you may put a +1/+1 counter on it. If you don't, it gains haste.",
    "training": (
        "Whenever ~ attacks while you control an attacking creature with power "
        "greater than ~'s power, put a +1/+1 counter on ~."
    ),
    "evolve": (
        "Whenever another creature you control enters, if that creature's power is greater "
        "than ~'s power or that creature's toughness is greater than ~'s toughness, put a "
        "+1/+1 counter on ~."
    ),
    "ingest": (
        "Whenever ~ deals combat damage to a player, that player "
        "exiles the top card of their library."
    ),
}
_NUMBERED = {
    "bushido": "Whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn.",
    "soulshift": (
        "When ~ dies, you may return target Spirit card with mana value N "
        "or less from your graveyard to your hand."
    ),
    "afterlife": "When ~ dies, create N 1/1 white and black Spirit creature tokens with flying.",
    "afflict": "Whenever ~ becomes blocked, defending player loses N life.",
    "annihilator": "Whenever ~ attacks, defending player sacrifices N permanents.",
    "bloodthirst": (
        "If an opponent was dealt damage this turn, ~ enters with N +1/+1 counters on it."
    ),
    "fabricate": (
        "When ~ enters, you may put N +1/+1 counters on it. If you don't, "
        "create N 1/1 colorless Servo artifact creature tokens."
    ),
    "modular": (
        "~ enters with N +1/+1 counters on it.|When ~ dies, you may put a +1/+1 counter "
        "on target artifact creature for each +1/+1 counter on ~."
    ),
    "fading": (
        "~ enters with N fade counters on it.|At the beginning of your upkeep, "
        "remove a fade counter from ~. If you can't, sacrifice ~."
    ),
    "mobilize": (
        "Whenever ~ attacks, create N tapped and attacking 1/1 red Warrior creature tokens. "
        "Sacrifice those tokens at the beginning of the next end step."
    ),
    "graft": (
        "~ enters with N +1/+1 counters on it.|Whenever another creature enters, you may "
        "remove a +1/+1 counter from ~. If you do, put a +1/+1 counter on that creature."
    ),
}
_PRICED = {
    "cycling": "COST, Discard ~: Draw a card.",
    "outlast": "COST, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.",
    "scavenge": (
        "COST, Exile ~ from your graveyard: Put a number of +1/+1 counters equal to "
        "~'s power on target creature. Activate only as a sorcery."
    ),
    "ninjutsu": (
        "COST, Return an unblocked attacking creature you control to its owner's hand: Put "
        "~ from your hand onto the battlefield tapped and attacking."
    ),
}


def _define(name: str, text: str) -> None:
    def written(placeholder: str, value: object) -> Abilities | None:
        return short_for(name, *text.replace(placeholder, str(value)).split("|"))

    if name in _NUMBERED:
        keyword.add(f"{name} _", lex.number, lambda n: written("N", n))
    elif name in _PRICED:
        keyword.add(
            f"{name} _", Span(price), lambda found: written("COST", found[1].removeprefix("—"))
        )
    else:
        keyword.add(name, lambda: short_for(name, *text.split("|")))


for _name, _text in (_PLAIN | _NUMBERED | _PRICED).items():
    _define(_name, _text)

cycled: Rule[str] = Rule()
cycled.add(
    "_",
    Token(
        lambda word: (
            word.removesuffix("cycling").capitalize()
            if word.endswith("cycling") and word != "cycling"
            else None
        )
    ),
    str,
)
cycled.means("basic landcycling", "basic land")
keyword.add(
    "_ _",
    cycled,
    lex.mana,
    lambda kind, mana: short_for(
        "cycling",
        f"{mana}, Discard ~: Search your library for a {kind} card, reveal it, put it into your hand, then shuffle.",
    ),
)
keyword.add(
    "affinity for _",
    Span(plural),
    lambda found: short_for(
        "affinity", f"~ costs {{1}} less to cast for each {found[1]} you control."
    ),
)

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
    lambda group: (
        any_of((Objects(None, group.parts),))
        if getattr(group, "zone", "") == "battlefield"
        else None
    ),
)  # type: ignore[attr-defined]
threat.means("all|each color(s)", any_of(tuple(map(Colored, "WUBRG"))))
threat.means("everything", Objects(None))
threat.means("instants", Objects(None, (Is("Instant"),)))
against: Rule[tuple[Filter, str]] = Rule()
against.add("from _", Span(threat), lambda found: found)


def _protection(found: tuple[tuple[Filter, str], ...]) -> Abilities:
    names = (Keyword(f"protection from {words}") for _, words in found)
    rules = tuple(GameRule(THIS, "protection", Any(Objects(None, (part,)))) for part, _ in found)
    return (*names, Static(rules))


def _hexproof(found: tuple[tuple[Filter, str], ...]) -> Abilities:
    sources = Objects(
        None, (any_of(tuple(part for part, _ in found)), ControlledBy(Any(OPPONENTS)))
    )
    names = (Keyword(f"hexproof from {words}") for _, words in found)
    return (*names, Static((GameRule(THIS, "can't be targeted by", Any(sources)),)))


keyword.add("protection _", some(against, "and"), _protection)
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
