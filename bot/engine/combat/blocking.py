"""Declaring blockers (CR 509, rules 1.9, 3.7)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice, takewhile

from msgspec import structs

from bot.engine.actions.operations import event_about
from bot.engine.asking import describe
from bot.engine.card_views import card_view
from bot.engine.combat import alike, company, tolls
from bot.engine.events import Event
from bot.engine.prompts import Answer, Ask, Illegal, Option, Prompt
from bot.engine.state import Attack, Choice, Combat
from bot.engine.world import World

Block = tuple[int, int]  # blocker, attacker
Match = tuple[tuple[int, ...], tuple[int, ...]]  # alike blockers, alike attackers
MOST_PAIRS = 100  # with more, alike creatures are one option
TOGETHER = "together"  # an option's value: it blocks the same attacker as the pick before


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
    shadowy = "shadow" in one.keywords and not g.ruled(blocker, "ignores attackers' shadow")
    if "shadow" in other.keywords and not shadowy:
        return True
    for keyword in one.keywords:
        match keyword:
            case "flying":
                evades = "flying" not in other.keywords and "reach" not in other.keywords
                evades = evades and not g.ruled(blocker, "can block despite flying", attacker)
            case "shadow":
                evades = shadowy and keyword not in other.keywords
                evades = evades and not g.ruled(blocker, "can block despite shadow", attacker)
            case "horsemanship":
                evades = keyword not in other.keywords
            case "fear" | "intimidate":
                colors = "B" if keyword == "fear" else one.colors
                evades = "Artifact" not in other.types and not {*colors} & {*other.colors}
            case "skulk":
                evades = other.power > one.power
            case _ if keyword.endswith("walk"):
                kind = keyword.removesuffix("walk").capitalize()
                lands = (t for t in g.controlled_by(defender) if kind in g.traits(t).subtypes)
                evades = any(not g.ruled(attacker, "can't walk through", land) for land in lands)
                evades = evades and not g.ruled(blocker, "can block despite landwalk", attacker)
            case _:
                evades = False
        if evades:
            return True
    return False


def _fewest(g: World, attacker: int) -> int:
    needs = [rule.amount for rule, _ in g.rules(attacker, "needs this many blockers")]
    return max([2 if "menace" in g.traits(attacker).keywords else 1, *needs])


def _most(g: World, blocker: int) -> int:
    more = g.rules(blocker, "can block more")
    return 1 + sum(rule.amount * (rule.per.value(g, its) if rule.per else 1) for rule, its in more)


def _fault(g: World, blocks: list[Block], joinable: Counter[int]) -> str:
    """`joinable` counts the blockers that seats yet to declare could still add."""
    if len(set(blocks)) < len(blocks):
        return "A creature can't block the same attacker twice."
    for blocker, count in Counter(blocker for blocker, _ in blocks).items():
        if count > _most(g, blocker):
            return f"{g.name(blocker)} can't block that many creatures."
    for attacker, count in Counter(attacker for _, attacker in blocks).items():
        attack = g.attack_by(attacker)
        count += len(attack.blockers) if attack else 0
        if count + joinable[attacker] < (fewest := _fewest(g, attacker)):
            return f"{g.name(attacker)} can't be blocked by fewer than {fewest} creatures."
        if count > 1 and g.ruled(attacker, "can't be blocked by more than one"):
            return f"{g.name(attacker)} can't be blocked by more than one creature."
    return company.fault(g, "block", blocks)


class _Requirements:
    """How many of them some blocks meet (CR 509.1c)."""

    def __init__(self, g: World) -> None:
        self._g, self._ruled = g, cache(g.ruled)
        self._picky = any(rule.against for rule, _ in g.board.rules.get("must be blocked", ()))

    def met_by(self, blocks: list[Block]) -> int:
        return (
            sum(self._ruled(a, "must be blocked by all", b) for b, a in blocks)
            + sum(self._ruled(b, "must block", a) for b, a in dict(blocks).items())
            + sum(self._ruled(a, "must be blocked") for a in {a for _, a in blocks})
            + len({a for b, a in blocks if self._picky and self._is_wanted(b, a)})
        )

    def _is_wanted(self, blocker: int, attacker: int) -> bool:
        """As in "must be blocked by an Eldrazi"."""
        return any(
            rule.against and rule.against.includes(self._g, blocker, scope)
            for rule, scope in self._g.rules(attacker, "must be blocked")
        )


def pairs_of(picked: Iterable[Option]) -> list[Block]:
    """Who blocks whom. Alike blockers step up in turn, and spread out over alike attackers."""
    blocks: list[Block] = []
    sent: Counter[tuple[int, ...]] = Counter()
    begun: Counter[tuple[int, ...]] = Counter()
    short: Counter[tuple[int, ...]] = Counter()  # blockers that the latest one still needs
    for option in picked:
        assert option.thing is not None and option.target is not None
        blockers, attackers = option.things or (option.thing,), option.targets or (option.target,)
        if not begun[attackers] or (option.value != TOGETHER and short[attackers] <= 0):
            begun[attackers] += 1
            short[attackers] = option.party
        attacker = attackers[(begun[attackers] - 1) % len(attackers)]
        blocks.append((blockers[sent[blockers] % len(blockers)], attacker))
        sent[blockers] += 1
        short[attackers] -= 1
    return blocks


def _required(g: World, options: list[Option], demands: _Requirements) -> list[int]:
    """Legal picks that meet as many requirements as adding them one by one can."""
    picks: list[int] = []
    if not {"must block", "must be blocked", "must be blocked by all"} & g.board.rules.keys():
        return picks
    # Nobody has to pay to meet one (CR 509.1c).
    free = [not tolls.price(g, "block", o.thing or 0, [o.target or 0]).costs for o in options]
    worth = [ok * demands.met_by(pairs_of([o])) for o, ok in zip(options, free, strict=True)]
    met = 0
    for place in sorted(range(len(options)), key=lambda place: -worth[place]):
        while worth[place] and picks.count(place) < options[place].count:
            trial = _with_company(g, options, [*picks, place])
            blocks = pairs_of(options[at] for at in trial)
            if _fault(g, blocks, Counter()) or (now := demands.met_by(blocks)) <= met:
                break
            picks, met = trial, now
    return picks


def _with_company(g: World, options: list[Option], picks: list[int]) -> list[int]:
    """With as many more idle blockers as the last pick's attacker needs."""
    blocks = pairs_of(options[at] for at in picks)
    attacker = blocks[-1][1]
    short = _fewest(g, attacker) - sum(a == attacker for _, a in blocks)
    busy = Counter(options[at].thing for at in picks)
    idle = (
        at
        for at, option in enumerate(options)
        if option.target == options[picks[-1]].target and not option.value
        for _ in range(max(len(option.things), 1) - busy[option.thing])
    )
    return [*picks, *islice(idle, max(short, 0))]


