"""What other programs export, other languages, and names under a wrong encoding."""

import json

import pytest

from bot.cards.errors import BadList
from bot.cards.lists.export import exported, who_imports
from bot.cards.starter import starter_set
from tests.cards.made_up import ATOMIC_CARDS, counts, faces, read
from tests.cards.test_lists import CAFE
from tests.support.cards import MTGJSON, load_set
from tests.support.mtgjson_server import card_entry, set_entry, write_file

CASES = MTGJSON.parent / "cases" / "lists" if MTGJSON else None
FORMS = {
    "xmage": "NAME:Mine, name, count\nAUTHOR:me\n4 [ABC:12*] Zap\n1 [A:2] Hot // Cold\n"
    "SB: 2 [ABC:7] Nope\nLAYOUT MAIN:(1,2)(NONE,false,50)|([ABC:12],[A:2])\n"
    "LAYOUT SIDEBOARD:(1,1)(NONE,false,50)|([ABC:7])",
    "workstation": "// Deck file\n// Lands\n    4 [ABC] Zap\n1 [] Hot/Cold\nSB:  2 [A] Nope",
    "deckstats": "//NAME: Mine\n//Main\n4 [PLST#M19-1] Zap #!Foil # good\n\n//Sideboard\n"
    "SB: 1 [A#2] Hot // Cold #!Commander\nSB: 2 Nope\n\n//Maybeboard\n1 Melt\n"
    "https://example.org/decks/1",
    "forge": "[metadata]\nName=Mine, name\nComment=4 Melt\n[Commander]\n1 Hot+|ABC|1\n\n[Main]\n"
    "3 Zap+\n\n1 Zap|ABC|[7]\n[Planes]\n1 Far Away|PC2\n[Sideboard]\n2 Nope|A",
    "draftmancer": '[CustomCards]\n[\n{\n"name": "",\n"colors": ["R"]\n}\n]\n[Layouts]\n'
    '- A (7)\n1 Rare\n[Common(10)]\n4 Zap (ABC) 1 F\n\n[B {"n": 1}]\nHot\n[Sideboard]\n2 Nope',
    "cube cobra": "# mainboard\nZap\nZap\nZap\nZap\nHot\n\n# Lands\nForest\n\n# my 2 cents, later\n"
    "Melt\n# sideboard\nNope\nNope",
    "tappedout": "4x Zap (ABC) *F*\n\nSideboard:\n2x Nope\n1x Hot *CMDR*\n\nAcquireboard:\n1x Melt",
    "tappedout csv": "Board,Qty,Name,Printing\nmain,4,Zap,A\nmain,1,Hot,\nside,2,Nope,\n"
    "maybe,1,Melt,\nacquire,1,Melt,",
    "markdown": "### Instant (5)\n* 4 [Zap](http://example.org/zap/)\n* 1 [[Hot]]\n\n"
    "### Sideboard\n* 2 [Nope](https://example.org/nope)",
}
ARENA = [
    ("Acerca de\nNombre Mío", "Comandante", "Compañero", "Mazo", "Banquillo"),
    ("À propos\nNom Le mien", "Commandant", "Compagnon", "Deck", "Réserve"),
    ("", "Kommandeur", "Gefährte", "Deck", "Sideboard"),
    ("", "Comandante", "Compagno", "Mazzo", "Sideboard"),
    ("Sobre\nNome Meu", "Comandante", "Companheiro", "Deck", "Reserva"),
    ("", "Командир", "Спутник", "Колода", "Сайдборд"),
    ("", "統率者", "相棒", "デッキ", "サイドボード"),
    ("", "커맨더", "단짝", "덱", "사이드보드"),
    ("", "指挥官", "行侣", "套牌", "备牌"),
]
FORMS |= {
    f"arena {words[2]}": "{}\n\n{}\n1 Hot\n\n{}\n1 Nope\n\n{}\n4 Zap\n\n{}\n2 Nope".format(*words)
    for words in ARENA
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("change", [str, str.upper, lambda text: text.encode("utf-16")])
def test_every_dialect_gives_the_same_deck(text, change):
    cards = read(change(text))
    assert cards.unknown == ()
    assert (counts(cards.main), counts(cards.side)) == ({"Zap": 4, "Hot // Cold": 1}, {"Nope": 2})


@pytest.mark.skipif(not (CASES and CASES.is_dir()), reason="needs the real lists")
async def test_real_exports_have_their_expected_counts(real_catalog):
    for name, wanted in json.loads((CASES / "expected.json").read_text("utf-8")).items():
        cards = await real_catalog.read_list((CASES / name).read_bytes())
        got = {part: sum(entry.count for entry in getattr(cards, part)) for part in wanted}
        assert got == wanted, name


@pytest.mark.parametrize(
    ("text", "main", "side"),
    [
        ("25 Zap\n\n15 Forest", 40, 0),
        ("23 Zap\n\n15 Forest", 38, 0),
        ("40 Zap\n\n20 Forest", 60, 0),
        ("63 Zap\n\n36 Forest", 99, 0),
        ("17 Forest\n13 Zap\n\n10 Nope", 40, 0),
        ("24 Forest\n21 Zap\n\n15 Nope", 60, 0),
        ("20 Zap\n\n20 Nope\n\n15 Forest", 55, 0),
        ("23 Zap\n17 Forest\n\n20 Nope\n50 Island", 40, 70),
        ("60 Zap\n\n11 Nope\n4 Forest", 60, 15),
        ("99 Forest\n\n1 Zap", 100, 0),
        ("98 Forest\n\n7 Nope\n\n1 Zap\n1 Hot", 100, 7),
        ("99 Forest\n\nSIDEBOARD:\n2 Nope\n\n1 Zap", 100, 2),
        ("99 Forest\n\nSIDEBOARD:\n1 Nope", 99, 1),
        ("60 Forest\n\nSIDEBOARD:\n2 Nope\n\n1 Zap", 60, 3),
    ],
)
def test_a_gap_before_lands_or_a_commander_starts_no_sideboard(text, main, side):
    cards = read(text)
    assert (len(cards.main_cards), len(cards.side_cards)) == (main, side)


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850", "cp437", "latin_1"])
def test_accents_are_seen_through_in_any_code_page(encoding):
    cards = read(f"4\xa0{CAFE}\n2 Deck\xa0Hand\n1 Zap".encode(encoding))
    assert counts(cards.main) == {CAFE: 4, "Deck Hand": 2, "Zap": 1}


def test_lists_in_two_encodings_can_be_joined():
    first = "4 Dûl’s Æther Café\n2 “Look Out!”\n3× Deck\xa0Hand\n".encode("utf-8-sig")
    cards = read(first + f"1 {CAFE}".encode("cp1252"))
    assert counts(cards.main) == {CAFE: 5, '"Look Out!"': 2, "Deck Hand": 3}


@pytest.mark.parametrize("name", ["Zap¤", "¤", "稲妻", "D¤ Hand", "P¤¤ins¤", "Z¤", "Cr¤g Gr¤n"])
def test_a_garble_stands_for_no_more_than_two_letters(name):
    assert not read(f"1 {name}").main


async def test_a_garble_that_fits_two_cards_is_neither(start, folder):
    write_file(folder, "AtomicCards", ATOMIC_CARDS | {"Malt": [card_entry("Malt")]})
    cards = await start(folder).read_list("1 M¤lt\n2 N¤pe")
    assert counts(cards.main) == {"Nope": 2} and cards.unknown[0].text == "M¤lt"


async def test_foreign_flavour_and_back_names_find_their_card(start, server, folder):
    def translated(name, *others):
        return [card_entry(name, foreignData=[{"name": other} for other in others])]

    atomic = {
        "Zap": translated("Zap", "Éclair", "稲妻", "Nope", "Nein"),
        "Nope": translated("Nope", "Nein"),
        "Pupa // Moth": faces("Pupa // Moth", foreignData=[{"name": "Puppe // Motte"}]),
        "+2 Hat": [card_entry("+2 Hat")],
    }
    write_file(folder, "AtomicCards", ATOMIC_CARDS | atomic)
    printing = card_entry("Melt", flavorName="Big Lizard", foreignData=[{"name": "Fundir"}])
    write_file(folder, "DOM", set_entry("DOM", [printing]))
    catalog = start(server.url)
    text = "2 eclair\n1 稲妻\n1 Nope\n1 Nein\n1 Puppe\n2 Moth\n4 Big Lizard (DAR) 1\n1 Fundir"
    cards = await catalog.read_list(text)
    assert counts(cards.main) == {"Zap": 3, "Nope": 1, "Pupa // Moth": 3, "Melt": 5}
    assert [unknown.text for unknown in cards.unknown] == ["Nein"]  # which two cards are called
    assert (await catalog.card("big lizard")).name == "Melt"
    assert counts((await catalog.read_list("name,x\n'+2 Hat,")).main) == {"+2 Hat": 1}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("https://www.moxfield.com/decks/abc", "On Moxfield"),
        ("my deck: <https://archidekt.com/decks/1>", "On Archidekt"),
        ("example.org/cube/list", "from that site"),
    ],
)
def test_a_link_is_told_how_to_export(text, advice):  # F67
    with pytest.raises(BadList, match=f"That is a link.*{advice}"):
        read(text)


def test_an_export_is_in_arenas_spelling():  # F66
    cards = [load_set("AKH").find("Dusk"), *[load_set("DOM").find("Opt")] * 2]
    cards += [load_set("GRN").find("Status"), load_set("ELD").find("Bonecrusher Giant")]
    assert exported(cards).splitlines() == [
        "1 Bonecrusher Giant (ELD) 115",
        "1 Dusk /// Dawn (AKH) 210",
        "2 Opt (DAR) 60",
        "1 Status // Statue (GRN) 230",
    ]
    assert "Arena" in who_imports(cards)


def test_starter_cards_are_exported_with_no_claim_that_arena_has_them():  # F66
    cards = [starter_set().find("Crag Griffin")] * 2
    assert exported(cards) == "2 Crag Griffin" and "Arena" not in who_imports(cards)
    assert read(exported(cards)).main_cards == cards
