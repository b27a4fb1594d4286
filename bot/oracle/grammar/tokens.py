"""Creating tokens and emblems."""

import re

from msgspec import structs

from bot.cards.card import Face
from bot.engine.characteristics.predefined import TOKENS
from bot.engine.effects.control import OneOf, Repeat
from bot.engine.effects.tokens import CreateToken, Emblem
from bot.engine.state import Change
from bot.engine.words.amounts import Times
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Num, Things
from bot.engine.words.things import YOU, Chosen
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.copying import excepted
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.rules import action, amount, count, for_each, granted, picked
from bot.oracle.grammar.traits import colors, readable
from bot.oracle.joining import in_turn, with_text
from bot.oracle.marks import SUBJECT, after
from bot.oracle.parser import Maybe, Rule, Span, Token, one_of, sequence, series, some

types = sequence(lex.card_type)
subtypes = sequence(lex.subtype)
legendary = one_of({"legendary": ("Legendary",)})


def _face(
    supertypes: tuple[str, ...] | None,
    size: lex.Size | None,
    color: str | None,
    kinds: tuple[str, ...] | None,
    card_types: tuple[str, ...],
) -> CreateToken | None:
    if (size is None) == ("Creature" in card_types) or not kinds:
        return None
    face = Face(" ".join(kinds), "", supertypes or (), card_types, kinds, color or "")
    if size and isinstance(size.power, Num) and isinstance(size.toughness, Num):
        face, size = (
            structs.replace(face, power=str(size.power), toughness=str(size.toughness)),
            None,
        )
    return CreateToken(face, who=SUBJECT, size=tuple(size or ()))


plain: Rule[CreateToken] = Rule()
plain.add(
    "_ _ _ _ _ token(s)", Maybe(legendary), Maybe(lex.size), colors, Maybe(subtypes), types, _face
)
plain.add("_ token(s)", Token(TOKENS.get), lambda face: CreateToken(face, who=SUBJECT))

# A token's abilities are kept as text, like a card's. `granted` has made sure that it can be read.
text: Rule[str] = Rule()
# Only the card that makes it would know what ¬ stands for.
text.add("_", Span(granted), lambda found: None if "¬" in found[1] else as_lines(found[1]))


def as_lines(words: str) -> str:
    if '"' not in words:  # it is itself within a quotation
        words = re.sub(r"(?<!\w)'(.*\.)'", r'"\1"', words)
    parts = words.split('"')
    keywords = [
        w.strip(" ,")
        for part in parts[::2]
        for w in part.replace(", and ", ", ").replace(" and ", ", ").split(",")
    ]
    lines = [", ".join(filter(None, keywords))]
    lines += [quote if quote.endswith(".") else quote + "." for quote in parts[1::2]]
    return "\n".join(line[0].upper() + line[1:] for line in lines if line)


def _named(token: CreateToken, name: str) -> CreateToken | None:
    face = token.face
    return structs.replace(token, face=structs.replace(face, name=name)) if face else None


full: Rule[CreateToken] = Rule()
full.include(plain)
full.add("_ with _", plain, text, with_text)
full.add("_ named _", plain, lex.name, _named)
full.add(
    "_ named _ with _",
    plain,
    lex.name,
    text,
    lambda it, name, words: (named := _named(it, name)) and with_text(named, words),
)
full.add(
    "_ with _ named _",
    plain,
    text,
    lex.name,
    lambda it, words, name: (named := _named(it, name)) and with_text(named, words),
)


def _without_subtype(color: str, card_types: tuple[str, ...], name: str) -> CreateToken | None:
    """With no subtype, so only its name tells what it is."""
    face = Face(name, "", (), card_types, (), color)
    return None if "Creature" in card_types else CreateToken(face, who=SUBJECT)


called: Rule[CreateToken] = Rule()
called.add("_ _ token(s) named _", colors, types, lex.name, _without_subtype)
full.include(called)
full.add("_ with _", called, text, with_text)


def _copy(model: Things, change: Change | None) -> CreateToken:
    return CreateToken(None, who=SUBJECT, copy_of=model, change=change or Change())


full.add("token(s) that 's|are [a] copy|copies of _ _", picked, Maybe(excepted), _copy)

token: Rule[CreateToken] = Rule()
token.include(full)
token.add("tapped _", full, lambda it: structs.replace(it, tapped=True))
token.add(
    "tapped and attacking _", full, lambda it: structs.replace(it, tapped=True, attacking=True)
)
token.add(
    "_ that 's|are tapped and attacking",
    full,
    lambda it: structs.replace(it, tapped=True, attacking=True),
)


