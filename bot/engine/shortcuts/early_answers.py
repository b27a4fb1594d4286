"""Attacks and blocks that are declared ahead of their place in the succession (rules 1.8, 1.9).

Such an answer is kept with a digest of what it rests on. When its place comes it counts only if
that is unchanged, so the later seat loses nothing by having answered early.
"""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import takewhile

from bot.engine import saves
from bot.engine.combat import attacking, blocking
from bot.engine.prompts import Ask, Illegal, Option
from bot.engine.shortcuts import plans
from bot.engine.state import Attack, Choice, EarlyAnswer, PlanStep, Slot
from bot.engine.world import World

MOST_PERMANENTS = 200  # with more, combat is not planned: each seat's would be worked out often
_LAPSED = {
    "attack": "you have been attacked, or the attackers or their possible blockers have changed",
    "block": "the fight has changed since",
}


def attack_is_ahead(g: World, seat: int) -> bool:
    state = g.state
    return (
        g.format.turns.shared
        and Slot("attack", seat) in state.agenda[1:]
        and not g.player(seat).ended_turn
        and len(state.battlefield) <= MOST_PERMANENTS
        and any(not attacking.why_home(g, creature) for creature in g.creatures_of(seat))
    )


def attack_to_plan(g: World, seat: int) -> Ask | None:
    """None while the seat has a planned attack that stands."""
    if _stands(g, seat, "attack") or not (ask := attacking.question(g, seat)):
        return None
    ask.prompt.text = "Plan your attack now, and it is declared when your place comes."
    if g.player(seat).early:
        ask.prompt.text = "Things have changed, so your planned attack is off. Plan it again?"
    # A click on an older screen must not be taken for an answer to this board.
    hosts = {g.defender_of(o.target) for o in ask.prompt.options if o.target is not None}
    ask.about = (
        _attacks_on(g, seat),
        [guard for host in sorted(hosts) for guard in _guards(g, host)],
    )
    return ask


def blocks_to_plan(g: World, seat: int) -> Ask | None:
    """For someone who is attacked while the later seats have yet to attack, or to respond."""
    attacking_now = g.state.slot.step in ("attack", "attacked")
    if not attacking_now or len(g.state.battlefield) > MOST_PERMANENTS or attack_is_ahead(g, seat):
        return None
    if _stands(g, seat, "block") or not (ask := blocking.question(g, seat)):
        return None
    ask.prompt.text = "Plan your blocks now. I ask again if another attack or a play comes first."
    ask.about = _block_facts(g, seat, ())
    return ask


def blocks_to_ask(g: World, first: Ask) -> list[Ask]:
    """The question whose place has come, and then those of the later seats."""
    asks = [first]
    for slot in takewhile(lambda slot: slot.step == "block", g.state.agenda[1:]):
        seat = slot.seat
        if (
            seat is not None
            and (ask := blocking.question(g, seat))
            and not _stands(g, seat, "block")
        ):
            ask.prompt.early = True
            asks.append(ask)
    for ask in asks:
        ask.about = _blocks_touching(g, [option.choice for option in ask.prompt.options])
    return asks


def keep(g: World, stage: World, seat: int, step: str, choices: Sequence[Choice]) -> None:
    """`stage` is the game as the seat saw it when it answered."""
    verbs = {"attack": "attacks", "march": "moves to", "block": "blocks"}
    told = (
        f"{stage.name(c.thing or 0)} {verbs[c.kind]} {stage.name(c.target or 0)}" for c in choices
    )
    label = ", ".join(told) or ("No attack" if step == "attack" else "No blocks")
    basis = _basis(stage, seat, step, choices)
    g.player(seat).early = EarlyAnswer(step, PlanStep(tuple(choices), label), basis)


def is_due(g: World, seat: int) -> bool:
    """Whether the seat has an early answer for this slot. A plan is for the usual combat."""
    early, slot = g.player(seat).early, g.state.slot
    return (
        early is not None and early.step == slot.step and not (slot.extra and slot.step == "attack")
    )


