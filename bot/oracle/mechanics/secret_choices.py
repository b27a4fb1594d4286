"""A creature type that is chosen in secret, and revealed as a cost."""

from bot.engine.asking import choose_word
from bot.engine.characteristics.designations import SECRET
from bot.engine.events import Event, mark
from bot.engine.state import Scope
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.filters import OfChosen
from bot.engine.words.node import listed
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.costs import act
from bot.oracle.grammar.rules import action
from bot.oracle.parser import series


def _secret(g: World, scope: Scope) -> str:
    """Only whoever chose it knows it."""
    own = SECRET.format(scope.you)
    kept = [name for name in g.obj(scope.source).marks if name.startswith(own)]
    return kept[-1].removeprefix(own) if kept else ""


class ChooseInSecret(Effect, frozen=True):
    words: tuple[str, ...]

    async def resolve(self, g: World, scope: Scope) -> bool:
        if not g.on_battlefield(scope.source):
            return False
        seat, words = scope.you, {word: word for word in self.words}
        word = await choose_word(g, seat, "choose one, in secret.", words, "option", scope)
        g.obj(scope.source).marks.append(SECRET.format(seat) + word)
        g.say(f"{mark(seat)} chooses in secret.", seat)
        text = f"Your secret for {g.name(scope.source)} is {word}."
        g.emit(Event("say", seat, text=text, private_to=(seat,), secret=True))
        return True

    def __str__(self) -> str:
        return f"you secretly choose {listed(self.words, 'or')}"


class RevealSecret(Cost, frozen=True):
    def payable(self, g: World, scope: Scope) -> bool:
        return bool(_secret(g, scope))

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        scope.chosen = _secret(g, scope)
        g.say(f"{mark(scope.you)} had chosen {scope.chosen}.", scope.you)

    def __str__(self) -> str:
        return "revealing what you chose in secret"


action.add("secretly choose _", series(lex.subtype, "or"), ChooseInSecret)
act.means("reveal the chosen creature type", RevealSecret())
act.means("reveal the creature type you chose", RevealSecret())
quality.means("is|'s the chosen type", OfChosen(type_only=True))