def _possible(g: World, seat: int) -> list[Match]:
    """Blockers, with attackers that they can block. In a small fight, each stands alone."""
    attacks = g.board.attacks
    ready = [creature for creature in g.creatures_of(seat) if not g.obj(creature).tapped]
    hosts = {g.obj(creature).territory for creature in ready}
    coming = [attacker for attacker, attack in attacks.items() if attack.defender in hosts]
    if len(ready) * len(coming) > MOST_PAIRS:
        ours, theirs = alike.grouped(g, ready), alike.grouped(g, coming)
    else:
        ours, theirs = [(one,) for one in ready], [(one,) for one in coming]
    return [(b, a) for b in ours for a in theirs if can_block(g, b[0], attacks[a[0]])]


def _able(possible: Iterable[Match]) -> Counter[int]:
    """How many creatures could block each attacker."""
    able: Counter[int] = Counter()
    for blockers, attackers in possible:
        able.update(dict.fromkeys(attackers, len(blockers)))
    return able


def _options(g: World, seat: int, possible: list[Match]) -> Iterator[Option]:
    card_of, name_of = cache(partial(card_view, g, viewer=seat)), cache(partial(describe, g))
    for blockers, attackers in possible:
        blocker, attacker, card = blockers[0], attackers[0], card_of(blockers[0])
        price = tolls.price(g, "block", blocker, [attacker])
        if price.costs and not price.affordable(g, seat, blocker):
            continue
        toll = price.words and f" for {price.words}"
        label = f"{card.name} blocks {name_of(attacker)}{toll}"
        one = Option("block", label, blocker, attacker, price.words, card)
        if len(blockers) == len(attackers) == 1:
            yield one
            continue
        who, whom = _counted(card.name, blockers), _counted(name_of(attacker), attackers)
        count = len(blockers) * min(_most(g, blocker), len(attackers))
        crowd = structs.replace(
            one, count=count, things=blockers, targets=attackers, party=_fewest(g, attacker)
        )
        yield structs.replace(crowd, label=f"{who} blocks {whom}{toll}")
        if len(attackers) > 1:
            label = f"{who} joins a block of {whom}{toll}"
            yield structs.replace(crowd, label=label, value=TOGETHER)


