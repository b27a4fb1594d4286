from msgspec import structs

from bot.cards.card import Face
from bot.oracle import compile_face
from bot.oracle.mechanics.dungeons import room_face
from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    ORDINARY,
    SHARED,
    attack,
    cases,
    check_everywhere,
    has,
    shows,
    use,
)
from tests.support.cards import load_set
from tests.support.made_up import card

CRYPT = Face(
    "Crypt",
    types=("Dungeon",),
    text="Gate — You gain 1 life. (Leads to: Hall, Pit)\nHall — You gain 2 life. (Leads to: Tomb)\n"
    "Pit — Each opponent loses 1 life. (Leads to: Tomb)\nTomb — You gain 4 life.",
)
BELOW = Face(
    "Undercity",
    types=("Dungeon",),
    text='You can\'t enter this dungeon unless you "venture into Undercity."\n'
    "Drain — You gain 10 life. (Leads to: Sump)\nSump — You gain 20 life.",
)


def delver(text="Venture into the dungeon.", by="A", name="Hero"):
    made = card(name, "{0}", "Artifact", f"{{0}}: {text}")
    return has(structs.replace(made, dungeons=(CRYPT, BELOW)), by=by)


DONE = has("Whenever you complete a dungeon, you gain 50 life.", name="Bard")
TAKE = "You take the initiative."


@cases(
    (delver(), use(), "A at 21", shows("A", "Crypt: Gate")),
    (delver(), use(), use("2"), "A at 21; B at 19; C at 19", shows("A", "Crypt: Pit")),
    (
        delver(),
        DONE,
        use(),
        use(),
        use(),
        "A at 77",
        shows("A", "Completed Crypt"),
        use(),
        "A at 78",
    ),
    (  # CR 701.49c: it is completed by moving on while its last room's ability waits
        delver("Venture into the dungeon, then venture into the dungeon."),
        DONE,
        use(),
        use(),
        "A at 78",
    ),
    (
        delver(),
        has("~ gets +1/+1 as long as you've completed a dungeon.", name="Bard"),
        use(),
        use(),
        "A at 23",
        use(),
        "A at 27; Bard 3/3",
    ),
    (
        delver(TAKE),
        use(),
        "A at 30",
        shows("A", "Initiative", "Undercity: Drain"),
        use(),
        "A at 50",
    ),
    (
        delver(TAKE, "B"),
        use(by="B"),
        attack(Bear="B", Knight="B"),
        FIGHT,
        "A at 30; B at 25; Bear tapped; Knight tapped",
    ),
)
def test_venturing(case):
    check_everywhere(case)


def test_the_initiative_ventures_at_every_shared_upkeep():
    start = delver(TAKE), use(), NEXT_TURN
    check_everywhere((*start, "A at 50"), [SHARED])
    check_everywhere((*start, "A at 30"), [ORDINARY])


def test_every_room_of_the_real_dungeons_is_read():
    dungeons = next(card.dungeons for card in load_set("AFR").cards if card.dungeons)
    rooms = [room_face(face, at) for face in dungeons for at in range(face.text.count(" — "))]
    assert len(rooms) == 21
    assert [text for room in rooms for text in compile_face(room).manual] == []
