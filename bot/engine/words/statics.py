"""Continuous effects: changed characteristics, and changed rules."""

from typing import Literal

from bot.cards.card import COLORS
from bot.engine.state import Change, Zone
from bot.engine.words.abilities import Continuous, Static, Triggered
from bot.engine.words.effect import Ability
from bot.engine.words.node import Amount, Condition, Site, Things, listed, phrase


def _signed(amount: Amount | None) -> str:
    words = str(amount or 0)
    return words if words.startswith("-") else f"+{words}"


def _works_on(ability: Ability, zones: set[Zone | None], site: Site) -> bool:
    """Whether the engine would find it on things in those zones, once they had gained it.

    With no zones, the words are a pronoun or the like, and it could be anywhere.
    """
    home = getattr(ability, "zone", None)
    if zones == {"battlefield"} or not home or home == "anywhere":
        return True
    if home == "battlefield":  # a permanent keeps what a resolving effect gave its spell
        return not zones or "battlefield" in zones or site.uses_stack
    return not isinstance(ability, Static | Triggered)  # only printed ones are watched there


class Modify(Continuous, frozen=True):
    """A change of characteristics, applied in the layers."""

    what: Things
    change: Change = Change()
    power: Amount | None = None
    toughness: Amount | None = None
    base_power: Amount | None = None
    base_toughness: Amount | None = None
    grants: tuple[Ability, ...] = ()
    controller: Things | None = None
    chosen: Literal["", "color", "add type", "set type"] = ""  # takes on what was chosen
    defining: bool = False  # CR 604.3
    lose_types: tuple[str, ...] = ()
    borrows: Things | None = None  # it has their activated abilities
    prevails: bool = False  # over every other change of abilities: "can't have or gain"

    def works_in(self, site: Site) -> bool:
        if site.uses_stack and (self.lose_types or self.borrows or self.prevails):
            # A lasting effect keeps only a `Change`, so these need a static ability of their own.
            return any(isinstance(one, Static) and self in one.parts for one in site.parts)
        zones = self.what.zones()
        if self.controller and zones - {"battlefield"}:
            return False  # the layers change the control of permanents only
        return all(_works_on(one, zones, site) for one in self.grants)

    def __str__(self) -> str:
        c = self.change

        def colors(letters: str) -> str:
            return listed(COLORS[letter] for letter in letters) or "colorless"

        parts = [
            self.controller and f"is controlled by {self.controller}",
            c.name is not None and f"is named {c.name}",
            c.set_types is not None and f"has only the card types {listed(c.set_types)}",
            c.set_subtypes is not None and f"has the subtypes {listed(c.set_subtypes) or 'none'}",
            (added := c.add_supertypes + c.add_types + c.add_subtypes)
            and f"is also {' '.join(added)}",
            c.lose_supertypes and f"is not {listed(c.lose_supertypes)}",
            c.set_colors is not None and f"is only {colors(c.set_colors)}",
            c.add_colors and f"is also {colors(c.add_colors)}",
            self.chosen and f"takes on what was chosen ({self.chosen})",
            self.lose_types and f"is not {listed(self.lose_types)}",
            self.borrows and f"has the activated abilities of {self.borrows}",
            c.lose_all and "loses all abilities",
            c.lose and f"{'never has' if self.prevails else 'loses'} {listed(c.lose)}",
            c.gain and f"has {listed(c.gain)}",
            self.grants and "has " + listed(f"“{ability}”" for ability in self.grants),
            self.base_power and f"has base power {self.base_power}",
            self.base_toughness and f"has base toughness {self.base_toughness}",
            (self.power or self.toughness)
            and f"gets {_signed(self.power)}/{_signed(self.toughness)}",
            c.switch and "has power and toughness switched",
        ]
        return f"{self.what} {listed(part for part in parts if part)}"


RuleName = Literal[
    # Of creatures. `against` narrows the other party: the blocker, attacker or defender.
    "can't attack",
    "can't attack alone",
    "can't block",
    "can't block alone",
    "can block only",
    "can't be blocked",
    "can be blocked only by",
    "can't be blocked by more than one",
    "needs this many blockers",
    "can block more",
    "can attack despite defender",
    "must attack",
    "attacks this player if able",
    "attacks another player if able",
    "attacks anyone else if able",  # the same, of a creature that is not goaded
    "attacks only alone",
    "attacks only in company",  # of `amount` others that `against` describes
    "blocks only in company",
    "attacks along with",
    "attacks within a limit",  # no more than `amount` of them
    "blocks within a limit",
    "attacks without tapping",
    "can block despite flying",
    "can block despite shadow",
    "ignores attackers' shadow",
    "can block despite landwalk",
    "bands with",
    "can't walk through",
    "divides the damage it faces",
    "must block",
    "must be blocked",
    "must be blocked by all",
    "deals damage by toughness",
    "may assign damage as unblocked",
    "poisons in combat",
    # Of permanents, cards and spells.
    "doesn't untap",
    "may stay tapped",
    "can't activate",
    "can't activate but for mana",
    "can't activate by tapping",
    "can't be targeted by",
    "can't be targeted as",  # by a "target" that asks for that kind of thing
    "ignores hexproof",
    "ward doesn't trigger",
    "protection",
    "can't be regenerated",
    "can't get counters",
    "can't get +1/+1 counters",
    "can't crew",
    "can't transform",
    "can't be turned face up",
    "can't have attached",
    "can tap at once",
    "can attack at once",
    "can't attack you",
    "may be looked at",
    "may have a twin",
    "can be attached as a creature",
    "phases",
    "can't be countered",
    "can't be copied",
    "has flash",
    # Of players.
    "hexproof",
    "no maximum hand size",
    "hand size is",
    "hand size changes by",
    "extra lands",
    "can't gain life",
    "can't cast",
    "can't respond",  # with anything but mana abilities and special actions
    "casts one spell a turn",
    "can't play lands",
    "must target",
    "shows hand",
    "can't lose",
    "survives without life",
    "untaps at most",
    "can't win",
    "sees top card",
    "shows top card",
    "damage can't be prevented",
    "keeps mana",
    "votes again",
]


# With the amount and the other party.
_READINGS: dict[RuleName, str] = {
    "attacks only in company": "attacks only beside {} or more others, each {}",
    "blocks only in company": "blocks only beside {} or more others, each {}",
    "attacks this player if able": "attacks {1} if able",
    "attacks anyone else if able": "attacks a player other than {1} if able",
    "can't respond": "can't cast spells or activate abilities that aren't mana abilities",
    "attacks along with": "must attack if {1} does",
}


class Rule(Continuous, frozen=True):
    """A change to the rules for some things, which the engine asks about by name."""

    what: Things
    name: RuleName
    against: Things | None = None
    amount: int = 0
    unless: Condition | None = None  # asked each time, with the other party as `Current`
    per: Amount | None = None  # `amount` counts this many times; only "can block more" reads it

    def __str__(self) -> str:
        if reading := _READINGS.get(self.name):
            return f"{self.what} {reading.format(self.amount, self.against or 'any creature')}"
        return phrase(
            f"{self.what}: {self.name}",
            self.amount,
            self.per and f"× {self.per}",
            self.against and f"[{self.against}]",
            self.unless and f"unless {self.unless}",
        )
