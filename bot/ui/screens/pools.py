"""A pool of cards, a page at a time: browsing a collection, and building a deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.cards.card import BASIC_LANDS, COLORS, Card
from bot.engine.costs.mana_costs import mana_value
from bot.oracle import manual_abilities
from bot.tables.collection import MOST_PRINTINGS
from bot.tables.pools import Build, Pool
from bot.ui.address import address
from bot.ui.screen import DECIDE, MENU_ITEMS, Block, Button, File, Form, Item, Menu, Row, Screen
from bot.ui.screens import cards
from bot.ui.text import clip, count, escape, fit, rich

PAGE = 9
SEALED = "sealed"  # in an address, in place of a season's number
FOR_GOOD = "All the cards I've kept"
_GROUPS = [*(color.capitalize() for color in COLORS.values()), "Multicolour", "Colourless", "Lands"]


def _group(card: Card) -> int:
    face = card.front
    if "Land" in face.types:
        return _GROUPS.index("Lands")
    if len(face.colors) == 1:
        return [*COLORS].index(face.colors)
    return _GROUPS.index("Multicolour" if face.colors else "Colourless")


def _order(card: Card) -> tuple[int, int, str]:
    return _group(card), mana_value(card.front.mana_cost), card.name


@dataclass(frozen=True)
class Page:
    number: int
    count: int
    cards: list[Card]
    starts: dict[str, int]  # the page on which each colour begins

    @classmethod
    def of(cls, held: Mapping[str, Card], number: int) -> "Page":
        ordered = sorted(held.values(), key=_order)
        starts: dict[str, int] = {}
        for place, card in enumerate(ordered):
            starts.setdefault(_GROUPS[_group(card)], place // PAGE)
        pages = max(-(-len(ordered) // PAGE), 1)
        number = min(number, pages - 1)
        return cls(number, pages, ordered[number * PAGE :][:PAGE], starts)

    @property
    def manual(self) -> list[str]:
        return [card.name for card in self.cards if manual_abilities(card)]

    def menu(self, to: str) -> Row:
        """Each value is a page's number and a colour, since two colours may share a page."""
        items = [Item(group, f"{page} {group}") for group, page in self.starts.items()]
        return Menu("Go to a colour…", to, items) if self.count > 2 else []

    def buttons(self, to: str) -> list[Button]:
        following = (self.number + 1) % self.count
        back = Button("◀", f"{to}:{(self.number - 1) % self.count}")
        onwards = Button(f"▶ Page {following + 1} of {self.count}", f"{to}:{following}")
        return [back, onwards] if self.count > 2 else [onwards][: self.count - 1]


def _cards_block(title: str, page: Page, copies: Counter[str], pictures: Sequence[File]) -> Block:
    texts = [cards.printed_text(c, manual_abilities(c), copies[c.name]) for c in page.cards]
    words = "\n".join(clip(text, 3_900 // PAGE) for text in texts)
    if not pictures:
        return Block(title, words)
    several = " · ".join(f"{copies[c.name]}× {c.name}" for c in page.cards if copies[c.name] > 1)
    return Block(title, rich(several), picture=pictures[0].name, picture_in_words=lambda: words)


def collection(
    page: Page,
    copies: Counter[str],
    season: int,
    seasons: Mapping[int, str],
    pictures: Sequence[File],
    *,
    full: bool,
) -> Screen:
    """`season` is 0 for the whole collection."""
    what = escape(seasons.get(season, "That season")) if season else "Your collection"
    blocks = [_cards_block(f"{what}: {count(copies.total(), 'card')}", page, copies, pictures)]
    if full:
        note = f"It is full, at {MOST_PRINTINGS:,} different cards: only more copies are added."
        blocks.append(Block("", note))
    spans = {0: FOR_GOOD} | {key: f"Kept in {name}" for key, name in seasons.items()}
    items = [Item(label, str(key), chosen=key == season) for key, label in spans.items()]
    here = address("collection", 0, season)
    rows: list[Row] = [
        Menu("Another season…", address("collection"), items) if seasons else [],
        page.menu(here),
        page.buttons(here),
        [
            Button("Build a deck", address("build", 0, season), "primary"),
            Button("Export", address("export-kept", 0, season)),
        ],
    ]
    return Screen("", blocks, rows, list(pictures))


def builder(
    table: int, source: str, pool: Pool, build: Build, page: Page, pictures: Sequence[File]
) -> Screen:
    """`table` is the lobby that the deck is for, if any."""

    def to(verb: str) -> str:
        return address(verb, table, source, page.number)

    chosen = Counter(card.name for card in pool.chosen(build))
    in_deck = sorted((pool.cards[name] for name in chosen), key=_order)
    spare = pool.copies - chosen
    adds = [_item(card, f"{spare[card.name]} spare") for card in page.cards if spare[card.name]]
    # A menu may not hold the whole deck, but it always holds this page's part of it.
    nearest = sorted(in_deck, key=lambda card: card not in page.cards)[:MENU_ITEMS]
    cuts = [_item(c, f"{chosen[c.name]} in the deck") for c in sorted(nearest, key=_order)]
    here = address("build", table, source)
    done = address("deck", table) if table else address("collection", 0, source)
    rows: list[Row] = [
        Menu("Add from this page…", to("build-add"), adds, 1, len(adds)) if adds else [],
        Menu("Take out of the deck…", to("build-cut"), cuts, 1, len(cuts)) if cuts else [],
        page.menu(here),
        page.buttons(here),
        [
            Button("Done", done, "success"),
            Button("Lands…", to("build-lands-form")),
            Button("Build for me", to("build-auto")),
        ],
    ]
    whose = "Your sealed pool" if source == SEALED else "Your kept cards"
    title = f"{whose}: page {page.number + 1} of {page.count}"
    blocks = [_cards_block(title, page, pool.copies, pictures), _deck(pool, build, in_deck, chosen)]
    return Screen("", blocks, rows, list(pictures))


def _item(card: Card, how_many: str) -> Item:
    face = card.front
    size = f"{face.power}/{face.toughness}" if face.power else " ".join(face.types)
    facts = [how_many, face.mana_cost, size, " ".join(face.text.split())]
    return Item(card.name, card.name[:100], " · ".join(filter(None, facts)))


def _deck(pool: Pool, build: Build, in_deck: Sequence[Card], chosen: Counter[str]) -> Block:
    groups: dict[str, list[str]] = {}
    for card in in_deck:
        names = [card.name] * chosen[card.name]
        groups.setdefault(cards.color_mark(card.front), []).extend(names)
    lines = [f"{mark} {rich(' · '.join(cards.grouped(names)))}" for mark, names in groups.items()]
    basics = pool.basics(build)
    lands = ", ".join(f"{basics[name]} {name}" for name in BASIC_LANDS if basics[name])
    text = f"{fit(lines, 1_700)}\n**Basic lands:** {lands or 'none'}".strip()
    return Block(f"Your deck: {count(chosen.total() + basics.total(), 'card')}", text, DECIDE)


def lands_form(table: int, source: str, page: str) -> Form:
    to, hint = address("build-lands", table, source, page), "9 Forest, 8 Island"
    return Form("Basic lands", to, "Leave this empty, and I choose them", 100, hint, required=False)
