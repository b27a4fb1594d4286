"""What stands in the game's way, with the buttons that clear it: a pause, a vote, an empty seat."""

from bot.engine.events import mark
from bot.tables import votes
from bot.tables.pace import EXPIRY, in_words
from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import DECIDE, ROW_BUTTONS, WARNING, Block, Button, Row
from bot.ui.screens.scene import Scene
from bot.ui.text import escape, fit, listing

_PAUSED = {
    "asked": "The clocks have stopped. Anyone seated can resume.",
    "silence": "Nobody was answering, so I've stopped pinging. Anyone seated can resume.",
    "away": "Only bots would be playing. It goes on when someone takes their seat back.",
    "error": (
        "I keep running into an error here. Nothing is lost: **Undo** goes back to before it, "
        "or **Resume** and try another move. /report tells whoever runs me."
    ),
}


def blocks(scene: Scene) -> list[Block]:
    if scene.over:
        return []
    found = [*vote(scene), *idle(scene), *expiry(scene.table)]
    if scene.away and scene.playing:
        found.append(Block("🤖 A bot is playing your seat", "Take it back whenever you like."))
    if scene.table.paused:
        found.append(Block("⏸️ The game is paused", _PAUSED[scene.table.paused], WARNING))
    return found


def rows(scene: Scene) -> list[Row]:
    if scene.over:
        return []
    table, buttons = scene.table, []
    if table.paused and table.paused != "away":
        buttons.append(scene.button("Resume", "resume", style="success"))
    if table.paused == "error":
        buttons.append(scene.button("Undo…", "undo-menu", "error", style="primary"))
    standing_in = any(table.seats[s.seat].away for s in scene.view.seats if s.alive)
    if scene.away or (standing_in and scene.me is None):
        buttons.append(scene.button("Take my seat back", "take-back", style="success"))
    if table.warned:
        buttons.append(keep_open(table))
    return [row for row in (vote_buttons(scene), buttons, idle_buttons(scene)) if row]


def vote(scene: Scene) -> list[Block]:
    table, open_vote = scene.table, scene.table.vote
    if open_vote is None:
        return []
    asker, answered = scene.name(open_vote.asker), (*open_vote.yes, *open_vote.no)
    users = (user for user in votes.voters(table, scene.living_people) if user not in answered)
    names = {seat.user: seat.name for seat in table.seats}
    waiting = listing(escape(names.get(user, open_vote.name)) for user in users)
    silence = f"Still to answer: {waiting}. Silence for {in_words(table.pace.vote)} means no."
    if open_vote.seat is not None:
        what = f"{asker} proposes **{escape(open_vote.name)}** for {scene.name(open_vote.seat)}'s"
        text = f"{what} seat. It takes a majority, and their own yes.\n{silence}"
        return [Block("🪑 A new player?", text, DECIDE)]
    seen = fit([f"• {scene.rich(line)}" for line in open_vote.revealed], 600)
    lines = [
        f"{asker} asks to go back to {scene.rich(open_vote.where)}.",
        f"**Revealed since then**\n{seen}" if seen else "Nothing hidden has come to light since.",
        f"{silence} So does playing on.",
    ]
    return [Block("↩️ Undo?", "\n".join(lines), DECIDE)]


def vote_buttons(scene: Scene) -> list[Button]:
    open_vote = scene.table.vote
    if open_vote is None:
        return []
    yes = "Allow undo" if open_vote.seat is None else "Yes, seat them"
    if scene.view.viewer == open_vote.asker:
        return [scene.button("Withdraw my request", "vote", open_vote.id, "no")]
    return [
        scene.button(yes, "vote", open_vote.id, "yes", style="success"),
        scene.button("Refuse", "vote", open_vote.id, "no", style="danger"),
    ]


def idle_seats(scene: Scene) -> list[int]:
    seats = scene.table.seats
    return [s for s in scene.living_people if seats[s].idle and s != scene.view.viewer]


def idle(scene: Scene) -> list[Block]:
    wait = in_words(scene.table.pace.idle)
    lines = [
        f"{scene.name(seat)} has left the server."
        if scene.table.seats[seat].gone
        else f"{scene.name(seat)} hasn't answered for {wait}."
        for seat in idle_seats(scene)
    ]
    how = "Anyone seated may let a bot play until they're back. /table replace seats someone new."
    return [Block("💤 An empty seat", "\n".join([*lines, how]))] if lines else []


def idle_buttons(scene: Scene) -> list[Button]:
    seats = idle_seats(scene)
    buttons = [scene.button(f"Bot plays for {mark(seat)}", "to-bot", seat) for seat in seats]
    gone = (seat for seat in seats if scene.table.seats[seat].gone)
    buttons += [scene.button(f"Drop {mark(seat)}", "drop", seat, style="danger") for seat in gone]
    return buttons[:ROW_BUTTONS]


def expiry(table: Table) -> list[Block]:
    if not table.warned or table.stage == "over":
        return []
    closes = int(table.warned + EXPIRY[table.stage].notice)
    text = f"Nobody has touched it for a long while, so it closes <t:{closes}:R>."
    return [Block("⌛ This table is about to close", text, WARNING)]


def keep_open(table: Table) -> Button:
    return Button("Keep it open", address("keep", table.id), "primary")
