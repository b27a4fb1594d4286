"""Modes and targets: choosing them (CR 601.2b-d) and checking them again (CR 608.2b)."""

from collections.abc import Callable, Iterator

from msgspec import structs

from bot.engine.asking import Ask, choose, choose_number, how_many, prompt_from
from bot.engine.effects.control import Modal
from bot.engine.events import Event
from bot.engine.prompts import Aim, Illegal, Option
from bot.engine.state import Scope, is_seat
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import holds_a
from bot.engine.words.things import Target, Targeted, bounds
from bot.engine.world import World


def can_target(g: World, thing: int, scope: Scope) -> bool:
    if not is_seat(thing) and not g.on_battlefield(thing):
        return thing != scope.source or g.obj(thing).zone != "stack"  # CR 115.5
    keywords = g.traits(thing).keywords
    hexproof = "hexproof" in keywords or (is_seat(thing) and g.ruled(thing, "hexproof"))
    if "shroud" in keywords or (hexproof and g.controller(thing) != scope.you):
        return False
    return not any(
        g.ruled(thing, name, scope.source) for name in ("protection", "can't be targeted by")
    )


def candidates(g: World, target: Target, scope: Scope) -> list[int]:
    return [thing for thing in target.group.find(g, scope) if can_target(g, thing, scope)]


def aimings(effect: Effect, scope: Scope) -> list[Aiming]:
    """In text order, each slot once."""
    if not holds_a(effect, Target):
        return []
    by_slot = {aiming.target.slot: aiming for aiming in reversed(list(effect.aimings(scope)))}
    return [by_slot[slot] for slot in sorted(by_slot)]


def _spread_out(g: World, target: Target, things: list[int]) -> list[int]:
    """As many of them as may be chosen together."""
    if target.spread == "different controllers":
        return list({g.controller(thing): thing for thing in reversed(things)}.values())
    if target.spread == "one owner":
        return [thing for thing in things if g.obj(thing).owner == g.obj(things[0]).owner]
    return things


def _viable(g: World, aims: list[Aiming], scope: Scope) -> list[int]:
    """The candidates for the first that leave the rest something to target."""
    target, rest = aims[0].target, aims[1:]
    found = candidates(g, target, scope)
    if not any(holds_a(aim.target.group, Targeted) for aim in rest):
        return found
    return [thing for thing in found if _completable(g, rest, aimed(scope, target.slot, [thing]))]


def aimed(scope: Scope, slot: int, things: list[int]) -> Scope:
    return structs.replace(scope, targets={**scope.targets, slot: things})


def _completable(g: World, aims: list[Aiming], scope: Scope) -> bool:
    if not aims:
        return True
    target = aims[0].target
    found = _spread_out(g, target, _viable(g, aims, scope))
    least, _ = bounds(g, target, scope, len(found))
    return len(found) >= least and _completable(
        g, aims[1:], aimed(scope, target.slot, found[:least])
    )


def _modal(effect: Effect) -> Modal | None:
    return next(effect.own_parts(Modal), None) if holds_a(effect, Modal) else None


def _open_modes(g: World, modal: Modal, scope: Scope) -> list[int]:
    return [
        place
        for place, mode in enumerate(modal.modes)
        if _completable(g, aimings(mode, scope), scope)
    ]


def has_targets(g: World, effect: Effect, scope: Scope) -> bool:
    """Whether all its modes and targets can be chosen."""
    modal = _modal(effect)
    needed = modal and (len(modal.modes) if "entwine" in scope.paid else modal.least)
    if modal and len(_open_modes(g, modal, scope)) < (needed or 0):
        return False
    return _completable(g, aimings(effect, scope), scope)


def aims_of(g: World, effect: Effect, scope: Scope) -> tuple[Aim, ...]:
    """What it could be pointed at, in any mode."""
    if modal := _modal(effect):
        scope = structs.replace(scope, modes=list(range(len(modal.modes))))
    return tuple(
        Aim(aim.intent, tuple(candidates(g, aim.target, scope)), _at_stake(g, aim, scope))
        for aim in aimings(effect, scope)
    )


def _at_stake(g: World, aim: Aiming, scope: Scope) -> int:
    guess = structs.replace(scope, named={}, numbers={})  # nothing is fixed before it resolves
    return abs(aim.amount.value(g, guess)) if aim.amount else 0


async def choose_modes(g: World, effect: Effect, scope: Scope, limit: int | None = None) -> None:
    """`limit` is the most that can be paid for."""
    if not (modal := _modal(effect)):
        return
    places = _open_modes(g, modal, scope)
    most = min(modal.most_for(g, scope), len(places), limit or len(places))
    least = min(modal.least, most)
    if "entwine" in scope.paid:  # CR 702.42a
        scope.modes = list(range(len(modal.modes)))
        return
    if least == len(places) and not g.half_made:
        scope.modes = places
        return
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
        default=tuple(range(least)),
        purpose="mode",
    )
    scope.modes = sorted(places[pick] for pick in (await Ask(prompt)).picks)


async def choose_targets(
    g: World, effect: Effect, scope: Scope, allowed: Callable[[Scope], bool] | None = None
) -> None:
    """`allowed` can rule out a first target, such as one that makes the spell too dear."""
    aims = aimings(effect, scope)
    for place, aim in enumerate(aims):
        target = aim.target
        found = _viable(g, aims[place:], scope)
        if allowed and place == 0:
            found = [thing for thing in found if allowed(aimed(scope, target.slot, [thing]))]
        least, most = bounds(g, target, scope, len(found))
        total = _at_stake(g, aim, scope)
        most = min(most, total) if aim.divided else most
        scope.targets[target.slot] = await _pick_targets(
            g, aim, scope, found, least, most, f" ({place + 1} of {len(aims)})" * (len(aims) > 1)
        )
        if aim.divided:
            scope.shares[target.slot] = await _divide(g, scope, scope.targets[target.slot], total)


async def _pick_targets(
    g: World, aim: Aiming, scope: Scope, found: list[int], least: int, most: int, which: str
) -> list[int]:
    def check(picked: list[int]) -> None:
        if len(_spread_out(g, aim.target, picked)) < len(picked):
            raise Illegal(f"Those targets must have {aim.target.spread}.")

    most = min(most, len(found))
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
        default=_spread_out(g, aim.target, found)[:least],
        amount=_at_stake(g, aim, scope),
        check=check,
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


def announce_targets(g: World, item: int, scope: Scope) -> None:
    g.emit(*(Event("target", scope.you, thing, item) for thing in all_targets(scope)))


def drop_illegal_targets(g: World, effect: Effect, scope: Scope) -> bool:
    """False if it had targets and none is left."""
    had_targets = any(scope.targets.values())
    legal = {
        aim.target.slot: [
            g.exists(thing)
            and aim.target.group.matches(g, thing, scope)
            and can_target(g, thing, scope)
            for thing in scope.targets.get(aim.target.slot, [])
        ]
        for aim in aimings(effect, scope)
    }
    for slot, verdicts in legal.items():
        for table in (scope.targets, scope.shares):
            if slot in table:
                table[slot] = [one for one, ok in zip(table[slot], verdicts, strict=True) if ok]
    return not had_targets or any(scope.targets.values())
