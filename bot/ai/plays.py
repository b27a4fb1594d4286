"""What to do with priority: a land, a spell, an ability, or nothing."""

from heapq import nlargest
from random import Random

from bot.ai import mechanic_values
from bot.ai.appraisal import Appraisal
from bot.ai.lands import appeal, card_rating, sources
from bot.ai.position import Position, ready
from bot.ai.ratings import CARD, abilities_of, arrivals, lasting_worth
from bot.engine.characteristics.parts import Section
from bot.engine.costs.kinds import Mana, Spend, TapSelf
from bot.engine.costs.mana_costs import symbols
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Attach, Enchanting, PutCounters
from bot.engine.prompts import Option, Prompt
from bot.engine.views import CardView
from bot.engine.words.abilities import Abilities, Activated
from bot.engine.words.filters import CastWith, Is
from bot.engine.words.node import holds_a
from bot.engine.words.replacements import Replace
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.oracle.mechanics.rooms import Unlock

_WORTH_THE_BOTHER = 0.6  # of an ability: each use makes the table wait
_MOST_PLAYS = 12  # to share the mana among
_TIRING = 0.08  # the chance of leaving off what could be done for ever


def act(board: Position, prompt: Prompt, rng: Random) -> int:
    options = prompt.options
    places = {option.kind: at for at, option in enumerate(options)}
    # A view does not show what our own play will do, so let it resolve before another.
    if any(item.controller == board.seat for item in board.view.stack):
        return places["pass"]
    if "land" in places:
        return _land(board, options)
    weighed = board.affordable(enumerate(options), least=3)
    gains = {at: gain for at, o in weighed if (gain := _gain(board, o, prompt)) > 0}
    if gains:
        gains = {at: gains[at] for at in nlargest(_MOST_PLAYS, gains, key=gains.__getitem__)}
        best = max(gains, key=lambda at: _with_the_rest(board, options, gains, at))
        if not _is_free(options[best]) or rng.random() > _TIRING:
            return best
    more_to_do = any(map(ready, board.own)) or any(_waits(option) for option in options)
    return places["pass"] if more_to_do else places.get("end turn", places["pass"])


def _land(board: Position, options: tuple[Option, ...]) -> int:
    have = sources(board.me.battlefield)
    lands = {at: o.card for at, o in enumerate(options) if o.kind == "land" and o.card}
    return max(lands, key=lambda at: appeal(board, have, lands[at].produces))


def _with_the_rest(
    board: Position, options: tuple[Option, ...], gains: dict[int, float], first: int
) -> tuple[float, float]:
    """What the turn's mana buys if this is part of it. Of one such set, the best goes first."""
    total, left = gains[first], board.mana - _mana(board, options[first])
    used = {options[first].thing}
    for at in sorted(gains, key=lambda at: -gains[at]):
        if options[at].thing not in used and _mana(board, options[at]) <= left:
            total, left = total + gains[at], left - _mana(board, options[at])
            used.add(options[at].thing)
    return round(total, 6), gains[first]


def _xs(option: Option) -> int:
    if ability := _ability(option):
        return sum(symbols(c.cost).count("X") for c in ability.costs if isinstance(c, Mana))
    return symbols(option.card.mana_cost).count("X") if option.kind == "cast" and option.card else 0


def _mana(board: Position, option: Option) -> int:
    return board.mana if _xs(option) else option.mana


def _ability(option: Option) -> Activated | None:
    """None for one that is not printed on the card, whose costs cannot be known."""
    if option.kind != "activate" or option.card is None:
        return None
    card = option.card
    abilities = abilities_of(card, face_up=True)
    banded = (one for part in abilities.all if isinstance(part, Section) for one in part.abilities)
    printed = (*abilities.activated, *(one for one in banded if isinstance(one, Activated)))
    return next((ability for ability in printed if ability.effect == option.effect), None)


def _is_free(option: Option) -> bool:
    """Whether nothing in its cost keeps it from being used again and again."""
    ability = _ability(option)
    if ability is None or option.mana or ability.limit:
        return False
    return TapSelf() not in ability.costs


def _feeds_on_a_creature(ability: Activated) -> bool:
    spent = [c.what for c in ability.costs if isinstance(c, Spend) and c.verb == "sacrifice"]
    helps = holds_a(ability.effect, (Attach, Apply, PutCounters))
    return helps and any(Is("Creature") in what.walk() for what in spent)


