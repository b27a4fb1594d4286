"""Declaring blockers (CR 509, rules 1.9, 3.7)."""

from collections import Counter

from bot.engine.actions.operations import event_about
from bot.engine.asking import Ask, describe
from bot.engine.card_views import card_view
from bot.engine.events import Event
from bot.engine.prompts import Illegal, Option, Prompt
from bot.engine.state import Attack, Choice
from bot.engine.world import World

Block = tuple[int, int]  # blocker, attacker


def can_block(g: World, blocker: int, attack: Attack) -> bool:
    attacker = attack.attacker
    if g.obj(blocker).territory != attack.defender or not g.exists(attack.defender):
        return False
    if _evades(g, attacker, blocker, attack.defender):
        return False
    if g.ruled(blocker, "can't block", attacker) or g.ruled(attacker, "can't be blocked", blocker):
        return False
    if g.ruled(attacker, "protection", blocker):
        return False
    limits = [(rule, scope, attacker) for rule, scope in g.rules(blocker, "can block only")]
    limits += [
        (rule, scope, blocker) for rule, scope in g.rules(attacker, "can be blocked only by")
    ]
    return all(rule.against and rule.against.includes(g, it, scope) for rule, scope, it in limits)


def _evades(g: World, attacker: int, blocker: int, defender: int) -> bool:
    one, other = g.traits(attacker), g.traits(blocker)
    if ("shadow" in one.keywords) != ("shadow" in other.keywords):
        return True
    for keyword in one.keywords:
        match keyword:
            case "flying":
                evades = "flying" not in other.keywords and "reach" not in other.keywords
            case "horsemanship":
                evades = keyword not in other.keywords
            case "fear" | "intimidate":
                colors = "B" if keyword == "fear" else one.colors
                evades = "Artifact" not in other.types and not {*colors} & {*other.colors}
            case "skulk":
                evades = other.power > one.power
            case _ if keyword.endswith("walk"):
                kind = keyword.removesuffix("walk").capitalize()
                evades = any(kind in g.traits(t).subtypes for t in g.controlled_by(defender))
            case _:
                evades = False
        if evades:
            return True
    return False


def _fewest(g: World, attacker: int) -> int:
    needs = [rule.amount for rule, _ in g.rules(attacker, "needs this many blockers")]
    return max([2 if "menace" in g.traits(attacker).keywords else 1, *needs])


def _most(g: World, blocker: int) -> int:
    return 1 + sum(rule.amount for rule, _ in g.rules(blocker, "can block more"))


def _fault(g: World, blocks: list[Block], joinable: Counter[int]) -> str:
    """`joinable` counts the blockers that seats yet to declare could still add."""
    for blocker, count in Counter(blocker for blocker, _ in blocks).items():
        if count > _most(g, blocker):
            return f"{g.name(blocker)} can't block that many creatures."
        if len(blocks) == count and g.ruled(blocker, "can't block alone"):
            return f"{g.name(blocker)} can't block alone."
    for attacker, count in Counter(attacker for _, attacker in blocks).items():
        attack = g.attack_by(attacker)
        count += len(attack.blockers) if attack else 0
        if count + joinable[attacker] < (fewest := _fewest(g, attacker)):
            return f"{g.name(attacker)} can't be blocked by fewer than {fewest} creatures."
        if count > 1 and g.ruled(attacker, "can't be blocked by more than one"):
            return f"{g.name(attacker)} can't be blocked by more than one creature."
    return ""


def _obeyed(g: World, blocks: list[Block]) -> int:
    """How many requirements these blocks meet (CR 509.1c)."""
    return (
        sum(g.ruled(a, "must be blocked by all", b) for b, a in blocks)
        + sum(g.ruled(b, "must block", a) for b, a in dict(blocks).items())
        + sum(g.ruled(a, "must be blocked") for a in {a for _, a in blocks})
    )


