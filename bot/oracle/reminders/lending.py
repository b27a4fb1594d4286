"""Rares often omit a new keyword's reminder. They borrow it from the rest of their set."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from bot.cards.card import Card, Face
from bot.engine.words.node import listed
from bot.oracle.reminders import creature_types
from bot.oracle.reminders.definitions import Definition
from bot.oracle.reminders.glossary import as_keyword, glossary, is_known
from bot.oracle.reminders.phrases import meaning, uses
from bot.oracle.reminders.wording import from_model, worded
from bot.oracle.text import SELF, paragraphs

_DETAILS = re.compile(r"(?: [A-WYZ][\w'-]+)*(?: (?:\d+|X)\b)?(?: (?:\{[^{}]+\})+|—[^.]+)?")


def lend_reminders(cards: Iterable[Card]) -> Callable[[Card], Card]:
    """Gives what adds to a card, in brackets, the reminders of these that it needs and lacks."""
    faces = dict.fromkeys(face for card in cards for face in card.faces)
    models: dict[str, list[Definition]] = {}
    for definition in dict.fromkeys(one for face in faces for one in glossary(face)):
        if meaning(definition):
            models.setdefault(definition.term, []).append(definition)
    types = dict.fromkeys(word for face in faces for word in creature_types.told_by(face))

    def reminded(face: Face) -> Face:
        lent = [line for kin in models.values() for line in _missing(face, kin)]
        lent += creature_types.reminders(face, types)
        return structs.replace(face, text="\n".join([face.text, *lent])) if lent else face

    def lend(card: Card) -> Card:
        if not (models or types):
            return card
        return structs.replace(card, faces=tuple(map(reminded, card.faces)))

    return lend


def _missing(face: Face, models: list[Definition]) -> Iterator[str]:
    text = "\n".join(paragraphs(face.text)).replace(face.name, SELF)
    model, own = models[0], [one for one in glossary(face) if meaning(one)]
    for match in uses(model, text):
        details = _DETAILS.match(text, match.end())
        written = model.term + (details[0] if details else "")
        if model.kind == "keyword" and is_known(written):
            continue
        found = as_keyword(written)
        use = (
            model
            if model.kind in ("token", "heading") or not found
            else found._replace(kind=model.kind)
        )
        # A bare mention, as in "creatures with …", needs only to know that it is a keyword.
        if not (use.number or use.cost or use.name) and not worded(models, use):
            use = model
        if not worded(own, use) and (words := _agreed(models, use)):
            own.append(use := use._replace(text=words))
            yield f"({_in_brackets(use).replace(SELF, _itself(face))})"


def _agreed(models: list[Definition], use: Definition) -> str | None:
    """None if the set's reminders differ in meaning, as when each has its own card's size."""
    ways = [from_model(model, models, use) for model in models]
    found = {words: meaning(use._replace(text=words)) for words in reversed(ways) if words}
    meanings = {_reading(read): words for words, read in found.items() if read}
    return next(iter(meanings.values())) if len(meanings) == 1 else None


def _reading(found: object) -> str:
    """Unlike the nodes, it leaves out the printed words that they keep for prompts."""
    return listed(found if isinstance(found, tuple) else (found,))


def _itself(face: Face) -> str:
    return "this creature" if "Creature" in face.types else "this card"


def _in_brackets(use: Definition) -> str:
    words = " ".join(filter(None, (use.term, use.name, use.number)))
    text = use.text[0].lower() + use.text[1:]
    match use.kind:
        case "keyword":
            gap = " " if re.fullmatch(r"(\{[^{}]+\})+", use.cost) else "—"
            return f"{words[0].upper()}{words[1:]}{use.cost and gap}{use.cost}: {use.text}"
        case "heading":
            return f"{words.capitalize()} —: {use.text}"
        case "token":
            return f'A {use.term} token is an {use.name.lower()} with "{use.text}"'
        case "deed":
            return f"To have a creature {words}, {text}"
        case "verb":
            return f"To {words} a permanent, {text}"
    return f"To {words}, {text}"
