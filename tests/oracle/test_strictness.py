"""No word is ever ignored, no card is known by name, and no text can crash the compiler."""

import ast
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

import bot
from bot.cards.card import Card, Face
from bot.oracle import compile_face, format_notes, readings
from bot.oracle.compiler import lines
from bot.oracle.text import paragraphs
from tests.oracle.synonyms import is_synonym
from tests.oracle.trees import meaning
from tests.support.cards import cards_of, load_set, shared_set_codes

SETS = [
    "starter",
    *(code for code in ("FDN", "M21", "M20", "M19", "DOM", "M10") if code in shared_set_codes()),
]
EDITS_PER_FACE = 4
CARDS_PER_SET = 100  # a seeded share, to keep the suite quick
_WORD = re.compile(r"[\w'+/{}−-]+")
# What a careless grammar would skip.
QUALIFIERS = (
    "other another target each all nontoken nonland tapped untapped attacking legendary red token "
    "may not only instead twice random opponent basic additional next combat flying"
).split()


@cache
def faces_of(code):
    """Those with text, all of it automatic, and without its reminders."""
    found, cards = {}, load_set(code).cards
    for card in Random(1).sample(list(cards), min(len(cards), CARDS_PER_SET)):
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


def ignored_edits(code, seed, edits=EDITS_PER_FACE):
    texts = (face.text for card in load_set(code).cards for face in card.faces)
    vocabulary = [word for text in texts for word in _WORD.findall(text) if word.islower()]
    for face, layout in faces_of(code):
        random = Random(f"{seed}/{face.name}")
        for paragraph in paragraphs(face.text):
            alone = structs.replace(face, text=paragraph)
            meant = compiled(alone, layout)
            for _ in range(edits // len(paragraphs(face.text)) + 1 if meant else 0):
                text = edited(paragraph, vocabulary, random)
                if compiled(structs.replace(face, text=text), layout) == meant:
                    yield paragraph, text


@pytest.mark.parametrize("code", SETS)
def test_no_word_is_ignored(code):
    assert [pair for pair in ignored_edits(code, seed=1) if not is_synonym(*pair)] == []


@pytest.mark.parametrize("code", SETS)
def test_a_renamed_card_compiles_the_same(code):
    differing = []
    for face, layout in faces_of(code):
        # A short name, or a name that is also a type or a verb, cannot be replaced blindly.
        rest = face.text.replace(face.name, "")
        if re.split("[, ]", face.name)[0] in rest or len(face.name.split()) == 1:
            continue
        other = "Zyx Quor"
        renamed = structs.replace(face, name=other, text=face.text.replace(face.name, other))
        if repr(compiled(renamed, layout)) != repr(compiled(face, layout)).replace(
            face.name, other
        ):
            differing.append(face.name)
    assert differing == []


def test_no_card_is_named_in_the_source():
    """One-word names are left out: "Flash", "Fear" and "Forest" are the rules' own words too."""
    names = {
        face.name
        for card in cards_of(("starter", *shared_set_codes()))
        for face in card.faces
        if " " in face.name
    }
    phrases = set()
    for path in Path(bot.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        strings = (n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant))
        for text in (source, *(string for string in strings if isinstance(string, str))):
            for start in re.finditer(r"\b[A-Z]", text):
                tail = text[start.start() : start.start() + 45]
                phrases.update(tail[: end.end()] for end in re.finditer(r"\w\b", tail))
    assert sorted(names & phrases) == []


ODDITIES = [*"\"'()[]{}:;,.•—−~¬|\n\0", "{X}", "{999}", "0/0", "-X/-X", "²", "٣", "İ", "9" * 5000]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("code", SETS[:2])
def test_any_text_gives_a_result(code, seed):
    faces, random = faces_of(code), Random(seed)
    for _ in range(150):
        (face, layout), (other, _) = random.choice(faces), random.choice(faces)
        words, spare = face.text.split(" "), other.text.split(" ")
        for _ in range(random.randint(1, 3)):
            at, start = random.randint(0, len(words)), random.randrange(len(spare))
            spliced = [spare[start : start + random.randint(1, 9)], [random.choice(ODDITIES)], []]
            words[at : at + random.randint(0, 3)] = random.choice(spliced)
        text = " ".join(words)
        face = structs.replace(face, text=text)
        card = Card(face.name, (face,), layout)
        assert readings(card) or not paragraphs(text), text
        assert all(map(str, compile_face(face, layout).all)), text
        assert all(format_notes(card, shared_turns=True, teams=True)), text


def test_a_legend_may_have_any_name():
    face = Face(" ", supertypes=("Legendary",), types=("Creature",), text="Flying")
    assert compile_face(face).keywords == ("flying",)


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card" + ", then draw a card" * 50 + ".",
        "Draw a card" + " and draw a card or draw a card" * 25 + ".",
        "Destroy target " + "red or " * 100 + "blue creature.",
        "Destroy target " + "artifact creature or " * 40 + "land.",
        "Tap target creature" + " blocking target creature" * 35 + ".",
        "You gain life equal to " + "the number of Elves you control plus " * 25 + "1.",
        "You may have " * 60 + "~ fight it.",
        "Then " * 190 + "draw a card.",
        'Creatures you control have "' * 30 + "flying" + '"' * 30,
        "Draw a card. " * 10_000,
    ],
    ids=lambda text: text[:40],
)
def test_tangled_text_gives_a_result(text):
    face = structs.replace(faces_of("starter")[0][0], types=("Sorcery",), text=text)
    assert lines(face)
