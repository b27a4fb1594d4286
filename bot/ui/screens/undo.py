"""Choosing how far back to go."""

from bot.engine.events import mark
from bot.tables.moments import Moment
from bot.tables.undo import Past, when
from bot.ui.screen import MENU_ITEMS, Block, Item, Menu, Row, Screen
from bot.ui.screens.scene import Scene


def screen(scene: Scene, past: Past) -> Screen:
    seat = scene.view.viewer or 0
    known, last = past.known_to(seat), past.last_of(seat)
    if not known:
        text = "There is nothing to take back. Undo reaches this turn and the last."
        return Screen("", [Block("↩️ Undo", text)], [scene.back()])
    alone = scene.living_people == [seat]
    lines, buttons = [], scene.back()
    if last is not None:
        free = past.is_free(last, seat)
        did = scene.rich(past.first_line(last, seat))
        lines.append(f"Your last action was your **{last.deed}** ({when(last)}). {did}".strip())
        if not (free or alone):
            lines.append("Someone has acted since, or something hidden or random came of it.")
        label = "Take it back" if free or alone else "Ask to take it back"
        buttons.append(scene.button(label, "undo", last.id, style="success"))
    lines.append(
        "The bots always agree, however far back you go."
        if alone
        else "Anything that affects the others needs a yes from each of them."
    )
    lines.append("Shuffles and dice come out the same again.")
    rows: list[Row] = []
    for turn in sorted({moment.turn for moment in known})[-2:]:
        moments = _fewer([moment for moment in known if moment.turn == turn])
        items = [_item(scene, past, moment) for moment in reversed(moments)]
        placeholder = f"Go back to a point in turn {turn}…" if turn else "Go back to the opening…"
        rows.insert(0, Menu(placeholder, scene.address("undo-in", turn), items))
    return Screen("", [Block("↩️ Undo", "\n".join(lines))], [*rows, buttons])


def _fewer(moments: list[Moment]) -> list[Moment]:
    """For a long turn, only where each player's part of each step began."""
    if len(moments) > MENU_ITEMS:
        firsts = {(moment.step, moment.seat): moment for moment in reversed(moments)}
        moments = sorted(firsts.values(), key=lambda moment: moment.id)
    return moments[-MENU_ITEMS:]


def _item(scene: Scene, past: Past, moment: Moment) -> Item:
    seat = scene.view.viewer or 0
    whose = "your" if moment.seat == seat else f"{mark(moment.seat)}'s"
    label = scene.plain(f"{moment.step}: before {whose} {moment.deed}")
    return Item(label, str(moment.id), scene.plain(past.first_line(moment, seat)))
