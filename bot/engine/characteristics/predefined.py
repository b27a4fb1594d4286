"""Keywords that the engine itself carries out, and the tokens that the rules define (CR 111.10)."""

from bot.cards.card import BASIC_LANDS, Face

EVERGREEN = (
    "flying", "first strike", "double strike", "deathtouch", "defender", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "trample", "vigilance",
)  # fmt: skip
KEYWORDS = (
    *EVERGREEN, "flash", "shroud", "fear", "intimidate", "shadow", "horsemanship", "skulk",
    "infect", "wither", "changeling", "split second",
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
    )
}
