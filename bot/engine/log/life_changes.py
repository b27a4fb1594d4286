"""How each seat's life went over a stretch of the log, and through what."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.engine.events import Event
from bot.engine.log.naming import Owned, bare, counted, owned, whose
from bot.engine.words.node import listed

_NO_OCCASION = Owned(None, "")


@dataclass
class LifeChange:
    before: int
    after: int
    lost: Counter[Owned] = field(default_factory=Counter)
    gained: Counter[Owned] = field(default_factory=Counter)
    dealers: dict[Owned, set[int | None]] = field(default_factory=lambda: defaultdict(set))

    @property
    def span(self) -> str:
        return f"{self.before} → {self.after}"

    def causes(self, reader: int | None) -> str:
        """Such as "Dee's Boar (4) and 2× Cat (2); gained 1 from your Priest"."""
        parts = [self.losses(reader)] if self.lost else []
        if self.gained:
            named = [source for source in self.gained if source.name]
            # The table needs no telling that a player gained life through their own cards.
            sources = counted(s.name for s in named) if reader is None else owned(named, reader)
            total = f"gained {self.gained.total()}"
            parts.append(f"{total} from {sources}" if sources else total)
        return "; ".join(parts)

    def losses(self, reader: int | None) -> str:
        by_seat: dict[int | None, list[str]] = {}
        for source, amount in self.lost.most_common():
            copies = len(self.dealers.get(source, ()))
            name = f"{copies}× {bare(source.name)}" if copies > 1 else bare(source.name)
            by_seat.setdefault(source.seat, []).append(f"{name} ({amount})")
        return "; ".join(whose(seat, reader) + listed(names) for seat, names in by_seat.items())


def life_changes(events: Iterable[Event]) -> dict[int, LifeChange]:
    changes: dict[int, LifeChange] = {}
    hits: list[Event] = []  # damage that has yet to be seen as a loss of life
    occasion = _NO_OCCASION
    for event in events:
        if event.kind in ("step", "cast", "trigger"):
            occasion, hits = _NO_OCCASION, []  # any were dealt as poison, or to permanents
        elif event.kind in ("activate", "tool"):
            occasion, hits = _occasion(event) or occasion, []
        elif event.kind in ("move", "say"):
            occasion = _occasion(event) or occasion
        elif event.kind == "damage":
            hits.append(event)
        elif event.kind in ("lose life", "gain life") and event.seat is not None:
            after = int(event.text)
            step = event.amount if event.kind == "gain life" else -event.amount
            if event.seat not in changes:
                changes[event.seat] = LifeChange(after - step, after)
            change = changes[event.seat]
            change.after = after
            own = [hit for hit in hits if hit.other == event.seat]
            if event.kind == "gain life":
                change.gained[_source(event, occasion)] += event.amount
            elif event.word == "damage" and own:
                hits = [hit for hit in hits if hit.other != event.seat]
                for hit in own:
                    change.lost[Owned(hit.seat, hit.name)] += hit.amount
                    change.dealers[Owned(hit.seat, hit.name)].add(hit.obj)
            else:
                change.lost[_source(event, occasion)] += event.amount
    return changes


def _occasion(event: Event) -> Owned | None:
    """What costs or gives life without resolving: a play being paid for, a tool, or a rule."""
    if event.kind == "activate" or (event.kind == "move" and event.word == "cast"):
        return Owned(event.seat, event.name)
    if event.kind == "tool":
        return Owned(event.seat, "✋ tool")
    if event.kind == "say" and event.text.startswith("Sudden death"):
        return Owned(None, "sudden death")
    return None


def _source(event: Event, occasion: Owned) -> Owned:
    source = Owned(event.by, event.cause) if event.cause else occasion
    if event.word == "pay":
        return Owned(None, f"paid for {source.name}" if source.name else "paid as a cost")
    return source if source.name or event.kind == "gain life" else Owned(None, "an effect")
