"""What an ability's words refer to, as far as a view can tell."""

from dataclasses import dataclass, field

from bot.ai.position import Position
from bot.ai.ratings import guess
from bot.engine.state import is_seat
from bot.engine.views import CardView
from bot.engine.words import amounts, conditions, filters, groups, things
from bot.engine.words.node import Amount, Condition, Filter, Group, Num, Things, This
from bot.engine.words.targets import Target


@dataclass
class ViewScope:
    """The computer player's stand-in for the engine's scope."""

    board: Position
    source: CardView | None
    you: int
    x: int = 0
    spent: int = 0  # the mana that the play itself will take
    targets: dict[int, list[int]] = field(default_factory=dict)
    results: dict[int, int] = field(default_factory=dict)  # by label, where they can be foreseen
    current: int | None = None  # the one in hand, of "each …"

    def find(self, words: Things) -> list[int]:
        """Empty for what will be known only as it resolves."""
        match words:
            case things.You():
                return [self.you]
            case things.Current():
                return [] if self.current is None else [self.current]
            case This():
                return [self.source.id] if self.source else []
            case things.Host():
                host = self.source.attached_to if self.source else None
                return [] if host is None else [host]
            case Target(slot=slot) | things.Targeted(slot=slot):
                return self.targets.get(slot, [])
            case things.Each(group=group):
                return self.members(group)
            case things.ControllerOf(things=inner) | things.OwnerOf(things=inner):
                return [self.board.controller(thing) for thing in self.find(inner)]
            case things.Both(parts=parts):
                return [thing for part in parts for thing in self.find(part)]
        return []

    def members(self, group: Group) -> list[int]:
        pool: list[int] = []
        match group:
            case groups.Union(groups=kinds):
                return [thing for one in kinds for thing in self.members(one)]
            case groups.Players():
                pool = [seat.seat for seat in self.board.living]
            case groups.Objects(zone=zone) if zone:
                pool = list(self.board.zones.get(zone, ()))
        self.board.charge("member", len(pool))
        return [thing for thing in pool if self.fits(group, thing) is not False]

    def fits(self, word: Filter, thing: int) -> bool | None:
        """None where a view cannot tell."""
        match word:
            case groups.Objects() if is_seat(thing):
                return False
            case groups.Players() if not is_seat(thing):
                return False
            case groups.Objects(parts=parts) | groups.Players(parts=parts) | filters.AllOf(parts):
                verdicts = [self.fits(part, thing) for part in parts]
                return False if False in verdicts else None if None in verdicts else True
            case filters.AnyOf(parts=parts) | groups.Union(groups=parts):
                verdicts = [self.fits(part, thing) for part in parts]
                return True if True in verdicts else None if None in verdicts else False
            case filters.Not(part=part):
                verdict = self.fits(part, thing)
                return None if verdict is None else not verdict
            case filters.Same(things=who):
                return thing in self.find(who)
            case filters.ControlledBy(who=who) | filters.OwnedBy(who=who):
                return self.board.controller(thing) in self.find(who)
        card = self.board.cards.get(thing)
        return self._describes(word, card) if card else None

    def _describes(self, word: Filter, card: CardView) -> bool | None:
        match word:
            case filters.Is(word=kind):
                return kind in card.types or kind in card.subtypes or kind in card.supertypes
            case filters.Colored(color=color) if len(color) == 1:
                return color in card.colors
            case filters.HasKeyword(keyword=keyword):
                return keyword in card.keywords
            case filters.Called(name=name):
                return card.name == name
            case filters.HasCounter(kind=kind):
                return any(kind in ("", name) for name, _ in card.counters)
            case filters.Compare(stat=stat, op=op, amount=amount):
                return bool(filters.OPS[op](getattr(card, stat, 0) or 0, self.number(amount)))
            case filters.Status(word=status):
                return {
                    "tapped": card.tapped,
                    "token": card.token,
                    "attacking": card.attacking is not None,
                    "blocking": bool(card.blocking),
                }.get(status)
        return None

    def number(self, amount: Amount | None) -> int:
        match amount:
            case amounts.X():
                return self.x
            case amounts.Result(label=label) if label in self.results:
                return self.results[label]
            case amounts.Count(things=things.Each() as counted):
                return len(self.find(counted))
            case amounts.Stat(things=whose, stat=stat, how=how) if found := self.cards(whose):
                values: list[int] = [getattr(card, stat, 0) or 0 for card in found]
                return {"total": sum(values), "greatest": max(values), "least": min(values)}[how]
            case amounts.Times(factor=factor, amount=inner):
                return self.number(factor) * self.number(inner)
            case amounts.Plus(first=first, second=second):
                return self.number(first) + self.number(second)
            case amounts.Locked(amount=inner) | amounts.NotBelowZero(amount=inner):
                return self.number(inner)
        return guess(amount)

    def cards(self, words: Things) -> list[CardView]:
        return [self.board.cards[thing] for thing in self.find(words) if thing in self.board.cards]

    def odds(self, condition: Condition) -> float:
        match condition:
            case conditions.Negated(condition=inner):
                return 1 - self.odds(inner)
            case conditions.Compared(amounts.Count(things.Each()) as left, op, Num(number)):
                return float(filters.OPS[op](self.number(left), number))
            case conditions.Matches(things=which, filter=word) if found := self.find(which):
                verdict = self.fits(word, found[0])
                return 0.5 if verdict is None else float(verdict)
        return 0.5
