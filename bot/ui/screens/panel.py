"""A player's private screen. From the top: the table, their hand, the news, and the decision.

A phone opens a message at its bottom, so that is where the things to act on are.
"""

from collections.abc import Sequence

from bot.engine.prompts import Prompt
from bot.tables import talk
from bot.ui.screen import (
    BLOCK_TEXT,
    DECIDE,
    HAND,
    MESSAGE_TEXT,
    MOST_ROWS,
    ROW_BUTTONS,
    Block,
    Button,
    File,
    Row,
    Screen,
)
from bot.ui.screens import board, cards, choices, ending, holdups, news, table_talk
from bot.ui.screens.headline import headline
from bot.ui.screens.log import latest
from bot.ui.screens.question import Question
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet
from bot.ui.text import clip, count, escape, fit

LEAST_TABLE = 900  # a line for each seat
LEAST_HAND = 250
MOST_NEWS = 2_400
TITLES = {
    "pick": "Your pack",
    "attack": "Attack?",
    "block": "Block?",
    "manual": "✋ Play this by hand",
}


def panel(
    scene: Scene, sheet: Worksheet, pictures: Sequence[File] = (), notes: Sequence[str] = ()
) -> Screen:
    """`notes` are markdown: a refusal, or trouble with the channel."""
    if not scene.playing:
        return ending.farewell(scene, notes, pictures)
    prompt = scene.prompt
    asked = choices.question(scene, prompt, sheet) if prompt else Question()
    drawn = {what: cards.picture_of(what, pictures) for what in ("board", "hand", "pack")}
    # From the bottom up, each takes the room that it needs of what the others have left.
    blocks = [*holdups.blocks(scene), _now(scene, asked, notes)]
    if drawn["pack"]:
        blocks.insert(-1, Block(color=DECIDE, picture=drawn["pack"]))
    table_room = 100 if drawn["board"] else LEAST_TABLE
    room = min(_left(blocks) - table_room - LEAST_HAND, MOST_NEWS)
    blocks[:0] = news.blocks(scene, max(room, 200))
    spare = _left(blocks) - table_room - LEAST_HAND
    for block in (*_table_talk(scene, spare), *_team_talk(scene)):
        if (spare := spare - block.size) > 0:
            blocks.insert(0, block)
    blocks.insert(0, _hand(scene, min(_left(blocks) - table_room, BLOCK_TEXT), drawn["hand"]))
    blocks.insert(
        0, _table(scene, min(max(_left(blocks), LEAST_TABLE), BLOCK_TEXT) - 100, drawn["board"])
    )
    rows: list[Row] = [row for row in asked.rows if row]
    rows += holdups.rows(scene)[: MOST_ROWS - 1 - len(rows)]
    rows.append(_last_row(scene, asked, pictured=any(drawn.values())))
    return Screen(_first_lines(scene), blocks, rows, list(pictures))


def shrunk(scene: Scene) -> str:
    """The one line that stays of a panel once a newer one has come."""
    life = f" · ❤️ {scene.me.life}" if scene.me and scene.playing else ""
    when = f"Turn {scene.view.turn} · {scene.view.step}" if scene.view.turn else scene.view.step
    return f"-# {scene.rich(when)}{life} · <#{scene.table.channel}>"


def _left(blocks: Sequence[Block]) -> int:
    return MESSAGE_TEXT - sum(block.size for block in blocks)


def _first_lines(scene: Scene) -> str:
    where = f"<#{scene.table.channel}>"
    if scene.awaited is None:
        return f"-# Your game in {where}"
    return f"{headline(scene, scene.awaited)}\n-# **Your move** in {where}"


