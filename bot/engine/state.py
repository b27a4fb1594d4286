"""The whole of a game in progress, as plain data. A change here is a change of save format.

Players and objects share one range of ids: a seat's number is its id, and objects start at
`FIRST_OBJECT`. An object gets a new id whenever it changes zones (CR 400.7).
"""

from typing import Literal

from msgspec import Struct

from bot.cards.card import Card
from bot.engine.events import Event

FIRST_PILE = 90  # five ids that stand for the land piles in a search
FIRST_OBJECT = 100

# "gone" holds the cards of players who are out (CR 800.4a), and "outside" the sideboards.
Zone = Literal[
    "library",
    "hand",
    "battlefield",
    "graveyard",
    "stack",
    "exile",
    "command",
    "gone",
    "phased",
    "outside",
]
HIDDEN_ZONES = ("library", "hand", "outside")
Kind = Literal["card", "pile land", "token", "copy", "ability", "emblem"]

Until = Literal[
    "end of turn",
    "end of combat",
    "your next turn",
    "end of your next turn",
    "your next end step",
    "your next upkeep",
    "its controller's next untap step",
    "source leaves",
    "source lost",
    "source untaps",
    "next untap step",  # of the player whom its rule is `against`
    "forever",
]
# Labels: what befell an ability's source while it waited to resolve (CR 611.2b).
SOURCE_UNTAPPED, SOURCE_LOST = -67, -97


def is_seat(thing: int) -> bool:
    return thing < FIRST_PILE


