"""Modal spells and abilities, beyond "choose one" (CR 700.2)."""

from msgspec import structs

from bot.engine.effects.control import Modal, Seq
from bot.engine.effects.modes import BudgetedModes, FreshModes, VariableModes
from bot.engine.words.amounts import Count, X
from bot.engine.words.conditions import AnyHolds, AsItWasCast, Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.node import ONE, Condition, Group, Node, Num, rebuilt
from bot.engine.words.things import YOU, Each
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.casting import linked_to_cost
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.rules import amount, condition, effect, singular
from bot.oracle.grammar.sentences import how_many, mode, mode_text, plain, sentences
from bot.oracle.parser import Maybe, Parser, Rule, Span, Token, one_of, sequence
from bot.oracle.text import Text

Modes = tuple[tuple[Effect, str], ...]
_APART = 10_000  # between the labels of one copy of a mode and the next
_LONGEST_NAME = 7  # words


class _ModeName(Parser[str]):
    """Flavour words, with their dash (CR 207.2d)."""

    def parse(self, text: Text, at: int) -> list[tuple[str, int]]:
        words = text.words[at : at + _LONGEST_NAME]
        if "—" not in words[1:] or not text.written[at][0].isupper():
            return []
        end = at + words.index("—")
        is_name = {".", ":", "•", "choose"}.isdisjoint(text.words[at:end])
        return [(text.between(at, end), end + 1)] if is_name else []


mode_name = _ModeName()
mode.add("• _ _", mode_name, mode_text, lambda name, it: (it[0], f"{name} — {it[1]}"))
modes = sequence(mode)

how_many.means("three", (3, 3))
how_many.means("any number", (0, 9))
how_many.add("up to _", lex.number, lambda most: (0, most) if most > 1 else None)


def _filled(modal: Modal, found: Modes) -> Modal:
    return structs.replace(
        modal,
        modes=tuple(what for what, _ in found),
        most=min(modal.most, len(found)),
        labels=tuple(words for _, words in found),
    )


# More modes, at times

effect.add(
    "choose one . if _ , [you may] choose one or more instead . _",
    condition,
    modes,
    lambda test, found: _filled(Modal((), all_if=test), found),
)
effect.add(
    "choose one . if _ , you may choose two instead . _",
    condition,
    modes,
    lambda test, found: _filled(VariableModes((), all_if=test, limit=Num(2)), found),
)
effect.add(
    "choose one . if _ , choose both|two instead . _",
    condition,
    modes,
    lambda test, found: _filled(VariableModes((), all_if=test, limit=Num(2), exactly=True), found),
)
effect.add(
    "choose one . if _ , choose any number instead . _",
    condition,
    modes,
    lambda test, found: _filled(Modal((), all_if=test), found),
)
effect.add(
    "choose up to x , where x is _ — _",
    amount,
    modes,
    lambda limit, found: _filled(VariableModes((), 0, 0, limit=limit), found),
)
effect.add(
    "choose up to x — _",
    modes,
    lambda found: VariableModes(
        tuple(what for what, _ in found), 0, 0, labels=tuple(words for _, words in found), limit=X()
    ),
)
condition.add("_ as you cast ~", simple, AsItWasCast)


def _controlled(kind: Group) -> Condition:
    return AsItWasCast(Compared(Count(Each(narrowed(kind, ControlledBy(YOU)))), ">=", ONE))


_REVEALED = linked_to_cost("card or controlled", "you may reveal")
condition.add("you controlled a|an _ as you cast ~", singular, _controlled)
condition.add(
    "you revealed a|an _ card or controlled a|an _ as you cast ~",
    lex.subtype,
    singular,
    lambda _, kind: AnyHolds((_REVEALED, _controlled(kind))),
)

# Each mode once

period = one_of({"this turn": True})
effect.add(
    "choose one that hasn't been chosen _ — _",
    Maybe(period),
    modes,
    lambda this_turn, found: _filled(FreshModes((), each_turn=bool(this_turn)), found),
)
effect.add(
    "choose one and _ . _",
    plain,
    modes,
    lambda also, found: Seq((also, _filled(Modal(()), found))),
)

# One mode several times. Each time has targets of its own, so the mode is there that often.


def _shifted(node: Node, by: int) -> Node:
    node = rebuilt(node, lambda child: _shifted(child, by))
    places = {name: getattr(node, name, 0) for name in ("at", "label", "slot", "found")}
    moved = {name: place + by for name, place in places.items() if place > 0}
    return structs.replace(node, **moved) if moved else node


def _copies(found: Modes, counts: list[int]) -> Modes:
    copies: list[tuple[Effect, str]] = []
    for (what, words), count in zip(found, counts, strict=True):
        for place in range(count):
            copy = _shifted(what, _APART * len(copies))
            assert isinstance(copy, Effect)
            copies.append((copy, f"Again ({place + 1}): {words}" if place else words))
    return tuple(copies)


def _repeatable(span: tuple[int, int], found: Modes) -> Effect | None:
    least, most = span
    return (
        _filled(Modal((), least, most), _copies(found, [most] * len(found))) if most < 5 else None
    )


def _budgeted(budget: int, priced: tuple[tuple[int, tuple[Effect, str]], ...]) -> Effect:
    counts = [budget // weight for weight, _ in priced]
    found = tuple((what, f"{weight} — {words}") for weight, (what, words) in priced)
    weights = tuple(w for (w, _), count in zip(priced, counts, strict=True) for _ in range(count))
    return _filled(
        BudgetedModes((), 0, budget, weights=weights, budget=budget), _copies(found, counts)
    )


_AGAIN = "you may choose the same mode more than once ."
effect.add(f"choose _ . {_AGAIN} _", how_many, modes, _repeatable)
pawprints = Token(lambda word: word.count("{P}") if not word.replace("{P}", "") else None)
weighted: Rule[tuple[int, tuple[Effect, str]]] = Rule()
weighted.add("_ — _", pawprints, Span(sentences), lambda weight, found: (weight, found))
effect.add(
    f"choose up to _ {{p}} worth of modes . {_AGAIN} _", lex.number, sequence(weighted), _budgeted
)
