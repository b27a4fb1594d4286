"""Spree and tiered: modes with costs of their own (CR 702.172, 702.183)."""

from bot.cards.card import Face
from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import Modal
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import holds_a, listed
from bot.engine.words.ways import ModeCosts
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.modes import mode_name
from bot.oracle.grammar.rules import effect, keyword
from bot.oracle.grammar.sentences import sentences
from bot.oracle.layouts import Line, face_rule
from bot.oracle.parser import Maybe, Rule, Span, sequence

_Mode = tuple[str, tuple[Effect, str]]


class PricedModes(Modal, frozen=True):
    prices: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{super().__str__()}, for {listed(self.prices)} in that order"


class ModePrices(ModeCosts, frozen=True):
    def due(self, g: World, scope: Scope) -> tuple[Cost, ...]:
        spell = g.abilities(scope.source).spell
        modals = spell.effect.own_parts(PricedModes) if spell else ()
        return tuple(Mana(modal.prices[mode]) for modal in modals for mode in scope.modes)

    def __str__(self) -> str:
        return "you also pay for each mode that you choose"


def _priced(modes: tuple[_Mode, ...], most: int) -> Effect:
    return PricedModes(
        tuple(what for _, (what, _) in modes),
        most=most,
        labels=tuple(f"+ {mana} — {words}" for mana, (_, words) in modes),
        prices=tuple(mana for mana, _ in modes),
    )


plus: Rule[_Mode] = Rule()
plus.add("+ _ — _", lex.mana, Span(sentences), lambda mana, found: (mana, found))
tier: Rule[_Mode] = Rule()
tier.add("• _ _ — _", Maybe(mode_name), lex.mana, Span(sentences), lambda _, mana, it: (mana, it))

keyword.means("spree", (Keyword("spree"),))
effect.add("_", sequence(plus), lambda modes: _priced(modes, len(modes)))
effect.add("tiered _", sequence(tier), lambda modes: _priced(modes, 1))


@face_rule
def prices(face: Face, lines: list[Line]) -> list[Line]:
    return [
        line._replace(abilities=(*line.abilities, ModePrices()))
        if any(holds_a(ability, PricedModes) for ability in line.abilities)
        and not any(isinstance(it, ModePrices) for it in line.abilities)  # reworded, and read anew
        else line
        for line in lines
    ]
