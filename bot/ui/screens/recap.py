"""What stays in the channel of a turn, and the word that someone is out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.engine.events import Event
from bot.engine.log.knockouts import Knockout
from bot.engine.log.recap import recap
from bot.ui.screen import BLOCK_TEXT, Block, File, Screen
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, fit, listing

PICTURE = "cast"
MOST_TURNS = 4  # told apart in one message


def turn_blocks(scene: Scene, events: Sequence[Event], picture: File | None = None) -> list[Block]:
    """`events` are an onlooker's. Several turns can pass at once when only bots are asked."""
    starts = [place for place, event in enumerate(events) if event.kind == "turn"][1:]
    edges = [0, *starts[-(MOST_TURNS - 1) :], len(events)]
    for share in (1, 1 / MOST_TURNS):
        blocks = [_turn_block(scene, events[a:b], share) for a, b in pairwise(edges)]
        if sum(block.size for block in blocks) <= BLOCK_TEXT:
            break
    if (blocks := [block for block in blocks if block.text]) and picture:
        blocks[-1] = replace(blocks[-1], picture=picture.name)
    return blocks


def _turn_block(scene: Scene, events: Sequence[Event], share: float) -> Block:
    turns = [event for event in events if event.kind == "turn"]
    told = recap(events)
    parts = (
        ("✨ ", told.casts, 900),
        ("⚔️ ", [] if turns[1:] else told.attacks, 900),
        ("🪦 ", told.losses, 450),
        ("❤️ ", told.lives, 1_000),
        ("", told.remarks, 400),
        ("💀 ", told.outs, 300),
    )
    texts = (
        fit([sign + scene.rich(clip(line, 300)) for line in lines], int(room * share))
        for sign, lines, room in parts
    )
    text = "\n".join(filter(None, texts))
    if not turns:
        return Block("", text)
    first, last = turns[0], turns[-1]
    title = f"Turn {first.amount} · {'👑 ' if first.word else ''}{scene.name(first.seat or 0)}"
    if turns[1:]:
        title = f"Turns {first.amount} to {last.amount}"
    if not text:
        return Block("", f"**{title}** · nothing cast, and no attacks")
    return Block(title, text)


def knockout(scene: Scene, outs: Sequence[Knockout]) -> Screen:
    lines = []
    for out in outs:
        who = f"💀 **{scene.name(out.seat)}"
        if out.why == "conceded":
            lines.append(f"{who} concedes** on turn {out.turn}.")
        else:
            cause = scene.rich(clip(out.cause(None), 250))
            lines.append(f"{who} is out** on turn {out.turn}: {cause}.")
    living = [f"{scene.name(s.seat)} ({s.life})" for s in scene.view.seats if s.alive]
    still_in = [] if scene.over else [f"-# Still in: {listing(living)}"]
    return Screen("\n".join([*lines, *still_in]))
