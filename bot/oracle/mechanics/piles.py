"""Separating cards into two piles, and choosing one (CR 700.3)."""

from bot.engine.actions.operations import show
from bot.engine.asking import choose, choose_word
from bot.engine.effects.cards import Move
from bot.engine.effects.library import Show
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Things, listed
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, YOU, Named
from bot.engine.world import World
from bot.oracle.grammar.cards import destination, moved
from bot.oracle.grammar.rules import objects, player, sentence
from bot.oracle.joining import in_turn
from bot.oracle.marks import about, after
from bot.oracle.parser import one_of

_CHOSEN, _OTHER = -7, -8  # the piles' labels


class Piles(Effect, frozen=True):
    """One of you and an opponent separates them, face up, and the other chooses."""

    cards: Things
    you_separate: bool

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards = self.cards.present(g, scope)
        opponents = OPPONENTS.find(g, scope) if cards else []
        text = "choose the opponent who takes part."
        for opponent in await choose(g, scope.you, opponents, 1, 1, "piles", "", scope, text=text):
            seats = (scope.you, opponent) if self.you_separate else (opponent, scope.you)
            scope.named[_CHOSEN], scope.named[_OTHER] = await _split(g, cards, *seats, scope)
        return bool(cards)

    def __str__(self) -> str:
        first, second = ("you", "an opponent")[:: 1 if self.you_separate else -1]
        return f"{first} separates {self.cards} into two piles, and {second} picks one"


async def _split(
    g: World, cards: list[int], separator: int, chooser: int, scope: Scope
) -> tuple[list[int], list[int]]:
    text = "choose the cards of one pile. The rest are the other."
    first = await choose(
        g, separator, cards, 0, len(cards), "piles", "", scope, text=text, default=cards[::2]
    )
    piles = sorted((first, [card for card in cards if card not in first]), key=len)
    piles = piles[::-1] if chooser == scope.you else piles  # the default suits whoever chooses
    words = {str(at): listed(map(g.name, pile)) or "No cards" for at, pile in enumerate(piles)}
    at = int(await choose_word(g, chooser, "choose a pile.", words, "option", scope, cards))
    g.say(f"{mark(chooser)} chooses the pile: {words[str(at)]}.", chooser)
    return piles[at], piles[1 - at]


class HalfHiddenPiles(Effect, frozen=True):
    """An opponent looks at them and turns one pile face up, and you choose."""

    cards: Things
    who: Things

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "harm")

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards, you = self.cards.present(g, scope), scope.you
        for seat in self.who.present(g, scope)[:1] if cards else ():
            show(g, cards, seat, to_all=False)
            text = "choose the cards of the face-up pile. The rest are face down."
            up = await choose(
                g, seat, cards, 0, len(cards), "piles", "", scope, text=text, default=cards[::2]
            )
            show(g, up, seat, to_all=True)
            down = [card for card in cards if card not in up]
            words = {"up": listed(map(g.name, up)) or "No cards", "down": f"{len(down)} face down"}
            pile = await choose_word(g, you, "choose a pile.", words, "option", scope, up)
            g.say(f"{mark(you)} chooses the pile: {words[pile]}.", you)
            scope.named[_CHOSEN], scope.named[_OTHER] = (up, down) if pile == "up" else (down, up)
        return bool(cards)

    def __str__(self) -> str:
        piles = "a face-up and a face-down pile"
        return f"{self.who} separates {self.cards} into {piles}, and you pick one"


def _dealt_out(separating: Effect, chosen: Move, other: Move, at: int = 0) -> Effect | None:
    first, second = moved(Named(_CHOSEN), None, chosen, 0), moved(Named(_OTHER), None, other, at)
    return first and second and about(in_turn((separating, first, second)), YOU)


def _piles(
    cards: Things, you_separate: bool, chosen: Move, other: Move, at: int = 0
) -> Effect | None:
    return _dealt_out(Piles(cards, you_separate), chosen, other, at)


sentence.add(
    "_ look(s) at _ and separate(s) them into a face-down pile and a face-up pile . "
    "put one pile _ and the other _",
    player,
    objects,
    destination,
    destination,
    lambda who, cards, chosen, other: (
        None if who == YOU else _dealt_out(HalfHiddenPiles(cards, who), chosen, other)
    ),
)


sentence.add(
    "an opponent separates _ into two piles . put one pile _ and the other _",
    objects,
    destination,
    destination,
    lambda cards, chosen, other: _piles(cards, False, chosen, other),
)
sentence.add(
    "reveal _ _ and separate them into two piles . an opponent chooses one _ . "
    "put that pile _ and the other _ _",
    objects,
    after,
    one_of({"pile": "", "of those piles": ""}),
    destination,
    destination,
    after,
    lambda cards, at, _, chosen, other, end: (
        (rest := _piles(Named(at), True, chosen, other, end))
        and in_turn((Show(cards, True, label=at), rest))
    ),
)