def _required(g: World, possible: list[Block]) -> list[Block]:
    """Legal blocks that meet as many requirements as adding them one by one can."""
    blocks: list[Block] = []
    if not {"must block", "must be blocked", "must be blocked by all"} & g.board.rules.keys():
        return blocks
    for block in sorted(possible, key=lambda block: -_obeyed(g, [block])):
        attacker = block[1]
        busy = {block[0], *(blocker for blocker, _ in blocks)}
        short = _fewest(g, attacker) - 1 - sum(a == attacker for _, a in blocks)
        company = [(b, a) for b, a in possible if a == attacker and b not in busy][: max(short, 0)]
        trial = [*blocks, block, *company]
        if (
            block not in blocks
            and not _fault(g, trial, Counter())
            and _obeyed(g, trial) > _obeyed(g, blocks)
        ):
            blocks = trial
    return blocks


def _possible(g: World, seat: int) -> list[Block]:
    attacks = g.state.combat.attacks if g.state.combat else []
    ready = [creature for creature in g.creatures_of(seat) if not g.obj(creature).tapped]
    return [(b, attack.attacker) for b in ready for attack in attacks if can_block(g, b, attack)]


def question(g: World, seat: int) -> Ask | None:
    possible = _possible(g, seat)
    if not possible:
        return None
    # A guest may join its host's blockers (rule 3.7), and one of them has to declare first.
    later = [
        s.seat for s in g.state.agenda[1:] if s.step == "block" and s.extra == g.state.slot.extra
    ]
    teammates = [s for s in later if s is not None and g.player(s).team == g.player(seat).team]
    joinable = Counter(attacker for other in teammates for _, attacker in _possible(g, other))
    able = Counter(attacker for _, attacker in possible) + joinable
    able.update(
        a.attacker for a in (g.state.combat.attacks if g.state.combat else []) for _ in a.blockers
    )
    possible = [(b, a) for b, a in possible if able[a] >= _fewest(g, a)]
    if not possible:
        return None
    required = _required(g, possible)

    def check(picked: list[Option]) -> None:
        blocks = [
            (o.thing, o.target) for o in picked if o.thing is not None and o.target is not None
        ]
        if fault := _fault(g, blocks, joinable):
            raise Illegal(fault)
        if required and _obeyed(g, blocks) < _obeyed(g, required):
            names = ", ".join(f"{g.name(b)} on {g.name(a)}" for b, a in required)
            raise Illegal(f"An effect demands a block. This would do: {names}.")

    cards = {blocker: card_view(g, blocker, seat) for blocker in dict(possible)}
    names = {attacker: describe(g, attacker) for attacker in able}
    options = tuple(
        Option("block", f"{cards[b].name} blocks {names[a]}", b, a, card=cards[b])
        for b, a in possible
    )
    most = min(sum(_most(g, blocker) for blocker in cards), len(options))
    default = tuple(map(possible.index, required))
    return Ask(Prompt(seat, "block", "Choose blockers.", options, 0, most, default), check)


def declare(g: World, choices: list[Choice]) -> None:
    combat = g.state.combat
    assert combat
    for choice in choices:
        if choice.thing is not None and choice.target is not None:
            if attack := g.attack_by(choice.target):
                attack.blockers.append(choice.thing)
            combat.blocking += [choice.thing] * (choice.thing not in combat.blocking)
    g.touch()


def announce(g: World) -> None:
    """Once all have declared (rule 1.9)."""
    combat = g.state.combat
    assert combat
    events = []
    for attack in combat.attacks:
        attacker = attack.attacker
        if len(attack.blockers) < _fewest(g, attacker):  # a teammate did not join after all
            attack.blockers = []
        attack.blocked = bool(attack.blockers)
        events += [
            Event(
                "block", g.controller(b), b, attacker, name=g.name(b), other_name=g.name(attacker)
            )
            for b in attack.blockers
        ]
        events.append(event_about(g, "blocked" if attack.blocked else "unblocked", attacker))
    combat.blocking = [b for b in combat.blocking if any(b in a.blockers for a in combat.attacks)]
    g.touch()
    g.emit(*events)
