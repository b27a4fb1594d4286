"""Tools that change permanents where they stand."""

import re

from bot.cards.card import COLORS, Face
from bot.engine.actions import operations
from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import create
from bot.engine.asking import DeadEnd
from bot.engine.characteristics.card_types import PERMANENT_TYPES, SUBTYPES
from bot.engine.characteristics.predefined import EVERGREEN, TOKENS
from bot.engine.characteristics.printed import TURNS_OVER
from bot.engine.effects.lasting import leave_behind
from bot.engine.effects.permanents import attackable
from bot.engine.effects.spells import CopySpell
from bot.engine.effects.tokens import copiable
from bot.engine.events import mark
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Attack, Change, Scope, Until
from bot.engine.tools.tool_use import Bench
from bot.engine.words.things import Named

_COLORS = {**{letter: name.capitalize() for letter, name in COLORS.items()}, "": "None"}


async def tap(bench: Bench) -> None:
    things = await bench.permanents("Which permanents?")
    verb = await bench.word("Do what?", ["tap", "untap", "keep tapped"])
    does = "keeps tapped" if verb == "keep tapped" else f"{verb}s"
    bench.begin(f"{does} {bench.names(things)}")
    operations.set_tapped(bench.g, things, verb != "untap", "tool")
    for thing in things if verb == "keep tapped" else ():
        bench.g.obj(thing).frozen = True


async def counters(bench: Bench) -> None:
    g = bench.g
    things = await bench.some(
        "On what?", [*g.state.battlefield, *g.in_succession(), *g.everything_in("exile")]
    )
    kinds = [kind for thing in things for kind in g.counters(thing)]
    kinds += ["+1/+1", "-1/-1", "loyalty", "lore", "stun", "charge", "poison", "energy"]
    kind = await bench.word("Which kind?", {**{kind: kind for kind in kinds}, "": "Another kind"})
    kind = kind or (await bench.text("Which kind?", most=20)).lower()
    if any(int(number) > MAX_AMOUNT for number in re.findall(r"\d+", kind)):
        raise DeadEnd(f"Amounts go up to {MAX_AMOUNT:,}.")
    adding = await bench.word("Which way?", ["put on", "remove"]) == "put on"
    count = await bench.number("How many?")
    bench.begin(f"changes the {kind} counters on {bench.names(things)}")
    if adding:
        operations.add_counters(g, things, kind, count)
    for thing in () if adding else things:
        operations.remove_counters(g, thing, kind, count)


async def _creature_face(bench: Bench) -> Face:
    subtypes = tuple(
        (await bench.text("Its creature type, such as Soldier?", most=40)).title().split()
    )
    power, toughness = await bench.number("Power?", 0), await bench.number("Toughness?", 0)
    color = await bench.word("Colour?", _COLORS)
    keyword = await bench.word("A keyword? The change tool can add more.", ["none", *EVERGREEN])
    return Face(
        " ".join(subtypes),
        types=("Creature",),
        subtypes=subtypes,
        colors=color,
        text="" if keyword == "none" else keyword.capitalize(),
        power=str(power),
        toughness=str(toughness),
    )


async def token(bench: Bench) -> None:
    g = bench.g
    kind = await bench.word(
        "Which kind?", ["creature", "copy of a permanent", "copy of a spell", *TOKENS]
    )
    if kind == "copy of a spell":
        spell = await bench.one("Copy which?", g.state.stack)
        bench.begin(f"copies {g.name(spell)}")
        await CopySpell(Named(1), True).resolve(
            g, Scope(bench.seat, bench.seat, named={1: [spell]})
        )
        return
    model = await bench.one("Copy which?", g.state.battlefield) if "copy" in kind else None
    face = TOKENS.get(kind) or (await _creature_face(bench) if model is None else None)
    seat, count = await bench.player("For whom?"), await bench.number("How many?")
    bench.begin(f"makes {count} token{'s' * (count > 1)} for {mark(seat)}")
    card, side = (g.make_card(face), 0) if face else copiable(g, model or 0, Change())
    await create(g, [card] * count, seat, Arrival(seat, face=side))


async def _until(bench: Bench) -> Until:
    words = ["until end of turn", "for good"]
    return "end of turn" if await bench.word("For how long?", words) == words[0] else "forever"


