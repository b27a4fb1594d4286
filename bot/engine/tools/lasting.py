"""Tools whose work lasts: changed characteristics and control, and rules of several kinds."""

import re
from typing import NamedTuple

from msgspec import structs

from bot.cards.card import COLORS
from bot.engine.actions import operations
from bot.engine.asking import DeadEnd
from bot.engine.characteristics.card_types import PERMANENT_TYPES, SUBTYPES
from bot.engine.characteristics.predefined import KEYWORDS
from bot.engine.effects.copying import BecomeCopy
from bot.engine.effects.lasting import leave_behind
from bot.engine.events import mark
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Change, Lasting, Scope, Until
from bot.engine.tools.tool_use import ToolUse
from bot.engine.words import tool_rules
from bot.engine.words.node import Node
from bot.engine.words.things import Named
from bot.engine.world import World

COLOR_WORDS = {**{letter: name.capitalize() for letter, name in COLORS.items()}, "": "None"}
_KEYWORDS = [word for word in KEYWORDS if word not in ("flash", "changeling")]
_DURATIONS: dict[str, Until] = {
    "until end of turn": "end of turn",
    "for good": "forever",
    "while a card stays": "source leaves",
    "until your next turn": "your next turn",
}
_PERMITTED: dict[str, tuple[Until, str]] = {  # with the words that say so
    "until end of turn": ("end of turn", "until end of turn|this turn$"),
    "until the end of their next turn": ("end of your next turn", r"end of (your|their) next turn"),
    "while it stays there": ("forever", r"for as long as [\w ]+ remains? exiled"),
}
_COPY = "become a copy"
_SIZE = re.compile(r"([+-]\d{1,3})/([+-]\d{1,3})(?! counter)")


class _Span(NamedTuple):
    until: Until
    scope: Scope
    words: str  # for the log, with a space before them


async def _how_long(tool: ToolUse) -> _Span:
    today = [re.search("until end of turn|this turn$", part.lower()) for part in tool.unread]
    word = (
        "until end of turn"
        if today and all(today)
        else await tool.word("For how long?", list(_DURATIONS))
    )
    until = _DURATIONS[word]
    if until != "source leaves":
        return _Span(until, tool.scope, "" if until == "forever" else f" {word}")
    card = await tool.one("While which card stays on the battlefield?", tool.g.state.battlefield)
    return _Span(until, Scope(tool.scope.you, card), f" while {tool.g.name(card)} stays")


async def ask_type(tool: ToolUse, text: str) -> str:
    """The types that the ability names need no typing."""
    said = (
        word.title() for word in re.findall(r"\b[A-Z][a-z]+|artifact|creature|land", tool.words)
    )
    named = [word for word in dict.fromkeys(said) if word in PERMANENT_TYPES | SUBTYPES]
    word = await tool.word(text, {**{word: word for word in named}, "": "Another type"})
    return word or (await tool.text(text, most=40)).title()


def _named_in(tool: ToolUse) -> dict[str, Change]:
    """The changes that the ability spells out."""
    words = tool.words.lower().replace("−", "-")
    sizes = {m[0]: Change(power=int(m[1]), toughness=int(m[2])) for m in _SIZE.finditer(words)}
    return sizes | {
        word: Change(gain=(word,)) for word in _KEYWORDS if re.search(rf"\b{word}\b", words)
    }


async def _which_kind(tool: ToolUse) -> str:
    named = _named_in(tool)
    kinds = ["power and toughness", "base power and toughness", "gain a keyword", "lose a keyword"]
    kinds += ["lose all abilities", "add a type", "colour", "only one type", _COPY]
    labels = {word: f"Give it {word}" for word in named} | {k: k.capitalize() for k in kinds}
    hints = {word: re.escape(word) for word in named} | {_COPY: "copy of"}
    hints |= {kinds[0]: r"gets? [-+−]", kinds[1]: r"base|\d/\d", "add a type": "becomes?|types"}
    return await tool.word("Change what?", labels, hints=hints)


async def _which_change(tool: ToolUse, kind: str) -> tuple[Change, str]:
    named = _named_in(tool)
    if kind in named:
        return named[kind], kind
    if kind == "power and toughness":
        power = await tool.number("Power changes by?", -MAX_AMOUNT)
        toughness = await tool.number("Toughness changes by?", -MAX_AMOUNT)
        return Change(power=power, toughness=toughness), f"{power:+}/{toughness:+}"
    if kind == "base power and toughness":
        power, toughness = await tool.number("Power?", 0), await tool.number("Toughness?", 0)
        return Change(base_power=power, base_toughness=toughness), f"base {power}/{toughness}"
    if kind.endswith("keyword"):
        keyword = await tool.word("Which?", _KEYWORDS)
        if kind.startswith("gain"):
            return Change(gain=(keyword,)), keyword
        return Change(lose=(keyword,)), f"no {keyword}"
    if kind == "colour":
        color = await tool.word("Which?", COLOR_WORDS)
        return Change(set_colors=color), COLORS.get(color, "colourless")
    if kind == "lose all abilities":
        return Change(lose_all=True), "no abilities"
    word = await ask_type(tool, "Which type, such as Artifact or Zombie?")
    if word not in PERMANENT_TYPES | SUBTYPES:
        raise DeadEnd("That is not a type in Magic.")
    if kind == "add a type":
        return Change(add_types=(word,)) if word in PERMANENT_TYPES else Change(
            add_subtypes=(word,)
        ), word
    only = Change(set_types=(word,)) if word in PERMANENT_TYPES else Change(set_subtypes=(word,))
    return only, f"only the type {word}"


