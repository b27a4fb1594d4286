"""Exert (CR 701.43). In shared turns, its player's next untap step is in the very next turn."""

from bot.engine.effects.control import IfDone, Later, May, Seq
from bot.engine.effects.permanents import Announce
from bot.engine.words.abilities import Triggered
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import When
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.permanents import misses_untap
from bot.oracle.grammar.rules import effect
from bot.oracle.grammar.triggers import acts, by, watched
from bot.oracle.marks import Said, here
from bot.oracle.parser import Span

_EXERTS = Seq((misses_untap(THIS, YOU), Announce(THIS, "exert")))


def _as_it_attacks(at: int, reward: tuple[Effect, str] | None) -> tuple[Ability, ...]:
    """CR 701.43d: the choice is part of attacking, and only its reward uses the stack."""
    exert = May(_EXERTS, question="exert it")
    effect = IfDone(exert, Later(Triggered((), reward[0], text=reward[1]))) if reward else exert
    return (Triggered((When("attack", what=Said(at, THIS)),), effect, at_once=True),)


_MAY = "_ you may exert ~ as it|he|she attacks ."
paragraph.add(_MAY, here, lambda at: _as_it_attacks(at, None))
paragraph.add(f"{_MAY} when you do , _", here, Span(effect), _as_it_attacks)
acts.add("exert(s) _", watched, lambda it: by("keyword", what=it, word="exert"))
