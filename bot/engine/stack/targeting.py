"""Modes and targets: choosing them (CR 601.2b-d) and checking them again (CR 608.2b)."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import comb

from msgspec import structs

from bot.engine.actions.operations import show
from bot.engine.asking import DeadEnd, choose, choose_number, how_many, prompt_from
from bot.engine.effects.control import Modal
from bot.engine.events import Event
from bot.engine.prompts import Aim, Ask, Illegal, Option
from bot.engine.stack.target_rules import required_targets, shuns, unprotected
from bot.engine.state import HIDDEN_ZONES, Scope, is_seat
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import ONE, holds_a, listed
from bot.engine.words.targets import Target
from bot.engine.words.things import Targeted, bounds
from bot.engine.words.together import AllShare, go_together, limits, most_together
from bot.engine.world import World

_TRIES = 200  # at finding targets that can be paid for together
_SAMPLES = 3  # of each larger number of such targets, for a computer player to pick from


def can_target(g: World, thing: int, scope: Scope) -> bool:
    if not is_seat(thing) and not g.on_battlefield(thing):
        itself = thing == scope.source and g.obj(thing).zone == "stack"  # CR 115.5
        return not itself and not g.ruled(thing, "can't be targeted by", scope.source)
    keywords = g.traits(thing).keywords
    hexproof = "hexproof" in keywords or (is_seat(thing) and g.ruled(thing, "hexproof"))
    hexproof = hexproof and not g.ruled(thing, "ignores hexproof")
    if "shroud" in keywords or (hexproof and g.controller(thing) != scope.you):
        return False
    source = scope.source
    return not (
        g.ruled(thing, "protection", source) or g.ruled(thing, "can't be targeted by", source)
    )


def candidates(g: World, target: Target, scope: Scope) -> list[int]:
    exposed = unprotected(g)
    found = [t for t in target.group.find(g, scope) if t in exposed or can_target(g, t, scope)]
    if "can't be targeted as" in g.board.rules:
        return [thing for thing in found if not shuns(g, thing, target)]
    return found


def aimings(effect: Effect, scope: Scope) -> list[Aiming]:
    """In text order, each slot once, but "target player" before the cards in their graveyard."""
    fixed = _fixed_aimings(effect)
    return _in_order(effect, scope) if fixed is None else list(fixed)


@lru_cache(maxsize=8192)
def _fixed_aimings(effect: Effect) -> tuple[Aiming, ...] | None:
    """None if some part of it, such as a choice of modes, has its own say in what is aimed."""
    if not holds_a(effect, Target):
        return ()
    parts = effect.own_parts(Effect)
    if any(type(part).aimings is not Effect.aimings for part in parts):
        return None
    return tuple(_in_order(effect, Scope(0, 0)))


def _in_order(effect: Effect, scope: Scope) -> list[Aiming]:
    by_slot = {aiming.target.slot: aiming for aiming in reversed(list(effect.aimings(scope)))}
    slots = sorted(by_slot)
    for outer in by_slot.values() if len(slots) > 1 else ():
        for inner in _targets_within(outer.target):
            if inner in slots[slots.index(outer.target.slot) :]:
                slots.remove(inner)
                slots.insert(slots.index(outer.target.slot), inner)
    return [by_slot[slot] for slot in slots]


def _targets_within(target: Target) -> list[int]:
    parts = target.group.walk() if holds_a(target.group, Target) else ()
    return [part.slot for part in parts if isinstance(part, Target)]


def _spread_out(g: World, target: Target, things: list[int], scope: Scope) -> list[int]:
    """As many of them as may be chosen together."""
    if target.spread == "different controllers":
        return list({g.controller(thing): thing for thing in reversed(things)}.values())
    rules = (AllShare("owner"),) if target.spread == "one owner" else limits(target.group)
    return most_together(g, rules, things, scope) if rules else things


def _viable(g: World, aims: list[Aiming], scope: Scope) -> list[int]:
    """The candidates for the first that leave the rest something to target."""
    target, rest = aims[0].target, aims[1:]
    found = candidates(g, target, scope)
    if not any(holds_a(aim.target.group, (Target, Targeted)) for aim in rest):
        return found
    return [thing for thing in found if _completable(g, rest, aimed(scope, target.slot, [thing]))]


def aimed(scope: Scope, slot: int, things: list[int]) -> Scope:
    return structs.replace(scope, targets={**scope.targets, slot: things})


@lru_cache(maxsize=4096)
def _takes_any_one(target: Target) -> bool:
    return (target.count, target.least) == (ONE, None) and not (
        target.spread or limits(target.group)
    )


def _completable(g: World, aims: list[Aiming], scope: Scope) -> bool:
    if not aims:
        return True
    target = aims[0].target
    if len(aims) == 1 and _takes_any_one(target) and "can't be targeted as" not in g.board.rules:
        return any(can_target(g, thing, scope) for thing in target.group.find(g, scope))
    found = _spread_out(g, target, _viable(g, aims, scope), scope)
    least, _ = bounds(g, target, scope, len(found))
    return len(found) >= least and _completable(
        g, aims[1:], aimed(scope, target.slot, found[:least])
    )


@lru_cache(maxsize=8192)
def modal_in(effect: Effect) -> Modal | None:
    return next(effect.own_parts(Modal), None) if holds_a(effect, Modal) else None


def _open_modes(g: World, modal: Modal, scope: Scope) -> list[int]:
    return [
        place
        for place, mode in enumerate(modal.modes)
        if modal.allows(g, scope, [place]) and _completable(g, aimings(mode, scope), scope)
    ]


def has_targets(g: World, effect: Effect, scope: Scope) -> bool:
    """Whether all its modes and targets can be chosen."""
    modal = modal_in(effect)
    if modal and not scope.modes and len(_open_modes(g, modal, scope)) < modal.least_for(g, scope):
        return False
    return _completable(g, aimings(effect, scope), scope)


def fewest_modes(g: World, effect: Effect, scope: Scope) -> Iterator[Scope]:
    """Each way to choose as few modes as it allows, unless they are chosen already."""
    if scope.modes or not (modal := modal_in(effect)):
        yield scope
        return
    for modes in combinations(_open_modes(g, modal, scope), modal.least_for(g, scope)):
        yield structs.replace(scope, modes=list(modes))


def cheapest_targets(
    g: World, effect: Effect, scope: Scope, price: Callable[[Scope], int]
) -> Scope:
    """With the targets that it still needs, picked to cost least."""
    aims = aimings(effect, scope)
    for place, aim in enumerate(aims):
        slot, found = aim.target.slot, _viable(g, aims[place:], scope)
        picked = scope.targets.get(slot, [])
        least, most = bounds(g, aim.target, scope, len(found))
        if slot in scope.targets and len(picked) >= least:
            continue
        prices = {t: price(aimed(scope, slot, [*picked, t])) for t in found if t not in picked}
        if slot not in scope.targets and most and prices and min(prices.values()) < price(scope):
            least = max(least, 1)
        more = sorted(prices, key=prices.__getitem__)[: max(least - len(picked), 0)]
        scope = aimed(scope, slot, picked + more)
    return scope


def aims_of(g: World, effect: Effect, scope: Scope) -> tuple[Aim, ...]:
    """What it could be pointed at, in any mode."""
    if modal := modal_in(effect):
        scope = structs.replace(scope, modes=list(range(len(modal.modes))))
    return tuple(
        Aim(aim.intent, tuple(candidates(g, aim.target, scope)), _at_stake(g, aim, scope))
        for aim in aimings(effect, scope)
    )


def _at_stake(g: World, aim: Aiming, scope: Scope) -> int:
    guess = structs.replace(scope, named={}, numbers={})  # nothing is fixed before it resolves
    return abs(aim.amount.value(g, guess)) if aim.amount else 0


async def choose_modes(
    g: World, effect: Effect, scope: Scope, allowed: Callable[[Scope], bool] | None = None
) -> None:
    """`allowed` can rule out a choice, such as one that cannot be paid for."""
    if scope.modes or not (modal := modal_in(effect)):
        return
    places = _open_modes(g, modal, scope)
    most = min(modal.most_for(g, scope), len(places))
    least = min(modal.least_for(g, scope), most)
    choices = [
        modes
        for count in range(least, most + 1)
        for modes in combinations(places, count)
        if modal.allows(g, scope, modes)
        if not allowed or allowed(structs.replace(scope, modes=list(modes)))
    ]
    if not choices:
        raise DeadEnd("That leaves it without a mode that you can pay for.")
    places, most = sorted({place for modes in choices for place in modes}), len(choices[-1])
    if least == len(places) and not g.half_made:
        scope.modes = places
        return

    answers = tuple(tuple(map(places.index, modes)) for modes in choices)
    counts = range(least, most + 1)

    def check(picked: list[Option]) -> None:
        if tuple(sorted(int(option.value) for option in picked)) not in choices:
            raise Illegal("Those modes come to more than you can pay.")

    options = tuple(
        Option(
            "word",
            modal.labels[place],
            value=str(place),
            effect=modal.modes[place],
            aims=aims_of(g, modal.modes[place], scope),
        )
        for place in places
    )
    prompt = prompt_from(
        g,
        scope.you,
        "choose",
        f"choose {how_many(least, most)}.",
        scope,
        options=options,
        least=least,
        most=most,
        default=answers[0],
        purpose="mode",
        only=answers if len(answers) < sum(comb(len(places), n) for n in counts) else (),
    )
    scope.modes = sorted(places[pick] for pick in (await Ask(prompt, check)).picks)


async def choose_targets(
    g: World,
    effect: Effect,
    scope: Scope,
    allowed: Callable[[Scope], bool] | None = None,
    playing: bool = False,
) -> None:
    """`allowed` can rule out targets, such as those that make the spell too dear.

    `playing` is whether this is part of casting or activating.
    """
    required = required_targets(g, scope.you) if playing else []
    aims = aimings(effect, scope)
    for place, aim in enumerate(aims):
        target = aim.target
        found = _viable(g, aims[place:], scope)
        if target.chooser or target.at_random:
            scope.targets[target.slot] = await _left_to_another(g, aim, scope, found)
            continue
        if allowed:
            found = [thing for thing in found if allowed(aimed(scope, target.slot, [thing]))]
        least, most = bounds(g, target, scope, len(found))
        total = _at_stake(g, aim, scope)
        most = min(most, total) if aim.divided else most
        which = f" ({place + 1} of {len(aims)})" if len(aims) > 1 else ""
        which += f" for “{aim.words}”" if aim.words else ""
        due = _now_due(g, aims[place:], scope, found, required, least) if required else []
        first: list[int] = []
        if due and most:
            first = await _pick_targets(g, aim, scope, due, (min(least, 1), 1), which, allowed)
            found = [thing for thing in found if thing not in first]
            least, most = max(least - 1, 0), (most - 1) * len(first)
        scope.targets[target.slot] = first + await _pick_targets(
            g, aim, scope, found, (least, most), which, allowed, first
        )
        if aim.divided:
            scope.shares[target.slot] = await _divide(g, scope, scope.targets[target.slot], total)


def _now_due(
    g: World, aims: list[Aiming], scope: Scope, found: list[int], required: list[int], least: int
) -> list[int]:
    """Those of `required` that the first aim has to pick among, as no other aim can or did."""
    later = (one.target for one in aims[1:] if one.target.least != 0)
    elsewhere = [*all_targets(scope), *(t for one in later for t in candidates(g, one, scope))]
    if not {*required}.isdisjoint(elsewhere):
        return []
    return [
        thing
        for thing in found
        if thing in required
        and len(_spread_out(g, aims[0].target, list(dict.fromkeys((thing, *found))), scope))
        >= least
    ]


async def _left_to_another(g: World, aim: Aiming, scope: Scope, found: list[int]) -> list[int]:
    """One target, which another player or chance picks. From then on the play is public."""
    target = aim.target
    seats = target.chooser.present(g, scope) if target.chooser else []
    theirs = {
        seat: [t for t in found if not target.choosers_own or g.controller(t) == seat]
        for seat in seats
    }
    able, text = [seat for seat in seats if theirs[seat]], "who chooses the target?"
    asked = await choose(g, scope.you, able, 1, 1, "choose", "", scope, text=text)
    if g.half_made:
        g.commit()
    if not asked:
        return g.random("pick", scope.you).sample(found, 1) if target.at_random and found else []
    if g.obj(scope.source).zone in HIDDEN_ZONES:
        show(g, [scope.source], scope.you, to_all=True)
    text, seat, amount = "choose one target.", asked[0], _at_stake(g, aim, scope)
    return await choose(
        g, seat, theirs[seat], 1, 1, "target", aim.intent, scope, text=text, amount=amount
    )


async def _pick_targets(
    g: World,
    aim: Aiming,
    scope: Scope,
    found: list[int],
    span: tuple[int, int],
    which: str,
    allowed: Callable[[Scope], bool] | None,
    already: Sequence[int] = (),
) -> list[int]:
    def is_allowed(picked: list[int]) -> bool:
        return not allowed or allowed(aimed(scope, aim.target.slot, [*already, *picked]))

    def go_together(picked: list[int]) -> bool:
        together = [*already, *picked]
        return len(_spread_out(g, aim.target, together, scope)) == len(together)

    def check(picked: list[int]) -> None:
        if not go_together(picked):
            if rules := limits(aim.target.group):
                raise Illegal(f"Choose targets {listed(rules)}.")
            raise Illegal(f"Those targets must have {aim.target.spread}.")
        if not is_allowed(picked):
            raise Illegal("You can't pay for it with those targets.")

    least, most = span[0], min(span[1], len(found))
    payable: list[list[int]] = []
    for size in range(least, most + 1) if allowed else ():
        needed = size <= max(least, 1)
        tries: Iterator[list[int]] = map(
            list, islice(combinations(found, size), _TRIES if needed else len(found))
        )
        tries = filter(go_together, tries) if needed else tries
        fitting = list(islice(filter(is_allowed, tries), None if size < 2 else _SAMPLES))
        if not (fitting or needed):  # each further target only adds to the cost
            most = size - 1
            break
        payable += filter(go_together, fitting)
    default = _spread_out(g, aim.target, [*already, *found], scope)
    default = [thing for thing in default if thing not in already][:least]
    if not is_allowed(default):
        if not payable:
            raise DeadEnd("That leaves you without the mana to pay for it.")
        default = payable[0]
    noun = "target" if most == 1 else "targets"
    return await choose(
        g,
        scope.you,
        found,
        least,
        most,
        "target",
        aim.intent,
        scope,
        text=f"choose {how_many(min(least, most), most)} {noun}{which}.",
        # Nobody should kill their own creature because it was the only one there.
        insist=g.half_made,
        default=default,
        amount=_at_stake(g, aim, scope),
        check=check,
        only=payable,
    )


async def _divide(g: World, scope: Scope, things: list[int], total: int) -> list[int]:
    shares: list[int] = []
    for place, thing in enumerate(things):
        others = len(things) - place - 1
        most = total - sum(shares) - others
        text = f"how much of the {total} goes to {g.name(thing)}?"
        shares.append(
            await choose_number(g, scope.you, text, 1 if others else most, most, "divide", scope)
        )
    return shares


def all_targets(scope: Scope) -> Iterator[int]:
    return iter(dict.fromkeys(thing for things in scope.targets.values() for thing in things))


def announce_targets(g: World, item: int, scope: Scope, copy: bool = False) -> None:
    events = (
        Event("target", scope.you, thing, item, by=None if copy else g.controller(thing))
        for thing in all_targets(scope)
    )
    g.emit(*events)


def drop_illegal_targets(g: World, effect: Effect, scope: Scope) -> bool:
    """False if it had targets and none is left."""
    had_targets = any(scope.targets.values())
    legal = {
        aim.target.slot: [
            g.exists(thing)
            and aim.target.group.matches(g, thing, scope)
            and can_target(g, thing, scope)
            and not shuns(g, thing, aim.target)
            and go_together(g, limits(aim.target.group), scope.targets[aim.target.slot], scope)
            for thing in scope.targets.get(aim.target.slot, [])
        ]
        for aim in aimings(effect, scope)
    }
    for slot, verdicts in legal.items():
        for table in (scope.targets, scope.shares):
            if slot in table:
                table[slot] = [one for one, ok in zip(table[slot], verdicts, strict=True) if ok]
    return not had_targets or any(scope.targets.values())
