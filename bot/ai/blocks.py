"""Declaring blockers."""

from bot.ai.combat import Fighter, best_blocks, clash, fighter, pairings
from bot.ai.position import Position
from bot.engine.combat.blocking import TOGETHER, pairs_of
from bot.engine.prompts import Prompt
from bot.engine.views import CardView
from bot.formats import commander


def declare(board: Position, prompt: Prompt) -> list[int]:
    places = {
        (o.thing, o.target, TOGETHER * (o.value == TOGETHER)): at
        for at, o in enumerate(prompt.options)
    }
    first = _first_of_their_like(prompt)
    # The default holds the blocks that effects demand, and adding to them breaks none.
    picks = list(prompt.default)
    demanded = pairs_of(prompt.options[at] for at in picks)
    stopped = {attacker for _, attacker in demanded} | board.blockers.keys()
    offered = {t for o in prompt.options for t in o.things or (o.thing,)} - dict(demanded).keys()
    # A view names the rules about blocking together, but not their terms.
    free = [c for c in board.own if c.id in offered and "blocks only in company" not in c.rules]
    limited = any("blocks within a limit" in card.rules for card in free)

    def place(blocker: int, attacker: int, how: str = "") -> int | None:
        pair = first.get((blocker, "blocks"), blocker), first.get((attacker, "attacks"), attacker)
        return places.get((*pair, how), places.get((*pair, "")))

    def allowed(blocker: Fighter, attacker: Fighter) -> bool:
        return place(blocker.id, attacker.id) is not None

    for host in dict.fromkeys(card.territory for card in free):
        coming = [
            card
            for card in board.creatures
            if card.attacking is not None
            and board.defender(card.attacking) == host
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
        board.charge("pairing", pairings(len(attackers), len(blockers)))
        blocks = best_blocks(attackers, blockers, board.view.seats[host].life + aside, allowed)
        for attacker, party in blocks.items():
            if limited and (picks or len(party) > 1):
                continue
            found = (place(one.id, attacker, TOGETHER if n else "") for n, one in enumerate(party))
            picks += [at for at in found if at is not None]
    chosen = [prompt.options[at].card for at in picks]
    if len(chosen) == 1 and chosen[0] and "can't block alone" in chosen[0].rules:
        return list(prompt.default)
    return picks


def _first_of_their_like(prompt: Prompt) -> dict[tuple[int, str], int]:
    """In a big fight, the creature whose option stands for each of the others."""
    groups = {(o.things, "blocks") for o in prompt.options}
    groups |= {(o.targets, "attacks") for o in prompt.options}
    return {(thing, role): group[0] for group, role in groups for thing in group}


def _threat(board: Position, card: CardView, host: int) -> Fighter:
    """A commander about to finish the job counts as lethal (rule 2.5)."""
    attacker, seat = fighter(board, card), board.view.seats[host]
    taken = dict(seat.commander_damage).get(card.name, 0)
    if card.commander and taken + clash(attacker).through >= commander.LETHAL:
        return attacker._replace(power=max(attacker.power, seat.life))
    return attacker
