"""The questions that spells and abilities ask: targets, modes, numbers, and yes or no."""

import re
from collections.abc import Callable, Sequence
from random import Random

from bot.ai import drafting, effect_values, mechanic_values
from bot.ai.appraisal import Appraisal, is_divided, targets_of
from bot.ai.lands import own_sources, wants
from bot.ai.position import Position
from bot.ai.ratings import CARD, abilities_of, boost
from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import IfDone, May, Modal, OneOf
from bot.engine.effects.life import Damage
from bot.engine.effects.paying import Pay
from bot.engine.prompts import Option, Prompt
from bot.engine.state import Scope, is_seat
from bot.engine.views import CardView
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.amounts import Result
from bot.engine.words.effect import Effect
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import FromEvent
from bot.engine.words.together import limits
from bot.oracle.mechanics.energy import PayEnergy

_ALWAYS_YES = ("consent", "command zone")
_PLAIN_CARD = 4.0  # what the next card of a library can be expected to be worth


def best(prompt: Prompt, scores: Sequence[float]) -> list[int]:
    """As many as it must, and as many more as are welcome."""
    if prompt.only:
        return list(max(prompt.only, key=lambda picks: sum(scores[at] for at in picks)))
    order = sorted(range(len(scores)), key=lambda at: -scores[at])
    welcome = [at for at in order[prompt.least : prompt.most] if scores[at] > 0]
    return order[: prompt.least] + welcome


def _appraisal(board: Position, prompt: Prompt) -> Appraisal:
    source = prompt.source
    return Appraisal(board, source, source.controller if source else board.seat)


def _effects(source: CardView | None) -> list[Effect]:
    """A prompt names the card that asks, but not which of its abilities."""
    found = (node for one in abilities_of(source).all for node in one.walk()) if source else ()
    return [node.effect for node in found if isinstance(node, Spell | Activated | Triggered)]


def _resolving(board: Position, prompt: Prompt, part: Effect) -> Appraisal:
    """For a part of the effect on top of the stack, with that effect's targets."""
    appraisal = _appraisal(board, prompt)
    whole = next((e for e in _effects(prompt.source) if part in e.walk()), part)
    chosen = board.view.stack[0].targets if board.view.stack else ()
    appraisal.targets = {
        t.slot: [thing] for t, thing in zip(targets_of(whole), chosen, strict=False)
    }
    return appraisal


def confirm(board: Position, prompt: Prompt) -> bool:
    if prompt.purpose in _ALWAYS_YES:
        return True
    if prompt.purpose == "keep":
        return drafting.keeps(board, prompt.amount)
    if prompt.purpose == "kicker" and prompt.source and prompt.default != (0,):
        extras = [extra for extra in abilities_of(prompt.source).extra_costs if extra.name]
        price = _appraisal(board, prompt).price
        # One that can be paid again and again must run out of mana in the end.
        finite = all(any(isinstance(c, Mana) for c in e.costs) for e in extras if e.repeats)
        return finite and all(sum(map(price, extra.costs)) < CARD for extra in extras)
    if prompt.purpose == "surveil" and prompt.shown:
        return drafting.desire(board, prompt.shown[0]) < _PLAIN_CARD - 1
    if effect := prompt.options[0].effect:
        return _agrees(board, prompt, effect)
    return prompt.default == (0,)


def _agrees(board: Position, prompt: Prompt, effect: Effect) -> bool:
    appraisal = _resolving(board, prompt, effect)
    appraisal.current = board.seat  # whoever is asked is the one that "each player" has come to
    if _may_help_an_attacker(board, effect):
        return False
    if appraisal.you != board.seat and isinstance(effect, Pay):  # ward, or "unless you pay"
        return sum(map(appraisal.price, effect.costs)) < CARD + 1
    for whole in _effects(prompt.source):
        for part in whole.own_parts(IfDone):
            if isinstance(part.action, May) and part.action.effect == effect:
                gain = appraisal.value(effect) + appraisal.value(part.then)
                return gain > appraisal.value(part.otherwise) - 0.5
    return appraisal.value(effect) >= 0


def _may_help_an_attacker(board: Position, effect: Effect) -> bool:
    """A view does not say which creature set a trigger off, so go by who is attacking."""
    helps = any(
        isinstance(part, Modify) and isinstance(part.what, FromEvent) and boost(part) > 0
        for part in effect.walk()
    )
    return helps and bool(board.attackers) and all(board.side(c.id) < 0 for c in board.attackers)


def number(board: Position, prompt: Prompt) -> int:
    if prompt.purpose == "x":
        return _x(board, prompt)
    if prompt.purpose == "divide":
        # The best target is named first, and was picked as one that this could kill.
        named = [c for c in board.creatures if prompt.text.endswith(f" {c.name}?")]
        lethal = [(c.toughness or 0) - c.damage for c in named if board.side(c.id) < 0]
        return min(max(*lethal, prompt.least), prompt.most) if lethal else prompt.most
    if prompt.purpose == "energy":
        return _energy(board, prompt)
    return prompt.default[0]


