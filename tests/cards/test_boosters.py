import math
import random
from collections import Counter

import pytest

from bot.cards.boosters import expected_legends, guarantee_legend, open_pack, pack_size, pull_rates
from bot.cards.errors import NoBoosters
from tests.cards.made_up import make_set
from tests.support.cards import load_set, shared_set_codes
from tests.support.mtgjson_server import booster_entry, card_entry


def one_sheet(count, weights, extra=(), **sheet):
    cards = [card_entry(name) for name in "ABCDEF"] + list(extra)
    return make_set(cards, booster={"play": booster_entry(count, weights, **sheet)})


def opened(card_set, packs, kind=None):
    rng = random.Random(7)
    return [open_pack(card_set, kind, rng) for _ in range(packs)]


def spellings(card_set, packs=200):
    """Each different pack, as its cards' one-letter names in order."""
    return {"".join(sorted(card.name for card in pack)) for pack in opened(card_set, packs)}


def test_five_from_a_sheet_of_five_gives_all_five():  # F38
    card_set = one_sheet(5, {"A": 2**60, "B": 1, "C": 2**33, "D": 7, "E": 1})
    assert spellings(card_set, 1000) == {"ABCDE"}
    assert list(pull_rates(card_set).values()) == pytest.approx([1] * 5)


def test_a_sheet_repeats_a_card_only_where_allowed():  # F38
    assert spellings(one_sheet(2, "AB")) == {"AB"}
    assert spellings(one_sheet(2, "AB", allowDuplicates=True)) == {"AA", "AB", "BB"}
    assert spellings(one_sheet(3, "A", allowDuplicates=True)) == {"AAA"}


def test_a_fixed_sheet_is_taken_whole():
    card_set = one_sheet(4, {"A": 3, "B": 1}, fixed=True)
    assert spellings(card_set) == {"AAAB"}
    assert list(pull_rates(card_set).values()) == [3, 1]


@pytest.mark.parametrize(
    "fields",
    [
        {"hasContentWarning": True},
        {"types": ["Conspiracy"]},
        {"text": "Players play a Magic subgame."},
    ],
)
def test_unplayable_cards_are_replaced_from_their_sheet(fields):
    bad = [card_entry("X", **fields)]
    assert spellings(one_sheet(2, "ABX", bad)) == {"AB"}
    assert spellings(one_sheet(3, "ABX", bad, fixed=True)) == {"AAB", "ABB"}


def test_a_layout_that_cannot_be_filled_is_not_used():
    booster = booster_entry(3, "ABC")
    booster["sheets"]["guest"] = {"cards": {"D": 1, "gone": 1}}
    booster["boosters"].append({"weight": 1000, "contents": {"main": 1, "guest": 2}})
    card_set = make_set([card_entry(name) for name in "ABCD"], booster={"play": booster})
    assert spellings(card_set) == {"ABC"}
    assert len(card_set.warnings) == 1


@pytest.mark.parametrize("lost", [{"gone": 1}, {"X": 1}])
def test_commons_stand_in_for_up_to_two_slots_that_no_layout_can_fill(lost):  # F65
    def with_slots(count):
        booster = booster_entry(2, "ABCD")
        booster["sheets"] |= {"bonus": {"cards": lost}, "rare": {"cards": {"R": 1}}}
        booster["boosters"][0]["contents"] |= {"bonus": count, "rare": 1}
        extra = [card_entry("X", types=["Conspiracy"]), card_entry("R", rarity="rare")]
        return make_set([*map(card_entry, "ABCD"), *extra], booster={"play": booster})

    assert spellings(with_slots(1)) == {"ABCR", "ABDR", "ACDR", "BCDR"}
    assert spellings(with_slots(2)) == {"ABCDR"}
    assert with_slots(2).note().startswith("Two slots of TST's play boosters")
    assert with_slots(1).note() in with_slots(1).warnings
    with pytest.raises(NoBoosters, match="does not have"):
        with_slots(3)


