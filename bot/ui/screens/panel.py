"""A player's private screen: the table, their hand, and the one decision now theirs.

The decision comes last, next to its buttons, because that is the part a phone shows first.
"""

from collections.abc import Sequence
from dataclasses import replace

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
from bot.ui.screens import board, cards, choices, ending, holdups
from bot.ui.screens.question import Question
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet
from bot.ui.text import clip, count, escape, fit

LEAST_TABLE = 900  # a line for each seat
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
    now, held = _now(scene, asked, notes), holdups.blocks(scene)
    room = MESSAGE_TEXT - sum(block.size for block in (now, *held)) - LEAST_TABLE
    hand = _hand(scene, min(room, BLOCK_TEXT))
    room -= hand.size
    extras = [*_team_talk(scene), *board.latest_block(scene, 8, 700)]
    while extras and sum(block.size for block in extras) > room:
        extras.pop()
    room += LEAST_TABLE - sum(block.size for block in extras)
    table = board.table_block(scene, min(room, BLOCK_TEXT) - 100)
    hand = replace(hand, color=HAND, picture=cards.picture_of("hand", pictures))
    now = replace(now, picture=cards.picture_of("pack", pictures))
    rows: list[Row] = [row for row in asked.rows if row]
    rows += [*holdups.rows(scene)[: MOST_ROWS - 1 - len(rows)], _last_row(scene, asked)]
    return Screen(_headline(scene), [*extras[::-1], table, hand, *held, now], rows, list(pictures))


def _headline(scene: Scene) -> str:
    """The line that a notification shows."""
    where = f"<#{scene.table.channel}>"
    return f"**Your move** in {where}" if scene.awaited else f"Your game in {where}"


def _now(scene: Scene, asked: Question, notes: Sequence[str]) -> Block:
    prompt = scene.prompt
    # The question, its options' cards and any refusal come first: the rest gives way to them.
    question = [f"**{scene.rich(clip(' '.join(prompt.text.split()), 600))}**"] if prompt else []
    room = BLOCK_TEXT - _length([*question, *asked.lines, *notes])
    top = board.action_lines(scene, 800)
    if scene.view.plan:
        top.append(f"**Your plan:** {scene.rich(clip(' → '.join(scene.view.plan), 400))}")
    if not (scene.awaited or scene.table.paused):
        top.append(board.waiting_line(scene))
    if prompt is None:
        promise = [] if scene.on_hold else ["I'll call you when it's your move."]
        return Block("", "\n".join([*top, *promise, *notes]))
    top = [clip("\n".join(top), room - 1)]
    room -= _length(top)
    context = [fit(_context(scene, prompt), room)] if room > 100 else []
    text = "\n".join(filter(None, [*top, *question, *context, *asked.lines, *notes]))
    return Block(_title(scene, prompt), text, DECIDE)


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


def _hand(scene: Scene, room: int) -> Block:
    me = scene.me
    hand = (me and me.hand) or ()
    commanders = [card for card in me.command if card.commander] if me else []
    lines = cards.full_texts(sorted(hand, key=cards.hand_order))
    if commanders:
        lines += ["*In your command zone*", *cards.full_texts(commanders)]
    if _length(lines) > room - 40:
        names = cards.grouped(f"{cards.brief(card)} {card.mana_cost}" for card in hand)
        lines = ["*For their full text, press More…*", *map(scene.rich, names)]
    return Block(f"Your hand: {count(len(hand), 'card')}", fit(lines, max(room - 40, 200)))


def _team_talk(scene: Scene) -> list[Block]:
    heard = talk.heard_by(scene.table, scene.view.viewer or 0)
    lines = [f"**{scene.name(remark.seat)}:** {escape(remark.text)}" for remark in heard]
    return [Block("Team talk", "\n".join(lines))] if lines else []


def _last_row(scene: Scene, asked: Question) -> list[Button]:
    prompt = scene.prompt
    buttons = list(asked.last)
    if prompt and prompt.cancellable:
        buttons.append(scene.button("Cancel", "cancel", prompt.id, style="danger"))
    optional = [scene.button("Refresh", "hand", emoji="🔄")]
    if not (buttons or scene.on_hold):
        optional.append(scene.button("Undo…", "undo-menu"))
    if scene.table.treaty or scene.view.stalled:
        optional.insert(0, scene.button("Treaty", "treaty", emoji="🕊️"))
    reminder = scene.me and any(card.manual for card in scene.me.battlefield)
    if reminder and (prompt is None or prompt.kind in ("priority", "plan")):
        optional.insert(0, scene.button("Use now", "tool", "use", emoji=cards.MANUAL))
    room = max(ROW_BUTTONS - 1 - len(buttons), 0)
    return [*buttons, *optional[:room], scene.button("More…", "more")][:ROW_BUTTONS]
