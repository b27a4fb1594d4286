import pytest

from bot.ui.pictures.lettering import drawable, seat_names, shorten, text_width


@pytest.mark.parametrize(
    ("nickname", "shown"),
    [
        ("Zoë", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("Νίκος", "Νίκος"),
        ("Nguyễn", "Nguyễn"),
        ("**a_b", "**a_b"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Ana 🔥", "Ana"),
        ("\u200fAna\u202e", "Ana"),
        ("Ana\nBen", "Ana Ben"),
        ("山田太郎", "Player 1"),
        ("山田太郎 x", "Player 1"),
        ("محمد", "Player 1"),
        ("🔥🔥", "Player 1"),
        ("\ue000", "Player 1"),
        (" ", "Player 1"),
    ],
)
def test_a_nickname_is_drawn_or_replaced_but_never_boxes(nickname, shown):
    assert seat_names([nickname], 1) == (shown,)


@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "Ana", "ana"],
        ["Ana🔥", "Ana🌊"],
        ["Ana", "Ana", "Ana (2)"],
        ["山田", "Player 1"],
        ["A very long nickname, the first", "A very long nickname, the second"],
    ],
)
def test_namesakes_are_told_apart(names):
    assert len({name.casefold() for name in seat_names(names, len(names))}) == len(names)


def test_a_seat_without_a_name_gets_one():
    assert seat_names(["Ana"], 2) == ("Ana", "Player 2")


def test_the_font_has_what_card_text_needs():
    text = "— − • ’ “ ” × … ½ é û Æ"
    assert drawable(text) == text


@pytest.mark.parametrize("width", [30, 100, 250])
def test_shortened_text_fits(width):
    short = shorten("Orrin, Warden of the Old Wood and the New", width, 20)
    assert short.endswith("…")
    assert text_width(short, 20) <= width
