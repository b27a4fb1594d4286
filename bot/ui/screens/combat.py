"""Declaring attackers and blockers: a menu for each target, a preview, then one confirmation."""

from dataclasses import dataclass

from bot.engine.combat.blocking import TOGETHER
from bot.engine.events import mark
from bot.engine.prompts import Option, Prompt
from bot.engine.state import is_seat
from bot.engine.views import CardView
from bot.ui.screen import MENU_ITEMS, ROW_BUTTONS, Form, Item, Menu, Row
from bot.ui.screens import cards, previews
from bot.ui.screens.question import Question, page_buttons
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet
from bot.ui.text import clip, count, fit, listing

MOST_MENUS = 4  # the fifth row is for Confirm


@dataclass(frozen=True)
class Lane:
    """One menu: the creatures that could attack, move to or block one thing.

    With more attackers than menus it has no `target`, and holds one blocker's choices or the
    blocks of several attackers.
    """

    kind: str
    target: int | None
    places: list[int]


def lanes(prompt: Prompt) -> list[Lane]:
    groups: dict[tuple[str, int | None], list[int]] = {}
    for place, option in enumerate(prompt.options):
        groups.setdefault((option.kind, option.target), []).append(place)
    by_target = [
        Lane(kind, target, places[first : first + MENU_ITEMS])
        for (kind, target), places in sorted(groups.items(), key=lambda g: g[0][0] == "march")
        for first in range(0, len(places), MENU_ITEMS)
    ]
    if prompt.kind != "block" or len(by_target) <= MOST_MENUS:
        return by_target
    by_blocker: dict[int | None, list[int]] = {}
    for place, option in enumerate(prompt.options):
        by_blocker.setdefault(option.thing, []).append(place)
    if len(by_blocker) <= MOST_MENUS and max(map(len, by_blocker.values())) <= MENU_ITEMS:
        return [Lane("block", None, places) for places in by_blocker.values()]
    return _shared(by_target)


def _shared(by_attacker: list[Lane]) -> list[Lane]:
    """As few attackers to a menu as leave no second page."""
    for each in range(2, MENU_ITEMS + 1):
        firsts = range(0, len(by_attacker), each)
        menus = [[p for lane in by_attacker[i : i + each] for p in lane.places] for i in firsts]
        if len(menus) <= MOST_MENUS and max(map(len, menus)) <= MENU_ITEMS:
            return [Lane("block", None, places) for places in menus]
    every = [place for lane in by_attacker for place in lane.places]
    return [
        Lane("block", None, every[i : i + MENU_ITEMS]) for i in range(0, len(every), MENU_ITEMS)
    ]


def attacked_seats(prompt: Prompt) -> list[int]:
    targets = (option.target for option in prompt.options if option.kind == "attack")
    return list(dict.fromkeys(t for t in targets if t is not None and is_seat(t)))


def all_at(prompt: Prompt, seat: int) -> list[int]:
    return [i for i, o in enumerate(prompt.options) if o.kind == "attack" and o.target == seat]


