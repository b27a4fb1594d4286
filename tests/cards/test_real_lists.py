"""Real exports, from the `lists` folder beside the card data."""

import csv
import io

import pytest

from tests.cards.made_up import counts
from tests.support.cards import MTGJSON

LISTS = MTGJSON.parent / "lists" if MTGJSON else None
pytestmark = pytest.mark.skipif(not (LISTS and LISTS.is_dir()), reason="needs the real lists")

# All the cards that each names, and those of its sideboard. Some are newer than the card data.
TOTALS = {
    "archidekt.txt": (100, 0),
    "arena-companion.txt": (95, 15),
    "cockatrice.cod": (100, 0),
    "cubecobra.csv": (540, 0),
    "cubecobra.txt": (246, 0),
    "moxfield.txt": (110, 10),
    "mtgo-60.dek": (75, 15),
    "mtgo-60.txt": (75, 15),
}


def totals(cards):
    main, side, unknown = (
        sum(entry.count for entry in part) for part in (cards.main, cards.side, cards.unknown)
    )
    assert unknown <= main / 4
    return main + side + unknown, side


@pytest.mark.parametrize("name", TOTALS)
async def test_an_export_reads_the_same_however_it_is_saved(real_catalog, name):
    data = (LISTS / name).read_bytes()
    text = (LISTS / name).read_text("utf-8-sig")
    original = await real_catalog.read_list(data)
    assert totals(original) == TOTALS[name]
    resaved = [
        text,
        text.replace("\n", "\r\n").encode("utf-16"),
        text.encode("cp1252"),
        text.lower(),
    ]
    if name.endswith(".txt"):
        resaved.append(text.upper().replace("'", "’"))
    for other in resaved:
        cards = await real_catalog.read_list(other)
        assert (counts(cards.main), totals(cards)) == (counts(original.main), TOTALS[name])


@pytest.mark.parametrize("delimiter", ",;\t|")
async def test_a_cube_from_a_spreadsheet(real_catalog, delimiter):
    rows = csv.reader(io.StringIO((LISTS / "cubecobra.csv").read_text("utf-8")))
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerows([["My cube"], [], *(row[::-1] for row in rows)])
    assert totals(await real_catalog.read_list(saved.getvalue())) == TOTALS["cubecobra.csv"]


async def test_real_names(real_catalog):  # F37
    text = "Delver of Secrets\nDelver of Secrets // Insectile Aberration\nSmelt\nfire/ice"
    assert counts((await real_catalog.read_list(text)).main) == {
        "Delver of Secrets // Insectile Aberration": 2,
        "Smelt": 1,
        "Fire // Ice": 1,
    }
