"""Screens made from invented views, at sizes that a real game rarely reaches."""

from itertools import count

import pytest
from msgspec import structs

from bot.cards.card import Card, Face
from bot.engine.prompts import Option, Prompt
from bot.engine.views import CardView, SeatView, StackView, View
from bot.tables.table import Packs, Rules, Seat, Table
from bot.ui.screen import Menu
from bot.ui.screens import board, lookups
from bot.ui.screens.panel import panel
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet

IDS = count(100)
NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]
WORDY = "Whenever this creature attacks, do something that takes many words to say. " * 4


def creature(name, text="", **facts):
    printed = Card(name, (Face(name, "{1}{G}", types=("Creature",), text=text),))
    facts = {"power": 2, "toughness": 2, "types": ("Creature",), "text": text} | facts
    return CardView(next(IDS), name, printed, **facts)


def scene(prompt=None, hand=(), battlefield=(), viewer=0, format="chieftains", **facts):
    seats = tuple(
        SeatView(
            seat,
            seat % 2,
            True,
            20,
            len(hand),
            9,
            hand=tuple(hand) if seat == viewer else None,
            battlefield=tuple(card for card in battlefield if card.controller == seat),
        )
        for seat in range(6)
    )
    view = View(viewer, format, True, "pack", 3, "main1", "Main 1", 0, 0, seats, prompt=prompt)
    sitting = [Seat(name, n) for n, name in enumerate(NAMES)]
    table = Table(1, 1, 1, 0, Rules(format), Packs("", "", 0, 0, 0), sitting, "playing")
    return Scene(table, structs.replace(view, **facts), [], prompt is not None)


def assert_fits(screen):
    assert sum(block.size for block in screen.blocks) <= 6_000
    assert all(len(block.text) <= 4_096 for block in screen.blocks)
    rows = [row for row in screen.rows if row]
    assert len(rows) <= 5
    assert all(len(r.items) <= 25 if isinstance(r, Menu) else len(r) <= 5 for r in rows)
    ids = [c.address for row in rows for c in ([row] if isinstance(row, Menu) else row)]
    assert len(set(ids)) == len(ids) and max(map(len, ids)) <= 100


def reachable(shown):
    """Every option that some page of the panel offers."""
    found = set()
    for page in range(60):
        screen = panel(shown, Worksheet(shown.prompt.id, page=page))
        assert_fits(screen)
        for row in screen.rows:
            if isinstance(row, Menu):
                found |= {int(item.value) for item in row.items}
            else:
                found |= {int(b.address.split(":")[3]) for b in row if "answer" in b.address}
    return found


def text_of(screen):
    return "\n".join(block.text for block in screen.blocks)


@pytest.mark.parametrize(("least", "most"), [(1, 1), (0, 3), (300, 300)])
def test_every_hit_of_a_large_search_can_be_reached(least, most):
    cards = [creature(f"Card {n}", WORDY) for n in range(300)]
    options = tuple(Option("thing", card.name, card.id, card=card) for card in cards)
    prompt = Prompt(0, "choose", "Search", options, least, most, cancellable=True, id="1.2")
    hand = [creature(f"Held {n}", WORDY) for n in range(30)]
    assert reachable(scene(prompt, hand)) == set(range(300))


def test_every_card_of_a_large_hand_can_be_played_and_read():
    hand = [creature(f"Held {n}", WORDY) for n in range(30)]
    casts = [Option("cast", f"Cast {card.name}", card.id, card=card) for card in hand]
    shown = scene(Prompt(0, "priority", "Main", (Option("pass", "Pass"), *casts), id="1"), hand)
    assert reachable(shown) == set(range(31))
    pages = "".join(text_of(lookups.zone(shown, "hand", None, page)) for page in range(5))
    assert all(f"**{card.name}**" in pages for card in hand)


def test_two_hundred_tokens_are_grouped_and_each_can_attack():
    tokens = [creature("Saproling", token=True, tapped=n >= 190) for n in range(200)]
    attacks = [Option("attack", "", c.id, seat, card=c) for c in tokens[:190] for seat in (1, 2)]
    prompt = Prompt(0, "attack", "Attack", tuple(attacks), 0, 190, (), id="1")
    assert reachable(scene(prompt, battlefield=tokens)) == set(range(380))
    public = board.board(scene(battlefield=tokens, viewer=None), None)
    assert "190× Saproling 2/2 (token) · 10× Saproling 2/2 (token, tapped)" in text_of(public)


