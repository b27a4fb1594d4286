"""Playing a land, casting a spell and activating an ability (CR 305, 601, 602).

Every choice comes before any change, so a half-made play is dropped without a trace.
"""

from collections.abc import Callable

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import THEN_EXILE, move
from bot.engine.asking import DeadEnd, choose, choose_number, choose_word, confirm
from bot.engine.costs import payment, total_cost
from bot.engine.costs.kinds import Either, Mana, TapSelf, repeated
from bot.engine.costs.payment import Payment, Tap
from bot.engine.costs.rebates import Picked
from bot.engine.effects.mana import settle_tapping
from bot.engine.events import Event
from bot.engine.prompts import Illegal
from bot.engine.setup import MAX_AMOUNT
from bot.engine.stack.leave import leave_to_play, use_up
from bot.engine.stack.plays import (
    Play,
    can_pay,
    hitch,
    intending,
    obstacle,
    told_apart,
    use_key,
    values_of_x,
)
from bot.engine.stack.resolving import chosen_modes
from bot.engine.stack.stacking import put_on_stack, target_names
from bot.engine.stack.targeting import announce_targets, choose_modes, choose_targets, has_targets
from bot.engine.state import CastRecord, Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.activating import TimesActivated
from bot.engine.words.casting import AmountAsCast
from bot.engine.words.conditions import AsItWasCast
from bot.engine.words.effect import Cost
from bot.engine.words.mana_terms import MAKERS, IfSpentOn, ManaFrom
from bot.engine.words.node import follow, holds_a, phrase
from bot.engine.words.ways import Way
from bot.engine.world import World

_PLACES = {"hand": "", "command": "from the command zone", "graveyard": "from the graveyard"}
Chosen = list[tuple[Cost, list[int]]]


async def make_play(g: World, play: Play) -> None:
    if play.kind == "land":
        g.commit()
        await play_land(g, play)
        return
    with g.as_cast(play.casting):
        scope = play.scope(g)
        chosen, mana = await _decide(g, play, scope)
    if g.half_made:
        g.commit()
    if play.ability:
        await _activate(g, play, play.ability, scope, chosen, mana)
    else:
        await _cast(g, play, scope, chosen, mana)


async def play_land(g: World, play: Play) -> None:
    g.player(play.seat).lands_played += 1
    use_up(g, play.grants)
    arrival = Arrival(play.seat, face=play.face)
    for land in await move(g, [play.thing], "battlefield", "play", None, arrival):
        g.emit(Event("land", play.seat, land, name=g.name(land)))


def plays_at_once(
    g: World, seat: int, card: int, way: Way, only: Callable[[int], bool] | None = None
) -> list[Play]:
    """How it can be played now, whatever the timing (CR 608.2g). `only` judges it as a spell."""

    def is_open(play: Play) -> bool:
        with g.as_cast(play.casting):
            fits = not only or only(card)
        return fits and not obstacle(g, play, any_time=True)

    plays = (Play.by_leave(g, seat, leave) for leave in leave_to_play(g, seat, card, way))
    return told_apart(filter(is_open, plays))


async def cast_at_once(
    g: World, seat: int, card: int, way: Way, only: Callable[[int], bool] | None = None
) -> bool:
    """False if it cannot be."""
    if not (plays := plays_at_once(g, seat, card, way, only)):
        return False
    faces = g.card(g.obj(card).card).faces
    words = {
        str(place): phrase(faces[play.face].name, play.way != way and f"({play.way.name})")
        for place, play in enumerate(plays)
    }
    play = plays[int(await choose_word(g, seat, "Cast it which way?", words, "face"))]
    try:
        await make_play(g, play)
    except DeadEnd:
        return False
    return True


async def _decide(g: World, play: Play, scope: Scope) -> tuple[Chosen, Payment]:
    ability, effect = play.ability, play.effect(g)
    costs = play.costs(g)
    if scope.cast:
        costs += await _optional_costs(g, play, scope, scope.cast, costs)
    await _settle(g, scope, costs, ability)
    if values := list(values_of_x(g, play, scope, costs)):
        scope.x = await _choose_x(g, scope, values)
    if effect:

        def allowed(trial: Scope) -> bool:
            return can_pay(g, play, trial, costs)

        aiming_counts = total_cost.depends_on_targets(g, scope, ability)
        modes_count = aiming_counts or (not ability and g.abilities(play.thing).mode_costs)
        await choose_modes(g, effect, scope, allowed if modes_count else None)
        if not has_targets(g, effect, scope):
            raise DeadEnd("That leaves it without a legal target.")
        await choose_targets(g, effect, scope, allowed if aiming_counts else None, playing=True)
    costs += [*play.mode_costs(g, scope), *total_cost.imposed(g, scope, ability)]
    await _settle(g, scope, costs, ability)
    chosen: Chosen = []
    for cost in sorted(costs, key=lambda cost: not isinstance(cost, TapSelf | Picked)):
        if not isinstance(cost, Mana):
            taken = [thing for _, things in chosen for thing in things]
            chosen.append((cost, await cost.choose(g, scope, taken)))
    return chosen, await _choose_payment(g, scope, costs, ability, chosen)