def _counted(name: str, group: tuple[int, ...]) -> str:
    return f"{name} ×{len(group)}" if len(group) > 1 else name


class _Blocks(Ask):
    def picked(self, answer: Answer) -> list[Option]:
        pairs = pairs_of(super().picked(answer))
        return [Option("block", "", blocker, attacker) for blocker, attacker in pairs]


def question(g: World, seat: int) -> Ask | None:
    possible = _possible(g, seat)
    if not possible:
        return None
    # A guest may join its host's blockers (rule 3.7), and one of them has to declare first.
    slots = takewhile(lambda slot: slot.step == "block", g.state.agenda)
    others = [slot.seat for slot in slots if slot.seat is not None and slot.seat != seat]
    teammates = [other for other in others if g.player(other).team == g.player(seat).team]
    joinable = _able(pair for other in teammates for pair in _possible(g, other))
    able = _able(possible) + joinable
    able.update(a.attacker for a in g.board.attacks.values() for _ in a.blockers)
    possible = [(b, a) for b, a in possible if able[a[0]] >= _fewest(g, a[0])]
    options, demands = list(_options(g, seat, possible)), _Requirements(g)
    if not options:
        return None
    default = _required(g, options, demands)
    required = pairs_of(options[at] for at in default)

    def check(picked: list[Option]) -> None:
        blocks = [
            (o.thing, o.target) for o in picked if o.thing is not None and o.target is not None
        ]
        if fault := _fault(g, blocks, joinable):
            raise Illegal(fault)
        if required and demands.met_by(blocks) < demands.met_by(required):
            names = dict.fromkeys(f"{g.name(b)} on {g.name(a)}" for b, a in required)
            raise Illegal(f"An effect demands a block. This would do: {', '.join(names)}.")

    room = sum(len(blockers) * _most(g, blockers[0]) for blockers in dict(possible))
    most = min(room, sum(option.count for option in options))
    prompt = Prompt(seat, "block", "Choose blockers.", tuple(options), 0, most, tuple(default))
    return _Blocks(prompt, check)


def fighters(combat: Combat) -> list[int]:
    return [*(attack.attacker for attack in combat.attacks), *combat.blocking]


async def declare(g: World, seat: int, choices: list[Choice]) -> None:
    combat = g.state.combat
    assert combat
    blocks = [(c.thing, c.target) for c in choices if c.thing is not None and c.target is not None]
    going = {*await tolls.paid_for(g, seat, "block", blocks)}
    for blocker, attacker in blocks:
        if blocker in going:
            if attack := g.attack_by(attacker):
                attack.blockers.append(blocker)
            combat.blocking += [blocker] * (blocker not in combat.blocking)
    g.touch_status(fighters(combat))


def announce(g: World) -> None:
    """Once all have declared (rule 1.9)."""
    combat = g.state.combat
    assert combat
    events = []
    bands: dict[int, list[int]] = {}
    for attack in combat.attacks:
        if len(attack.blockers) < _fewest(g, attack.attacker):  # a teammate did not join after all
            attack.blockers = []
        if attack.band:
            bands.setdefault(attack.band, []).extend(attack.blockers)
    for attack in combat.attacks:
        attacker = attack.attacker
        if attack.band:  # CR 702.22h
            attack.blockers = list(dict.fromkeys(bands[attack.band]))
        attack.blocked = bool(attack.blockers)
        events += [
            Event(
                "block", g.controller(b), b, attacker, name=g.name(b), other_name=g.name(attacker)
            )
            for b in attack.blockers
        ]
        events.append(event_about(g, "blocked" if attack.blocked else "unblocked", attacker))
    g.touch_status(fighters(combat))
    still = {blocker for attack in combat.attacks for blocker in attack.blockers}
    combat.blocking = [blocker for blocker in combat.blocking if blocker in still]
    g.emit(*events)