def _energy(board: Position, prompt: Prompt) -> int:
    """The least that does as well as all of it."""
    payments = [p for effect in _effects(prompt.source) for p in effect.own_parts(PayEnergy)]
    if len(payments) != 1:
        return prompt.most
    (payment,) = payments
    appraisal = _resolving(board, prompt, payment)
    whole = next(effect for effect in _effects(prompt.source) if payment in effect.walk())
    hits = [part for part in whole.own_parts(Damage) if Result(payment.label) in part.walk()]

    def gain(paid: int) -> float:
        appraisal.results[payment.label] = paid
        return sum(map(appraisal.value, hits)) - 0.1 * paid

    amounts = range(prompt.least, min(prompt.most, 20) + 1)
    return max(amounts, key=gain) if hits else prompt.most


def _x(board: Position, prompt: Prompt) -> int:
    """The most, unless less does clearly better."""
    appraisal = _appraisal(board, prompt)
    abilities = abilities_of(prompt.source) if prompt.source else None
    if abilities is None or abilities.spell is None:
        return prompt.most
    effect = abilities.spell.effect

    def gain(x: int) -> float:
        appraisal.x = x
        return appraisal.aimed(effect) - appraisal.extra_price(abilities) + 0.01 * x

    return max(board.affordable(range(prompt.most, prompt.least - 1, -1)[:21]), key=gain)


def pick(board: Position, prompt: Prompt, rng: Random) -> list[int]:
    if prompt.purpose in ("mode", "dungeon", "room"):
        appraisal = _appraisal(board, prompt)
        appraisal.x = board.mana // 2
        return best(prompt, [appraisal.offered(option) for option in prompt.options])
    if any(option.thing is None for option in prompt.options):
        return _word(board, prompt, rng)
    if prompt.purpose == "protect":  # a battle, which we mean to attack
        guards = [[c for c in board.creatures if c.territory == o.thing] for o in prompt.options]
        return best(prompt, [-sum(map(board.worth, cards)) for cards in guards])
    if prompt.purpose == "companion":
        return best(prompt, [mechanic_values.as_companion(o.card) for o in prompt.options])
    if prompt.purpose == "target":
        return _targets(board, prompt)
    if (prompt.purpose == "discard" and prompt.least > 1) or prompt.purpose == "bottom":
        return _spare_cards(board, prompt)
    if _has_conditions(prompt) or (not prompt.intent and prompt.purpose != "enchant"):
        return list(prompt.default)
    return best(prompt, [_score(board, prompt, option) for option in prompt.options])


def _has_conditions(prompt: Prompt) -> bool:
    """Whether the picks must pass a test that the options do not show, such as a total power."""
    own_default = prompt.default != tuple(range(prompt.least)) and prompt.purpose != "search"
    return prompt.purpose == "pay" or prompt.amount > 0 or own_default


def _score(board: Position, prompt: Prompt, option: Option) -> float:
    """Going only by whether being picked is good for the thing."""
    thing, card = option.thing or 0, option.card
    sign = -1 if prompt.intent == "harm" else 1
    if is_seat(thing) or card is None:
        life = board.view.seats[thing].life if is_seat(thing) else 1
        return sign * board.side(thing) * (1 + 1 / max(life, 1))
    if board.in_play(thing):
        if prompt.purpose == "copy":
            return board.worth(card)
        dying = prompt.purpose == "sacrifice" and effect_values.doomed(board, card)
        asking = prompt.source is not None and prompt.source.id == thing
        return sign * board.side(thing) * board.worth(card) * (0.2 if dying else 2 if asking else 1)
    desire = drafting.desire(board, card)
    if prompt.purpose in ("scry", "surveil"):
        # The pack moves on before we draft again, so what is good in it is best put away.
        passed_on = board.view.shared_turns and prompt.purpose == "surveil"
        return desire - _PLAIN_CARD if passed_on else _PLAIN_CARD - 1 - desire
    if prompt.purpose == "put into the battlefield" and "Land" not in card.types:
        return 1 + card.mana_value
    return sign * board.side(thing) * max(desire + 5, 0.1)


def _spare_cards(board: Position, prompt: Prompt) -> list[int]:
    """Several from the hand, leaving it about half lands."""
    cards = {at: option.card for at, option in enumerate(prompt.options) if option.card}
    if len(cards) < len(prompt.options) or any(c.owner != board.seat for c in cards.values()):
        return best(prompt, [_score(board, prompt, option) for option in prompt.options])
    worst = sorted(cards, key=lambda at: drafting.desire(board, cards[at]))
    lands = [at for at in worst if "Land" in cards[at].types]
    spells = [at for at in worst if at not in lands]
    picks: list[int] = []
    while len(picks) < prompt.least:
        flooded = len(lands) > len(spells) or (lands and len(own_sources(board)) - len(picks) > 6)
        picks.append((lands if flooded else spells).pop(0))
    return picks


