"""Whatever is done to a list or a set file, it gives a result or a plain refusal."""

import copy
import lzma
import random
from collections import Counter

import pytest

from bot.cards.boosters import open_pack, pull_rates
from bot.cards.lists import MAX_CARDS
from bot.cards.mtgjson import parse_set, read_file
from bot.cards.sets import CardSet
from bot.errors import Refusal
from bot.oracle import readings
from tests.cards.made_up import encoded, faces, read
from tests.cards.test_lists import FORMS
from tests.support.mtgjson_server import booster_entry, card_entry, set_entry

PIECES = [
    *"\n\r\t\0\"'<>&;,|/#()[]{}*-x0²٣ſİ\ud800\ufeff",
    *("\n\n", "SB:", "9" * 5000, "Sideboard\n", "name,count\n", "<?xml ", "&#0;", "<!--"),
]
VALUES = [None, True, 0, -1, 1, 3, 2**62, 2**70, 1.5, "", " ", "b", "W", [], ["x"], {}, {"x": 1}]
LEGEND = {"supertypes": ["Legendary"], "text": "Flying\n{T}: Draw a card."}


def mangle(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(data))
        piece = rng.choice(PIECES).encode(errors="surrogatepass")
        data[at : at + rng.choice([0, 0, 1, 9])] = rng.choice([piece, piece, b"", rng.randbytes(1)])
    return bytes(data)


def outcome(work):
    try:
        work()
    except Refusal as refusal:
        assert 0 < len(str(refusal).encode()) < 500
        return "refused"
    return "read"


@pytest.mark.parametrize("seed", range(3))
def test_lists(seed):
    rng = random.Random(seed)

    def attempt():
        text = rng.choice(list(FORMS.values()))
        data = mangle(text.encode(rng.choice(["utf-8"] * 5 + ["utf-16", "cp1252"])), rng)
        cards = read(rng.choice([data, data.decode(errors="surrogateescape")]))
        sizes = [entry.count for entry in (*cards.main, *cards.side, *cards.unknown)]
        assert min(sizes) > 0
        assert sum(sizes) <= MAX_CARDS

    assert Counter(outcome(attempt) for _ in range(1500)).keys() == {"read", "refused"}


def small_set():
    cards = [card_entry(color + n, colors=[color], **LEGEND) for color in "WUBRG" for n in "12"]
    uuids = [card["uuid"] for card in cards]
    booster = {
        "play": booster_entry(7, dict(zip(uuids, range(5, 15), strict=True)), balanceColors=True),
        "draft": booster_entry(10, uuids, fixed=True),
        "set": booster_entry(12, ["Pupa", "W1"], allowDuplicates=True),
        "default": booster_entry(3, {"W1": 1, "U1": 2, "B1": 3, "R1": 4}),
    }
    return set_entry("TST", cards + faces("Pupa // Moth"), booster=booster)


def places(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


def open_everything(data, rng):
    card_set = CardSet(parse_set(data))
    for card in card_set.cards:
        assert all(reading.text for reading in readings(card))
    for kind in card_set.kinds:
        pack, rates = open_pack(card_set, kind, rng), pull_rates(card_set, kind)
        assert len(pack) in {layout.size for layout in card_set.layouts(kind)}
        assert set(pack) <= rates.keys()


@pytest.mark.parametrize("seed", range(3))
def test_set_files_with_wrong_values(seed):
    rng = random.Random(seed)

    def attempt():
        data = small_set()
        for _ in range(rng.randint(1, 2)):
            node, key = rng.choice(list(places(data)))
            if rng.random() < 0.3:
                del node[key]
            else:
                node[key] = copy.deepcopy(rng.choice(VALUES))
        open_everything(encoded(data), rng)

    assert Counter(outcome(attempt) for _ in range(500)).keys() == {"read", "refused"}


@pytest.mark.parametrize("seed", range(3))
def test_set_files_with_wrong_bytes(tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "TST.json"
    plain = encoded(small_set())
    originals = [plain, lzma.compress(plain, preset=0), b'{"meta":' + b"[" * 100_000]

    def attempt():
        path.write_bytes(mangle(rng.choice(originals), rng))
        open_everything(read_file(path), rng)

    assert Counter(outcome(attempt) for _ in range(200)).keys() == {"read", "refused"}
