"""What one seat has missed, in a few lines: all that touched it, then the others' doings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.events import Event, mark
from bot.engine.log import departures
from bot.engine.log.knockouts import knockouts
from bot.engine.log.life_changes import life_changes
from bot.engine.log.naming import Owned, capitalized, counted, owned, whom
from bot.engine.log.narration import narrate
from bot.engine.state import is_seat
from bot.engine.views import View
from bot.engine.words.node import listed

MOST_NAMES = 4  # in a list of what another seat did
MOST_REMARKS = 3

_TO_MY_CARDS = {
    "draw": "You drew {}",
    "discard": "You discarded {}",
    "mill": "You milled {}",
    "counter": "Your {} was countered",
}
_DEEDS = {"attack", "march", "land", "cast", "activate"}
# Told by their effects, or by another event.
_ROUTINE = {
    *("turn", "step", "move", "draw", "land", "cast", "copy", "activate", "cycle", "trigger"),
    *("target", "damage", "gain life", "lose life", "tap", "untap", "counters", "attach"),
    *("control", "attack", "block", "blocked", "unblocked", "march", "shuffle", "scry"),
    *("surveil", "out", "end"),
}


class News(NamedTuple):
    life: str  # "You 14 → 9: …", if the reader's life changed at all
    own: list[str]  # whatever else touched the reader
    others: list[str]


def news(events: Sequence[Event], view: View) -> News:
    """`events` must have been through `events_for`. What `view` still shows is left to it."""
    return _Reader(events, view).news()


def is_aside(event: Event) -> bool:
    """The answer to one click, which is shown with it and so is never news."""
    return event.kind == "say" and event.secret and not event.word


def remarks(events: Sequence[Event]) -> Iterator[Event]:
    """Those that only their own sentence can tell, such as a pause or a use of a tool."""
    for event in events:
        if event.kind in _ROUTINE:
            continue
        payment = event.kind == "say" and event.text[1:].startswith((" adds ", " pays: "))
        if not (payment or is_aside(event)) and narrate(event):
            yield event


def interests_everyone(remark: Event) -> bool:
    return remark.kind not in ("look", "reveal") and not remark.text.endswith(" is prevented.")


def _may_be_told(events: Sequence[Event]) -> list[Event]:
    """Most of a log is steps, and permanents that tap for mana or to attack and untap again."""
    return [
        e for e in events if e.kind not in ("step", "untap") and not (e.kind == "tap" and e.word)
    ]


class _Reader:
    def __init__(self, events: Sequence[Event], view: View) -> None:
        self.events, self.view, self.me = _may_be_told(events), view, view.viewer
        self.outs = knockouts(events, view.turn)
        self.permanents = {card.id: card for seat in view.seats for card in seat.battlefield}
        self.lives = life_changes(events)
        self.gone = departures.departures(events)
        self.known: dict[int | None, Owned] = {
            **{thing: Owned(card.controller, card.name) for thing, card in self.permanents.items()},
            **{each.event.obj: each.thing for each in self.gone},
        }
        self.mine = [d for d in self.gone if self._is_mine(d.thing, *d.causes)]

    def news(self) -> News:
        change = None if self.me is None else self.lives.get(self.me)
        life = f"You {change.span}: {change.causes(self.me)}" if change else ""
        personal: list[str] = []
        general: list[str] = []
        for event in remarks(self.events):
            if self._concerns_me(event):
                personal.append(narrate(event))
            elif interests_everyone(event):
                general.append(narrate(event))
        own = [
            *departures.told(self.mine, self.me),
            *self._combat(),
            *self._aimed_at_me(),
            *self._changes(),
            *self._own_plays(),
            *self._cards(),
            *personal,
        ]
        outs = [out.line(self.me) for out in self.outs if out.seat != self.me]
        others = [*outs, *self._doings(), *list(dict.fromkeys(general))[-MOST_REMARKS:]]
        repeated = (f"{line} (×{n})" if n > 1 else line for line, n in Counter(own).items())
        return News(life, [capitalized(line) for line in repeated], others)

    def _is_mine(self, *things: Owned | None) -> bool:
        return self.me is not None and any(thing and thing.seat == self.me for thing in things)

    def _concerns_me(self, event: Event) -> bool:
        if self.me is None:
            return False
        if self.me in (event.seat, event.other) or event.word == "undo":
            return True
        own_names = (thing.name for thing in self.known.values() if thing.seat == self.me)
        return any(name in event.text for name in (mark(self.me), *own_names) if name)

    def _of(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def _named(self, thing: int | None, name: str = "") -> str:
        if thing is not None and is_seat(thing):
            return whom(thing, self.me)
        return owned([self.known.get(thing, Owned(None, name or "something"))], self.me)

    def _touches_me(self, thing: int | None) -> bool:
        return thing is not None and (thing == self.me or self._is_mine(self.known.get(thing)))

    def _combat(self) -> Iterator[str]:
        """What the lines about life and deaths have not told."""
        change = None if self.me is None else self.lives.get(self.me)
        told = {each.event.obj for each in self.mine}
        told |= {
            dealer for dealers in (change.dealers.values() if change else ()) for dealer in dealers
        }
        fighting = {t for t, card in self.permanents.items() if card.attacking is not None}
        wounds: dict[str, Counter[Owned]] = {}
        hits = self._of("damage")
        for hit in hits:
            in_a_line = hit.obj in told if hit.other == self.me else hit.other in told
            if self._touches_me(hit.other) and not in_a_line:
                sources = wounds.setdefault(self._named(hit.other), Counter())
                sources[Owned(hit.seat, hit.name)] += hit.amount
        for wounded, sources in wounds.items():
            yield f"{wounded} took {sources.total()} from {owned(sources, self.me)}"
        told |= {hit.obj for hit in hits if self._touches_me(hit.other)} | fighting
        attackers = [
            Owned(attack.seat, attack.name)
            for attack in self._of("attack")
            if self._touches_me(attack.other) and attack.obj not in told
        ]
        if attackers:
            yield f"{owned(attackers, self.me)} attacked you"
        for block in self._of("block"):
            if self._touches_me(block.other) and not {block.obj, block.other} & told:
                yield f"{self._named(block.obj, block.name)} blocked {self._named(block.other)}"

    def _aimed_at_me(self) -> Iterator[str]:
        waiting = {item.id for item in self.view.stack}
        spells = {e.obj: e.name for e in self._of("cast") if e.seat == self.me}
        spells |= {
            item.id: item.source.name for item in self.view.stack if item.controller == self.me
        }
        shown = {(cause, each.event.obj) for each in self.mine for cause in each.causes}
        shown |= {(Owned(e.seat, e.name), e.other) for e in self._of("damage", "attach")}
        shown |= {(Owned(e.by, e.cause), e.seat) for e in self._of("lose life")}
        play = Owned(None, "")
        for event in self.events:
            if event.kind in departures.PLAYS:
                play = Owned(event.seat, event.name)
            elif event.kind != "target" or event.seat == self.me or event.other in waiting:
                continue
            elif event.obj in spells:
                yield f"{owned([play], self.me)} targeted your {spells[event.obj]}"
            elif self._touches_me(event.obj) and (play, event.obj) not in shown:
                source = owned([play], self.me) if play.name else mark(event.seat or 0)
                yield f"{source} targeted {self._named(event.obj)}"

    def _changes(self) -> Iterator[str]:
        """To the reader, and to their permanents that are still there."""
        counters: Counter[tuple[int | None, str]] = Counter()
        for event in self._of("counters", "tap", "attach", "control"):
            card = self.permanents.get(event.obj or 0)
            if event.kind == "counters" and event.word not in ("loyalty", "lore"):
                if self._touches_me(event.obj) and (card or event.obj == self.me):
                    counters[event.obj, event.word] += event.amount
            elif event.kind == "tap" and not event.word and self._touches_me(event.obj):
                yield f"your {event.name} was tapped"
            elif event.kind == "attach" and event.seat != self.me and self._touches_me(event.other):
                yield f"{self._named(event.obj, event.name)} went on {self._named(event.other)}"
            elif event.kind == "control" and event.seat == self.me:
                yield f"you gained control of {event.name}"
            elif event.kind == "control" and card and card.owner == self.me:
                yield f"{mark(event.seat or 0)} took control of your {event.name}"
        alike: dict[tuple[str, int], list[int | None]] = {}
        for (thing, kind), amount in counters.items():
            alike.setdefault((kind, amount), []).append(thing)
        for (kind, amount), things in alike.items():
            cards = [self.known[thing] for thing in things if thing != self.me]
            who = listed(filter(None, ["you" if self.me in things else "", owned(cards, self.me)]))
            many = f"a {kind} counter" if abs(amount) == 1 else f"{abs(amount)} {kind} counters"
            if amount:
                yield f"{who} {'got' if amount > 0 else 'lost'} {many}"

    def _cards(self) -> Iterator[str]:
        """The reader's cards that moved, other than off the battlefield or by being played."""
        moved: dict[str, list[str]] = {}
        for event in self._of("move"):
            if self.me is None or event.seat != self.me or event.origin == "battlefield":
                continue
            if event.word in _TO_MY_CARDS:
                sentence = _TO_MY_CARDS[event.word]
            elif event.word == "create":
                sentence = "You made {}"
            elif event.word in ("cast", "play", "resolve", "out", "scry", "deal", "draft"):
                continue
            elif event.word.endswith("pile"):
                sentence = "You drew {}" if event.word.startswith("draw") else ""
            else:
                place = self.view.library_word if event.dest == "library" else event.dest
                where = {"exile": "exile", "battlefield": "the battlefield"}.get(place)
                sentence = f"{{}} went to {where or f'your {place}'}"
            if sentence:
                moved.setdefault(sentence, []).append(event.name or "a card")
        return (sentence.format(counted(names)) for sentence, names in moved.items())

    def _own_plays(self) -> Iterator[str]:
        """A plan or a stand-in may have made them."""
        if self.me is None:
            return
        by_bot, by_me, away = list[Event](), list[Event](), False
        for event in self.events:
            if event.seat == self.me:
                away = event.word == "away" or (away and event.word != "back")
                (by_bot if away else by_me).append(event)
        drafted = [e.name for e in by_bot if e.kind == "move" and e.word.startswith("draft")]
        took = [f"took {counted(drafted)}"] if drafted else []
        if deeds := [*took, *self._deeds(by_bot, own=True)]:
            yield f"🤖 For you, a bot {', '.join(deeds)}"
        if deeds := self._deeds(by_me, own=True):
            yield f"You {', '.join(deeds)}"

    def _deeds(self, events: list[Event], *, own: bool) -> list[str]:
        """Of one seat."""
        waiting = {item.id for item in self.view.stack}
        told = {cause.name for each in self.mine for cause in each.causes}
        events = [e for e in events if e.kind in _DEEDS or e.word == "create"]
        attacked, moved = [], []
        for event in events:
            card = self.permanents.get(event.obj or 0)
            live = card is not None and card.attacking is not None
            if event.kind == "attack" and not (live or self._touches_me(event.other)):
                attacked.append(self._named(event.other, event.other_name))
            elif event.kind == "march":
                moved.append(f"{event.name} to {self._named(event.other)}")
        names = {
            "played": [e.name for e in events if e.kind == "land" and own],
            "cast": [e.name for e in events if e.kind == "cast" and e.obj not in waiting],
            "used": [e.name for e in events if e.kind == "activate" and e.word != "mana"],
            "made": [e.name for e in events if e.word == "create" and not own],
            "attacked": list(dict.fromkeys(attacked)),
            "moved": moved,
        }
        for verb in ("cast", "used"):
            names[verb] = [name for name in names[verb] if name not in told]
        most = None if own else MOST_NAMES
        return [f"{verb} {counted(found, most)}" for verb, found in names.items() if found]

    def _doings(self) -> Iterator[str]:
        others = [seat.seat for seat in self.view.seats if seat.seat != self.me and seat.alive]
        for seat in others:
            deeds = self._deeds([e for e in self.events if e.seat == seat], own=False)
            lost = [
                each.thing.name
                for each in self.gone
                if each.thing.seat == seat and each.is_a_loss and not self._is_mine(*each.causes)
            ]
            if lost:
                deeds.append(f"lost {counted(lost, MOST_NAMES)}")
            if deeds:
                yield f"{mark(seat)} {', '.join(deeds)}"
        changes = ((seat, self.lives[seat]) for seat in others if seat in self.lives)
        if spans := [f"{mark(seat)} {c.span}" for seat, c in changes if c.before != c.after]:
            yield " · ".join(spans)