def test_a_crowded_board_keeps_every_seat():
    crowd = [creature(f"Creature {n}", controller=n % 3, attacking=4) for n in range(900)]
    public = board.board(scene(battlefield=crowd, viewer=None), None)
    assert_fits(public)
    assert all(f"**{name}**" in text_of(public) for name in NAMES) and "/zone" in text_of(public)


def test_the_attack_preview_counts_what_is_left_behind():
    mine = [creature("Bear"), creature("Knight", keywords=("vigilance",)), creature("Elk")]
    coming = creature("Ogre", controller=5, power=7, attacking=0, tapped=True)
    options = tuple(Option("attack", "", card.id, 1, card=card) for card in mine)
    prompt = Prompt(0, "attack", "Attack", options, 0, 3, (), id="1")
    shown = scene(prompt, battlefield=[*mine, coming], active=2)
    text = text_of(panel(shown, Worksheet("1", [0, 1])))
    assert "You keep 2 blockers; 7 damage is coming at you; Ben declares after you." in text


def test_the_last_to_declare_is_told_that_no_attack_can_follow():
    bear = creature("Bear")

    def preview(active, early=False):
        options = (Option("attack", "", bear.id, 1, card=bear),)
        prompt = Prompt(0, "attack", "Attack", options, 0, 1, (), id="1", early=early)
        return text_of(panel(scene(prompt, battlefield=[bear], active=active), Worksheet("1")))

    assert "nobody attacks you." in preview(active=1)
    assert "nobody attacks you yet." in preview(active=1, early=True)
    assert "nobody attacks you yet; Ben declares after you." in preview(active=2)


def test_like_attackers_of_two_players_are_told_apart_in_the_block_menus():
    wall = creature("Wall")
    attackers = (("Ogre", 1), ("Ogre", 2), ("Elk", 2))
    coming = [creature(name, controller=seat, attacking=0) for name, seat in attackers]
    options = tuple(Option("block", "", wall.id, card.id, card=wall) for card in coming)
    shown = scene(Prompt(0, "block", "Block", options, 0, 1, (), id="1"), (), [wall, *coming])
    menus = [row.placeholder for row in panel(shown, Worksheet("1")).rows if isinstance(row, Menu)]
    assert menus == [
        "Block Ben's Ogre 2/2 with…",
        "Block Cy's Ogre 2/2 with…",
        "Block Elk 2/2 with…",
    ]


def test_a_creature_sent_elsewhere_leaves_its_first_target():
    bear = creature("Bear")
    options = tuple(Option("attack", "", bear.id, seat, card=bear) for seat in (1, 2))
    prompt, sheet = Prompt(0, "attack", "", options, 0, 1, ()), Worksheet()
    sheet.set_among(prompt, [0], [0])
    first = sheet.digest
    sheet.set_among(prompt, [1], [1])
    assert sheet.picks == [1] and sheet.digest != first


def test_nobody_is_named_while_responses_are_gathered():
    watching = scene(viewer=None, responses=True, waiting=(1,))
    for screen in (board.board(watching, None), lookups.status(watching)):
        assert text_of(screen).endswith("Waiting for responses.")


def test_a_guest_is_listed_where_it_stands():
    guest = creature("Scout", controller=0, territory=2)
    lines = text_of(board.board(scene(battlefield=[guest], format="teams"), None)).splitlines()
    place = lines.index("└ Scout 2/2 (Ana's guest)")
    assert "**Cy**" in lines[place - 1]


def test_a_manual_ability_is_marked_in_the_hand():
    card = creature("Odd One", "Flying\nDo a strange thing.", manual=("Do a strange thing.",))
    assert "Flying\n✋ Do a strange thing." in text_of(panel(scene(hand=[card]), Worksheet()))


def test_a_full_page_of_cards_and_a_refusal_both_fit_beside_a_tall_stack():
    cards = [creature(f"Card {n}", WORDY) for n in range(30)]
    options = tuple(Option("thing", card.name, card.id, card=card) for card in cards)
    stack = tuple(StackView(next(IDS), 1, card, False, WORDY, (), (), False) for card in cards[:9])
    shown = scene(Prompt(0, "choose", WORDY, options, id="1"), stack=stack)
    screen = panel(shown, Worksheet("1"), notes=[f"⚠️ {WORDY}"])
    assert_fits(screen)
    assert screen.blocks[-1].text.endswith(f"⚠️ {WORDY}")
