"""Edits of one word in real rules text that leave its meaning as it was."""

import re
from random import Random

from msgspec import structs

from bot.oracle.compiler import lines
from bot.oracle.text import paragraphs
from tests.oracle.synonyms import is_synonym
from tests.oracle.trees import meaning

EDITS_PER_FACE = 4
_WORD = re.compile(r"[\w'+/{}−-]+")
# What a careless grammar would skip.
QUALIFIERS = (
    "other another target each all nontoken nonland tapped untapped attacking legendary red token "
    "may not only instead twice random opponent basic additional next combat flying"
).split()


def automatic_faces(cards, most, seed):
    """Of a seeded share: those with text, all of it automatic, and without its reminders."""
    found = {}
    for card in Random(seed).sample(cards, min(len(cards), most)):
        for face in card.faces:
            face = structs.replace(face, text="\n".join(paragraphs(face.text)))
            if face.text and compiled(face, card.layout) is not None:
                found[face.name] = face, card.layout
    return list(found.values())


def compiled(face, layout):
    """None if any of it is manual."""
    read = lines(face, layout)
    if any(line.manual for line in read):
        return None
    return [meaning(ability) for line in read for ability in line.abilities]


def edited(text, vocabulary, random):
    """With one word inserted, dropped, or swapped for another or with the next."""
    words = list(_WORD.finditer(text))
    at = random.randrange(len(words))
    word, following = words[at], words[min(at + 1, len(words) - 1)]
    before, after = text[: word.start()], text[word.end() :]
    new = random.choice(random.choice([vocabulary, QUALIFIERS]))
    match random.choice(["insert", "drop", "replace", "swap"]):
        case "insert":
            return f"{before}{new} {word[0]}{after}"
        case "drop":
            return (
                before + after.removeprefix(" ") if after[:1] == " " else before.rstrip(" ") + after
            )
        case "swap" if following is not word:
            between = text[word.end() : following.start()]
            return f"{before}{following[0]}{between}{word[0]}{text[following.end() :]}"
    return f"{before}{new}{after}"


def _short(text, face):
    """A legend's first name stands for all of it (CR 201.5c)."""
    legend = "Legendary" in face.supertypes
    return text.replace(face.name, face.name.split()[0]) if legend else text


def ignored_edits(faces, seed, edits=EDITS_PER_FACE):
    """Each paragraph, with an edit that means the same and is not a listed synonym."""
    vocabulary = [word for face, _ in faces for word in _WORD.findall(face.text) if word.islower()]
    for face, layout in faces:
        random = Random(f"{seed}/{face.name}")
        for paragraph in paragraphs(face.text):
            meant = compiled(structs.replace(face, text=paragraph), layout)
            for _ in range(edits // len(paragraphs(face.text)) + 1 if meant else 0):
                text = edited(paragraph, vocabulary, random)
                same = compiled(structs.replace(face, text=text), layout) == meant
                if same and not is_synonym(_short(paragraph, face), _short(text, face)):
                    yield paragraph, text
