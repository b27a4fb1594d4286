import pytest

from bot.cards.errors import BadList
from tests.cards.made_up import counts, read

CAFE = "Dûl's Æther Café"
DEK = """<?xml version="1.0" encoding="utf-8"?>
<Deck>
  <Cards CatID="1" Quantity="4" Sideboard="false" Name="Zap" />
  <Cards CatID="2" Quantity="1" Sideboard="false" Name="Hot/Cold" />
  <Cards CatID="3" Quantity="2" Sideboard="true" Name="Nope" />
</Deck>"""
COD = """<cockatrice_deck version="1"><deckname>Mine</deckname>
<zone name="main"><card number="4" name="Zap"/><card number="1" name="Hot // Cold"/></zone>
<zone name="side"><card number="2" name="Nope"/></zone>
<zone name="tokens"><card number="1" name="Goblin"/></zone></cockatrice_deck>"""
FORMS = {
    "arena": "About\nName Zap\n\nDeck\n4 Zap (M19) 156\n1 Hot /// Cold (AKR) 2\n\n"
    "Sideboard\n2 Nope",
    "arena companion": "Companion\n1 Nope (A) 1\n\nDeck\n4 Zap\n1 Hot\n\nSideboard\n2 Nope",  # F34
    "arena commander": "Commander\n1 Hot\n\n4 Zap\n\nSideboard\n2 Nope",
    "mtgo": "4 Zap\n1 Hot/Cold\n\n2 Nope\n",
    "mtgo, double spaced": "4 Zap\n\n1 Hot/Cold\n\n\n\n2 Nope\n",
    "dek": DEK,  # F35
    "moxfield": "4 Zap (plist) M19-1 *F*\n1 Hot // Cold (c21) 18 #tag\n\nSIDEBOARD:\n2 Nope (x) 1",
    "archidekt": "4x Zap (a) 2 *F* [Tokens,Burn] ^Have,#37d67a^\n2x Nope (a) 1 [Sideboard]\n"
    "1x Melt (a) 3 [Maybeboard{noDeck}{noPrice},Burn]\n1x Hot (b) 8 [Commander{top}]",
    "cod": COD,
    "cockatrice": "// name, count\n\n// 4 Instant\n4 Zap\n\n// Tokens\n1 Hot//Cold\n\nSB: 2 Nope",
    "comments": "// Companion\n1 Nope\n\n// Burn\n4 Zap\n1 Hot\n// Sideboard\n2 Nope",
    "cube cobra": "# mainboard\nZap\nZap\n\nZap\nZap\nHot\n# sideboard\nNope\nNope\n"
    "# maybeboard\nMelt",
    "csv": 'Count,Name,board,Notes\n4,Zap,mainboard,"two\nlines"\n1,Hot,,\n2,Nope,sideboard,\n'
    "1,Melt,basics,\nTotal,,,",
    "spreadsheet": "My deck;;\nsep=;\n\nCARD NAME;Qty;Maybeboard;Sideboard\nZap;4,0;FALSCH;0\n;;\n"
    '"Hot";1\nNope;2;no;yes\nMelt;1;WAHR',
    "typed": "```\nCreatures (5)\nZap x3\n- 1 x Zap\nHot\n"
    "Sideboard (2 cards)\n2× nope\n0 Melt\n```",
    "columns": '"4","Zap",,\n1\tHot\n"Sideboard",,\n"2 Nope"',
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("change", [str, str.lower, lambda text: f"\n{text}\n\n"])
def test_every_form_gives_the_same_deck(text, change):
    cards = read(change(text))
    assert counts(cards.main) == {"Zap": 4, "Hot // Cold": 1}
    assert counts(cards.side) == {"Nope": 2}
    assert cards.unknown == ()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_any_encoding_and_line_end(encoding, end):
    cards = read(end.join(["4 Dûl’s Æther Café", "1 Zap", "", "2 Nope", ""]).encode(encoding))
    assert (counts(cards.main), counts(cards.side)) == ({CAFE: 4, "Zap": 1}, {"Nope": 2})


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("2 dul's aether cafe", CAFE, 2),
        ("2\xa0Du\u0302l`s  Æther Café\u200b", CAFE, 2),
        (CAFE.encode().decode("cp1252"), CAFE, 1),
        ("\x1b[31m2 Zap\x1b[0m", "Zap", 2),
        ("Melt", "Melt", 1),
        ("Melt/Herd/Sow", "Melt // Herd // Sow", 1),
        ("About Turn", "About Turn", 1),
        ("Deck Hand", "Deck Hand", 1),
        ("Bram, the Bold", "Bram, the Bold", 1),
        ('3,"Bram, the Bold"', "Bram, the Bold", 3),
        ('"Look Out!"', '"Look Out!"', 1),
        ("2 “Look Out!” (ABC) 1", '"Look Out!"', 2),
        ('2 "Look Out!"', '"Look Out!"', 2),
        ("1999 Champion", "1999 Champion", 1),
        ("1999 Champion (ABC) 1", "1999 Champion", 1),
        ("2 1999 Champion", "1999 Champion", 2),
        ("10,000 Bees", "10,000 Bees", 1),
        ("2 Suit (Worn) (ABC) 7", "Suit (Worn)", 2),
        ("2 Suit (ABC) 7", "Suit", 2),
        ("2 [ABC:7] Zap", "Zap", 2),
    ],
)
def test_names(line, name, count):
    assert counts(read(line).main) == {name: count}


