"""Text-changing effects (CR 612). The changed text is compiled like any other."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import structs

from bot.cards.card import Card, Face
from bot.engine.characteristics.printed import Printed, as_printed
from bot.engine.words.abilities import Abilities

if TYPE_CHECKING:
    from bot.engine.world import World


def _swapped(text: str, old: str, new: str) -> str:
    if old.islower():  # a colour
        text = re.sub(rf"\b([Nn]on)?{old}\b", rf"\g<1>{new}", text)
        return re.sub(rf"\b{old.capitalize()}\b", new.capitalize(), text)
    article = "an" if new[0] in "AEIOU" else "a"
    text = re.sub(rf"\ban? {old}\b", f"{article} {old}", text)
    for was, now in ((old, new), (old.lower(), new.lower())):
        text = re.sub(rf"\b{was}(?=walk|cycling)", now, text)
    # "Plains" is its own plural, but is singular after these.
    one = r"(?:\b(?:an?|[Tt]arget|[Ee]ach|another|[Tt]hat|[Ee]nchant(?:ed)?|no) )"
    text = re.sub(rf"({one}){old}\b", rf"\g<1>{new}", text)
    text = re.sub(rf"\b{old}(?= card| you control enters)", new, text)
    text = re.sub(rf"\b{_plural(old)}\b", _plural(new), text)
    return re.sub(rf"\b{old}\b", new, text)


def _plural(land: str) -> str:
    return land if land.endswith("s") else f"{land}s"


@lru_cache(maxsize=1024)
def reworded_face(face: Face, changes: tuple[tuple[str, str], ...]) -> Face:
    """A card's name stays as it is, even where it holds such a word (CR 612.2)."""
    parts, subtypes = face.text.split(face.name) if face.name else [face.text], face.subtypes
    for old, new in changes:
        parts = [_swapped(part, old, new) for part in parts]
        subtypes = tuple(dict.fromkeys(new if word == old else word for word in subtypes))
    return structs.replace(face, text=face.name.join(parts), subtypes=subtypes)


def reworded(g: "World", printed: Printed, face: Face, changes: list[tuple[str, str]]) -> Printed:
    changed = reworded_face(face, tuple(changes))
    forced = face.name in g.setup.forced_manual
    new = as_printed(Card(changed.name, (changed,), "token"), 0, forced, g.compiler)
    traits = structs.replace(
        printed.traits, subtypes=new.traits.subtypes, keywords=new.traits.keywords
    )
    return Printed(traits, Abilities(new.abilities.all, new.abilities.manual, changed.text))
