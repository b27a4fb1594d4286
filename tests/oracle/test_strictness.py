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
from tests.oracle.word_edits import automatic_faces, compiled, ignored_edits
from tests.support.cards import RECENT_SETS, cards_of, shared_set_codes

# Seeded shares, to keep the suite quick. `python -m benchmarks.strictness` takes more.
CARDS = {"starter": 60, "recent": 220, "older": 220}
OLDER_SETS = 12  # each file takes time to read


@cache
def faces_of(group):
    older = sorted({*shared_set_codes()} - {*RECENT_SETS})
    codes = {
        "starter": ["starter"],
        "recent": [code for code in RECENT_SETS if code in shared_set_codes()],
        "older": Random(1).sample(older, min(len(older), OLDER_SETS)),
    }[group]
    if not codes:
        pytest.skip("needs CHIEFTAINS_MTGJSON to be a folder of MTGJSON's files")
    return automatic_faces(cards_of(codes), CARDS[group], seed=1)


@pytest.mark.parametrize("group", CARDS)
def test_no_word_is_ignored(group):
    assert list(ignored_edits(faces_of(group), seed=1)) == []


@pytest.mark.parametrize("group", CARDS)
def test_a_renamed_card_compiles_the_same(group):
    differing = []
    for face, layout in faces_of(group):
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
@pytest.mark.parametrize("group", ["starter", "recent"])
def test_any_text_gives_a_result(group, seed):
    faces, random = faces_of(group), Random(seed)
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


def test_an_adjective_that_looks_back_is_not_passed_over():
    """The latest creature here is the blocker."""
    text = (
        "Whenever a creature you control becomes blocked by a creature, "
        "that blocked creature gets +1/+1 until end of turn."
    )
    assert compile_face(Face("Banner", types=("Enchantment",), text=text)).manual == (text,)
