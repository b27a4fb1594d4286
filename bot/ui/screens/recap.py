"""What stays in the channel of a turn, and the word that someone is out."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.log.knockouts import Knockout
from bot.engine.log.recap import recap
from bot.ui.screen import Block, File, Screen
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, fit, listing

PICTURE = "cast"


def turn_block(scene: Scene, events: Sequence[Event], picture: File | None = None) -> Block:
    """`events` are an onlooker's. There are several turns in them when bots play on alone."""
    turns = [event for event in events if event.kind == "turn"]
    told = recap(events)
    parts = (
        ("✨ ", told.casts, 700),
        ("⚔️ ", [] if turns[1:] else told.attacks, 700),
        ("🪦 ", told.losses, 500),
        ("❤️ ", told.lives, 1_200),
        ("", told.remarks, 500),
        ("💀 ", told.outs, 400),
    )
    texts = (
        fit([sign + scene.rich(clip(line, 300)) for line in lines], room)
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
    return Block(title, text, picture=picture.name if picture else "")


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
