"""The manual tools: what a person could do at a real table.

Each asks its questions with ordinary prompts, and then acts through the engine's own operations.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.engine.asking import Procedure
from bot.engine.prompts import Illegal, Stale
from bot.engine.stack.manual import steps_of
from bot.engine.tools import cards, lasting, permanents, players
from bot.engine.tools.steps import take_step
from bot.engine.tools.tool_use import ToolUse
from bot.engine.turns.flow import interrupted
from bot.engine.world import World


class Tool(NamedTuple):
    name: str
    label: str
    description: str
    work: Callable[[ToolUse], Procedure]
    hints: str  # words in a card's text that call for it


_MANA_HINTS = r"\badd\b|\bpay|\bcosts? .*\b(less|more) to|spend mana as though"

TOOLS = {
    tool.name: tool
    for tool in (
        Tool(
            "use",
            "Use now",
            "Work a ✋ ability that the bot cannot bring due",
            players.use_now,
            "$^",
        ),
        Tool(
            "move",
            "Move a card",
            "Destroy, exile, return, discard: any zone to any other",
            cards.move_cards,
            "destroy|exile|return|sacrifice|discard|put .* (into|onto|on top|on the bottom)",
        ),
        Tool("draw", "Draw", "A player draws cards", cards.draw, "draw"),
        Tool("mill", "Mill", "A player mills cards", cards.mill, "mill|exiles? (the top|all but)"),
        Tool("search", "Search", "Search a library for cards", cards.search_library, "search"),
        Tool(
            "look",
            "Look at or reveal",
            "A hand, or the top of a library; then move any of them",
            cards.look,
            "look at|reveal|scry|surveil",
        ),
        Tool("shuffle", "Shuffle", "Shuffle a library", cards.shuffle_library, "shuffle"),
        Tool(
            "cast",
            "Cast or play",
            "For another cost or from another zone, now or later",
            cards.cast,
            "may (cast|play)|without paying|rather than pay",
        ),
        Tool(
            "counter",
            "Counter or redirect",
            "Or an ability; or change its targets, where a card says so",
            cards.counter_spell,
            f"counter (target|that|it)|{cards.RETARGETS}",
        ),
        Tool(
            "damage",
            "Damage",
            "Deal damage to creatures or players",
            players.damage,
            "damage|fight",
        ),
        Tool("life", "Life", "A player gains or loses life", players.life, "life"),
        Tool("mana", "Mana", "Add mana, or pay some", players.mana, _MANA_HINTS),
        Tool(
            "tap",
            "Tap or untap",
            "Or keep tapped for one untap step",
            permanents.tap,
            r"\b(un)?tap",
        ),
        Tool(
            "counters",
            "Counters",
            "Put counters on cards or players, or remove them",
            permanents.counters,
            "counters? (on|from)|proliferate",
        ),
        Tool(
            "token",
            "Token or copy",
            "Create tokens, or copy a permanent or spell",
            permanents.token,
            "create|copy",
        ),
        Tool(
            "change",
            "Change a permanent",
            "Power and toughness, keywords, types, colour, or become a copy",
            lasting.change,
            r"gets? [+−-]|(gain|lose)s? (?!control|(\w+ |that much )?life)|becomes?|base power",
        ),
        Tool(
            "prevent",
            "Prevent damage or regenerate",
            "A shield for a permanent or player, or no combat damage",
            lasting.prevent,
            "prevent|regenerate",
        ),
        Tool(
            "restrict",
            "Can't attack or block",
            "Or can't be blocked, must attack, doesn't untap",
            lasting.restrict,
            "can't (attack|block|be blocked|be activated)|if able|n't untap",
        ),
        Tool(
            "attach",
            "Attach",
            "Attach an Aura or Equipment, or unattach it",
            permanents.attach_to,
            "attach|equip",
        ),
        Tool(
            "control",
            "Change control",
            "Give a permanent to another player",
            lasting.control,
            "control of",
        ),
        Tool(
            "turn",
            "Transform or turn over",
            "Transform, face down or face up",
            permanents.turn_over,
            "transform|face (down|up)",
        ),
        Tool(
            "combat",
            "Add to or remove from combat",
            "Attacking, blocking, or neither",
            permanents.combat,
            "attacking|block|from combat",
        ),
        Tool(
            "ask",
            "Ask a player",
            "Have another player choose",
            players.ask,
            "chooses|unless|of their choice",
        ),
        Tool(
            "roll",
            "Dice and coins",
            "Roll a die or flip a coin",
            players.roll,
            "flip|roll|at random",
        ),
        Tool(
            "note",
            "Note on a card",
            "Leave words on a permanent, for all to see",
            permanents.note,
            "choose|chosen",
        ),
    )
}


def named(name: str) -> Tool:
    if name not in TOOLS:
        raise Illegal(f"There is no such tool. Choose from: {', '.join(TOOLS)}.")
    return TOOLS[name]


def step(g: World, place: int) -> Tool:
    """A ready-made step of the ability being worked, as a tool that can be used once."""
    manual = g.state.manual
    steps = steps_of(g, manual) if manual and not manual.done else []
    if not (manual and 0 <= place < len(steps) and steps[place].effect) or place in manual.taken:
        raise Stale("That step has been taken, or is no longer on offer.")
    return Tool("step", steps[place].text, "", lambda tool: take_step(tool, place), "")


def called_for(text: str) -> list[Tool]:
    """Those that the text calls for, in the order that it does."""
    found = {tool: re.search(tool.hints, text.lower()) for tool in TOOLS.values() if text}
    starts = {tool: match.start() for tool, match in found.items() if match}
    return sorted(starts, key=starts.__getitem__)


def likely_tools(text: str) -> list[Tool]:
    """All of them, with those first."""
    return list(dict.fromkeys([*called_for(text), *TOOLS.values()]))


async def use(g: World, seat: int, tool: Tool, plain: bool = False) -> None:
    await tool.work(ToolUse(g, seat, plain))
    if not g.half_made:
        interrupted(g)
