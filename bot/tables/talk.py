"""What teammates may tell each other (rule 3.10)."""

import re

from bot.engine.setup import MAX_TEXT
from bot.engine.views import View
from bot.errors import Refusal
from bot.tables.table import Remark, Table, one_line

REMEMBERED = 4  # lines a team


def teammates(table: Table, seat: int) -> list[int]:
    if not table.format.teams:
        raise Refusal("There are no teams at this table.")
    team = table.seats[seat].team
    return [i for i, other in enumerate(table.seats) if other.team == team and i != seat]


def check(table: Table, seat: int, text: str) -> str:
    """The words as they would be sent."""
    if not teammates(table, seat):
        raise Refusal("You have no teammates.")
    if table.rules.options.talk == "none":
        raise Refusal("This table plays with no team talk.")
    text = one_line(text)
    if not 0 < len(text) <= MAX_TEXT:
        raise Refusal(f"A message to your team takes 1 to {MAX_TEXT} characters.")
    return text


def hidden_cards_named(table: Table, view: View, text: str) -> list[str]:
    """The writer's hidden cards that limited talk should not mention."""
    if table.rules.options.talk != "limited" or view.viewer is None:
        return []
    own = view.seats[view.viewer]
    cards = [*(own.hand or ()), *(c for c in own.battlefield + own.exile if c.face_down)]
    if view.prompt is not None and view.prompt.kind == "pick":
        cards += [option.card for option in view.prompt.options if option.card]
    printed = [c.printed for c in cards if c.printed and not c.printed.is_basic_land]
    names = dict.fromkeys(face.name for card in printed for face in card.faces)
    return [name for name in names if _words(name) in _words(text)]


def _words(text: str) -> str:
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join(words)} "


def say(table: Table, seat: int, text: str) -> None:
    ours = [*heard_by(table, seat), Remark(seat, text)]
    table.talk = [remark for remark in table.talk if remark not in ours] + ours[-REMEMBERED:]


def heard_by(table: Table, seat: int) -> list[Remark]:
    return [r for r in table.talk if table.seats[r.seat].team == table.seats[seat].team]