def take(g: World, seat: int, ask: Ask | None) -> None:
    """The seat's place has come: its early answer counts, or the seat hears why not."""
    player = g.player(seat)
    early = player.early
    assert early
    stands = _stands(g, seat, early.step)
    player.early = None
    if early.step == "attack" and player.ended_turn:
        return
    if ask and stands and _is_legal(ask, early):
        g.state.recorded[seat] = list(early.answer.choices)
    elif ask or early.answer.choices:
        plans.tell_dropped(g, seat, early.answer, _LAPSED[early.step])


def _is_legal(ask: Ask, early: EarlyAnswer) -> bool:
    choices = early.answer.choices
    offered = {option.choice for option in ask.prompt.options}
    if early.step == "attack" and not offered.issuperset(choices):
        return False
    try:
        if ask.check:
            ask.check([Option(c.kind, "", c.thing, c.target, c.value) for c in choices])
    except Illegal:
        return False
    return True


def _stands(g: World, seat: int, step: str) -> bool:
    early = g.player(seat).early
    if early is None or early.step != step:
        return False
    return early.basis == _basis(g, seat, step, early.answer.choices)


def _basis(g: World, seat: int, step: str, choices: Sequence[Choice]) -> str:
    facts = _attack_facts(g, seat, choices) if step == "attack" else _block_facts(g, seat, choices)
    return blake2b(saves.encode(facts), digest_size=8).hexdigest()


def _attack_facts(g: World, seat: int, choices: Sequence[Choice]) -> object:
    able = [creature for creature in g.creatures_of(seat) if not attacking.why_home(g, creature)]
    fights = []
    for choice in choices:
        if choice.kind != "attack" or choice.thing not in able or choice.target is None:
            continue
        attack = Attack(choice.thing, choice.target, g.defender_of(choice.target))
        blockers = [b for b in _guards(g, attack.defender) if blocking.can_block(g, b, attack)]
        fights.append((g.exists(attack.target), _looks(g, [attack.attacker, *blockers])))
    return _attacks_on(g, seat), able, fights


def _block_facts(g: World, seat: int, choices: Sequence[Choice]) -> object:
    """Before blocks begin there may be plays, and after that a tool or a concession."""
    ready = [creature for creature in g.creatures_of(seat) if not g.obj(creature).tapped]
    hosts = sorted({g.obj(creature).territory for creature in ready})
    coming = [attacker for host in hosts for attacker in _attacks_on(g, host)]
    plays = sum(event.kind in ("cast", "activate") for event in g.state.history)
    possible = [
        blocking.can_block(g, choice.thing, attack)
        for choice in choices
        if choice.thing in ready and (attack := g.attack_by(choice.target or 0))
    ]
    fight = _looks(g, [*ready, *coming]), possible, _blocks_touching(g, choices)
    return fight, plays, g.player(seat).life


def _blocks_touching(g: World, choices: Sequence[Choice]) -> list[tuple[int, int]]:
    named = {thing for choice in choices for thing in (choice.thing, choice.target)}
    blocks = ((b, attack.attacker) for attack in _attacks(g) for b in attack.blockers)
    return [block for block in blocks if named.intersection(block)]


def _attacks(g: World) -> list[Attack]:
    return g.state.combat.attacks if g.state.combat else []


def _attacks_on(g: World, seat: int) -> list[int]:
    return [attack.attacker for attack in _attacks(g) if attack.defender == seat]


def _guards(g: World, territory: int) -> list[int]:
    there = (thing for thing in g.state.battlefield if g.obj(thing).territory == territory)
    return [thing for thing in there if g.is_creature(thing) and not g.obj(thing).tapped]


def _looks(g: World, creatures: Sequence[int]) -> list[object]:
    return [(thing, g.traits(thing), g.obj(thing).damage) for thing in creatures]