def _taps_creature(ability: Activated, card: CardView) -> bool:
    return card.power is not None and any(isinstance(cost, TapSelf) for cost in ability.costs)


def _waits(option: Option) -> bool:
    """Whether it is an ability that will be cheaper once combat is over."""
    ability = _ability(option)
    return bool(ability and option.card and _taps_creature(ability, option.card))


def _gain(board: Position, option: Option, prompt: Prompt) -> float:
    """Over not playing it now."""
    card = option.card
    if card is None or option.kind not in ("cast", "activate"):
        return 0
    xs = _xs(option)
    appraisal = Appraisal(board, card, board.seat, max(board.mana - option.mana, 0) // (xs or 1))
    appraisal.spent = option.mana
    if xs and not appraisal.x:
        return 0
    if option.kind == "activate":
        ability = _ability(option)
        if ability is None and not prompt.response:
            return mechanic_values.uncovering(option, card)
        if ability is None or option.manual:
            return 0
        if (later := mechanic_values.keyword_action(board, ability, card)) is not None:
            return 0 if prompt.response else later
        if isinstance(ability.effect, Unlock):
            return mechanic_values.uncovering(option, card)
        costless = _is_free(option) and all(isinstance(cost, Mana) for cost in ability.costs)
        # It would be used at every chance, and each time the whole table would be asked.
        return 0 if costless and prompt.response else _activation(appraisal, option, ability, card)
    abilities = abilities_of(card)
    gain = appraisal.offered(option) - appraisal.extra_price(abilities)
    if "Instant" in card.types or "Sorcery" in card.types:
        return 0 if option.manual else gain - _reluctance(board, card)
    if option.manual and not card.toughness:
        return 0
    if "Legendary" in card.supertypes and any(c.name == card.name for c in board.me.battlefield):
        return 0
    # What does nothing as it enters can wait for a main phase, unless it can block at once.
    entering = sum(appraisal.aimed(effect) for effect in arrivals(abilities))
    if _is_given_up_at_once(abilities, option):
        return entering - CARD
    if isinstance(option.effect, Enchanting):
        return gain + entering - (CARD if option.effect.curse else 1) if gain > 0 else 0
    if prompt.response and (card.power is None or board.view.stack):
        return entering - CARD
    if card.power is not None:
        return gain + entering + board.worth(card) + (card.commander or xs * appraisal.x)
    if "Planeswalker" in card.types:
        return card_rating(card)
    lasting = lasting_worth(abilities)
    # A permanent that exists to exile something has to find a victim first.
    waits_for_target = card_rating(card) - lasting > CARD and entering < CARD
    return 0 if waits_for_target else gain + entering + max(lasting, 0.5)


def _is_given_up_at_once(abilities: Abilities, option: Option) -> bool:
    """Whether, cast in this way, it is sacrificed as it enters."""
    return any(
        isinstance(one.effect, Sacrifice)
        and one.effect.what == THIS
        and any(isinstance(when, When) and when.dest == "battlefield" for when in one.triggers)
        and any(cast.word in option.value for cast in one.walk() if isinstance(cast, CastWith))
        for one in abilities.triggered
    )


def _reluctance(board: Position, card: CardView) -> float:
    """What a spell must do to be cast now, and not kept for a better moment."""
    if card.id not in board.zones["hand"] or len(board.hand) > 6:
        return _WORTH_THE_BOTHER
    return min(max(0.55 * card_rating(card), 1.5 if "Instant" in card.types else 0.8), 3.6)


def _activation(appraisal: Appraisal, option: Option, ability: Activated, card: CardView) -> float:
    board = appraisal.board
    repeats = not any(isinstance(cost, TapSelf) for cost in ability.costs)
    if repeats and holds_a(ability.effect, Replace):
        return 0  # a view does not show a shield, so it would be bought again and again
    if len(board.own) < 2 and _feeds_on_a_creature(ability):
        return 0  # it would eat the one that it is meant to help
    price = sum(map(appraisal.price, ability.costs))
    gain = appraisal.offered(option) - price
    if ability.limit == "loyalty":
        return gain + 1  # a turn's use is lost if it is not taken
    if _taps_creature(ability, card) and board.view.phase not in ("block", "main2", "end"):
        gain -= 0.3 * (card.power or 0) + 0.8  # it could have attacked or blocked
    return gain - _WORTH_THE_BOTHER * (0.5 if board.view.phase == "block" else 1)