def _table(scene: Scene, room: int, picture: str) -> Block:
    if picture:
        return Block(picture=picture, picture_in_words=lambda: _table(scene, room, "").text)
    combat = board.combat_lines(scene, room // 3, own=False)
    table = board.table_block(scene, room - _length(combat))
    return Block(table.title, "\n".join([table.text, *combat]))


def _now(scene: Scene, asked: Question, notes: Sequence[str]) -> Block:
    prompt = scene.prompt
    # The question, its options' cards and any refusal come first: the rest gives way to them.
    question = [f"**{scene.rich(clip(' '.join(prompt.text.split()), 600))}**"] if prompt else []
    if prompt and _title_asks_it(scene, prompt):
        question = []
    room = BLOCK_TEXT - _length([*question, *asked.lines, *notes])
    top = board.action_lines(scene, 800, own=True)
    if scene.view.plan:
        top.append(f"**Your plan:** {scene.rich(clip(' → '.join(scene.view.plan), 400))}")
    if not (scene.awaited or scene.table.paused):
        top.append(board.waiting_line(scene))
    life = f"❤️ {scene.me.life if scene.me else 0}"
    if prompt is None:
        promise = [] if scene.on_hold else ["I'll call you when it's your move."]
        return Block(f"{scene.view.step} · {life}", "\n".join([*top, *promise, *notes]))
    top = [clip("\n".join(top), room - 1)]
    room -= _length(top)
    context = [fit(_context(scene, prompt), room)] if room > 100 else []
    text = "\n".join(filter(None, [*top, *context, *question, *asked.lines, *notes]))
    title = _title(scene, prompt)
    return Block(title if prompt.kind == "pick" else f"{title} · {life}", text, DECIDE)


def _title_asks_it(scene: Scene, prompt: Prompt) -> bool:
    declares = prompt.kind in ("attack", "block") and scene.awaited is not None
    return declares or prompt.kind == "manual" or (prompt.response and bool(scene.view.stack))


def _length(lines: Sequence[str]) -> int:
    return sum(len(line) + 1 for line in lines)


def _title(scene: Scene, prompt: Prompt) -> str:
    if not scene.awaited:
        return "Plan ahead, if you like"
    if any(option.kind == "march" for option in prompt.options):
        return "Attack or move?"
    if prompt.purpose == "tool":
        return "✋ Using a tool"
    if prompt.kind in TITLES:
        return TITLES[prompt.kind]
    return f"{'Respond?' if prompt.response else 'Your move'} · {scene.view.step}"


def _context(scene: Scene, prompt: Prompt) -> list[str]:
    in_hand = [card.id for card in (scene.me and scene.me.hand) or ()]
    source = [prompt.source] if prompt.source and prompt.source.id not in in_hand else []
    offered = {option.thing for option in prompt.options}
    if prompt.kind == "manual":  # whose own text is the ability
        return [f"From {scene.rich(cards.brief(card))}." for card in source]
    stack = scene.view.stack
    if prompt.purpose == "combat damage" or (stack and stack[0].text and not prompt.cancellable):
        source = []  # the lines above say what matters of it, and it could pass for an option
    return cards.full_texts([*source, *(c for c in prompt.shown if c.id not in offered)])


def _hand(scene: Scene, room: int, picture: str) -> Block:
    me = scene.me
    hand = (me and me.hand) or ()
    commanders = [card for card in me.command if card.commander] if me else []
    lands = [card for card in hand if card.printed and card.printed.is_basic_land]
    spells = [] if picture else [card for card in hand if card not in lands]
    in_words = (lambda: _hand(scene, room, "").text) if picture else str
    lines = cards.full_texts(sorted(spells, key=cards.hand_order))
    if lands:
        lines.append(" · ".join(cards.full_texts(sorted(lands, key=cards.hand_order))))
    if commanders:
        lines += ["*In your command zone*", *cards.full_texts(commanders)]
    if _length(lines) > room - 40:
        names = cards.grouped(f"{cards.brief(card)} {card.mana_cost}" for card in hand)
        lines = ["*For their full text, press More…*", *map(scene.rich, names)]
    text = fit(lines, max(room - 40, 200)).strip()
    return Block(f"Your hand: {count(len(hand), 'card')}", text, HAND, picture, in_words)


def _table_talk(scene: Scene, room: int) -> list[Block]:
    lines = table_talk.lines(scene)
    text = latest(lines, len(lines), max(room - 1, 0))
    return [Block("", text)] if text else []


def _team_talk(scene: Scene) -> list[Block]:
    heard = talk.heard_by(scene.table, scene.view.viewer or 0)
    lines = [f"**{scene.name(remark.seat)}:** {escape(remark.text)}" for remark in heard]
    return [Block("Team talk", "\n".join(lines))] if lines else []


def as_text(scene: Scene) -> Screen:
    """What the pictures show, for a screen reader or a closer look."""
    hand = [_hand(scene, 2_200, "")] if scene.playing else []
    action = "\n".join(board.action_lines(scene, 1_000))
    blocks = [*hand, *([Block("", action)] if action else [])]
    table = board.table_block(scene, min(_left(blocks), BLOCK_TEXT) - 100)
    buttons = [*scene.back(), scene.button("Read cards", "zone")]
    return Screen("", [Block(table.title, table.text), *blocks], [buttons])


def _last_row(scene: Scene, asked: Question, *, pictured: bool) -> list[Button]:
    """The question's own buttons, then as many others as fit, the most useful first."""
    prompt = scene.prompt
    buttons = list(asked.last)
    if prompt and prompt.cancellable:
        buttons.append(scene.button("Cancel", "cancel", prompt.id, style="danger"))
    optional = [scene.button("As text", "as-text")] if pictured else []
    optional.append(table_talk.button(scene))
    if not (pictured and scene.awaited):  # a fourth button would take another line of a phone
        optional.append(scene.button("Refresh", "hand", emoji="🔄"))
        optional += [] if buttons or scene.on_hold else [scene.button("Undo…", "undo-menu")]
    if scene.table.treaty or scene.view.stalled:
        optional.insert(0, scene.button("Treaty", "treaty", emoji="🕊️"))
    me, main_phase = scene.me, prompt and prompt.kind == "priority" and not prompt.response
    elsewhere = (*(me.hand or ()), *me.graveyard, *me.command) if me and main_phase else ()
    reminder = me and any(card.manual for card in (*me.battlefield, *elsewhere))
    if reminder and (prompt is None or prompt.kind in ("priority", "plan")):
        optional.insert(0, scene.button("Use now", "tool", "use", emoji=cards.MANUAL))
    room = max(ROW_BUTTONS - 1 - len(buttons), 0)
    return [*buttons, *optional[:room], scene.button("More…", "more")][:ROW_BUTTONS]
