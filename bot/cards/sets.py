"""A set, ready to be opened: its cards, and each kind of booster with its sheets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.cards.card import Card
from bot.cards.errors import NoBoosters
from bot.cards.mtgjson import BoosterEntry, SetFile, SheetEntry
from bot.cards.names import by_name, excerpt, name_key
from bot.cards.playable import is_playable
from bot.cards.sheets import BalancedSheet, FixedSheet, RepeatingSheet, Sheet

DEFAULT_KINDS = ("play", "draft", "default")
MIN_PACK = 10  # smaller products, such as box toppers, are not offered
MAX_PACK = 200
MOST_REFILLED = 2  # slots of a pack that commons may stand in for


@dataclass(frozen=True)
class Layout:
    """One way to fill a pack: so many cards from each sheet."""

    weight: int
    slots: tuple[tuple[Sheet, int], ...]

    @property
    def size(self) -> int:
        return sum(sheet.size(count) for sheet, count in self.slots)


class CardSet:
    """A set with at least one kind of booster. `sources` are other sets that its sheets name."""

    def __init__(self, file: SetFile, sources: Sequence[SetFile] = ()) -> None:
        check_openable(file)
        self.code = file.info.code.upper()
        self.name = file.info.name or self.code
        self.cards = file.cards

        files = [*sources, file]
        known = {uuid: card for each in files for uuid, card in each.by_uuid.items()}
        withdrawn = {name for each in files for name in each.withdrawn}
        wanted = wanted_boosters(file)
        found = {uuid: known[uuid] for uuid in sheet_uuids(*wanted.values()) if uuid in known}
        playable = {
            uuid: card
            for uuid, card in found.items()
            if is_playable(card) and card.name not in withdrawn
        }

        boosters, self._notes = {}, {}
        for kind, entry in wanted.items():
            sheets = {name: _sheet(sheet, found, playable) for name, sheet in entry.sheets.items()}
            for refilled in range(MOST_REFILLED + 1):
                boosters[kind] = _layouts(entry, sheets, refilled)
                if boosters[kind]:
                    break
            if boosters[kind] and refilled:
                slots = "One slot" if refilled == 1 else "Two slots"
                self._notes[kind] = (
                    f"{slots} of {self.code}'s {kind} boosters would need cards that are missing "
                    "or cannot be played here, so commons stand in."
                )
        self._boosters = {kind: layouts for kind, layouts in boosters.items() if layouts}
        self._unfilled = boosters.keys() - self._boosters.keys()
        if not self._boosters:
            raise NoBoosters(f"{self}'s boosters need cards that the card data does not have.")
        self.kinds = tuple(self._boosters)
        self.default_kind = self.kinds[0]
        self.warnings = tuple(
            f"{missing} cards of {self.code}'s {kind} boosters are not in the card data, so "
            + ("that kind is not offered." if kind in self._unfilled else "packs leave them out.")
            for kind, entry in wanted.items()
            if (missing := sum(uuid not in found for uuid in sheet_uuids(entry)))
        ) + tuple(self._notes.values())

        self._by_name = by_name([*self.cards, *found.values()])
        self.names = tuple(sorted({card.name for card in self._by_name.values()}))
        rulings = {name: texts for each in files for name, texts in each.rulings.items()}
        self._rulings = {name: rulings[name] for name in self.names if name in rulings}

    def __str__(self) -> str:
        return f"{self.name} ({self.code})"

    def find(self, name: str) -> Card | None:
        """The card with this whole or front name, however it is typed."""
        return self._by_name.get(name_key(name))

    def rulings(self, name: str) -> tuple[str, ...]:
        card = self.find(name)
        return self._rulings.get(card.name, ()) if card else ()

    def kind(self, typed: str | None) -> str:
        """The booster kind that `typed` names, the default one for None, or a refusal."""
        kind = (typed or self.default_kind).strip().lower()
        if kind in self._boosters:
            return kind
        problem = (
            f"{self}'s {kind} boosters need cards that the card data does not have."
            if kind in self._unfilled
            else f"{self} has no “{excerpt(kind)}” boosters to play with."
        )
        raise NoBoosters(f"{problem} Choose from: {', '.join(self.kinds)}.")

    def note(self, kind: str | None = None) -> str:
        """How these packs differ from real ones in their slots, or ""."""
        return self._notes.get(self.kind(kind), "")

    def layouts(self, kind: str | None = None) -> tuple[Layout, ...]:
        return self._boosters[self.kind(kind)]


def check_openable(file: SetFile) -> None:
    """Refuse a set that no other set's cards could make playable."""
    title = f"{excerpt(file.info.name)} ({excerpt(file.info.code)})".strip()
    if file.info.type == "funny":
        raise NoBoosters(f"{title} is a joke set, whose cards cannot be played through a bot.")
    if not file.boosters:
        raise NoBoosters(f"{title} has no booster data, so there are no packs to open.")
    if not wanted_boosters(file):
        raise NoBoosters(f"{title} has no boosters of {MIN_PACK} or more cards.")


