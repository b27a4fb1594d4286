"""People who decide like computer players, but act only through clicks and slash commands."""

import random
from collections import Counter

from bot.ai.player import choose
from bot.engine.events import mark
from bot.ui.screens.choices import first_alike
from bot.ui.screens.scene import Scene

COMMANDS = {
    "pile": ("draft", "choice"),
    "pile and play": ("draft", "choice"),
    "look": ("draft", "choice"),
    "land": ("play", "card"),
    "cast": ("play", "card"),
    "activate": ("activate", "ability"),
}


def awaited(person):
    return Scene.of(person.server.live, person.seat).awaited


def computer(view):
    return choose(view, random.Random(f"{view.viewer} {view.prompt.id}"))


async def play(people, until=lambda: False, *, decide=computer, typists=(), after=None):
    """Answer prompts until `until()` holds or the game ends. Typists prefer slash commands."""
    server = people[0].server
    for _ in range(5_000):
        if server.live.table.stage == "over" or until():
            return
        person = next(person for person in people if awaited(person))
        prompt = awaited(person)
        version = server.live.table.version
        if prompt.seat != person.seat:
            await person.click(await showing(person, prompt), "Skip")
        else:
            answer = decide(person.view)
            if not (person in typists and await _type(person, prompt, answer.picks)):
                await give(person, prompt, answer.picks, answer.text)
        assert server.live.table.version > version, person.panel.text
        if after:
            await after()
    raise AssertionError("The game did not end")


async def make_plans(people, decide=computer):
    """Everyone who may plan ahead does, on the panel that they already have."""
    for person in people:
        while not awaited(person) and (prompt := Scene.of(person.server.live, person.seat).prompt):
            answer = decide(person.view)
            await give(person, prompt, answer.picks, answer.text)


async def showing(person, prompt):
    """The message that asks this. It must have come by itself, or else a ping must have."""
    for message in reversed(person.private):
        if any(id.split(":")[2:3] == [prompt.id] for id in message.controls):
            return message
    pings = [m for m in person.server.messages() if f"<@{person.id}>" in (m.content or "")]
    assert pings, f"Nothing told {person.user.name} of: {prompt.text}"
    return await person.click(pings[-1], "My hand")


async def give(person, prompt, picks, text=""):
    message = await showing(person, prompt)
    if prompt.kind in ("priority", "plan"):
        picks = [first_alike(Scene.of(person.server.live, person.seat), prompt, picks[0])]
    stem = f"{person.server.live.id}:{prompt.id}"
    if prompt.kind == "text":
        await person.fill_in(message, f"form:{stem}", text or "a note")
    elif prompt.kind == "number" and f"number:{stem}:{picks[0]}" in message.controls:
        await person.click(message, custom_id=f"number:{stem}:{picks[0]}")
    elif prompt.kind == "number":
        await person.fill_in(message, f"form:{stem}", str(picks[0]))
    elif prompt.kind == "attack" and picks and not message.control("lane"):
        await person.click(message, custom_id=f"all-at:{stem}:{prompt.options[picks[0]].target}")
        await person.click(message, custom_id=message.control("confirm"))
    elif prompt.kind in ("attack", "block") or message.control("add"):
        await _build(person, message, picks)
    elif not picks:
        await person.click(message, custom_id=f"answer:{stem}:none")
    elif f"answer:{stem}:{picks[0]}" in message.controls:
        await person.click(message, custom_id=f"answer:{stem}:{picks[0]}")
    else:
        message, menu = await _find(person, message, picks[0])
        await person.select(message, menu, *picks)


async def _build(person, message, picks):
    if message.control("clear"):
        await person.click(message, "Start over")
    for pick, times in Counter(picks).items():
        message, menu = await _find(person, message, pick)
        ticked = [o["value"] for o in message.controls[menu]["options"] if o.get("default")]
        await person.select(message, menu, *ticked, pick)
        if (how_many := message.control("count-form")) and how_many.endswith(f":{pick}"):
            await person.fill_in(message, how_many, str(times))
    await person.click(message, custom_id=message.control("confirm"))


