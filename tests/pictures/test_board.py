from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from bot.engine.state import Outcome
from bot.ui.pictures import board_key, board_picture
from bot.ui.pictures.board import MAX_HEIGHT, WIDTH
from bot.ui.pictures.scene import Assault, Badge, Lands
from bot.ui.pictures.staging import stage
from bot.ui.pictures.tiles import TILE_HEIGHT, _fit
from tests.pictures.boards import (
    NAMES,
    card,
    creature,
    crowd,
    lands,
    mid_game,
    opened,
    permanent,
    spell,
    table,
    with_seat,
)

BEAR = creature("Bear")
WOLF = creature("Wolf", 1)
AXE = permanent("Axe", types=("Artifact",))
BASE = table([BEAR, WOLF, AXE])


def shown(view, names=NAMES):
    return board_key(view, names), board_picture(view, names)


def with_bear(**facts):
    return table([replace(BEAR, **facts), WOLF, AXE])


PUBLIC = {
    "turn": replace(BASE, turn=10),
    "step": replace(BASE, step="Combat"),
    "token": replace(BASE, active=2),
    "outcome": replace(BASE, outcome=Outcome("win", (1,))),
    "life": with_seat(BASE, 3, life=19),
    "hand size": with_seat(BASE, 3, hand_size=4),
    "pack size": with_seat(BASE, 3, library_size=8),
    "graveyard": with_seat(BASE, 3, graveyard=(WOLF,)),
    "exile": with_seat(BASE, 3, exile=(WOLF,)),
    "out": with_seat(BASE, 3, alive=False),
    "team": with_seat(BASE, 3, team=1),
    "poison": with_seat(BASE, 3, counters=(("poison", 2),)),
    "mana": with_seat(BASE, 3, pool="GG"),
    "commander": with_seat(BASE, 3, commander="Orrin"),
    "tax": with_seat(BASE, 3, commander="Orrin", commander_tax=2),
    "commander damage": with_seat(BASE, 3, commander_damage=(("Orrin", 4),)),
    "tapped": with_bear(tapped=True),
    "power": with_bear(power=3),
    "toughness": with_bear(toughness=3),
    "damage": with_bear(damage=1),
    "counters": with_bear(counters=(("+1/+1", 1),)),
    "manual": with_bear(manual=("text",)),
    "sick": with_bear(sick=True),
    "is a commander": with_bear(commander=True),
    "note": with_bear(note="exerted"),
    "attacks Ben": with_bear(attacking=1),
    "attacks Cleo": with_bear(attacking=2),
    "blocked": table([replace(BEAR, attacking=1), replace(WOLF, blocking=(BEAR.id,)), AXE]),
    "attached": table([BEAR, WOLF, replace(AXE, attached_to=BEAR.id)]),
    "attached to another": table([BEAR, WOLF, replace(AXE, attached_to=WOLF.id)]),
    "attached to a player": table([BEAR, WOLF, replace(AXE, attached_to=2)]),
    "land": table([BEAR, WOLF, AXE, *lands(0, "Forest", 1)]),
    "tapped land": table([BEAR, WOLF, AXE, *lands(0, "Forest", 1, tapped=1)]),
    "spell": replace(BASE, stack=(spell(permanent("Spark")),)),
    "target": replace(BASE, stack=(spell(permanent("Spark"), WOLF.id),)),
}
SECRET = {
    "viewer": replace(BASE, viewer=1),
    "hand": with_seat(BASE, 0, hand=(WOLF, WOLF, WOLF)),
    "top card": with_seat(BASE, 0, top_card=WOLF),
    "kept cards": with_seat(BASE, 0, keeps=(card(),)),
    "waiting": replace(BASE, waiting=(1, 2)),
    "window": replace(BASE, window=2),
    "responses": replace(BASE, responses=True),
    "plan": replace(BASE, plan=("Cast Spark",)),
    "ids": with_bear(id=99_999),
}


def test_every_public_fact_changes_the_picture_and_the_key():
    keys, pictures = {}, {}
    for fact, view in {"nothing": BASE, **PUBLIC}.items():
        key, picture = shown(view)
        assert keys.setdefault(key, fact) == fact
        assert pictures.setdefault(picture, fact) == fact


@pytest.mark.parametrize("fact", SECRET)
def test_private_facts_change_neither(fact):
    assert shown(SECRET[fact]) == shown(BASE)


def test_a_face_down_card_is_hidden_even_in_its_controllers_view():
    def game(name, **known):
        hidden = creature(name, face_down=True, **known)
        cast = spell(creature(name, face_down=True, **known), manual="manual" in known)
        aimed = replace(spell(permanent("Spark", 1), hidden.id, cast.id), target_names=(name, name))
        return table([hidden, creature("", colors="", face_down=True)], stack=(aimed, cast))

    own = game("Dragon", colors="R", printed=card("Dragon"), manual=("text",))
    assert shown(own) == shown(game("", colors=""))


