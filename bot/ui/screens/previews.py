"""What a combat would do if nothing else happened, with every way of going out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.engine.combat.blocking import pairs_of
from bot.engine.events import mark
from bot.engine.prompts import Option
from bot.engine.views import CardView, SeatView
from bot.formats.commander import LETHAL
from bot.ui.screens.scene import Scene
from bot.ui.text import count, listing

LETHAL_POISON = 10


@dataclass
class Threat:
    """What gets through to one seat."""

    seat: SeatView
    damage: int = 0  # that costs life
    trample: int = 0  # how much of that is over blockers
    poison: int = 0
    commanders: dict[str, int] = field(default_factory=dict)

    def add(self, attacker: CardView, blockers: Sequence[CardView] = ()) -> None:
        strikes = _strikes(attacker, blockers)
        dealt = sum(strikes)
        toxic = sum(int(word[6:]) for word in attacker.keywords if word.startswith("toxic "))
        self.poison += toxic * len(strikes)
        if "infect" in attacker.keywords:
            self.poison += dealt
        else:
            self.damage += dealt
            self.trample += dealt if blockers else 0
        if attacker.commander and dealt:
            name = attacker.printed.front.name if attacker.printed else attacker.name
            self.commanders[name] = self.commanders.get(name, 0) + dealt

    @property
    def poisoned(self) -> int:
        return dict(self.seat.counters).get("poison", 0)

    def taken_from(self, commander: str) -> int:
        return dict(self.seat.commander_damage).get(commander, 0)

    @property
    def lethal_by(self) -> str:
        """ "damage", "commander damage", "poison", or "" if the seat lives."""
        if self.damage and self.damage >= self.seat.life:
            return "damage"
        if any(self.taken_from(name) + more >= LETHAL for name, more in self.commanders.items()):
            return "commander damage"
        return "poison" if self.poison and self.poisoned + self.poison >= LETHAL_POISON else ""

    def totals(self) -> list[str]:
        """Each count that would move: "life 9 → 2"."""
        life, poison = self.seat.life, self.poisoned
        totals = [f"life {life} → {life - self.damage}"]
        for name, more in self.commanders.items():
            taken = self.taken_from(name)
            totals.append(f"commander damage from {name} {taken} → {taken + more} of {LETHAL}")
        if self.poison:
            totals.append(f"poison {poison} → {poison + self.poison} of {LETHAL_POISON}")
        return totals


def _strikes(attacker: CardView, blockers: Sequence[CardView]) -> list[int]:
    """The damage that reaches the player in each step, at most (CR 702.19b, 702.2c)."""
    by_toughness = "deals damage by toughness" in attacker.rules
    power = max((attacker.toughness if by_toughness else attacker.power) or 0, 0)
    stopped = bool(blockers) or attacker.blocked
    if "may assign damage as unblocked" in attacker.rules:
        blockers = ()
    elif stopped and "trample" not in attacker.keywords:
        return []
    needs = [max((blocker.toughness or 0) - blocker.damage, 0) for blocker in blockers]
    soaked = sum(min(need, 1) if "deathtouch" in attacker.keywords else need for need in needs)
    strikes = [power - soaked]
    if "double strike" in attacker.keywords:
        strikes.append(power - max(soaked - power, 0))
    return [strike for strike in strikes if strike > 0]


def threat_to(scene: Scene, seat: int, chosen: Iterable[Option] = ()) -> Threat:
    """From the attacks and blocks so far, and from these."""
    cards, chosen = scene.permanents, list(chosen)
    blocks = [(card.id, attacker) for card in cards.values() for attacker in card.blocking]
    blocks += pairs_of(option for option in chosen if option.kind == "block")
    blockers: dict[int, list[CardView]] = {}
    for blocker, attacker in blocks:
        if blocker in cards:
            blockers.setdefault(attacker, []).append(cards[blocker])
    joining = {o.thing for o in chosen if o.kind == "attack" and o.target == seat}
    threat = Threat(scene.view.seats[seat])
    for card in cards.values():
        if card.attacking == seat or card.id in joining:
            threat.add(card, blockers.get(card.id, ()))
    return threat


def of_blocks(scene: Scene, chosen: list[Option]) -> list[str]:
    """Engine text, as are the lines of `of_attack`."""
    threat = threat_to(scene, scene.view.viewer or 0, chosen)
    trample = f", {threat.trample} of it by trample" if threat.trample else ""
    lines = [f"{threat.damage} damage gets through to you{trample}: {'; '.join(threat.totals())}."]
    if threat.lethal_by:
        lines.append(f"☠️ That would put you out! It is {_lethal(threat)}.")
    return lines


def of_attack(scene: Scene, chosen: list[Option]) -> list[str]:
    lines = []
    targets = {option.target for option in chosen if option.kind == "attack"}
    for seat in (seat.seat for seat in scene.view.seats if seat.seat in targets):
        threat = threat_to(scene, seat, chosen)
        lethal = f" That is {_lethal(threat)}!" if threat.lethal_by else ""
        lines.append(f"If {mark(seat)} doesn't block: {'; '.join(threat.totals())}.{lethal}")
    lines.append(_left_behind(scene, chosen))
    coming = threat_to(scene, scene.view.viewer or 0)
    if coming.lethal_by:
        lines.append(f"☠️ Unless you block, what is coming at you is {_lethal(coming)}.")
    return lines


def _lethal(threat: Threat) -> str:
    return "lethal" if threat.lethal_by == "damage" else f"lethal {threat.lethal_by}"


def _left_behind(scene: Scene, chosen: list[Option]) -> str:
    view, teams = scene.view, scene.table.format.teams
    attackers = {option.thing for option in chosen if option.kind == "attack"}
    moved = {option.thing: option.target for option in chosen if option.kind == "march"}
    blockers = [
        card
        for card in scene.permanents.values()
        if card.controller == view.viewer
        and (not teams or moved.get(card.id, card.territory) == view.viewer)
        and card.power is not None
        and not (card.tapped or "can't block" in card.rules)
        and (card.id not in attackers or "vigilance" in card.keywords)
    ]
    facts = [f"You keep {count(len(blockers), 'blocker')}{' at home' if teams else ''}"]
    if view.shared_turns:
        coming = incoming(threat_to(scene, view.viewer or 0))
        order = [(view.active + step) % len(view.seats) for step in range(len(view.seats))]
        after = order[order.index(view.viewer or 0) + 1 :]
        later = [mark(seat) for seat in after if view.seats[seat].alive]
        yet = " yet" if later or (view.prompt and view.prompt.early) else ""
        facts.append(f"{coming} is coming at you" if coming else f"nobody attacks you{yet}")
        if later:
            facts.append(f"{listing(later)} {'declare' if later[1:] else 'declares'} after you")
    return "; ".join(facts) + "."


def incoming(threat: Threat) -> str:
    """Such as "7 damage and 2 poison", or ""."""
    amounts = (("damage", threat.damage), ("poison", threat.poison))
    return listing(f"{amount} {what}" for what, amount in amounts if amount)
