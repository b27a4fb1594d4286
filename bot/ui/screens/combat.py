"""Declaring attackers and blockers: a menu for each target, a preview, then one confirmation."""

from dataclasses import dataclass

from bot.engine.events import mark
from bot.engine.prompts import Option, Prompt
from bot.engine.state import is_seat
from bot.engine.views import CardView
from bot.ui.screen import MENU_ITEMS, ROW_BUTTONS, Item, Menu, Row
from bot.ui.screens import cards
from bot.ui.screens.question import Question, page_buttons
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet
from bot.ui.text import clip, count, fit, listing


@dataclass(frozen=True)
class Lane:
    """One menu: the creatures that could attack, move to or block one thing."""

    kind: str
    target: int | None
    places: list[int]


def lanes(prompt: Prompt) -> list[Lane]:
    groups: dict[tuple[str, int | None], list[int]] = {}
    for place, option in enumerate(prompt.options):
        groups.setdefault((option.kind, option.target), []).append(place)
    return [
        Lane(kind, target, places[first : first + MENU_ITEMS])
        for (kind, target), places in sorted(groups.items(), key=lambda g: g[0][0] == "march")
        for first in range(0, len(places), MENU_ITEMS)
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
    every, room = lanes(prompt), 4 - len(rows)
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
    declared = [scene.rich(line) for line in cards.grouped(_line(scene, o) for o in chosen)]
    able = (_creature(scene, o) for o in {o.thing: o for o in prompt.options}.values())
    ready = clip(listing(cards.grouped(cards.brief(card) for card in able if card)), 300)
    how = f"You have {scene.rich(ready)}. Nothing happens until you confirm."
    preview = _attack_preview(scene, chosen) if attacking else _block_preview(scene, chosen)
    return Question(
        [fit(declared, 1_200) or how, f"*{scene.rich(preview)}*"],
        rows,
        [confirm, *clear, *page_buttons(scene, prompt, page, pages)],
    )


def _menu(scene: Scene, prompt: Prompt, sheet: Worksheet, lane: Lane, place: int) -> Menu:
    target = _lane_name(scene, prompt, lane)
    march = (
        "Move back home…" if lane.target == scene.view.viewer else f"Move to {target}'s territory…"
    )
    verbs = {"attack": f"Attack {target} with…", "march": march}
    items = [
        Item(
            # A closed menu shows only what is ticked, so each label must name the target too.
            scene.plain(_line(scene, option)),
            str(i),
            cards.menu_line(scene, _creature(scene, option)),
            i in sheet.picks,
        )
        for i, option in ((i, prompt.options[i]) for i in lane.places)
    ]
    placeholder = scene.plain(verbs.get(lane.kind, f"Block {target} with…"))
    return Menu(placeholder, scene.address("lane", prompt.id, place), items, 0, len(items))


def _lane_name(scene: Scene, prompt: Prompt, lane: Lane) -> str:
    """Short, for a phone: it says whose only where another player's goes by the same name."""
    card = scene.permanents.get(lane.target or 0)
    offered = (scene.permanents.get(option.target or 0) for option in prompt.options)
    if card and all(c.controller == card.controller for c in offered if c and c.name == card.name):
        return cards.brief(card)
    return _target(scene, lane.target)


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
    return f"{cards.brief(card)} {verb} {_target(scene, option.target)}"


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


def _incoming(scene: Scene, stopped: set[int | None]) -> int:
    attackers = (c for c in scene.permanents.values() if c.attacking == scene.view.viewer)
    return sum(_damage(card) for card in attackers if not card.blocked and card.id not in stopped)


def _damage(card: CardView) -> int:
    return max(card.power or 0, 0) * (2 if "double strike" in card.keywords else 1)


def _attack_preview(scene: Scene, chosen: list[Option]) -> str:
    view = scene.view
    attackers = {option.thing for option in chosen if option.kind == "attack"}
    moved = {option.thing: option.target for option in chosen if option.kind == "march"}
    blockers = [
        card
        for card in scene.permanents.values()
        if card.controller == view.viewer
        and (not scene.table.format.teams or moved.get(card.id, card.territory) == view.viewer)
        and card.power is not None
        and not (card.tapped or "can't block" in card.rules)
        and (card.id not in attackers or "vigilance" in card.keywords)
    ]
    facts = [f"You keep {count(len(blockers), 'blocker')}{' at home' * scene.table.format.teams}"]
    if view.shared_turns:
        incoming = _incoming(scene, set())
        facts.append(
            f"{incoming} damage is coming at you" if incoming else "nobody attacks you yet"
        )
        order = [(view.active + step) % len(view.seats) for step in range(len(view.seats))]
        after = order[order.index(view.viewer or 0) + 1 :]
        if later := [mark(seat) for seat in after if view.seats[seat].alive]:
            facts.append(f"{listing(later)} {'declare' if later[1:] else 'declares'} after you")
    return "; ".join(facts) + "."


def _block_preview(scene: Scene, chosen: list[Option]) -> str:
    stopped = {option.target for option in chosen}
    damage = _incoming(scene, stopped)
    life = scene.me.life if scene.me else 0
    blocked = (scene.permanents.get(target or 0) for target in stopped)
    trample = ", plus any trample" if any(c and "trample" in c.keywords for c in blocked) else ""
    lethal = " That would put you out!" if damage >= life else ""
    return f"{damage} damage gets through to you{trample}: life {life} → {life - damage}.{lethal}"
