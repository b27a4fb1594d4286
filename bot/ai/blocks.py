"""Declaring blockers."""

from bot.ai.combat import Fighter, best_blocks, clash, fighter
from bot.ai.position import Position
from bot.engine.prompts import Prompt
from bot.engine.views import CardView
from bot.formats import commander


def declare(board: Position, prompt: Prompt) -> list[int]:
    places = {(option.thing, option.target): at for at, option in enumerate(prompt.options)}
    # The default holds the blocks that effects demand, and adding to them breaks none.
    picks = list(prompt.default)
    busy = {prompt.options[at].thing for at in picks}
    stopped = {prompt.options[at].target for at in picks}
    stopped |= board.blockers.keys()
    offered = {blocker for blocker, _ in places} - busy
    free = [card for card in board.own if card.id in offered]

    def allowed(blocker: Fighter, attacker: Fighter) -> bool:
        return (blocker.id, attacker.id) in places

    for host in dict.fromkeys(card.territory for card in free):
        coming = [
            card
            for card in board.creatures
            if card.attacking is not None
            and board.controller(card.attacking) == host
            and card.id not in stopped
        ]
        attackers = [_threat(board, card, host) for card in coming]
        blockers = [fighter(board, card) for card in free if card.territory == host]
        # Damage to a planeswalker is worth stopping, but is not the player's death.
        aside = sum(
            clash(one).through
            for one, card in zip(attackers, coming, strict=True)
            if card.attacking != host
        )
        blocks = best_blocks(attackers, blockers, board.view.seats[host].life + aside, allowed)
        picks += [places[one.id, attacker] for attacker, party in blocks.items() for one in party]
    chosen = [prompt.options[at].card for at in picks]
    if len(chosen) == 1 and chosen[0] and "can't block alone" in chosen[0].rules:
        return list(prompt.default)
    return picks


def _threat(board: Position, card: CardView, host: int) -> Fighter:
    """A commander about to finish the job counts as lethal (rule 2.5)."""
    attacker, seat = fighter(board, card), board.view.seats[host]
    taken = dict(seat.commander_damage).get(card.name, 0)
    if card.commander and taken + clash(attacker).through >= commander.LETHAL:
        return attacker._replace(power=max(attacker.power, seat.life))
    return attacker
