"""Words for the designations that mechanics declare: see `characteristics.designations`."""

from bot.cards.card import Face
from bot.engine.actions.zones import place, vanish
from bot.engine.characteristics import designations
from bot.engine.characteristics.designations import DECLARED, Designation, Track
from bot.engine.events import Event
from bot.engine.state import Scope, is_seat
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Things
from bot.engine.world import World


def announce(g: World, thing: int, word: str, text: str, amount: int = 0) -> None:
    """Log what an object or a player did, for abilities that wait for `word`."""
    if is_seat(thing):
        g.emit(Event("keyword", thing, amount=amount, word=word, text=text))
    else:
        g.emit(Event("keyword", g.controller(thing), thing, amount=amount, word=word, text=text))


def _emblems(g: World, seat: int, name: str) -> list[int]:
    emblems = (obj for obj in map(g.obj, g.player(seat).command) if obj.kind == "emblem")
    return [obj.id for obj in emblems if g.card(obj.card).name == name]


def set_rules(g: World, seat: int, rules: Face) -> None:
    """Abilities that come with a player's designation. They are kept as an emblem of that name."""
    card = g.make_card(rules)
    for emblem in _emblems(g, seat, rules.name) or [place(g, card, "command", seat, "emblem").id]:
        g.obj(emblem).card = card
    g.touch()


def pass_to(g: World, seat: int, designation: Designation, rules: Face) -> None:
    """For one that only one player has at a time."""
    for other in range(len(g.state.players)):
        if other != seat:
            designation.take(g, other)
            vanish(g, _emblems(g, other, rules.name))
    designation.give(g, seat)
    set_rules(g, seat, rules)


class Tracked(Amount, frozen=True):
    things: Things
    name: str

    def value(self, g: World, scope: Scope) -> int:
        return sum(designations.value_of(g, t, self.name) for t in self.things.known(g, scope))

    def __str__(self) -> str:
        return f"(the {self.name} of {self.things})"


class SetTracked(Effect, frozen=True):
    things: Things
    name: str
    amount: Amount

    async def resolve(self, g: World, scope: Scope) -> bool:
        track = DECLARED[self.name]
        assert isinstance(track, Track)
        for thing in self.things.present(g, scope):
            if (value := self.amount.value(g, scope)) != track.of(g, thing):
                track.set(g, thing, value)
                announce(g, thing, self.name, f"{g.name(thing)} has {self.name} {value}.", value)
        return True

    def __str__(self) -> str:
        return f"the {self.name} of {self.things} becomes {self.amount}"
