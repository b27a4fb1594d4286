"""The answers that are worth trying, likeliest first. They are picked from the view alone."""

from collections.abc import Iterator
from itertools import chain

from msgspec import structs

from bot.ai import attacks, blocks, draft_plan
from bot.ai.appraisal import Appraisal
from bot.ai.combat import can_block, clash, fighter
from bot.ai.lands import cost_of, own_sources, shortfall
from bot.ai.position import Position
from bot.ai.ratings import abilities_of
from bot.ai.rollout import is_permanent_spell
from bot.engine.prompts import Option, Prompt
from bot.engine.state import is_seat

Picks = tuple[int, ...]

# Questions about cards still to come, or about nothing that shows on the table.
_UNSEARCHED = (
    "keep", "bottom", "scry", "surveil", "search", "draw", "pile", "position", "pay", "mana",
    "creature type", "basic land type", "trigger order", "command zone", "consent", "name",
)  # fmt: skip
_MOST_PLAYS = 7
_MOST_CHOICES = 6
_NEARLY = 2.5  # points of `ratings` by which a card may trail the best in its pack, and be tried


def candidates(board: Position, prompt: Prompt, usual: Picks) -> list[Picks]:
    """`usual` is the rule of thumb's answer. It comes first."""
    found: Iterator[Picks] = iter(())
    if prompt.kind == "priority":
        found = _plays(board, prompt, prompt.options[usual[0]])
    elif prompt.kind == "attack":
        found = _attacks(board, prompt, usual)
    elif prompt.kind == "block":
        found = _blocks(board, prompt, usual)
    elif prompt.kind == "pick":
        found = _cards(board, prompt, usual)
    elif prompt.kind == "number":
        numbers = (prompt.most, (prompt.least + prompt.most + 1) // 2, prompt.least)
        found = ((number,) for number in numbers)
    elif prompt.kind in ("confirm", "choose") and prompt.purpose not in _UNSEARCHED:
        found = _choices(board, prompt, usual)
    distinct: dict[Picks, Picks] = {}
    for picks in chain([usual], found):
        distinct.setdefault(tuple(sorted(picks)), picks)
    return list(distinct.values())


def _cards(board: Position, prompt: Prompt, usual: Picks) -> Iterator[Picks]:
    """Of those that could be cast this turn: the next best, and the spell that does most now."""
    if len(usual) != 1 or not any(board.side(card.id) < 0 for card in board.creatures):
        return
    have, taken = own_sources(board), prompt.options[usual[0]].label
    appeals = draft_plan.appeals(board, (option.card for option in prompt.options))
    castable = {
        at: card
        for at, option in enumerate(prompt.options)
        if (card := option.card) and card.mana_cost and not card.manual and option.label != taken
        if not shortfall(cost_of(card), have)[0]
    }
    deeds = {
        at: Appraisal(board, card, board.seat, len(have) - card.mana_value).aimed(spell.effect)
        for at, card in board.affordable(castable.items())
        if (spell := abilities_of(card).spell)
    }
    worst = appeals[usual[0]] - _NEARLY
    creatures = {at: appeals[at] for at, card in castable.items() if card.power is not None}
    if draft_plan.is_overrun(board):
        worst = 0
    for scores in (creatures, deeds):
        if scores and scores[best := max(scores, key=scores.__getitem__)] > worst:
            yield (best,)


def _plays(board: Position, prompt: Prompt, usual: Option) -> Iterator[Picks]:
    if usual.kind == "land" or any(item.controller == board.seat for item in board.view.stack):
        return
    if board.view.phase == "attack" and not board.view.stack and usual.thing is None:
        return  # nearly all that can be done now is better done knowing the blocks
    plays = {
        option.label: at
        for at, option in reversed(list(enumerate(prompt.options)))
        if option.kind in ("cast", "activate") and not option.manual
    }
    options = [prompt.options[at] for at in plays.values()]
    # With nothing but creatures to cast, one way each and mana for all, there is nothing to weigh.
    plain = all(is_permanent_spell(o) and o.card and o.card.power is not None for o in options)
    plain = plain and all(option.value == "0" for option in options)
    if (
        usual.kind == "cast"
        and plain
        and sum(option.mana for option in options) <= max(board.mana, usual.mana)
    ):
        return
    if usual.thing is not None:
        yield ([option.kind for option in prompt.options].index("pass"),)
    order = sorted(plays.values(), key=lambda at: (prompt.options[at].kind != "cast", at))
    yield from ((at,) for at in order[:_MOST_PLAYS] if prompt.options[at].label != usual.label)


def _choices(board: Position, prompt: Prompt, usual: Picks) -> Iterator[Picks]:
    options = prompt.options
    public = (*board.zones["battlefield"], *board.zones["stack"], *board.zones["graveyard"])
    if any(o.thing is not None and not is_seat(o.thing) and o.thing not in public for o in options):
        return

    def promise(at: int) -> float:
        thing, card = options[at].thing, options[at].card
        if thing is None:
            return 0
        size = 1 + 20 / max(board.view.seats[thing].life, 1) if is_seat(thing) else 1
        size = board.worth(card) if card else size
        sign = {"harm": -board.side(thing), "help": board.side(thing), "": 1}[prompt.intent]
        return sign * size

    alike = {options[at].label: at for at in range(len(options)) if at not in usual}
    others = sorted(alike.values(), key=lambda at: -promise(at))
    if others and promise(others[0]) > 0:
        others = [at for at in others if promise(at) > 0]
    if usual:
        yield from ((*usual[:-1], at) for at in others[: _MOST_CHOICES - 1])
    if len(usual) > prompt.least:
        yield usual[:-1]
    if len(usual) < prompt.most:
        yield from ((*usual, at) for at in others[:2])


def _attacks(board: Position, prompt: Prompt, usual: Picks) -> Iterator[Picks]:
    options = prompt.options
    marches = [at for at in usual if options[at].kind == "march"]

    def with_the_rest(picks: list[int]) -> Picks:
        """Those who must attack do, and those with nothing better to do march."""
        by_creature = {options[at].thing: at for at in (*prompt.default, *marches, *picks)}
        return tuple(by_creature.values())

    yield with_the_rest([])
    yield tuple(attacks.declare(board, prompt, boldness=0.3))
    by_target: dict[int, list[int]] = {}
    for at, option in enumerate(options):
        if option.kind != "attack" or option.target is None or option.thing is None:
            continue
        if board.side(option.target) < 0 and board.cards[option.thing].power:
            by_target.setdefault(option.target, []).append(at)
    for target, picks in sorted(by_target.items(), key=lambda pair: _life(board, pair[0])):
        seat = board.defender(target)
        guards = [
            fighter(board, c) for c in board.creatures if c.territory == seat and not c.tapped
        ]
        army = {at: fighter(board, board.cards[options[at].thing or 0]) for at in picks}
        if sum(one.power for one in army.values()) >= 0.7 * _life(board, target):
            yield with_the_rest(picks)
        board.charge("plan", len(army) * len(guards))
        able = {at: [g for g in guards if can_block(g, one)] for at, one in army.items()}
        safe = [
            at for at in picks if not any(clash(army[at], (g,)).attacker_lost for g in able[at])
        ]
        yield with_the_rest(safe)
        yield with_the_rest([a for a in safe if not able[a] or "vigilance" in army[a].qualities])


def _life(board: Position, target: int) -> int:
    if is_seat(target):
        return board.view.seats[target].life
    counters = dict(board.cards[target].counters)
    return counters.get("loyalty") or counters.get("defense", 0)


def _blocks(board: Position, prompt: Prompt, usual: Picks) -> Iterator[Picks]:
    yield prompt.default
    for life in (max(board.me.life // 2, 1), 3 * board.me.life):
        seats = [structs.replace(s, life=life) if s is board.me else s for s in board.view.seats]
        seen = structs.replace(board.view, seats=tuple(seats))
        imagined = Position(seen, board.seat, board.payer)
        yield tuple(blocks.declare(imagined, prompt))


def neighbours(board: Position, prompt: Prompt, picks: Picks) -> Iterator[Picks]:
    """Attacks or blocks that differ from these by one creature: left out, or sent in."""
    options = prompt.options
    busy = {options[at].thing for at in picks}

    def sturdiness(at: int) -> float:
        card = board.cards.get(options[at].thing or 0)
        return (card.toughness or 0) - 0.5 * (card.power or 0) if card else 0

    # The sturdiest attackers are the ones to keep at home.
    fewer = [tuple(o for o in picks if o != at) for at in sorted(picks, key=sturdiness)[::-1]]
    targets = {options[at].target for at in picks}
    idle = [at for at, option in enumerate(options) if option.thing not in busy]
    if prompt.kind == "attack":
        idle = [at for at in idle if options[at].target in targets or not picks]
    more = [(*picks, at) for at in sorted(idle, key=sturdiness, reverse=prompt.kind == "block")]
    for place in range(max(len(fewer), len(more))):
        yield from fewer[place : place + 1] + more[place : place + 1]
