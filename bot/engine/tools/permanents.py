"""Tools that change permanents where they stand."""

import re

from bot.cards.card import Face
from bot.engine.actions import operations
from bot.engine.actions.entering import Arrival
from bot.engine.actions.entering_attacking import attackable
from bot.engine.actions.zones import create
from bot.engine.asking import DeadEnd
from bot.engine.characteristics.predefined import EVERGREEN, TOKENS
from bot.engine.characteristics.printed import TURNS_OVER
from bot.engine.effects.copying import copiable
from bot.engine.effects.spells import CopySpell
from bot.engine.events import mark
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Attack, Change, Scope
from bot.engine.tools.lasting import COLOR_WORDS, ask_type, models
from bot.engine.tools.tool_use import ToolUse
from bot.engine.words.things import Named

_NO_KIND = frozenset(
    "a all and any each had has have many more no of one or that the then those two with".split()
)
_ATTACHMENTS = {"Aura", "Equipment", "Fortification"}
_EACH = "one of each"
_A_COUNTER = r"an? (?:[+-]\d/[+-]\d|[a-z]{1,20}(?: strike)?) counter"
_ONE_OF_EACH = re.compile(rf"\b(?:[Pp]ut|[Ww]ith) (?:{_A_COUNTER},? )+and {_A_COUNTER} on\b")
_TAPPING = {
    "tap": r"\btaps?\b",
    "untap": r"(?<!n't )\buntaps?\b(?! step)",
    "keep tapped": "n't untap",
}
_COUNTING = {
    "put on": r"\b(put|with|get|double|move|proliferate|distribute)",
    "remove": r"\b(re)?moves?\b|\bpay|\blose",
}


async def tap(tool: ToolUse) -> None:
    things = await tool.permanents("Which permanents?")
    verb = await tool.which("Do what?", _TAPPING)
    does = "keeps tapped" if verb == "keep tapped" else f"{verb}s"
    tool.begin(f"{does} {tool.names(things)}")
    await operations.set_tapped(tool.g, things, verb != "untap", "tool")
    for thing in things if verb == "keep tapped" else ():
        tool.g.obj(thing).frozen = True


async def counters(tool: ToolUse) -> None:
    g = tool.g
    things = await tool.some(
        "On what?", [*g.state.battlefield, *g.in_succession(), *g.everything_in("exile")]
    )
    said = re.findall(r"(\S{1,20}) counters?\b", tool.words.replace("−", "-"))
    kinds = [kind for kind in said if kind.lower() not in _NO_KIND]
    kinds += [kind for thing in things for kind in g.counters(thing)]
    kinds += ["+1/+1", "-1/-1", "loyalty", "lore", "stun", "charge", "poison", "energy"]
    labels = {**{kind: kind for kind in kinds}, "": "Another kind"}
    several = _ONE_OF_EACH.search("\n".join(tool.unread).replace("−", "-"))
    each = re.findall(r"\ban? (.+?) counter", several[0]) if several else []
    labels |= {_EACH: f"One of each: {', '.join(each)}"} if each else {}
    kind = await tool.word("Which kind?", labels, hints={_EACH: "^"})
    if kind == _EACH:
        tool.begin(f"puts counters on {tool.names(things)}: {', '.join(each)}")
        for one in each:
            await operations.add_counters(g, things, one, 1)
        return
    kind = kind or (await tool.text("Which kind?", most=20)).lower()
    if any(int(number) > MAX_AMOUNT for number in re.findall(r"\d+", kind)):
        raise DeadEnd(f"Amounts go up to {MAX_AMOUNT:,}.")
    adding = await tool.which("Which way?", _COUNTING) == "put on"
    count = await tool.count("How many?")
    tool.begin(f"changes the {kind} counters on {tool.names(things)}")
    if adding:
        await operations.add_counters(g, things, kind, count)
    for thing in () if adding else things:
        await operations.remove_counters(g, thing, kind, count)


