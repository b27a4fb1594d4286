"""Tools for life, damage, mana, chance and questions."""

import re

from msgspec import structs

from bot.engine.actions.damage import Hit, deal_damage
from bot.engine.actions.operations import gain_life, lose_life
from bot.engine.asking import DeadEnd, choose, choose_word
from bot.engine.costs.kinds import Mana
from bot.engine.costs.mana_costs import MANA, written
from bot.engine.effects.by_hand import USE_NOW, InSteps, Usable
from bot.engine.effects.life import Fight
from bot.engine.events import Event, mark
from bot.engine.stack.manual import come_due
from bot.engine.stack.stacking import put_on_stack, target_names
from bot.engine.stack.targeting import announce_targets, choose_modes, choose_targets, has_targets
from bot.engine.state import Scope
from bot.engine.tools.tool_use import ToolUse
from bot.engine.words.abilities import Activated, Spell, Triggered
from bot.engine.words.blanks import in_menu_order
from bot.engine.words.things import Named

_COST = re.compile(r"(\d{1,3})?([WUBRGC]{0,12})")
_SPELT_OUT = re.compile(r"\b[Aa]dd (?:\{[WUBRGC]\},? ?(?:and )?)+$", re.MULTILINE)
_LIFE = {"gain": r"\bgain|becomes|exchange", "lose": r"\b(lose|pay)|becomes|exchange"}
_DICE = (4, 6, 8, 10, 12, 20)


async def use_now(tool: ToolUse) -> None:
    g, seat = tool.g, tool.seat
    if g.state.manual:
        raise DeadEnd("Finish the ✋ ability that is being worked first.")
    player = g.player(seat)
    own = (*g.controlled_by(seat), *player.hand, *player.graveyard, *player.exile, *player.command)
    source = await tool.one("Use which card?", [t for t in own if g.abilities(t).manual])
    texts = g.abilities(source).manual
    text = texts[int(await tool.word("Which ability?", {str(n): t for n, t in enumerate(texts)}))]
    worded = (one for one in g.abilities(source).all if one.text == text)
    found = (one.use if isinstance(one, Usable) else one for one in worded)
    ability = next((one for one in found if isinstance(one, Spell | Activated | Triggered)), None)
    scope = Scope(seat, source)
    if ability and isinstance(ability.effect, InSteps):
        if not has_targets(g, ability.effect, scope):
            raise DeadEnd("It has no legal target.")
        await choose_modes(g, ability.effect, scope)
        await choose_targets(g, ability.effect, scope)
    aimed = target_names(g, scope)
    tool.begin(f"uses {g.name(source)}{aimed and f', at {aimed}'}: {text}")
    stacks = isinstance(ability, Activated) and ability.name == USE_NOW
    if ability and stacks and aimed and g.state.stage == "priority":  # so that others may respond
        announce_targets(g, put_on_stack(g, ability, text, scope), scope)
    else:
        come_due(g, text, scope, g.keep(ability) if ability else "")


async def _fight(tool: ToolUse) -> None:
    g = tool.g
    creatures = list(filter(g.is_creature, g.state.battlefield))
    first = await tool.one("Which creature fights?", creatures)
    second = await tool.one("Against which?", [other for other in creatures if other != first])
    tool.begin(f"has {g.name(first)} fight {g.name(second)}")
    scope = structs.replace(tool.scope, named={1: [first], 2: [second]})
    await Fight(Named(1), Named(2)).resolve(g, scope)


async def damage(tool: ToolUse) -> None:
    g = tool.g
    fights = any("fight" in part for part in tool.unread)
    if (
        fights
        and await tool.which("Which?", {"a fight": "fight", "other damage": "deal"}) == "a fight"
    ):
        await _fight(tool)
        return
    things = [t for t in (*g.in_succession(), *g.state.battlefield) if g.can_be_damaged(t)]
    targets, amount = await tool.some("Damage to whom?", things), await tool.number("How much?")
    # The source matters for lifelink, deathtouch and protection.
    sources = list(dict.fromkeys([tool.scope.source, *g.state.battlefield]))
    dealers = re.findall(r"(?:^|(?<=, ))([^,\n]*) deals? ", "\n".join(tool.unread), re.M)
    itself = rf"this \w+|{re.escape(g.name(sources[0]))}"
    known = dealers and all(re.fullmatch(itself, dealer, re.I) for dealer in dealers)
    source = sources[0] if known else await tool.one("From what?", sources)
    tool.begin(f"deals {amount} damage to {tool.names(targets)}")
    await deal_damage(g, [Hit(source, target, amount) for target in targets])