async def change(tool: ToolUse) -> None:
    things = await tool.permanents("Change which?")
    if (kind := await _which_kind(tool)) == _COPY:
        await _become_copies(tool, things)
        return
    (made, words), span = await _which_change(tool, kind), await _how_long(tool)
    tool.begin(f"gives {tool.names(things)} {words}{span.words}")
    leave_behind(tool.g, span.scope, span.until, things, made)


def models(g: World) -> list[int]:
    """What can be copied: permanents, and permanent cards that all can see."""
    cards = [*g.everything_in("graveyard"), *g.everything_in("exile")]
    face_up = [card for card in cards if not g.obj(card).face_down]
    return [*g.state.battlefield, *(t for t in face_up if PERMANENT_TYPES & {*g.traits(t).types})]


async def _become_copies(tool: ToolUse, things: list[int]) -> None:
    g = tool.g
    model, span = await tool.one("A copy of what?", models(g)), await _how_long(tool)
    tool.begin(f"makes {tool.names(things)} a copy of {g.name(model)}{span.words}")
    scope = structs.replace(span.scope, named={1: things, 2: [model]})
    await BecomeCopy(Named(1), Named(2), until=span.until).resolve(g, scope)


async def control(tool: ToolUse) -> None:
    things, seat = await tool.permanents("Which permanents?"), await tool.player("To whom?")
    span = await _how_long(tool)
    if not await tool.may_unmask(things, "hand over"):
        return
    tool.begin(f"gives {tool.names(things)} to {mark(seat)}{span.words}")
    leave_behind(tool.g, span.scope, span.until, things, Change(controller=seat))
    operations.settle_control(tool.g)


def _leave_rule(tool: ToolUse, span: _Span, things: list[int], rule: Node) -> Lasting:
    scope = structs.replace(span.scope, named={tool_rules.AFFECTED.label: things})
    lasting = leave_behind(tool.g, scope, span.until, [], None, tool.g.keep(rule))
    tool.g.touch()
    return lasting


async def restrict(tool: ToolUse) -> None:
    things = await tool.permanents("Which permanents?")
    hints = {"must attack": "attacks .*if able", "must block": "blocks .*if able"}
    word = await tool.word("Which rule?", list(tool_rules.RESTRICTIONS), hints=hints)
    span = await _how_long(tool)
    tool.begin(f"sets a rule for {tool.names(things)}: {word}{span.words}")
    for rule in tool_rules.RESTRICTIONS[word]:
        _leave_rule(tool, span, things, rule)


async def permit(tool: ToolUse, cards: list[int]) -> None:
    """Leave to play those cards from where they are, at their usual cost and time."""
    g, you = tool.g, tool.scope.you
    said = next((p for p in map(str.lower, tool.unread) if re.search("may (cast|play)", p)), "")
    verb = "cast" if "may cast" in said and "play " not in said else "play"
    if re.search(r"\bowners? may", said):
        seats = [g.obj(card).owner for card in cards]
    else:
        seats = [you if "you may" in said else await tool.player("Who may play it?")] * len(cards)
    meant = [word for word, (_, hint) in _PERMITTED.items() if re.search(hint, said)]
    word = await tool.word("For how long?", meant or list(_PERMITTED))
    for seat in dict.fromkeys(seats):
        theirs = [card for card, player in zip(cards, seats, strict=True) if player == seat]
        tool.begin(f"lets {mark(seat)} {verb} {tool.names(theirs)} {word}")
        span = _Span(_PERMITTED[word][0], Scope(seat, tool.scope.source), "")
        _leave_rule(tool, span, theirs, tool_rules.PERMITS[verb])


async def prevent(tool: ToolUse) -> None:
    g = tool.g
    ways = {word: f"Prevent {word}" for word in (*tool_rules.PREVENTIONS, "all combat damage")}
    word = await tool.word("Do what?", {"regenerate": "Regenerate", **ways})
    if word == "regenerate":
        things = await tool.permanents("Regenerate which?")
        tool.begin(f"gives {tool.names(things)} a regeneration shield")
        for thing in things:
            g.obj(thing).regenerations += 1
        g.touch()
        return
    rule = tool_rules.PREVENTIONS.get(word, tool_rules.FOG)
    things = []
    if rule is not tool_rules.FOG:
        others = g.in_succession() if rule.would.whom else g.state.stack
        things = await tool.some("Which is “it”?", [*others, *g.state.battlefield])
    size = await tool.number("How much?") if rule.shield else None
    span = await _how_long(tool)
    what = re.sub(r"\bit$", lambda _: tool.names(things), word.replace("next", f"next {size}"))
    tool.begin(f"prevents {what}{span.words}")
    for covered in [[thing] for thing in things] if size else [things]:  # CR 615.11
        _leave_rule(tool, span, covered, rule).left = size
