"""What one person at one table has been told, which is saved so that they are told once."""

from bot.tables.table import Record
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet

FAREWELL = "farewell"


class AlreadySent(Record):
    call: str = ""  # the decision that they have last been shown
    calls: int = 0  # after a pause or an undo, the same call is made again
    reminded: str = ""  # of that call
    notices: tuple[str, ...] = ()  # those still standing that they have had
    hint: tuple[str, str] = ("", "")  # a prompt, and the step that it is their first of
    dms_explained: bool = False
    nudged: bool = False  # about responses, since their last click
    sheet: Worksheet | None = None
    unsent: str = ""  # team talk that waits for Send anyway


def call_in(scene: Scene) -> str:
    """Names what a player must be told of, if anything."""
    if not scene.playing:
        return FAREWELL
    if scene.awaited is None:
        return ""
    if scene.awaited is scene.bot_manual:  # its id changes with every tool that anyone uses
        return f"{scene.view.turn} {scene.view.step} {scene.view.manual}"
    return scene.awaited.id
