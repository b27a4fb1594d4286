"""A save: the last quiet snapshot, the inputs since, and a digest of where they led."""

import re
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from zlib import crc32

from msgspec import DecodeError, Raw, Struct, msgpack, structs

from bot.engine import upgrades
from bot.engine.prompts import Input, Prompt, UseTool
from bot.engine.state import State
from bot.errors import Refusal

VERSION = 2
_KEY = re.compile(rb"[0-9a-f]{16}")


class BadSave(Refusal):
    pass


class Resume(Struct, frozen=True, tag="resume", forbid_unknown_fields=True):
    """After an undo: old prompts go stale, and standing passes are cleared."""

    epoch: int


class ManualText(Struct, frozen=True, array_like=True):
    """What was left to the players on one face, when its card came into the game."""

    card: int
    face: int
    texts: tuple[str, ...]


class Save(Struct, forbid_unknown_fields=True):
    version: int
    snapshot: Raw
    inputs: list[Input | Resume] = []
    digest: str = ""
    checksum: int | None = None  # of the snapshot: a flipped bit can leave it well formed
    manual: list[ManualText] = []


class _Header(Struct):
    version: int


_STATES = msgpack.Decoder(State)
encode = msgpack.Encoder().encode


def decode_state(snapshot: bytes | Raw) -> State:
    try:
        return _STATES.decode(snapshot)
    except DecodeError as error:
        raise BadSave(f"The saved game is damaged: {error}.") from None


def copy_of(state: State) -> State:
    return decode_state(encode(state))


def shallow_copy_of(state: State) -> State:
    """Its objects can be moved or dropped, but not changed: they are the original's."""
    twin = copy_of(structs.replace(state, objects={}, past={}, history=[], made=[]))
    twin.objects, twin.past = state.objects.copy(), state.past.copy()
    twin.history, twin.made = state.history.copy(), state.made.copy()
    return twin


def encode_save(
    snapshot: bytes, inputs: list[Input | Resume], digest: str, manual: Sequence[ManualText] = ()
) -> bytes:
    checksum = _checksum(snapshot, manual)
    return encode(Save(VERSION, Raw(snapshot), inputs, digest, checksum, list(manual)))


def _checksum(snapshot: bytes, manual: Sequence[ManualText]) -> int:
    return crc32(encode(manual) if manual else b"", crc32(snapshot))


def decode_save(data: bytes) -> Save:
    """Its snapshot is in today's shape, whichever version wrote it."""
    try:
        if msgpack.decode(data, type=_Header).version > VERSION:
            raise BadSave("The game was saved by a newer release of Chieftains.")
        save = msgpack.decode(data, type=Save)
    except (DecodeError, UnicodeError) as error:
        raise BadSave(f"The saved game is damaged: {error}.") from None
    if save.checksum not in (None, _checksum(bytes(save.snapshot), save.manual)):
        raise BadSave("The saved game is damaged: its checksum is wrong.")
    if save.version == 1:
        save.snapshot = Raw(_upgraded(save.snapshot))
        save.inputs = [
            structs.replace(given, plain=True) if isinstance(given, UseTool) else given
            for given in save.inputs
        ]
    return save


def _upgraded(snapshot: Raw) -> bytes:
    try:
        state = msgpack.decode(snapshot)
        upgrades.upgrade(state)
    except (DecodeError, LookupError, TypeError, AttributeError, UnicodeError) as error:
        raise BadSave(f"The saved game is damaged: {error}.") from None
    return encode(state)


def fingerprint(value: object) -> int:
    return int.from_bytes(blake2b(encode(value), digest_size=2).digest())


def digest(state: State, prompt: Prompt) -> str:
    """Of what is on the table and what is asked. How the state is laid out has no part in it."""
    cards = [
        (obj.id, obj.card, obj.zone, obj.controller, obj.tapped, obj.damage, obj.counters)
        for obj in state.objects.values()
    ]
    scopes = [state.objects[item].scope for item in state.stack]
    chosen = [(scope.targets, scope.modes, scope.x) for scope in scopes if scope]
    players = [(player.life, player.library, player.counters) for player in state.players]
    return _hashed(encode((cards, chosen, players, _asked(prompt))))


def fits_version_1(
    data: bytes, state: State, prompt: Prompt, renamed: Mapping[str, str], sure: bool
) -> bool:
    """Whether a replay has led where that save says, as far as its digest can tell.

    The digest was of the whole state, keys included. It cannot be rebuilt if the replay has stored
    a key that the snapshot lacks, or if upgrading took something out. A mismatch then proves
    nothing, and the replay stands if it is `sure`: if its answers can have meant nothing else.
    `renamed` gives today's key for each of the save's own.
    """
    save = msgpack.decode(data, type=Save)
    snapshot, result = bytes(save.snapshot), encode((_as_version_1(state), _asked(prompt)))
    for old, new in renamed.items():
        result = result.replace(new.encode(), old.encode())
    if _hashed(result) == save.digest:
        return True
    if not sure:
        return False
    if not set(_KEY.findall(result)) <= set(_KEY.findall(snapshot)):
        return True
    return encode(_as_version_1(decode_state(_upgraded(save.snapshot)))) != snapshot


def _as_version_1(state: State) -> Struct:
    plain = msgpack.decode(encode(state))
    upgrades.downgrade(plain)
    return upgrades.as_version_1(plain)


def _asked(prompt: Prompt) -> object:
    return prompt.seat, prompt.kind, [option.choice for option in prompt.options]


def _hashed(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
