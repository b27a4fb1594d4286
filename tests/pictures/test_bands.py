"""Pictures that are kept in parts must come out as if they were drawn whole."""

import zlib
from io import BytesIO

from PIL import Image

from bot.ui.pictures import board, board_picture, theme
from bot.ui.pictures.bands import band, stacked
from bot.ui.pictures.scans import scan_of
from tests.pictures.boards import NAMES, card, mid_game, with_seat

COLORS = (theme.GOLD, theme.BACKGROUND, theme.light("G"), theme.RED)


def test_bands_make_one_sound_png_in_their_own_colours():
    data = stacked([band(Image.new("RGB", (801, 90), color)) for color in COLORS])
    Image.open(BytesIO(data)).verify()  # each chunk's checksum
    pixels = data[data.index(b"IDAT") + 4 : data.index(b"IEND") - 8]
    assert len(zlib.decompress(pixels)) == 802 * 360  # and that of the stream
    picture = Image.open(BytesIO(data)).convert("RGB")
    corners = [
        (picture.getpixel((0, y)), picture.getpixel((800, y + 89))) for y in (0, 90, 180, 270)
    ]
    assert corners == [(color, color) for color in COLORS]


def test_only_the_seat_that_changed_is_drawn_again():
    game = mid_game()
    changed = with_seat(game, 2, life=7)
    board._seat_band.cache_clear()
    afresh = board_picture(changed, NAMES)
    board._seat_band.cache_clear()
    board_picture(game, NAMES)
    assert board_picture(changed, NAMES) == afresh
    assert board._seat_band.cache_info().misses == len(game.seats) + 1


def test_a_card_whose_picture_is_replaced_shows_the_new_one():
    greys = []
    for grey in (40, 200):
        data = BytesIO()
        Image.new("L", (488, 680), grey).save(data, "JPEG")
        scan = scan_of(card(scryfall_id="a"), {"a": data.getvalue()}, (61, 85))
        greys.append((scan.size, scan.getpixel((30, 40))))
    assert greys == [((61, 85), (40, 40, 40)), ((61, 85), (200, 200, 200))]