def test_a_six_player_game_is_a_small_png_that_is_not_tall():
    picture = board_picture(mid_game(), NAMES)
    image = opened(picture)
    assert (image.format, image.width) == ("PNG", WIDTH)
    assert image.height <= 1.15 * WIDTH
    assert len(picture) <= 150_000


def test_identical_tokens_and_basic_lands_are_grouped():
    tokens = [creature("Goblin", token=True, tapped=n < 30) for n in range(199)]
    grown = creature("Goblin", token=True, counters=(("+1/+1", 1),))
    seat = stage(table([*tokens, grown, *lands(0, "Forest", 5, tapped=2)]), NAMES).territories[0]
    assert [(t.copies, t.tapped) for t in seat.tiles] == [(30, True), (169, False), (1, False)]
    assert seat.lands == (Lands("G", 3, 5),)


def test_an_enchanted_basic_land_gets_a_tile():
    forests = lands(0, "Forest", 2)
    aura = permanent("Growth", types=("Enchantment",), attached_to=forests[0].id)
    seat = stage(table([*forests, aura]), NAMES).territories[0]
    assert seat.lands == (Lands("G", 1, 1),)
    assert [(t.name, t.attached[0].name) for t in seat.tiles] == [("Forest", "Growth")]


def test_a_guest_stands_in_its_hosts_territory_under_its_controllers_name():
    view = table([creature("Bear", 0, territory=1)], teams=(0, 0, 1, 1))
    home, away, *_ = stage(view, NAMES).territories
    assert not home.tiles
    assert away.tiles[0].guest_of == (0, "Ana")


def test_attacks_are_summed_and_blockers_name_their_attacker():
    walker = permanent("Vessa", 1, types=("Planeswalker",))
    first, second = creature("Bear", attacking=1), creature("Bear", attacking=1)
    wall = creature("Wall", 1, blocking=(second.id,))
    scene = stage(table([first, second, creature("Elk", attacking=walker.id), walker, wall]), NAMES)
    assert scene.assaults == (Assault(0, 1, 6),)
    marks = [[mark.text for mark in tile.badges] for tile in scene.territories[0].tiles]
    assert marks == [["Ben"], ["Ben", "A"], ["Vessa"]]
    assert scene.territories[1].tiles[0].badges == (Badge("blocks A", tone="block"),)


def test_a_crowded_seat_keeps_its_attackers_and_counts_the_rest():
    cards = [*crowd(300, seats=1).seats[0].battlefield, creature("Raider", attacking=1)]
    seat = stage(table(cards), NAMES).territories[0]
    (*kept, rest), _ = _fit(seat.tiles, seat.more, rows=2, room=760)
    assert kept[0].name == "Raider"
    assert rest.name == f"+{301 - len(kept)} more"


def everything_at_once():
    view = crowd(1000)
    for seat in view.seats:
        cards = tuple(replace(c, attacking=n % 6) for n, c in enumerate(seat.battlefield))
        taken = tuple((f"Legend {n}", n + 1) for n in range(5))
        view = with_seat(view, seat.seat, battlefield=cards, commander="Or", commander_damage=taken)
    return replace(view, stack=tuple(spell(WOLF, *range(6)) for _ in range(50)))


def absurd_numbers():
    counters = tuple((f"kind {n}", 1000) for n in range(40))
    giant = creature("Giant " * 50, power=10**400, damage=10**9, counters=counters, note="語" * 200)
    worn = [permanent(f"Aura {n}", attached_to=giant.id) for n in range(100)]
    return with_seat(table([giant, *worn]), 0, life=-(10**30), counters=counters)


@pytest.mark.parametrize("build", [table, lambda: crowd(1000), everything_at_once, absurd_numbers])
def test_any_board_stays_within_bounds(build):
    picture = board_picture(build(), NAMES)
    assert opened(picture).height <= MAX_HEIGHT
    assert len(picture) <= 200_000


def test_every_seat_keeps_a_row_however_full_the_board():
    full = everything_at_once()
    for seat in full.seats:
        first, *rest = seat.battlefield
        changed = with_seat(full, seat.seat, battlefield=(replace(first, toughness=77), *rest))
        assert board_picture(changed, NAMES) != board_picture(full, NAMES)


def test_the_picture_grows_only_as_the_board_does():
    empty, one = (opened(board_picture(view, NAMES)).height for view in (table(), table([BEAR])))
    assert TILE_HEIGHT <= one - empty < 2 * TILE_HEIGHT


def test_threads_draw_what_one_would_alone():
    views = [with_bear(name=f"Threaded {n % 4}") for n in range(16)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda view: board_picture(view, NAMES), views))
    assert together == [board_picture(view, NAMES) for view in views]