async def life(tool: ToolUse) -> None:
    seats = await tool.some("Whose life?", tool.g.in_succession(tool.scope.you))
    verb, amount = await tool.which("Which way?", _LIFE), await tool.number("How much?")
    tool.begin(f"has {tool.names(seats)} {verb} {amount} life")
    for seat in seats:
        await (gain_life if verb == "gain" else lose_life)(tool.g, seat, amount)


async def ask_mana_cost(tool: ToolUse, printed: str = "", text: str = "") -> str:
    """A cost that is printed in `text`, or in the ability being worked, needs no typing."""
    words = {printed: f"Its mana cost, {printed}", "": "Nothing"} if printed else {}
    for said in re.findall(r"(?:\{(?:\d{1,3}|[WUBRGC](?:/[WUBRG])?)\})+", f"{tool.words} {text}"):
        words.setdefault(said, said)
    if (way := await tool.word("For what cost?", {**words, "other": "Another cost"})) != "other":
        return way
    typed = await tool.text("What cost? Write it like 2UU.", most=20)
    cost = _COST.fullmatch(re.sub(r"[{}\s]", "", typed).upper())
    if not cost:
        raise DeadEnd("A cost is a number followed by letters of WUBRGC, such as 2UU.")
    return (f"{{{int(cost[1])}}}" if cost[1] else "") + written(cost[2])


async def mana(tool: ToolUse) -> None:
    g, seat = tool.g, tool.seat
    kinds = {**{m: written(m) for m in MANA}, "pay": "Pay mana instead"}
    spelt = _SPELT_OUT.search("\n".join(tool.unread))
    if len(whole := "".join(re.findall(r"\{(.)\}", spelt[0])) if spelt else "") > 1:
        kinds["all"] = f"All of it: {written(whole)}"
    kind = await tool.word("Add which mana?", kinds, hints={"all": "^"})
    if kind == "all":
        tool.begin(f"adds {written(whole)}")
        g.player(seat).pool += whole
    elif kind == "pay":
        cost, scope = Mana(await ask_mana_cost(tool)), Scope(seat, seat)
        if not cost.payable(g, scope):
            raise DeadEnd(f"You can't pay {cost}.")
        tool.begin(f"pays {cost}")
        await cost.pay(g, scope, [])
    else:
        count = await tool.number("How much?")
        tool.begin(f"adds {count} {written(kind)}")
        g.player(seat).pool += kind * count


async def ask(tool: ToolUse) -> None:
    g = tool.g
    seat, question = await tool.player("Ask whom?"), await tool.text("What do you ask?")
    kind = await tool.word(
        "They answer with:", ["yes or no", "permanents", "a player", "cards in hand"]
    )
    tool.begin(f"asks {mark(seat)}: {question}")
    text = f"{mark(tool.seat)} asks: {question}"
    if kind == "yes or no":
        answer = await choose_word(g, seat, text, {"yes": "Yes", "no": "No"}, "asked")
    else:
        things = {"permanents": g.state.battlefield, "a player": g.in_succession()}
        among = list(things.get(kind, g.player(seat).hand))
        among = among if tool.plain else in_menu_order(g, among)
        default = among[:1]
        if kind not in things:  # picking a card is the consent to show it, so silence picks none
            text, default = f"{text} Everyone will see what you pick.", []
        picked = await choose(g, seat, among, 0, len(among), "asked", text=text, default=default)
        answer = tool.names(picked) or "nothing"
    g.say(f"{mark(seat)} answers: {answer}.", seat)


async def roll(tool: ToolUse) -> None:
    coin = (
        await tool.which("Which?", {"flip a coin": "flip", "roll a die": "roll|random"})
        == "flip a coin"
    )
    sides = 2 if coin else await tool.number("How many sides?", 2, usual=(2, 3, 5, *_DICE))
    tool.begin("flips a coin" if coin else f"rolls a {sides}-sided die")
    result = tool.g.random("die", tool.seat).randint(1, sides)
    shown = ("heads", "tails")[result - 1] if coin else result
    tool.g.emit(Event("roll", tool.seat, amount=result, text=f"gets {shown}"))
