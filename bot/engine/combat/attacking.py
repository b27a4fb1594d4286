"""Declaring attackers, and moving between territories instead (CR 508, rules 1.8, 3.5-3.8)."""

from collections.abc import Iterable

from bot.engine.actions.entering_attacking import attackable
from bot.engine.actions.operations import set_tapped
from bot.engine.asking import describe
from bot.engine.card_views import card_view
from bot.engine.combat import company, tolls
from bot.engine.events import Event, mark
from bot.engine.prompts import Ask, Illegal, Option, Prompt
from bot.engine.state import Attack, Choice, is_seat
from bot.engine.words.statics import RuleName
from bot.engine.world import World


def why_home(g: World, creature: int) -> str:
    """Why it can neither attack nor march. Empty if it can."""
    if g.obj(creature).tapped:
        return "is tapped"
    if g.is_sick(creature) and not g.ruled(creature, "can attack at once"):
        return "came too recently to attack"
    if "defender" in g.traits(creature).keywords and not g.ruled(
        creature, "can attack despite defender"
    ):
        return "has defender"
    return "can't attack" if g.ruled(creature, "can't attack") else ""


def _demands(g: World, creature: int, targets: Iterable[int]) -> dict[int, int]:
    """How many requirements about whom to attack each of them would meet (CR 508.1d)."""
    if not g.board.rules:
        return dict.fromkeys(targets, 0)

    def named(name: RuleName) -> list[int]:
        rules = g.rules(creature, name)
        return [seat for rule, its in rules if rule.against for seat in rule.against.find(g, its)]

    sought = named("attacks this player if able")
    shunned = [*{*named("attacks another player if able")}, *named("attacks anyone else if able")]
    return {t: sought.count(t) + sum(is_seat(t) and t != s for s in shunned) for t in targets}


def _options(g: World, seat: int, creature: int, targets: list[int]) -> tuple[list[Option], bool]:
    """With whether it has to take one of them."""
    territory, name = g.obj(creature).territory, g.name(creature)
    card = card_view(g, creature, seat)
    targets = [t for t in targets if not g.ruled(creature, "can't attack", g.defender_of(t))]
    targets = [t for t in targets if not (is_seat(t) and g.ruled(creature, "can't attack you", t))]
    prices = {target: tolls.price(g, "attack", creature, [target]) for target in targets}
    # Nobody has to pay to meet a requirement (CR 508.1d).
    free = [target for target in targets if not prices[target].costs]
    met = _demands(g, creature, targets)
    most = max((met[target] for target in free), default=0)
    options = []
    for target, price in prices.items():
        if met[target] < most or (price.costs and not price.affordable(g, seat, creature)):
            continue
        label = f"{name} attacks {describe(g, target)}" + (price.words and f" for {price.words}")
        options.append(Option("attack", label, creature, target, price.words, card))
    marches = g.format.sides.marches(g, territory, seat)
    if must := most > 0 or g.ruled(creature, "must attack"):  # rule 3.8
        forward = [to for to in marches if g.format.sides.defenders(g, to, seat)]
        marches = [] if free else forward or marches
    options += [
        Option("march", f"{name} moves to {mark(to)}", creature, to, card=card) for to in marches
    ]
    return options, must and bool(free or marches)


def _pairs(picked: Iterable[Option]) -> list[tuple[int, int]]:
    return [(o.thing or 0, o.target or 0) for o in picked if o.kind == "attack"]


