"""Hand-built views and cards, for the picture tests and the benchmark."""

from io import BytesIO
from itertools import count

from msgspec.structs import replace
from PIL import Image

from bot.cards.card import BASIC_LANDS, Card, Face
from bot.engine.views import CardView, SeatView, StackView, View

NAMES = ("Ana", "Ben", "Cleo", "Dmitri", "Esperanza", "Farouk")
_ids = count(100)


def permanent(name, seat=0, **facts):
    facts = {"owner": seat, "controller": seat, "territory": seat, "printed": None} | facts
    return CardView(id=next(_ids), name=name, **facts)


def creature(name, seat=0, colors="G", power=2, toughness=2, **facts):
    return permanent(
        name, seat, types=("Creature",), colors=colors, power=power, toughness=toughness, **facts
    )


def lands(seat, name, total, tapped=0):
    facts = {"types": ("Land",), "supertypes": ("Basic",), "produces": BASIC_LANDS[name]}
    return [permanent(name, seat, tapped=n < tapped, **facts) for n in range(total)]


def spell(source, *targets, is_spell=True, manual=False):
    names = tuple("?" for _ in targets)
    return StackView(next(_ids), source.controller, source, is_spell, "", targets, names, manual)


def table(cards=(), seats=4, teams=None, **facts):
    players = tuple(
        SeatView(
            seat=seat,
            team=teams[seat] if teams else seat,
            alive=True,
            life=20,
            hand_size=3,
            library_size=9,
            battlefield=tuple(card for card in cards if card.controller == seat),
        )
        for seat in range(seats)
    )
    view = View(None, "chieftains", True, "pack", 9, "main1", "Main 1", 0, None, players)
    return replace(view, **facts)


def with_seat(view, seat, **facts):
    seats = tuple(replace(s, **facts) if s.seat == seat else s for s in view.seats)
    return replace(view, seats=seats)


def mid_game():
    """Six players in combat, with something of everything."""
    angel = creature("Dawnwatch Angel", 0, "W", 4, 4, attacking=1, keywords=("flying",))
    boar = creature(
        "Thicket Boar", 2, "G", 5, 5, attacking=3, tapped=True, blocked=True,
        counters=(("+1/+1", 2),),
    )  # fmt: skip
    ogre = creature("Cinder Ogre", 3, "R", 4, 3, blocking=(boar.id,), damage=1)
    drake = creature("Mistral Drake", 1, "U", 2, 3, keywords=("flying",))
    knight = creature("Gravebound Knight", 4, "B", 3, 2)
    cards = [
        angel, boar, ogre, drake, knight,
        *(creature("Soldier", 0, "W", 1, 1, token=True, attacking=4, tapped=True) for _ in "abc"),
        creature("Lantern Acolyte", 0, "W", 1, 2, sick=True),
        permanent("Banner of the Vale", 0, types=("Artifact",), manual=("text",)),
        creature("Tidepool Scholar", 1, "U", 1, 3, manual=("text",)),
        creature("Wall of Reeds", 1, "U", 0, 5),
        permanent("Sunken Archive", 1, types=("Land",), produces="UB", tapped=True),
        creature("Grove Tender", 2, "G", 1, 1, tapped=True),
        creature("Orrin, Warden of the Old Wood", 2, "RG", 4, 4),
        permanent("Wild Season", 2, types=("Enchantment",), colors="G"),
        permanent("Notched Axe", 3, types=("Artifact",), attached_to=ogre.id),
        *(creature("Goblin", 3, "R", 1, 1, token=True) for _ in range(4)),
        permanent("Binding Oath", 0, types=("Enchantment",), colors="W", attached_to=knight.id),
        permanent("Vessa, Night's Voice", 4, types=("Planeswalker",), colors="B",
                  counters=(("loyalty", 4),)),
        creature("Crypt Rat", 4, "B", 1, 1),
        creature("Clockwork Sentry", 5, "", 3, 3),
        creature("Skyline Courier", 5, "WU", 2, 1, keywords=("flying",), sick=True),
        creature("Secret", 5, "", face_down=True),
        *(permanent("Treasure", 5, types=("Artifact",), token=True) for _ in "ab"),
    ]  # fmt: skip
    kinds = list(BASIC_LANDS)
    for seat in range(6):
        cards += lands(seat, kinds[seat % 5], 3, seat % 4) + lands(seat, kinds[(seat + 2) % 5], 2)
    bolt = permanent("Searing Spark", 3, types=("Instant",), colors="R")
    view = table(cards, 6, phase="block", step="Blocks", stack=(spell(bolt, drake.id),))
    for seat, life in enumerate((17, 12, 20, 8, 14, 23)):
        view = with_seat(view, seat, life=life, graveyard=(bolt,) * (seat % 4))
    return view


def crowd(total, seats=6):
    """So many permanents, no two alike."""
    cards = [
        creature(f"Wanderer {n}", n % seats, "WUBRG"[n % 5], n % 7, 1 + n % 5, tapped=n % 3 == 0)
        for n in range(total)
    ]
    return table(cards, seats)


def card(name="Grove Tender", rarity="common", scryfall_id="", **facts):
    facts = {
        "mana_cost": "{1}{G}",
        "types": ("Creature",),
        "subtypes": ("Elf", "Druid"),
        "colors": "G",
        "text": "Reach (It can block creatures with flying.)\n{T}: Add {G}.",
        "power": "1",
        "toughness": "2",
    } | facts
    return Card(name, (Face(name, **facts),), rarity=rarity, scryfall_id=scryfall_id)


def jpeg(color=(200, 0, 200), size=(488, 680)):
    out = BytesIO()
    Image.new("RGB", size, color).save(out, "JPEG")
    return out.getvalue()


def opened(picture):
    return Image.open(BytesIO(picture))