async def _creature_face(tool: ToolUse) -> Face:
    subtypes = tuple((await ask_type(tool, "Its creature type, such as Soldier?")).split())
    power, toughness = await tool.number("Power?", 0), await tool.number("Toughness?", 0)
    color = await tool.word("Colour?", COLOR_WORDS)
    keyword = await tool.word("A keyword? The change tool can add more.", ["none", *EVERGREEN])
    return Face(
        " ".join(subtypes),
        types=("Creature",),
        subtypes=subtypes,
        colors=color,
        text="" if keyword == "none" else keyword.capitalize(),
        power=str(power),
        toughness=str(toughness),
    )


async def token(tool: ToolUse) -> None:
    g = tool.g
    kind = await tool.word(
        "Which kind?",
        ["creature", "copy of a permanent", "copy of a spell", *TOKENS],
        hints={"copy of a permanent": "copy of|copies of", "copy of a spell": r"copy (?!of)"},
    )
    if kind == "copy of a spell":
        spell = await tool.one("Copy which?", g.state.stack)
        tool.begin(f"copies {g.name(spell)}")
        await CopySpell(Named(1), True).resolve(g, Scope(tool.seat, tool.seat, named={1: [spell]}))
        return
    model = await tool.one("Copy which?", models(g)) if "copy" in kind else None
    face = TOKENS.get(kind) or (await _creature_face(tool) if model is None else None)
    seat, count = await tool.doer("For whom?"), await tool.count("How many?")
    tool.begin(f"makes {count} token{'s' * (count > 1)} for {mark(seat)}")
    card, side = (g.make_card(face), 0) if face else copiable(g, model or 0, Change())
    await create(g, [card] * count, seat, Arrival(seat, face=side))


async def attach_to(tool: ToolUse) -> None:
    g = tool.g
    own = [t for t in g.controlled_by(tool.scope.you) if _ATTACHMENTS & {*g.traits(t).subtypes}]
    thing = await tool.one("Attach which?", g.state.battlefield, usual=own)
    hosts = [
        t for t in (*g.state.battlefield, *g.in_succession()) if operations.can_attach(g, thing, t)
    ]
    loosen = g.obj(thing).attached_to is not None and await tool.word(
        "Do what?", ["move it", "unattach"]
    )
    host = None if loosen == "unattach" else await tool.one("To what?", hosts)
    tool.begin(f"moves {g.name(thing)}")
    await operations.attach(g, thing, host)


async def turn_over(tool: ToolUse) -> None:
    g = tool.g
    thing = await tool.one("Which permanent?", g.state.battlefield)
    obj = g.obj(thing)
    two_faced = g.card(obj.card).layout in TURNS_OVER
    ways = ["face up"] if obj.face_down else [*["transform"] * two_faced, "face down"]
    way = await tool.word("Which way?", ways, insist=True)
    if not await tool.may_unmask([thing], "turn up"):
        return
    tool.begin(f"turns {g.name(thing)} over")
    if way == "transform":
        await operations.transform(g, thing)
    elif way == "face up":
        await operations.turn_face_up(g, thing)
    else:
        g.obj(thing).face_down = True


async def combat(tool: ToolUse) -> None:
    g = tool.g
    if not (fight := g.state.combat):
        raise DeadEnd("There is no combat now.")
    creature = await tool.one("Which creature?", list(filter(g.is_creature, g.state.battlefield)))
    role = await tool.word("Make it:", ["out of combat", "attacking", "blocking"])
    target = 0
    if role == "attacking":
        target = await tool.one(
            "Whom?", attackable(g, g.obj(creature).territory, g.controller(creature))
        )
    elif role == "blocking":
        target = await tool.one(
            "What?", [a.attacker for a in fight.attacks if a.attacker != creature]
        )
    tool.begin(f"makes {g.name(creature)} {role}")
    operations.leave_combat(g, creature)
    if role == "attacking":
        fight.attacks.append(Attack(creature, target, g.defender_of(target)))
    elif role == "blocking" and (attack := g.attack_by(target)):
        attack.blockers.append(creature)
        attack.blocked = True
        fight.blocking.append(creature)


async def note(tool: ToolUse) -> None:
    thing = await tool.one("On which?", tool.g.state.battlefield)
    words = await tool.text("What does it say? Leave it empty to remove the note.", least=0)
    tool.begin(f"notes on {tool.g.name(thing)}: {words or 'nothing'}")
    tool.g.obj(thing).note = words