async def _which_change(bench: Bench) -> tuple[Change, str]:
    kinds = ["power and toughness", "base power and toughness", "gain a keyword", "lose a keyword"]
    kind = await bench.word("Change what?", [*kinds, "lose all abilities", "add a type", "colour"])
    if kind == "power and toughness":
        power = await bench.number("Power changes by?", -MAX_AMOUNT)
        toughness = await bench.number("Toughness changes by?", -MAX_AMOUNT)
        return Change(power=power, toughness=toughness), f"{power:+}/{toughness:+}"
    if kind == "base power and toughness":
        power, toughness = await bench.number("Power?", 0), await bench.number("Toughness?", 0)
        return Change(base_power=power, base_toughness=toughness), f"base {power}/{toughness}"
    if kind.endswith("keyword"):
        keyword = await bench.word("Which?", EVERGREEN)
        gains = kind.startswith("gain")
        return (
            (Change(gain=(keyword,)), keyword)
            if gains
            else (Change(lose=(keyword,)), f"no {keyword}")
        )
    if kind == "colour":
        color = await bench.word("Which?", _COLORS)
        return Change(set_colors=color), COLORS.get(color, "colourless")
    if kind == "lose all abilities":
        return Change(lose_all=True), "no abilities"
    word = (await bench.text("Which type, such as Artifact or Zombie?", most=40)).title()
    if word not in PERMANENT_TYPES | SUBTYPES:
        raise DeadEnd("That is not a type in Magic.")
    if word in PERMANENT_TYPES:
        return Change(add_types=(word,)), word
    return Change(add_subtypes=(word,)), word


async def change(bench: Bench) -> None:
    things = await bench.permanents("Change which?")
    (made, words), until = await _which_change(bench), await _until(bench)
    bench.begin(f"gives {bench.names(things)} {words}{' until end of turn' * (until != 'forever')}")
    leave_behind(bench.g, bench.scope, until, things, made)


async def control(bench: Bench) -> None:
    things, seat = await bench.permanents("Which permanents?"), await bench.player("To whom?")
    until = await _until(bench)
    if not await bench.may_unmask(things, "hand over"):
        return
    bench.begin(f"gives {bench.names(things)} to {mark(seat)}")
    leave_behind(bench.g, bench.scope, until, things, Change(controller=seat))
    operations.settle_control(bench.g)


async def attach_to(bench: Bench) -> None:
    g = bench.g
    thing = await bench.one("Attach which?", g.state.battlefield)
    hosts = [
        t for t in (*g.state.battlefield, *g.in_succession()) if operations.can_attach(g, thing, t)
    ]
    loosen = g.obj(thing).attached_to is not None and await bench.word(
        "Do what?", ["move it", "unattach"]
    )
    host = None if loosen == "unattach" else await bench.one("To what?", hosts)
    bench.begin(f"moves {g.name(thing)}")
    operations.attach(g, thing, host)


async def turn_over(bench: Bench) -> None:
    g = bench.g
    thing = await bench.one("Which permanent?", g.state.battlefield)
    obj = g.obj(thing)
    two_faced = g.card(obj.card).layout in TURNS_OVER
    ways = ["face up"] if obj.face_down else [*["transform"] * two_faced, "face down"]
    way = await bench.word("Which way?", ways, insist=True)
    if not await bench.may_unmask([thing], "turn up"):
        return
    bench.begin(f"turns {g.name(thing)} over")
    if way == "transform":
        operations.transform(g, thing)
    elif way == "face up":
        operations.turn_face_up(g, thing)
    else:
        g.obj(thing).face_down = True


async def combat(bench: Bench) -> None:
    g = bench.g
    if not (fight := g.state.combat):
        raise DeadEnd("There is no combat now.")
    creature = await bench.one("Which creature?", list(filter(g.is_creature, g.state.battlefield)))
    role = await bench.word("Make it:", ["out of combat", "attacking", "blocking"])
    target = 0
    if role == "attacking":
        target = await bench.one(
            "Whom?", attackable(g, g.obj(creature).territory, g.controller(creature))
        )
    elif role == "blocking":
        target = await bench.one(
            "What?", [a.attacker for a in fight.attacks if a.attacker != creature]
        )
    bench.begin(f"makes {g.name(creature)} {role}")
    operations.leave_combat(g, creature)
    if role == "attacking":
        fight.attacks.append(Attack(creature, target, g.defender_of(target)))
    elif role == "blocking" and (attack := g.attack_by(target)):
        attack.blockers.append(creature)
        attack.blocked = True
        fight.blocking.append(creature)


async def note(bench: Bench) -> None:
    thing = await bench.one("On which?", bench.g.state.battlefield)
    words = await bench.text("What does it say? Leave it empty to remove the note.", least=0)
    bench.begin(f"notes on {bench.g.name(thing)}: {words or 'nothing'}")
    bench.g.obj(thing).note = words
