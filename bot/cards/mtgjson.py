"""MTGJSON's files: the fields we read, and how its faces become cards."""

import codecs
import io
import lzma
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Generic, TypeVar

import ijson
import msgspec
from msgspec import Meta, Raw, Struct, structs

from bot.cards.card import COLORS, Card, Face
from bot.cards.errors import BadFile

MAX_UNPACKED = 512 * 2**20
_VENTURES = re.compile(r"\b[Vv]entures? into|takes? the initiative")
_XZ_MAGIC = b"\xfd7zXZ\x00"

# Sheet totals pass 32 bits. The bound only keeps sums within a float's range.
Weight = Annotated[int, Meta(ge=0, le=2**63 - 1)]
T = TypeVar("T")


class Identifiers(Struct, rename="camel", frozen=True):
    scryfall_id: str = ""


class Ruling(Struct):
    text: str = ""


class Translation(Struct, rename="camel"):
    name: str = ""
    face_name: str = ""


class _Names(Struct, rename="camel"):
    """Every name that one face goes by."""

    name: str = ""
    flavor_name: str = ""
    face_flavor_name: str = ""
    printed_name: str = ""
    face_printed_name: str = ""
    foreign_data: tuple[Translation, ...] = ()

    def others(self) -> set[str]:
        foreign = (name for each in self.foreign_data for name in (each.name, each.face_name))
        printed = self.printed_name, self.face_printed_name
        wholes = {self.flavor_name, self.face_flavor_name, *printed, *foreign}
        return {name for whole in wholes for name in (whole, *whole.split(" // ")) if name}


class _SetNames(Struct):
    cards: list[Raw] = []


class FaceEntry(Struct, rename="camel"):
    """One face of one card, in a set file or in AtomicCards."""

    name: Annotated[str, Meta(min_length=1, max_length=400)]
    face_name: str = ""
    side: str = "a"
    other_face_ids: tuple[str, ...] = ()
    layout: str = "normal"
    mana_cost: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    rarity: str = ""
    set_code: str = ""
    number: str = ""
    uuid: str = ""
    identifiers: Identifiers = Identifiers()
    has_content_warning: bool = False
    rulings: tuple[Ruling, ...] = ()


class SheetEntry(Struct, rename="camel"):
    cards: dict[str, Weight]
    fixed: bool = False
    allow_duplicates: bool = False
    balance_colors: bool = False


class LayoutEntry(Struct):
    contents: dict[str, Weight]
    weight: Weight = 1


class BoosterEntry(Struct, rename="camel"):
    boosters: list[LayoutEntry]
    sheets: dict[str, SheetEntry]
    source_set_codes: tuple[str, ...] = ()


class SetInfo(Struct, rename="camel", frozen=True):
    """A row of SetList, or the same fields of a set's own file."""

    code: str
    name: str = ""
    type: str = ""
    release_date: str = ""
    parent_code: str | None = None
    block: str | None = None
    is_partial_preview: bool = False


class _SetEntry(SetInfo, frozen=True):
    # Decoded one by one, so that a thread reading a large set lets the event loop run.
    cards: list[Raw] | None = None
    tokens: list[Raw] | None = None
    booster: dict[str, BoosterEntry] | None = None


class _File(Struct, Generic[T]):
    data: T


class SetFile(Struct, frozen=True):
    """One set's file, with its faces joined."""

    info: SetInfo
    cards: tuple[Card, ...]
    boosters: dict[str, BoosterEntry]
    by_uuid: dict[str, Card]
    withdrawn: frozenset[str]  # names
    rulings: dict[str, tuple[str, ...]]  # by name
    dungeons: tuple[Face, ...] = ()


_FACE = msgspec.json.Decoder(FaceEntry)
_NAMES = msgspec.json.Decoder(_Names)


@contextmanager
def unpacked(path: Path) -> Iterator[IO[bytes]]:
    """The JSON in a `.json` or `.json.xz` file, as a stream."""
    try:
        with path.open("rb") as file:
            packed = file.read(len(_XZ_MAGIC)) == _XZ_MAGIC
        with lzma.open(path) if packed else path.open("rb") as stream:
            if stream.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
                stream.seek(0)
            yield stream
    except OSError as error:
        raise BadFile(f"Cannot read {path.name}: {error.strerror}.") from error
    except (lzma.LZMAError, EOFError) as error:
        raise BadFile(f"{path.name} is damaged or incomplete.") from error


def read_file(path: Path) -> bytes:
    data = io.BytesIO()
    with unpacked(path) as stream:
        # In pieces: one read would reserve the whole limit, however small the file.
        while piece := stream.read(2**20):
            data.write(piece)
            _check_size(data, path.name)
    return data.getvalue()


def _check_size(stream: IO[bytes], label: str) -> None:
    if stream.tell() > MAX_UNPACKED:
        raise BadFile(f"{label} is too large: the limit is {MAX_UNPACKED >> 20} MB unpacked.")


@contextmanager
def _expecting(what: str, label: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.MsgspecError, ijson.JSONError, UnicodeError, RecursionError) as error:
        cause = str(error).partition("\n")[0]
        raise BadFile(f"{label} is not {what} in MTGJSON's format ({cause}).") from error


