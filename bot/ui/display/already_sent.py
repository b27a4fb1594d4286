"""What one person at one table has been told, which is saved so that they are told once."""

from msgspec import field

from bot.tables.table import Record
from bot.ui.screens.scene import Scene
from bot.ui.screens.worksheet import Worksheet

FAREWELL = "farewell"  # to someone who is out while the game goes on
RESULT = "result"


class Buttoned(Record):
    """A private message that still has buttons."""

    at: float
    line: str
    notice: str = ""
    in_server: bool = False
    newest_then: int = 0  # an old message that is clicked serves until a still newer panel comes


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
    seen: int = 0  # how long the log was when their latest panel was made
    read: int = 0  # and the same for the panel on which they last moved: their news starts there
    buttoned: dict[int, Buttoned] = field(default_factory=dict)  # by message
    newest_panel: int = 0  # the message that has overtaken all earlier ones
    leftover_shown: bool = False


def call_in(scene: Scene) -> str:
    """Names what a player must be told of, if anything."""
    if not scene.playing:
        return RESULT if scene.over else FAREWELL
    if scene.awaited is None:
        return ""
    if scene.awaited is scene.bot_manual:  # its id changes with every tool that anyone uses
        return f"{scene.view.turn} {scene.view.step} {scene.view.manual}"
    return f"{scene.awaited.id} early" if scene.awaited.early else scene.awaited.id
