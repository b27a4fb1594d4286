"""What the board picture shows, as plain hashable data. The drawing code sees nothing else."""

from typing import Literal, NamedTuple

Tone = Literal["plain", "counter", "damage", "attack", "block", "target", "manual", "gold"]


class Badge(NamedTuple):
    text: str = ""
    icon: str = ""
    tone: Tone = "plain"


class Tile(NamedTuple):
    """A permanent, or several that look the same."""

    name: str
    hue: str
    symbols: str  # its colours, or the mana that a land makes
    stat: str  # power and toughness
    tapped: bool
    badges: tuple[Badge, ...]
    guest_of: tuple[int, str] | None  # its controller, when it stands in another's territory
    rank: int  # the higher, the sooner it is left off a crowded board
    attached: tuple["Tile", ...] = ()
    copies: int = 1

    @property
    def permanents(self) -> int:
        return self.copies * (1 + sum(tile.permanents for tile in self.attached))


class Lands(NamedTuple):
    mana: str
    untapped: int
    total: int


class Territory(NamedTuple):
    seat: int
    name: str
    team: int | None
    alive: bool
    active: bool = False
    life: int = 0
    zones: tuple[tuple[str, int], ...] = ()
    lands: tuple[Lands, ...] = ()
    notes: tuple[Badge, ...] = ()
    tiles: tuple[Tile, ...] = ()
    more: int = 0  # permanents beyond the tiles


class Assault(NamedTuple):
    """Everything that one seat has sent at another, or at its planeswalkers."""

    attacker: int
    defender: int
    power: int


class Spell(NamedTuple):
    controller: int
    name: str
    hue: str
    is_spell: bool
    manual: bool
    targets: str


class Scene(NamedTuple):
    title: str
    step: str
    holder: str  # whose turn it is, or how the game ended
    territories: tuple[Territory, ...]
    assaults: tuple[Assault, ...]
    stack: tuple[Spell, ...]  # top first
    stack_size: int
