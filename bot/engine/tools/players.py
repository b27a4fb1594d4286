"""Tools for life, damage, mana, chance and questions."""

import re

from bot.engine.actions.damage import Hit, can_be_damaged, deal_damage
from bot.engine.actions.operations import gain_life, lose_life
from bot.engine.asking import DeadEnd, choose, choose_word
from bot.engine.costs.kinds import Mana
from bot.engine.costs.mana_costs import MANA, written
from bot.engine.events import Event, mark
from bot.engine.state import Manual, Scope
from bot.engine.tools.tool_use import Bench

_COST = re.compile(r"(\d{1,3})?([WUBRGC]{0,12})")


async def use_now(bench: Bench) -> None:
    g, seat = bench.g, bench.seat
    if g.state.manual:
        raise DeadEnd("Finish the ✋ ability that is being worked first.")
    player = g.player(seat)
    own = (*g.controlled_by(seat), *player.hand, *player.graveyard, *player.exile, *player.command)
    source = await bench.one("Use which card?", [t for t in own if g.abilities(t).manual])
    texts = g.abilities(source).manual
    text = texts[int(await bench.word("Which ability?", {str(n): t for n, t in enumerate(texts)}))]
    bench.begin(f"uses {g.name(source)}: {text}")
    g.state.manual = Manual(seat, source, text)


async def damage(bench: Bench) -> None:
    g = bench.g
    things = [t for t in (*g.in_succession(), *g.state.battlefield) if can_be_damaged(g, t)]
    targets, amount = await bench.some("Damage to whom?", things), await bench.number("How much?")
    # The source matters for lifelink, deathtouch and protection.
    sources = list(dict.fromkeys([bench.scope.source, *g.state.battlefield]))
    source = await bench.one("From what?", sources)
    bench.begin(f"deals {amount} damage to {bench.names(targets)}")
    deal_damage(g, [Hit(source, target, amount) for target in targets])


async def life(bench: Bench) -> None:
    seats = await bench.some("Whose life?", bench.g.in_succession(bench.scope.you))
    verb, amount = await bench.word("Which way?", ["gain", "lose"]), await bench.number("How much?")
    bench.begin(f"has {bench.names(seats)} {verb} {amount} life")
    for seat in seats:
        (gain_life if verb == "gain" else lose_life)(bench.g, seat, amount)


async def ask_mana_cost(bench: Bench, printed: str = "") -> str:
    if printed:
        words = {"printed": f"Its mana cost, {printed}", "free": "Nothing", "other": "Another cost"}
        if (way := await bench.word("For what cost?", words)) != "other":
            return printed if way == "printed" else ""
    typed = await bench.text("What cost? Write it like 2UU.", most=20)
    cost = _COST.fullmatch(re.sub(r"[{}\s]", "", typed).upper())
    if not cost:
        raise DeadEnd("A cost is a number followed by letters of WUBRGC, such as 2UU.")
    return (f"{{{int(cost[1])}}}" if cost[1] else "") + written(cost[2])


async def mana(bench: Bench) -> None:
    g, seat = bench.g, bench.seat
    kind = await bench.word(
        "Add which mana?", {**{m: written(m) for m in MANA}, "pay": "Pay mana instead"}
    )
    if kind == "pay":
        cost, scope = Mana(await ask_mana_cost(bench)), Scope(seat, seat)
        if not cost.payable(g, scope):
            raise DeadEnd(f"You can't pay {cost}.")
        bench.begin(f"pays {cost}")
        await cost.pay(g, scope, [])
    else:
        count = await bench.number("How much?")
        bench.begin(f"adds {count} {written(kind)}")
        g.player(seat).pool += kind * count


async def ask(bench: Bench) -> None:
    g = bench.g
    seat, question = await bench.player("Ask whom?"), await bench.text("What do you ask?")
    kind = await bench.word(
        "They answer with:", ["yes or no", "permanents", "a player", "cards in hand"]
    )
    bench.begin(f"asks {mark(seat)}: {question}")
    text = f"{mark(bench.seat)} asks: {question}"
    if kind == "yes or no":
        answer = await choose_word(g, seat, text, {"yes": "Yes", "no": "No"}, "asked")
    else:
        things = {"permanents": g.state.battlefield, "a player": g.in_succession()}
        among = list(things.get(kind, g.player(seat).hand))
        default = among[:1]
        if kind not in things:  # picking a card is the consent to show it, so silence picks none
            text, default = f"{text} Everyone will see what you pick.", []
        picked = await choose(g, seat, among, 0, len(among), "asked", text=text, default=default)
        answer = bench.names(picked) or "nothing"
    g.say(f"{mark(seat)} answers: {answer}.", seat)


async def roll(bench: Bench) -> None:
    coin = await bench.word("Which?", ["flip a coin", "roll a die"]) == "flip a coin"
    sides = 2 if coin else await bench.number("How many sides?", 2)
    bench.begin("flips a coin" if coin else f"rolls a {sides}-sided die")
    result = bench.g.random("die", bench.seat).randint(1, sides)
    shown = ("heads", "tails")[result - 1] if coin else result
    bench.g.emit(Event("roll", bench.seat, amount=result, text=f"gets {shown}"))
