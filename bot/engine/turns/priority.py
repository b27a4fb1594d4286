"""The prompt of a seat that has priority, or may soon have."""

from bot.engine.card_views import card_view
from bot.engine.costs import total_cost
from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import ByHand
from bot.engine.effects.permanents import TurnFaceUp
from bot.engine.events import mark
from bot.engine.prompts import Ask, Option, Prompt
from bot.engine.stack.plays import Play, has_window, legal_plays
from bot.engine.stack.stacking import target_names
from bot.engine.stack.targeting import aims_of
from bot.engine.turns.steps import current_step
from bot.engine.words.abilities import Activated
from bot.engine.words.node import holds_a, listed
from bot.engine.words.ways import PLAY
from bot.engine.world import World


def _turns_up(ability: Activated) -> bool:
    return ability.special and holds_a(ability, TurnFaceUp)


def _price_now(ability: Activated) -> str:
    """The cost printed after a special action's keyword may be for later, as foretell's is."""
    if not ability.special:
        return ""
    mana = "".join(cost.cost for cost in ability.costs if isinstance(cost, Mana))
    return "" if mana in ability.wording else f" (pay {mana} now)"


def play_option(g: World, play: Play) -> Option:
    choice = play.choice
    if play.kind == "land":
        name = g.card(g.obj(play.thing).card).faces[play.face].name
        card = card_view(g, play.thing, play.seat)
        label = f"Play {name} ({play.way.name})" if play.way.name else f"Play {name}"
        return Option("land", label, play.thing, value=choice.value, card=card)
    with g.as_cast(play.casting):
        scope, effect, costs = play.scope(g), play.effect(g), play.costs(g)
        card = card_view(g, play.thing, play.seat)
        bill = total_cost.bills_for(g, scope, costs, play.ability)[0]
        if play.ability and card.face_down and card.printed and _turns_up(play.ability):
            paid = (c.written(g, scope) if isinstance(c, Mana) else str(c) for c in costs)
            how = "" if play.ability.name == "turn up" else f" ({play.ability.name})"
            label = f"Turn {card.printed.front.name} face up: {listed(paid)}{how}"
        elif play.ability:
            label = f"{card.name}: {play.ability.wording}{_price_now(play.ability)}"
        else:
            name = g.card(g.obj(play.thing).card).faces[play.face].name
            mana = "".join(cost.written(g, scope) for cost in costs if isinstance(cost, Mana))
            tax = sum(rule.tax(g, play.seat, play.thing) for rule in g.format.extras)
            label = f"Cast {name} {mana}".strip() + f" + {{{tax}}} tax" * bool(tax)
            label += f" ({play.way.name})" if play.way.name else ""
        return Option(
            play.kind,
            label,
            play.thing,
            value=choice.value,
            card=card,
            aims=aims_of(g, effect, scope) if effect else (),
            mana=len(bill.pips) + bill.generic,
            effect=effect,
            manual=isinstance(effect, ByHand) if play.ability else bool(card.manual),
        )


def _place(g: World, play: Play) -> tuple[int, ...]:
    """Ordinary plays first. An answer is a place among the options, so saves rest on this order."""
    zone = g.obj(play.thing).zone
    if zone == "battlefield":
        return (3,)
    if play.ability or play.way in g.abilities(play.thing).ways:
        return 2, zone != "hand", play.thing, bool(play.ability)
    return (0,) if zone == "hand" and play.way is PLAY else (1,)


def question(g: World, seat: int) -> Ask:
    state = g.state
    ordered = sorted(legal_plays(g, seat), key=lambda play: _place(g, play))
    plays = tuple(play_option(g, play) for play in ordered)
    if has_window(g, seat):
        if state.slot.step == "main1":
            ends = [Option("pass", "To combat"), Option("end turn", "End my turn (no attack)")]
        else:
            ends = [Option("pass", "End my turn")]
        text = f"Your {current_step(g).title}: play a land, cast spells or use abilities."
        return Ask(Prompt(seat, "priority", text, (*ends, *plays)))
    situation = current_step(g).title
    if state.stack:
        top = g.obj(state.stack[-1])
        aimed = target_names(g, top.scope) if top.scope else ""
        what = g.name(top.id) + " ability" * (top.kind == "ability")
        situation = f"{mark(top.controller)}'s {what} is on the stack" + f", at {aimed}" * bool(
            aimed
        )
    elif state.slot.step in ("attacked", "blocked"):
        situation += " are declared"
    options = (Option("pass", "Pass"), *plays)
    return Ask(Prompt(seat, "priority", f"{situation}. Respond?", options, response=True))