class Data(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Saved data: unknown fields are an error, so nothing is dropped in silence."""


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Saved data that never changes."""


class CastRecord(Data):
    """How a spell was cast and paid for. The permanent that it becomes remembers."""

    origin: Zone | None = None  # None for a copy, which was never cast
    way: str = ""  # the name of its `Way`, such as "flashback"
    extras: list[str] = []  # optional costs, such as "kicker", once for each time paid
    mana: str = ""  # what was spent
    in_main_phase: bool = False  # its caster's own
    life: int = 0  # paid in place of mana
    forms: list[str] = []  # how it differs from its card, as node keys
    rewordings: list[tuple[str, str]] = []  # its text's changed words, old and new (CR 612)

    @property
    def paid(self) -> list[str]:
        """The names of its alternative and optional costs."""
        return [*self.way.split(", "), *self.extras] if self.way else self.extras


ManaLasts = Literal["", "end of combat", "end of turn"]


class HeldMana(Value, frozen=True):
    """One unspent mana that is restricted, or outlasts the step (CR 106.6)."""

    mana: str
    source: int
    only: str = ""  # what it may be spent on, as a node key
    lasts: ManaLasts = ""


class Scope(Data):
    """What the words of one spell or ability point at."""

    you: int
    source: int
    targets: dict[int, list[int]] = {}  # by target slot
    referred: dict[int, list[int]] = {}  # the targets of the spell that set this trigger up
    shares: dict[int, list[int]] = {}  # amounts divided among a slot's targets
    modes: list[int] = []
    x: int = 0
    cast: CastRecord | None = None  # of a spell
    event: Event | None = None  # what triggered it
    named: dict[int, list[int]] = {}  # by label: things it has touched, for words such as "them"
    numbers: dict[int, int] = {}  # by label, for words such as "that much"
    current: int | None = None  # the one being dealt with, of "each …"
    chosen: str = ""
    seen: list[int] = []  # cards looked at, to show beside the choices that follow
    times: int = 0  # how often the ability has resolved this turn
    since: int = 0  # the timestamp of its going on the stack
    moved: dict[int, int] = {}  # where it may still find objects that changed zones (CR 400.7j)

    @property
    def paid(self) -> list[str]:
        return self.cast.paid if self.cast else []


class Traits(Data):
    """An object's characteristics once the layers have been applied (CR 613)."""

    name: str
    controller: int
    mana_cost: str = ""
    mana_value: int = 0
    colors: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    every_type: bool = False  # of creature: changeling does this in layer 4 (CR 702.73a)
    keywords: tuple[str, ...] = ()
    power: int = 0
    toughness: int = 0


class Obj(Data):
    """A card, token, emblem, copy of a spell, or ability on the stack."""

    id: int
    card: int  # see World.card
    zone: Zone
    owner: int
    controller: int
    kind: Kind = "card"
    face: int = 0
    face_down: bool = False
    copy_of: tuple[int, int] | None = None  # a card and its face
    stamp: int = 0
    entered_under: int = 0
    entered_turn: int = 0
    territory: int = 0
    tapped: bool = False
    sick: bool = False
    frozen: bool = False  # misses its controller's next untap step
    damage: int = 0
    deathtouched: bool = False
    regenerations: int = 0
    counters: dict[str, int] = {}
    counter_stamps: dict[str, int] = {}  # of keyword counters (CR 613.7c)
    attached_to: int | None = None
    exiled_by: int | None = None
    returns_to: Zone | None = None  # when what exiled it leaves the battlefield (CR 610.3)
    chosen: str = ""  # a colour or type picked as it entered
    marks: list[str] = []  # the names of its designations: see `designations`
    used: dict[str, int] = {}  # this turn, by ability
    scope: Scope | None = None  # how it was cast or put on the stack
    ability: str = ""  # on the stack: which one, as a node key
    text: str = ""  # and its words, should a later release read them differently
    note: str = ""
    transformed: int = 0  # the timestamp of an effect's last transforming it
    depth: int = 0  # on the stack: see `loops`
    values: dict[str, int] = {}  # its designations that are numbers
    profile: int | None = None  # a made card: what it is while face down, if not a plain 2/2
    lookers: list[int] = []  # who may look at it while it is face down, beside its controller
    parts: "list[Obj]" = []  # the cards beneath its top one, if it is merged or melded (CR 730)
    came_with: list[int] = []  # the other cards of the merged permanent that it was
    copies: list[tuple[int, int, int]] = []  # `copy_of` over time, each after its effect's stamp
    damaged: list[int] = []  # all that it has dealt damage to, if its text asks: see `EverDamaged`


class Past(Data):
    """Last known information (CR 608.2h)."""

    obj: Obj
    traits: Traits
    combat: str = ""  # "attacking" or "blocking"
    attack: "Attack | None" = None
    blocked: list[int] = []  # the attackers that it was blocking
    attachments: list[int] = []


class Change(Value, frozen=True):
    """A change of characteristics, with its numbers worked out."""

    controller: int | None = None
    name: str | None = None
    set_types: tuple[str, ...] | None = None
    add_types: tuple[str, ...] = ()
    set_subtypes: tuple[str, ...] | None = None
    add_subtypes: tuple[str, ...] = ()
    add_supertypes: tuple[str, ...] = ()
    set_colors: str | None = None
    add_colors: str = ""
    lose_all: bool = False
    lose: tuple[str, ...] = ()
    gain: tuple[str, ...] = ()
    base_power: int | None = None
    base_toughness: int | None = None
    power: int = 0
    toughness: int = 0
    switch: bool = False
    lose_supertypes: tuple[str, ...] = ()
    text: str = ""  # what a copy has beside the text that it copies


class Lasting(Data):
    """A continuous effect left by a spell, an ability or a tool."""

    scope: Scope
    until: Until
    stamp: int
    turn: int
    things: list[int] = []  # fixed as it begins (CR 611.2c)
    change: Change | None = None
    node: str = ""  # the compiled part that plain data cannot hold: granted abilities and rules
    left: int | None = None  # of a damage shield
    reminder: str = ""  # its words, once a later release can no longer carry it out


class Pending(Data):
    """A triggered ability: waiting to go on the stack, or delayed until its event."""

    ability: str
    text: str
    scope: Scope
    repeats: bool = False  # delayed: each time this turn, rather than once
    this_turn: bool = False
    until: Literal["", "end of combat", "your next turn"] = ""  # delayed: when it lapses


class Slot(Value, frozen=True):
    """One item on a turn's agenda: a step, or one seat's part of it."""

    step: str
    seat: int | None = None
    extra: bool = False
    after_second: bool = False  # a seat's third main phase, or a later one (CR 505.1b)


class Attack(Data):
    attacker: int
    target: int  # a seat, planeswalker or battle
    defender: int  # the seat that may block
    blocked: bool = False
    blockers: list[int] = []
    band: int = 0  # those with the same one are blocked together (CR 702.22h)


class Combat(Data):
    attacks: list[Attack] = []
    blocking: list[int] = []  # a blocker stays one when its attacker leaves (CR 509.1g)
    struck_first: list[int] = []
    began: int = 0  # how much of the turn's history came before it


class Choice(Value, frozen=True):
    """An option that was picked, in a form that can be stored."""

    kind: str
    thing: int | None = None
    target: int | None = None
    value: str = ""


class Stops(Value, frozen=True):
    """When a seat wants to be asked: see `pace`."""

    always: bool = False
    holds: tuple[Literal["before attacks", "after blocks", "end step"], ...] = ()
    muted: tuple[str, ...] = ()  # cards that are no reason to stop
    pay_by_hand: bool = False
    passes_turn: int = 0  # in this turn, the seat is not asked for responses


class PlanStep(Value, frozen=True):
    """One answer given ahead of time. Cards in hand go by name: a drafted one has no id yet."""

    choices: tuple[Choice, ...]
    label: str
    number: int | None = None


class EarlyAnswer(Value, frozen=True):
    """An attack or block that waits for its place in the succession: see `early_answers`."""

    step: str
    answer: PlanStep
    basis: str  # a digest of what it rests on


class Player(Data):
    life: int
    team: int
    alive: bool = True
    library: list[int] = []  # top first
    hand: list[int] = []
    graveyard: list[int] = []
    exile: list[int] = []
    command: list[int] = []
    gone: list[int] = []
    pool: str = ""
    counters: dict[str, int] = {}
    lands_played: int = 0
    drew_from_nothing: bool = False
    loses: str = ""  # why an effect says so
    skipped_turns: int = 0
    mulligans: int = 0
    commander: int | None = None  # a card
    named_commander: bool = False  # that happens once (rule 2.2)
    commander_casts: int = 0
    commander_damage: dict[int, int] = {}  # taken, by card
    stops: Stops = Stops()
    ended_turn: bool = False
    plan: list[PlanStep] = []
    plan_ready: bool = False
    plan_from: int = 0  # how much of the turn's history the plan knew
    answers: int = 0
    phased: list[int] = []
    outside: list[int] = []
    marks: list[str] = []  # as for an object
    values: dict[str, int] = {}
    leftover: list[int] = []  # the cards that it keeps without having taken them (rule 1.23)
    out_turn: int = 0
    held: list[HeldMana] = []  # beside the plain mana in `pool`
    early: EarlyAnswer | None = None
    plan_for: str = "main1"  # the main phase that `plan` and `plan_ready` are about
    attackers_last_turn: list[int] = []  # whatever attacked in the last turn that was this seat's
    played_last_turn: bool = (
        False  # in that turn it cast a spell, or put a card onto the battlefield
    )

    @property
    def unspent(self) -> str:
        return self.pool + "".join(held.mana for held in self.held)


class Manual(Data):
    """A manual ability that is being worked with the tools."""

    seat: int
    source: int
    text: str
    item: int | None = None  # its spell or ability, which stays on the stack meanwhile
    done: bool = False
    ability: str = ""  # as a node key, for its steps
    scope: Scope | None = None  # that its steps share
    began: int = 0  # a timestamp
    at_will: bool = False  # it is due on its player's word alone
    taken: list[int] = []  # places among its steps


class Outcome(Value, frozen=True):
    result: Literal["win", "draw", "treaty", "turn-limit"]
    winners: tuple[int, ...] = ()


class State(Data):
    players: list[Player]
    objects: dict[int, Obj] = {}
    battlefield: list[int] = []
    stack: list[int] = []  # top last
    made: list[Card] = []  # tokens and emblems, as text
    keepers: dict[int, int] = {}  # card to seat (rule 1.23)
    past: dict[int, Past] = {}
    history: list[Event] = []  # of this turn
    spells_last_turn: list[int] = []  # by seat
    lasting: list[Lasting] = []
    triggered: list[Pending] = []
    delayed: list[Pending] = []
    combat: Combat | None = None

    turn: int = 0
    active: int = 0
    rotation: int = 0  # whose ordinary turn came last: extra turns do not move it
    extra_turns: list[int] = []  # next one last (CR 500.7)
    agenda: list[Slot] = []  # the current slot first
    stage: Literal["begin", "declare", "priority"] = "begin"
    skipping: list[int] = []  # seats that sit this step out (CR 614.10)
    priority: int = 0
    passed: list[int] = []
    settled: bool = False  # state-based actions and triggers have been seen to
    recorded: dict[int, list[Choice]] = {}  # answers that wait for their turn to count
    dead_ends: list[Choice] = []  # plays that were begun and could not be finished
    manual: Manual | None = None
    leaving: list[int] = []
    last_life_lost: int = 0  # a turn
    sudden_death: int = 0
    daytime: Literal["", "day", "night"] = ""
    daytime_seat: int = 0  # whose spells decide it at the next turn
    outcome: Outcome | None = None

    next_id: int = FIRST_OBJECT
    rolls: dict[str, int] = {}
    operations: int = 0  # since the last choice
    broken: list[str] = []  # abilities that failed here, and are manual from then on
    epoch: int = 0
    moment: int = 0
    lives: list[list[int]] = []  # each seat's, as each turn of the last round began
    has_reminders: bool = False  # so that views need not look through `lasting` for them

    excused: int = 0  # of the operations: see `loops`
    depth: int = 0  # of what resolved last, while the stack lasts: see `loops`
    positions: list[int] = []  # digests of the game as the latest optional triggers resolved

    @property
    def slot(self) -> Slot:
        return self.agenda[0]
