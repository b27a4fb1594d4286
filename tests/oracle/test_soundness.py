"""A word that nothing carries out is refused, however well it parses."""

from bot.engine.effects.life import GainLife
from bot.engine.words.abilities import Activated, Continuous, Spell, Static
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import YOU
from bot.oracle.checks import is_sound


class Unfinished(Effect, frozen=True):
    pass


class Unheeded(Continuous, frozen=True):
    pass


class HeededInPlay(Continuous, frozen=True):
    pass


carries_out(HeededInPlay, "battlefield")


def test_an_effect_has_to_know_how_to_resolve():
    assert is_sound(Spell(GainLife(YOU, ONE)), False)
    assert not is_sound(Spell(Unfinished()), False)


def test_a_continuous_effect_has_to_be_looked_for_in_its_zone():
    assert not is_sound(Static((Unheeded(),)), False)
    assert is_sound(Static((HeededInPlay(),)), False)
    assert not is_sound(Static((HeededInPlay(),), zone="graveyard"), False)


def test_nothing_is_activated_from_a_library():
    assert is_sound(Activated((), GainLife(YOU, ONE), "exile"), False)
    assert not is_sound(Activated((), GainLife(YOU, ONE), "library"), False)
