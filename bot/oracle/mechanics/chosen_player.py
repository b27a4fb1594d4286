""" "As this enters, choose an opponent", and "the chosen player" (CR 607.2d)."""

from bot.engine.characteristics.designations import Track
from bot.engine.effects.choices import Pick
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, YOU, Chosen
from bot.engine.world import World
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import action, player
from bot.oracle.marks import Pronoun, Said, here
from bot.oracle.parser import Peek, one_of


def _label(g: World, thing: int) -> str:
    return f"Chose {mark(CHOSEN_PLAYER.of(g, thing))}"


CHOSEN_PLAYER = Track("chosen player", _label)


class ChoosePlayer(Effect, frozen=True):
    among: Chosen

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in await self.among.pick(g, scope):
            if g.on_battlefield(scope.source):
                CHOSEN_PLAYER.set(g, scope.source, seat)
            g.say(f"{mark(scope.you)} chooses {mark(seat)}.", scope.you)
        return bool(self.among.find(g, scope))

    def __str__(self) -> str:
        return f"you choose {self.among}"


class ChosenPlayer(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        source = scope.source
        return [CHOSEN_PLAYER.of(g, source)] if CHOSEN_PLAYER.on(g, source) else []

    def __str__(self) -> str:
        return "the chosen player"


among = one_of({"an opponent": OPPONENTS, "another player": OPPONENTS, "a player": PLAYERS})
action.add("choose _ _", here, among, lambda at, group: ChoosePlayer(Chosen(group, label=at)))
action.add(
    "choose _ _ at random",
    here,
    among,
    lambda at, group: ChoosePlayer(Chosen(group, at_random=True, label=at)),
)
action.add(
    "choose _",
    player,
    lambda who: Pick(who, YOU) if isinstance(who, Target) else None,
)
# Within the ability that chooses, it is a pronoun. In another, it is what the permanent remembers.
chooses = Peek(lambda text, at: "choose" in text.words[:at])
player.add(
    "_ _ the chosen player|opponent",
    here,
    chooses,
    lambda at, near: Pronoun(at, "player") if near else Said(at, ChosenPlayer(), "player"),
)
