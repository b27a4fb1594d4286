"""Connive (CR 701.50)."""

from typing import ClassVar

from bot.engine.actions.drawing import draw
from bot.engine.actions.operations import add_counters, goes_ahead
from bot.engine.actions.zones import move
from bot.engine.asking import choose
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Amount, Things
from bot.engine.world import World
from bot.oracle.grammar.rules import count, deed, sentence
from bot.oracle.grammar.sentences import full, later
from bot.oracle.grammar.triggers import does, when
from bot.oracle.marks import SUBJECT, Rider
from bot.oracle.parser import Span


class Connive(Effect, frozen=True):
    what: Things
    amount: Amount = ONE

    intent: ClassVar = "help"
    on_permanents: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards, seats = self.amount.value(g, scope), g.in_succession()
        things = [t for t in self.what.known(g, scope) if cards > 0 and g.controller(t) in seats]
        for thing in sorted(things, key=lambda thing: seats.index(g.controller(thing))):
            if not await goes_ahead(g, thing, "connive"):
                continue
            seat = g.controller(thing)
            await draw(g, seat, cards, scope)
            hand = list(g.player(seat).hand)
            discarded = await choose(g, seat, hand, cards, cards, "discard", "harm", scope)
            spells = sum("Land" not in g.traits(card).types for card in discarded)
            await move(g, discarded, "graveyard", "discard", scope)
            if g.on_battlefield(thing):
                await add_counters(g, [thing], "+1/+1", spells)
            g.emit(Event("keyword", seat, thing, word="connive", text=f"{g.name(thing)} connives."))
        return bool(things)

    def __str__(self) -> str:
        return (
            f"the controller of {self.what} draws and discards {self.amount} card(s), "
            "and it gets a +1/+1 counter for each nonland"
        )


deed.means("connive(s)", Connive(SUBJECT))
deed.add("connive(s) _", count, lambda n: Connive(SUBJECT, n))
does.means("connives", when("keyword", word="connive"))
sentence.add(
    "when it connives this way , _", Span(full), lambda it: Rider("if done", later((), it))
)