def question(scene: Scene, prompt: Prompt, sheet: Worksheet) -> Question:
    chosen = [prompt.options[place] for place in sheet.picks]
    seats = attacked_seats(prompt)[:ROW_BUTTONS]
    alone = len({option.thing for option in prompt.options}) == 1
    verb = "Attack" if alone else "All at"
    shortcuts = [
        scene.button(f"{verb} {mark(s)} ❤️{scene.view.seats[s].life}", "all-at", prompt.id, s)
        for s in seats
    ]
    rows: list[Row] = [shortcuts] if shortcuts else []
    every, room = lanes(prompt), MOST_MENUS - len(rows)
    if alone and len(seats) == len(prompt.options):
        every = []  # the buttons say it all
    pages = max(-(-len(every) // room), 1)
    page = min(sheet.page, pages - 1)
    for place in range(page * room, min((page + 1) * room, len(every))):
        rows.append(_menu(scene, prompt, sheet, every[place], place))

    attacking = prompt.kind == "attack"
    confirm = scene.button(
        _confirm_label(prompt, chosen),
        "confirm",
        prompt.id,
        sheet.digest,
        style="success" if chosen else "primary",
    )
    clear = [scene.button("Start over", "clear", prompt.id)] if chosen else []
    if crowds := [place for place in sheet.picks if prompt.options[place].count > 1]:
        clear.append(scene.button("How many…", "count-form", prompt.id, crowds[-1]))
    declared = [scene.rich(line) for line in cards.grouped(_line(scene, o) for o in chosen)]
    each_once = {option.thing: option for option in prompt.options}.values()
    able = (_creature(scene, o) for o in each_once for _ in o.things or [o.thing])
    ready = clip(listing(cards.grouped(cards.brief(card) for card in able if card)), 300)
    how = f"You have {scene.rich(ready)}. Nothing happens until you confirm."
    preview = (previews.of_attack if attacking else previews.of_blocks)(scene, chosen)
    lines = [fit(declared, 1_200) or how, *(f"*{scene.rich(clip(line, 300))}*" for line in preview)]
    if prompt.early:
        first = listing(scene.name(seat) for seat in scene.view.waiting)
        lines.append(f"Answer now, or wait for {first} to block first: your clock hasn't started.")
    return Question(
        lines,
        rows,
        [confirm, *clear, *page_buttons(scene, prompt, page, pages)],
    )


def count_form(scene: Scene, prompt: Prompt, sheet: Worksheet, place: int) -> Form:
    """For the latest pick that stands for a crowd."""
    span = f"A number from 0 to {sheet.most_of(prompt, place)}"
    what = scene.plain(prompt.options[place].label)
    return Form("How many block?", scene.address("count", prompt.id, place), span, 4, what)


def _menu(scene: Scene, prompt: Prompt, sheet: Worksheet, lane: Lane, place: int) -> Menu:
    items = [
        Item(
            # A closed menu shows only what is ticked, so each label must name the target too.
            scene.plain(option.label if option.things else _line(scene, option)),
            str(i),
            cards.menu_line(scene, _creature(scene, option)),
            i in sheet.picks,
        )
        for i, option in ((i, prompt.options[i]) for i in lane.places)
    ]
    placeholder = scene.plain(_placeholder(scene, prompt, lane))
    return Menu(placeholder, scene.address("lane", prompt.id, place), items, 0, len(items))


def _placeholder(scene: Scene, prompt: Prompt, lane: Lane) -> str:
    options = [prompt.options[place] for place in lane.places]
    targets = dict.fromkeys(option.target for option in options)
    if lane.target is None and len({option.thing for option in options}) == 1:
        blocker = _creature(scene, options[0])
        return f"{cards.brief(blocker) if blocker else 'It'} blocks…"
    names = " or ".join(dict.fromkeys(_short_name(scene, prompt, target) for target in targets))
    if lane.kind == "march":
        home = lane.target == scene.view.viewer
        return "Move back home…" if home else f"Move to {names}'s territory…"
    return f"{lane.kind.capitalize()} {clip(names, 130)} with…"


def _short_name(scene: Scene, prompt: Prompt, target: int | None) -> str:
    """Short, for a phone: it says whose only where another player's goes by the same name."""
    card = scene.permanents.get(target or 0)
    offered = (scene.permanents.get(option.target or 0) for option in prompt.options)
    if card and all(c.controller == card.controller for c in offered if c and c.name == card.name):
        return cards.brief(card)
    return _target(scene, target)


def _creature(scene: Scene, option: Option) -> CardView | None:
    return option.card or scene.permanents.get(option.thing or 0)


def _target(scene: Scene, target: int | None) -> str:
    card = scene.permanents.get(target or 0)
    return f"{mark(card.controller)}'s {cards.brief(card)}" if card else scene.thing(target)


def _line(scene: Scene, option: Option) -> str:
    card = _creature(scene, option)
    verb = {"attack": "attacks", "march": "moves to", "block": "blocks"}.get(option.kind)
    if card is None or verb is None:
        return option.label
    if option.value == TOGETHER:
        verb = "joins a block of"
    toll = f" for {option.value}" if option.value not in ("", TOGETHER) else ""
    return f"{cards.brief(card)} {verb} {_target(scene, option.target)}{toll}"


def _confirm_label(prompt: Prompt, chosen: list[Option]) -> str:
    if not chosen:
        if prompt.kind == "block":
            return "No blocks"
        return (
            "No attack or move" if any(o.kind == "march" for o in prompt.options) else "No attack"
        )
    nouns = {"attack": "attacker", "march": "move", "block": "block"}
    kinds = [option.kind for option in chosen]
    return "Confirm " + listing(count(kinds.count(k), n) for k, n in nouns.items() if k in kinds)