async def _find(person, message, pick):
    """Turn pages until a menu offers this option."""
    for _ in range(100):
        for menu in message.controls:
            if menu.startswith(("answer", "add", "lane")) and str(pick) in message.values(menu):
                return message, menu
        onwards = [label for label in message.labels if label.startswith("▶")]
        assert onwards, f"Option {pick} cannot be reached:\n{message.text}"
        await person.click(message, onwards[0])
    raise AssertionError(f"Option {pick} is on no page")


async def _type(person, prompt, picks):
    kind = prompt.options[picks[0]].kind if len(picks) == 1 and prompt.options else ""
    if kind in ("pass", "end turn") or (prompt.kind in ("attack", "block") and not picks):
        await person.slash("pass", end_turn=kind == "end turn")
        return True
    if prompt.kind in ("attack", "block"):
        command, option = prompt.kind, "choice"
    elif prompt.most == 1 and (kind in COMMANDS or prompt.kind == "pick"):
        command, option = COMMANDS.get(kind, ("draft", "choice"))
    else:
        return False
    offered = (await person.suggestions(command, option)).values()
    by_place = {v.rpartition(":")[2]: v for v in offered if not v.startswith("all-at")}
    if (prompt.default and command in ("attack", "block")) or set(map(str, picks)) - {*by_place}:
        return False
    for pick in picks:
        shown = await person.slash(command, **{option: by_place[str(pick)]})
    if command in ("attack", "block"):
        await person.click(shown, custom_id=shown.control("confirm"))
    return True


async def past_the_opening(people):
    """Play until the first draft step."""
    await play(people, lambda: people[0].server.live.view().turn == 1)


def passive(view):
    """Take a land, play nothing, pass."""
    return view.prompt.default_answer()


async def until(people, person, kind, *, turn=0, phase=None, decide=passive):
    """Play until that person is asked that kind of question, with nothing to respond to."""

    def there():
        prompt, view = awaited(person), person.server.live.view()
        asked = prompt and prompt.kind == kind and not prompt.response
        return asked and view.turn >= turn and phase in (None, view.phase)

    await play(people, there, decide=decide)
    assert there()


async def answer(person, *replies):
    """One reply a question: an option's words, a person, a number or a text."""
    for reply in replies:
        prompt = awaited(person)
        if prompt.kind == "text":
            await give(person, prompt, (), reply)
        elif prompt.kind == "number":
            await give(person, prompt, (reply,))
        else:
            words = reply if isinstance(reply, str) else mark(reply.seat)
            labels = [option.label.lower() for option in prompt.options]
            fitting = [place for place, label in enumerate(labels) if words.lower() in label]
            assert fitting, f"{prompt.text} offers only {labels}"
            await give(person, prompt, fitting[:1])


async def use_tool(person, tool, *replies):
    await person.slash("do", tool=tool)
    await answer(person, *replies)


async def make_tokens(person, count, power=1):
    await use_tool(person, "token", "creature", "Goblin", power, 1, "Red", "Haste", person, count)


async def concede(person):
    return await person.click(await person.slash("concede"), "Yes, concede")


async def set_prefs(person, *on):
    """Turn these on, and the other switches off."""
    shown = await person.slash("prefs")
    for button in [id for id in shown.controls if id.startswith("set-pref")]:
        *_, name, turning = button.split(":")
        if (name in on) == (turning == "on"):
            await person.click(shown, custom_id=button)
    return shown


def in_succession(people):
    """From the Chieftain, leftwards."""
    view = people[0].server.live.view()
    return sorted(people, key=lambda person: (person.seat - view.active) % len(view.seats))


def land_label(message, land="Forest"):
    return next(label for label in message.labels or message.first_labels if land in label)


async def take_land(person, message=None):
    message = message or person.panel
    return await person.click(message, land_label(message))
