"""From a lobby to a game: what its packs hold, and each seat's pack or deck."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from msgspec import structs

from bot.ai.decks import sealed_deck
from bot.cards import boosters, cube
from bot.cards.card import Card
from bot.cards.catalog import Catalog
from bot.cards.download import Progress
from bot.cards.names import name_key
from bot.decoding import decoded
from bot.engine.setup import Setup
from bot.errors import Refusal
from bot.formats import FORMATS
from bot.oracle.coverage import share_automatic
from bot.tables import lobby
from bot.tables.pools import Pools, Source
from bot.tables.saved_lists import SavedLists
from bot.tables.table import Packs, Rules, Seat, Table

SEALED_BOOSTERS = 6
MANUAL_FILE = "manual.txt"


class Dealer:
    def __init__(
        self,
        catalog: Catalog,
        saved_lists: SavedLists,
        home: Path,
        seeds: Callable[[], int],
        pools: Pools | None = None,
    ) -> None:
        self._pools = pools
        self._catalog, self._saved_lists, self._home, self._seeds = (
            catalog,
            saved_lists,
            home,
            seeds,
        )
        self._shares: dict[tuple[str, str], float] = {}
        self._default_kinds: dict[str, str] = {}
        self._shares_under: set[str] = set()  # the manual list that they were worked out with

    def _manual_list(self) -> set[str]:
        try:
            data = (self._home / MANUAL_FILE).read_bytes()
        except OSError:
            return set()
        return {name_key(line) for line in decoded(data).splitlines()}

    def forced_manual(self, cards: Sequence[Card]) -> tuple[str, ...]:
        """The names, among these cards, that whoever runs the bot has listed as manual."""
        listed = self._manual_list()
        names = (c.name for c in cards if listed & {name_key(c.name), name_key(c.front.name)})
        return tuple(dict.fromkeys(names))

    async def automatic_share(self, weights: Mapping[Card, float]) -> float:
        spells = {card: weight for card, weight in weights.items() if not card.is_basic_land}
        forced = self.forced_manual(list(spells))
        free = {card: weight for card, weight in spells.items() if card.name not in forced}
        if not any(free.values()):
            return 0.0 if forced else 1.0
        share = await asyncio.to_thread(share_automatic, free)
        return share * sum(free.values()) / sum(spells.values())

    def known_share(self, code: str) -> float | None:
        """How much of a set plays itself, if a lobby has needed that worked out."""
        return self._shares.get((code, self._default_kinds.get(code, "")))

    async def set_packs(
        self, code: str, kind: str | None = None, progress: Progress | None = None
    ) -> Packs:
        card_set = await self._catalog.load(code, progress)
        kind, self._default_kinds[card_set.code] = card_set.kind(kind), card_set.default_kind
        if (listed := self._manual_list()) != self._shares_under:
            self._shares, self._shares_under = {}, listed
        share = self._shares.get((card_set.code, kind))
        if share is None:
            rates = await asyncio.to_thread(boosters.pull_rates, card_set, kind)
            share = self._shares[card_set.code, kind] = await self.automatic_share(rates)
        return Packs(
            card_set.code,
            str(card_set),
            boosters.pack_size(card_set, kind),
            share,
            await asyncio.to_thread(boosters.expected_legends, card_set, kind),
            kind,
            card_set.kinds,
            note=card_set.note(kind),
        )

    async def cube_packs(self, owner: int, name: str, set_code: str) -> Packs:
        cards = await self._saved_lists.get(owner, "cube", name)
        share = await self.automatic_share(Counter(cards))
        legends = cube.cube_legends(cards)
        return Packs(
            set_code,
            name,
            cube.PACK_SIZE,
            share,
            legends,
            cube=name,
            cube_owner=owner,
            cube_cards=len(cards),
        )

    async def deal(self, table: Table) -> Setup:
        """Seat the table clockwise, and open its cards."""
        lobby.require_lobby(table)
        if obstacle := lobby.obstacle(table):
            raise Refusal(obstacle)
        table.seats = lobby.clockwise(table)
        seed = self._seeds()
        rng = random.Random(f"packs {seed}")
        if table.format.packs:
            libraries = await self._packs(table, rng)
        else:
            libraries = [await self._deck(table, seat, rng) for seat in table.seats]
        for library in libraries:
            rng.shuffle(library)
        sideboards = [await self._sideboard(table, seat) for seat in table.seats]
        return Setup(
            table.rules.format,
            seed,
            tuple(map(tuple, libraries)),
            tuple(seat.team for seat in table.seats) if table.format.teams else (),
            table.rules.options,
            self.forced_manual([card for cards in (*libraries, *sideboards) for card in cards]),
            sideboards=tuple(map(tuple, sideboards)) if any(sideboards) else (),
        )

    async def _packs(self, table: Table, rng: random.Random) -> list[list[Card]]:
        packs = table.packs
        guarantee = table.format.commanders and table.rules.guarantee_legend
        if packs.cube:
            cards = await self._saved_lists.get(packs.cube_owner, "cube", packs.cube)
            return cube.deal_cube(cards, len(table.seats), rng, guarantee_legend=guarantee)
        card_set = await self._catalog.load(packs.set_code)
        opened = [boosters.open_pack(card_set, packs.kind, rng) for _ in table.seats]
        if guarantee:
            return [boosters.guarantee_legend(pack, card_set, packs.kind, rng) for pack in opened]
        return opened

    async def _deck(self, table: Table, seat: Seat, rng: random.Random) -> list[Card]:
        if seat.user is not None and seat.deck:
            try:
                return await self._saved_lists.get(seat.user, "deck", seat.deck)
            except Refusal as error:
                raise Refusal(
                    f"{seat.name} has deleted that deck, and must choose again."
                ) from error
        if seat.user is not None and self._pools is not None:
            source = Source.sealed(table) if seat.kept is None else Source.kept(seat.kept)
            if seat.kept is not None or await self._pools.is_open(seat.user, source):
                pool, build = await self._pools.get(seat.user, source)
                return pool.deck(build)
        return await asyncio.to_thread(sealed_deck, await self._six_boosters(table.packs, rng))

    async def _sideboard(self, table: Table, seat: Seat) -> list[Card]:
        if table.format.packs or seat.user is None or not seat.deck:
            return []
        return await self._saved_lists.sideboard(seat.user, seat.deck)

    async def sealed_pool(self, table: Table, user: int) -> list[Card]:
        """For someone who opens theirs in the lobby, to build the deck themselves."""
        return await self._six_boosters(table.packs, random.Random(f"pool {self._seeds()} {user}"))

    async def _six_boosters(self, packs: Packs, rng: random.Random) -> list[Card]:
        card_set = await self._catalog.load(packs.set_code)
        opened = (boosters.open_pack(card_set, packs.kind, rng) for _ in range(SEALED_BOOSTERS))
        return [card for pack in opened for card in pack]


def check_packs(rules: Rules, packs: Packs) -> None:
    """Refuse cards that the format cannot be played with."""
    info = FORMATS[rules.format]
    if info.commanders and not packs.legends:  # rule 2.1
        raise Refusal(
            f"{packs.title} has no legendary creatures in its packs, so nobody could have a "
            "commander. Choose another set or format."
        )
    if packs.cube and not info.packs:
        raise Refusal(f"{info.title} is played with decks, so it takes a set and not a cube.")


def with_default_picks(rules: Rules, packs: Packs) -> Rules:
    """Two first picks go with collector boosters, unless the table says otherwise (rule 1.6)."""
    options = structs.replace(rules.options, two_picks=packs.kind == "collector")
    return structs.replace(rules, options=options)


def with_default_legends(rules: Rules, packs: Packs) -> Rules:
    """Below one legend a pack, each gets one, unless the table says otherwise (rule 2.1)."""
    scarce = FORMATS[rules.format].commanders and packs.legends < 1
    return structs.replace(rules, guarantee_legend=scarce)
