"""Keywords that the engine itself carries out, and the tokens that the rules define (CR 111.10)."""

from bot.cards.card import BASIC_LANDS, Face

EVERGREEN = (
    "flying", "first strike", "double strike", "deathtouch", "defender", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "trample", "vigilance",
)  # fmt: skip
KEYWORDS = (
    *EVERGREEN, "flash", "shroud", "fear", "intimidate", "shadow", "horsemanship", "skulk",
    "infect", "wither", "changeling",
    *(f"{land.lower()}walk" for land in BASIC_LANDS),
)  # fmt: skip


KEYWORD_COUNTERS = frozenset(  # CR 122.1b
    (
        "flying, first strike, double strike, deathtouch, haste, hexproof, "
        "indestructible, lifelink, menace, reach, shadow, trample, vigilance"
    ).split(", ")
)


def _artifact(name: str, text: str) -> Face:
    return Face(name, types=("Artifact",), subtypes=(name,), text=text)


_NOT_FOR_NONARTIFACTS = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."

TOKENS = {
    face.name: face
    for face in (
        _artifact("Treasure", "{T}, Sacrifice this token: Add one mana of any color."),
        _artifact("Food", "{2}, {T}, Sacrifice this token: You gain 3 life."),
        _artifact("Clue", "{2}, Sacrifice this token: Draw a card."),
        _artifact("Gold", "Sacrifice this token: Add one mana of any color."),
        _artifact("Blood", "{1}, {T}, Discard a card, Sacrifice this token: Draw a card."),
        _artifact(
            "Map",
            "{1}, {T}, Sacrifice this token: Target creature you control explores. "
            "Activate only as a sorcery.",
        ),
        _artifact("Powerstone", _NOT_FOR_NONARTIFACTS),
        _artifact("Vibranium", f"Indestructible\n{_NOT_FOR_NONARTIFACTS}"),
        Face("Walker", "", (), ("Creature",), ("Zombie",), "B", "", "2", "2"),
        Face(
            "Shard",
            types=("Enchantment",),
            subtypes=("Shard",),
            text="{2}, Sacrifice this token: Scry 1, then draw a card.",
        ),
        _artifact(
            "Junk",
            "{T}, Sacrifice this token: Exile the top card of your library. "
            "You may play that card this turn. Activate only as a sorcery.",
        ),
        _artifact(
            "Lander",
            "{2}, {T}, Sacrifice this token: Search your library for a basic land card, "
            "put it onto the battlefield tapped, then shuffle.",
        ),
        _artifact(
            "Mutagen",
            "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. "
            "Activate only as a sorcery.",
        ),
    )
}