class _Requirements:
    """Which declarations meet enough of them (CR 508.1d)."""

    def __init__(self, g: World, options: list[Option], forced: list[int]) -> None:
        self.g, self.forced = g, forced
        self.free: dict[int, list[Option]] = {}
        for option in options:
            if option.thing is not None and not option.value:  # an attack's value is its toll
                self.free.setdefault(option.thing, []).append(option)
        if company.matters(g):
            self.default = self._one_by_one()
        else:
            self.default = [self.free[creature][0] for creature in forced]

    def _is_legal(self, picked: list[Option]) -> bool:
        return not company.fault(self.g, "attack", _pairs(picked))

    def _idle(self, picked: list[Option]) -> list[Option]:
        busy = dict(_pairs(picked))
        ways = (way for one, its in self.free.items() if one not in busy for way in its)
        return [way for way in ways if way.kind == "attack"]

    def _one_by_one(self) -> list[Option]:
        picked: list[Option] = []
        for creature in self.forced:
            if all(option.thing != creature for option in picked):
                trials = (self._with_company([*picked, way]) for way in self.free[creature])
                picked = next(filter(self._is_legal, trials), picked)
        while follower := self._left_behind(picked):
            picked = self._joined(picked, follower)
        return picked

    def _joined(self, picked: list[Option], way: Option) -> list[Option]:
        return [*(option for option in picked if option.thing != way.thing), way]

    def _with_company(self, picked: list[Option]) -> list[Option]:
        def short(some: list[Option]) -> int:
            return company.shortfall(self.g, "attack", _pairs(some))

        for way in self._idle(picked) if short(picked) else ():
            if short(more := self._joined(picked, way)) < short(picked):
                picked = more
        return picked

    def _left_behind(self, picked: list[Option]) -> Option | None:
        """An attack that has to be made beside those, and could be."""
        attackers = list(dict(_pairs(picked)))
        for way in self._idle(picked) if "attacks along with" in self.g.board.rules else ():
            drawn_in = company.is_drawn_in(self.g, way.thing or 0, attackers)
            if drawn_in and self._is_legal([*picked, way]):
                return way
        return None

    def check(self, picked: list[Option]) -> None:
        g, creatures = self.g, {option.thing for option in picked}
        if len(creatures) < len(picked):
            raise Illegal("A creature can attack or move only once.")
        if fault := company.fault(g, "attack", _pairs(picked)):
            raise Illegal(fault)
        due = [o.thing for o in self.default if o.thing is not None and o.thing in self.forced]
        if len(creatures.intersection(self.forced)) < len(due):
            absent = next(creature for creature in due if creature not in creatures)
            raise Illegal(f"{g.name(absent)} must attack if it can, or move to where it can.")
        if follower := self._left_behind(picked):
            raise Illegal(f"{g.name(follower.thing or 0)} must attack along with those.")


def question(g: World, seat: int) -> Ask | None:
    able = [creature for creature in g.creatures_of(seat) if not why_home(g, creature)]
    if len(able) == 1 and g.ruled(able[0], "can't attack alone"):
        return None
    in_reach = {where: attackable(g, where, seat) for where in {g.obj(t).territory for t in able}}
    found = {t: _options(g, seat, t, in_reach[g.obj(t).territory]) for t in able}
    options = [option for its, _ in found.values() for option in its]
    if not options:
        return None
    demands = _Requirements(g, options, [creature for creature in able if found[creature][1]])
    marching = any(option.kind == "march" for option in options)
    text = "Choose attackers, or creatures to move." if marching else "Choose attackers."
    most = len({option.thing for option in options})
    wanted = {option.choice for option in demands.default}
    default = tuple(at for at, option in enumerate(options) if wanted and option.choice in wanted)
    return Ask(Prompt(seat, "attack", text, tuple(options), 0, most, default), demands.check)


def _tires(g: World, creature: int, target: int) -> bool:
    alert = "vigilance" in g.traits(creature).keywords
    return not (alert or g.ruled(creature, "attacks without tapping", target))


async def declare(g: World, seat: int, choices: list[Choice]) -> bool:
    """Gives whether anything attacked."""
    combat = g.state.combat
    assert combat
    aims: dict[int, int] = {}
    for choice in choices:
        creature, target = choice.thing, choice.target
        assert creature is not None and target is not None
        if choice.kind == "march":
            g.obj(creature).territory = target
            g.emit(Event("march", seat, creature, target, name=g.name(creature)))
        else:
            aims[creature] = target
    tiring = [creature for creature, target in aims.items() if _tires(g, creature, target)]
    going = await tolls.paid_for(g, seat, "attack", list(aims.items()), tiring)
    attacks = [Attack(one, aims[one], g.defender_of(aims[one])) for one in going]
    tiring = [creature for creature in tiring if creature in going]
    combat.attacks += attacks
    g.touch_status(choice.thing for choice in choices if choice.thing is not None)
    await set_tapped(g, tiring, True, "attack")
    g.emit(
        *(
            Event(
                "attack",
                seat,
                a.attacker,
                a.target,
                name=g.name(a.attacker),
                other_name=g.name(a.target),
            )
            for a in attacks
        )
    )
    return bool(attacks)
