"""A card as it is printed. Tables store these, so a change here is a change of save format."""

from msgspec import Struct

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASIC_LANDS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def type_line(types: tuple[str, ...], subtypes: tuple[str, ...]) -> str:
    line = " ".join(types)
    return f"{line} — {' '.join(subtypes)}" if subtypes else line


class Face(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """One face or half. Numbers are strings, as printed: "2", "*", "1+*", or "" for none."""

    name: str
    mana_cost: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: str = ""  # letters, in WUBRG order
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""

    @property
    def type_line(self) -> str:
        return type_line(self.supertypes + self.types, self.subtypes)


class Card(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """One printing, with its faces joined. `name` and `layout` are MTGJSON's."""

    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    rarity: str = ""
    set_code: str = ""
    number: str = ""
    uuid: str = ""
    scryfall_id: str = ""
    dungeons: tuple[Face, ...] = ()  # those that it ventures into: they are in no pack or deck

    @property
    def front(self) -> Face:
        return self.faces[0]

    @property
    def is_basic_land(self) -> bool:
        return "Basic" in self.front.supertypes and "Land" in self.front.types

    @property
    def is_legendary_creature(self) -> bool:
        return "Legendary" in self.front.supertypes and "Creature" in self.front.types


def basic_land(name: str) -> Card:
    """A land from the piles, which belongs to no set."""
    face = Face(name, supertypes=("Basic",), types=("Land",), subtypes=(name,))
    return Card(name, (face,), rarity="common")
