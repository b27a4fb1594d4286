"""Turns, sides and extra rules, and the formats that are made of them."""

from dataclasses import dataclass

from bot.engine.format import ExtraRule, Format
from bot.engine.setup import Setup
from bot.errors import Refusal
from bot.formats.commander import Commanders
from bot.formats.ordinary_turns import Decks, OrdinaryTurns
from bot.formats.packs import Packs, SuddenDeath
from bot.formats.shared_turns import SharedTurns
from bot.formats.sides import FreeForAll, Teams


@dataclass(frozen=True)
class FormatInfo:
    name: str
    title: str
    summary: str
    packs: bool = True  # shared turns and passed packs, rather than decks
    teams: bool = False
    commanders: bool = False
    least: int = 3
    most: int = 6

    @property
    def is_duel(self) -> bool:
        return self.most == 2

    def nearest_size(self, players: int) -> int:
        return min(max(players, self.least), self.most)


_SHARED = (
    "Everyone opens one booster and starts with one basic land.\n"
    "All play every turn together. Each turn, take a basic land, or look at your pack and take "
    "a card; then packs pass left.\n"
)
_TERRITORIES = (
    "Creatures attack only an enemy who sits next to them, or "
    "move one seat to a teammate instead.\n"
    "“Opponent” includes your teammates. A team wins when all its enemies are out."
)
FORMATS = {
    info.name: info
    for info in (
        FormatInfo(
            "chieftains",
            "Chieftains",
            _SHARED + "Everyone attacks in one combat, and a tapped attacker can't block. "
            "The last one standing wins.",
        ),
        FormatInfo(
            "commander",
            "Chieftains: Commander edition",
            _SHARED + "40 life. The first legendary creature you cast is your commander, "
            "and 21 combat damage from one puts a player out.",
            commanders=True,
        ),
        FormatInfo(
            "teams",
            "Team Magic",
            "Ordinary turns, each with their own deck and 20 life.\n" + _TERRITORIES,
            packs=False,
            teams=True,
        ),
        FormatInfo("team-chieftains", "Team Chieftains", _SHARED + _TERRITORIES, teams=True),
        FormatInfo(
            "duel",
            "Duel",
            "Ordinary Magic for two, each with their own deck and 20 life.\n"
            "Whoever starts skips their first draw, and no mulligan is free.",
            packs=False,
            least=2,
            most=2,
        ),
    )
}


def format_named(name: str) -> FormatInfo:
    if name not in FORMATS:
        raise Refusal(f"There is no format called “{name}”. Choose from: {', '.join(FORMATS)}.")
    return FORMATS[name]


def build_format(setup: Setup) -> Format:
    info = format_named(setup.format)
    extras: list[ExtraRule] = [Commanders()] if info.commanders else []
    if info.packs and setup.options.empty_packs == "sudden-death":
        extras.append(SuddenDeath())
    return Format(
        turns=SharedTurns() if info.packs else OrdinaryTurns(two_players=info.is_duel),
        library=Packs() if info.packs else Decks(),
        sides=Teams() if info.teams else FreeForAll(),
        life=40 if info.commanders else 20,
        extras=tuple(extras),
    )
