"""Cards whose data is in more than one place, or is there twice."""

from bot.cards.catalog import Catalog
from bot.cards.mtgjson import parse_atomic_cards, parse_set
from tests.cards.made_up import encoded
from tests.support.cards import MTGJSON, needs_shared
from tests.support.mtgjson_server import card_entry, set_entry


def side(name, face, letter, layout, **fields):
    entry = card_entry(name, uuid=face + letter, faceName=face, side=letter, layout=layout)
    return entry | {"number": "1"} | fields


def test_a_reversible_card_is_the_ordinary_card():
    sides = [side("Ox // Ox", "Ox", letter, "reversible_card") for letter in "ab"]
    (card,) = parse_set(encoded(set_entry("TST", sides))).cards
    assert (card.layout, [face.name for face in card.faces]) == ("normal", ["Ox"])


def test_a_reversible_card_keeps_its_omen():
    name = "Ox // Low // Ox"
    sides = [
        side(name, "Ox", "a", "reversible_card"),
        side(name, "Low", "b", "reversible_card", subtypes=["Omen"]),
        side(name, "Ox", "c", "reversible_card"),
    ]
    (card,) = parse_set(encoded(set_entry("TST", sides))).cards
    assert (card.layout, [face.name for face in card.faces]) == ("adventure", ["Ox", "Low"])


def test_a_meld_card_looked_up_by_name_has_its_back():
    data = {
        "Top // Whole": [side("Top // Whole", "Top", "a", "meld")],
        "Whole": [side("Whole", "Whole", "b", "meld")],
    }
    (card,) = parse_atomic_cards(encoded(data), "made up")
    assert [face.name for face in card.faces] == ["Top", "Whole"]


def test_only_cards_that_venture_carry_the_sets_dungeons():
    cards = [card_entry("Delver", text="Venture into the dungeon."), card_entry("Idler")]
    tokens = [card_entry("Cellar", types=["Dungeon"], text="Stair — Scry 1."), card_entry("Rat")]
    delver, idler = parse_set(encoded(set_entry("TST", cards) | {"tokens": tokens})).cards
    assert [(face.name, face.text) for face in delver.dungeons] == [("Cellar", "Stair — Scry 1.")]
    assert idler.dungeons == ()


@needs_shared
async def test_a_listed_card_that_ventures_is_given_the_dungeons(tmp_path):
    atomic = {"Delver": [card_entry("Delver", text="Venture into the dungeon.")]}
    (tmp_path / "AtomicCards.json").write_bytes(encoded(atomic))
    (tmp_path / "AFR.json.xz").symlink_to(MTGJSON / "AFR.json.xz")
    catalog = Catalog(str(tmp_path), tmp_path / "home")
    assert len((await catalog.card("Delver")).dungeons) == 3
    await catalog.close()
