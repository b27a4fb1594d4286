import pytest

from bot.cards.boosters import pull_rates
from bot.cards.errors import NoBoosters
from tests.cards.made_up import faces, make_set
from tests.support.cards import card_named, load_set
from tests.support.mtgjson_server import booster_entry, card_entry

CARDS = [card_entry(f"Card {n}") for n in range(20)]
UUIDS = [card["uuid"] for card in CARDS]


@pytest.mark.parametrize(
    ("kinds", "default"),
    [
        (["arena", "default", "draft", "play"], "play"),
        (["arena", "default", "draft"], "draft"),
        (["arena", "default"], "default"),
        (["jumpstart"], "jumpstart"),
    ],
)
def test_the_default_kind(kinds, default):
    card_set = make_set(CARDS, booster=dict.fromkeys(kinds, booster_entry(10, UUIDS)))
    assert card_set.default_kind == default
    assert sorted(card_set.kinds) == kinds


def test_other_kinds_need_ten_cards():
    sizes = {"draft": 8, "topper": 9, "set": 10}
    card_set = make_set(CARDS, booster={k: booster_entry(n, UUIDS) for k, n in sizes.items()})
    assert card_set.kinds == ("draft", "set")
    assert card_set.kind("SET") == "set"
    with pytest.raises(NoBoosters, match="Choose from: draft, set"):
        card_set.kind("topper")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"booster": None}, "no booster data"),
        ({"booster": {}}, "no booster data"),
        ({"type": "funny"}, "joke set"),
        ({"booster": {"topper": booster_entry(1, UUIDS)}}, "10 or more"),
        ({"booster": {"play": booster_entry(21, UUIDS)}}, "does not have"),
        ({"booster": {"play": booster_entry(10**9, UUIDS, allowDuplicates=True)}}, "does not"),
    ],
)
def test_a_set_without_packs_is_refused_with_the_reason(fields, reason):  # F39
    with pytest.raises(NoBoosters, match=reason):
        make_set(CARDS, **fields)


def test_faces_are_joined_by_id_or_else_by_name_and_number():
    pupa, moth = faces("Pupa // Moth", number="1")
    linked = [moth | {"number": "99"}, pupa | {"otherFaceIds": ["Moth"]}]
    hot, cold = faces("Hot // Cold", "split")
    unlinked = [hot | {"number": "2a"}, cold | {"number": "2b"}]
    card_set = make_set(linked + unlinked, booster={"play": booster_entry(2, ["Pupa", "Hot"])})
    assert [[face.name for face in card.faces] for card in card_set.cards] == [
        ["Pupa", "Moth"],
        ["Hot", "Cold"],
    ]
    assert card_set.find("PUPA") == card_set.find("pupa//moth") == card_set.cards[0]
    assert card_set.find("Moth") is None


def test_a_meld_back_is_shared_and_is_not_a_card():
    emn = load_set("EMN")
    assert emn.find("Graf Rats").faces[1] == emn.find("Midnight Scavengers").faces[1]
    assert emn.find("Chittering Host") is None


@pytest.mark.parametrize(
    ("code", "source"),
    [
        ("STX", "STA"),
        ("TSP", "TSB"),
        ("KLD", "MPS"),
        ("AKH", "MP2"),
        ("EMN", "SOI"),
        ("CON", "ALA"),
        ("ARB", "ALA"),
    ],
)
def test_older_boosters_hold_cards_of_other_sets(code, source):
    card_set = load_set(code)
    guests = [card for card in pull_rates(card_set) if card.set_code == source]
    assert guests
    assert all(card_set.find(card.name) and card.name in card_set.names for card in guests)
    assert {card.set_code for card in card_set.cards} == {code}
    assert not card_set.warnings


def test_missing_cards_warn_or_refuse_their_kind():
    assert "10 cards of FDN's play boosters" in load_set("FDN").warnings[0]
    assert "collector" not in load_set("LCI").kinds
    with pytest.raises(NoBoosters, match="collector boosters need cards"):
        load_set("LCI").kind("collector")


@pytest.mark.parametrize(
    ("code", "name"),
    [("4ED", "Crusade"), ("4ED", "Rebirth"), ("LEA", "Chaos Orb"), ("LEG", "Falling Star")],
)
def test_unplayable_cards_are_in_the_set_but_in_no_pack(code, name):
    card_set = load_set(code)
    assert card_set.find(name) in card_set.cards
    assert name not in {card.name for card in pull_rates(card_set)}


def test_a_withdrawn_card_has_no_picture():
    assert load_set("4ED").find("Crusade").scryfall_id == ""
    assert load_set("4ED").find("Serra Angel").scryfall_id


def test_rulings_of_both_faces_come_once_each():
    pupa, moth = faces("Pupa // Moth", rulings=[{"text": "Shared."}])
    moth["rulings"] = [{"text": "Shared."}, {"text": "Back."}]
    card_set = make_set([pupa, moth], booster={"play": booster_entry(1, ["Pupa"])})
    assert card_set.rulings("pupa") == ("Shared.", "Back.")
    assert card_set.rulings("Nothing") == ()


def test_the_test_helper_finds_cards_everywhere():
    assert card_named("Crag Griffin").set_code == "STARTER"
    assert card_named("Forest").is_basic_land
    assert card_named("Delver of Secrets").faces[1].name == "Insectile Aberration"
    assert all(card_named(card.front.name).name == card.name for card in load_set("FDN").cards)