def test_unknown_names_are_reported_together_and_unknown_sets_are_not():  # F36
    cards = read("Deck\n2 Deck Hnad (ABC) 1\n4 Zap (NOSUCH) 9\n\n3 Qwxyz Vv\nSideboard\nZap // why")
    assert counts(cards.main) == {"Zap": 4}
    assert [(u.line, u.text, u.count, u.suggestions) for u in cards.unknown] == [
        (2, "Deck Hnad", 2, ("Deck Hand",)),
        (5, "Qwxyz Vv", 3, ()),
        (7, "Zap // why", 1, ()),
    ]


def test_xml_and_csv_give_line_numbers():
    assert read("\n" + DEK.replace("Nope", "Qq")).unknown[0].line == 6
    assert read('title\nname,notes\nZap,"a\nb"\nQq,').unknown[0].line == 5


def test_front_and_whole_names_are_one_card():  # F37
    (entry,) = read("1 Pupa\n2 Pupa // Moth").main
    assert (entry.count, entry.card.front.name) == (3, "Pupa")


def test_a_companion_missing_from_the_sideboard_goes_there():
    assert counts(read("Companion\n1 Nope\nDeck\n4 Zap").side) == {"Nope": 1}


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("60 Forest\n\n15 Zap", 15),
        ("40 Forest\n\n44 Zap", 44),
        ("36 Zap\n\n24 Forest", 0),
        ("24 Forest\n\n26 Zap\n\n10 Nope", 0),
        ("24 Forest\n\n36 Zap\n\n10 Nope", 10),
        ("180 Zap\n\n180 Nope", 0),
        ("Zap\n\nNope", 0),
        ("My deck\n\n4 Zap", 0),
    ],
)
def test_a_blank_line_starts_a_sideboard_only_where_one_fits(text, side):
    cards = read(text)
    assert len(cards.side_cards) == side
    assert any("sideboard" in note for note in cards.notes) == bool(side)


def test_a_title_is_noted_but_a_misspelt_first_card_is_unknown():
    deck = "\n4 Zap" * 5
    titled = read("Friday night pile" + deck)
    assert not titled.unknown
    assert "title" in titled.notes[0]
    assert read("Deck Hnad" + deck).unknown[0].line == 1


def test_unplayable_cards_are_named_and_kept_out_of_games():
    cards = read("39 Forest\n1 Wager")
    assert "Wager" in cards.notes[0]
    with pytest.raises(BadList, match="this has 39"):
        cards.deck()


def test_a_list_of_nothing_known_is_no_deck():  # F35
    with pytest.raises(BadList, match="this has 0"):
        read("dear diary").deck()


REFUSED = [
    (b"", "empty"),
    (b"\xef\xbb\xbf \r\n", "empty"),
    (b"\x89PNG\r\n\x1a\n", "picture"),
    (b"\xff\xd8\xff\xe0", "picture"),
    (b"PK\x03\x04", "spreadsheet"),
    (bytes(range(256)), "not a text file"),
    ("999999999 Forest", "Line 1 asks for 999999999"),
    ("9" * 400 + " Forest", "limit is 5,000"),
    ("3000 Forest\n2001 Island", "5,001 cards"),
    ("Forest\n" * 5001, "5,001 lines"),
    ("x" * (2**20 + 1), "1 MB"),
    ("Deck\n\nSideboard\n// nothing", "no cards"),
    ("# maybeboard\nZap", "maybeboard"),
    (DEK[:-20], "damaged at line 5"),
    (DEK.replace('"4"', '"-4"'), "Line 3: “-4” is not a number"),
    (DEK.replace('Name="Zap"', ""), "no name"),
    ("<Deck/>", "no cards"),
    ('<!DOCTYPE d [<!ENTITY a "b">]><Deck>&a;</Deck>', "markup"),
    ("<html><body>4 Zap</body></html>", "web page"),
    ('name,notes\nZap,"oops\nNope,', "Line 2 opens a quotation"),
    ("name,maybeboard\nZap,perhaps", "true or false"),
    ("name,count\n,4", "no name"),
    ("CMC,Type,maybeboard\n1,Instant,false", "no column is called"),
]


@pytest.mark.parametrize(("data", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_a_bad_list_is_refused_with_its_cause(data, reason):  # F35
    with pytest.raises(BadList, match=reason):
        read(data)


def test_a_list_at_the_limits_is_read():
    assert len(read("Forest\n" * 5000).deck()) == 5000
    assert len(read("40 Forest".ljust(2**20)).deck()) == 40


def test_only_fifty_unknown_names_get_suggestions():
    assert [bool(u.suggestions) for u in read("Deck Hnad\n" * 60).unknown] == (
        [True] * 50 + [False] * 10
    )


def test_a_board_is_known_however_it_is_typed_and_any_other_is_noted():
    cards = read("name,board\nZap,Mainboard.\nNope,\uff33ide\nMelt,ideas\nHot,ideas")
    assert (counts(cards.main), counts(cards.side)) == ({"Zap": 1}, {"Nope": 1})
    assert "2 of the cards, the first on line 4" in cards.notes[0]
