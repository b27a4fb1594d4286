"""Who is asked when they could act. The engine can stop at every priority; this says where it does.

Seats that want every stop get it, even with nothing to play, so that being asked tells nothing.
"""

import re
from functools import lru_cache
from typing import Literal

from bot.engine.effects.control import ByHand
from bot.engine.stack.manual import could_use_one
from bot.engine.stack.plays import Play, conceivable, has_window, legal_plays
from bot.engine.stack.resolving import effect_of
from bot.engine.stack.targeting import aims_of, all_targets
from bot.engine.state import Obj, Scope
from bot.engine.words.effect import Effect
from bot.engine.words.groups import Players
from bot.engine.words.targets import Target
from bot.engine.words.things import Each
from bot.engine.world import World

Hold = Literal["before attacks", "after blocks", "end step"]
HOLDS: dict[str, Hold] = {
    "begin combat": "before attacks",
    "blocked": "after blocks",
    "end": "end step",
}
# Only in these may a seat be asked with nothing on the stack, unless it has said otherwise.
_STOPPING_STEPS = frozenset({"main1", "main2", "attacked", "blocked", "end combat", "end"})
_ABOUT_COMBAT = re.compile(r"\b(attacking|blocking|blocked|combat damage)\b")
_ONLY_THEN = "during the end of combat step"
_ABOUT_THE_STACK = re.compile(r"target[^.]*(spell|abilit)", re.IGNORECASE).search


def asks(g: World, seat: int) -> bool:
    """Whether the seat is asked at this priority, rather than passed for."""
    state, player = g.state, g.player(seat)
    step, stops = state.slot.step, player.stops
    if not (state.stack or stops.always or stops.holds or step in _STOPPING_STEPS):
        return False
    window = has_window(g, seat)
    if window and player.ended_turn:
        return False
    held = not state.stack and HOLDS.get(step) in stops.holds
    if stops.passes_turn == state.turn and not (window or held):
        return False
    if stops.always:
        return True
    if window:
        return wants_window(g, seat)
    if state.stack:
        top = g.obj(state.stack[-1])
        if top.controller == seat:
            return False
        # Legal plays are the dearest thing to work out, so they come last.
        touched = _touches(g, top, seat)
        texts = (_text(g, play) for play in conceivable(g, seat, out_of_turn=True))
        if not (touched or any(map(_ABOUT_THE_STACK, texts))):
            return False
        return any(touched or _answers(g, play, top) for play in _worth_a_stop(g, seat))
    if held:
        return any(play.kind != "mana" for play in legal_plays(g, seat))
    if step in ("attacked", "blocked") and state.combat:
        fights = any(seat in (a.defender, g.controller(a.attacker)) for a in state.combat.attacks)
        fights = fights or seat in map(g.controller, state.combat.blocking)  # with a guest
        texts = (_text(g, play) for play in conceivable(g, seat, out_of_turn=True))
        if not (fights or any(map(_ABOUT_COMBAT.search, texts))):
            return False
        return any(fights or _ABOUT_COMBAT.search(_text(g, p)) for p in _worth_a_stop(g, seat))
    if step == "end combat" and state.combat and state.combat.attacks:
        texts = (_text(g, play) for play in conceivable(g, seat, out_of_turn=True))
        if any(_ONLY_THEN in text for text in texts):
            return any(_ONLY_THEN in _text(g, play) for play in _worth_a_stop(g, seat))
    up_next = step == "end" and not g.format.turns.shared and g.left_of(state.active) == seat
    return up_next and bool(_worth_a_stop(g, seat))


def wants_window(g: World, seat: int) -> bool:
    """A muted card still stops the first main phase, or it could never be played."""
    player = g.player(seat)
    muted = player.stops.muted if g.state.slot.step == "main2" else ()
    plays = (play for play in legal_plays(g, seat) if not muted or g.name(play.thing) not in muted)
    # A mana ability that payment cannot use by itself may be the way to a spell.
    return any(play.kind != "mana" or player.hand for play in plays) or could_use_one(
        g, seat, muted
    )


def _worth_a_stop(g: World, seat: int) -> list[Play]:
    muted = g.player(seat).stops.muted
    return [p for p in legal_plays(g, seat) if p.kind != "mana" and g.name(p.thing) not in muted]


def _text(g: World, play: Play) -> str:
    if play.ability:
        return play.ability.wording
    return g.card(g.obj(play.thing).card).faces[play.face].text


def _answers(g: World, play: Play, top: Obj) -> bool:
    """Whether the play could target what is on the stack."""
    with g.as_cast(play.casting):
        effect = play.effect(g)
        if effect and any(top.id in aim.candidates for aim in aims_of(g, effect, play.scope(g))):
            return True
        unread = bool(g.abilities(play.thing).manual)
    return (
        unread and top.kind != "ability" and bool(re.search(r"target [\w ]*spell", _text(g, play)))
    )


def _touches(g: World, top: Obj, seat: int) -> bool:
    scope = top.scope or Scope(top.controller, top.id)
    if any(g.controller(thing) == seat for thing in all_targets(scope)):
        return True
    effect = effect_of(g, top)
    if not effect:
        return False
    for group in _harmed(effect):
        # Losing a little life is nothing to answer; losing the game is.
        things = [seat] * (g.player(seat).life <= 5)
        if not isinstance(group.group, Players):
            things += g.controlled_by(seat)
        if any(group.includes(g, thing, scope) for thing in things):
            return True
    return isinstance(effect, ByHand)  # it might touch anyone


@lru_cache(maxsize=4096)
def _harmed(effect: Effect) -> tuple[Each, ...]:
    return tuple(
        group
        for part in effect.own_parts(Effect)
        for group in part.direct_things()
        if isinstance(group, Each) and part.aim(Target(0, group.group)).intent == "harm"
    )
