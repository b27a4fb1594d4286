"""Melee (CR 702.121)."""

from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope, is_seat
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.node import Amount
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword


class OpponentsAttacked(Amount, frozen=True):
    """By your creatures as they were declared, in this combat."""

    def value(self, g: World, scope: Scope) -> int:
        mine = [e for e in g.state.history if e.kind == "attack" and e.seat == scope.you]
        # A creature that attacks again is in a later combat.
        fighting = {attack.attacker for attack in g.board.attacks.values()}
        latest = {e.obj: e.other for e in mine if e.obj in fighting or g.last_attack(e.obj or 0)}
        return len({whom for whom in latest.values() if whom is not None and is_seat(whom)})

    def __str__(self) -> str:
        return "(the number of opponents you attacked in this combat)"


_BONUS = Modify(THIS, power=OpponentsAttacked(), toughness=OpponentsAttacked())

keyword.means(
    "melee",
    (Keyword("melee"), Triggered((When("attack", what=THIS),), Apply((_BONUS,), "end of turn"))),
)
