"""Playing a land, casting a spell and activating an ability (CR 305, 601, 602).

Every choice comes before any change, so a half-made play is dropped without a trace.
"""

from msgspec import structs

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import THEN_EXILE, move
from bot.engine.asking import DeadEnd, choose, choose_number, choose_word, confirm
from bot.engine.costs import payment, total_cost
from bot.engine.costs.kinds import Either, Mana, Spend, TapSelf, settled
from bot.engine.costs.payment import Payment, Tap
from bot.engine.events import Event
from bot.engine.prompts import Illegal
from bot.engine.stack.plays import Play, obstacle, use_key, values_of_x, ways_to_play
from bot.engine.stack.stacking import put_on_stack, target_names
from bot.engine.stack.targeting import announce_targets, choose_modes, choose_targets, has_targets
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import follow, listed
from bot.engine.world import World

_UNREMARKABLE = ("from anywhere", "from hand", "in your main phase")
_PLACES = {"from command": "from the command zone", "from graveyard": "from the graveyard"}
Chosen = list[tuple[Cost, list[int]]]


async def make_play(g: World, play: Play, marks: tuple[str, ...] = ()) -> None:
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
        await _cast(g, play, scope, chosen, mana, marks)


async def play_land(g: World, play: Play) -> None:
    g.player(play.seat).lands_played += 1
    arrival = Arrival(play.seat, face=play.face)
    for land in await move(g, [play.thing], "battlefield", "play", None, arrival):
        g.emit(Event("land", play.seat, land, name=g.name(land)))


async def cast_at_once(
    g: World, seat: int, card: int, free: bool, way: str = "", marks: tuple[str, ...] = ()
) -> bool:
    """Cast it now, whatever the timing (CR 608.2g). False if it cannot be."""
    ways = [w for w in g.abilities(card).other_ways if w.name == way]
    plays = [Play("cast", seat, card, 0, w) for w in ways] or list(
        ways_to_play(g, seat, card, free)
    )
    plays = [play for play in plays if play.kind == "cast" and not obstacle(g, play, any_time=True)]
    if not plays:
        return False
    faces = g.card(g.obj(card).card).faces
    words = {str(place): faces[play.face].name for place, play in enumerate(plays)}
    play = plays[int(await choose_word(g, seat, "Cast which half?", words, "face"))]
    try:
        await make_play(g, play, marks)
    except DeadEnd:
        return False
    return True


async def _decide(g: World, play: Play, scope: Scope) -> tuple[Chosen, Payment]:
    ability, effect = play.ability, play.effect(g)
    costs = play.costs(g)
    if not ability:
        costs += await _optional_costs(g, play, scope, costs)
    for place, cost in enumerate(costs):
        if isinstance(cost, Either):
            rest = [*costs[:place], *costs[place + 1 :]]
            fitting = [
                o for o in cost.options if total_cost.affordable(g, scope, [*rest, o], ability)
            ]
            costs[place] = await settled(g, scope, fitting)
    if values := list(values_of_x(g, play, scope, costs)):
        scope.x = await _choose_x(g, scope, values)
    if effect:
        costs += await _choose_modes(g, play, scope, costs, effect)
        if not has_targets(g, effect, scope):
            raise DeadEnd("That leaves it without a legal target.")

        def allowed(aimed: Scope) -> bool:
            return total_cost.affordable(g, aimed, costs, ability)

        await choose_targets(
            g, effect, scope, allowed if total_cost.depends_on_targets(g, scope) else None
        )
    chosen: Chosen = []
    for cost in sorted(costs, key=lambda cost: not isinstance(cost, TapSelf)):
        if not isinstance(cost, Mana):
            taken = [thing for _, things in chosen for thing in things]
            chosen.append((cost, await cost.choose(g, scope, taken)))
    return chosen, await _choose_payment(g, scope, costs, ability, chosen)


async def _choose_modes(
    g: World, play: Play, scope: Scope, costs: list[Cost], effect: Effect
) -> list[Cost]:
    """Gives what the modes beyond the first cost (CR 702.120a)."""
    extras = [] if play.ability else g.abilities(play.thing).extra_costs
    each = [cost for extra in extras if extra.name == "escalate" for cost in extra.costs]
    limit = 1
    while each and limit < 5 and total_cost.affordable(g, scope, costs + each * limit, None):
        limit += 1
    await choose_modes(g, effect, scope, limit if each else None)
    return each * (len(scope.modes) - 1)