async def _settle(g: World, scope: Scope, costs: list[Cost], ability: Activated | None) -> None:
    """Put in place of each choice of costs the one that is picked."""
    for place, cost in enumerate(costs):
        if isinstance(cost, Either):
            rest = [*costs[:place], *costs[place + 1 :]]
            fitting = [
                option
                for option in cost.choices(g, scope)
                if total_cost.affordable(g, scope, [*rest, option], ability)
            ]
            costs[place] = await cost.settled(g, scope, fitting)


async def _optional_costs(
    g: World, play: Play, scope: Scope, record: CastRecord, costs: list[Cost]
) -> list[Cost]:
    added: list[Cost] = []
    for extra in g.abilities(play.thing).extra_costs:
        times = 0
        while extra.name and (extra.repeats or not times) and times < MAX_AMOUNT:
            due = [*costs, *added, *repeated(extra.costs, times + 1)]
            if hitch(g, play, intending(g, scope, extra), due):
                break
            needed = not times and bool(hitch(g, play, scope, costs + added))
            text = extra.question(again=times > 0)
            if not await confirm(g, play.seat, text, "kicker", scope, default=needed):
                break
            record.extras.append(extra.name)
            extra.announce(g, scope)
            times += 1
        added += repeated(extra.costs, times)
    return added


async def _choose_x(g: World, scope: Scope, values: list[int]) -> int:
    least, most = values[0], values[-1]
    if len(values) == most - least + 1:
        return await choose_number(g, scope.you, "what is X?", least, most, "x", scope, most)
    words = {str(x): str(x) for x in values}
    return int(await choose_word(g, scope.you, "what is X?", words, "x", scope))


async def _choose_payment(
    g: World, scope: Scope, costs: list[Cost], ability: Activated | None, chosen: Chosen
) -> Payment:
    seat = scope.you
    tapped = [thing for cost, things in chosen if cost.uses() == "tap" for thing in things]
    spent = [thing for cost, things in chosen if cost.uses() == "spend" for thing in things]
    # A land may be tapped and then sacrificed, but a Treasure cannot be sacrificed twice.
    reserved = [
        source[0].thing
        for source in total_cost.available(g, scope, costs, ability)
        if source[0].thing in tapped
        or (source[0].thing in spent and any(_uses_up(tap) for tap in source))
    ]
    found = total_cost.mana_plan(g, scope, costs, ability, reserved, thrifty=True)
    if not found:
        raise DeadEnd("That leaves you without the mana to pay for it.")
    everything = total_cost.available(g, scope, costs, ability, reserved)
    sources = [source for source in everything if not source[0].held]
    used = [tap.thing for tap in found.taps if not tap.held]
    helped = any(tap.helps for source in sources for tap in source)
    riders = any(tap.only and holds_a(tap.only, IfSpentOn) for one in sources for tap in one)
    matters = helped or (not ability and (riders or _minds_sources(g, scope)))
    if not (matters or g.player(seat).stops.pay_by_hand) or len(used) in (0, len(sources)):
        return found

    def plan_with(things: list[int]) -> Payment | None:
        spared = [source[0].thing for source in sources if source[0].thing not in things]
        return total_cost.mana_plan(g, scope, costs, ability, reserved + spared, thrifty=True)

    def check(things: list[int]) -> None:
        if not plan_with(things):
            raise Illegal("Those do not pay for it.")

    things = await choose(
        g,
        seat,
        [source[0].thing for source in sources],
        0,
        len(sources),
        "pay",
        "harm",
        scope,
        text="choose what pays for it.",
        default=used,
        check=check,
    )
    return plan_with(things) or found


def _minds_sources(g: World, scope: Scope) -> bool:
    watching = (one for one, _, _ in g.board.watchers.get("cast", ()))
    own = g.abilities(scope.source).all
    return any(holds_a(ability, ManaFrom) for ability in (*own, *watching))


