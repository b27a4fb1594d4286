"""Pictures that are kept in parts must come out as if they were drawn whole."""

import zlib
from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from bot.ui.pictures import board, board_picture, cards_picture, theme
from bot.ui.pictures.bands import band, stacked
from bot.ui.pictures.hand import Held, draw_hand
from bot.ui.pictures.mosaic import joined, piece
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


def test_a_mosaic_decodes_as_the_whole_picture_would():
    whole = Image.effect_mandelbrot((96, 104), (-2, -1, 1, 1), 30).convert("RGB")
    lines = [
        [piece(whole.crop((left, top, left + 32, bottom))) for left in (0, 32, 64)]
        for top, bottom in ((0, 80), (80, 104))
    ]
    in_pieces, in_one = (Image.open(BytesIO(joined(each))) for each in (lines, [[piece(whole)]]))
    assert in_pieces.size == whole.size
    assert in_pieces.tobytes() == in_one.tobytes()
    assert max(ImageStat.Stat(ImageChops.difference(in_pieces, whole)).mean) < 5


def test_a_card_whose_picture_is_replaced_shows_the_new_one():
    shown = card(scryfall_id="a")
    for grey in (40, 200):
        data = BytesIO()
        Image.new("L", (488, 680), grey).save(data, "JPEG")
        art = {"a": data.getvalue()}
        for picture in (cards_picture([shown], art=art), draw_hand([Held(shown)], art)):
            assert Image.open(BytesIO(picture)).getpixel((60, 50)) == (grey,) * 3