def wanted_boosters(file: SetFile) -> dict[str, BoosterEntry]:
    """The kinds worth offering, the default one first."""
    entries = {kind.strip().lower(): entry for kind, entry in sorted(file.boosters.items())}
    return {kind: entries[kind] for kind in DEFAULT_KINDS if kind in entries} | {
        kind: entry
        for kind, entry in entries.items()
        if kind and min((sum(b.contents.values()) for b in entry.boosters), default=0) >= MIN_PACK
    }


def sheet_uuids(*boosters: BoosterEntry) -> list[str]:
    sheets = (sheet for booster in boosters for sheet in booster.sheets.values())
    return list(dict.fromkeys(uuid for sheet in sheets for uuid in sheet.cards))


def _layouts(entry: BoosterEntry, sheets: dict[str, Sheet], refilled: int) -> tuple[Layout, ...]:
    """The layouts that can be filled, with commons in `refilled` slots. Packs keep their size."""
    layouts = []
    for booster in entry.boosters:
        contents = {name: count for name, count in booster.contents.items() if count}
        slots = [
            (sheets[k], n) for k, n in contents.items() if k in sheets and sheets[k].can_fill(n)
        ]
        if sum(contents.values()) - sum(count for _, count in slots) != refilled:
            continue
        if refilled:
            slots = _with_commons(slots, refilled, sheets.values())
        layout = Layout(booster.weight, tuple(slots))
        if layout.weight and 0 < layout.size <= MAX_PACK:
            layouts.append(layout)
    return tuple(layouts)


def _with_commons(
    slots: list[tuple[Sheet, int]], more: int, sheets: Iterable[Sheet]
) -> list[tuple[Sheet, int]]:
    """Empty if there are too few. The pack's own sheet of commons is best: it repeats no card."""
    for place, (sheet, count) in sorted(enumerate(slots), key=lambda slot: -slot[1][1]):
        grows = (
            sheet.can_fill(count + more) and sheet.size(count + more) == sheet.size(count) + more
        )
        if grows and all(map(_is_common, sheet.cards)):
            return [*slots[:place], (sheet, count + more), *slots[place + 1 :]]
    commons = tuple(dict.fromkeys(c for sheet in sheets for c in sheet.cards if _is_common(c)))
    if not slots or len(commons) < more:
        return []
    return [*slots, (Sheet(commons, (1,) * len(commons)), more)]


def _is_common(card: Card) -> bool:
    return card.rarity == "common" and not card.is_basic_land


def _sheet(entry: SheetEntry, found: dict[str, Card], playable: dict[str, Card]) -> Sheet:
    kept = Counter({playable[u]: n for u, n in entry.cards.items() if n and u in playable})
    cards, weights = tuple(kept), tuple(kept.values())
    if entry.fixed:
        listed = sum(n for uuid, n in entry.cards.items() if uuid in found)
        return FixedSheet(cards, weights, unplayable=listed - kept.total())
    if entry.allow_duplicates:
        return RepeatingSheet(cards, weights)
    return (BalancedSheet if entry.balance_colors else Sheet)(cards, weights)