def _many(n: Amount, it: CreateToken, at: int) -> Effect:
    return structs.replace(it, count=n, label=at)


made: Rule[Effect] = Rule()
made.add("_ _ _", count, token, after, _many)
made.add("an additional _ _", token, after, lambda it, at: _many(ONE, it, at))
made.add(
    "_ _ _ for each _",
    count,
    token,
    after,
    for_each,
    lambda n, it, at, each: _many(times(n, each), it, at),
)
made.add("a number of _ _ equal to _", token, after, amount, lambda it, at, n: _many(n, it, at))
made.add(
    "_ , a _ _",
    lex.name,
    token,
    after,
    lambda name, it, at: (named := _named(it, name)) and _many(ONE, named, at),
)
made.add(
    "a|an _ attached to _ _",
    token,
    picked,
    after,
    lambda it, host, at: structs.replace(it, attached_to=host, label=at),
)


def _at_once(kinds: tuple[Effect, ...]) -> Effect:
    marked = [
        structs.replace(it, with_next=True) if isinstance(it, CreateToken) else it for it in kinds
    ]
    return in_turn((*marked[:-1], kinds[-1]))


action.add("create(s) _", some(made, "and"), _at_once)
action.add(
    "create(s) [your choice of] _",
    series(Span(made), "or"),
    lambda found: OneOf(tuple(e for e, _ in found), SUBJECT, tuple(words for _, words in found)),
)

INVESTIGATE = CreateToken(TOKENS["Clue"], who=SUBJECT)
action.means("investigate(s)", INVESTIGATE)
action.means("investigate(s) twice", structs.replace(INVESTIGATE, count=Num(2)))
action.add(
    "investigate(s) [once] for each _", for_each, lambda n: structs.replace(INVESTIGATE, count=n)
)
action.add("investigate(s) _ times", count, lambda n: structs.replace(INVESTIGATE, count=n))
_YOUR_TOKENS = Objects("battlefield", (CREATURE, Status("token"), ControlledBy(YOU)))
action.add(
    "populate _",
    after,
    lambda at: CreateToken(None, copy_of=Chosen(_YOUR_TOKENS, label=-3), label=at),
)
action.add(
    "populate _ times",
    count,
    lambda n: Repeat(n, CreateToken(None, copy_of=Chosen(_YOUR_TOKENS, label=-3))),
)


def _on_an_emblem(text: str) -> str:
    """In an ability that the emblem grants, `~` is whatever has that ability."""
    text = re.sub(r"(?<= )'.*'", lambda inner: inner[0].replace("~", "this permanent"), text)
    return text.replace("~", "this emblem")


action.add(
    "get(s) an emblem with _",
    some(lex.quoted, "and"),
    lambda texts: (
        Emblem("\n".join(map(_on_an_emblem, texts)), SUBJECT) if all(map(readable, texts)) else None
    ),
)
token.add("_ that 's|are attacking", full, lambda it: structs.replace(it, attacking=True))


# With no printed size


def _sized_by_text(
    supertypes: tuple[str, ...] | None,
    color: str,
    kinds: tuple[str, ...],
    card_types: tuple[str, ...],
    words: str,
) -> CreateToken | None:
    if "Creature" not in card_types or "~'s power and toughness are each equal" not in words:
        return None
    face = Face(" ".join(kinds), "", supertypes or (), card_types, kinds, color, "", "*", "*")
    return with_text(CreateToken(face, who=SUBJECT), words)


full.add("_ _ _ _ token(s) with _", Maybe(legendary), colors, subtypes, types, text, _sized_by_text)


def _of_all_colors(
    size: lex.Size, kinds: tuple[str, ...], card_types: tuple[str, ...], name: str | None
) -> CreateToken | None:
    it = _face(None, size, "WUBRG", kinds, card_types)
    return _named(it, name) if it and name else it


_its_name: Rule[str] = Rule()
_its_name.add("named _", lex.name, str)
full.add(
    "_ _ _ token(s) _ that 's|are all colors",
    lex.size,
    subtypes,
    types,
    Maybe(_its_name),
    _of_all_colors,
)
action.add(
    "investigate(s) twice for each _",
    for_each,
    lambda n: structs.replace(INVESTIGATE, count=Times(Num(2), n)),
)
token.add(
    "_ and that 's|are tapped and attacking",
    full,
    lambda it: structs.replace(it, tapped=True, attacking=True) if it.copy_of else None,
)
