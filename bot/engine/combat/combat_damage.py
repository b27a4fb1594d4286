"""Assigning and dealing combat damage (CR 510, rule 1.10)."""

from bot.engine.actions.damage import Hit, deal_damage
from bot.engine.asking import choose_number, confirm
from bot.engine.state import Attack, Combat, Scope
from bot.engine.turns.state_based import check_state
from bot.engine.world import World


def fighters(combat: Combat) -> list[int]:
    return [attack.attacker for attack in combat.attacks] + combat.blocking


def first_strikers(g: World, combat: Combat) -> list[int]:
    quick = {"first strike", "double strike"}
    return [creature for creature in fighters(combat) if quick & {*g.traits(creature).keywords}]


async def deal(g: World, first: bool) -> None:
    combat = g.state.combat
    assert combat
    if first:
        striking = combat.struck_first = first_strikers(g, combat)
    else:  # CR 510.4
        striking = [
            creature
            for creature in fighters(combat)
            if creature not in combat.struck_first or "double strike" in g.traits(creature).keywords
        ]
    seats = g.in_succession()
    rounds = [[seat] for seat in seats] if g.setup.options.damage == "in-order" else [seats]
    done: set[int] = set()  # blockers of several attackers deal their damage once
    for attackers in rounds:
        attacks = [a for s in attackers for a in combat.attacks if g.controller(a.attacker) == s]
        blocked: dict[int, list[int]] = {}
        for attack in combat.attacks:
            for blocker in attack.blockers:
                blocked.setdefault(blocker, []).append(attack.attacker)
        hits = []
        for attack in attacks:
            if attack.attacker in striking:
                hits += await _attacker_hits(g, attack)
        for blocker in dict.fromkeys(b for attack in attacks for b in attack.blockers):
            if blocker in striking and blocker not in done:
                done.add(blocker)
                hits += await _share_out(g, blocker, blocked[blocker], None)
        await deal_damage(g, hits, combat=True)
        if len(rounds) > 1:
            await check_state(g)
            if g.state.outcome:
                return


def _strength(g: World, creature: int) -> int:
    traits = g.traits(creature)
    return max(
        traits.toughness if g.ruled(creature, "deals damage by toughness") else traits.power, 0
    )


async def _attacker_hits(g: World, attack: Attack) -> list[Hit]:
    attacker = attack.attacker
    direct = not attack.blocked
    if attack.blocked and g.ruled(attacker, "may assign damage as unblocked"):
        seat = g.controller(attacker)
        text = "deal its damage as though it weren't blocked?"
        direct = await confirm(g, seat, text, "may", Scope(seat, attacker))
    if direct:
        return [Hit(attacker, attack.target, _strength(g, attacker))]
    tramples = "trample" in g.traits(attacker).keywords
    return await _share_out(g, attacker, attack.blockers, attack.target if tramples else None)


def _divides(g: World, creature: int, side: list[int]) -> bool:
    """Whether its controller assigns the damage that they face together (CR 702.22j-k)."""
    if not g.board.rules:
        return False
    keywords = g.traits(creature).keywords
    if "banding" in keywords and g.ruled(creature, "divides the damage it faces"):
        return True
    return any(
        rule.against
        and rule.against.includes(g, creature, scope)
        and any(other != creature and rule.against.includes(g, other, scope) for other in side)
        for rule, scope in g.rules(creature, "bands with")
        if "bands with other" in keywords
    )


async def _share_out(g: World, source: int, creatures: list[int], beyond: int | None) -> list[Hit]:
    """Among creatures and, once each has lethal damage, what a trampler attacks."""
    seat, left = g.controller(source), _strength(g, source)
    if dividing := [c for c in creatures if _divides(g, c, creatures)]:
        return await _share_in(g, g.controller(dividing[0]), source, creatures)
    deadly = "deathtouch" in g.traits(source).keywords
    lethal = {c: max(g.traits(c).toughness - g.obj(c).damage, 0) for c in creatures}
    lethal = {c: min(needed, 1) if deadly else needed for c, needed in lethal.items()}
    # Where it can kill them all, only those who want every stop are asked.
    obvious = left >= sum(lethal.values()) and not g.player(seat).stops.always
    hits: list[Hit] = []
    for place, creature in enumerate(creatures):
        share = min(lethal[creature], left)
        last = place == len(creatures) - 1
        if last and (beyond is None or any(hit.amount < lethal[hit.target] for hit in hits)):
            share = left
        elif not obvious:
            text = f"how much of its {left} damage goes to {g.name(creature)}?"
            text += f" {lethal[creature]} is lethal."
            least = share if last else 0
            scope = Scope(seat, source)
            share = await choose_number(g, seat, text, least, left, "combat damage", scope, share)
        hits.append(Hit(source, creature, share))
        left -= share
    return hits if beyond is None else [*hits, Hit(source, beyond, left)]


async def _share_in(g: World, seat: int, source: int, creatures: list[int]) -> list[Hit]:
    """As those who take it would have it, with none left to trample over (CR 702.22j-k)."""
    left, hits = _strength(g, source), []
    room = {c: g.traits(c).toughness - g.obj(c).damage - 1 for c in creatures}
    *first, last = sorted(creatures, key=lambda creature: -room[creature])
    all_survive = sum(room.values()) >= left
    for creature in first:
        text = f"how much of its {left} damage goes to {g.name(creature)}?"
        usual = min(room[creature], left) if all_survive else 0
        scope = Scope(seat, source)
        share = await choose_number(g, seat, text, 0, left, "combat damage", scope, max(usual, 0))
        hits.append(Hit(source, creature, share))
        left -= share
    return [*hits, Hit(source, last, left)]
