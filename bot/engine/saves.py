"""A save: the last quiet snapshot, the inputs since, and a digest of where they led."""

from hashlib import blake2b
from zlib import crc32

from msgspec import DecodeError, Raw, Struct, msgpack

from bot.engine.prompts import Input, Prompt
from bot.engine.state import State
from bot.errors import Refusal

VERSION = 1


class BadSave(Refusal):
    pass


class Resume(Struct, frozen=True, tag="resume", forbid_unknown_fields=True):
    """After an undo: old prompts go stale, and standing passes are cleared."""

    epoch: int


class Save(Struct, forbid_unknown_fields=True):
    version: int
    snapshot: Raw
    inputs: list[Input | Resume] = []
    digest: str = ""
    checksum: int | None = None  # of the snapshot: a flipped bit can leave it well formed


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


def encode_save(snapshot: bytes, inputs: list[Input | Resume], digest: str) -> bytes:
    return encode(Save(VERSION, Raw(snapshot), inputs, digest, crc32(snapshot)))


def decode_save(data: bytes) -> Save:
    try:
        if msgpack.decode(data, type=_Header).version > VERSION:
            raise BadSave("The game was saved by a newer release of Chieftains.")
        save = msgpack.decode(data, type=Save)
    except (DecodeError, UnicodeError) as error:
        raise BadSave(f"The saved game is damaged: {error}.") from None
    if save.checksum not in (None, crc32(bytes(save.snapshot))):
        raise BadSave("The saved game is damaged: its checksum is wrong.")
    return save


def fingerprint(value: object) -> int:
    return int.from_bytes(blake2b(encode(value), digest_size=2).digest())


def digest(state: State, prompt: Prompt) -> str:
    asked = prompt.seat, prompt.kind, [option.choice for option in prompt.options]
    return blake2b(encode((state, asked)), digest_size=8).hexdigest()
