"""Whether "… instead" could be about only a part of what went before. Such text stays manual."""

from collections import Counter
from collections.abc import Iterable

from msgspec import structs

from bot.engine.effects.control import ForEach, IfDone, Later, May, Repeat
from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import Damage
from bot.engine.state import Change
from bot.engine.words.abilities import Continuous
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount
from bot.engine.words.statics import Modify
from bot.engine.words.things import Both
from bot.oracle.marks import Pronoun


def _changes(parts: Iterable[Continuous]) -> Counter[str]:
    found: Counter[str] = Counter()
    for part in parts:
        if not isinstance(part, Modify):
            found["abilities"] += 1
            continue
        found["abilities"] += len(part.change.gain) + len(part.grants)
        found["size"] += bool(part.power or part.toughness)
        found["base size"] += bool(part.base_power or part.base_toughness)
        found["control"] += bool(part.controller)
        found["the rest"] += structs.replace(part.change, gain=()) != Change()
    return +found


def restates_a_part(new: Iterable[Continuous], before: Iterable[Continuous]) -> bool:
    """After "gets +2/+0 and gains flying", "gets +4/+0 instead" may or may not leave flying."""
    now, then = _changes(new), _changes(before)
    return bool(now & then and then - now)


def are_alike(one: Effect, other: Effect) -> bool:
    if isinstance(one, Apply) and isinstance(other, Apply):
        return bool(_changes(one.parts) & _changes(other.parts))
    return isinstance(other, type(one))


def _parties(step: Effect) -> int:
    """How many are listed beyond the first: "target creature and each opponent"."""
    more = sum(len(part.parts) - 1 for part in step.children() if isinstance(part, Both))
    return more + (len(step.also) if isinstance(step, Damage) else 0)


def _resizes(new: Effect, step: Effect) -> bool:
    has_size = isinstance(new, Apply) or any(isinstance(it, Amount) for it in new.children())
    return has_size and are_alike(new, step)


def leaves_doubt(new: Effect, step: Effect) -> bool:
    """Whether `new` might keep some of the step that it replaces."""
    match step:
        case Apply(parts) if isinstance(new, Apply):
            return restates_a_part(new.parts, parts)
        case Later():
            return not isinstance(new, Later)
        case May(inner) | ForEach(_, inner) | Repeat(_, inner) | IfDone(_, None, Effect() as inner):
            return _resizes(new, inner)
    all_of_them = any(isinstance(it, Pronoun) and it.form in ("them", "those") for it in new.walk())
    return _parties(new) < _parties(step) and not all_of_them
