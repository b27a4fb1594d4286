"""Named modes: "As this enters, choose A or B", with an ability for each (CR 614.12c)."""

from bot.engine.asking import choose_word
from bot.engine.characteristics.parts import Section
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition, listed
from bot.engine.words.replacements import as_enters
from bot.engine.world import World
from bot.oracle.grammar.abilities import paragraph, title
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.grammar.traits import readable
from bot.oracle.parser import Parser, Rule, Span, sequence, series
from bot.oracle.text import Text


class ChooseAnchor(Effect, frozen=True):
    words: tuple[str, ...]
    texts: tuple[str, ...]

    async def resolve(self, g: World, scope: Scope) -> bool:
        labels = {
            word: f"{word} — {text}" for word, text in zip(self.words, self.texts, strict=True)
        }
        word = await choose_word(g, scope.you, "choose one.", labels, "anchor", scope)
        g.obj(scope.source).chosen = word
        g.touch()
        g.say(f"{mark(scope.you)} chooses {word}.", scope.you)
        return True

    def __str__(self) -> str:
        return f"you choose {listed(self.words, 'or')}"


class WasChosen(Condition, frozen=True):
    word: str

    def holds(self, g: World, scope: Scope) -> bool:
        return g.obj(scope.source).chosen == self.word

    def __str__(self) -> str:
        return f"{self.word} was chosen"


class _UpToBullet(Parser[str]):
    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        end = (*text.words, "•").index("•", at)
        return [(text.between(at, end), end)]


def _anchored(
    offered: tuple[tuple[bool, str], ...], modes: tuple[tuple[str, str], ...]
) -> Abilities | None:
    words, texts = zip(*modes, strict=True)
    found = [readable(text) for text in texts]
    if {*words} != {word for _, word in offered} or not all(found):
        return None
    choice = ChooseAnchor(words, tuple(text.replace("~", "this") for text in texts))
    sections = (Section(WasChosen(w), its or ()) for w, its in zip(words, found, strict=True))
    return Static((as_enters(choice),)), *sections


anchored: Rule[tuple[str, str]] = Rule()
anchored.add("• _ — _", Span(title), _UpToBullet(), lambda word, text: (word[1], text))
paragraph.add(
    "as ~ enters , choose _ . _", series(Span(title), "or"), sequence(anchored), _anchored
)