def _note_sources(g: World, scope: Scope, record: CastRecord, mana: Payment) -> None:
    """What follows from where the mana for a spell came from (CR 106.6)."""
    if _minds_sources(g, scope):
        spent = [(tap, share) for tap, share in mana.shares() if not tap.helps]
        scope.named[MAKERS] = [tap.maker for tap, share in spent for _ in share]
    if not any(tap.only for tap in mana.taps):
        return
    for tap, share in mana.shares():
        for part in tap.only.walk() if tap.only and share else ():
            its = Scope(scope.you, tap.maker)
            if isinstance(part, IfSpentOn) and part.kind.matches(g, scope.source, its):
                record.forms += [g.keep(part.form)] * (g.keep(part.form) not in record.forms)
                g.touch()


def _uses_up(tap: Tap) -> bool:
    return tap.helps or tap.reluctance >= payment.SACRIFICING


async def _pay(g: World, scope: Scope, chosen: Chosen, mana: Payment) -> None:
    await payment.pay(g, scope.you, mana)
    for cost, things in chosen:
        await cost.pay(g, scope, things)


async def _cast(g: World, play: Play, scope: Scope, chosen: Chosen, mana: Payment) -> None:
    origin, way, record = g.obj(play.thing).zone, play.way, scope.cast
    assert record
    use_up(g, play.grants)
    marks = (THEN_EXILE,) if way.then_exile else ()
    arrival = Arrival(play.seat, face=play.face, face_down=way.face_down, cast=scope, marks=marks)
    arrival.profile = way.profile
    (spell,) = await move(g, [play.thing], "stack", "cast", None, arrival)
    scope.source, record.mana, record.life = spell, mana.mana_spent, mana.life
    if way.as_face:
        g.obj(spell).copy_of = g.make_card(way.as_face), 0
        g.touch()
    if ability := g.abilities(spell).spell:
        g.obj(spell).ability = g.keep(ability)
        if holds_a(ability, AsItWasCast):
            next(ability.effect.own_parts(AsItWasCast)).note(g, scope)
        if holds_a(ability, AmountAsCast):
            next(ability.effect.own_parts(AmountAsCast)).note(g, scope)
    event = Event(
        "cast",
        play.seat,
        spell,
        amount=scope.x,
        origin=origin,
        name=g.name(spell),
        other_name=target_names(g, scope),
        text=_manner(record, scope.x, way.face_down, chosen_modes(g, g.obj(spell))),
    )
    _note_sources(g, scope, record, mana)
    await _pay(g, scope, chosen, mana)
    g.emit(event)
    for rule in g.format.extras:
        rule.on_cast(g, g.obj(spell), origin)
    announce_targets(g, spell, scope)


def _manner(record: CastRecord, x: int, face_down: bool, modes: tuple[str, ...]) -> str:
    paid = () if face_down else record.paid  # the name of the way would tell of the card
    place = _PLACES.get(record.origin or "", f"from {record.origin}")
    chosen = (f"“{mode.removesuffix('.')}”" for mode in modes)
    return ", ".join(word for word in (place, *paid, f"X = {x}" if x else "", *chosen) if word)


async def _activate(
    g: World, play: Play, ability: Activated, scope: Scope, chosen: Chosen, mana: Payment
) -> None:
    source = g.obj(play.thing)
    if ability.limit:
        key = use_key(g, ability)
        source.used[key] = source.used.get(key, 0) + 1
        source.marks += [key] * (ability.limit == "once")
    if holds_a(ability, TimesActivated):
        TimesActivated.note(g, ability, scope)
    word = "loyalty" if ability.limit == "loyalty" else "mana" if ability.mana else ability.name
    event = Event(
        "activate",
        play.seat,
        source.id,
        word=word,
        name=g.name(source.id),
        other_name=target_names(g, scope),
        text=ability.wording,
    )
    if ability.mana or ability.special:
        await _pay(g, scope, chosen, mana)
        pool, held = len(g.player(play.seat).pool), len(g.player(play.seat).held)
        await ability.effect.resolve(g, scope)
        if payment.taps_for_mana(ability):
            payment.announce_tapping(g, play.seat, source.id)
            await settle_tapping(g, scope, pool, held)
        if ability.mana:
            payment.announce_activation(g, play.seat, source.id, ability)
        return
    item = put_on_stack(g, ability, ability.wording, scope)
    g.emit(event)
    await _pay(g, scope, chosen, mana)
    payment.announce_activation(g, play.seat, source.id, ability)
    if ability.event:
        g.emit(Event(ability.event, play.seat, follow(source.id, scope)))
    announce_targets(g, item, scope)
