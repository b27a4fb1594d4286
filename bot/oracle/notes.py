"""Where a card reads differently in shared turns, or at a table with teams."""

from bot.cards.card import Card
from bot.engine.effects.cards import Draw
from bot.engine.effects.library import Mill, Scry, Search
from bot.engine.effects.turns import ExtraTurn
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.conditions import TurnOf
from bot.engine.words.node import Node
from bot.engine.words.things import OPPONENTS, YOU
from bot.engine.words.triggers import Beginning
from bot.oracle.compiler import card_lines


def format_notes(card: Card, shared_turns: bool, teams: bool) -> list[str]:
    """Rules 1.13-1.20 and 3.4."""
    parts = [part for line in card_lines(card) for one in line.abilities for part in one.walk()]
    notes = [note for part in parts if shared_turns and (note := _in_a_shared_turn(part))]
    notes += ["“opponent” includes your teammates"] * (teams and OPPONENTS in parts)
    return list(dict.fromkeys(notes))


def _in_a_shared_turn(part: Node) -> str:
    match part:
        case TurnOf():
            return (
                "only while you hold the token"
                if part.who == YOU
                else "a turn is its token-holder's"
            )
        case Beginning() if not part.provided:
            return "once for each player, every turn" if part.per_player else "every turn"
        case Triggered() if part.chapter:
            return "a chapter every turn"
        case Draw():
            return "draw from the top of your pack, or from the land piles"
        case Search():
            return "your library is your pack and the land piles"
        case Mill() | Scry():
            return "uses the pack alone, which is shuffled and passed every turn"
        case ExtraTurn():
            return "everyone plays the extra turn"
        case Keyword() if part.name == "companion":
            return "a pack has no sideboard, so it is an ordinary card and nobody's companion"
        case Keyword() if part.name == "vigilance":
            return "it can attack and block in the same combat"
    if getattr(part, "until", "").endswith("your next turn"):
        return "your next turn is when you next hold the token"
    return ""
