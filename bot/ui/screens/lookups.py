"""Screens that only look: the status, a zone and the log."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.views import CardView
from bot.ui.screen import DECIDE, Block, Item, Menu, Row, Screen
from bot.ui.screens import board, cards, holdups, news
from bot.ui.screens.headline import headline
from bot.ui.screens.log import latest, log_file, log_lines
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, paginate

ZONES = {
    "battlefield": "Battlefield",
    "hand": "Hand",
    "graveyard": "Graveyards",
    "exile": "Exile",
    "stack": "Stack",
    "command": "Command zone",
}
EVERYONE = "all"
_LATEST_EVENTS = 400


def status(scene: Scene, notes: Sequence[str] = ()) -> Screen:
    view = scene.view
    seats = "\n".join(board.seat_line(scene, seat) for seat in view.seats)
    # When a round of responses last moved would hint at who is answering.
    timed = not (scene.over or view.responses)
    since = f" Since <t:{int(scene.table.waiting_since)}:R>." if timed else ""
    lines = [*board.action_lines(scene, 1_000), board.waiting_line(scene) + since, *notes]
    if scene.me is not None and not scene.over:
        lines.append(_can_do(scene))
    changed = news.blocks(scene, 1_200) if scene.playing or not (scene.me or scene.over) else []
    now = Block("", "\n".join(lines), DECIDE)
    hand = [scene.my_hand()] if scene.playing else []
    if scene.me and not scene.playing and scene.table.format.packs:
        hand = [scene.button("My cards", "pool")]
    return Screen(
        f"{scene.table.format.title} in <#{scene.table.channel}>",
        [Block(board.heading(scene), seats), *changed, *holdups.blocks(scene), now],
        [
            [*hand, scene.button("Read cards", "zone"), scene.button("Log", "log")],
            *holdups.rows(scene),
        ],
    )


def _can_do(scene: Scene) -> str:
    if not scene.playing:
        return "You're out of this game."
    if (prompt := scene.prompt) is None:
        return "There is nothing for you to decide now."
    line = ("" if scene.awaited else "Plan ahead, if you like. ") + headline(scene, prompt)
    if prompt.kind not in ("draft", "priority"):
        return line
    choices = ("Take a land" if o.kind.startswith("pile") else o.label for o in prompt.options)
    labels = " · ".join(dict.fromkeys(choices))
    return f"{line}\n{scene.rich(clip(labels, 300))}"


def zone(scene: Scene, name: str, whose: int | None, page: int) -> Screen:
    lines = _zone_lines(scene, name, whose) or ["There is nothing here that you can see."]
    pages = paginate(lines, 3_900)
    page = min(page, len(pages) - 1)
    who = EVERYONE if whose is None else str(whose)
    zones = [Item(title, value, chosen=value == name) for value, title in ZONES.items()]
    seats = {EVERYONE: "Everyone's", **{str(i): n for i, n in enumerate(scene.table.names)}}
    turning = [
        scene.button(label, "zone", name, who, other)
        for label, other in (("◀ Earlier", page - 1), ("More ▶", page + 1))
        if 0 <= other < len(pages)
    ]
    rows: list[Row] = [
        Menu("Another zone…", scene.address("zone-of", who), zones),
        Menu(
            "Whose cards…",
            scene.address("zone", name),
            [Item(n, v, chosen=v == who) for v, n in seats.items()],
        ),
        [*scene.back(), *turning],
    ]
    title = ZONES[name] + (f" · page {page + 1} of {len(pages)}" if pages[1:] else "")
    return Screen("", [Block(title, "\n".join(lines[place] for place in pages[page]))], rows)


def _zone_lines(scene: Scene, name: str, whose: int | None) -> list[str]:
    if name == "stack":
        items = [item for item in scene.view.stack if whose in (None, item.controller)]
        texts = cards.full_texts(item.source for item in items)
        return [*board.action_lines(scene, 2_000), *texts] if items else []
    lines = []
    for seat in scene.view.seats:
        held: Sequence[CardView] = getattr(seat, name) or ()
        if held and whose in (None, seat.seat):
            lines.append(f"### {scene.name(seat.seat)}")
            marked = name in ("battlefield", "exile")
            lines += _with_their_state(scene, held) if marked else cards.full_texts(held)
    return lines


def _with_their_state(scene: Scene, held: Sequence[CardView]) -> list[str]:
    kinds: dict[tuple[str, str, str], list[CardView]] = {}
    for card in held:
        really = card.printed.name if card.printed else ""
        kinds.setdefault((card.name, really, card.text), []).append(card)
    lines = []
    for alike in kinds.values():
        now = [cards.permanent(scene, card) for card in alike]
        lines.append(cards.full_text(alike[0], len(alike)).rstrip())
        lines += [f"└ Also: {scene.rich(line)}" for line in _unprinted(alike[0])]
        sized = alike[0].power is not None and alike[0].id in scene.permanents
        if sized or any(cards.condition(scene, card) for card in alike):
            lines += [f"└ Now: {scene.rich(state)}" for state in cards.grouped(now)]
        lines[-1] += "\n"
    return lines


def _unprinted(card: CardView) -> list[str]:
    """Its text that is not its card's, as from the cards merged beneath it."""
    faces = card.printed.faces if card.printed else ()
    printed = [line for face in faces for line in face.text.splitlines()]
    return [line for line in card.text.splitlines() if not any(own in line for own in printed)]


def log(scene: Scene, events: list[Event]) -> Screen:
    """`events` must have been through `events_for`."""
    lines = log_lines(events[-_LATEST_EVENTS:], scene.table.names)
    shown = latest(lines, 30, 3_000)
    whole = len(events) <= _LATEST_EVENTS and shown == "\n".join(lines)
    files = [] if whole and not scene.over else [log_file(events, scene.table.names)]
    block = Block("The latest of the log", shown or "Nothing has happened yet.")
    return Screen("", [block], [scene.back()], files)
