"""Private messages about things other than a new move. Each is sent once."""

from typing import NamedTuple

from bot.tables import votes
from bot.tables.table import Table
from bot.ui.screen import Screen
from bot.ui.screens import holdups, treaty
from bot.ui.screens.scene import Scene

_CLOSED = {
    "treaty": "🕊️ That treaty is no longer on offer.",
    "vote": "That vote is over.",
    "reminder": "⏰ A reminder, for a move that is now past.",
    "away": "🤖 A bot stood in for you for a while.",
}


class Notice(NamedTuple):
    screen: Screen
    ping: str  # for the channel, if it cannot be sent privately


def standing(scene: Scene) -> dict[str, Notice]:
    """What the viewer should have been told of by now, by a key that names the occasion."""
    table, seat, found = scene.table, scene.view.viewer or 0, {}
    where, user = f"<#{table.channel}>", table.seats[seat].user
    if table.warned:
        found[f"expiry {table.warned}"] = expiring(table)
    if table.treaty and seat not in table.treaty.accepted:
        notice = Notice(treaty.screen(scene), "a treaty is proposed: see the board.")
        found[f"treaty {table.treaty.draft}"] = notice
    if scene.away and table.paused == "away":
        screen = _holdups(scene, f"The game in {where} is paused until you're back.")
        return found | {"paused": Notice(screen, "the game is paused until you're back.")}
    if scene.away:
        screen = _holdups(scene, f"A bot is playing for you in {where}.")
        return found | {"away": Notice(screen, "a bot is playing your seat until you're back.")}
    if table.paused == "error":
        screen = _holdups(scene, f"The game in {where} is paused.")
        found["error"] = Notice(screen, "the game is paused: see the board.")
    vote = table.vote
    if vote and user in votes.voters(table, scene.living_people) and user not in vote.yes:
        rows = [holdups.vote_buttons(scene), scene.back()]
        screen = Screen(f"**Your vote** in {where}", holdups.vote(scene), list(rows))
        found[f"vote {vote.id}"] = Notice(screen, "there is a vote: see the board.")
    # Someone who is holding the table up themselves has had their reminder.
    if holdups.idle_seats(scene) and not (table.paused or seat in scene.view.waiting):
        screen = _holdups(scene, f"The game in {where} is held up.")
        found["idle"] = Notice(screen, "the game is held up: see the board.")
    return found


def _holdups(scene: Scene, text: str) -> Screen:
    return Screen(text, holdups.blocks(scene), [*holdups.rows(scene), scene.back()])


def expiring(table: Table) -> Notice:
    text = f"Your table in <#{table.channel}> is about to close."
    screen = Screen(text, holdups.expiry(table), [[holdups.keep_open(table)]])
    return Notice(screen, "this table is about to close, unless someone presses Keep it open.")


def reminder(scene: Scene) -> Screen:
    return Screen(f"⏰ It's still your move in <#{scene.table.channel}>.", rows=[[scene.my_hand()]])


def is_open(scene: Scene, key: str, call: str) -> bool:
    """Whether a notice's buttons still serve. `call` is the decision that the viewer now has."""
    occasion, _, which = key.partition(" ")
    if not scene.playing:
        return False
    if occasion == "treaty":  # its buttons answer new terms too
        return scene.table.treaty is not None
    if occasion == "vote":
        return scene.table.vote is not None and str(scene.table.vote.id) == which
    return which == call if occasion == "reminder" else key in standing(scene)


def closed(key: str) -> str:
    """What stays of it afterwards."""
    return f"-# {_CLOSED.get(key.partition(' ')[0], 'That has been dealt with.')}"
