"""Looking into libraries: search, scry, surveil, mill, reveal."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import add_counters, goes_ahead, replaced_amount, show
from bot.engine.actions.zones import BOTTOM, move, place, shuffle
from bot.engine.asking import choose, choose_word, confirm
from bot.engine.effects.cards import in_order
from bot.engine.events import Event
from bot.engine.state import FIRST_OBJECT, Scope, Zone
from bot.engine.words.abilities import Continuous
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.node import ONE, Amount, Group, Site, Things, holds_a, listed, phrase
from bot.engine.words.soundness import carries_out
from bot.engine.words.targets import tag
from bot.engine.words.things import YOU, TopCards
from bot.engine.words.together import go_together, limits
from bot.engine.world import World

SEARCHED = -4  # the label of whether a library was searched


def take_from_pile(g: World, seat: int, pile: int) -> int:
    """A real land for the pile's stand-in. It starts in the seat's library."""
    return place(g, g.obj(pile).card, "library", seat, "pile land").id


class SearchesTop(Continuous, frozen=True):
    who: Things
    cards: int

    def __str__(self) -> str:
        return f"{self.who} searches only the top {self.cards} cards of a library"


@carries_out(SearchesTop)
def search_depth(g: World, seat: int) -> int | None:
    parts = g.board.parts(SearchesTop)
    return min(
        (it.cards for it, scope, _ in parts if it.who.includes(g, seat, scope)), default=None
    )


async def search(
    g: World,
    seat: int,
    owner: int,
    wanted: Group,
    count: int,
    scope: Scope,
    must: bool = False,
    taken: Sequence[int] = (),
) -> list[int]:
    cards, piles = g.format.library.searchable(g, owner, wanted)
    if (depth := search_depth(g, seat)) is not None:  # the top is the pack's alone (rule 1.14)
        cards, piles = g.player(owner).library[:depth], []
    show(g, cards, seat, to_all=False)
    matching = [thing for thing in (*cards, *piles) if wanted.matches(g, thing, scope)]
    matching = [thing for thing in matching if thing not in taken]
    if not matching and cards:
        await choose_word(
            g, seat, "nothing here fits.", {"": "OK"}, "seen", scope, cards, insist=True
        )
    found: list[int] = []
    while len(found) < count and matching:
        # One at a time, since a pile can give the same land twice.
        text = f"search for a card ({len(found) + 1} of {count})." if count > 1 else "search."
        picked = await choose(
            g,
            seat,
            matching,
            int(must),
            1,
            "search",
            "help",
            scope,
            text=text,
            shown=cards,
            default=matching[:1],
        )
        if not picked:
            break
        if picked[0] < FIRST_OBJECT:
            found.append(take_from_pile(g, owner, picked[0]))
        else:
            found.append(picked[0])
            matching.remove(picked[0])
        matching = [t for t in matching if go_together(g, limits(wanted), [*found, t], scope)]
    if seat == owner:
        g.emit(Event("keyword", seat, word="search"))
    return found


class Search(Effect, frozen=True):
    """Finds cards and leaves them where they are, for the next words to move."""

    wanted: Group
    count: Amount | None = ONE  # None is any number
    who: Things = YOU
    graveyard_too: bool = False
    must_find: bool = False  # CR 701.23d
    label: int = 0
    also: tuple[Group, ...] = ()  # and one card of each of these kinds
    owner: Things | None = None  # of the library, if not the one who searches
    hand_too: bool = False

    iterates: ClassVar = ("who",)

    @property
    def keeps_limits_of(self) -> tuple[Group, ...]:
        return () if self.graveyard_too or self.hand_too else (self.wanted,)

    @property
    def _other_zones(self) -> tuple[Zone, ...]:
        zones: dict[Zone, bool] = {"graveyard": self.graveyard_too, "hand": self.hand_too}
        return tuple(zone for zone in zones if zones[zone])

    async def resolve(self, g: World, scope: Scope) -> bool:
        found: list[int] = []
        searched = False
        for seat in self.who.one_by_one(g, scope):
            whose = next(iter(self.owner.present(g, scope)), None) if self.owner else seat
            if whose is None:
                continue
            count = self.count.value(g, scope) if self.count else len(g.player(whose).library)
            zones = self._other_zones
            near = [card for zone in zones for card in g.zone(zone, seat)]
            text = f"take a card from your {listed(zones, 'or')}, or none to search on."
            own: list[int] = []
            for kind, most in ((self.wanted, count), *((kind, 1) for kind in self.also)):
                fitting = [c for c in near if c not in own and kind.matches(g, c, scope)]
                taken = await choose(g, seat, fitting, 0, most, "search", "help", scope, text=text)
                own += taken
                if left := max(most - len(taken), 0):
                    searched = True
                    own += await search(g, seat, whose, kind, left, scope, self.must_find, own)
            found += own
        scope.named[self.label] = found
        scope.numbers[SEARCHED] = int(searched)
        return True

    def __str__(self) -> str:
        return phrase(
            f"{self.who} searches",
            f"the library of {self.owner}" if self.owner else "their library",
            *(f"and {zone}" for zone in self._other_zones),
            "for" if self.must_find else "for up to",
            self.count or "any number of",
            self.wanted,
            *(f"and a {kind}" for kind in self.also),
            tag(self.label),
        )


class Shuffle(Effect, frozen=True):
    who: Things = YOU

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            shuffle(g, seat)
        return True

    def __str__(self) -> str:
        return f"{self.who} shuffles"


class Mill(Effect, frozen=True):
    who: Things
    amount: Amount
    label: int = 0

    iterates: ClassVar = ("who",)
    intent: ClassVar = "harm"

    def possible(self, g: World, scope: Scope) -> bool:
        """CR 701.17b."""
        sizes = (len(g.player(seat).library) for seat in self.who.present(g, scope))
        return self.who != YOU or all(size >= self.amount.value(g, scope) for size in sizes)

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards: list[int] = []
        for seat in self.who.one_by_one(g, scope):
            count = await replaced_amount(g, "mill", seat, self.amount.value(g, scope))
            cards += g.player(seat).library[:count]
        scope.named[self.label] = await move(g, cards, "graveyard", "mill", scope)
        return bool(cards)

    def __str__(self) -> str:
        return phrase(f"{self.who} mills {self.amount}", tag(self.label))


class Scry(Effect, frozen=True):
    """Scry, or surveil (CR 701.22, 701.25)."""

    verb: Literal["scry", "surveil"]
    amount: Amount
    who: Things = YOU

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope):
            if count := await replaced_amount(g, self.verb, seat, self.amount.value(g, scope)):
                await self._sort(g, seat, count, scope)
        return True

    async def _sort(self, g: World, seat: int, count: int, scope: Scope) -> None:
        cards = g.player(seat).library[:count]
        away = "on the bottom" if self.verb == "scry" else "into your graveyard"
        text = f"{self.verb} {count}. Choose any to put {away}; the rest stay on top."
        sent = await choose(g, seat, cards, 0, len(cards), self.verb, "harm", scope, text=text)
        kept = await in_order(g, seat, [card for card in cards if card not in sent], 0, scope)
        g.player(seat).library[: len(cards)] = kept[::-1] + sent
        if self.verb == "scry":
            await move(g, sent, "library", "scry", None, Arrival(position=BOTTOM))
        else:
            await move(g, sent, "graveyard", "surveil", scope)
        g.emit(Event(self.verb, seat, amount=count, text=str(len(sent))))

    def __str__(self) -> str:
        return f"{self.who} does {self.verb} {self.amount}"


class Show(Effect, frozen=True):
    """Reveal, or look at."""

    what: Things
    to_all: bool
    who: Things = YOU
    pause: bool = False  # nothing later in the effect shows the cards to the one who looks
    label: int = 0

    iterates: ClassVar = ("who",)

    @property
    def is_cost(self) -> bool:
        return self.to_all

    def possible(self, g: World, scope: Scope) -> bool:
        return isinstance(self.what, TopCards) or self.what.enough(g, scope)

    def works_in(self, site: Site) -> bool:
        # Later words would test what it is face down, and not the card that was shown.
        return Status("face-down") not in self.what.walk() or not holds_a(site.parts[0], Matches)

    async def resolve(self, g: World, scope: Scope) -> bool:
        shown: list[int] = []
        for seat in self.who.one_by_one(g, scope):
            cards = await self.what.pick(g, scope, "reveal", "help", seat)
            show(g, cards, seat, self.to_all)
            shown += cards
            scope.named[self.label] = list(shown)
            if not self.to_all:
                scope.seen = cards
            if cards and self.pause:
                await choose_word(g, seat, "have a look.", {"": "OK"}, "seen", scope, insist=True)
        return bool(shown)

    def __str__(self) -> str:
        return phrase(
            self.who, "reveals" if self.to_all else "looks at", self.what, tag(self.label)
        )


class RevealUntil(Effect, frozen=True):
    """`label` is everything revealed and `found` the cards that it was waiting for."""

    wanted: Group
    who: Things = YOU
    label: int = 0
    found: int = 0
    count: Amount = ONE

    async def resolve(self, g: World, scope: Scope) -> bool:
        revealed: list[int] = []
        found: list[int] = []
        for seat in self.who.present(g, scope)[:1]:
            piles = g.format.library.searchable(g, seat, self.wanted).piles
            piles = [pile for pile in piles if self.wanted.matches(g, pile, scope)]
            left, count = list(g.player(seat).library), self.count.value(g, scope)
            while len(found) < count:
                text = "end it with a land from the piles, or none to go on."  # rule 1.14
                if ends := await choose(g, seat, piles, 0, 1, "search", "help", scope, text=text):
                    left.insert(0, take_from_pile(g, seat, ends[0]))
                if not left:
                    break
                revealed.append(card := left.pop(0))
                show(g, [card], seat, to_all=True)
                if self.wanted.matches(g, card, scope):
                    found.append(card)
        scope.named[self.label], scope.named[self.found] = revealed, found
        return bool(found)

    def __str__(self) -> str:
        start = f"{self.who} reveals cards from their library"
        return phrase(start, tag(self.label), self._ending)

    @property
    def _ending(self) -> str:
        return phrase(
            "until", "a" if self.count == ONE else self.count, self.wanted, tag(self.found)
        )


class Explore(Effect, frozen=True):
    """CR 701.44."""

    what: Things

    intent: ClassVar = "help"
    on_permanents: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        for creature in self.what.known(g, scope):
            if not await goes_ahead(g, creature, "explore"):
                continue
            seat = g.controller(creature)
            top = g.player(seat).library[:1]
            show(g, top, seat, to_all=True)
            found = "" if not top else "land" if "Land" in g.traits(top[0]).types else "nonland"
            if found == "land":
                await move(g, top, "hand")
            else:
                await add_counters(g, [creature] * g.on_battlefield(creature), "+1/+1", 1)
                text = "put it into your graveyard?"
                if top and await confirm(g, seat, text, "surveil", scope, default=False, shown=top):
                    await move(g, top, "graveyard")
            g.emit(Event("keyword", seat, creature, word="explore", origin=found))
        return True

    def __str__(self) -> str:
        return f"{self.what} explores"
