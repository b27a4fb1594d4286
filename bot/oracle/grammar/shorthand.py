"""Keyword abilities that are short for rules text, defined by that text. `|` parts abilities."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import structs

from bot.engine.costs.kinds import Mana
from bot.engine.effects.permanents import PutCounters
from bot.engine.events import EventKind
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.effect import Ability, Cost
from bot.engine.words.node import Node, rebuilt
from bot.oracle import binding
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.growth import GROWTH, Grow
from bot.oracle.grammar.rules import ability, costs, keyword, plural
from bot.oracle.parser import Rule, Span, Token
from bot.oracle.referents import Setting
from bot.oracle.text import Text

Abilities = tuple[Ability, ...]
Costs = tuple[Cost, ...]

_EVENTS: dict[str, EventKind] = {"cycling": "cycle"}

price: Rule[Costs] = Rule()
price.add("_", lex.mana, lambda mana: (Mana(mana),))
price.add("— _", costs, lambda paid: paid)


def _as_growth(name: str) -> Callable[[Node], Node]:
    return lambda part: (
        Grow(part.kind, part.amount, part.on, keyword=name)
        if isinstance(part, PutCounters)
        else part
    )


@lru_cache(maxsize=1024)
def short_for(name: str, *texts: str) -> Abilities | None:
    abilities: list[Ability] = [Keyword(name)]
    for text in texts:
        found = binding.only_meaning(
            ability.whole(Text(text)), Setting(is_creature=True, has_x=True)
        )
        if found is None:
            return None
        abilities += [
            structs.replace(a, name=name, event=_EVENTS.get(name))
            if isinstance(a, Activated)
            else a
            for a in found
        ]
    return tuple(rebuilt(one, _as_growth(name)) if name in GROWTH else one for one in abilities)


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
    "storm": (
        "When you cast ~, copy it for each spell cast before it this turn. "
        "You may choose new targets for the copies."
    ),
    "for mirrodin !": "When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it.",
    "job select": "When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it.",
}
NUMBERED = {
    "rampage": (
        "Whenever ~ becomes blocked, it gets +N/+N until end of turn for "
        "each creature blocking ~ beyond the first."
    ),
    "vanishing": (
        "~ enters with N time counters on it.|At the beginning of your upkeep, if ~ has a "
        "time counter on it, remove a time counter from it.|When the last time counter is "
        "removed from ~, sacrifice it."
    ),
    "frenzy": "Whenever ~ attacks and isn't blocked, it gets +N/+0 until end of turn.",
    "poisonous": "Whenever ~ deals combat damage to a player, that player gets N poison counters.",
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
    "graft": (
        "~ enters with N +1/+1 counters on it.|Whenever another creature enters, you may "
        "remove a +1/+1 counter from ~. If you do, put a +1/+1 counter on that creature."
    ),
}
_PRICED = {
    "unearth": (
        "COST: Return ~ from your graveyard to the battlefield. It gains haste. Exile it at "
        "the beginning of the next end step. If it would leave the battlefield, exile it "
        "instead of putting it anywhere else. Activate only as a sorcery."
    ),
    "transmute": (
        "COST, Discard ~: Search your library for a card with mana value equal to ~'s mana "
        "value, reveal it, put it into your hand, then shuffle. Activate only as a sorcery."
    ),
    "cycling": "COST, Discard ~: Draw a card.",
    "outlast": "COST, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.",
    "scavenge": (
        "COST, Exile ~ from your graveyard: Put a number of +1/+1 counters equal to "
        "~'s power on target creature. Activate only as a sorcery."
    ),
}


def _define(name: str, text: str) -> None:
    def written(placeholder: str, value: object) -> Abilities | None:
        worded = text.replace(placeholder, str(value)).replace(" 1 permanents", " a permanent")
        return short_for(name, *worded.split("|"))

    if name in NUMBERED:
        keyword.add(f"{name} _", lex.number, lambda n: written("N", n))
    elif name in _PRICED:
        keyword.add(
            f"{name} _", Span(price), lambda found: written("COST", found[1].removeprefix("—"))
        )
    else:
        keyword.add(name, lambda: short_for(name, *text.split("|")))


for _name, _text in (_PLAIN | NUMBERED | _PRICED).items():
    _define(_name, _text)

keyword.add(
    "reinforce _ — _",
    lex.number,
    lex.mana,
    lambda n, mana: short_for(
        "reinforce", f"{mana}, Discard ~: Put {n} +1/+1 counters on target creature."
    ),
)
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
        f"{mana}, Discard ~: Search your library for a {kind} card, reveal it, "
        "put it into your hand, then shuffle.",
    ),
)
keyword.add(
    "affinity for _",
    Span(plural),
    lambda found: short_for(
        "affinity", f"~ costs {{1}} less to cast for each {found[1]} you control."
    ),
)