def parse_set(data: bytes, label: str = "That") -> SetFile:
    with _expecting("a set file", label):
        entry = msgspec.json.decode(data, type=_File[_SetEntry]).data
        faces = [_FACE.decode(raw) for raw in entry.cards or ()]
        tokens = [_FACE.decode(raw) for raw in entry.tokens or () if b'"Dungeon"' in bytes(raw)]
    dungeons = tuple({t.name: _face(t) for t in tokens if "Dungeon" in t.types}.values())
    cards, by_uuid, rulings = [], {}, {}
    for group in _group_faces(faces):
        card = with_dungeons(join_faces(group, entry.code), dungeons)
        cards.append(card)
        by_uuid[card.uuid] = card
        if texts := dict.fromkeys(ruling.text for face in group for ruling in face.rulings):
            rulings[card.name] = tuple(texts)
    return SetFile(
        SetInfo(*(getattr(entry, field) for field in SetInfo.__struct_fields__)),
        tuple(cards),
        entry.booster or {},
        by_uuid,
        frozenset(face.name for face in faces if face.has_content_warning),
        rulings,
        dungeons,
    )


def ventures(card: Card) -> bool:
    return any(_VENTURES.search(face.text) for face in card.faces)


def with_dungeons(card: Card, dungeons: tuple[Face, ...]) -> Card:
    return structs.replace(card, dungeons=dungeons) if dungeons and ventures(card) else card


def parse_set_info(data: bytes, label: str) -> SetInfo:
    with _expecting("a set file", label):
        return msgspec.json.decode(data, type=_File[SetInfo]).data


def parse_set_list(data: bytes, label: str) -> list[SetInfo]:
    with _expecting("a list of sets", label):
        return msgspec.json.decode(data, type=_File[list[SetInfo]]).data


def parse_other_names(data: bytes, label: str) -> list[tuple[str, str]]:
    """A set's flavour and foreign names, each with its card's English name."""
    with _expecting("a set file", label):
        faces = map(_NAMES.decode, msgspec.json.decode(data, type=_File[_SetNames]).data.cards)
        return [(other, face.name) for face in faces for other in face.others()]


def parse_atomic_cards(data: bytes, label: str) -> Iterator[Card]:
    return (card for card, _ in read_atomic_cards(io.BytesIO(data), label))


def read_atomic_cards(stream: IO[bytes], label: str) -> Iterator[tuple[Card, set[str]]]:
    """One card at a time, with its foreign names and those of its later faces."""
    melding: dict[str, tuple[list[FaceEntry], set[str]]] = {}  # a back may come after its fronts
    with _expecting("a file of all cards", label):
        for name, entries in ijson.kvitems(stream, "data", use_float=True):
            _check_size(stream, label)
            faces = msgspec.convert(entries, list[FaceEntry])
            others = {n for names in msgspec.convert(entries, list[_Names]) for n in names.others()}
            if faces and faces[0].layout == "meld":
                melding[name] = faces, others
            else:
                yield from _atomic_card(faces, others)
    for name, (faces, others) in melding.items():
        backs, _ = melding.get(name.partition(" // ")[2], ([], None))
        yield from _atomic_card(backs[:1] + faces, others)


def _atomic_card(faces: list[FaceEntry], others: set[str]) -> Iterator[tuple[Card, set[str]]]:
    # A name can list several versions of a face. A meld back has no side "a".
    sides = {face.side: face for face in reversed(faces)}
    if "a" in sides:
        card = join_faces([sides[side] for side in sorted(sides)])
        yield card, others | {face.name for face in card.faces[1:]}


def join_faces(group: Sequence[FaceEntry], set_code: str = "") -> Card:
    front, layout = group[0], group[0].layout
    if layout == "reversible_card":  # the ordinary card, printed on both sides
        group = list({entry.face_name: entry for entry in group}.values())
        inset = not {"Adventure", "Omen"}.isdisjoint(group[-1].subtypes)
        layout = "normal" if len(group) == 1 else "adventure" if inset else "transform"
    return Card(
        name=front.name,
        faces=_with_cost_in_place(tuple(_face(entry) for entry in group)),
        layout=layout,
        rarity=front.rarity,
        set_code=front.set_code or set_code,
        number=front.number,
        uuid=front.uuid,
        # Without the id, nothing can fetch a withdrawn card's picture.
        scryfall_id="" if front.has_content_warning else front.identifiers.scryfall_id,
    )


def _with_cost_in_place(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    """Some files put the only mana cost of a land with a spell on it on the land."""
    if len(faces) != 2 or "Land" not in faces[0].types or not faces[0].mana_cost:
        return faces
    land, spell = faces
    if not spell.mana_cost:
        spell = structs.replace(spell, mana_cost=land.mana_cost, colors=land.colors)
    return structs.replace(land, mana_cost="", colors=""), spell


def _face(entry: FaceEntry) -> Face:
    return Face(
        name=entry.face_name or entry.name,
        mana_cost=entry.mana_cost,
        supertypes=entry.supertypes,
        types=entry.types,
        subtypes=entry.subtypes,
        colors="".join(color for color in COLORS if color in entry.colors),
        text=entry.text,
        power=entry.power,
        toughness=entry.toughness,
        loyalty=entry.loyalty,
        defense=entry.defense,
    )


def _group_faces(entries: Sequence[FaceEntry]) -> Iterator[list[FaceEntry]]:
    """Each front with its other faces, in order."""
    backs = {entry.uuid: entry for entry in entries if entry.side != "a"}
    by_printing: dict[tuple[str, str], dict[str, FaceEntry]] = {}
    for back in backs.values():
        by_printing.setdefault(_printing(back), {})[back.side] = back
    for front in entries:
        if front.side == "a":
            linked = (backs[uuid] for uuid in front.other_face_ids if uuid in backs)
            others = {back.side: back for back in linked} or by_printing.get(_printing(front), {})
            yield [front, *(others[side] for side in sorted(others))]


def _printing(entry: FaceEntry) -> tuple[str, str]:
    return entry.name, re.sub("[a-e]$", "", entry.number)  # faces may be numbered 15a and 15b