def test_a_sheet_of_conspiracies_gives_way_to_a_common():  # F65
    card_set = load_set("CN2")
    assert "One slot" in card_set.note()
    assert {len(pack) for pack in opened(card_set, 100)} == {15}


def test_layouts_and_cards_come_by_weight():
    booster = booster_entry(1, {"A": 3 * 2**32, "B": 2**32})
    booster["sheets"]["foil"] = {"cards": {"C": 1}}
    booster["boosters"].append({"weight": 4, "contents": {"foil": 1}})
    card_set = make_set([card_entry(name) for name in "ABC"], booster={"play": booster})
    wanted = {"A": 0.15, "B": 0.05, "C": 0.8}
    assert {card.name: r for card, r in pull_rates(card_set).items()} == pytest.approx(wanted)
    seen = Counter(card.name for (card,) in opened(card_set, 10_000))
    assert {name: n / 10_000 for name, n in seen.items()} == pytest.approx(wanted, abs=0.015)


@pytest.mark.parametrize("code", ["starter", "M21", "EMN"])
def test_balanced_commons_cover_all_five_colours(code):
    for pack in opened(load_set(code), 300):
        assert {card.front.colors for card in pack if card.rarity == "common"} >= set("WUBRG")


def test_balance_does_not_force_a_scarce_colour():
    cards = [card_entry(f"R{n}", colors=["R"]) for n in range(49)] + [card_entry("W", colors=["W"])]
    booster = booster_entry(10, [card["uuid"] for card in cards], balanceColors=True)
    packs = opened(make_set(cards, booster={"play": booster}), 2000)
    assert sum(card.name == "W" for pack in packs for card in pack) == pytest.approx(400, rel=0.15)


@pytest.mark.parametrize(
    ("code", "kind"), [("starter", None), ("FDN", "play"), ("FDN", "collector"), ("M21", None)]
)
def test_cards_come_as_often_as_computed(code, kind):
    card_set, packs = load_set(code), 4000
    seen = Counter(card for pack in opened(card_set, packs, kind) for card in pack)
    rates = pull_rates(card_set, kind)
    assert seen.keys() <= rates.keys()
    for card, rate in rates.items():
        assert abs(seen[card] - rate * packs) <= 4.5 * math.sqrt(rate * packs) + 1, card.name


def test_balance_keeps_every_common_equally_frequent():
    card_set = load_set("starter")
    commons = [
        rate
        for card, rate in pull_rates(card_set).items()
        if card.rarity == "common" and "Land" not in card.front.types
    ]
    assert commons == pytest.approx([9 / len(commons)] * len(commons))


@pytest.mark.parametrize("code", ["starter", *shared_set_codes()])
def test_every_kind_of_every_set_opens_full_packs(code):
    card_set = load_set(code)
    for kind in card_set.kinds:
        size = pack_size(card_set, kind)
        assert size >= (8 if kind == card_set.default_kind else 10)  # the oldest packs hold eight
        assert {len(pack) for pack in opened(card_set, 50, kind)} <= {size, size + 1}
        assert sum(pull_rates(card_set, kind).values()) == pytest.approx(size, abs=0.5)


def test_a_seed_decides_the_pack():
    assert opened(load_set("starter"), 3) == opened(load_set("starter"), 3)


def test_a_legend_replaces_a_common_in_a_pack_that_has_none():  # rule 2.1
    extra = [card_entry("L", supertypes=["Legendary"]), card_entry("R", rarity="rare")]
    card_set = one_sheet(2, "ABLR", extra)
    a, legend, rare = map(card_set.find, "ALR")
    rng = random.Random(1)
    assert expected_legends(card_set) == 0.5
    assert guarantee_legend([rare, a], card_set, None, rng) == [rare, legend]
    assert guarantee_legend([legend, a], card_set, None, rng) == [legend, a]


def test_no_legend_can_be_guaranteed_from_a_set_without_one():
    card_set = one_sheet(2, "AB")
    assert expected_legends(card_set) == 0
    with pytest.raises(NoBoosters, match="no legendary creatures"):
        guarantee_legend(opened(card_set, 1)[0], card_set, None, random.Random(1))
