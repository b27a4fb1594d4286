from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.cards.card import Card, basic_land
from bot.ui.pictures import cards_picture, file_name
from bot.ui.pictures.frames import FULL_HEIGHT, WIDTH
from bot.ui.pictures.grid import MOST_CARDS
from bot.ui.pictures.mana import symbol
from bot.ui.pictures.rules_text import fit_texts
from tests.pictures.boards import card, jpeg, opened


def two_faced(back, **facts):
    return Card("Front // Back", (card("Front").front, back.front), "transform", **facts)


def art_area(picture):
    """The box around the stand-in art, and how many of its pixels are still that colour."""
    red, green, blue = opened(picture).convert("RGB").split()
    mask = ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda v: 255 * (v > 150))
    return mask.getbbox(), mask.histogram()[255]


@pytest.mark.parametrize("count", [0, 1, 2, 3, 7, 15, 45])
def test_any_number_of_cards_makes_a_small_png_that_is_not_tall(count):
    picture = cards_picture([card(f"Card {n % 9}") for n in range(count)])
    image = opened(picture)
    assert (image.format, file_name("hand", picture)) == ("PNG", "hand.png")
    assert image.height <= 1.3 * image.width
    assert len(picture) < 1_000_000


def test_a_huge_hand_is_no_larger_than_the_limit():
    forest = basic_land("Forest")
    most, huge = (cards_picture([forest] * count) for count in (MOST_CARDS, 1000))
    assert opened(most).size == opened(huge).size
    assert most != huge


def test_every_printed_fact_shows():
    cards = [
        card(),
        card("Other"),
        card(rarity="rare"),
        card(mana_cost="{2}{G}"),
        card(mana_cost="{1}{G/U}"),
        card(subtypes=("Elf",)),
        card(text="{T}: Add {G}."),
        card(text="{T}: Add {U}."),
        card(power="3"),
        card(power="", toughness="", loyalty="3"),
        two_faced(card("Back")),
        two_faced(card("Back", text="Trample")),
        two_faced(card("Back", toughness="5")),
    ]
    assert len({cards_picture([each]) for each in cards}) == len(cards)


def test_only_the_named_cards_are_marked_manual():
    plain = cards_picture([card()])
    assert cards_picture([card()], manual=["Other"]) == plain
    assert cards_picture([card()], manual=["Grove Tender"]) != plain
    both = two_faced(card("Back"))
    assert cards_picture([both], ["Back"]) == cards_picture([both], [both.name])


@pytest.mark.parametrize("manual", [(), ("Grove Tender",)])
def test_art_is_neither_cropped_nor_covered(manual):
    picture = cards_picture([card(scryfall_id="a"), card("Other")], manual, {"a": jpeg()})
    (left, top, right, bottom), pixels = art_area(picture)
    assert (right - left) / (bottom - top) == pytest.approx(488 / 680, rel=0.01)
    assert pixels == pytest.approx(WIDTH * FULL_HEIGHT, rel=0.01)
    assert (opened(picture).format, file_name("hand", picture)) == ("JPEG", "hand.jpg")


def test_a_manual_card_with_art_is_still_marked():
    cards, art = [card(scryfall_id="a")], {"a": jpeg()}
    assert cards_picture(cards, ["Grove Tender"], art) != cards_picture(cards, (), art)


def test_the_back_is_drawn_beside_the_art_of_the_front():
    both, art = two_faced(card("Back"), scryfall_id="a"), {"a": jpeg()}

    def shades_in_second_place(card):
        picture = opened(cards_picture([card], art=art)).convert("L")
        darkest, lightest = picture.crop((WIDTH + 50, 50, 2 * WIDTH, 300)).getextrema()
        return lightest - darkest

    assert shades_in_second_place(both) > 100
    assert shades_in_second_place(replace(both, layout="split")) < 10


@pytest.mark.parametrize("data", [b"", b"<html>", jpeg()[:900]], ids=["empty", "text", "cut short"])
def test_damaged_art_gives_way_to_the_frame(data):
    cards = [card(scryfall_id="a")]
    assert cards_picture(cards, art={"a": data}) == cards_picture(cards)


@pytest.mark.parametrize("sentences", [1, 5, 12, 500])
def test_rules_text_stays_in_its_box(sentences):
    (setting,) = fit_texts(["{T}: Draw a card, then discard a card. " * sentences], 320, 200)
    assert setting.lines[-1][0] + setting.size <= 200
    words = sum(len(line) for _, line in setting.lines)
    assert words == 8 * sentences or setting.lines[-1][1][0].pieces == ("…",)


def test_odd_cards_are_drawn():
    odd = card("語" * 300, mana_cost="{1000000}{HW}{∞}{/}" * 9, text="x" * 900 + " {} { ( 🔥")
    many = Card("Many", (odd.front,) * 5, "split")
    assert opened(cards_picture([odd, many, card("", text="", types=())])).format == "PNG"


def test_colours_differ_in_shape_too():
    shapes = [symbol(code, 32).convert("L").point(lambda v: 255 * (v < 110)) for code in "WUBRGC"]
    for first, second in combinations(shapes, 2):
        assert ImageChops.difference(first, second).histogram()[255] > 80