def _targets(board: Position, prompt: Prompt) -> list[int]:
    things = [option.thing or 0 for option in prompt.options]
    appraisal = _appraisal(board, prompt)
    appraisal.x = prompt.amount or board.mana // 2
    if prompt.source and prompt.cancellable and not board.in_play(prompt.source.id):
        appraisal.spent = prompt.source.mana_value
    rough = [_score(board, prompt, option) for option in prompt.options]
    scores = [score if prompt.intent else abs(score) for score in rough]
    if found := _asking(appraisal, prompt, things):
        effect, target = found
        appraisal.aimed(effect)
        gains = appraisal.gains(effect, target, things)
        gains |= {thing: min(gains[thing], 0) for thing in things if appraisal.warded(thing)}
        scores = [gains[t] + 0.001 * score for t, score in zip(things, rough, strict=True)]
        if is_divided(effect) and not prompt.only:
            return _shared_among(board, prompt, best(prompt, scores))
    picks = best(prompt, scores)
    spread = any(
        t.spread or limits(t.group)
        for effect in _effects(prompt.source)
        for t in targets_of(effect)
    )
    if len(picks) > 1 and not prompt.only and (spread or not found):
        return list(prompt.default) if prompt.least > 1 else picks[:1]
    return picks


def _asking(
    appraisal: Appraisal, prompt: Prompt, things: list[int]
) -> tuple[Effect, Target] | None:
    """The effect and target that best fit the question."""
    which = re.search(r"\((\d+) of \d+\)", prompt.text)
    fitting: list[tuple[tuple[bool, int], Effect, Target]] = []
    for whole in _effects(prompt.source):
        modal = next(whole.own_parts(Modal), None)
        for effect in modal.modes if modal else (whole,):
            intents = {aim.target.slot: aim.intent for aim in effect.aimings(Scope(0, 0))}
            for place, target in enumerate(targets_of(effect), 1):
                if intents.get(target.slot) == prompt.intent:
                    misfits = len({*things} ^ {*appraisal.in_range(target)})
                    in_place = not which or int(which[1]) == place
                    fitting.append(((in_place, -misfits), effect, target))
    closest = max((fit for fit, _, _ in fitting), default=None)
    tied = [(effect, target) for fit, effect, target in fitting if fit == closest]
    if len(tied) < 2:
        return next(iter(tied), None)
    return max(tied, key=lambda pair: appraisal.aimed(pair[0]))


def _shared_among(board: Position, prompt: Prompt, liked: list[int]) -> list[int]:
    """No more targets than there is damage to kill."""
    picks: list[int] = []
    left = prompt.amount
    for at in liked:
        card = board.in_play(prompt.options[at].thing)
        needed = (card.toughness or 0) - card.damage if card and prompt.intent == "harm" else left
        if 0 < needed <= left or len(picks) < max(prompt.least, 1):
            picks.append(at)
            left -= needed
    return picks


def _word(board: Position, prompt: Prompt, rng: Random) -> list[int]:
    score = _taste(board, prompt, rng)
    if score is None or not prompt.least == prompt.most == 1:
        return list(prompt.default)
    return best(prompt, [score(option.value) for option in prompt.options])


def _taste(board: Position, prompt: Prompt, rng: Random) -> Callable[[str], float] | None:
    own = (*board.hand, *board.me.battlefield)
    theirs = [card for enemy in board.enemies for card in enemy.battlefield]
    match prompt.purpose:
        case "draw":
            short = any(short for _, short, _ in wants(board, own_sources(board)))
            return lambda word: (word == "piles") == (short and drafting.needs_land(board))
        case "pile" | "basic land type":
            land = drafting.best_land(board, rng)
            return lambda word: word == land
        case "color" | "mana":
            against = prompt.source is not None and "protection" in prompt.source.text
            cards = theirs if against else own
            return lambda word: sum(word in card.colors for card in cards)
        case "creature type":
            return lambda word: sum(word in card.subtypes for card in own)
        case "anchor" if source := prompt.source:
            return lambda word: mechanic_values.named_mode(source, word)
        case "position" if prompt.source and "mutate" in prompt.source.keywords:
            end = mechanic_values.mutation_end(board, prompt.source)
            return lambda word: word == end
        case "position":
            return lambda word: word == "top"
        case "option":
            return _option(board, prompt)
    return None


def _option(board: Position, prompt: Prompt) -> Callable[[str], float] | None:
    choices = [part for effect in _effects(prompt.source) for part in effect.own_parts(OneOf)]
    if len(choices) != 1:
        return None
    appraisal = _resolving(board, prompt, choices[0])
    values = {str(at): appraisal.value(way) for at, way in enumerate(choices[0].options)}
    return lambda word: values.get(word, 0)
