"""Declaring attackers, and moving between territories instead (CR 508, rules 1.8, 3.5-3.8)."""

from bot.engine.actions.operations import set_tapped
from bot.engine.asking import describe
from bot.engine.card_views import card_view
from bot.engine.combat.tolls import affordable, paid_for, toll
from bot.engine.effects.permanents import attackable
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


def _most_demanded(g: World, creature: int, targets: list[int]) -> list[int]:
    """Those whose being attacked meets as many requirements as any (CR 508.1d)."""

    def named(name: RuleName) -> list[int]:
        rules = g.rules(creature, name)
        return [seat for rule, its in rules if rule.against for seat in rule.against.find(g, its)]

    sought, shunned = named("attacks this player if able"), named("attacks another player if able")
    if not (sought or shunned):
        return targets
    met = {t: sought.count(t) + len({*shunned} - {t}) if is_seat(t) else 0 for t in targets}
    return [target for target in targets if met[target] == max(met.values())]


def _options(g: World, seat: int, creature: int, targets: list[int]) -> list[Option]:
    territory, name = g.obj(creature).territory, g.name(creature)
    card = card_view(g, creature, seat)
    targets = [t for t in targets if not g.ruled(creature, "can't attack", g.defender_of(t))]
    targets = [t for t in targets if not (is_seat(t) and g.ruled(creature, "can't attack you", t))]
    targets = _most_demanded(g, creature, targets)
    marches = g.format.sides.marches(g, territory, seat)
    attacks = []
    for target in targets:
        price = toll(g, creature, target)
        if price and not affordable(g, seat, creature, price):
            continue
        label = f"{name} attacks {describe(g, target)}" + (price and f" for {price}")
        attacks.append(Option("attack", label, creature, target, price, card))
    if g.ruled(creature, "must attack"):  # rule 3.8
        forward = [to for to in marches if g.format.sides.defenders(g, to, seat)]
        marches = [] if any(map(_is_free, attacks)) else forward or marches
    return [
        *attacks,
        *(
            Option("march", f"{name} moves to {mark(to)}", creature, to, card=card)
            for to in marches
        ),
    ]


def _is_free(option: Option) -> bool:
    return not option.value  # an attack's value is its toll


def question(g: World, seat: int) -> Ask | None:
    able = [creature for creature in g.creatures_of(seat) if not why_home(g, creature)]
    if len(able) == 1 and g.ruled(able[0], "can't attack alone"):
        return None
    in_reach = {where: attackable(g, where, seat) for where in {g.obj(t).territory for t in able}}
    options = [o for t in able for o in _options(g, seat, t, in_reach[g.obj(t).territory])]
    if not options:
        return None
    # Nobody has to pay to meet a requirement (CR 508.1d).
    free = [(place, option) for place, option in enumerate(options) if _is_free(option)]
    first = {option.thing: place for place, option in reversed(free)}
    forced = [t for t in able if t in first and g.ruled(t, "must attack")]
    if len(forced) == 1 and g.ruled(forced[0], "can't attack alone"):
        forced = []

    def check(picked: list[Option]) -> None:
        creatures = [option.thing for option in picked if option.thing is not None]
        if len(set(creatures)) < len(creatures):
            raise Illegal("A creature can attack or move only once.")
        for creature in forced:
            if creature not in creatures:
                raise Illegal(f"{g.name(creature)} must attack if it can, or move to where it can.")
        attackers = [o.thing for o in picked if o.kind == "attack" and o.thing is not None]
        if len(attackers) == 1 and g.ruled(attackers[0], "can't attack alone"):
            raise Illegal(f"{g.name(attackers[0])} can't attack alone.")

    marching = any(option.kind == "march" for option in options)
    text = "Choose attackers, or creatures to move." if marching else "Choose attackers."
    most = len({option.thing for option in options})
    default = tuple(first[creature] for creature in forced)
    return Ask(Prompt(seat, "attack", text, tuple(options), 0, most, default), check)


async def declare(g: World, seat: int, choices: list[Choice]) -> bool:
    """Gives whether anything attacked."""
    combat = g.state.combat
    assert combat
    attacks: list[Attack] = []
    for choice in choices:
        creature, target = choice.thing, choice.target
        assert creature is not None and target is not None
        if choice.kind == "march":
            g.obj(creature).territory = target
            g.emit(Event("march", seat, creature, target, name=g.name(creature)))
        else:
            attacks.append(Attack(creature, target, g.defender_of(target)))
    attacks = await paid_for(g, seat, attacks)
    tiring = [a.attacker for a in attacks if "vigilance" not in g.traits(a.attacker).keywords]
    combat.attacks += attacks
    g.touch_only(choice.thing for choice in choices if choice.thing is not None)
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
