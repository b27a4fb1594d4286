"""The cards that need no download."""

from functools import cache
from importlib.resources import files

from bot.cards.card import BASIC_LANDS, Card, basic_land
from bot.cards.mtgjson import parse_set
from bot.cards.names import by_name
from bot.cards.sets import CardSet

STARTER = "STARTER"


@cache
def starter_set() -> CardSet:
    return CardSet(parse_set(files("data").joinpath("starter.json").read_bytes(), "starter.json"))


@cache
def built_in_cards() -> dict[str, Card]:
    """The starter set and the basic lands, by name key."""
    return by_name([*starter_set().cards, *map(basic_land, BASIC_LANDS)])
