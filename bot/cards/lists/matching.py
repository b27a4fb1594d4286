"""Matching a list's rows to cards. A name is never guessed, and never dropped in silence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct, structs

from bot.cards.card import Card
from bot.cards.errors import BadList
from bot.cards.lists.gaps import MIN_DECK, are_its_lands
from bot.cards.lists.headings import Section
from bot.cards.lists.rows import ParsedList, Row
from bot.cards.names import excerpt, name_key, near_matches, ungarbled
from bot.cards.playable import is_playable

MAX_SUGGESTED = 50  # unknown names that get near matches
_ROWS_BELOW_A_TITLE = 5


class Entry(Struct, frozen=True):
    card: Card
    count: int


class Unknown(Struct, frozen=True):
    line: int
    text: str  # the name as written, without its count or set
    count: int
    suggestions: tuple[str, ...] = ()
    side: bool = False

    def __str__(self) -> str:
        hint = f" Did you mean {' or '.join(self.suggestions)}?" if self.suggestions else ""
        return f"Line {self.line}: “{self.text}”.{hint}"


class CardList(Struct, frozen=True):
    """Each card is once in `main` and at most once in `side`. Show `notes` to the list's owner."""

    main: tuple[Entry, ...]
    side: tuple[Entry, ...] = ()
    unknown: tuple[Unknown, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def main_cards(self) -> list[Card]:
        """One for each copy, without the cards that cannot be played here."""
        return _copies(self.main)

    @property
    def side_cards(self) -> list[Card]:
        return _copies(self.side)

    def deck(self, minimum: int = MIN_DECK) -> list[Card]:
        """`main_cards`, or a refusal if they are too few."""
        cards = self.main_cards
        if len(cards) < minimum:
            raise BadList(f"A deck needs {minimum} cards or more, and this has {len(cards)}.")
        return cards

    def with_suggestions(self, cards: Mapping[str, Card]) -> "CardList":
        """With each unknown name taken for its first suggestion, which `cards` has by name."""
        main, side = (Counter({e.card: e.count for e in part}) for part in (self.main, self.side))
        left = []
        for unknown in self.unknown:
            if unknown.suggestions and unknown.suggestions[0] in cards:
                (side if unknown.side else main)[cards[unknown.suggestions[0]]] += unknown.count
            else:
                left.append(unknown)
        return CardList(_entries(main), _entries(side), tuple(left), self.notes)

    def with_note(self, note: str) -> "CardList":
        return structs.replace(self, notes=(*self.notes, note))


def resolve(parsed: ParsedList, cards: Mapping[str, Card], names: Mapping[str, str]) -> CardList:
    """`cards` and `names` go by name key. Near matches come from `names`."""
    boards: dict[Section, Counter[Card]] = defaultdict(Counter)
    unknown: list[Unknown] = []
    notes = list(parsed.notes)
    titles = _possible_titles(parsed.rows)
    seen_through = garbled_keys(parsed, cards, names)
    matches = [_match(row, cards, seen_through) for row in parsed.rows]
    in_deck = _lands_after_gap(parsed, matches)
    if parsed.after_gap and not in_deck:
        notes.append(
            f"The cards from line {parsed.after_gap[0].line} on were read as the sideboard."
        )
    for place, (row, found) in enumerate(zip(parsed.rows, matches, strict=True)):
        board = Section.MAIN if row.board is Section.COMMANDER or row.line in in_deck else row.board
        if found:
            boards[board][found.card] += found.count
            continue
        near = near_matches(row.name, names) if len(unknown) < MAX_SUGGESTED else []
        if place < titles and not near:
            notes.append(f"Line {row.line}, “{excerpt(row.name)}”, was read as a title.")
        else:
            text, aside = excerpt(row.name, 150), board is not Section.MAIN
            unknown.append(Unknown(row.line, text, row.copies, tuple(near), aside))

    main, side = boards[Section.MAIN], boards[Section.SIDE] | boards[Section.COMPANION]
    if barred := [card.name for card in main | side if not is_playable(card)]:
        listed = excerpt("; ".join(barred), 300)
        notes.append(f"These cannot be played through a bot, and stay out of games: {listed}.")
    return CardList(_entries(main), _entries(side), tuple(unknown), tuple(notes))


def garbled_keys(
    parsed: ParsedList, cards: Mapping[str, Card], names: Mapping[str, str]
) -> dict[str, str]:
    """The keys of the names that match none of `cards` until their garbled accents are let by."""
    return ungarbled((name for row in parsed.unmatched(cards) for _, name in row.readings), names)


def _match(row: Row, cards: Mapping[str, Card], seen_through: Mapping[str, str]) -> Entry | None:
    # The longest name first, since one card's name can be another's without its brackets.
    for copies, name in sorted(row.readings, key=lambda reading: -len(reading.name)):
        if card := cards.get(name_key(name)) or cards.get(seen_through.get(name, "\n")):
            return Entry(card, copies)
    return None


def _lands_after_gap(parsed: ParsedList, matches: list[Entry | None]) -> set[int]:
    """The lines that a blank line made a sideboard of, if they are really the deck's lands."""
    lines = {row.line for row in parsed.after_gap}
    deck: list[bool] = []
    rest: list[bool] = []
    for row, found in zip(parsed.rows, matches, strict=True):
        is_land = found is not None and "Land" in found.card.front.types
        (rest if row.line in lines else deck).extend([is_land] * row.copies)
    return lines if are_its_lands(deck, rest) else set()


def _possible_titles(rows: list[Row]) -> int:
    """How many rows at the top have no number, in a list whose other rows all have one."""
    top = next((place for place, row in enumerate(rows[:4]) if row.counted), 0)
    below = rows[top:]
    return top if len(below) >= _ROWS_BELOW_A_TITLE and all(row.counted for row in below) else 0


def _entries(counts: Counter[Card]) -> tuple[Entry, ...]:
    return tuple(Entry(card, count) for card, count in counts.items())


def _copies(entries: Iterable[Entry]) -> list[Card]:
    return [entry.card for entry in entries if is_playable(entry.card) for _ in range(entry.count)]