async def _optional_costs(g: World, play: Play, scope: Scope, costs: list[Cost]) -> list[Cost]:
    added: list[Cost] = []
    effect = play.effect(g)
    for extra in g.abilities(play.thing).extra_costs:
        while extra.name not in ("", "escalate"):
            kicked = structs.replace(scope, paid=[*scope.paid, extra.name])
            if not total_cost.affordable(g, kicked, [*costs, *added, *extra.costs], None):
                break
            if effect and not has_targets(g, effect, kicked):
                break
            again = " again" * (extra.name in scope.paid)
            text = f"pay the {extra.name} cost{again}, {listed(extra.costs)}?"
            if not await confirm(g, play.seat, text, "kicker", scope, default=False):
                break
            scope.paid.append(extra.name)
            added += extra.costs
            if not extra.repeats:
                break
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
    tapped = [
        t
        for cost, things in chosen
        if not isinstance(cost, Spend) or cost.verb == "tap"
        for t in things
    ]
    spent = {t for cost, things in chosen if isinstance(cost, Spend) for t in things}
    # A land may be tapped and then sacrificed, but a Treasure cannot be sacrificed twice.
    reserved = [
        source[0].thing
        for source in total_cost.available(g, scope, ability)
        if source[0].thing in tapped
        or (source[0].thing in spent and any(_uses_up(tap) for tap in source))
    ]
    found = total_cost.mana_plan(g, scope, costs, ability, reserved, thrifty=True)
    if not found:
        raise DeadEnd("That leaves you without the mana to pay for it.")
    sources = total_cost.available(g, scope, ability, reserved)
    helped = any(tap.helps for source in sources for tap in source)
    if not (helped or g.player(seat).stops.pay_by_hand) or len(found.taps) in (0, len(sources)):
        return found

    def plan_with(things: list[int]) -> Payment | None:
        picked = [source for source in sources if source[0].thing in things]
        return payment.plan(g, seat, total_cost.bills_for(g, scope, costs, ability), picked, True)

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
        default=[tap.thing for tap in found.taps],
        check=check,
    )
    return plan_with(things) or found


def _uses_up(tap: Tap) -> bool:
    return tap.helps or tap.reluctance >= payment.SACRIFICING


async def _pay(g: World, scope: Scope, chosen: Chosen, mana: Payment) -> None:
    await payment.pay(g, scope.you, mana)
    for cost, things in chosen:
        await cost.pay(g, scope, things)


async def _cast(
    g: World, play: Play, scope: Scope, chosen: Chosen, mana: Payment, marks: tuple[str, ...]
) -> None:
    origin, way = g.obj(play.thing).zone, play.way
    marks += (THEN_EXILE,) * bool(way and way.then_exile)
    face_down = bool(way and way.face_down)
    arrival = Arrival(play.seat, face=play.face, face_down=face_down, cast=scope, marks=marks)
    (spell,) = await move(g, [play.thing], "stack", "cast", None, arrival)
    scope.source = spell
    scope.paid += [letter for letter in mana.spent if letter != payment.GENERIC]
    if ability := g.abilities(spell).spell:
        g.obj(spell).ability = g.keep(ability)
    event = Event(
        "cast",
        play.seat,
        spell,
        amount=scope.x,
        origin=origin,
        name=g.name(spell),
        other_name=target_names(g, scope),
        text=", ".join(_manner(scope)),
    )
    await _pay(g, scope, chosen, mana)
    g.emit(event)
    for rule in g.format.extras:
        rule.on_cast(g, g.obj(spell), origin)
    announce_targets(g, spell, scope)


def _manner(scope: Scope) -> list[str]:
    words = [
        _PLACES.get(word, word)
        for word in scope.paid
        if len(word) > 1 and word not in _UNREMARKABLE
    ]
    return words + [f"X = {scope.x}"] * bool(scope.x)


async def _activate(
    g: World, play: Play, ability: Activated, scope: Scope, chosen: Chosen, mana: Payment
) -> None:
    source = g.obj(play.thing)
    if ability.limit:
        key = use_key(g, ability)
        source.used[key] = source.used.get(key, 0) + 1
        source.marks += [key] * (ability.limit == "once")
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
        await ability.effect.resolve(g, scope)
        return
    item = put_on_stack(g, ability, ability.wording, scope)
    g.emit(event)
    await _pay(g, scope, chosen, mana)
    if ability.name.endswith("cycling"):
        g.emit(Event("cycle", play.seat, follow(source.id, scope)))
    announce_targets(g, item, scope)
