"""What one seat may know. `visibility.view` builds these.

Any text here may hold seat marks: pass it through `events.name_seats` before showing it.
"""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from bot.cards.card import Card, type_line
from bot.engine.state import Outcome, Stops

if TYPE_CHECKING:
    from bot.engine.prompts import Prompt

Phase = Literal[
    "opening", "untap", "upkeep", "draft", "draw", "main1", "combat", "attack", "block",
    "damage", "main2", "end", "cleanup",
]  # fmt: skip


class CardView(Struct, frozen=True, gc=False):
    """A card or token as it is now. Another player's face-down card shows nothing printed."""

    id: int
    name: str
    printed: Card | None  # every face, for its full text and picture
    face: int = 0
    mana_cost: str = ""
    mana_value: int = 0
    colors: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    text: str = ""
    keywords: tuple[str, ...] = ()  # lower case, "first strike"
    power: int | None = None  # None unless it is a creature
    toughness: int | None = None
    manual: tuple[str, ...] = ()  # the abilities to mark ✋
    produces: str = ""  # the mana it can make, as letters
    owner: int = 0
    controller: int = 0
    territory: int = 0
    token: bool = False
    face_down: bool = False
    commander: bool = False
    tapped: bool = False
    sick: bool = False  # a creature that cannot attack or tap yet
    damage: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    attached_to: int | None = None  # a seat or an object
    attacking: int | None = None  # a seat or an object
    blocked: bool = False
    blocking: tuple[int, ...] = ()
    rules: tuple[str, ...] = ()  # such as "can't block" and "doesn't untap"
    chosen: str = ""
    note: str = ""  # a player's own words
    labels: tuple[str, ...] = ()  # its designations, in a word or two each: "Level 2"
    ward: str = ""  # its cost
    more_abilities: bool = False  # on the battlefield: its keywords do not say all that it does
    protector: int | None = None  # of a battle

    @property
    def type_line(self) -> str:
        return type_line(self.supertypes + self.types, self.subtypes)


class StackView(Struct, frozen=True):
    id: int
    controller: int
    source: CardView
    is_spell: bool
    text: str
    targets: tuple[int, ...]  # seats and objects
    target_names: tuple[str, ...]
    manual: bool
    modes: tuple[str, ...] = ()  # the words of those that were chosen


class SeatView(Struct, frozen=True):
    seat: int
    team: int  # its own number where everyone plays for themselves
    alive: bool
    life: int
    hand_size: int
    library_size: int
    hand: tuple[CardView, ...] | None = None  # None when the viewer may not see it
    top_card: CardView | None = None  # when an effect shows it
    battlefield: tuple[CardView, ...] = ()  # what it controls, wherever that stands
    graveyard: tuple[CardView, ...] = ()
    exile: tuple[CardView, ...] = ()
    command: tuple[CardView, ...] = ()  # commanders and emblems
    pool: str = ""
    counters: tuple[tuple[str, int], ...] = ()
    lands_left: int = 0
    commander: str = ""
    commander_tax: int = 0
    commander_damage: tuple[tuple[str, int], ...] = ()  # taken, by commander's name
    keeps: tuple[Card, ...] | None = None  # the viewer's own; everyone's once the game is over
    labels: tuple[str, ...] = ()  # as for a card: "Monarch"
    leftover: tuple[Card, ...] = ()  # those of `keeps` that were never taken from their pack
    out_turn: int = 0
    out_reason: str = ""
    named_commander: bool = False


class View(Struct, frozen=True):
    viewer: int | None  # None for an onlooker
    format: str
    shared_turns: bool
    library_word: str  # "pack" or "library"
    turn: int  # 0 during the opening
    phase: Phase
    step: str  # as announced: "Main 1"
    active: int  # the Chieftain
    window: int | None  # whose part of the step it is
    seats: tuple[SeatView, ...]
    stack: tuple[StackView, ...] = ()  # top first
    waiting: tuple[int, ...] = ()  # who is publicly waited for
    responses: bool = False  # someone may respond, and who is a secret
    manual: str = ""  # the text of the manual ability being worked
    prompt: "Prompt | None" = None  # the viewer's own
    plan: tuple[str, ...] = ()  # what the viewer has queued
    stops: Stops = Stops()
    stalled: bool = False  # time to suggest a treaty (rule 1.22)
    outcome: Outcome | None = None
    daytime: str = ""  # "day" or "night", once a card has made it either

    def permanent(self, thing: int) -> CardView | None:
        return next((c for seat in self.seats for c in seat.battlefield if c.id == thing), None)
