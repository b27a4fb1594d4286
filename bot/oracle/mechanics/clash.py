"""Clash (CR 701.30)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import show
from bot.engine.actions.zones import BOTTOM, move
from bot.engine.asking import choose_word
from bot.engine.events import Event, mark
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition, Things
from bot.engine.words.things import OPPONENTS, Chosen, Defending
from bot.engine.world import World
from bot.oracle.grammar.rules import action, condition
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import Said, here
from bot.oracle.parser import Peek

_WON = -30  # the label of whether the latest clash was won


class Clash(Effect, frozen=True):
    rival: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        rivals = await self.rival.pick(g, scope, "clash with", "harm")
        seats = [seat for seat in g.in_succession() if seat in (scope.you, *rivals)]
        tops = {seat: card for seat in seats for card in g.player(seat).library[:1]}
        values = {seat: g.traits(card).mana_value for seat, card in tops.items()}
        for seat, card in tops.items():
            show(g, [card], seat, to_all=True)
        sunk, ends = [], {"top": "Leave it on top", "bottom": "Put it on the bottom"}
        for seat, card in tops.items():
            text = f"you clash with {g.name(card)}. Where does it go?"
            if await choose_word(g, seat, text, ends, "position", scope, [card]) == "bottom":
                sunk.append(card)
        await move(g, sunk, "library", arrival=Arrival(position=BOTTOM))
        best = [seat for seat in values if values[seat] == max(values.values())]
        winner = best[0] if len(best) == 1 else None
        scope.numbers[_WON] = int(winner == scope.you)
        g.say("Nobody wins the clash." if winner is None else f"{mark(winner)} wins the clash.")
        g.emit(
            *(Event("keyword", s, word="clash", origin="won" if s == winner else "") for s in seats)
        )
        return True

    def __str__(self) -> str:
        return f"you clash with {self.rival}"


class WonClash(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        if _WON in scope.numbers:
            return bool(scope.numbers[_WON])
        return scope.event is not None and scope.event.origin == "won"

    def __str__(self) -> str:
        return "you won the clash"


_after_a_clash = Peek(lambda text, at: True if "clash" in text.words[:at] else None)

action.add("clash with _ an opponent", here, lambda at: Clash(Chosen(OPPONENTS, label=at)))
action.add("clash with _ defending player", here, lambda at: Clash(Said(at, Defending(), "player")))
condition.add("you _ win|won", _after_a_clash, lambda _: WonClash())
acts.means("clash(es)", by("keyword", word="clash"))
acts.means("clash and win", by("keyword", word="clash", origin="won"))
