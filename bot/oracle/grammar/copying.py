"""Copies of permanents: "becomes a copy of", and what follows "except"."""

from msgspec import structs

from bot.engine.effects.copying import BecomeCopy
from bot.engine.state import Change, Until
from bot.engine.words.effect import Effect
from bot.engine.words.node import Num, Things
from bot.engine.words.statics import Modify
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import Parts, deed, duration, keyword, picked, trait
from bot.oracle.grammar.traits import merged, readable
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import Maybe, Peek, Rule, Span, sequence, some
from bot.oracle.text import SELF, Text


def _line(text: str) -> Change:
    text = text.replace(SELF, "this permanent")
    return Change(text=text[0].upper() + text[1:])


def _identity(parts: Parts) -> Change | None:
    """What "is a 4/4 black Zombie" means as an exception."""
    part = parts[0]
    if len(parts) > 1 or not isinstance(part, Modify) or part.grants or part.chosen:
        return None
    power, toughness = part.base_power, part.base_toughness
    if isinstance(power, Num) and isinstance(toughness, Num):
        return structs.replace(
            part.change, base_power=power.number, base_toughness=toughness.number
        )
    return None if power or toughness else part.change


def _sized(size: lex.Size) -> Change | None:
    return _identity((Modify(SUBJECT, base_power=size.power, base_toughness=size.toughness),))


def _together(changes: tuple[Change, ...]) -> Change | None:
    text = "\n".join(change.text for change in changes if change.text)
    whole, *clashing = merged(tuple(Modify(SUBJECT, structs.replace(c, text="")) for c in changes))
    assert isinstance(whole, Modify)
    return None if clashing else structs.replace(whole.change, text=text)


gained: Rule[Change] = Rule()
gained.add("_", lex.simple_keyword, lambda word: Change(gain=(word,)))
gained.add("_", Span(keyword), lambda found: _line(found[1]) if len(found[0]) > 1 else None)
gained.add("_", lex.quoted, lambda text: _line(text) if readable(text) else None)
gained.add("this ability _", Peek(lambda text, _: text.source), _line)

_is = Peek(
    lambda text, at: True if {*text.words[at : at + 1]} & {"is", "'s", "are", "'re"} else None
)
differs: Rule[Change] = Rule()
differs.add("has|have _", some(gained, "and"), _together)
differs.add("is|'s|'re [a] _", lex.size, _sized)
differs.add("_ _", _is, trait, lambda _, parts: _identity(parts))
differs.means("isn't|aren't legendary", Change(lose_supertypes=("Legendary",)))
differs.means("is|'s|'re not legendary", Change(lose_supertypes=("Legendary",)))
differs.means("'s legendary in addition to its other types", Change(add_supertypes=("Legendary",)))

exception: Rule[Change] = Rule()
exception.add("it|they|he|she _", differs, lambda change: change)
exception.add("the token(s) _", differs, lambda change: change)
exception.means("its|his|her name is ~", Change(name=SELF))  # the compiler names it
further: Rule[Change] = Rule()
further.include(exception, differs)
exceptions: Rule[Change] = Rule()
exceptions.include(exception)
for _between in (",", "and", ", and"):
    exceptions.add(
        f"_ {_between} _",
        exception,
        sequence(further, ",", "and", ", and"),
        lambda first, rest: _together((first, *rest)),
    )


def _is_last(text: Text, at: int) -> bool | None:
    """In "except it's red and it has haste", having haste is an exception too."""
    while text.words[at : at + 1] in ([","], ["and"]):
        at += 1
    return None if further.parse(text, at) else True


excepted: Rule[Change] = Rule()
excepted.add("[,] except _ _", exceptions, Peek(_is_last), lambda change, _: change)


def _becomes(model: Things, until: Until | None, change: Change | None) -> Effect:
    return BecomeCopy(SUBJECT, model, change or Change(), until or "forever")


deed.add("become(s) [a] copy|copies of _ _ _", picked, Maybe(duration), Maybe(excepted), _becomes)
